//! A reference solver: plain recursion in double precision over the engine's own rules.

use std::collections::HashMap;

use noppa_engine::{Hand, Mark, Progress, Rules};

pub struct Naive<'a> {
    rules: &'a Rules,
    /// By card, dice kept and throws left before the next.
    known: HashMap<(Progress, Hand, u8), f64>,
}

impl<'a> Naive<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let known = HashMap::new();
        Self { rules, known }
    }

    pub fn value(&mut self, card: Progress) -> f64 {
        if card.open.is_empty() {
            return 0.0;
        }
        self.keep(card, Hand::EMPTY, self.rules.rolls())
    }

    pub fn mark(&mut self, card: Progress, mark: Mark) -> f64 {
        f64::from(mark.gain()) + self.value(self.rules.after(card, mark))
    }

    pub fn keep(&mut self, card: Progress, kept: Hand, rolls_left: u8) -> f64 {
        if let Some(&known) = self.known.get(&(card, kept, rolls_left)) {
            return known;
        }
        let mean = Hand::all(self.rules.dice() - kept.len())
            .map(|new| new.probability() * self.roll(card, kept.plus(new), rolls_left - 1))
            .sum();
        self.known.insert((card, kept, rolls_left), mean);
        mean
    }

    fn roll(&mut self, card: Progress, dice: Hand, rolls_left: u8) -> f64 {
        let mut best = 0f64;
        for mark in self.rules.marks(card, dice) {
            best = best.max(self.mark(card, mark));
        }
        for kept in dice.keeps().filter(|_| rolls_left > 0) {
            best = best.max(self.keep(card, kept, rolls_left));
        }
        best
    }

    /// Every card that the answers so far have led through.
    pub fn cards(&self) -> Vec<Progress> {
        let starts = self.known.keys();
        let starts = starts.filter(|&&(_, _, rolls_left)| rolls_left == self.rules.rolls());
        starts.map(|&(card, ..)| card).collect()
    }
}
