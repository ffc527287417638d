//! Tests that `backup` and `restore` move everything to another computer, and that a bad archive
//! changes nothing there.

use std::fs;
use std::io::{Cursor, Read, Write};

use noppa::support::files;
use noppa_tests::{Sandbox, copy_folder, root};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::support::family::{record_game, stored_files};
use crate::support::replace_in_file;

type Entries = Vec<(String, Vec<u8>)>;

fn entries(archive: &[u8]) -> Entries {
    let mut archive = ZipArchive::new(Cursor::new(archive)).unwrap();
    let count = archive.len();
    let entry = |index| {
        let mut file = archive.by_index(index).unwrap();
        let mut content = Vec::new();
        file.read_to_end(&mut content).unwrap();
        (file.name().to_owned(), content)
    };
    (0..count).map(entry).collect()
}

fn zipped(entries: &Entries) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        archive
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn back_up(sandbox: &Sandbox) -> Vec<u8> {
    sandbox.run("backup family --force").ok();
    fs::read(sandbox.path("family")).unwrap()
}

/// Restores an archive, and returns the number of games that it has added.
fn restore(sandbox: &Sandbox, archive: &[u8]) -> u64 {
    sandbox.write("arrived.zip", archive);
    sandbox.run("restore arrived.zip --json").json()["added"]
        .as_u64()
        .unwrap()
}

#[test]
fn everything_but_plugins_arrives_and_restoring_twice_changes_nothing() {
    let old = Sandbox::default();
    for fixture in ["home-1", "home-2", "practice-1", "home-4"] {
        copy_folder(
            &root().join("tests/fixtures").join(fixture),
            &old.path("home"),
        );
    }
    old.copy_library("all_different", "home/plugins/mine");
    let games = old.store().all();
    assert_eq!(
        old.run("backup family --json").json(),
        json!({ "file": "family", "games": games.len() })
    );
    let archive = fs::read(old.path("family")).unwrap();
    assert!(
        entries(&archive)
            .iter()
            .all(|(name, _)| !name.contains("plugins") && !name.contains("cache"))
    );

    let new = Sandbox::default();
    let discarded = old.store().discarded().len();
    assert_eq!(
        (restore(&new, &archive), discarded),
        ((games.len() - discarded) as u64, 1)
    );
    assert_eq!(new.store().all(), games);
    for file in [
        "config.toml",
        "last-setup.json",
        "rules/cottage.toml",
        "rules/shared.toml",
    ] {
        let [old, new] = [&old, &new].map(|home| fs::read(home.path("home").join(file)).unwrap());
        assert_eq!(old, new, "{file}");
    }
    let [practised, arrived] = [&old, &new].map(|home| {
        serde_json::from_slice::<serde_json::Value>(
            &fs::read(home.path("home/practice.json")).unwrap(),
        )
        .unwrap()
    });
    assert_eq!(practised, arrived);
    for home in [&old, &new] {
        let before = stored_files(home);
        assert_eq!(restore(home, &archive), 0);
        assert_eq!(stored_files(home), before);
    }
}

#[test]
fn a_restore_overwrites_no_file_and_keeps_both_sides_of_a_conflict() {
    let (old, new) = (Sandbox::default(), Sandbox::default());
    let play = "play --real-dice --players Ann --combinations ones,twos";
    old.feed(play, "points ones 1\n").ok();
    let [renamed, discarded] =
        ["2024-01-01", "2024-01-02"].map(|day| record_game(&old, day, "Bo 9"));
    assert_eq!(restore(&new, &back_up(&old)), 3);
    for (home, points) in [(&old, 2), (&new, 4)] {
        home.feed("resume", format!("points twos {points}\n")).ok();
        home.write("home/rules/ours.toml", format!("rolls = {points}\n"));
        home.write("home/config.toml", format!("play.tutor = {points}\n"));
        let tries = json!({ "tried": points, "solved_in_a_row": 0 });
        let mistakes = json!({ "both/1": tries, format!("own/{points}"): tries });
        home.write(
            "home/practice.json",
            json!({ "version": 1, "mistakes": mistakes }).to_string(),
        );
    }
    old.run("rename Bo Bob").ok();
    new.run(&format!("discard {discarded} --finished")).ok();

    let mut before = stored_files(&new);
    before.retain(|(path, _)| !path.ends_with("practice.json"));
    let archive = back_up(&old);
    assert_eq!(restore(&new, &archive), 1);
    let after = stored_files(&new);
    assert!(before.iter().all(|file| after.contains(file)));
    assert_eq!(
        fs::read_to_string(new.path("home/rules/ours-2.toml")).unwrap(),
        "rolls = 2\n"
    );
    let practice: serde_json::Value =
        serde_json::from_slice(&fs::read(new.path("home/practice.json")).unwrap()).unwrap();
    let tried = ["both/1", "own/2", "own/4"].map(|key| practice["mistakes"][key]["tried"].clone());
    assert_eq!(tried, [4, 2, 4]);
    let store = new.store();
    assert_eq!((store.finished().len(), store.unfinished().len()), (3, 0));
    assert_eq!(store.find(&renamed).unwrap().players[0].name, "Bob");
    let discarded = store.find(&discarded).unwrap();
    assert!(discarded.is_discarded && discarded.players[0].name == "Bob");
    assert_eq!((restore(&new, &archive), stored_files(&new)), (0, after));
}

#[test]
fn an_archive_that_is_damaged_too_large_or_leads_outside_is_refused_with_nothing_changed() {
    let old = Sandbox::default();
    let id = record_game(&old, "2024-01-01", "Ann 20");
    let archive = back_up(&old);
    let good = entries(&archive);
    let game = format!("history/{id}.json");
    let with = |name: &str, content: &[u8]| {
        let mut entries = good.clone();
        entries.retain(|(other, _)| other != name);
        entries.push((name.to_owned(), content.to_vec()));
        zipped(&entries)
    };
    let mut link = ZipWriter::new_append(Cursor::new(zipped(&good))).unwrap();
    link.add_symlink(
        "rules/link.toml",
        "../../outside",
        SimpleFileOptions::default(),
    )
    .unwrap();
    // Each of these files is within the limit for one, and claims to be just under it.
    let mut many = zipped(&Vec::from_iter(
        (0..70).map(|number| (format!("rules/{number}.toml"), vec![])),
    ));
    set_sizes(&mut many, 16_000_000);
    let mut understated = with("rules/large.toml", &[b' '; 100_000]);
    set_sizes(&mut understated, 10);
    let mut no_rulebook = good.clone();
    no_rulebook.retain(|(name, _)| !name.starts_with("rulebooks/"));

    let new = Sandbox::default();
    record_game(&new, "2024-02-02", "Bo 9");
    let before = stored_files(&new);
    for (archive, message) in [
        (archive[..archive.len() / 2].to_vec(), "damaged"),
        (Vec::new(), "not a zip file"),
        (with("../outside.toml", b""), "outside Noppa's folder"),
        (
            with("rules/../../outside.toml", b""),
            "outside Noppa's folder",
        ),
        (
            with("rules\\..\\..\\outside.toml", b""),
            "outside Noppa's folder",
        ),
        (
            with(&new.path("outside.toml").to_string_lossy(), b""),
            "outside Noppa's folder",
        ),
        (with("C:/outside.toml", b""), "outside Noppa's folder"),
        (link.finish().unwrap().into_inner(), "is a link"),
        (
            with("rules/large.toml", &vec![b' '; 17 << 20]),
            "16 MB for one file",
        ),
        (many, "1024 MB in all"),
        (understated, "damaged"),
        (
            with(&game, b"{"),
            &format!("The game {game} in it is damaged"),
        ),
        (with(&game, br#"{"version": 99}"#), "Upgrade"),
        (zipped(&no_rulebook), "lacks its rules"),
        (with("config.toml", b"language = 5"), "config.toml:1"),
        (with("practice.json", b"[]"), "practice.json is damaged"),
        (
            zipped(&vec![("holiday\x1b[2J.jpg".to_owned(), vec![])]),
            "not a backup",
        ),
    ] {
        new.write("bad.zip", archive);
        new.run("restore bad.zip").fails(1, message);
        assert_eq!(stored_files(&new), before, "{message}");
        assert_eq!(files::list(&new.path("")).len(), 2, "{message}");
    }
    new.run("restore home").fails(1, "not a file");
}

/// Overwrites the unpacked size of every file in an archive's directory.
fn set_sizes(archive: &mut [u8], size: u32) {
    const SIGNATURE: &[u8] = b"PK\x01\x02";
    const OFFSET: usize = 24;
    for start in 0..archive.len() {
        if archive[start..].starts_with(SIGNATURE) {
            archive[start + OFFSET..][..4].copy_from_slice(&size.to_le_bytes());
        }
    }
}

#[test]
fn an_archive_with_a_changed_byte_is_refused_or_restores_only_whole_games() {
    let old = Sandbox::default();
    record_game(&old, "2024-01-01", "Ann 20,Bo 10");
    let (archive, games) = (back_up(&old), old.store().all());
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut refused = 0;
    for _ in 0..300 {
        let mut damaged = archive.clone();
        damaged[random.random_range(0..archive.len())] ^= 1 << random.random_range(0..8);
        let new = Sandbox::with_empty_cache();
        match new.store().restore(&new.write("damaged.zip", damaged)) {
            Ok(_) => assert_eq!(new.store().all(), games),
            Err(error) => {
                assert!(!new.path("home").exists(), "{error}");
                refused += 1;
            }
        }
    }
    assert!(refused > 150, "{refused}");
}

#[test]
fn a_backup_that_was_unpacked_and_packed_again_is_restored_without_its_strangers() {
    let old = Sandbox::default();
    record_game(&old, "2024-01-01", "Ann 20");
    let mut repacked = entries(&back_up(&old));
    repacked
        .iter_mut()
        .for_each(|(name, _)| *name = format!("family/{name}"));
    for name in [
        "family/",
        "__MACOSX/family/history/._x.json",
        "family/.DS_Store",
        "family/plugins/evil.so",
    ] {
        repacked.push((name.to_owned(), Vec::new()));
    }
    let new = Sandbox::default();
    new.write("family.zip", zipped(&repacked));
    let output = new.run("restore family.zip");
    assert_eq!(output.ok(), "1 game was added.\n");
    assert!(output.stderr.contains("evil.so") && output.stderr.lines().count() == 1);
    assert_eq!(
        new.stored_names(),
        ["history", "last-setup.json", "rulebooks"]
    );
}

#[test]
fn a_damaged_game_is_left_out_so_that_the_others_can_be_restored() {
    let old = Sandbox::default();
    let [damaged, _] = ["2024-01-01", "2024-01-02"].map(|day| record_game(&old, day, "Ann 20"));
    replace_in_file(
        &old.path(format!("home/history/{damaged}.json")),
        "chance 20",
        "chance 99",
    );
    let output = old.run("backup family --json");
    assert!(output.json()["games"] == 1 && output.stderr.contains("left out of the backup"));
    assert_eq!(
        restore(&Sandbox::default(), &fs::read(old.path("family")).unwrap()),
        1
    );
}

#[test]
fn a_backup_replaces_only_an_earlier_backup_of_games_that_are_still_here() {
    let (old, new) = (Sandbox::default(), Sandbox::default());
    for day in ["2024-01-01", "2024-01-02"] {
        record_game(&old, day, "Ann 20");
        old.run("backup family.zip").ok();
    }
    // Someone at the new computer types `backup` where they mean `restore`.
    let archive = fs::read(old.path("family.zip")).unwrap();
    for (content, message) in [
        (&archive[..], "that this computer does not have"),
        (b"my thesis", "not a backup"),
    ] {
        let file = new.write("family.zip", content);
        new.run("backup family.zip").fails(1, message);
        assert_eq!(fs::read(file).unwrap(), content);
    }
    assert_eq!(restore(&old, &back_up(&new)), 0);

    // A deleted save does not stand in the way, but a game that can no longer be read does.
    old.run("play --real-dice").ok();
    old.run("backup family.zip").ok();
    old.run(&format!("discard {}", old.store().unfinished()[0].id))
        .ok();
    old.run("backup family.zip").ok();
    for rulebook in files::list(&old.path("home/rulebooks")) {
        fs::write(rulebook, "damaged").unwrap();
    }
    old.run("backup family.zip").fails(1, "does not have");
    old.run("restore family.zip").ok();
    assert_eq!(old.store().finished().len(), 2);
}

#[test]
fn a_backup_does_not_replace_one_that_has_later_moves_or_only_another_computers_saves() {
    let (here, there) = (Sandbox::default(), Sandbox::default());
    here.feed(
        "play --real-dice --combinations ones,twos",
        "points ones 1\n",
    )
    .ok();
    let archive = back_up(&here);
    there.write("family", &archive);
    there.run("backup family").fails(1, "does not have");
    restore(&there, &archive);
    there.run("backup family").ok();
    here.feed("resume", "points twos 2\n").ok();
    there.write("family", back_up(&here));
    there.run("backup family").fails(1, "does not have");
}
