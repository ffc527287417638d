//! Inventing a box: its condition from lists, a look at its odds, its name and its points.

use std::io;

use anyhow::ensure;
use noppa_engine::{BoxId, DiceSet, Limits, Mechanisms, Points};
use unicode_normalization::UnicodeNormalization;

use super::{choose_term::Chooser, house_rules::choose_points, rule_editor::RuleEditor};
use crate::{
    analysis::table_odds,
    menus::widgets::{
        heading::{Heading, titled},
        list,
        list::aligned,
        question,
    },
    output::view,
    plugins::{Catalogue, MAX_NAME_LENGTH},
    rules::{BasePoints, BoxSpec, BoxTexts, Boxes, Condition, RuleFile, RuleSpec},
    support::{
        report, text,
        text::{Localized, lookup, t},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Add,
    Name,
    Points,
    And,
    Or,
    ButNot,
    TakeBack,
}

/// A box in the making. What the player has not chosen follows from the condition.
struct Invention<'a> {
    chooser: Chooser<'a>,
    /// The rules that it is to join.
    editor: &'a RuleEditor,
    /// The condition after each part that was added, with the dice that it was for.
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

/// Puts a new box on the card, and gives its name; `None` if the player goes back.
pub fn run(
    editor: &mut RuleEditor,
    catalogue: &Catalogue,
    limits: Limits,
) -> io::Result<Option<String>> {
    let DiceSet {
        count: first_dice,
        sides,
    } = editor.spec.counted_dice(limits);
    let mut invention = Invention {
        chooser: Chooser {
            catalogue: catalogue.with_sides(sides),
            limits,
            dice: first_dice,
            fewest_thrown: editor
                .spec
                .mechanisms
                .counted
                .map_or(0, |_| editor.spec.dice(limits)),
            sides,
            rolls: editor.spec.rolls(limits),
        },
        editor,
        stages: Vec::new(),
        name: None,
        points: None,
    };
    loop {
        invention.chooser.dice = invention
            .stages
            .last()
            .map_or(first_dice, |&(_, dice)| dice);
        let Some((condition, dice)) = invention.stages.last().cloned() else {
            if invention.add_part(t!("invent-first"), |term| term)? {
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
        match list::choose(&heading, &preview.items(), None)?.unwrap_or(Step::TakeBack) {
            Step::Add => {
                match editor.spec.mechanisms.counted {
                    Some(_) => editor.set_counted(dice, catalogue, limits),
                    None => editor.set_dice(DiceSet { count: dice, sides }, catalogue, limits),
                }
                editor.change(|spec| spec.put_box(preview.spec));
                return Ok(Some(preview.texts.name().to_owned()));
            }
            Step::Name => {
                invention.name = invention
                    .ask_name(preview.texts.name())?
                    .or(invention.name.take())
            }
            Step::Points => {
                let heading = titled(preview.texts.name())
                    .with([t!("invent-suggested", points = preview.suggested)]);
                invention.points = choose_points(
                    &heading,
                    &preview.texts,
                    preview.spec.pay.points[0],
                    preview.suggested,
                )?
                .or(invention.points);
            }
            Step::And => drop(
                invention.add_part(t!("invent-and-what", so_far = so_far), |term| {
                    condition.and(term)
                })?,
            ),
            Step::Or => drop(
                invention.add_part(t!("invent-or-what", so_far = so_far), |term| {
                    condition.or(term)
                })?,
            ),
            Step::ButNot => {
                let join = |term| condition.and(Condition::Not(Box::new(term)));
                invention.add_part(t!("invent-not-what", so_far = so_far), join)?;
            }
            Step::TakeBack => drop(invention.stages.pop()),
        }
    }
}

impl Invention<'_> {
    /// Asks for a term and makes a new stage of it, unless the player goes back.
    fn add_part(
        &mut self,
        question: String,
        join: impl FnOnce(Condition) -> Condition,
    ) -> io::Result<bool> {
        let heading: Heading = titled(t!("invent-title")).with([question]);
        let stage = self
            .chooser
            .choose(&heading)?
            .map(|term| (join(Condition::Term(term.into())), self.chooser.dice));
        let is_added = stage.is_some();
        self.stages.extend(stage);
        Ok(is_added)
    }

    /// `None`, with a warning, if the rules cannot have such a box.
    fn preview(&self, condition: &Condition, dice: u8) -> Option<Preview> {
        let Chooser {
            catalogue,
            limits,
            rolls,
            ..
        } = self.chooser;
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
                .map_err(|faults| faults.iter().for_each(|fault| report::warn(&fault.value)))
                .ok()
        };
        // What is made here must be within the limits of a file, to be saved.
        if let Some(fault) = RuleFile::from_text("", &whole.to_toml()).errors().first() {
            report::warn(&fault.value);
            return None;
        }
        let only_box = BoxId::new(0);
        let odds = table_odds(alone(&spec)?.rules[only_box].table().clone(), rolls);
        let suggested = suggested_points(self.chooser.dice_set(dice), odds.one_turn);
        spec.pay = self.points.unwrap_or(BasePoints::Fixed(suggested)).into();
        let rulebook = alone(&spec)?;
        Some(Preview {
            spec,
            texts: rulebook.texts(only_box).clone(),
            lines: view::odds::trial(&rulebook, &odds),
            suggested,
            can_be_met: odds.one_throw > 0.0,
        })
    }

    /// Whether no box of the card has this name.
    fn is_free(&self, name: &str) -> bool {
        let card = self
            .editor
            .boxes(self.chooser.catalogue, self.chooser.limits);
        card.iter()
            .all(|(texts, _)| lookup::key(texts.name()) != lookup::key(name))
    }

    fn default_name(&self, condition: &Condition) -> Localized {
        let of_term = match condition {
            Condition::Term(term) => self
                .chooser
                .catalogue
                .find(&term.value, self.chooser.dice)
                .and_then(Result::ok),
            _ => None,
        };
        let own = || {
            Localized::untranslated(lookup::numbered(&t!("invent-own"), " ", |name| {
                self.is_free(name)
            }))
        };
        let name = of_term.map(|member| member.name);
        name.filter(|name| self.is_free(name.get()))
            .unwrap_or_else(own)
    }

    /// An id that no combination has, nor any box of these rules.
    fn id_for(&self, name: &Localized) -> String {
        // Decomposed, a letter with a mark begins with the plain one.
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

    fn ask_name(&self, present: &str) -> io::Result<Option<Localized>> {
        let heading = titled(t!("invent-title")).with([t!("ask-name", name = present)]);
        question::ask(&heading, |typed| {
            let name = text::check_name(typed, MAX_NAME_LENGTH)?;
            ensure!(self.is_free(&name), t!("invent-name-taken", name = name));
            Ok(Localized::untranslated(name))
        })
    }
}

impl Preview {
    fn items(&self) -> Vec<(String, Step)> {
        let plain = |label, step| (label, String::new(), step);
        let take_back = plain(t!("invent-take-back"), Step::TakeBack);
        let or = plain(t!("invent-or"), Step::Or);
        if !self.can_be_met {
            return aligned(vec![take_back, or]);
        }
        let points = match self.texts.scoring() {
            points if self.spec.pay.points == [BasePoints::Fixed(self.suggested)] => {
                t!("invent-as-suggested", points = points)
            }
            points => points,
        };
        aligned(vec![
            plain(t!("invent-add"), Step::Add),
            (t!("column-name"), self.texts.name().to_owned(), Step::Name),
            (t!("column-points"), points, Step::Points),
            plain(t!("invent-and"), Step::And),
            or,
            plain(t!("invent-not"), Step::ButNot),
            take_back,
        ])
    }
}

/// The mean sum of the dice over the cube root of the chance in a turn, made round. That
/// is about how the usual prizes go: 25 for a full house, and 50 for five equal dice.
fn suggested_points(dice: DiceSet, chance: f64) -> Points {
    let points = f64::from(dice.count) * f64::from(dice.sides + 1) / 2.0 / chance.cbrt();
    let step = if points < 10.0 { 1.0 } else { 5.0 };
    ((points / step).round() * step).min(noppa_engine::MAX_POINTS.into()) as Points
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_suggestion_gives_the_usual_prizes() {
        let chances = [1.0, 0.3629, 0.04603, 0.0];
        assert_eq!(
            chances.map(|chance| suggested_points(5.into(), chance)),
            [20, 25, 50, 10_000]
        );
    }
}
