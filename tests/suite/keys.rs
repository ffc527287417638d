//! Tests that stray keys, pasted text, signals and a resized window do no harm on any kind of
//! screen.

use noppa_engine::Action;
use noppa_tests::Sandbox;

use crate::support::menus::{choose_all, fast_sandbox, open_main_menu};
use crate::support::terminal::{BACKSPACE, DOWN, END, ENTER, ESC, LEFT, Terminal, UP};

const YATZY: &str = "play --rules yatzy --players Ann --seed 1";
const PROSE: &str = "Dear all,\rwe start at 6 and end\rat 11. Bring jam\ror cake\r";

/// The modified arrows and the function keys, as xterm sends them by default.
fn stray_keys() -> Vec<String> {
    let numbered_function_keys = [15, 17, 18, 19, 20, 21, 23, 24];
    let mut keys = Vec::new();
    keys.extend("PQRS".chars().map(|end| format!("\x1bO{end}")));
    keys.extend(numbered_function_keys.map(|number| format!("\x1b[{number}~")));
    for modifier in 2..=8 {
        keys.extend(
            "RABCDFHPQS"
                .chars()
                .map(|end| format!("\x1b[1;{modifier}{end}")),
        );
        keys.extend(numbered_function_keys.map(|number| format!("\x1b[{number};{modifier}~")));
    }
    keys
}

/// Wraps a text as a terminal does in bracketed paste mode.
fn bracketed(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// The moves of every stored game.
fn stored_moves(sandbox: &Sandbox) -> Vec<Vec<Action>> {
    let games = [sandbox.store().unfinished(), sandbox.store().finished()].concat();
    games
        .iter()
        .map(|game| game.state.history().to_vec())
        .collect()
}

/// How to reach a screen: the game's arguments, the keys to press, and a text that the screen
/// shows.
type Route = (&'static str, String, &'static str);

fn list_routes() -> Vec<Route> {
    vec![
        ("", String::new(), "Quit"),
        ("", format!("\r\r\r\r{}\r\r", DOWN.repeat(7)), "Space ticks"),
        (
            "play --combinations chance --rolls 1",
            "\r".to_owned(),
            "Leave the table",
        ),
    ]
}

/// The routes to the text input, the pager, and the turn screen in each of its modes.
fn other_routes() -> Vec<Route> {
    let real = "play --rules maxi-yatzy-saved --players Ann,Bo --real-dice --order listed";
    vec![
        ("", "\r\rAn".to_owned(), "❯ An"),
        (YATZY, String::new(), "Esc: menu"),
        (YATZY, "f".to_owned(), "Enter marks"),
        (YATZY, LEFT.to_owned(), "Enter keeps the die"),
        (YATZY, "?".to_owned(), "Points lost: on average"),
        (YATZY, format!("{END}\r"), "Every move is saved"),
        (YATZY, format!("{END}\r{}\r", DOWN.repeat(3)), "next page"),
        (real, "1234".to_owned(), "Erase the last die"),
        (real, "f1".to_owned(), "Mark 1 point"),
        (real, "f18\r".to_owned(), "which roll"),
    ]
}

/// Follows a [`Route`], and returns the terminal and its screen.
fn open_screen(
    sandbox: &Sandbox,
    arguments: &str,
    keys: &str,
    expected_text: &str,
) -> (Terminal, String) {
    let mut terminal = Terminal::open(sandbox, arguments);
    terminal.wait_until(|screen| !screen.is_empty());
    let screen = terminal.press(keys, expected_text);
    (terminal, screen)
}

#[test]
fn stray_keys_and_bracketed_pastes_make_no_move() {
    for (arguments, keys, expected_text) in other_routes() {
        let sandbox = fast_sandbox();
        let (mut terminal, screen) = open_screen(&sandbox, arguments, &keys, expected_text);
        let before = stored_moves(&sandbox);
        // A key that got through would draw something, even if a later key undid it.
        let drawn = terminal.written.len();
        for batch in stray_keys().chunks(70) {
            assert_eq!(terminal.paste(&batch.concat()), screen, "after {batch:?}");
        }
        assert_eq!(terminal.written.len(), drawn, "{expected_text}");
        for text in [PROSE, "\r6\r", &PROSE.repeat(200)] {
            terminal.paste(&bracketed(text));
        }
        let top = |screen: &str| screen.lines().take(2).collect::<String>();
        assert_eq!(top(&terminal.screen()), top(&screen));
        assert_eq!(stored_moves(&sandbox), before, "{expected_text}");
    }
}

#[test]
fn stray_keys_choose_nothing_in_a_list() {
    for (arguments, keys, expected_text) in list_routes() {
        let sandbox = fast_sandbox();
        let (mut terminal, screen) = open_screen(&sandbox, arguments, &keys, expected_text);
        assert_eq!(terminal.paste(&stray_keys().concat()), screen);
    }
}

#[test]
fn a_paste_chooses_at_most_one_item() {
    for paste in [bracketed(PROSE), PROSE.to_owned(), PROSE.repeat(200)] {
        let sandbox = fast_sandbox();
        let mut terminal = open_main_menu(&sandbox);
        terminal.paste(&paste);
        terminal.wait_for("❯ Start the game");
        assert!(stored_moves(&sandbox).is_empty());
    }
}

#[test]
fn pasted_text_cannot_say_yes_to_discarding_a_game() {
    let sandbox = fast_sandbox();
    sandbox.run("play").ok();
    let mut terminal = open_main_menu(&sandbox);
    terminal.choose("Unfinished games");
    terminal.press(ENTER, "Discard");
    // In an ordinary list, the `j` would move to the second item and the space would choose it.
    for paste in [bracketed("jam and cake\r"), "jam and cake\r".to_owned()] {
        terminal.choose("Discard");
        terminal.wait_for("❯ No, go back");
        assert!(terminal.paste(&paste).contains("Are you sure?"));
        terminal.press(ESC, "Unfinished games");
        terminal.press(ENTER, "Discard");
    }
    assert_eq!(stored_moves(&sandbox).len(), 1);
}

#[test]
fn a_long_list_is_searched_by_typing_and_items_that_read_alike_stay_apart() {
    let sandbox = fast_sandbox();
    for _ in 0..16 {
        sandbox.run("play --combinations chance --seed 1").ok();
    }
    let saves = sandbox.store().unfinished();
    let mut terminal = open_main_menu(&sandbox);
    terminal.choose("Unfinished games");
    assert!(!terminal.press("zz", "Searching for \"zz\"").contains('❯'));
    terminal.press(&[BACKSPACE, BACKSPACE, UP, ENTER].concat(), "Discard");
    terminal.choose("Discard");
    terminal.press(&[DOWN, ENTER].concat(), "Unfinished games (15)");
    assert_eq!(sandbox.store().unfinished(), saves[..15]);
}

#[test]
fn a_long_list_opens_with_its_default_in_sight() {
    let sandbox = fast_sandbox();
    sandbox.run("play --rules triple-yahtzee").ok();
    let mut terminal = Terminal::open_with(&sandbox, "", (80, 12), &[]);
    terminal.choose("Rules and odds");
    terminal.choose("Yams");
    terminal.press(ESC, "❯ Columns   Yams");
    terminal.press(&[DOWN, ENTER].concat(), "Jamb (");
}

#[test]
fn a_screen_is_drawn_again_when_the_window_is_resized() {
    for (arguments, keys, expected_text) in other_routes() {
        let sandbox = fast_sandbox();
        let (mut terminal, screen) = open_screen(&sandbox, arguments, &keys, expected_text);
        terminal.resize(50, 14);
        terminal.wait_until(|now| now != screen || expected_text == "❯ An");
        terminal.resize(80, 24);
        terminal.wait_until(|now| now == screen);
        let before = stored_moves(&sandbox);
        terminal.send(ESC);
        terminal.wait_until(|now| now != screen);
        assert_eq!(stored_moves(&sandbox), before);
    }
}

#[test]
fn a_list_survives_any_resize() {
    for (arguments, keys, expected_text) in list_routes() {
        let sandbox = fast_sandbox();
        let (mut terminal, _) = open_screen(&sandbox, arguments, &keys, expected_text);
        terminal.resize(50, 14);
        terminal.paste(DOWN);
        terminal.resize(50, 2);
        terminal.send(DOWN);
        terminal.wait_for_state(|terminal| terminal.screen().contains("too small"));
        terminal.resize(80, 24);
        terminal.wait_for(expected_text);
    }
}

#[test]
fn the_arrows_and_the_keypad_are_taken_out_of_application_mode() {
    let sandbox = fast_sandbox();
    let written = open_main_menu(&sandbox).written.clone();
    let mut parser = crate::support::terminal::parser(80, 24);
    parser.process(&[b"\x1b[?1h\x1b=", &written[..]].concat());
    assert!(!parser.screen().application_cursor() && !parser.screen().application_keypad());
}

#[test]
fn a_line_is_edited_as_in_a_shell() {
    let sandbox = fast_sandbox();
    let mut terminal = open_main_menu(&sandbox);
    choose_all(&mut terminal, &["New game", "Players", "Add a person"]);
    for (keys, line, column) in [
        ("Ann\x1b[1;5D", "Ann", 5),
        ("\x1b[HMary ", "Mary Ann", 7),
        ("\x1b[3~\x1b[F太郎", "Mary nn太郎", 13),
        ("\x7f\x1b[D", "Mary nn太", 9),
        ("\x17", "Mary 太", 7),
        ("\x15", "太", 2),
        (&bracketed("Bo\x1b[2J\rCy\r"), "Bo\\u{1b}[2J太", 13),
    ] {
        let screen = terminal.paste(keys);
        assert_eq!(screen.lines().last(), Some(&*format!("❯ {line}")));
        assert_eq!(
            terminal.parser.screen().cursor_position().1,
            column,
            "{line}"
        );
    }
    assert!(!terminal.press(ESC, "Who starts").contains("Player 3"));
}

#[test]
fn a_paste_and_a_non_latin_letter_each_get_an_explanation() {
    let sandbox = fast_sandbox();
    let (mut terminal, _) = open_screen(&sandbox, YATZY, "ф", "with the Latin letters a to o");
    assert!(
        terminal
            .paste(&bracketed(PROSE))
            .contains("Pasted text makes no move.")
    );
}

#[test]
fn ctrl_s_does_not_freeze_a_computers_turn() {
    let sandbox = Sandbox::default();
    sandbox.write("home/config.toml", "play.pace_ms = 10000");
    let play = "play --rules yacht --players computer:expert --seed 1";
    let (mut terminal, _) = open_screen(&sandbox, play, "", "Any key hurries");
    terminal.press("\x13", "The game is over.");
}

#[test]
fn a_suspended_game_restores_the_terminal_and_redraws_when_continued() {
    let sandbox = fast_sandbox();
    let (mut terminal, screen) = open_screen(&sandbox, YATZY, "", "Esc: menu");
    let modes = terminal.modes();
    terminal.signal("TSTP");
    terminal.wait_for_state(|terminal| {
        !terminal.parser.screen().alternate_screen() && terminal.modes() == terminal.modes_before
    });
    // The game stops itself after restoring the terminal, and must have done so before SIGCONT.
    let stat = format!("/proc/{}/stat", terminal.child.process_id().unwrap());
    terminal.wait_for_state(|_| {
        std::fs::read_to_string(&stat).map_or(true, |stat| stat.contains(") T "))
    });
    terminal.signal("CONT");
    terminal.wait_until(|now| now == screen);
    assert_eq!(terminal.modes(), modes);
    terminal.send(DOWN);
    terminal.wait_until(|now| now != screen && now.contains("Esc: menu"));
}

#[test]
fn waiting_for_the_solver_has_a_line_of_its_own_and_esc_ends_it() {
    let sandbox = fast_sandbox();
    let play = "play --dice 6 --rolls 4 --players computer:expert --seed 1";
    let (mut terminal, screen) = open_screen(&sandbox, play, "", "Solving: ");
    let last_lines: Vec<_> = screen.lines().rev().take(2).collect();
    assert!(
        last_lines[0] == "Esc: save and leave" && last_lines[1].starts_with("Solving: "),
        "{screen}"
    );
    terminal.send(ESC);
    assert_eq!(terminal.exit_status(), 0);
    assert_eq!(stored_moves(&sandbox)[0].len(), 1);

    let mut terminal = Terminal::open(&sandbox, "play --dice 6 --rolls 4 --plain");
    terminal.wait_for_output("These dice give");
    terminal.send("hint\r");
    terminal.wait_for_output("Solving. Please wait.");
    assert!(!terminal.written.contains(&0x1b));
}
