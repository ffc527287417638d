//! The type of every amount of points.

/// An amount of points: a box's points, an award, a threshold, a sum, a total, or a lead.
///
/// The type is signed, so it does not refuse a negative number by itself. Code that reads points
/// from a file, a plugin or a player must check their range. Within the limits of a game, no
/// total comes near overflowing.
pub type Points = i32;
