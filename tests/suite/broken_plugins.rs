//! Tests that a broken plugin cannot harm a game. Each case is a real library or file.

use std::io::Write;
use std::time::{Duration, Instant};
use std::{fs, thread};

use noppa_tests::{Sandbox, library};

use crate::support::{next_line, whole_game_commands};

/// The ways in which `fixtures/faulty.rs` can fail, each with a text that its warning must contain.
/// The library picks its behaviour by the name of its file.
const ERRORS: [(&str, &str); 15] = [
    ("panic", "it panicked (the dice fell off the table)"),
    ("abort", "it crashed (aborted)"),
    ("segfault", "it crashed (segmentation fault)"),
    ("init-segfault", "it crashed (segmentation fault)"),
    ("overflow", "overflowed its stack"),
    ("exit", "exited with status 0 before it had answered"),
    ("flood", "floods its output"),
    ("memory", "more than 512 MB"),
    ("changing", "changes when it is asked again"),
    ("huge-score", "gives 4294967295 points for 2-3-5"),
    ("zero-score", "gives 0 points for 2-3-5; return None"),
    ("empty-id", "the id \"\" is not"),
    ("long-id", "the id \"xxxx"),
    ("escape", "has an escape sequence"),
    ("no-english", "has no English texts"),
];

/// Like [`ERRORS`], for the plugins that run until the deadline stops them.
const HANGS: [(&str, &str); 4] = [
    ("init-hang", "did not answer in time"),
    ("loop", "did not answer in time"),
    ("spawner", "did not answer in time"),
    ("stdin", "waiting for input"),
];

/// The processes that have the sandbox's path among their arguments.
fn processes(sandbox: &Sandbox) -> Vec<String> {
    let commands = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|process| fs::read_to_string(process.path().join("cmdline")).ok());
    commands
        .filter(|command| command.contains(sandbox.path("").to_str().unwrap()))
        .collect()
}

/// Waits until the sandbox has `count` processes, because starting and dying both take time.
#[track_caller]
fn wait_for_processes(sandbox: &Sandbox, count: usize) {
    let start = Instant::now();
    while processes(sandbox).len() != count {
        assert!(
            start.elapsed() < Duration::from_secs(30),
            "{:#?}",
            processes(sandbox)
        );
        thread::sleep(Duration::from_millis(10));
    }
}

/// Asserts that a whole game can be played, with one short warning for each expected file and no
/// other warnings.
fn assert_harmless(sandbox: &Sandbox, expected: &[(&str, &str)]) {
    sandbox.copy_library("faulty", "home/plugins/chatty");
    let general = noppa_tests::stock_rules("general", None);
    let ids: Vec<&str> = general
        .boxes()
        .iter()
        .map(|score_box| score_box.id())
        .chain(["chatty"])
        .collect();
    let output = sandbox.feed("play --json", whole_game_commands(&ids, 1, 3));
    assert_eq!(
        (
            output.events("scored").len(),
            output.events("finished").len()
        ),
        (ids.len(), 1)
    );
    assert_eq!(
        output.stderr.lines().count(),
        expected.len(),
        "{}",
        output.stderr
    );
    for (name, cause) in expected {
        let warning = output
            .stderr
            .lines()
            .find(|line| line.contains(&format!("/{name}.")))
            .unwrap_or_default();
        assert!(
            warning.contains(cause) && warning.ends_with(&format!("noppa plugin remove {name}")),
            "{name}: {warning}"
        );
        assert!(warning.len() < 320, "{warning}");
    }
    wait_for_processes(sandbox, 0);
}

#[test]
fn a_plugin_that_misbehaves_is_skipped_with_one_warning() {
    let sandbox = Sandbox::default();
    for (name, _) in ERRORS {
        sandbox.copy_library("faulty", &format!("home/plugins/{name}"));
    }
    sandbox.copy_library("crowded", "home/plugins/crowded");
    // On a busy machine, filling the memory would race with the deadline.
    sandbox.write("home/config.toml", "plugins.deadline_seconds = 600");
    assert_harmless(
        &sandbox,
        &[&ERRORS[..], &[("crowded", "it has 256 combinations")]].concat(),
    );
}

#[test]
fn a_plugin_that_hangs_is_skipped_with_one_warning() {
    let sandbox = Sandbox::default();
    for (name, _) in HANGS {
        sandbox.copy_library("faulty", &format!("home/plugins/{name}"));
    }
    sandbox.write("home/config.toml", "plugins.deadline_seconds = 5");
    assert_harmless(&sandbox, &HANGS);
}

#[test]
fn a_file_that_is_no_plugin_is_skipped_with_one_warning() {
    let sandbox = Sandbox::default();
    let intact = fs::read(library("faulty")).unwrap();
    let mut other_processor = intact.clone();
    other_processor[18] ^= 0x55;
    sandbox.write("home/plugins/empty.so", "");
    sandbox.write("home/plugins/text.so", "Dear diary, this is no library.");
    sandbox.write("home/plugins/truncated.so", &intact[..8192]);
    sandbox.write("home/plugins/stub.so", &intact[..20]);
    sandbox.write("home/plugins/arm.so", other_processor);
    sandbox.write("home/plugins/windows.dll", [&b"MZ"[..], &[0; 200]].concat());
    sandbox.write(
        "home/plugins/mac.dylib",
        [&[0xcf, 0xfa, 0xed, 0xfe][..], &[0; 200]].concat(),
    );
    sandbox.write(
        "home/plugins/notes.txt",
        "Files of other kinds are passed over.",
    );
    sandbox.copy_library("ordinary", "home/plugins/ordinary");
    std::os::unix::fs::symlink("nowhere", sandbox.path("home/plugins/link.so")).unwrap();
    let expected = [
        ("empty", "the system cannot load it"),
        ("text", "the system cannot load it"),
        ("truncated", "truncated"),
        ("stub", "the system cannot load it"),
        ("arm", "build it for this computer"),
        ("windows", "build it for this computer"),
        ("mac", "build it for this computer"),
        ("ordinary", "not a Noppa plugin"),
        ("link", "No such file"),
    ];
    assert_harmless(&sandbox, &expected);

    for (name, _) in expected {
        sandbox.run(&format!("plugin remove {name}")).ok();
    }
    let listed = sandbox.run("--list-combinations");
    assert!(
        listed.ok().contains("Chance") && listed.stderr.is_empty(),
        "{listed:?}"
    );
}

#[test]
fn hung_plugins_are_waited_for_in_parallel_and_die_with_the_game() {
    let sandbox = Sandbox::default();
    sandbox.write("home/config.toml", "plugins.deadline_seconds = 600");
    for (name, number) in ["stdin", "init-hang"].into_iter().cycle().zip(0..12) {
        sandbox.copy_library("faulty", &format!("home/plugins/{name}{number}"));
    }
    let mut child = sandbox.command("--list-combinations").spawn().unwrap();
    // All of them run at once, long before any deadline, so their waits do not add up.
    wait_for_processes(&sandbox, 12);
    child.kill().and_then(|()| child.wait()).unwrap();
    wait_for_processes(&sandbox, 0);
}

#[test]
fn a_slow_plugin_that_keeps_answering_is_kept() {
    let sandbox = Sandbox::default();
    // More dice raise the limit on the total time, so that only the limit on silence is tested.
    sandbox.write(
        "home/config.toml",
        "plugins.deadline_seconds = 1\nlimits.dice = 10",
    );
    // Its 42 answers take 1.7 s together.
    sandbox.copy_library("faulty", "home/plugins/slow");
    assert!(sandbox.combination_ids().contains(&"slow".to_owned()));
}

#[test]
fn a_library_can_be_overwritten_or_deleted_during_a_game() {
    let sandbox = Sandbox::default();
    let [first, second] = ["first", "second"]
        .map(|name| sandbox.copy_library("faulty", &format!("home/plugins/{name}")));
    let mut child = sandbox
        .command("play --json --players Ann --combinations first,second")
        .spawn()
        .unwrap();
    next_line(&mut child);
    fs::write(first, "overwritten")
        .and_then(|()| fs::remove_file(second))
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(b"score first\nscore second\n")
        .unwrap();
    assert!(
        String::from_utf8(child.wait_with_output().unwrap().stdout)
            .unwrap()
            .contains(r#""totals":{"Ann":14}"#)
    );
}

#[test]
fn a_failed_check_shows_the_roll_the_message_and_the_output() {
    let sandbox = Sandbox::default();
    for (name, check, details) in [
        (
            "panic",
            "answers every roll",
            &[
                "showing 2-3-5",
                "the dice fell off the table",
                "about to divide",
                "faulty.rs",
            ][..],
        ),
        ("segfault", "answers every roll", &["showing 2-3-5"]),
        ("loop", "answers in time", &["showing 2-3-5"]),
        ("init-segfault", "loads", &[]),
        ("empty-id", "ids well formed and unique", &[]),
        ("changing", "same answer twice", &["for 6 changes"]),
        ("huge-score", "points in range", &["2-3-5"]),
        ("zero-score", "points in range", &["return None"]),
        ("escape", "texts are plain", &[]),
        ("never-met", "can be met", &["no roll meets"]),
        ("never-fits", "can be met", &["fits no number of dice"]),
    ] {
        sandbox.copy_library("faulty", name);
        let output = sandbox.run(&format!("plugin check {name}.so"));
        output.fails(1, "did not pass");
        let earlier = output.stdout.split("FAILED").next().unwrap();
        assert!(!earlier.contains("not run"), "{}", output.stdout);
        assert!(
            output.stdout.contains(&format!("FAILED   {check}"))
                && details.iter().all(|detail| output.stdout.contains(detail)),
            "{}",
            output.stdout
        );
    }
    sandbox
        .run("plugin add panic.so")
        .fails(1, "did not pass the check");
    assert!(!sandbox.path("home/plugins").exists());
}
