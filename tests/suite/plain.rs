//! Tests whole games in plain mode, both as text and as JSON events.

use noppa_tests::Sandbox;
use serde_json::{Value, json};

use crate::support::whole_game_commands;

fn box_ids(sandbox: &Sandbox, play: &str) -> Vec<String> {
    serde_json::from_value(sandbox.run(play).events("started")[0]["combinations"].take()).unwrap()
}

fn assert_whole_game(sandbox: &Sandbox, flags: &str, players: usize, dice: usize, rolls: usize) {
    let names: Vec<String> = (1..=players).map(|number| format!("P{number}")).collect();
    let play = format!("play --json --seed 4 --players {} {flags}", names.join(","));
    let ids = box_ids(sandbox, &play);
    let output = sandbox.feed(&play, whole_game_commands(&ids, players, rolls));
    assert_eq!(output.events("rejected"), [Value::Null; 0]);
    let rolled = output.events("rolled");
    let scored = output.events("scored");
    assert_eq!(
        (rolled.len(), scored.len()),
        (ids.len() * players * rolls, ids.len() * players)
    );
    assert!(
        rolled
            .iter()
            .all(|event| event["dice"].as_array().unwrap().len() == dice)
    );
    let totals = &output.events("finished")[0]["totals"];
    for name in &names {
        let points = scored
            .iter()
            .filter(|event| event["player"] == **name)
            .map(|event| event["points"].as_u64().unwrap());
        assert_eq!(totals[name], points.sum::<u64>());
    }
}

#[test]
fn the_settings_can_raise_the_limits() {
    play_past_the_default_limits("--dice 8 --rolls 6 --combinations ones,tower,chance");
}

#[test]
#[ignore = "slow: saves a long game after every move"]
fn eight_players_finish_the_general_game_with_eight_dice() {
    play_past_the_default_limits("--dice 8 --rolls 6");
}

fn play_past_the_default_limits(flags: &str) {
    let sandbox = Sandbox::default();
    sandbox.write(
        "home/config.toml",
        "[limits]\nplayers = 8\ndice = 8\nrolls = 6\n",
    );
    assert_whole_game(&sandbox, flags, 8, 8, 6);
}

#[test]
fn the_settings_can_lower_the_limits_but_saved_games_still_resume() {
    let sandbox = Sandbox::default();
    sandbox.run("play --rules yatzy --players A,B,C").ok();
    sandbox.write(
        "home/config.toml",
        "[limits]\nplayers = 2\ndice = 3\nrolls = 2\n",
    );
    assert_eq!(
        sandbox
            .feed("resume --json", "keep\nkeep\nscore chance\n")
            .events("scored")
            .len(),
        1
    );
    assert_whole_game(&sandbox, "", 2, 3, 2);
    sandbox.run("play --players A,B,C").fails(2, "limit of 2");
    sandbox
        .run("play --rules yatzy")
        .fails(1, "5 dice are more than the limit of 3");
    assert!(sandbox.run("rules").ok().contains("unavailable: 5 dice"));
}

#[test]
fn a_seed_and_moves_give_the_same_events_in_every_release() {
    let play = "play --json --seed 7 --players Ann,Bo --combinations sixes,chance";
    let output = Sandbox::default().feed(
        play,
        "keep\nscore six\nscore chance\nscore CHANCE\nscore Sixes\n",
    );
    insta::assert_snapshot!("events", output.ok());
    assert_ne!(
        Sandbox::default()
            .run(&play.replace('7', "8"))
            .events("rolled")[0],
        output.events("rolled")[0]
    );
}

#[test]
fn plain_mode_describes_a_whole_game_in_words() {
    let play = "play --seed 7 --players Ann,computer:expert --rolls 2 --combinations sixes,chance";
    insta::assert_snapshot!(
        "prose",
        Sandbox::default()
            .feed(
                play,
                "help\nrules\nhint\nkeep\nscore sixes\ncard\nscore chance\n"
            )
            .ok()
    );
}

#[test]
fn an_illegal_command_says_why_and_changes_nothing() {
    let sandbox = Sandbox::default();
    let play = "play --json --rules yatzy --players Ann --real-dice";
    let long_line = "x".repeat(100_000);
    let steps = [
        ("score ones", "No dice are on the table"),
        ("hint", "No dice are on the table"),
        ("undo", "no move to undo"),
        ("dice 1236", "Give all 5 faces"),
        ("dice 12366", ""),
        ("score ones", ""),
        ("dice 12366", ""),
        ("reroll 4", "lacks 4"),
        ("keep 6 6 6", "too few of these: 6"),
        ("keep 12366", "Keeping every die is no move"),
        ("score ones", "Ones is already marked"),
        (
            "score t",
            "could be any of: Twos, Threes, One pair, Two pairs",
        ),
        ("score chanse", "Did you mean \"chance\"?"),
        ("\x1b[2J", "is not a command"),
        (&long_line, "longer than 1000 bytes"),
        ("reroll 1 2 3", ""),
        ("dice 11116", "You kept 6 6"),
        ("dice 11166", ""),
        ("dice 11166", ""),
        ("keep 1", "No rolls are left"),
        ("dice 11111", "No rolls are left"),
        ("score full", ""),
    ];
    let lines = |legal_only: bool| {
        steps
            .iter()
            .filter(|(_, reason)| reason.is_empty() || !legal_only)
            .map(|(line, _)| format!("{line}\n"))
            .collect::<String>()
    };
    let (rejected, rest): (Vec<_>, Vec<_>) = sandbox
        .feed(play, lines(false))
        .json_lines()
        .into_iter()
        .partition(|event| event["event"] == "rejected");
    let reasons: Vec<&str> = steps
        .iter()
        .map(|(_, reason)| *reason)
        .filter(|reason| !reason.is_empty())
        .collect();
    assert_eq!(rejected.len(), reasons.len());
    for (event, reason) in rejected.iter().zip(reasons) {
        assert!(
            event["reason"].as_str().unwrap().contains(reason),
            "{event} lacks {reason}"
        );
    }
    assert_eq!(rest, sandbox.feed(play, lines(true)).json_lines());
    sandbox
        .feed("play --json", "dice 66666\n")
        .events("rejected")[0]["reason"]
        .as_str()
        .unwrap()
        .find("--real-dice")
        .unwrap();
}

#[test]
fn a_tie_goes_to_the_lot_and_a_lone_player_has_no_winner() {
    let sandbox = Sandbox::default();
    let play = |flags: &str| {
        sandbox.feed(
            &format!("play --real-dice --combinations chance {flags}"),
            "dice 12345\nscore chance\n".repeat(2),
        )
    };
    let finished = play("--json --players Ann,Bo").events("finished").remove(0);
    assert!(
        finished["by_lot"] == true && ["Ann", "Bo"].contains(&finished["winner"].as_str().unwrap())
    );
    assert!(play("--players Ann,Bo").ok().contains("was settled by lot"));
    let alone = json!({ "event": "finished", "totals": { "Ann": 15 }, "winner": null, "by_lot": false, "winners": [] });
    assert_eq!(play("--json --players Ann").events("finished"), [alone]);
}

#[test]
fn with_real_dice_a_typo_is_put_right_and_the_program_throws_for_computers() {
    let play =
        "play --json --real-dice --rolls 1 --combinations chance --players Ann,computer:expert";
    let output = Sandbox::default().feed(play, "dice 11111\nundo\n6 6 6 6 5\nscore chance\n");
    assert_eq!(output.events("finished")[0]["totals"]["Ann"], 29);
    assert_eq!(
        output
            .events("rolled")
            .iter()
            .filter(|event| event["player"] == "Expert")
            .count(),
        1
    );
}

#[test]
fn undo_takes_back_a_mark_together_with_its_joker_extra() {
    let moves =
        "dice 66666\nscore yatzy\ndice 66666\nscore sixes\nundo\nundo\ndice 66612\nscore sixes\n";
    let output = Sandbox::default().feed(
        "play --json --rules yahtzee --players Ann --real-dice",
        moves,
    );
    let totals: Vec<Value> = output
        .events("scored")
        .iter()
        .map(|event| event["total"].clone())
        .collect();
    assert_eq!(totals, [50, 50 + 30 + 100, 50 + 18]);
}

#[test]
fn the_same_choice_after_an_undo_brings_the_same_throw() {
    let sandbox = Sandbox::default();
    let output = sandbox.feed(
        "play --json --players Ann",
        "keep\nkeep\nundo\nundo\nkeep\nkeep\n",
    );
    let rolled = output.events("rolled");
    assert_eq!(rolled[1..3], rolled[5..7]);
    assert_eq!(sandbox.run("saves --json").json()[0]["undone_throw"], true);
}

#[test]
fn computers_of_one_level_are_numbered() {
    let play = "play --json --combinations chance --players computer:expert,computer:easy,computer:Expert,easy";
    let mut order: Vec<String> =
        serde_json::from_value(Sandbox::default().run(play).events("started")[0]["order"].take())
            .unwrap();
    order.sort();
    assert_eq!(order, ["Easy 1", "Expert 1", "Expert 2", "easy"]);
}
