//! Reviewing a game by the same figures that its hints went by.

use noppa_engine::{Points, Seat};
use noppa_solver::{Cancelled, Control, GradedBy, GradingOptions, Level, Objective, Review};

use super::{Effort, Need, Solutions, with_progress};
use crate::{game::Game, support::text::t};

/// What the people of a game are taken to have played for.
#[derive(Clone, Copy, Debug)]
pub struct Reviewer {
    pub objective: Objective,
    /// The total that a lone player had to reach for a record.
    pub target: Option<Points>,
}

impl Reviewer {
    /// A computer is judged by its own aim. So is a person who plays to win, but one who plays for
    /// points would still like to win.
    pub fn terms(self, game: &Game, seat: Seat) -> GradingOptions {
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
        let mut levels = game.players.iter().map(|player| player.computer);
        let is_for_chance = |level: Option<Level>| {
            level.map_or(self.objective, Level::objective) == Objective::Chance
        };
        let effort = match levels.any(is_for_chance) {
            true if self.objective == Objective::Chance && game.flags.hints => Effort::Full,
            true => Effort::Once,
            false => Effort::Slight,
        };
        let terms = |seat| self.terms(game, seat);
        with_progress(t!("progress-reviewing"), control, || {
            Review::of(&game.state, terms, control, |card, race| {
                solutions.gather(&Need::new(card, race, effort), control)
            })
        })
    }
}
