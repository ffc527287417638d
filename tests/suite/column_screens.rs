//! Tests cards with columns, such as Yamb's, in the menus and on the turn screen.

use noppa_tests::root;
use serde_json::json;

use crate::support::menus::{
    choose_all, choose_on_cell, fast_sandbox, open_main_menu, press_enter_until_game_over,
};
use crate::support::terminal::{ENTER, ESC, LEFT, RIGHT, Terminal};

#[test]
fn yamb_fits_the_screen_and_takes_three_keys_for_any_box_and_one_for_the_rivals_cards() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        "play --rules yamb --players Ann,Bo,Cy,Di --real-dice --seed 2",
    );
    terminal.wait_for("type your dice");
    terminal.press("666661m3\r", "marked Yamb (Up) for 90");
    terminal.press("111234a1\r", "marked Ones (Down) for 3");
    terminal.press("666551g2\r", "marked Max (Free) for 28");
    terminal.press("123456j4\r", "marked Straight (Announced) for 50");
    insta::assert_snapshot!("yamb", terminal.press("444412l3", "Mark Poker (Up)"));
    terminal.press(RIGHT, "Mark Poker (Announced)");
    terminal.press(RIGHT, "Mark Ones (Down)");
    terminal.press(LEFT, "Mark Ones (Announced)");
    terminal.press(
        "d1",
        "The column Down is marked top to bottom, and its next box is Ones.",
    );
    terminal.press("\r2", "Mark Fours (Free)");
    insta::assert_snapshot!("yamb-rivals", terminal.press("\t", "The others' cards"));
    terminal.press(ENTER, "Mark Fours (Free)");
    terminal.resize(40, 16);
    insta::assert_snapshot!("yamb-small", terminal.wait_for("PgDn"));
}

#[test]
fn announcing_is_explained_keeps_the_chosen_dice_and_can_be_undone() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(&sandbox, "play --rules yamb --players Ann --seed 5");
    terminal.wait_for("!: announce");
    terminal.press("55", "Throw the other 4");
    terminal.choose("Announce a box");
    insta::assert_snapshot!(
        "announcing",
        terminal.press("e", "must end in Fives (Announced), even for 0")
    );
    assert!(
        terminal
            .press(ENTER, "announced Fives")
            .contains("Throw the other 4")
    );
    terminal.press("a", "You have announced Fives, so the turn must end there.");
    terminal.press("<", "Undone: Ann has not announced Fives.");
    let late = terminal.press("\r!", "only right after the first roll");
    assert!(!late.contains("Enter announces"), "{late}");
}

#[test]
fn enter_does_not_throw_away_dice_that_meet_the_announced_box() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(&sandbox, "play --rules yamb --players Ann --seed 5");
    terminal.wait_for("!: announce");
    terminal.press("!e\r", "❯ Mark Fives (Announced)");
    terminal.press("5", "❯ Throw the other 5");
}

#[test]
fn enter_alone_finishes_a_game_that_needs_announcing() {
    let sandbox = fast_sandbox();
    sandbox.write(
        "small.toml",
        std::fs::read(root().join("tests/fixtures/small-yamb.toml")).unwrap(),
    );
    let mut terminal = Terminal::open(&sandbox, "play --rules small.toml --players Ann --seed 1");
    terminal.wait_for("roll 1 of 3");
    terminal.press(&ENTER.repeat(4 * 3), "To throw again, first announce");
    press_enter_until_game_over(&mut terminal);
}

#[test]
fn a_hint_does_not_wait_for_the_estimate_to_be_learnt_and_leaving_stops_the_learning() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(&sandbox, "play --rules yamb --players Ann");
    terminal.wait_for("roll 1 of 3");
    terminal.press("?", "estimate.)");
    assert!(sandbox.cached_files().is_empty());
    terminal.press(ESC, "Throw all again");
    terminal.press(ESC, "Back to the game");
    terminal.choose("Save and leave");
    assert_eq!(terminal.exit_status(), 0);
}

#[test]
fn a_correction_moves_a_mark_to_another_column() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        "play --rules triple-yahtzee --players Ann --real-dice",
    );
    terminal.wait_for("type your dice");
    terminal.press("66661f1\r", "marked Sixes (Single) for 24");
    choose_on_cell(&mut terminal, "", "Move it to another box");
    terminal.choose("Sixes (Triple)");
    insta::assert_snapshot!(
        "triple",
        terminal.wait_for("Sixes (Triple) for 24, times 3")
    );
}

#[test]
fn house_rules_can_add_columns_and_a_difference() {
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
            "Order of boxes",
            "bottom to top",
        ],
        "",
        "bottom to top",
    );
    choose(&["Columns", "Add a column", "Name"], "Big one\r", "Big one");
    choose(&["Multiplied by"], "3\r", "Limit on rolls");
    choose(
        &[
            "Limit on rolls",
            "2",
            "Order of boxes",
            "by announcing",
            "Done",
        ],
        "",
        "points only on the first 2 rolls, times 3",
    );
    choose(
        &["Done", "Difference", "Chance", "One pair", "Ones"],
        "",
        "(Chance - One pair) x Ones",
    );
    choose(
        &["Rolls in the last turn", "5", "Dice that count", "4"],
        "",
        "do not fit those dice",
    );
    choose(
        &["Done", "Save these rules", "Save under a name"],
        "Ours\r",
        "Saved in",
    );

    let rules = sandbox.run("rules ours --json").json();
    let columns = json!([
        { "id": "a", "times": 1, "order": "reverse", "rolls": null, "name": "A" },
        { "id": "big-one", "times": 3, "order": "announced", "rolls": 2, "name": "Big one" },
    ]);
    assert_eq!(rules["columns"], columns);
    assert_eq!(
        rules["difference"],
        json!({ "high": "chance", "low": "two-of-a-kind", "times": "ones" })
    );
    assert_eq!([&rules["counted"], &rules["last_turn_rolls"]], [4, 5]);
}

#[test]
fn the_odds_of_an_invented_box_use_all_the_dice_that_are_thrown() {
    let sandbox = fast_sandbox();
    let mut terminal = open_main_menu(&sandbox);
    choose_all(
        &mut terminal,
        &["New game", "Rule set", "Yamb", "Invent a box", "A run"],
    );
    terminal.wait_for("51.8%");
    terminal.choose("5");
    terminal.wait_for("52% in a turn");
}

#[test]
fn typed_dice_default_to_the_free_column_and_a_dry_column_says_why_it_gives_0() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(&sandbox, "play --rules yamb --players Ann --real-dice");
    terminal.wait_for("type your dice");
    terminal.press("666236f", "Mark Sixes (Free)");

    let mut terminal = Terminal::open(&sandbox, "play --rules yams --players Ann --real-dice");
    terminal.wait_for("type your dice");
    terminal.press("66662f24", "Sixes (Dry): points only on the first roll.");
}

#[test]
fn lowering_and_restoring_the_dice_that_count_keeps_the_order_of_the_card() {
    let sandbox = fast_sandbox();
    let mut terminal = open_main_menu(&sandbox);
    let changes = [
        "House rules",
        "Dice that count",
        "3",
        "Dice that count",
        "5",
        "Done",
    ];
    for item in [
        &["New game", "Rule set", "Yamb"][..],
        &changes,
        &["Save these", "Save under"],
    ]
    .concat()
    {
        terminal.choose(item);
    }
    terminal.press("Again\r", "again.toml");
    let [again, stock] =
        ["again", "yamb"].map(|name| sandbox.run(&format!("rules {name} --json")).json());
    assert_eq!(again["combinations"], stock["combinations"]);
}
