//! Tests `share` and `rules --add`, which carry a rule set from one user to another in one file.

use noppa::output::view::rules::sentences;
use noppa::rules::{RuleFile, all_rule_files};
use noppa_engine::Limits;
use noppa_tests::{Sandbox, stock_catalogue};
use serde_json::Value;

const COTTAGE: &str = r#"name = { en = "Cottage", fi = "Mökkipeli" }
dice = 4
combinations = [
  "sixes", "all-different",
  { id = "snake-eyes", points = 33 },
  { id = "two-pairs", when = "two-pairs or above(4) or pairs-to(9) or(showing(1,2,3,4))or(showing(2,3,4,5))or(showing(3,4,5,6))or(groups(3,1))or(tower)" },
]
[bonus]
combinations = ["sixes", "two-pairs"]
threshold = 30
points = 10
"#;

/// A sandbox with plugins of its own, and the text of the game that it has shared.
fn sender() -> (Sandbox, String) {
    let sandbox = Sandbox::default();
    for name in ["above", "nicknames", "all_different"] {
        sandbox.copy_library(name, &format!("home/plugins/{name}"));
    }
    sandbox.write("home/rules/cottage.toml", COTTAGE);
    sandbox.run("share cottage --out sent.toml").ok();
    let text = std::fs::read_to_string(sandbox.path("sent.toml")).unwrap();
    (sandbox, text)
}

/// The output of each command that describes a rule set.
fn descriptions(sandbox: &Sandbox, rules: &str, flags: &str) -> Vec<String> {
    let commands = [
        format!("rules {rules} --lang fi"),
        format!("rules {rules} --json"),
        format!("odds --rules {rules} --json"),
    ];
    let outputs = commands.map(|command| {
        let output = sandbox.run(&format!("{command} {flags}"));
        assert_eq!(output.stderr, "");
        output.ok().to_owned()
    });
    outputs.into()
}

#[test]
fn a_shared_game_plays_solves_and_saves_with_no_plugin_at_all() {
    let ((sender, text), friend) = (sender(), Sandbox::default());
    assert!(
        text.contains("\nversion = 3\n") && text.lines().all(|line| line.len() <= 72),
        "{text}"
    );
    assert_eq!(sender.run("share cottage").ok(), text);
    friend.write("none/README", "");
    friend.write("Cottage (1).toml.txt", &text);
    let no_plugins = "--plugins-dir none";
    noppa_tests::run_checked(
        friend
            .command(&format!("{no_plugins} rules --add"))
            .arg("Cottage (1).toml.txt"),
    );
    assert_eq!(
        descriptions(&friend, "cottage-1", no_plugins),
        descriptions(&sender, "cottage", "")
    );

    let play = "play --json --rules cottage --players Ann,computer:expert --seed 3";
    let moves = "keep\nscore two-pairs\nscore snake\n";
    let scored = |home: &Sandbox, flags| {
        home.feed(&format!("{play} {flags}"), moves)
            .events("scored")
    };
    assert_eq!(scored(&friend, no_plugins), scored(&sender, ""));
    let finished = friend.feed(
        &format!("resume --json {no_plugins}"),
        "score sixes\nscore all\n",
    );
    assert_eq!(finished.events("finished").len(), 1);

    // The friend can share the game again.
    assert_eq!(
        friend.run(&format!("share cottage {no_plugins}")).ok(),
        text
    );
    friend
        .run("solve --rules cottage --dice 5")
        .fails(2, "carry \"snake-eyes\" only for 4 dice");
}

#[test]
fn every_stock_game_is_the_same_when_shared() {
    let home = noppa::support::paths::Home::at("/nowhere".into());
    let limits = Limits::CEILING;
    for mut file in all_rule_files(&home) {
        let spec = file.spec.as_mut().unwrap();
        spec.dice.get_or_insert(limits.dice.into());
        let shared = RuleFile::from_text(
            "shared",
            &noppa::rules::share(spec, stock_catalogue(), limits).unwrap(),
        );
        let [shared, original] = [(&shared, &Default::default()), (&file, stock_catalogue())]
            .map(|(file, catalogue)| file.resolve(catalogue, limits).unwrap());
        assert_eq!(shared.rules, original.rules);
        assert_eq!(sentences(&shared), sentences(&original));
    }
}

#[test]
fn a_shared_game_survives_mail_and_notepad_and_damage_is_reported() {
    let ((sender, text), friend) = (sender(), Sandbox::default());
    let expected = descriptions(&sender, "cottage", "");
    let each_line = |change: fn(&str) -> String| text.lines().map(change).collect::<String>();
    let letter = |body: &str| {
        format!("Hi Bo,\n\nhere’s our game = fun!\n\n{body}\n-- \nSent from my phone\n")
    };
    let notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for (index, bytes) in [
        notepad.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        notepad.into_bytes(),
        letter(&text).into_bytes(),
        letter(&each_line(|line| format!("> > {line}\r\n"))).into_bytes(),
        each_line(|line| format!("  {} \n\n", line.replace(' ', "\u{a0}"))).into_bytes(),
        text.trim_end().into(),
    ]
    .into_iter()
    .enumerate()
    {
        friend.write("mail.txt", bytes);
        assert_eq!(
            descriptions(&friend, "mail.txt", ""),
            expected,
            "variant {index}"
        );
        let added = friend.run("rules --add mail.txt --json").json();
        assert_eq!(
            descriptions(&friend, added["added"].as_str().unwrap(), ""),
            expected
        );
    }
    for (damaged, message) in [
        (
            text[..text.rfind("[[table]]").unwrap()].to_owned(),
            "is cut short",
        ),
        (
            letter(text.split_once('\n').unwrap().1),
            "lacks the line \"# A game",
        ),
        (
            text.replace('=', "=3D"),
            "mail.txt:6:10: This is not valid TOML",
        ),
        (
            text.replacen("\"Cottage\"", "“Cottage”", 1),
            "string values must be quoted",
        ),
    ] {
        friend.write("mail.txt", damaged);
        friend.run("rules --add mail.txt").fails(1, message);
    }
}

#[test]
fn a_shared_file_is_held_to_the_same_limits_as_a_plugin() {
    let ((_, text), friend) = (sender(), Sandbox::default());
    let long = format!("\"{}\"", "x".repeat(201));
    let flood = format!("dice = 4\nflood = [{}]", "1,".repeat(1 << 20));
    for (old, new, message) in [
        ("\"Snake eyes\"", "\"\\u001b[2J\"", "no control characters"),
        (
            "\"Snake eyes\"",
            "\"Snake \\u202eeyes\"",
            "no control characters",
        ),
        ("\"20 points\"", &long, "1 to 200 characters"),
        (
            "name = \"Snake eyes\"",
            "name.fi = \"Silmät\"",
            "needs a text in English",
        ),
        (
            "term = \"snake-eyes\"",
            "term = \"../up\"",
            "\"term\" must be",
        ),
        ("term = \"snake-eyes\"", "term = \"sixes\"", "listed twice"),
        ("\n20: 1111", "\n10001: 1111", "points from 1 to 10000"),
        ("\n20: 1111", "\n0: 1111", "points from 1 to 10000"),
        ("\n20: 1111", "\n20: 111", "\"111\" is not a roll"),
        ("\n20: 1111", "\n20: 1117", "\"1117\" is not a roll"),
        ("\n20: 1111", "\n20: 1111 5: 1111", "listed twice"),
        ("dice = 4\npoints", "dice = 200\npoints", "from 1 to 10"),
        ("dice = 4", &flood, "limit of 64 kB"),
        (
            "\"20 points\"",
            &format!("'{}'", " ".repeat(9 << 20)),
            "limit of 8192 kB",
        ),
        ("version = 3", "version = 4", "later version"),
    ] {
        assert!(text.contains(old), "{old}");
        friend.write("odd.toml", text.replacen(old, new, 1));
        friend.run("rules --add odd.toml").fails(1, message);
    }
    assert_eq!(friend.stored_names(), [""; 0], "of a refused file");

    friend.write("odd.toml", text.replacen("\n24: 6666", "\n240: 6666", 1));
    let output = friend.run("score --json --rules odd.toml 6666");
    assert_eq!(output.json()["scores"]["sixes"], 240);
    assert!(
        output
            .stderr
            .contains("\"sixes\" pays otherwise than your plugin"),
        "{output:?}"
    );
}

#[test]
fn adding_and_sharing_rules_overwrite_no_other_file() {
    let sandbox = Sandbox::default();
    let add = |file: &str| -> Value {
        sandbox.run(&format!("rules --add {file} --json")).json()["added"].take()
    };
    sandbox.run("share yatzy --rolls 4 --out yatzy.toml").ok();
    assert_eq!(
        [add("yatzy.toml"), add("yatzy.toml")],
        ["yatzy-2", "yatzy-2"]
    );
    sandbox.write("yatzy.toml", "combinations = ['ones']");
    sandbox.write("con.toml", "combinations = ['twos']");
    assert_eq!([add("yatzy.toml"), add("con.toml")], ["yatzy-3", "con-2"]);
    let rolls = ["yatzy", "yatzy-2"]
        .map(|name| sandbox.run(&format!("rules {name} --json")).json()["rolls"].take());
    assert_eq!(rolls, [3, 4]);

    sandbox
        .run("rules --add absent.toml")
        .fails(1, "There is no file");
    assert!(
        sandbox
            .run("rules --add con.toml")
            .ok()
            .contains("already. To play them: noppa play --rules con-2")
    );
    sandbox
        .run("share yatzy --out con.toml")
        .fails(1, "holds something other than this game");
    sandbox.run("share yatzy --out home").fails(1, "not a file");
    sandbox.run("share yatzy --json").fails(2, "--out");
}

#[test]
fn sharing_replaces_another_game_only_when_forced() {
    let sandbox = Sandbox::default();
    sandbox.run("share yacht --out game.toml").ok();
    let name = || sandbox.run("rules game.toml --json").json()["name"].clone();
    sandbox
        .run("share yatzy --out game.toml")
        .fails(1, "--force");
    assert_eq!(name(), "Yacht");
    sandbox.run("share yacht --rolls 2 --out game.toml").ok();
    sandbox.run("share yatzy --out game.toml --force").ok();
    assert_eq!(name(), "Yatzy");
}
