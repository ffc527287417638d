//! Tests the rules of the club games on the turn screen, on the score pad and in House rules.

use serde_json::json;

use crate::club_games::with_small_games;
use crate::support::menus::{choose_all, fast_sandbox, open_main_menu};
use crate::support::terminal::{ENTER, Terminal};

#[test]
fn points_below_zero_are_typed_with_a_minus_sign_and_a_dash_alone_strikes() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        "play --rules dice-poker --players Ann --real-dice",
    );
    terminal.wait_for("type your dice");
    terminal.press("g", "must be filled first");
    terminal.press("12", "must be filled first");
    let choices = terminal.press("a", "Mark -3 points");
    assert!(choices.contains("Mark -1 point") && choices.contains("Mark 1 point"));
    terminal.press("f-6\r", "Ann marked Sixes for -6");
    terminal.press("e-\r", "Ann marked Fives for -15");
    terminal.press("d-5\r", "The nearest are -8 and -4");
    terminal.press("0\r", "Ann marked Fours for 0");
    terminal.press("#f-12\r", "Corrected: Ann marked Sixes for -12");
    assert_eq!(
        sandbox.store().unfinished()[0].state.cards()[0].total(),
        -27
    );
}

#[test]
fn real_dice_ask_whether_all_the_dice_were_thrown() {
    let sandbox = with_small_games(fast_sandbox());
    let mut terminal = Terminal::open(
        &sandbox,
        "play --rules small-jamb --players Ann --real-dice",
    );
    terminal.wait_for("type your dice");
    insta::assert_snapshot!(
        "served",
        terminal.press("23456\r", "Roll 3, all dice thrown")
    );
    terminal.press("\x1b[B\r", "roll 2 of 3 (as a first roll)");
    terminal.press(ENTER, "Straight (Hand) for 60");
}

#[test]
fn the_roll_is_asked_for_only_if_it_matters_and_an_announcer_throws_again() {
    let sandbox = with_small_games(fast_sandbox());
    let open = |rules: &str| {
        let arguments = format!("play --rules {rules} --players Ann,Bo --real-dice --order listed");
        let mut terminal = Terminal::open(&sandbox, &arguments);
        terminal.wait_for("type your dice");
        terminal
    };
    open("dice-poker").press("66612f\r", "Ann marked Sixes for 0");

    let mut terminal = open("small-jamb");
    terminal.press("55123\r1!a\r", "announced Fives");
    terminal.press("55552\r\r\r", "Ann marked Fives (Announced) for 5");
}

#[test]
fn the_card_of_a_game_for_match_points_shows_the_boxes_and_their_sum() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        "play --rules balut-points --players Ann --real-dice",
    );
    terminal.wait_for("type your dice");
    terminal.send("a16\ra12\rd15\r");
    insta::assert_snapshot!(
        "match-points",
        terminal.press("g50\r", "Balut for 50, bonus 2")
    );
}

#[test]
fn house_rules_can_set_every_key_of_the_club_games() {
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
            "Throwing all",
        ],
        "",
        "counts as a first roll",
    );
    choose(
        &["Boxes to fill first"],
        " \r",
        "Boxes to fill first     Ones",
    );
    choose(
        &[
            "Order of boxes",
            "in an order",
            "Sixes",
            "Fives",
            "Begin another",
            "Chance",
            "Done",
        ],
        "",
        "in an order of its own",
    );
    choose(
        &["Bonus", "What a bonus counts", "How many"],
        "6\r\r",
        "50 for 6 boxes",
    );
    choose(&["Bonus", "What a missed"], "-3\r", "House rules");
    choose(
        &[
            "Bonus",
            "The total counts",
            "Change a box",
            "Small straight",
            "Multiplied by",
        ],
        "2 1\r",
        "all times 2 on a first roll",
    );
    choose(&["Points always"], "5\r", "5 is always taken");
    choose(
        &[
            "Several prices",
            "Add a price",
            "A combination",
            "Large straight",
            "A fixed",
        ],
        "45\r",
        "45 points for",
    );
    choose(
        &["Done", "Done", "Done", "Save these", "Save under"],
        "Club\r",
        "club.toml",
    );

    let rules = sandbox.run("rules club --json").json();
    let bonus = &rules["bonuses"][0];
    assert_eq!(
        json!([
            rules["served"],
            rules["fill_first"],
            rules["order"],
            rules["total"],
            bonus["counts"],
            bonus["below"]
        ]),
        json!([
            true,
            ["ones"],
            [["sixes", "fives"], ["chance"]],
            "bonuses",
            "boxes",
            -3
        ])
    );
    let score = |dice| {
        sandbox
            .run(&format!("score --rules club --json {dice}"))
            .json()["scores"]["small-straight"]
            .clone()
    };
    assert_eq!(["12345", "--roll 1 23456"].map(score), [10, 85]);
}
