//! Reviews a game with the same solutions that its hints used.

use noppa_engine::{Points, Seat};
use noppa_solver::{Cancelled, Control, GradedBy, GradingOptions, Level, Objective, Review};

use super::{OracleRequest, RaceBudget, Solutions, with_progress};
use crate::game::Game;
use crate::support::text::t;

/// Reviews a game, assuming that its human players played for this objective.
#[derive(Clone, Copy, Debug)]
pub struct Reviewer {
    pub objective: Objective,
    /// The total that a lone player had to reach for a record.
    pub target: Option<Points>,
}

impl Reviewer {
    /// A computer is graded by its own objective, and so is a person who plays to win. A person who
    /// plays for points is graded by both, because they would still like to win.
    fn grading_options(self, game: &Game, seat: Seat) -> GradingOptions {
        let level = game.player(seat).computer;
        GradingOptions {
            dice: game.dice_source(seat),
            graded_by: match (level, self.objective) {
                (Some(level), _) => GradedBy::Only(level.objective()),
                (None, Objective::Chance) => GradedBy::Only(Objective::Chance),
                (None, Objective::Points) => GradedBy::Both,
            },
            target: self.target,
            is_detailed: true,
        }
    }

    pub fn review(
        self,
        game: &Game,
        solutions: &mut Solutions,
        control: &Control,
    ) -> Result<Review, Cancelled> {
        let has_chance_player = game.players.iter().any(|player| {
            player.computer.map_or(self.objective, Level::objective) == Objective::Chance
        });
        let race_budget =
            if self.objective == Objective::Chance && game.flags.hints && has_chance_player {
                RaceBudget::Full
            } else if has_chance_player {
                RaceBudget::FullIfGameFits
            } else {
                RaceBudget::Small
            };
        let options = |seat| self.grading_options(game, seat);
        with_progress(t!("progress-reviewing"), control, || {
            Review::of(&game.state, options, control, |card, race| {
                solutions.compute_oracle(&OracleRequest::new(card, race, race_budget), control)
            })
        })
    }
}
