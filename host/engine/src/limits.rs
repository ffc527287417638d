//! Every limit on the size of a game.

use std::ops::RangeInclusive;

use crate::Points;

/// The most boxes on a card, in all its columns.
pub const MAX_BOXES: usize = 128;

/// The most different rolls that a game's dice may have. Six twelve-sided dice have this many.
pub const MAX_ROLLS_LISTED: usize = 12_376;

/// The most rolls in one turn, saved ones included.
pub const MAX_TURN_ROLLS: u8 = u8::MAX;

/// The most columns on a card.
pub const MAX_COLUMNS: usize = 8;

/// The highest multiplier of a column.
pub const MAX_COLUMN_TIMES: u8 = 100;

/// The most bonuses in a column.
pub const MAX_BONUSES: usize = 8;

/// The most tiers of one bonus.
pub const MAX_TIERS: usize = 8;

/// The most points that one box or one award can pay.
pub const MAX_POINTS: Points = 10_000;

/// The highest threshold of a bonus.
pub const MAX_THRESHOLD: Points = 100_000;

/// The thresholds that a bonus may have.
pub const THRESHOLD_RANGE: RangeInclusive<Points> = -MAX_THRESHOLD..=MAX_THRESHOLD;

/// The points that a bonus may pay.
pub const BONUS_RANGE: RangeInclusive<Points> = -MAX_POINTS..=MAX_POINTS;

/// The most players, dice and rolls that a new game may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub players: u8,
    pub dice: u8,
    pub rolls: u8,
}

impl Limits {
    /// The limits when the user has set none.
    pub const DEFAULT: Self = Self {
        players: 4,
        dice: 6,
        rolls: 4,
    };

    /// The highest limits that the user can set. The engine enforces only these, so a saved game
    /// stays playable when the user lowers the limits.
    pub const CEILING: Self = Self {
        players: 12,
        dice: 10,
        rolls: 10,
    };
}
