//! Tests that plugins can be added and removed without rebuilding the game, and that they keep
//! working when the plugin API grows.

use std::env::consts::{DLL_SUFFIX, EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};

use noppa_tests::{Sandbox, cargo, copy_checkout, copy_folder, library, root, run_checked};

use crate::support::crates::build_plugin;
use crate::support::{replace_in_file, scratch_folder};

/// Copies a released version of the plugin API from the fixtures, as a crate that can be built.
fn copy_released_api(version: &str, to: &Path) {
    copy_folder(&root().join(format!("tests/fixtures/api-{version}")), to);
    fs::rename(to.join("Cargo.toml.frozen"), to.join("Cargo.toml")).unwrap();
}

/// Builds the template plugin against a released API, after applying `change` to that API. On any
/// API but 1.0, the plugin has the template family too.
fn build_on_released_api(version: &str, name: &str, change: impl FnOnce(&Path)) -> PathBuf {
    let sandbox = Sandbox::default();
    sandbox.run(&format!("plugin new {name} --dir .")).ok();
    if version != "1.0" {
        let family = fs::read_to_string(root().join("host/templates/family.rs")).unwrap();
        let family =
            &family[family.find("struct").unwrap()..family.find("export_combinations!").unwrap()];
        let export = format!(
            "use noppa_plugin_api::{{Family, Phrase}};\n{family}export_combinations![Above::family(), "
        );
        replace_in_file(
            &sandbox.path(name).join("src/lib.rs"),
            "export_combinations![",
            &export,
        );
    }
    let api = sandbox.path(name).join("noppa-plugin-api");
    fs::remove_dir_all(&api).unwrap();
    copy_released_api(version, &api);
    // Cargo tells the copies of the API apart only by their paths within their crates.
    let unique_path = sandbox.path(name).join(format!("api-{name}"));
    change(&api);
    fs::rename(api, unique_path).unwrap();
    replace_in_file(
        &sandbox.path(name).join("Cargo.toml"),
        "path = \"noppa-plugin-api\"",
        &format!("path = \"api-{name}\""),
    );
    build_plugin(&sandbox.path(name), name)
}

/// The points that the template's combination gives, in `program`, for a roll that meets it.
fn template_points(program: &Path, plugin: &Path, id: &str) -> serde_json::Value {
    let sandbox = Sandbox::with_program(program.to_owned());
    sandbox.write(
        &format!("home/plugins/{id}{DLL_SUFFIX}"),
        fs::read(plugin).unwrap(),
    );
    let output = sandbox.run("score --json 11336");
    assert_eq!(output.stderr, "");
    output.json()["scores"][id].take()
}

/// Turns an API into a later minor version, with one more method at the end of each trait.
fn add_method(api: &Path) {
    let source = fs::read_to_string(api.join("src/abi.rs")).unwrap();
    let mut pieces = source.split("#[sabi_trait]");
    let start = pieces.next().unwrap().to_owned();
    let method = "\n/// New.\nfn lucky_number(&self) -> u32 { 7 }\n}";
    let grown = pieces.fold(start, |text, piece| {
        text + "#[sabi_trait]" + &piece.replacen("\n}", method, 1)
    });
    fs::write(api.join("src/abi.rs"), grown).unwrap();
    replace_in_file(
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
        ("1.2", "newest", unchanged),
        ("1.2", "later", add_method),
    ] {
        let plugin = build_on_released_api(version, name, change);
        assert_eq!(template_points(&noppa_tests::program(), &plugin, name), 28);
        let sandbox = Sandbox::default();
        let listed = run_checked(sandbox.command("plugin list --json --plugin").arg(plugin));
        let listed: serde_json::Value = serde_json::from_str(&listed).unwrap();
        let expected = (version == "1.2").then_some("0.1.0");
        assert_eq!(listed[0]["version"].as_str(), expected, "{name}");
    }
}

#[test]
fn a_changed_signature_or_major_version_is_refused_in_one_line() {
    let changed = build_on_released_api("1.0", "changed", |api| {
        replace_in_file(
            &api.join("src/abi.rs"),
            "fn place(&self) -> u32",
            "fn place(&self) -> u64",
        );
        replace_in_file(
            &api.join("src/abi.rs"),
            "self.0.place()",
            "self.0.place().into()",
        );
    });
    let major = build_on_released_api("1.0", "major", |api| {
        replace_in_file(&api.join("Cargo.toml"), "\"1.0.0\"", "\"2.0.0\"")
    });
    for (plugin, version) in [(changed, "1.0.0"), (major, "2.0.0")] {
        let sandbox = Sandbox::default();
        sandbox.write(
            &format!("home/plugins/wrong{DLL_SUFFIX}"),
            fs::read(plugin).unwrap(),
        );
        let output = sandbox.run("--list-combinations --json");
        assert_eq!(
            (
                output.json().as_array().unwrap().len(),
                output.stderr.lines().count()
            ),
            (34, 1)
        );
        assert!(
            output
                .stderr
                .contains(&format!("incompatible plugin API ({version})")),
            "{}",
            output.stderr
        );
    }
}

/// This is one test, because both of its halves need a built copy of the workspace.
#[test]
#[ignore = "slow: builds a copy of the workspace five times"]
fn plugins_come_and_go_without_a_rebuild_and_old_ones_work_with_a_later_api() {
    let copy = scratch_folder("workspace");
    for folder in ["host", "plugin-api", "plugins", "tests"] {
        let _ = fs::remove_dir_all(copy.join(folder));
    }
    copy_checkout(&copy);
    let build = || {
        let mut cargo = cargo();
        // The solver's speed does not matter here, and optimising it takes long.
        let fast_build = [
            "profile.dev.debug=false",
            "profile.dev.package.noppa-solver.opt-level=0",
        ];
        cargo
            .args(["build", "--offline"])
            .args(fast_build.map(|setting| format!("--config={setting}")));
        run_checked(
            cargo
                .current_dir(&copy)
                .env("CARGO_TARGET_DIR", "target")
                .env("CARGO_INCREMENTAL", "0"),
        );
    };
    build();
    let sandbox = Sandbox::with_program(copy.join(format!("target/debug/noppa{EXE_SUFFIX}")));
    let modified = || {
        sandbox
            .program
            .metadata()
            .and_then(|file| file.modified())
            .unwrap()
    };
    let built_at = modified();
    let mut expected = sandbox.combination_ids();
    assert_eq!(expected.len(), 34);

    let created = run_checked(sandbox.command("plugin new fresh").current_dir(&copy));
    assert!(created.contains("cargo run --release -- plugin check"));
    assert!(copy.join("plugins/fresh/src/lib.rs").exists());
    build();
    expected.push("fresh".to_owned());
    assert_eq!(sandbox.combination_ids(), expected);

    fs::remove_dir_all(copy.join("plugins/splits")).unwrap();
    expected.retain(|id| !id.ends_with("-split"));
    assert_eq!(sandbox.combination_ids(), expected);
    build();
    assert_eq!(sandbox.combination_ids(), expected);

    fs::copy(
        library("faulty"),
        copy.join(format!("plugins/loose{DLL_SUFFIX}")),
    )
    .unwrap();
    expected.push("loose".to_owned());
    build();
    assert_eq!(sandbox.combination_ids(), expected);
    assert_eq!(modified(), built_at, "the game was rebuilt");

    // The later game calls the new method, so the old plugin must get its default.
    add_method(&copy.join("plugin-api"));
    replace_in_file(
        &copy.join("host/src/plugins/questions.rs"),
        ".score(roll.into(), self.sides.into())\n",
        ".score(roll.into(), self.sides.into()).map(|points| points + subject.combination.lucky_number())\n",
    );
    build();
    for (version, name) in [("1.0", "ancient"), ("1.1", "elderly")] {
        let plugin = build_on_released_api(version, name, |_| {});
        assert_eq!(template_points(&sandbox.program, &plugin, name), 28 + 7);
    }
}
