//! Tests the menus before and after a game: the set-up, the settings, the records and leaving.

use std::fs;

use insta::assert_snapshot;
use noppa::support::settings::{Change, Settings};
use noppa_tests::Sandbox;

use crate::support::menus::{
    choose_all, fast_sandbox, open_main_menu, open_menus, press_enter_until_game_over,
};
use crate::support::terminal::{DOWN, ENTER, ESC, HOME, Terminal};

#[test]
fn enter_alone_starts_and_finishes_a_general_game() {
    let sandbox = fast_sandbox();
    let mut terminal = open_menus(&sandbox);
    assert_snapshot!("main", terminal.screen());
    assert_snapshot!("which-game", terminal.press(ENTER, "Which game"));
    assert_snapshot!("setup", terminal.press("\r\r\r", "Save these rules"));
    press_enter_until_game_over(&mut terminal);
    let game = sandbox.run("history --json").json()[0].take();
    assert_eq!(
        (
            game["players"].as_array().unwrap().len(),
            game["players"][0]["card"].as_object().unwrap().len()
        ),
        (2, 20)
    );
    assert!(
        terminal
            .screen()
            .contains(&format!("{} wins!", game["winner"].as_str().unwrap()))
    );
}

#[test]
fn a_newcomer_plays_yatzy_against_the_computer_quits_and_goes_on() {
    let sandbox = fast_sandbox();
    let mut terminal = open_menus(&sandbox);
    terminal.choose("New game against");
    terminal.wait_for("❯ Nordic    Yatzy ");
    terminal.press("\r\r", "Rule set      Yatzy");
    terminal.choose("Start");
    terminal.wait_for("Player 1, roll 1");
    // Home selects the throw, whatever the dice.
    let before = terminal.press(&[HOME, ENTER].concat(), "Player 1, roll 2");
    terminal.child.kill().unwrap();
    terminal.exit_status();

    let mut terminal = open_main_menu(&sandbox);
    terminal.wait_for("❯ Continue: Yatzy, round 1 of 15");
    let cards = |screen: &str| screen.lines().take(14).collect::<Vec<_>>().join("\n");
    assert_eq!(cards(&terminal.press(ENTER, "Esc: menu")), cards(&before));
    press_enter_until_game_over(&mut terminal);
    choose_all(
        &mut terminal,
        &["Leave the table", "Records", "High scores"],
    );
    terminal.wait_for("Yatzy (5 dice, 3 rolls, 15 boxes): 1 game");
    terminal.press(ESC, "Backup, restore and export");
    choose_all(
        &mut terminal,
        &["Backup", "Export as CSV", "To noppa-history.csv"],
    );
    terminal.press(ENTER, "Make a backup");
    terminal.press(ESC, "Finished games");
    terminal.choose("Finished games");
    assert!(
        fs::read_to_string(sandbox.path("noppa-history.csv"))
            .unwrap()
            .contains("Medium,medium")
    );
    terminal.press(ENTER, "The whole card");
    terminal.press(ENTER, "Full house");
}

#[test]
fn names_are_checked_and_remembered() {
    let sandbox = fast_sandbox();
    let mut terminal = open_main_menu(&sandbox);
    choose_all(&mut terminal, &["New game", "Players", "Add a person"]);
    terminal.press("player  1\r", "Two players are called player 1");
    terminal.press("Abcdefghijklmnopqrstu\r", "is too long");
    terminal.press(" 太郎 \r", "Add a person");
    terminal.choose("Add a person");
    terminal.press(ENTER, "Player 4");
    terminal.press(ENTER, "The settings allow 4 players");
    terminal.press(ESC, "Who starts");
    for item in ["Player 2", "Remove", "Start"] {
        if item == "Start" {
            terminal.press(ESC, "Who throws");
        }
        terminal.choose(item);
    }
    terminal.wait_for("Esc: menu");
    let mut again = open_main_menu(&sandbox);
    again.choose("New game");
    again.wait_for("Player 1, 太郎, Player 4");
}

#[test]
fn only_combinations_that_fit_are_offered_and_one_is_needed() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open_with(&sandbox, "", (80, 40), &[]);
    terminal.wait_for("Quit");
    terminal.press("\r\r\r\r", "Start the game");
    choose_all(&mut terminal, &["Combinations", "Start from"]);
    assert_snapshot!("combinations", terminal.wait_for("[ ] Yatzy"));
    terminal.press("aa\r", "! The card is empty");
    terminal.press("a\r", "Combinations  ");

    // A library that arrives while the menus are open is ticked at the next set-up.
    terminal.press(ESC, "Quit");
    sandbox.copy_library("all_different", "home/plugins/rare");
    choose_all(&mut terminal, &["New game", "Combinations", "Start from"]);
    terminal.wait_for("[x] All different");
}

#[test]
fn house_rules_are_made_and_saved_under_a_name() {
    let sandbox = fast_sandbox();
    let mut terminal = open_main_menu(&sandbox);
    choose_all(
        &mut terminal,
        &["New game", "Rule set", "Yatzy", "Dice", "4"],
    );
    terminal.wait_for("off the card: Small straight");
    choose_all(
        &mut terminal,
        &[
            "House rules",
            "Order of boxes",
            "top to bottom",
            "Bonus",
            "50 for",
        ],
    );
    terminal.press(ENTER, "The sum that earns");
    terminal.press("999\r\r", "! The bonus cannot be reached");
    terminal.choose("Bonus");
    terminal.press("\r\r40\r25\r", "25 for a sum of 40");
    choose_all(
        &mut terminal,
        &["Change a box", "Chance", "Points", "A fixed number"],
    );
    terminal.press("17\r", "scores 17 points");
    terminal.choose("Extra points");
    terminal.press("3\r\r", "Order of boxes");
    terminal.press(ESC, "Yatzy, changed");
    terminal.choose("Save these rules");
    terminal.choose("Save under a name");
    terminal.press("Our/Cottage\r", "our-cottage.toml");

    let rules = sandbox.run("rules our-cottage --json").json();
    assert_eq!(
        serde_json::json!([
            rules["name"],
            rules["dice"],
            rules["order"],
            rules["bonus"]["threshold"]
        ]),
        serde_json::json!(["Our/Cottage", 4, "fixed", 40])
    );
    assert_eq!(
        sandbox.run("score --rules our-cottage --json 1234").json()["scores"]["chance"],
        20
    );
}

#[test]
fn an_unavailable_rule_set_says_why_and_the_analysis_tools_are_in_the_menus() {
    let sandbox = fast_sandbox();
    sandbox.run("plugin remove straights").ok();
    let mut terminal = open_main_menu(&sandbox);
    terminal.choose("Rules and odds");
    terminal.choose("Yatzy");
    terminal.wait_for("! yatzy: \"small-straight\" belongs to the plugin straights");
    terminal.choose("Yahtzee");
    for (item, keys, shown) in [
        ("The odds", "", "4.603%"),
        ("The score", "", "254.587"),
        ("The best move", "66666\r\r\r\r", "Mark Yahtzee for 50. "),
        ("The first player", "", "far beyond any computer"),
        ("Let computers", "\r\r200\r", "200 games"),
    ] {
        terminal.choose(item);
        terminal.press(keys, shown);
        terminal.press(ESC, "The aim and the rules");
    }
}

#[test]
#[ignore = "slow: solves two targets of Yahtzee"]
fn the_menus_give_the_chance_of_reaching_a_target() {
    let sandbox = fast_sandbox();
    let mut terminal = open_main_menu(&sandbox);
    terminal.choose("Rules and odds");
    terminal.choose("Yahtzee");
    for (item, keys, shown) in [
        (
            "The best move",
            "66666\r\r\r\x1b[B\r50\r",
            "Chance of 50 more points: 100%",
        ),
        ("The chance of reaching", "5\r", "100%."),
    ] {
        terminal.choose(item);
        terminal.press(keys, shown);
        terminal.press(ESC, "The aim and the rules");
    }
}

#[test]
fn an_unfinished_game_is_discarded_only_on_purpose() {
    let sandbox = fast_sandbox();
    sandbox.run("play --json").ok();
    let mut terminal = open_main_menu(&sandbox);
    terminal.choose("Unfinished games");
    for (answer, left) in [("No, go back", 1), ("Discard", 0)] {
        terminal.press(ENTER, "Discard");
        terminal.choose("Discard");
        terminal.wait_for("gone for good");
        terminal.choose(answer);
        terminal.wait_for(if left == 1 {
            "Unfinished games (1)"
        } else {
            "Quit"
        });
        assert_eq!(sandbox.store().unfinished().len(), left);
    }
}

#[test]
fn settings_take_effect_and_keep_the_users_comments() {
    let sandbox = Sandbox::default();
    let file = sandbox.write(
        "home/config.toml",
        "# Our settings\n\n[Limits]  # for game night\nDice = 6 # or more\n",
    );
    let mut terminal = open_main_menu(&sandbox);
    terminal.choose("Settings");
    assert!(!terminal.wait_for("Advanced").contains("Solver"));
    choose_all(&mut terminal, &["Advanced", "Limit on dice"]);
    terminal.press("11\r", "not a whole number from 1 to 10");
    terminal.press("8\r", "Solver");
    terminal.press(ESC, "Language");
    terminal.choose("Language");
    terminal.choose("Suomi");
    terminal.wait_for("Asetukset");
    let expected =
        "# Our settings\nlanguage = \"fi\"\n\n[Limits]  # for game night\nDice = 8 # or more\n";
    assert_eq!(fs::read_to_string(file).unwrap(), expected);
}

#[test]
fn a_changed_setting_leaves_the_files_layout_as_it_was() {
    for (before, after) in [
        (
            "# Ours\n[play]\ntutor = 1\n",
            "# Ours\nsymbols = \"ascii\"\n[play]\ntutor = 1\n",
        ),
        (
            "# Ours\n\n# Pace\n[play]\n",
            "# Ours\nsymbols = \"ascii\"\n\n# Pace\n[play]\n",
        ),
        (
            "# Ours\nversion = 1 # old\n",
            "# Ours\nversion = 1 # old\nsymbols = \"ascii\"\n",
        ),
        ("#\n# Ours", "#\n# Ours\nversion = 1\nsymbols = \"ascii\"\n"),
    ] {
        let as_notepad = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for save in [str::to_owned, as_notepad] {
            let sandbox = Sandbox::default();
            let file = sandbox.write("config.toml", save(before));
            Settings::store(&file, Change::Unicode(Some(false))).unwrap();
            assert_eq!(fs::read_to_string(file).unwrap(), save(after));
        }
    }
}

#[test]
fn changes_in_the_set_up_are_kept_however_it_is_left() {
    for way_out in [ESC, "\x03"] {
        let sandbox = Sandbox::default();
        let mut terminal = open_main_menu(&sandbox);
        choose_all(&mut terminal, &["New game", "Rolls a turn", "2"]);
        terminal.wait_for("General game, changed");
        terminal.send(way_out);
        terminal.wait_until(|screen| !screen.contains("Start the game"));
        drop(terminal);

        let mut terminal = open_main_menu(&sandbox);
        terminal.choose("New game");
        let screen = terminal.wait_for("General game, changed");
        assert!(
            screen
                .lines()
                .any(|line| line.contains("Rolls a turn") && line.ends_with('2'))
        );
        choose_all(&mut terminal, &["Rule set", "Yacht", "No, go back"]);
        terminal.wait_for("General game, changed");
    }
}

#[test]
fn warnings_are_shown_within_the_menus() {
    let sandbox = fast_sandbox();
    sandbox.write("home/plugins/broken.so", "");
    sandbox.write("home/saves/broken.json", "{");
    let mut terminal = open_main_menu(&sandbox);
    terminal.wait_for("broken.json is damaged");
    terminal.press(ENTER, "broken.so: the system cannot load it");
}

#[test]
fn the_terminal_is_restored_however_the_menus_end() {
    for (keys, expected, ending, status) in [
        (ESC, "❯ Quit", ENTER, 0),
        ("", "Quit", "\x03", 130),
        ("\r\r", "Esc: menu", "\x03", 130),
        (
            &*["\r", DOWN, DOWN, "\r", DOWN, "\r\r"].concat(),
            "Type a name",
            "\x03",
            130,
        ),
        #[cfg(unix)]
        ("\r\r", "Esc: menu", "\x1c", 128 + 3),
        #[cfg(unix)]
        ("\r\r", "Esc: menu", "TERM", 128 + 15),
        #[cfg(unix)]
        ("", "Quit", "HUP", 128 + 1),
    ] {
        let sandbox = fast_sandbox();
        let mut terminal = open_main_menu(&sandbox);
        terminal.press(keys, expected);
        match ending {
            #[cfg(unix)]
            "TERM" | "HUP" => terminal.signal(ending),
            key => terminal.send(key),
        }
        assert_eq!(terminal.exit_status(), status);
        let screen = terminal.parser.screen();
        assert_eq!(
            (
                screen.alternate_screen(),
                screen.hide_cursor() || screen.bracketed_paste(),
                terminal.screen().as_str()
            ),
            (false, false, "")
        );
        assert_eq!(terminal.modes(), terminal.modes_before);
    }
}

#[test]
fn a_window_shrunk_to_two_rows_breaks_nothing() {
    let sandbox = fast_sandbox();
    let mut terminal = open_main_menu(&sandbox);
    terminal.resize(80, 2);
    terminal.send(DOWN);
    terminal.wait_for_output("too small");
    terminal.resize(40, 12);
    terminal.wait_for("❯ New game");
}

#[test]
fn warnings_from_before_a_game_are_shown_on_its_screen_or_else_printed() {
    let sandbox = fast_sandbox();
    Terminal::open(&sandbox, "play --players Ann,expert").wait_for("computer:expert");
    let mut terminal = Terminal::open(&sandbox, "play --players Ann,expert --rules none");
    assert_eq!(terminal.exit_status(), 2);
    terminal.wait_for("computer:expert");
}

#[test]
fn ctrl_c_stops_long_work_and_keeps_the_menus() {
    let sandbox = fast_sandbox();
    let mut terminal = open_main_menu(&sandbox);
    choose_all(&mut terminal, &["Rules and odds", "Yacht", "Let computers"]);
    terminal.press("\r\r1000000000", "❯ 1000000000");
    terminal.send(ENTER);
    terminal.wait_for_output("Playing [");
    terminal.press("\x03", "The aim and the rules");
}

#[test]
fn choosing_combinations_counts_the_ticks_and_can_start_from_all_or_none() {
    let sandbox = fast_sandbox();
    let mut terminal = open_main_menu(&sandbox);
    choose_all(&mut terminal, &["New game", "Dice", "4", "Combinations"]);
    assert_snapshot!("ticks", terminal.screen());
    terminal.choose("Start with none");
    terminal.press(ENTER, "at least one combination");
    terminal.press(&[" ", DOWN, " ", ENTER].concat(), "2 boxes on the card");
    terminal.choose("Combinations");
    let all = terminal.wait_for("2 of the ");
    let count = all
        .split("2 of the ")
        .nth(1)
        .unwrap()
        .split(' ')
        .next()
        .unwrap();
    terminal.choose("Start with all");
    terminal.press(ENTER, &format!("{count} boxes on the card"));
}
