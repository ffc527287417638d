//! Tests the engine's `GameState` with the stock rule sets: turns, corrections, the joker, the
//! bonus, ties and the fairness of the dice.

use noppa_engine::{
    Action, ActionError, Award, Face, GameState, Hand, Outcome, PastTurn, Phase, Seat,
    SeededThrower, Throw, Thrower,
};
use noppa_tests::stock_rules;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::support::random_move;
use crate::support::with_other_dice;

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

#[test]
fn a_correction_changes_only_its_own_turn_and_the_turn_that_trades_boxes_with_it() {
    for (seed, name) in (0..).zip(["general", "yatzy", "forced-yatzy", "yahtzee"]) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut state = GameState::new(stock_rules(name, None), 3);
        while state.round() < 9 || state.dice().is_none() {
            let action = state.draw(&mut SeededThrower::new(seed));
            let action = action.or_else(|| random_move(&state, &mut random));
            state.apply(action.unwrap(), &mut ()).unwrap();
        }
        let turns = state.past_turns();
        let rules = state.rules();
        let dice = hand("22335");
        assert_eq!(turns.len(), 24);
        let summary = |turn: &PastTurn| (turn.dice, turn.mark.id, turn.mark.points);
        let scored = |dice, id| (dice, id, rules[id].table().get(dice));
        for turn in &turns {
            assert_eq!(
                with_other_dice(&state, *turn, turn.dice, turn.roll, turn.mark.id).as_ref(),
                Some(&state)
            );
            for id in rules.all_boxes().iter() {
                let Some(corrected) = with_other_dice(&state, *turn, dice, turn.roll, id) else {
                    assert!(name == "forced-yatzy" && id != turn.mark.id);
                    continue;
                };
                let expected = turns.iter().map(|other| match other {
                    _ if other == turn => scored(dice, id),
                    _ if (other.seat, other.mark.id) == (turn.seat, id) => {
                        scored(other.dice, turn.mark.id)
                    }
                    _ => summary(other),
                });
                assert!(corrected.past_turns().iter().map(summary).eq(expected));
                assert_eq!(corrected.phase(), state.phase());
            }
        }
    }
}

/// Asserts that counts pass Pearson's test of uniformity, at a level of 0.1%.
fn assert_uniform(counts: &[u32], critical_value: f64) {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let statistic: f64 = counts
        .iter()
        .map(|&count| (f64::from(count) - expected).powi(2) / expected)
        .sum();
    assert!(statistic < critical_value, "{counts:?} gives {statistic}");
}

#[test]
fn seat_orders_lots_and_dice_are_uniformly_random() {
    let mut orders = std::collections::BTreeMap::new();
    let mut lots = [0; 3];
    let mut pairs = [0; 36];
    for seed in 0..36_000 {
        let mut thrower = SeededThrower::new(seed);
        let mut order = [0, 1, 2, 3];
        thrower.shuffle(&mut order);
        *orders.entry(order).or_insert(0) += 1;
        lots[thrower.lot(&[Seat(0), Seat(1), Seat(2)]).0] += 1;
        // Counting pairs of consecutive throws also reveals any correlation between them.
        let [first, second] = [0, 1].map(|roll| {
            thrower
                .throw(Throw {
                    turn: 3,
                    roll,
                    kept: Hand::EMPTY,
                    dice: 1.into(),
                })
                .sum() as usize
                - 1
        });
        pairs[first * 6 + second] += 1;
    }
    assert_eq!(orders.len(), 24);
    assert_uniform(&orders.into_values().collect::<Vec<_>>(), 49.7);
    assert_uniform(&lots, 13.8);
    assert_uniform(&pairs, 66.6);

    let throws = (0..20_000).map(|turn| {
        SeededThrower::new(1).throw(Throw {
            turn,
            roll: 0,
            kept: Hand::EMPTY,
            dice: 6.into(),
        })
    });
    let throws: Vec<Hand> = throws.collect();
    assert_uniform(
        &Face::up_to(6)
            .map(|face| throws.iter().map(|dice| u32::from(dice.count(face))).sum())
            .collect::<Vec<_>>(),
        20.5,
    );
}

/// A one-player game in which these dice have been marked in these boxes.
fn state_after(rules: &str, turns: &[(&str, &str)]) -> GameState {
    let mut state = GameState::new(stock_rules(rules, None), 1);
    for (dice, id) in turns {
        let id = state.rules().find(id).unwrap();
        for action in [Action::Throw(hand(dice)), Action::Mark(id)] {
            state.apply(action, &mut ()).unwrap();
        }
    }
    state
}

/// Each box that a roll may go into, with its points and the joker's extra.
fn offered_marks(state: &GameState, dice: &str) -> String {
    let rules = state.rules();
    let marks = rules.marks(state.progress(), hand(dice), state.rolls().at(0));
    marks
        .map(|mark| {
            format!(
                "{} {}+{}",
                rules[mark.id].id(),
                mark.points,
                mark.awarded(Award::Joker)
            )
        })
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn a_yahtzee_joker_goes_to_its_upper_box_then_to_a_lower_box_then_anywhere_for_0() {
    let lower = [
        "three-of-a-kind",
        "four-of-a-kind",
        "full-house",
        "run-of-four",
        "run-of-five",
        "chance",
    ];
    for (first_dice, extra) in [("11111", 100), ("12346", 0)] {
        let mut turns = vec![(first_dice, "yatzy")];
        assert_eq!(
            offered_marks(&state_after("yahtzee", &turns), "44444"),
            format!("fours 20+{extra}")
        );

        turns.push(("12346", "fours"));
        let in_full = lower
            .iter()
            .zip([20, 20, 25, 30, 40, 20])
            .map(|(id, points)| format!("{id} {points}+{extra}"));
        assert_eq!(
            offered_marks(&state_after("yahtzee", &turns), "44444"),
            in_full.collect::<Vec<_>>().join(", ")
        );

        turns.extend(
            lower
                .into_iter()
                .chain(["ones", "twos", "threes"])
                .map(|id| ("12346", id)),
        );
        assert_eq!(
            offered_marks(&state_after("yahtzee", &turns), "44444"),
            format!("fives 0+{extra}, sixes 0+{extra}")
        );
    }
    let while_open = offered_marks(&state_after("yahtzee", &[("12346", "fours")]), "44444");
    assert!(
        while_open.contains("ones 0+0")
            && while_open.contains("full-house 0+0")
            && while_open.contains("yatzy 50+0")
    );
}

#[test]
fn the_bonus_is_paid_once_and_at_its_threshold() {
    let upper = [
        ("66661", "sixes"),
        ("55551", "fives"),
        ("44441", "fours"),
        ("22134", "ones"),
    ];
    assert_eq!(state_after("yatzy", &upper).card(Seat(0)).total(), 61);
    let reached = [&upper[..], &[("21345", "twos")]].concat();
    assert_eq!(
        state_after("yatzy", &reached).card(Seat(0)).total(),
        63 + 50
    );
    assert_eq!(
        state_after("yatzy", &[&reached[..], &[("33311", "threes")]].concat())
            .card(Seat(0))
            .total(),
        72 + 50
    );
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut state = state_after("forced-yatzy", &[("23456", "ones")]);
    let [ones, twos, chance] = ["ones", "twos", "chance"].map(|id| state.rules().find(id).unwrap());
    assert_eq!(
        state.card(Seat(0)).points(ones),
        Some(0),
        "a box marked 0 is not empty"
    );
    let mut expect = |action, result: Result<(), ActionError>| {
        let before = state.clone();
        let mut events = Vec::new();
        assert_eq!(state.apply(action, &mut events), result);
        assert_eq!(result.is_err(), state == before && events.is_empty());
    };
    expect(Action::Mark(twos), Err(ActionError::NotThrown));
    expect(
        Action::Throw(hand("1234")),
        Err(ActionError::WrongNumberOfDice),
    );
    expect(Action::Throw(hand("12346")), Ok(()));
    expect(
        Action::Keep(hand("566")),
        Err(ActionError::NotShowing(hand("56"))),
    );
    expect(Action::Keep(hand("12346")), Err(ActionError::KeepsAll));
    expect(Action::Mark(ones), Err(ActionError::NotOpen(ones)));
    expect(Action::Mark(chance), Err(ActionError::OutOfOrder(twos)));
    expect(Action::Keep(hand("6")), Ok(()));
    expect(
        Action::Throw(hand("11111")),
        Err(ActionError::KeptMissing(hand("6"))),
    );
    expect(Action::Throw(hand("11116")), Ok(()));
    // A die that was kept may be thrown later.
    expect(Action::Keep(hand("1111")), Ok(()));
    expect(Action::Throw(hand("11112")), Ok(()));
    expect(Action::Keep(hand("1")), Err(ActionError::NoRollsLeft));
    expect(Action::Lot(Seat(0)), Err(ActionError::NoSuchLot));
}

#[test]
fn only_players_tied_for_the_lead_can_win_the_lot() {
    let rules = stock_rules("yacht", None);
    let mut state = GameState::new(rules.clone(), 3);
    for id in rules.all_boxes().iter() {
        for dice in ["66666", "11111", "66666"] {
            for action in [Action::Throw(hand(dice)), Action::Mark(id)] {
                state.apply(action, &mut ()).unwrap();
            }
        }
    }
    assert_eq!(state.phase(), Phase::Tied);
    assert_eq!(
        state.apply(Action::Lot(Seat(1)), &mut ()),
        Err(ActionError::NoSuchLot)
    );
    state.apply(Action::Lot(Seat(2)), &mut ()).unwrap();
    assert_eq!(
        state.outcome(),
        Some(Outcome {
            is_shared: false,
            winner: Some(Seat(2)),
            by_lot: true,
            winning_roll: None
        })
    );
}
