//! Measures how start-up and the record commands slow down with the number of finished games. Run
//! it with `cargo bench --bench records`.

use std::fs;

use noppa::support::files;
use noppa_tests::Sandbox;
use noppa_tests::timing::median_milliseconds;

/// The number of games that are really played. The rest are copies of them.
const GAMES_PLAYED: usize = 20;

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
    for number in GAMES_PLAYED..count {
        sandbox.write(
            &format!("home/history/copy-{number}.json"),
            &played[number % GAMES_PLAYED],
        );
    }
    (sandbox, played.concat().len() / GAMES_PLAYED)
}

fn main() {
    let (thousand, bytes) = sandbox_with_games(1000);
    let (ten_thousand, _) = sandbox_with_games(10_000);
    println!("a finished game takes {bytes} bytes");
    // `saves` reads everything that the main menu reads before it appears.
    for arguments in [
        "saves",
        "play --json --seed 1",
        "history --html",
        "review",
        "stats",
        "history --json",
    ] {
        let [few, many] =
            median_milliseconds([(&thousand, arguments), (&ten_thousand, arguments)], 9);
        println!(
            "{arguments:22} 1,000 games {few:6.1} ms, 10,000 games {many:6.1} ms: {:.1} times",
            many / few
        );
    }
}
