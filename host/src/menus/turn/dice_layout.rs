//! The order in which the dice are shown.

use noppa_engine::{Face, GameState, Hand};

use crate::output::view::dice::Die;

/// The faces from left to right. Kept dice stay where they are, and newly thrown ones are sorted.
#[derive(Clone, Debug, Default)]
pub struct DiceLayout(Vec<Face>);

impl DiceLayout {
    /// The dice that are on the table, sorted.
    pub fn new(state: &GameState) -> Self {
        Self(state.dice().unwrap_or_default().faces().collect())
    }

    /// Changes the layout to show `dice`. The dice at the `staying` indices stay where they are,
    /// provided that they are among `dice`.
    pub fn update(&mut self, dice: Hand, staying: &[usize]) {
        if self.0.iter().copied().collect::<Hand>() == dice {
            return;
        }
        let staying = if dice.contains(self.hand(staying)) {
            staying
        } else {
            &[]
        };
        let mut new = dice.minus(self.hand(staying)).faces();
        let face = |index| match self.0.get(index) {
            Some(&face) if staying.contains(&index) => Some(face),
            _ => new.next(),
        };
        self.0 = (0..dice.len().into()).filter_map(face).collect();
    }

    /// The dice at these indices.
    pub fn hand(&self, indices: &[usize]) -> Hand {
        let faces = indices.iter().filter_map(|&index| self.0.get(index));
        faces.copied().collect()
    }

    /// The indices of the dice that show this face.
    pub fn showing(&self, face: Face) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&index| self.0[index] == face)
    }

    /// The indices of these dice. Among equal dice it takes the preferred, and then the leftmost.
    pub fn indices_of(&self, mut dice: Hand, preferred: &[usize]) -> Vec<usize> {
        let mut indices: Vec<usize> = (0..self.0.len()).collect();
        indices.sort_by_key(|index| !preferred.contains(index));
        indices.retain(|&index| {
            let is_among = dice.count(self.0[index]) > 0;
            dice = dice.minus(self.hand(&[index]));
            is_among
        });
        indices
    }

    /// The dice to draw, with the ones at the `kept` indices shown as kept.
    pub fn dice(&self, kept: &[usize]) -> Vec<Die> {
        let die = |(index, &face)| Die {
            face: Some(face),
            kept: kept.contains(&index),
            ..Die::default()
        };
        self.0.iter().enumerate().map(die).collect()
    }
}
