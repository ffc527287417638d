//! A rule set as its author describes it, with the position of each part in the rule file.

use anyhow::{Result, anyhow, bail, ensure};
use noppa_engine::{Column, DiceSet, Limits, MAX_BOXES, Mechanisms, SIDES};
use noppa_plugin_api::MAX_ID_LENGTH;

use super::mechanisms::Spans;
use super::mechanisms::columns::ColumnNames;
use super::{Condition, EmbeddedTable, Id, Payout, When};
use crate::plugins::{Catalogue, Term};
use crate::support::text::{Localized, excerpt, lookup, t};
use crate::support::toml_file::Spanned;

/// The most characters in the name of a rule set.
pub const MAX_TITLE_LENGTH: usize = 40;

const DEFAULT_DICE: u8 = 5;
const DEFAULT_ROLLS: u8 = 3;

/// A rule set, not yet checked against the plugins or the limits.
#[derive(Clone, Debug, Default)]
pub struct RuleSpec {
    pub name: Localized,
    /// One line that says what kind of game this is.
    pub description: Option<Localized>,
    /// `dice`, `sides` and `rolls` are `None` if the rule set does not state them.
    pub dice: Option<Spanned<u8>>,
    pub sides: Option<Spanned<u8>>,
    pub rolls: Option<Spanned<u8>>,
    pub boxes: Spanned<Boxes>,
    pub mechanisms: Mechanisms<Id>,
    /// Where the mechanisms stand in the file, for error messages.
    pub spans: Spans,
    pub column_names: ColumnNames,
    /// The tables that the file embeds. They are used in place of the plugins' tables.
    pub tables: Vec<Spanned<EmbeddedTable>>,
}

/// Which boxes a card has.
#[derive(Clone, Debug)]
pub enum Boxes {
    Listed(Vec<BoxSpec>),
    /// Every loaded combination that fits the dice, unless its plugin opts out.
    AllThatFit {
        except: Vec<Id>,
        /// Boxes that replace the ones with the same ids. Any others are added at the end.
        with: Vec<BoxSpec>,
    },
}

impl Default for Boxes {
    fn default() -> Self {
        Self::Listed(Vec::new())
    }
}

impl Boxes {
    /// The boxes that the rule set names itself: the whole list, or the `with` list.
    pub fn named(&self) -> &[BoxSpec] {
        let (Self::Listed(boxes) | Self::AllThatFit { with: boxes, .. }) = self;
        boxes
    }
}

#[derive(Clone, Debug)]
pub struct BoxSpec {
    /// Without `when`, this is also the id of the box's combination.
    pub id: Id,
    pub when: Option<When>,
    /// Several conditions with their own prices. A box that has any has no `when`, and its `pay`
    /// has no `points` or `extra`.
    pub cases: Vec<Case>,
    /// A name that replaces the plugin's name.
    pub name: Option<Localized>,
    pub pay: Payout,
    /// How many times the box is on the card.
    pub copies: u8,
}

/// One of a box's `cases`. The box gives the best of those that are met.
#[derive(Clone, Debug)]
pub struct Case {
    pub when: When,
    /// Only `points` and `extra` are used.
    pub pay: Payout,
}

impl Case {
    /// The most cases that one box has.
    pub const MAX_COUNT: usize = 16;
}

impl Default for BoxSpec {
    fn default() -> Self {
        Self {
            id: Spanned::default(),
            when: None,
            cases: Vec::new(),
            name: None,
            pay: Payout::default(),
            copies: 1,
        }
    }
}

impl BoxSpec {
    /// A box that is exactly as its plugin defines it.
    pub fn plain(id: &str) -> Self {
        Self {
            id: id.to_owned().into(),
            ..Self::default()
        }
    }

    /// The boxes in a list as it is typed on the command line, such as `sixes,sum(25,30)`.
    pub fn parse_list(typed: &str) -> Result<Vec<Self>> {
        let mut is_in_brackets = false;
        let entries = typed.split(|character| {
            is_in_brackets = character == '(' || (is_in_brackets && character != ')');
            character == ',' && !is_in_brackets
        });
        let entries = entries.filter(|entry| !lookup::key(entry).is_empty());
        entries.map(Self::parse_entry).collect()
    }

    fn parse_entry(typed: &str) -> Result<Self> {
        if !typed.contains(['(', ')']) {
            return Ok(Self::plain(&lookup::key(typed)));
        }
        let entry = excerpt(typed.trim());
        let when =
            When::parse(typed, |_| None).map_err(|error| anyhow!("{entry}: {}", error.value))?;
        let Condition::Term(term) = &when.condition else {
            bail!(t!("rules-not-one-term", entry));
        };
        let id = term.value.box_id();
        ensure!(
            id.len() <= MAX_ID_LENGTH,
            t!("rules-member-id-long", entry, most = MAX_ID_LENGTH)
        );
        Ok(Self {
            when: Some(when.condition.into()),
            ..Self::plain(&id)
        })
    }

    /// The name that the rule set gives the box, or else its id.
    pub fn given_name(&self) -> &str {
        self.name.as_ref().map_or(&self.id.value, Localized::get)
    }

    /// The condition that the rule set gives the box: its `when`, or that any of its cases is met.
    pub fn own_condition(&self) -> Option<When> {
        let cases = self.cases.iter().map(|case| case.when.condition.clone());
        let any_case = || Some(cases.reduce(Condition::or)?.into());
        self.when.clone().or_else(any_case)
    }

    /// Makes the box's own condition and price its only case, so that others can be added.
    pub fn move_price_to_case(&mut self) {
        let own_term = self.id.with(Term::from_id(&self.id.value));
        let when = self.when.take().unwrap_or(Condition::Term(own_term).into());
        let mut pay = Payout::default();
        self.pay.swap_price(&mut pay);
        self.cases = vec![Case { when, pay }];
    }

    /// If the box has only one case, makes that the box's own condition and price.
    pub fn merge_single_case(&mut self) {
        if let [Case { when, pay }] = &mut self.cases[..] {
            self.pay.swap_price(pay);
            self.when = (when.text != self.id.value).then(|| when.clone());
            self.cases.clear();
        }
    }

    /// The combinations and family members that the box needs.
    pub fn terms(&self) -> Vec<Spanned<Term>> {
        match self.own_condition() {
            Some(when) => when.condition.terms().into_iter().cloned().collect(),
            None => vec![self.id.with(Term::from_id(&self.id.value))],
        }
    }
}

impl RuleSpec {
    /// The number of dice. If the rule set states none, it is the default, capped by the limits.
    pub fn dice(&self, limits: Limits) -> u8 {
        self.dice
            .as_ref()
            .map_or(DEFAULT_DICE.min(limits.dice), |dice| dice.value)
    }

    pub fn sides(&self) -> u8 {
        self.sides.as_ref().map_or(SIDES, |sides| sides.value)
    }

    /// The dice that are thrown. The count is not checked against [`DiceSet::max_count`].
    pub fn dice_set(&self, limits: Limits) -> DiceSet {
        DiceSet {
            count: self.dice(limits),
            sides: self.sides(),
        }
    }

    /// The dice that count toward a box. The combinations must fit these.
    pub fn counted_dice(&self, limits: Limits) -> DiceSet {
        let dice = self.dice_set(limits);
        dice.with_count(dice.count.min(self.mechanisms.counted.unwrap_or(u8::MAX)))
    }

    /// The most rolls that any turn has, not counting saved rolls.
    pub fn max_own_rolls(&self, limits: Limits) -> u8 {
        self.rolls(limits)
            .max(self.mechanisms.last_turn_rolls.unwrap_or(0))
    }

    pub fn column_name(&self, column: &Column<Id>) -> Localized {
        let given = self.column_names.get(&column.id).cloned();
        given.unwrap_or_else(|| Localized::untranslated(lookup::title(&column.id)))
    }

    /// The most boxes that one column has room for.
    pub fn max_rows(&self) -> usize {
        MAX_BOXES / self.mechanisms.columns.len().max(1)
    }

    /// The rolls in a turn. If the rule set states none, it is the default, capped by the limits.
    pub fn rolls(&self, limits: Limits) -> u8 {
        self.rolls
            .as_ref()
            .map_or(DEFAULT_ROLLS.min(limits.rolls), |rolls| rolls.value)
    }

    /// The boxes of the card with these plugins. With [`Boxes::AllThatFit`], combinations are left
    /// out once the card is full, so that no plugin can make the game unplayable.
    pub fn card(&self, catalogue: &Catalogue, limits: Limits) -> Vec<BoxSpec> {
        let Boxes::AllThatFit { except, with } = &self.boxes.value else {
            return self.boxes.value.named().to_vec();
        };
        let mut named = with.clone();
        let mut card = Vec::new();
        for id in general_ids(catalogue, self.counted_dice(limits)) {
            let is_wanted = except.iter().all(|other| other.value != id);
            match named.iter().position(|spec| spec.id.value == id) {
                Some(index) => card.push(named.remove(index)),
                None if is_wanted && rounds(&card) + rounds(&named) < self.max_rows() => {
                    card.push(BoxSpec::plain(id))
                }
                None => {}
            }
        }
        [card, named].concat()
    }

    /// Replaces the box that has the same id, or else adds the box at the end.
    pub fn put_box(&mut self, new: BoxSpec) {
        let (Boxes::Listed(boxes) | Boxes::AllThatFit { with: boxes, .. }) = &mut self.boxes.value;
        match boxes.iter_mut().find(|spec| spec.id.value == new.id.value) {
            Some(old) => *old = new,
            None => boxes.push(new),
        }
    }

    /// Sets the card to these boxes. A box that the rule set already names keeps its settings.
    pub fn list_boxes(&mut self, boxes: impl IntoIterator<Item = BoxSpec>) {
        let earlier = self.boxes.value.named();
        let choose = |new: BoxSpec| match earlier.iter().find(|old| old.id.value == new.id.value) {
            Some(old) if new.when.is_some() => BoxSpec {
                id: new.id,
                when: new.when,
                cases: Vec::new(),
                ..old.clone()
            },
            Some(old) => BoxSpec {
                id: new.id,
                ..old.clone()
            },
            None => new,
        };
        self.boxes = Boxes::Listed(boxes.into_iter().map(choose).collect()).into();
        // `after` is a key of the box that waits, so it goes when that box goes.
        let boxes = self.boxes.value.named();
        let is_on_card = |id: &Id| boxes.iter().any(|spec| spec.id.value == id.value);
        self.mechanisms
            .after
            .retain(|after| is_on_card(&after.waiting));
    }

    /// Sets the card to these boxes, and takes all other boxes out of the mechanisms. A card of
    /// [`Boxes::AllThatFit`] stays that kind, so that a plugin that is added later appears on it.
    pub fn keep_boxes(&mut self, ids: &[&str], catalogue: &Catalogue, limits: Limits) {
        let dice = self.counted_dice(limits);
        let is_kept = |id: &Id| ids.contains(&id.value.as_str());
        if let Boxes::AllThatFit { except, with } = &mut self.boxes.value {
            except.retain(|id| !is_kept(id));
            with.retain(|spec| is_kept(&spec.id));
            let general: Vec<&str> = general_ids(catalogue, dice).collect();
            for &id in general.iter().filter(|id| !ids.contains(id)) {
                if except.iter().all(|other| other.value != id) {
                    except.push(id.to_owned().into());
                }
            }
            for &id in ids.iter().filter(|id| !general.contains(id)) {
                if with.iter().all(|spec| spec.id.value != id) {
                    with.push(BoxSpec::plain(id));
                }
            }
        } else {
            self.list_boxes(ids.iter().map(|id| BoxSpec::plain(id)));
        }
        self.mechanisms = self
            .mechanisms
            .map_boxes(|_, id| is_kept(id).then(|| id.clone()));
    }

    /// Removes every mechanism that names a box which is not listed on the card.
    pub fn drop_incomplete_mechanisms(&mut self) {
        let Boxes::Listed(boxes) = &self.boxes.value else {
            return;
        };
        let roles = self.mechanisms.roles().into_iter();
        let incomplete: Vec<_> = roles
            .filter(|(_, id)| boxes.iter().all(|spec| spec.id.value != id.value))
            .map(|(role, _)| (role.mechanism, role.index))
            .collect();
        self.mechanisms = self.mechanisms.map_boxes(|role, id| {
            (!incomplete.contains(&(role.mechanism, role.index))).then(|| id.clone())
        });
    }
}

/// How many rounds a column of these boxes takes.
pub fn rounds(card: &[BoxSpec]) -> usize {
    card.iter().map(|spec| usize::from(spec.copies)).sum()
}

/// The ids of the combinations that [`Boxes::AllThatFit`] puts on the card by default.
fn general_ids(catalogue: &Catalogue, dice: DiceSet) -> impl Iterator<Item = &str> {
    catalogue
        .with_sides(dice.sides)
        .combinations()
        .filter(move |combination| {
            combination.on_general_card && combination.tables.contains_key(&dice.count)
        })
        .map(|combination| combination.id.as_str())
}
