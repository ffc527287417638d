//! Learning an estimate: how good it is, stopping it, and storing it.

use std::{num::NonZeroUsize, sync::Arc, thread};

use noppa_engine::{DiceSet, Rules};
use noppa_solver::{
    Budget, Cancelled, Computer, Control, DiceSource, Estimate, Level, Oracle, ReadError,
    TrainingSchedule,
};

use crate::sample::*;

fn learn(rules: &Arc<Rules>, schedule: TrainingSchedule, threads: usize) -> Estimate {
    let control = Control::with_threads(NonZeroUsize::new(threads).unwrap());
    Estimate::learn(rules, schedule, &control).unwrap()
}

fn stored(estimate: &Estimate) -> Vec<u8> {
    let mut bytes = Vec::new();
    estimate.write_to(&mut bytes).unwrap();
    bytes
}

/// Checks how much an estimate's moves lose under random rules, and how well it predicts its total.
/// The loss is the exact cost of the moves, so luck does not affect it.
fn check_random_rules(seeds: impl IntoIterator<Item = u64>) {
    const GAMES: u64 = 300;
    let mut worst_loss = 0.0f64;
    let mut worst_error = 0.0f64;
    for seed in seeds {
        let [count, sides, rolls, half] =
            [(1, 3), (3, 5), (2, 3), (5, 4)].map(|(step, kinds)| 1 + (seed / step % kinds) as u8);
        let rules = random_rules(
            DiceSet {
                count,
                sides: sides + 1,
            },
            rolls,
            2 * usize::from(half),
            seed,
        );
        let estimate = learn(&rules, TrainingSchedule::within(&rules, Budget::DEFAULT), 1);
        let oracle = Oracle::estimate(&rules)
            .with_estimate(estimate)
            .without_endgames();
        let exact = exact(&rules);
        let predicted = oracle.value(rules.start());
        let expert = Computer::new(Level::Expert, Arc::new(oracle));
        let games =
            (0..GAMES).map(|seed| play(&rules, 1, seed, |game| expert.choose(game, 0).unwrap()));
        let lost = games.map(|game| exact.review(&game, DiceSource::Thrown).seats[0].lost);
        let best = exact.value(rules.start());
        let lost = lost.sum::<f64>() / GAMES as f64;
        // A total can be below 0, so it is measured from the lowest one that the rules allow.
        let scale = (best - f64::from(*rules.points_to_come(rules.start()).start())).max(1.0);
        let [loss, error] = [lost, (predicted - (best - lost)).abs()].map(|points| points / scale);
        assert!(
            loss < 0.01 && error < 0.01,
            "seed {seed}: {lost} of {best}, {predicted}"
        );
        worst_loss = worst_loss.max(loss);
        worst_error = worst_error.max(error);
    }
    println!("at worst it loses {worst_loss:.4}, and predicts {worst_error:.4} off");
}

#[test]
fn an_estimate_loses_little_and_predicts_its_total() {
    check_random_rules([7, 16, 32]);
}

#[test]
#[ignore = "slow: 600 rule sets"]
fn an_estimate_loses_little_and_predicts_its_total_under_many_rules() {
    check_random_rules(0..600);
}

#[test]
fn an_estimate_is_the_same_with_any_number_of_threads_and_when_read_back() {
    let rules = random_rules(3, 3, 12, 4);
    let schedule = TrainingSchedule { games: 401 };
    let bytes = stored(&learn(&rules, schedule, 1));
    assert!(bytes == stored(&learn(&rules, schedule, 5)));

    let read = |rules, schedule, bytes: &[u8]| Estimate::read_from(rules, schedule, bytes);
    assert!(bytes == stored(&read(&rules, schedule, &bytes).unwrap()));
    let other = random_rules(3, 3, 12, 5);
    assert!(matches!(
        read(&other, schedule, &bytes),
        Err(ReadError::OtherGame)
    ));
    assert!(matches!(
        read(&rules, TrainingSchedule { games: 1 }, &bytes),
        Err(ReadError::OtherGame)
    ));
    assert!(matches!(
        read(&rules, schedule, &bytes[..bytes.len() - 1]),
        Err(ReadError::Damaged)
    ));
}

#[test]
fn learning_that_would_never_end_is_stopped_by_another_thread() {
    let rules = random_rules(5, 3, 128, 2);
    let control = Control::new();
    thread::scope(|scope| {
        let learning =
            scope.spawn(|| Estimate::learn(&rules, TrainingSchedule { games: 1 << 40 }, &control));
        while control.fraction() == 0.0 && !learning.is_finished() {
            thread::yield_now();
        }
        control.cancel();
        assert_eq!(learning.join().unwrap().unwrap_err(), Cancelled);
    });
}

#[test]
fn a_schedule_keeps_within_its_budget() {
    for seed in 0..20 {
        let rules = random_rules(6, 4, 6 * (1 + seed as usize), seed);
        let [rough, full] = [
            TrainingSchedule::rough(&rules),
            TrainingSchedule::within(&rules, Budget::DEFAULT),
        ];
        assert!(
            rough.seconds(&rules) < 0.5
                && full.seconds(&rules) < Budget::DEFAULT.time.as_secs_f64()
        );
        assert!(rough.games < full.games);
    }
}
