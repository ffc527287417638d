//! Exact solves: their results, their predicted size, and cancelling them.

use std::{num::NonZeroUsize, sync::Arc, thread};

use noppa_engine::{
    Bonus, BoxDraft, BoxId, Counter, Counts, DiceSet, MAX_BOXES, MAX_POINTS, MAX_THRESHOLD, Order,
    Points, Rules, RulesDraft, ScoreTable, Total,
};
use noppa_solver::{Budget, Cancelled, Control, Cost, Oracle, Solution, SolveError};
use proptest::prelude::*;

use crate::{naive::Naive, sample::*};

const TOLERANCE: f64 = 1e-4;

fn assert_agrees(rules: &Arc<Rules>) {
    let solution = solve(rules);
    let mut naive = Naive::new(rules);
    naive.value(rules.start());
    for (&card, &truth) in &naive.cards {
        assert!((solution.value(card).unwrap() - truth).abs() < TOLERANCE);
    }
}

fn assert_agrees_with_four_to_six_dice(seeds: std::ops::Range<u64>) {
    for (seed, dice) in seeds.zip([4, 5, 6].into_iter().cycle()) {
        assert_agrees(&random_rules(
            dice,
            2 + seed as u8 % 2,
            8 - usize::from(dice),
            seed,
        ));
    }
}

#[test]
fn solutions_agree_with_the_naive_solver_for_up_to_six_dice() {
    assert_agrees_with_four_to_six_dice(0..3);
}

#[test]
#[ignore = "slow: 18 rule sets"]
fn solutions_agree_with_the_naive_solver_for_up_to_six_dice_under_many_rules() {
    assert_agrees_with_four_to_six_dice(0..18);
}

/// With more than 2,048 states, the layout has other far parts besides the largest.
#[test]
fn solutions_agree_with_the_naive_solver_for_many_boxes() {
    for seed in 0..8 {
        let dice = DiceSet { count: 1, sides: 2 };
        let is_quick =
            |rules: &Arc<Rules>| (5e3..6e4).contains(&Cost::of(rules, rules.start()).states);
        assert_agrees(
            &(100 * seed..)
                .map(|seed| random_rules(dice, 2, 13, seed))
                .find(is_quick)
                .unwrap(),
        );
    }
}

#[test]
fn the_random_rules_have_every_mechanism_and_mix_them() {
    let mut pairs = std::collections::HashSet::new();
    for seed in 0..6000 {
        let rules = random_rules(2, 3, 6, seed);
        let RulesDraft {
            boxes,
            mechanisms: all,
            ..
        } = rules.definition();
        let has = [
            all.saved_rolls,
            all.wins.is_some(),
            all.bonuses.len() > 1,
            all.bonuses.iter().any(|bonus| bonus.tiers.len() > 1),
            all.bonuses.iter().any(|bonus| bonus.below < 0),
            all.bonuses.iter().any(|bonus| bonus.tiers[0].points < 0),
            all.bonuses
                .iter()
                .any(|bonus| bonus.counts == Counts::Boxes),
            all.served,
            all.counted.is_some(),
            all.last_turn_rolls.is_some(),
            all.orders().contains(&&Order::Fixed),
            all.orders().contains(&&Order::Reverse),
            all.orders().contains(&&Order::Announced),
            all.columns.iter().any(|column| column.times > 1),
            all.columns.iter().any(|column| column.rolls.is_some()),
            all.orders().iter().any(|order| !order.lists().is_empty()),
            !all.fill_first.is_empty(),
            all.total == Total::Bonuses,
            boxes.iter().any(|each| each.minus > 0),
            all.difference.is_some(),
            !all.after.is_empty(),
            boxes.iter().any(|each| each.copies > 1),
            boxes.iter().any(|each| each.tables.len() > 1),
            all.joker.as_ref().is_some_and(|joker| joker.forced),
            all.joker.as_ref().is_some_and(|joker| !joker.forced),
            all.joker.as_ref().is_some_and(|joker| !joker.when_struck),
        ];
        let present = || (0..has.len()).filter(|&index| has[index]);
        pairs
            .extend(present().flat_map(|a| present().filter(move |&b| a < b).map(move |b| (a, b))));
    }
    // The first 23 features make 253 pairs, but match points go with no difference. Each of the three
    // features of a joker goes with the first ten, and the last one also with the other two.
    assert_eq!(pairs.len(), 253 - 1 + 3 * 10 + 2);
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_reachable_card_agrees_with_the_naive_solver(rules in quick_rules()) {
        assert_agrees(&rules);
    }

    #[test]
    #[ignore = "slow: larger rule sets"]
    fn every_reachable_card_agrees_with_the_naive_solver_under_larger_rules(rules in small_rules()) {
        assert_agrees(&rules);
    }

    #[test]
    fn a_solution_from_any_card_is_right_for_every_card_that_it_covers(
        rules in small_rules(),
        cards in prop::collection::vec((any::<u8>(), prop::array::uniform8(0..30), 0..4u8), 30),
    ) {
        let card = |&(bits, sums, saved_rolls): &(u8, [Points; 8], u8)| {
            let open = rules.all_boxes().iter().filter(|id| bits >> id.index() & 1 == 1).collect();
            let mut sums = sums.into_iter();
            let sum = |counter: &Counter| sums.next().unwrap() % (counter.max_sum() + 1);
            let points = |id: BoxId| *rules[id].amounts().iter().cycle().nth(usize::from(bits) + id.index()).unwrap();
            rules.with_difference_points(rules.progress(open, sum, saved_rolls), points)
        };
        let from = card(&cards[0]);
        let solution = Solution::solve(&rules, from, Budget::DEFAULT, &Control::new()).unwrap();
        let mut naive = Naive::new(&rules);
        naive.value(from);
        prop_assert!(naive.cards.keys().all(|&card| solution.covers(card)));
        for card in cards.iter().map(card).chain(naive.cards.clone().into_keys()) {
            if let Some(value) = solution.value(card) {
                prop_assert!((value - naive.value(card)).abs() < TOLERANCE);
            }
        }
    }

    #[test]
    fn a_later_solve_repeats_an_earlier_one_bit_for_bit(rules in small_rules(), seed: u64) {
        let whole = solve(&rules);
        let endgames = Oracle::estimate(&rules);
        for game in states_of(&random_game(&rules, 1, seed)).collect::<Vec<_>>().iter().rev() {
            let card = game.cards()[0].progress();
            prop_assert!(endgames.is_exact(card));
            prop_assert_eq!(whole.value(card), Some(endgames.value(card)));
        }
    }

    #[test]
    fn the_predicted_state_count_is_an_upper_bound_or_close_with_saved_rolls(rules in small_rules()) {
        let solution = solve(&rules);
        let header_and_checksum = 32;
        prop_assert_eq!(bytes(&solution).len(), header_and_checksum + 4 * solution.states());
        let margin = if rules.saves_rolls() { 1.5 } else { 1.0 };
        prop_assert!(solution.states() as f64 <= margin * Cost::of(&rules, rules.start()).states);
    }
}

#[test]
fn threads_and_instruction_sets_give_the_same_bytes() {
    for seed in 0..4 {
        let rules = random_rules(3, 3, 10, seed);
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

/// Returns the largest rules that the engine allows.
fn largest(order: Order) -> Arc<Rules> {
    let table = ScoreTable::from_fn(10, |roll| MAX_POINTS - roll.sum() * 166);
    let ids: Vec<String> = (0..MAX_BOXES).map(|index| index.to_string()).collect();
    let boxes = ids.iter().map(|id| BoxDraft::new(id, table.clone()));
    let mut draft = RulesDraft::new(10, 10, boxes.collect());
    draft.mechanisms.order = order;
    draft.mechanisms.bonuses = vec![Bonus::new(ids, MAX_THRESHOLD, MAX_POINTS)];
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
    let sum = ScoreTable::from_fn(1, |roll| roll.sum());
    let boxes = (0..MAX_BOXES).map(|index| BoxDraft::new(index.to_string(), sum.clone()));
    let mut draft = RulesDraft::new(1, 2, boxes.collect());
    draft.mechanisms.order = Order::Fixed;
    let rules = Arc::new(Rules::new(draft).unwrap());
    let solution = solve(&rules);
    assert!((solution.value(rules.start()).unwrap() - 128.0 * 4.25).abs() < 1e-3);

    let out_of_order = rules.progress(rules.all_boxes().without(BoxId::new(5)), |_| 0, 0);
    assert!(!solution.covers(out_of_order));
}

#[test]
fn another_thread_sees_the_progress_and_stops_the_work() {
    let table = ScoreTable::from_fn(6, |roll| roll.sum());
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
