//! Counting and listing the rolls of a set of dice.

use noppa_engine::{DiceSet, Hand, MAX_SIDES, MIN_SIDES};

#[test]
fn the_numbers_of_distinct_rolls_and_of_allowed_dice_are_the_known_ones() {
    let distinct = |count, sides| DiceSet { count, sides }.distinct();
    assert_eq!(
        [distinct(5, 6), distinct(6, 6), distinct(6, 12)],
        [252, 462, 12_376]
    );
    let most: Vec<_> = (MIN_SIDES..=MAX_SIDES).map(DiceSet::max_count).collect();
    assert_eq!(most, [10, 10, 10, 10, 10, 10, 9, 7, 7, 6, 6]);
}

#[test]
fn rolls_are_sorted_indexed_and_cover_every_ordered_roll() {
    for sides in MIN_SIDES..=MAX_SIDES {
        for dice in (0..=DiceSet::max_count(sides)).map(|count| DiceSet { count, sides }) {
            let rolls: Vec<Hand> = dice.rolls().collect();
            assert!(rolls.is_sorted_by(|a, b| a.pips() < b.pips()));
            assert!(
                rolls
                    .iter()
                    .map(|&roll| dice.index(roll))
                    .eq(0..dice.distinct())
            );
            assert_eq!(
                rolls.iter().map(|roll| roll.orderings()).sum::<u32>(),
                u32::from(sides).pow(dice.count.into())
            );
        }
    }
}
