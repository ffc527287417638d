//! Tests the conventions of the command line, the settings file, and the commands that need no
//! game.

use std::process::Stdio;

use noppa_tests::{RunOutput, Sandbox};
use serde_json::json;

#[test]
fn combinations_are_listed_for_people_and_programs() {
    let sandbox = Sandbox::default();
    insta::assert_snapshot!("list", sandbox.run("--list-combinations").ok());
    let listed = sandbox.run("--list-combinations --dice 3 --json").json();
    assert_eq!(listed.as_array().unwrap().len(), 16);
    let description = "all dice but one make two identical halves; scores the sum of all dice";
    assert_eq!(
        listed[14],
        json!({ "id": "greedy-split", "name": "Greedy split", "description": description, "dice": [3, 5], "plugin": "splits" })
    );
}

#[test]
fn a_roll_is_scored_however_it_is_typed() {
    let sandbox = Sandbox::default();
    let expected = json!({ "scores": { "sixes": 18, "yatzy": 0 } });
    for dice in ["6 2 6 3 6", "62636", "6-2-6-3-6", "6,2,6,3,6"] {
        assert_eq!(
            sandbox
                .run(&format!("SCORE --combinations Sixes,YATZY --json {dice}"))
                .json(),
            expected
        );
    }
    assert!(
        sandbox
            .run("score --rules Yatzy 55442")
            .ok()
            .lines()
            .any(|line| line.starts_with("Two pairs") && line.ends_with(" 18"))
    );
}

#[test]
fn score_prints_a_line_for_each_line_of_input() {
    let output = Sandbox::default().feed("score --json", "\u{feff}3 6 6\r\n\n4455\r12x\n1\n");
    output.fails(1, "Line 4: \"x\" is not a face");
    let lines: Vec<serde_json::Value> = output
        .stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let boxes: Vec<_> = lines
        .iter()
        .map(|line| line["scores"].as_object().map(|scores| scores.len()))
        .collect();
    assert_eq!(boxes, [Some(16), Some(21), None, Some(11)]);
}

#[test]
fn wrong_usage_names_the_cause_and_exits_with_2() {
    let sandbox = Sandbox::default();
    for (arguments, message) in [
        ("", "noppa play"),
        ("paly", "'play'"),
        ("score --rules yatsy 12345", "Did you mean \"yatzy\"?"),
        ("score --rules yatzy 1234", "This game has 5 dice"),
        ("score 1237", "\"7\" is not a face"),
        ("score 1234561", "more than the limit of 6"),
        (
            "score --combinations ful-house 12345",
            "Did you mean \"full-house\"?",
        ),
        (
            "play --rules yatzy --dice 4",
            "\"yatzy\" does not fit 4 dice; it fits 5-6",
        ),
        (
            "play --rules yatzy --combinations chance",
            "\"fives\", \"sixes\", which are not on the card",
        ),
        ("play --combinations chance,chance", "listed twice"),
        ("play --combinations ,", "at least one combination"),
        ("play --rolls 5", "more than the limit of 4"),
        ("score --combinations sixs", "Did you mean \"sixes\"?"),
        ("play --dice 0", "1..=10"),
        (
            "play --players A,B,C,D,E",
            "5 players are more than the limit of 4",
        ),
        ("play --players Ann,ann", "Two players are called ann"),
        ("play --players Ann,,Bo", "cannot be empty"),
        ("play --players Abcdefghijklmnopqrstu", "too long"),
        ("play --players \x1b[2JAnn", "control character"),
        ("play --players computer:exprt", "Did you mean \"expert\"?"),
        ("play --players comptuer:easy", "computer:expert"),
        ("--\x1b[2J", "unexpected argument"),
        ("--list-combinations --dice 7", "limit of 6"),
    ] {
        sandbox.run(arguments).fails(2, message);
    }
    assert_eq!(sandbox.stored_names(), [""; 0], "by a refused command");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::default();
    for arguments in [
        "--list-combinations",
        "play --json",
        "play",
        "history --csv",
        "completions bash",
        "man",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            RunOutput::from_command(sandbox.command(arguments).stdout(Stdio::from(writer)), b"");
        assert_eq!(
            (output.ok(), output.stderr.as_str()),
            ("", ""),
            "{arguments}"
        );
    }
}

#[test]
fn completions_and_the_manual_know_every_command() {
    let sandbox = Sandbox::default();
    let print =
        |arguments| String::from_utf8(sandbox.command(arguments).output().unwrap().stdout).unwrap();
    for arguments in [
        "completions bash",
        "completions ZSH",
        "completions fish",
        "man",
        "--help",
    ] {
        let text = print(arguments);
        assert!(
            ["simulate", "resume", "plugin"]
                .iter()
                .all(|command| text.contains(command)),
            "{arguments}"
        );
    }
    assert!(print("--help").contains("Examples:"));
    sandbox.run("man --out pages").ok();
    assert!(sandbox.path("pages/noppa-plugin-check.1").exists());
}

#[test]
fn an_error_about_a_limit_suggests_only_a_remedy_that_can_work() {
    let sandbox = Sandbox::default();
    let config = sandbox
        .path("home")
        .join("config.toml")
        .display()
        .to_string();
    sandbox.run("play --players a,b,c,d,e").fails(2, &config);
    sandbox.run("play --dice 7").fails(2, &config);
    sandbox.run("play --rolls 5").fails(2, &config);
    let thirteen = "play --players a,b,c,d,e,f,g,h,i,j,k,l,m";
    sandbox.run(thirteen).fails(2, "No game has more than 12");
    let wide = format!("play --players {}", "太".repeat(11));
    sandbox.run(&wide).fails(2, "counts as two");
}

#[test]
fn settings_are_read_in_any_case_and_in_the_encodings_of_notepad() {
    let sandbox = Sandbox::default();
    let text = "# mine\r\nLanguage = \" EN \"\r\n[Limits]\r\ndice = \"8\"\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        text.as_bytes(),
        format!("\u{feff}{text}").as_bytes(),
        &utf16,
    ] {
        sandbox.write("home/config.toml", bytes);
        assert_eq!(
            sandbox.run("--list-combinations --json").json()[0]["dice"],
            json!([1, 2, 3, 4, 5, 6, 7, 8])
        );
    }
}

#[test]
fn all_errors_in_the_settings_are_reported_with_line_and_column() {
    let sandbox = Sandbox::default();
    sandbox.write("home/config.toml", "[limits]\nplayers = 13\nrols = 2\n");
    let output = sandbox.run("rules");
    output.fails(
        1,
        "config.toml:2:11: \"players\" must be a whole number from 1 to 12.",
    );
    output.fails(
        1,
        "config.toml:3:1: There is no key \"rols\" here. Did you mean \"rolls\"?",
    );
    sandbox.write("home/config.toml", "version = 2\n");
    sandbox.run("rules").fails(1, "later version");
}

#[test]
fn every_command_can_print_the_version() {
    let sandbox = Sandbox::default();
    for command in ["", "solve", "play", "plugin list"] {
        let output = sandbox.run(&format!("{command} --version"));
        assert!(
            output.ok().contains(env!("CARGO_PKG_VERSION")),
            "{output:?}"
        );
    }
}

#[test]
fn a_person_named_like_a_computer_level_gets_a_warning() {
    let output = Sandbox::default().run("play --json --players Ann,expert");
    assert!(
        output.stderr.contains("write computer:expert"),
        "{output:?}"
    );
}
