//! Inventing a box. The player builds its condition from lists, sees its odds, and chooses its
//! name and its points. The same screen changes a box that was invented earlier.

use std::io;

use anyhow::ensure;
use noppa_engine::{BoxId, DiceSet, Mechanisms, Points};
use unicode_normalization::UnicodeNormalization;

use super::choose_term::TermChooser;
use super::house_rules::choose_points;
use super::rule_editor::RuleEditor;
use crate::analysis::table_odds;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::{list, question};
use crate::output::view;
use crate::plugins::MAX_NAME_LENGTH;
use crate::rules::{
    BasePoints, BoxSpec, BoxTexts, Boxes, Condition, Payout, RuleFile, RuleSpec, TermLookup,
};
use crate::support::paths::Home;
use crate::support::text::{Localized, lookup, t};
use crate::support::{report, text};

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Add,
    Name,
    Points,
    And,
    Or,
    ButNot,
    TakeBack,
    Delete,
}

/// A box that is being invented. Until a name and points are chosen, the condition decides them.
struct Invention<'a> {
    chooser: TermChooser<'a>,
    /// The rules that the box will be added to.
    editor: &'a RuleEditor,
    /// The condition and the number of dice after each added term, so that it can be taken back.
    stages: Vec<(Condition, u8)>,
    name: Option<Localized>,
    pay: Option<Payout>,
    /// The box as it is on the card, if an earlier invention is being changed.
    original: Option<BoxSpec>,
}

/// How an invention would play.
struct Preview {
    spec: BoxSpec,
    texts: BoxTexts,
    lines: Vec<String>,
    suggested: Points,
    can_be_met: bool,
}

/// Puts a new box on the card, and returns a sentence that says so. It returns `None` if the player
/// goes back.
pub fn run(editor: &mut RuleEditor) -> io::Result<Option<String>> {
    edit(editor, None)
}

/// Lets the player choose one of their invented boxes, and change or delete it. It returns a
/// sentence that says what has happened, or `None` if the player goes back.
pub fn change_one(editor: &mut RuleEditor, home: &Home) -> io::Result<Option<String>> {
    let invented = editor.invented_boxes(home);
    let term_lookup = TermLookup::new(&editor.spec, &editor.catalogue, editor.limits);
    let mut menu = Menu::new();
    for (index, spec) in invented.iter().enumerate() {
        let texts = term_lookup.texts(spec);
        menu.item(texts.name(), index).value(texts.rule());
    }
    let heading = titled(t!("invent-yours")).with([t!("invent-yours-text")]);
    let mut selected = None;
    while let Some(index) = menu.choose_from(&heading, &mut selected)? {
        if let Some(news) = edit(editor, Some(invented[index].clone()))? {
            return Ok(Some(news));
        }
    }
    Ok(None)
}

fn edit(editor: &mut RuleEditor, original: Option<BoxSpec>) -> io::Result<Option<String>> {
    let is_new = original.is_none();
    let when = original.as_ref().and_then(|spec| spec.when.as_ref());
    let stages = when.map_or_else(Vec::new, |when| when.condition.stages());
    let limits = editor.limits;
    let DiceSet { count, sides } = editor.spec.counted_dice(limits);
    let counted = editor.spec.mechanisms.counted;
    let mut invention = Invention {
        chooser: TermChooser::new(editor),
        editor,
        stages: stages.into_iter().map(|stage| (stage, count)).collect(),
        name: original.as_ref().and_then(|spec| spec.name.clone()),
        pay: original.as_ref().map(|spec| spec.pay.clone()),
        original,
    };
    loop {
        invention.chooser.dice = invention.stages.last().map_or(count, |&(_, dice)| dice);
        let Some((condition, dice)) = invention.stages.last().cloned() else {
            if invention.add_term(t!("invent-first"), |term| term)? {
                continue;
            }
            return Ok(None);
        };
        let Some(preview) = invention.preview(&condition, dice) else {
            invention.stages.pop();
            continue;
        };
        let title = if is_new {
            t!("invent-title")
        } else {
            t!("invent-change-title")
        };
        let heading = titled(title).with(preview.lines.clone());
        let (name, so_far) = (preview.texts.name(), preview.texts.condition());
        let item = match preview.menu(is_new).choose(&heading)? {
            Some(item) => item,
            None if is_new => MenuItem::TakeBack,
            None if invention.may_leave(&preview.spec)? => return Ok(None),
            None => continue,
        };
        match item {
            MenuItem::Add => {
                match counted {
                    Some(_) => editor.set_counted(dice),
                    None => editor.set_dice(DiceSet { count: dice, sides }),
                }
                editor.change(|spec| spec.put_box(preview.spec));
                return Ok(Some(t!("invent-added", name)));
            }
            // A rule file with an empty card could not be opened for editing again.
            MenuItem::Delete if invention.editor.boxes().len() == 1 => {
                report::warn(t!("rules-no-boxes"))
            }
            MenuItem::Delete => {
                if list::confirm(t!("invent-delete-question", name), t!("own-delete-now"))? {
                    editor.delete_box(&preview.spec.id.value);
                    return Ok(Some(t!("invent-deleted", name)));
                }
            }
            MenuItem::Name => {
                invention.name = invention.ask_name(preview.texts.name())?.or(invention.name);
            }
            MenuItem::Points => {
                let heading = titled(preview.texts.name())
                    .with([t!("invent-suggested", points = preview.suggested)]);
                let current = preview.spec.pay.points[0];
                let chosen = choose_points(&heading, &preview.texts, current, preview.suggested)?;
                if let Some(points) = chosen {
                    let points = vec![points];
                    invention.pay = Some(Payout {
                        points,
                        ..preview.spec.pay
                    });
                }
            }
            MenuItem::And => {
                let join = |term| condition.and(term);
                invention.add_term(t!("invent-and-what", so_far), join)?;
            }
            MenuItem::Or => {
                let join = |term| condition.or(term);
                invention.add_term(t!("invent-or-what", so_far), join)?;
            }
            MenuItem::ButNot => {
                let join = |term| condition.and(Condition::Not(Box::new(term)));
                invention.add_term(t!("invent-not-what", so_far), join)?;
            }
            MenuItem::TakeBack => drop(invention.stages.pop()),
        }
    }
}

impl Invention<'_> {
    /// Asks for a term, and adds the stage that `join` makes of it. It returns false for Esc.
    fn add_term(
        &mut self,
        question: String,
        join: impl FnOnce(Condition) -> Condition,
    ) -> io::Result<bool> {
        let heading = titled(t!("invent-title")).with([question]);
        let Some(term) = self.chooser.choose(&heading)? else {
            return Ok(false);
        };
        let condition = join(Condition::Term(term.into()));
        self.stages.push((condition, self.chooser.dice));
        Ok(true)
    }

    /// Warns and returns `None` if the rules cannot have such a box.
    fn preview(&self, condition: &Condition, dice: u8) -> Option<Preview> {
        let (catalogue, limits) = (self.chooser.catalogue, self.chooser.limits);
        let name = self
            .name
            .clone()
            .unwrap_or_else(|| self.default_name(condition));
        // A box that is being changed keeps its id, because bonuses and other rules name it so.
        let base = self.original.clone();
        let base = base.unwrap_or_else(|| BoxSpec::plain(&self.id_for(&name)));
        let mut spec = BoxSpec {
            when: Some(condition.clone().into()),
            name: Some(name),
            pay: Payout::default(),
            ..base
        };
        let mut whole = self.editor.spec.clone();
        whole.put_box(spec.clone());
        let alone = |spec: &BoxSpec| {
            let rules = RuleSpec {
                dice: Some(self.chooser.thrown(dice).count.into()),
                boxes: Boxes::Listed(vec![spec.clone()]).into(),
                mechanisms: Mechanisms {
                    counted: Some(dice),
                    ..Mechanisms::default()
                },
                ..whole.clone()
            };
            rules
                .resolve(catalogue, limits)
                .map_err(|errors| errors.iter().for_each(|error| report::warn(&error.value)))
                .ok()
        };
        // The rules must stay within the limits of a rule file, so that they can be saved.
        if let Some(error) = RuleFile::from_text("", &whole.to_toml()).errors().first() {
            report::warn(&error.value);
            return None;
        }
        let only_box = BoxId::new(0);
        let table = alone(&spec)?.rules[only_box].table().clone();
        let odds = table_odds(table, self.chooser.rolls);
        let suggested = suggested_points(self.chooser.dice_set(dice), odds.one_turn);
        spec.pay = self
            .pay
            .clone()
            .unwrap_or(BasePoints::Fixed(suggested).into());
        let rulebook = alone(&spec)?;
        Some(Preview {
            spec,
            texts: rulebook.texts(only_box).clone(),
            lines: view::odds::preview(&rulebook, &odds),
            suggested,
            can_be_met: odds.one_throw > 0.0,
        })
    }

    /// Whether an earlier invention is as it was, or the player agrees to give the changes up.
    fn may_leave(&self, current: &BoxSpec) -> io::Result<bool> {
        let condition = |spec: &BoxSpec| spec.when.as_ref().map(|when| when.condition.to_string());
        let is_same = self.original.as_ref().is_none_or(|original| {
            (&original.name, &original.pay) == (&self.name, &current.pay)
                && condition(original) == condition(current)
        });
        let question = t!("own-not-saved", name = current.given_name());
        Ok(is_same || list::confirm(question, t!("setup-forget"))?)
    }

    /// Whether no other box of the card has this name.
    fn is_free(&self, name: &str) -> bool {
        let own_id = self.original.as_ref().map(|spec| &spec.id.value);
        self.editor.boxes().iter().all(|(texts, spec)| {
            Some(&spec.id.value) == own_id || lookup::key(texts.name()) != lookup::key(name)
        })
    }

    fn default_name(&self, condition: &Condition) -> Localized {
        if let Condition::Term(term) = condition
            && let Some(Ok(member)) = self.chooser.catalogue.find(&term.value, self.chooser.dice)
            && self.is_free(member.name.get())
        {
            return member.name;
        }
        let name = lookup::numbered(&t!("invent-own"), " ", |name| self.is_free(name));
        Localized::untranslated(name)
    }

    /// An id that no combination and no box of these rules has.
    fn id_for(&self, name: &Localized) -> String {
        // Decomposing splits "ä" into "a" and its dots, so that the "a" is kept.
        let ascii: String = name
            .english()
            .nfd()
            .filter(char::is_ascii)
            .take(MAX_NAME_LENGTH)
            .collect();
        let is_free =
            |id: &String| self.chooser.catalogue.get(id).is_none() && !self.editor.knows(id);
        let id = lookup::file_key(&ascii);
        lookup::numbered(if id.is_empty() { "own" } else { &id }, "-", is_free)
    }

    fn ask_name(&self, current: &str) -> io::Result<Option<Localized>> {
        let heading = titled(t!("invent-title")).with([t!("ask-name", name = current)]);
        question::ask(&heading, |typed| {
            let name = text::check_name(typed, MAX_NAME_LENGTH)?;
            ensure!(self.is_free(&name), t!("invent-name-taken", name));
            Ok(Localized::untranslated(name))
        })
    }
}

impl Preview {
    fn menu(&self, is_new: bool) -> Menu<MenuItem> {
        let mut menu = if self.can_be_met {
            self.full_menu(is_new)
        } else {
            let mut menu = Menu::new();
            menu.item(t!("invent-take-back"), MenuItem::TakeBack);
            menu.item(t!("invent-or"), MenuItem::Or);
            menu
        };
        if !is_new {
            menu.item(t!("invent-delete"), MenuItem::Delete);
        }
        menu
    }

    fn full_menu(&self, is_new: bool) -> Menu<MenuItem> {
        let mut menu = Menu::new();
        let mut points = self.texts.scoring();
        if self.spec.pay.points == [BasePoints::Fixed(self.suggested)] {
            points = t!("invent-as-suggested", points);
        }
        let accept = if is_new {
            t!("invent-add")
        } else {
            t!("invent-keep-changes")
        };
        menu.item(accept, MenuItem::Add);
        menu.item(t!("column-name"), MenuItem::Name)
            .value(self.texts.name());
        menu.item(t!("column-points"), MenuItem::Points)
            .value(points);
        menu.item(t!("invent-and"), MenuItem::And);
        menu.item(t!("invent-or"), MenuItem::Or);
        menu.item(t!("invent-not"), MenuItem::ButNot);
        menu.item(t!("invent-take-back"), MenuItem::TakeBack);
        menu
    }
}

/// The mean sum of the dice, divided by the cube root of the chance in one turn, and rounded. This
/// gives the traditional points: 25 for a full house, and 50 for five equal dice.
fn suggested_points(dice: DiceSet, chance: f64) -> Points {
    let points = f64::from(dice.count) * f64::from(dice.sides + 1) / 2.0 / chance.cbrt();
    let step = if points < 10.0 { 1.0 } else { 5.0 };
    ((points / step).round() * step).min(noppa_engine::MAX_POINTS.into()) as Points
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggested_points_match_the_traditional_ones() {
        let chances = [1.0, 0.3629, 0.04603, 0.0];
        assert_eq!(
            chances.map(|chance| suggested_points(5.into(), chance)),
            [20, 25, 50, 10_000]
        );
    }
}
