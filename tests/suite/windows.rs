//! Tests the game from its Windows archive, under Wine. `.ci/windows` sets up Wine and runs these
//! tests.

use std::fs::{File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs, thread};

use noppa::support::files;
use noppa_engine::Action;
use noppa_tests::{RunOutput, Sandbox, build_folder, build_for_target, root, run_checked};
use serde_json::Value;

use crate::support::plain_session::{PlainSession, saved_game};
use crate::support::scratch_folder;
use crate::support::terminal::{DOWN, ENTER, ESC, Terminal};

const TARGET: &str = "x86_64-pc-windows-gnu";

/// A sandbox that runs a Windows program under Wine.
fn under_wine(exe: &Path) -> Sandbox {
    assert!(env::var_os("WINEPREFIX").is_some(), "run .ci/windows");
    let mut sandbox = Sandbox::default();
    let script = format!("#!/bin/sh\nexec wine '{}' \"$@\"\n", exe.display());
    // Another process writes the script, because a file that this process has open for writing
    // cannot be run.
    sandbox.program = sandbox.path("run");
    run_checked(
        Command::new("cp")
            .arg(sandbox.write("run.txt", script))
            .arg(&sandbox.program),
    );
    fs::set_permissions(&sandbox.program, Permissions::from_mode(0o755)).unwrap();
    sandbox
}

fn windows_sandbox() -> Sandbox {
    static GAME: LazyLock<PathBuf> = LazyLock::new(|| {
        let archive =
            run_checked(Command::new(build_folder().join("examples/archive")).arg(TARGET));
        let folder = scratch_folder("windows").join("Väinön pelit");
        let _ = fs::remove_dir_all(&folder);
        let mut archive = zip::ZipArchive::new(File::open(archive.trim()).unwrap()).unwrap();
        archive.extract(&folder).unwrap();
        files::list(&folder)[0].join("noppa.exe")
    });
    under_wine(&GAME)
}

/// Installs `fixtures/faulty.rs` as a plugin. The name decides how it fails, if at all.
fn install_faulty_dll(sandbox: &Sandbox, name: &str) -> PathBuf {
    static DLL: LazyLock<Vec<u8>> = LazyLock::new(|| {
        fs::read(build_for_target(Some(TARGET)).join("examples/faulty.dll")).unwrap()
    });
    sandbox.write(&format!("home/plugins/{name}.dll"), &*DLL)
}

#[test]
#[ignore = "slow: .ci/windows"]
fn a_dll_is_listed_dropped_in_and_removed() {
    let sandbox = windows_sandbox();
    let stock = Sandbox::default().combination_ids();
    assert_eq!(sandbox.combination_ids(), stock);
    let mine = install_faulty_dll(&sandbox, "mine");
    let scored = sandbox.run("score --json --combinations mine 12345").json();
    assert_eq!(scored["scores"]["mine"], 7);
    for (command, count) in [
        ("remove mine", 34),
        ("restore mine", 35),
        ("remove runs", 30),
    ] {
        sandbox.run(&format!("plugin {command}")).ok();
        assert_eq!(sandbox.combination_ids().len(), count, "{command}");
    }
    fs::remove_file(mine).unwrap();
    sandbox.run("plugin restore runs").ok();
    assert_eq!(sandbox.combination_ids(), stock);
}

#[test]
#[ignore = "slow: .ci/windows"]
fn a_dll_that_crashes_or_hangs_is_skipped_and_leaves_no_process() {
    for (name, cause) in [
        ("segfault", "segmentation fault"),
        ("panic", "the dice fell off the table"),
        ("abort", "aborted"),
        ("overflow", "overflowed its stack"),
        ("loop", "did not answer in time"),
        ("memory", "MB of memory"),
    ] {
        let sandbox = windows_sandbox();
        let file = install_faulty_dll(&sandbox, name);
        let output = sandbox.run("play --json --rules yacht --players computer:easy");
        assert!(output.stderr.contains(cause), "{name}: {}", output.stderr);
        assert_eq!(output.events("finished").len(), 1);
        let has_dll_loaded = |process: &PathBuf| {
            let maps = fs::read_to_string(process.join("maps"));
            maps.is_ok_and(|maps| maps.contains(file.to_str().unwrap()))
        };
        assert_eq!(
            files::list(Path::new("/proc"))
                .into_iter()
                .find(has_dll_loaded),
            None
        );
    }
    let sandbox = windows_sandbox();
    let linux = fs::read(noppa_tests::library("faulty")).unwrap();
    sandbox.write("home/plugins/linux.so", linux);
    assert!(
        sandbox
            .run("rules")
            .stderr
            .contains("build it for this computer")
    );
}

#[test]
#[ignore = "slow: .ci/windows"]
fn seeded_games_and_solutions_are_those_of_linux() {
    let json_output = |sandbox: Sandbox, arguments: &str| {
        let mut lines = sandbox.run(&format!("{arguments} --json")).json_lines();
        for line in lines.iter_mut().filter_map(Value::as_object_mut) {
            line.retain(|key, _| !["game", "seconds"].contains(&key.as_str()));
        }
        assert!(!lines.is_empty());
        lines
    };
    for arguments in [
        "play --rules yatzy --seed 7 --players computer:easy,computer:expert,computer:champion",
        "play --rules generala --seed 8 --players computer:medium,computer:champion",
        "solve --rules yahtzee",
        "solve --rules yacht --need 170",
        "advise --rules yatzy --rolls-left 2 13356",
    ] {
        assert_eq!(
            json_output(windows_sandbox(), arguments),
            json_output(Sandbox::default(), arguments)
        );
    }
}

#[test]
#[ignore = "slow: .ci/windows"]
fn a_game_is_open_in_only_one_window_survives_a_kill_and_resumes_on_linux() {
    let sandbox = windows_sandbox();
    let play = "play --combinations chance,ones,twos --players Väinö";
    let mut session = PlainSession::start(&mut sandbox.command(play));
    session.execute("score chance");
    session.execute("keep");
    let before = saved_game(&sandbox).unwrap();
    assert_eq!(
        (before.names.concat().as_str(), before.moves.len()),
        ("Väinö", 5)
    );
    sandbox.run("resume").fails(1, "open in another window");
    let id = sandbox.store().unfinished()[0].id.to_string();
    thread::scope(|scope| {
        let whole = || sandbox.feed(play, "score chance\r\nscore ones\r\nscore twos\r\n");
        for other in [(); 2].map(|()| scope.spawn(whole)) {
            assert_eq!(other.join().unwrap().stderr, "");
        }
    });
    assert_eq!(files::list(&sandbox.path("home/history")).len(), 2);
    drop(session);

    sandbox.feed(&format!("resume {id}"), "score ones\n").ok();
    assert!(
        saved_game(&sandbox)
            .unwrap()
            .moves
            .starts_with(&before.moves)
    );
    let mut on_linux = sandbox;
    on_linux.program = noppa_tests::program();
    assert_eq!(
        on_linux
            .feed("resume --json", "score twos\n")
            .events("finished")
            .len(),
        1
    );
}

#[test]
#[ignore = "slow: .ci/windows"]
fn with_no_home_named_games_go_into_the_users_application_data() {
    let sandbox = windows_sandbox();
    let run = |arguments| {
        RunOutput::from_command(sandbox.command(arguments).env_remove("NOPPA_HOME"), b"")
    };
    assert!(
        run("rules")
            .ok()
            .contains(r"AppData\Roaming\noppa\config\rules")
    );
    let thrown = run("play --json").events("rolled");
    assert_eq!(run("resume --json").events("rolled"), thrown);
}

#[test]
#[ignore = "slow: .ci/windows"]
fn a_turn_is_played_through_the_menus() {
    let sandbox = windows_sandbox();
    sandbox.write("home/config.toml", "play.motion_ms = 0");
    // Wine's console garbles the screen, so this test reads the raw output instead. `NO_COLOR`
    // keeps most escape sequences out of it.
    let mut terminal = Terminal::open_with(&sandbox, "", (80, 24), &[("NO_COLOR", "1")]);
    for (keys, expected) in [
        ("", "Quit"),
        (ENTER, "Which game"),
        (DOWN, "❯ Nordic"),
        (ENTER, "What is your name?"),
        (ENTER, "Who else is playing?"),
        (ENTER, "Start the game"),
        (ENTER, "roll 1 of 3"),
        ("?", "Points lost"),
        (ESC, "Throw all again"),
        ("n", "Mark Chance"),
        (ENTER, "marked Chance"),
    ] {
        let before = terminal.written.len();
        terminal.send(keys);
        terminal.wait_for_state(|terminal| {
            // Wine misreads a key that comes before it has set the terminal's modes.
            terminal.modes() != terminal.modes_before
                && String::from_utf8_lossy(&terminal.written[before..]).contains(expected)
        });
    }
    terminal.send("\x03");
    assert_eq!(terminal.exit_status(), 130);
    assert_eq!(sandbox.store().unfinished()[0].rulebook.name.get(), "Yatzy");
    let moves = saved_game(&sandbox).unwrap().moves;
    assert!(matches!(moves[..], [Action::Throw(_), Action::Mark(_), ..]));
}

/// This is why the turn screen's lines break early under Wine. If this test fails, the manual is
/// out of date.
#[test]
#[ignore = "slow: .ci/windows"]
fn wines_console_counts_escape_sequences_as_text() {
    let exe = scratch_folder("windows").join("escapes.exe");
    let source = root().join("tests/fixtures/wine/escapes.c");
    run_checked(
        Command::new("x86_64-w64-mingw32-gcc")
            .arg(source)
            .arg("-o")
            .arg(&exe),
    );
    let cells = Terminal::open(&under_wine(&exe), "").exit_status();
    assert_eq!(cells as usize, "\x1b[1mA\x1b[0m".len());
}

#[test]
#[ignore = "slow: .ci/windows"]
fn a_dll_that_is_overwritten_by_one_of_the_same_length_and_age_is_asked_again() {
    let sandbox = windows_sandbox();
    let file = install_faulty_dll(&sandbox, "mine");
    assert!(sandbox.combination_ids().contains(&"mine".to_owned()));
    crate::support::overwrite_with_zeros(&file);
    assert!(!sandbox.combination_ids().contains(&"mine".to_owned()));
}

#[test]
#[ignore = "slow: .ci/windows"]
fn a_dll_that_a_plugin_needs_is_looked_for_beside_it_and_not_in_the_working_directory() {
    let sandbox = windows_sandbox();
    let compile = |name: &str, source: &str, more: &[&str]| {
        let source = sandbox.write(&format!("{name}.c"), source);
        let mut gcc = Command::new("x86_64-w64-mingw32-gcc");
        gcc.current_dir(sandbox.path(""))
            .args(["-shared", "-o", &format!("{name}.dll")]);
        run_checked(gcc.arg(source).args(more));
    };
    compile("helper", "int help(void) { return 1; }", &[]);
    compile(
        "needy",
        "int help(void); int run(void) { return help(); }",
        &["helper.dll"],
    );
    fs::create_dir(sandbox.path("apart")).unwrap();
    let put_apart = |name: &str| fs::rename(sandbox.path(name), sandbox.path("apart").join(name));
    let cause = || sandbox.run("plugin check apart/needy.dll").stdout;
    put_apart("needy.dll").unwrap();
    assert!(cause().contains("the system cannot load it"), "{}", cause());
    // The library is not a plugin, but the game can tell that only after loading it.
    put_apart("helper.dll").unwrap();
    assert!(cause().contains("not a Noppa plugin"), "{}", cause());
}
