//! Measures how many games of Yatzy are simulated per second, and the memory that this takes. Run
//! it with `cargo bench --bench simulate`.

use std::fs;
use std::sync::Arc;
use std::time::Instant;

use noppa_solver::{Budget, Computer, Control, Level, Oracle, Solution, simulate};
use noppa_tests::stock_rules;

/// The peak memory use of this process so far, if the system reports it.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    Some(peak?.trim().to_owned())
}

fn main() {
    let rules = stock_rules("yatzy", None);
    let control = Control::new();
    let solution = Solution::solve(&rules, rules.start(), Budget::DEFAULT, &control);
    let oracle = Arc::new(Oracle::exact(solution.expect("Yatzy fits the budget")));

    let mut first_rate = None;
    for (levels, games) in [
        (&[Level::Expert][..], 100_000),
        (&[Level::Expert], 1_000_000),
        (&[Level::Easy], 100_000),
        (&[Level::Champion, Level::Expert], 100_000),
    ] {
        let player = |&level| Computer::new(level, Arc::clone(&oracle));
        let players: Vec<Computer> = levels.iter().map(player).collect();
        let start = Instant::now();
        let stats = simulate(&players, games, 1, &control).expect("nobody cancels");
        let rate = games as f64 / start.elapsed().as_secs_f64();
        println!(
            "{levels:?}, {games} games: {rate:.0} a second ({:.2}× the first); \
             mean {:.2}, sd {:.2}, bonus {:.2}%; peak memory {}",
            rate / *first_rate.get_or_insert(rate),
            stats[0].mean(),
            stats[0].sd(),
            100.0 * stats[0].bonus_rate(),
            peak_memory().as_deref().unwrap_or("unknown"),
        );
    }
}
