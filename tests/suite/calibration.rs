//! Tests that predicted chances of winning come true as often as they say: a player who is given
//! 30% wins about 30% of the time.

use std::sync::Arc;
use std::{array, thread};

use noppa_engine::{GameState, Seat, SeededThrower};
use noppa_solver::{Computer, Level, Objective, Oracle, Question, Race};

use crate::solver::{YATZY, exact_oracle, ten_boxes};

/// Predictions, grouped by the nearest tenth. Each group holds the number of predictions, the sum
/// of their chances, and the number that came true.
type Tenths = [[f64; 3]; 11];

/// Plays a game for each seed, and collects the chances that are shown at the table and in hints.
fn collect_predictions(
    oracle: &Oracle,
    player: &Computer,
    seats: usize,
    seeds: impl Iterator<Item = u64>,
) -> [Tenths; 2] {
    let mut tenths = [Tenths::default(); 2];
    for seed in seeds {
        let mut state = GameState::new(Arc::clone(oracle.rules()), seats);
        let mut thrower = SeededThrower::new(seed);
        let mut predictions = Vec::new();
        while let Some(action) = state
            .draw(&mut thrower)
            .or_else(|| player.choose(&state, seed))
        {
            state.apply(action, &mut ()).unwrap();
            // One turn in each round is sampled, after its first roll.
            let is_sampled = state.seat().0 == (seed as usize + state.round()) % seats
                && state.rolls_made() == 1;
            if let Some(question) = is_sampled
                .then(|| Question::of(&state, Objective::Chance, None))
                .flatten()
            {
                let at_table = oracle.chances(&Race::of(&state, None).unwrap()).by_player;
                predictions.extend(
                    state
                        .seats()
                        .zip(at_table)
                        .map(|(seat, chance)| (0, seat, chance)),
                );
                predictions.push((
                    1,
                    state.seat(),
                    oracle.answer(&question).best().chance.unwrap(),
                ));
            }
        }
        let has_won = |seat: Seat| f64::from(state.winners() == [seat]);
        for (kind, seat, chance) in predictions {
            let tenth = &mut tenths[kind][(chance * 10.0).round() as usize];
            *tenth = [tenth[0] + 1.0, tenth[1] + chance, tenth[2] + has_won(seat)];
        }
    }
    tenths
}

/// The widest gap, in percentage points, between predictions of 10%, 20% … 90% and the results.
fn widest_gap(oracle: &Arc<Oracle>, level: Level, seats: usize, games: u64) -> f64 {
    let player = Computer::new(level, Arc::clone(oracle));
    let half = |first| collect_predictions(oracle, &player, seats, (first..games).step_by(2));
    let (even, odd) = thread::scope(|scope| {
        let even = scope.spawn(|| half(0));
        let odd = half(1);
        (even.join().unwrap(), odd)
    });
    let mut widest = 0f64;
    for (kind, name) in ["at the table", "in hints"].into_iter().enumerate() {
        let both = array::from_fn(|tenth| {
            array::from_fn(|index| even[kind][tenth][index] + odd[kind][tenth][index])
        });
        let gaps = gaps(&both).expect("every chance from 10% to 90% is called");
        println!("{seats} × {}, {name}: {gaps:+.1?}", level.id());
        widest = gaps
            .iter()
            .fold(widest, |widest, gap| widest.max(gap.abs()));
    }
    widest
}

/// The gap at each of 10%, 20% … 90%, or `None` if one of them is never predicted.
fn gaps(tenths: &Tenths) -> Option<Vec<f64>> {
    let gap = |&[count, predicted, wins]: &[f64; 3]| {
        (count > 0.0).then(|| 100.0 * (wins - predicted) / count)
    };
    tenths[1..10].iter().map(gap).collect()
}

#[test]
fn predictions_of_only_0_or_1_do_not_count_as_calibrated() {
    let mut tenths = Tenths::default();
    (tenths[0], tenths[10]) = ([100.0, 0.0, 50.0], [100.0, 100.0, 50.0]);
    assert_eq!(gaps(&tenths), None);
}

#[test]
#[ignore = "slow: 4,000 games"]
fn winning_chances_on_ten_boxes_are_accurate_to_4_percentage_points() {
    assert!(widest_gap(&exact_oracle(&ten_boxes()), Level::Champion, 2, 4000) < 4.0);
}

#[test]
#[ignore = "slow: 100,000 games at each of four tables"]
fn winning_chances_at_yatzy_are_accurate_to_1_5_percentage_points_for_champions() {
    let oracle = YATZY.exact_oracle();
    for seats in [2, 4] {
        assert!(widest_gap(&oracle, Level::Champion, seats, 100_000) < 1.5);
        // The chances assume that everyone plays to win. Experts play for points, and so come from
        // behind less often.
        assert!(widest_gap(&oracle, Level::Expert, seats, 100_000) < 3.0);
    }
}
