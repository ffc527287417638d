//! Tests that when file operations fail, every move is either saved or reported as unsaved.

use std::fs;
use std::io::Write;
use std::process::Command;

use noppa::support::files;
use noppa_tests::{RunOutput, Sandbox, library};

use crate::support::plain_session::{PlainSession, saved_game};
use crate::support::terminal::{ENTER, ESC, Terminal};
use crate::support::{next_line, replace_in_file};

const PLAY: &str =
    "play --plugins-dir one --combinations chance --players Ann,Bo --order listed --real-dice";

fn sandbox_with_one_plugin() -> Sandbox {
    let sandbox = Sandbox::with_empty_cache();
    sandbox.copy_library("noppa_plugin_chance", "one/chance");
    sandbox
}

/// A command that runs the game on a disk that fails according to `plan`. `fixtures/bad_disk.rs`
/// explains the plan's format.
fn on_bad_disk(sandbox: &Sandbox, arguments: &str, plan: &str) -> Command {
    let mut command = sandbox.command(arguments);
    command.env("LD_PRELOAD", library("bad_disk"));
    command.env("BAD_DISK", plan);
    command
}

/// Makes the bad disk work again.
fn repair_disk(sandbox: &Sandbox) {
    sandbox.write("mended", "");
}

/// Plays `commands` many times, and fails each file operation in turn: first just once, and then
/// until the game has reported the error. With a `step` above 1, only one operation in every `step`
/// is failed.
fn fail_each_operation(step: usize, prepare: fn(&Sandbox), arguments: &str, commands: &[&str]) {
    let prepared = || {
        let sandbox = sandbox_with_one_plugin();
        prepare(&sandbox);
        sandbox
    };
    let healthy = prepared();
    let mut session = PlainSession::start(&mut healthy.command(arguments));
    let expected_saves: Vec<_> = commands
        .iter()
        .map(|command| {
            session.execute(command);
            saved_game(&healthy)
        })
        .collect();
    let mut reports = 0;
    for (first, last) in (0..)
        .step_by(step)
        .flat_map(|first| [(first, first), (first, u32::MAX)])
    {
        let sandbox = prepared();
        let plan = format!("{first} {last} {}", libc::ENOSPC);
        let mut session = PlainSession::start(&mut on_bad_disk(&sandbox, arguments, &plan));
        let mut is_repaired = false;
        for (command, expected_save) in commands.iter().zip(&expected_saves) {
            let reply = session.execute(command);
            let Some(last_line) = reply.last() else {
                // The game could not read its files, and refused to start.
                assert_eq!(session.child.wait().unwrap().code(), Some(1), "{plan}");
                break;
            };
            let is_reported = ["not saved.", "not be saved."].map(|end| last_line.ends_with(end));
            if is_reported.contains(&true) && !is_repaired {
                repair_disk(&sandbox);
                (is_repaired, reports) = (true, reports + 1);
            } else {
                let failed = fs::read_to_string(sandbox.path("struck"));
                assert_eq!(
                    &saved_game(&sandbox),
                    expected_save,
                    "{plan} {failed:?}: {reply:?}"
                );
                assert_eq!(is_reported, [false; 2], "{plan} {failed:?}: {reply:?}");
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
fn each_move_of_a_new_game_is_saved_or_reported_when_sampled_file_operations_fail() {
    fail_operations_of_a_new_game(5);
}

#[test]
#[ignore = "slow: starts the game twice for each file operation"]
fn each_move_of_a_new_game_is_saved_or_reported_when_any_file_operation_fails() {
    fail_operations_of_a_new_game(1);
}

fn fail_operations_of_a_new_game(step: usize) {
    let commands = ["", "dice 12345", "score chance", "points chance 9"];
    fail_each_operation(step, |_| {}, PLAY, &commands);
}

#[test]
fn each_move_of_a_reopened_game_is_saved_or_reported_when_sampled_file_operations_fail() {
    fail_operations_of_a_reopened_game(5);
}

#[test]
#[ignore = "slow: starts the game four times for each file operation"]
fn each_move_of_a_reopened_game_is_saved_or_reported_when_any_file_operation_fails() {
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
fn games_are_saved_on_a_disk_that_cannot_lock_or_flush() {
    for (error, name) in [
        (libc::ENOLCK, "flock"),
        (libc::EINVAL, "fsync-folder"),
        (libc::ENOTSUP, "fsync"),
    ] {
        let sandbox = sandbox_with_one_plugin();
        let mut command = on_bad_disk(&sandbox, PLAY, &format!("0 9999 {error} {name}"));
        let output = RunOutput::from_command(&mut command, b"points chance 8\npoints chance 9\n");
        assert!(
            sandbox.path("struck").exists() && output.stderr.is_empty(),
            "{output:?}"
        );
        assert_eq!(files::list(&sandbox.path("home/history")).len(), 1);
    }
}

/// Opens a game whose first move will find the disk full.
fn open_game_on_full_disk(sandbox: &Sandbox, flags: &str) -> Terminal {
    sandbox.write("home/config.toml", "play.motion_ms = 0");
    repair_disk(sandbox);
    let library = library("bad_disk");
    let plan = format!("0 9999 {} write", libc::ENOSPC);
    let variables = [
        ("LD_PRELOAD", library.to_str().unwrap()),
        ("BAD_DISK", &plan),
    ];
    let mut terminal =
        Terminal::open_with(sandbox, &format!("{PLAY} {flags}"), (80, 24), &variables);
    terminal.wait_for_state(|terminal| terminal.screen().contains("Ann, t"));
    fs::remove_file(sandbox.path("mended")).unwrap();
    terminal
}

#[test]
fn the_screen_shows_unsaved_marks_and_leaving_asks_first_and_tries_to_save_again() {
    let sandbox = sandbox_with_one_plugin();
    let mut terminal = open_game_on_full_disk(&sandbox, "");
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

    repair_disk(&sandbox);
    terminal.send(ENTER);
    assert_eq!(terminal.exit_status(), 0);
    assert_eq!(sandbox.store().finished().len(), 1);
    assert!(!terminal.screen().contains("saved"));
}

#[test]
fn plain_mode_asks_someone_at_a_terminal_before_it_loses_a_move() {
    for (answer, last_message) in [
        ("save\r", "The game is saved"),
        ("leave\r", "could not be saved"),
    ] {
        let sandbox = sandbox_with_one_plugin();
        let mut terminal = open_game_on_full_disk(&sandbox, "--plain");
        terminal.send("points chance 8\rquit\r");
        terminal.wait_for_state(|terminal| terminal.screen().contains("Type save"));
        if answer == "save\r" {
            repair_disk(&sandbox);
        }
        terminal.send(answer);
        assert_eq!(terminal.exit_status(), u32::from(answer != "save\r"));
        assert!(
            terminal.screen().contains(last_message),
            "{}",
            terminal.screen()
        );
        assert_eq!(
            saved_game(&sandbox).unwrap().moves.is_empty(),
            answer != "save\r"
        );
    }
}

#[test]
fn ctrl_c_and_signals_try_to_save_once_more_and_say_what_is_lost() {
    let exits = [("\x03", 130), ("HUP", 129), ("TERM", 143)];
    for ((exit, status), flags) in exits
        .into_iter()
        .flat_map(|exit| [(exit, ""), (exit, "--plain")])
    {
        for has_recovered in [true, false] {
            let sandbox = sandbox_with_one_plugin();
            let mut terminal = open_game_on_full_disk(&sandbox, flags);
            terminal.send(if flags.is_empty() {
                "a20\r"
            } else {
                "points chance 20\r"
            });
            terminal.wait_for_state(|terminal| terminal.screen().contains("No space left"));
            if has_recovered {
                repair_disk(&sandbox);
            }
            match exit {
                "\x03" => terminal.send(exit),
                signal => terminal.signal(signal),
            }
            assert_eq!(terminal.exit_status(), status);
            let marks = saved_game(&sandbox).unwrap().moves.len();
            let screen = terminal.screen();
            assert_eq!(marks, usize::from(has_recovered), "{exit:?} {flags}");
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
        let sandbox = sandbox_with_one_plugin();
        let plan = format!("0 9999 {} write", libc::ENOSPC);
        let mut child = on_bad_disk(&sandbox, PLAY, &plan).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        writeln!(input, "points chance 8").unwrap();
        while !next_line(&mut child).contains("1 mark is not saved") {}
        if has_recovered {
            repair_disk(&sandbox);
        }
        if is_output_closed {
            child.stdout = None;
            writeln!(input, "card").unwrap();
        }
        drop(input);
        assert_eq!(
            child.wait().unwrap().code(),
            Some(i32::from(!has_recovered))
        );
        assert_eq!(saved_game(&sandbox).is_some(), has_recovered);
    }
}

#[test]
fn a_home_that_is_deleted_in_the_middle_of_a_game_is_written_again() {
    for command in ["quit", "dice 12345"] {
        let sandbox = sandbox_with_one_plugin();
        let mut session = PlainSession::start(&mut sandbox.command(PLAY));
        session.execute("points chance 8");
        fs::remove_dir_all(sandbox.path("home")).unwrap();
        session.execute(command);
        if command != "quit" {
            sandbox.run("resume").fails(1, "open in another window");
        }
        drop(session);
        assert_eq!(
            sandbox.run("resume --json").json_lines()[0]["totals"]["Ann"],
            8
        );
    }
}

#[test]
fn a_warning_names_the_folder_that_cannot_be_written() {
    for (folder, is_saved) in [("history", true), ("rulebooks", false), ("saves", false)] {
        let sandbox = sandbox_with_one_plugin();
        let blocked = sandbox.write(&format!("home/{folder}"), "a file in the folder's place");
        let output = sandbox.feed(PLAY, "points chance 8\npoints chance 9\n");
        assert!(
            output.stderr.contains(&format!("{} (", blocked.display())),
            "{output:?}"
        );
        assert_eq!(output.stderr.matches("warning").count(), 1);
        assert_eq!(
            output.stderr.contains("The last 2 marks are lost."),
            !is_saved
        );
        assert_eq!(output.status, Some(i32::from(!is_saved)));
        assert_eq!(!output.stdout.ends_with("could not be saved.\n"), is_saved);
        assert_eq!(sandbox.store().finished().len(), usize::from(is_saved));
    }
}

#[test]
fn a_limit_on_file_sizes_gives_one_warning_and_the_last_save_stays_whole() {
    let mut sandbox = sandbox_with_one_plugin();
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
        let output = RunOutput::from_command(sandbox.command("-c").arg(&limited), input.as_bytes());
        assert_eq!(
            output.stderr.matches("warning").count(),
            usize::from(!is_saved),
            "{output:?}"
        );
        assert_eq!(output.status, Some(i32::from(!is_saved)));
        let last_event = format!("{{\"event\":\"quit\",\"saved\":{is_saved}}}\n");
        assert!(output.stdout.ends_with(&last_event), "{output:?}");
        assert_eq!(sandbox.store().unfinished(), saved);
    }
}

#[test]
fn a_draft_that_a_killed_write_has_left_is_not_taken_for_a_save() {
    let sandbox = sandbox_with_one_plugin();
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
    replace_in_file(&file, "\"updated\": \"2", "\"updated\": \"3");
    sandbox.run("play --players Later").ok();
    assert_eq!(
        sandbox.run("resume --json").json_lines()[0]["player"],
        "Later"
    );
}
