//! The figures of one player's page. Totals under different rules cannot be compared, so there is
//! one set of figures for each rule set, and only full cards count.

use noppa_engine::{Award, AwardRow, AwardStanding, BoxId, Card, Rules};

use super::stats::{PlayerResult, PlayerStats, by_rules, mean};
use crate::rules::Rulebook;

/// A player's full cards under one rule set.
pub struct CardStats<'a> {
    pub rulebook: &'a Rulebook,
    /// Oldest first, and never empty.
    pub results: Vec<PlayerResult<'a>>,
}

impl<'a> PlayerStats<'a> {
    /// The player's figures under each rule set, the most recently played first.
    pub fn by_rules(&self) -> Vec<CardStats<'a>> {
        let key = self.key();
        let mut all = Vec::new();
        for stats in by_rules(self.results.iter().map(|result| result.game)) {
            let own = stats.players.into_iter().find(|other| other.key() == key);
            let mut results = own.map(|own| own.results).unwrap_or_default();
            results.retain(PlayerResult::has_full_card);
            if !results.is_empty() {
                let rulebook = stats.rulebook;
                all.push(CardStats { rulebook, results });
            }
        }
        all
    }
}

impl<'a> CardStats<'a> {
    pub fn mean(&self) -> f64 {
        mean(self.results.iter().map(|result| result.total()))
    }

    /// The highest total. Of equal totals, this is the earliest.
    pub fn best(&self) -> PlayerResult<'a> {
        let best = self
            .results
            .iter()
            .rev()
            .max_by_key(|result| result.total());
        *best.expect("there is a card")
    }

    /// The lowest total. Of equal totals, this is the earliest.
    pub fn worst(&self) -> PlayerResult<'a> {
        let worst = self.results.iter().min_by_key(|result| result.total());
        *worst.expect("there is a card")
    }

    /// The mean points in each box, in the order of the card. The copies of a box are taken together.
    pub fn box_means(&self) -> Vec<(BoxId, f64)> {
        let own = &self.rulebook.rules;
        let box_mean = |id: BoxId| {
            // The games may have the same boxes in different orders.
            let points = self.cards().flat_map(|(rules, card)| {
                let copies = rules.find(own[id].id()).map(|id| rules[id].copies());
                let copies = copies.unwrap_or_default().iter();
                copies.filter_map(|copy| card.points(copy))
            });
            (id, mean(points))
        };
        own.distinct_boxes().iter().map(box_mean).collect()
    }

    /// Each bonus of the card, and the number of cards that earned it.
    pub fn bonuses(&self) -> Vec<(AwardRow, usize)> {
        let identity = |rules: &Rules, row: &AwardRow| {
            let mut ids = Vec::from_iter(row.boxes.iter().map(|id| rules[id].id().to_owned()));
            ids.sort();
            (ids, row.tiers.clone(), row.below, row.counts())
        };
        let count = |row: AwardRow| {
            let wanted = identity(&self.rulebook.rules, &row);
            let earned = self.cards().filter(|(rules, card)| {
                let mut rows = rules.award_rows().into_iter();
                rows.find(|other| identity(rules, other) == wanted)
                    .is_some_and(|same| {
                        let AwardStanding { sum, paid, .. } = card.standing(rules, &same);
                        paid > 0 && sum >= same.tiers[0].threshold
                    })
            });
            let earned = earned.count();
            (row, earned)
        };
        let rows = self.rulebook.rules.award_rows().into_iter();
        rows.filter(|row| row.source == Award::Bonus)
            .map(count)
            .collect()
    }

    fn cards(&self) -> impl Iterator<Item = (&'a Rules, &'a Card)> {
        let card = |&PlayerResult { game, seat }: &PlayerResult<'a>| {
            (&**game.state.rules(), game.state.card(seat))
        };
        self.results.iter().map(card)
    }
}
