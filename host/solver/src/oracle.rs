//! The oracle gives the value of any card. It is exact where a solution is known or cheap to
//! compute, and estimated elsewhere.

use std::{
    collections::VecDeque,
    fmt,
    num::NonZeroUsize,
    sync::{Arc, Mutex, OnceLock, PoisonError},
    time::Duration,
};

use noppa_engine::{Progress, Rolls, Rules};

use crate::{
    Budget, Control, Cost, RaceSolution, Solution,
    best_play::BestPlay,
    estimate::{CardEvaluator, Estimate, TierFit},
    exact::Cursor,
    payouts::Payouts,
    race::CardCurves,
    turn::Turn,
};

/// A card that can be solved within this budget is solved on demand.
const ENDGAME: Budget = Budget {
    memory: 1 << 20,
    time: Duration::from_millis(5),
};

/// Each queue at least doubles the number of cards, so a card with more queues never fits
/// [`ENDGAME`].
const MAX_ENDGAME_QUEUES: usize = (ENDGAME.memory as usize / size_of::<f32>()).ilog2() as usize;

/// How many endgame solutions are cached. This is enough for every seat of several games at once.
const ENDGAMES_KEPT: usize = 64;

/// Gives the value of any card under one rule set. Its answers never depend on what it was asked
/// before.
#[derive(Clone)]
pub struct Oracle {
    pub(crate) payouts: Arc<Payouts>,
    solution: Option<Arc<Solution>>,
    rough: Arc<OnceLock<Estimate>>,
    learnt: Option<Arc<Estimate>>,
    /// The most recently solved endgames, or `None` if this oracle solves no endgames.
    endgames: Option<Arc<Mutex<VecDeque<Arc<Solution>>>>>,
    pub(crate) curves: Arc<CardCurves>,
    tier_fit: Arc<OnceLock<TierFit>>,
    pub(crate) is_hurried: bool,
    /// What is left of the budget beside the solution.
    pub(crate) spare: Budget,
    pub(crate) race: Option<Arc<RaceSolution>>,
}

impl Oracle {
    /// Makes an oracle that is exact on the cards that the solution covers, and like
    /// [`Oracle::estimate`] on other cards.
    pub fn exact(solution: impl Into<Arc<Solution>>) -> Self {
        let solution = solution.into();
        Self::with(Arc::clone(&solution.payouts), Some(solution))
    }

    /// Makes an oracle that uses a rough estimate, and is exact on cards with few enough open
    /// boxes. The estimate is trained when it is first needed.
    pub fn estimate(rules: &Arc<Rules>) -> Self {
        Self::with(Arc::new(Payouts::new(rules)), None)
    }

    /// Like [`Oracle::estimate`], but uses an estimate that has already been trained.
    pub fn learnt(estimate: Estimate) -> Self {
        Self::with(Arc::clone(&estimate.payouts), None).with_estimate(estimate)
    }

    /// Returns an oracle that uses this estimate instead of the rough one.
    #[must_use]
    pub fn with_estimate(&self, estimate: Estimate) -> Self {
        Self {
            learnt: Some(Arc::new(estimate)),
            ..self.with_same_estimate(self.solution.clone())
        }
    }

    /// Returns an oracle that is exact on the cards that this solution covers.
    #[must_use]
    pub fn with_solution(&self, solution: impl Into<Arc<Solution>>) -> Self {
        self.with_same_estimate(Some(solution.into()))
    }

    /// Returns an oracle whose chances are exact in the turns that this race solution covers.
    #[must_use]
    pub fn with_race(&self, solution: impl Into<Arc<RaceSolution>>) -> Self {
        Self {
            race: Some(solution.into()),
            ..self.clone()
        }
    }

    /// Returns an oracle whose cache of chances and whose simulations stay within the budget's
    /// memory. Its answers are the same.
    #[must_use]
    pub fn within(&self, budget: Budget) -> Self {
        let spare = budget.minus_bytes(self.bytes());
        Self {
            curves: Arc::new(CardCurves::new(spare)),
            spare,
            ..self.clone()
        }
    }

    /// The memory that the oracle's solution takes.
    pub fn bytes(&self) -> f64 {
        let states = self
            .solution
            .as_ref()
            .map_or(0, |solution| solution.states());
        (states * size_of::<f32>()) as f64
    }

    fn with_same_estimate(&self, solution: Option<Arc<Solution>>) -> Self {
        Self {
            rough: Arc::clone(&self.rough),
            learnt: self.learnt.clone(),
            spare: self.spare,
            curves: Arc::new(self.curves.emptied()),
            ..Self::with(Arc::clone(&self.payouts), solution)
        }
    }

    /// Returns an oracle that never solves endgames, so that the estimate can be measured by
    /// itself.
    #[must_use]
    pub fn without_endgames(self) -> Self {
        Self {
            endgames: None,
            ..self
        }
    }

    fn with(payouts: Arc<Payouts>, solution: Option<Arc<Solution>>) -> Self {
        Self {
            payouts,
            solution,
            rough: Arc::default(),
            learnt: None,
            endgames: Some(Arc::default()),
            curves: Arc::new(CardCurves::new(Budget::DEFAULT)),
            tier_fit: Arc::default(),
            is_hurried: false,
            spare: Budget::DEFAULT,
            race: None,
        }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.payouts.rules
    }

    /// Whether the value of this card, and the advice on it, are exact.
    pub fn is_exact(&self, progress: Progress) -> bool {
        self.solved(progress).is_some() || self.is_endgame(progress)
    }

    /// The points still to come on a card between turns.
    pub fn value(&self, progress: Progress) -> f64 {
        self.value_source(progress).points(progress)
    }

    /// Trains the rough estimate now, unless the oracle already has an estimate.
    pub fn prepare(&self) {
        self.estimated();
    }

    pub(crate) fn has_fits(&self) -> bool {
        self.tier_fit.get().is_some() && self.is_prepared()
    }

    /// Whether [`Oracle::prepare`] has nothing left to do.
    pub fn is_prepared(&self) -> bool {
        self.learnt.is_some() || self.rough.get().is_some()
    }

    /// Returns an oracle whose hints leave out the chances of the tiers instead of waiting for
    /// them.
    #[must_use]
    pub fn hurried(self) -> Self {
        Self {
            is_hurried: true,
            ..self
        }
    }

    pub(crate) fn tier_fit(&self) -> &TierFit {
        let from = self
            .solution
            .as_ref()
            .map_or(self.rules().start(), |solution| solution.first_card());
        self.tier_fit
            .get_or_init(|| TierFit::new(&self.clone().without_endgames(), from))
    }

    pub(crate) fn rough(&self) -> &Estimate {
        self.rough.get_or_init(|| Estimate::rough(&self.payouts))
    }

    /// The trained estimate if the oracle has one, and otherwise the rough estimate.
    pub(crate) fn estimated(&self) -> &Estimate {
        self.learnt.as_deref().unwrap_or_else(|| self.rough())
    }

    /// The best source of values for this card and the cards that one mark leads to. A decision
    /// must use only one source, or the estimate's bias would decide it.
    pub(crate) fn value_source(&self, progress: Progress) -> ValueSource<'_> {
        let solved = self.solved(progress).cloned();
        match solved.or_else(|| self.endgame(progress)) {
            Some(solution) => ValueSource::Exact(solution, Cursor::default()),
            None => ValueSource::Estimated(Box::new(self.estimated().evaluator(progress))),
        }
    }

    /// Works out the rest of a turn that is played for the most points.
    pub(crate) fn turn(&self, progress: Progress, rolls: Rolls) -> Turn<'_> {
        self.value_source(progress)
            .turn(&self.payouts, progress, rolls)
    }

    pub(crate) fn solved(&self, progress: Progress) -> Option<&Arc<Solution>> {
        self.solution
            .as_ref()
            .filter(|solution| solution.covers(progress))
    }

    fn is_endgame(&self, progress: Progress) -> bool {
        let rules = self.rules();
        self.endgames.is_some()
            && rules.next_boxes(progress.open()).len() <= MAX_ENDGAME_QUEUES
            && Cost::of(rules, progress).fits(ENDGAME)
    }

    fn endgame(&self, progress: Progress) -> Option<Arc<Solution>> {
        let endgames = self.endgames.as_ref()?;
        if !self.is_endgame(progress) {
            return None;
        }
        let lock = || endgames.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = lock().iter().find(|known| known.covers(progress)) {
            return Some(Arc::clone(known));
        }
        let control = Control::with_threads(NonZeroUsize::MIN);
        let payouts = Arc::clone(&self.payouts);
        let solution = Arc::new(Solution::solve_with(payouts, progress, ENDGAME, &control).ok()?);
        let mut endgames = lock();
        endgames.truncate(ENDGAMES_KEPT - 1);
        endgames.push_front(Arc::clone(&solution));
        Some(solution)
    }
}

impl BestPlay for Oracle {
    fn rules(&self) -> &Arc<Rules> {
        &self.payouts.rules
    }

    fn whole_turn(&self, card: Progress) -> Turn<'_> {
        self.turn(card, self.rules().new_turn(card))
    }
}

impl fmt::Debug for Oracle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Oracle")
            .field("solution", &self.solution)
            .finish_non_exhaustive()
    }
}

/// How much a typical turn adds on a card that has this value, above the least that it could add.
/// It is the scale on which losses are judged, so it must not fall with the boxes' `minus`.
pub(crate) fn mean_turn_points(rules: &Rules, card: Progress, value: f64) -> f64 {
    (value - f64::from(*rules.points_to_come(card).start())) / card.open().len() as f64
}

/// Looks up the values of cards in a solution or an estimate. It caches work from the previous
/// lookup.
pub(crate) enum ValueSource<'a> {
    Exact(Arc<Solution>, Cursor),
    Estimated(Box<CardEvaluator<'a>>),
}

impl ValueSource<'_> {
    #[inline]
    pub fn points(&mut self, progress: Progress) -> f64 {
        match self {
            Self::Exact(solution, cursor) => solution
                .read(cursor, progress)
                .expect("a solution covers all that follows from its cards"),
            Self::Estimated(evaluator) => evaluator.read(progress).mean,
        }
    }

    /// Works out the rest of a turn that is played for the most points.
    pub fn turn<'s>(&mut self, payouts: &'s Payouts, progress: Progress, rolls: Rolls) -> Turn<'s> {
        Turn::new(
            payouts,
            progress,
            rolls,
            |after| self.points(after),
            |mark, later| f64::from(mark.gain()) + later,
        )
    }
}
