//! Plugins come and go without the game being rebuilt, and outlive changes to the API.

use std::{
    env::consts::{DLL_SUFFIX, EXE_SUFFIX},
    fs,
    path::{Path, PathBuf},
};

use noppa_tests::{Sandbox, cargo, copy_checkout, copy_folder, library, root, succeed};

use crate::support::{build_plugin, edit, scratch};

fn thaw_api(version: &str, to: &Path) {
    copy_folder(&root().join(format!("tests/fixtures/api-{version}")), to);
    fs::rename(to.join("Cargo.toml.frozen"), to.join("Cargo.toml")).unwrap();
}

/// Builds the template plugin on a frozen API, after a change to that. On any API but 1.0
/// it has the template family too.
fn plugin_on_frozen_api(version: &str, name: &str, change: impl FnOnce(&Path)) -> PathBuf {
    let sandbox = Sandbox::default();
    sandbox.run(&format!("plugin new {name} --dir .")).ok();
    if version != "1.0" {
        let family = fs::read_to_string(root().join("host/templates/family.rs")).unwrap();
        let family =
            &family[family.find("struct").unwrap()..family.find("export_combinations!").unwrap()];
        let export = format!(
            "use noppa_plugin_api::{{Family, Phrase}};\n{family}export_combinations![Above::family(), "
        );
        edit(
            &sandbox.path(name).join("src/lib.rs"),
            "export_combinations![",
            &export,
        );
    }
    let api = sandbox.path(name).join("noppa-plugin-api");
    fs::remove_dir_all(&api).unwrap();
    thaw_api(version, &api);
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

/// Makes an API a later minor version, with one more method at the end of each trait.
fn add_method(api: &Path) {
    let source = fs::read_to_string(api.join("src/abi.rs")).unwrap();
    let mut pieces = source.split("#[sabi_trait]");
    let start = pieces.next().unwrap().to_owned();
    let method = "\n/// New.\nfn lucky_number(&self) -> u32 { 7 }\n}";
    let grown = pieces.fold(start, |text, piece| {
        text + "#[sabi_trait]" + &piece.replacen("\n}", method, 1)
    });
    fs::write(api.join("src/abi.rs"), grown).unwrap();
    edit(
        &api.join("Cargo.toml"),
        "\nversion = \"1.",
        "\nversion = \"1.9",
    );
}

#[test]
fn plugins_on_every_released_api_and_on_a_later_one_load_today() {
    let unchanged: fn(&Path) = |_| {};
    for (version, name, change) in [
        ("1.0", "old", unchanged),
        ("1.1", "newer", unchanged),
        ("1.1", "later", add_method),
    ] {
        let plugin = plugin_on_frozen_api(version, name, change);
        assert_eq!(points(&noppa_tests::program(), &plugin, name), 28);
    }
}

#[test]
fn a_changed_signature_or_major_version_is_refused_in_one_line() {
    let changed = plugin_on_frozen_api("1.0", "changed", |api| {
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
    let major = plugin_on_frozen_api("1.0", "major", |api| {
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
#[ignore = "slow: builds a copy of the workspace five times"]
fn a_copy_of_the_workspace_gains_and_loses_plugins_and_outgrows_its_api() {
    let copy = scratch("workspace");
    for folder in ["host", "plugin-api", "plugins", "tests"] {
        let _ = fs::remove_dir_all(copy.join(folder));
    }
    copy_checkout(&copy);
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
        &copy.join("host/src/plugins/questions.rs"),
        ".score(roll.into(), self.sides.into())\n",
        ".score(roll.into(), self.sides.into()).map(|points| points + subject.combination.lucky_number())\n",
    );
    build();
    for (version, name) in [("1.0", "ancient"), ("1.1", "elderly")] {
        let plugin = plugin_on_frozen_api(version, name, |_| {});
        assert_eq!(points(&sandbox.program, &plugin, name), 28 + 7);
    }
}
