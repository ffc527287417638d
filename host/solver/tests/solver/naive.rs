//! A reference solver: plain recursion in double precision over the engine's own moves. It
//! knows no mechanism, and nothing of parts.

use noppa_engine::{Hand, Move, Position, Progress, Rolls, Rules};
use rustc_hash::FxHashMap;

pub struct Naive<'a> {
    rules: &'a Rules,
    /// By the card, the dice that lie on the table, and the rolls.
    known: FxHashMap<(Progress, Hand, Rolls), f64>,
    /// Every card that the answers so far have led through.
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

    /// With all dice, the worth of the best move. With fewer, that of throwing the rest.
    fn on_table(&mut self, card: Progress, dice: Hand, rolls: Rolls) -> f64 {
        if let Some(&known) = self.known.get(&(card, dice, rolls)) {
            return known;
        }
        let rules = self.rules;
        let all = self.rules.dice_set();
        let worth = if dice.len() == all.count {
            let position = rules
                .position(card, dice, rolls.left, Some(rolls.made), rolls.announced)
                .unwrap();
            let worths = rules.moves(position).map(|play| self.worth(position, play));
            worths.reduce(f64::max).unwrap()
        } else {
            let thrown = all.with_count(all.count - dice.len());
            let next = rolls.at(rolls.left - 1);
            let worths = thrown
                .rolls()
                .map(|new| thrown.probability(new) * self.on_table(card, dice.plus(new), next));
            worths.sum()
        };
        self.known.insert((card, dice, rolls), worth);
        worth
    }
}
