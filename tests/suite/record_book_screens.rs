//! Tests the record book in the menus.

use insta::assert_snapshot;
use noppa_tests::Sandbox;

use crate::support::family::record_game;
use crate::support::menus::{choose_all, open_menus};
use crate::support::terminal::{ENTER, ESC, Terminal};

fn open_records() -> (Sandbox, Terminal) {
    let sandbox = Sandbox::default();
    record_game(&sandbox, "2023-12-31", "Ann 20,Bo 10");
    record_game(&sandbox, "2024-01-01", "Anan 12,Bo 13");
    record_game(&sandbox, "2024-06-01", "Ann 25,Bo 30");
    let mut terminal = open_menus(&sandbox);
    terminal.choose("Records");
    (sandbox, terminal)
}

#[test]
fn the_league_table_is_limited_to_a_year_or_to_typed_days() {
    let (_sandbox, mut terminal) = open_records();
    choose_all(
        &mut terminal,
        &["Period", "2024", "Rule set", "General game"],
    );
    assert_snapshot!("records", terminal.wait_for("2 of your 3 games count"));
    terminal.choose("League table");
    assert_snapshot!("league", terminal.wait_for("Head to head"));
    terminal.press(ESC, "Period");
    choose_all(&mut terminal, &["Period", "From one day"]);
    terminal.press("2 Jan 2024\r1.1.2024\r", "ends before it begins");
    terminal.press("2 Jan 2024\r\r", "1 of your 3 games count");
}

#[test]
fn two_names_are_merged_only_after_a_question_and_a_player_is_renamed() {
    let (sandbox, mut terminal) = open_records();
    choose_all(&mut terminal, &["Players", "Anan", "Merge with", "Ann"]);
    terminal.wait_for("cannot be told apart again");
    terminal.press(ENTER, "Rename in every game");
    choose_all(&mut terminal, &["Merge with", "Bo", "Make them one"]);
    terminal.wait_for("both played in the game");
    choose_all(
        &mut terminal,
        &["Players", "Anan", "Merge with", "Ann", "Make them one"],
    );
    terminal.wait_for("Anan is now Ann, in 1 game.");
    terminal.press(ENTER, "League table");
    choose_all(&mut terminal, &["Players", "Ann", "Results"]);
    terminal.wait_for("Worst game: 12, on 2024-01-01");
    terminal.press(ESC, "Rename in every game");
    terminal.choose("Rename");
    terminal.press("Annie\r", "Ann is now Annie, in 3 games.");
    let games = sandbox.store().finished();
    assert!(games.iter().all(|game| game.players[0].name == "Annie"));
}

#[test]
fn a_game_is_discarded_and_brought_back() {
    let (sandbox, mut terminal) = open_records();
    choose_all(&mut terminal, &["Finished games", "2024-01-01", "Discard"]);
    terminal.press(ENTER, "The records have 2 games.");
    assert_eq!(sandbox.store().discarded()[0].players[0].name, "Anan");
    choose_all(
        &mut terminal,
        &["Discarded games (1)", "2024-01-01", "Bring it back"],
    );
    assert!(
        !terminal
            .press(ENTER, "The records have 3 games.")
            .contains("Discarded")
    );
}

#[test]
fn a_backup_from_the_menus_is_restored_in_the_menus_of_a_new_computer() {
    let (old, mut terminal) = open_records();
    choose_all(
        &mut terminal,
        &["Backup", "Make a backup", "To another file"],
    );
    terminal.press("family.zip\r", "The backup has 3 games");

    let new = Sandbox::default();
    let mut terminal = open_menus(&new);
    choose_all(&mut terminal, &["Records", "Backup", "Restore"]);
    terminal.press("missing.zip\r", "There is no file called");
    terminal.press(
        &format!("{}\r", old.path("family.zip").display()),
        "3 games were added.",
    );
    terminal.press(ENTER, "The records have 3 games.");
    // A backup in the working directory is offered in a list.
    new.write("here.zip", std::fs::read(old.path("family.zip")).unwrap());
    choose_all(&mut terminal, &["Backup", "Restore", "here.zip"]);
    terminal.wait_for("The backup has no new games.");
}
