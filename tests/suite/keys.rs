//! No key does harm: all that a terminal sends, on every kind of screen.

use noppa_engine::Action;
use noppa_tests::Sandbox;

use crate::support::{
    table::{main_menu, quick},
    terminal::{DOWN, END, ENTER, ESC, HOME, LEFT, Terminal, UP},
};

const YATZY: &str = "play --rules yatzy --players Ann --seed 1";
const PROSE: &str = "Dear all,\rwe start at 6 and end\rat 11. Bring dice\ror cake\r";

/// What xterm sends for every arrow, keypad and function key with every modifier, in both modes
/// and in its older styles, and what rxvt and the Linux console add. None means anything here.
fn idle_keys() -> Vec<String> {
    let mut keys = Vec::new();
    let function_keys = (11..=15)
        .chain(17..=21)
        .chain([23, 24, 25, 26, 28, 29])
        .chain(31..=34);
    let numbered = Vec::from_iter((1..=8).chain(function_keys.clone()));
    for modifier in 2..=16 {
        for end in "ABCDEFHPQRS".chars() {
            keys.extend(
                ["[1;", "[", "O1;", "O", "[>1;"].map(|start| format!("\x1b{start}{modifier}{end}")),
            );
        }
        let keypad = " IMX".chars().chain('j'..='y');
        keys.extend(keypad.map(|end| format!("\x1bO{modifier}{end}")));
        keys.extend(
            numbered
                .iter()
                .map(|number| format!("\x1b[{number};{modifier}~")),
        );
        for code in [9, 13, 54, 102] {
            keys.extend([
                format!("\x1b[27;{modifier};{code}~"),
                format!("\x1b[{code};{modifier}u"),
            ]);
        }
    }
    keys.extend(
        function_keys
            .chain([2])
            .map(|number| format!("\x1b[{number}~")),
    );
    keys.extend(
        "EPQRS"
            .chars()
            .flat_map(|end| [format!("\x1bO{end}"), format!("\x1b[{end}")]),
    );
    keys.extend(
        "ABCD"
            .chars()
            .flat_map(|end| [format!("\x1b\x1b[{end}"), format!("\x1b\x1bO{end}")]),
    );
    keys.extend(
        "abcd"
            .chars()
            .flat_map(|end| [format!("\x1b[{end}"), format!("\x1bO{end}")]),
    );
    keys.extend("$^@".chars().map(|end| format!("\x1b[3{end}")));
    keys.extend("ABCDE".chars().map(|end| format!("\x1b[[{end}")));
    keys.extend("f6qö <\r\x7f".chars().map(|key| format!("\x1b{key}")));
    // The window's focus.
    keys.extend(["\x1b[I", "\x1b[O"].map(String::from));
    keys
}

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

fn history(sandbox: &Sandbox) -> Vec<Vec<Action>> {
    let games = [sandbox.store().unfinished(), sandbox.store().finished()].concat();
    games
        .iter()
        .map(|contest| contest.state.history().to_vec())
        .collect()
}

/// Each kind of screen: the arguments, the keys that lead there, and a text that it shows.
fn screens() -> Vec<(&'static str, String, &'static str)> {
    let real = "play --rules maxi-yatzy-saved --players Ann,Bo --real-dice --order listed";
    let down = |count| DOWN.repeat(count);
    vec![
        ("", String::new(), "Quit"),
        ("", format!("\r\r{}\r", down(5)), "Space ticks"),
        ("", format!("\r\r{}\r{DOWN}\r\rAn", down(2)), "❯ An"),
        (YATZY, String::new(), "Esc menu"),
        (YATZY, "f".to_owned(), "Enter marks"),
        (YATZY, LEFT.to_owned(), "Enter keeps"),
        (YATZY, "?".to_owned(), "With best play"),
        (YATZY, format!("{END}\r"), "Every move is saved"),
        (YATZY, format!("{END}\r{END}{UP}\r"), "Next page"),
        (real, "1234".to_owned(), "Erase the last die"),
        (real, "f1".to_owned(), "Mark 1 point"),
        (real, "f18\r".to_owned(), "which roll"),
        (
            "play --combinations chance --rolls 1",
            "\r".to_owned(),
            "Leave the table",
        ),
    ]
}

fn open(sandbox: &Sandbox, arguments: &str, keys: &str, sign: &str) -> (Terminal, String) {
    let mut terminal = Terminal::open(sandbox, arguments);
    terminal.wait_until(|screen| !screen.is_empty());
    let screen = terminal.press(keys, sign);
    (terminal, screen)
}

#[test]
fn no_sequence_is_read_as_other_keys_and_no_paste_makes_a_move() {
    let keys = idle_keys();
    assert!(keys.len() > 1500);
    for (arguments, way, sign) in screens() {
        let sandbox = quick();
        let (mut terminal, screen) = open(&sandbox, arguments, &way, sign);
        let before = history(&sandbox);
        // A leak would draw something, even if a later one undid it.
        let drawn = terminal.written.len();
        for some in keys.chunks(100) {
            assert_eq!(terminal.press(&some.concat(), ""), screen, "after {some:?}");
        }
        assert_eq!(terminal.written.len(), drawn, "{sign}");
        if sign != "❯ An" {
            for paste in [
                pasted(PROSE),
                pasted("\r6\r"),
                "\rok\rhi there\r".to_owned(),
                PROSE.repeat(100),
            ] {
                terminal.press(&paste, "");
            }
            let without_foot = |screen: &str| Vec::from_iter(screen.lines().take(20)).join("\n");
            assert_eq!(without_foot(&terminal.screen()), without_foot(&screen));
        }
        assert_eq!(history(&sandbox), before, "{sign}");
    }
}

#[test]
fn every_screen_follows_a_resize_and_esc_leaves_it() {
    for (arguments, way, sign) in screens() {
        let (sandbox, other) = (quick(), quick());
        let (mut terminal, _) = open(&sandbox, arguments, &way, sign);
        terminal.resize(50, 14);
        terminal.press("\x0c", "");
        terminal.resize(80, 24);
        let (_, fresh) = open(&other, arguments, &way, sign);
        let is_seeded = !arguments.contains("chance");
        let screen =
            terminal.wait_until(|screen| screen == fresh || !is_seeded && screen.contains(sign));
        let before = history(&sandbox);
        terminal.send(ESC);
        terminal.wait_until(|now| now != screen);
        assert_eq!(history(&sandbox), before);
    }
}

#[test]
fn a_tick_list_keeps_its_ticks_and_its_place_through_a_resize_and_has_home_and_end() {
    let sandbox = quick();
    let mut terminal = main_menu(&sandbox);
    terminal.press(END, "❯ Quit");
    terminal.press(HOME, "❯ New game\n");
    terminal.choose("New game");
    terminal.choose("Combinations");
    terminal.press(&format!(" {DOWN}{DOWN}"), "❯ [x] Threes");
    terminal.resize(60, 12);
    let screen = terminal.wait_until(|screen| {
        screen.contains("❯ [x] Threes")
            && screen.lines().count() <= 12
            && !screen.contains("One pair")
    });
    assert!(screen.contains("[ ] Ones"), "{screen}");
    terminal.press(END, "❯ [ ] Yatzy");
    terminal.press(HOME, "❯ [ ] Ones");
    terminal.press(ENTER, "Combinations  19");
}

#[test]
fn arrows_and_the_keypad_work_in_application_mode_and_on_a_slow_line() {
    let sandbox = quick();
    let mut terminal = main_menu(&sandbox);
    terminal.press("\x1bOB\x1bOB", "❯ Keep score");
    terminal.press("\x1bOM", "Start the game");
    terminal.press("\x1bOM", "type your dice");
    terminal.press("f\x1bOq\x1bOx\x1bOM", "Player 1 marked Sixes for 18");
    terminal.press("1234", "Erase the last die");
    terminal.send("\x1b[1;");
    std::thread::sleep(std::time::Duration::from_millis(100));
    terminal.press("5C\r", "Give all 5 faces");
}

#[test]
fn a_line_is_edited_as_in_a_shell() {
    let sandbox = quick();
    let mut terminal = main_menu(&sandbox);
    for item in ["New game", "Players", "Add a person"] {
        terminal.choose(item);
    }
    for (keys, line, column) in [
        ("Ann\x1b[1;5D", "Ann", 5),
        ("\x1b[HMary ", "Mary Ann", 7),
        ("\x1b[3~\x1b[F太郎", "Mary nn太郎", 13),
        ("\x7f\x1b[D", "Mary nn太", 9),
        ("\x17", "Mary 太", 7),
        ("\x15", "太", 2),
        (&pasted("Bo\x1b[2J\rCy\r"), "Bo\\u{1b}[2J太", 13),
    ] {
        let screen = terminal.press(keys, "");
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
fn a_paste_and_a_letter_of_another_alphabet_are_answered() {
    let sandbox = quick();
    let (mut terminal, _) = open(&sandbox, YATZY, "ф", "with the Latin letters a to o");
    terminal.press(PROSE, "Pasted text makes no move.");
}

#[test]
fn ctrl_s_does_not_freeze_a_computers_turn() {
    let sandbox = Sandbox::default();
    sandbox.write("home/config.toml", "play.pace_ms = 10000");
    let play = "play --rules yacht --players computer:expert --seed 1";
    let (mut terminal, _) = open(&sandbox, play, "", "Any key hurries");
    terminal.press("\x13", "The game is over.");
}

#[test]
fn a_stopped_game_gives_the_terminal_back_and_draws_itself_anew() {
    for (arguments, sign) in [("", "Quit"), (YATZY, "Esc menu")] {
        let sandbox = quick();
        let (mut terminal, screen) = open(&sandbox, arguments, "", sign);
        let modes = terminal.modes();
        terminal.signal("TSTP");
        terminal.watch_for(|terminal| {
            !terminal.parser.screen().alternate_screen()
                && terminal.modes() == terminal.modes_before
        });
        // The signal that stops it follows the restoring, and must not come after this one.
        let stat = format!("/proc/{}/stat", terminal.child.process_id().unwrap());
        terminal.watch_for(|_| {
            std::fs::read_to_string(&stat).map_or(true, |stat| stat.contains(") T "))
        });
        terminal.signal("CONT");
        terminal.wait_until(|now| now == screen);
        assert_eq!(terminal.modes(), modes);
        terminal.send(DOWN);
        terminal.wait_until(|now| now != screen && now.contains(sign));
    }
}

#[test]
fn waiting_for_the_solver_has_a_line_of_its_own_and_esc_ends_it() {
    let sandbox = quick();
    let play = "play --dice 6 --rolls 4 --players computer:expert --seed 1";
    let (mut terminal, screen) = open(&sandbox, play, "", "Solving: ");
    let foot = Vec::from_iter(screen.lines().rev().take(2));
    assert!(
        foot[0] == "Esc leaves" && foot[1].starts_with("Solving: "),
        "{screen}"
    );
    terminal.send(ESC);
    assert_eq!(terminal.exit_status(), 0);
    assert_eq!(history(&sandbox)[0].len(), 1);

    let mut terminal = Terminal::open(&sandbox, "play --dice 6 --rolls 4 --plain");
    terminal.glimpse("These dice give");
    terminal.send("hint\r");
    terminal.glimpse("Solving. Please wait.");
    assert!(!terminal.written.contains(&0x1b));
}
