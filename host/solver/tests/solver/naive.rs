//! A reference solver that uses plain recursion over the engine's legal moves, in double precision.
//! It knows nothing about mechanisms or parts.

use noppa_engine::{Hand, Move, Position, Progress, Rolls, Rules};
use rustc_hash::FxHashMap;

pub struct Naive<'a> {
    rules: &'a Rules,
    /// The values computed so far, keyed by the card, the dice on the table and the rolls.
    known: FxHashMap<(Progress, Hand, Rolls), f64>,
    /// The value of every card that has been visited so far.
    pub cards: FxHashMap<Progress, f64>,
}

impl<'a> Naive<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self {
            rules,
            known: FxHashMap::default(),
            cards: FxHashMap::default(),
        }
    }

    pub fn value(&mut self, card: Progress) -> f64 {
        if card.open().is_empty() {
            return 0.0;
        }
        if let Some(&known) = self.cards.get(&card) {
            return known;
        }
        let value = self.on_table(card, Hand::EMPTY, self.rules.new_turn(card));
        self.cards.insert(card, value);
        value
    }

    pub fn worth(&mut self, position: Position, play: Move) -> f64 {
        match play {
            Move::Keep(kept) => self.on_table(position.progress, kept, position.rolls),
            Move::Announce(id) => {
                let bound = self.rules.announce(position, id).unwrap();
                self.on_table(bound.progress, bound.dice, bound.rolls)
            }
            Move::Mark(mark) => {
                f64::from(mark.gain()) + self.value(self.rules.after_mark(position.progress, mark))
            }
        }
    }

    /// If all the dice are on the table, returns the worth of the best move. Otherwise returns the
    /// worth of throwing the missing dice.
    fn on_table(&mut self, card: Progress, dice: Hand, rolls: Rolls) -> f64 {
        if let Some(&known) = self.known.get(&(card, dice, rolls)) {
            return known;
        }
        let rules = self.rules;
        let all = self.rules.dice_set();
        let worth = if dice.len() == all.count {
            let mut position = rules
                .position(card, dice, rolls.left, Some(rolls.made), rolls.announced)
                .unwrap();
            position.rolls.is_served = rolls.is_served;
            let worths = rules.moves(position).map(|play| self.worth(position, play));
            worths.reduce(f64::max).unwrap()
        } else {
            let thrown = all.with_count(all.count - dice.len());
            let next = rules.after_throw(rolls, dice);
            let worths = thrown
                .rolls()
                .map(|new| thrown.probability(new) * self.on_table(card, dice.plus(new), next));
            worths.sum()
        };
        self.known.insert((card, dice, rolls), worth);
        worth
    }
}
