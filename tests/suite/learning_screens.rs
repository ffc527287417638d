//! Tests the chances of winning, the review and practice in the menus.

use std::fs;

use crate::learning::{TWO_BOXES, play_badly};
use crate::support::menus::{choose_all, fast_sandbox, open_main_menu};
use crate::support::terminal::{DOWN, END, ENTER, ESC, LEFT, RIGHT, Terminal};

#[test]
fn the_coach_is_set_at_the_table_and_then_shows_chances_and_aims_for_the_win() {
    let sandbox = fast_sandbox();
    let play = "play --players Ann,Bo --order listed --dice 5 --combinations chance --real-dice";
    sandbox
        .feed(play, "dice 55666\nscore chance\ndice 11111\ndice 45555\n")
        .ok();
    let mut terminal = Terminal::open(&sandbox, "resume");
    let hint = terminal.press("?", "loses for certain");
    assert!(
        hint.contains("❯ Chance for 24") && hint.contains("choose \"Keep 5 5\""),
        "{hint}"
    );
    terminal.press(ESC, "Esc: menu");
    terminal.press(ESC, "Save and leave");
    terminal.choose("Coach...");
    choose_all(&mut terminal, &["Aim", "Chances of winning", "Done"]);
    terminal.wait_for("Chance of winning: Ann 9");
    assert!(
        terminal
            .press("?", "loses for certain")
            .contains("❯ Keep 5 5 ")
    );
    let settings = fs::read_to_string(sandbox.path("home/config.toml")).unwrap();
    assert!(settings.contains("aim = \"win\"") && settings.contains("show_chances = true"));
}

#[test]
fn a_hint_lists_the_dice_that_the_player_has_already_chosen_to_keep() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        &format!("play --players Ann {TWO_BOXES} --seed 1"),
    );
    terminal.wait_for("roll 1 of 3");
    terminal.send(&format!("{RIGHT}{ENTER}"));
    let hint = terminal.press("?", "Points lost");
    let own = hint.lines().position(|line| line.contains("(yours)"));
    let best = hint.lines().position(|line| line.contains("❯ Keep"));
    assert_eq!(own, best.map(|best| best + 4), "{hint}");
}

#[test]
fn a_review_is_stepped_through_and_a_mistake_tried_again() {
    let sandbox = fast_sandbox();
    play_badly(&sandbox);
    let mut terminal = open_main_menu(&sandbox);
    choose_all(&mut terminal, &["Records", "Finished games"]);
    terminal.send(ENTER);
    terminal.choose("Review");
    terminal.choose("Step through");
    insta::assert_snapshot!("review-step", terminal.wait_for("Move 1 of 6"));
    assert!(
        terminal
            .press(DOWN, "❯ Keep 6 6 6")
            .contains("\nKeep 6 6 6. Another 6 gives at least 24 points in Sixes")
    );
    assert!(
        terminal
            .press("n", "Move 4 of 6")
            .contains("Better: Keep 6 6")
    );
    terminal.press(ENTER, "Find the best move for points.");
    terminal.press("?", "Make a move first");
    assert!(
        terminal
            .press(&format!("6{ENTER}"), "0 of 1 right")
            .contains("That loses 4.2 points")
    );
    terminal.press(ENTER, "Move 4 of 6");
    terminal.press(LEFT, "Move 3 of 6");
    terminal.press(END, "Move 6 of 6");
    terminal.send(ESC);
    terminal.choose("Try the mistakes again (2)");
    assert!(
        terminal
            .wait_for("Round 1 of 2")
            .contains("1 more is left.")
    );
    terminal.press(&format!("666{ENTER}"), "is the best move");
    terminal.press(ENTER, "This is the last one.");
    terminal.press(&format!("66{ENTER}"), "2 of 2 right");
    terminal.press(ENTER, "Practice");
    // Both mistakes were just solved and are not due again, so practice begins with a fresh
    // position.
    for _ in 0..4 {
        terminal.press(ESC, "");
    }
    terminal.choose("Practise your mistakes");
    terminal.wait_for("A new position");
}

#[test]
fn practice_from_the_command_line_uses_the_screen_and_prints_its_tally() {
    let sandbox = fast_sandbox();
    play_badly(&sandbox);
    let mut terminal = Terminal::open(&sandbox, "practice");
    terminal.wait_for("From your game of");
    terminal.press(
        &format!("666{ENTER}"),
        "In the real game the move was: Keep 1 2.",
    );
    terminal.press(ESC, "1 of 1 right.");
    assert_eq!(terminal.exit_status(), 0);
}
