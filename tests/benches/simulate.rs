//! Measures how many games are simulated per second, the memory that this takes, and Noppa's own
//! share of a bot's choice. Run it with `cargo bench --bench simulate`.

use std::sync::Arc;
use std::{env, fs, io};

use noppa_solver::{Budget, Computer, Control, Level, Oracle, Solution, simulate};
use noppa_tests::timing::timed;
use noppa_tests::{RunOutput, Sandbox, stock_rules};

/// With this argument, the benchmark's own executable is the bot.
const AS_BOT: &str = "--as-bot";

/// The peak memory use of this process so far, if the system reports it.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    Some(peak?.trim().to_owned())
}

fn time_computers() {
    let control = Control::new();
    let mut first_rate = None;
    // The peak memory only grows, so the cases that need the least come first.
    for (name, levels, games) in [
        ("yatzy", &[Level::Easy][..], 100_000),
        ("yatzy", &[Level::Expert], 10_000),
        ("yatzy", &[Level::Expert], 1_000_000),
        ("yahtzee", &[Level::Expert], 1_000_000),
        ("maxi-yatzy", &[Level::Expert], 1_000_000),
        ("yatzy", &[Level::Champion, Level::Expert], 20_000),
    ] {
        let rules = stock_rules(name, None);
        let solution = Solution::solve(&rules, rules.start(), Budget::DEFAULT, &control);
        let oracle = Arc::new(Oracle::exact(solution.expect("the game fits the budget")));
        let player = |&level| Computer::new(level, Arc::clone(&oracle));
        let players: Vec<Computer> = levels.iter().map(player).collect();
        let (stats, seconds) = timed(|| simulate(&players, games, 1, &control));
        let first = &stats.expect("nobody cancels")[0];
        let rate = games as f64 / seconds;
        println!(
            "{name}, {levels:?}, {games} games: {rate:.0} a second ({:.2}× the first); \
             mean {:.2}, sd {:.2}, bonus {:.2}%; peak memory {}",
            rate / *first_rate.get_or_insert(rate),
            first.mean(),
            first.sd(),
            100.0 * first.bonus_rate(),
            peak_memory().as_deref().unwrap_or("unknown"),
        );
    }
}

/// Answers with the first move, which is a mark, and does next to no work of its own. So every
/// choice comes after a first roll, where judging it costs Noppa the most.
fn play_as_bot() {
    for line in io::stdin().lines().map_while(Result::ok) {
        if let Some((_, moves)) = line.split_once(r#""moves":["#) {
            println!("{}", moves.split_inclusive('}').next().unwrap_or_default());
        }
    }
}

/// Takes the difference between a long and a short run, so that starting and solving do not count.
fn time_bot(name: &str, games: usize) {
    let sandbox = Sandbox::default();
    let program = env::current_exe().expect("the benchmark has a path");
    let bot = format!("bot:'{}' {AS_BOT}", program.display());
    let seconds = |games: usize| {
        let mut command = sandbox.command(&format!("simulate --rules {name} --games {games}"));
        let (output, seconds) =
            timed(|| RunOutput::from_command(command.args(["--players", &bot]), b""));
        output.ok();
        seconds
    };
    let [_fills_cache, short, long] = [1, 1, 1 + games].map(seconds);
    let choices = games * stock_rules(name, None).boxes().len();
    let milliseconds = 1000.0 * (long - short) / choices as f64;
    println!("{name}, a bot that answers at once: {milliseconds:.3} ms for a choice");
}

fn main() {
    if env::args().any(|argument| argument == AS_BOT) {
        return play_as_bot();
    }
    time_bot("yatzy", 5000);
    time_bot("yamb", 300);
    time_computers();
}
