//! The menu items that change a rule set. The set-up and the editing of a saved rule set share them.

use std::io;

use noppa_engine::{DiceSet, SIDES};

use super::RuleEditor;
use crate::menus::screens::{house_rules, invent};
use crate::menus::widgets::menu::Menu;
use crate::support::paths::Home;
use crate::support::report;
use crate::support::text::{self, t};

#[derive(Clone, Copy, PartialEq)]
pub enum EditItem {
    Dice,
    Rolls,
    Combinations,
    Invent,
    Inventions,
    HouseRules,
}

impl RuleEditor {
    /// Adds the items to a menu. `wrap` makes each one an item of that menu's own type.
    pub fn add_items<T: Clone + PartialEq>(
        &self,
        menu: &mut Menu<T>,
        home: &Home,
        wrap: fn(EditItem) -> T,
    ) {
        let DiceSet { count, sides } = self.spec.dice_set(self.limits);
        let dice = match sides {
            SIDES => count.to_string(),
            _ => t!("rules-shape-sides", shape = count, sides),
        };
        let boxes = self.spec.card(&self.catalogue, self.limits).len();
        menu.item(t!("setup-dice"), wrap(EditItem::Dice))
            .value(dice);
        menu.item(t!("setup-rolls"), wrap(EditItem::Rolls))
            .value(self.spec.rolls(self.limits));
        menu.item(t!("setup-combinations"), wrap(EditItem::Combinations))
            .value(t!("setup-box-count", count = boxes));
        menu.item(t!("setup-invent"), wrap(EditItem::Invent));
        let invented = self.invented_boxes(home);
        if !invented.is_empty() {
            let names = text::list(invented.iter().map(|spec| spec.given_name()));
            menu.item(t!("setup-inventions", names), wrap(EditItem::Inventions));
        }
        menu.item(t!("setup-house-rules"), wrap(EditItem::HouseRules));
    }

    /// Runs the screen of an item. If a box has been invented or changed there, it returns a
    /// sentence that says so.
    pub fn edit(&mut self, item: EditItem, home: &Home) -> io::Result<Option<String>> {
        match item {
            EditItem::Dice => self.choose_dice()?,
            EditItem::Rolls => self.choose_rolls()?,
            EditItem::Combinations => self.choose_boxes()?,
            EditItem::HouseRules => house_rules::run(self)?,
            EditItem::Invent if !self.errors_in(&self.spec).is_empty() => {
                report::warn(t!("setup-mend-first"))
            }
            EditItem::Invent => return invent::run(self),
            EditItem::Inventions => return invent::change_one(self, home),
        }
        Ok(None)
    }
}
