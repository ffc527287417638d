//! Tests the turn screen in a real pseudo-terminal: its layout, its keys, hints and computers'
//! turns.

use insta::assert_snapshot;
use noppa_tests::Sandbox;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::menus::{fast_sandbox, press_enter_until_game_over};
use crate::support::terminal::{BACKSPACE, DOWN, ENTER, ESC, RIGHT, Terminal, UP};

const FOUR_PLAYERS: &str = "play --dice 6 --players Ann,Väinö,太郎,Dee --seed 1";
const YATZY: &str = "play --rules yatzy --players Ann,Bo --seed 2";

/// The actions of the latest unfinished game, in their debug format.
fn saved_actions(sandbox: &Sandbox) -> Vec<String> {
    let history = sandbox
        .store()
        .unfinished()
        .remove(0)
        .state
        .history()
        .to_vec();
    history.iter().map(|action| format!("{action:?}")).collect()
}

#[test]
fn four_players_and_25_boxes_fit_and_a_resized_screen_has_nothing_stale() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(&sandbox, FOUR_PLAYERS);
    terminal.wait_for("Esc: menu");
    terminal.press("y\r", "太郎, roll 1");
    let standard = terminal.press("6", "Throw the other 5");
    assert_snapshot!("four-players", standard);
    for (columns, rows, expected_text) in [
        (40, 12, "Tab: page"),
        (30, 14, "Ann 0"),
        (200, 60, "Total points"),
        (20, 5, "Please"),
    ] {
        terminal.resize(columns, rows);
        let other = fast_sandbox();
        let mut fresh = Terminal::open_with(&other, FOUR_PLAYERS, (columns, rows), &[]);
        fresh.wait_until(|screen| !screen.is_empty());
        let expected = fresh.press(
            "y\r6",
            if columns == 20 {
                expected_text
            } else {
                "Throw the other 5"
            },
        );
        assert!(expected.contains(expected_text), "{expected}");
        assert_snapshot!(
            format!("{columns}x{rows}"),
            terminal.wait_until(|screen| screen == expected)
        );
    }
    terminal.resize(80, 24);
    terminal.wait_until(|screen| screen == standard);
}

#[test]
fn a_card_that_does_not_fit_the_screen_is_paged() {
    let sandbox = fast_sandbox();
    sandbox.write("home/config.toml", "limits.players = 8");
    let mut terminal = Terminal::open(&sandbox, "play --dice 6 --players A,B,C,D,E,F,G,H --seed 1");
    terminal.wait_for("Tab: page 2/");
    assert!(!terminal.press("\t", "Tab: page 1/").contains("y Chance"));
    assert_snapshot!("paged", terminal.press("\t", "y Chance"));
}

#[test]
fn a_turn_with_two_keeps_and_any_box_takes_seven_keys() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(&sandbox, YATZY);
    assert_snapshot!("yatzy", terminal.wait_for("Esc: menu"));
    terminal.press("33\r", "roll 2 of 3");
    let third = sandbox.store().unfinished()[0]
        .state
        .dice()
        .unwrap()
        .minus("33".parse().unwrap())
        .pips()[0];
    terminal.press(&format!("{third}\rm\r"), "Ann marked Full house");
    let kept: Vec<String> = saved_actions(&sandbox)
        .into_iter()
        .filter(|action| action.starts_with("Keep"))
        .collect();
    assert_eq!(
        kept,
        ["33".to_owned(), format!("33{third}")]
            .map(|dice| format!("Keep({:?})", dice.parse::<noppa_engine::Hand>().unwrap()))
    );
}

#[test]
fn arrows_and_enter_reach_every_action_of_a_turn() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(&sandbox, YATZY);
    terminal.choose("Choose dice to keep");
    terminal.press(
        &[RIGHT, ENTER, RIGHT, ENTER, DOWN].concat(),
        "❯ Throw the other 3",
    );
    terminal.press(ENTER, "roll 2 of 3");
    terminal.choose("Another box");
    terminal.press(UP, "Yatzy: 5 equal dice; scores 50 points.");
    terminal.press(ENTER, "Ann marked Yatzy for 0");
    assert_eq!(saved_actions(&sandbox)[1], "Keep(Hand(23))");

    terminal.choose("Menu");
    terminal.choose("Undo");
    terminal.wait_for("Undone: the mark of Ann in Yatzy.");
    terminal.choose("Menu");
    terminal.choose("The aim and the rules");
    terminal.wait_for("Bonus: 50 points");
    terminal.press(ESC, "Save and leave");
    terminal.choose("Save and leave");
    assert_eq!(terminal.exit_status(), 0);
    assert!(terminal.screen().starts_with("The game is saved."));
}

#[test]
fn a_hint_shows_costs_and_aims_and_the_tutor_lets_one_think_again() {
    let sandbox = fast_sandbox();
    sandbox.write("home/config.toml", "play = { pace_ms = 0, tutor = 3 }");
    let mut terminal = Terminal::open(&sandbox, YATZY);
    terminal.wait_for("Esc: menu");
    terminal.press("f\r", "Tutor: \"Mark Sixes for 0\" loses");
    terminal.wait_for("❯ Think again");
    terminal.choose("Think again");
    assert_snapshot!("hint", terminal.press("?", "To win"));
    terminal.press(ENTER, "roll 2 of 3");
    assert_eq!(saved_actions(&sandbox)[1], "Keep(Hand(33))");
}

#[test]
fn the_menus_do_not_wait_for_the_solver() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(&sandbox, "play --dice 6 --rolls 4 --players Ann");
    terminal.wait_for("Esc: menu");
    terminal.press("?", "estimate.)");
    terminal.send("\x03");
    assert_eq!(terminal.exit_status(), 130);
}

#[test]
fn an_estimate_is_labelled_when_a_mark_is_best_and_one_line_fits() {
    let sandbox = fast_sandbox();
    let play = "play --dice 6 --rolls 4 --players Ann --real-dice";
    let mut terminal = Terminal::open(&sandbox, play);
    terminal.wait_for("Esc: menu");
    terminal.press("666666\r", "(36)");
    let screen = terminal.press("?", "estimate.)");
    assert!(screen.contains("❯ Six of a kind for 36"), "{screen}");
}

#[test]
#[ignore = "slow: waits for a long solve"]
fn an_estimated_hint_gives_way_to_the_exact_one() {
    let sandbox = fast_sandbox();
    sandbox.write("home/config.toml", "limits.rolls = 10");
    // These rules take too long to solve for the first answer to be exact.
    let mut terminal = Terminal::open(&sandbox, "play --rules yatzy --dice 6 --rolls 10");
    terminal.wait_for("Esc: menu");
    terminal.press("?", "estimate.)");
    terminal.wait_until(|screen| screen.contains("Points lost") && !screen.contains("estimate.)"));
}

#[test]
fn a_computers_turn_can_be_followed_and_skipped() {
    let sandbox = Sandbox::default();
    sandbox.write("home/config.toml", "play.pace_ms = 10000");
    let mut terminal = Terminal::open(
        &sandbox,
        "play --rules yacht --players computer:expert,computer:expert --seed 1",
    );
    terminal.wait_for("Any key hurries");
    terminal.press(" ", "The game is over.");
}

#[test]
fn enters_meant_to_hurry_a_computer_throw_no_dice_and_start_no_rematch() {
    let sandbox = Sandbox::default();
    sandbox.write("home/config.toml", "play.pace_ms = 10000");
    let mut terminal = Terminal::open(
        &sandbox,
        "play --combinations chance,ones --players Ann,computer:easy --seed 2",
    );
    terminal.wait_for("Ann, roll 1");
    terminal.press("a\r", "Any key hurries");
    // The last two keys would mark a box unseen.
    terminal.send("\r\rb\r");
    terminal.wait_for_output("Ann, roll 1");
    let screen = terminal.press(ENTER, "It is your turn now");
    assert!(screen.contains("Ann, roll 1"), "{screen}");
    terminal.press("b\r", "Any key hurries");
    terminal.press(&ENTER.repeat(2), "Luck");
    assert!(sandbox.store().unfinished().is_empty());
}

#[test]
fn real_dice_are_typed_and_a_typo_is_put_right() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        "play --rules yatzy --players Ann,Bo --real-dice --seed 2",
    );
    terminal.wait_for("Ann, type your dice");
    assert_snapshot!("typing", terminal.press("6267", "\"7\" is not a face"));
    terminal.press("3h", "Give all 5 faces");
    terminal.press(ENTER, "Give all 5 faces");
    terminal.press("1\r", "Correct the dice");
    // The dice come back in the order in which they were typed, so Backspace erases the 1.
    terminal.press(
        &[BACKSPACE, BACKSPACE, "2h"].concat(),
        "❯ Mark Two pairs  16",
    );
    terminal.press(ENTER, "Ann marked Two pairs for 16");
    terminal.press("<<", "Undone: the dice of Ann, 2 2 3 6 6.");
    terminal.press(
        &[&BACKSPACE.repeat(5), "11111\ro\r"].concat(),
        "Ann marked Yatzy for 50",
    );
}

#[test]
fn the_end_shows_the_lot_and_the_last_move_can_be_undone_and_is_recorded_once() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        "play --combinations chance --players Ann,Bo --real-dice --seed 2",
    );
    terminal.wait_for("type your dice");
    terminal.press(&"12345\r\r".repeat(2), "❯ Draw lots");
    assert_snapshot!("tie", terminal.press(ENTER, "Leave the table"));
    terminal.choose("Undo");
    terminal.wait_for("Undone");
    assert!(sandbox.store().finished().is_empty());
    terminal.press(&[BACKSPACE, BACKSPACE, "6\r\r"].concat(), "Bo wins!");
    terminal.choose("Review");
    terminal.wait_for("Luck");
    terminal.press(ESC, "Rematch");
    terminal.choose("Rematch");
    terminal.wait_for("type your dice");
    assert_eq!(
        (
            sandbox.store().finished().len(),
            sandbox.store().unfinished().len()
        ),
        (1, 1)
    );
}

#[test]
fn without_colour_or_unicode_nothing_is_lost() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open_with(
        &sandbox,
        YATZY,
        (80, 24),
        &[("NO_COLOR", "1"), ("LC_ALL", "C")],
    );
    terminal.wait_for("Esc: menu");
    assert_snapshot!("ascii", terminal.press("33c", "Threes: at least one 3"));
    let written = String::from_utf8_lossy(&terminal.written);
    let styles = written.split("\x1b[").filter(|sequence| {
        sequence
            .trim_start_matches(|c: char| c.is_ascii_digit() || c == ';')
            .starts_with('m')
    });
    assert_eq!((written.is_ascii(), styles.count()), (true, 0));
}

#[test]
fn random_keys_at_random_window_sizes_do_not_crash_the_game() {
    let keys = [
        "\r", "\r", "\r", UP, DOWN, RIGHT, "\x1b[D", "\t", BACKSPACE, "1", "3", "6", "9", "a", "k",
        "z", "?", "<", " ", "ö", "\x1b[5~",
    ];
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for flags in [
        "--rules yahtzee",
        "--rules forced-yatzy --real-dice",
        "--dice 1 --rolls 1",
        "--dice 10 --combinations ones,tower,chance",
    ] {
        let sandbox = fast_sandbox();
        sandbox.write("home/config.toml", "limits.dice = 10\nplay.pace_ms = 0");
        let mut terminal = Terminal::open(
            &sandbox,
            &format!("play --seed 1 --players Abcdefghijklmnopqrst,山田太郎,Bo {flags}"),
        );
        terminal.wait_for("Esc: menu");
        for _ in 0..40 {
            terminal.resize(random.random_range(2..100), random.random_range(3..30));
            terminal.send(
                &(0..8)
                    .map(|_| *keys.choose(&mut random).unwrap())
                    .collect::<String>(),
            );
            terminal.wait_until(|_| true);
        }
        terminal.resize(80, 24);
        terminal.send("\x03");
        // Random keys may also have chosen to leave.
        assert!(
            [0, 130].contains(&terminal.exit_status()),
            "{flags}: {}",
            terminal.screen()
        );
    }
}

#[test]
fn a_turn_goes_on_in_a_window_of_two_rows() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(&sandbox, YATZY);
    terminal.wait_for("Esc: menu");
    terminal.resize(80, 2);
    terminal.press("33\r", "too small");
    terminal.resize(80, 24);
    terminal.wait_for("roll 2 of 3");
}

#[test]
fn the_list_offers_the_boxes_that_suit_the_dice() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(&sandbox, "play --rules yatzy --real-dice --rolls 1");
    terminal.wait_for("type your dice");
    let screen = terminal.press("33335\r", "❯ Mark Four of a kind");
    assert!(
        !screen.contains("Mark Chance") && !screen.contains("Mark Yatzy"),
        "{screen}"
    );
}

#[test]
fn enter_alone_finishes_a_game_with_the_tutor_on() {
    let sandbox = fast_sandbox();
    sandbox.write("home/config.toml", "play = { pace_ms = 0, tutor = 1 }");
    let mut terminal = Terminal::open(&sandbox, "play --combinations sixes,chance --seed 1");
    terminal.wait_for("Esc: menu");
    press_enter_until_game_over(&mut terminal);
    assert!(
        sandbox.store().finished()[0].flags.hints,
        "the tutor never spoke"
    );
}
