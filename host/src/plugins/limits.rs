//! What the game allows a plugin, beyond the limits of the API.

/// The most characters in the name of a combination.
pub const MAX_NAME_LENGTH: usize = 40;

/// The most characters in a combination's condition, and in how it scores.
pub const MAX_TEXT_LENGTH: usize = 200;

/// The most memory that the child may fill.
pub const MAX_MEGABYTES: usize = 512;
