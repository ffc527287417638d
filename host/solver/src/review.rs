//! A game taken apart into luck and choices.
//!
//! A player's expected total changes at every step. What a throw does to it is luck, and
//! what a move takes from it is lost, so the parts add up by construction.

use noppa_engine::{Action, Game, Position, Seat};

use crate::{Advice, Choice, Oracle};

/// Where a game's dice came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dice {
    /// The program threw them, so every throw is known.
    Thrown,
    /// Players typed them in, perhaps only the last of a turn. A mark is then judged only
    /// against other marks.
    Real,
}

/// A move that was made, beside the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    /// The round, counted from 1.
    pub round: usize,
    /// What the player saw.
    pub position: Position,
    /// The move made, with its cost.
    pub made: Choice,
    pub best: Choice,
}

/// One player's game: `start + luck - lost = total + to_come`.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatReview {
    /// The expected total before the first throw.
    pub start: f64,
    /// What the throws added to it. The effect of keeps that were not told is here too.
    pub luck: f64,
    /// What the player's choices took from it.
    pub lost: f64,
    /// The points on the card.
    pub total: u32,
    /// The points still expected; 0 on a full card.
    pub to_come: f64,
    /// Every known move, in the order of play.
    pub decisions: Vec<Decision>,
    /// The expected total at the start and after each of the player's turns.
    pub course: Vec<f64>,
}

/// A whole game, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Whether every figure is exact.
    pub exact: bool,
    /// In the order of play.
    pub seats: Vec<SeatReview>,
}

impl SeatReview {
    /// The moves that lost points, the costliest first.
    pub fn mistakes(&self) -> Vec<Decision> {
        let mut mistakes = self.decisions.clone();
        mistakes.retain(|decision| decision.made.cost > 0.0);
        mistakes.sort_by(|a, b| b.made.cost.total_cmp(&a.made.cost));
        mistakes
    }

    fn chance_brings(&mut self, to_come: f64) {
        self.luck += to_come - self.to_come;
        self.to_come = to_come;
    }
}

impl Oracle {
    /// What an intended action costs the player to move, and then the best move. `None`
    /// if it is not a legal move. The game must have the oracle's rules.
    pub fn judge(&self, game: &Game, action: Action, dice: Dice) -> Option<(Choice, Choice)> {
        let mut advice = self.advice_in(game)?;
        if dice == Dice::Real && matches!(action, Action::Mark(_)) {
            advice = advice.marks_only();
        }
        Some((advice.find(game.as_recorded(action))?, advice.best()))
    }

    /// Splits each player's total into the expected start, luck and points lost. The game
    /// must have the oracle's rules.
    pub fn review(&self, game: &Game, dice: Dice) -> Review {
        let empty = self.rules().start();
        let start = self.value(empty);
        let unplayed = SeatReview {
            start,
            luck: 0.0,
            lost: 0.0,
            total: 0,
            to_come: start,
            decisions: Vec::new(),
            course: vec![start],
        };
        let mut seats = vec![unplayed; game.cards().len()];
        let mut replay = game.rewound(0);
        for &action in game.history() {
            let Seat(seat) = replay.seat();
            let review = &mut seats[seat];
            let judged = replay.position().zip(self.judge(&replay, action, dice));
            if let Some((position, (made, best))) = judged {
                review.chance_brings(made.expected + made.cost);
                review.lost += made.cost;
                review.to_come = made.expected;
                review.decisions.push(Decision {
                    round: replay.round(),
                    position,
                    made,
                    best,
                });
            }
            replay
                .apply(action, &mut ())
                .expect("a game's own history is legal");
            if let Action::Points(_) = action {
                // No dice are known, so no choice can be judged.
                let card = &replay.cards()[seat];
                let gain = f64::from(card.total() - review.total);
                review.chance_brings(gain + self.value(card.progress()));
            }
            if action.marked().is_some() {
                let expected_total = f64::from(review.total) + review.to_come;
                review.total = replay.cards()[seat].total();
                review.to_come = expected_total - f64::from(review.total);
                review.course.push(expected_total);
            }
        }
        if let Some(advice) = self.advice_in(game) {
            seats[game.seat().0].chance_brings(advice.best().expected);
        }
        Review {
            exact: self.is_exact(empty),
            seats,
        }
    }

    fn advice_in(&self, game: &Game) -> Option<Advice> {
        Some(self.advise(game.position()?))
    }
}
