//! Tests cards with columns, such as Yamb's, from the command line and in plain mode.

use std::fs;

use noppa_engine::{Action, GameState, Hand};
use noppa_tests::{RunOutput, Sandbox, root, stock_rules};
use serde_json::{Value, json};

use crate::support::with_other_dice;

fn sandbox_with_small_yamb() -> Sandbox {
    let sandbox = Sandbox::default();
    let text = fs::read(root().join("tests/fixtures/small-yamb.toml")).unwrap();
    sandbox.write("home/rules/small.toml", text);
    sandbox
}

/// Ann plays alone with real dice. The commands are separated by semicolons.
fn play(sandbox: &Sandbox, rules: &str, commands: &str) -> RunOutput {
    let arguments = format!("play --rules {rules} --players Ann --real-dice --json");
    sandbox.feed(&arguments, commands.replace(';', "\n"))
}

#[test]
fn each_box_uses_its_best_five_dice_and_a_dry_column_pays_only_for_a_first_roll() {
    let sandbox = Sandbox::default();
    let scores = |arguments: &str, ids: &[&str]| {
        let scores = &sandbox
            .run(&format!("score --json --rules {arguments}"))
            .json()["scores"];
        ids.iter().map(|id| scores[id].clone()).collect::<Value>()
    };
    let ids = [
        "down.max",
        "up.min",
        "free.sixes",
        "announced.full-house",
        "free.three-of-a-kind",
    ];
    assert_eq!(scores("yamb 666221", &ids), json!([22, 17, 18, 62, 38]));
    assert_eq!(scores("yamb 666666", &ids), json!([30, 30, 30, 0, 38]));
    assert_eq!(
        scores("yamb --roll 5 123456", &["up.run-of-five"]),
        json!([50])
    );
    assert_eq!(
        scores("yams --roll 1 66666", &["dry.yatzy", "up.yatzy"]),
        json!([50, 50])
    );
    assert_eq!(
        scores("yams 66666", &["dry.yatzy", "up.yatzy"]),
        json!([0, 50])
    );
    assert_eq!(
        scores("triple-yahtzee 66666", &["triple.yatzy"]),
        json!([50])
    );
}

#[test]
fn a_whole_game_is_scored_by_column_in_events_records_and_csv() {
    let sandbox = sandbox_with_small_yamb();
    let output = play(
        &sandbox,
        "small",
        "1124;score up.min;6651;score up max;6661;score sixes (up);1123;score up;\
         1234;announce max;2222;score max;3333;score announced min;6612;score sixes;\
         1234;announce ones;dice 1111 roll 4;score ones",
    );
    assert_eq!(output.events("rejected"), [Value::Null; 0]);
    assert_eq!(
        output.event_fields("scored", "points"),
        json!([4, 17, 18, 2, 6, 9, 12, 3])
    );
    assert_eq!(
        output.event_fields("scored", "difference"),
        json!([0, 0, 0, 26, 0, 0, 0, 0])
    );
    assert_eq!(
        output.event_fields("scored", "total"),
        json!([0, 0, 56, 112, 112, 112, 124, 137])
    );
    assert_eq!(
        output.event_fields("announced", "combination"),
        json!(["announced.max", "announced.ones"])
    );

    let card = &sandbox.run("history --json").json()[0]["players"][0];
    assert_eq!(card["columns"], json!({ "up": 112, "announced": 25 }));
    assert_eq!(
        [&card["card"]["up.max"], &card["bonus"], &card["difference"]],
        [17, 20, 26]
    );
    let csv = sandbox.run("history --csv");
    let lines: Vec<&str> = csv.ok().lines().collect();
    assert!(lines[0].ends_with("announced.min,difference total,up total,announced total"));
    assert!(lines[1].ends_with(",9,26,112,25"));

    let review = sandbox.run("review --json").json();
    let part = |key: &str| review["players"][0][key].as_f64().unwrap();
    assert!(review["exact"] == true && (part("start") - 129.7238).abs() < 1e-4);
    assert!((part("start") + part("luck") - part("lost") - 137.0).abs() < 1e-6);
}

#[test]
fn an_illegal_move_names_the_rule_that_forbids_it() {
    let only_announced = "1124;score up;6651;score up;6661;score up;1123;score up";
    for (commands, reason) in [
        (
            "1234;score up.ones",
            "marked bottom to top, and its next box is Min",
        ),
        (
            "1234;1235;score announced.ones",
            "only if it was announced after the first",
        ),
        ("1234;1235;announce ones", "only right after the first roll"),
        ("1234;announce up.min", "needs no announcing"),
        ("1234;announce ones;score up.min", "You have announced Ones"),
        ("1234;announce ones;announce max", "You have announced Ones"),
        (
            "1234;score announced.max;1234;announce max",
            "already marked",
        ),
        ("announce max", "No dice are on the table"),
        (
            "1234;score min",
            "Type the id of one: up.min, announced.min",
        ),
        (&format!("{only_announced};1234;keep 1"), "first announce"),
        (&format!("{only_announced};1234;1235"), "first announce"),
        (
            &format!("{only_announced};dice 1234 roll 2"),
            "first announce",
        ),
    ] {
        let reasons =
            play(&sandbox_with_small_yamb(), "small", commands).event_fields("rejected", "reason");
        assert_eq!(
            reasons.as_array().unwrap().len(),
            1,
            "{commands}: {reasons}"
        );
        assert!(
            reasons[0].as_str().unwrap().contains(reason),
            "{commands}: {reasons}"
        );
    }
}

#[test]
fn an_announcement_is_saved_repeated_on_resume_and_can_be_undone() {
    let sandbox = sandbox_with_small_yamb();
    play(&sandbox, "small", "1234;announce six").ok();
    let output = sandbox.feed("resume --json", "score up\nundo\nscore up\n");
    assert_eq!(
        output.event_fields("announced", "combination"),
        json!(["announced.sixes"])
    );
    assert_eq!(output.events("rejected").len(), 1);
    assert_eq!(
        output.event_fields("scored", "combination"),
        json!(["up.min"])
    );
}

#[test]
fn a_correction_adds_a_needed_announcement_and_keeps_to_the_columns_order() {
    let rules = stock_rules("yamb", None);
    let id = |id| rules.find(id).unwrap();
    let [first, last] = ["123456", "666612"].map(|dice| dice.parse::<Hand>().unwrap());
    let mut state = GameState::new(rules.clone(), 1);
    for action in [
        Action::Throw(first),
        Action::Throw(last),
        Action::Mark(id("free.sixes")),
    ] {
        state.apply(action, &mut ()).unwrap();
    }
    let turn = state.past_turns()[0];
    let announced = with_other_dice(&state, turn, last, 2, id("announced.sixes")).unwrap();
    assert_eq!(
        announced.history()[1],
        Action::Announce(id("announced.sixes"))
    );
    assert_eq!(
        with_other_dice(
            &announced,
            announced.past_turns()[0],
            last,
            2,
            id("free.sixes")
        ),
        Some(state.clone())
    );
    assert!(with_other_dice(&state, turn, first, 3, id("announced.ones")).is_some());
    assert_eq!(
        with_other_dice(&state, turn, last, 2, id("down.sixes")),
        None
    );
}

#[test]
fn advice_knows_the_points_of_a_difference_and_what_is_announced() {
    let sandbox = sandbox_with_small_yamb();
    let advise = |flags: &str| sandbox.run(&format!("advise --json --rules small {flags}"));
    let last =
        "--open announced.ones --bonus-progress 0,0 --filled announced.max=17,announced.min=7";
    let moves = &advise(&format!("{last} --rolls-left 3 1123")).json()["moves"];
    assert_eq!(
        [&moves[0]["announce"], &moves[1]["score"]],
        ["announced.ones"; 2]
    );
    assert_eq!(moves[1]["expected"], 22.0);
    let moves = &advise(&format!("{last} --announced ones --rolls-left 1 1123")).json()["moves"];
    assert_eq!(moves[0]["keep"], json!([1, 1]));
    assert!((moves[0]["expected"].as_f64().unwrap() - 11.0 * (2.0 + 11.0 / 36.0)).abs() < 1e-4);

    advise(&format!("{last} --rolls-left 1 1123")).fails(2, "Name it with --announced");
    advise("--announced up.min --rolls-left 1 1123").fails(2, "cannot have been announced");
    advise("--filled up.min=2 --rolls-left 1 1123").fails(2, "No roll gives 2");
    advise("--filled up.min --rolls-left 1 1123").fails(2, "is not a box and its points");
}

#[test]
fn a_learnt_estimate_is_cached_and_a_damaged_one_is_learnt_again() {
    let sandbox = Sandbox::default();
    let advise = |flags: &str| {
        let flags = format!(
            "advise --json --rules triple-yahtzee --max-seconds 1 --rolls-left 2 12366 {flags}"
        );
        sandbox.run(&flags).json()
    };
    // A draft that a killed program has left counts toward the cache's limit, like any other file.
    let draft = sandbox.write("home/cache/.noppa-draft-old", "");
    let file = fs::File::options().write(true).open(&draft).unwrap();
    file.set_len(2 << 30).unwrap();
    let advice = advise("--threads 1");
    assert!(!draft.exists());
    assert_eq!(
        (&advice["exact"], &advice["moves"][0]["keep"]),
        (&json!(false), &json!([6, 6]))
    );
    let cached = sandbox.cached_files();
    let [cached] = &cached[..] else {
        panic!("{cached:?}")
    };
    let intact = fs::read(cached).unwrap();

    // A valid file whose weights are all zero changes the advice, which proves that the file is
    // read.
    let mut blank = intact[..28].to_vec();
    let zeros = vec![0; intact.len() - 32];
    let mut checksum = flate2::Crc::new();
    checksum.update(&zeros);
    blank.extend(zeros.into_iter().chain(checksum.sum().to_le_bytes()));
    fs::write(cached, blank).unwrap();
    assert_ne!(advise(""), advice);

    fs::write(cached, &intact[..100]).unwrap();
    assert_eq!(advise("--threads 3"), advice);
    assert!(fs::read(cached).unwrap() == intact);
}

#[test]
fn invalid_columns_and_differences_are_refused_with_the_reason() {
    let boxes = "combinations = ['ones', 'sixes', 'chance', 'yatzy']";
    let large_boxes = "abcdefgh".chars().map(|id| {
        format!(
            "[[combinations]]\nid = '{id}'\nwhen = 'chance'\ntimes = 300\n\
             [[bonus]]\ncombinations = ['{id}']\nthreshold = 9000\npoints = 1\n"
        )
    });
    let many_bonuses: String = large_boxes.collect();
    for (text, reason) in [
        (
            format!("{boxes}\ncolumn = ['a', 'A']"),
            "\"a\" is listed twice",
        ),
        (
            format!("{boxes}\ncolumn = [{{ id = 'a.b' }}]"),
            "cannot be an id",
        ),
        (
            format!("{boxes}\ncolumn = [{{ name = 'A' }}]"),
            "\"id\" is missing",
        ),
        (
            format!("{boxes}\ncolumn = [{{ id = 'a', order = 'up' }}]"),
            "free, fixed, reverse, announced",
        ),
        (
            format!("{boxes}\ncolumn = [{{ id = 'a', times = 0 }}]"),
            "from 1 to 100",
        ),
        (
            format!("{boxes}\ncolumn = {:?}", ('a'..='i').collect::<Vec<_>>()),
            "a list of 1 to 8",
        ),
        (
            format!("{boxes}\ncolumn = ['a', 'b']\njoker.combination = 'yatzy'"),
            "A joker cannot be played with columns",
        ),
        (
            format!("{boxes}\ncounted = 6"),
            "more than the number of dice, 5",
        ),
        (
            format!("{boxes}\ncounted = 4"),
            "\"yatzy\" does not fit 4 dice",
        ),
        (
            format!("{boxes}\ndifference = {{ high = 'ones', low = 'ones' }}"),
            "two or three different boxes",
        ),
        (
            format!("{boxes}\ndifference = {{ high = 'ones', low = 'yatzy' }}"),
            "could never pay",
        ),
        (
            format!("{boxes}\ndifference = {{ high = 'chance', low = 'min' }}"),
            "\"difference\" names \"min\"",
        ),
        (
            format!("{boxes}\ndifference = {{ high = 'chance', low = 'ones', times = 2 }}"),
            "names a box",
        ),
        (
            "combinations = [{ id = 'ones', copies = 65 }]\ncolumn = ['a', 'b']".into(),
            "at most 128 boxes",
        ),
        (
            "combinations = ['ones', { id = 'twos', after = 'ones' }]\norder = 'reverse'".into(),
            "could never pay",
        ),
        (
            format!("column = ['a', 'b', 'c']\n{many_bonuses}"),
            "Remove a column or a bonus",
        ),
    ] {
        let sandbox = Sandbox::default();
        sandbox.write("home/rules/mine.toml", &text);
        sandbox.run("rules mine").fails(1, reason);
    }
}

#[test]
fn rules_and_cards_with_columns_are_described_in_words() {
    let sandbox = sandbox_with_small_yamb();
    insta::assert_snapshot!("yamb-rules", sandbox.run("rules yamb").ok());
    let commands = "1124\nscore up\n6651\nannounce max\n6666\nscore max\ncard\n";
    insta::assert_snapshot!(
        "small-yamb-plain",
        sandbox
            .feed("play --rules small --players Ann --real-dice", commands)
            .ok()
    );
}
