//! What the first release printed for programs is still printed.

use std::fs;

use noppa_tests::{Sandbox, copy_folder, root};
use serde_json::Value;

/// Asserts that `now` has all that `then` has. Objects may have gained fields.
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, then) in then {
                let now = now
                    .get(key)
                    .unwrap_or_else(|| panic!("{place} lacks {key}"));
                assert_holds(now, then, &format!("{place}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_holds(now, then, &format!("{place}[{index}]"));
            }
        }
        _ if now.is_f64() && then.is_f64() => {
            let gap = now.as_f64().unwrap() - then.as_f64().unwrap();
            assert!(gap.abs() < 1e-9, "{place}: {now} for {then}");
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn records_figures_and_seeded_games_are_those_of_the_first_release() {
    let (sandbox, fixtures) = (Sandbox::default(), root().join("tests/fixtures"));
    copy_folder(&fixtures.join("home-1"), &sandbox.path("home"));
    let transcript = fs::read_to_string(fixtures.join("output-1.txt")).unwrap();
    let runs: Vec<&str> = transcript.split("$ ").skip(1).collect();
    assert_eq!(runs.len(), 14);
    for run in runs {
        let (command, printed) = run.split_once('\n').unwrap();
        let ran = sandbox.run(&format!("{command} --json"));
        let [now, then] = [ran.ok(), printed].map(|text| {
            let values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
            values.map(Result::unwrap).collect()
        });
        assert_holds(&now, &then, command);
    }
}
