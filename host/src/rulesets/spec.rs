//! A rule set as someone describes it, with where in its file each part stands.

use noppa_engine::{Limits, MAX_BOXES, Order};
use serde::{Deserialize, Serialize};

use super::{Carried, When};
use crate::{
    document::At,
    plugins::{Catalogue, Term},
    text::Localized,
};

/// The most characters in the name of a rule set.
pub const MAX_TITLE_LENGTH: usize = 40;

const USUAL_DICE: u8 = 5;
const USUAL_ROLLS: u8 = 3;

/// A rule set, not yet checked against the plugins or the limits.
#[derive(Clone, Debug, Default)]
pub struct Spec {
    /// What players call it.
    pub name: Localized,
    /// The number of dice, if it is stated.
    pub dice: Option<At<u8>>,
    /// The rolls in a turn, if they are stated.
    pub rolls: Option<At<u8>>,
    /// In which order boxes may be marked.
    pub order: Order,
    /// The boxes of the card.
    pub boxes: At<Boxes>,
    /// The bonus, if any.
    pub bonus: Option<BonusSpec>,
    /// The joker, if any.
    pub joker: Option<At<JokerSpec>>,
    /// The tables that it carries, which stand in for plugins.
    pub tables: Vec<At<Carried>>,
}

/// Which boxes a card has.
#[derive(Clone, Debug)]
pub enum Boxes {
    /// These, in this order.
    Listed(Vec<BoxSpec>),
    /// Every loaded combination that fits the dice and has not asked to stay off.
    AllThatFit {
        /// The ids to leave out.
        except: Vec<At<String>>,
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
#[derive(Clone, Debug, Default)]
pub struct BoxSpec {
    /// Its id, which without `when` is that of its combination.
    pub id: At<String>,
    /// A condition of its own.
    pub when: Option<When>,
    /// A name in place of the plugin's.
    pub name: Option<Localized>,
    /// What it pays when it is met.
    pub points: Points,
    /// What it then pays on top.
    pub extra: u16,
}

/// What a box pays when its condition is met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Points {
    /// What the plugin says.
    #[default]
    Plugin,
    /// Always this.
    Fixed(u16),
    /// The sum of all dice.
    AllDice,
}

/// A bonus; see [`noppa_engine::Bonus`].
#[derive(Clone, Debug)]
pub struct BonusSpec {
    /// The ids of the boxes that count.
    pub boxes: Vec<At<String>>,
    /// The sum that earns it.
    pub threshold: At<u32>,
    /// What it pays.
    pub points: u16,
}

/// A joker; see [`noppa_engine::Joker`].
#[derive(Clone, Debug)]
pub struct JokerSpec {
    /// The id of the box whose condition makes a joker.
    pub trigger: At<String>,
    /// What each joker earns on top, when that box holds points.
    pub extra: u16,
    /// The ids of the boxes that have the first claim on a joker.
    pub first: Vec<At<String>>,
    /// The ids of the boxes that pay a joker in full.
    pub in_full: Vec<At<String>>,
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
    pub fn terms(&self) -> Vec<At<Term>> {
        match &self.when {
            Some(when) => when.condition.terms().into_iter().cloned().collect(),
            None => vec![self.id.with(Term::plain(&self.id.value))],
        }
    }
}

impl Spec {
    /// The number of dice: as stated, or the usual number as far as the limits allow.
    pub fn dice(&self, limits: Limits) -> u8 {
        self.dice
            .as_ref()
            .map_or(USUAL_DICE.min(limits.dice), |dice| dice.value)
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
        for id in general_ids(catalogue, self.dice(limits)) {
            let is_wanted = except.iter().all(|other| other.value != id);
            match named.iter().position(|spec| spec.id.value == id) {
                Some(index) => card.push(named.remove(index)),
                None if is_wanted && card.len() + named.len() < MAX_BOXES => {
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
    }

    /// Makes these the boxes, and takes the others out of the bonus and the joker. A card
    /// of "all that fit" stays one, so that a plugin added later is on it.
    pub fn keep_boxes(&mut self, ids: &[&str], catalogue: &Catalogue, limits: Limits) {
        let (dice, is_kept) = (self.dice(limits), |id: &At<String>| {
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
        self.bonus.take_if(|bonus| {
            bonus.boxes.retain(is_kept);
            bonus.boxes.is_empty()
        });
        self.joker.take_if(|At { value: joker, .. }| {
            joker.first.retain(is_kept);
            joker.in_full.retain(is_kept);
            !is_kept(&joker.trigger)
        });
    }

    /// Takes out the bonus and the joker if they need a box that is not among the listed.
    pub fn drop_what_lacks_boxes(&mut self) {
        let Boxes::Listed(boxes) = &self.boxes.value else {
            return;
        };
        let is_absent = |id: &At<String>| boxes.iter().all(|spec| spec.id.value != id.value);
        self.bonus
            .take_if(|bonus| bonus.boxes.iter().any(is_absent));
        self.joker
            .take_if(|joker| joker.value.boxes().any(is_absent));
    }
}

impl JokerSpec {
    /// Every box that it names.
    pub fn boxes(&self) -> impl Iterator<Item = &At<String>> {
        [&self.trigger]
            .into_iter()
            .chain(&self.first)
            .chain(&self.in_full)
    }
}

/// The combinations that are on a card of "all that fit" unless they are left out.
fn general_ids(catalogue: &Catalogue, dice: u8) -> impl Iterator<Item = &str> {
    catalogue
        .combinations()
        .filter(move |combination| {
            combination.on_general_card && combination.tables.contains_key(&dice)
        })
        .map(|combination| combination.id.as_str())
}
