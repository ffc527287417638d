//! Tests correcting an earlier turn, both during a game and after it is over.

use noppa::output::view::narration::totals;
use noppa_tests::Sandbox;

use crate::support::menus::{choose_on_cell, fast_sandbox};
use crate::support::terminal::{BACKSPACE, ENTER, ESC, RIGHT, Terminal};

/// Asks to correct the dice in the cell that `keys` lead to on the pad.
fn start_correcting(terminal: &mut Terminal, keys: &str) {
    choose_on_cell(terminal, keys, "Type the right dice");
}

#[test]
fn an_earlier_turn_with_real_dice_is_corrected_in_the_game_or_after_it() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        "play --combinations fives,sixes,chance --players Ann,Bo --real-dice --seed 2",
    );
    terminal.wait_for("Ann, type your dice");
    terminal.press("66612a\r66612b\r12345c\r", "Ann marked Chance for 15");
    start_correcting(&mut terminal, "a");
    terminal.press(ENTER, "Which box");
    terminal.press(ESC, "Type the right dice, or Enter");
    terminal.press("6661\r", "Give all 5 faces");
    terminal.press(
        ENTER,
        "gives  21; filled in round 2, with 15; also changes: Fives 5",
    );
    terminal.choose("Sixes");
    terminal.wait_for("Corrected: Ann marked Sixes for 18");

    terminal.press(ESC, "Bo, type your dice");
    terminal.press("12345c\r55511a\r55511a\r", "A tie");
    terminal.choose("Draw lots");
    terminal.choose("Correct or fill");
    terminal.press(
        &format!("{RIGHT}{RIGHT}20\r"),
        "Corrected: Bo marked Fives for 20",
    );
    terminal.press(ESC, "Bo wins!\nCorrected: Bo marked Fives for 20");
    let [game] = &sandbox.store().finished()[..] else {
        panic!("the game is recorded once");
    };
    assert_eq!(
        (totals(game).as_str(), game.state.outcome().unwrap().by_lot),
        ("Ann 48, Bo 53", false)
    );
    terminal.choose("Undo");
    terminal.wait_until(|screen| {
        screen.contains("Undone: the correction") && screen.contains("by lot")
    });
}

#[test]
fn a_correction_shows_its_effect_on_jokers_and_is_undone_in_order() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(&sandbox, "play --rules yahtzee --players Bo --real-dice");
    terminal.wait_for("type your dice");
    terminal.press("66666l\r55555e\r55555k\r", "marked Large straight for 40");
    let before = sandbox.store().unfinished().remove(0).state;
    start_correcting(&mut terminal, "l");
    terminal.press(
        "66665\r",
        "Four of a kind   gives  29; also changes: Fives 25, Large straight 0",
    );
    terminal.choose("Four of a kind");
    terminal.press(ESC, "type your dice");
    terminal.press("12345a\r<<", "Undone: the dice");
    terminal.press("<", "Undone: the correction");
    assert_eq!(sandbox.store().unfinished()[0].state, before);

    // Backspace takes back the dice on the table, even if another turn has been corrected since.
    terminal.press("12345\r", "Correct the dice");
    start_correcting(&mut terminal, "l");
    terminal.press("66665\r\r", "Corrected: Bo marked Yahtzee for 0");
    terminal.press(ESC, "Correct the dice");
    terminal.press(BACKSPACE, "Undone: the dice of Bo, 1 2 3 4 5");
    assert_eq!(
        sandbox.store().unfinished()[0].state.past_turns()[0]
            .mark
            .points,
        0
    );
}

#[test]
fn a_finished_game_is_reopened_from_the_command_line_or_the_records() {
    let sandbox = Sandbox::default();
    sandbox.run("resume --undo").fails(1, "No game is waiting");
    let play = "play --players Ann --combinations chance --real-dice";
    sandbox.feed(play, "11112\nscore chance\n").ok();
    sandbox
        .feed("resume --undo", "undo\n11113\nscore chance\n")
        .ok();
    let finished = sandbox.store().finished();
    assert_eq!(finished.iter().map(totals).collect::<Vec<_>>(), ["Ann 7"]);

    let mut terminal = Terminal::open(&sandbox, "");
    terminal.choose("Records");
    terminal.choose("Finished games");
    terminal.press(ENTER, "The whole card");
    terminal.choose("Back to the table");
    terminal.wait_for("The game is over");
    assert_eq!(
        sandbox.store().finished(),
        finished,
        "a look changes nothing"
    );
    sandbox.run("resume --undo").fails(1, "another");
    terminal.choose("Correct");
    terminal.press("8\r", "Corrected");
    let corrected = sandbox.store().finished().remove(0);
    assert_eq!(
        (totals(&corrected).as_str(), corrected.updated),
        ("Ann 8", finished[0].updated)
    );
    drop(terminal);

    Terminal::open(&sandbox, "resume --undo").wait_for("Undone: the mark of Ann in Chance");
    assert_eq!(
        (
            sandbox.store().finished().len(),
            sandbox.store().unfinished().len()
        ),
        (0, 1)
    );
}
