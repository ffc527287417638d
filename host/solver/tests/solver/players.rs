//! Computer players, and games between them.

use std::{num::NonZeroUsize, sync::Arc};

use noppa_engine::{Action, BoxId, GameState, Hand, Rules};
use noppa_solver::{
    Cancelled, Computer, Control, Level, Oracle, champion_against_expert, simulate,
};
use proptest::prelude::*;

use crate::sample::*;

/// Plays a game, in which the engine checks each move. Then asks a new computer for the same moves
/// from the last one back.
fn assert_moves_are_legal_and_repeat(rules: &Arc<Rules>, level: Level, seats: usize, seed: u64) {
    let player = Computer::new(level, exact(rules));
    let game = play(rules, seats, seed, |game| {
        player.choose(game, seed).unwrap()
    });
    let resumed = Computer::new(level, Arc::new(Oracle::estimate(rules)));
    for (index, &action) in game.history().iter().enumerate().rev() {
        let is_decision = matches!(
            action,
            Action::Keep(_) | Action::Announce(_) | Action::Mark(_)
        );
        assert_eq!(
            resumed.choose(&game.rewound(index), seed),
            is_decision.then_some(action)
        );
    }
}

#[test]
fn moves_are_legal_and_do_not_depend_on_what_was_asked_before() {
    for (seats, level) in (1..).zip(Level::ALL) {
        let seed = seats as u64;
        assert_moves_are_legal_and_repeat(&random_rules(2, 3, 4, seed), level, seats, seed);
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    #[ignore = "slow: 40 rule sets"]
    fn moves_are_legal_and_do_not_depend_on_what_was_asked_before_under_many_rules(
        rules in small_rules(),
        level in prop::sample::select(&Level::ALL[..]),
        seats in 1..=4usize,
        seed: u64,
    ) {
        assert_moves_are_legal_and_repeat(&rules, level, seats, seed);
    }
}

/// Returns the last player's choice in a game of one box that pays the face of one die. The player
/// has rolled `face` and has one throw left, and the rivals have finished with the totals in
/// `rivals`.
fn last_choice(level: Level, rivals: &[&str], face: &str) -> Action {
    let rules = one_die(2, &[[1, 2, 3, 4, 5, 6]]);
    let mut game = GameState::new(Arc::clone(&rules), rivals.len() + 1);
    for &rival in rivals {
        game.apply(Action::Throw(hand(rival)), &mut ()).unwrap();
        game.apply(Action::Mark(BoxId::new(0)), &mut ()).unwrap();
    }
    game.apply(Action::Throw(hand(face)), &mut ()).unwrap();
    Computer::new(level, exact(&rules))
        .choose(&game, 0)
        .unwrap()
}

#[test]
fn a_champion_takes_risks_when_behind_and_none_when_ahead() {
    let throw = Action::Keep(Hand::EMPTY);
    let stop = Action::Mark(BoxId::new(0));
    assert_eq!(last_choice(Level::Expert, &["6"], "5"), stop);
    assert_eq!(last_choice(Level::Champion, &["6"], "5"), throw);
    assert_eq!(last_choice(Level::Expert, &["2"], "3"), throw);
    assert_eq!(last_choice(Level::Champion, &["2"], "3"), stop);
    assert_eq!(last_choice(Level::Champion, &["2", "5", "1"], "4"), throw);
}

#[test]
fn subtracting_luck_from_duels_does_not_change_the_mean_result() {
    let oracle = exact(&one_die(3, &[[1, 2, 3, 4, 5, 6], [0, 0, 0, 0, 0, 9]]));
    let control = Control::new();
    let players =
        [Level::Champion, Level::Expert].map(|level| Computer::new(level, Arc::clone(&oracle)));
    let (low, high) = simulate(&players, 40_000, 1, &control).unwrap()[0].win_interval();
    let (chance, error) = champion_against_expert(&oracle, 4_000, &control).unwrap();
    assert!(0.5 < low && low < chance && chance < high && error < (high - low) / 4.0);
}

fn assert_simulation_repeats(rules: &Arc<Rules>) {
    let oracle = exact(rules);
    let players = Level::ALL.map(|level| Computer::new(level, Arc::clone(&oracle)));
    let run = |threads, seed| {
        let control = Control::with_threads(NonZeroUsize::new(threads).unwrap());
        simulate(&players, 500, seed, &control).unwrap()
    };
    let tallies = run(1, 7);
    assert_eq!(tallies, run(3, 7));
    assert_ne!(tallies, run(3, 8));
    assert_eq!(tallies.iter().map(|tally| tally.wins).sum::<u64>(), 500);
    assert!(tallies[0].mean() < tallies[1].mean() && tallies[1].mean() < tallies[2].mean());
}

#[test]
fn a_simulation_is_the_same_with_any_number_of_threads() {
    assert_simulation_repeats(&plain_rules(2, 2, 4));
}

#[test]
#[ignore = "slow: a larger rule set"]
fn a_simulation_is_the_same_with_any_number_of_threads_under_larger_rules() {
    assert_simulation_repeats(&random_rules(3, 3, 8, 5));
}

#[test]
fn simulation_statistics_match_the_odds_of_a_die() {
    let rules = one_die(1, &[[0, 0, 0, 0, 0, 6]]);
    let expert = Computer::new(Level::Expert, exact(&rules));
    let players = [expert.clone(), expert];
    let control = Control::new();
    for tally in simulate(&players, 40_000, 1, &control).unwrap() {
        assert!((tally.mean() - 1.0).abs() < 0.04 && (tally.sd() - 5f64.sqrt()).abs() < 0.04);
        assert!((tally.box_mean(BoxId::new(0)) - tally.mean()).abs() < 1e-12);
        assert_eq!(
            tally.box_zero_rate(BoxId::new(0)),
            tally.histogram[&0] as f64 / 4e4
        );
        let (low, high) = tally.win_interval();
        assert!(low < 0.5 && 0.5 < high && (high - low - 0.0098).abs() < 1e-4);
    }
    control.cancel();
    assert_eq!(simulate(&players, 10, 1, &control), Err(Cancelled));
}
