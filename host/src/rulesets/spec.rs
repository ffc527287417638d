//! A rule set as someone describes it, with where in its file each part stands.

use noppa_engine::{Limits, MAX_BOXES, Order};
use serde::{Deserialize, Serialize};

use crate::{document::At, plugins::Catalogue, text::Localized};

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
}

/// Which boxes a card has.
#[derive(Clone, Debug)]
pub enum Boxes {
    /// These, in this order.
    Listed(Vec<BoxSpec>),
    /// Every loaded combination that fits the dice.
    AllThatFit {
        /// The ids to leave out.
        except: Vec<At<String>>,
    },
}

impl Default for Boxes {
    fn default() -> Self {
        Self::AllThatFit { except: Vec::new() }
    }
}

/// One box of a card.
#[derive(Clone, Debug, Default)]
pub struct BoxSpec {
    /// The id of its combination.
    pub id: At<String>,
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
        match &self.boxes.value {
            Boxes::Listed(boxes) => boxes.clone(),
            Boxes::AllThatFit { except } => catalogue
                .combinations()
                .filter(|combination| combination.on_general_card)
                .filter(|combination| combination.tables.contains_key(&self.dice(limits)))
                .filter(|combination| except.iter().all(|id| id.value != combination.id))
                .map(|combination| BoxSpec::plain(&combination.id))
                .take(MAX_BOXES)
                .collect(),
        }
    }

    /// Makes these the boxes. One that the rule set has already keeps its name and points.
    pub fn list_boxes(&mut self, ids: impl IntoIterator<Item = impl AsRef<str>>) {
        let earlier = match &self.boxes.value {
            Boxes::Listed(boxes) => boxes.as_slice(),
            Boxes::AllThatFit { .. } => &[],
        };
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
        if let Boxes::AllThatFit { except } = &mut self.boxes.value {
            except.retain(|id| !is_kept(id));
            for combination in catalogue
                .combinations()
                .filter(|combination| combination.tables.contains_key(&dice))
            {
                let id = At::from(combination.id.clone());
                if !is_kept(&id) && except.iter().all(|other| other.value != id.value) {
                    except.push(id);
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
}
