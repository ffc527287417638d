//! Reviews and the tutor's judgement.

use std::sync::Arc;

use noppa_engine::{Action, BoxId, GameState, Hand, Move};
use noppa_solver::{
    Choice, Computer, Dice, Grade, Level, Objective, Oracle, Review, Terms, Yardstick,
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
        for game in moments(&whole) {
            let review = oracle.review(&game, if real { Dice::Real } else { Dice::Thrown });
            prop_assert_eq!(review.exact, !estimated);
            for (seat, card) in review.seats.iter().zip(game.cards()) {
                let expected = f64::from(card.total()) + seat.to_come;
                prop_assert!((seat.start + seat.luck - seat.lost - expected).abs() < 1e-6);
                let costs: f64 = seat.mistakes().iter().map(|mistake| mistake.made.cost).sum();
                prop_assert!((seat.lost - costs).abs() < 1e-9);
                prop_assert_eq!(seat.course.len(), card.marks().len() + 1);
                if card.progress().open().is_empty() {
                    prop_assert_eq!(seat.to_come, 0.0);
                    prop_assert_eq!(seat.course.last(), Some(&f64::from(card.total())));
                }
            }
        }
    }

    #[test]
    fn an_expert_loses_nothing(rules in small_rules(), seed: u64) {
        let oracle = exact(&rules);
        let expert = Computer::new(Level::Expert, Arc::clone(&oracle));
        let game = play(&rules, 2, seed, |game| expert.choose(game, seed).unwrap());
        for seat in oracle.review(&game, Dice::Thrown).seats {
            prop_assert!(seat.mistakes().is_empty());
        }
    }
}

#[test]
fn stopping_early_is_a_mistake_only_when_the_throws_are_known() {
    let rules = one_die(2, &[[1, 2, 3, 4, 5, 6]]);
    let (oracle, mark) = (exact(&rules), Action::Mark(BoxId::new(0)));
    let mut game = GameState::new(rules, 1);
    assert_eq!(oracle.judge(&game, mark, Dice::Thrown), None);
    game.apply(Action::Throw(hand("1")), &mut ()).unwrap();
    let (made, best) = oracle.judge(&game, mark, Dice::Thrown).unwrap();
    assert_eq!(
        (made.cost, best.play.action()),
        (2.5, Action::Keep(hand("")))
    );

    game.apply(mark, &mut ()).unwrap();
    for (dice, luck, lost) in [(Dice::Thrown, -0.75, 2.5), (Dice::Real, -3.25, 0.0)] {
        let seat = &oracle.review(&game, dice).seats[0];
        assert!((seat.luck - luck).abs() < 1e-6 && seat.lost == lost);
    }
}

/// With one face on every die, no throw is lucky.
#[test]
fn what_an_estimate_gets_wrong_is_not_luck() {
    let rules = one_die(2, &[[3; 6], [50; 6], [7; 6], [20; 6], [1; 6]]);
    let (rough, exact) = (Oracle::estimate(&rules).without_endgames(), exact(&rules));
    let game = random_game(&rules, 1, 1);
    let review = Review::of(
        &game,
        |_| Terms::for_points(Dice::Thrown),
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
    let (oracle, mark) = (exact(&rules), Action::Mark(BoxId::new(0)));
    let mut game = GameState::new(rules, 2);
    for action in [Action::Throw(hand("6")), mark, Action::Throw(hand("5"))] {
        game.apply(action, &mut ()).unwrap();
    }
    let grade = |action, yardstick| {
        let terms = Terms {
            yardstick,
            in_full: true,
            ..Terms::for_points(Dice::Thrown)
        };
        oracle.decision(&game, action, terms).unwrap().grade
    };
    let yardsticks = [
        Yardstick::Only(Objective::Points),
        Yardstick::Only(Objective::Chance),
        Yardstick::Both,
    ];
    assert_eq!(
        yardsticks.map(|it| grade(mark, it)),
        [Grade::Best, Grade::Blunder, Grade::Blunder]
    );
    let throw = Action::Keep(hand(""));
    assert_eq!(
        yardsticks.map(|it| grade(throw, it)),
        [Grade::Mistake, Grade::Best, Grade::Mistake]
    );
}

#[test]
fn an_estimate_faults_no_move_by_less_than_its_own_doubt() {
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
