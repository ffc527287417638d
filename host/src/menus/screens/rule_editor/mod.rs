//! A rule set that is being changed in the menus: its dice, rolls and boxes.

mod prompts;

use std::collections::BTreeSet;

use noppa_engine::{DiceSet, Limits, Mechanisms, Role, SIDES};

use crate::{
    plugins::Catalogue,
    rules::{
        BoxSpec, BoxTexts, Id, RuleFile, RuleSpec, TermLookup, mechanisms, rule_file_with_key,
    },
    support::{paths::Home, report, text, text::t},
};

/// A rule set, and whether it still is as its file has it.
pub struct RuleEditor {
    /// The name of the rule set that it started from.
    pub key: String,
    pub spec: RuleSpec,
    pub changed: bool,
    /// The boxes that have left the card, as they were.
    unticked: Vec<BoxSpec>,
    /// The ids of those that left only because they did not fit the dice.
    misfits: Vec<String>,
    /// The rule set before they left, and the [`card_text`] of what was made of it. While that
    /// stands, a box comes back to its place and its mechanisms.
    uncut: Option<(RuleSpec, String)>,
}

impl RuleEditor {
    pub fn of(file: RuleFile) -> Option<Self> {
        Some(Self {
            key: file.key,
            spec: file.spec?,
            changed: false,
            unticked: Vec::new(),
            misfits: Vec::new(),
            uncut: None,
        })
    }

    /// Whether a box with this id is on the card by name, or could be ticked back onto it.
    pub fn knows(&self, id: &str) -> bool {
        let mut boxes = self.spec.boxes.value.named().iter().chain(&self.unticked);
        boxes.any(|spec| spec.id.value == id)
    }

    /// Changes the rule set, and notes it if that made any difference.
    pub fn change(&mut self, change: impl FnOnce(&mut RuleSpec)) {
        let before = self.spec.to_toml();
        change(&mut self.spec);
        self.changed |= self.spec.to_toml() != before;
    }

    /// Each box of the card, with its words.
    pub fn boxes(&self, catalogue: &Catalogue, limits: Limits) -> Vec<(BoxTexts, BoxSpec)> {
        let term_lookup = TermLookup::new(&self.spec, catalogue, limits);
        let card = self.spec.card(catalogue, limits).into_iter();
        card.map(|spec| (term_lookup.texts(&spec), spec)).collect()
    }

    /// The file that the rule set started from, as it is now.
    pub fn file(&self, home: &Home) -> Option<RuleFile> {
        rule_file_with_key(home, &self.key)
    }

    /// The invented boxes that are on the card, but not in the rule set's file.
    pub fn unsaved_boxes(&self, home: &Home) -> Vec<BoxSpec> {
        let mut invented = self.spec.boxes.value.named().to_vec();
        invented.retain(|spec| spec.when.is_some());
        // Finding the file may mean reading all of the user's.
        let file = (!invented.is_empty()).then(|| self.file(home)).flatten();
        if let Some(filed) = file.and_then(|file| file.spec) {
            let saved = filed.boxes.value.named();
            invented.retain(|spec| saved.iter().all(|other| other.id.value != spec.id.value));
        }
        invented
    }

    pub fn set_dice(&mut self, dice: DiceSet, catalogue: &Catalogue, limits: Limits) {
        let present = self.spec.dice_set(limits);
        if dice == present {
            return;
        }
        self.change(|spec| {
            if dice.count != present.count {
                spec.dice = Some(dice.count.into());
            }
            spec.sides = (dice.sides != SIDES).then(|| dice.sides.into());
            spec.mechanisms
                .counted
                .take_if(|counted| *counted >= dice.count);
        });
        self.fit_boxes(catalogue, limits);
    }

    /// Has so many of the dice count, and throws more dice if that takes them.
    pub fn set_counted(&mut self, count: u8, catalogue: &Catalogue, limits: Limits) {
        let thrown = self.spec.dice(limits);
        self.change(|spec| {
            spec.mechanisms.counted = (count < thrown).then_some(count);
            if count > thrown {
                spec.dice = Some(count.into());
            }
        });
        self.fit_boxes(catalogue, limits);
    }

    /// Has just those of its combinations on the card that fit the dice that count.
    fn fit_boxes(&mut self, catalogue: &Catalogue, limits: Limits) {
        let dice = self.spec.counted_dice(limits);
        let term_lookup = TermLookup::new(&self.spec, catalogue, limits);
        let mut wanted = self.spec.card(catalogue, limits);
        let waiting = self
            .unticked
            .iter()
            .filter(|spec| self.misfits.contains(&spec.id.value));
        wanted.extend(waiting.cloned());
        let (kept, dropped): (Vec<_>, Vec<_>) = wanted
            .into_iter()
            .partition(|spec| fits(spec, dice, catalogue));
        let leaving = dropped
            .iter()
            .filter(|spec| !self.misfits.contains(&spec.id.value));
        let names = text::list(leaving.map(|spec| term_lookup.texts(spec).name().to_owned()));
        if !names.is_empty() {
            report::warn(t!("setup-dropped", boxes = names.as_str()));
        }
        if !names.is_empty() || dropped.len() < self.misfits.len() {
            self.set_boxes(&kept, catalogue, limits);
        }
        self.misfits = dropped.into_iter().map(|spec| spec.id.value).collect();
    }

    fn set_boxes(&mut self, chosen: &[BoxSpec], catalogue: &Catalogue, limits: Limits) {
        let mut ids: Vec<&str> = chosen.iter().map(|spec| spec.id.value.as_str()).collect();
        let is_chosen = |spec: &BoxSpec| ids.contains(&spec.id.value.as_str());
        let returning: Vec<BoxSpec> = self
            .unticked
            .extract_if(.., |spec| is_chosen(spec))
            .collect();
        let named = self.spec.boxes.value.named().iter();
        self.unticked
            .extend(named.filter(|spec| !is_chosen(spec)).cloned());
        // A box's own wait goes with it, and needs no word.
        let mut mechanisms = self.spec.mechanisms.clone();
        mechanisms
            .after
            .retain(|after| ids.contains(&after.waiting.value.as_str()));
        let before = mechanisms.roles();

        let mut uncut = self.spec.clone();
        if let Some((earlier, _)) = self
            .uncut
            .take()
            .filter(|(_, made)| *made == card_text(&uncut))
        {
            uncut.boxes = earlier.boxes;
            uncut.mechanisms = Mechanisms {
                counted: uncut.mechanisms.counted,
                ..earlier.mechanisms
            };
        }
        returning.into_iter().for_each(|own| uncut.put_box(own));
        let places = uncut.boxes.value.named();
        ids.sort_by_key(|id| {
            places
                .iter()
                .take_while(|spec| spec.id.value != *id)
                .count()
        });
        self.change(|spec| {
            spec.clone_from(&uncut);
            spec.keep_boxes(&ids, catalogue, limits);
        });
        self.uncut = Some((uncut, card_text(&self.spec)));

        let count = |roles: &[(Role, Id)], mechanism| {
            let places = roles.iter().filter(|(role, _)| role.mechanism == mechanism);
            BTreeSet::from_iter(places.map(|(role, _)| role.index)).len()
        };
        let after = self.spec.mechanisms.roles();
        for mechanism in BTreeSet::from_iter(before.iter().map(|(role, _)| role.mechanism)) {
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
        // The dice that count are what makes boxes come and go.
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
    spec.when.is_some() || combination.is_none_or(|found| found.tables.contains_key(&dice.count))
}
