//! The odds of each box, and how much each box adds to the expected total.

use std::sync::Arc;

use noppa_engine::{BoxDraft, Rules, RulesDraft, ScoreTable};
use noppa_solver::{BoxOdds, Control, Cost, Oracle, SolveError};

use super::cache::Entry;
use super::solver::UNASKED_SECONDS;
use super::{Solver, with_progress};
use crate::support::text::t;

#[derive(Clone, Debug)]
pub struct CardOdds {
    /// Each box's odds, and how much lower the best total would be without the box.
    pub boxes: Vec<(BoxOdds, f64)>,
    /// The expected total under best play.
    pub best_total: f64,
    /// Whether the total and the boxes' additions are exact. Otherwise they are estimates.
    pub exact: bool,
}

/// The odds of a box that is not on any card yet, in a turn of `rolls` rolls.
pub fn table_odds(table: ScoreTable, rolls: u8) -> BoxOdds {
    let draft = RulesDraft::new(table.dice(), rolls, vec![BoxDraft::new("", table)]);
    let rules = Rules::new(draft).expect("any one table makes a game");
    noppa_solver::odds(&Arc::new(rules))[0]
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
        let whole = Cost::of(rules, rules.start());
        let further = further_solves(rules);
        let is_cached = self.is_cached(&Entry::solution(rules, rules.start()));
        let seconds = further.seconds + if is_cached { 0.0 } else { whole.seconds };
        let fits = further.fits(self.budget.minus_cost(whole));
        let solved = (fits && (patient || seconds <= UNASKED_SECONDS))
            .then(|| self.solve_additions(rules, control).ok())
            .flatten();
        let exact = solved.is_some();
        let (best_total, additions) = solved.unwrap_or_else(|| {
            let oracle = if patient || self.has_learnt(rules) {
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

    /// Returns the best total, and how much each box adds to it.
    ///
    /// The whole game's solution covers most cards that lack one box. A separate solve is needed if
    /// the box leaves a gap in a fixed order, or if a mechanism goes away with the box.
    fn solve_additions(
        &self,
        rules: &Arc<Rules>,
        control: &Control,
    ) -> Result<(f64, Vec<f64>), SolveError> {
        let whole = Arc::new(self.solve_with_progress(rules, rules.start(), control)?);
        let total = Oracle::exact(Arc::clone(&whole)).value(rules.start());
        let mut additions = Vec::new();
        for id in rules.distinct_boxes().iter() {
            let (reduced, card) = rules.without_box(id);
            let known = (reduced == **rules).then(|| whole.value(card)).flatten();
            let rest = match known {
                Some(value) => value,
                None => self.expected_from(&Arc::new(reduced), card, control)?,
            };
            additions.push(total - rest);
        }
        Ok((total, additions))
    }
}

/// The cost of the separate solves of [`Solver::solve_additions`]. They run one at a time, so their
/// seconds add up but their memory does not.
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
    let total = oracle.value(rules.start());
    let orders = rules.definition().mechanisms.orders();
    let addition = |odds: &BoxOdds| {
        let id = odds.id;
        let mut differences = rules.differences().iter();
        let is_in_difference = differences.any(|difference| difference.boxes().contains(id));
        // The estimate knows no card with a gap, and in a strict order a box has about one turn.
        let rest = rules.all_boxes().without(id);
        let has_gap = rules.filled_out_of_order(rest).is_some();
        if (has_gap || orders[rules[id].column()].is_strict()) && !is_in_difference {
            return odds.mean_points * f64::from(rules[id].weight());
        }
        total - oracle.value(rules.progress(rest, |_| 0, 0))
    };
    (total, odds.iter().map(addition).collect())
}
