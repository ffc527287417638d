//! Tests the Plugins screen in a real terminal.

use std::env::consts::DLL_SUFFIX;

use noppa_tests::Sandbox;

use crate::support::crates::{cargo_variables, new_crate, publish};
use crate::support::menus::{choose_all, fast_sandbox, open_main_menu};
use crate::support::replace_in_file;
use crate::support::terminal::{DOWN, ENTER, ESC, Terminal};

/// Opens the Plugins screen with these environment variables.
fn open_plugins(sandbox: &Sandbox, variables: &[(&'static str, String)]) -> Terminal {
    let variables: Vec<_> = variables
        .iter()
        .map(|(name, value)| (*name, &**value))
        .collect();
    let mut terminal = Terminal::open_with(sandbox, "", (80, 24), &variables);
    terminal.choose("Plugins");
    terminal.wait_for("Add a plugin");
    terminal
}

fn add_from_url(terminal: &mut Terminal, url: &str) {
    choose_all(terminal, &["Add a plugin", "From a git URL"]);
    terminal.wait_for("paste the address");
    let question = terminal.press(&format!("{url}{ENTER}"), "❯ No, go back");
    assert!(question.contains("runs it on your computer"), "{question}");
    terminal.press(DOWN, "❯ Install it");
    terminal.send(ENTER);
}

#[test]
fn a_plugin_from_a_url_is_installed_played_and_updated_in_the_menus() {
    let (author, friend) = (Sandbox::default(), fast_sandbox());
    new_crate(&author, "parcel", "");
    let url = publish(&author.path("parcel"));
    let mut terminal = open_plugins(&friend, &cargo_variables());
    add_from_url(&mut terminal, &url);
    terminal.wait_for("Added parcel 0.1.0");
    terminal.press(ENTER, "yours  Parcel, for the Noppa dice game");
    friend
        .run("play --real-dice --players Ann --combinations parcel")
        .ok();

    let source = author.path("parcel/src/lib.rs");
    replace_in_file(&source, "2 * dice", "3 * dyce");
    publish(&author.path("parcel"));
    terminal.choose("parcel");
    terminal.wait_for("Added from file://");
    choose_all(&mut terminal, &["Update this plugin", "Update"]);
    let failed = terminal.wait_for("does not build");
    assert!(failed.contains("cannot find value `dyce`"), "{failed}");
    terminal.press(ESC, "Update this plugin");

    replace_in_file(&source, "dyce", "dice");
    publish(&author.path("parcel"));
    choose_all(&mut terminal, &["Update this plugin", "Update"]);
    terminal.wait_for("Updated parcel 0.1.0");
    terminal.press(ENTER, "Update this plugin");
    choose_all(&mut terminal, &["Parcel", "Try it"]);
    terminal.wait_for("Type the faces");
    terminal.press("11336\r", "1 1 3 3 6 gives 42 points");

    let resumed = friend.feed("resume --json", "dice 11336\nscore parcel\n");
    assert_eq!(resumed.event_fields("scored", "points")[0], 28);
}

#[cfg(target_os = "linux")]
#[test]
fn esc_stops_a_build_and_ends_its_processes() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::default();
    sandbox.write("repository/Cargo.toml", "");
    let script = "#!/bin/sh\nsleep 600 &\nprintf 'Compiling \\033[2J as %s now.\\n' $! >&2\nwait\n";
    let cargo = sandbox.write("slow-cargo", script);
    fs::set_permissions(&cargo, fs::Permissions::from_mode(0o755)).unwrap();
    let mut terminal = open_plugins(&sandbox, &[("CARGO", cargo.display().to_string())]);
    add_from_url(&mut terminal, &publish(&sandbox.path("repository")));
    terminal.wait_for_state(|terminal| terminal.screen().contains(" now."));
    let screen = terminal.screen();
    assert!(screen.contains("Compiling \\u{1b}[2J as "), "{screen}");
    let (_, rest) = screen.split_once("2J as ").unwrap();
    let status_file = format!("/proc/{}/status", rest.split_once(' ').unwrap().0);
    let is_running = || fs::read_to_string(&status_file).is_ok_and(|text| !text.contains("zombie"));
    assert!(is_running());
    terminal.send(ESC);
    terminal.wait_for("Nothing was installed");
    terminal.wait_for_state(|_| !is_running());
    terminal.press(ENTER, "From a git URL");
}

#[test]
fn a_dropped_library_shows_up_and_a_broken_one_has_its_cause_and_remedy() {
    let sandbox = Sandbox::default();
    let mut terminal = open_plugins(&sandbox, &[]);
    terminal.wait_for("stock  Five equal dice");
    sandbox.copy_library("all_different", "home/plugins/rare");
    sandbox.write(&format!("home/plugins/broken{DLL_SUFFIX}"), "text");
    terminal.choose("Look in the folder again");
    assert!(terminal.wait_for("rare").contains("Does not work"));
    terminal.choose("broken");
    let page = terminal.wait_for("Ask its author");
    assert!(page.contains("the system cannot load it"), "{page}");
    terminal.choose("Remove this plugin");
    terminal.wait_for("You have removed broken.");
    assert_eq!(sandbox.run("rules").stderr, "");
    choose_all(&mut terminal, &["broken", "Restore this plugin"]);
    terminal.wait_for("Does not work");
}

#[test]
fn a_plugin_is_added_from_a_file_and_its_combination_is_tried_and_switched_off() {
    let sandbox = Sandbox::default();
    sandbox.copy_library("all_different", "rare");
    let mut terminal = open_plugins(&sandbox, &[]);
    choose_all(&mut terminal, &["Add a plugin", "From a file", "rare"]);
    terminal.wait_for("from now on: all-different");
    terminal.press(ENTER, "Look in the folder");
    choose_all(&mut terminal, &["rare", "All different"]);
    // 6 × 5 × 4 × 3 × 2 of the 7,776 throws have five different faces.
    terminal.wait_for("9.3% on one throw");
    terminal.choose("Try it");
    terminal.wait_for("Type the faces");
    terminal.press("6 2 3 4 1\r", "1 2 3 4 6 gives 22 points");
    let with_three = terminal.press("112\r", "1 1 2 gives no points");
    assert!(with_three.contains("56% on one throw"), "{with_three}");
    terminal.press("1\r", "Type this many: 2-6");
    terminal.press("17\r", "\"7\"");
    terminal.press(ESC, "Switch it off");

    let is_on = || sandbox.combination_ids().contains(&"all-different".into());
    terminal.choose("Switch it off");
    terminal.wait_for("It is switched off");
    assert!(!is_on());
    terminal.choose("Switch it on");
    terminal.wait_for("Switch it off");
    assert!(is_on());
}

#[test]
fn a_combination_for_other_sides_and_a_family_can_be_tried() {
    let sandbox = Sandbox::default();
    let mut terminal = open_plugins(&sandbox, &[]);
    choose_all(&mut terminal, &["faces", "Eights", "Try it"]);
    terminal.wait_for("Type the faces");
    terminal.press("8 8 1\r", "gives 16 points");
    terminal.press(ESC, "Switch it off");
    choose_all(&mut terminal, &["Back", "One face"]);
    let page = terminal.wait_for("Invent a box");
    assert!(!page.contains("Switch it"), "{page}");
}

#[test]
fn inventing_a_box_says_what_the_numbers_of_a_family_mean() {
    let sandbox = Sandbox::default();
    sandbox.copy_library("prize", "home/plugins/prize");
    let mut terminal = open_main_menu(&sandbox);
    choose_all(&mut terminal, &["New game", "Invent a box", "Prize"]);
    let prompt = terminal.wait_for("Type the numbers");
    for sentence in [
        "The numbers: give a face, and then the points for each such die.",
        "For example, 6, 10 means: any dice",
    ] {
        assert!(prompt.contains(sentence), "{prompt}");
    }
    terminal.press("5 3\r", "Put it on the card");
}
