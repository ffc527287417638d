//! The errors in the mechanisms of a rule set.

use crate::Points;

/// A reason why the mechanisms cannot be played. Each `usize` is the index of the bonus, `after`
/// rule or column in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MechanismError {
    #[error("there are too many bonuses")]
    TooManyBonuses,
    #[error("the tiers of a bonus are out of range, or do not rise")]
    BonusTiers(usize),
    #[error("a bonus counts no box")]
    BonusWithoutBoxes(usize),
    #[error("only the bonuses make the total, but there are none")]
    TotalWithoutBonuses,
    #[error("only the bonuses make the total, but a joker or a difference pays too")]
    TotalWithOtherAwards,
    #[error("the order of a column lists a box twice")]
    ListedTwice,
    #[error("a bonus cannot be reached: its boxes give at most {most}")]
    BonusUnreachable { bonus: usize, most: Points },
    #[error("a box waits for one that cannot hold points before it is marked")]
    WaitsForEver(usize),
    #[error("the joker pays too much, or less than nothing")]
    JokerPoints,
    #[error("a joker needs one column with free order, and no difference")]
    JokerWithColumns,
    #[error("a joker cannot be played with copies, points by roll, a minus or a box that waits")]
    JokerWithSpecialBoxes,
    #[error("there are too many columns")]
    TooManyColumns,
    #[error("a column is repeated, or one of its numbers is out of range")]
    Column(usize),
    #[error("the boxes of the difference are not all different, or have copies")]
    DifferenceBoxes,
    #[error("a box of the difference has a minus")]
    DifferenceWithMinus,
    #[error("the difference pays nothing or too much: at most {most}")]
    DifferencePoints { most: Points },
    #[error("the columns have more sums than a card can keep")]
    TooManySums,
}
