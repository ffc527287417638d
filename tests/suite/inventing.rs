//! Tests inventing a box in the menus, and sending the resulting game to a friend.

use std::fs;

use insta::assert_snapshot;
use noppa_tests::Sandbox;
use serde_json::json;

use crate::support::menus::{
    choose_all, fast_sandbox, open_main_menu, press_enter_until_game_over,
};
use crate::support::terminal::{DOWN, ENTER, ESC, Terminal};

fn scores(sandbox: &Sandbox, rules: &str, dice: &str) -> serde_json::Value {
    sandbox
        .run(&format!("score --json --rules {rules} {dice}"))
        .json()["scores"]
        .take()
}

#[test]
fn pairs_to_nine_is_invented_sent_to_a_friend_and_played_against_the_expert() {
    let sender = fast_sandbox();
    let friend = fast_sandbox();
    let mut terminal = open_main_menu(&sender);
    choose_all(
        &mut terminal,
        &["New game", "Rule set", "Yacht", "Invent a box"],
    );
    let mut screens = vec![terminal.screen()];
    for item in ["Pairs to a sum", "Play with 6 dice", " 9"] {
        terminal.choose(item);
        screens.push(terminal.screen());
    }
    assert_snapshot!("nines", screens.join("\n\n"));
    choose_all(&mut terminal, &["Put it on the card", "Write a file"]);
    terminal.press("Nines\r", "To noppa-nines.toml");
    terminal.press(ENTER, "Send that file to a friend");
    assert_eq!(scores(&sender, "nines", "334566")["pairs-to-9"], 40);

    friend.write(
        "from Ann.txt",
        fs::read(sender.path("noppa-nines.toml")).unwrap(),
    );
    friend.run("plugin remove pair-sums").ok();
    let mut terminal = open_main_menu(&friend);
    choose_all(
        &mut terminal,
        &[
            "New game against",
            "Rule set",
            "Add a file",
            "./from Ann.txt",
        ],
    );
    terminal.wait_for("Pairs to 9: all dice pair up");
    terminal.choose("Done");
    choose_all(
        &mut terminal,
        &["Players", "Medium", "Change the level", "Expert"],
    );
    terminal.press(ESC, "Nines");
    terminal.choose("Start");
    terminal.wait_for("Pairs to 9");
    press_enter_until_game_over(&mut terminal);
    let game = friend.run("history --json").json()[0].take();
    let players = game["players"].as_array().unwrap();
    let expert = players
        .iter()
        .find(|player| player["computer"] == "expert")
        .unwrap();
    assert!(expert["card"]["pairs-to-9"].is_number(), "{game}");
}

#[test]
fn the_parts_of_a_condition_are_joined_and_taken_back_and_its_box_gets_a_name_and_points() {
    let sandbox = fast_sandbox();
    sandbox.copy_library("above", "home/plugins/above");
    let mut terminal = open_main_menu(&sandbox);
    choose_all(&mut terminal, &["New game", "Invent a box", "Above", " 3"]);
    choose_all(
        &mut terminal,
        &["And also", "A combination that has", "Ones"],
    );
    terminal.wait_for("No roll of 5 dice meets this.");
    choose_all(
        &mut terminal,
        &["Take back", "Or else", "Only some faces", " 1", " 2", "OK"],
    );
    choose_all(&mut terminal, &["But not", "The sum of the dice"]);
    terminal.press("type the\r", "Enter accepts");
    terminal.press("30 28\r", "the lowest and then the highest");
    terminal.press("28, 30\r", "1 or 2), but not \"the sum is 28");
    terminal.choose("Name");
    terminal.press("chance\r", "has a box called chance already");
    terminal.press("Ääripäät\r", "Ääripäät:");
    choose_all(
        &mut terminal,
        &[
            "Points",
            "The sum of all dice",
            "Put it on the card",
            "Save under a name",
        ],
    );
    terminal.press("Ours\r", "ours.toml");
    terminal.press(ENTER, "Combinations  21");
    let points = |dice| scores(&sandbox, "ours", dice)["aaripaat"].take();
    assert_eq!(
        json!(["44456", "11122", "56666", "12346"].map(points)),
        json!([23, 7, 0, 0])
    );

    // The other set-up menus keep the invented box, and a plugin that is added later still joins
    // the card.
    choose_all(&mut terminal, &["Combinations", "Start from"]);
    terminal.press(" \r", "Combinations  20");
    choose_all(
        &mut terminal,
        &["House rules", "Change a box", "Twos", "Extra points"],
    );
    terminal.press("5\r\r", "Order of boxes");
    choose_all(
        &mut terminal,
        &["Done", "Save these rules", "Save the changes to Ours"],
    );
    sandbox.copy_library("all_different", "home/plugins/rare");
    let card = scores(&sandbox, "ours", "11122");
    assert_eq!(
        json!(["ones", "twos", "aaripaat", "all-different"].map(|id| &card[id])),
        json!([null, 9, 7, 0])
    );
}

#[test]
fn a_family_of_two_numbers_is_offered_though_some_members_crash_and_esc_changes_nothing() {
    let sandbox = fast_sandbox();
    sandbox.copy_library("moody", "home/plugins/moody");
    let mut terminal = open_main_menu(&sandbox);
    terminal.choose("New game");
    let before = terminal.screen();
    choose_all(&mut terminal, &["Invent a box", "Moody", " 7", " 2"]);
    terminal.wait_for("no 2 (mood 7)");
    terminal.press(ESC, "What must the dice show");
    choose_all(&mut terminal, &["Pairs to a sum", "Play with 4 dice", " 9"]);
    terminal.press(ESC, "What must the dice show");
    let after = terminal.press(ESC, "Start the game");
    assert_eq!(after.replace('❯', " "), before.replace('❯', " "));
}

#[test]
fn an_unsaved_box_is_lost_only_on_purpose() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open_with(&sandbox, "", (80, 50), &[]);
    terminal.wait_for("Quit");
    terminal.press("\r\r\r\r", "Start the game");
    choose_all(
        &mut terminal,
        &[
            "Invent a box",
            "A run",
            " 4",
            "Put it on",
            "Back to the set-up",
        ],
    );
    terminal.press(ESC, "Quit");
    terminal.press(ENTER, "Combinations  21");
    choose_all(
        &mut terminal,
        &["Rule set", "Yatzy", "Put it on this card too"],
    );
    terminal.wait_for("Combinations  16");
    for (shown, boxes) in [("[x] Run of 4", 15), ("[ ] Run of 4", 16)] {
        choose_all(&mut terminal, &["Combinations", "Start from"]);
        terminal.wait_for(shown);
        terminal.press(
            &format!("{} \r", DOWN.repeat(15)),
            &format!("Combinations  {boxes}"),
        );
    }
    choose_all(&mut terminal, &["Rule set", "Yahtzee"]);
    terminal.wait_for("You have invented Run of 4");
    terminal.choose("Leave it behind");
    terminal.wait_for("Combinations  13");
}

#[test]
fn embedded_boxes_survive_a_number_of_dice_that_they_have_no_table_for() {
    let sandbox = fast_sandbox();
    noppa_tests::copy_folder(
        &noppa_tests::root().join("tests/fixtures/home-2"),
        &sandbox.path("home"),
    );
    let mut terminal = open_main_menu(&sandbox);
    choose_all(
        &mut terminal,
        &[
            "New game",
            "Rule set",
            "Shared",
            "Give up the changes",
            "Dice",
            "4",
            "Combinations",
            "Start from",
        ],
    );
    terminal.wait_for("[x] High dice");
    terminal.press(ENTER, "Combinations  3");
    choose_all(&mut terminal, &["Dice", "3", "Start"]);
    terminal.wait_for("Snake eyes");
}
