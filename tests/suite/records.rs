//! Tests the records: the history, high scores, players' statistics and CSV export.

use std::collections::HashMap;
use std::fs;

use noppa::storage::Store;
use noppa::support::paths::Home;
use noppa_tests::Sandbox;
use serde_json::{Value, json};

use crate::support::replace_in_file;

/// Plays a game of Chance and Ones. Each player is given as a name and the dice of both turns.
fn play(sandbox: &Sandbox, flags: &str, players: [(&str, &str); 2]) {
    let play = format!(
        "play --json --real-dice --seed 1 --players {},{} {flags}",
        players[0].0, players[1].0
    );
    let order = sandbox.run(&play).events("started")[0]["order"].take();
    let dice = |name: &Value| players.iter().find(|player| player.0 == name).unwrap().1;
    let round = |id| {
        order
            .as_array()
            .unwrap()
            .iter()
            .map(|name| format!("dice {}\nscore {id}\n", dice(name)))
            .collect::<String>()
    };
    assert_eq!(
        sandbox
            .feed(&play, round("chance") + &round("ones"))
            .events("finished")
            .len(),
        1
    );
}

#[test]
fn high_scores_are_grouped_by_the_content_of_the_rules_and_not_their_name() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "renamed.toml",
        "name = 'Other'\ncombinations = ['ones', { id = 'chance', name = 'Luck' }]",
    );
    sandbox.write(
        "changed.toml",
        "name = 'Other'\ncombinations = ['ones', { id = 'chance', extra = 1 }]",
    );
    play(
        &sandbox,
        "--combinations chance,ones",
        [("Ann", "66666"), ("Bo", "22222")],
    );
    play(
        &sandbox,
        "--rules renamed.toml",
        [("ann", "33333"), ("Bo", "44444")],
    );
    play(
        &sandbox,
        "--rules changed.toml",
        [("Ann", "22222"), ("Bo", "33333")],
    );

    let stats = sandbox.run("stats --json").json();
    let [changed, same] = &stats["rule_sets"].as_array().unwrap()[..] else {
        panic!("{stats}")
    };
    assert_eq!((&changed["games"], &same["games"]), (&json!(1), &json!(2)));
    let totals: Vec<&Value> = same["high_scores"]
        .as_array()
        .unwrap()
        .iter()
        .map(|score| &score["total"])
        .collect();
    assert_eq!(totals, [30, 20, 15, 10]);
    let ann = &same["players"][0];
    assert_eq!(
        json!([
            ann["games"],
            ann["wins"],
            ann["mean"],
            ann["best"],
            ann["trend"]
        ]),
        json!([2, 1, 22.5, 30, [30, 15]])
    );
    assert_eq!(ann["points_lost"].as_array().unwrap().len(), 2);
    assert_eq!(stats["players"][1]["wins"], 2);
    let text = sandbox.run("stats").ok().to_owned();
    assert!(
        ["█▁", "real dice", "Points lost to mistakes"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );
}

#[test]
fn games_with_undo_hints_or_real_dice_are_flagged_and_others_are_not() {
    let sandbox = Sandbox::default();
    for (flags, moves) in [
        ("", ""),
        ("", "keep\nundo\n"),
        ("", "hint\n"),
        ("--real-dice", "dice 11111\nundo\ndice 11112\n"),
    ] {
        sandbox
            .feed(
                &format!("play --json --combinations chance {flags}"),
                format!("{moves}score chance\n"),
            )
            .ok();
    }
    let games = sandbox.run("history --json").json();
    let marks: Vec<Value> = games
        .as_array()
        .unwrap()
        .iter()
        .map(|game| json!([game["undone_throw"], game["hints"], game["real_dice"]]))
        .collect();
    assert_eq!(
        json!(marks),
        json!([
            [false, false, false],
            [true, false, false],
            [false, true, false],
            [false, false, true]
        ])
    );
}

#[test]
fn csv_has_a_row_for_each_player_and_no_formula() {
    let sandbox = Sandbox::default();
    play(
        &sandbox,
        "--combinations chance,ones",
        [("=1+1", "66661"), ("Vä\"inö;@A1", "22222")],
    );
    let output = sandbox.run("history --csv");
    let rows: Vec<HashMap<String, String>> = csv::Reader::from_reader(output.ok().as_bytes())
        .deserialize()
        .map(Result::unwrap)
        .collect();
    let fields = |row: usize| {
        ["player", "won", "total", "chance", "ones"].map(|column| rows[row][column].as_str())
    };
    assert_eq!(
        (rows.len(), fields(0), fields(1)),
        (
            2,
            ["'=1+1", "true", "26", "25", "1"],
            ["Vä\"inö;'@A1", "false", "10", "10", "0"]
        )
    );
}

#[test]
fn empty_records_say_so() {
    let sandbox = Sandbox::default();
    assert_eq!(sandbox.run("history --json").json(), json!([]));
    assert_eq!(
        sandbox.run("stats").ok(),
        "No game has been finished yet.\n"
    );
    sandbox.run("resume").fails(1, "No game is waiting");
    sandbox.run("review").fails(1, "No game has been finished");
}

#[test]
fn estimated_points_lost_are_labelled() {
    let sandbox = Sandbox::default();
    sandbox
        .run("play --rules yatzy --players computer:easy")
        .ok();
    assert!(!sandbox.run("stats").ok().contains("estimates"));
    sandbox.write("home/config.toml", "solver.memory_mb = 1");
    assert!(sandbox.run("stats").ok().contains("stats --review"));
    assert!(sandbox.run("stats --review").ok().contains("estimates"));
}

#[test]
fn a_game_that_names_no_players_keeps_the_remembered_names() {
    let sandbox = Sandbox::default();
    sandbox.run("play --players Ann,Bo").ok();
    sandbox.run("play --rules yacht").ok();
    let last =
        noppa::storage::LastSetup::load(&noppa::support::paths::Home::at(sandbox.path("home")))
            .unwrap();
    assert_eq!(
        (last.rules.as_str(), last.players[1].name.as_str()),
        ("yacht", "Bo")
    );
}

#[test]
fn rule_sets_with_one_title_say_how_they_differ() {
    let sandbox = Sandbox::default();
    for card in ["sixes,chance", "ones,chance", "twos"] {
        sandbox
            .run(&format!(
                "play --players computer:easy --combinations {card}"
            ))
            .ok();
    }
    let output = sandbox.run("stats");
    let differences = output
        .ok()
        .lines()
        .filter_map(|line| line.strip_prefix("- ")?.split(':').next());
    assert_eq!(differences.collect::<Vec<_>>(), ["Ones", "Sixes"]);
    assert_eq!(
        sandbox.run("stats --json").json()["rule_sets"][0]["combinations"],
        serde_json::json!(["twos"])
    );
}

#[test]
fn every_heading_of_a_csv_export_is_unique() {
    let sandbox = Sandbox::default();
    let ids = ["total", "player", "bonus"];
    let boxes = ids
        .map(|id| format!("{{ id = '{id}', when = 'chance' }}"))
        .join(",");
    sandbox.write("boxes.toml", format!("combinations = [{boxes}]"));
    sandbox.write(
        "columns.toml",
        format!("combinations = [{boxes}]\ncolumn = ['difference']\ndifference = {{ high = 'total', low = 'bonus' }}"),
    );
    for rules in ["boxes", "columns"] {
        let play = format!("play --real-dice --players Ann --rules {rules}.toml");
        sandbox
            .feed(&play, "points total 20\npoints player 7\npoints bonus 5\n")
            .ok();
    }
    let output = sandbox.run("history --csv");
    let mut reader = csv::Reader::from_reader(output.ok().as_bytes());
    let width = reader.headers().unwrap().len();
    let rows: Vec<HashMap<String, String>> = reader.deserialize().map(Result::unwrap).collect();
    assert_eq!(rows[0].len(), width);
    let cells = ["player", "total", "total (box)"].map(|heading| &rows[0][heading]);
    assert_eq!(cells, ["Ann", "32", "20"]);
    let cells = ["difference total", "difference total (column)"].map(|heading| &rows[1][heading]);
    assert_eq!(cells, ["15", "22"]);
}

#[test]
fn one_game_is_shown_without_reading_the_others() {
    let sandbox = Sandbox::default();
    let play = |points: u8| {
        let input = format!("points chance {points}\n");
        sandbox
            .feed(
                "play --real-dice --players Ann --combinations chance",
                input,
            )
            .ok();
        sandbox.store().latest().unwrap()
    };
    let first = play(20);
    let second = play(10);
    let store = Store::new(&Home::at(sandbox.path("home")), true);
    assert_eq!(store.target(&second), Some(21));

    // The first game is damaged in a way that only reading it can reveal.
    let file = sandbox.path(format!("home/history/{}.json", first.id));
    let intact = fs::read(&file).unwrap();
    crate::support::overwrite_with_zeros(&file);
    assert_eq!(store.target(&second), Some(21));
    for command in ["review", "history --html", &format!("review {}", second.id)] {
        let output = sandbox.run(command);
        assert!(
            output.ok().contains("Ann") && output.stderr.is_empty(),
            "{output:?}"
        );
    }

    // A game that has changed is read again.
    fs::write(&file, intact).unwrap();
    replace_in_file(&file, "points chance 20", "points chance 9");
    assert_eq!(store.target(&second), Some(10));
}
