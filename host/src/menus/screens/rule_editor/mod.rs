//! A rule set that is being changed in the menus: its dice, rolls and boxes.

mod items;
mod prompts;

use std::collections::BTreeSet;
use std::rc::Rc;

use noppa_engine::{DiceSet, Limits, Mechanisms, Role, SIDES};

pub use self::items::EditItem;
use crate::plugins::Catalogue;
use crate::rules::{
    BoxSpec, BoxTexts, Id, RuleFile, RuleSpec, TermLookup, mechanisms, rule_file_with_key,
};
use crate::support::paths::Home;
use crate::support::text::t;
use crate::support::{report, text};

/// A rule set, and the changes that the user has made to it.
pub struct RuleEditor {
    /// The key of the rule file that the editing started from.
    pub key: String,
    pub spec: RuleSpec,
    pub catalogue: Rc<Catalogue>,
    pub limits: Limits,
    /// Whether `spec` differs from the rule file.
    pub changed: bool,
    /// The boxes that have been removed from the card, so that they can be ticked back.
    unticked: Vec<BoxSpec>,
    /// The ids of the boxes that were removed only because they did not fit the dice.
    unfit_ids: Vec<String>,
    /// The rule set before boxes were removed, and the [`card_text`] after that. As long as the
    /// card still has that text, a box that comes back gets its old position and mechanisms.
    before_removal: Option<(RuleSpec, String)>,
}

impl RuleEditor {
    pub fn new(file: RuleFile, catalogue: &Rc<Catalogue>, limits: Limits) -> Option<Self> {
        Some(Self {
            key: file.key,
            spec: file.spec?,
            catalogue: Rc::clone(catalogue),
            limits,
            changed: false,
            unticked: Vec::new(),
            unfit_ids: Vec::new(),
            before_removal: None,
        })
    }

    /// Like [`RuleEditor::new`], with the same plugins and limits as this editor has.
    pub fn for_file(&self, file: RuleFile) -> Option<Self> {
        Self::new(file, &self.catalogue, self.limits)
    }

    /// The reasons why a rule set cannot be played.
    pub fn errors_in(&self, spec: &RuleSpec) -> Vec<String> {
        let errors = spec.resolve(&self.catalogue, self.limits).err();
        errors
            .into_iter()
            .flatten()
            .map(|error| error.value)
            .collect()
    }

    /// Whether the card names a box with this id, or such a box could be ticked back onto it.
    pub fn knows(&self, id: &str) -> bool {
        let mut boxes = self.spec.boxes.value.named().iter().chain(&self.unticked);
        boxes.any(|spec| spec.id.value == id)
    }

    /// Changes the rule set, and sets `changed` if that made any difference.
    pub fn change(&mut self, change: impl FnOnce(&mut RuleSpec)) {
        let before = self.spec.to_toml();
        change(&mut self.spec);
        self.changed |= self.spec.to_toml() != before;
    }

    pub fn boxes(&self) -> Vec<(BoxTexts, BoxSpec)> {
        let term_lookup = TermLookup::new(&self.spec, &self.catalogue, self.limits);
        let card = self.spec.card(&self.catalogue, self.limits).into_iter();
        card.map(|spec| (term_lookup.texts(&spec), spec)).collect()
    }

    /// Reads the file that the rule set started from again.
    pub fn file(&self, home: &Home) -> Option<RuleFile> {
        rule_file_with_key(home, &self.key)
    }

    /// The boxes with conditions of their own, apart from those of a stock rule set.
    pub fn invented_boxes(&self, home: &Home) -> Vec<BoxSpec> {
        self.own_boxes_not_in(|| self.file(home).filter(|file| file.path.is_none()))
    }

    /// The invented boxes that are on the card, but not in the rule set's file.
    pub fn unsaved_boxes(&self, home: &Home) -> Vec<BoxSpec> {
        self.own_boxes_not_in(|| self.file(home))
    }

    fn own_boxes_not_in(&self, file: impl FnOnce() -> Option<RuleFile>) -> Vec<BoxSpec> {
        let mut boxes = self.spec.boxes.value.named().to_vec();
        boxes.retain(|spec| spec.when.is_some());
        // The file is read only if there is something to look for in it.
        if !boxes.is_empty()
            && let Some(in_file) = file().and_then(|file| file.spec)
        {
            let saved = in_file.boxes.value.named();
            boxes.retain(|spec| saved.iter().all(|other| other.id.value != spec.id.value));
        }
        boxes
    }

    /// Takes a box off the card for good, so that it cannot be ticked back.
    pub fn delete_box(&mut self, id: &str) {
        let mut card = self.spec.card(&self.catalogue, self.limits);
        card.retain(|spec| spec.id.value != id);
        self.set_boxes(&card);
        self.unticked.retain(|spec| spec.id.value != id);
        self.before_removal = None;
    }

    pub fn set_dice(&mut self, dice: DiceSet) {
        let current = self.spec.dice_set(self.limits);
        if dice == current {
            return;
        }
        self.change(|spec| {
            if dice.count != current.count {
                spec.dice = Some(dice.count.into());
            }
            spec.sides = (dice.sides != SIDES).then(|| dice.sides.into());
            spec.mechanisms
                .counted
                .take_if(|counted| *counted >= dice.count);
        });
        self.fit_boxes();
    }

    /// Sets the number of dice that count. If fewer are thrown, that number is raised too.
    pub fn set_counted(&mut self, count: u8) {
        let thrown = self.spec.dice(self.limits);
        self.change(|spec| {
            spec.mechanisms.counted = (count < thrown).then_some(count);
            if count > thrown {
                spec.dice = Some(count.into());
            }
        });
        self.fit_boxes();
    }

    /// Removes the boxes that do not fit the dice that count, and brings back those that fit again.
    fn fit_boxes(&mut self) {
        let dice = self.spec.counted_dice(self.limits);
        let term_lookup = TermLookup::new(&self.spec, &self.catalogue, self.limits);
        let mut wanted = self.spec.card(&self.catalogue, self.limits);
        let was_unfit = |spec: &&BoxSpec| self.unfit_ids.contains(&spec.id.value);
        wanted.extend(self.unticked.iter().filter(was_unfit).cloned());
        let (kept, dropped): (Vec<_>, Vec<_>) = wanted
            .into_iter()
            .partition(|spec| fits(spec, dice, &self.catalogue));
        let leaving = dropped.iter().filter(|spec| !was_unfit(spec));
        let names = text::list(leaving.map(|spec| term_lookup.texts(spec).name().to_owned()));
        if !names.is_empty() {
            report::warn(t!("setup-dropped", boxes = names.as_str()));
        }
        if !names.is_empty() || dropped.len() < self.unfit_ids.len() {
            self.set_boxes(&kept);
        }
        self.unfit_ids = dropped.into_iter().map(|spec| spec.id.value).collect();
    }

    fn set_boxes(&mut self, chosen: &[BoxSpec]) {
        let mut ids: Vec<&str> = chosen.iter().map(|spec| spec.id.value.as_str()).collect();
        let is_chosen = |spec: &BoxSpec| ids.contains(&spec.id.value.as_str());
        let returning: Vec<BoxSpec> = self
            .unticked
            .extract_if(.., |spec| is_chosen(spec))
            .collect();
        let named = self.spec.boxes.value.named().iter();
        self.unticked
            .extend(named.filter(|spec| !is_chosen(spec)).cloned());
        // If a removed box had to wait for another, that rule is dropped without a warning.
        let mut mechanisms = self.spec.mechanisms.clone();
        mechanisms
            .after
            .retain(|after| ids.contains(&after.waiting.value.as_str()));
        let before = mechanisms.roles();

        let mut full = self.spec.clone();
        if let Some((earlier, text)) = self.before_removal.take()
            && text == card_text(&full)
        {
            full.boxes = earlier.boxes;
            full.mechanisms = Mechanisms {
                counted: full.mechanisms.counted,
                ..earlier.mechanisms
            };
        }
        returning.into_iter().for_each(|own| full.put_box(own));
        let named = full.boxes.value.named();
        let index_of = |id: &str| named.iter().position(|spec| spec.id.value == id);
        ids.sort_by_key(|id| index_of(id).unwrap_or(usize::MAX));
        let mut kept = full.clone();
        kept.keep_boxes(&ids, &self.catalogue, self.limits);
        self.change(|spec| *spec = kept);
        self.before_removal = Some((full, card_text(&self.spec)));

        let count = |roles: &[(Role, Id)], mechanism| {
            let own = roles.iter().filter(|(role, _)| role.mechanism == mechanism);
            let indices: BTreeSet<_> = own.map(|(role, _)| role.index).collect();
            indices.len()
        };
        let after = self.spec.mechanisms.roles();
        let used: BTreeSet<_> = before.iter().map(|(role, _)| role.mechanism).collect();
        for mechanism in used {
            if count(&after, mechanism) < count(&before, mechanism) {
                report::warn(mechanisms::errors_of(mechanism).dropped());
            }
        }
    }
}

/// A rule set's boxes and mechanisms, in a form that can be compared.
fn card_text(spec: &RuleSpec) -> String {
    RuleSpec {
        boxes: spec.boxes.clone(),
        // `counted` is left out, because changing it is what removes boxes and brings them back.
        mechanisms: Mechanisms {
            counted: None,
            ..spec.mechanisms.clone()
        },
        ..RuleSpec::default()
    }
    .to_toml()
}

/// Whether a box can be played with these dice, as far as its plugin tells.
fn fits(spec: &BoxSpec, dice: DiceSet, catalogue: &Catalogue) -> bool {
    let combination = catalogue.with_sides(dice.sides).get(&spec.id.value);
    spec.own_condition().is_some()
        || combination.is_none_or(|found| found.tables.contains_key(&dice.count))
}
