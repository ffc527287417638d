//! How bad a move was, and what kind of choice.

use noppa_engine::Move;

use crate::Choice;

/// What a slip, a mistake and a blunder lose at least: in mean turns, and in chance. They are
/// about alike in an even game of two.
const LOSS_IN_TURNS: [f64; 3] = [0.0, 0.12, 0.4];
const LOSS_IN_CHANCE: [f64; 3] = [0.005, 0.02, 0.06];

/// A move that loses fewer points than these is as good as the best.
const MIN_POINTS: f64 = 0.05;

/// So is one that an estimate faults by less than this share of a mean turn.
const ESTIMATE_MARGIN: f64 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Slip,
    Mistake,
    Blunder,
}

impl Grade {
    /// In a game whose turns bring so many points on average.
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

    /// `None` where there is no race. To give up the last chance is always a blunder.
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

    /// The stable name, as in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Slip => "slip",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// What a player chose between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DecisionKind {
    /// Which dice to keep of the first roll.
    FirstKeep,
    LaterKeep,
    /// Whether to throw again.
    Stopping,
    Box,
    Announcing,
}

impl DecisionKind {
    /// That of one move in place of another, after so many rolls.
    pub fn of(made: Move, best: Move, rolls_made: u8) -> Self {
        match (made, best) {
            (Move::Announce(_), _) | (_, Move::Announce(_)) => Self::Announcing,
            (Move::Mark(_), Move::Mark(_)) => Self::Box,
            (Move::Mark(_), _) | (_, Move::Mark(_)) => Self::Stopping,
            _ if rolls_made == 1 => Self::FirstKeep,
            _ => Self::LaterKeep,
        }
    }

    /// The stable name, as in JSON.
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
