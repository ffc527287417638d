//! Tests the rule mechanisms, such as saved rolls and the joker, in rule files, commands and plain
//! mode.

use noppa_tests::Sandbox;
use serde_json::{Value, json};

/// The events of a game with real dice, given these commands.
pub fn play(sandbox: &Sandbox, rules: &str, players: &str, commands: &str) -> Vec<Value> {
    let arguments = format!("play --rules {rules} --players {players} --real-dice --seed 3 --json");
    sandbox
        .feed(&arguments, commands.replace("; ", "\n"))
        .json_lines()
}

/// A JSON array with the value of `field` in each event of one kind.
pub fn event_fields(events: &[Value], kind: &str, field: &str) -> Value {
    events
        .iter()
        .filter(|event| event["event"] == kind)
        .map(|event| event[field].clone())
        .collect()
}

#[test]
fn saved_rolls_add_up_are_spent_and_come_back_with_an_undo_and_a_resume() {
    let sandbox = Sandbox::default();
    let commands = "123456; score run-of-six; 111112; 111113 roll 4; score ones; \
                    222222 roll 5; 222222 roll 4; 222221; score twos; undo; undo; card";
    let events = play(&sandbox, "maxi-yatzy-saved", "Ann", commands);
    assert_eq!(
        event_fields(&events, "scored", "saved_rolls"),
        json!([2, 1, 0])
    );
    assert_eq!(
        event_fields(&events, "rolled", "rolls_left"),
        json!([2, 4, 1, 0, 0])
    );
    assert_eq!(
        event_fields(&events, "rejected", "reason"),
        json!([
            "The next throw can be from roll 1 to roll 4. Give one of those numbers.",
            "No rolls are left. Mark a box."
        ])
    );
    assert_eq!(
        event_fields(&events, "card", "players")[0][0]["saved_rolls"],
        1
    );
    let resumed = sandbox.feed("resume --plain", "333333\ncard\n");
    assert!(
        resumed.ok().contains("Ann, roll 1 of 4 (1 saved)")
            && resumed.ok().contains("Saved rolls: 1.")
    );
}

#[test]
fn generala_pays_by_the_roll_and_its_double_only_after_its_generala() {
    let sandbox = Sandbox::default();
    let commands = "13456; score straight; 22333 roll 2; score full; 66666; score double; undo; \
                    score generala; 55555 roll 3; score double";
    let events = play(&sandbox, "generala", "Ann", commands);
    assert_eq!(
        event_fields(&events, "scored", "points"),
        json!([25, 30, 0, 50, 100])
    );

    let score = |flags| sandbox.run(&format!("score --rules generala --json {flags} 44446"));
    assert_eq!(
        ["--roll 1", "--roll 2", ""]
            .map(|flags| score(flags).json()["scores"]["four-of-a-kind"].clone()),
        [45, 40, 40]
    );
    score("--roll 4").fails(2, "--roll can be at most 3");
}

#[test]
fn a_first_roll_wins_against_a_higher_total_and_sets_no_high_score() {
    let sandbox = Sandbox::default();
    let events = play(
        &sandbox,
        "generala",
        "Ann,Bo",
        "66666 roll 2; score generala; 11111",
    );
    let order = &events[0]["order"];
    let end = events.last().unwrap();
    assert_eq!(
        (&end["winner"], &end["winning_roll"]),
        (&order[1], &json!([1, 1, 1, 1, 1]))
    );
    let winner = order[1].as_str().unwrap();
    assert!(
        sandbox
            .run("history --csv")
            .ok()
            .contains(&format!("{winner},,1,true,0,"))
    );
    assert!(
        sandbox
            .run("history --cards")
            .ok()
            .contains("threw 1 1 1 1 1 on the first roll")
    );
    assert_eq!(
        sandbox.run("stats --json").json()["rule_sets"][0]["high_scores"],
        json!([])
    );
    assert!(sandbox.run("review").ok().contains("Points to come"));
    let undone = sandbox.feed("resume --undo --json", "11111 roll 2\n");
    assert_eq!(
        (
            undone.events("rolled").len(),
            undone.events("finished").len()
        ),
        (1, 0)
    );
}

#[test]
fn copies_are_filled_in_turn_under_one_id_and_all_count_in_tiers_and_several_bonuses() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "own.toml",
        "dice = 1\ncombinations = [{ id = 'sixes', copies = 3, times = 2, extra = 1 }, 'chance']\n\
         [[bonus]]\ncombinations = ['sixes']\nthreshold = [14, 28]\npoints = [10, 25]\n\
         [[bonus]]\ncombinations = ['sixes', 'chance']\nthreshold = 30\npoints = 7",
    );
    let commands =
        "6; score sixes; card; 1; score sixes; 6; score sixes; 2; score sixes; score chance";
    let events = play(&sandbox, "own.toml", "Ann", commands);
    assert_eq!(
        events[0]["combinations"],
        json!(["sixes", "sixes", "sixes", "chance"])
    );
    assert_eq!(
        event_fields(&events, "scored", "bonus"),
        json!([10, 0, 15, 7])
    );
    assert_eq!(
        event_fields(&events, "rejected", "reason")
            .as_array()
            .unwrap()
            .len(),
        1
    );
    let card = &event_fields(&events, "card", "players")[0][0];
    assert_eq!(
        (&card["card"]["sixes"], &card["copies"]["sixes"]),
        (&json!(null), &json!([14, null, null]))
    );
    assert!(
        sandbox
            .run("history --csv")
            .ok()
            .ends_with(",62,32,0,true,false,false,28,2\n")
    );

    let advise = |open| {
        sandbox.run(&format!(
            "advise --rules own.toml --open {open} --bonus-progress 14,14 --rolls-left 0 6 --json"
        ))
    };
    assert_eq!(advise("sixes").json()["moves"][0]["expected"], 14.0 + 15.0);
    assert!(
        advise("sixes,sixes").json()["moves"][0]["expected"]
            .as_f64()
            .unwrap()
            > 30.0
    );
}

#[test]
fn a_free_joker_goes_anywhere_but_in_full_only_when_its_own_box_is_filled() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "free.toml",
        format!(
            "{}forced = false",
            sandbox.run("rules yahtzee --source").ok()
        ),
    );
    let commands = "66666; score yatzy; 44444; score full; 44444; score fours; 44444; score large";
    let events = play(&sandbox, "free.toml", "Ann", commands);
    assert_eq!(
        event_fields(&events, "scored", "points"),
        json!([50, 0, 20, 40])
    );
    assert_eq!(
        event_fields(&events, "scored", "joker_extra"),
        json!([0, 100, 100, 100])
    );
}

#[test]
fn dice_with_other_sides_have_a_box_for_each_face_and_are_typed_saved_and_solved() {
    let sandbox = Sandbox::default();
    let scores = sandbox.run("score --sides 12 --json 12 12 11 10 1").json()["scores"].clone();
    let selected =
        ["twelves", "elevens", "ones", "run-of-three", "chance"].map(|id| scores[id].clone());
    assert_eq!(selected, [24, 11, 1, 33, 46]);
    assert!(sandbox.run("score --sides 4 --json 1234").json()["scores"]["fives"].is_null());
    assert!(!sandbox.combination_ids().contains(&"sevens".to_owned()));
    sandbox
        .run("score --sides 12 3124")
        .fails(2, "12 may be one die or two");
    sandbox.run("score --sides 4 12345").fails(2, "from 1 to 4");
    sandbox
        .run("solve --combinations sevens")
        .fails(2, "does not fit dice with 6 sides");

    // One die of twelve sides and two rolls: keep 7 or more, else take the mean of 6.5.
    let solved = sandbox.run("solve --dice 1 --sides 12 --rolls 2 --combinations chance --json");
    assert!((solved.json()["expected_score"].as_f64().unwrap() - 8.0).abs() < 1e-5);
    play(
        &sandbox,
        "general --dice 3 --sides 12",
        "Ann",
        "1 1 11; keep 11; 11 11 12",
    );
    assert_eq!(
        sandbox.run("resume --json").events("resumed")[0]["dice"],
        json!([11, 11, 12])
    );
}

#[test]
fn advice_knows_saved_rolls_the_roll_and_what_a_box_waits_for() {
    let sandbox = Sandbox::default();
    let advise = |arguments: &str| sandbox.run(&format!("advise --json --rules {arguments}"));
    let best = |arguments| {
        advise(arguments).json()["moves"][0]["expected"]
            .as_f64()
            .unwrap()
    };
    assert_eq!(best("generala --open straight --rolls-left 2 12345"), 25.0);
    assert_eq!(best("generala --open straight --rolls-left 1 12345"), 20.0);
    assert_eq!(
        best("generala --open double --holds-points yatzy --rolls-left 0 66666"),
        100.0
    );
    let without_flag = advise("generala --open double --rolls-left 0 66666");
    assert!(
        without_flag.json()["moves"][0]["expected"] == 0.0
            && without_flag.stderr.contains("--holds-points")
    );
    advise("generala --rolls-left 2 --roll 2 12345").fails(2, "--roll can be from 1 to 1");
    let one_more_six = 100.0 * (1.0 - (5f64 / 6.0).powi(20));
    let found = best("maxi-yatzy-saved --open six-of-a-kind --rolls-left 20 666661");
    assert!((found - one_more_six).abs() < 1e-6);
}

#[test]
fn an_invalid_mix_of_mechanisms_is_refused_with_its_reason_and_position() {
    let sandbox = Sandbox::default();
    sandbox.write("home/config.toml", "limits.dice = 7");
    let two = "combinations = ['ones', 'sixes']";
    let bonus = |tiers| format!("{two}\n[bonus]\n{two}\n{tiers}");
    let joker =
        |first| format!("combinations = [{first}, 'sixes']\n[joker]\ncombination = 'sixes'");
    let files = [
        format!("sides = 13\nsaved_rolls = 'maybe'\nwins = 'sixs'\n{two}"),
        format!("sides = 12\ndice = 7\n{two}"),
        format!("sides = 4\n{two}"),
        bonus("threshold = [10, 20]\npoints = 5"),
        bonus("threshold = [20, 10]\npoints = [5, 9]"),
        bonus("threshold = [10, 99]\npoints = [5, 9]"),
        "combinations = [{ id = 'ones', after = 'sixes' }, { id = 'sixes', after = 'ones' }]".into(),
        "order = 'fixed'\ncombinations = [{ id = 'ones', after = 'sixes' }, 'sixes']".into(),
        "combinations = [{ id = 'ones', after = 'tower', points = [0, 0], extra = [], copies = 0 }]".into(),
        "combinations = [{ id = 'ones', copies = 128 }, 'twos']".into(),
        "combinations = [{ id = 'chance', times = 9999 }]".into(),
        joker("{ id = 'ones', copies = 2 }"),
        joker("{ id = 'ones', extra = [5, 0] }"),
        bonus("threshold = 5\npoints = 5\nsaved_rolls = true"),
        bonus("threshold = 5\npoints = 5\n[bonus]"),
        "wins = 'Generala'\ncombinations = [{ id = 'yatzy', name = 'Generala' }]".into(),
        "combinations = [{ id = 'yatzy', points = [0, 0, 0, 50] }]\n\
         bonus = { combinations = ['yatzy'], threshold = 50, points = 5 }".into(),
    ];
    let errors = files.map(|text| {
        sandbox.write("own.toml", &text);
        let output = sandbox.run("rules own.toml");
        assert_eq!(output.status, Some(1), "{text}");
        format!("{text}\n{}", output.stderr)
    });
    insta::assert_snapshot!("refusals", errors.join("\n"));
}

#[test]
fn stock_games_have_distinct_descriptions_and_their_mechanisms_are_explained() {
    let sandbox = Sandbox::default();
    let lists = ["en", "fi", "nb"].map(|language| {
        sandbox
            .run(&format!("rules --lang {language}"))
            .ok()
            .to_owned()
    });
    let lines = lists.iter().flat_map(|list| list.lines().skip(1).take(11));
    let descriptions = lines.map(|line| line.rsplit("  ").next().unwrap());
    assert_eq!(
        descriptions
            .collect::<std::collections::HashSet<&str>>()
            .len(),
        33
    );
    let explained = ["generala", "balut", "kismet"]
        .map(|name| sandbox.run(&format!("rules {name}")).ok().to_owned());
    insta::assert_snapshot!("explained", explained.join("\n"));
}

#[test]
fn only_a_file_in_the_users_folder_with_a_stock_key_replaces_that_rule_set() {
    let sandbox = Sandbox::default();
    let boxes = |name| {
        sandbox.run(&format!("rules {name} --json")).json()["combinations"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(["generala", "kismet", "balut"].map(boxes), [11, 15, 7]);
    sandbox.write("home/rules/generala.toml", "combinations = ['chance']");
    sandbox.write(
        "home/rules/mine.toml",
        "name = 'Kismet'\ncombinations = ['ones', 'twos']",
    );
    sandbox.write("balut", "combinations = ['ones', 'twos', 'threes']");
    assert_eq!(["generala", "kismet", "balut"].map(boxes), [1, 15, 7]);
    assert_eq!(["mine", "./balut"].map(boxes), [2, 3]);
    let text = sandbox.run("rules");
    assert_eq!(text.ok().matches("replaces the stock one").count(), 1);
    assert!(text.ok().contains("Your own generala replaces"));
    let listed = sandbox.run("rules --json").json();
    let generalas = listed
        .as_array()
        .unwrap()
        .iter()
        .filter(|file| file["id"] == "generala");
    assert_eq!(
        generalas
            .map(|file| file["file"].is_string() && file["available"] == true)
            .collect::<Vec<_>>(),
        [true]
    );
}

#[test]
fn limiting_the_vector_instructions_does_not_change_a_solution() {
    let sandbox = Sandbox::default();
    let solve = |vectors| {
        noppa_tests::RunOutput::from_command(
            sandbox
                .command("solve --rules generala --json")
                .env("NOPPA_VECTORS", vectors),
            b"",
        )
    };
    let totals = ["", "avx512", "AVX2", "portable"].map(|vectors| solve(vectors).json());
    assert!(totals.iter().all(|total| *total == totals[0]));
    solve("mmx").fails(2, "avx512, avx2, portable");
}

#[test]
fn a_simulation_takes_no_mean_of_cards_that_a_winning_roll_cut_short() {
    let sandbox = Sandbox::default();
    sandbox.write("own.toml", "wins = 'ones'\ndice = 1\nrolls = 1\ncombinations = [{ id = 'ones', copies = 3 }, { id = 'chance', points = 7 }]");
    let output = sandbox
        .run("simulate --rules own.toml --players computer:expert,computer:easy --games 200 --seed 1 --json");
    let player = &output.json()["players"][0];
    assert_eq!(json!([player["mean"], player["sd"]]), json!([7.0, 0.0]));
}
