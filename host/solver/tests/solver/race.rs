//! The chance of a target, and of beating rivals.

use std::{num::NonZeroUsize, sync::Arc};

use noppa_engine::{Action, DiceSet, GameState, Points, Rules};
use noppa_solver::{
    Budget, Cancelled, Control, Cost, Depth, Objective, Oracle, Question, Race, RaceSolution,
    SolveError,
};
use proptest::prelude::*;

use crate::{naive_race::NaiveRace, sample::*};

const TOLERANCE: f64 = 1e-5;

/// The reference solver visits every lead on every pair of cards, so these rules have to be tiny.
fn tiny_rules(max_boxes: usize) -> impl Strategy<Value = Arc<Rules>> {
    (1..=2u8, 2..=4u8, 1..=3u8, 1..=max_boxes, any::<u64>()).prop_map(
        |(count, sides, rolls, boxes, seed)| {
            random_rules(DiceSet { count, sides }, rolls, boxes, seed)
        },
    )
}

fn solved(rules: &Arc<Rules>, race: &Race, depth: Depth) -> RaceSolution {
    RaceSolution::solve(rules, race, depth, Budget::DEFAULT, &Control::new()).unwrap()
}

/// Checks the chance of every legal move at every step of a game, using the oracles from
/// `oracle_at`.
fn check_moves(game: &GameState, target: Option<Points>, oracle_at: impl Fn(&Race) -> Oracle) {
    let mut naive = NaiveRace::new(target);
    for game in states_of(game) {
        let Some(question) = Question::of(&game, Objective::Chance, target) else {
            continue;
        };
        let advice = oracle_at(question.race.as_ref().unwrap()).answer(&question);
        assert_eq!(advice.chances_exact, Some(true));
        for choice in &advice.moves {
            let wanted = naive.after(&game, choice.play.action());
            assert!(
                (choice.chance.unwrap() - wanted).abs() < TOLERANCE,
                "{choice:?}: {wanted}"
            );
            assert!(choice.chance <= advice.best().chance.map(|best| best + TOLERANCE));
        }
    }
}

/// Checks a random duel, both with one solution for the whole game and with one for each turn.
fn check_duel(rules: &Arc<Rules>, seed: u64) {
    let points = exact(rules);
    let game = random_game(rules, 2, seed);
    let race = Race::of(&game.rewound(0), None).unwrap();
    let whole = points.with_race(solved(rules, &race, Depth::Whole));
    check_moves(&game, None, |_| whole.clone());
    check_moves(&game, None, |race| {
        points.with_race(solved(rules, race, Depth::Turn))
    });
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn every_move_has_the_reference_chance_of_a_target(rules in tiny_rules(4), seed: u64, share in 0.0..2.0) {
        let points = exact(&rules);
        let game = random_game(&rules, 1, seed);
        let target = Some((share * points.value(rules.start())) as Points);
        let race = Race::of(&game.rewound(0), target).unwrap();
        let whole = points.with_race(solved(&rules, &race, Depth::Whole));
        check_moves(&game, target, |_| whole.clone());
        // Without a race solution, the chances of such a small card are computed exactly on demand.
        check_moves(&game, target, |_| Oracle::clone(&points));
    }

    #[test]
    fn every_move_has_the_reference_chance_in_a_duel(rules in tiny_rules(2), seed: u64) {
        check_duel(&rules, seed);
    }

    #[test]
    #[ignore = "slow: larger rule sets"]
    fn every_move_has_the_reference_chance_in_a_duel_under_larger_rules(rules in tiny_rules(3), seed: u64) {
        check_duel(&rules, seed);
    }

    #[test]
    fn a_latecomer_catches_up_in_a_duel(rules in tiny_rules(3), seed: u64) {
        let alone = random_game(&rules, 1, seed);
        let mut game = states_of(&alone).filter(|game| game.rolls_made() == 0 && game.outcome().is_none()).last().unwrap();
        game.apply(Action::Join, &mut ()).unwrap();
        let race = Race::of(&game, None).unwrap();
        let chances = exact(&rules).with_race(solved(&rules, &race, Depth::Turn)).chances(&race);
        prop_assert!(chances.exact);
        prop_assert!((chances.by_player[0] - NaiveRace::new(None).first(&game)).abs() < TOLERANCE);
    }

    #[test]
    fn estimated_chances_are_between_zero_and_one_and_add_up_to_one(rules in small_rules(), seats in 2..=4usize, seed: u64) {
        let oracle = exact(&rules);
        for game in states_of(&random_game(&rules, seats, seed)) {
            let Some(question) = Question::of(&game, Objective::Chance, None) else { continue };
            let chances = oracle.chances(question.race.as_ref().unwrap());
            prop_assert!(!chances.exact && (chances.by_player.iter().sum::<f64>() - 1.0).abs() < 1e-9);
            let moves = oracle.answer(&question).moves;
            prop_assert!(moves.iter().all(|choice| (0.0..=1.0).contains(&choice.chance.unwrap())));
        }
    }
}

#[test]
fn a_roll_that_wins_at_once_counts_for_whoever_throws_first() {
    let mut draft = one_die(2, &[[1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 0, 1]])
        .definition()
        .clone();
    draft.mechanisms.wins = Some("1".to_owned());
    let rules = Arc::new(Rules::new(draft).unwrap());
    let game = GameState::new(Arc::clone(&rules), 2);
    let race = Race::duel(rules.start(), rules.start(), 0);
    let wanted = NaiveRace::new(None).first(&game);
    assert!((solved(&rules, &race, Depth::Turn).chance(&race).unwrap() - wanted).abs() < TOLERANCE);
    assert!(wanted > 0.52 && (exact(&rules).chances(&race).by_player[0] - wanted).abs() < 0.01);
}

#[test]
fn a_race_solution_covers_only_positions_that_can_follow_from_its_start() {
    let rules = plain_rules(3, 3, 4);
    let start = rules.start();
    let duel = |lead| Race::duel(rules.start(), rules.start(), lead);
    let solution = solved(&rules, &duel(3), Depth::Whole);
    assert!(solution.chance(&duel(3)).is_some());
    assert_eq!(solution.chance(&duel(4)), None);
    assert_eq!(solution.chance(&Race::to_target(start, -3)), None);
    for (need, chance) in [(Points::MIN, 1.0), (0, 1.0), (Points::MAX, 0.0)] {
        let race = Race::to_target(start, need);
        assert_eq!(
            solved(&rules, &race, Depth::Turn).chance(&race),
            Some(chance)
        );
    }
}

#[test]
fn a_race_is_the_same_on_any_threads_and_can_be_refused_or_stopped() {
    let rules = plain_rules(3, 3, 6);
    let race = Race::duel(rules.start(), rules.start(), -4);
    let solve = |budget, control: &Control| {
        RaceSolution::solve(&rules, &race, Depth::Turn, budget, control)
            .map(|solution| solution.chance(&race))
    };
    let one = Control::with_threads(NonZeroUsize::MIN).portable();
    let several = Control::with_threads(NonZeroUsize::new(3).unwrap());
    assert_eq!(
        solve(Budget::DEFAULT, &one),
        solve(Budget::DEFAULT, &several)
    );
    let cost = Cost::of_race(&rules, &race, Depth::Turn).unwrap();
    assert_eq!(
        solve(Budget::DEFAULT.divided_by(1 << 20), &one),
        Err(SolveError::OverBudget(cost))
    );
    one.cancel();
    assert_eq!(solve(Budget::DEFAULT, &one), Err(Cancelled.into()));
}
