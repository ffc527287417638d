//! Tests the chances of reaching a target and of winning, as `solve`, `advise` and hints report
//! them.

use std::fs;

use noppa_tests::{Sandbox, root};
use serde_json::{Value, json};

use crate::support::assert_near;

/// A sandbox with the game of ten boxes in `ten.toml`.
fn sandbox_with_ten_boxes() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write(
        "ten.toml",
        fs::read(root().join("tests/fixtures/ten-boxes.toml")).unwrap(),
    );
    sandbox
}

#[test]
fn solve_gives_the_known_chances_of_targets() {
    let sandbox = sandbox_with_ten_boxes();
    for (need, chance) in [(150, 0.463_652), (200, 0.066_084), (-5, 1.0), (246, 0.0)] {
        let solved = sandbox
            .run(&format!("solve --rules ten.toml --need {need} --json"))
            .json();
        assert_near(&solved["chance"], chance, 1e-6);
    }
    assert!(
        sandbox
            .run("solve --rules ten.toml --need 150")
            .ok()
            .contains("46.3652%")
    );
    sandbox
        .run("solve --rules yatzy --need 250 --max-seconds 1")
        .fails(1, "Raise it with");
    sandbox
        .run("solve --rules yatzy --duel")
        .fails(1, "far beyond any computer");
    sandbox
        .run("solve --need 3 --duel")
        .fails(2, "cannot be used with");
}

#[test]
#[ignore = "slow: three targets of Yatzy, and a whole duel"]
fn solve_gives_the_known_chances_of_large_races() {
    let sandbox = sandbox_with_ten_boxes();
    for (need, chance) in [(201, 0.943_275), (250, 0.560_290), (301, 0.130_876)] {
        let solved = sandbox
            .run(&format!("solve --rules yatzy --need {need} --json"))
            .json();
        assert_near(&solved["chance"], chance, 1e-6);
    }
    assert_near(
        &sandbox.run("solve --rules ten.toml --duel --json").json()["first_wins"],
        0.494_605,
        1e-6,
    );
}

/// With one roll of one die, both players win equally often.
#[test]
fn a_duel_without_choices_is_even_and_choices_favour_the_second_player() {
    let sandbox = Sandbox::default();
    let first_wins = |rolls| {
        let command = format!("solve --dice 1 --rolls {rolls} --combinations chance --duel --json");
        sandbox.run(&command).json()["first_wins"].as_f64().unwrap()
    };
    assert!((first_wins(1) - 0.5).abs() < 1e-6 && first_wins(2) < 0.499);
}

/// The move in some advice that keeps exactly these dice.
fn keep_move<'a>(advice: &'a Value, dice: &[u8]) -> &'a Value {
    let mut moves = advice["moves"].as_array().unwrap().iter();
    moves.find(|choice| choice["keep"] == json!(dice)).unwrap()
}

#[test]
fn advise_ranks_moves_by_the_chance_of_a_target_or_of_beating_a_rival() {
    let sandbox = Sandbox::default();
    let advise = |flags: &str| {
        sandbox.run(&format!(
            "advise --rules yatzy --open chance --rolls-left 1 {flags} 45555"
        ))
    };
    let for_target = advise("--need 27 --json").json();
    assert_eq!(
        (&for_target["moves"][0]["keep"], &for_target["exact"]),
        (&json!([5, 5, 5]), &json!(true))
    );
    assert_near(&for_target["moves"][0]["chance"], 1.0 / 36.0, 1e-7);
    assert_eq!(keep_move(&for_target, &[5; 4])["chance"], 0.0);
    assert_eq!(keep_move(&for_target, &[5; 4])["cost"], 0.5);
    assert!(
        advise("--need 27")
            .ok()
            .contains("\"Mark Chance\" gives the most points, but cannot reach the target")
    );

    let level_at_27 = advise("--lead -27 --rival-open= --json").json();
    assert_near(
        &keep_move(&level_at_27, &[5; 3])["chance"],
        0.5 / 36.0,
        1e-7,
    );
    // The rival gets 50 in 4.603% of turns, and otherwise nothing.
    let against_a_yatzy = advise("--lead 0 --rival-open yatzy --json").json();
    assert_near(
        &against_a_yatzy["moves"][0]["chance"],
        1.0 - 0.046_029,
        1e-6,
    );

    advise("--lead 3").fails(2, "--rival-open");
    advise("--rival-open ones").fails(2, "--lead");
    advise("--need 3 --lead 3 --rival-open ones").fails(2, "cannot be used with");
    advise("--lead 3 --rival-open sixs").fails(2, "The rival: ");
    assert!(
        advise("--lead 3 --rival-open sixes")
            .stderr
            .contains("--rival-bonus-progress")
    );
}

#[test]
fn past_the_budget_a_chance_is_labelled_an_estimate() {
    let sandbox = Sandbox::default();
    let advise = |flags: &str| {
        sandbox.run(&format!(
            "advise --rules yatzy --rolls-left 2 --max-seconds 1 {flags} 13356"
        ))
    };
    let for_target = advise("--need 250 --json").json();
    assert_eq!(
        (&for_target["exact"], &for_target["points_exact"]),
        (&json!(false), &json!(true))
    );
    assert_near(&for_target["moves"][0]["chance"], 0.535, 0.03);
    assert!(
        advise("--lead 0 --rival-filled=")
            .ok()
            .contains("Chance of winning (estimate): 4")
    );
}

#[test]
fn advise_warns_of_a_card_that_no_game_reaches() {
    let sandbox = Sandbox::default();
    let warnings = |open: &str| {
        sandbox
            .run(&format!(
                "advise --rules forced-yatzy --open {open} --rolls-left 0 11234"
            ))
            .stderr
    };
    assert!(warnings("ones,yatzy").contains("No game reaches this card: \"twos\""));
    assert!(!warnings("chance,yatzy").contains("No game"));
}

/// Ann has ended on 28, and Bo has 4 5 5 5 5 with two rolls left.
const LAST_BOX: &str =
    "play --players Ann,Bo --order listed --dice 5 --combinations chance --real-dice";
const TO_BEAT_28: &str = "dice 55666\nscore chance\ndice 45555\n";

#[test]
fn a_hint_says_when_the_best_move_for_points_is_not_the_best_for_winning() {
    let sandbox = Sandbox::default();
    let input = format!("{TO_BEAT_28}hint\nhint win\nhint draw\nchances\n");
    let output = sandbox.feed(&format!("{LAST_BOX} --json"), &input);
    let [for_points, to_win] = &output.events("hint")[..] else {
        panic!("{}", output.ok())
    };
    assert_eq!(
        (&for_points["moves"][0]["keep"], &for_points["disagree"]),
        (&json!([5, 5, 5, 5]), &json!(true))
    );
    assert_eq!(
        (&to_win["aim"], &to_win["exact"]),
        (&json!("win"), &json!(true))
    );
    let best = &to_win["moves"][0];
    assert!(best["chance"].as_f64() > keep_move(to_win, &[5; 4])["chance"].as_f64());
    assert!(
        for_points["moves"]
            .as_array()
            .unwrap()
            .iter()
            .any(|choice| choice["keep"] == best["keep"])
    );
    assert_eq!(output.events("rejected").len(), 1);
    let chances = &output.events("chances")[0]["chances"];
    assert_near(&chances["Ann"], 1.0 - chances["Bo"].as_f64().unwrap(), 1e-9);

    let prose = sandbox.feed(LAST_BOX, format!("{TO_BEAT_28}hint\ndice 45555\nhint\n"));
    assert!(
        prose.ok().contains(
            "\"Keep 5 5 5 5\" gives the most points, but its chance of winning is only 0.4%."
        ),
        "{}",
        prose.ok()
    );
    assert!(
        prose
            .ok()
            .contains("\"Mark Chance\" gives the most points, but loses for certain.")
    );
}

#[test]
fn the_settings_choose_the_aim_of_hints_and_the_tutor_and_show_the_chances() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "home/config.toml",
        "[play]\naim = 'Win'\ntutor = 1\nshow_chances = true\n",
    );
    let input = format!("{TO_BEAT_28}dice 45555\nkeep 5555\nhint\n");
    let prose = sandbox.feed(LAST_BOX, &input);
    for expected in [
        "Chance of winning: Ann 9",
        "\"Keep 5 5 5 5\" gives up your last chance",
        "\nKeep 5 5. ",
    ] {
        assert!(prose.ok().contains(expected), "{expected}: {}", prose.ok());
    }
    let for_a_program = sandbox.feed(&format!("{LAST_BOX} --json"), input.replace("hint\n", ""));
    assert!(
        for_a_program.events("chances").is_empty() && for_a_program.events("rejected").is_empty()
    );
    sandbox.write("home/config.toml", "[play]\naim = 'glory'\n");
    sandbox.run("saves").fails(1, "win");
}

#[test]
fn a_lone_players_target_is_to_beat_their_own_record() {
    let sandbox = Sandbox::default();
    let play = |name: &str, input: &str| {
        sandbox.feed(
            &format!("play --players {name} --dice 5 --combinations chance --real-dice --json"),
            input,
        )
    };
    let first = play(
        "Ann",
        "dice 45555\nhint win\nchances\ndice 55556\nscore chance\n",
    );
    assert_eq!(
        (
            &first.events("hint")[0]["aim"],
            first.events("rejected").len()
        ),
        (&json!("points"), 1)
    );
    let again = play("ann", "dice 11111\ndice 45555\nhint win\n");
    let hint = &again.events("hint")[0];
    assert_eq!(
        (&hint["need"], &hint["moves"][0]["keep"]),
        (&json!(27), &json!([5, 5, 5]))
    );
    assert_eq!(
        play("Bo", "dice 45555\nhint\n").events("hint")[0].get("need"),
        None
    );
}
