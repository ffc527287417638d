//! Hashes that identify rules and other content.

use std::fmt;

use sha2::{Digest, Sha256};

use crate::{BoxDraft, Order, Rules, RulesDraft};

/// A hash of some content that is the same on every platform. It is displayed as 32 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(pub [u8; 16]);

impl Fingerprint {
    /// The first half of the SHA-256 of these bytes.
    pub fn of(bytes: &[u8]) -> Self {
        let digest = Sha256::digest(bytes);
        Self(std::array::from_fn(|index| digest[index]))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}

impl Rules {
    /// A hash that is equal for rules that score alike and have their boxes in the same order,
    /// whatever the ids are. It can be the cache key of anything that is computed from the rules.
    pub fn fingerprint(&self) -> Fingerprint {
        hash(self.definition(), true)
    }

    /// A hash that is equal for rules that make the same game, so that their totals can be
    /// compared.
    ///
    /// It ignores the ids and the order in which the mechanisms are listed. It also ignores the
    /// order of the boxes, unless they have to be filled in order.
    pub fn game_fingerprint(&self) -> Fingerprint {
        let mut definition = self.definition().clone();
        let content = |id: &String| {
            let mut boxes = self.definition().boxes.iter();
            boxes
                .find(|each| each.id == *id)
                .map(|each| digest(&each.tables))
        };
        definition.mechanisms.sort_by(content);
        let orders = definition.mechanisms.orders();
        hash(&definition, orders.into_iter().any(Order::is_strict))
    }
}

/// Hashes the whole definition in its stored form, so that no field can be forgotten. Only the ids
/// are left out. Each box is identified by its roles in the mechanisms instead.
fn hash(definition: &RulesDraft, order_matters: bool) -> Fingerprint {
    let RulesDraft {
        dice,
        rolls,
        boxes,
        mechanisms,
    } = definition;
    let mentions = mechanisms.roles();
    let describe = |draft: &BoxDraft| {
        let own = mentions.iter().filter(|(_, id)| *id == draft.id);
        let nameless = BoxDraft {
            id: String::new(),
            ..draft.clone()
        };
        digest(&(nameless, own.map(|(role, _)| role).collect::<Vec<_>>())).0
    };
    let mut boxes: Vec<_> = boxes.iter().map(describe).collect();
    if !order_matters {
        boxes.sort_unstable();
    }
    let mut nameless = mechanisms.map_boxes(|_, _| Some(()));
    nameless
        .columns
        .iter_mut()
        .for_each(|column| column.id.clear());
    digest(&(dice, rolls, boxes, nameless))
}

fn digest(content: &impl serde::Serialize) -> Fingerprint {
    Fingerprint::of(&serde_json::to_vec(content).expect("rules are plain data"))
}
