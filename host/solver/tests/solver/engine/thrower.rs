//! The dice that a seed gives.

use noppa_engine::{DiceSet, Seat, SeededThrower, Throw, Thrower};

/// Saves hold only a seed, so these answers must never change.
#[test]
fn seeded_dice_orders_and_lots_are_the_released_ones() {
    let seeds = [0, 1, 42, u64::MAX].map(SeededThrower::new);
    let throws = |mut thrower: SeededThrower| {
        let states_of = [(0, 0, "", 5), (7, 2, "1346", 2), (300, 1, "", 10)];
        states_of.map(|(turn, roll, kept, dice)| {
            let kept = kept.parse().unwrap();
            let dice = DiceSet {
                count: dice,
                sides: 6,
            };
            format!(
                "{:#}",
                thrower.throw(Throw {
                    turn,
                    roll,
                    kept,
                    dice
                })
            )
        })
    };
    let orders = |thrower: SeededThrower| {
        ["ab", "abcd", "abcdefghijkl"].map(|players| {
            let mut order: Vec<char> = players.chars().collect();
            thrower.shuffle(&mut order);
            String::from_iter(order)
        })
    };
    let lots = |mut thrower: SeededThrower| {
        [2, 3, 12].map(|tied| thrower.lot(&(0..tied).map(Seat).collect::<Vec<_>>()).0)
    };
    assert_eq!(
        seeds.map(|thrower| throws(thrower).join(" ")),
        [
            "22245 25 1233444445",
            "12345 23 1233444556",
            "14456 56 2223344566",
            "11344 56 1112445666"
        ]
    );
    assert_eq!(
        seeds.map(|thrower| orders(thrower).join(" ")),
        [
            "ba dcab dilhbafjcegk",
            "ba bcad fchgbkildjea",
            "ba bdac flkcgbaidhej",
            "ab abdc alhceikjgfdb"
        ]
    );
    assert_eq!(
        seeds.map(lots),
        [[0, 0, 2], [0, 0, 2], [0, 0, 0], [1, 2, 11]]
    );
}
