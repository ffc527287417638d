//! The keys that stand for faces. Letters pick boxes, so the faces 10 to 12 use the keys that
//! follow 9 on the keyboard.

use noppa_engine::Face;

use crate::support::text::{self, t};

/// The keys for 10, 11 and 12. Where a face has two keys, the first is the one that is shown.
const HIGH_KEYS: [&str; 3] = ["0", "-", "+="];

/// The face that a key stands for, if dice with this many sides have it.
pub fn face(key: char, sides: u8) -> Option<Face> {
    let pips = match (10..).zip(HIGH_KEYS).find(|(_, keys)| keys.contains(key)) {
        Some((pips, _)) => pips,
        None => key.to_digit(10)? as u8,
    };
    Face::new(pips).filter(|_| pips <= sides)
}

fn high_keys(sides: u8) -> impl Iterator<Item = (u8, &'static str)> {
    (10..=sides).zip(HIGH_KEYS.map(|keys| &keys[..1]))
}

/// The keys of all the faces, such as "1-6" or "1-9 0 - +".
pub fn keys(sides: u8) -> String {
    high_keys(sides).fold(format!("1-{}", sides.min(9)), |keys, (_, key)| {
        format!("{keys} {key}")
    })
}

/// Explains the keys for the faces above 9, if the dice have such faces.
pub fn legend(sides: u8) -> Option<String> {
    let keys = high_keys(sides).map(|(face, key)| t!("key-for-face", key, face));
    (sides > 9).then(|| t!("prompt-high-faces", keys = text::list(keys)))
}
