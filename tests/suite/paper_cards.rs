//! Tests typing in old paper cards, with their dates and their numbers of joker extras.

use noppa_engine::{GameState, SeededThrower};
use noppa_tests::{Sandbox, stock_rules};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::json;

use crate::support::menus::{choose_all, fast_sandbox, open_menus};
use crate::support::random_move;
use crate::support::terminal::{ENTER, ESC, LEFT, Terminal};

/// A Yahtzee card from top to bottom. With one extra Yahtzee, it totals 357.
const CARD: [(&str, u8); 13] = [
    ("ones", 2),
    ("twos", 4),
    ("threes", 9),
    ("fours", 12),
    ("fives", 10),
    ("sixes", 18),
    ("three-of-a-kind", 21),
    ("four-of-a-kind", 17),
    ("full-house", 25),
    ("small", 30),
    ("large", 40),
    ("yahtzee", 50),
    ("chance", 19),
];
const PLAY: &str = "play --json --real-dice --rules yahtzee --players Ann";

fn commands() -> String {
    CARD.map(|(name, points)| format!("points {name} {points}\n"))
        .concat()
}

#[test]
fn a_paper_card_is_recorded_under_its_day_with_its_extra_yahtzees() {
    let sandbox = Sandbox::default();
    let commands = commands();
    let (first_half, second_half) = commands.split_at(commands.find("points small").unwrap());
    sandbox
        .feed(
            &format!("{PLAY} --date 14.7.1998 --jokers ann=1"),
            first_half,
        )
        .ok();
    sandbox.feed("resume", second_half).ok();
    sandbox.feed("resume --undo", "points chance 19\n").ok();
    let game = &sandbox.run("history --json").json()[0];
    assert_eq!(
        (&game["totals"]["Ann"], &game["players"][0]["joker_extras"]),
        (&json!(357), &json!(100))
    );
    assert_eq!(game["finished"], "1998-07-14T12:00:00Z");
    assert!(game["id"].as_str().unwrap().starts_with("19980714-"));
    // The day stays the same wherever the family moves.
    let mut elsewhere = sandbox.command("stats --json --since 1998-07-14 --until 1998-07-14");
    let output = elsewhere.env("TZ", "<+14>-14").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains(r#""total":357"#));
}

#[test]
fn the_counted_extras_are_the_only_ones_whatever_the_order_of_typing_suggests() {
    for (jokers, total) in [(0, 268), (2, 468)] {
        // Only five sixes give 30, so after the Yahtzee this box looks like a joker.
        let card = commands().replace("chance 19", "chance 30");
        let output = Sandbox::default().feed(&format!("{PLAY} --jokers Ann={jokers}"), card);
        assert_eq!(output.events("finished")[0]["totals"]["Ann"], total);
    }
    let struck = Sandbox::default().feed(&format!("{PLAY} --jokers Ann=1"), "points yahtzee 0\n");
    assert!(struck.ok().contains("Yahtzee must hold points"));
}

#[test]
fn a_bad_date_or_number_of_jokers_is_refused_before_anything_is_stored() {
    let sandbox = Sandbox::default();
    for (flags, message) in [
        (
            "--date 03/04/2022",
            "4 March 2022 (2022-03-04) or 3 April 2022 (2022-04-03)",
        ),
        ("--date 31.2.2022", "There is no day"),
        ("--date 1998", "not a whole date"),
        ("--date 2998-01-01", "has not come yet"),
        ("--jokers Bo=1", "Nobody here is called"),
        ("--jokers Ann", "not a name and a number"),
        ("--jokers Ann=-1", "not a name and a number"),
        ("--jokers Ann=1,ANN=2", "each player once"),
        ("--jokers Ann=13", "at most 12"),
    ] {
        sandbox.run(&format!("{PLAY} {flags}")).fails(2, message);
    }
    sandbox
        .run("play --real-dice --rules yatzy --players Ann --jokers Ann=1")
        .fails(2, "no joker");
    sandbox
        .run("play --date 2024-05-06")
        .fails(2, "--real-dice");
    assert_eq!(sandbox.stored_names(), [""; 0]);
}

#[test]
fn the_names_of_months_are_read_in_the_users_language() {
    let sandbox = Sandbox::default();
    for (language, date) in [
        ("fi", "6.toukokuuta.2024"),
        ("nb", "6.mai.2024"),
        ("fi", "6-May-2024"),
    ] {
        let play =
            format!("play --real-dice --combinations chance --lang {language} --date {date}");
        sandbox.feed(&play, "points chance 9\n").ok();
    }
    assert_eq!(
        sandbox
            .run("history")
            .ok()
            .matches("  2024-05-06  ")
            .count(),
        3
    );
}

#[test]
fn a_newcomer_types_in_a_card_from_top_to_bottom_and_is_asked_for_its_day_and_extras() {
    let sandbox = fast_sandbox();
    let mut terminal = open_menus(&sandbox);
    choose_all(
        &mut terminal,
        &["Records", "Type in an old paper card", "Yahtzee"],
    );
    terminal.press("Ann\rBo\r", "Type in the card");
    terminal.press(ENTER, "When was the game played?");
    terminal.press("03/04/2022\r", "Which day do you mean?");
    terminal.choose("3 April 2022");
    let keys = CARD.map(|(_, points)| format!("{points}\r")).concat();
    terminal.press(&keys, "How many extra Yahtzee rolls did Ann get?");
    insta::assert_snapshot!("paper", terminal.press("1\r", "Bo, Ones: type the points"));
    // Bo has no Yahtzee, so there is nothing to ask.
    terminal.press(&keys.replace("50", "0"), "The game is over. Ann wins!");
    let game = || sandbox.run("history --json").json()[0].clone();
    assert_eq!(game()["totals"], json!({ "Ann": 357, "Bo": 207 }));

    terminal.choose("Correct or fill");
    terminal.press(ENTER, "Erase it");
    terminal.choose("Change the number of extra Yahtzee rolls");
    terminal.press("2\r", "Ann has 2 joker extras");
    terminal.press(ESC, "Type in another paper card");
    terminal.choose("Type in another paper card");
    terminal.choose("Type in the card");
    terminal.press("24 Dec 1998\r", "paper card of 1998-12-24");
    // A card on which nothing is typed is not kept.
    terminal.press(ESC, "The records have 1 game.");
    assert!(sandbox.store().unfinished().is_empty());
    assert_eq!(
        (&game()["totals"]["Ann"], &game()["finished"]),
        (&json!(457), &json!("2022-04-03T12:00:00Z"))
    );
}

#[test]
fn a_card_that_was_really_played_is_accepted_from_top_to_bottom_under_every_kind_of_rules() {
    let names = [
        "yahtzee",
        "yamb",
        "generala",
        "balut",
        "maxi-yatzy-saved",
        "forced-yatzy",
    ];
    for (seed, name) in (0..).zip(names) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut state = GameState::new(stock_rules(name, None), 1);
        while state.outcome().is_none() {
            let action = state.draw(&mut SeededThrower::new(seed));
            let action = action.or_else(|| random_move(&state, &mut random));
            state.apply(action.unwrap(), &mut ()).unwrap();
        }
        let card = &state.cards()[0];
        let boxes = state.rules().all_boxes().iter();
        let keys: String = boxes
            .map(|id| format!("{}\r", card.points(id).unwrap()))
            .collect();
        let sandbox = fast_sandbox();
        let play = format!("play --real-dice --rules {name} --players Ann --date 2001-02-03");
        let mut terminal = Terminal::open(&sandbox, &play);
        terminal.wait_for("paper card of 2001-02-03");
        terminal.press(&keys, "The game is over");
        let typed = sandbox.store().finished().remove(0);
        assert_eq!(typed.state.cards()[0].total(), card.total(), "{name}");
    }
}

#[test]
fn corrections_of_one_paper_card_stay_on_it_and_a_dash_is_zero() {
    let sandbox = fast_sandbox();
    let play = "play --real-dice --combinations ones,twos,chance --players Ann,Bo --order listed";
    let mut terminal = Terminal::open(&sandbox, &format!("{play} --date 2001-02-03"));
    terminal.wait_for("paper card");
    terminal.press(ENTER, "Type the points before you press Enter");
    terminal.press("-\r2\r20\r", "Bo, Ones: type the points");
    terminal.press(
        &format!("{LEFT}3\r4\r21\r"),
        "Ann, Chance: type other points",
    );
    assert_eq!(
        sandbox.run("saves --json").json()[0]["totals"],
        json!({ "Ann": 28, "Bo": 0 })
    );
}

#[test]
fn leaving_asks_first_if_typed_points_still_wait_for_other_boxes() {
    let sandbox = fast_sandbox();
    let play = "play --real-dice --rules forced-yatzy --players Ann --date 2001-02-03";
    let mut terminal = Terminal::open(&sandbox, play);
    terminal.wait_for("paper card");
    terminal.press("b4\r", "(4)");
    terminal.press(ESC, "are not saved");
    terminal.press(ENTER, "(4)");
    terminal.press("a1\r", "Ann marked Twos for 4");
    terminal.send(ESC);
    assert_eq!(terminal.exit_status(), 0);
}
