//! One position to practise.

use noppa_engine::{Action, Move, Points};
use noppa_solver::{Decision, DiceSource, Grade, GradedBy, GradingOptions, Objective, Race};

use crate::game::Game;

/// A position to find the best move in.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// The game as it was before the move.
    pub game: Game,
    pub objective: Objective,
    /// The total to reach, for a player who has no rival.
    pub target: Option<Points>,
    /// The move that was made in the real game. A fresh position has none.
    pub past: Option<Move>,
    /// The move's index in the game's history, if it was a person's mistake. The practice log keeps
    /// track of only those.
    pub(super) action_index: Option<usize>,
    /// Where the real game's dice came from, so that a mark is graded as it was in the review.
    pub(super) dice: DiceSource,
}

impl Exercise {
    /// Makes an exercise of the position before a reviewed move.
    pub fn from_decision(game: &Game, decision: &Decision, target: Option<Points>) -> Self {
        let mut game = game.rewound(decision.action_index);
        let is_person = game.player(game.state.seat()).computer.is_none();
        // If the roll's number is unknown, the review graded only the choice of a box. Making it
        // the turn's last roll asks for only that choice.
        if !decision.is_roll_known {
            let last_roll = game.state.rolls_in_turn().into();
            let last = Action::LaterThrow(decision.position.dice, last_roll);
            let mut later = game.state.clone();
            let is_alike = later.apply(last, &mut ()).is_ok()
                && later.legal_marks() == game.state.legal_marks();
            if is_alike {
                game.state = later;
            }
        }
        let dice = game.dice_source(game.state.seat());
        game.flags.real_dice = false;
        Self {
            dice,
            game,
            objective: decision.measure,
            target: target.filter(|_| decision.made.chance.is_some()),
            past: Some(decision.made.play),
            action_index: (is_person && decision.grade > Grade::Best)
                .then_some(decision.action_index),
        }
    }

    /// How many more points a lone player needs.
    pub fn need(&self) -> Option<Points> {
        Race::of(&self.game.state, self.target)?.need()
    }

    pub(super) fn grading_options(&self) -> GradingOptions {
        GradingOptions {
            dice: self.dice,
            graded_by: GradedBy::Only(self.objective),
            target: self.target,
            is_detailed: true,
        }
    }
}
