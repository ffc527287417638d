//! Every limit on the size of a game.

/// The most boxes on a card.
pub const MAX_BOXES: usize = 128;

/// The most points that one box, the bonus or the joker can pay.
pub const MAX_POINTS: u16 = 10_000;

/// The highest threshold of a bonus.
pub const MAX_THRESHOLD: u32 = 100_000;

/// The most players, dice and rolls that a new game may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most players.
    pub players: u8,
    /// The most dice.
    pub dice: u8,
    /// The most rolls in a turn.
    pub rolls: u8,
}

impl Limits {
    /// The limits when the user has set none.
    pub const DEFAULT: Self = Self {
        players: 4,
        dice: 6,
        rolls: 4,
    };

    /// How far the user can raise them. The engine itself enforces only these, so a
    /// saved game stays playable when the user lowers the limits.
    pub const CEILING: Self = Self {
        players: 12,
        dice: 10,
        rolls: 10,
    };
}
