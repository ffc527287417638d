//! Embeds the stock plugins in a game that is built by itself, because `cargo install` installs
//! only the binary. A workspace build embeds none.

#[path = "src/plugins/artifacts.rs"]
mod artifacts;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    println!("cargo::rerun-if-changed=i18n");
    let target = env::var("TARGET").expect("cargo sets TARGET");
    println!("cargo::rustc-env=NOPPA_TARGET={target}");
    let profile = env::var("PROFILE").expect("cargo sets PROFILE");
    println!("cargo::rustc-env=NOPPA_PROFILE={profile}");
    let mut entries = String::new();
    if env::var_os("CARGO_FEATURE_WORKSPACE_BUILD").is_none() {
        for path in build_plugins(&out, &target) {
            let name = path.file_name().unwrap();
            entries += &format!("({name:?}, include_bytes!({path:?})),");
        }
    }
    fs::write(out.join("bundle.rs"), format!("&[{entries}]")).expect("OUT_DIR is writable");
}

fn build_plugins(out: &Path, target: &str) -> Vec<PathBuf> {
    println!("cargo::rerun-if-changed=../plugins");
    println!("cargo::rerun-if-changed=../plugin-api");
    let mut cargo = Command::new(env::var_os("CARGO").expect("cargo sets CARGO"));
    cargo
        .current_dir("..")
        .args(["build", "--release", "--workspace"]);
    for package in ["noppa", "noppa-engine", "noppa-solver", "noppa-tests"] {
        cargo.args(["--exclude", package]);
    }
    let output = cargo
        .arg(artifacts::MESSAGE_FORMAT)
        .args(["--target", target])
        // The outer cargo holds the lock on its own folders.
        .env("CARGO_TARGET_DIR", out.join("plugins"))
        .env("CARGO_BUILD_BUILD_DIR", out.join("plugins"))
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .stderr(Stdio::inherit())
        .output()
        .expect("cargo can be started");
    assert!(
        output.status.success(),
        "the crates in plugins/ did not build"
    );

    let mut libraries = artifacts::cdylibs(&output.stdout);
    libraries.sort();
    libraries
}
