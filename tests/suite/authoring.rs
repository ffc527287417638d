//! Tests the commands for plugin authors, in which the game builds their crate with the real cargo.

use std::path::Path;

use noppa_tests::Sandbox;

use crate::support::crates::{new_crate, run_in};
use crate::support::replace_in_file;

#[test]
fn a_crate_can_be_checked_by_any_path_in_it_and_tried_in_place_of_its_installed_copy() {
    let sandbox = Sandbox::default();
    new_crate(&sandbox, "lucky", "");
    for (folder, path) in [
        ("lucky", ""),
        ("lucky/src", ""),
        ("lucky", "src/lib.rs"),
        ("", "lucky/Cargo.toml"),
    ] {
        let output = run_in(&sandbox, folder, &format!("plugin check {path}"));
        assert!(output.ok().contains("Lucky (lucky)"), "{output:?}");
    }
    run_in(&sandbox, "", "plugin check").fails(1, "has no Cargo.toml");
    sandbox.write("bare/Cargo.toml", "[workspace]");
    run_in(&sandbox, "bare", "plugin check").fails(1, "has no Cargo.toml of a crate");

    run_in(&sandbox, "lucky", "plugin add").ok();
    let is_stale = || {
        run_in(&sandbox, "", "plugin check lucky")
            .stderr
            .contains("differs from this build")
    };
    assert!(!is_stale());
    replace_in_file(&sandbox.path("lucky/src/lib.rs"), "2 * dice", "3 * dice");
    assert!(is_stale());
    let tried = run_in(&sandbox, "", "score --json 11336 --plugin lucky");
    assert_eq!(tried.json()["scores"]["lucky"], 42);
    assert!(!tried.stderr.contains("Two plugins"), "{tried:?}");
    assert_eq!(
        sandbox.run("score --json 11336").json()["scores"]["lucky"],
        28
    );
}

#[test]
fn plugin_check_explains_an_overflow_and_a_missing_export() {
    let sandbox = Sandbox::default();
    new_crate(&sandbox, "slip", "");
    // A crate that an earlier release of the game created does not have this line.
    replace_in_file(
        &sandbox.path("slip/Cargo.toml"),
        "overflow-checks = true",
        "",
    );
    let source = sandbox.path("slip/src/lib.rs");
    replace_in_file(
        &source,
        "dice.sum().is_multiple_of(7)",
        "(dice.count(6) - 1 > 0)",
    );
    let output = run_in(&sandbox, "slip", "plugin check");
    output.fails(1, "did not pass");
    assert!(
        output.stdout.contains("subtract with overflow"),
        "{output:?}"
    );

    replace_in_file(&source, "export_combinations![Slip];", "");
    let output = run_in(&sandbox, "slip", "plugin check");
    assert!(
        output.stdout.contains("calls export_combinations!"),
        "{output:?}"
    );
}

#[test]
fn plugin_check_finds_the_library_even_if_a_macro_prints_during_the_build() {
    let sandbox = Sandbox::default();
    new_crate(&sandbox, "floor", "--family");
    let write = |file: &str, text: &str| {
        sandbox.write(
            &Path::new("floor/chatty").join(file).to_string_lossy(),
            text,
        )
    };
    write(
        "Cargo.toml",
        "[package]\nname = 'chatty'\nedition = '2024'\n[lib]\nproc-macro = true",
    );
    write(
        "src/lib.rs",
        "use proc_macro::TokenStream as T;\n#[proc_macro] pub fn chat(t: T) -> T { println!(\"hello\"); t }",
    );
    replace_in_file(
        &sandbox.path("floor/Cargo.toml"),
        "[dependencies]",
        "[dependencies]\nchatty.path = 'chatty'",
    );
    replace_in_file(
        &sandbox.path("floor/src/lib.rs"),
        "#[test]",
        "chatty::chat!();\n#[test]",
    );
    let output = run_in(&sandbox, "floor", "plugin check");
    assert!(output.ok().contains("Floor (floor(3))"), "{output:?}");
}
