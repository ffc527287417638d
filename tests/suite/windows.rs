//! The game from its Windows archive, under Wine. `.ci/windows` prepares for these and runs them.

use std::{
    env,
    fs::{self, File, Permissions},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
    thread,
};

use noppa_engine::Action;
use noppa_tests::{Ran, Sandbox, built, built_for, root, succeed};
use serde_json::Value;

use crate::support::{
    plain_session::{Talk, on_disk},
    scratch,
    terminal::{DOWN, ENTER, ESC, Terminal},
};

const TARGET: &str = "x86_64-pc-windows-gnu";

/// A sandbox whose program is a Windows one.
fn under_wine(exe: &Path) -> Sandbox {
    assert!(env::var_os("WINEPREFIX").is_some(), "run .ci/windows");
    let mut sandbox = Sandbox::default();
    let script = format!("#!/bin/sh\nexec wine '{}' \"$@\"\n", exe.display());
    // Written by another process, since a file that this one has open may not be run.
    sandbox.program = sandbox.path("run");
    succeed(
        Command::new("cp")
            .arg(sandbox.write("run.txt", script))
            .arg(&sandbox.program),
    );
    fs::set_permissions(&sandbox.program, Permissions::from_mode(0o755)).unwrap();
    sandbox
}

fn windows() -> Sandbox {
    static GAME: LazyLock<PathBuf> = LazyLock::new(|| {
        let archive = succeed(Command::new(built().join("examples/archive")).arg(TARGET));
        let folder = scratch("windows").join("Väinön pelit");
        let _ = fs::remove_dir_all(&folder);
        let mut archive = zip::ZipArchive::new(File::open(archive.trim()).unwrap()).unwrap();
        archive.extract(&folder).unwrap();
        noppa::support::files::list(&folder)[0].join("noppa.exe")
    });
    under_wine(&GAME)
}

/// The plugin with the fault that it is named after.
fn drop_in(sandbox: &Sandbox, name: &str) -> PathBuf {
    static DLL: LazyLock<Vec<u8>> =
        LazyLock::new(|| fs::read(built_for(Some(TARGET)).join("examples/faulty.dll")).unwrap());
    sandbox.write(&format!("home/plugins/{name}.dll"), &*DLL)
}

#[test]
#[ignore = "slow: .ci/windows"]
fn a_dll_is_listed_dropped_in_and_removed() {
    let (sandbox, stock) = (windows(), Sandbox::default().ids());
    assert_eq!(sandbox.ids(), stock);
    let mine = drop_in(&sandbox, "mine");
    let scored = sandbox.run("score --json --combinations mine 12345").json();
    assert_eq!(scored["scores"]["mine"], 7);
    for (command, count) in [
        ("remove mine", 34),
        ("restore mine", 35),
        ("remove runs", 30),
    ] {
        sandbox.run(&format!("plugin {command}")).ok();
        assert_eq!(sandbox.ids().len(), count, "{command}");
    }
    fs::remove_file(mine).unwrap();
    sandbox.run("plugin restore runs").ok();
    assert_eq!(sandbox.ids(), stock);
}

#[test]
#[ignore = "slow: .ci/windows"]
fn a_dll_that_crashes_or_hangs_is_skipped_and_leaves_no_process() {
    for (fault, cause) in [
        ("segfault", "segmentation fault"),
        ("panic", "the dice fell off the table"),
        ("abort", "aborted"),
        ("overflow", "overflowed its stack"),
        ("loop", "did not answer in time"),
        ("memory", "MB of memory"),
    ] {
        let sandbox = windows();
        let file = drop_in(&sandbox, fault);
        let ran = sandbox.run("play --json --rules yacht --players computer:easy");
        assert!(ran.stderr.contains(cause), "{fault}: {}", ran.stderr);
        assert_eq!(ran.events("finished").len(), 1);
        let is_its = |process: &PathBuf| {
            let maps = fs::read_to_string(process.join("maps"));
            maps.is_ok_and(|maps| maps.contains(file.to_str().unwrap()))
        };
        assert_eq!(
            noppa::support::files::list(Path::new("/proc"))
                .into_iter()
                .find(is_its),
            None
        );
    }
    let sandbox = windows();
    let linux = fs::read(noppa_tests::library("faulty")).unwrap();
    sandbox.write("home/plugins/linux.so", linux);
    assert!(sandbox.run("rules").stderr.contains("for another platform"));
}

#[test]
#[ignore = "slow: .ci/windows"]
fn seeded_games_and_solutions_are_those_of_linux() {
    let told = |sandbox: Sandbox, arguments: &str| {
        let mut lines = sandbox.run(&format!("{arguments} --json")).lines();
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
            told(windows(), arguments),
            told(Sandbox::default(), arguments)
        );
    }
}

#[test]
#[ignore = "slow: .ci/windows"]
fn a_game_is_open_in_one_copy_survives_a_kill_and_moves_to_linux() {
    let sandbox = windows();
    let play = "play --combinations chance,ones,twos --players Väinö";
    let mut talk = Talk::start(&mut sandbox.command(play));
    talk.say("score chance");
    talk.say("keep");
    let before = on_disk(&sandbox).unwrap();
    assert_eq!((before.0.concat().as_str(), before.1.len()), ("Väinö", 5));
    sandbox.run("resume").fails(1, "open in another window");
    let id = sandbox.store().unfinished()[0].id.to_string();
    thread::scope(|scope| {
        let whole = || sandbox.feed(play, "score chance\r\nscore ones\r\nscore twos\r\n");
        for other in [(); 2].map(|()| scope.spawn(whole)) {
            assert_eq!(other.join().unwrap().stderr, "");
        }
    });
    assert_eq!(
        noppa::support::files::list(&sandbox.path("home/history")).len(),
        2
    );
    drop(talk);

    sandbox.feed(&format!("resume {id}"), "score ones\n").ok();
    assert!(on_disk(&sandbox).unwrap().1.starts_with(&before.1));
    let mut at_home = sandbox;
    at_home.program = noppa_tests::program();
    assert_eq!(
        at_home
            .feed("resume --json", "score twos\n")
            .events("finished")
            .len(),
        1
    );
}

#[test]
#[ignore = "slow: .ci/windows"]
fn with_no_home_named_games_go_into_the_users_application_data() {
    let sandbox = windows();
    let run = |arguments| Ran::of(sandbox.command(arguments).env_remove("NOPPA_HOME"), b"");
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
    let sandbox = windows();
    sandbox.write("home/config.toml", "play.motion_ms = 0");
    // Wine's console garbles the screen, so this goes by what is written, in few escape sequences.
    let mut terminal = Terminal::open_with(&sandbox, "", (80, 24), &[("NO_COLOR", "1")]);
    for (keys, then) in [
        ("", "Quit"),
        (ENTER, "Which game"),
        (DOWN, "❯ Yatzy"),
        (ENTER, "Start the game"),
        (ENTER, "roll 1 of 3"),
        ("?", "Points to come"),
        (ESC, "Throw all again"),
        ("n", "Mark Chance"),
        (ENTER, "marked Chance"),
    ] {
        let before = terminal.written.len();
        terminal.send(keys);
        terminal.watch_for(|terminal| {
            // Wine misreads a key that comes before it has set the terminal's modes.
            terminal.modes() != terminal.modes_before
                && String::from_utf8_lossy(&terminal.written[before..]).contains(then)
        });
    }
    terminal.send("\x03");
    assert_eq!(terminal.exit_status(), 130);
    assert_eq!(sandbox.store().unfinished()[0].rulebook.name.get(), "Yatzy");
    let moves = on_disk(&sandbox).unwrap().1;
    assert!(matches!(moves[..], [Action::Throw(_), Action::Mark(_), ..]));
}

/// Why the turn screen's lines break early under Wine. If this fails, the manual is out of date.
#[test]
#[ignore = "slow: .ci/windows"]
fn wines_console_counts_escape_sequences_as_text() {
    let exe = scratch("windows").join("escapes.exe");
    let source = root().join("tests/fixtures/wine/escapes.c");
    succeed(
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
    let sandbox = windows();
    let file = drop_in(&sandbox, "mine");
    assert!(sandbox.ids().contains(&"mine".to_owned()));
    crate::support::spoil_unnoticed(&file);
    assert!(!sandbox.ids().contains(&"mine".to_owned()));
}

#[test]
#[ignore = "slow: .ci/windows"]
fn a_dll_that_a_plugin_needs_is_looked_for_beside_it_and_not_in_the_working_directory() {
    let sandbox = windows();
    let compile = |name: &str, source: &str, more: &[&str]| {
        let source = sandbox.write(&format!("{name}.c"), source);
        let mut gcc = Command::new("x86_64-w64-mingw32-gcc");
        gcc.current_dir(sandbox.path(""))
            .args(["-shared", "-o", &format!("{name}.dll")]);
        succeed(gcc.arg(source).args(more));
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
    assert!(cause().contains("cannot be opened"), "{}", cause());
    // It is no plugin, but the game can tell that only when it has loaded it.
    put_apart("helper.dll").unwrap();
    assert!(cause().contains("not a Noppa plugin"), "{}", cause());
}
