//! Tests editing, renaming and deleting the user's own rule sets and invented boxes in the menus.

use std::fs;

use noppa::rules::{RuleFile, all_rule_files, save_rule_file};
use noppa::support::paths::Home;
use noppa_tests::Sandbox;

use crate::support::menus::{choose_all, fast_sandbox, open_main_menu};
use crate::support::terminal::{DOWN, ENTER, ESC, Terminal};

const OURS: &str = "\
# The rules of the cottage.\r
Name = \"Our Yatzy\"\r
rolls = 3 # Grandma wants four\r
combinations = [\r
  \"sixes\",\r
  { id = \"big\", name = \"Big\", when = \"sum(25, 30) and not run(2)\", points = 30, copies = 2 },\r
]\r
\r
# Added in 2019.\r
[bonus]\r
combinations = [\"sixes\", \"big\"]\r
threshold = 18\r
points = 10\r
";

const FILE: &str = "home/rules/our-yatzy.toml";

/// Opens the set-up with the user's own rule set chosen.
fn set_up_ours(sandbox: &Sandbox) -> Terminal {
    sandbox.write(FILE, OURS);
    let mut terminal = open_main_menu(sandbox);
    choose_all(&mut terminal, &["New game", "Rule set", "Our Yatzy"]);
    terminal
}

fn read(sandbox: &Sandbox, file: &str) -> String {
    fs::read_to_string(sandbox.path(file)).unwrap()
}

fn confirm(terminal: &mut Terminal, then: &str) -> String {
    terminal.wait_for("❯ No, go back");
    terminal.press(&[DOWN, ENTER].concat(), then)
}

#[test]
fn saving_the_changes_asks_nothing_and_keeps_the_comments_and_the_line_endings() {
    let sandbox = fast_sandbox();
    let mut terminal = set_up_ours(&sandbox);
    choose_all(
        &mut terminal,
        &["Rolls", "4", "Save these", "Save the changes to Our Yatzy"],
    );
    terminal.wait_for("Saved in");
    assert_eq!(read(&sandbox, FILE), OURS.replace("rolls = 3", "rolls = 4"));
}

#[test]
fn a_rule_set_is_edited_renamed_and_deleted_and_the_set_up_follows() {
    let sandbox = fast_sandbox();
    let mut terminal = set_up_ours(&sandbox);
    choose_all(
        &mut terminal,
        &[
            "Rule set",
            "Your own rule sets",
            "Our Yatzy",
            "Edit",
            "Rolls",
            "2",
        ],
    );
    terminal.press(ESC, "Your changes to Our Yatzy will be lost");
    terminal.press(ENTER, "Rolls a turn");
    choose_all(&mut terminal, &["Save the changes", "Our Yatzy", "Rename"]);
    terminal.press("Yatzy\r", "There is a rule set called \"Yatzy\" already");
    terminal.press("../Mökki\r", "mökki.toml");
    let renamed = OURS
        .replace("rolls = 3", "rolls = 2")
        .replace("Our Yatzy", "../Mökki");
    assert_eq!(read(&sandbox, "home/rules/mökki.toml"), renamed);
    assert!(!sandbox.path(FILE).exists());
    assert!(read(&sandbox, "home/last-setup.json").contains("mökki"));
    terminal.press(ESC, "❯ Your own  ../Mökki");
    let setup = terminal.press(ESC, "Rule set      ../Mökki\n");
    assert!(setup.contains("Rolls a turn  2"), "{setup}");

    choose_all(
        &mut terminal,
        &["Rule set", "Your own rule sets", "../Mökki", "Delete"],
    );
    terminal.press(ENTER, "mökki.toml");
    choose_all(&mut terminal, &["../Mökki", "Delete"]);
    assert!(!confirm(&mut terminal, "Add a file").contains("Your own"));
    assert!(!sandbox.path("home/rules/mökki.toml").exists());
    terminal.press(ESC, "Rule set      General game");
}

#[test]
fn a_rename_never_replaces_another_file_and_a_broken_file_can_only_be_deleted() {
    let sandbox = fast_sandbox();
    sandbox.write("home/rules/broken.toml", "dice = 99\n");
    let mut terminal = set_up_ours(&sandbox);
    choose_all(
        &mut terminal,
        &["Rule set", "Your own rule sets", "Our Yatzy", "Rename"],
    );
    terminal.press("Broken\r", "There is a rule set called \"Broken\" already");
    terminal.press(ESC, "broken.toml");
    terminal.press(ENTER, "❯ Delete...");
    assert_eq!(read(&sandbox, "home/rules/broken.toml"), "dice = 99\n");
    assert_eq!(read(&sandbox, FILE), OURS);
}

#[test]
fn an_invented_box_is_changed_and_renamed_and_keeps_its_copies_and_its_bonus() {
    let sandbox = fast_sandbox();
    let mut terminal = set_up_ours(&sandbox);
    choose_all(&mut terminal, &["Your invented boxes: Big", "Big"]);
    // Nothing has changed, so Esc asks nothing.
    terminal.press(ESC, "Choose a box to change");
    choose_all(&mut terminal, &["Big", "Take back the last part", "Name"]);
    terminal.press("Huge\r", "Keep the changes");
    terminal.press(ESC, "Your changes to Huge will be lost");
    terminal.press(ENTER, "Keep the changes");
    choose_all(&mut terminal, &["Points", "A fixed"]);
    terminal.press("40\r", "Keep the changes");
    choose_all(&mut terminal, &["Keep the changes", "Save the changes"]);
    terminal.wait_for("Saved in");
    let text = read(&sandbox, FILE);
    let changed = r#"{ id = "big", name = "Huge", when = "sum(25, 30)", points = 40, copies = 2 }"#;
    assert!(
        text.contains(changed) && text.contains(&OURS[OURS.find("# Added").unwrap()..]),
        "{text}"
    );
}

#[test]
fn a_deleted_box_leaves_the_card_the_bonus_and_the_tick_list() {
    let sandbox = fast_sandbox();
    let mut terminal = set_up_ours(&sandbox);
    choose_all(
        &mut terminal,
        &["Your invented boxes", "Big", "Delete this box"],
    );
    confirm(&mut terminal, "Big is off the card");
    terminal.choose("Save the changes");
    assert!(
        !terminal
            .press(ENTER, "1 box on the card")
            .contains("Your invented")
    );
    let text = read(&sandbox, FILE);
    assert!(
        !text.contains("big") && text.contains("# Added in 2019."),
        "{text}"
    );
    choose_all(&mut terminal, &["Combinations", "Start from"]);
    assert!(!terminal.wait_for("[x] Sixes").contains("Big"));
}

#[test]
fn a_file_that_is_changed_in_place_holds_exactly_the_new_rules() {
    let sandbox = Sandbox::default();
    let stock = all_rule_files(&Home::at(sandbox.path("home")));
    let path = sandbox.path("changed.toml");
    for before in &stock {
        for after in stock.iter().flat_map(|file| &file.spec) {
            save_rule_file(after, Some(before), &path).unwrap();
            let changed = RuleFile::read(&path);
            assert!(changed.is_well_formed(), "{}", changed.text());
            assert_eq!(
                changed.spec.unwrap().to_toml(),
                after.to_toml(),
                "from {}",
                before.key
            );
        }
    }
}

#[test]
fn the_list_of_rule_sets_is_filtered_by_family() {
    let sandbox = fast_sandbox();
    let mut terminal = open_main_menu(&sandbox);
    terminal.choose("Rules and odds");
    let found = terminal.press("nordic", "Searching for \"nordic\"");
    assert!(
        found.matches("Nordic  ").count() == 4 && !found.contains("Yahtzee"),
        "{found}"
    );
}

#[test]
fn the_only_box_of_a_card_cannot_be_deleted() {
    let sandbox = fast_sandbox();
    sandbox.write(
        FILE,
        "combinations = [{ id = 'big', name = 'Big', when = 'sum(25, 30)' }]",
    );
    let mut terminal = open_main_menu(&sandbox);
    choose_all(
        &mut terminal,
        &[
            "New game",
            "Rule set",
            "our-yatzy",
            "Your invented",
            "Big",
            "Delete",
        ],
    );
    terminal.wait_for("A game needs at least one combination");
}
