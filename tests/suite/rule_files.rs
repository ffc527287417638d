//! Tests rule files as users write them, and the errors that they get.

use std::fs;

use noppa::rules::{RuleFile, all_rule_files, path_for_name};
use noppa_engine::Limits;
use noppa_tests::{Sandbox, root, stock_catalogue};
use serde_json::json;

const COTTAGE: &str = r#"name = "Mökki rules"
dice = 5
rolls = 3
order = "free"
combinations = [
  "ones", "sixes",
  { id = "run-of-four", name = "Small straight", points = 30 },
  { id = "three-of-a-kind", points = "all-dice" },
  { id = "five-of-a-kind", extra = 25 },    # on top
]

[bonus]
combinations = ["ones", "sixes"]
threshold = 21
points = 50
"#;

#[test]
fn points_and_extras_apply_only_when_the_condition_is_met() {
    let sandbox = Sandbox::default();
    sandbox.write("cottage.toml", COTTAGE);
    let scores = sandbox
        .feed("score --json --rules cottage.toml", "66666\n12344\n33356\n")
        .json_lines();
    let expected = [[0, 30, 0, 30, 55], [1, 0, 30, 0, 0], [0, 6, 0, 20, 0]];
    assert_eq!(scores.len(), expected.len());
    for (line, expected) in scores.iter().zip(expected) {
        assert_eq!(
            line["scores"]
                .as_object()
                .unwrap()
                .values()
                .cloned()
                .collect::<serde_json::Value>(),
            json!(expected)
        );
    }
    insta::assert_snapshot!("explained", sandbox.run("rules cottage.toml").ok());
}

#[test]
fn encodings_line_endings_and_loose_spelling_do_not_change_a_rule_file() {
    let sandbox = Sandbox::default();
    let read = |bytes: &[u8]| {
        sandbox.write("cottage.toml", bytes);
        sandbox.run("rules cottage.toml --json").json()
    };
    let clean = read(COTTAGE.as_bytes());
    let notepad = format!("\u{feff}{}", COTTAGE.replace('\n', "\r\n"));
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let typed = COTTAGE
        .replace("\"ones\"", "\" ONES \"")
        .replace("run-of-four", "Run of four")
        .replace("all-dice", "All_Dice ")
        .replace("\"free\"", "\"Free\"")
        .replace("dice = 5", "Dice\u{a0}= \"5\"")
        .replace("= 50", "= 50.0")
        .replace("[bonus]", "[Bonus]");
    for bytes in [
        notepad.clone().into_bytes(),
        utf16(&notepad, u16::to_le_bytes),
        utf16(&notepad, u16::to_be_bytes),
        COTTAGE.replace('\n', "\r").into_bytes(),
        typed.into_bytes(),
        format!("```toml\n{COTTAGE}```\n").into_bytes(),
    ] {
        assert_eq!(read(&bytes), clean);
    }
}

#[test]
fn a_combining_accent_does_not_lengthen_a_name() {
    let sandbox = Sandbox::default();
    let read = |letter: &str, count| {
        let name = letter.repeat(count);
        let file = format!("combinations = ['ones']\ncolumn = [{{ id = 'a', name = '{name}' }}]");
        sandbox.write("named.toml", file);
        sandbox.run("rules named.toml")
    };
    for letter in ["ä", "a\u{308}", "\u{958}"] {
        assert!(read(letter, 20).ok().contains(&letter.repeat(20)));
        read(letter, 21).fails(1, "1 to 20 characters");
    }
}

#[test]
fn all_errors_in_a_rule_file_are_reported_at_once_with_line_and_column() {
    let sandbox = Sandbox::default();
    let faulty = r#"name = "Väinö's \u001b[2J"
rols = 3
order = "fixed"
combinations = ["ones", "ful-house", "tower", "ones", "ones", "Multiples of 3",
  { id = "chance", points = -1, xtra = 1 }, { name = "No id" }, 7]

[bonus]
combinations = ["ones"]
threshold = 63

[joker]
combination = "yatzy"
"#;
    sandbox.write("faulty.toml", faulty);
    let output = sandbox.run("rules faulty.toml");
    assert_eq!(output.status, Some(1));
    insta::assert_snapshot!("faults", output.stderr);
}

#[test]
fn a_file_that_cannot_be_used_says_why() {
    let sandbox = Sandbox::default();
    let many = format!("combinations = [{}]", "\"chance\",".repeat(129));
    let latin1: Vec<u8> = COTTAGE.chars().map(|c| c as u8).collect();
    for (content, message) in [
        (
            &b"dice = 5\ncombinations = [ones]"[..],
            "bad.toml:2:17: Words need quotes",
        ),
        (
            "name = “Mine”".as_bytes(),
            "bad.toml:1:8: This is not valid TOML: string values must be quoted",
        ),
        (
            "combinations = [ones] # Ann’s rules".as_bytes(),
            "Words need quotes",
        ),
        (b"d\0i\0c\0e\0", "line 1 is not UTF-8"),
        (b"", "\"combinations\" is missing"),
        (&latin1, "line 1 is not UTF-8"),
        (&[b'#'; 70_000], "limit of 64 kB"),
        (many.as_bytes(), "at most 128 boxes"),
        (b"version = 4\ncombinations = 'all'", "later version"),
        (
            b"combinations = [{ id = 'chance', points = 10000, extra = 1 }]",
            "limit of 10000 points",
        ),
        (
            COTTAGE.replace("= 21", "= 36").as_bytes(),
            "bad.toml:14:13: The bonus cannot be reached: it needs 36, and its boxes give at most 35.",
        ),
    ] {
        sandbox.write("bad.toml", content);
        sandbox.run("play --rules bad.toml").fails(1, message);
    }
    sandbox
        .run("rules absent.toml")
        .fails(1, "There is no file absent.toml");
}

#[test]
fn a_bad_file_hides_no_other_and_a_users_yatzy_replaces_the_stock_one() {
    let sandbox = Sandbox::default();
    sandbox.write("home/rules/a-bad.toml", [0xff, 0xfe, 0x00]);
    sandbox.write("home/rules/Our Cottage.TOML.txt", COTTAGE);
    sandbox.write("home/rules/yatzy.toml", COTTAGE);
    let listed = sandbox.run("rules --json").json();
    let users: Vec<_> = listed.as_array().unwrap()[18..]
        .iter()
        .map(|entry| json!([entry["id"], entry["available"]]))
        .collect();
    assert_eq!(
        users,
        [json!(["our-cottage", true]), json!(["a-bad", false])]
    );
    for name in ["our-cottage", "mökki-rules"] {
        assert_eq!(
            sandbox.run(&format!("rules {name} --json")).json()["name"],
            "Mökki rules"
        );
    }
    sandbox.write("home/rules/plain.toml.txt", "combinations = 'all'");
    assert_eq!(sandbox.run("rules plain --json").json()["name"], "plain");
    assert_eq!(
        sandbox.run("rules yatzy --json").json()["name"],
        "Mökki rules"
    );
}

#[test]
fn a_misspelt_id_in_except_gets_a_warning() {
    let sandbox = Sandbox::default();
    sandbox.write("all.toml", "combinations = 'all'\nexcept = ['chanse']");
    let output = sandbox.run("score --json --rules all.toml 1");
    assert!(
        output.json()["scores"]["chance"] == 1
            && output.stderr.contains("all.toml:2:11")
            && output.stderr.contains("\"chance\"?"),
        "{output:?}"
    );
}

#[test]
fn the_stock_rule_sets_are_ordinary_files_and_survive_being_saved() {
    let sandbox = Sandbox::default();
    let files = all_rule_files(&noppa::support::paths::Home::at(sandbox.path("home")));
    assert_eq!(
        files.len(),
        fs::read_dir(root().join("host/rules")).unwrap().count()
    );
    for file in files {
        let resolve = |file: &RuleFile| file.resolve(stock_catalogue(), Limits::DEFAULT).unwrap();
        assert_eq!(
            resolve(&RuleFile::from_text(
                "saved",
                &file.spec.as_ref().unwrap().to_toml()
            )),
            resolve(&file)
        );
        sandbox.write(
            "copy.toml",
            sandbox.run(&format!("rules {} --source", file.key)).ok(),
        );
        assert_eq!(
            sandbox.run("rules copy.toml").ok(),
            sandbox.run(&format!("rules {}", file.key)).ok()
        );
    }
}

#[test]
fn the_name_of_a_saved_rule_set_is_never_a_path() {
    let home = noppa::support::paths::Home::at("/home".into());
    assert_eq!(
        path_for_name(&home, "../../Our/Cottage.").unwrap(),
        home.rules.join("our-cottage.toml")
    );
    for name in ["..", "Yatzy", "CON", "a\u{1b}[2J"] {
        assert!(path_for_name(&home, name).is_err(), "{name}");
    }
}

#[test]
fn two_boxes_of_one_name_are_pointed_out_and_never_guessed_between() {
    let sandbox = Sandbox::default();
    let card = "combinations = ['small-straight', { id = 'chance', name = 'Small straight' }]";
    sandbox.write("own.toml", card);
    let output = sandbox.feed(
        "play --json --rules own.toml --real-dice",
        "12345\nscore small straight\nscore small-straight\n",
    );
    assert!(
        output
            .stderr
            .contains("\"small-straight\" is called Small straight too"),
        "{output:?}"
    );
    let reason = output.events("rejected")[0]["reason"].to_string();
    assert!(reason.contains("small-straight, chance"), "{reason}");
    assert_eq!(output.events("scored")[0]["combination"], "small-straight");
}

#[test]
fn common_mistakes_in_rule_files_get_their_own_remedies() {
    let sandbox = Sandbox::default();
    let bonus = "bonus = { combinations = ['ones'], threshold = 63, points = 5 }";
    for (text, remedy) in [
        ("order = fixed", "1:9: Words need quotes. Write \"fixed\"."),
        (
            "combinations = [\n'ones',\n twos]",
            "3:2: Words need quotes. Write \"twos\".",
        ),
        ("[bonus", "unclosed table"),
        (
            "combinations = 'all'\n[bonus]\nwith = []",
            "Move it above the first [heading]",
        ),
        (
            "with = ['ones']",
            "only with combinations = \"all\". Write that",
        ),
        ("combinations = ['ones']\n[[combinations]]", "duplicate key"),
        (
            "combinations = ['3-of-a-kind']",
            "Did you mean \"three-of-a-kind\"?",
        ),
        (
            &format!("combinations = ['ones', 'twoz']\n{bonus}"),
            "The bonus cannot be reached",
        ),
    ] {
        sandbox.write("own.toml", text);
        let output = sandbox.run("rules own.toml");
        assert!(output.stderr.contains(remedy), "{text}: {output:?}");
    }
    sandbox.run("plugin remove groups").ok();
    let error = sandbox.run("rules yatzy").stderr;
    assert!(error.contains("noppa plugin restore groups"), "{error}");
}

#[test]
fn config_toml_txt_is_read_and_the_code_no_means_norwegian() {
    let sandbox = Sandbox::default();
    sandbox.write("home/config.toml.txt", "language = 'nb'");
    sandbox.write(
        "own.toml",
        "name = { en = 'Cabin', no = 'Hytte' }\ncombinations = ['ones']",
    );
    assert!(sandbox.run("rules own.toml").ok().starts_with("Hytte"));
}

#[test]
fn a_missing_plugin_is_called_missing_and_no_other_game_is_suggested() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "own.toml",
        "combinations = ['lucky-sevens', 'four-pairs', 'seven-of-a-kind', 'run-of-seven', 'thirteens', 'nine-of-a-kind', 'divisible-by-ten']",
    );
    let output = sandbox.run("rules own.toml");
    output.fails(
        1,
        "If its plugin is missing, add that with noppa plugin add FILE",
    );
    assert!(
        !output.stderr.contains("Did you mean")
            && output.stderr.matches("noppa plugin add").count() == 7,
        "{output:?}"
    );
}

#[test]
fn boxes_can_be_scored_without_the_rest_of_their_bonus_but_not_played() {
    let sandbox = Sandbox::default();
    for rules in ["yatzy", "yahtzee"] {
        let flags = format!("--rules {rules} --combinations yatzy --json");
        let odds = sandbox.run(&format!("odds {flags}")).json();
        let chance = odds["combinations"][0]["one_throw"].as_f64().unwrap();
        assert!((chance * 7776.0 - 6.0).abs() < 1e-9);
        assert_eq!(
            sandbox.run(&format!("score {flags} 66666")).json()["scores"]["yatzy"],
            50
        );
        let output = sandbox.run(&format!("play {flags}"));
        output.fails(2, "\"ones\", \"twos\"");
        assert_eq!(output.stderr.lines().count(), 1);
    }
}
