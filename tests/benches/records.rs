//! How start-up and the records grow with the number of finished games.

use std::fs;

use noppa_tests::{Sandbox, timing::medians};

/// So many different games are played; the rest are copies of them.
const PLAYED: usize = 20;

/// A home with so many finished games of Yatzy for two, and the bytes of one.
fn with_games(count: usize) -> (Sandbox, usize) {
    let sandbox = Sandbox::default();
    for seed in 0..PLAYED {
        sandbox
            .run(&format!(
                "play --rules yatzy --players computer:expert,computer:expert --seed {seed} --json"
            ))
            .ok();
    }
    let played = noppa::support::files::list(&sandbox.path("home/history"));
    let played: Vec<Vec<u8>> = played
        .iter()
        .map(|path| fs::read(path).expect("a game can be read"))
        .collect();
    for number in PLAYED..count {
        sandbox.write(
            &format!("home/history/copy-{number}.json"),
            &played[number % PLAYED],
        );
    }
    (sandbox, played.concat().len() / PLAYED)
}

fn main() {
    let ((thousand, bytes), (ten_thousand, _)) = (with_games(1000), with_games(10_000));
    println!("a finished game takes {bytes} bytes");
    // `saves` does all that the main menu does before it shows.
    for arguments in [
        "saves",
        "play --json --seed 1",
        "history --html",
        "review",
        "stats",
        "history --json",
    ] {
        let [few, many] = medians([(&thousand, arguments), (&ten_thousand, arguments)], 9);
        println!(
            "{arguments:22} 1,000 games {few:6.1} ms, 10,000 games {many:6.1} ms: {:.1} times",
            many / few
        );
    }
}
