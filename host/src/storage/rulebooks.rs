//! The score tables and words of stored games. A file is named after the hash of its
//! content, so games with the same rules share one, and damage cannot go unseen.

use std::{cell::RefCell, collections::HashMap, fs, io, path::PathBuf, sync::Arc};

use noppa_engine::{Fingerprint, Rules, RulesDraft};
use serde::{Deserialize, Serialize};

use super::{
    json,
    json::{MAX_BYTES, Problem},
    rulebook_v1,
};
use crate::{
    rules::{BoxTexts, Rulebook},
    support::{
        files,
        paths::Home,
        text,
        text::{Localized, excerpt, shown, t},
    },
};

const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct RulebookFile {
    version: u64,
    name: Localized,
    rules: RulesDraft,
    texts: Vec<BoxTexts>,
    #[serde(default)]
    columns: Vec<Localized>,
}

/// Reads rulebooks, each only once.
#[derive(Clone, Debug)]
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
        let path = self.path(hash);
        let bytes = match files::read(&path, MAX_BYTES) {
            Ok(bytes) if Fingerprint::of(&bytes).to_string() == hash => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Err(Problem::NoRulebook(path));
            }
            _ => return Err(lost(shown(&path))),
        };
        let file = if json::version_of(&bytes)? == 1 {
            let parts = json::decode::<rulebook_v1::File>(&bytes, 1)?.into_parts();
            parts.map(|(name, rules, texts)| RulebookFile {
                version: VERSION,
                name,
                rules,
                texts,
                columns: Vec::new(),
            })
        } else {
            Some(json::decode(&bytes, VERSION)?)
        };
        let rulebook = Arc::new(file.and_then(checked).ok_or_else(|| lost(shown(&path)))?);
        self.known
            .borrow_mut()
            .insert(hash.to_owned(), Arc::clone(&rulebook));
        Ok(rulebook)
    }

    /// Whether the rulebook with this hash is stored.
    pub fn has(&self, hash: &str) -> bool {
        self.path(hash).exists()
    }

    /// Stores a rulebook, unless it is there already, and gives its hash.
    pub fn put(&self, rulebook: &Rulebook) -> io::Result<String> {
        let bytes = serde_json::to_vec(&encode(rulebook))?;
        let hash = Fingerprint::of(&bytes).to_string();
        let path = self.path(&hash);
        if !fs::read(&path).is_ok_and(|stored| stored == bytes) {
            files::write(&path, bytes)?;
        }
        Ok(hash)
    }

    fn path(&self, hash: &str) -> PathBuf {
        self.folder.join(format!("{hash}.json"))
    }
}

fn encode(
    Rulebook {
        name,
        rules,
        boxes,
        columns,
    }: &Rulebook,
) -> RulebookFile {
    RulebookFile {
        version: VERSION,
        name: name.clone(),
        rules: rules.definition().clone(),
        texts: boxes.clone(),
        columns: columns.clone(),
    }
}

fn checked(
    RulebookFile {
        name,
        rules,
        texts,
        columns,
        ..
    }: RulebookFile,
) -> Option<Rulebook> {
    let is_sound = columns
        .iter()
        .chain([&name])
        .all(|name| name.all().all(text::is_clean))
        && rules
            .mechanisms
            .columns
            .iter()
            .all(|column| text::is_clean(&column.id))
        && columns.len() == rules.mechanisms.columns.len()
        && rules.boxes.iter().all(|each| text::is_clean(&each.id))
        && texts.iter().all(BoxTexts::is_clean)
        && texts.iter().all(|texts| texts.pay.is_in_range())
        && texts.len() == rules.boxes.len();
    let rules = Arc::new(Rules::new(rules).ok().filter(|_| is_sound)?);
    Some(Rulebook {
        name,
        rules,
        boxes: texts,
        columns,
    })
}
