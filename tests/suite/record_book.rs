//! Tests keeping the records: discarding games, renaming players, the league table and the
//! players' pages.

use std::fs;
use std::time::{Duration, Instant};

use noppa::support::files;
use noppa_tests::{Sandbox, copy_folder, root};
use serde_json::{Value, json};

use crate::support::family::{record_game, stored_files};
use crate::support::plain_session::PlainSession;

fn ids(sandbox: &Sandbox, command: &str) -> Vec<String> {
    let games = sandbox.run(&format!("{command} --json")).json();
    let id = |game: &Value| game["id"].as_str().unwrap().to_owned();
    games.as_array().unwrap().iter().map(id).collect()
}

/// One player's entry in `stats --json` with these flags, or null.
fn player(sandbox: &Sandbox, flags: &str, name: &str) -> Value {
    let stats = sandbox.run(&format!("stats --json {flags}")).json();
    let mut players = stats["players"].as_array().unwrap().iter();
    players
        .find(|player| player["name"] == name)
        .cloned()
        .unwrap_or_default()
}

#[test]
fn a_discarded_game_counts_nowhere_until_it_is_brought_back() {
    let sandbox = Sandbox::default();
    let kept = record_game(&sandbox, "2024-01-01", "Ann 10");
    let trial = record_game(&sandbox, "2024-01-02", "Ann 30");
    let need = || {
        let output = sandbox.feed(
            "play --json --players Ann --combinations chance",
            "chances\n",
        );
        output.events("chances")[0]["need"].clone()
    };
    assert_eq!(need(), 31);
    let before = sandbox.run("history --json").json();

    sandbox
        .run(&format!("discard {trial}"))
        .fails(1, "--finished");
    assert_eq!(
        sandbox
            .run(&format!("discard {trial} --finished --json"))
            .json(),
        json!({ "discarded": trial })
    );
    assert_eq!(
        (
            ids(&sandbox, "history"),
            ids(&sandbox, "history --discarded")
        ),
        (vec![kept.clone()], vec![trial.clone()])
    );
    assert_eq!(
        (&player(&sandbox, "", "Ann")["best"], &need()),
        (&json!(10), &json!(11))
    );
    assert_eq!(sandbox.run("review --json").json()["game"], kept);
    assert!(
        sandbox
            .run(&format!("history {trial}"))
            .ok()
            .contains("taken out of the records")
    );
    sandbox
        .run(&format!("resume {trial} --undo"))
        .fails(1, "--undo");
    sandbox
        .run(&format!("discard {trial} --finished"))
        .fails(1, "has been taken out");
    sandbox
        .run(&format!("discard {kept} --undo"))
        .fails(1, "has not been taken out");
    let unfinished = &ids(&sandbox, "saves")[0];
    sandbox
        .run(&format!("discard {unfinished} --finished"))
        .fails(1, "not finished");
    assert_eq!(ids(&sandbox, "saves").len(), 2);

    assert_eq!(
        sandbox
            .run(&format!("discard {trial} --undo --json"))
            .json(),
        json!({ "restored": trial })
    );
    assert_eq!(
        (sandbox.run("history --json").json(), need()),
        (before, json!(31))
    );
}

#[test]
fn a_rename_reaches_every_kind_of_game_and_changes_nothing_but_the_name() {
    let sandbox = Sandbox::default();
    record_game(&sandbox, "2024-01-01", "Anan 20,Bo 10");
    record_game(&sandbox, "2024-01-02", "Anna 9,Bo 10");
    let discarded = record_game(&sandbox, "2024-01-03", "ANAN 30");
    sandbox.run(&format!("discard {discarded} --finished")).ok();
    sandbox
        .run("play --players anan,computer:easy --real-dice --order listed")
        .ok();
    let listings = || {
        ["history", "history --discarded", "saves"]
            .map(|command| sandbox.run(&format!("{command} --json")).stdout)
    };
    let expected = listings().map(|text| {
        text.replace("Anan", "Anna")
            .replace("ANAN", "Anna")
            .replace("anan", "Anna")
    });

    assert_eq!(
        sandbox.run("rename Anan Anna --json").json(),
        json!({ "games": 3 })
    );
    assert_eq!(listings(), expected);
    assert_eq!(
        player(&sandbox, "", "Anna")["rivals"],
        json!({ "Bo": { "ahead": 1, "behind": 1, "level": 0 } })
    );
    assert!(
        fs::read_to_string(sandbox.path("home/last-setup.json"))
            .unwrap()
            .contains("\"Anna\"")
    );
    assert_eq!(
        sandbox.run("rename Anan Anna --json").json(),
        json!({ "games": 0 })
    );
    assert_eq!(
        sandbox.run("rename bo BO --json").json(),
        json!({ "games": 2 })
    );
}

#[test]
fn a_rename_that_is_refused_changes_nothing() {
    let sandbox = Sandbox::default();
    for day in 1..=5 {
        record_game(&sandbox, &format!("2024-01-0{day}"), "Ann 20");
    }
    let together = record_game(&sandbox, "2024-02-01", "Ann 20,Anna 10");
    let mut open = PlainSession::start(
        &mut sandbox.command("play --players Ann,computer:easy --real-dice --order listed"),
    );
    open.execute("");
    let before = stored_files(&sandbox);
    sandbox.run("rename Ann Annie").fails(1, "another window");
    open.send("quit\n");
    open.child.wait().unwrap();
    sandbox.run("rename Ann Anna").fails(1, &together);
    sandbox.run("rename Ann Easy").fails(1, "both played");
    sandbox
        .run("rename Easy Simple")
        .fails(1, "No person called");
    sandbox.run("rename Annna Cy").fails(1, "\"Anna\"");
    sandbox
        .run("rename Ann A\u{1b}[2J")
        .fails(2, "control character");
    assert_eq!(stored_files(&sandbox), before);
}

#[test]
fn games_of_both_releases_are_renamed_and_discarded_and_their_practice_still_counts() {
    for fixture in ["home-1", "home-2", "practice-1"] {
        let sandbox = Sandbox::default();
        copy_folder(
            &root().join("tests/fixtures").join(fixture),
            &sandbox.path("home"),
        );
        let mut expected = sandbox.store().all();
        let people = expected.iter().flat_map(|game| &game.players);
        let old = people
            .filter(|player| player.computer.is_none())
            .map(|player| player.name.clone())
            .next()
            .unwrap();
        let practice = |name: &str| {
            let output = sandbox.run(&format!(
                "practice --json --count 1 --seed 1 --player {name}"
            ));
            output.stdout.replace(name, "NAME")
        };
        let practice_before = (fixture == "practice-1").then(|| practice(&old));
        sandbox.run(&format!("rename {old} Zed")).ok();
        assert_eq!(
            practice_before,
            (fixture == "practice-1").then(|| practice("Zed"))
        );
        for game in &mut expected {
            let renamed = game.players.iter_mut().filter(|player| player.name == old);
            renamed.for_each(|player| player.name = "Zed".to_owned());
            if game.is_finished() {
                sandbox.run(&format!("discard {} --finished", game.id)).ok();
                game.is_discarded = true;
            }
        }
        // The files of the release come back beside the new ones, as from a sync program.
        for folder in ["history", "saves"] {
            for file in files::list(&root().join("tests/fixtures").join(fixture).join(folder)) {
                sandbox.write(
                    &format!("home/{folder}/{} (old).json", files::stem(&file)),
                    fs::read(&file).unwrap(),
                );
            }
        }
        assert_eq!(sandbox.store().all(), expected, "{fixture}");
    }
}

#[test]
fn a_rename_that_is_killed_leaves_every_game_whole_and_is_finished_by_running_it_again() {
    const GAMES: usize = 200;
    let sandbox = Sandbox::default();
    let id = record_game(&sandbox, "2024-01-01", "A0 20,Bo 10");
    let content = fs::read(sandbox.path(format!("home/history/{id}.json"))).unwrap();
    for number in 1..GAMES {
        sandbox.write(
            &format!("home/history/20240101-copy{number:04}.json"),
            &content,
        );
    }
    let count = |name: &str| {
        let games = sandbox.store().finished();
        assert_eq!(games.len(), GAMES);
        games
            .iter()
            .filter(|game| game.players[0].name == name)
            .count()
    };
    let mut killed_halfway = 0;
    for round in 0..8 {
        let (old, new) = (format!("A{round}"), format!("A{}", round + 1));
        let watched = sandbox.path(format!("home/history/{id}.json"));
        let mut child = sandbox
            .command(&format!("rename {old} {new}"))
            .spawn()
            .unwrap();
        // The games are renamed in any order, so this one comes at a random moment.
        let start = Instant::now();
        while !fs::read_to_string(&watched)
            .unwrap()
            .contains(&format!("\"{new}\""))
        {
            assert!(
                start.elapsed() < Duration::from_secs(60),
                "the rename does not get on"
            );
        }
        child.kill().unwrap();
        child.wait().unwrap();
        let left = count(&old);
        assert_eq!(left + count(&new), GAMES);
        killed_halfway += usize::from(left > 0);
        let again = sandbox.run(&format!("rename {old} {new} --json"));
        assert_eq!(
            (again.json(), again.stderr.as_str()),
            (json!({ "games": left }), "")
        );
        assert_eq!(count(&new), GAMES);
    }
    assert!(killed_halfway > 0);
}

fn family() -> Sandbox {
    let sandbox = Sandbox::default();
    record_game(&sandbox, "2023-12-31", "Ann 20,Bo 10,Cy 15");
    record_game(&sandbox, "2024-01-01", "Ann 12,Bo 12");
    record_game(&sandbox, "2024-06-01", "Ann 30");
    record_game(&sandbox, "2024-12-31", "bo 25,Ann 24");
    let yacht = "play --real-dice --order listed --rules yacht --players Cy,Ann --date 2024-03-01";
    sandbox
        .feed(yacht, "points ones 3\npoints ones 1\nend\n")
        .ok();
    sandbox
}

#[test]
fn the_league_counts_only_games_with_a_rival_within_the_period_and_the_rule_set() {
    let sandbox = family();
    let league = |flags: &str| {
        let ann = player(&sandbox, flags, "Ann");
        json!([
            ann["games"],
            ann["contests"],
            ann["contests_won"],
            ann["rivals"]
        ])
    };
    let record = |ahead, behind, level| json!({ "ahead": ahead, "behind": behind, "level": level });
    assert_eq!(
        league(""),
        json!([5, 4, 2, { "bo": record(1, 1, 1), "Cy": record(1, 1, 0) }])
    );
    assert_eq!(
        league("--since 1.1.2024 --until 2024-12-31 --rules general"),
        json!([3, 2, 1, { "bo": record(0, 1, 1) }])
    );
    assert_eq!(
        league("--until 2023-12-31"),
        json!([1, 1, 1, { "Bo": record(1, 0, 0), "Cy": record(1, 0, 0) }])
    );
    assert_eq!(
        league("--rules Yacht"),
        json!([1, 1, 0, { "Cy": record(0, 1, 0) }])
    );
    assert_eq!(player(&sandbox, "--rules yatzy", "Ann"), Value::Null);
    let text = sandbox.run("stats").stdout;
    insta::assert_snapshot!("league", text.split("General game").next().unwrap());

    assert!(
        sandbox
            .run("stats --since 2025-01-01")
            .ok()
            .contains("No game with these rules was finished in this period.")
    );
    sandbox.run("stats --since 03/04/2024").fails(2, "could be");
    sandbox
        .run("stats --since 2024-02-01 --until 2024-01-01")
        .fails(2, "ends before");
    sandbox.run("stats --rules yatzee").fails(2, "yahtzee");
}

#[test]
fn the_days_of_a_period_are_local_days() {
    let sandbox = Sandbox::default();
    copy_folder(&root().join("tests/fixtures/home-1"), &sandbox.path("home"));
    // These games ended at 04:24 UTC on 25 December, which was the evening before in Hawaii.
    for (day, games) in [("2026-12-24", true), ("2026-12-25", false)] {
        let mut command = sandbox.command(&format!("stats --json --since {day} --until {day}"));
        let output = command.env("TZ", "HST10").output().unwrap();
        let stats: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(stats["players"] != json!([]), games, "{day}");
    }
}

#[test]
fn a_rule_set_whose_file_is_gone_is_still_found_by_its_name() {
    let sandbox = Sandbox::default();
    let file = sandbox.write(
        "home/rules/tiny.toml",
        "name = \"Our Game\"\ncombinations = [\"chance\"]\n",
    );
    sandbox
        .feed(
            "play --real-dice --rules tiny --players Ann",
            "points chance 9\n",
        )
        .ok();
    assert_eq!(player(&sandbox, "--rules tiny", "Ann")["games"], 1);
    fs::remove_file(file).unwrap();
    assert_eq!(player(&sandbox, "--rules our-game", "Ann")["games"], 1);
}

#[test]
fn a_players_page_has_their_totals_their_mean_in_each_box_and_their_bonuses() {
    let sandbox = Sandbox::default();
    let bonus = "[bonus]\ncombinations = [\"fives\", \"sixes\"]\nthreshold = 33\npoints = 10\n";
    // The same rules with their boxes in another order count together.
    for (name, boxes) in [
        ("a", r#""fives", "sixes", "chance""#),
        ("b", r#""chance", "sixes", "fives""#),
    ] {
        sandbox.write(
            &format!("home/rules/{name}.toml"),
            format!("name = \"Small\"\ncombinations = [{boxes}]\n{bonus}"),
        );
    }
    for (rules, year, [fives, sixes, chance]) in [
        ("a", 2021, [15, 18, 20]),
        ("b", 2022, [5, 6, 10]),
        ("a", 2023, [10, 12, 30]),
    ] {
        let marks = format!("points fives {fives}\npoints sixes {sixes}\npoints chance {chance}\n");
        sandbox
            .feed(
                &format!("play --real-dice --rules {rules} --players Ann --date {year}-05-06"),
                marks,
            )
            .ok();
    }
    sandbox
        .feed(
            "play --real-dice --rules a --players Ann --date 2020-01-01",
            "points fives 0\nend\n",
        )
        .ok();
    let page = sandbox.run("stats --player ann --json").json();
    let figures = &page["rule_sets"][0];
    assert_eq!((&page["games"], &figures["cards"]), (&json!(4), &json!(3)));
    assert_eq!(
        (&figures["best"]["total"], &figures["worst"]["day"]),
        (&json!(63), &json!("2022-05-06"))
    );
    assert_eq!(
        figures["box_means"],
        json!({ "fives": 10.0, "sixes": 12.0, "chance": 20.0 })
    );
    assert_eq!(
        figures["bonuses"],
        json!([{ "combinations": ["fives", "sixes"], "earned": 1 }])
    );
    insta::assert_snapshot!("player", sandbox.run("stats --player Ann").ok());
    sandbox.run("stats --player Anne").fails(1, "\"Ann\"");
}
