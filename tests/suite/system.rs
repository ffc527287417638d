//! Tests that the game follows Unix conventions: signals, locales, colour variables, shell
//! completions and man pages.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use noppa::support::files;
use noppa_tests::{RunOutput, Sandbox, checkout_program, run_checked};

use crate::support::plain_session::PlainSession;
use crate::support::terminal::Terminal;

#[test]
fn ctrl_c_kills_by_its_signal_so_that_a_shells_loop_stops() {
    let sandbox = Sandbox::default();
    let mut session = PlainSession::start(&mut sandbox.command("play"));
    session.execute("");
    run_checked(Command::new("sh").args(["-c", &format!("kill -INT {}", session.child.id())]));
    let _open_stdin = session.child.stdin.take();
    assert_eq!(session.child.wait().unwrap().signal(), Some(2));
}

#[test]
fn the_language_is_the_first_of_the_locales_that_the_game_has() {
    let sandbox = Sandbox::default();
    for (variables, word) in [
        (["", "", "", "de_DE.UTF-8"], "No game"),
        (["", "C", "", "fi_FI.UTF-8"], "No game"),
        (["de:fi", "", "", "nb_NO.UTF-8"], "pele"),
        (["de", "", "", "nb_NO.UTF-8"], "spill"),
        (["", "", "fi_FI@euro", "nb_NO.UTF-8"], "pele"),
    ] {
        let names = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"];
        let output = RunOutput::from_command(
            sandbox
                .command("saves")
                .envs(names.into_iter().zip(variables)),
            b"",
        );
        assert!(output.ok().contains(word), "{variables:?}: {output:?}");
    }
}

#[test]
fn colours_follow_no_color_and_clicolor_force() {
    let sandbox = Sandbox::default();
    for (variable, in_terminal, in_pipe) in [
        (("CLICOLOR_FORCE", "0"), true, false),
        (("CLICOLOR_FORCE", "1"), true, true),
        (("NO_COLOR", "1"), false, false),
    ] {
        let variables = [variable];
        let mut terminal = Terminal::open_with(&sandbox, "rules yatzy", (80, 24), &variables);
        assert_eq!(terminal.exit_status(), 0);
        let piped = run_checked(sandbox.command("rules yatzy").envs(variables));
        assert_eq!(
            (terminal.written.contains(&0x1b), piped.contains('\x1b')),
            (in_terminal, in_pipe),
            "{variables:?}"
        );
    }
}

#[test]
fn a_checkout_finds_its_plugins_without_cargos_lock_file() {
    let built = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    for file in files::list(checkout_program().parent().unwrap()) {
        let _ = fs::hard_link(&file, built.path().join(file.file_name().unwrap()));
    }
    let sandbox = Sandbox::with_program(built.path().join("noppa"));
    assert!(sandbox.combination_ids().contains(&"yatzy".to_owned()));
}

#[test]
fn bash_completes_a_rule_set() {
    let sandbox = Sandbox::default();
    let script = run_checked(&mut sandbox.command("completions bash"));
    let asked = "COMP_WORDS=(noppa play --rules ya); COMP_CWORD=3; _noppa noppa ya --rules; echo ${COMPREPLY[*]}";
    let file = sandbox.write("try.bash", script + asked);
    let offered = run_checked(Command::new("bash").arg(file));
    assert_eq!(offered, "yatzy yahtzee yacht yacht-dice yamb yams\n");
}

#[test]
fn the_man_pages_refer_only_to_pages_that_exist() {
    let sandbox = Sandbox::default();
    sandbox.run("man --out pages").ok();
    let all = crate::support::read_all_text(&sandbox.path("pages"))
        + &run_checked(&mut sandbox.command("man"));
    let pages: Vec<_> = all
        .lines()
        .filter_map(|line| line.strip_suffix("(1)"))
        .collect();
    assert!(pages.len() > 20);
    for page in pages {
        let file = format!("pages/{}.1", page.replace('\\', ""));
        assert!(sandbox.path(file).exists(), "{page}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_that_is_ignored_at_the_start_stays_ignored() {
    for signal in ["INT", "HUP"] {
        let mut sandbox = Sandbox::default();
        let script = format!(
            "trap '' {signal}; exec '{}' play",
            sandbox.program.display()
        );
        sandbox.program = "sh".into();
        let mut session = PlainSession::start(sandbox.command("-c").arg(script));
        session.execute("");
        let kill = format!("kill -{signal} {}", session.child.id());
        run_checked(Command::new("sh").args(["-c", &kill]));
        assert!(!session.execute("score chance").is_empty());
        session.send("quit");
        assert!(session.child.wait().unwrap().success(), "{signal}");
    }
}

/// No input makes the game panic, so this test runs itself in a terminal and panics there.
#[test]
fn a_panic_in_the_background_leaves_the_screen_as_it_is_and_is_reported() {
    if std::env::var_os("PANIC_IN_BACKGROUND").is_some() {
        let screen = noppa::menus::terminal::FullScreen::enter().unwrap();
        std::thread::spawn(|| panic!("no luck")).join().unwrap_err();
        eprintln!("The game goes on.");
        std::io::Read::read_exact(&mut std::io::stdin(), &mut [0]).unwrap();
        return drop(screen);
    }
    let sandbox = Sandbox::with_program(std::env::current_exe().unwrap());
    let test_arguments = "a_panic_in_the_background --nocapture";
    let variables = [("PANIC_IN_BACKGROUND", "1")];
    let mut terminal = Terminal::open_with(&sandbox, test_arguments, (80, 24), &variables);
    terminal.wait_for_state(|terminal| terminal.screen().contains("The game goes on."));
    assert!(terminal.parser.screen().alternate_screen());
    assert_ne!(terminal.modes(), terminal.modes_before);
    terminal.send("x");
    assert_eq!(terminal.exit_status(), 0);
    assert_eq!(terminal.modes(), terminal.modes_before);
    assert!(
        terminal.screen().contains("no luck"),
        "{}",
        terminal.screen()
    );
}

/// Asserts that Tab completes `words` to `expected` in a real shell, in a folder that has
/// `cottage.toml`.
fn assert_completes(shell: &str, load: &str, words: &str, expected: &str) {
    let mut sandbox = Sandbox::default();
    let name = shell.split(' ').next().unwrap();
    let script = run_checked(&mut sandbox.command(&format!("completions {name}")));
    sandbox.write("script", script);
    sandbox.write("cottage.toml", "");
    let path = format!(
        "{}:/usr/bin:/bin",
        sandbox.program.parent().unwrap().display()
    );
    sandbox.program = name.into();
    let mut terminal = Terminal::open_with(
        &sandbox,
        &shell[name.len()..],
        (120, 24),
        &[("PATH", &path)],
    );
    terminal.send(&format!("{load}; source ./script; echo LOAD''ED\r"));
    terminal.wait_for_state(|terminal| terminal.screen().contains("LOADED"));
    terminal.send(&format!("noppa {words}\t"));
    terminal.wait_for_state(|terminal| terminal.screen().contains(expected));
}

#[test]
#[ignore = "slow: needs zsh and fish"]
fn zsh_and_fish_complete_rule_files_and_stock_names() {
    for (shell, load) in [
        ("zsh -f", "autoload compinit; compinit -uD"),
        ("fish --no-config", "true"),
    ] {
        assert_completes(shell, load, "play --rules cot", "--rules cottage.toml");
        assert_completes(shell, load, "play --rules kis", "--rules kismet");
        assert_completes(shell, load, "share cot", "share cottage.toml");
    }
}

#[test]
fn the_scripts_for_zsh_and_fish_offer_files_wherever_they_offer_stock_names() {
    let sandbox = Sandbox::default();
    for (shell, files) in [("zsh", "_files"), ("fish", " -F ")] {
        let script = run_checked(&mut sandbox.command(&format!("completions {shell}")));
        let mut offers = script
            .lines()
            .filter(|line| line.contains("general") && line.contains("rule file"));
        assert!(
            offers.clone().count() > 5 && offers.all(|line| line.contains(files)),
            "{shell}"
        );
    }
}

#[test]
fn a_stock_crate_is_built_like_the_game_and_the_library_that_cargo_reports_is_checked() {
    let mut sandbox = Sandbox::default();
    // The game lies in a target folder of its own, beside an old library of the crate.
    let target = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let built = target
        .path()
        .join(noppa_tests::build_folder().file_name().unwrap());
    fs::create_dir_all(built.join("deps")).unwrap();
    sandbox.program = built.join("noppa");
    fs::hard_link(checkout_program(), &sandbox.program).unwrap();
    let old = noppa_tests::library("noppa_plugin_chance");
    fs::copy(&old, built.join(old.file_name().unwrap())).unwrap();

    let new = sandbox.copy_library("noppa_plugin_yatzy", "elsewhere/libnoppa_plugin_chance");
    let report = serde_json::json!({ "target": { "crate_types": ["cdylib"] }, "filenames": [new] });
    let arguments = sandbox.path("arguments");
    let script = format!(
        "#!/bin/sh\necho \"$@\" > '{}'\necho '{report}'",
        arguments.display()
    );
    // Another process writes the program, because a file that this process has open for writing
    // cannot be run.
    let source = sandbox.write("cargo.txt", script);
    let cargo = sandbox.path("cargo");
    run_checked(Command::new("install").arg(source).arg(&cargo));

    let mut check = sandbox.command("plugin check");
    check
        .arg(noppa_tests::root().join("plugins/chance"))
        .env("CARGO", cargo);
    assert!(
        RunOutput::from_command(&mut check, b"")
            .ok()
            .contains("Yatzy")
    );
    let wanted = format!("--target-dir {}", target.path().display());
    assert!(fs::read_to_string(arguments).unwrap().contains(&wanted));
}
