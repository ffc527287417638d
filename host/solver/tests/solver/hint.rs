//! Which moves a hint shows, and how accurate its reasons are.

use std::sync::Arc;

use noppa_engine::{Bonus, GameState, Rules};
use noppa_solver::{Computer, Level, Objective, Question};
use proptest::prelude::*;

use crate::sample::*;

proptest! {
    #![proptest_config(config(20))]

    #[test]
    fn a_hint_includes_the_players_move_and_the_best_for_each_objective(rules in small_rules(), seed: u64) {
        let oracle = exact(&rules);
        let whole = random_game(&rules, 2, seed);
        for (game, &own) in states_of(&whole).zip(whole.history()) {
            let Some(question) = Question::of(&game, Objective::Points, None) else { continue };
            let all = oracle.answer(&question);
            let hint = oracle.hint(&question, 3, Some(own));
            prop_assert_eq!(hint.advice.moves.len(), all.moves.len().min(3));
            prop_assert_eq!(hint.advice.find(own), all.find(own));
            for objective in [Objective::Points, Objective::Chance] {
                prop_assert_eq!(hint.advice.best_for(objective), all.best_for(objective));
            }
        }
    }
}

/// Plays games with a bonus. Returns whether the hints were exact, the mean chance of the bonus
/// that they gave on the first roll, and the share of games in which the bonus was earned.
fn predicted_and_earned(boxes: usize, games: u64) -> (bool, f64, f64) {
    let mut draft = plain_rules(3, 2, boxes).definition().clone();
    let counted: Vec<_> = draft.boxes[..4]
        .iter()
        .map(|each| each.id.clone())
        .collect();
    let plain = exact(&Arc::new(Rules::new(draft.clone()).unwrap()));
    let four = plain.rules().all_boxes().iter().take(4).collect();
    draft.mechanisms.bonuses = vec![Bonus::new(
        counted,
        plain.rules().max_points(four) * if boxes < 10 { 75 } else { 95 } / 100,
        25,
    )];
    let rules = Arc::new(Rules::new(draft).unwrap());
    let oracle = exact(&rules);
    let expert = Computer::new(Level::Expert, Arc::clone(&oracle));
    let mut is_exact = true;
    let mut predicted = 0.0;
    let mut earned = 0.0;
    for seed in 0..games {
        let game = play(&rules, 1, seed, |game: &GameState| {
            expert.choose(game, seed).unwrap()
        });
        let question = Question::for_points(game.rewound(1).position().unwrap());
        let hint = oracle.hint(&question, 1, None);
        is_exact &= hint.tiers_exact;
        predicted += hint.reasons[0].tiers[0].1;
        earned += f64::from(rules.counters()[0].next_tier(&game.progress()).is_none());
    }
    (is_exact, predicted / games as f64, earned / games as f64)
}

#[test]
fn a_bonus_is_earned_as_often_as_the_hints_predict() {
    for (boxes, is_exact, tolerance) in [(6, true, 0.02), (14, false, 0.05)] {
        let found @ (_, predicted, earned) = predicted_and_earned(boxes, 4000);
        assert!(
            found.0 == is_exact && (0.1..0.9).contains(&earned),
            "{found:?}"
        );
        assert!((predicted - earned).abs() < tolerance, "{found:?}");
    }
}
