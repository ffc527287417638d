//! All the loaded combinations, and what became of each library.

use std::{collections::HashMap, path::Path};

use super::{Combination, Failure, Fault, Library, Origin, Tabulated, Tabulator};
use crate::text::{self, shown, t};

/// What became of a library.
#[derive(Clone, Debug)]
pub enum Status {
    /// It works.
    Loaded(Tabulated),
    /// It does not.
    Skipped(Failure),
    /// The user has set it aside.
    Removed,
}

/// A library and what became of it.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The library.
    pub library: Library,
    /// What became of it.
    pub status: Status,
}

/// The combinations that can be played.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    entries: Vec<Entry>,
    /// One combination for each id, with the index of its entry, in card order.
    combinations: Vec<(Combination, usize)>,
    clashes: Vec<String>,
}

impl Catalogue {
    /// Tabulates the libraries, which are given in order of precedence.
    pub fn load(libraries: Vec<Library>, tabulator: &Tabulator) -> Self {
        let wanted = libraries
            .iter()
            .filter(|library| !library.removed && !library.unbuilt);
        let paths: Vec<&Path> = wanted.map(|library| library.path.as_path()).collect();
        let mut results = tabulator.tabulate_all(&paths).into_iter();
        let entry = |library: Library| {
            let status = if library.removed {
                Status::Removed
            } else if library.unbuilt {
                Status::Skipped(Fault::NotBuilt.into())
            } else {
                let result = results.next().expect("there is a result for each path");
                result.map_or_else(Status::Skipped, Status::Loaded)
            };
            Entry { library, status }
        };
        let mut catalogue = Self {
            entries: libraries.into_iter().map(entry).collect(),
            ..Self::default()
        };
        catalogue.choose_combinations();
        catalogue
    }

    fn choose_combinations(&mut self) {
        let mut owners: HashMap<&str, usize> = HashMap::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let Status::Loaded(tabulated) = &entry.status else {
                continue;
            };
            let mut lost_to = std::collections::BTreeMap::<usize, Vec<&str>>::new();
            for combination in &tabulated.combinations {
                match *owners.entry(&combination.id).or_insert(index) {
                    owner if owner == index => self.combinations.push((combination.clone(), index)),
                    owner => lost_to.entry(owner).or_default().push(&combination.id),
                }
            }
            self.clashes.extend(lost_to.into_iter().map(|(owner, ids)| {
                let (used, ignored) = (&self.entries[owner].library.path, &entry.library.path);
                t!(
                    "plugin-clash",
                    ids = text::list(ids),
                    used = shown(used),
                    ignored = shown(ignored)
                )
            }));
        }
        self.combinations
            .sort_by(|(a, _), (b, _)| (a.place, &a.id).cmp(&(b.place, &b.id)));
    }

    /// Whether this was loaded from exactly these files, as they are now.
    pub fn is_from(&self, libraries: &[Library]) -> bool {
        self.entries
            .iter()
            .map(|entry| &entry.library)
            .eq(libraries)
    }

    /// Every library that was found.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The names of the plugins that the user has removed.
    pub fn removed(&self) -> impl Iterator<Item = &str> {
        let removed = self.entries.iter().filter(|entry| entry.library.removed);
        removed.map(|entry| entry.library.name.as_str())
    }

    /// Every combination, in the order of the general game's card.
    pub fn combinations(&self) -> impl Iterator<Item = &Combination> + Clone {
        self.combinations.iter().map(|(combination, _)| combination)
    }

    /// Every combination with the library that it comes from.
    pub fn with_libraries(&self) -> impl Iterator<Item = (&Combination, &Library)> {
        self.combinations
            .iter()
            .map(|(combination, entry)| (combination, &self.entries[*entry].library))
    }

    /// The combination with this id.
    pub fn get(&self, id: &str) -> Option<&Combination> {
        self.combinations().find(|combination| combination.id == id)
    }

    /// A line for each pair of libraries that have an id in common.
    pub fn clashes(&self) -> &[String] {
        &self.clashes
    }

    /// A line for each library that was skipped, and for each clash.
    pub fn warnings(&self) -> Vec<String> {
        let skipped = self.entries.iter().filter_map(|Entry { library, status }| {
            let Status::Skipped(Failure { fault, .. }) = status else {
                return None;
            };
            let warning = t!(
                "plugin-skipped",
                file = shown(&library.path),
                cause = fault.to_string()
            );
            let remedy = match library.origin {
                _ if library.unbuilt => return Some(warning),
                Origin::User | Origin::Stock => {
                    t!("plugin-remedy-remove", name = library.name.as_str())
                }
                Origin::Folder => t!("plugin-remedy-delete"),
                Origin::Flag => t!("plugin-remedy-flag"),
            };
            Some(format!("{warning} {remedy}"))
        });
        skipped.chain(self.clashes.iter().cloned()).collect()
    }
}
