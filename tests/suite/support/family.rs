//! Fills a sandbox with short games whose totals a test chooses.

use std::fs;
use std::path::PathBuf;

use noppa::support::files;
use noppa_tests::Sandbox;

/// Records a game of the one box Chance on a day, and returns its id. `totals` is as in
/// `Ann 20,Bo 18`, and a tie is shared.
pub fn record_game(sandbox: &Sandbox, day: &str, totals: &str) -> String {
    let totals = Vec::from_iter(
        totals
            .split(',')
            .map(|entry| entry.split_once(' ').unwrap()),
    );
    let names = Vec::from_iter(totals.iter().map(|&(name, _)| name)).join(",");
    let marks = totals
        .iter()
        .map(|(_, total)| format!("points chance {total}\n"));
    let play = format!(
        "play --real-dice --order listed --ties shared --combinations chance --date {day} --players {names}"
    );
    sandbox.feed(&play, marks.collect::<String>()).ok();
    let mut games = sandbox.store().finished().into_iter();
    let game = games.rfind(|game| game.day().to_string() == day);
    game.unwrap().id.to_string()
}

/// Every file in the home except the cache and the locks, with its content.
pub fn stored_files(sandbox: &Sandbox) -> Vec<(PathBuf, Vec<u8>)> {
    let mut paths = files::list(&sandbox.path("home"));
    paths.retain(|path| !path.ends_with("cache"));
    let inner = paths
        .iter()
        .flat_map(|path| files::list(path))
        .collect::<Vec<_>>();
    let all = paths.into_iter().chain(inner);
    all.filter(|path| path.is_file() && !files::has_extension(path, "lock"))
        .map(|path| (path.clone(), fs::read(path).unwrap()))
        .collect()
}
