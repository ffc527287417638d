//! Numbers every card that can follow from a starting card. Cards are numbered separately for each
//! number of open boxes.

use std::sync::Arc;

use noppa_engine::{Part, Points, Progress, Rules};

use crate::{
    exact::{CombinedParts, digits},
    payouts::saved_counts_by_open,
};

pub(super) struct CardIndex {
    from: Progress,
    parts: Vec<Part>,
    states: CombinedParts,
    /// For each number of open boxes, how many different numbers of saved rolls a card can have.
    saved_counts: Vec<usize>,
    /// For each part and state, how much lower the part's least and most points to come are than on
    /// the starting card.
    potential_used: Vec<Vec<[Points; 2]>>,
    /// The most that a special roll's award can add to a mark.
    max_award: Points,
}

impl CardIndex {
    pub fn new(rules: &Arc<Rules>, from: Progress) -> Self {
        let shapes = rules.part_shapes(from).into_iter();
        let parts: Vec<_> = shapes.map(|shape| Part::new(rules, shape)).collect();
        Self {
            from,
            states: CombinedParts::new(&parts),
            saved_counts: saved_counts_by_open(rules, from),
            potential_used: parts
                .iter()
                .map(|part| potential_used_by_state(rules, part, from))
                .collect(),
            max_award: rules.special_roll_trigger().map_or(0, |(_, award)| award),
            parts,
        }
    }

    /// How many cards have `open` boxes open.
    pub fn count(&self, open: usize) -> usize {
        self.states.layers[open].len() * self.saved_counts[open]
    }

    pub fn card(&self, open: usize, index: usize) -> Progress {
        let card =
            (self.digits(open, index)).fold(self.from, |card, (part, state)| part.put(state, card));
        card.with_saved_rolls((index % self.saved_counts[open]) as u8)
    }

    /// The index of a card, or `None` if no card that can follow from the starting card has the
    /// same future.
    pub fn index_of(&self, card: Progress) -> Option<usize> {
        let open = card.open().len();
        let saved_rolls = if open == 0 {
            0
        } else {
            card.saved_rolls().into()
        };
        if !(card.open() - self.from.open()).is_empty() || saved_rolls >= self.saved_counts[open] {
            return None;
        }
        let mut number = 0;
        for part in self.parts.iter().rev() {
            number = number * part.states() + part.locate(&card)?;
        }
        Some(self.states.places[number].1 as usize * self.saved_counts[open] + saved_rolls)
    }

    /// A lower and an upper bound on the points gained between the starting card and this one. Each
    /// mark raises the lower bound by at most its gain, and the upper bound by at least its gain.
    /// The bounds may cross on a card that no game reaches.
    pub fn gained(&self, open: usize, index: usize) -> [Points; 2] {
        let awards = self.max_award * (self.from.open().len() - open) as Points;
        let parts = self.digits(open, index).zip(&self.potential_used);
        parts.fold([0, awards], |[least, most], ((_, state), used)| {
            [least + used[state][0], most + used[state][1]]
        })
    }

    fn digits(&self, open: usize, index: usize) -> impl Iterator<Item = (&Part, usize)> {
        let number = self.states.layers[open][index / self.saved_counts[open]];
        digits(&self.parts, number as usize).map(|(digit, _)| digit)
    }
}

fn potential_used_by_state(rules: &Rules, part: &Part, from: Progress) -> Vec<[Points; 2]> {
    let mut to_come = Vec::<[Points; 2]>::with_capacity(part.states());
    let mut steps = Vec::new();
    for state in 0..part.states() {
        part.steps(&part.card(state), &mut steps);
        let bounds = steps.drain(..).map(|step| {
            let amounts = match rules.outcomes(step.id) {
                [_] => [0, rules[step.id].max()],
                amounts => [amounts[step.outcome]; 2],
            };
            let weight = Points::from(rules[step.id].weight());
            [0, 1].map(|end| amounts[end] * weight + step.award + to_come[step.next][end])
        });
        let widest = bounds.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
        to_come.push(widest.unwrap_or_default());
    }
    let [least, most] = to_come[part.locate(&from).expect("a part has its first card")];
    let used = |[low, high]: [Points; 2]| [least - low, most - high];
    to_come.into_iter().map(used).collect()
}
