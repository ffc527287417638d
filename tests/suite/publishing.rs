//! Tests adding and updating plugins from git URLs, with the real git and cargo.

use std::fs;

use noppa_tests::{RunOutput, Sandbox};
use serde_json::{Value, json};

use crate::support::crates::{cargo_variables, new_crate, publish, run_in};
use crate::support::replace_in_file;

fn points(sandbox: &Sandbox, id: &str) -> Value {
    sandbox.run("score --json 11336").json()["scores"][id].take()
}

#[test]
fn a_friend_installs_and_updates_a_plugin_and_keeps_it_when_an_update_fails() {
    let (author, friend) = (Sandbox::default(), Sandbox::default());
    new_crate(&author, "gift", "");
    let folder = author.path("gift");
    let (manifest, source) = (folder.join("Cargo.toml"), folder.join("src/lib.rs"));
    replace_in_file(&manifest, "# repository", "repository");
    replace_in_file(&manifest, "Gift, for", "Gift\\u001b[2J,\\n for");
    let url = publish(&folder);

    let mut command = friend.command("plugin add");
    let added = RunOutput::from_command(command.arg(&url).envs(cargo_variables()), b"Yes\r\n");
    assert!(added.ok().contains("Added gift 0.1.0"), "{added:?}");
    let steps = [
        "runs it on your computer",
        "Fetching",
        "Compiling",
        "Checking",
    ];
    let positions = steps.map(|step| added.stderr.find(step).expect(step));
    assert!(positions.is_sorted(), "{added:?}");
    assert_eq!(points(&friend, "gift"), 28);
    let listed = &friend.run("plugin list --json").json()[0];
    assert_eq!(
        ["version", "description", "repository", "source"].map(|key| listed[key].as_str().unwrap()),
        [
            "0.1.0",
            "Gift\\u{1b}[2J, for the Noppa dice game",
            "https://example.org/you/gift",
            &url
        ]
    );
    let update = |flags: &str| run_in(&friend, "", &format!("plugin update --yes {flags}"));
    assert_eq!(update("").ok(), "gift 0.1.0 is up to date.\n");

    replace_in_file(&source, "2 * dice", "3 * dice");
    replace_in_file(&manifest, "0.1.0", "0.2.0");
    publish(&folder);
    friend.run("plugin update").fails(2, "add --yes");
    // A plugin remembers its URL while it is removed.
    friend.run("plugin remove gift").ok();
    friend.run("plugin restore gift").ok();
    assert_eq!(
        update("gift --json").json()["plugins"],
        json!([{ "name": "gift", "status": "updated", "version": "0.2.0", "reason": null }])
    );
    assert_eq!(points(&friend, "gift"), 42);

    let fails_with = |message: &str| {
        let output = update("");
        output.fails(1, message);
        output.fails(1, "You still have gift 0.2.0");
        assert_eq!(points(&friend, "gift"), 42);
    };
    for (file, old, new, message) in [
        (&source, "3 * dice", "3 * * * dice", "does not build"),
        (&source, "3 * dice", "9000 * dice", "did not pass the check"),
        (
            &manifest,
            "plugin-gift",
            "plugin-present",
            "renamed gift to present",
        ),
    ] {
        replace_in_file(file, old, new);
        publish(&folder);
        fails_with(message);
        replace_in_file(file, new, old);
    }
    fs::remove_dir_all(&folder).unwrap();
    fails_with("git could not fetch");

    // A library that is put in its place by hand did not come from the URL.
    let installed = friend.path(listed["file"].as_str().unwrap());
    fs::copy(noppa_tests::library("nicknames"), installed).unwrap();
    update("gift").fails(1, "did not come from a git URL");
    assert!(update("").ok().contains("nothing to update"));
}

#[test]
fn nothing_is_fetched_before_the_user_agrees() {
    let sandbox = Sandbox::with_empty_cache();
    let command = "plugin add file:///no/such/repository";
    for answer in ["no\n", "maybe\n", "yes please\n"] {
        let output = sandbox.feed(command, answer);
        output.fails(1, "Nothing was installed");
        output.fails(1, "trust its author");
    }
    sandbox.run(command).fails(2, "add --yes");
    assert!(!sandbox.path("home").exists());
}

#[test]
fn a_missing_git_cargo_or_crate_is_named() {
    let sandbox = Sandbox::default();
    sandbox.write("repository/README.md", "");
    // The search for a manifest must not leave the clone.
    sandbox.write("home/cache/Cargo.toml", "");
    let add = format!("plugin add --yes {}", publish(&sandbox.path("repository")));
    sandbox
        .run(&add)
        .fails(1, "has no Cargo.toml in its top folder");

    sandbox.write("repository/Cargo.toml", "");
    publish(&sandbox.path("repository"));
    for (variable, message) in [("PATH", "needs git"), ("CARGO", "needs cargo")] {
        let mut command = sandbox.command(&add);
        command.env(variable, sandbox.path("nowhere"));
        RunOutput::from_command(&mut command, b"").fails(1, message);
    }
    assert_eq!(sandbox.stored_names(), [""; 0]);
}

#[test]
fn a_url_is_never_taken_for_an_option_or_a_command() {
    let sandbox = Sandbox::default();
    for (url, status, message) in [
        ("--upload-pack=touch made ://", 2, "is not a git URL"),
        ("ext::touch made ://", 2, "is not a git URL"),
        ("file:///x; touch made $(touch made)", 1, "could not fetch"),
        ("example.org/ann/lucky", 1, "If you meant a git URL"),
    ] {
        let mut command = sandbox.command("plugin add --yes --");
        RunOutput::from_command(command.arg(url), b"").fails(status, message);
        assert!(!sandbox.path("made").exists(), "{url}");
    }
}
