//! The game keeps to the ways of a Unix system.

use std::{fs, os::unix::process::ExitStatusExt, process::Command};

use noppa_tests::{Ran, Sandbox, checkout_program, succeed};

use crate::support::{talk::Talk, terminal::Terminal};

#[test]
fn ctrl_c_kills_by_its_signal_so_that_a_shells_loop_stops() {
    let sandbox = Sandbox::default();
    let mut talk = Talk::start(&mut sandbox.command("play"));
    talk.say("");
    succeed(Command::new("sh").args(["-c", &format!("kill -INT {}", talk.game.id())]));
    let _keeps_it_playing = talk.game.stdin.take();
    assert_eq!(talk.game.wait().unwrap().signal(), Some(2));
}

#[test]
fn the_language_goes_by_posixs_order() {
    let sandbox = Sandbox::default();
    for (variables, word) in [
        (["", "de_DE.UTF-8", "", "fi_FI.UTF-8"], "No game"),
        (["", "", "de_DE.UTF-8", "fi_FI.UTF-8"], "No game"),
        (["fi", "C", "", ""], "No game"),
        (["de:fi", "", "", "nb_NO.UTF-8"], "pele"),
        (["de", "", "", "nb_NO.UTF-8"], "spill"),
        (["", "", "fi_FI@euro", "nb_NO.UTF-8"], "pele"),
    ] {
        let names = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"];
        let ran = Ran::of(
            sandbox
                .command("saves")
                .envs(names.into_iter().zip(variables)),
            b"",
        );
        assert!(ran.ok().contains(word), "{variables:?}: {ran:?}");
    }
}

#[test]
fn colours_go_by_no_color_org() {
    let sandbox = Sandbox::default();
    for (no_color, force, in_terminal, in_pipe) in [
        ("", "", true, false),
        ("", "0", true, false),
        ("", "1", true, true),
        ("1", "", false, false),
        ("1", "1", false, false),
    ] {
        let variables = [("NO_COLOR", no_color), ("CLICOLOR_FORCE", force)];
        let mut terminal = Terminal::open_with(&sandbox, "rules yatzy", (80, 24), &variables);
        assert_eq!(terminal.exit_status(), 0);
        let piped = succeed(sandbox.command("rules yatzy").envs(variables));
        assert_eq!(
            (terminal.written.contains(&0x1b), piped.contains('\x1b')),
            (in_terminal, in_pipe),
            "{variables:?}"
        );
    }
}

#[test]
fn a_checkout_needs_no_lock_file_of_cargos_to_find_its_plugins() {
    let built = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    for file in noppa::files::list(checkout_program().parent().unwrap()) {
        let _ = fs::hard_link(&file, built.path().join(file.file_name().unwrap()));
    }
    let sandbox = Sandbox::with_program(built.path().join("noppa"));
    assert!(sandbox.ids().contains(&"yatzy".to_owned()));
}

#[test]
fn bash_completes_a_rule_set() {
    let sandbox = Sandbox::default();
    let script = succeed(&mut sandbox.command("completions bash"));
    let asked = "COMP_WORDS=(noppa play --rules ya); COMP_CWORD=3; _noppa noppa ya --rules; echo ${COMPREPLY[*]}";
    let file = sandbox.write("try.bash", script + asked);
    let offered = succeed(Command::new("bash").arg(file));
    assert_eq!(offered, "yatzy yahtzee yacht yacht-dice yamb yams\n");
}

#[test]
fn the_manual_refers_only_to_pages_that_there_are() {
    let sandbox = Sandbox::default();
    sandbox.run("man --out pages").ok();
    let all =
        crate::support::sources(&sandbox.path("pages")) + &succeed(&mut sandbox.command("man"));
    let pages = Vec::from_iter(all.lines().filter_map(|line| line.strip_suffix("(1)")));
    assert!(pages.len() > 20);
    for page in pages {
        let file = format!("pages/{}.1", page.replace('\\', ""));
        assert!(sandbox.path(file).exists(), "{page}");
    }
}
