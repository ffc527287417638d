//! Tests bots in `simulate`. Apart from the one in the manual, they are shell scripts.

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use noppa_tests::{RunOutput, Sandbox, root};
use serde_json::{Value, json};

use crate::docs::code_blocks;
use crate::support::assert_near;

/// A game that is worth 4.25 points with best play, and 3.5 if the first roll is always marked.
const ONE_DIE: &str = "--dice 1 --rolls 2 --combinations chance --seed 1";

/// A bot that notes every line in the file `log`, and always marks Chance. At the end it takes a
/// moment to save, with its output closed.
const HASTY: &str = r#"while read -r line; do
  printf '%s\n' "$line" >> log
  case $line in *'"choose"'*) printf '\r\n{"score": "chance", "mood": 1}\r\n';; esac
done
echo goodbye >&2
exec > /dev/null 2>&1
sleep 0.1
touch saved"#;

fn simulate(sandbox: &Sandbox, players: &str, flags: &str) -> RunOutput {
    let mut command = sandbox.command(&format!("simulate {flags}"));
    RunOutput::from_command(command.args(["--players", players]), b"")
}

/// Waits until the process whose id is in this file has gone.
fn wait_until_gone(sandbox: &Sandbox, file: &str) {
    let id = fs::read_to_string(sandbox.path(file)).unwrap();
    let is_running = || {
        let status = fs::read_to_string(format!("/proc/{}/status", id.trim()));
        status.is_ok_and(|status| !status.contains("(zombie)"))
    };
    let has_gone = (0..1000).any(|_| {
        sleep(Duration::from_millis(10));
        !is_running()
    });
    assert!(has_gone, "{file}");
}

#[test]
fn a_bot_is_told_of_the_rules_its_choices_and_the_results() {
    let sandbox = Sandbox::default();
    sandbox.write("my bot.sh", HASTY);
    let players = "computer:expert,bot:sh 'my bot.sh'";
    let output = simulate(&sandbox, players, &format!("{ONE_DIE} --games 600 --json"));
    assert_eq!(output.stderr, "goodbye\n");
    assert!(sandbox.path("saved").exists());
    let results: Value = serde_json::from_str(&output.stdout).unwrap();
    let [expert, bot] = [0, 1].map(|index| &results["players"][index]);
    assert_eq!([&expert["name"], &bot["name"]], ["Expert", "Bot"]);
    assert!(expert.get("points_lost").is_none());
    assert_near(&bot["points_lost"], 0.75, 0.12);

    let log = fs::read_to_string(sandbox.path("log")).unwrap();
    let events: Vec<Value> = log.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(events.len(), 1 + 2 * 600);
    assert_eq!(events[0]["rules"]["combinations"][0]["id"], "chance");
    let mut lost = 0.0;
    for game in events[1..].chunks(2) {
        let (choose, die) = (&game[0], &game[0]["dice"][0]);
        let moves = json!([{ "score": "chance", "points": die }, { "keep": [] }]);
        assert_eq!(
            [&choose["moves"], &choose["rolls_left"]],
            [&moves, &json!(1)]
        );
        assert_eq!(
            choose["cards"][choose["seat"].as_u64().unwrap() as usize]["name"],
            "Bot"
        );
        assert_eq!(game[1]["totals"]["Bot"], *die);
        lost += (3.5 - die.as_f64().unwrap()).max(0.0);
    }
    assert_near(&bot["points_lost"], lost / 600.0, 1e-6);
    assert!(sandbox.store().finished().is_empty());
}

#[test]
fn two_bots_are_numbered_and_a_bot_can_announce_and_keep() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "own.toml",
        "dice = 2\norder = 'announced'\ncombinations = ['chance']",
    );
    sandbox.write(
        "bot.sh",
        r#"while read -r line; do case $line in
          *'{"announce"'*) echo '{"announce": "chance"}';;
          *'"rolls_left":0'*) echo '{"score": "chance"}';;
          *'"choose"'*) echo '{"keep": []}';;
        esac; done"#,
    );
    let output = simulate(
        &sandbox,
        "bot:sh bot.sh,BOT:sh bot.sh",
        "--rules own.toml --games 20",
    );
    assert!(output.ok().contains("Points lost") && output.ok().contains("The totals of Bot 2"));
}

#[test]
fn a_bot_that_fails_ends_the_run_with_its_last_line_and_leaves_no_process() {
    let first_move = r#"read -r a; read -r b; echo '{"score": "chance"}'"#;
    for (script, cause, last_line) in [
        (
            "echo oops >&2; exit 3",
            "oops\nerror: Bot ended before",
            "not written any answer",
        ),
        (
            first_move,
            "Bot ended before",
            r#"was: {"score": "chance"}"#,
        ),
        (
            &format!("{first_move}; exec sleep 600"),
            "did not answer in 1 second",
            r#""chance"}"#,
        ),
        (
            "while :; do echo; done",
            "did not answer",
            "not written any answer",
        ),
        (r"printf 'hi\033[31m\377\n'; cat", "is not JSON", "was: hi"),
        (
            "echo '[[1]]'; cat > /dev/null",
            "is not a move",
            "was: [[1]]",
        ),
        ("cat /dev/zero", "is not JSON", "Its last line was"),
        (
            r#"echo '{"keep": [7]}'; cat"#,
            "could mark: chance.",
            r#"was: {"keep": [7]}"#,
        ),
        (
            r#"echo '{"keep": [], "score": "chance"}'; cat"#,
            "not one of",
            r#""chance"}"#,
        ),
        (
            r#"yes '{"score": "chance"}'"#,
            "does not read",
            r#""chance"}"#,
        ),
    ] {
        let sandbox = Sandbox::default();
        let helper = "sleep 600 > /dev/null 2>&1 & echo $! > helper; echo $$ > bot";
        sandbox.write("bot.sh", format!("{helper}\n{script}"));
        let seconds = if cause.contains("not answer") { 1 } else { 60 };
        let flags = format!("{ONE_DIE} --games 100000 --bot-seconds {seconds}");
        let output = simulate(&sandbox, "bot:sh bot.sh", &flags);
        output.fails(1, cause);
        output.fails(1, last_line);
        assert!(!output.stderr.contains(['\x1b', '\0']) && output.stderr.len() < 1000);
        wait_until_gone(&sandbox, "bot");
        wait_until_gone(&sandbox, "helper");
    }
}

#[test]
fn a_bot_that_hangs_is_stopped_when_noppa_is() {
    for signal in ["-INT", "-TERM"] {
        let sandbox = Sandbox::default();
        sandbox.write(
            "bot.sh",
            "read -r a; read -r b; echo $$ > id; mv id bot; exec sleep 600",
        );
        let mut command = sandbox.command(&format!("simulate {ONE_DIE} --bot-seconds 600"));
        let command = command.args(["--players", "bot:sh bot.sh"]);
        let mut noppa = command.stdin(Stdio::null()).spawn().unwrap();
        while !sandbox.path("bot").exists() {
            assert!(noppa.try_wait().unwrap().is_none());
            sleep(Duration::from_millis(10));
        }
        let kill = Command::new("kill")
            .args([signal, &noppa.id().to_string()])
            .status();
        assert!(kill.unwrap().success() && !noppa.wait().unwrap().success());
        wait_until_gone(&sandbox, "bot");
    }
}

#[test]
fn a_command_that_cannot_be_run_is_refused_and_only_simulate_runs_one() {
    let sandbox = Sandbox::default();
    for (players, status, message) in [
        ("bot:", 2, "needs a command"),
        ("bot:sh 'a,b'", 2, "quote is not closed"),
        ("bot:sh a,b", 2, "cannot have a comma"),
        (
            "bot:no-such-program",
            1,
            "could not be started with the program \"no-such-program\"",
        ),
        ("bot:true; touch made", 1, "could not be started"),
    ] {
        simulate(&sandbox, players, ONE_DIE).fails(status, message);
    }
    let mut play = sandbox.command("play --plain");
    RunOutput::from_command(play.args(["--players", "bot:touch made"]), b"").fails(2, "simulate");
    assert!(!sandbox.path("made").exists());
}

#[test]
#[ignore = "needs python3"]
fn the_bot_in_the_manual_plays_by_the_command_in_the_manual() {
    let page = root().join("docs/bots.md");
    let sandbox = Sandbox::default();
    sandbox.write("my_bot.py", &code_blocks(&page, "python")[0]);
    let line = &code_blocks(&page, "sh")[0];
    let [before, players, after] = line.trim().split('"').collect::<Vec<_>>()[..] else {
        panic!("{line}");
    };
    let flags = before
        .trim_start_matches("noppa simulate")
        .replace("--players", "");
    let results = simulate(&sandbox, players, &format!("{flags} {after} --json")).json();
    let bot = &results["players"][0];
    // On average, the total and the points lost add up to the best total.
    assert_near(
        &bot["mean"],
        248.44 - bot["points_lost"].as_f64().unwrap(),
        4.0,
    );
    assert!(bot["points_lost"].as_f64() > Some(40.0));
}
