//! Tests what a group at a real table needs, in the engine and in plain mode: seating, shared wins,
//! joining and leaving, typing points, and corrections.

use std::sync::Arc;

use noppa::game::players::Player;
use noppa::game::{Game, TableOptions};
use noppa_engine::{Action, Claim, GameState, Seat, SeededThrower, Ties};
use noppa_tests::{RunOutput, Sandbox, stock_rulebook};
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::random_move;

const PLAY_REAL_DICE: &str = "play --json --real-dice --order listed --players Ann,Bo";
const THREE_BOXES: &str = "--combinations ones,sixes,chance";

/// Ann and Bo play with real dice. The commands are separated by semicolons.
fn play(sandbox: &Sandbox, flags: &str, commands: &str) -> RunOutput {
    sandbox.feed(
        &format!("{PLAY_REAL_DICE} {flags}"),
        commands.replace("; ", "\n") + "\n",
    )
}

#[test]
fn players_are_seated_by_lot_unless_the_listed_order_is_asked_for() {
    let order = |flags: &str| {
        let output =
            Sandbox::default().run(&format!("play --json --players A,B,C,D --seed 0 {flags}"));
        output.event_fields("started", "order")[0].take()
    };
    assert_eq!(order("--order listed"), json!(["A", "B", "C", "D"]));
    assert_eq!(order("--order lot"), json!(["D", "C", "A", "B"]));
    assert_eq!(order(""), order("--order lot"));
}

#[test]
fn a_shared_tie_is_a_win_for_each_player_in_all_the_records() {
    let sandbox = Sandbox::default();
    let output = play(
        &sandbox,
        "--combinations chance --ties shared",
        "points chance 20; points chance 20",
    );
    let finished = &output.events("finished")[0];
    assert_eq!(
        [
            &finished["winners"],
            &finished["winner"],
            &finished["by_lot"]
        ],
        [&json!(["Ann", "Bo"]), &Value::Null, &json!(false)]
    );
    assert!(sandbox.run("history").ok().contains("shared win"));
    assert_eq!(
        sandbox
            .run("history --csv")
            .ok()
            .matches(",1,true,20,")
            .count(),
        2
    );
    let players = sandbox.run("stats --json").json()["players"].take();
    assert_eq!([&players[0]["wins"], &players[1]["wins"]], [1, 1]);
}

#[test]
fn a_latecomer_catches_up_at_once_and_the_waiting_turn_keeps_its_dice() {
    let sandbox = Sandbox::default();
    let before = "points ones 1; points ones 2; points sixes 6; points sixes 12; points chance 7; dice 12346";
    let output = play(
        &sandbox,
        THREE_BOXES,
        &format!("{before}; join Cy; points ones 3; quit"),
    );
    assert_eq!(output.event_fields("joined", "player"), json!(["Cy"]));
    let output = sandbox.feed(
        "resume --json",
        "points sixes 30\nscore chance\npoints chance 30\n",
    );
    assert_eq!(
        output.event_fields("scored", "player"),
        json!(["Cy", "Bo", "Cy"])
    );
    assert_eq!(
        output.event_fields("rolled", "dice"),
        json!([[1, 2, 3, 4, 6]])
    );
    assert_eq!(
        output.event_fields("finished", "totals"),
        json!([{ "Ann": 14, "Bo": 30, "Cy": 63 }])
    );
    let review = sandbox.run("review --json").json();
    for player in review["players"].as_array().unwrap() {
        let [start, luck, lost, total] =
            ["start", "luck", "lost", "total"].map(|key| player[key].as_f64().unwrap());
        assert!((start + luck - lost - total).abs() < 0.01, "{player}");
    }
}

#[test]
fn someone_who_leaves_keeps_the_card_but_cannot_win() {
    let sandbox = Sandbox::default();
    let output = play(
        &sandbox,
        THREE_BOXES,
        "points chance 30; leave ann; leave Ann; leave Bo; points ones 1; points sixes 0; points chance 5",
    );
    assert_eq!(
        output.event_fields("rejected", "reason"),
        json!([
            "Ann has already left.",
            "Nobody would be left. End the game instead."
        ])
    );
    assert_eq!(output.event_fields("finished", "winners"), json!([["Bo"]]));
    let ann = sandbox.run("history --json").json()[0]["players"][0].take();
    assert_eq!([&ann["total"], &ann["left"]], [&json!(30), &json!(true)]);
}

#[test]
fn someone_who_left_frees_a_seat_and_can_come_back_to_the_same_card() {
    let sandbox = Sandbox::default();
    sandbox.write("home/config.toml", "limits.players = 2");
    let moves = "points ones 1; leave Ann; points ones 2; points sixes 6; join Cy; join ann; leave Cy; join ann; points sixes 30; points chance 5; points chance 5";
    let output = play(&sandbox, THREE_BOXES, moves);
    assert_eq!(
        output.event_fields("joined", "player"),
        json!(["Cy", "Ann"])
    );
    assert_eq!(output.events("rejected").len(), 1);
    assert_eq!(
        output.event_fields("finished", "totals"),
        json!([{ "Ann": 36, "Bo": 13, "Cy": 0 }])
    );
    assert!(
        sandbox
            .run("review")
            .ok()
            .contains("No dice of Ann are known")
    );
    let ann = sandbox.run("stats --json").json()["rule_sets"][0]["players"][0].take();
    assert_eq!(ann["points_lost"], Value::Null);
}

#[test]
fn a_game_that_is_ended_early_is_recorded_but_sets_no_high_score() {
    let sandbox = Sandbox::default();
    let output = play(&sandbox, "--combinations chance", "points chance 30; end");
    assert_eq!(output.event_fields("finished", "winners"), json!([["Ann"]]));
    assert!(sandbox.run("history").ok().contains("ended early"));
    assert_eq!(
        sandbox.run("stats --json").json()["rule_sets"][0]["high_scores"],
        json!([])
    );
    let again = sandbox.feed("resume --undo --json", "points chance 5\n");
    assert_eq!(
        again.event_fields("finished", "totals"),
        json!([{ "Ann": 30, "Bo": 5 }])
    );
}

#[test]
fn names_with_spaces_need_no_quotes_and_bad_ones_are_refused() {
    let commands = "rename Bo Ann Marie; rename ann marie \"Bo 2\"; rename Ann bo 2; join computer:easy; join computer:easy; \
        join Cy; leave Zed; rename Ann; rename Ann A\x1b[2J; leave easy 2; card";
    let sandbox = Sandbox::default();
    let mut output = play(&sandbox, THREE_BOXES, commands);
    output.stdout = output
        .stdout
        .replace(sandbox.path("home").to_str().unwrap(), "HOME");
    let players = output.event_fields("card", "players")[0].take();
    let names: Vec<_> = players
        .as_array()
        .unwrap()
        .iter()
        .map(|player| &player["name"])
        .collect();
    assert_eq!(names, ["Ann", "Bo 2", "Easy", "Easy 2"]);
    insta::assert_snapshot!(
        "refusals",
        format!("{:#}", output.event_fields("rejected", "reason"))
    );
}

#[test]
fn typed_points_are_accepted_only_if_some_roll_gives_them() {
    let rejections_and_totals = |rules: &str, commands: &str| {
        let output = play(&Sandbox::default(), &format!("--rules {rules}"), commands);
        [
            output.event_fields("rejected", "reason"),
            output.event_fields("scored", "total"),
        ]
    };
    let refused = [
        "No roll gives 13 in Sixes. The nearest are 12 and 18.",
        "No roll gives 0 in Chance. The nearest is 5.",
        "No roll gives 51 in Yatzy. The nearest is 50.",
        "Say the box and then its points, such as: points sixes 18",
    ];
    assert_eq!(
        rejections_and_totals(
            "yatzy",
            "points sixes 13; points chance 0; points yatzy 51; points sixes; points full house 0"
        ),
        [json!(refused), json!([0])]
    );
    // Only five sixes give 30, so they count as a joker. A full house is assumed to be an ordinary
    // one.
    let jokers = "points yahtzee 50; leave Bo; points sixes 30; points full house 25";
    assert_eq!(
        rejections_and_totals("yahtzee", jokers)[1],
        json!([50, 180, 205])
    );
    assert_eq!(
        rejections_and_totals("generala", "points full 35; points full 30")[1],
        json!([35, 30])
    );
    assert_eq!(
        rejections_and_totals("yamb", "points announced.sixes 18; points down.sixes 18")[1],
        json!([18])
    );

    let commands = "points yahtzee 50; leave Bo; points three of a kind 30";
    let reason = &rejections_and_totals("yahtzee", commands)[0][0];
    assert!(reason.as_str().unwrap().contains("Type the dice"));
}

#[test]
fn redo_brings_back_each_undo_until_something_else_happens() {
    let moves =
        "points ones 1; points ones 2; join Cy; points sixes 6; correct Ann 1 points ones 4";
    let output = play(
        &Sandbox::default(),
        THREE_BOXES,
        &format!(
            "{moves}; card; {}{}card; redo; undo; rename Cy Di; redo",
            "undo; ".repeat(5),
            "redo; ".repeat(5)
        ),
    );
    let cards = output.events("card");
    assert_eq!(cards[0], cards[1]);
    assert_eq!(
        output.event_fields("undone", "totals")[4],
        json!({ "Ann": 0, "Bo": 0 })
    );
    assert_eq!(
        (
            output.events("redone").len(),
            output.events("rejected").len()
        ),
        (5, 2)
    );
}

#[test]
fn plain_mode_corrects_points_dice_and_boxes() {
    let commands = "dice 11166; score ones; points sixes 12; points chance 9; \
        correct Ann 1 score sixes; correct Ann 1 dice 16666; correct Bo 1 dice 11112 score ones; correct Ann 2 points chance 19; \
        correct Ann 2 score ones; correct Ann 2 points ones 7; correct Bo 2 points ones 1; correct Ann 1 points chance 20; correct Ann 1 points chance 21 roll 9; correct Ann";
    let output = play(&Sandbox::default(), THREE_BOXES, commands);
    let totals =
        [(21, 12), (33, 12), (33, 4), (43, 4)].map(|(ann, bo)| json!({ "Ann": ann, "Bo": bo }));
    assert_eq!(output.event_fields("corrected", "totals"), json!(totals));
    insta::assert_snapshot!(
        "corrections",
        format!("{:#}", output.event_fields("rejected", "reason"))
    );
}

#[test]
fn a_correction_that_takes_back_saved_rolls_names_the_turn_that_used_them() {
    let commands = "points ones 1 roll 1; points ones 1 roll 1; points twos 2 roll 3; \
        points twos 2 roll 3; points threes 3 roll 5; dice 123456 roll 5; \
        correct Ann 1 points ones 1 roll 2; correct Bo 1 points ones 1 roll 2";
    let output = play(&Sandbox::default(), "--rules maxi-yatzy-saved", commands);
    let reasons = output.event_fields("rejected", "reason");
    let says = |index: usize, text| reasons[index].as_str().unwrap().contains(text);
    assert!(
        says(0, "round 3 would have") && says(1, "the turn in hand"),
        "{reasons}"
    );
}

#[test]
fn a_last_turn_with_its_own_number_of_rolls_says_so() {
    let sandbox = Sandbox::default();
    let rules = "last_turn_rolls = 5\ncombinations = ['ones', 'twos']";
    sandbox.write("long.toml", rules);
    let output = sandbox.feed("play --plain --rules long.toml", "score ones\n");
    let text = output.ok();
    assert!(text.contains("roll 1 of 3:") && text.contains("roll 1 of 5 (last turn):"));
}

#[test]
fn the_html_export_needs_no_other_file_and_escapes_names() {
    let sandbox = Sandbox::default();
    sandbox.run("history --html").fails(1, "No game");
    play(
        &sandbox,
        THREE_BOXES,
        "rename Bo </td><script>&'\"; points sixes 18; points chance 23; end",
    );
    let id = sandbox.store().finished()[0].id.to_string();
    let page = sandbox.run(&format!("history {id} --html")).ok().to_owned();
    assert!(
        page.contains("<tr class=\"box\"><th>Sixes</th><td>18</td><td></td></tr>"),
        "{page}"
    );
    assert_eq!(
        page.matches("&lt;/td&gt;&lt;script&gt;&amp;'&quot;")
            .count(),
        3
    );
    for outside in ["<script", "src=", "href=", "url(", "http"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

/// Sometimes returns an action outside the normal turn, which may be illegal: ending the game,
/// joining, leaving, returning, or claiming points.
fn random_table_action(state: &GameState, random: &mut ChaCha8Rng) -> Option<Action> {
    Some(match random.random_range(0..300) {
        0 => Action::End,
        1..6 => Action::Join,
        6..10 => Action::Leave(Seat(random.random_range(0..state.cards().len()))),
        10..13 => Action::Return(Seat(random.random_range(0..state.cards().len()))),
        13..80 => {
            let id = state.claimable().iter().choose(random)?;
            let points = state.possible_points(id).into_iter().choose(random)?;
            let claim = Claim::new(id, points);
            assert_eq!(
                state.mark_for_claim(claim).map(|mark| mark.points),
                Ok(points)
            );
            Action::Points(claim)
        }
        _ => return None,
    })
}

#[test]
fn after_random_joins_and_leaves_the_remaining_cards_are_full_and_the_game_is_saved() {
    let sandbox = Sandbox::default();
    for (rules, seed) in ["yahtzee", "generala", "maxi-yatzy-saved", "yamb"]
        .into_iter()
        .cycle()
        .zip(0..24)
    {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut thrower = SeededThrower::new(seed);
        let options = TableOptions {
            ties: [Ties::Lot, Ties::Shared][seed as usize / 4 % 2],
            ..TableOptions::default()
        };
        let rulebook = Arc::new(stock_rulebook(rules, None, None));
        let mut game = Game::new(
            rulebook,
            vec![Player::unnamed(&[])],
            Some(seed),
            true,
            options,
        );
        let state = &mut game.state;
        while let Some(normal_action) = state.draw(&mut thrower).or(random_move(state, &mut random))
        {
            let before = state.clone();
            let action = random_table_action(state, &mut random).unwrap_or(normal_action);
            if state.apply(action, &mut ()).is_err() {
                assert_eq!(*state, before);
            }
            assert!(!state.has_left(state.seat()));
        }
        let is_cut_short =
            state.is_ended_early() || state.outcome().unwrap().winning_roll.is_some();
        assert!(
            is_cut_short
                || state
                    .present()
                    .all(|seat| state.card(seat).progress().open().is_empty())
        );
        assert!(state.winners().iter().all(|&seat| !state.has_left(seat)));
        assert_eq!(state.winners().is_empty(), state.cards().len() == 1);
        while game.players.len() < game.state.cards().len() {
            game.players.push(Player::unnamed(&game.players));
        }
        sandbox.store().create(&game.id).save(&game);
        assert_eq!(
            sandbox.store().find(&game.id.to_string()).unwrap().state,
            game.state
        );
    }
}
