//! Tests the freedoms of a score pad in the engine and in plain mode: marks out of turn, turns that
//! are handed to another player, and typed points that were a joker or a winning roll.

use noppa::game::players::Player;
use noppa::game::{Game, SeatOrder, TableOptions};
use noppa_engine::{
    Action, BoxId, Claim, Correction, GameState, Mark, PastTurn, Phase, Points, Seat,
};
use noppa_tests::{RunOutput, Sandbox, stock_rulebook, stock_rules};
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

const THREE_BOXES: &str = "--combinations ones,sixes,chance";

/// Plays with real dice. The commands are separated by semicolons.
fn play(sandbox: &Sandbox, flags: &str, commands: &str) -> RunOutput {
    let players = if flags.contains("--players") {
        ""
    } else {
        "--players Ann,Bo,Cy"
    };
    let play = format!("play --json --real-dice --order listed {players} {flags}");
    sandbox.feed(&play, commands.replace(';', "\n"))
}

fn reasons(output: &RunOutput) -> Vec<String> {
    let reason = |event: Value| event["reason"].as_str().unwrap().to_owned();
    output.events("rejected").into_iter().map(reason).collect()
}

#[test]
fn after_a_mark_out_of_turn_the_first_player_with_the_fewest_marks_goes_on_with_their_dice() {
    let sandbox = Sandbox::default();
    let commands = "dice 66612; turn Cy; points ones 2; turn cy; points sixes 6; score sixes; \
        turn Bo; points ones 1; points ones 3";
    let output = play(&sandbox, THREE_BOXES, commands);
    assert_eq!(reasons(&output), [""; 0]);
    assert_eq!(
        output.event_fields("scored", "player"),
        json!(["Cy", "Cy", "Ann", "Bo", "Ann"])
    );
    assert_eq!(
        output.event_fields("scored", "points"),
        json!([2, 6, 18, 1, 3])
    );
    assert_eq!(
        output.event_fields("turn", "player"),
        json!(["Cy", "Cy", "Bo"])
    );
    // Undoing Cy's mark gives the turn back to Ann. Bo had the turn already when it was given.
    let resumed = sandbox.feed("resume --json", "undo\nundo\nundo\nundo\n");
    assert_eq!(
        resumed.event_fields("undone", "player"),
        json!(["Ann", "Bo", "Ann", "Ann"])
    );
}

#[test]
fn the_turn_is_not_given_to_a_computer_a_full_card_or_someone_who_has_left() {
    let flags = "--combinations chance --players Ann,Bo,Cy,computer:easy";
    let commands = "points chance 9; turn Ann; turn Easy; leave Cy; turn Cy; turn Di; turn";
    let reasons = reasons(&play(&Sandbox::default(), flags, commands));
    let expected = [
        "filled every box",
        "is a computer",
        "left",
        "Nobody here",
        "Say who",
    ];
    assert_eq!(reasons.len(), expected.len());
    for (reason, expected) in reasons.iter().zip(expected) {
        assert!(reason.contains(expected), "{reason}");
    }
    let thrown = Sandbox::default().feed("play --json --players Ann,Bo", "turn Ann\n");
    assert!(self::reasons(&thrown)[0].contains("--real-dice"));
}

#[test]
fn a_turn_is_handed_to_the_right_player_and_every_later_turn_stays_with_its_own() {
    let commands = "points sixes 18; points ones 2; points chance 20; \
        correct Ann 1 player Bo; undo; redo; correct Cy 1 erase; points ones 1; \
        correct Ann 1 player Bo; correct Ann 1 player Nobody; correct Ann 1 player";
    let output = play(&Sandbox::default(), THREE_BOXES, commands);
    let totals =
        [(0, 20, 20), (0, 20, 0)].map(|(ann, bo, cy)| json!({ "Ann": ann, "Bo": bo, "Cy": cy }));
    assert_eq!(output.event_fields("corrected", "totals"), json!(totals));
    assert_eq!(
        output.event_fields("corrected", "player"),
        json!(["Ann", "Ann"])
    );
    assert_eq!(
        output.event_fields("undone", "totals"),
        json!([{ "Ann": 18, "Bo": 2, "Cy": 20 }])
    );
    let reasons = reasons(&output);
    assert!(
        reasons[0].starts_with("Bo has filled Ones already"),
        "{reasons:?}"
    );
    assert_eq!(reasons.len(), 3);
}

#[test]
fn erasing_the_only_mark_can_be_undone() {
    let output = play(
        &Sandbox::default(),
        THREE_BOXES,
        "points ones 2; correct Ann 1 erase; undo",
    );
    assert_eq!(output.events("undone")[0]["totals"]["Ann"], 2);
}

#[test]
fn points_that_were_a_joker_earn_its_extra_only_where_the_rules_allow_a_joker() {
    let sandbox = Sandbox::default();
    let commands = "points large 40 joker; points yahtzee 50; points large 40 joker; \
        points fours 12; points large 40 JOKER; points small 30; points chance 21 joker; \
        points chance 20 roll 2 joker; points fives 25; correct Ann 4 points small 30 joker; \
        correct Ann 1 erase";
    let output = play(&sandbox, "--rules yahtzee --players Ann", commands);
    assert_eq!(
        output.event_fields("scored", "joker_extra"),
        json!([0, 0, 100, 0, 100, 100])
    );
    let reasons = reasons(&output);
    // A joker needs a Yahtzee before it, must go in its own upper box, and has five equal dice.
    assert!(
        reasons[..3]
            .iter()
            .all(|reason| reason.starts_with("No joker gives"))
    );
    assert!(
        reasons[3].contains("The joker in Large straight depends"),
        "{reasons:?}"
    );
    let saved = sandbox.run("saves --json").json();
    assert_eq!(saved[0]["players"][0]["joker_extras"], 400);
}

#[test]
fn points_that_only_winning_dice_give_win_the_game_if_they_came_on_the_first_roll() {
    let sandbox = Sandbox::default();
    let commands = "points poker 45 roll 1; points generala 50; points generala 50 roll 1";
    let finished = play(&sandbox, "--rules generala", commands).events("finished");
    assert_eq!(
        (&finished[0]["winner"], &finished[0]["winning_roll"]),
        (&json!("Cy"), &json!([]))
    );
    assert!(
        sandbox
            .run("history --cards")
            .ok()
            .contains("The first roll of Cy wins at once.")
    );
    let undone = sandbox.feed("resume --undo --json", "");
    assert_eq!(undone.event_fields("dice_wanted", "player"), json!(["Cy"]));
}

#[test]
fn a_mark_is_not_corrected_into_a_winning_roll_which_makes_no_mark() {
    let commands = "points ones 3; correct Ann 1 points generala 50 roll 1";
    let output = play(&Sandbox::default(), "--rules generala", commands);
    assert!(reasons(&output)[0].contains("would have won the game"));
}

#[test]
fn the_yahtzee_that_a_joker_depends_on_is_not_erased_or_handed_over_however_the_joker_was_typed() {
    for joker in [
        "points sixes 30",
        "points sixes 30 joker",
        "dice 66666; score sixes",
    ] {
        let commands = format!(
            "points yahtzee 50; turn Ann; {joker}; correct Ann 1 erase; correct Ann 1 player Bo; \
            correct Ann 1 points yahtzee 0; correct Ann 1 points yahtzee 50"
        );
        let output = play(
            &Sandbox::default(),
            "--rules yahtzee --players Ann,Bo",
            &commands,
        );
        let refusals = reasons(&output)
            .into_iter()
            .filter(|reason| reason.contains("joker in Sixes depends"));
        assert_eq!(refusals.count(), 2, "{joker}");
        let totals = [30, 180].map(|total| json!({ "Ann": total, "Bo": 0 }));
        assert_eq!(output.event_fields("corrected", "totals"), json!(totals));
    }
}

/// A legal claim for the player to move.
fn random_claim(state: &GameState, random: &mut ChaCha8Rng) -> Claim {
    let id = state.claimable().iter().choose(random).unwrap();
    let points = state.possible_points(id).into_iter().choose(random);
    Claim::new(id, points.unwrap())
}

/// Makes marks by points, a third of them out of turn.
fn mark_at_random(state: &mut GameState, marks: usize, random: &mut ChaCha8Rng) {
    for _ in 0..marks {
        let seat = state.seats().choose(random).unwrap();
        if random.random_ratio(1, 3) && seat != state.seat() {
            let _ = state.apply(Action::Turn(seat), &mut ());
        }
        let claim = random_claim(state, random);
        state.apply(Action::Points(claim), &mut ()).unwrap();
    }
}

#[test]
fn handing_over_swapping_or_erasing_a_turn_changes_no_other_turn() {
    let summary =
        |turn: &PastTurn| -> (Seat, BoxId, Points) { (turn.seat, turn.mark.id, turn.mark.points) };
    let (mut allowed, mut refused) = (0, 0);
    for seed in 0..40 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut state = GameState::new(stock_rules("yacht", None), 3);
        mark_at_random(&mut state, 5 + seed as usize % 32, &mut random);
        let turns = state.past_turns();
        let [one, other] = [(); 2].map(|()| *turns.iter().choose(&mut random).unwrap());
        let owners = |changes: &[(PastTurn, Option<Seat>)]| -> Vec<_> {
            let changed = |turn: &PastTurn| {
                let change = changes.iter().find(|(changed, _)| changed == turn);
                let seat = change.map_or(Some(turn.seat), |&(_, seat)| seat)?;
                Some(summary(&PastTurn { seat, ..*turn }))
            };
            turns.iter().filter_map(changed).collect()
        };
        for (correction, expected) in [
            (Correction::Erase(one), owners(&[(one, None)])),
            (
                Correction::Player(one, other.seat),
                owners(&[(one, Some(other.seat))]),
            ),
            (
                Correction::Swap(one, other),
                owners(&[(one, Some(other.seat)), (other, Some(one.seat))]),
            ),
        ] {
            let mut cells = Vec::from_iter(expected.iter().map(|&(seat, id, _)| (seat, id)));
            cells.sort();
            let has_cell_twice = cells.windows(2).any(|pair| pair[0] == pair[1]);
            let Ok(corrected) = state.corrected(correction) else {
                assert!(has_cell_twice, "seed {seed}: {correction:?}");
                refused += 1;
                continue;
            };
            allowed += 1;
            assert_eq!(
                Vec::from_iter(corrected.past_turns().iter().map(summary)),
                expected
            );
            assert_eq!(corrected.rewound(usize::MAX), corrected);
            let fewest = corrected
                .seats()
                .min_by_key(|&seat| corrected.card(seat).marks().len());
            assert_eq!(Some(corrected.seat()), fewest, "seed {seed}");
        }
    }
    assert!(allowed > 60 && refused > 10, "{allowed} and {refused}");
}

#[test]
fn a_joker_is_asked_about_exactly_when_both_kinds_of_roll_give_the_points() {
    let rules = stock_rules("yahtzee", None);
    let (mut asked, mut not_asked) = (0, 0);
    for seed in 0..20 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut state = GameState::new(rules.clone(), 1);
        let yahtzee = Claim::new(rules.find("yatzy").unwrap(), if seed < 16 { 50 } else { 0 });
        state.apply(Action::Points(yahtzee), &mut ()).unwrap();
        mark_at_random(&mut state, seed as usize % 12, &mut random);
        // Every roll is really thrown, and marked in every box that it may go in.
        let mut marks = Vec::new();
        for dice in rules.dice_set().rolls() {
            let mut thrown = state.clone();
            thrown.apply(Action::Throw(dice), &mut ()).unwrap();
            marks.extend(thrown.legal_marks());
        }
        marks.sort();
        marks.dedup();
        for mark in &marks {
            let is_alike = |other: &&Mark| (other.id, other.points) == (mark.id, mark.points);
            let is_unsettled = marks
                .iter()
                .filter(is_alike)
                .any(|other| other.gain() != mark.gain());
            let question = state.question_about(Claim::new(mark.id, mark.points), None);
            assert_eq!(question.is_some(), is_unsettled, "seed {seed}: {mark:?}");
            *(if is_unsettled {
                &mut asked
            } else {
                &mut not_asked
            }) += 1;
        }
    }
    assert!(
        asked > 40 && not_asked > 10 * asked,
        "{asked} and {not_asked}"
    );
}

#[test]
fn a_game_with_marks_out_of_turn_is_saved_coached_and_reviewed() {
    let sandbox = Sandbox::default();
    let flags = format!("{THREE_BOXES} --players Ann,Bo");
    let turn = |name, dice, id| format!("turn {name}; dice {dice}; hint win; chances; score {id};");
    let commands = [
        turn("Bo", "66612", "sixes"),
        turn("Bo", "11123", "ones"),
        turn("Ann", "12345", "chance"),
        turn("Bo", "55566", "chance"),
        turn("Ann", "11111", "ones"),
        turn("Ann", "66666", "sixes"),
    ];
    let output = play(&sandbox, &flags, &commands.concat());
    assert_eq!(
        (reasons(&output).len(), output.events("hint").len()),
        (0, 6)
    );
    for event in output.events("chances") {
        let sum: f64 = ["Ann", "Bo"]
            .iter()
            .map(|&name| event["chances"][name].as_f64().unwrap())
            .sum();
        assert!((sum - 1.0).abs() < 1e-4, "{event}");
    }
    let review = sandbox.run("review --aim win --steps --json").json();
    assert_eq!(review["steps"].as_array().unwrap().len(), 6);
    assert!(sandbox.run("review").ok().contains("Luck"));
}

#[test]
fn random_games_of_the_score_pad_open_again_as_they_were_saved() {
    let sandbox = Sandbox::default();
    let store = sandbox.store();
    for (seed, name) in (0..).zip(["yahtzee", "generala", "yamb", "balut", "maxi-yatzy-saved"]) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let players = ["Ann", "Bo"].map(|name| Player::person(name, &[]).unwrap());
        let options = TableOptions {
            order: SeatOrder::Listed,
            ..TableOptions::default()
        };
        let rulebook = stock_rulebook(name, None, None);
        let mut game = Game::new(rulebook.into(), players.into(), None, true, options);
        let marks = 2 * game.state.rules().boxes().len();
        mark_at_random(&mut game.state, marks, &mut random);
        if game.state.phase() == Phase::Tied {
            game.state.apply(Action::Share, &mut ()).unwrap();
        }
        game.set_date(game.updated);
        store.create(&game.id).save(&game);
        assert_eq!(store.find(&game.id.to_string()).unwrap(), game);
    }
}
