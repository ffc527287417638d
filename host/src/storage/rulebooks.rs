//! The score tables and texts of stored games. Each file is named after the hash of its content, so
//! games with the same rules share one file, and any damage is detected.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::{fs, io};

use noppa_engine::{Fingerprint, Rules, RulesDraft};
use serde::{Deserialize, Serialize};

use super::json::{DecodeError, MAX_BYTES};
use super::{json, rulebook_v1};
use crate::rules::{BoxTexts, Rulebook};
use crate::support::paths::Home;
use crate::support::text::{Localized, display_path, excerpt, t};
use crate::support::{files, text};

/// Version 3 has more fields than version 2, all with defaults, and `times` is a list in it.
pub const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
pub struct RulebookFile {
    pub version: u64,
    pub name: Localized,
    pub rules: RulesDraft,
    pub texts: Vec<BoxTexts>,
    #[serde(default)]
    pub columns: Vec<Localized>,
}

/// Reads rulebooks, each only once.
#[derive(Clone, Debug)]
pub struct Rulebooks {
    folder: PathBuf,
    loaded: RefCell<HashMap<String, Arc<Rulebook>>>,
}

impl Rulebooks {
    pub fn new(home: &Home) -> Self {
        Self {
            folder: home.rulebooks.clone(),
            loaded: RefCell::default(),
        }
    }

    pub fn get(&self, hash: &str) -> Result<Arc<Rulebook>, DecodeError> {
        if let Some(loaded) = self.loaded.borrow().get(hash) {
            return Ok(Arc::clone(loaded));
        }
        let damaged = |file: String| DecodeError::Damaged(t!("stored-bad-rulebook", file));
        // The hash comes from a file, and must not become a path outside the folder.
        if hash.len() > 64 || !hash.bytes().all(|c| c.is_ascii_hexdigit()) {
            return Err(damaged(excerpt(hash)));
        }
        let path = self.path(hash);
        let bytes = match files::read(&path, MAX_BYTES) {
            Ok(bytes) if Fingerprint::of(&bytes).to_string() == hash => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Err(DecodeError::NoRulebook(path));
            }
            _ => return Err(damaged(display_path(&path))),
        };
        let file = if json::version_of(&bytes)? == 1 {
            json::decode::<rulebook_v1::File>(&bytes, 1)?.upgrade()
        } else {
            Some(json::decode(&bytes, VERSION)?)
        };
        let rulebook = file.and_then(RulebookFile::into_rulebook);
        let rulebook = Arc::new(rulebook.ok_or_else(|| damaged(display_path(&path)))?);
        self.loaded
            .borrow_mut()
            .insert(hash.to_owned(), Arc::clone(&rulebook));
        Ok(rulebook)
    }

    pub fn contains(&self, hash: &str) -> bool {
        self.path(hash).exists()
    }

    /// Stores a rulebook, unless it is there already, and returns its hash.
    pub fn store(&self, rulebook: &Rulebook) -> io::Result<String> {
        let bytes = serde_json::to_vec(&RulebookFile::new(rulebook))?;
        let hash = Fingerprint::of(&bytes).to_string();
        self.write(&hash, &bytes)?;
        Ok(hash)
    }

    /// Writes the file that has this hash, unless it is there already and undamaged.
    pub fn write(&self, hash: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(hash);
        if !fs::read(&path).is_ok_and(|stored| stored == bytes) {
            files::write(&path, bytes)?;
        }
        Ok(())
    }

    pub fn path(&self, hash: &str) -> PathBuf {
        self.folder.join(format!("{hash}.json"))
    }
}

impl RulebookFile {
    fn new(rulebook: &Rulebook) -> Self {
        Self {
            version: VERSION,
            name: rulebook.name.clone(),
            rules: rulebook.rules.definition().clone(),
            texts: rulebook.boxes.clone(),
            columns: rulebook.columns.clone(),
        }
    }

    /// Returns `None` if the rules are invalid, or if a text is not safe to print.
    fn into_rulebook(self) -> Option<Rulebook> {
        let boxes = &self.rules.boxes;
        let columns = &self.rules.mechanisms.columns;
        let is_clean = |name: &Localized| name.all().all(text::is_clean);
        let is_valid = is_clean(&self.name)
            && self.columns.iter().all(is_clean)
            && columns.iter().all(|column| text::is_clean(&column.id))
            && self.columns.len() == columns.len()
            && boxes.iter().all(|draft| text::is_clean(&draft.id))
            && self.texts.iter().all(BoxTexts::is_valid)
            && self.texts.len() == boxes.len();
        if !is_valid {
            return None;
        }
        Some(Rulebook {
            name: self.name,
            rules: Arc::new(Rules::new(self.rules).ok()?),
            boxes: self.texts,
            columns: self.columns,
        })
    }
}
