//! A list of choices that a screen builds an item at a time.

use std::io;

use super::heading::Heading;
use super::list;

pub struct Menu<T> {
    /// Each item's label, its value, and the result of choosing it.
    rows: Vec<(String, String, Option<T>)>,
}

impl<T: Clone + PartialEq> Menu<T> {
    pub fn new() -> Self {
        Self { rows: Vec::new() }
    }

    pub fn item(&mut self, label: impl Into<String>, choice: T) -> &mut Self {
        self.rows.push((label.into(), String::new(), Some(choice)));
        self
    }

    /// Shows a value beside the item that was added last. The values line up in a column.
    pub fn value(&mut self, value: impl ToString) {
        self.rows.last_mut().expect("an item was added").1 = value.to_string();
    }

    /// Adds an item that does the same as Esc.
    pub fn back(&mut self, label: String) {
        self.rows.push((label, String::new(), None));
    }

    pub fn item_count(&self) -> usize {
        self.rows.len()
    }

    /// Shows the menu with its first item selected. Esc gives `None`.
    pub fn choose(&self, heading: &Heading) -> io::Result<Option<T>> {
        self.choose_from(heading, &mut None)
    }

    /// Shows the menu with `selected` selected, or else its first item. The answer is also stored
    /// in `selected`, so that a menu in a loop opens where the user left it.
    pub fn choose_from(
        &self,
        heading: &Heading,
        selected: &mut Option<T>,
    ) -> io::Result<Option<T>> {
        let items = list::aligned(self.rows.clone());
        let default = selected.is_some().then_some(&*selected);
        *selected = list::choose(heading, &items, default)?.flatten();
        Ok(selected.clone())
    }

    /// Like [`Self::choose`], but a single item is chosen without asking.
    pub fn choose_unless_single(&self, heading: &Heading) -> io::Result<Option<T>> {
        match &self.rows[..] {
            [(.., only)] => Ok(only.clone()),
            _ => self.choose(heading),
        }
    }
}
