//! Tests families of combinations, such as `of-a-kind(3)`: the stock ones, a third party's, and one
//! that misbehaves.

use std::collections::HashSet;
use std::env::consts::DLL_SUFFIX;

use noppa::plugins::Term;
use noppa::support::files;
use noppa_engine::{Hand, ScoreTable};
use noppa_tests::{Sandbox, library, stock_catalogue};
use serde_json::json;

/// The score table of a family's member, or `None` if it does not fit this number of dice.
fn member_table(id: &str, numbers: &[u32], dice: u8) -> Option<ScoreTable> {
    let term = Term::from_id(id).with_numbers(numbers.to_vec());
    stock_catalogue()
        .find(&term, dice)
        .unwrap()
        .unwrap()
        .tables
        .remove(&dice)
}

#[test]
fn named_combinations_equal_the_matching_members_of_their_families() {
    let words = ["two", "three", "four", "five", "six"];
    let mut named: Vec<(String, &str, Vec<u32>)> = Vec::new();
    for (word, number) in words.into_iter().zip(2..) {
        named.push((format!("{word}-of-a-kind"), "of-a-kind", vec![number]));
        named.push((format!("run-of-{word}"), "run", vec![number]));
    }
    let others: [(&str, &str, &[u32]); 12] = [
        ("ones", "face", &[1]),
        ("sixes", "face", &[6]),
        ("divisible-by-three", "divisible-by", &[3]),
        ("indivisible-by-two", "indivisible-by", &[2]),
        ("pairs-to-seven", "pairs-to", &[7]),
        ("full-house", "groups", &[2, 3]),
        ("tower", "groups", &[4, 2]),
        ("three-pairs", "groups", &[2, 2, 2]),
        ("large-straight", "showing", &[6, 5, 4, 3, 2]),
        ("divisible-by-two", "only", &[2, 4, 6, 4]),
        ("chance", "sum", &[0, 60]),
        ("chance", "only", &[1, 2, 3, 4, 5, 6]),
    ];
    named.extend(others.map(|(id, family, numbers)| (id.to_owned(), family, numbers.to_vec())));
    for (id, family, numbers) in named {
        let tables = &stock_catalogue().get(&id).unwrap().tables;
        for dice in 1..=7 {
            assert!(
                tables.get(&dice) == member_table(family, &numbers, dice).as_ref(),
                "{id} {dice}"
            );
        }
    }
}

#[test]
fn members_without_a_name_score_as_the_manual_says() {
    for (family, numbers, dice, points) in [
        ("pairs-to", &[9][..], "4455", 18),
        ("pairs-to", &[9], "3456", 18),
        ("pairs-to", &[9], "4445", 0),
        ("divisible-by", &[5], "55", 10),
        ("indivisible-by", &[5], "1346", 14),
        ("of-a-kind", &[7], "22222226", 14),
        ("run", &[1], "135", 5),
        ("groups", &[1, 3], "22256", 12),
        ("groups", &[2, 3], "333666", 24),
        ("showing", &[1, 1, 6], "11166", 8),
        ("showing", &[1, 1, 6], "12366", 0),
        ("only", &[1, 6], "11111", 5),
        ("only", &[1, 6], "11256", 0),
        ("sum", &[13], "12226", 13),
        ("sum", &[13], "12236", 0),
        ("sum", &[25, 30], "55555", 25),
        ("sum", &[25, 30], "66666", 30),
        ("sum", &[25, 30], "45555", 0),
    ] {
        let roll: Hand = dice.parse().unwrap();
        let table = member_table(family, numbers, roll.len()).unwrap();
        assert_eq!(table.get(roll), points, "{family}{numbers:?} {dice}");
    }
}

#[test]
fn every_stock_family_has_every_language_and_one_plugin_passes_its_check() {
    check_stock_families(|plugin| plugin == "chance");
}

#[test]
#[ignore = "slow: traces every roll of up to ten dice"]
fn every_stock_family_passes_its_check_and_has_every_language() {
    check_stock_families(|_| true);
}

/// Checks the texts of all families, and runs `plugin check` on the chosen plugins.
fn check_stock_families(is_checked: fn(&str) -> bool) {
    let sandbox = Sandbox::default();
    let mut ids = Vec::new();
    let mut checked_plugins = HashSet::new();
    for (family, library) in stock_catalogue().families() {
        // One check covers all the families of a plugin.
        if is_checked(&library.name) && checked_plugins.insert(&library.name) {
            let checked =
                noppa_tests::run_checked(sandbox.command("plugin check").arg(&library.path));
            assert!(
                checked.contains("ok       families take or decline"),
                "{checked}"
            );
        }
        for text in [
            &family.title,
            &family.example.name,
            &family.example.condition,
        ] {
            assert!(
                text.0.keys().eq(noppa::support::text::languages()),
                "{text:?}"
            );
        }
        ids.push(family.term.id.as_str());
    }
    assert!(!checked_plugins.is_empty());
    assert_eq!(
        ids.join(" "),
        "divisible-by face groups indivisible-by of-a-kind only pairs-to run showing sum"
    );
}

#[test]
fn a_third_partys_family_is_listed_checked_and_added_but_is_no_combination() {
    let sandbox = Sandbox::default();
    let before = sandbox.run("--list-combinations --json").json();
    sandbox.copy_library("above", "above");
    let checked = sandbox
        .run(&format!("plugin check above{DLL_SUFFIX} --json"))
        .json();
    assert_eq!(checked["families"][0]["example"]["id"], "above(3)");
    assert_eq!(checked["families"][0]["example"]["odds"][0]["chance"], 0.5);
    let added = sandbox.run(&format!("plugin add above{DLL_SUFFIX}"));
    assert!(added.ok().contains("when = \"above(3)\""), "{added:?}");
    assert!(
        sandbox
            .run("--list-combinations")
            .ok()
            .contains("every die is above 3")
    );
    assert_eq!(sandbox.run("--list-combinations --json").json(), before);

    sandbox.copy_library("above", "home/plugins/twin");
    assert!(
        sandbox
            .run("rules")
            .stderr
            .contains("Two plugins have above(..)")
    );
}

#[test]
fn a_check_finds_numbers_that_a_family_breaks_on() {
    let sandbox = Sandbox::default();
    let mut check = sandbox.command("plugin check");
    let output = noppa_tests::RunOutput::from_command(check.arg(library("moody")), b"");
    output.fails(1, "did not pass");
    for shown in [
        "FAILED   families",
        "\"moody(0, 1)\", it panicked (no such mood)",
    ] {
        assert!(output.stdout.contains(shown), "{}", output.stdout);
    }
    assert!(!output.stdout.contains("not run"), "{}", output.stdout);
}

#[test]
fn a_combination_can_stay_off_the_general_card_and_adding_says_so() {
    let sandbox = Sandbox::default();
    sandbox.copy_library("nicknames", "nicknames");
    let add = format!("plugin add nicknames{DLL_SUFFIX}");
    let added = sandbox.run(&add);
    for line in [
        "card from now on: snake-eyes, ace-deuce.",
        "ticked or named: boxcars.",
    ] {
        assert!(added.ok().contains(line), "{added:?}");
    }
    assert_eq!(
        sandbox.run(&format!("{add} --json")).json()["on_general_card"],
        json!(["snake-eyes", "ace-deuce"])
    );
    let general = sandbox.run("score --json 11666").json()["scores"].take();
    assert_eq!(
        (&general["snake-eyes"], general.get("boxcars")),
        (&json!(20), None)
    );
    assert_eq!(
        sandbox.run("score --json --combinations boxcars 66").json(),
        json!({ "scores": { "boxcars": 20 } })
    );
}

#[test]
fn family_members_are_cached_in_a_few_files_and_never_mixed_up() {
    let sandbox = Sandbox::with_empty_cache();
    let cache_times = || {
        let files = files::list(&sandbox.path("home/cache/plugins"));
        files
            .iter()
            .map(|file| file.metadata().unwrap().modified().unwrap())
            .collect::<Vec<_>>()
    };
    let points = |min_sum: u32| {
        let rules = format!("combinations = [{{ id = 'mine', when = 'sum({min_sum}, 30)' }}]");
        sandbox.write("mine.toml", rules);
        sandbox.run("score --json --rules mine.toml 12345").json()["scores"]["mine"].clone()
    };
    sandbox.combination_ids();
    let libraries = cache_times().len();
    for min_sum in 6..30 {
        assert_eq!(
            points(min_sum),
            if min_sum <= 15 { 15 } else { 0 },
            "{min_sum}"
        );
    }
    let before = cache_times();
    assert!((2..=16).contains(&(before.len() - libraries)));
    assert_eq!((points(29), cache_times()), (0.into(), before));
}
