//! What a card is worth: exactly where that is known or cheap, else by the estimate.

use std::{
    collections::VecDeque,
    fmt,
    num::NonZeroUsize,
    sync::{Arc, Mutex, OnceLock, PoisonError},
    time::Duration,
};

use noppa_engine::{BoxSet, Order, Progress, Rules};

use crate::{
    Budget, Control, Cost, Solution,
    estimate::{self, Estimate},
    exact::Row,
    sheet::Sheet,
    turn::Turn,
};

/// A solve this small is made on the spot.
const ENDGAME: Budget = Budget {
    memory: 1 << 20,
    time: Duration::from_millis(5),
};

/// With free order, more open boxes than this never fit [`ENDGAME`].
const MOST_ENDGAME_BOXES: usize = (ENDGAME.memory as usize / size_of::<f32>()).ilog2() as usize;

/// Enough for every seat of several games at once.
const ENDGAMES_KEPT: usize = 64;

/// Knows what any card of a rule set is worth. Its answers never depend on what it was
/// asked before.
pub struct Oracle {
    pub(crate) sheet: Arc<Sheet>,
    solution: Option<Arc<Solution>>,
    estimate: OnceLock<Estimate>,
    /// The latest endgames solved; `None` if none are to be.
    endgames: Option<Mutex<VecDeque<Arc<Solution>>>>,
}

impl Oracle {
    /// Exact on the cards that the solution covers, and like [`Oracle::estimate`] on others.
    pub fn exact(solution: impl Into<Arc<Solution>>) -> Self {
        let solution = solution.into();
        Self::with(Arc::clone(&solution.sheet), Some(solution))
    }

    /// Estimates, and turns exact on cards with few enough open boxes. The estimate is
    /// fitted when it is first needed.
    pub fn estimate(rules: &Arc<Rules>) -> Self {
        Self::with(Arc::new(Sheet::new(rules)), None)
    }

    /// Estimates to the last box, so that the estimate can be measured by itself.
    pub fn estimate_only(rules: &Arc<Rules>) -> Self {
        Self {
            endgames: None,
            ..Self::estimate(rules)
        }
    }

    fn with(sheet: Arc<Sheet>, solution: Option<Arc<Solution>>) -> Self {
        Self {
            sheet,
            solution,
            estimate: OnceLock::new(),
            endgames: Some(Mutex::default()),
        }
    }

    /// The rules.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.sheet.rules
    }

    /// Whether the value of this card, and the advice on it, are exact.
    pub fn is_exact(&self, progress: Progress) -> bool {
        self.solved(progress).is_some() || self.is_endgame(progress)
    }

    /// The points still to come on a card between turns.
    pub fn value(&self, progress: Progress) -> f64 {
        self.forecast(progress).points(progress)
    }

    pub(crate) fn fitted(&self) -> &Estimate {
        self.estimate
            .get_or_init(|| Estimate::fit(&self.sheet, &Control::new()))
    }

    /// The best source for this card and all that can follow from it. One decision never
    /// mixes sources, or the estimate's bias would decide it.
    pub(crate) fn forecast(&self, progress: Progress) -> Forecast<'_> {
        let solved = self.solved(progress).cloned();
        match solved.or_else(|| self.endgame(progress)) {
            Some(solution) => Forecast::Exact(solution, None),
            None => Forecast::Estimated(self.fitted().reader()),
        }
    }

    /// The last `throws` throws of a turn that is played for the most points.
    pub(crate) fn turn(&self, progress: Progress, throws: u8) -> Turn<'_> {
        self.forecast(progress).turn(&self.sheet, progress, throws)
    }

    fn solved(&self, progress: Progress) -> Option<&Arc<Solution>> {
        self.solution
            .as_ref()
            .filter(|solution| solution.covers(progress))
    }

    fn is_endgame(&self, progress: Progress) -> bool {
        let rules = self.rules();
        self.endgames.is_some()
            && (rules.order() == Order::Fixed || progress.open.len() <= MOST_ENDGAME_BOXES)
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
        let sheet = Arc::clone(&self.sheet);
        let solution = Arc::new(Solution::solve_sheet(sheet, progress, ENDGAME, &control).ok()?);
        let mut endgames = lock();
        endgames.truncate(ENDGAMES_KEPT - 1);
        endgames.push_front(Arc::clone(&solution));
        Some(solution)
    }
}

impl fmt::Debug for Oracle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Oracle")
            .field("solution", &self.solution)
            .finish_non_exhaustive()
    }
}

/// Reads the values of cards. It remembers the row of the last open boxes, since a turn
/// asks for all the payouts of a box together.
pub(crate) enum Forecast<'a> {
    Exact(Arc<Solution>, Option<(BoxSet, Row)>),
    Estimated(estimate::Reader<'a>),
}

impl Forecast<'_> {
    #[inline]
    pub fn points(&mut self, progress: Progress) -> f64 {
        match self {
            Self::Exact(solution, last) => {
                last.take_if(|(open, _)| *open != progress.open);
                let open = progress.open;
                let (_, row) = *last.get_or_insert_with(|| (open, solution.row(open)));
                solution.read(row, progress)
            }
            Self::Estimated(reader) => reader.read(progress).mean,
        }
    }

    /// The last `throws` throws of a turn that is played for the most points.
    pub fn turn<'s>(&mut self, sheet: &'s Sheet, progress: Progress, throws: u8) -> Turn<'s> {
        Turn::new(sheet, progress, throws, |mark| {
            f64::from(mark.gain()) + self.points(sheet.rules.after(progress, mark))
        })
    }
}
