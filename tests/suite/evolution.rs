//! Plugins come and go without the game being rebuilt, and outlive changes to the API.

use std::{
    env::consts::{DLL_SUFFIX, EXE_SUFFIX},
    fs,
    path::{Path, PathBuf},
};

use noppa_tests::{Sandbox, cargo, copy_folder, library, root, succeed};

use crate::support::{build_plugin, edit, scratch};

/// Builds the template plugin on the frozen API 1.0, after a change to that.
fn plugin_on_frozen_api(name: &str, change: impl FnOnce(&Path)) -> PathBuf {
    let sandbox = Sandbox::default();
    sandbox.run(&format!("plugin new {name} --dir .")).ok();
    let api = sandbox.path(name).join("noppa-plugin-api");
    fs::remove_dir_all(&api).unwrap();
    copy_folder(&root().join("tests/fixtures/api-1.0"), &api);
    fs::rename(api.join("Cargo.toml.frozen"), api.join("Cargo.toml")).unwrap();
    // Cargo tells the copies of the API apart only by their paths within their crates.
    let own_place = sandbox.path(name).join(format!("api-{name}"));
    change(&api);
    fs::rename(api, own_place).unwrap();
    edit(
        &sandbox.path(name).join("Cargo.toml"),
        "path = \"noppa-plugin-api\"",
        &format!("path = \"api-{name}\""),
    );
    build_plugin(&sandbox.path(name), name)
}

/// The points of the template's combination for a roll that meets it, in some build of the game.
fn points(program: &Path, plugin: &Path, id: &str) -> serde_json::Value {
    let sandbox = Sandbox::with_program(program.to_owned());
    sandbox.write(
        &format!("home/plugins/{id}{DLL_SUFFIX}"),
        fs::read(plugin).unwrap(),
    );
    let ran = sandbox.run("score --json 11336");
    assert_eq!(ran.stderr, "");
    ran.json()["scores"][id].take()
}

/// Makes an API the next minor version, with one more method.
fn add_method(api: &Path) {
    let last = "fn score(&self, faces: RSlice<'_, u32>, sides: u32) -> ROption<u32>;";
    edit(
        &api.join("src/abi.rs"),
        last,
        &format!("{last}\n/// New.\nfn lucky_number(&self) -> u32 {{ 7 }}"),
    );
    edit(
        &api.join("Cargo.toml"),
        "\nversion = \"1.",
        "\nversion = \"1.9",
    );
}

#[test]
fn plugins_on_api_1_0_and_on_a_later_api_load_today() {
    assert_eq!(
        points(
            &noppa_tests::program(),
            &plugin_on_frozen_api("old", |_| {}),
            "old"
        ),
        28
    );
    assert_eq!(
        points(
            &noppa_tests::program(),
            &plugin_on_frozen_api("later", add_method),
            "later"
        ),
        28
    );
}

#[test]
fn a_changed_signature_or_major_version_is_refused_in_one_line() {
    let changed = plugin_on_frozen_api("changed", |api| {
        edit(
            &api.join("src/abi.rs"),
            "fn place(&self) -> u32",
            "fn place(&self) -> u64",
        );
        edit(
            &api.join("src/abi.rs"),
            "self.0.place()",
            "self.0.place().into()",
        );
    });
    let major = plugin_on_frozen_api("major", |api| {
        edit(&api.join("Cargo.toml"), "\"1.0.0\"", "\"2.0.0\"")
    });
    for (plugin, version) in [(changed, "1.0.0"), (major, "2.0.0")] {
        let sandbox = Sandbox::default();
        sandbox.write(
            &format!("home/plugins/wrong{DLL_SUFFIX}"),
            fs::read(plugin).unwrap(),
        );
        let ran = sandbox.run("--list-combinations --json");
        assert_eq!(
            (
                ran.json().as_array().unwrap().len(),
                ran.stderr.lines().count()
            ),
            (34, 1)
        );
        assert!(
            ran.stderr
                .contains(&format!("incompatible plugin API ({version})")),
            "{}",
            ran.stderr
        );
    }
}

/// One test, since both halves need a built copy of the workspace.
#[test]
fn a_copy_of_the_workspace_gains_and_loses_plugins_and_outgrows_api_1_0() {
    let copy = scratch("workspace");
    for folder in ["host", "plugin-api", "plugins", "tests"] {
        let _ = fs::remove_dir_all(copy.join(folder));
    }
    copy_folder(root(), &copy);
    let build = || {
        let mut cargo = cargo();
        // The solver's speed is of no use here, and its optimisation takes long.
        let quick = [
            "profile.dev.debug=false",
            "profile.dev.package.noppa-solver.opt-level=0",
        ];
        cargo
            .args(["build", "--offline"])
            .args(quick.map(|setting| format!("--config={setting}")));
        succeed(
            cargo
                .current_dir(&copy)
                .env("CARGO_TARGET_DIR", "target")
                .env("CARGO_INCREMENTAL", "0"),
        );
    };
    build();
    let sandbox = Sandbox::with_program(copy.join(format!("target/debug/noppa{EXE_SUFFIX}")));
    let age = || {
        sandbox
            .program
            .metadata()
            .and_then(|file| file.modified())
            .unwrap()
    };
    let (built_at, mut expected) = (age(), sandbox.ids());
    assert_eq!(expected.len(), 34);

    assert!(
        sandbox
            .run("plugin new fresh")
            .ok()
            .contains("cargo run --release -- plugin check")
    );
    assert!(copy.join("plugins/fresh/src/lib.rs").exists());
    build();
    expected.push("fresh".to_owned());
    assert_eq!(sandbox.ids(), expected);

    fs::remove_dir_all(copy.join("plugins/splits")).unwrap();
    expected.retain(|id| !id.ends_with("-split"));
    assert_eq!(sandbox.ids(), expected);
    build();
    assert_eq!(sandbox.ids(), expected);

    fs::copy(
        library("faulty"),
        copy.join(format!("plugins/loose{DLL_SUFFIX}")),
    )
    .unwrap();
    expected.push("loose".to_owned());
    build();
    assert_eq!(sandbox.ids(), expected);
    assert_eq!(age(), built_at, "the game was rebuilt");

    // The later game calls the new method, so the old plugin must get its default.
    add_method(&copy.join("plugin-api"));
    edit(
        &copy.join("host/src/plugins/child.rs"),
        "Ok(points as u16)",
        "Ok((points + combination.lucky_number()) as u16)",
    );
    build();
    assert_eq!(
        points(
            &sandbox.program,
            &plugin_on_frozen_api("ancient", |_| {}),
            "ancient"
        ),
        28 + 7
    );
}
