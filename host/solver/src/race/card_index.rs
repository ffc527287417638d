//! Every card that can follow from one, numbered within each count of open boxes.

use std::sync::Arc;

use noppa_engine::{Part, Points, Progress, Rules};

use crate::{
    exact::{Near, digits},
    payouts::saved_counts_by_open,
};

pub(super) struct Deck {
    from: Progress,
    parts: Vec<Part>,
    states: Near,
    /// By the number of open boxes, how many numbers of saved rolls a card can have.
    saved_counts: Vec<usize>,
    /// For each part and state, how much less it can bring than on the first card.
    spent: Vec<Vec<Points>>,
    /// The most that exceptions can add to a mark.
    most_award: Points,
}

impl Deck {
    pub fn new(rules: &Arc<Rules>, from: Progress) -> Self {
        let outlines = rules.outlines(from).into_iter();
        let parts = Vec::from_iter(outlines.map(|outline| Part::new(rules, outline)));
        Self {
            from,
            states: Near::new(&parts),
            saved_counts: saved_counts_by_open(rules, from),
            spent: parts
                .iter()
                .map(|part| spent_by_state(rules, part, from))
                .collect(),
            most_award: rules.exception_trigger().map_or(0, |(_, award)| award),
            parts,
        }
    }

    /// How many cards have so many open boxes.
    pub fn count(&self, open: usize) -> usize {
        self.states.layers[open].len() * self.saved_counts[open]
    }

    pub fn card(&self, open: usize, place: usize) -> Progress {
        let card =
            (self.digits(open, place)).fold(self.from, |card, (part, state)| part.put(state, card));
        card.with_saved_rolls((place % self.saved_counts[open]) as u8)
    }

    /// The place of a card, if it has the future of one that can follow from the first.
    pub fn place(&self, card: Progress) -> Option<usize> {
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

    /// No less than what can have been gained on the way to a card. A mark raises it by its gain
    /// at least. It can be below 0 on a card that cannot follow after all.
    pub fn most_gained(&self, open: usize, place: usize) -> Points {
        let parts = self.digits(open, place).zip(&self.spent);
        let of_parts = parts.map(|((_, state), spent)| spent[state]);
        of_parts.sum::<Points>() + self.most_award * (self.from.open().len() - open) as Points
    }

    fn digits(&self, open: usize, place: usize) -> impl Iterator<Item = (&Part, usize)> {
        let number = self.states.layers[open][place / self.saved_counts[open]];
        digits(&self.parts, number as usize).map(|(digit, _)| digit)
    }
}

fn spent_by_state(rules: &Rules, part: &Part, from: Progress) -> Vec<Points> {
    let (mut most, mut steps) = (Vec::<Points>::with_capacity(part.states()), Vec::new());
    for state in 0..part.states() {
        part.steps(&part.card(state), &mut steps);
        let totals = steps.drain(..).map(|step| {
            let amount = match rules.outcomes(step.id) {
                [_] => rules[step.id].max(),
                amounts => amounts[step.outcome],
            };
            amount * Points::from(rules[step.id].weight()) + step.award + most[step.next]
        });
        most.push(totals.max().unwrap_or(0));
    }
    let at_first = most[part.locate(&from).expect("a part has its first card")];
    most.into_iter().map(|most| at_first - most).collect()
}
