//! Advice, likely boxes, odds, and the switch from estimates to exact values.

use std::{collections::HashSet, sync::Arc};

use noppa_engine::{BoxId, BoxSet, Hand, Points, Rules};
use noppa_solver::{Budget, Computer, Cost, Level, Oracle, PositionError, odds};
use proptest::prelude::*;

use crate::{naive::Naive, sample::*};

fn assert_advice_is_naive_worth(rules: &Arc<Rules>, seed: u64) {
    let oracle = exact(rules);
    let mut naive = Naive::new(rules);
    for game in states_of(&random_game(rules, 2, seed)) {
        let Some(position) = game.position() else {
            continue;
        };
        let advice = oracle.advise(position);
        assert!(advice.exact && advice.moves.is_sorted_by_key(|choice| choice.cost));
        let listed: HashSet<_> = advice
            .moves
            .iter()
            .map(|choice| choice.play.action())
            .collect();
        assert_eq!(listed, legal_moves(&game).into_iter().collect());
        for choice in &advice.moves {
            let truth = naive.worth(position, choice.play);
            assert!(
                (choice.expected - truth).abs() < 1e-4,
                "{position:?}: {choice:?} for {truth}"
            );
            assert!((advice.best().expected - choice.cost - truth).abs() < 1e-4);
        }
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn advice_lists_the_legal_moves_at_their_naive_worth(rules in quick_rules(), seed: u64) {
        assert_advice_is_naive_worth(&rules, seed);
    }

    #[test]
    #[ignore = "slow: larger rule sets"]
    fn advice_lists_the_legal_moves_at_their_naive_worth_under_larger_rules(rules in small_rules(), seed: u64) {
        assert_advice_is_naive_worth(&rules, seed);
    }

    #[test]
    fn the_chances_of_the_likely_boxes_add_up_to_one_after_any_keep(rules in small_rules(), seed: u64) {
        let oracle = exact(&rules);
        let game = random_game(&rules, 1, seed);
        for position in states_of(&game).filter_map(|game| game.position()) {
            for kept in position.dice.keeps().filter(|&kept| rules.check_keep(position, kept).is_ok()) {
                let aims = oracle.likely_boxes(position, kept).unwrap();
                let all: f64 = aims.iter().map(|aim| aim.chance + aim.zero_chance).sum();
                prop_assert!((all - 1.0).abs() < 1e-9);
                prop_assert!(aims.iter().all(|aim| position.progress.open().contains(aim.id)));
            }
        }
    }
}

const SUM_AND_SIX: [[Points; 6]; 2] = [[1, 2, 3, 4, 5, 6], [0, 0, 0, 0, 0, 20]];

#[test]
fn the_chance_of_scoring_the_last_box_counts_both_remaining_throws() {
    let rules = one_die(3, &SUM_AND_SIX[1..]);
    let position = rules
        .position(rules.start(), hand("2"), 2, None, None)
        .unwrap();
    let [aim] = exact(&rules).likely_boxes(position, Hand::EMPTY).unwrap()[..] else {
        panic!("there is one box");
    };
    assert!((aim.chance - 11.0 / 36.0).abs() < 1e-12);
    assert!((aim.zero_chance - 25.0 / 36.0).abs() < 1e-12);
    assert_eq!(aim.mean_points, 20.0);
}

#[test]
fn the_odds_of_a_box_match_a_calculation_by_hand() {
    let found = odds(&one_die(2, &SUM_AND_SIX));
    let expected = [[1.0, 1.0, 4.25], [1.0 / 6.0, 11.0 / 36.0, 220.0 / 36.0]];
    for (odds, expected) in found.iter().zip(expected) {
        let found = [odds.one_throw, odds.one_turn, odds.mean_points];
        assert!((0..3).all(|i| (found[i] - expected[i]).abs() < 1e-12));
    }
}

#[test]
fn with_one_roll_a_turn_is_one_throw() {
    let sum = odds(&one_die(1, &SUM_AND_SIX))[0];
    assert!((sum.one_turn - 1.0).abs() < 1e-12 && (sum.mean_points - 3.5).abs() < 1e-12);
}

#[test]
fn impossible_positions_are_refused() {
    let rules = one_die(2, &SUM_AND_SIX);
    let oracle = exact(&rules);
    let position = |open, dice, left, roll| {
        rules.position(rules.progress(open, |_| 0, 0), hand(dice), left, roll, None)
    };
    let all = rules.all_boxes();
    for (position, error) in [
        (position(BoxSet::EMPTY, "1", 0, None), PositionError::Boxes),
        (
            position(BoxId::new(9).into(), "1", 0, None),
            PositionError::Boxes,
        ),
        (position(all, "11", 0, None), PositionError::Dice),
        (position(all, "7", 0, None), PositionError::Dice),
        (
            position(all, "1", 2, None),
            PositionError::RollsLeft { most: 1 },
        ),
        (
            position(all, "1", 1, Some(2)),
            PositionError::Roll { first: 1, last: 1 },
        ),
    ] {
        assert_eq!(position, Err(error));
    }
    for (rolls_left, kept) in [(0, ""), (1, "1"), (1, "2")] {
        let position = position(all, "1", rolls_left, None).unwrap();
        assert!(oracle.likely_boxes(position, hand(kept)).is_err());
    }
}

#[test]
fn advice_past_the_budget_starts_as_an_estimate_and_stays_exact_once_it_is() {
    let rules = plain_rules(3, 2, 60);
    assert!(!Cost::of(&rules, rules.start()).fits(Budget::DEFAULT));
    let oracle = Arc::new(Oracle::estimate(&rules));
    let expert = Computer::new(Level::Expert, Arc::clone(&oracle));
    let mut labels = Vec::new();
    play(&rules, 1, 0, |game| {
        labels.push(oracle.advise(game.position().unwrap()).exact);
        expert.choose(game, 0).unwrap()
    });
    assert!(labels.is_sorted());
    labels.dedup();
    assert_eq!(labels, [false, true]);
}
