//! Results are the same bit for bit with any threads and any instruction set.

use std::{num::NonZeroUsize, sync::Arc};

use fearless_simd::Level;
use noppa_engine::{Bonus, BoxDraft, Rules, RulesDraft, ScoreTable};
use noppa_solver::{Budget, Control, Estimate, Solution, TrainingSchedule};

use crate::sample::bytes;

/// Every instruction set that this processor has, and not only the widest.
fn instruction_sets() -> Vec<Level> {
    let widest = Level::new();
    #[cfg(target_arch = "x86_64")]
    let narrower = [
        widest.as_sse4_2().map(Level::Sse4_2),
        widest.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let narrower: [Option<Level>; 0] = [];
    let others = narrower.into_iter().flatten();
    [Level::baseline(), widest]
        .into_iter()
        .chain(others)
        .collect()
}

#[test]
fn no_instruction_set_or_thread_count_changes_a_bit_of_a_solve_or_an_estimate() {
    let boxes = (2..12).map(|divisor| {
        let table = ScoreTable::from_fn(4, |roll| roll.sum() % divisor);
        BoxDraft::new(divisor.to_string(), table)
    });
    let mut draft = RulesDraft::new(4, 3, boxes.collect());
    draft.mechanisms.bonuses = vec![Bonus::new(["5", "6", "7"].map(String::from).into(), 15, 20)];
    draft.mechanisms.saved_rolls = true;
    let rules = Arc::new(Rules::new(draft).unwrap());
    let schedule = TrainingSchedule { games: 200 };
    let start = rules.start();

    let results = instruction_sets()
        .into_iter()
        .zip(1..)
        .map(|(vectors, threads)| {
            let control = Control::with_threads(NonZeroUsize::new(threads).unwrap())
                .with_instruction_set(vectors);
            let solution = Solution::solve(&rules, start, Budget::DEFAULT, &control).unwrap();
            let estimate = Estimate::learn(&rules, schedule, &control).unwrap();
            let mut stored = bytes(&solution);
            estimate.write_to(&mut stored).unwrap();
            stored
        });
    let results: Vec<Vec<u8>> = results.collect();
    assert!(results.iter().all(|stored| *stored == results[0]));
}
