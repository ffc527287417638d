//! Helpers that write, build and publish plugin crates with the real cargo and git.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use noppa::support::files;
use noppa_tests::{RunOutput, Sandbox, run_checked};

use super::scratch_folder;

/// Removes `abi_stable` from the manifests in a crate's folder and in its subfolders. Compiling it
/// again would take most of a minute, so [`cargo_variables`] supplies the workspace's copy.
/// The slow tests in `install.rs` build a new crate with its manifests untouched.
fn remove_abi_stable_dependency(folder: &Path) {
    let mut folders = files::list(folder);
    folders.push(folder.to_owned());
    for manifest in folders.iter().map(|folder| folder.join("Cargo.toml")) {
        if let Ok(text) = fs::read_to_string(&manifest) {
            let lines = text.split_inclusive('\n');
            let kept = lines.filter(|line| !line.starts_with("abi_stable"));
            fs::write(manifest, kept.collect::<String>()).unwrap();
        }
    }
}

/// The environment in which any cargo links crates with the workspace's `abi_stable`, and needs no
/// registry.
pub fn cargo_variables() -> Vec<(&'static str, String)> {
    let library = noppa_tests::built_abi_stable();
    let flags = [
        format!("--extern=abi_stable={}", library.display()),
        format!("-Ldependency={}", library.parent().unwrap().display()),
    ];
    let target = scratch_folder("plugins");
    vec![
        ("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")),
        ("CARGO_TARGET_DIR", target.display().to_string()),
        ("CARGO_NET_OFFLINE", "true".to_owned()),
        // Lowering the optimisation only shortens the build. The game's overflow checks stay on.
        ("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0".to_owned()),
    ]
}

/// Runs the game in a folder of the sandbox, with a cargo that needs no registry.
pub fn run_in(sandbox: &Sandbox, folder: &str, arguments: &str) -> RunOutput {
    let mut command = sandbox.command(arguments);
    command
        .envs(cargo_variables())
        .current_dir(sandbox.path(folder));
    RunOutput::from_command(&mut command, b"")
}

/// Writes a crate into the sandbox with `plugin new`. All tests share one target folder, so each
/// must use a name of its own.
pub fn new_crate(sandbox: &Sandbox, name: &str, flags: &str) {
    sandbox.run(&format!("plugin new {name} {flags}")).ok();
    remove_abi_stable_dependency(&sandbox.path(name));
}

/// A cargo command for a crate outside the workspace.
fn standalone_cargo(folder: &Path, command: &str) -> Command {
    remove_abi_stable_dependency(folder);
    let mut cargo = noppa_tests::cargo();
    cargo
        .envs(cargo_variables())
        .arg(command)
        .current_dir(folder)
        .env("CARGO_PROFILE_DEV_DEBUG", "false");
    cargo
}

/// Tests and builds a plugin crate outside the workspace, and returns the path of its library.
pub fn build_plugin(folder: &Path, name: &str) -> PathBuf {
    for command in ["test", "build"] {
        run_checked(&mut standalone_cargo(folder, command));
    }
    scratch_folder("plugins").join(format!(
        "debug/{DLL_PREFIX}noppa_plugin_{}{DLL_SUFFIX}",
        name.replace('-', "_")
    ))
}

/// Commits everything in a folder, which becomes a repository if it is none. It returns its URL.
pub fn publish(folder: &Path) -> String {
    for arguments in [
        "init -q",
        "add .",
        "-c user.name=test -c user.email=test@example.org commit --allow-empty -qm change",
    ] {
        let mut git = Command::new("git");
        run_checked(git.args(arguments.split(' ')).current_dir(folder));
    }
    format!("file://{}", folder.display())
}
