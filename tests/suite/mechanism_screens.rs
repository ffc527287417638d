//! Tests the rule mechanisms, such as saved rolls and the joker, on the turn screen, in corrections
//! and in House rules.

use serde_json::json;

use crate::support::menus::{choose_all, choose_on_cell, fast_sandbox, open_main_menu};
use crate::support::terminal::{ENTER, ESC, Terminal};

#[test]
fn real_dice_ask_for_the_roll_with_one_key_and_a_correction_keeps_it() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        "play --rules maxi-yatzy-saved --players Ann --real-dice",
    );
    terminal.wait_for("type your dice");
    terminal.press("666612f", "which roll was that?");
    terminal.press("4", "from roll 1 to roll 3");
    terminal.press("1\r", "2 rolls saved");
    insta::assert_snapshot!("which-roll", terminal.press("555512\r", "Roll 5"));
    terminal.press("2", "Ann, roll 2 of 5 (2 saved)");
    terminal.press("e\r", "3 rolls saved");

    choose_on_cell(&mut terminal, "f", "Type the right dice");
    terminal.press("666662\r", "Which roll");
    terminal.choose("Roll 2");
    terminal.wait_for("Which box");
    terminal.press(ENTER, "Corrected: Ann marked Sixes for 30, 1 roll saved");
    let state = sandbox.store().unfinished().remove(0).state;
    assert_eq!(state.progress().saved_rolls(), 2);
}

#[test]
fn generala_asks_only_where_the_roll_counts_and_enter_never_means_the_first() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        "play --rules generala --players Ann,Bo --real-dice --seed 2",
    );
    terminal.wait_for("Ann, type your dice");
    terminal.press("66612f\r", "Ann marked Sixes for 18");
    terminal.press("12345g\r\r", "Bo marked Straight for 20");
    terminal.press("44444j", "wins");
    terminal.press("1", "Ann threw 4 4 4 4 4 on the first roll");
    terminal.choose("Undo");
    terminal.wait_for("Undone: the dice of Ann");
}

#[test]
fn copies_of_a_box_are_shown_side_by_side_and_faces_above_9_have_keys() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        "play --rules balut --players Ann,Bo,Cy,Di --real-dice --seed 2",
    );
    terminal.wait_for("type your dice");
    terminal.send(&"44412a\r".repeat(5));
    insta::assert_snapshot!("balut", terminal.press("44441a", "(16)"));

    let mut terminal = Terminal::open(
        &sandbox,
        "play --sides 12 --dice 4 --players Ann --real-dice",
    );
    terminal.wait_for("0 for 10, - for 11, + for 12");
    insta::assert_snapshot!("twelve-sides", terminal.press("0-+1\r", "roll 1 of 3"));
}

#[test]
fn house_rules_can_set_every_mechanism() {
    let sandbox = fast_sandbox();
    let mut terminal = open_main_menu(&sandbox);
    let mut choose = |items: &[&str], keys: &str, expected: &str| {
        choose_all(&mut terminal, items);
        terminal.press(keys, expected);
    };
    choose(
        &[
            "New game",
            "Rule set",
            "Yatzy",
            "House rules",
            "Unused rolls",
        ],
        "",
        "are saved",
    );
    choose(
        &["A first roll", "Yatzy", "Sides", "8"],
        "",
        "Sides of a die          8",
    );
    choose(
        &["Bonus", "50 for"],
        "\r70 63\r\r80\r",
        "50 for a sum of 63, 80 for a sum of 70",
    );
    choose(&["Bonus", "Add another"], " \r3\r9\r", "a sum of 70; 9");
    choose(
        &["Change a box", "Full house", "Points", "A fixed"],
        "35 30\r",
        "35 points on roll 1, then 30",
    );
    choose(&["Multiplied by"], "2\r", "times 2");
    choose(&["Copies"], "3\r", "Copies on the card       3");
    choose(
        &[
            "Waits for",
            "Chance",
            "Done",
            "Done",
            "Save these",
            "Save under",
        ],
        "All\r",
        "all.toml",
    );

    let rules = sandbox.run("rules all --json").json();
    let full_house = &rules["combinations"][12];
    assert_eq!(
        json!([
            rules["saved_rolls"],
            rules["wins"],
            rules["sides"],
            full_house["copies"],
            full_house["after"],
            rules["bonuses"][1]
        ]),
        json!([true, "yatzy", 8, 3, "chance", { "combinations": ["ones"], "tiers": [{ "threshold": 3, "points": 9 }] }])
    );
    assert_eq!(
        sandbox
            .run("score --rules all --json --roll 1 77788")
            .json()["scores"]["full-house"],
        70
    );
}

#[test]
fn house_rules_can_change_a_forced_joker_to_a_free_one() {
    let sandbox = fast_sandbox();
    let mut terminal = open_main_menu(&sandbox);
    choose_all(
        &mut terminal,
        &["New game", "Rule set", "Yahtzee", "House rules", "Joker"],
    );
    terminal.press("\r\r\r\r", "Forced");
    choose_all(
        &mut terminal,
        &[
            "Free",
            "There are no jokers",
            "Done",
            "Save these",
            "Save under",
        ],
    );
    terminal.press("Free\r", "free.toml");
    let joker = &sandbox.run("rules free --json").json()["joker"];
    assert_eq!([&joker["forced"], &joker["when_struck"]], [false, false]);
}

#[test]
fn a_roll_past_the_ninth_takes_two_digits() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        "play --rules maxi-yatzy-saved --players Ann --real-dice",
    );
    terminal.wait_for("type your dice");
    terminal.press("123456a1\r123456b1\r123456c1\r123456d1\r", "8 rolls saved");
    terminal.press("123456e1\r\r", "10 rolls saved");
    terminal.press("123456f12\r", "Sixes for 6, 1 roll saved");
}

#[test]
fn a_correction_pays_no_first_roll_by_default_and_says_when_one_would_have_won() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        "play --rules generala --players Ann,Bo --real-dice --seed 2",
    );
    terminal.wait_for("Ann, type your dice");
    terminal.press("66612f\r", "Ann marked Sixes for 18");
    choose_on_cell(&mut terminal, "", "Type the right dice");
    terminal.press("66666\r", "Which roll");
    terminal.choose("Roll 1");
    terminal.wait_for("would have won");
    terminal.press(ESC, "Type the right dice");
    terminal.press("12345\r", "Which roll");
    terminal.press(ENTER, "Which box");
    terminal.choose("Straight");
    terminal.wait_for("Ann marked Straight for 20");
}

#[test]
fn a_box_that_comes_back_to_the_card_comes_back_as_it_was() {
    let sandbox = fast_sandbox();
    let mut terminal = open_main_menu(&sandbox);
    choose_all(
        &mut terminal,
        &[
            "New game",
            "Rule set",
            "Generala",
            "House rules",
            "Sides",
            "4",
            "Sides",
            "6",
            "Done",
            "Combinations",
            "Start from",
        ],
    );
    terminal.wait_for("Space ticks");
    terminal.press(
        &format!("{} \r", "j".repeat(9)),
        "The winning first roll went",
    );
    choose_all(&mut terminal, &["Combinations", "Start from"]);
    terminal.wait_for("Space ticks");
    terminal.press(&format!("{} \r", "j".repeat(10)), "House rules");
    choose_all(&mut terminal, &["Save these", "Save under"]);
    terminal.press("Again\r", "again.toml");
    let [again, stock] =
        ["again", "generala"].map(|name| sandbox.run(&format!("rules {name} --json")).json());
    for key in ["combinations", "wins"] {
        assert_eq!(again[key], stock[key]);
    }
}
