//! Helpers that several test modules share.

pub mod crates;
pub mod family;
pub mod menus;
pub mod plain_session;
pub mod reference_scorer;
pub mod terminal;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Child;

use noppa::support::files;
use noppa_engine::{
    Action, BoxId, Correction, GameState, Hand, Move, PastTurn, RollNumber, TurnEnding,
};
use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

/// A configuration for a property test that tries the same cases in every run.
pub fn seeded_config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A random legal move for the current player, or `None` if no dice are on the table.
pub fn random_move(state: &GameState, random: &mut ChaCha8Rng) -> Option<Action> {
    let wants_to_throw = random.random_bool(0.6);
    let moves = state.rules().moves(state.position()?).map(Move::action);
    let (marks, others): (Vec<_>, Vec<_>) =
        moves.partition(|action| matches!(action, Action::Mark(_)));
    let wanted = if wants_to_throw && !others.is_empty() {
        others
    } else {
        marks
    };
    wanted.into_iter().choose(random)
}

/// The commands for a whole game, in which every player uses all rolls and marks the boxes in the
/// order of `ids`.
pub fn whole_game_commands<T: AsRef<str>>(ids: &[T], players: usize, rolls: usize) -> String {
    ids.iter()
        .map(|id| format!("{}score {}\n", "keep\n".repeat(rolls - 1), id.as_ref()).repeat(players))
        .collect()
}

/// Waits for the next line of a running game's output. It reads nothing beyond that line.
pub fn next_line(child: &mut Child) -> String {
    let mut line = String::new();
    BufReader::with_capacity(1, child.stdout.as_mut().unwrap())
        .read_line(&mut line)
        .unwrap();
    line
}

/// A folder that outlives the run, so that what cargo builds in it is built only once.
pub fn scratch_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The text of a file, or the joined text of all files under a folder.
pub fn read_all_text(path: &Path) -> String {
    if path.is_dir() {
        files::list(path)
            .iter()
            .map(|path| read_all_text(path))
            .collect()
    } else {
        fs::read_to_string(path).unwrap()
    }
}

/// Replaces every `old` in a file with `new`, and panics if there is none.
#[track_caller]
pub fn replace_in_file(file: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(old), "{} lacks {old:?}", file.display());
    fs::write(file, text.replace(old, new)).unwrap();
}

#[track_caller]
pub fn assert_near(value: &serde_json::Value, expected: f64, tolerance: f64) {
    assert!(
        (value.as_f64().unwrap() - expected).abs() <= tolerance,
        "{value} is not {expected}"
    );
}

/// Overwrites a file with zeros, but keeps its length and modification time. Only reading the file
/// reveals the change.
pub fn overwrite_with_zeros(path: &Path) {
    let before = path.metadata().unwrap();
    fs::write(path, vec![0; before.len() as usize]).unwrap();
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_modified(before.modified().unwrap()).unwrap();
}

/// The game as it would be if a turn had ended with these dice, on this roll and in this box.
pub fn with_other_dice(
    state: &GameState,
    turn: PastTurn,
    dice: Hand,
    roll: impl Into<RollNumber>,
    id: BoxId,
) -> Option<GameState> {
    let ending = TurnEnding::Dice(dice, roll.into(), id);
    state.corrected(Correction::Ending(turn, ending)).ok()
}
