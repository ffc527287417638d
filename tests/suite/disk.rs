//! Whatever the disk does, a move is saved or is said not to be.

use std::{fs, io::Write, process::Command};

use noppa_tests::{Ran, Sandbox, library};

use crate::support::{
    edit, first_line,
    plain_session::{Talk, on_disk},
    terminal::{ENTER, ESC, Terminal},
};

const PLAY: &str =
    "play --plugins-dir one --combinations chance --players Ann,Bo --order listed --real-dice";

fn with_one_plugin() -> Sandbox {
    let sandbox = Sandbox::with_empty_cache();
    sandbox.put_library("noppa_plugin_chance", "one/chance");
    sandbox
}

/// The game on a disk that fails by a plan, which `bad_disk.rs` explains.
fn on_bad_disk(sandbox: &Sandbox, arguments: &str, plan: &str) -> Command {
    let mut command = sandbox.command(arguments);
    command.env("LD_PRELOAD", library("bad_disk"));
    command.env("BAD_DISK", plan);
    command
}

fn mend(sandbox: &Sandbox) {
    sandbox.write("mended", "");
}

/// Fails each operation of a sitting in turn: just once, and until the game has told of it.
/// With a `step` above 1, only one operation in every `step` is failed.
fn fail_each_operation(step: usize, prepare: fn(&Sandbox), arguments: &str, commands: &[&str]) {
    let prepared = || {
        let sandbox = with_one_plugin();
        prepare(&sandbox);
        sandbox
    };
    let sound = prepared();
    let mut talk = Talk::start(&mut sound.command(arguments));
    let states = Vec::from_iter(commands.iter().map(|command| {
        talk.say(command);
        on_disk(&sound)
    }));
    let mut reports = 0;
    for (first, last) in (0..)
        .step_by(step)
        .flat_map(|first| [(first, first), (first, u32::MAX)])
    {
        let (sandbox, plan) = (prepared(), format!("{first} {last} {}", libc::ENOSPC));
        let mut talk = Talk::start(&mut on_bad_disk(&sandbox, arguments, &plan));
        let mut is_mended = false;
        for (command, state) in commands.iter().zip(&states) {
            let said = talk.say(command);
            let Some(last_line) = said.last() else {
                // It could not read its files, and has refused to begin.
                assert_eq!(talk.game.wait().unwrap().code(), Some(1), "{plan}");
                break;
            };
            let is_reported = ["not saved.", "not be saved."].map(|end| last_line.ends_with(end));
            if is_reported.contains(&true) && !is_mended {
                mend(&sandbox);
                (is_mended, reports) = (true, reports + 1);
            } else {
                let failed = fs::read_to_string(sandbox.path("struck"));
                assert_eq!(&on_disk(&sandbox), state, "{plan} {failed:?}: {said:?}");
                assert_eq!(is_reported, [false; 2], "{plan} {failed:?}: {said:?}");
            }
        }
        if !sandbox.path("struck").exists() {
            break;
        }
    }
    assert!(
        reports * step > 10 * commands.len(),
        "only {reports} were reported"
    );
}

#[test]
fn when_an_operation_of_a_game_fails_each_move_is_saved_or_said_not_to_be() {
    fail_operations_of_a_new_game(5);
}

#[test]
#[ignore = "slow: starts the game twice for each file operation"]
fn whichever_operation_of_a_game_fails_each_move_is_saved_or_said_not_to_be() {
    fail_operations_of_a_new_game(1);
}

fn fail_operations_of_a_new_game(step: usize) {
    let commands = ["", "dice 12345", "score chance", "points chance 9"];
    fail_each_operation(step, |_| {}, PLAY, &commands);
}

#[test]
fn likewise_when_a_finished_game_is_taken_up_again() {
    fail_operations_of_a_reopened_game(5);
}

#[test]
#[ignore = "slow: starts the game four times for each file operation"]
fn whichever_operation_of_a_reopened_game_fails_each_move_is_saved_or_said_not_to_be() {
    fail_operations_of_a_reopened_game(1);
}

fn fail_operations_of_a_reopened_game(step: usize) {
    let finish = |sandbox: &Sandbox| {
        sandbox
            .feed(PLAY, "points chance 8\npoints chance 9\n")
            .ok();
    };
    fail_each_operation(step, finish, "resume --undo", &["", "points chance 7"]);
}

#[test]
fn a_disk_with_no_locks_or_that_cannot_flush_will_do() {
    for (error, name) in [
        (libc::ENOLCK, "flock"),
        (libc::EINVAL, "fsync-folder"),
        (libc::ENOTSUP, "fsync"),
    ] {
        let sandbox = with_one_plugin();
        let mut game = on_bad_disk(&sandbox, PLAY, &format!("0 9999 {error} {name}"));
        let ran = Ran::of(&mut game, b"points chance 8\npoints chance 9\n");
        assert!(
            sandbox.path("struck").exists() && ran.stderr.is_empty(),
            "{ran:?}"
        );
        assert_eq!(
            noppa::support::files::list(&sandbox.path("home/history")).len(),
            1
        );
    }
}

/// A game whose first move finds the disk full.
fn table_on_full_disk(sandbox: &Sandbox, flags: &str) -> Terminal {
    sandbox.write("home/config.toml", "play.motion_ms = 0");
    mend(sandbox);
    let (library, plan) = (
        library("bad_disk"),
        format!("0 9999 {} write", libc::ENOSPC),
    );
    let variables = [
        ("LD_PRELOAD", library.to_str().unwrap()),
        ("BAD_DISK", &plan),
    ];
    let mut terminal =
        Terminal::open_with(sandbox, &format!("{PLAY} {flags}"), (80, 24), &variables);
    terminal.watch_for(|terminal| terminal.screen().contains("Ann, t"));
    fs::remove_file(sandbox.path("mended")).unwrap();
    terminal
}

#[test]
fn the_table_tells_what_is_unsaved_and_leaving_asks_and_tries_again() {
    let sandbox = with_one_plugin();
    let mut terminal = table_on_full_disk(&sandbox, "");
    terminal.press("a20\r", "No space left");
    terminal.press(ENTER, "1 mark is not saved");
    let menu = terminal.press(ESC, "Save and leave");
    assert!(
        menu.contains("cannot be saved in") && !menu.contains("Every move"),
        "{menu}"
    );
    terminal.choose("Save and leave");
    terminal.choose("Back to the game");
    terminal.press("a9\r", "2 marks are not saved");
    terminal.choose("Leave the table");
    terminal.wait_for("Leave, and lose");
    assert_eq!(sandbox.store().finished(), []);

    mend(&sandbox);
    terminal.send(ENTER);
    assert_eq!(terminal.exit_status(), 0);
    assert_eq!(sandbox.store().finished().len(), 1);
    assert!(!terminal.screen().contains("saved"));
}

#[test]
fn plain_mode_asks_someone_at_a_terminal_before_it_loses_a_move() {
    for (answer, parting) in [
        ("save\r", "The game is saved"),
        ("leave\r", "could not be saved"),
    ] {
        let sandbox = with_one_plugin();
        let mut terminal = table_on_full_disk(&sandbox, "--plain");
        terminal.send("points chance 8\rquit\r");
        terminal.watch_for(|terminal| terminal.screen().contains("Type save"));
        if answer == "save\r" {
            mend(&sandbox);
        }
        terminal.send(answer);
        assert_eq!(terminal.exit_status(), u32::from(answer != "save\r"));
        assert!(terminal.screen().contains(parting), "{}", terminal.screen());
        assert_eq!(on_disk(&sandbox).unwrap().1.is_empty(), answer != "save\r");
    }
}

#[test]
fn every_way_out_tries_to_save_once_more_and_says_what_is_lost() {
    let ways = [("\x03", 130), ("HUP", 129), ("TERM", 143)];
    for ((way, status), flags) in ways
        .into_iter()
        .flat_map(|way| [(way, ""), (way, "--plain")])
    {
        for has_recovered in [true, false] {
            let sandbox = with_one_plugin();
            let mut terminal = table_on_full_disk(&sandbox, flags);
            terminal.send(if flags.is_empty() {
                "a20\r"
            } else {
                "points chance 20\r"
            });
            terminal.watch_for(|terminal| terminal.screen().contains("No space left"));
            if has_recovered {
                mend(&sandbox);
            }
            match way {
                "\x03" => terminal.send(way),
                signal => terminal.signal(signal),
            }
            assert_eq!(terminal.exit_status(), status);
            let (marks, screen) = (on_disk(&sandbox).unwrap().1.len(), terminal.screen());
            assert_eq!(marks, usize::from(has_recovered), "{way:?} {flags}");
            assert_eq!(
                screen.contains("The last mark is lost."),
                !has_recovered,
                "{screen}"
            );
        }
    }
}

#[test]
fn the_end_of_input_and_a_closed_pipe_try_to_save_once_more() {
    for (has_recovered, is_output_closed) in
        [(true, false), (false, false), (true, true), (false, true)]
    {
        let sandbox = with_one_plugin();
        let plan = format!("0 9999 {} write", libc::ENOSPC);
        let mut game = on_bad_disk(&sandbox, PLAY, &plan).spawn().unwrap();
        let mut input = game.stdin.take().unwrap();
        writeln!(input, "points chance 8").unwrap();
        while !first_line(&mut game).contains("1 mark is not saved") {}
        if has_recovered {
            mend(&sandbox);
        }
        if is_output_closed {
            game.stdout = None;
            writeln!(input, "card").unwrap();
        }
        drop(input);
        assert_eq!(game.wait().unwrap().code(), Some(i32::from(!has_recovered)));
        assert_eq!(on_disk(&sandbox).is_some(), has_recovered);
    }
}

#[test]
fn a_home_that_is_deleted_in_the_middle_of_a_game_is_written_again() {
    for command in ["quit", "dice 12345"] {
        let sandbox = with_one_plugin();
        let mut talk = Talk::start(&mut sandbox.command(PLAY));
        talk.say("points chance 8");
        fs::remove_dir_all(sandbox.path("home")).unwrap();
        talk.say(command);
        if command != "quit" {
            sandbox.run("resume").fails(1, "open in another window");
        }
        drop(talk);
        assert_eq!(sandbox.run("resume --json").lines()[0]["totals"]["Ann"], 8);
    }
}

#[test]
fn a_warning_names_the_folder_that_is_at_fault() {
    for (folder, is_saved) in [("history", true), ("rulebooks", false), ("saves", false)] {
        let sandbox = with_one_plugin();
        let blocked = sandbox.write(&format!("home/{folder}"), "a file in the folder's place");
        let ran = sandbox.feed(PLAY, "points chance 8\npoints chance 9\n");
        assert!(
            ran.stderr.contains(&format!("{} (", blocked.display())),
            "{ran:?}"
        );
        assert_eq!(ran.stderr.matches("warning").count(), 1);
        assert_eq!(ran.stderr.contains("The last 2 marks are lost."), !is_saved);
        assert_eq!(ran.status, Some(i32::from(!is_saved)));
        assert_eq!(!ran.stdout.ends_with("could not be saved.\n"), is_saved);
        assert_eq!(sandbox.store().finished().len(), usize::from(is_saved));
    }
}

#[test]
fn a_limit_on_file_sizes_gives_one_warning_and_the_last_save_stays_whole() {
    let mut sandbox = with_one_plugin();
    sandbox.feed(PLAY, "points chance 8\n").ok();
    let saved = sandbox.store().unfinished();
    let limited = format!(
        "ulimit -f 0; exec '{}' resume --json",
        sandbox.program.display()
    );
    sandbox.program = "sh".into();
    for (input, is_saved) in [
        ("", true),
        ("dice 12345\n", false),
        ("points chance 9\n", false),
    ] {
        let ran = Ran::of(sandbox.command("-c").arg(&limited), input.as_bytes());
        assert_eq!(
            ran.stderr.matches("warning").count(),
            usize::from(!is_saved),
            "{ran:?}"
        );
        assert_eq!(ran.status, Some(i32::from(!is_saved)));
        let last_event = format!("{{\"event\":\"quit\",\"saved\":{is_saved}}}\n");
        assert!(ran.stdout.ends_with(&last_event), "{ran:?}");
        assert_eq!(sandbox.store().unfinished(), saved);
    }
}

#[test]
fn a_draft_that_a_killed_write_has_left_is_not_taken_for_a_save() {
    let sandbox = with_one_plugin();
    sandbox.write("home/saves/.noppa-draft-old", "{");
    sandbox.run(PLAY).ok();
    let listed = sandbox.run("saves --json");
    assert_eq!(listed.json().as_array().unwrap().len(), 1);
    assert_eq!(listed.stderr, "");
}

#[test]
fn the_game_last_played_is_resumed_though_the_clock_has_been_set_back() {
    let sandbox = Sandbox::default();
    sandbox.run("play --players Earlier").ok();
    let earlier = sandbox.store().unfinished().remove(0).id;
    let file = sandbox.path(format!("home/saves/{earlier}.json"));
    edit(&file, "\"updated\": \"2", "\"updated\": \"3");
    sandbox.run("play --players Later").ok();
    assert_eq!(sandbox.run("resume --json").lines()[0]["player"], "Later");
}
