//! The turn that all the cards in one state share, and the moves that have been found in it.

use noppa_engine::{Hand, Mark, Move, PackedHand, Progress, Rolls};
use rustc_hash::FxHashMap;

use super::stats::tiers_reached;
use crate::{Oracle, Solution, exact::Cursor, turn::Turn};

/// The best way to go on with some dice.
#[derive(Clone, Copy)]
pub(super) enum Step {
    /// Keep these dice and throw `count` others. `rolls` is the turn after that throw, with any box
    /// that is announced before it.
    Throw {
        kept: PackedHand,
        count: u8,
        rolls: Rolls,
    },
    /// The index of an [`Ending`].
    Mark(u32),
}

/// A mark, and the card that it leads to.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub mark: Mark,
    pub card: Progress,
    /// The number of that card's state in the solution.
    pub state: usize,
    /// Whether the mark reaches a new tier of a bonus.
    pub reaches_tier: bool,
}

/// One thread works out one state after another in this.
pub(super) struct SharedTurn<'a> {
    oracle: &'a Oracle,
    solution: &'a Solution,
    cursor: Cursor,
    current: Option<(Progress, Turn<'a>)>,
    /// The steps that are known on the current roll. The key is the dice, whether they were served,
    /// and the announced box.
    steps: FxHashMap<(PackedHand, u16), Step>,
    /// The different marks that the turn has ended in.
    pub endings: Vec<Ending>,
}

impl<'a> SharedTurn<'a> {
    pub fn new(oracle: &'a Oracle, solution: &'a Solution) -> Self {
        Self {
            oracle,
            solution,
            cursor: Cursor::default(),
            current: None,
            steps: FxHashMap::default(),
            endings: Vec::new(),
        }
    }

    /// Works out the turn on a card, and returns its rolls after the first throw.
    pub fn begin(&mut self, card: Progress) -> Rolls {
        let rules = self.oracle.rules();
        let rolls = rules.after_throw(rules.new_turn(card), Hand::EMPTY);
        self.current = Some((card, self.oracle.turn(card, rolls)));
        self.endings.clear();
        rolls
    }

    /// Forgets the steps. This must come before the steps of each roll are asked for.
    pub fn begin_roll(&mut self) {
        self.steps.clear();
    }

    /// The best step with these dice. It is worked out only for the first card that has them.
    #[inline]
    pub fn step(&mut self, dice: PackedHand, rolls: Rolls) -> Step {
        let announced = rolls.announced.map_or(0, |id| 1 + id.index() as u16);
        let key = (dice, 2 * announced + u16::from(rolls.is_served));
        if let Some(&known) = self.steps.get(&key) {
            return known;
        }
        let step = self.work_out(dice.hand(), rolls);
        self.steps.insert(key, step);
        step
    }

    fn work_out(&mut self, dice: Hand, rolls: Rolls) -> Step {
        let rules = self.oracle.rules();
        let (card, turn) = self.current.as_ref().expect("a turn has begun");
        match turn.best_move(dice, rolls).0 {
            Move::Keep(kept) => Step::Throw {
                kept: PackedHand::new(kept),
                count: rules.dice() - kept.len(),
                rolls: rules.after_throw(rolls, kept),
            },
            Move::Announce(id) => {
                let announced = Some(id);
                self.work_out(dice, Rolls { announced, ..rolls })
            }
            Move::Mark(mark) => {
                let known = self.endings.iter().position(|ending| ending.mark == mark);
                if known.is_none() {
                    let after = rules.after_mark(*card, mark);
                    let state = self.solution.state_of(&mut self.cursor, after);
                    self.endings.push(Ending {
                        mark,
                        card: after,
                        state: state.expect("a solution covers all that follows from its cards"),
                        reaches_tier: tiers_reached(rules, after) > tiers_reached(rules, *card),
                    });
                }
                Step::Mark(known.unwrap_or(self.endings.len() - 1) as u32)
            }
        }
    }
}
