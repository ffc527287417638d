//! Editing one box: its points, its number of copies, and the box that must be filled before it.

use std::io;

use noppa_engine::{After, MAX_BOXES, MAX_POINTS, Points};

use super::cases;
use super::questions::{BoxPicker, SUGGESTED_POINTS, ask_points};
use crate::menus::screens::rule_editor::RuleEditor;
use crate::menus::widgets::heading::{Heading, titled};
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::{list, question};
use crate::rules::{BasePoints, BoxSpec, BoxTexts, Id, Payout, RuleSpec, TermLookup};
use crate::support::text::t;
use crate::support::{report, text};

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Points,
    Extra,
    Cases,
    Times,
    Minus,
    Copies,
    After,
}

/// Lets the player choose a box, and then change it until they are done.
pub fn edit(editor: &RuleEditor, picker: &BoxPicker, spec: &mut RuleSpec) -> io::Result<()> {
    let mut menu = Menu::new();
    for (index, (texts, _)) in picker.boxes.iter().enumerate() {
        menu.item(texts.name(), index).value(texts.scoring());
    }
    let Some(index) = menu.choose(&titled(t!("house-points")))? else {
        return Ok(());
    };
    let original = &picker.boxes[index].1;
    let is_own = |after: &After<Id>| after.waiting.value == original.id.value;
    let after_index = spec.mechanisms.after.iter().position(is_own);
    let mut awaited = after_index.map(|index| spec.mechanisms.after.remove(index).awaited);
    let mut changed = original.clone();
    let mut selected = Some(MenuItem::Points);
    loop {
        let texts = TermLookup::new(spec, &editor.catalogue, editor.limits).texts(&changed);
        let heading = titled(texts.name()).with([texts.rule()]);
        let menu = box_menu(&changed, &texts, picker.name(awaited.as_ref()));
        let pay = &mut changed.pay;
        match menu.choose_from(&heading, &mut selected)? {
            None => break,
            Some(MenuItem::Points) => {
                if let Some(points) =
                    choose_points_by_roll(&heading, texts.default_scoring(), &pay.points)?
                {
                    pay.points = points;
                }
            }
            Some(MenuItem::Extra) => {
                if let Some(extra) = ask_amounts(&by_roll(t!("house-points-extra")), &pay.extra)? {
                    pay.extra = extra;
                }
            }
            Some(MenuItem::Cases) => cases::edit(editor, &mut changed)?,
            Some(MenuItem::Times) => {
                let heading = titled(t!("house-times")).with([t!("house-times-by-roll")]);
                if let Some(times) = ask_not_all_zero(&heading, &pay.times)? {
                    pay.times = times;
                }
            }
            Some(MenuItem::Minus) => {
                pay.minus = ask_points(t!("house-minus"), 0, pay.minus)?.unwrap_or(pay.minus)
            }
            Some(MenuItem::Copies) => {
                let heading = titled(t!("house-copies"));
                let copies = question::ask_number(heading, 1..=MAX_BOXES as u8, changed.copies)?;
                changed.copies = copies.unwrap_or(changed.copies);
            }
            Some(MenuItem::After) => {
                let heading = titled(texts.name()).with([t!("house-after-box")]);
                let chosen = picker.choose_one(&heading, t!("house-no-box"), awaited.as_ref());
                awaited = question::unless_back(chosen)?.unwrap_or(awaited);
            }
        }
        selected = None;
    }
    let texts = TermLookup::new(spec, &editor.catalogue, editor.limits).texts(&changed);
    if (&texts, changed.copies) != (&picker.boxes[index].0, original.copies) || awaited.is_some() {
        spec.put_box(changed);
    }
    if let Some(awaited) = awaited {
        let waiting = original.id.clone();
        let all = &mut spec.mechanisms.after;
        all.insert(after_index.unwrap_or(all.len()), After { waiting, awaited });
    }
    Ok(())
}

fn box_menu(spec: &BoxSpec, texts: &BoxTexts, awaited: String) -> Menu<MenuItem> {
    let points = Payout {
        points: spec.pay.points.clone(),
        ..Payout::default()
    };
    let mut menu = Menu::new();
    menu.back(t!("menu-done"));
    if spec.cases.is_empty() {
        menu.item(t!("column-points"), MenuItem::Points)
            .value(points.describe(texts.default_scoring()));
        menu.item(t!("house-points-extra"), MenuItem::Extra)
            .value(text::list(&spec.pay.extra));
    }
    menu.item(t!("house-times"), MenuItem::Times)
        .value(text::list(&spec.pay.times));
    menu.item(t!("house-minus"), MenuItem::Minus)
        .value(spec.pay.minus);
    menu.item(t!("house-copies"), MenuItem::Copies)
        .value(spec.copies);
    menu.item(t!("house-after"), MenuItem::After).value(awaited);
    menu.item(t!("house-cases"), MenuItem::Cases);
    menu
}

/// Asks which kind of points a box pays. For fixed points, the caller then asks for the amount.
fn choose_kind(
    heading: &Heading,
    default_scoring: &str,
    current: BasePoints,
    suggested: Points,
) -> io::Result<Option<BasePoints>> {
    let fixed = match current {
        BasePoints::Fixed(points) => points,
        _ => suggested,
    };
    let from_plugin = t!("house-points-plugin", scoring = default_scoring);
    let kinds = [
        (from_plugin, BasePoints::Plugin),
        (t!("house-points-fixed"), BasePoints::Fixed(fixed)),
        (t!("house-points-all"), BasePoints::AllDice),
    ];
    list::choose(heading, &kinds, Some(&current))
}

/// Asks for the points that a box pays, whichever roll it is marked after. Esc gives `None`.
pub fn choose_points(
    heading: &Heading,
    texts: &BoxTexts,
    current: BasePoints,
    suggested: Points,
) -> io::Result<Option<BasePoints>> {
    Ok(
        match choose_kind(heading, texts.default_scoring(), current, suggested)? {
            Some(BasePoints::Fixed(points)) => {
                ask_points(t!("house-points-fixed"), 1, points)?.map(BasePoints::Fixed)
            }
            other => other,
        },
    )
}

/// Like [`choose_points`], but fixed points may differ from one roll of the turn to the next.
pub(super) fn choose_points_by_roll(
    heading: &Heading,
    default_scoring: &str,
    current: &[BasePoints],
) -> io::Result<Option<Vec<BasePoints>>> {
    let suggested = match choose_kind(heading, default_scoring, current[0], SUGGESTED_POINTS)? {
        Some(BasePoints::Fixed(points)) => points,
        other => return Ok(other.map(|points| vec![points])),
    };
    let fixed = current.iter().map(|points| match *points {
        BasePoints::Fixed(points) => points,
        _ => suggested,
    });
    let fixed: Vec<Points> = fixed.collect();
    let amounts = ask_not_all_zero(&by_roll(t!("house-points-fixed")), &fixed)?;
    Ok(amounts.map(|amounts| amounts.into_iter().map(BasePoints::Fixed).collect()))
}

fn by_roll(title: String) -> Heading {
    titled(title).with([t!("house-points-by-roll")])
}

/// Asks for a number for each roll of the turn.
fn ask_amounts(heading: &Heading, current: &[Points]) -> io::Result<Option<Vec<Points>>> {
    question::ask_numbers(heading.clone(), 0..=MAX_POINTS, Payout::MAX_ROLLS, current)
}

fn ask_not_all_zero(heading: &Heading, current: &[Points]) -> io::Result<Option<Vec<Points>>> {
    while let Some(amounts) = ask_amounts(heading, current)? {
        if amounts.iter().any(|&points| points > 0) {
            return Ok(Some(amounts));
        }
        report::warn(t!("house-points-zero"));
    }
    Ok(None)
}
