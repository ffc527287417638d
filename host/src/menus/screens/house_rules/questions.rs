//! The questions that house rules ask about the boxes of a card.

use std::io;

use noppa_engine::{MAX_POINTS, Points};

use crate::{
    menus::widgets::{
        heading::{Heading, titled},
        list, question,
    },
    rules::{BoxSpec, BoxTexts, Id},
    support::text::t,
};

/// What the prompts suggest for a new bonus or fixed prize.
pub const SUGGESTED_POINTS: Points = 50;

pub struct Questions {
    pub boxes: Vec<(BoxTexts, BoxSpec)>,
}

impl Questions {
    fn place(&self, id: Option<&Id>) -> Option<usize> {
        let id = id?;
        self.boxes
            .iter()
            .position(|(_, spec)| spec.id.value == id.value)
    }

    /// The name of a box, or "none".
    pub fn name(&self, id: Option<&Id>) -> String {
        self.place(id).map_or_else(
            || t!("house-none"),
            |place| self.boxes[place].0.name().to_owned(),
        )
    }

    /// Lets the player choose one box or none, and tells whether they did.
    pub fn choose_one(
        &self,
        heading: &Heading,
        none: String,
        chosen: &mut Option<Id>,
    ) -> io::Result<bool> {
        let boxes = self
            .boxes
            .iter()
            .zip(0..)
            .map(|((texts, _), place)| (texts.name().to_owned(), Some(place)));
        let items: Vec<_> = [(none, None)].into_iter().chain(boxes).collect();
        let answer = list::choose(heading, &items, Some(&self.place(chosen.as_ref())))?;
        if let Some(place) = answer {
            *chosen = place.map(|place| self.boxes[place].1.id.clone());
        }
        Ok(answer.is_some())
    }

    /// Some of the boxes, or `None` for Esc.
    pub fn tick(&self, title: String, text: String, ticked: &[Id]) -> io::Result<Option<Vec<Id>>> {
        let item = |(texts, spec): &(BoxTexts, BoxSpec)| {
            (
                texts.name().to_owned(),
                ticked.iter().any(|id| id.value == spec.id.value),
            )
        };
        let items: Vec<_> = self.boxes.iter().map(item).collect();
        let places = list::tick(&titled(title).with([text]), &items)?;
        Ok(places.map(|places| {
            places
                .into_iter()
                .map(|place| self.boxes[place].1.id.clone())
                .collect()
        }))
    }
}

/// `None` for Esc.
pub fn ask_points(title: String, least: Points, present: Points) -> io::Result<Option<Points>> {
    question::ask_number(titled(title), least..=MAX_POINTS, present)
}
