//! A plugin's author at work: the game builds their crate with the real cargo.

use std::{fs, path::Path};

use noppa_tests::{Ran, Sandbox, root};

use crate::support::{edit, remove_abi_stable_dependency, use_built_abi_stable};

/// Runs the game in a folder of the sandbox, with a cargo that needs no registry.
fn run_in(sandbox: &Sandbox, folder: &str, arguments: &str) -> Ran {
    let mut command = sandbox.command(arguments);
    use_built_abi_stable(&mut command)
        .current_dir(sandbox.path(folder))
        .env("CARGO_NET_OFFLINE", "true")
        .env("CARGO_TERM_COLOR", "never")
        // Overflow checks are left as the game sets them; only the time to build is cut.
        .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
    Ran::of(&mut command, b"")
}

fn new_crate(sandbox: &Sandbox, name: &str, flags: &str) {
    sandbox
        .run(&format!("plugin new {name} {flags} --dir ."))
        .ok();
    fs::copy(
        root().join("Cargo.lock"),
        sandbox.path(name).join("Cargo.lock"),
    )
    .unwrap();
    remove_abi_stable_dependency(&sandbox.path(name));
}

#[test]
fn a_crate_is_checked_by_any_of_its_parts_and_tried_over_its_installed_copy() {
    let sandbox = Sandbox::default();
    new_crate(&sandbox, "lucky", "");
    for (folder, path) in [
        ("lucky", ""),
        ("lucky/src", ""),
        ("lucky", "src/lib.rs"),
        ("", "lucky/Cargo.toml"),
    ] {
        let ran = run_in(&sandbox, folder, &format!("plugin check {path}"));
        assert!(ran.ok().contains("Lucky (lucky)"), "{ran:?}");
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
    edit(&sandbox.path("lucky/src/lib.rs"), "2 * dice", "3 * dice");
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
fn a_beginners_slips_are_named() {
    let sandbox = Sandbox::default();
    new_crate(&sandbox, "slip", "");
    // A crate from an earlier game has no such line.
    edit(
        &sandbox.path("slip/Cargo.toml"),
        "overflow-checks = true",
        "",
    );
    let source = sandbox.path("slip/src/lib.rs");
    edit(
        &source,
        "dice.sum().is_multiple_of(7)",
        "(dice.count(6) - 1 > 0)",
    );
    let ran = run_in(&sandbox, "slip", "plugin check");
    ran.fails(1, "did not pass");
    assert!(ran.stdout.contains("subtract with overflow"), "{ran:?}");

    edit(&source, "export_combinations![Slip];", "");
    let ran = run_in(&sandbox, "slip", "plugin check");
    assert!(ran.stdout.contains("calls export_combinations!"), "{ran:?}");
}

#[test]
fn a_macro_that_prints_does_not_hide_the_library() {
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
    edit(
        &sandbox.path("floor/Cargo.toml"),
        "[dependencies]",
        "[dependencies]\nchatty.path = 'chatty'",
    );
    edit(
        &sandbox.path("floor/src/lib.rs"),
        "#[test]",
        "chatty::chat!();\n#[test]",
    );
    let ran = run_in(&sandbox, "floor", "plugin check");
    assert!(ran.ok().contains("Floor (floor(3))"), "{ran:?}");
}
