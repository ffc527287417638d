//! Estimated chances of winning come true as often as they say.

use std::{array, sync::Arc, thread};

use noppa_engine::{GameState, Seat, SeededThrower};
use noppa_solver::{Computer, Level, Objective, Oracle, Question, Race};

use crate::solver::{YATZY, solved, ten_boxes};

/// By the nearest tenth: the calls, the sum of their chances, and how many came true.
type Tenths = [[f64; 3]; 11];

/// What is called at the table, and in hints.
fn calls(
    oracle: &Oracle,
    player: &Computer,
    seats: usize,
    seeds: impl Iterator<Item = u64>,
) -> [Tenths; 2] {
    let mut tenths = [Tenths::default(); 2];
    for seed in seeds {
        let (mut game, mut thrower) = (
            GameState::new(Arc::clone(oracle.rules()), seats),
            SeededThrower::new(seed),
        );
        let mut calls = Vec::new();
        while let Some(action) = game
            .draw(&mut thrower)
            .or_else(|| player.choose(&game, seed))
        {
            game.apply(action, &mut ()).unwrap();
            // One turn a round is looked at, after its first roll.
            let is_looked_at =
                game.seat().0 == (seed as usize + game.round()) % seats && game.rolls_made() == 1;
            if let Some(question) = is_looked_at
                .then(|| Question::of(&game, Objective::Chance, None))
                .flatten()
            {
                let at_table = oracle.chances(&Race::of(&game, None).unwrap()).by_player;
                calls.extend(
                    game.seats()
                        .zip(at_table)
                        .map(|(seat, chance)| (0, seat, chance)),
                );
                calls.push((
                    1,
                    game.seat(),
                    oracle.answer(&question).best().chance.unwrap(),
                ));
            }
        }
        let has_won = |seat: Seat| f64::from(game.winners() == [seat]);
        for (kind, seat, chance) in calls {
            let tenth = &mut tenths[kind][(chance * 10.0).round() as usize];
            *tenth = [tenth[0] + 1.0, tenth[1] + chance, tenth[2] + has_won(seat)];
        }
    }
    tenths
}

/// The widest gap, in points, between what is called 10%, 20% … 90% and what comes true.
fn widest_gap(oracle: &Arc<Oracle>, level: Level, seats: usize, games: u64) -> f64 {
    let player = Computer::new(level, Arc::clone(oracle));
    let half = |first| calls(oracle, &player, seats, (first..games).step_by(2));
    let (even, odd) = thread::scope(|scope| {
        let even = scope.spawn(|| half(0));
        let odd = half(1);
        (even.join().unwrap(), odd)
    });
    let mut widest = 0f64;
    for (kind, name) in ["at the table", "in hints"].into_iter().enumerate() {
        let both = array::from_fn(|tenth| {
            array::from_fn(|it| even[kind][tenth][it] + odd[kind][tenth][it])
        });
        let gaps = gaps(&both).expect("every chance from 10% to 90% is called");
        println!("{seats} × {}, {name}: {gaps:+.1?}", level.id());
        widest = gaps
            .iter()
            .fold(widest, |widest, gap| widest.max(gap.abs()));
    }
    widest
}

/// The gap at each of 10%, 20% … 90%, or `None` if one of them is never called.
fn gaps(tenths: &Tenths) -> Option<Vec<f64>> {
    let gap =
        |&[calls, called, came]: &[f64; 3]| (calls > 0.0).then(|| 100.0 * (came - called) / calls);
    tenths[1..10].iter().map(gap).collect()
}

#[test]
fn an_oracle_that_says_only_0_or_1_does_not_pass() {
    let mut tenths = Tenths::default();
    (tenths[0], tenths[10]) = ([100.0, 0.0, 50.0], [100.0, 100.0, 50.0]);
    assert_eq!(gaps(&tenths), None);
}

#[test]
#[ignore = "slow: 4,000 games"]
fn on_ten_boxes_the_chances_come_true_within_what_few_games_can_tell() {
    assert!(widest_gap(&solved(&ten_boxes()), Level::Champion, 2, 4000) < 4.0);
}

#[test]
#[ignore = "slow: 100,000 games at each of four tables"]
fn at_yatzy_the_chances_come_true_within_a_point_and_a_half() {
    let oracle = YATZY.solved();
    for seats in [2, 4] {
        assert!(widest_gap(&oracle, Level::Champion, seats, 100_000) < 1.5);
        // The chances are of players who play to win. Those who do not come from behind less often.
        assert!(widest_gap(&oracle, Level::Expert, seats, 100_000) < 3.0);
    }
}
