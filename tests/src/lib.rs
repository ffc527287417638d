//! Helpers for the tests, benchmarks and release tools. They build the game, run it in a sandbox,
//! and load its stock rule sets.

mod sandbox;
pub mod timing;

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{env, fs};

use noppa::plugins::{Catalogue, SearchPaths, Tabulator};
use noppa::rules::{Rulebook, find_rule_file};
use noppa::support::files;
use noppa::support::paths::Home;
use noppa_engine::{Limits, Rules};
pub use sandbox::{RunOutput, Sandbox};
use serde_json::Value;

/// The crates in `plugins/` that the tests rely on. Any other crate there is the user's own.
const STOCK_PLUGINS: [&str; 10] = [
    "chance",
    "divisibility",
    "faces",
    "groups",
    "of-a-kind",
    "pair-sums",
    "runs",
    "splits",
    "straights",
    "yatzy",
];

/// The root folder of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("tests/ is within the checkout")
}

/// A command that runs cargo.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// Runs a command, panics if it fails, and returns its standard output.
pub fn run_checked(command: &mut Command) -> String {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(
        output.status.success(),
        "{command:?} failed:\n{stdout}\n{stderr}"
    );
    stdout.into_owned()
}

/// The results of building the workspace.
struct Build {
    folder: PathBuf,
    abi_stable: PathBuf,
}

static BUILD: LazyLock<Build> = LazyLock::new(|| build(None));

/// The folder with the game and its plugins, built in the profile of the caller.
///
/// `cargo test` builds no cdylibs, so the first call builds the workspace.
pub fn build_folder() -> &'static Path {
    &BUILD.folder
}

/// The `abi_stable` library that was compiled for the workspace.
pub fn built_abi_stable() -> &'static Path {
    &BUILD.abi_stable
}

/// Builds the workspace for a target, or for this computer if none is given, and returns the folder
/// with the results.
pub fn build_for_target(target: Option<&str>) -> PathBuf {
    build(target).folder
}

fn build(target: Option<&str>) -> Build {
    let (profile, subfolder) = if cfg!(debug_assertions) {
        ("dev", "debug")
    } else {
        ("release", "release")
    };
    let caller = env::current_exe().expect("the running program has a path");
    let folder = caller.ancestors().nth(3);
    let folder = folder.expect("it lies in a profile's deps/ or examples/");
    let messages = run_checked(
        cargo()
            .current_dir(root())
            .args(["build", "--profile", profile, "--target-dir"])
            .arg(folder)
            .args(target.map(|target| format!("--target={target}")))
            .args(["--workspace", "--lib", "--bins", "--examples"])
            .arg("--message-format=json-render-diagnostics"),
    );
    let abi_stable = messages
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).ok())
        .filter(|message| message["target"]["name"] == "abi_stable")
        .find_map(|message| message["filenames"][0].as_str().map(PathBuf::from));
    Build {
        folder: folder.join(target.unwrap_or_default()).join(subfolder),
        abi_stable: abi_stable.expect("cargo reports every library"),
    }
}

/// The path of the game that loads every plugin in the checkout's `plugins/`.
pub fn checkout_program() -> PathBuf {
    build_folder().join(format!("noppa{EXE_SUFFIX}"))
}

/// The path of a game that has only the stock plugins beside it, as in a release archive. A crate
/// that someone adds to `plugins/` therefore changes no test.
pub fn program() -> PathBuf {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
        for name in STOCK_PLUGINS {
            let file = library_file(&format!("noppa_plugin_{}", name.replace('-', "_")));
            link_into(
                &build_folder().join(file),
                &build_folder().join("stock/plugins"),
            );
        }
        link_into(&checkout_program(), &build_folder().join("stock"))
    });
    PROGRAM.clone()
}

/// Hard-links a file into a folder. An older link is replaced atomically, because other test
/// processes may be using it.
fn link_into(file: &Path, folder: &Path) -> PathBuf {
    let link = folder.join(file.file_name().expect("it is a file"));
    let temporary = folder.join(format!(".{}", process::id()));
    fs::create_dir_all(folder)
        .and_then(|()| fs::hard_link(file, &temporary))
        .and_then(|()| fs::rename(&temporary, &link))
        .unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    // The rename leaves both names in place if they already link to the same file.
    let _ = fs::remove_file(temporary);
    link
}

fn library_file(name: &str) -> String {
    format!("{DLL_PREFIX}{name}{DLL_SUFFIX}")
}

/// The path of a library that the workspace builds, given the name of its crate.
pub fn library(name: &str) -> PathBuf {
    let example = build_folder().join("examples").join(library_file(name));
    if example.exists() {
        example
    } else {
        program().with_file_name("plugins").join(library_file(name))
    }
}

/// Copies the checkout, except for any plugins that are not stock.
pub fn copy_checkout(to: &Path) {
    copy_folder(root(), to);
    remove_stale(&root().join("host"), &to.join("host"));
    for path in files::list(&to.join("plugins")) {
        if !STOCK_PLUGINS.iter().any(|name| path.ends_with(name)) {
            fs::remove_dir_all(&path)
                .or_else(|_| fs::remove_file(&path))
                .expect("the copy can be changed");
        }
    }
}

/// Removes the files of an earlier copy that the original no longer has.
fn remove_stale(original: &Path, copy: &Path) {
    for entry in fs::read_dir(copy).expect("the copy can be read").flatten() {
        let source = original.join(entry.file_name());
        let target = entry.path();
        if target.is_dir() {
            remove_stale(&source, &target);
        } else if !source.exists() {
            fs::remove_file(target).expect("the copy can be changed");
        }
    }
}

/// Copies a folder, except for build output and `.git`. A file that already has the right content
/// is not written again, so that cargo does not rebuild it.
pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).expect("the folder can be made");
    for entry in fs::read_dir(from)
        .expect("the folder can be read")
        .flatten()
    {
        let source = entry.path();
        let target = to.join(entry.file_name());
        let is_build_output = entry.file_name() == "target" || source.join("CACHEDIR.TAG").exists();
        if source.is_dir() && !is_build_output && entry.file_name() != ".git" {
            copy_folder(&source, &target);
        } else if source.is_file() && fs::read(&source).ok() != fs::read(&target).ok() {
            fs::write(&target, fs::read(&source).expect("the file can be read"))
                .expect("the file can be written");
        }
    }
}

/// An empty home folder. Nothing may be written to it.
fn empty_home() -> Home {
    Home::at(build_folder().join("no-such-home"))
}

/// The combinations of the checkout's real libraries, for every number of dice.
pub fn stock_catalogue() -> &'static Catalogue {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
        let search = SearchPaths {
            program: program(),
            home: empty_home(),
            only_folder: None,
            extra_files: Vec::new(),
        };
        let tabulator = Tabulator {
            program: program(),
            max_dice: Limits::CEILING.dice,
            deadline: Duration::from_secs(30),
            cache_folder: Some(build_folder().join("stock-answers")),
        };
        let catalogue = Catalogue::load(search.libraries(), &tabulator);
        assert_eq!(catalogue.warnings(), [""; 0]);
        catalogue
    });
    &CATALOGUE
}

/// Loads a stock rule set. `dice` and `rolls` override its own numbers.
pub fn stock_rulebook(name: &str, dice: Option<u8>, rolls: Option<u8>) -> Rulebook {
    let file = find_rule_file(&empty_home(), Path::new(name)).expect("a stock rule set");
    let mut spec = file.spec.expect("a stock rule file parses");
    spec.dice = dice.map(Into::into).or(spec.dice);
    spec.rolls = rolls.map(Into::into).or(spec.rolls);
    spec.resolve(stock_catalogue(), Limits::CEILING)
        .expect("a stock rule set is playable")
}

/// The engine's rules for a stock rule set. `dice` overrides its own number of dice.
pub fn stock_rules(name: &str, dice: Option<u8>) -> Arc<Rules> {
    stock_rulebook(name, dice, None).rules
}
