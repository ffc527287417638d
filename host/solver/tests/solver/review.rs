//! Reviews and the tutor's judgement.

use std::sync::Arc;

use noppa_engine::{Action, BoxId, Game};
use noppa_solver::{Computer, Dice, Level, Oracle};
use proptest::prelude::*;

use crate::sample::*;

proptest! {
    #![proptest_config(config(40))]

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
    let mut game = Game::new(rules, 1);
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
