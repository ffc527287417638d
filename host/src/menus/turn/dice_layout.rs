//! The dice as they lie on the table.

use noppa_engine::{Face, GameState, Hand};

use crate::output::view::dice::Die;

/// The faces from left to right. Kept dice stay in their places, and new ones are sorted.
#[derive(Clone, Debug, Default)]
pub struct DiceLayout(Vec<Face>);

impl DiceLayout {
    /// The dice that are on the table, sorted.
    pub fn of(state: &GameState) -> Self {
        Self(state.dice().unwrap_or_default().faces().collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Becomes these dice. Those in the places that stay must be among them.
    pub fn turn_into(&mut self, dice: Hand, staying: &[usize]) {
        let staying = if dice.contains(self.hand(staying)) {
            staying
        } else {
            &[]
        };
        let mut new = Vec::from_iter(dice.minus(self.hand(staying)).faces()).into_iter();
        let face = |place| match self.0.get(place) {
            Some(&face) if staying.contains(&place) => Some(face),
            _ => new.next(),
        };
        self.0 = (0..dice.len().into()).filter_map(face).collect();
    }

    pub fn is(&self, dice: Hand) -> bool {
        Hand::from_iter(self.0.iter().copied()) == dice
    }

    /// The dice in some places.
    pub fn hand(&self, places: &[usize]) -> Hand {
        places
            .iter()
            .filter_map(|&place| self.0.get(place).copied())
            .collect()
    }

    /// The places that show a face.
    pub fn showing(&self, face: Face) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(move |&place| self.0[place] == face)
    }

    /// The places of some dice: among equal ones the preferred, and then the leftmost.
    pub fn places(&self, mut some: Hand, preferred: &[usize]) -> Vec<usize> {
        let mut places = Vec::from_iter(0..self.len());
        places.sort_by_key(|place| !preferred.contains(place));
        places.retain(|&place| {
            let is_among = some.count(self.0[place]) > 0;
            some = some.minus(self.hand(&[place]));
            is_among
        });
        places
    }

    /// To be drawn, with those in some places kept.
    pub fn dice(&self, kept: &[usize]) -> Vec<Die> {
        let die = |(place, &face)| Die {
            face: Some(face),
            kept: kept.contains(&place),
            ..Die::default()
        };
        self.0.iter().enumerate().map(die).collect()
    }
}
