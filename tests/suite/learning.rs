//! Tests reviews, practice and progress statistics from the command line.

use std::fs;

use noppa_tests::{Sandbox, copy_folder, root};
use serde_json::{Value, json};

use crate::support::assert_near;

pub const TWO_BOXES: &str = "--dice 5 --combinations sixes,chance";

/// Plays a game with real dice in which every keep is typed. Ann throws away three sixes, and then
/// two.
pub fn play_badly(sandbox: &Sandbox) {
    let input = "dice 12666\nkeep 12\ndice 11122\nkeep\ndice 12345\nscore chance\n\
                 dice 11166\nkeep 111\ndice 11111\nkeep\ndice 23456\nscore sixes\n";
    sandbox
        .feed(
            &format!("play --players Ann {TWO_BOXES} --real-dice"),
            input,
        )
        .ok();
}

fn player<'a>(figures: &'a Value, name: &str) -> &'a Value {
    let mut players = figures["players"].as_array().unwrap().iter();
    players.find(|player| player["name"] == name).unwrap()
}

#[test]
fn a_review_grades_and_explains_every_mistake_and_steps_through_the_game() {
    let sandbox = Sandbox::default();
    sandbox.run("play --rules generala --players computer:easy,computer:champion --seed 4 --order listed").ok();
    let review = sandbox.run("review --steps --json").json();
    let easy = player(&review, "Easy");
    let champion = player(&review, "Champion");
    assert!(champion["lost"].as_f64() > Some(0.05));
    assert_eq!(champion["mistakes"], json!([]));
    let chances = easy["chances"].as_array().unwrap();
    assert_eq!(chances.len(), easy["course"].as_array().unwrap().len());
    assert_near(&chances[0], 0.5, 0.02);

    let steps = review["steps"].as_array().unwrap();
    assert_eq!(
        steps.len() as u64,
        [easy, champion]
            .map(|player| player["moves_judged"].as_u64().unwrap())
            .iter()
            .sum::<u64>()
    );
    for step in steps {
        let shown = step["hint"]["moves"].as_array().unwrap();
        assert!(
            shown.contains(&step["made"]) && shown.contains(&step["best"]),
            "{step}"
        );
        let card = step["cards"][0]["card"].as_object().unwrap();
        let filled = card.values().filter(|points| !points.is_null()).count() as u64;
        assert_eq!(filled + u64::from(step["player"] == "Easy"), step["round"]);
    }
    let graded = steps.iter().filter(|step| step["grade"] != "best").count();
    let text = sandbox.run("review");
    let rows = text
        .ok()
        .lines()
        .filter(|line| line.contains("  ") && line.contains('%') && line.contains(['K', 'M', 'T']));
    assert!(graded > 3 && rows.count() == graded, "{}", text.ok());
    assert!(
        text.ok().contains("The chance of winning, round by round")
            && text
                .ok()
                .contains("The 3 most costly mistakes of Easy and Champion\n1. Round 7, roll 1: Easy had 1 2 6 6 6 and")
    );
    assert_eq!(
        sandbox
            .run("review --steps")
            .ok()
            .matches(", as played")
            .count(),
        steps.len()
    );
}

#[test]
fn a_review_judges_by_points_and_the_chance_of_winning_or_by_the_chance_alone() {
    let sandbox = Sandbox::default();
    let play = "play --players Ann,Bo --order listed --dice 5 --combinations chance --real-dice";
    let mistakes = |keep: &str, aim: &str| {
        let input = format!(
            "dice 55566\nscore chance\ndice 45555\nkeep {keep}\ndice 15555 roll 3\nscore chance\n"
        );
        sandbox.feed(play, input).ok();
        let review = sandbox.run(&format!("review --json {aim}")).json();
        let count = |key| {
            player(&review, "Bo")
                .get(key)
                .map_or(0, |list| list.as_array().unwrap().len())
        };
        ["mistakes", "missed_chances"].map(count)
    };
    assert_eq!(mistakes("5555", ""), [0, 1]);
    assert!(
        sandbox
            .run("review --steps")
            .ok()
            .contains("For a better chance: Keep 5 5.")
    );
    // A move that was best for the player's own aim is not told as a mistake.
    let report = sandbox.run("review");
    assert!(
        report
            .ok()
            .contains("Moves of Bo that were best for points, but not for winning")
    );
    assert!(
        !report.stdout.contains("Bo had 4 5 5 5 5"),
        "{}",
        report.stdout
    );
    assert_eq!(mistakes("55", ""), [1, 0]);
    assert_eq!(mistakes("55", "--aim win"), [0, 0]);

    let practised = |aim: &str| {
        let output = sandbox.feed(
            &format!("practice --player bo --json --count 1 {aim}"),
            "skip\n",
        );
        output.events("position")[0]["aim"].take()
    };
    assert_eq!([practised(""), practised("--aim win")], ["points", "win"]);
}

#[test]
fn the_chances_go_on_to_the_last_round_when_the_rival_has_left() {
    let sandbox = Sandbox::default();
    let input = "score ones\nleave Bo\nscore twos\nscore threes\nscore fours\n";
    sandbox
        .feed(
            "play --players Ann,Bo --order listed --combinations ones,twos,threes,fours",
            input,
        )
        .ok();
    let chances = sandbox.run("review --json").json()["players"][0]["chances"].take();
    assert_eq!(chances.as_array().unwrap()[1..], [1.0; 4]);
}

#[test]
fn practice_accepts_the_mark_that_the_review_of_real_dice_called_better() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "saved.toml",
        "dice = 5\nsaved_rolls = true\ncombinations = ['ones', 'sixes']",
    );
    sandbox
        .feed(
            "play --rules saved.toml --real-dice",
            "dice 66612\nscore ones\nend\n",
        )
        .ok();
    assert_eq!(
        sandbox
            .feed("practice --count 1 --json", "score sixes\n")
            .events("judged")[0]["solved"],
        true
    );
}

#[test]
fn a_computers_moves_are_fully_reviewed_in_a_game_with_real_dice() {
    let sandbox = Sandbox::default();
    let lost = |flag: &str| {
        sandbox
            .run(&format!(
                "play --rules generala --players computer:easy --seed 1 {flag}"
            ))
            .ok();
        sandbox.run("review --json").json()["players"][0]["lost"].take()
    };
    assert_eq!(lost(""), lost("--real-dice"));
}

#[test]
fn a_review_of_only_the_last_throws_judges_only_the_marks() {
    let sandbox = Sandbox::default();
    let review = |input: &str, flags: &str| {
        sandbox
            .feed(
                &format!("play --players Ann {TWO_BOXES} --real-dice"),
                input,
            )
            .ok();
        sandbox.run(&format!("review {flags}"))
    };
    let well_played = review("dice 66661\nscore sixes\ndice 12345\nscore chance\n", "");
    assert!(
        well_played.ok().contains("Only 2 choices of Ann are known")
            && !well_played.ok().contains("made no mistakes")
    );
    let badly_played = "dice 66661\nscore chance\ndice 12345\nscore sixes\n";
    assert!(!review(badly_played, "").ok().contains("Roll "));
    assert_eq!(
        review(badly_played, "--json").json()["players"][0]["mistakes"][0]["roll_unknown"],
        true
    );
    let again = sandbox.feed("practice --count 1 --json", "keep 6666\nscore sixes\n");
    assert_eq!(
        (
            again.events("rejected").len(),
            &again.events("judged")[0]["solved"]
        ),
        (1, &json!(true))
    );
}

#[test]
#[ignore = "slow: learns the six-dice game"]
fn a_review_finds_no_mistakes_by_an_expert_that_played_by_an_estimate() {
    let sandbox = Sandbox::default();
    sandbox.write("all.toml", "dice = 6\ncombinations = 'all'");
    sandbox.write("home/config.toml", "solver.seconds = 2\n");
    sandbox
        .run("play --rules all.toml --players computer:expert --seed 1")
        .ok();
    let review = sandbox.run("review --json").json();
    let expert = &review["players"][0];
    assert_eq!(
        (&review["exact"], &expert["mistakes"]),
        (&json!(false), &json!([]))
    );
    assert!(expert["revised"] != 0.0 && sandbox.run("review").ok().contains("Revised"));
    let [start, luck] = ["start", "luck"].map(|key| expert[key].as_f64().unwrap());
    assert_near(&expert["total"], start + luck, 1e-6);
}

fn dice_of(events: &[Value]) -> Vec<Value> {
    events.iter().map(|event| event["dice"].clone()).collect()
}

#[test]
fn practice_serves_the_costliest_unsolved_mistakes_and_then_fresh_positions() {
    let sandbox = Sandbox::default();
    play_badly(&sandbox);
    let review = sandbox.run("review --json").json();
    let mistakes = dice_of(review["players"][0]["mistakes"].as_array().unwrap());
    assert_eq!(mistakes, [json!([1, 2, 6, 6, 6]), json!([1, 1, 1, 6, 6])]);

    let first = sandbox.feed(
        "practice --json --seed 1",
        "hint\nkeep 5\nkeep 666\nkeep 6\nskip\n",
    );
    let positions = first.events("position");
    let judged = first.events("judged");
    assert_eq!(dice_of(&positions[..2]), mistakes);
    assert_eq!(
        (&positions[0]["game"], &positions[2]["game"]),
        (&review["game"], &Value::Null)
    );
    assert_eq!(
        (first.events("rejected").len(), &judged[0]["past"]),
        (2, &json!({"keep": [1, 2]}))
    );
    assert_eq!(
        (&judged[0]["solved"], &judged[1]["solved"]),
        (&json!(true), &json!(false))
    );
    assert_near(&judged[1]["made"]["cost"], 25.0 / 6.0, 1e-6);
    assert_eq!(
        first.events("practised"),
        [json!({"event": "practised", "tried": 2, "solved": 1})]
    );

    let served = || {
        sandbox
            .feed("practice --json --seed 1", "skip\nskip\n")
            .events("position")
    };
    assert_eq!(served()[..2], positions[1..3]);
    // After enough time has passed, the solved mistake comes back, behind the unsolved one.
    let log = sandbox.path("home/practice.json");
    let mut file: Value = serde_json::from_slice(&fs::read(&log).unwrap()).unwrap();
    let solved = file["mistakes"]
        .as_object_mut()
        .unwrap()
        .values_mut()
        .find(|mistake| mistake["solved_in_a_row"] == 1);
    solved.unwrap()["last_solved"] = json!("2020-01-01T00:00:00Z");
    fs::write(&log, file.to_string()).unwrap();
    assert_eq!(
        dice_of(&served()[..2]),
        [mistakes[1].clone(), mistakes[0].clone()]
    );

    let game_id = review["game"].as_str().unwrap();
    let again = sandbox.feed(&format!("practice --game {game_id}"), "keep 12\nkeep 66\n");
    for expected in [
        "\"Keep 1 2\" is a blunder.",
        "Better: Keep 6 6 6.",
        "1 of 2 right.",
    ] {
        assert!(again.ok().contains(expected), "{expected}: {}", again.ok());
    }
    sandbox
        .run("practice --player Bo")
        .fails(2, "Choose among Ann");
}

#[test]
fn a_practice_file_that_cannot_be_read_is_reported_and_left_alone() {
    let sandbox = Sandbox::default();
    play_badly(&sandbox);
    for (content, expected) in [
        ("{\"version\": 2}", "later version"),
        ("{\"version\": 1, \"mis", "damaged"),
    ] {
        let log = sandbox.write("home/practice.json", content);
        let output = sandbox.feed("practice --count 1 --json", "keep 666\n");
        assert!(
            output.stderr.contains(expected) && output.stderr.contains("not be remembered"),
            "{}",
            output.stderr
        );
        assert_eq!(
            (
                output.events("judged").len(),
                fs::read_to_string(log).unwrap()
            ),
            (1, content.into())
        );
    }
}

#[test]
fn the_first_version_of_the_practice_file_is_read() {
    let sandbox = Sandbox::default();
    copy_folder(
        &root().join("tests/fixtures/practice-1"),
        &sandbox.path("home"),
    );
    let first = || sandbox.run("practice --json").events("position")[0]["dice"].take();
    assert_eq!(first(), json!([1, 1, 1, 6, 6]));
    assert!(sandbox.run("stats").ok().contains("Ann, with hints"));
    fs::remove_file(sandbox.path("home/practice.json")).unwrap();
    assert_eq!(first(), json!([1, 2, 6, 6, 6]));
}

#[test]
fn fresh_positions_need_no_games_and_rules_without_choices_have_none() {
    let sandbox = Sandbox::default();
    let output = sandbox.feed(
        "practice --rules generala --seed 2 --count 3 --json",
        "keep\nskip\nskip\nskip\n",
    );
    assert_eq!(output.events("position").len(), 3);
    sandbox.write(
        "fate.toml",
        "dice = 1\nrolls = 1\ncombinations = ['chance']",
    );
    assert_eq!(
        sandbox.run("practice --rules fate.toml").ok(),
        "0 of 0 right.\n"
    );
}

#[test]
fn stats_keep_each_players_hinted_games_apart_and_no_mean_mixes_rule_sets() {
    let sandbox = Sandbox::default();
    play_badly(&sandbox);
    let against_expert = format!("play --players Ann,computer:expert {TWO_BOXES} --seed 1");
    sandbox
        .feed(&against_expert, "hint\nscore sixes\nscore chance\n")
        .ok();
    let stats = sandbox.run("stats --json").json();
    let rules = &stats["rule_sets"][0];
    let ann = player(&stats["rule_sets"][0], "Ann");
    assert_eq!(ann["unaided"]["best_move_share"], json!([4.0 / 6.0]));
    assert_eq!(
        ann["unaided"]["lost_by_kind"],
        json!({"first_keep": ann["points_lost"][0]})
    );
    assert_eq!(ann["hinted"]["points_lost"], json!([ann["points_lost"][1]]));
    assert_eq!(player(rules, "Expert").get("hinted"), None);
    let scores = rules["high_scores"].as_array().unwrap().iter();
    assert_eq!(
        scores
            .filter(|score| score["aids"]["hints"] == true)
            .map(|score| &score["name"])
            .collect::<Vec<_>>(),
        ["Ann"]
    );
    assert!(sandbox.run("stats").ok().contains("Ann, with hints"));

    sandbox
        .feed(
            "play --players Ann --dice 1 --combinations chance",
            "score chance\n",
        )
        .ok();
    let stats = sandbox.run("stats --json").json();
    assert!(player(&stats, "Ann")["mean"].as_f64() <= Some(6.0));
}
