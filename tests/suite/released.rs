//! Tests that the JSON output of the first release is still printed, so that programs that read it
//! keep working.

use std::fs;

use noppa_tests::{Sandbox, copy_folder, root};
use serde_json::Value;

/// Asserts that `current` contains everything in `released`. Objects may have gained fields.
fn assert_contains(current: &Value, released: &Value, path: &str) {
    match (current, released) {
        (Value::Object(current), Value::Object(released)) => {
            for (key, released) in released {
                let current = current
                    .get(key)
                    .unwrap_or_else(|| panic!("{path} lacks {key}"));
                assert_contains(current, released, &format!("{path}.{key}"));
            }
        }
        (Value::Array(current), Value::Array(released)) if current.len() == released.len() => {
            for (index, (current, released)) in current.iter().zip(released).enumerate() {
                assert_contains(current, released, &format!("{path}[{index}]"));
            }
        }
        _ if current.is_f64() && released.is_f64() => {
            let gap = current.as_f64().unwrap() - released.as_f64().unwrap();
            assert!(gap.abs() < 1e-9, "{path}: {current} for {released}");
        }
        _ => assert_eq!(current, released, "{path}"),
    }
}

#[test]
fn json_output_and_seeded_games_match_the_first_release() {
    let sandbox = Sandbox::default();
    let fixtures = root().join("tests/fixtures");
    copy_folder(&fixtures.join("home-1"), &sandbox.path("home"));
    let transcript = fs::read_to_string(fixtures.join("output-1.txt")).unwrap();
    let runs: Vec<&str> = transcript.split("$ ").skip(1).collect();
    assert_eq!(runs.len(), 14);
    for run in runs {
        let (command, printed) = run.split_once('\n').unwrap();
        let output = sandbox.run(&format!("{command} --json"));
        let [current, released] = [output.ok(), printed].map(|text| {
            let values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
            values.map(Result::unwrap).collect()
        });
        assert_contains(&current, &released, command);
    }
}
