//! Reviews, and the grading of single moves.

use std::sync::Arc;

use noppa_engine::{Action, BoxId, GameState, Hand, Move};
use noppa_solver::{
    Choice, Computer, DiceSource, Grade, GradedBy, GradingOptions, Level, Objective, Oracle, Review,
};
use proptest::prelude::*;

use crate::sample::*;

proptest! {
    #![proptest_config(config(20))]

    #[test]
    fn start_luck_and_losses_add_up_at_any_moment(
        rules in small_rules(),
        seed: u64,
        estimated: bool,
        real: bool,
    ) {
        let oracle = if estimated { Arc::new(Oracle::estimate(&rules).without_endgames()) } else { exact(&rules) };
        let mut whole = random_game(&rules, 2, seed);
        if real {
            let history = whole.history().to_vec();
            whole = whole.rewound(0);
            for action in history.into_iter().filter(|action| !matches!(action, Action::Keep(_))) {
                whole.apply(action, &mut ()).unwrap();
            }
        }
        for game in states_of(&whole) {
            let review = oracle.review(&game, if real { DiceSource::Real } else { DiceSource::Thrown });
            prop_assert_eq!(review.exact, !estimated);
            for (seat, card) in review.seats.iter().zip(game.cards()) {
                let expected = f64::from(card.total()) + seat.to_come;
                prop_assert!((seat.start + seat.luck - seat.lost - expected).abs() < 1e-6);
                let costs: f64 = seat.mistakes().iter().map(|mistake| mistake.made.cost).sum();
                prop_assert!((seat.lost - costs).abs() < 1e-9);
                prop_assert_eq!(seat.expected_totals.len(), card.marks().len() + 1);
                if card.progress().open().is_empty() {
                    prop_assert_eq!(seat.to_come, 0.0);
                    prop_assert_eq!(seat.expected_totals.last(), Some(&f64::from(card.total())));
                }
            }
        }
    }

    #[test]
    fn an_expert_loses_nothing(rules in small_rules(), seed: u64) {
        let oracle = exact(&rules);
        let expert = Computer::new(Level::Expert, Arc::clone(&oracle));
        let game = play(&rules, 2, seed, |game| expert.choose(game, seed).unwrap());
        for seat in oracle.review(&game, DiceSource::Thrown).seats {
            prop_assert!(seat.mistakes().is_empty());
        }
    }
}

#[test]
fn stopping_early_is_a_mistake_only_when_the_throws_are_known() {
    let rules = one_die(2, &[[1, 2, 3, 4, 5, 6]]);
    let oracle = exact(&rules);
    let mark = Action::Mark(BoxId::new(0));
    let mut game = GameState::new(rules, 1);
    assert_eq!(oracle.made_and_best(&game, mark, DiceSource::Thrown), None);
    game.apply(Action::Throw(hand("1")), &mut ()).unwrap();
    let (made, best) = oracle
        .made_and_best(&game, mark, DiceSource::Thrown)
        .unwrap();
    assert_eq!(
        (made.cost, best.play.action()),
        (2.5, Action::Keep(hand("")))
    );

    game.apply(mark, &mut ()).unwrap();
    for (dice, luck, lost) in [
        (DiceSource::Thrown, -0.75, 2.5),
        (DiceSource::Real, -3.25, 0.0),
    ] {
        let seat = &oracle.review(&game, dice).seats[0];
        assert!((seat.luck - luck).abs() < 1e-6 && seat.lost == lost);
    }
}

/// Every face gives the same points here, so no throw is lucky.
#[test]
fn the_error_of_an_estimate_is_not_counted_as_luck() {
    let rules = one_die(2, &[[3; 6], [50; 6], [7; 6], [20; 6], [1; 6]]);
    let rough = Oracle::estimate(&rules).without_endgames();
    let exact = exact(&rules);
    let game = random_game(&rules, 1, 1);
    let review = Review::of(
        &game,
        |_| GradingOptions::for_points(DiceSource::Thrown),
        &noppa_solver::Control::new(),
        |card, _| {
            Oracle::clone(if card.open().len() > 2 {
                &rough
            } else {
                &exact
            })
        },
    )
    .unwrap();
    let seat = &review.seats[0];
    assert!(
        !review.exact && seat.luck.abs() < 1e-9 && seat.revised != 0.0,
        "{seat:?}"
    );
    assert!((seat.start - seat.lost - 81.0).abs() < 1e-9);
}

#[test]
fn a_gamble_counts_against_one_objective_and_a_certain_loss_against_the_other() {
    let rules = one_die(2, &[[1, 2, 3, 4, 5, 6]]);
    let oracle = exact(&rules);
    let mark = Action::Mark(BoxId::new(0));
    let mut game = GameState::new(rules, 2);
    for action in [Action::Throw(hand("6")), mark, Action::Throw(hand("5"))] {
        game.apply(action, &mut ()).unwrap();
    }
    let grade = |action, graded_by| {
        let options = GradingOptions {
            graded_by,
            is_detailed: true,
            ..GradingOptions::for_points(DiceSource::Thrown)
        };
        oracle.decision(&game, action, options).unwrap().grade
    };
    let all_graded_by = [
        GradedBy::Only(Objective::Points),
        GradedBy::Only(Objective::Chance),
        GradedBy::Both,
    ];
    assert_eq!(
        all_graded_by.map(|graded_by| grade(mark, graded_by)),
        [Grade::Best, Grade::Blunder, Grade::Blunder]
    );
    let throw = Action::Keep(hand(""));
    assert_eq!(
        all_graded_by.map(|graded_by| grade(throw, graded_by)),
        [Grade::Mistake, Grade::Best, Grade::Mistake]
    );
}

#[test]
fn a_loss_within_the_margin_of_an_estimate_is_graded_as_best() {
    let costing = |cost| Choice {
        play: Move::Keep(Hand::EMPTY),
        expected: 0.0,
        cost,
        chance: None,
        chance_cost: 0.0,
    };
    let grades = [(1.0, true), (1.0, false), (2.0, false)]
        .map(|(cost, is_exact)| Grade::by_points(costing(cost), 25.0, is_exact));
    assert_eq!(grades, [Grade::Slip, Grade::Best, Grade::Slip]);
}
