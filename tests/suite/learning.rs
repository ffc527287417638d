//! Reviews, practice and progress, through the program.

use std::fs;

use noppa_tests::{Sandbox, copy_folder, root};
use serde_json::{Value, json};

use crate::support::assert_near;

pub const TWO_BOXES: &str = "--dice 5 --combinations sixes,chance";

/// With real dice and every keep told, Ann throws away three sixes, and then two.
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
    let (easy, champion) = (player(&review, "Easy"), player(&review, "Champion"));
    assert!(champion["lost"].as_f64() > Some(0.05));
    assert_eq!(champion["mistakes"], json!([]));
    let chances = easy["chances"].as_array().unwrap();
    assert_eq!(chances.len(), easy["course"].as_array().unwrap().len());
    assert_near(&chances[0], 0.5, 0.02);

    let steps = review["steps"].as_array().unwrap();
    assert_eq!(
        steps.len() as u64,
        [easy, champion]
            .map(|it| it["moves_judged"].as_u64().unwrap())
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
        .filter(|line| line.contains('?') && line.contains('%'));
    assert!(graded > 3 && rows.count() == graded, "{}", text.ok());
    assert!(
        text.ok().contains("The chance of winning, round by round")
            && text.ok().contains("Aims at")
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
fn a_person_is_judged_by_the_chance_too_or_by_it_alone() {
    let sandbox = Sandbox::default();
    let game = "play --players Ann,Bo --order listed --dice 5 --combinations chance --real-dice";
    let mistakes = |keep: &str, aim: &str| {
        let input = format!(
            "dice 55566\nscore chance\ndice 45555\nkeep {keep}\ndice 15555 roll 3\nscore chance\n"
        );
        sandbox.feed(game, input).ok();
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
            .contains("is right for points. A better chance: Keep 5 5.")
    );
    assert_eq!(mistakes("55", ""), [1, 0]);
    assert_eq!(mistakes("55", "--aim win"), [0, 0]);

    let practised = |aim: &str| {
        let ran = sandbox.feed(
            &format!("practice --player bo --json --count 1 {aim}"),
            "skip\n",
        );
        ran.events("position")[0]["aim"].take()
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
fn practice_takes_the_mark_that_the_review_of_real_dice_called_better() {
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
fn which_throws_are_known_goes_by_seat() {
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
fn with_last_throws_alone_a_review_claims_only_what_it_knows() {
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
    let sound = review("dice 66661\nscore sixes\ndice 12345\nscore chance\n", "");
    assert!(
        sound.ok().contains("Only 2 choices of Ann are known")
            && !sound.ok().contains("no mistakes")
    );
    let unsound = "dice 66661\nscore chance\ndice 12345\nscore sixes\n";
    assert!(!review(unsound, "").ok().contains("Rolls left"));
    assert_eq!(
        review(unsound, "--json").json()["players"][0]["mistakes"][0]["roll_unknown"],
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
fn a_review_is_as_exact_as_the_computers_were() {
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
    let (positions, judged) = (first.events("position"), first.events("judged"));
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
    // Once it has rested, the solved one comes back after the unsolved.
    let log = sandbox.path("home/practice.json");
    let mut file: Value = serde_json::from_slice(&fs::read(&log).unwrap()).unwrap();
    let solved = file["mistakes"]
        .as_object_mut()
        .unwrap()
        .values_mut()
        .find(|it| it["solved_in_a_row"] == 1);
    solved.unwrap()["last_solved"] = json!("2020-01-01T00:00:00Z");
    fs::write(&log, file.to_string()).unwrap();
    assert_eq!(
        dice_of(&served()[..2]),
        [mistakes[1].clone(), mistakes[0].clone()]
    );

    let game = review["game"].as_str().unwrap();
    let again = sandbox.feed(&format!("practice --game {game}"), "keep 12\nkeep 66\n");
    for said in [
        "\"Keep 1 2\" is a blunder.",
        "Better: Keep 6 6 6.",
        "1 of 2 right.",
    ] {
        assert!(again.ok().contains(said), "{said}: {}", again.ok());
    }
    sandbox
        .run("practice --player Bo")
        .fails(2, "Choose among Ann");
}

#[test]
fn a_practice_file_that_cannot_be_read_is_reported_and_left_alone() {
    let sandbox = Sandbox::default();
    play_badly(&sandbox);
    for (content, said) in [
        ("{\"version\": 2}", "later version"),
        ("{\"version\": 1, \"mis", "damaged"),
    ] {
        let log = sandbox.write("home/practice.json", content);
        let ran = sandbox.feed("practice --count 1 --json", "keep 666\n");
        assert!(
            ran.stderr.contains(said) && ran.stderr.contains("not be remembered"),
            "{}",
            ran.stderr
        );
        assert_eq!(
            (ran.events("judged").len(), fs::read_to_string(log).unwrap()),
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
    let ran = sandbox.feed(
        "practice --rules generala --seed 2 --count 3 --json",
        "keep\nskip\nskip\nskip\n",
    );
    assert_eq!(ran.events("position").len(), 3);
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
fn progress_keeps_hints_apart_by_player_and_no_mean_mixes_rules() {
    let sandbox = Sandbox::default();
    play_badly(&sandbox);
    let against_expert = format!("play --players Ann,computer:expert {TWO_BOXES} --seed 1");
    sandbox
        .feed(&against_expert, "hint\nscore sixes\nscore chance\n")
        .ok();
    let stats = sandbox.run("stats --json").json();
    let (rules, ann) = (
        &stats["rule_sets"][0],
        player(&stats["rule_sets"][0], "Ann"),
    );
    assert_eq!(ann["unaided"]["best_move_share"], json!([4.0 / 6.0]));
    assert_eq!(
        ann["unaided"]["lost_by_kind"],
        json!({"first_keep": ann["points_lost"][0]})
    );
    assert_eq!(ann["hinted"]["points_lost"], json!([ann["points_lost"][1]]));
    assert_eq!(player(rules, "Expert").get("hinted"), None);
    let scores = rules["high_scores"].as_array().unwrap().iter();
    assert_eq!(
        Vec::from_iter(
            scores
                .filter(|it| it["aids"]["hints"] == true)
                .map(|it| &it["name"])
        ),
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
    let text = sandbox.run("stats");
    assert!(
        !text
            .ok()
            .split("All rule sets together")
            .nth(1)
            .unwrap()
            .contains("Mean")
    );
}
