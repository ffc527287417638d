//! The grades of moves, and the kinds of decision.

use noppa_engine::Move;

use crate::Choice;

/// The smallest loss that is a slip, a mistake and a blunder, in units of a mean turn's points. The
/// next constant has the same limits in chance. The two scales roughly agree in an even game of two
/// players.
const LOSS_IN_TURNS: [f64; 3] = [0.0, 0.12, 0.4];
const LOSS_IN_CHANCE: [f64; 3] = [0.005, 0.02, 0.06];

/// A move that loses fewer points than this is graded as the best.
const MIN_POINTS: f64 = 0.05;

/// If the points are estimated, a loss below this share of a mean turn is also graded as the best.
const ESTIMATE_MARGIN: f64 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Slip,
    Mistake,
    Blunder,
}

impl Grade {
    /// Grades a move by the points that it loses, in a game whose turns average `mean_turn_points`.
    pub fn by_points(choice: Choice, mean_turn_points: f64, is_exact: bool) -> Self {
        let margin = if is_exact {
            0.0
        } else {
            ESTIMATE_MARGIN * mean_turn_points
        };
        Self::of(
            choice.cost,
            LOSS_IN_TURNS.map(|turns| (turns * mean_turn_points).max(MIN_POINTS).max(margin)),
        )
    }

    /// Grades a move by the chance that it loses, or returns `None` if there is no race. Giving up
    /// the last chance is always a blunder.
    pub fn by_chance(choice: Choice) -> Option<Self> {
        choice.chance.map(|_| {
            if choice.gives_up_last_chance() {
                Self::Blunder
            } else {
                Self::of(choice.chance_cost, LOSS_IN_CHANCE)
            }
        })
    }

    fn of(loss: f64, least: [f64; 3]) -> Self {
        [Self::Best, Self::Slip, Self::Mistake, Self::Blunder]
            [least.partition_point(|&bound| bound <= loss)]
    }

    /// The name that JSON output uses, which must never change.
    pub fn id(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Slip => "slip",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// The kind of choice that a player had to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DecisionKind {
    /// Which dice to keep from the first roll.
    FirstKeep,
    LaterKeep,
    /// Whether to throw again.
    Stopping,
    Box,
    Announcing,
}

impl DecisionKind {
    /// Classifies the choice between the move that was made and the best move.
    pub fn of(made: Move, best: Move, rolls_made: u8) -> Self {
        match (made, best) {
            (Move::Announce(_), _) | (_, Move::Announce(_)) => Self::Announcing,
            (Move::Mark(_), Move::Mark(_)) => Self::Box,
            (Move::Mark(_), _) | (_, Move::Mark(_)) => Self::Stopping,
            _ if rolls_made == 1 => Self::FirstKeep,
            _ => Self::LaterKeep,
        }
    }

    /// The name that JSON output uses, which must never change.
    pub fn id(self) -> &'static str {
        match self {
            Self::FirstKeep => "first_keep",
            Self::LaterKeep => "later_keep",
            Self::Stopping => "stopping",
            Self::Box => "box",
            Self::Announcing => "announcing",
        }
    }
}
