//! No plugin can hurt a game. Each fault is a real library or file.

use std::{
    fs,
    io::Write,
    thread,
    time::{Duration, Instant},
};

use noppa_tests::{Sandbox, library};

use crate::support::{first_line, whole_game};

/// The name of a fixture, and what its warning must say.
const FAULTS: [(&str, &str); 15] = [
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

/// Likewise, the faults that only the deadline ends.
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

/// Waits for the number of those processes, since neither starting nor dying is instant.
#[track_caller]
fn await_processes(sandbox: &Sandbox, count: usize) {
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

/// Asserts a short warning for each faulty file and no other, and a game unharmed.
fn assert_harmless(sandbox: &Sandbox, expected: &[(&str, &str)]) {
    sandbox.put_library("faulty", "home/plugins/chatty");
    let general = noppa_tests::stock_rules("general", None);
    let ids: Vec<&str> = general
        .boxes()
        .iter()
        .map(|score_box| score_box.id())
        .chain(["chatty"])
        .collect();
    let ran = sandbox.feed("play --json", whole_game(&ids, 1, 3));
    assert_eq!(
        (ran.events("scored").len(), ran.events("finished").len()),
        (ids.len(), 1)
    );
    assert_eq!(ran.stderr.lines().count(), expected.len(), "{}", ran.stderr);
    for (name, cause) in expected {
        let warning = ran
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
    await_processes(sandbox, 0);
}

#[test]
fn a_plugin_that_misbehaves_is_skipped_with_one_warning() {
    let sandbox = Sandbox::default();
    for (name, _) in FAULTS {
        sandbox.put_library("faulty", &format!("home/plugins/{name}"));
    }
    sandbox.put_library("crowded", "home/plugins/crowded");
    // On a busy machine, filling the memory would race with the deadline.
    sandbox.write("home/config.toml", "plugins.deadline_seconds = 600");
    assert_harmless(
        &sandbox,
        &[&FAULTS[..], &[("crowded", "it has 256 combinations")]].concat(),
    );
}

#[test]
fn a_plugin_that_hangs_is_skipped_with_one_warning() {
    let sandbox = Sandbox::default();
    for (name, _) in HANGS {
        sandbox.put_library("faulty", &format!("home/plugins/{name}"));
    }
    sandbox.write("home/config.toml", "plugins.deadline_seconds = 5");
    assert_harmless(&sandbox, &HANGS);
}

#[test]
fn a_file_that_is_no_plugin_is_skipped_with_one_warning() {
    let sandbox = Sandbox::default();
    let sound = fs::read(library("faulty")).unwrap();
    let mut other_processor = sound.clone();
    other_processor[18] ^= 0x55;
    sandbox.write("home/plugins/empty.so", "");
    sandbox.write("home/plugins/text.so", "Dear diary, this is no library.");
    sandbox.write("home/plugins/truncated.so", &sound[..8192]);
    sandbox.write("home/plugins/stub.so", &sound[..20]);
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
    sandbox.put_library("ordinary", "home/plugins/ordinary");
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
fn hung_plugins_wait_side_by_side_and_die_with_the_game() {
    let sandbox = Sandbox::default();
    sandbox.write("home/config.toml", "plugins.deadline_seconds = 600");
    for (name, number) in ["stdin", "init-hang"].into_iter().cycle().zip(0..12) {
        sandbox.put_library("faulty", &format!("home/plugins/{name}{number}"));
    }
    let mut game = sandbox.command("--list-combinations").spawn().unwrap();
    // All are running at once, long before any deadline, so they share one.
    await_processes(&sandbox, 12);
    game.kill().and_then(|()| game.wait()).unwrap();
    await_processes(&sandbox, 0);
}

#[test]
fn a_slow_plugin_that_keeps_answering_is_kept() {
    let sandbox = Sandbox::default();
    // More dice allow more time in all, so that only the limit on silence is tested.
    sandbox.write(
        "home/config.toml",
        "plugins.deadline_seconds = 1\nlimits.dice = 10",
    );
    // Its 42 answers take 1.7 s together.
    sandbox.put_library("faulty", "home/plugins/slow");
    assert!(sandbox.ids().contains(&"slow".to_owned()));
}

#[test]
fn a_library_can_be_overwritten_or_deleted_during_a_game() {
    let sandbox = Sandbox::default();
    let [first, second] = ["first", "second"]
        .map(|name| sandbox.put_library("faulty", &format!("home/plugins/{name}")));
    let mut game = sandbox
        .command("play --json --players Ann --combinations first,second")
        .spawn()
        .unwrap();
    first_line(&mut game);
    fs::write(first, "overwritten")
        .and_then(|()| fs::remove_file(second))
        .unwrap();
    game.stdin
        .take()
        .unwrap()
        .write_all(b"score first\nscore second\n")
        .unwrap();
    assert!(
        String::from_utf8(game.wait_with_output().unwrap().stdout)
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
        sandbox.put_library("faulty", name);
        let ran = sandbox.run(&format!("plugin check {name}.so"));
        ran.fails(1, "did not pass");
        let earlier = ran.stdout.split("FAILED").next().unwrap();
        assert!(!earlier.contains("not run"), "{}", ran.stdout);
        assert!(
            ran.stdout.contains(&format!("FAILED   {check}"))
                && details.iter().all(|detail| ran.stdout.contains(detail)),
            "{}",
            ran.stdout
        );
    }
    sandbox.run("plugin add panic.so").fails(1, "was not added");
    assert!(!sandbox.path("home/plugins").exists());
}
