//! Checks every claim of an explanation against the engine, on random rules with all mechanisms.

use std::collections::HashSet;
use std::mem::discriminant;

use noppa_engine::{Action, BoxId, GameState, Hand, Mark, Move, Points};
use noppa_solver::{Advice, Explanation, Hint, NeededDice, Objective, Question, Reasons};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::sample::*;

/// The points that a box would take after keeping some dice and throwing the rest.
fn points_after(game: &GameState, kept: Hand, thrown: Hand, id: BoxId) -> Option<Points> {
    // The throw is not made in the game, because a served one might win it at once.
    let rolls = game.rules().after_throw(game.rolls(), kept);
    let mut marks = game
        .rules()
        .marks(game.progress(), kept.plus(thrown), rolls);
    let mark = marks.find(|mark| mark.id == id);
    mark.map(|mark| mark.points)
}

/// Throws the dice in every possible order, and counts the throws that do what is claimed.
fn assert_true_odds(game: &GameState, kept: Hand, needed: &NeededDice) {
    let dice = game.rules().dice_set();
    let mut throws = vec![Hand::EMPTY];
    for _ in kept.len()..dice.count {
        let longer = |hand: Hand| dice.faces().map(move |face| hand.with(face));
        throws = throws.into_iter().flat_map(longer).collect();
    }
    let mut successes = 0;
    for &thrown in &throws {
        let points = points_after(game, kept, thrown, needed.id);
        let succeeds = points
            >= Some(
                needed
                    .min_points
                    .unwrap_or(1 - game.rules()[needed.id].minus()),
            );
        let is_named = needed.any_of.iter().any(|&hand| thrown.contains(hand));
        assert_eq!(succeeds, is_named, "{kept} and {thrown}: {needed:?}");
        successes += u32::from(succeeds);
    }
    let chance = f64::from(successes) / throws.len() as f64;
    assert!(
        (chance - needed.chance).abs() < 1e-12,
        "{chance}: {needed:?}"
    );
    assert_eq!(needed.is_last_throw, game.rolls_left() == 1);
}

fn assert_throw_is_explained(game: &GameState, play: Move, reasons: &Reasons) {
    let likely = |id| {
        reasons
            .likely_boxes
            .iter()
            .find(|each| each.id == id)
            .unwrap()
    };
    match (reasons.explanation.as_ref().unwrap(), play) {
        (Explanation::Needs(needed, _), Move::Keep(kept)) => {
            assert!(likely(needed.id).chance > 0.0);
            assert_true_odds(game, kept, needed);
        }
        (
            &Explanation::Aims {
                id,
                chance,
                mean_points,
                fallback,
            },
            _,
        ) => {
            assert!((likely(id).chance - chance).abs() < 1e-9);
            assert!((likely(id).mean_points - mean_points).abs() < 1e-6);
            if let Some(fallback) = fallback {
                let other = likely(fallback.id);
                let share = if fallback.is_zero {
                    other.zero_chance
                } else {
                    other.chance
                };
                assert!(share >= (1.0 - chance) / 2.0 - 1e-9);
            }
        }
        (Explanation::EndsInZero(_), _) => {
            assert!(reasons.likely_boxes.iter().all(|each| each.chance == 0.0));
        }
        other => panic!("{other:?}"),
    }
}

fn assert_mark_is_explained(game: &GameState, mark: Mark, all: &Advice, explanation: &Explanation) {
    let marks = game.legal_marks();
    let cost = |other: Mark| all.find(Action::Mark(other.id)).unwrap().cost;
    let holds = match *explanation {
        Explanation::OnlyMove => all.moves.len() == 1,
        Explanation::BestChance => all.objective == Objective::Chance && cost(mark) > 0.0,
        Explanation::EarnsAward => mark.awards().count() > 0,
        Explanation::BetterThanThrowing(lost) => {
            let throws = all
                .moves
                .iter()
                .filter(|each| !matches!(each.play, Move::Mark(_)));
            throws.map(|each| each.cost).reduce(f64::min) == Some(lost)
        }
        Explanation::HelpsBonus {
            instead,
            chance,
            chance_instead,
            ..
        } => marks.contains(&instead) && instead.gain() >= mark.gain() && chance > chance_instead,
        Explanation::SavesBox {
            instead,
            cost: lost,
        } => instead.gain() >= mark.gain() && cost(instead) == lost,
        Explanation::CheapestZero => marks.iter().all(|other| !other.holds_points()),
        Explanation::MostPoints => marks.iter().all(|other| other.gain() <= mark.gain()),
        Explanation::Needs(..) | Explanation::Aims { .. } | Explanation::EndsInZero(_) => false,
    };
    assert!(holds, "{mark:?}: {explanation:?}");
}

#[test]
fn every_explanation_agrees_with_the_best_move_and_the_true_odds() {
    let mut runner = TestRunner::new(config(0));
    let mut kinds = HashSet::new();
    let mut positions = 0;
    for _ in 0..200 {
        let case = (small_rules(), any::<u64>()).new_tree(&mut runner);
        let (rules, seed) = case.unwrap().current();
        let oracle = exact(&rules);
        let objective = [Objective::Points, Objective::Chance][seed as usize % 2];
        for game in states_of(&random_game(&rules, 2, seed)) {
            let Some(question) = Question::of(&game, objective, None) else {
                continue;
            };
            let all = oracle.answer(&question);
            let hint = oracle.hint(&question, Hint::MOVES, None);
            assert_eq!(hint.advice.best(), all.best());
            assert!(hint.reasons[0].explanation.is_some());
            positions += 1;
            for (choice, reasons) in hint.moves() {
                kinds.extend(reasons.explanation.as_ref().map(discriminant));
                match (choice.play, &reasons.explanation) {
                    (Move::Mark(mark), Some(explanation)) => {
                        assert_eq!(choice, all.best());
                        assert_mark_is_explained(&game, mark, &all, explanation);
                    }
                    (Move::Mark(_), None) => {}
                    (_, Some(Explanation::BestChance)) => {
                        assert!(choice == all.best() && choice.cost > 0.0)
                    }
                    (play, _) => assert_throw_is_explained(&game, play, reasons),
                }
            }
        }
    }
    // Every kind of explanation has come up.
    assert_eq!(kinds.len(), 11, "in {positions} positions");
    assert!(positions > 1500);
}
