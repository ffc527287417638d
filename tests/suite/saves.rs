//! Tests that saved games open again as they were, including those of earlier releases.

use std::io::Write;
use std::sync::Arc;
use std::{fs, thread};

use noppa::analysis::{Advisor, Solver, WaitPolicy};
use noppa::game::Game;
use noppa::game::players::Player;
use noppa::referee::coach::Coach;
use noppa::referee::{Next, PlayMode, Referee, Undone};
use noppa::storage::Store;
use noppa::support::files;
use noppa_solver::{Budget, Level};
use noppa_tests::{Sandbox, copy_folder, root, stock_rulebook};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::json;

use crate::support::{next_line, random_move, read_all_text, replace_in_file, seeded_config};

fn new_referee(
    store: &Store,
    rules: &str,
    people: usize,
    has_computer: bool,
    seed: u64,
) -> Referee {
    let mut players: Vec<Player> = ["Ann", "Väinö", "太郎"][..people]
        .iter()
        .map(|name| Player::person(name, &[]).unwrap())
        .collect();
    players.extend(has_computer.then(|| Player::computer(Level::Expert)));
    noppa::game::players::name_computers(&mut players);
    let game = Game::new(
        Arc::new(stock_rulebook(rules, None, None)),
        players,
        Some(seed),
        false,
        Default::default(),
    );
    let advisor = Advisor::new(
        Solver {
            budget: Budget::DEFAULT,
            cache: None,
        },
        game.state.rules(),
        WaitPolicy::Block,
    );
    let slot = store.create(&game.id);
    let coach = Coach::new(Default::default(), advisor, store.clone());
    Referee::new(
        game,
        PlayMode::Saved(slot),
        coach,
        noppa_engine::Limits::DEFAULT,
    )
}

/// Plays until it is a person's move. Computers move at random, because their skill does not matter
/// here.
fn play_for_others(referee: &mut Referee, random: &mut ChaCha8Rng) {
    loop {
        let action = match referee.next() {
            Next::Throw(action) | Next::Tie(action) => action,
            Next::Computer => random_move(&referee.game().state, random).unwrap(),
            Next::Person | Next::GameOver => return,
        };
        referee.play(action, &mut ()).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded_config(12))]

    #[test]
    fn every_move_is_saved_exactly_and_undo_restores_every_earlier_state(
        rules in proptest::sample::select(&["general", "yatzy", "forced-yatzy", "maxi-yatzy", "yahtzee", "yacht"][..]),
        people in 1..=3usize,
        has_computer: bool,
        seed: u64,
    ) {
        let sandbox = Sandbox::default();
let mut random = ChaCha8Rng::seed_from_u64(seed);
        let store = sandbox.store();
        let mut referee = new_referee(&store, rules, people, has_computer, seed);
        let mut earlier = Vec::new();
        play_for_others(&mut referee, &mut random);
        while let Some(action) = random_move(&referee.game().state, &mut random) {
            earlier.push((referee.game().state.clone(), action));
            referee.play(action, &mut ()).unwrap();
            play_for_others(&mut referee, &mut random);
            prop_assert_eq!(&store.find(&referee.game().id.to_string()).unwrap(), referee.game());
        }
        prop_assert_eq!(&store.finished(), std::slice::from_ref(referee.game()));

        for (state, action) in earlier.into_iter().rev() {
            prop_assert_eq!((referee.undo(), &referee.game().state), (Some(Undone::Move(state.seat(), action)), &state));
        }
        prop_assert_eq!(referee.undo(), None);
        prop_assert_eq!((store.finished(), store.unfinished()), (vec![], vec![referee.game().clone()]));
    }
}

#[test]
fn a_game_outlives_its_plugins_and_its_rule_file() {
    let sandbox = Sandbox::default();
    let files = [
        sandbox.copy_library("faulty", "home/plugins/mine"),
        sandbox.write("own.toml", "combinations = ['mine', 'chance']"),
    ];
    let before = sandbox.feed(
        "play --json --rules own.toml --players Ann",
        "score chance\nkeep\n",
    );
    for file in files {
        fs::remove_file(file).unwrap();
    }

    let after = sandbox.feed("resume --json", "score mine\n");
    let total = before.events("scored")[0]["total"].as_u64().unwrap();
    assert_eq!(after.json_lines()[0]["event"], "resumed");
    assert_eq!(after.json_lines()[0]["totals"], json!({ "Ann": total }));
    assert_eq!(
        after.events("rolled").first(),
        before.events("rolled").last()
    );
    assert_eq!(
        sandbox.run("review --json").json()["players"][0]["total"],
        total + 7
    );
}

#[test]
fn a_game_can_be_open_in_only_one_window_while_other_games_go_on() {
    let sandbox = Sandbox::default();
    let mut first = sandbox
        .command("play --json --players First")
        .spawn()
        .unwrap();
    next_line(&mut first);
    let id = sandbox.store().unfinished()[0].id.to_string();
    sandbox.run("resume").fails(1, "open in another window");
    sandbox
        .run(&format!("discard {id}"))
        .fails(1, "open in another window");
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                sandbox
                    .feed(
                        "play --json --combinations chance,ones",
                        "score chance\nscore ones\n",
                    )
                    .ok()
                    .len()
            });
        }
    });
    assert_eq!(sandbox.store().finished().len(), 4);
    first.kill().and_then(|()| first.wait()).unwrap();

    sandbox.run("play --players Second").ok();
    assert_eq!(
        sandbox
            .run(&format!("resume --json {}", &id[id.len() - 6..]))
            .json_lines()[0]["order"],
        json!(["First"])
    );
    sandbox.run(&format!("discard {id}")).ok();
    assert_eq!(
        sandbox.run("saves --json").json().as_array().unwrap().len(),
        1
    );
    sandbox.run("resume ../config").fails(1, "There is no game");
}

#[test]
fn a_damaged_or_later_save_is_named_and_left_untouched() {
    let sandbox = Sandbox::default();
    sandbox
        .feed("play --players Ann --seed 1", "score chance\n")
        .ok();
    let intact = fs::read_to_string(sandbox.path(format!(
        "home/saves/{}.json",
        sandbox.store().unfinished()[0].id
    )))
    .unwrap();
    let damaged = [
        ("cut", intact[..intact.len() / 2].to_owned(), "is damaged"),
        (
            "cheat",
            intact.replace("score chance", "score chance, score ones"),
            "\"score ones\" in turn 1 is not a legal move",
        ),
        (
            "escape",
            intact.replace("Ann", "\\u001b[2J"),
            "players are not valid",
        ),
        (
            "tables",
            intact.replace("\"rulebook\": \"", "\"rulebook\": \"../"),
            "missing or changed",
        ),
        (
            "later",
            r#"{ "version": 99, "anything": [] }"#.to_owned(),
            "later version",
        ),
    ];
    for (name, text, _) in &damaged {
        sandbox.write(&format!("home/saves/{name}.json"), text);
    }

    let output = sandbox.feed("resume --json", "score ones\n");
    assert_eq!(
        (output.events("scored").len(), output.stderr.lines().count()),
        (1, damaged.len())
    );
    for (name, text, reason) in damaged {
        assert!(
            output
                .stderr
                .lines()
                .any(|line| line.contains(&format!("{name}.json")) && line.contains(reason)),
            "{}",
            output.stderr
        );
        sandbox.run(&format!("resume {name}")).fails(1, reason);
        sandbox.run(&format!("discard {name}")).fails(1, reason);
        assert_eq!(
            fs::read_to_string(sandbox.path(format!("home/saves/{name}.json"))).unwrap(),
            text
        );
    }
}

#[test]
fn changed_score_tables_are_noticed() {
    let sandbox = Sandbox::default();
    sandbox.run("play --combinations chance --dice 1").ok();
    replace_in_file(
        &files::list(&sandbox.path("home/rulebooks"))[0],
        "[1,2,3,4,5,6]",
        "[9,9,9,9,9,9]",
    );
    sandbox.run("resume").fails(1, "missing or changed");
}

#[test]
fn all_that_version_1_stored_still_opens() {
    let sandbox = Sandbox::default();
    copy_folder(&root().join("tests/fixtures/home-1"), &sandbox.path("home"));
    let opened = [
        "history --json",
        "history --cards",
        "saves --json",
        "rules cottage --json",
        "resume --json",
    ]
    .map(|arguments| {
        let output = sandbox.run(arguments);
        assert_eq!(output.stderr, "");
        output.ok().to_owned()
    });
    insta::assert_snapshot!("home-1", opened.join("\n"));
    let last =
        noppa::storage::LastSetup::load(&noppa::support::paths::Home::at(sandbox.path("home")))
            .unwrap();
    assert_eq!(
        (last.rules.as_str(), last.players.len(), last.real_dice),
        ("cottage", 2, true)
    );
    assert_eq!(
        noppa::support::settings::Settings::load(&sandbox.path("home/config.toml"))
            .unwrap()
            .limits()
            .players,
        6
    );
}

#[test]
fn version_1_of_the_last_game_file_is_read() {
    let sandbox = Sandbox::default();
    let fixtures = root().join("tests/fixtures");
    copy_folder(&fixtures.join("home-2"), &sandbox.path("home"));
    let latest = || sandbox.store().unfinished()[0].id.to_string();
    assert!(!latest().ends_with("df9wnrh6"));
    fs::copy(
        fixtures.join("last-game-1.json"),
        sandbox.path("home/last-game.json"),
    )
    .unwrap();
    assert!(latest().ends_with("df9wnrh6"));
}

#[test]
fn all_that_version_2_stored_still_opens() {
    let sandbox = Sandbox::default();
    copy_folder(&root().join("tests/fixtures/home-2"), &sandbox.path("home"));
    let opened = ["invented", "mechanisms", "shared", "columns"].map(|name| {
        let (rules, best) = (
            sandbox.run(&format!("rules {name}")),
            sandbox.run(&format!("solve --rules {name}")),
        );
        assert_eq!(rules.stderr, "");
        format!("{}{}", rules.ok(), best.ok())
    });
    let resumed = ["df9wnrh6", "pg3282dj", "jwq6qg7p"].map(|id| {
        let resumed = sandbox.feed(&format!("resume {id} --plain"), "card\nrules\n");
        assert_eq!(resumed.stderr, "");
        resumed.ok().to_owned()
    });
    let setup = noppa::storage::LastSetup::load(&noppa::support::paths::Home::at(
        root().join("tests/fixtures/home-2"),
    ))
    .unwrap();
    assert_eq!(
        (setup.customs.order, setup.customs.ties),
        (noppa::game::SeatOrder::Listed, noppa_engine::Ties::Shared)
    );
    insta::assert_snapshot!("home-2", opened.join("\n") + "\n" + &resumed.join("\n"));
}

#[test]
fn a_game_resumed_without_its_lock_overwrites_no_move_of_another_window() {
    for another_has_moved in [false, true] {
        let sandbox = Sandbox::default();
        sandbox.run("play --combinations chance,ones").ok();
        let id = sandbox.store().unfinished()[0].id.to_string();
        let lock = sandbox.path(format!("home/saves/{id}.lock"));
        fs::remove_file(&lock)
            .and_then(|()| fs::create_dir(&lock))
            .unwrap();
        let mut child = sandbox.command("resume --json").spawn().unwrap();
        next_line(&mut child);
        fs::remove_dir(lock).unwrap();
        if another_has_moved {
            sandbox.feed("resume", "score ones\n").ok();
        }
        child
            .stdin
            .take()
            .unwrap()
            .write_all(b"score chance\n")
            .unwrap();
        assert!(child.wait().unwrap().success());
        let games = sandbox.store().unfinished();
        let first_marked_box = |game: &Game| {
            game.state.rules()[game.state.cards()[0].marks()[0].id]
                .id()
                .to_owned()
        };
        let expected = &["chance", "ones"][..1 + usize::from(another_has_moved)];
        assert_eq!(
            games.iter().map(first_marked_box).collect::<Vec<_>>(),
            expected
        );
    }
}

#[test]
fn the_game_last_opened_is_the_one_to_resume() {
    let sandbox = Sandbox::default();
    let first = sandbox.run("play --seed 1 --players First");
    assert_eq!(
        first.ok(),
        Sandbox::default().run("play --seed 1 --players First").ok()
    );
    let id = sandbox.store().unfinished()[0].id.to_string();
    sandbox.run("play --players Second").ok();
    sandbox.run(&format!("resume {id}")).ok();
    assert_eq!(sandbox.run("resume --json").json_lines()[0]["game"], id);
}

#[test]
fn an_old_game_keeps_its_date_unless_it_is_played_on() {
    let start = "play --real-dice --combinations ones,twos,chance";
    let whole = "points ones 1\npoints twos 2\npoints chance 9\n";
    for (played, sessions, keeps_date) in [
        (whole, &["redo\n"][..], true),
        (whole, &["points chance 10\n"], true),
        (whole, &["", "points chance 10\n"], true),
        ("points ones 1\nend\n", &["redo\n"], true),
        (
            "points ones 1\nend\n",
            &["points twos 2\npoints chance 9\n"],
            false,
        ),
    ] {
        let sandbox = Sandbox::default();
        sandbox.feed(start, played).ok();
        let file = files::list(&sandbox.path("home/history")).remove(0);
        replace_in_file(&file, "\"updated\": \"2", "\"updated\": \"1");
        let date = || sandbox.run("history --json").json()[0]["finished"].clone();
        let before = date();
        for (input, command) in sessions.iter().zip(["resume --undo", "resume"]) {
            sandbox.feed(command, input).ok();
        }
        assert!(date().is_string());
        assert_eq!(date() == before, keeps_date, "{sessions:?}");
    }
}

#[test]
fn all_that_version_3_stored_still_opens() {
    let sandbox = Sandbox::default();
    copy_folder(&root().join("tests/fixtures/home-3"), &sandbox.path("home"));
    let listed = |command: &str| {
        let games = sandbox.run(&format!("{command} --json")).json();
        let summary =
            |game: &serde_json::Value| (game["totals"]["Ann"].clone(), game["finished"].clone());
        games
            .as_array()
            .unwrap()
            .iter()
            .map(summary)
            .collect::<Vec<_>>()
    };
    // The finished copy is outdated, because the save was made from it by an undo.
    assert_eq!(
        (listed("history"), listed("saves")),
        (vec![], vec![(json!(3), json!(null))])
    );
    let finished: serde_json::Value =
        serde_json::from_str(&read_all_text(&sandbox.path("home/history"))).unwrap();
    sandbox.feed("resume", "points chance 10\n").ok();
    assert_eq!(
        listed("history"),
        [(json!(13), finished["updated"].clone())]
    );
}

#[test]
fn all_that_version_4_stored_still_opens() {
    let sandbox = Sandbox::default();
    copy_folder(&root().join("tests/fixtures/home-4"), &sandbox.path("home"));
    let listed = ["history --cards", "history --discarded --cards"]
        .map(|command| sandbox.run(command).stdout);
    insta::assert_snapshot!("home-4", listed.join("\n"));
}
