//! Times exact solves: against the crate `yatzy-solver`, for each stock rule set, and with growing
//! numbers of boxes and dice. Run it with `cargo bench --bench solver`.

use std::cell::Cell;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use noppa_engine::{Progress, Rules};
use noppa_solver::{Budget, Control, Cost, Oracle, Solution};
use noppa_tests::stock_rules;
use yatzy_solver::{JokerRule, Solver, Variant};

const RUNS: usize = 3;

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

/// The median time of each contender. They take turns, so that other load affects all of them
/// alike.
fn median_times<const N: usize>(contenders: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let runs = [(); RUNS].map(|()| contenders.map(|contender| contender()));
    std::array::from_fn(|contender| {
        let mut times = runs.map(|run| run[contender]);
        times.sort_by(f64::total_cmp);
        times[RUNS / 2]
    })
}

fn solve(rules: &Arc<Rules>, from: Progress, control: &Control) -> f64 {
    seconds(|| Solution::solve(rules, from, Budget::DEFAULT, control).expect("within the budget"))
}

fn compare_with_peer(name: &str, variant: &Variant) {
    let rules = stock_rules(name, None);
    let [ours, portable, theirs] = median_times([
        &|| solve(&rules, rules.start(), &Control::new()),
        &|| solve(&rules, rules.start(), &Control::new().portable()),
        &|| seconds(|| Solver::build(variant)),
    ]);
    println!(
        "{name:<8} {ours:.3} s; portable {portable:.3} s ({:.1}×); yatzy-solver {theirs:.1} s ({:.0}×)",
        portable / ours,
        theirs / ours,
    );
}

/// Times a solve from the card whose top `boxes` boxes are open, and prints a row of the table.
fn report(name: &str, rules: &Arc<Rules>, boxes: usize) {
    let from = rules.progress(rules.all_boxes().iter().take(boxes).collect(), |_| 0, 0);
    let cost = Cost::of(rules, from);
    let states = Cell::new(0);
    let [time] = median_times([&|| {
        let solve = || Solution::solve(rules, from, Budget::DEFAULT, &Control::new());
        seconds(|| states.set(solve().expect("within the budget").states()))
    }]);
    print!(
        "{name:<13}{:>5}{:>6}{:>11}{:>9.2}{time:>9.3}{:>9.3}",
        rules.dice(),
        from.open().len(),
        states.get(),
        (states.get() * size_of::<f32>()) as f64 / 1e6,
        cost.seconds,
    );
    if from == rules.start() {
        print!("{:>9.3}", seconds(|| Oracle::estimate(rules).prepare()));
    }
    println!();
}

/// Times Maxi Yatzy with and without saved rolls. Each is solved only once, because the larger
/// solve takes minutes and 2.4 GB.
fn report_saved_rolls() {
    let budget = Budget {
        memory: 4_000_000_000,
        time: Duration::from_secs(300),
    };
    let [without, with] = ["maxi-yatzy", "maxi-yatzy-saved"].map(|name| {
        let rules = stock_rules(name, None);
        seconds(|| {
            Solution::solve(&rules, rules.start(), budget, &Control::new())
                .expect("within the budget")
        })
    });
    println!(
        "\nmaxi-yatzy {without:.1} s; with saved rolls {with:.1} s ({:.1}×)",
        with / without
    );
}

fn main() {
    compare_with_peer("yatzy", &Variant::scandinavian());
    compare_with_peer("yahtzee", &Variant::american_with(Some(JokerRule::Forced)));

    println!("\nrule set      dice boxes     states       MB  seconds  foreseen    rough");
    for name in [
        "forced-yatzy",
        "yacht",
        "generala",
        "balut",
        "yacht-dice",
        "yahtzee",
        "yatzy",
        "kismet",
        "maxi-yatzy",
    ] {
        report(name, &stock_rules(name, None), usize::MAX);
    }
    for dice in 1..=6 {
        report("general", &stock_rules("general", Some(dice)), usize::MAX);
    }
    println!();
    for boxes in [14, 16, 18, 20, 22] {
        report("general", &stock_rules("general", Some(6)), boxes);
    }
    println!();
    for dice in [2, 4, 6, 8, 10] {
        report("general", &stock_rules("general", Some(dice)), 17);
    }
    report_saved_rolls();
}
