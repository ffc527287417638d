//! The chance that each counter reaches its next tier, given how a turn may end.

use noppa_engine::{Mark, Progress};

use crate::Oracle;
use crate::turn::Ending;

pub(crate) struct TierChances<'a> {
    oracle: &'a Oracle,
    card: Progress,
    /// The indices of the counters that can still pay.
    at_stake: Vec<usize>,
    is_endgame: bool,
}

impl Oracle {
    pub(crate) fn tier_chances(&self, card: Progress) -> TierChances<'_> {
        let rules = self.rules();
        let at_stake = rules.counters().iter().enumerate().filter(|(_, counter)| {
            let most = counter.sum(&card) + counter.max_added_by(rules, card.open());
            counter.pays()
                && counter
                    .next_tier(&card)
                    .is_some_and(|tier| tier.threshold <= most)
        });
        let is_endgame = self.curves.covers(rules, card);
        let at_stake = at_stake.filter(|_| !self.is_hurried);
        TierChances {
            oracle: self,
            card,
            at_stake: at_stake.map(|(index, _)| index).collect(),
            is_endgame,
        }
    }
}

impl TierChances<'_> {
    pub fn is_exact(&self) -> bool {
        self.is_endgame || self.at_stake.is_empty()
    }

    /// The indices of the counters that can still pay.
    pub fn at_stake(&self) -> &[usize] {
        &self.at_stake
    }

    /// Whether these chances need the exact endgame, played for points.
    pub fn needs_points_play(&self) -> bool {
        self.is_endgame && !self.at_stake.is_empty()
    }

    /// Returns the index and the chance of each counter that can still pay, after a turn with these
    /// endings.
    pub fn after(&self, endings: &[Ending]) -> Vec<(usize, f64)> {
        let mean = |index| {
            endings
                .iter()
                .map(|ending| ending.chance * self.chance(index, ending.mark))
                .sum()
        };
        self.at_stake
            .iter()
            .map(|&index| (index, mean(index)))
            .collect()
    }

    /// The chance of the counter with this index after a mark.
    pub fn chance(&self, index: usize, mark: Mark) -> f64 {
        let oracle = self.oracle;
        let rules = self.oracle.rules();
        let counter = &rules.counters()[index];
        let after = rules.after_mark(self.card, mark);
        if counter.next_tier(&after) != counter.next_tier(&self.card) {
            1.0
        } else if self.is_endgame {
            oracle.curves.points_play(oracle, after).tiers[index].into()
        } else {
            oracle.tier_fit().chance(rules, index, after)
        }
    }
}
