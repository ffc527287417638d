//! All the loaded combinations and families, and what became of each library.

use std::{
    collections::{BTreeMap, HashMap},
    path::Path,
    sync::{Mutex, MutexGuard, OnceLock, PoisonError},
};

use noppa_engine::{DiceSet, MAX_SIDES, SIDES};

use super::{
    Combination, Defect, Failure, Family, Library, Origin, Tabulated, Tabulator, Term, Unmade,
};
use crate::support::{
    report, text,
    text::{shown, t},
};

type Members = HashMap<(Term, u8), Result<Combination, Unmade>>;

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

/// The combinations that can be played with dice of one number of sides.
#[derive(Debug, Default)]
pub struct Catalogue {
    entries: Vec<Entry>,
    /// One combination for each id, with the index of its entry, in card order.
    combinations: Vec<(Combination, usize)>,
    /// Likewise the families, by id.
    families: BTreeMap<String, (Family, usize)>,
    /// The members that have been asked for so far, each with its number of dice.
    members: Mutex<Members>,
    tabulator: Tabulator,
    clashes: Vec<String>,
    sides: u8,
    /// The same libraries with other numbers of sides, as far as those have been asked for.
    others: [OnceLock<Box<Self>>; MAX_SIDES as usize + 1],
}

impl Catalogue {
    /// Tabulates the libraries, which are given in order of precedence, for the usual dice.
    pub fn load(libraries: Vec<Library>, tabulator: &Tabulator) -> Self {
        Self::load_for(libraries, tabulator, SIDES)
    }

    /// The catalogue for dice with so many sides. A library that fails only with those is
    /// warned of.
    pub fn with_sides(&self, sides: u8) -> &Self {
        if sides == self.sides {
            return self;
        }
        self.others[usize::from(sides)].get_or_init(|| {
            let working = self
                .entries
                .iter()
                .filter(|entry| !matches!(entry.status, Status::Skipped(_)));
            let libraries = working.map(|entry| entry.library.clone()).collect();
            let other = Self::load_for(libraries, &self.tabulator, sides);
            for Entry { library, status } in &other.entries {
                if let Status::Skipped(Failure { defect, .. }) = status {
                    report::warn(t!(
                        "plugin-skipped-sides",
                        file = shown(&library.path),
                        sides = sides,
                        cause = defect.to_string()
                    ));
                }
            }
            Box::new(other)
        })
    }

    fn load_for(libraries: Vec<Library>, tabulator: &Tabulator, sides: u8) -> Self {
        let wanted = libraries
            .iter()
            .filter(|library| !library.removed && !library.unbuilt);
        let paths: Vec<&Path> = wanted.map(|library| library.path.as_path()).collect();
        let mut results = tabulator.tabulate_all(&paths, sides).into_iter();
        let entry = |library: Library| {
            let status = if library.removed {
                Status::Removed
            } else if library.unbuilt {
                Status::Skipped(Defect::NotBuilt.into())
            } else {
                let result = results.next().expect("there is a result for each path");
                result.map_or_else(Status::Skipped, Status::Loaded)
            };
            Entry { library, status }
        };
        let mut catalogue = Self {
            entries: libraries.into_iter().map(entry).collect(),
            tabulator: tabulator.clone(),
            sides,
            ..Self::default()
        };
        catalogue.choose_combinations();
        catalogue
    }

    fn choose_combinations(&mut self) {
        let mut owners: HashMap<String, usize> = HashMap::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let Status::Loaded(tabulated) = &entry.status else {
                continue;
            };
            let mut lost_to = BTreeMap::<usize, Vec<String>>::new();
            let mut claim = |export: String| {
                let owner = *owners.entry(export.clone()).or_insert(index);
                if owner != index {
                    lost_to.entry(owner).or_default().push(export);
                }
                owner == index
            };
            for combination in &tabulated.combinations {
                // One for other dice stands in nobody's way.
                if combination.needs_sides.is_some() || claim(combination.id.clone()) {
                    self.combinations.push((combination.clone(), index));
                }
            }
            for family in &tabulated.families {
                if claim(family.label()) {
                    self.families
                        .insert(family.term.id.clone(), (family.clone(), index));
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

    /// Whether this was loaded from exactly these files, as they are now, and for so many dice.
    pub fn is_from(&self, libraries: &[Library], most_dice: u8) -> bool {
        let loaded = self.entries.iter().map(|entry| &entry.library);
        self.tabulator.most_dice == most_dice && loaded.eq(libraries)
    }

    /// Whether no plugin has been loaded.
    pub fn is_empty(&self) -> bool {
        self.combinations.is_empty() && self.families.is_empty()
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

    /// Every combination that is for these sides, in the order of the general game's card.
    pub fn combinations(&self) -> impl Iterator<Item = &Combination> + Clone {
        self.with_libraries().map(|(combination, _)| combination)
    }

    /// Each of those with the library that it comes from.
    pub fn with_libraries(&self) -> impl Iterator<Item = (&Combination, &Library)> + Clone {
        let fitting = self
            .combinations
            .iter()
            .filter(|(each, _)| each.needs_sides.is_none());
        fitting.map(|(combination, entry)| (combination, &self.entries[*entry].library))
    }

    /// The combination with this id, even one for other sides.
    pub fn get(&self, id: &str) -> Option<&Combination> {
        let all = self.combinations.iter().map(|(combination, _)| combination);
        all.filter(|combination| combination.id == id)
            .min_by_key(|combination| combination.needs_sides)
    }

    /// Every family with the library that it comes from.
    pub fn families(&self) -> impl Iterator<Item = (&Family, &Library)> {
        let families = self.families.values();
        families.map(|(family, entry)| (family, &self.entries[*entry].library))
    }

    /// The family with this id.
    pub fn family(&self, id: &str) -> Option<&Family> {
        self.families.get(id).map(|(family, _)| family)
    }

    /// The combination or the member that a term asks for; `None` if no plugin knows its id.
    /// A member has a table for these dice alone, if it fits them.
    pub fn find(&self, term: &Term, dice: u8) -> Option<Result<Combination, Unmade>> {
        if !term.is_member() {
            return self.get(&term.id).cloned().map(Ok);
        }
        self.prepare([term], dice);
        self.members().get(&(term.clone(), dice)).cloned()
    }

    /// Tabulates the members among these terms, with one child for each library. That is
    /// quicker than leaving [`Catalogue::find`] to start one for each member.
    pub fn prepare<'a>(&self, terms: impl IntoIterator<Item = &'a Term>, dice: u8) {
        let mut members = self.members();
        let mut wanted = BTreeMap::<&Path, Vec<Term>>::new();
        for term in terms {
            let is_new = term.is_member() && !members.contains_key(&(term.clone(), dice));
            if let Some((_, entry)) = self.families.get(&term.id).filter(|_| is_new) {
                let of_library = wanted
                    .entry(&self.entries[*entry].library.path)
                    .or_default();
                if !of_library.contains(term) {
                    of_library.push(term.clone());
                }
            }
        }
        if !wanted.is_empty()
            && (DiceSet {
                count: dice,
                sides: self.sides,
            })
            .is_possible()
        {
            let wanted = Vec::from_iter(wanted);
            let made = self
                .tabulator
                .make_all(
                    &wanted,
                    DiceSet {
                        count: dice,
                        sides: self.sides,
                    },
                )
                .into_iter()
                .flatten();
            let terms = wanted.into_iter().flat_map(|(_, terms)| terms);
            members.extend(terms.map(|term| (term, dice)).zip(made));
        }
    }

    fn members(&self) -> MutexGuard<'_, Members> {
        self.members.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A line for each pair of libraries that have an id in common.
    pub fn clashes(&self) -> &[String] {
        &self.clashes
    }

    /// A line for each library that was skipped, and for each clash.
    pub fn warnings(&self) -> Vec<String> {
        let skipped = self.entries.iter().filter_map(|Entry { library, status }| {
            let Status::Skipped(Failure { defect, .. }) = status else {
                return None;
            };
            let warning = t!(
                "plugin-skipped",
                file = shown(&library.path),
                cause = defect.to_string()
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
