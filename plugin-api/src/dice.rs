//! A roll, and the questions that combinations ask of one.

use std::{fmt, ops::RangeInclusive};

/// The dice that a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DiceSet {
    /// How many dice there are.
    pub count: u32,
    /// How many sides each die has.
    pub sides: u32,
}

impl DiceSet {
    /// Makes a set of `count` dice that have `sides` sides each.
    pub fn new(count: u32, sides: u32) -> Self {
        Self { count, sides }
    }
}

/// A roll. Faces, counts and sums are all `u32`, so that they mix without casts.
///
/// ```
/// # use noppa_plugin_api::Dice;
/// let dice = Dice::new(&[1, 3, 1, 6, 3], 6);
/// assert_eq!(dice.count(3), 2);
/// assert_eq!(dice.sum(), 14);
/// assert_eq!(dice.to_string(), "1-3-1-6-3");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Dice<'a> {
    faces: &'a [u32],
    sides: u32,
}

impl<'a> Dice<'a> {
    /// Makes a roll that shows these faces, each of which is from 1 to `sides`.
    pub fn new(faces: &'a [u32], sides: u32) -> Self {
        Self { faces, sides }
    }

    /// The face that each die shows.
    pub fn faces(self) -> &'a [u32] {
        self.faces
    }

    /// How many sides each die has.
    pub fn sides(self) -> u32 {
        self.sides
    }

    /// How many dice there are, and with how many sides.
    pub fn set(self) -> DiceSet {
        DiceSet::new(self.faces.len() as u32, self.sides)
    }

    /// How many dice show this face.
    pub fn count(self, face: u32) -> u32 {
        self.faces.iter().filter(|&&shown| shown == face).count() as u32
    }

    /// The sum of all dice.
    pub fn sum(self) -> u32 {
        self.faces.iter().sum()
    }

    /// Whether every die passes a test.
    pub fn all(self, test: impl FnMut(u32) -> bool) -> bool {
        self.faces.iter().copied().all(test)
    }

    /// The highest face that at least `count` dice show, leaving out the faces in `except`.
    ///
    /// ```
    /// # use noppa_plugin_api::Dice;
    /// let dice = Dice::new(&[1, 3, 1, 6, 3], 6);
    /// assert_eq!(dice.highest_with(2, &[]), Some(3));
    /// assert_eq!(dice.highest_with(2, &[3]), Some(1));
    /// assert_eq!(dice.highest_with(3, &[]), None);
    /// ```
    pub fn highest_with(self, count: u32, except: &[u32]) -> Option<u32> {
        (1..=self.sides)
            .rev()
            .find(|face| !except.contains(face) && self.count(*face) >= count)
    }

    /// The sum of one die of each of these faces, if all of them are showing.
    ///
    /// ```
    /// # use noppa_plugin_api::Dice;
    /// let dice = Dice::new(&[2, 1, 3, 5, 3], 6);
    /// assert_eq!(dice.straight(1..=3), Some(6));
    /// assert_eq!(dice.straight(1..=5), None);
    /// ```
    pub fn straight(self, faces: RangeInclusive<u32>) -> Option<u32> {
        faces
            .map(|face| self.faces.contains(&face).then_some(face))
            .sum()
    }
}

impl fmt::Display for Dice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faces: Vec<String> = self.faces.iter().map(u32::to_string).collect();
        f.pad(&faces.join("-"))
    }
}
