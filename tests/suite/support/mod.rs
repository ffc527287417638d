//! What the tests share.

pub mod menus;
pub mod plain_session;
pub mod reference_scorer;
pub mod terminal;

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command},
};

use noppa_engine::{Action, GameState, Move};
use noppa_tests::root;
use proptest::test_runner::{Config, RngSeed};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, seq::IteratorRandom};

/// So many cases of a property test, the same ones in every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Any legal move of the player whose dice are on the table.
pub fn random_move(game: &GameState, random: &mut ChaCha8Rng) -> Option<Action> {
    let throws_on = random.random_bool(0.6);
    let moves = game.rules().moves(game.position()?).map(Move::action);
    let (marks, others): (Vec<_>, Vec<_>) =
        moves.partition(|action| matches!(action, Action::Mark(_)));
    let wanted = if throws_on && !others.is_empty() {
        others
    } else {
        marks
    };
    wanted.into_iter().choose(random)
}

/// The commands with which everyone, box by box, throws again as often as they may and marks.
pub fn whole_game<T: AsRef<str>>(ids: &[T], players: usize, rolls: usize) -> String {
    ids.iter()
        .map(|id| format!("{}score {}\n", "keep\n".repeat(rolls - 1), id.as_ref()).repeat(players))
        .collect()
}

/// Waits until a running game has printed its first line.
pub fn first_line(child: &mut Child) -> String {
    let mut line = String::new();
    BufReader::with_capacity(1, child.stdout.as_mut().unwrap())
        .read_line(&mut line)
        .unwrap();
    line
}

/// A folder that outlives the run, so that what cargo builds in it is built only once.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The text of a file, or of all the files in a folder.
pub fn sources(path: &Path) -> String {
    if path.is_dir() {
        noppa::support::files::list(path)
            .iter()
            .map(|path| sources(path))
            .collect()
    } else {
        fs::read_to_string(path).unwrap()
    }
}

/// Replaces a text in a file, which must have it.
#[track_caller]
pub fn edit(file: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(old), "{} lacks {old:?}", file.display());
    fs::write(file, text.replace(old, new)).unwrap();
}

/// Removes `abi_stable` from the manifests in a crate's folder and in its subfolders. Compiling it
/// again would take most of a minute, so [`use_built_abi_stable`] supplies the workspace's copy.
/// The slow tests in `install.rs` build a new crate with its manifests untouched.
pub fn remove_abi_stable_dependency(folder: &Path) {
    let mut folders = noppa::support::files::list(folder);
    folders.push(folder.to_owned());
    for manifest in folders.iter().map(|folder| folder.join("Cargo.toml")) {
        if let Ok(text) = fs::read_to_string(&manifest) {
            let lines = text.split_inclusive('\n');
            let kept = lines.filter(|line| !line.starts_with("abi_stable"));
            fs::write(manifest, String::from_iter(kept)).unwrap();
        }
    }
}

/// Makes any cargo that this command runs link crates with the workspace's `abi_stable`.
pub fn use_built_abi_stable(command: &mut Command) -> &mut Command {
    let library = noppa_tests::built_abi_stable();
    let flags = [
        format!("--extern=abi_stable={}", library.display()),
        format!("-Ldependency={}", library.parent().unwrap().display()),
    ];
    command
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .env("CARGO_TARGET_DIR", scratch("plugins"))
}

/// A command of cargo's for a crate that stands by itself.
pub fn cargo_alone(folder: &Path, command: &str) -> Command {
    // The workspace's versions are downloaded already.
    fs::copy(root().join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    remove_abi_stable_dependency(folder);
    let mut cargo = noppa_tests::cargo();
    use_built_abi_stable(&mut cargo)
        .args([command, "--offline"])
        .current_dir(folder)
        .env("CARGO_PROFILE_DEV_DEBUG", "false");
    cargo
}

/// Builds and tests a plugin crate that stands by itself, and gives its library.
pub fn build_plugin(folder: &Path, name: &str) -> PathBuf {
    for command in ["test", "build"] {
        noppa_tests::succeed(&mut cargo_alone(folder, command));
    }
    use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
    scratch("plugins").join(format!(
        "debug/{DLL_PREFIX}noppa_plugin_{}{DLL_SUFFIX}",
        name.replace('-', "_")
    ))
}

#[track_caller]
pub fn assert_near(value: &serde_json::Value, expected: f64, tolerance: f64) {
    assert!(
        (value.as_f64().unwrap() - expected).abs() <= tolerance,
        "{value} is not {expected}"
    );
}

/// Overwrites a file with zeros, and leaves its length and its time as they were.
pub fn spoil_unnoticed(path: &Path) {
    let before = path.metadata().unwrap();
    fs::write(path, vec![0; before.len() as usize]).unwrap();
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_modified(before.modified().unwrap()).unwrap();
}
