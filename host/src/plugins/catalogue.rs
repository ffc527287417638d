//! All the loaded combinations and families, and the status of each library.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::{Mutex, OnceLock};

use noppa_engine::{DiceSet, MAX_SIDES, SIDES};

use super::{
    About, Combination, ErrorKind, Family, GitUrl, Library, MemberError, Note, PluginError, Source,
    TabulatedPlugin, Tabulator, Term,
};
use crate::support::text::{display_path, t};
use crate::support::{locked, report, text};

#[derive(Clone, Debug)]
pub enum Status {
    Loaded(TabulatedPlugin),
    /// The library does not work.
    Skipped(PluginError),
    /// The user has removed the library with `plugin remove`.
    Removed,
}

/// A library that was found, and its status.
#[derive(Clone, Debug)]
pub struct PluginEntry {
    pub library: Library,
    pub status: Status,
}

impl PluginEntry {
    /// The plugin's combinations and families, if it has been loaded.
    pub fn plugin(&self) -> Option<&TabulatedPlugin> {
        match &self.status {
            Status::Loaded(plugin) => Some(plugin),
            Status::Skipped(_) | Status::Removed => None,
        }
    }

    /// Reads what was noted about the plugin when it was added or removed.
    pub fn note(&self) -> Note {
        let folder = self.library.notes_folder.as_ref();
        folder.map_or_else(Note::default, |folder| Note::read(folder, &self.library))
    }

    /// What the plugin says about itself, or said when it was last loaded.
    pub fn about(&self) -> About {
        self.plugin()
            .map_or_else(|| self.note().about, |plugin| plugin.about.clone())
    }

    /// The URL from which `plugin update` would fetch the plugin.
    pub fn update_url(&self) -> Option<GitUrl> {
        match self.note().source {
            Some(Source::Git { url, .. }) if !self.library.removed => Some(url),
            _ => None,
        }
    }

    /// The ids of the plugin's combinations that are switched off.
    pub fn switched_off(&self) -> Vec<&str> {
        let mut ids = self.plugin().map(TabulatedPlugin::ids).unwrap_or_default();
        ids.retain(|id| self.library.is_switched_off(id));
        ids
    }

    fn error(&self) -> Option<&ErrorKind> {
        match &self.status {
            Status::Skipped(error) => Some(&error.kind),
            Status::Loaded(_) | Status::Removed => None,
        }
    }
}

/// The list of all plugins, and the combinations that they offer for dice of one number of sides.
#[derive(Debug, Default)]
pub struct Catalogue {
    entries: Vec<PluginEntry>,
    /// One combination for each id, with the index of its entry, in card order.
    combinations: Vec<(Combination, usize)>,
    /// The families by id, each with the index of its entry.
    families: BTreeMap<String, (Family, usize)>,
    /// The family members that have been asked for so far, by term and number of dice.
    members: Mutex<HashMap<(Term, u8), Result<Combination, MemberError>>>,
    tabulator: Tabulator,
    clashes: Vec<String>,
    sides: u8,
    /// The catalogues for other numbers of sides, which are loaded when they are first needed.
    by_sides: [OnceLock<Box<Self>>; MAX_SIDES as usize + 1],
}

impl Catalogue {
    /// Tabulates the libraries for six-sided dice. The libraries are given in order of precedence.
    pub fn load(libraries: Vec<Library>, tabulator: &Tabulator) -> Self {
        Self::load_for(libraries, tabulator, SIDES)
    }

    /// The catalogue for dice with this many sides. It warns about any library that fails only with
    /// such dice.
    pub fn with_sides(&self, sides: u8) -> &Self {
        if sides == self.sides {
            return self;
        }
        self.by_sides[usize::from(sides)].get_or_init(|| {
            let working = self.entries.iter().filter(|entry| entry.error().is_none());
            let libraries = working.map(|entry| entry.library.clone()).collect();
            let other = Self::load_for(libraries, &self.tabulator, sides);
            for entry in &other.entries {
                if let Some(error) = entry.error() {
                    report::warn(t!(
                        "plugin-skipped-sides",
                        file = display_path(&entry.library.path),
                        sides,
                        cause = error.to_string()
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
        let wanted: Vec<&Library> = wanted.collect();
        let mut results = tabulator.tabulate_all(&wanted, sides).into_iter();
        let entry = |library: Library| {
            let status = if library.removed {
                Status::Removed
            } else if library.unbuilt {
                Status::Skipped(ErrorKind::NotBuilt.into())
            } else {
                let result = results.next().expect("there is a result for each path");
                result.map_or_else(Status::Skipped, Status::Loaded)
            };
            PluginEntry { library, status }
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
            let mut clashes_by_owner = BTreeMap::<usize, Vec<String>>::new();
            let mut claim = |export: String| {
                let owner = *owners.entry(export.clone()).or_insert(index);
                if owner != index {
                    clashes_by_owner.entry(owner).or_default().push(export);
                }
                owner == index
            };
            for combination in &tabulated.combinations {
                if entry.library.is_switched_off(&combination.id) {
                    continue;
                }
                // A combination for other sides does not claim its id.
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
            self.clashes
                .extend(clashes_by_owner.into_iter().map(|(owner, ids)| {
                    let (used, ignored) = (&self.entries[owner].library.path, &entry.library.path);
                    t!(
                        "plugin-clash",
                        ids = text::list(ids),
                        used = display_path(used),
                        ignored = display_path(ignored)
                    )
                }));
        }
        self.combinations
            .sort_by(|(a, _), (b, _)| (a.place, &a.id).cmp(&(b.place, &b.id)));
    }

    /// Whether this was loaded from exactly these libraries, with the same checksums and dice
    /// limit.
    pub fn is_loaded_from(&self, libraries: &[Library], max_dice: u8) -> bool {
        let loaded = self.entries.iter().map(|entry| &entry.library);
        self.tabulator.max_dice == max_dice && loaded.eq(libraries)
    }

    /// Whether no plugin has been loaded. There may still be entries for skipped or removed plugins.
    pub fn is_empty(&self) -> bool {
        self.combinations.is_empty() && self.families.is_empty()
    }

    pub fn entries(&self) -> &[PluginEntry] {
        &self.entries
    }

    /// The entry of the library that has this path.
    pub fn entry(&self, path: &Path) -> Option<&PluginEntry> {
        self.entries.iter().find(|entry| entry.library.path == path)
    }

    /// The name of a removed plugin that had this combination or family. See
    /// [`TabulatedPlugin::exports`].
    pub fn removed_owner(&self, export: &str) -> Option<&str> {
        let mut removed = self.entries.iter().filter(|entry| entry.library.removed);
        let owner = removed.find(|entry| entry.note().exports.iter().any(|had| had == export))?;
        Some(&owner.library.name)
    }

    /// Whether a loaded plugin has this combination, but the user has switched it off.
    pub fn is_switched_off(&self, id: &str) -> bool {
        let mut entries = self.entries.iter();
        entries.any(|entry| entry.switched_off().contains(&id))
    }

    /// Every combination that is for these sides, in the order of the general game's card.
    pub fn combinations(&self) -> impl Iterator<Item = &Combination> + Clone {
        self.combinations_with_libraries()
            .map(|(combination, _)| combination)
    }

    /// Like [`Catalogue::combinations`], with the library that each one comes from.
    pub fn combinations_with_libraries(
        &self,
    ) -> impl Iterator<Item = (&Combination, &Library)> + Clone {
        let fitting = self
            .combinations
            .iter()
            .filter(|(combination, _)| combination.needs_sides.is_none());
        fitting.map(|(combination, index)| (combination, &self.entries[*index].library))
    }

    /// The combination with this id. One that fits these sides is preferred to one that does not.
    pub fn get(&self, id: &str) -> Option<&Combination> {
        let all = self.combinations.iter().map(|(combination, _)| combination);
        all.filter(|combination| combination.id == id)
            .min_by_key(|combination| combination.needs_sides)
    }

    /// Every family with the library that it comes from.
    pub fn families(&self) -> impl Iterator<Item = (&Family, &Library)> {
        let families = self.families.values();
        families.map(|(family, index)| (family, &self.entries[*index].library))
    }

    pub fn family(&self, id: &str) -> Option<&Family> {
        self.families.get(id).map(|(family, _)| family)
    }

    /// The combination or the family member for a term, or `None` if no plugin has its id. A member
    /// has a table only for this number of dice, and only if it fits them.
    pub fn find(&self, term: &Term, dice: u8) -> Option<Result<Combination, MemberError>> {
        if !term.is_member() {
            return self.get(&term.id).cloned().map(Ok);
        }
        self.prepare([term], dice);
        locked(&self.members).get(&(term.clone(), dice)).cloned()
    }

    /// Tabulates the family members among these terms, with one child process for each library.
    /// That is faster than letting [`Catalogue::find`] start one for each member.
    pub fn prepare<'a>(&self, terms: impl IntoIterator<Item = &'a Term>, dice: u8) {
        let dice_set = DiceSet {
            count: dice,
            sides: self.sides,
        };
        let mut members = locked(&self.members);
        let mut wanted = BTreeMap::<&Path, Vec<Term>>::new();
        for term in terms {
            let is_new = term.is_member() && !members.contains_key(&(term.clone(), dice));
            if is_new && let Some(&(_, index)) = self.families.get(&term.id) {
                let library_terms = wanted.entry(&self.entries[index].library.path).or_default();
                if !library_terms.contains(term) {
                    library_terms.push(term.clone());
                }
            }
        }
        if wanted.is_empty() || !dice_set.is_possible() {
            return;
        }
        let wanted: Vec<_> = wanted.into_iter().collect();
        let results = self.tabulator.tabulate_all_members(&wanted, dice_set);
        let terms = wanted.into_iter().flat_map(|(_, terms)| terms);
        members.extend(terms.map(|term| (term, dice)).zip(results));
    }

    /// A warning for each pair of libraries that have an id in common.
    pub fn clashes(&self) -> &[String] {
        &self.clashes
    }

    /// A warning for each library that was skipped, followed by the clashes.
    pub fn warnings(&self) -> Vec<String> {
        let skipped = self.entries.iter().filter_map(|entry| {
            let library = &entry.library;
            let cause = entry.error()?.to_string();
            let warning = t!("plugin-skipped", file = display_path(&library.path), cause);
            Some(library.with_remedy(warning))
        });
        skipped.chain(self.clashes.iter().cloned()).collect()
    }
}
