//! Measures how start-up and the record commands slow down with the number of finished games, and
//! how their memory grows. Run it with `cargo bench --bench records`.

use std::fs;
use std::process::{Command, Stdio};

use noppa::support::files;
use noppa_tests::Sandbox;
use noppa_tests::timing::{median_milliseconds, timed};
use serde_json::{Value, json};

/// The number of games that are really played. The rest are copies of them.
const GAMES_PLAYED: usize = 20;

/// Ann plays in every game, against each of these in turn.
const NAMES: [&str; 4] = ["Bo", "Cy", "Di", "Eli"];

/// A sandbox with `count` finished games of Yatzy for two, and the mean size of a game in bytes.
fn sandbox_with_games(count: usize) -> (Sandbox, usize) {
    let sandbox = Sandbox::default();
    for seed in 0..GAMES_PLAYED {
        sandbox
            .run(&format!(
                "play --rules yatzy --players computer:expert,computer:expert --seed {seed} --json"
            ))
            .ok();
    }
    let played = files::list(&sandbox.path("home/history"));
    let played: Vec<Vec<u8>> = played
        .iter()
        .map(|path| fs::read(path).expect("a game can be read"))
        .collect();
    fs::remove_dir_all(sandbox.path("home/history")).expect("the games can be deleted");
    for number in 0..count {
        // The computers become people, whom `rename` can find.
        let mut game: Value =
            serde_json::from_slice(&played[number % GAMES_PLAYED]).expect("it is JSON");
        let name = |index: usize| json!({ "name": NAMES[index % NAMES.len()] });
        game["players"] = json!([{ "name": "Ann" }, name(number)]);
        sandbox.write(
            &format!("home/history/copy-{number}.json"),
            format!("{game:#}"),
        );
    }
    (sandbox, played.concat().len() / GAMES_PLAYED)
}

/// Runs a command, and returns its seconds and its peak memory in megabytes. The system only tells
/// the peak of all the children that a process has had, so each run gets a parent of its own.
fn measure(sandbox: &Sandbox, arguments: &str) -> [f64; 2] {
    let mut parent = Command::new(std::env::current_exe().expect("the benchmark has a path"));
    parent
        .arg(MEASURE)
        .arg(&sandbox.program)
        .args(arguments.split(' '));
    let output = parent
        .envs(sandbox.environment())
        .current_dir(sandbox.path(""))
        .output();
    serde_json::from_slice(&output.expect("the benchmark can be started").stdout)
        .expect("the command succeeds")
}

/// With this first argument, the benchmark runs the other arguments and prints their figures.
const MEASURE: &str = "measure";

fn run_as_parent(arguments: &[String]) {
    let mut command = Command::new(&arguments[0]);
    let (status, seconds) = timed(|| command.args(&arguments[1..]).stdout(Stdio::null()).status());
    assert!(status.expect("the game can be started").success());
    println!("{}", json!([seconds, peak_megabytes_of_children()]));
}

#[cfg(target_os = "linux")]
fn peak_megabytes_of_children() -> f64 {
    use nix::sys::resource::{UsageWho, getrusage};
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("the system tells the usage");
    usage.max_rss() as f64 / 1024.0
}

/// Memory is measured only on Linux.
#[cfg(not(target_os = "linux"))]
fn peak_megabytes_of_children() -> f64 {
    0.0
}

/// Prints the median time and memory of a command at both sizes, which take turns.
fn compare(sandboxes: [&Sandbox; 2], name: &str, arguments: impl Fn(usize) -> String) {
    const ROUNDS: usize = 3;
    let runs: [_; ROUNDS] =
        std::array::from_fn(|round| sandboxes.map(|sandbox| measure(sandbox, &arguments(round))));
    for (figure, unit) in ["s", "MB"].into_iter().enumerate() {
        let [few, many] = [0, 1].map(|size| {
            let mut figures = runs.map(|run| run[size][figure]);
            figures.sort_by(f64::total_cmp);
            figures[ROUNDS / 2]
        });
        println!(
            "{name:22} 1,000 games {few:6.2} {unit}, 10,000 games {many:6.2} {unit}: {:.1} times",
            many / few
        );
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments.first().is_some_and(|first| first == MEASURE) {
        return run_as_parent(&arguments[1..]);
    }
    let (thousand, bytes) = sandbox_with_games(1000);
    let (ten_thousand, _) = sandbox_with_games(10_000);
    println!("a finished game takes {bytes} bytes");
    // `saves` reads everything that the main menu reads before it appears.
    for arguments in [
        "saves",
        "play --json --seed 1",
        "history --html",
        "review",
        "history --json",
    ] {
        let [few, many] =
            median_milliseconds([(&thousand, arguments), (&ten_thousand, arguments)], 9);
        println!(
            "{arguments:22} 1,000 games {few:6.1} ms, 10,000 games {many:6.1} ms: {:.1} times",
            many / few
        );
    }
    let both = [&thousand, &ten_thousand];
    compare(both, "stats", |_| "stats".to_owned());
    compare(both, "stats --player", |_| "stats --player Ann".to_owned());
    compare(both, "backup", |round| format!("backup family-{round}.zip"));
    compare(both, "backup, replacing", |_| {
        "backup family-0.zip".to_owned()
    });
    let name = |round: usize| format!("Ann{}", "a".repeat(round));
    compare(both, "rename", |round| {
        format!("rename {} {}", name(round), name(round + 1))
    });
}
