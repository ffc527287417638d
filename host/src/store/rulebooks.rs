//! The score tables and words of stored games. A file is named after the hash of its
//! content, so games with the same rules share one, and damage cannot go unseen.

use std::{
    cell::RefCell,
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use noppa_engine::{
    BonusDraft, BoxDraft, Fingerprint, JokerDraft, Order, Rules, RulesDraft, ScoreTable,
};
use serde::{Deserialize, Serialize};

use super::{MAX_BYTES, Problem, from_json};
use crate::{
    files,
    paths::Home,
    rulesets::{BoxTexts, Rulebook},
    text::{self, Localized, excerpt, shown, t},
};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct RulebookFile {
    version: u64,
    name: Localized,
    dice: u8,
    rolls: u8,
    fixed_order: bool,
    bonus: Option<StoredBonus>,
    joker: Option<StoredJoker>,
    boxes: Vec<StoredBox>,
}

#[derive(Serialize, Deserialize)]
struct StoredBox {
    id: String,
    texts: BoxTexts,
    table: Vec<u16>,
}

#[derive(Serialize, Deserialize)]
struct StoredBonus {
    boxes: Vec<String>,
    threshold: u32,
    points: u16,
}

#[derive(Serialize, Deserialize)]
struct StoredJoker {
    trigger: String,
    extra: u16,
    first: Vec<String>,
    in_full: Vec<String>,
}

/// Reads rulebooks, each only once.
#[derive(Debug)]
pub struct Rulebooks {
    folder: PathBuf,
    known: RefCell<HashMap<String, Arc<Rulebook>>>,
}

impl Rulebooks {
    pub fn new(home: &Home) -> Self {
        Self {
            folder: home.rulebooks(),
            known: RefCell::default(),
        }
    }

    pub fn get(&self, hash: &str) -> Result<Arc<Rulebook>, Problem> {
        if let Some(known) = self.known.borrow().get(hash) {
            return Ok(Arc::clone(known));
        }
        let lost = |file: String| Problem::Damaged(t!("stored-bad-rulebook", file = file));
        // The name comes from a file, and must not become a path to anywhere else.
        if hash.len() > 64 || !hash.bytes().all(|c| c.is_ascii_hexdigit()) {
            return Err(lost(excerpt(hash)));
        }
        let path = path(&self.folder, hash);
        let bytes = files::read(&path, MAX_BYTES)
            .ok()
            .filter(|bytes| Fingerprint::of(bytes).to_string() == hash);
        let file = from_json(&bytes.ok_or_else(|| lost(shown(&path)))?, VERSION)?;
        let rulebook = Arc::new(decode(file).ok_or_else(|| lost(shown(&path)))?);
        self.known
            .borrow_mut()
            .insert(hash.to_owned(), Arc::clone(&rulebook));
        Ok(rulebook)
    }
}

fn path(folder: &Path, hash: &str) -> PathBuf {
    folder.join(format!("{hash}.json"))
}

/// Stores a rulebook, unless it is there already, and gives its hash.
pub fn put(home: &Home, rulebook: &Rulebook) -> io::Result<String> {
    let bytes = serde_json::to_vec(&encode(rulebook))?;
    let hash = Fingerprint::of(&bytes).to_string();
    let path = path(&home.rulebooks(), &hash);
    if !fs::read(&path).is_ok_and(|stored| stored == bytes) {
        files::write(&path, bytes)?;
    }
    Ok(hash)
}

fn encode(Rulebook { name, rules, boxes }: &Rulebook) -> RulebookFile {
    let boxes = rules
        .boxes()
        .iter()
        .zip(boxes)
        .map(|(score_box, texts)| StoredBox {
            id: score_box.id().to_owned(),
            texts: texts.clone(),
            table: score_box.table().points().to_vec(),
        });
    RulebookFile {
        version: VERSION,
        name: name.clone(),
        dice: rules.dice(),
        rolls: rules.rolls(),
        fixed_order: rules.order() == Order::Fixed,
        bonus: rules.bonus().map(|bonus| StoredBonus {
            boxes: rules.ids(bonus.boxes),
            threshold: bonus.threshold,
            points: bonus.points,
        }),
        joker: rules.joker().map(|joker| StoredJoker {
            trigger: rules[joker.trigger].id().to_owned(),
            extra: joker.extra,
            first: rules.ids(joker.first),
            in_full: rules.ids(joker.in_full),
        }),
        boxes: boxes.collect(),
    }
}

fn decode(file: RulebookFile) -> Option<Rulebook> {
    let clean = file.name.all().all(text::is_clean)
        && file
            .boxes
            .iter()
            .all(|stored| text::is_clean(&stored.id) && stored.texts.is_clean());
    let boxes = file
        .boxes
        .into_iter()
        .map(|StoredBox { id, texts, table }| {
            Some((BoxDraft::new(id, ScoreTable::new(file.dice, table)?), texts))
        });
    let (boxes, texts) = boxes.collect::<Option<_>>().filter(|_| clean)?;
    let rules = Rules::new(RulesDraft {
        dice: file.dice,
        rolls: file.rolls,
        order: if file.fixed_order {
            Order::Fixed
        } else {
            Order::Free
        },
        boxes,
        bonus: file.bonus.map(
            |StoredBonus {
                 boxes,
                 threshold,
                 points,
             }| BonusDraft {
                boxes,
                threshold,
                points,
            },
        ),
        joker: file.joker.map(
            |StoredJoker {
                 trigger,
                 extra,
                 first,
                 in_full,
             }| JokerDraft {
                trigger,
                extra,
                first,
                in_full,
            },
        ),
    });
    Some(Rulebook {
        name: file.name,
        rules: Arc::new(rules.ok()?),
        boxes: texts,
    })
}
