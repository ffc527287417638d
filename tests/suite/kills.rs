//! Tests that no move that has been shown is lost when the game is killed.

use std::io::Write;
use std::thread;
use std::time::Duration;

use noppa::game::Game;
use noppa_engine::Action;
use noppa_tests::{Sandbox, copy_folder};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::plain_session::{PlainSession, SYNC, saved_game};
use crate::support::{next_line, whole_game_commands};

/// The action that an event reports.
fn reported_action(event: &Value, game: &Game) -> Option<Action> {
    let dice = || event["dice"].to_string().parse().unwrap();
    match event["event"].as_str()? {
        "rolled" => Some(Action::Throw(dice())),
        "kept" => Some(Action::Keep(dice())),
        "scored" => game
            .state
            .rules()
            .find(event["combination"].as_str()?)
            .map(Action::Mark),
        _ => None,
    }
}

#[test]
fn no_reported_move_is_lost_when_the_game_is_killed() {
    kill_and_resume(60);
}

#[test]
#[ignore = "slow: starts the game 300 times"]
fn no_reported_move_is_lost_in_300_kills() {
    kill_and_resume(300);
}

fn kill_and_resume(kills: usize) {
    let sandbox = Sandbox::default();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut killed_after_moves = 0;
    for seed in 0..kills {
        let before = sandbox.store().unfinished().pop().unwrap_or_else(|| {
            sandbox
                .run(&format!(
                    "play --json --rules yatzy --players A,B,C,D --seed {seed}"
                ))
                .ok();
            sandbox.store().unfinished().pop().unwrap()
        });
        let ids: Vec<&str> = before
            .state
            .rules()
            .boxes()
            .iter()
            .skip(before.state.round() - 1)
            .map(|score_box| score_box.id())
            .collect();
        let mut child = sandbox.command("resume --json").spawn().unwrap();
        let resumed: Value = serde_json::from_str(&next_line(&mut child)).unwrap();
        assert_eq!(
            resumed["dice"],
            json!(before.state.dice().map(|dice| dice.pips()))
        );
        // The game may have ended already, if only the lot was left to draw.
        let _ = child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(whole_game_commands(&ids, 4, 3).as_bytes());
        // Waiting for some lines makes the kill come in mid-game, however slow the disk is.
        let mut output: String = (0..random.random_range(0..8))
            .map(|_| next_line(&mut child))
            .collect();
        thread::sleep(Duration::from_micros(random.random_range(0..10_000)));
        child.kill().unwrap();

        output += &String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        // A resumed game first repeats the dice that are on the table.
        let events = output
            .lines()
            .map_while(|line| serde_json::from_str(line).ok())
            .skip(before.state.dice().iter().count());
        let new_actions: Vec<Action> = events
            .filter_map(|event| reported_action(&event, &before))
            .collect();
        let after = sandbox.store().find(&before.id.to_string()).unwrap();
        assert!(
            after
                .state
                .history()
                .starts_with(&[before.state.history(), &new_actions].concat()),
            "kill {seed}"
        );
        killed_after_moves += usize::from(!new_actions.is_empty() && !after.is_finished());
    }
    assert!(
        killed_after_moves >= kills / 10,
        "only {killed_after_moves} kills came in mid-game"
    );
}

#[test]
fn no_reported_action_of_any_kind_is_lost_when_the_game_is_killed() {
    const COMMANDS: [&str; 16] = [
        "dice 11266",
        "announce call.sixes",
        "dice 16666 roll 3",
        "score call.sixes",
        "points free.ones 3 roll 1",
        "join Cy",
        "points free.chance 20 roll 2",
        "rename Cy Cyrus",
        "correct Bo 1 points free.ones 4 roll 1",
        "undo",
        "redo",
        "leave Bo",
        "join Bo",
        "points free.chance 9 roll 3",
        "undo",
        "end",
    ];
    let template = Sandbox::default();
    template.write(
        "r.toml",
        "saved_rolls = true\ncombinations = ['ones', 'sixes', 'chance']\n\
         column = [{ id = 'free' }, { id = 'call', order = 'announced' }]",
    );
    template
        .run("play --rules r.toml --players Ann,Bo --order listed --real-dice")
        .ok();
    let resumed = || {
        let sandbox = Sandbox::default();
        copy_folder(&template.path("home"), &sandbox.path("home"));
        let mut session = PlainSession::start(&mut sandbox.command("resume"));
        session.execute("");
        (sandbox, session)
    };
    let (sandbox, mut session) = resumed();
    let mut saves = vec![saved_game(&sandbox)];
    for command in COMMANDS {
        let reply = session.execute(command);
        assert_ne!(
            saves.last(),
            Some(&saved_game(&sandbox)),
            "{command}: {reply:?}"
        );
        saves.push(saved_game(&sandbox));
    }

    let mut random = ChaCha8Rng::seed_from_u64(1);
    for done in (0..COMMANDS.len()).cycle().take(6 * COMMANDS.len()) {
        let (sandbox, mut session) = resumed();
        for command in &COMMANDS[..done] {
            session.execute(command);
        }
        session.send(&format!("{}\n{SYNC}", COMMANDS[done]));
        thread::sleep(Duration::from_micros(random.random_range(0..3_000)));
        session
            .child
            .kill()
            .and_then(|()| session.child.wait())
            .unwrap();
        let was_shown = !session.read_reply().is_empty();
        let possible = &saves[done + usize::from(was_shown)..=done + 1];
        assert!(
            possible.contains(&saved_game(&sandbox)),
            "{}",
            COMMANDS[done]
        );
    }
}
