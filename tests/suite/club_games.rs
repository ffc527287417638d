//! Tests the rules of the club games in rule files, commands and plain mode: served throws, boxes
//! that go below zero, several prices for a box, orders of their own, and match points.

use noppa_engine::Action;
use noppa_tests::{Sandbox, copy_folder, root};
use serde_json::{Value, json};

use crate::mechanisms::{event_fields, play};
use crate::support::assert_near;

/// A sandbox that has the small test games among its rule files.
pub fn with_small_games(sandbox: Sandbox) -> Sandbox {
    for name in ["small-jamb", "small-balut"] {
        let text = std::fs::read(root().join(format!("tests/fixtures/{name}.toml")));
        sandbox.write(&format!("home/rules/{name}.toml"), text.unwrap());
    }
    sandbox
}

/// Saves a stock rule set with one more key under the name `changed`.
fn change_stock(sandbox: &Sandbox, name: &str, key: &str) {
    let stock = std::fs::read_to_string(root().join(format!("host/rules/{name}.toml")));
    sandbox.write(
        "home/rules/changed.toml",
        format!("{key}\n{}", stock.unwrap()),
    );
}

fn scores(sandbox: &Sandbox, rules: &str, dice: &str) -> Value {
    let output = sandbox.run(&format!("score --rules {rules} --json {dice}"));
    output.json()["scores"].clone()
}

/// The values come from a separate solver that works in double precision.
#[test]
fn best_totals_match_those_of_another_solver() {
    let sandbox = with_small_games(Sandbox::default());
    let check = |rules: &str, expected: f64| {
        let solved = sandbox.run(&format!("solve --rules {rules} --json")).json();
        assert_near(&solved["expected_score"], expected, 0.0005);
    };
    check("small-jamb", 165.2105);
    check("small-balut", 3.1796);
    check("dice-poker", 207.1221);
    change_stock(&sandbox, "generala", "served = true");
    check("changed", 162.5661);
    let upper = r#"fill_first = ["ones", "twos", "threes", "fours", "fives", "sixes"]"#;
    change_stock(&sandbox, "yatzy", upper);
    check("changed", 204.8723);
}

#[test]
fn a_box_gives_the_best_of_its_cases_times_its_multiplier_less_its_minus() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "home/rules/own.toml",
        "combinations = [
          { id = 'straight', cases = [{ when = 'small-straight', points = 35 }, { when = 'large-straight', points = 45 }] },
          { id = 'sixes', minus = 18 },
          { id = 'best', times = [3, 1], minus = 5, cases = [{ when = 'sixes', extra = 1 }, { when = 'ones', points = [4, 20] }] },
        ]",
    );
    for (dice, expected) in [
        ("12345", [35, -18, 15]),
        ("23456", [45, -12, 2]),
        ("66123", [0, -6, 15]),
        ("--roll 1 66123", [0, -6, 34]),
        ("22334", [0, -18, -5]),
    ] {
        let [straight, sixes, best] = expected;
        let expected = json!({ "straight": straight, "sixes": sixes, "best": best });
        assert_eq!(scores(&sandbox, "own", dice), expected, "{dice}");
    }
}

#[test]
fn the_school_comes_first_and_its_bonus_waits_until_it_is_certain() {
    let sandbox = Sandbox::default();
    let commands = "66666; score poker; points sixes -7; points sixes 12; points fives -5; \
                    points fours 4; points threes 0; 11345; score twos; 23456; score ones; \
                    66666; score poker; 22334 roll 2; score two-pairs";
    let events = play(&sandbox, "dice-poker", "Ann", commands);
    assert_eq!(
        event_fields(&events, "rejected", "reason")[0],
        "These boxes must be filled first: Ones, Twos, Threes, Fours, Fives, Sixes."
    );
    let scored = |field| event_fields(&events, "scored", field);
    assert_eq!(scored("points"), json!([12, -5, 4, 0, -6, -3, 160, 10]));
    // After Threes the sum is 11, and the open boxes can take off only 9.
    assert_eq!(scored("bonus"), json!([0, 0, 0, 50, 0, 0, 0, 0]));
}

#[test]
fn a_served_throw_counts_as_a_first_roll_and_is_saved() {
    let sandbox = with_small_games(Sandbox::default());
    let commands = "23456 roll 3 served; score announced straight; \
                    11111; keep; 12345; score hand straight; \
                    22333 roll 2; score announced full; score hand full; \
                    points middle sixes -6; points middle straight 50 served; 11111; 66655 served";
    let events = play(&sandbox, "small-jamb", "Ann", commands);
    let scored = |field| event_fields(&events, "scored", field);
    assert_eq!(scored("points"), json!([60, 50, 0, -6, 50]));
    assert_eq!(scored("total"), json!([60, 160, 160, 154, 204]));
    assert_eq!(event_fields(&events, "rolled", "served")[0], true);
    let resumed = sandbox.feed("resume --plain", "score hand sixes\n");
    assert!(resumed.ok().contains("roll 2 of 3 (as a first roll)"));
    assert!(resumed.ok().contains("Sixes (Hand) for 0"));

    let events = play(&sandbox, "generala", "Ann", "12345 served");
    assert!(
        event_fields(&events, "rejected", "reason")
            .to_string()
            .contains("Leave out served")
    );
}

#[test]
fn a_correction_adds_no_announcement_to_a_served_throw_and_a_keep_rules_one_out() {
    let sandbox = with_small_games(Sandbox::default());
    let commands = "12346; keep; 66665; score announced fives; correct Ann 1 score announced sixes; \
                    12345; keep 1 2; 12344; keep 1 2 3 4; points hand straight 60";
    let events = play(&sandbox, "small-jamb", "Ann", commands);
    assert_eq!(
        event_fields(&events, "corrected", "totals"),
        json!([{ "Ann": 6 }])
    );
    assert_eq!(event_fields(&events, "scored", "points"), json!([-10]));
    let state = sandbox.store().unfinished().remove(0).state;
    assert!(
        !state
            .history()
            .iter()
            .any(|action| matches!(action, Action::Announce(_)))
    );
}

#[test]
fn a_player_who_left_is_behind_those_who_ended_below_zero() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "home/rules/low.toml",
        "combinations = [{ id = 'sixes', minus = 40 }]",
    );
    play(
        &sandbox,
        "low",
        "Ann,Bo,Cy",
        "leave Bo; points sixes -34; points sixes -40",
    );
    let rivals = &sandbox.run("stats --player Bo --json").json()["rivals"];
    assert_eq!([&rivals["Ann"]["behind"], &rivals["Cy"]["behind"]], [1, 1]);
}

#[test]
fn a_missed_bonus_does_not_count_as_earned_whatever_it_pays() {
    let sandbox = Sandbox::default();
    let bonus = "{ combinations = ['ones'], threshold = 1, points = 4, below = 3 }";
    let fine = "{ combinations = ['ones'], threshold = 0, points = -9 }";
    let rules = format!("dice = 1\nrolls = 1\ncombinations = ['ones']\nbonus = [{bonus}, {fine}]");
    sandbox.write("home/rules/odd.toml", rules);
    let results = sandbox
        .run("simulate --rules odd --games 6000 --seed 1 --json")
        .json();
    assert_near(&results["players"][0]["bonus_rate"], 1.0 / 6.0, 0.02);
}

#[test]
fn a_served_throw_wins_at_once() {
    let sandbox = Sandbox::default();
    change_stock(&sandbox, "generala", "served = true");
    for commands in ["44444 roll 3 served", "points generala 50 served"] {
        let events = play(&sandbox, "changed", "Ann,Bo", commands);
        assert_eq!(events.last().unwrap()["winner"], events[0]["order"][0]);
    }
}

#[test]
fn each_list_of_an_order_is_filled_by_itself() {
    let sandbox = with_small_games(Sandbox::default());
    let commands = "55566; score middle fives; score middle full; score middle straight; \
                    55566; score middle full";
    let events = play(&sandbox, "small-jamb", "Ann", commands);
    let refusals = event_fields(&events, "rejected", "reason");
    let refusal =
        "The column Middle has an order of its own. You can now mark only: Sixes, Straight.";
    assert_eq!(refusals, json!([refusal, refusal]));
    assert_eq!(event_fields(&events, "scored", "points"), json!([0, 57]));
}

#[test]
fn kniffel_has_no_joker_once_its_box_is_struck() {
    let sandbox = Sandbox::default();
    for (first, expected) in [("66666", json!([50, 140])), ("12345", json!([0, 0]))] {
        let commands = format!("{first}; score kniffel; 11111; score large");
        let events = play(&sandbox, "kniffel", "Ann", &commands);
        assert_eq!(event_fields(&events, "scored", "total"), expected);
    }
}

#[test]
fn match_points_can_end_below_zero_in_the_records_and_the_exports() {
    let sandbox = with_small_games(Sandbox::default());
    let commands = "points sixes 6; points sixes 12; points full 28; points full 0; \
                    points chance 20; points chance 21; points five 0; points five 0";
    let events = play(&sandbox, "small-balut", "Ann", commands);
    assert_eq!(
        event_fields(&events, "scored", "total"),
        json!([0, 0, 0, 0, 0, 0, 0, -2])
    );
    let game = &sandbox.run("history --json").json()[0];
    assert_eq!(game["totals"]["Ann"], -2);
    assert!(sandbox.run("history --csv").ok().contains(",-2,"));
    let cards = sandbox.run("history --cards");
    let has_row = |start: &str, end: &str| {
        let mut lines = cards.ok().lines().map(str::trim);
        lines.any(|line| line.starts_with(start) && line.ends_with(end))
    };
    assert!(has_row("All boxes (100 to 175)", " 87") && has_row("Bonus -2 to 2", " -2"));
    let stats = sandbox.run("stats --player Ann");
    assert!(stats.ok().contains("-2") && stats.ok().contains("Bonus for Sixes"));
}

#[test]
fn the_histogram_and_the_chances_reach_below_zero() {
    let sandbox = with_small_games(Sandbox::default());
    let chance = |need: i32| {
        let solved = sandbox.run(&format!("solve --rules small-balut --json --need {need}"));
        solved.json()["chance"].as_f64().unwrap()
    };
    assert!((chance(-2) - 1.0).abs() < 1e-6 && chance(0) < chance(-1) && chance(-1) < 1.0);

    sandbox.write(
        "home/rules/low.toml",
        "combinations = [{ id = 'chance', minus = 40 }, { id = 'sixes', minus = 9 }]",
    );
    let simulated = sandbox.run("simulate --rules low --games 2000 --seed 1");
    let shares = simulated.ok().lines().filter(|line| line.contains(" to "));
    let share = |line: &str| {
        line.split('%')
            .next()?
            .rsplit(' ')
            .next()?
            .parse::<f64>()
            .ok()
    };
    assert!((shares.filter_map(share).sum::<f64>() - 100.0).abs() < 0.5);
}

#[test]
fn advice_takes_a_served_roll_and_a_sum_below_zero() {
    let sandbox = with_small_games(Sandbox::default());
    let best = |flags: &str| {
        let advice = sandbox.run(&format!("advise --json --rolls-left 0 {flags}"));
        advice.json()["moves"][0]["expected"].as_f64().unwrap()
    };
    let straight = "--rules small-jamb --open hand.straight 23456";
    assert_eq!(
        [best(straight), best(&format!("{straight} --served"))],
        [0.0, 120.0]
    );

    let lower = "two-of-a-kind,two-pairs,three-of-a-kind,chance";
    let school = format!("--rules dice-poker --open sixes,{lower} 66661 --bonus-progress");
    let bonus = best(&format!("{school} -6")) - best(&format!("{school} -7"));
    assert!((bonus - 50.0).abs() < 1e-3);
    let too_low = sandbox.run(&format!("advise --rolls-left 0 {school} -46"));
    too_low.fails(2, "at least -45");
}

#[test]
fn a_mix_that_has_no_meaning_is_refused_with_the_reason() {
    let sandbox = Sandbox::default();
    let joker = "[joker]\ncombination = 'yatzy'";
    let bonus = "[bonus]\ncombinations = ['ones']\nthreshold = 1\npoints = 1";
    let difference = "[difference]\nhigh = 'chance'\nlow = 'ones'";
    for (own_box, keys, reason) in [
        (
            "'ones'",
            "total = 'bonuses'".to_owned(),
            "there is no bonus",
        ),
        (
            "'ones'",
            format!("total = 'bonuses'\n{bonus}\n{joker}"),
            "cannot pay",
        ),
        (
            "'ones'",
            format!("fill_first = ['ones']\n{joker}"),
            "boxes to fill first",
        ),
        (
            "'ones'",
            "fill_first = ['twos']".to_owned(),
            "\"fill_first\" names \"twos\"",
        ),
        (
            "'ones'",
            "order = [['ones'], ['chance', 'ones']]".to_owned(),
            "more than one list",
        ),
        (
            "'ones'",
            "order = [['ones', 'twos']]".to_owned(),
            "\"order\" names \"twos\"",
        ),
        (
            "'ones'",
            format!("{bonus}\ncounts = 'dice'"),
            "points, boxes",
        ),
        ("{ id = 'ones', minus = 1 }", joker.to_owned(), "a minus"),
        (
            "{ id = 'ones', minus = 1 }",
            difference.to_owned(),
            "cannot have \"minus\"",
        ),
        (
            "{ id = 'ones', times = [0, 0] }",
            String::new(),
            "from 1 to 10000",
        ),
        (
            "{ id = 'a', extra = 1, cases = { when = 'ones' } }",
            String::new(),
            "into each case",
        ),
        (
            "{ id = 'a', cases = [{ points = 1 }] }",
            String::new(),
            "\"when\"",
        ),
        (
            "{ id = 'ones', after = 'chance' }",
            "fill_first = ['ones']".to_owned(),
            "could never pay",
        ),
    ] {
        let text = format!("combinations = [{own_box}, 'chance', 'yatzy']\n{keys}");
        sandbox.write("home/rules/mix.toml", text);
        sandbox.run("rules mix").fails(1, reason);
    }
}

#[test]
fn files_of_version_3_open_whole() {
    let sandbox = Sandbox::default();
    copy_folder(&root().join("tests/fixtures/home-5"), &sandbox.path("home"));
    assert_eq!(scores(&sandbox, "club", "23456")["free.straight"], 45);
    let events = sandbox.feed("resume --json", "card\nrules\n");
    let card = &events.event_fields("card", "players")[0][0];
    assert_eq!(
        [&card["card"]["hand.sixes"], &card["card"]["free.straight"]],
        [-6, 120]
    );
    let stored = &events.event_fields("rules", "rules")[0];
    assert_eq!(*stored, sandbox.run("rules club --json").json());
}
