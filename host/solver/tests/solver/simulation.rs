//! Games that are played side by side must be the games that the ordinary engine plays.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

use noppa_engine::{Action, Rules, Seat};
use noppa_solver::{
    Budget, Computer, Control, Level, SimulatedGame, SimulationStats, simulate, simulate_and_watch,
};
use proptest::prelude::*;

use crate::sample::*;

/// The actions of each seat in each game.
type Actions = BTreeMap<(u64, Seat), Vec<Action>>;

/// Plays each game by itself, asking the computer for one move at a time.
fn replay(
    expert: &Computer,
    seats: usize,
    games: u64,
    seed: u64,
) -> (Actions, Vec<SimulationStats>) {
    let mut actions = Actions::new();
    let mut all_stats = vec![SimulationStats::new(expert.rules()); seats];
    for index in 0..games {
        let mut game = SimulatedGame::new(expert.rules(), seats, seed, index);
        while game.next_player().is_some() {
            let action = expert.choose(&game.state, 0).unwrap();
            game.state.apply(action, &mut ()).unwrap();
        }
        game.record(&mut all_stats);
        let history = game.state.history().iter();
        let mut turns = 0;
        for &action in history.filter(|action| action.is_part_of_turn()) {
            let own = actions.entry((index, Seat(turns % seats))).or_default();
            own.push(action);
            turns += usize::from(action.marked().is_some());
        }
    }
    (actions, all_stats)
}

/// Checks the moves and the results of a simulation, and returns how many cards were played side by
/// side.
fn assert_same_as_replayed(rules: &Arc<Rules>, seats: usize, games: u64, seed: u64) -> usize {
    let expert = Computer::new(Level::Expert, exact(rules));
    let watched = Mutex::new(Actions::new());
    let watch = |game, seat, action| {
        let mut watched = watched.lock().unwrap();
        watched.entry((game, seat)).or_default().push(action);
    };
    let players = vec![expert.clone(); seats];
    let all_stats = simulate_and_watch(&players, games, seed, &Control::new(), watch).unwrap();
    let (replayed, replayed_stats) = replay(&expert, seats, games, seed);
    assert_eq!(all_stats, replayed_stats);
    let watched = watched.into_inner().unwrap();
    for (card, actions) in &watched {
        assert_eq!(*actions, replayed[card], "{card:?}");
    }
    watched.len()
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn side_by_side_games_have_the_moves_and_results_of_ordinary_games(
        rules in small_rules(),
        seats in 1..=3usize,
        seed: u64,
    ) {
        let cards = assert_same_as_replayed(&rules, seats, 60, seed);
        let may_end_early = seats > 1 && rules.definition().mechanisms.wins.is_some();
        prop_assert!(may_end_early || cards == 60 * seats);
    }
}

#[test]
fn side_by_side_games_do_not_depend_on_the_threads_or_the_memory() {
    let oracle = exact(&plain_rules(3, 3, 6));
    let run = |threads, memory| {
        let oracle = oracle.within(Budget {
            memory,
            ..Budget::DEFAULT
        });
        let players = vec![Computer::new(Level::Expert, Arc::new(oracle)); 2];
        let control = Control::with_threads(NonZeroUsize::new(threads).unwrap());
        let all_stats = simulate(&players, 10_000, 1, &control).unwrap();
        assert_eq!(control.fraction(), 1.0);
        all_stats
    };
    let expected = run(1, 1 << 30);
    assert_eq!([run(5, 1 << 30), run(2, 1)], [expected.clone(), expected]);
}
