//! Each box's odds, and what it adds to the best total.

use std::sync::Arc;

use noppa_engine::{BoxDraft, Rules, RulesDraft, ScoreTable};
use noppa_solver::{BoxOdds, Control, Cost, Oracle, SolveError};

use super::{Solver, cache::Entry, solver::UNASKED_SECONDS, with_progress};
use crate::support::text::t;

/// The figures of a whole card.
#[derive(Clone, Debug)]
pub struct CardOdds {
    /// Each box's odds, and how much lower the best total would be without the box.
    pub boxes: Vec<(BoxOdds, f64)>,
    /// The expected total under best play.
    pub best_total: f64,
    /// Whether the total and what the boxes add are exact, or else estimates.
    pub exact: bool,
}

/// The odds of a box that is on no card yet, in a turn of so many rolls.
pub fn table_odds(table: ScoreTable, rolls: u8) -> BoxOdds {
    let draft = RulesDraft::new(table.dice(), rolls, vec![BoxDraft::new("", table)]);
    noppa_solver::odds(&Arc::new(
        Rules::new(draft).expect("any one table makes a game"),
    ))[0]
}

impl Solver {
    /// The odds of every box, from top to bottom. Unless the caller is `patient`, a solution
    /// or an estimate that takes more than a moment is used only if it is in the cache.
    pub fn odds(&self, rules: &Arc<Rules>, patient: bool, control: &Control) -> CardOdds {
        with_progress(t!("progress-thinking"), control, || {
            self.odds_of_card(rules, patient, control)
        })
    }

    fn odds_of_card(&self, rules: &Arc<Rules>, patient: bool, control: &Control) -> CardOdds {
        let odds = noppa_solver::odds(rules);
        let (whole, further) = (Cost::of(rules, rules.start()), further_solves(rules));
        let is_cached = self.has(&Entry::solution(rules, rules.start()));
        let seconds = further.seconds + if is_cached { 0.0 } else { whole.seconds };
        let fits = further.fits(self.budget.minus_cost(whole));
        let solved = (fits && (patient || seconds <= UNASKED_SECONDS))
            .then(|| self.solve_additions(rules, control).ok())
            .flatten();
        let exact = solved.is_some();
        let (best_total, additions) = solved.unwrap_or_else(|| {
            let is_learnt = patient || self.has_learnt(rules);
            let oracle = if is_learnt {
                self.learnt(rules, control)
            } else {
                Oracle::estimate(rules)
            };
            estimate_additions(&oracle.without_endgames(), &odds)
        });
        CardOdds {
            boxes: odds.into_iter().zip(additions).collect(),
            best_total,
            exact,
        }
    }

    /// The whole game's solution knows most cards that lack a box. It does not know one with
    /// a gap in a queue, nor a game in which a mechanism goes with the box.
    fn solve_additions(
        &self,
        rules: &Arc<Rules>,
        control: &Control,
    ) -> Result<(f64, Vec<f64>), SolveError> {
        let whole = Arc::new(self.solve_watched(rules, rules.start(), control)?);
        let total = Oracle::exact(Arc::clone(&whole)).value(rules.start());
        let addition = |id| {
            let (lesser, card) = rules.without_box(id);
            let known = (lesser == **rules).then(|| whole.value(card)).flatten();
            let rest =
                known.map_or_else(|| self.expected_from(&Arc::new(lesser), card, control), Ok)?;
            Ok(total - rest)
        };
        let additions = rules.distinct_boxes().iter().map(addition);
        Ok((total, additions.collect::<Result<_, SolveError>>()?))
    }
}

/// The cost of the solves that [`Solver::solve_additions`] makes after the whole game's, one at a time.
fn further_solves(rules: &Rules) -> Cost {
    let mut all = Cost {
        states: 0.0,
        bytes: 0.0,
        seconds: 0.0,
    };
    for id in rules.distinct_boxes().iter() {
        let trigger = rules.special_roll_trigger().map(|(trigger, _)| trigger);
        let card = rules.progress(rules.all_boxes().without(id), |_| 0, 0);
        if trigger == Some(id) || rules.filled_out_of_order(card.open()).is_some() {
            let cost = Cost::of(rules, card);
            all.bytes = all.bytes.max(cost.bytes);
            all.seconds += cost.seconds;
        }
    }
    all
}

fn estimate_additions(oracle: &Oracle, odds: &[BoxOdds]) -> (f64, Vec<f64>) {
    let rules = oracle.rules();
    let (total, orders) = (
        oracle.value(rules.start()),
        rules.definition().mechanisms.orders(),
    );
    let addition = |&BoxOdds {
                        id, mean_points, ..
                    }: &BoxOdds| {
        // The estimate knows no card with a gap, and in a strict order a box has about one turn.
        let is_weighed = rules
            .differences()
            .iter()
            .any(|balance| balance.boxes().contains(id));
        if orders[rules[id].column()].is_strict() && !is_weighed {
            return mean_points * f64::from(rules[id].weight());
        }
        total - oracle.value(rules.progress(rules.all_boxes().without(id), |_| 0, 0))
    };
    (total, odds.iter().map(addition).collect())
}
