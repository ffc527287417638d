//! Tests the translations: every language has every message and fits the screen, and the right
//! language is chosen.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};
use noppa::support::text::languages;
use noppa_tests::{RunOutput, Sandbox, root, stock_catalogue, stock_rulebook};

use crate::support::menus::{choose_all, fast_sandbox};
use crate::support::read_all_text;
use crate::support::terminal::Terminal;

/// Each message of a language, with the variables that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source =
        fs::read_to_string(root().join(format!("host/i18n/{language}/noppa.ftl"))).unwrap();
    let mut messages = BTreeMap::new();
    for entry in parser::parse_runtime(source.as_str()).unwrap().body {
        let Entry::Message(message) = &entry else {
            continue;
        };
        let id = message.id.name.to_owned();
        let text = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
        assert!(
            text.chars().all(|c| c.is_ascii() || c.is_alphabetic()),
            "{language}: {text} has punctuation that is not ASCII"
        );
        // The form "one" is chosen for -1 too, so it must show the number itself.
        for selection in text.split("{ $points ->").skip(1) {
            let one = selection.lines().find(|line| line.contains("[one]"));
            assert!(
                one.is_none_or(|line| line.contains("$points")),
                "{language}: {text}"
            );
        }
        let variables = text.split('$').skip(1).map(|rest| {
            rest.chars()
                .take_while(|c| c.is_alphanumeric() || *c == '_')
                .collect()
        });
        assert!(
            messages.insert(id.clone(), variables.collect()).is_none(),
            "{language} has {id} twice"
        );
    }
    messages
}

#[test]
fn every_language_has_every_message_with_its_variables() {
    assert!(
        ["en", "fi", "nb"]
            .iter()
            .all(|code| languages().contains(code))
    );
    let english = messages("en");
    for language in languages() {
        let translated = messages(language);
        let differing: Vec<&String> = english
            .keys()
            .chain(translated.keys())
            .filter(|id| english.get(*id) != translated.get(*id))
            .collect();
        assert!(differing.is_empty(), "{language}: {differing:?}");
        assert!(
            stock_catalogue()
                .combinations()
                .all(|combination| combination.name.0.contains_key(language)),
            "{language}"
        );
    }
}

#[test]
fn every_message_is_used() {
    let code = read_all_text(&root().join("host/src"));
    let between_quotes: BTreeSet<_> = code.split('"').collect();
    let unused: Vec<String> = messages("en")
        .into_keys()
        .filter(|id| !between_quotes.contains(id.as_str()))
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn the_lang_flag_overrides_the_settings_and_the_settings_override_the_locale() {
    let sandbox = Sandbox::default();
    let first_box = |locale: &str, flags: &str| {
        let output = RunOutput::from_command(
            sandbox
                .command(&format!("score 1 {flags}"))
                .env("LC_ALL", locale),
            b"",
        );
        output
            .ok()
            .lines()
            .nth(1)
            .unwrap()
            .split(' ')
            .next()
            .unwrap()
            .to_owned()
    };
    #[cfg(target_os = "linux")]
    assert_eq!(
        ["fi_FI.UTF-8", "no_NO", "nn_NO.UTF-8", "de_DE.UTF-8"].map(|locale| first_box(locale, "")),
        ["Ykköset", "Enere", "Enere", "Ones"]
    );
    sandbox.write("home/config.toml", "language = 'nb'");
    assert_eq!(
        ["", "--lang FI"].map(|flags| first_box("en_GB.UTF-8", flags)),
        ["Enere", "Ykköset"]
    );
}

#[test]
fn a_box_is_accepted_by_its_translated_name_and_json_is_the_same_in_every_language() {
    let sandbox = Sandbox::default();
    let play = "play --rules yatzy --players Ann,computer:expert --seed 1";
    assert!(
        sandbox
            .feed(&format!("{play} --lang fi"), "score YKKÖ\n")
            .ok()
            .contains("Ann merkitsi: Ykköset")
    );
    for (arguments, input) in [
        (play, "score ykköset\nscore hus\nkeep 9\ncard\n"),
        ("--list-combinations", ""),
        ("rules yahtzee", ""),
    ] {
        let [english, finnish] = ["en", "fi"].map(|language| {
            sandbox
                .feed(&format!("{arguments} --json --lang {language}"), input)
                .ok()
                .to_owned()
        });
        assert_eq!(english, finnish);
    }
}

#[test]
fn every_language_fits_80_by_24_with_nothing_cut() {
    let sandbox = fast_sandbox();
    let names = stock_rulebook("general", Some(6), None)
        .rules
        .boxes()
        .iter()
        .map(|score_box| &stock_catalogue().get(score_box.id()).unwrap().name)
        .collect::<Vec<_>>();
    for language in languages() {
        let mut terminal = Terminal::open(
            &sandbox,
            &format!("play --dice 6 --players Ann,Bo,Cy,Dee --seed 1 --lang {language}"),
        );
        let screen = terminal.wait_for("Esc");
        assert!(
            names.iter().all(|name| screen.contains(&name.0[language])) && !screen.contains("Tab"),
            "{screen}"
        );
        insta::assert_snapshot!(language, screen);
    }
}

#[test]
fn the_menus_csv_has_the_separator_of_the_languages_spreadsheets() {
    let sandbox = fast_sandbox();
    let mut command = sandbox.command("play --combinations chance --players");
    RunOutput::from_command(command.arg("a;=b"), b"score chance\n").ok();
    let mut terminal = Terminal::open(&sandbox, "--lang fi");
    choose_all(
        &mut terminal,
        &["Tilastot", "Varmuuskopio", "Vie CSV", "Tämän kansion"],
    );
    let text = fs::read_to_string(sandbox.path("noppa-history.csv")).unwrap();
    assert!(
        text.starts_with("\u{feff}game;finished;") && text.contains(";\"a;=b\";"),
        "{text}"
    );
}
