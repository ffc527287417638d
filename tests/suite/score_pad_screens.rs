//! Tests the pad, the questions about typed points and the question at a tie, in a real terminal.

use insta::assert_snapshot;
use noppa::output::view::narration::totals;
use noppa_tests::Sandbox;
use serde_json::json;

use crate::support::menus::{choose_on_cell, fast_sandbox};
use crate::support::terminal::{BACKSPACE, DOWN, ENTER, ESC, LEFT, RIGHT, Terminal, UP};

fn start(sandbox: &Sandbox, flags: &str) -> Terminal {
    let mut terminal = Terminal::open(sandbox, &format!("play --real-dice --order listed {flags}"));
    terminal.wait_for("type your dice");
    terminal
}

fn saved_totals(sandbox: &Sandbox) -> String {
    totals(&sandbox.store().latest().unwrap())
}

#[test]
fn any_cell_is_filled_changed_and_erased_by_moving_to_it() {
    let sandbox = fast_sandbox();
    let mut terminal = start(&sandbox, "--rules yatzy --players Ann,Bo,computer:easy,Cy");
    terminal.press("#", "Ann, Ones: type the points");
    // The cursor skips the computer's card, and goes round at the edges.
    terminal.press(&format!("{LEFT}{UP}{UP}22\r"), "Cy marked Chance for 22");
    terminal.press(
        &format!("{LEFT}f17\r"),
        "No roll gives 17 in Sixes. The nearest are 12 and 18.",
    );
    terminal.press(&format!("18{UP}"), "Bo, Fives: type the points");
    assert_snapshot!(
        "pad",
        terminal.press(&format!("{DOWN}24"), "Enter marks 24")
    );
    terminal.press(ENTER, "Corrected: Bo marked Sixes for 24");
    terminal.send("\x1b[200~6\r\x1b[201~");
    terminal.wait_for("Pasted text makes no move");
    terminal.press(BACKSPACE, "Erased: the mark of Bo in Sixes");
    terminal.press("<", "Undone: the correction");
    terminal.press(ESC, "Ann, type your dice");
    assert_eq!(saved_totals(&sandbox), "Ann 0, Bo 24, Easy 0, Cy 22");
    // Those who have had their turn of this round are passed over.
    terminal.press("a1\r", "Round 2 of 15");
    assert_eq!(
        sandbox.store().latest().unwrap().state.past_turns().len(),
        4
    );
}

#[test]
fn a_mark_is_handed_to_the_right_player_or_swapped_and_a_player_is_given_the_turn() {
    let sandbox = fast_sandbox();
    let mut terminal = start(&sandbox, "--rules yatzy --players Ann,Bo");
    terminal.press("f18\r", "Bo, type your dice");
    choose_on_cell(&mut terminal, "", "Hand it to Bo");
    terminal.wait_for("Sixes for 18 now belongs to Bo");
    terminal.press(ESC, "Ann, type your dice");
    terminal.press("f24\r", "Round 2");
    choose_on_cell(&mut terminal, "", "Swap it with Bo, who has 18 here");
    terminal.press(ESC, "Ann, type your dice");
    assert_eq!(saved_totals(&sandbox), "Ann 18, Bo 24");
    choose_on_cell(&mut terminal, "a", "Give Bo the turn now");
    terminal.wait_for("Bo, type your dice");
    terminal.press("11123a\r", "Ann, type your dice");
    assert_eq!(saved_totals(&sandbox), "Ann 18, Bo 27");
}

#[test]
fn the_pad_shows_the_card_and_the_page_that_the_cursor_is_on() {
    let sandbox = fast_sandbox();
    let mut terminal = start(&sandbox, "--rules yamb --players Ann,Bo");
    terminal.press("#1\r", "Ann marked Ones (Down) for 1");
    terminal.press("c3\r", "Twos");
    assert_snapshot!(
        "pad-columns",
        terminal.press(&format!("{LEFT}f18\r"), "Bo marked Sixes")
    );
    terminal.resize(30, 10);
    terminal.press(&format!("a{UP}"), "[_]");
}

#[test]
fn typed_points_ask_about_a_joker_only_where_one_is_possible() {
    let sandbox = fast_sandbox();
    let mut terminal = start(&sandbox, "--rules yahtzee --players Ann");
    terminal.press("j\rl\rd12\rm21\r", "Ann marked Chance for 21");
    assert_snapshot!("joker", terminal.press("k\r", "Was it a joker"));
    // The next turn's letter and digits are no answer.
    terminal.press(&format!("f18{DOWN}\r"), "Large straight for 40, joker 100");
    terminal.press("i\r\r", "Ann marked Full house for 25");
    terminal.press("e25\r", "Fives for 25, joker 100");
    assert_eq!(saved_totals(&sandbox), "Ann 403");

    terminal.press("#i25\r", "Was it a joker");
    terminal.choose("Yes");
    terminal.wait_for("Corrected: Ann marked Full house for 25, joker 100");
    terminal.press("g20\r", "Was it a joker");
    terminal.press(ESC, "Three of a kind: type the points");
    assert_eq!(saved_totals(&sandbox), "Ann 503");
}

#[test]
fn a_mark_that_is_handed_over_may_be_a_joker_on_its_new_card() {
    let sandbox = fast_sandbox();
    let mut terminal = start(&sandbox, "--rules yahtzee --players Ann,Bo");
    terminal.press("a1\rl\rb2\rb4\rk\r", "Ann marked Large straight for 40");
    choose_on_cell(&mut terminal, "", "Hand it to Bo");
    terminal.choose("Yes, a joker");
    terminal.wait_for("now belongs to Bo");
    assert_eq!(saved_totals(&sandbox), "Ann 3, Bo 194");
}

#[test]
fn typed_points_ask_whether_they_won_on_the_first_roll_and_enter_says_no() {
    let sandbox = fast_sandbox();
    let mut terminal = start(&sandbox, "--rules generala --players Ann,Bo");
    terminal.press("i45\rf24\rj\r", "Did these dice come on the first roll?");
    terminal.press(ENTER, "Ann marked Generala for 50");
    terminal.press(&format!("j\r{DOWN}\r"), "The game is over. Bo wins!");
}

#[test]
fn plain_mode_asks_the_same_questions_at_a_terminal() {
    fn type_lines(terminal: &mut Terminal, lines: &str, expected: &str) {
        terminal.send(lines);
        terminal.wait_for_state(|terminal| terminal.screen().contains(expected));
    }
    let sandbox = fast_sandbox();
    let play = "play --plain --real-dice --order listed";
    let mut terminal = Terminal::open(&sandbox, &format!("{play} --rules yahtzee --players Ann"));
    type_lines(
        &mut terminal,
        "points yahtzee 50\rpoints ones 1\rpoints large 40\r",
        "Was it a joker",
    );
    type_lines(
        &mut terminal,
        "maybe\ryes\r",
        "Large straight for 40, joker 100",
    );
    type_lines(
        &mut terminal,
        "correct Ann 3 points small 30\rno\r",
        "Totals: Ann 81.",
    );
    let mut terminal = Terminal::open(
        &sandbox,
        &format!("{play} --rules generala --players Ann,Bo"),
    );
    type_lines(&mut terminal, "points generala 50\r", "on the first roll?");
    type_lines(&mut terminal, "y\r", "Ann wins!");
}

#[test]
fn at_a_tie_the_players_share_the_win_or_leave_the_question_for_later() {
    let sandbox = fast_sandbox();
    let mut terminal = start(&sandbox, "--combinations chance --players Ann,Bo,Cy");
    assert_snapshot!(
        "tie-question",
        terminal.press("a20\ra9\ra20\r", "How shall the game end?")
    );
    terminal.send(ESC);
    assert_eq!(terminal.exit_status(), 0);
    assert!(sandbox.store().finished().is_empty());

    let mut terminal = Terminal::open(&sandbox, "resume");
    terminal.choose("Share the win");
    terminal.wait_for("Ann, Cy share the win");
    // A correction that leaves the same players tied does not ask again.
    terminal.choose("Correct or fill");
    terminal.press(&format!("{RIGHT}{RIGHT}10\r"), "Corrected");
    terminal.press(ESC, "Ann, Cy share the win");
    let game = &sandbox.run("history --json").json()[0];
    assert_eq!(
        (&game["winners"], &game["by_lot"]),
        (&json!(["Ann", "Cy"]), &json!(false))
    );
}

#[test]
fn an_undo_that_leads_back_to_a_computers_turn_or_to_the_end_does_not_ask_for_a_mark() {
    let sandbox = fast_sandbox();
    let flags = "--combinations ones,twos --players Ann,computer:easy,Bo";
    let mut terminal = start(&sandbox, flags);
    // Bo's mark is made while the computer is to move.
    terminal.press(&format!("#1\r{RIGHT}2\r"), "Bo marked Ones for 2");
    terminal.press(ESC, "Round 2 of 2");
    terminal.press("<", "Bo, type your dice");

    let mut terminal = start(&sandbox, "--combinations chance --players Ann");
    terminal.press("a9\r", "The game is over");
    terminal.choose("Correct or fill");
    terminal.press(BACKSPACE, "Erased");
    terminal.press(ESC, "Ann, type your dice");
    terminal.press("<", "The game is over");
}
