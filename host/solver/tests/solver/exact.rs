//! Exact solves, their size and their control.

use std::{num::NonZeroUsize, sync::Arc, thread};

use noppa_engine::{
    BonusDraft, BoxDraft, BoxId, MAX_BOXES, MAX_POINTS, MAX_THRESHOLD, Order, Progress, Rules,
    RulesDraft, ScoreTable,
};
use noppa_solver::{Budget, Cancelled, Control, Cost, Oracle, Solution, SolveError};
use proptest::prelude::*;

use crate::{naive::Naive, sample::*};

const TOLERANCE: f64 = 1e-4;

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_reachable_card_agrees_with_the_naive_solver(rules in small_rules()) {
        let (solution, mut naive) = (solve(&rules), Naive::new(&rules));
        naive.value(rules.start());
        for card in naive.cards() {
            prop_assert!((solution.value(card).unwrap() - naive.value(card)).abs() < TOLERANCE);
        }
    }

    #[test]
    fn a_solve_from_any_card_is_right_wherever_it_claims_to_be(
        rules in small_rules(),
        cards in prop::collection::vec((any::<u8>(), 0..40u32, any::<bool>()), 30),
    ) {
        let card = |&(bits, toward_bonus, joker_pays): &(u8, u32, bool)| Progress {
            open: rules.all_boxes().iter().filter(|id| bits >> id.index() & 1 == 1).collect(),
            toward_bonus,
            joker_pays,
        };
        let from = card(&cards[0]);
        let solution = Solution::solve(&rules, from, Budget::DEFAULT, &Control::new()).unwrap();
        let mut naive = Naive::new(&rules);
        naive.value(from);
        prop_assert!(naive.cards().into_iter().all(|card| solution.covers(card)));
        for card in cards.iter().map(card).chain(naive.cards()) {
            if let Some(value) = solution.value(card) {
                prop_assert!((value - naive.value(card)).abs() < TOLERANCE);
            }
        }
    }

    #[test]
    fn a_later_solve_repeats_an_earlier_one_bit_for_bit(rules in small_rules(), seed: u64) {
        let (whole, endgames) = (solve(&rules), Oracle::estimate(&rules));
        for game in moments(&random_game(&rules, 1, seed)).collect::<Vec<_>>().iter().rev() {
            let card = game.cards()[0].progress();
            prop_assert!(endgames.is_exact(card));
            prop_assert_eq!(whole.value(card), Some(endgames.value(card)));
        }
    }

    #[test]
    fn the_cost_counts_the_table_exactly(rules in small_rules()) {
        let header_and_checksum = 32.0;
        let states = Cost::of(&rules, rules.start()).states;
        prop_assert_eq!(bytes(&solve(&rules)).len() as f64, header_and_checksum + 4.0 * states);
    }
}

#[test]
fn threads_and_instruction_sets_give_the_same_bytes() {
    for seed in 0..12 {
        let rules = random_rules(3, 3, 12, seed);
        let threads = |count| Control::with_threads(NonZeroUsize::new(count).unwrap());
        let [one, five, portable] =
            [threads(1), threads(5), threads(2).portable()].map(|control| {
                let solution = Solution::solve(&rules, rules.start(), Budget::DEFAULT, &control);
                assert_eq!(control.fraction(), 1.0);
                bytes(&solution.unwrap())
            });
        assert!(one == five && one == portable);
    }
}

/// As large as the engine allows.
fn largest(order: Order) -> Arc<Rules> {
    let table = ScoreTable::from_fn(10, |roll| MAX_POINTS - roll.sum() as u16 * 166);
    let ids: Vec<String> = (0..MAX_BOXES).map(|index| index.to_string()).collect();
    let boxes = ids.iter().map(|id| BoxDraft::new(id, table.clone()));
    let mut draft = RulesDraft::new(10, 10, boxes.collect());
    draft.order = order;
    draft.bonus = Some(BonusDraft {
        boxes: ids,
        threshold: MAX_THRESHOLD,
        points: MAX_POINTS,
    });
    Arc::new(Rules::new(draft).unwrap())
}

#[test]
fn the_largest_rules_are_sized_and_refused() {
    let rules = largest(Order::Free);
    let cost = Cost::of(&rules, rules.start());
    assert!(cost.bytes.is_finite() && cost.seconds.is_finite() && cost.states > 3e38);
    let solve = |budget| Solution::solve(&rules, rules.start(), budget, &Control::new());
    assert_eq!(
        solve(Budget::DEFAULT).unwrap_err(),
        SolveError::OverBudget(cost)
    );

    let rules = largest(Order::Fixed);
    let states = Cost::of(&rules, rules.start()).states;
    assert!(states < (MAX_BOXES as f64 + 1.0) * f64::from(MAX_THRESHOLD));
}

#[test]
fn a_budget_past_any_machine_is_an_error_and_no_crash() {
    let rules = one_die(1, &[[1; 6]; 50]);
    let budget = Budget {
        memory: u64::MAX,
        time: std::time::Duration::MAX,
    };
    let refusal = Solution::solve(&rules, rules.start(), budget, &Control::new());
    assert!(matches!(refusal, Err(SolveError::OutOfMemory(_))));
}

#[test]
fn a_fixed_order_of_128_boxes_is_solved() {
    let sum = ScoreTable::from_fn(1, |roll| roll.sum() as u16);
    let boxes = (0..MAX_BOXES).map(|index| BoxDraft::new(index.to_string(), sum.clone()));
    let mut draft = RulesDraft::new(1, 2, boxes.collect());
    draft.order = Order::Fixed;
    let rules = Arc::new(Rules::new(draft).unwrap());
    let solution = solve(&rules);
    assert!((solution.value(rules.start()).unwrap() - 128.0 * 4.25).abs() < 1e-3);

    let mut out_of_order = rules.start();
    out_of_order.open = out_of_order.open.without(BoxId::new(5));
    assert!(!solution.covers(out_of_order));
}

#[test]
fn another_thread_sees_the_progress_and_stops_the_work() {
    let table = ScoreTable::from_fn(6, |roll| roll.sum() as u16);
    let boxes = (0..24).map(|index| BoxDraft::new(index.to_string(), table.clone()));
    let rules = Arc::new(Rules::new(RulesDraft::new(6, 4, boxes.collect())).unwrap());
    // With many cores, the work might be done before it is stopped.
    let control = Control::with_threads(NonZeroUsize::new(2).unwrap());
    thread::scope(|scope| {
        let solve =
            scope.spawn(|| Solution::solve(&rules, rules.start(), Budget::DEFAULT, &control));
        while control.fraction() < 1e-4 && !solve.is_finished() {
            thread::yield_now();
        }
        control.cancel();
        assert_eq!(
            solve.join().unwrap().unwrap_err(),
            SolveError::Cancelled(Cancelled)
        );
    });
    assert!(control.fraction() < 1.0);
}
