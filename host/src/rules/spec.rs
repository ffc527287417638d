//! A rule set as someone describes it, with where in its file each part stands.

use noppa_engine::{Column, DiceSet, Limits, MAX_BOXES, Mechanisms, SIDES};

use super::{
    EmbeddedTable, Id, Payout, Rulebook, When,
    mechanisms::{Spans, columns::ColumnNames},
};
use crate::{
    plugins::{Catalogue, Term},
    support::{
        text::{Localized, lookup},
        toml_file::{FileError, Spanned},
    },
};

/// The most characters in the name of a rule set.
pub const MAX_TITLE_LENGTH: usize = 40;

const USUAL_DICE: u8 = 5;
const USUAL_ROLLS: u8 = 3;

/// A rule set, not yet checked against the plugins or the limits.
#[derive(Clone, Debug, Default)]
pub struct RuleSpec {
    /// What players call it.
    pub name: Localized,
    /// A line that says what kind of game it is.
    pub description: Option<Localized>,
    /// The number of dice, if it is stated. Likewise the next two.
    pub dice: Option<Spanned<u8>>,
    pub sides: Option<Spanned<u8>>,
    pub rolls: Option<Spanned<u8>>,
    pub boxes: Spanned<Boxes>,
    pub mechanisms: Mechanisms<Id>,
    /// Where the mechanisms stand in the file, for error messages.
    pub spans: Spans,
    pub column_names: ColumnNames,
    /// The tables that it carries, which stand in for plugins.
    pub tables: Vec<Spanned<EmbeddedTable>>,
}

/// Which boxes a card has.
#[derive(Clone, Debug)]
pub enum Boxes {
    /// These, in this order.
    Listed(Vec<BoxSpec>),
    /// Every loaded combination that fits the dice and has not asked to stay off.
    AllThatFit {
        /// The ids to leave out.
        except: Vec<Spanned<String>>,
        /// Boxes that take the place of those with their ids, or else come last.
        with: Vec<BoxSpec>,
    },
}

impl Default for Boxes {
    fn default() -> Self {
        Self::Listed(Vec::new())
    }
}

impl Boxes {
    /// Those that the rule set spells out.
    pub fn named(&self) -> &[BoxSpec] {
        let (Self::Listed(boxes) | Self::AllThatFit { with: boxes, .. }) = self;
        boxes
    }
}

/// One box of a card.
#[derive(Clone, Debug)]
pub struct BoxSpec {
    /// Its id, which without `when` is that of its combination.
    pub id: Spanned<String>,
    /// A condition of its own.
    pub when: Option<When>,
    /// A name in place of the plugin's.
    pub name: Option<Localized>,
    pub pay: Payout,
    /// How many times it stands on the card.
    pub copies: u8,
}

impl Default for BoxSpec {
    fn default() -> Self {
        Self {
            id: Spanned::default(),
            when: None,
            name: None,
            pay: Payout::default(),
            copies: 1,
        }
    }
}

impl BoxSpec {
    /// A box that is just as its plugin makes it.
    pub fn plain(id: &str) -> Self {
        Self {
            id: id.to_owned().into(),
            ..Self::default()
        }
    }

    /// The combinations and members that it needs.
    pub fn terms(&self) -> Vec<Spanned<Term>> {
        match &self.when {
            Some(when) => when.condition.terms().into_iter().cloned().collect(),
            None => vec![self.id.with(Term::from_id(&self.id.value))],
        }
    }
}

impl RuleSpec {
    /// Makes playable rules of the rule set, or gives every reason why that cannot be done.
    pub fn resolve(
        &self,
        catalogue: &Catalogue,
        limits: Limits,
    ) -> Result<Rulebook, Vec<FileError>> {
        super::resolve::resolve(self, catalogue, limits)
    }

    /// The text of a rule file that reads back as this rule set.
    pub fn to_toml(&self) -> String {
        super::write::to_toml(self)
    }

    /// The number of dice: as stated, or the usual number as far as the limits allow.
    pub fn dice(&self, limits: Limits) -> u8 {
        self.dice
            .as_ref()
            .map_or(USUAL_DICE.min(limits.dice), |dice| dice.value)
    }

    /// The sides of each die: as stated, or the usual number.
    pub fn sides(&self) -> u8 {
        self.sides.as_ref().map_or(SIDES, |sides| sides.value)
    }

    /// The dice, which may be more than their sides allow.
    pub fn dice_set(&self, limits: Limits) -> DiceSet {
        DiceSet {
            count: self.dice(limits),
            sides: self.sides(),
        }
    }

    /// Those of the dice that count, which its combinations must fit.
    pub fn counted_dice(&self, limits: Limits) -> DiceSet {
        let dice = self.dice_set(limits);
        dice.with_count(dice.count.min(self.mechanisms.counted.unwrap_or(u8::MAX)))
    }

    /// The most rolls that any turn has of its own.
    pub fn most_own_rolls(&self, limits: Limits) -> u8 {
        self.rolls(limits)
            .max(self.mechanisms.last_turn_rolls.unwrap_or(0))
    }

    pub fn column_name(&self, column: &Column) -> Localized {
        let given = self.column_names.get(&column.id).cloned();
        given.unwrap_or_else(|| Localized::untranslated(lookup::title(&column.id)))
    }

    /// The most boxes that each of its columns has room for.
    pub fn most_rows(&self) -> usize {
        MAX_BOXES / self.mechanisms.columns.len().max(1)
    }

    /// The rolls in a turn: as stated, or the usual number as far as the limits allow.
    pub fn rolls(&self, limits: Limits) -> u8 {
        self.rolls
            .as_ref()
            .map_or(USUAL_ROLLS.min(limits.rolls), |rolls| rolls.value)
    }

    /// The boxes of the card with these plugins. Of "all that fit", those that come too
    /// late for a full card are left out, so that no plugin can make the game unplayable.
    pub fn card(&self, catalogue: &Catalogue, limits: Limits) -> Vec<BoxSpec> {
        let Boxes::AllThatFit { except, with } = &self.boxes.value else {
            return self.boxes.value.named().to_vec();
        };
        let (mut named, mut card) = (with.clone(), Vec::new());
        for id in general_ids(catalogue, self.counted_dice(limits)) {
            let is_wanted = except.iter().all(|other| other.value != id);
            match named.iter().position(|spec| spec.id.value == id) {
                Some(index) => card.push(named.remove(index)),
                None if is_wanted && rounds(&card) + rounds(&named) < self.most_rows() => {
                    card.push(BoxSpec::plain(id))
                }
                None => {}
            }
        }
        [card, named].concat()
    }

    /// Puts a box in the place of the one with its id, or else last.
    pub fn put_box(&mut self, new: BoxSpec) {
        let (Boxes::Listed(boxes) | Boxes::AllThatFit { with: boxes, .. }) = &mut self.boxes.value;
        match boxes.iter_mut().find(|spec| spec.id.value == new.id.value) {
            Some(old) => *old = new,
            None => boxes.push(new),
        }
    }

    /// Makes these the boxes. One that the rule set has already stays as it is.
    pub fn list_boxes(&mut self, ids: impl IntoIterator<Item = impl AsRef<str>>) {
        let earlier = self.boxes.value.named();
        let choose = |id: &str| match earlier.iter().find(|earlier| earlier.id.value == id) {
            Some(earlier) => BoxSpec {
                id: id.to_owned().into(),
                ..earlier.clone()
            },
            None => BoxSpec::plain(id),
        };
        self.boxes = Boxes::Listed(ids.into_iter().map(|id| choose(id.as_ref())).collect()).into();
        // A box's wait is its own, like its points.
        let boxes = self.boxes.value.named();
        self.mechanisms.after.retain(|after| {
            boxes
                .iter()
                .any(|spec| spec.id.value == after.waiting.value)
        });
    }

    /// Makes these the boxes, and takes the others out of the mechanisms. A card
    /// of "all that fit" stays one, so that a plugin added later is on it.
    pub fn keep_boxes(&mut self, ids: &[&str], catalogue: &Catalogue, limits: Limits) {
        let (dice, is_kept) = (self.counted_dice(limits), |id: &Spanned<String>| {
            ids.contains(&id.value.as_str())
        });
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
            self.list_boxes(ids);
        }
        self.mechanisms = self
            .mechanisms
            .map_boxes(|_, id| is_kept(id).then(|| id.clone()));
    }

    /// Takes out each mechanism that names a box which is not among the listed.
    pub fn drop_what_lacks_boxes(&mut self) {
        let Boxes::Listed(boxes) = &self.boxes.value else {
            return;
        };
        let mut lacking = self.mechanisms.roles();
        lacking.retain(|(_, id)| boxes.iter().all(|spec| spec.id.value != id.value));
        let lacking: Vec<_> = lacking
            .iter()
            .map(|(role, _)| (role.mechanism, role.index))
            .collect();
        self.mechanisms = self.mechanisms.map_boxes(|role, id| {
            (!lacking.contains(&(role.mechanism, role.index))).then(|| id.clone())
        });
    }
}

/// How many rounds a column of these boxes takes.
pub fn rounds(card: &[BoxSpec]) -> usize {
    card.iter().map(|spec| usize::from(spec.copies)).sum()
}

/// The combinations that are on a card of "all that fit" unless they are left out.
fn general_ids(catalogue: &Catalogue, dice: DiceSet) -> impl Iterator<Item = &str> {
    catalogue
        .with_sides(dice.sides)
        .combinations()
        .filter(move |combination| {
            combination.on_general_card && combination.tables.contains_key(&dice.count)
        })
        .map(|combination| combination.id.as_str())
}
