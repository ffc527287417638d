//! One combination: how often it comes up, trying it on typed dice, and switching it off and on.

use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use noppa_engine::{Hand, SIDES, ScoreTable};

use crate::analysis::table_odds;
use crate::app::App;
use crate::game::typed_dice;
use crate::menus::widgets::heading::{Heading, titled};
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::question;
use crate::output::view::{odds, plugins as view};
use crate::plugins::{Catalogue, Combination, manage};
use crate::rules::{fitting_dice, general_game};
use crate::support::report::or_warn;
use crate::support::text::{capitalized, t};

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Try,
    Switch,
}

/// Shows a combination of the library that has this path, or the example of one of its families.
pub fn run(app: &App, path: &Path, id: &str) -> io::Result<()> {
    let general = general_game();
    let (usual_dice, rolls) = (general.dice(app.limits()), general.rolls(app.limits()));
    let mut selected = None;
    loop {
        let catalogue = app.catalogue_without_warnings();
        let (Some(entry), Some(combination)) = (catalogue.entry(path), find(&catalogue, path, id))
        else {
            return Ok(());
        };
        let tables = combination.tables.values();
        let table = tables.min_by_key(|table| table.dice().count.abs_diff(usual_dice));
        let is_off = entry.library.is_switched_off(id);
        let is_member = entry
            .plugin()
            .is_some_and(|plugin| !plugin.ids().contains(&id));

        let mut heading = heading(combination, table, rolls);
        let mut menu = Menu::new();
        if table.is_some() {
            menu.item(t!("plugins-try"), MenuItem::Try);
        }
        if is_member {
            heading = heading.with([String::new(), t!("families-text", term = id)]);
        } else if is_off {
            heading = heading.with([String::new(), t!("plugins-off-text")]);
            menu.item(t!("plugins-switch-on"), MenuItem::Switch);
        } else if entry.library.is_managed() {
            menu.item(t!("plugins-switch-off"), MenuItem::Switch);
        }
        menu.back(t!("menu-back"));
        match (menu.choose_from(&heading, &mut selected)?, table) {
            (Some(MenuItem::Switch), _) => _ = or_warn(manage::switch(&app.search, id, is_off)),
            (Some(MenuItem::Try), Some(table)) => try_dice(combination, table, rolls)?,
            _ => return Ok(()),
        }
    }
}

/// The combination, with tables for six-sided dice or else for the sides that it needs.
fn find<'a>(catalogue: &'a Catalogue, path: &Path, id: &str) -> Option<&'a Combination> {
    let with_sides = |sides| {
        let plugin = catalogue.with_sides(sides).entry(path)?.plugin()?;
        let mut combinations = plugin.combinations_and_examples();
        combinations.find(|combination| combination.id == id)
    };
    let usual = with_sides(SIDES)?;
    usual.needs_sides.and_then(with_sides).or(Some(usual))
}

/// The combination's rule, and its odds with the dice of this table.
fn heading(combination: &Combination, table: Option<&ScoreTable>, rolls: u8) -> Heading {
    let (name, id) = (combination.name.get(), &combination.id);
    let heading = titled(format!("{name} ({id})"))
        .with([format!("{}.", capitalized(&view::rule(combination)))]);
    let Some(table) = table else {
        return heading.with([t!("plugins-fits-no-dice")]);
    };
    let dice = table.dice();
    let setting = t!(
        "plugins-odds-with",
        dice = dice.count,
        sides = dice.sides,
        rolls
    );
    heading
        .with([String::new(), setting])
        .with(odds::how_often(table, &table_odds(table.clone(), rolls)))
}

/// Scores one typed roll after another. The odds follow the number of dice in the latest roll.
fn try_dice<'a>(
    combination: &'a Combination,
    mut table: &'a ScoreTable,
    rolls: u8,
) -> io::Result<()> {
    let sides = table.dice().sides;
    let parse = |typed: &str| -> Result<(Hand, &ScoreTable)> {
        let roll = typed_dice::parse(typed, sides)?;
        let table = combination.tables.get(&roll.len());
        let fitting = || t!("plugins-other-dice", dice = fitting_dice(combination));
        Ok((roll, table.with_context(fitting)?))
    };
    let mut answer = None;
    loop {
        let heading = heading(combination, Some(table), rolls)
            .with([String::new()])
            .with(answer)
            .with([t!("plugins-ask-dice")]);
        // An error takes the place of the last answer, so that the two are never seen together.
        let Some(parsed) = question::ask(&heading, |typed| anyhow::Ok(parse(typed)))? else {
            return Ok(());
        };
        let sentence = match parsed {
            Ok((roll, roll_table)) => {
                table = roll_table;
                let dice = roll.to_string();
                match table.get(roll) {
                    0 => t!("plugins-not-met", dice),
                    points => t!("plugins-gives", dice, points),
                }
            }
            Err(error) => error.to_string(),
        };
        answer = Some(console::style(sentence).bold().to_string());
    }
}
