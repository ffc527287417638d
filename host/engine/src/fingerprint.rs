//! Hashes that identify rules and other content.

use std::fmt;

use sha2::{Digest, Sha256};

use crate::{BoxId, Order, Rules};

/// A hash of some content, the same on every platform. It shows as 32 hex digits.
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
    /// Equal for rules that pay the same in the same places on the card, whatever their
    /// ids. Anything computed from the rules can be kept under it.
    pub fn fingerprint(&self) -> Fingerprint {
        self.hash(self.describe_boxes())
    }

    /// Equal for rules that make the same game: with free order, the places of the boxes
    /// do not matter either. Totals under such rules can be compared.
    pub fn game_fingerprint(&self) -> Fingerprint {
        let mut boxes = self.describe_boxes();
        if self.order == Order::Free {
            boxes.sort();
        }
        self.hash(boxes)
    }

    fn describe_boxes(&self) -> Vec<Vec<u8>> {
        let describe = |id: BoxId| {
            let roles = [
                self.bonus.is_some_and(|bonus| bonus.boxes.contains(id)),
                self.joker.is_some_and(|joker| joker.trigger == id),
                self.joker.is_some_and(|joker| joker.first.contains(id)),
                self.joker.is_some_and(|joker| joker.in_full.contains(id)),
            ];
            let points = self[id]
                .table()
                .points()
                .iter()
                .flat_map(|points| points.to_le_bytes());
            roles.map(u8::from).into_iter().chain(points).collect()
        };
        self.all_boxes().iter().map(describe).collect()
    }

    fn hash(&self, boxes: Vec<Vec<u8>>) -> Fingerprint {
        let mut bytes = vec![self.dice, self.rolls, u8::from(self.order == Order::Fixed)];
        bytes.extend(self.bonus.map_or(0, |bonus| bonus.threshold).to_le_bytes());
        bytes.extend(self.bonus.map_or(0, |bonus| bonus.points).to_le_bytes());
        bytes.extend(self.joker.map_or(0, |joker| joker.extra).to_le_bytes());
        bytes.extend(boxes.concat());
        Fingerprint::of(&bytes)
    }
}
