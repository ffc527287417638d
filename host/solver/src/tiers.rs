//! What the ways to end a turn do to the chance of each counter's next tier.

use noppa_engine::{Mark, Progress};

use crate::Oracle;

pub(crate) struct TierChances<'a> {
    oracle: &'a Oracle,
    card: Progress,
    /// The places of the counters that can still pay.
    at_stake: Vec<usize>,
    is_endgame: bool,
}

impl Oracle {
    pub(crate) fn tier_chances(&self, card: Progress) -> TierChances<'_> {
        let rules = self.rules();
        let at_stake = rules.counters().iter().enumerate().filter(|(_, counter)| {
            let most = counter.sum(&card) + counter.most_added_by(rules, card.open());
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
            at_stake: at_stake.map(|(place, _)| place).collect(),
            is_endgame,
        }
    }
}

impl TierChances<'_> {
    pub fn is_exact(&self) -> bool {
        self.is_endgame || self.at_stake.is_empty()
    }

    /// Whether they come of the card's course.
    pub fn needs_course(&self) -> bool {
        self.is_endgame && !self.at_stake.is_empty()
    }

    /// For a turn with these endings.
    pub fn after(&self, endings: &[(Mark, f64)]) -> Vec<(usize, f64)> {
        let mean = |place| {
            endings
                .iter()
                .map(|&(mark, chance)| chance * self.chance(place, mark))
                .sum()
        };
        self.at_stake
            .iter()
            .map(|&place| (place, mean(place)))
            .collect()
    }

    fn chance(&self, place: usize, mark: Mark) -> f64 {
        let (oracle, rules) = (self.oracle, self.oracle.rules());
        let (counter, after) = (&rules.counters()[place], rules.after(self.card, mark));
        if counter.next_tier(&after) != counter.next_tier(&self.card) {
            1.0
        } else if self.is_endgame {
            oracle.curves.course(oracle, after).tiers[place].into()
        } else {
            oracle.tier_fit().chance(rules, place, after)
        }
    }
}
