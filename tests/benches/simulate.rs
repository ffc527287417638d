//! Games a second at Yatzy, and the memory that they take. Run it with
//! `cargo bench --bench simulate`.

use std::{fs, sync::Arc, time::Instant};

use noppa_solver::{Budget, Computer, Control, Level, Oracle, Solution, simulate};
use noppa_tests::stock_rules;

/// The most memory that the process has held so far, where the system tells.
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
        let tallies = simulate(&players, games, 1, &control).expect("nobody cancels");
        let rate = games as f64 / start.elapsed().as_secs_f64();
        println!(
            "{levels:?}, {games} games: {rate:.0} a second ({:.2}× the first); \
             mean {:.2}, sd {:.2}, bonus {:.2}%; peak memory {}",
            rate / *first_rate.get_or_insert(rate),
            tallies[0].mean(),
            tallies[0].sd(),
            100.0 * tallies[0].bonus_rate(),
            peak_memory().as_deref().unwrap_or("unknown"),
        );
    }
}
