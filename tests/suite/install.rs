//! Tests the ways to install the game. These tests build it for release several times, so they are
//! slow.

use std::env::consts::{DLL_SUFFIX, EXE_SUFFIX};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use noppa::support::files;
use noppa_tests::{Sandbox, cargo, copy_checkout, root, run_checked};

use crate::support::crates::publish;
use crate::support::{replace_in_file, scratch_folder};

/// Installs the game from a copy of the checkout, and then deletes the copy.
fn install(sandbox: &mut Sandbox, from_git: bool, change: impl FnOnce(&Path)) {
    let checkout = sandbox.path("checkout");
    copy_checkout(&checkout);
    change(&checkout);
    let mut cargo = cargo();
    cargo
        .args(["install", "--force", "--locked", "--root"])
        .arg(sandbox.path("installed"))
        .env("CARGO_TARGET_DIR", scratch_folder("install"));
    if from_git {
        cargo.arg("--git").arg(publish(&checkout));
    } else {
        cargo.args(["--path", "host"]).current_dir(&checkout);
    }
    run_checked(&mut cargo);
    fs::remove_dir_all(checkout).unwrap();
    sandbox.program = sandbox.path(format!("installed/bin/noppa{EXE_SUFFIX}"));
}

fn assert_plays(sandbox: &Sandbox) {
    assert_eq!(sandbox.combination_ids().len(), 34);
    assert_eq!(
        sandbox
            .run("play --json --rules yatzy --players computer:expert")
            .events("finished")
            .len(),
        1
    );
    let dropped_in = sandbox.copy_library("faulty", "home/plugins/mine");
    assert_eq!(sandbox.combination_ids().len(), 35);
    fs::remove_file(dropped_in).unwrap();
}

fn plugin_file(sandbox: &Sandbox, plugin: &str) -> PathBuf {
    let listed = sandbox.run("plugin list --json").json();
    listed
        .as_array()
        .unwrap()
        .iter()
        .find(|entry| entry["name"] == plugin)
        .unwrap()["file"]
        .as_str()
        .unwrap()
        .into()
}

#[test]
#[ignore = "slow: installs the game three times"]
fn an_installed_game_plays_upgrades_and_takes_a_new_plugin() {
    let mut sandbox = Sandbox::default();
    install(&mut sandbox, false, |_| {});
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| assert_eq!(sandbox.combination_ids().len(), 34, "first starts at once"));
        }
    });
    assert_plays(&sandbox);

    sandbox.run("plugin new lucky").ok();
    assert!(run_checked(&mut sandbox.command("plugin check lucky")).contains("Lucky (lucky)"));
    assert!(run_checked(&mut sandbox.command("--plugin lucky score 11336")).contains("Lucky"));
    let url = publish(&sandbox.path("lucky"));
    run_checked(sandbox.command("plugin add --yes").arg(url));
    sandbox.run("plugin remove splits").ok();
    fs::remove_file(plugin_file(&sandbox, "straights")).unwrap();

    install(&mut sandbox, false, |checkout| {
        replace_in_file(&checkout.join("plugins/yatzy/src/lib.rs"), "= 50;", "= 51;")
    });
    let ids = sandbox.combination_ids();
    assert!(
        ids.contains(&"lucky".to_owned())
            && !ids
                .iter()
                .any(|id| id.ends_with("-split") || id.ends_with("-straight")),
        "{ids:?}"
    );
    assert_eq!(
        sandbox
            .run("score --json --combinations yatzy 66666")
            .json()["scores"]["yatzy"],
        51
    );
    for name in ["splits", "straights"] {
        sandbox.run(&format!("plugin restore {name}")).ok();
    }
    assert_eq!(sandbox.combination_ids().len(), 35);

    let mut from_git = Sandbox::default();
    install(&mut from_git, true, |_| {});
    assert_plays(&from_git);

    let without_home = Sandbox::with_program(from_git.program.clone());
    without_home.write("home", "a file where the home should be");
    let temporary = without_home.path("temporary");
    fs::create_dir(&temporary).unwrap();
    let listed = run_checked(
        without_home
            .command("plugin list")
            .env("TMPDIR", &temporary),
    );
    assert_eq!(without_home.combination_ids().len(), 34);
    assert!(files::list(&temporary).is_empty(), "{listed}");
}

#[test]
#[ignore = "slow: builds a release"]
fn the_archive_plays_wherever_it_is_unpacked() {
    let checkout = scratch_folder("archive");
    copy_checkout(&checkout);
    let archive = run_checked(cargo().arg("archive").current_dir(&checkout));
    let mut sandbox = Sandbox::default();
    tar::Archive::new(flate2::read::GzDecoder::new(
        File::open(archive.trim()).unwrap(),
    ))
    .unpack(sandbox.path("some where"))
    .unwrap();
    let top = files::list(&sandbox.path("some where")).remove(0);
    assert!(
        [
            "README.md",
            "man/noppa.1",
            "completions/noppa.bash",
            "docs/playing.md"
        ]
        .iter()
        .all(|file| top.join(file).exists())
    );
    sandbox.program = top.join(format!("noppa{EXE_SUFFIX}"));
    assert_plays(&sandbox);

    let runs = plugin_file(&sandbox, "runs");
    assert!(runs.starts_with(top.join("plugins")) && runs.to_string_lossy().ends_with(DLL_SUFFIX));
    fs::remove_file(runs).unwrap();
    assert_eq!(sandbox.combination_ids().len(), 34 - 5);
}

#[test]
#[ignore = "slow: builds the first release from git"]
fn the_libraries_of_the_first_release_load_in_todays_game() {
    let released = scratch_folder("release-1.0");
    let packed = Command::new("git")
        .args(["archive", "ba85340"])
        .current_dir(root())
        .output()
        .unwrap();
    assert!(packed.status.success(), "{packed:?}");
    tar::Archive::new(&packed.stdout[..])
        .unpack(&released)
        .unwrap();
    run_checked(
        cargo()
            .arg("build")
            .current_dir(&released)
            .env("CARGO_TARGET_DIR", "target"),
    );
    let old = Sandbox::with_program(released.join(format!("target/debug/noppa{EXE_SUFFIX}")));
    let new = Sandbox::default();
    let current_plugins = new.program.with_file_name("plugins");
    let first_plugins = old.program.parent().unwrap();
    let list = |sandbox: &Sandbox, folder: &Path| {
        let json = run_checked(
            sandbox
                .command("--list-combinations --json --plugins-dir")
                .arg(folder),
        );
        let mut all: Vec<serde_json::Value> = serde_json::from_str(&json).unwrap();
        // The first release lists the faces past six too, as fitting no dice.
        all.retain(|combination| combination["dice"] != serde_json::json!([]));
        all
    };
    let expected = list(&old, first_plugins);
    assert_eq!(expected.len(), 34);
    for (sandbox, folder) in [(&new, first_plugins), (&new, &*current_plugins)] {
        assert_eq!(list(sandbox, folder), expected);
    }
}

#[test]
#[ignore = "slow: builds the API from its package"]
fn the_plugin_api_can_be_packaged() {
    let target = scratch_folder("package");
    run_checked(
        cargo()
            .args(["package", "--allow-dirty", "-p", "noppa-plugin-api"])
            .current_dir(root())
            .env("CARGO_TARGET_DIR", &target),
    );
    assert!(
        files::list(&target.join("package"))
            .iter()
            .any(|file| files::has_extension(file, "crate"))
    );
}
