//! The keys that stand for faces. Letters pick boxes, so 10 to 12 go on along the row of digits.

use noppa_engine::Face;

use crate::support::{text, text::t};

/// The keys of 10, 11 and 12. The first of each is the one that is shown.
const HIGH: [&str; 3] = ["0", "-", "+="];

/// The face that a key stands for, if dice with so many sides have it.
pub fn of_key(key: char, sides: u8) -> Option<Face> {
    let high = (10..).zip(HIGH).find(|(_, keys)| keys.contains(key));
    let pips = high
        .map(|(pips, _)| pips)
        .or(key.to_digit(10).map(|digit| digit as u8))?;
    Face::new(pips).filter(|_| pips <= sides)
}

fn high_keys(sides: u8) -> impl Iterator<Item = (u8, &'static str)> {
    (10..=sides).zip(HIGH.map(|keys| &keys[..1]))
}

/// "1-6", or "1-9 0 - +".
pub fn keys(sides: u8) -> String {
    high_keys(sides).fold(format!("1-{}", sides.min(9)), |keys, (_, key)| {
        format!("{keys} {key}")
    })
}

/// What the keys past 9 stand for, if the dice need any.
pub fn legend(sides: u8) -> Option<String> {
    let keys = high_keys(sides).map(|(face, key)| t!("key-for-face", key = key, face = face));
    (sides > 9).then(|| t!("prompt-high-faces", keys = text::list(keys)))
}
