//! The questions that several house rules share: which box, which boxes, and how many points.

use std::io;

use noppa_engine::{MAX_POINTS, Points};

use crate::menus::widgets::heading::{Heading, titled};
use crate::menus::widgets::question::AskError::{self, Back};
use crate::menus::widgets::{list, question};
use crate::rules::{BoxSpec, BoxTexts, Id};
use crate::support::text::{self, t};

/// The default amount for a new bonus or for a box with fixed points.
pub const SUGGESTED_POINTS: Points = 50;

/// Names the boxes of a card, and lets the player pick among them.
pub struct BoxPicker {
    pub boxes: Vec<(BoxTexts, BoxSpec)>,
}

impl BoxPicker {
    fn index_of(&self, id: Option<&Id>) -> Option<usize> {
        let id = id?;
        self.boxes
            .iter()
            .position(|(_, spec)| spec.id.value == id.value)
    }

    /// The name of a box, or "none".
    pub fn name(&self, id: Option<&Id>) -> String {
        match self.index_of(id) {
            Some(index) => self.boxes[index].0.name().to_owned(),
            None => t!("house-none"),
        }
    }

    /// The names of some boxes, or "none".
    pub fn names(&self, ids: &[Id]) -> String {
        match ids {
            [] => t!("house-none"),
            ids => text::list(ids.iter().map(|id| self.name(Some(id)))),
        }
    }

    /// Lets the player choose a box, or none.
    pub fn choose_one(
        &self,
        heading: &Heading,
        none_label: String,
        current: Option<&Id>,
    ) -> Result<Option<Id>, AskError> {
        let mut items = vec![(none_label, None)];
        for (index, (texts, _)) in self.boxes.iter().enumerate() {
            items.push((texts.name().to_owned(), Some(index)));
        }
        let index = list::choose(heading, &items, Some(&self.index_of(current)))?.ok_or(Back)?;
        Ok(index.map(|index| self.boxes[index].1.id.clone()))
    }

    /// Lets the player tick any of the boxes.
    pub fn tick(&self, title: String, text: String, ticked: &[Id]) -> Result<Vec<Id>, AskError> {
        let item = |(texts, spec): &(BoxTexts, BoxSpec)| {
            let is_ticked = ticked.iter().any(|id| id.value == spec.id.value);
            (texts.name().to_owned(), is_ticked)
        };
        let items: Vec<_> = self.boxes.iter().map(item).collect();
        let indices = list::tick(&titled(title).with([text]), &items)?.ok_or(Back)?;
        let id = |index: usize| self.boxes[index].1.id.clone();
        Ok(indices.into_iter().map(id).collect())
    }
}

pub fn ask_points(title: String, min: Points, current: Points) -> io::Result<Option<Points>> {
    question::ask_number(titled(title), min..=MAX_POINTS, current)
}
