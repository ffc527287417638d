//! One position to practise.

use noppa_engine::{Action, Move, Points};
use noppa_solver::{Decision, DiceSource, Grade, GradedBy, GradingOptions, Objective, Race};

use crate::game::Game;

/// A position to find the best move in.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// The game as it stood.
    pub game: Game,
    pub objective: Objective,
    /// The total to reach, for a player who has no rival.
    pub target: Option<Points>,
    /// What was played there, unless the position is fresh.
    pub past: Option<Move>,
    /// Where it stands in its game, if it is a person's mistake and so is kept track of.
    pub(super) moment: Option<usize>,
    /// A mark is judged as it was in the review.
    pub(super) dice: DiceSource,
}

impl Exercise {
    /// The position before a move of a game.
    pub fn of(game: &Game, decision: &Decision, target: Option<Points>) -> Self {
        let mut game = game.rewound(decision.action_index);
        let is_person = game.player(game.state.seat()).computer.is_none();
        // Only the choice of a box was judged, so that is all that is asked.
        if !decision.is_roll_known {
            let last = Action::LaterThrow(decision.position.dice, game.state.rolls_in_turn());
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
            moment: (is_person && decision.grade > Grade::Best).then_some(decision.action_index),
        }
    }

    /// How many more points a lone player needs.
    pub fn need(&self) -> Option<Points> {
        Race::of(&self.game.state, self.target)?.need()
    }

    pub(super) fn terms(&self) -> GradingOptions {
        GradingOptions {
            dice: self.dice,
            graded_by: GradedBy::Only(self.objective),
            target: self.target,
            is_detailed: true,
        }
    }
}
