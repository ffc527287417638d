//! Tests finding, writing, checking, adding and removing plugins, and the cache of their answers.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use noppa::support::files;
use noppa_tests::{Sandbox, copy_folder, library, root};
use serde_json::json;

use crate::support::crates::build_plugin;

fn is_loaded(sandbox: &Sandbox, id: &str) -> bool {
    sandbox.combination_ids().iter().any(|loaded| loaded == id)
}

#[test]
fn nothing_is_loaded_from_the_working_directory() {
    let sandbox = Sandbox::default();
    sandbox.copy_library("faulty", "here");
    sandbox.copy_library("faulty", "plugins/below");
    sandbox.write("plugin-api/Cargo.toml", "");
    assert_eq!(sandbox.combination_ids().len(), 34);
}

#[test]
fn the_plugin_flags_choose_which_libraries_are_loaded() {
    let sandbox = Sandbox::default();
    sandbox.copy_library("faulty", "only/one");
    sandbox.copy_library("faulty", "two");
    let scores = sandbox.run(&format!(
        "score --json --plugins-dir only --plugin two{DLL_SUFFIX} --plugin only/one{DLL_SUFFIX} 1"
    ));
    assert_eq!(
        (scores.json(), scores.stderr.as_str()),
        (json!({ "scores": { "one": 7, "two": 7 } }), "")
    );
    sandbox
        .run("play --plugins-dir only --rules yatzy")
        .fails(1, "No loaded plugin has the combination \"ones\"");
    sandbox
        .run("rules --plugin missing.so")
        .fails(1, "Cannot read missing.so");
}

#[test]
fn with_no_plugins_the_error_says_where_the_game_looked_and_what_to_do() {
    let sandbox = Sandbox::default();
    sandbox.write("bare/README", "");
    sandbox
        .run("--list-combinations --plugins-dir bare")
        .fails(1, "looked for in:\n  bare\nPut a plugin's library there");
}

#[test]
fn of_two_plugins_with_one_id_the_users_wins_and_a_warning_names_both() {
    let sandbox = Sandbox::default();
    sandbox.copy_library("faulty", "home/plugins/rival");
    let output = sandbox.run("score --json 66666");
    assert_eq!(output.json()["scores"]["chance"], 7);
    assert!(
        output.stderr.lines().count() == 1
            && output.stderr.contains("rival")
            && output.stderr.contains("noppa_plugin_chance"),
        "{}",
        output.stderr
    );
}

#[test]
fn a_plugin_is_added_removed_and_restored() {
    let sandbox = Sandbox::default();
    sandbox.copy_library("all_different", "rare");
    sandbox.run(&format!("plugin add rare{DLL_SUFFIX}")).ok();
    for (name, id, origin) in [
        ("rare", "all-different", "user"),
        ("pair-sums", "pairs-to-six", "stock"),
    ] {
        assert!(is_loaded(&sandbox, id));
        sandbox.run(&format!("plugin remove {name}")).ok();
        assert!(!is_loaded(&sandbox, id));
        let listed = sandbox.run("plugin list --json").json();
        let entry = listed
            .as_array()
            .unwrap()
            .iter()
            .find(|entry| entry["name"] == name)
            .unwrap();
        assert_eq!(
            (&entry["status"], &entry["origin"]),
            (&json!("removed"), &json!(origin))
        );
        sandbox.run(&format!("plugin restore {name}")).ok();
        assert!(is_loaded(&sandbox, id));
    }
    sandbox
        .run("plugin remove runz")
        .fails(2, "Did you mean \"runs\"?");
    sandbox
        .run("plugin remove ../config.toml")
        .fails(2, "No plugin in use");
    sandbox.write("home/plugins/broken.so", "");
    assert!(
        sandbox
            .run("plugin list")
            .ok()
            .contains("Skipped: the system cannot load it")
    );
}

fn set_age(file: &Path, days: u64) {
    let time = SystemTime::now() - Duration::from_secs(days * 86_400);
    let file = File::options().write(true).open(file).unwrap();
    file.set_modified(time).unwrap();
}

#[test]
fn the_latest_file_of_a_plugin_wins_and_all_its_files_are_removed_and_restored_together() {
    let sandbox = Sandbox::default();
    sandbox.copy_library("all_different", "rare");
    let added = sandbox.run(&format!("plugin add --json rare{DLL_SUFFIX}"));
    let added = PathBuf::from(added.json()["file"].as_str().unwrap());
    let from_cargo = format!("home/plugins/{DLL_PREFIX}noppa_plugin_rare");
    let dropped = sandbox.copy_library("nicknames", &from_cargo);
    let loaded = || ["all-different", "snake-eyes"].map(|id| is_loaded(&sandbox, id));
    set_age(&added, 2);
    assert_eq!(loaded(), [false, true]);
    assert_eq!(sandbox.run("rules").stderr, "");
    set_age(&dropped, 3);
    assert_eq!(loaded(), [true, false]);

    // A newer library for another system, as a synced folder may hold, hides nothing.
    let foreign = if cfg!(windows) { "so" } else { "dll" };
    sandbox.write(
        &format!("home/plugins/rare.{foreign}"),
        "not for this system",
    );
    sandbox.run("plugin remove rare").ok();
    assert_eq!(loaded(), [false, false]);
    sandbox.run("plugin restore rare").ok();
    assert_eq!(loaded(), [true, false]);

    // The version that was removed last comes back, even if its file is the older one.
    sandbox.run("plugin remove rare").ok();
    set_age(&sandbox.copy_library("nicknames", "home/plugins/rare"), 9);
    sandbox.run("plugin remove rare").ok();
    sandbox.run("plugin restore rare").ok();
    assert_eq!(loaded(), [false, true]);
}

#[test]
fn one_combination_is_switched_off_and_on_and_a_game_under_way_keeps_it() {
    let sandbox = Sandbox::default();
    sandbox.run("play --rules maxi-yatzy --players Ann").ok();
    let removed = sandbox.run("plugin remove Castle --json").json();
    assert_eq!(removed, json!({ "removed": "castle" }));
    assert!(!is_loaded(&sandbox, "castle") && is_loaded(&sandbox, "tower"));
    let listed = sandbox.run("plugin list --json").json();
    let mut entries = listed.as_array().unwrap().iter();
    let groups = entries.find(|entry| entry["name"] == "groups").unwrap();
    assert_eq!(groups["switched_off"], json!(["castle"]));
    sandbox
        .run("rules maxi-yatzy")
        .fails(1, "\"castle\" is switched off");
    let marked = sandbox.feed("resume --json", "score castle\n");
    assert_eq!(marked.events("scored").len(), 1);

    sandbox.run("plugin restore castle").ok();
    sandbox.run("rules maxi-yatzy").ok();
    sandbox
        .run("plugin restore castle")
        .fails(2, "No removed plugin or switched-off combination");
    sandbox
        .run("plugin remove castel")
        .fails(2, "Did you mean \"castle\"?");
}

#[test]
fn an_unknown_id_names_a_removed_plugin_only_if_that_plugin_had_it() {
    let sandbox = Sandbox::default();
    sandbox.copy_library("all_different", "home/plugins/rare");
    for name in ["rare", "pair-sums"] {
        sandbox.run(&format!("plugin remove {name}")).ok();
    }
    let error = |id: &str| sandbox.run(&format!("odds --combinations {id}")).stderr;
    assert!(error("all-different").contains("noppa plugin restore rare"));
    for id in ["pairs-to-six", "pairs-to(9)"] {
        assert!(error(id).contains("noppa plugin restore pair-sums"), "{id}");
    }
    let unknown = error("unicorn");
    assert!(unknown.contains("No loaded plugin") && !unknown.contains("restore"));
}

#[test]
fn the_first_version_of_notes_and_markers_is_still_understood() {
    let sandbox = Sandbox::default();
    copy_folder(
        &root().join("tests/fixtures/plugins-1"),
        &sandbox.path("home"),
    );
    sandbox.write(&format!("home/removed-plugins/lucky{DLL_SUFFIX}"), "lucky");
    let listed = sandbox.run("plugin list").ok().to_owned();
    for fact in [
        "lucky 0.3.0 (yours)",
        "Added from https://example.org/ann/lucky",
        "Switched off: castle.",
    ] {
        assert!(listed.contains(fact), "{listed}");
    }
    sandbox
        .run("odds --combinations lucky-sevens")
        .fails(2, "plugin restore lucky");
}

#[test]
fn every_stock_plugin_has_a_version_and_a_description() {
    let listed = Sandbox::default().run("plugin list --json").json();
    for entry in listed.as_array().unwrap() {
        assert!(entry["version"].is_string() && entry["description"].is_string());
        assert_eq!(entry.get("repository"), None);
    }
}

#[test]
fn the_combinations_flag_takes_members_of_families() {
    let sandbox = Sandbox::default();
    let score = |boxes: &str, dice| sandbox.run(&format!("score --combinations {boxes} {dice}"));
    let boxes = "sixes,pairs-to(9),sum(25,30)";
    assert_eq!(
        score(boxes, "--json 336645").json()["scores"],
        json!({ "sixes": 12, "pairs-to-9": 27, "sum-25-30": 27 })
    );
    assert!(score(boxes, "336645").ok().contains("Sum 25 to 30"));
    let played = sandbox.run(&format!(
        "play --json --dice 6 --combinations {boxes} --players computer:expert"
    ));
    assert_eq!(played.events("scored").len(), 3);
    sandbox.write(
        "shared.toml",
        sandbox.run("share general --combinations sum(25,30)").ok(),
    );
    let shared = sandbox.run("score --json --rules shared.toml 56666");
    assert_eq!(shared.json()["scores"], json!({ "sum-25-30": 29 }));
    for (boxes, message) in [
        ("sum(25,30", "not closed"),
        ("sum(30,25)", "the lowest and then the highest"),
        ("sum(5)or(chance)", "more than one combination"),
        ("sum(5),sum(5)", "sum-5"),
        (
            "only(1000,1000,1000,1000,1000,1000,1000,1000,1000)",
            "48 characters",
        ),
    ] {
        score(boxes, "12345").fails(2, message);
    }
}

#[test]
fn a_checkouts_game_that_is_run_elsewhere_writes_a_new_crate_where_it_is_run() {
    let sandbox = Sandbox::with_program(noppa_tests::checkout_program());
    sandbox.run("plugin new far-away").ok();
    assert!(sandbox.path("far-away/README.md").exists());
    assert!(!root().join("plugins/far-away").exists());
}

#[test]
fn a_check_shows_the_odds_of_the_tutorials_rare_combination() {
    let sandbox = Sandbox::default();
    sandbox.copy_library("all_different", "rare");
    insta::assert_snapshot!(
        "check",
        sandbox.run(&format!("plugin check rare{DLL_SUFFIX}")).ok()
    );
}

#[test]
fn a_language_that_a_plugin_declines_falls_back_on_english() {
    let sandbox = Sandbox::default();
    let score = |language| {
        sandbox
            .command(&format!("score 12345 --lang {language} --plugin"))
            .arg(library("all_different"))
            .output()
            .unwrap()
    };
    assert!(
        String::from_utf8(score("fi").stdout)
            .unwrap()
            .contains("Kaikki eri")
    );
    assert!(
        String::from_utf8(score("nb").stdout)
            .unwrap()
            .contains("All different")
    );
}

#[test]
fn a_new_crate_outside_the_checkout_passes_its_test_and_plays() {
    let sandbox = Sandbox::default();
    assert!(
        sandbox
            .run("plugin new Dice --dir mine")
            .ok()
            .contains("noppa plugin check mine")
    );
    let built = build_plugin(&sandbox.path("mine/dice"), "dice");
    noppa_tests::run_checked(sandbox.command("plugin add").arg(built));
    assert_eq!(
        sandbox.run("score --json 11336").json()["scores"]["dice"],
        28
    );

    sandbox
        .run("plugin new dice --dir mine")
        .fails(1, "exists already");
    for name in ["../up", "7up", "väinö", "api", "con", "lpt1"] {
        sandbox
            .run(&format!("plugin new {name} --dir mine"))
            .fails(2, name);
    }
}

#[test]
fn adding_a_plugin_keeps_a_copy_of_the_library_that_it_replaces() {
    let sandbox = Sandbox::default();
    sandbox.write("home/plugins/rare.dll", "an earlier one");
    sandbox.copy_library("all_different", "rare");
    sandbox.run(&format!("plugin add rare{DLL_SUFFIX}")).ok();
    assert!(is_loaded(&sandbox, "all-different"));
    let kept = std::fs::read_to_string(sandbox.path("home/removed-plugins/replaced/rare.dll"));
    assert_eq!(kept.unwrap(), "an earlier one");
    sandbox
        .run("rules --plugin home")
        .fails(1, "has no Cargo.toml");
}

#[test]
fn new_and_check_warn_of_an_id_that_a_stock_plugin_has() {
    let sandbox = Sandbox::default();
    let own = sandbox.copy_library("faulty", "chance");
    let stock = noppa_tests::library("noppa_plugin_chance");
    for (command, warned) in [
        ("plugin new chance --dir crates".to_owned(), true),
        ("plugin new lucky --dir crates".to_owned(), false),
        (format!("plugin check {}", own.display()), true),
        (format!("plugin check {}", stock.display()), false),
    ] {
        let output = sandbox.run(&command);
        assert!(!output.ok().is_empty());
        assert_eq!(
            output.stderr.contains("has chance too"),
            warned,
            "{command}: {output:?}"
        );
    }
}

#[test]
fn a_library_is_asked_again_only_when_it_or_its_cached_answers_have_changed() {
    let sandbox = Sandbox::with_empty_cache();
    let library = sandbox.copy_library("faulty", "only/mine");
    let scores = || {
        let output = sandbox.run("score --json --plugins-dir only 12345");
        output.json()["scores"].to_string()
    };
    assert_eq!(scores(), r#"{"mine":7}"#);
    let [cache_file] = &files::list(&sandbox.path("home/cache/plugins"))[..] else {
        panic!("one library has one file");
    };
    let written = || cache_file.metadata().unwrap().modified().unwrap();
    let first = written();
    assert_eq!((scores().as_str(), written()), (r#"{"mine":7}"#, first));

    crate::support::replace_in_file(cache_file, "7,7", "9,9");
    assert_eq!(scores(), r#"{"mine":7}"#);
    assert_ne!(written(), first);

    let modified = library.metadata().unwrap().modified().unwrap();
    sandbox.copy_library("noppa_plugin_chance", "only/mine");
    let replaced = File::options().write(true).open(&library);
    replaced.unwrap().set_modified(modified).unwrap();
    assert_eq!(scores(), r#"{"chance":15}"#);
}

#[test]
fn cached_answers_depend_on_a_librarys_content_and_not_on_its_times() {
    let sandbox = Sandbox::with_empty_cache();
    let list = || sandbox.run("--list-combinations --plugins-dir only");
    let library = sandbox.copy_library("faulty", "only/mine");
    list().ok();
    let cache_file = files::list(&sandbox.path("home/cache/plugins")).remove(0);
    let written = || cache_file.metadata().unwrap().modified().unwrap();
    let first = written();

    sandbox.copy_library("faulty", "only/mine");
    list().ok();
    assert_eq!(written(), first);

    crate::support::overwrite_with_zeros(&library);
    list().fails(1, "Skipped");
}
