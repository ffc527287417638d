//! Inventing a box. The player builds its condition from lists, sees its odds, and chooses its
//! name and its points.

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
use crate::menus::widgets::question;
use crate::output::view;
use crate::plugins::MAX_NAME_LENGTH;
use crate::rules::{BasePoints, BoxSpec, BoxTexts, Boxes, Condition, RuleFile, RuleSpec};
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
}

/// A box that is being invented. Until a name and points are chosen, the condition decides them.
struct Invention<'a> {
    chooser: TermChooser<'a>,
    /// The rules that the box will be added to.
    editor: &'a RuleEditor,
    /// The condition and the number of dice after each added term, so that it can be taken back.
    stages: Vec<(Condition, u8)>,
    name: Option<Localized>,
    points: Option<BasePoints>,
}

/// How an invention would play.
struct Preview {
    spec: BoxSpec,
    texts: BoxTexts,
    lines: Vec<String>,
    suggested: Points,
    can_be_met: bool,
}

/// Puts a new box on the card, and returns its name. It returns `None` if the player goes back.
pub fn run(editor: &mut RuleEditor) -> io::Result<Option<String>> {
    let limits = editor.limits;
    let DiceSet { count, sides } = editor.spec.counted_dice(limits);
    let counted = editor.spec.mechanisms.counted;
    let mut invention = Invention {
        chooser: TermChooser {
            catalogue: editor.catalogue.with_sides(sides),
            limits,
            dice: count,
            min_thrown: counted.map_or(0, |_| editor.spec.dice(limits)),
            sides,
            rolls: editor.spec.rolls(limits),
        },
        editor,
        stages: Vec::new(),
        name: None,
        points: None,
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
        let heading = titled(t!("invent-title")).with(preview.lines.clone());
        let so_far = preview.texts.condition();
        let item = preview.menu().choose(&heading)?;
        match item.unwrap_or(MenuItem::TakeBack) {
            MenuItem::Add => {
                match counted {
                    Some(_) => editor.set_counted(dice),
                    None => editor.set_dice(DiceSet { count: dice, sides }),
                }
                editor.change(|spec| spec.put_box(preview.spec));
                return Ok(Some(preview.texts.name().to_owned()));
            }
            MenuItem::Name => {
                invention.name = invention.ask_name(preview.texts.name())?.or(invention.name);
            }
            MenuItem::Points => {
                let heading = titled(preview.texts.name())
                    .with([t!("invent-suggested", points = preview.suggested)]);
                let current = preview.spec.pay.points[0];
                let chosen = choose_points(&heading, &preview.texts, current, preview.suggested)?;
                invention.points = chosen.or(invention.points);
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
        let mut spec = BoxSpec {
            id: self.id_for(&name).into(),
            when: Some(condition.clone().into()),
            name: Some(name),
            ..BoxSpec::default()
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
        spec.pay = self.points.unwrap_or(BasePoints::Fixed(suggested)).into();
        let rulebook = alone(&spec)?;
        Some(Preview {
            spec,
            texts: rulebook.texts(only_box).clone(),
            lines: view::odds::preview(&rulebook, &odds),
            suggested,
            can_be_met: odds.one_throw > 0.0,
        })
    }

    /// Whether no box of the card has this name.
    fn is_free(&self, name: &str) -> bool {
        let mut card = self.editor.boxes().into_iter();
        card.all(|(texts, _)| lookup::key(texts.name()) != lookup::key(name))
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
    fn menu(&self) -> Menu<MenuItem> {
        let mut menu = Menu::new();
        if !self.can_be_met {
            menu.item(t!("invent-take-back"), MenuItem::TakeBack);
            menu.item(t!("invent-or"), MenuItem::Or);
            return menu;
        }
        let mut points = self.texts.scoring();
        if self.spec.pay.points == [BasePoints::Fixed(self.suggested)] {
            points = t!("invent-as-suggested", points);
        }
        menu.item(t!("invent-add"), MenuItem::Add);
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
