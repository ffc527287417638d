//! Tests that a home folder that is synced or copied between computers loses no game, and counts
//! none twice.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use noppa::game::Game;
use noppa::output::view::narration;
use noppa::support::files;
use noppa_engine::Action;
use noppa_tests::{Sandbox, copy_folder, root};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::plain_session::PlainSession;
use crate::support::replace_in_file;

const PLAY: &str = "play --json --real-dice --players Ann --combinations ones,twos,threes";
const BOXES: [&str; 3] = ["ones", "twos", "threes"];
const FINISH: &str = "points twos 2\npoints threes 3\n";

/// Two homes with the same game, in which Ones is marked, and the game's id.
fn two_homes() -> ([Sandbox; 2], String) {
    let homes = [Sandbox::default(), Sandbox::default()];
    homes[0].feed(PLAY, "points ones 1\n").ok();
    copy(&homes[0], &homes[1], &["saves", "rulebooks"]);
    let id = homes[0].store().unfinished()[0].id.to_string();
    (homes, id)
}

/// Copies folders as a person would, overwriting any files of the same names.
fn copy(from: &Sandbox, to: &Sandbox, folders: &[&str]) {
    for folder in folders {
        let folder = format!("home/{folder}");
        copy_folder(&from.path(&folder), &to.path(&folder));
    }
}

/// The totals that `history` or `saves` lists.
fn totals(home: &Sandbox, command: &str) -> Vec<u64> {
    let output = home.run(&format!("{command} --json"));
    assert_eq!(output.stderr, "");
    let total = |game: &Value| game["players"][0]["total"].as_u64().unwrap();
    let mut totals: Vec<_> = output
        .json()
        .as_array()
        .unwrap()
        .iter()
        .map(total)
        .collect();
    totals.sort_unstable();
    totals
}

#[test]
fn a_game_finished_elsewhere_is_not_hidden_or_overwritten_by_its_old_save() {
    let ([here, there], id) = two_homes();
    there.feed("resume", FINISH).ok();
    copy(&there, &here, &["history"]);
    assert_eq!(
        (totals(&here, "history"), totals(&here, "saves")),
        (vec![6], vec![])
    );
    assert_eq!(
        here.run(&format!("history {id} --json")).json()[0]["id"],
        id
    );
    here.run(&format!("resume {id}")).fails(1, "is over");
    here.run(&format!("discard {id}")).fails(1, "is over");
    assert_eq!(totals(&here, "history"), [6]);
}

#[test]
fn a_conflict_copy_from_a_sync_program_is_not_counted_as_another_game() {
    let ([home, _], id) = two_homes();
    home.feed("resume", FINISH).ok();
    let file = home.path(format!("home/history/{id}.json"));
    for name in [
        "ID (conflicted copy).json",
        "ID.sync-conflict-20261230-101500-ABCDEFG.json",
        "ID-LAPTOP.json",
        "ID 2.json",
        "Copy of ID.json",
        "ID.json.conflict1",
    ] {
        let copy = file.with_file_name(name.replace("ID", &id));
        fs::copy(&file, &copy).unwrap();
        assert_eq!(totals(&home, "history"), [6], "{name}");
        assert_eq!(home.run("stats --json").json()["players"][0]["games"], 1);
        // Without the original, the copy is listed as the game, under the same id.
        fs::remove_file(&file).unwrap();
        assert_eq!(home.run("history --json").json()[0]["id"], id, "{name}");
        fs::rename(copy, &file).unwrap();
    }
}

#[test]
fn an_undo_or_a_correction_is_not_reversed_by_an_old_copy() {
    let ([here, there], _) = two_homes();
    here.feed("resume", FINISH).ok();
    copy(&here, &there, &["history"]);
    here.feed("resume --undo", "correct Ann 1 points ones 5\n")
        .ok();
    copy(&there, &here, &["history"]);
    assert_eq!(
        (totals(&here, "history"), totals(&here, "saves")),
        (vec![], vec![7])
    );
}

#[test]
fn different_moves_in_two_homes_become_two_games_and_the_same_moves_one() {
    for (moves, expected) in [
        ("points twos 8\npoints threes 3\n", &[6, 12][..]),
        (FINISH, &[6]),
    ] {
        let ([here, there], _) = two_homes();
        // The other home's finished game arrives while this one is at the table.
        let mut session = PlainSession::start(&mut here.command("resume"));
        session.execute("");
        there.feed("resume", FINISH).ok();
        copy(&there, &here, &["history"]);
        session.execute(moves);
        assert!(session.child.wait().unwrap().success());
        assert_eq!(totals(&here, "history"), expected);
        for game in here.store().finished() {
            assert_eq!(here.store().find(&game.id.to_string()).unwrap(), game);
        }
    }
}

/// Copies every game to the other home, beside its own files.
fn exchange(homes: [&Sandbox; 2]) {
    for (from, to) in [(0, 1), (1, 0)] {
        for folder in ["home/saves", "home/history"] {
            for file in files::list(&homes[from].path(folder)) {
                let name = format!("{folder}/{} from {from}.json", files::stem(&file));
                if files::has_extension(&file, "json") {
                    homes[to].write(&name, fs::read(&file).unwrap());
                }
            }
        }
    }
}

#[test]
fn a_rename_in_one_home_meets_a_correction_an_undo_or_a_discard_in_the_other_as_one_game() {
    for (command, input, total, is_discarded) in [
        (
            "resume ID --undo",
            "correct Ann 1 points ones 5\npoints threes 3\n",
            10,
            false,
        ),
        ("resume ID --undo", "", 3, false),
        ("discard ID --finished", "", 6, true),
    ] {
        let ([here, there], id) = two_homes();
        here.feed("resume", FINISH).ok();
        copy(&here, &there, &["history"]);
        here.run("rename Ann Anna").ok();
        there.feed(&command.replace("ID", &id), input).ok();
        exchange([&here, &there]);
        for home in [&here, &there] {
            let summary = |game: &Game| (narration::totals(game), game.is_discarded);
            let games = Vec::from_iter(home.store().all().iter().map(summary));
            assert_eq!(games, [(format!("Anna {total}"), is_discarded)]);
        }
    }
}

#[test]
fn a_discard_holds_although_the_other_home_has_undone_the_last_move() {
    let ([here, there], id) = two_homes();
    here.feed("resume", FINISH).ok();
    copy(&here, &there, &["history"]);
    here.run(&format!("discard {id} --finished")).ok();
    there.run("resume --undo").ok();
    exchange([&here, &there]);
    let listed =
        || ["history", "saves", "history --discarded"].map(|command| totals(&there, command));
    assert_eq!(listed(), [&[][..], &[], &[3]]);
    there.run(&format!("discard {id} --undo")).ok();
    assert_eq!(listed(), [&[][..], &[3], &[]]);
}

#[test]
fn the_new_name_of_a_latecomer_does_not_go_to_someone_who_took_their_seat_in_the_other_home() {
    let ([here, there], _) = two_homes();
    here.feed("resume", "join Zde\n").ok();
    copy(&here, &there, &["saves"]);
    here.run("rename Zde Zed").ok();
    there.feed("resume", "undo\njoin Dan\n").ok();
    exchange([&here, &there]);
    assert_eq!(
        narration::totals(&here.store().unfinished()[0]),
        "Ann 1, Dan 0"
    );
}

#[test]
fn an_old_copy_neither_revives_a_discarded_game_nor_discards_one_that_was_brought_back() {
    let ([here, there], id) = two_homes();
    here.feed("resume", FINISH).ok();
    copy(&here, &there, &["history"]);
    for (home, flag, expected) in [
        (&here, "--finished", &[][..]),
        (&there, "--undo", &[6]),
        (&here, "--finished", &[]),
    ] {
        home.run(&format!("discard {id} {flag}")).ok();
        exchange([&here, &there]);
        assert_eq!(
            [totals(&here, "history"), totals(&there, "history")],
            [expected; 2]
        );
    }
}

#[test]
fn opening_a_game_without_moving_leaves_its_file_as_it_is() {
    let ([home, _], id) = two_homes();
    let file = home.path(format!("home/saves/{id}.json"));
    let content_and_time = || {
        (
            fs::read(&file).unwrap(),
            file.metadata().unwrap().modified().unwrap(),
        )
    };
    let before = content_and_time();
    home.feed("resume", "card\n").ok();
    assert_eq!(content_and_time(), before);
}

#[test]
fn old_copies_of_a_first_release_save_do_not_replace_its_later_versions() {
    let [here, there] = [Sandbox::default(), Sandbox::default()];
    let id = "20261225-mdfdf5qb";
    for home in [&here, &there] {
        copy_folder(&root().join("tests/fixtures/home-1"), &home.path("home"));
    }
    // An even older copy lacks the last turn.
    let older = there.path(format!("home/saves/{id}.json"));
    replace_in_file(&older, ",\n    \"throw 123, keep 3, throw 356\"", "");
    here.feed(
        &format!("resume {id}"),
        "correct Väinö 1 points sixes 18\nend\n",
    )
    .ok();
    copy(&there, &here, &["saves"]);
    let shown = here.run(&format!("history {id} --json")).json();
    // Sixes earn a bonus of 10 under these rules.
    assert_eq!(shown[0]["totals"], json!({ "Väinö": 28, "Bo": 0 }));
    assert_eq!(totals(&here, "saves").len(), 1);

    // The game still names the rulebook that the other home has.
    copy(&here, &there, &["history"]);
    assert_eq!(there.run(&format!("history {id} --json")).json(), shown);
}

#[test]
fn games_that_are_copied_without_their_rulebooks_say_so_once() {
    let [here, there] = [Sandbox::default(), Sandbox::default()];
    for _ in 0..2 {
        here.feed(PLAY, format!("points ones 1\n{FINISH}")).ok();
    }
    copy(&here, &there, &["history"]);
    let warnings = there.run("history").stderr;
    assert!(warnings.contains("Copy the folder rulebooks/") && !warnings.contains("damaged"));
    assert_eq!(warnings.lines().count(), 1);
    there.run("review").fails(1, "rulebooks/");
    copy(&here, &there, &["rulebooks"]);
    assert_eq!(totals(&there, "history"), [6, 6]);
}

/// A game's seed, which tells it apart from other games, and its moves.
type SeedAndMoves = (u64, Vec<Action>);

fn seed_and_moves(game: &Game) -> SeedAndMoves {
    (game.seed, game.state.history().to_vec())
}

/// Whether `later` is the same game, and has all the moves of `earlier`.
fn leads_to(earlier: &SeedAndMoves, later: &SeedAndMoves) -> bool {
    earlier.0 == later.0 && later.1.starts_with(&earlier.1)
}

/// What the test knows about the content of one game file.
struct Version {
    state: SeedAndMoves,
    /// How often the player has been renamed, which their name tells.
    renames: u32,
    is_discarded: bool,
    /// If a rename or a discard wrote it, the versions whose moves it may have kept. The two flags
    /// below are then set on those versions.
    edit_of: Vec<Vec<u8>>,
    /// A later version was certainly made from it, so it must not be shown.
    is_replaced: bool,
    /// A later version was made from one with all its moves, so it need not be shown.
    may_be_replaced: bool,
}

/// Two homes, and every version of every game that either has written.
struct SyncedHomes {
    homes: [Sandbox; 2],
    versions: HashMap<Vec<u8>, Version>,
    /// The seeds of the games that have been brought back after a discard.
    brought_back: BTreeSet<u64>,
    random: ChaCha8Rng,
}

/// A name has the game's seed, the home that gave it, and the number of renames: `0-1-4`.
fn renames(game: &Game) -> u32 {
    game.players[0]
        .name
        .rsplit('-')
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

impl SyncedHomes {
    fn files(&self, home: usize) -> Vec<PathBuf> {
        let folders = ["home/saves", "home/history"].map(|folder| self.homes[home].path(folder));
        let mut files = folders.map(|folder| files::list(&folder)).concat();
        files.retain(|file| files::has_extension(file, "json"));
        // Ids are random, so the order goes by what the files hold.
        files.sort_by_cached_key(|file| {
            let version = self.versions.get(&fs::read(file).unwrap());
            version.map(|version| {
                (
                    format!("{:?}", version.state),
                    version.renames,
                    version.is_discarded,
                )
            })
        });
        files
    }

    fn games(&self, home: usize) -> Vec<Game> {
        let mut games = self.homes[home].store().all();
        games.sort_by_cached_key(|game| format!("{:?}", seed_and_moves(game)));
        games
    }

    /// The versions in a home, with each edited version traced back to those that play wrote.
    fn played_versions(&self, home: usize) -> BTreeSet<Vec<u8>> {
        let played = |file: PathBuf| {
            let bytes = fs::read(file).unwrap();
            match &self.versions[&bytes].edit_of[..] {
                [] => vec![bytes],
                origins => origins.to_vec(),
            }
        };
        self.files(home).into_iter().flat_map(played).collect()
    }

    /// Runs the program, and notes the versions that it writes.
    fn run(&mut self, home: usize, arguments: &str, input: &str) {
        let is_edit = !arguments.starts_with("play") && !arguments.starts_with("resume");
        let before = self.played_versions(home);
        let output = self.homes[home].feed(arguments, input);
        assert!(
            output.status == Some(0) && !output.stderr.contains("warning"),
            "{output:?}"
        );
        for file in self.files(home) {
            let bytes = fs::read(&file).unwrap();
            if self.versions.contains_key(&bytes) {
                continue;
            }
            // In a home of its own, the file is read without any other copy.
            let alone = Sandbox::with_empty_cache();
            copy(&self.homes[home], &alone, &["rulebooks"]);
            alone.write("home/saves/game.json", &bytes);
            let game = alone.store().all().remove(0);
            let state = seed_and_moves(&game);
            let is_origin = |old: &&Vec<u8>| is_edit && self.versions[*old].state == state;
            let version = Version {
                edit_of: before.iter().filter(is_origin).cloned().collect(),
                state,
                renames: renames(&game),
                is_discarded: game.is_discarded,
                is_replaced: is_edit,
                may_be_replaced: is_edit,
            };
            self.versions.insert(bytes, version);
        }
    }

    /// Renames the player of one of a home's games, discards it or brings it back.
    fn edit(&mut self, home: usize) {
        let Some(game) = self.games(home).choose(&mut self.random).cloned() else {
            return;
        };
        let may_discard = game.is_finished() || game.is_discarded;
        let command = if !may_discard || self.random.random_ratio(1, 3) {
            let name = format!("{}-{home}-{}", game.seed, renames(&game) + 1);
            format!("rename {} {name}", game.players[0].name)
        } else if game.is_discarded {
            self.brought_back.insert(game.seed);
            format!("discard {} --undo", game.id)
        } else {
            format!("discard {} --finished", game.id)
        };
        self.run(home, &command, "");
    }

    /// Plays on, undoes or corrects one of a home's games. Few points are possible, so the homes
    /// often make the same move.
    fn play(&mut self, home: usize) {
        let game = self.games(home).choose(&mut self.random).cloned();
        let Some(game) = game.filter(|game| !game.is_discarded) else {
            return;
        };
        let contents = self.played_versions(home);
        let is_alike = |bytes: &&Vec<u8>| self.versions[*bytes].state == seed_and_moves(&game);
        let is_only = contents.iter().filter(is_alike).count() == 1;
        for bytes in &contents {
            let version = self.versions.get_mut(bytes).unwrap();
            version.may_be_replaced |= leads_to(&version.state, &seed_and_moves(&game));
            version.is_replaced |= is_only && version.state == seed_and_moves(&game);
        }
        let marks = game.state.history().len();
        let resume = format!("resume {}", game.id);
        match self.random.random_range(0..5) {
            _ if game.is_finished() => self.run(home, &format!("{resume} --undo"), ""),
            0 if marks > 0 => self.run(home, &resume, "undo\n"),
            1 if marks > 0 => {
                let ones = (game.state.cards()[0].marks()[0].points + 1) % 6;
                self.run(
                    home,
                    &resume,
                    &format!("correct {} 1 points ones {ones}\n", game.players[0].name),
                );
            }
            _ => {
                let count = self.random.random_range(1..=BOXES.len() - marks);
                let moves = (marks..marks + count).map(|index| {
                    let points = (index + 1) * self.random.random_range(0..2);
                    format!("points {} {points}\n", BOXES[index])
                });
                let moves: String = moves.collect();
                self.run(home, &resume, &moves);
            }
        }
    }

    /// Asserts that both homes show the same names and discards, and that none has been lost.
    fn assert_edits_hold(&self, games: &[Game], others: &[Game], seed: u64) {
        let edits = |games: &[Game]| {
            Vec::from_iter(
                games
                    .iter()
                    .map(|game| (game.players.clone(), game.is_discarded)),
            )
        };
        assert_eq!(edits(games), edits(others), "seed {seed}");
        for version in self.versions.values() {
            let mut same_game = games.iter().filter(|game| game.seed == version.state.0);
            let has_its_name = same_game
                .clone()
                .any(|game| renames(game) >= version.renames);
            assert!(has_its_name, "seed {seed}: a rename is lost");
            let must_be_discarded =
                version.is_discarded && !self.brought_back.contains(&version.state.0);
            let is_shown =
                same_game.any(|game| seed_and_moves(game) == version.state && !game.is_discarded);
            assert!(
                !(must_be_discarded && is_shown),
                "seed {seed}: a discarded game is back"
            );
        }
    }

    /// Copies a file to the other home as a sync program does: if the name is taken by other
    /// content, either of the two becomes a conflicted copy.
    fn send(&mut self, home: usize, file: &Path) {
        let from = &self.homes[home];
        let to = &self.homes[1 - home];
        copy(from, to, &["rulebooks"]);
        let mut target = to.path(file.strip_prefix(from.path("")).unwrap());
        let bytes = fs::read(file).unwrap();
        if fs::read(&target).is_ok_and(|there| there != bytes) {
            let stem = files::stem(&target);
            let number = self.random.random::<u32>();
            let other = target.with_file_name(format!("{stem} ({number}).json"));
            if self.random.random() {
                fs::rename(&target, other).unwrap();
            } else {
                target = other;
            }
        }
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        fs::write(target, bytes).unwrap();
    }
}

#[test]
fn two_homes_that_play_rename_discard_and_copy_in_any_order_end_with_each_game_once_in_its_latest_state()
 {
    play_and_copy_at_random(10, 1);
}

#[test]
#[ignore = "slow: starts the game about 600 times"]
fn two_homes_end_with_each_game_once_in_its_latest_state_in_30_random_orders() {
    play_and_copy_at_random(30, 4);
}

/// Plays and copies at random, once for each seed. At least `min_each` seeds must end with a game
/// that has split in two, as many with none, and as many games must end discarded.
fn play_and_copy_at_random(seeds: u64, min_each: usize) {
    let mut split = 0;
    let mut unsplit = 0;
    let mut discarded = 0;
    for seed in 0..seeds {
        let mut synced = SyncedHomes {
            homes: [Sandbox::default(), Sandbox::default()],
            versions: HashMap::new(),
            brought_back: BTreeSet::new(),
            random: ChaCha8Rng::seed_from_u64(seed),
        };
        for home in 0..2 {
            let play = PLAY.replace("Ann", &format!("{home}-{home}-0"));
            synced.run(home, &format!("{play} --seed {home}"), "");
        }
        for _ in 0..45 {
            let home = synced.random.random_range(0..2);
            match synced.files(home).choose(&mut synced.random) {
                Some(file) if synced.random.random_ratio(1, 2) => synced.send(home, file),
                _ if synced.random.random_ratio(2, 5) => synced.edit(home),
                _ => synced.play(home),
            }
        }
        for home in 0..2 {
            for file in synced.files(home) {
                synced.send(home, &file);
            }
        }

        let [games, others] = [0, 1].map(|home| synced.games(home));
        let shown: Vec<_> = games.iter().map(seed_and_moves).collect();
        assert_eq!(
            shown,
            others.iter().map(seed_and_moves).collect::<Vec<_>>(),
            "seed {seed}"
        );
        synced.assert_edits_hold(&games, &others, seed);
        discarded += games.iter().filter(|game| game.is_discarded).count();
        let ids: BTreeSet<_> = games.iter().map(|game| &game.id).collect();
        assert_eq!(ids.len(), games.len(), "seed {seed}");
        for game in &shown {
            let is_latest = |version: &Version| version.state == *game && !version.is_replaced;
            assert!(
                synced.versions.values().any(is_latest),
                "seed {seed}: an old state is shown"
            );
            let with_its_moves = shown.iter().filter(|other| leads_to(game, other));
            assert_eq!(
                with_its_moves.count(),
                1,
                "seed {seed}: a game counts twice"
            );
        }
        for version in synced
            .versions
            .values()
            .filter(|version| !version.may_be_replaced)
        {
            let is_kept = shown.iter().any(|game| leads_to(&version.state, game));
            assert!(is_kept, "seed {seed}: moves are lost");
        }
        split += usize::from(shown.len() > 2);
        unsplit += usize::from(shown.len() == 2);
    }
    assert!(
        split >= min_each && unsplit >= min_each && discarded >= min_each,
        "{split}, {unsplit} and {discarded}"
    );
}
