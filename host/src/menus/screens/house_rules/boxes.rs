//! One box: what it pays, how often it stands on the card, and what it waits for.

use std::io;

use noppa_engine::{After, Limits, MAX_BOXES, MAX_POINTS, Points};

use super::questions::{Questions, SUGGESTED_POINTS, ask_points};
use crate::{
    menus::widgets::{
        heading::{Heading, titled},
        list,
        list::aligned,
        question,
    },
    plugins::Catalogue,
    rules::{BasePoints, BoxSpec, BoxTexts, Id, Payout, RuleSpec, TermLookup},
    support::{report, text, text::t},
};

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Done,
    Points,
    Extra,
    Times,
    Copies,
    After,
}

/// Lets the player choose a box, and change it until they are done.
pub fn edit(
    ask: &Questions,
    spec: &mut RuleSpec,
    catalogue: &Catalogue,
    limits: Limits,
) -> io::Result<()> {
    let rows = ask
        .boxes
        .iter()
        .zip(0..)
        .map(|((texts, _), place)| (texts.name().to_owned(), texts.scoring(), place));
    let Some(place): Option<usize> =
        list::choose(&titled(t!("house-points")), &aligned(rows.collect()), None)?
    else {
        return Ok(());
    };
    let original = &ask.boxes[place].1;
    let is_own = |after: &After<Id>| after.waiting.value == original.id.value;
    let own_wait = spec.mechanisms.after.iter().position(is_own);
    let mut awaited = own_wait.map(|place| spec.mechanisms.after.remove(place).awaited);
    let (mut changed, mut topic) = (original.clone(), Topic::Points);
    loop {
        let texts = TermLookup::new(spec, catalogue, limits).texts(&changed);
        let heading = titled(texts.name()).with([texts.rule()]);
        let items = topics(&changed, &texts, ask.name(awaited.as_ref()));
        let pay = &mut changed.pay;
        match list::choose(&heading, &items, Some(&topic))?.unwrap_or(Topic::Done) {
            Topic::Done => break,
            Topic::Points => {
                pay.points =
                    ask_by_roll(&heading, &texts, &pay.points)?.unwrap_or(pay.points.clone())
            }
            Topic::Extra => {
                pay.extra =
                    ask_amounts(t!("house-points-extra"), &pay.extra)?.unwrap_or(pay.extra.clone())
            }
            Topic::Times => {
                pay.times = ask_points(t!("house-times"), 1, pay.times)?.unwrap_or(pay.times)
            }
            Topic::Copies => {
                changed.copies = question::ask_number(
                    titled(t!("house-copies")),
                    1..=MAX_BOXES as u8,
                    changed.copies,
                )?
                .unwrap_or(changed.copies)
            }
            Topic::After => {
                let heading = titled(texts.name()).with([t!("house-after-box")]);
                ask.choose_one(&heading, t!("house-no-box"), &mut awaited)?;
            }
        }
        topic = Topic::Done;
    }
    if (&changed.pay, changed.copies) != (&original.pay, original.copies) || awaited.is_some() {
        spec.put_box(changed);
    }
    if let Some(awaited) = awaited {
        let (waits, waiting) = (&mut spec.mechanisms.after, original.id.clone());
        waits.insert(own_wait.unwrap_or(waits.len()), After { waiting, awaited });
    }
    Ok(())
}

fn topics(spec: &BoxSpec, texts: &BoxTexts, awaited: String) -> Vec<(String, Topic)> {
    let points = Payout {
        points: spec.pay.points.clone(),
        ..Payout::default()
    };
    aligned(vec![
        (t!("menu-done"), String::new(), Topic::Done),
        (
            t!("column-points"),
            points.describe(texts.default_scoring()),
            Topic::Points,
        ),
        (
            t!("house-points-extra"),
            text::list(&spec.pay.extra),
            Topic::Extra,
        ),
        (t!("house-times"), spec.pay.times.to_string(), Topic::Times),
        (t!("house-copies"), spec.copies.to_string(), Topic::Copies),
        (t!("house-after"), awaited, Topic::After),
    ])
}

/// The kind of points that a box pays, or `None` for Esc. A fixed number is still to be asked.
fn choose_kind(
    heading: &Heading,
    texts: &BoxTexts,
    present: BasePoints,
    suggested: Points,
) -> io::Result<Option<BasePoints>> {
    let fixed = if let BasePoints::Fixed(points) = present {
        points
    } else {
        suggested
    };
    let ways = [
        (
            t!("house-points-plugin", scoring = texts.default_scoring()),
            BasePoints::Plugin,
        ),
        (t!("house-points-fixed"), BasePoints::Fixed(fixed)),
        (t!("house-points-all"), BasePoints::AllDice),
    ];
    list::choose(heading, &ways, Some(&present))
}

/// What a box pays after any roll, or `None` for Esc.
pub fn choose_points(
    heading: &Heading,
    texts: &BoxTexts,
    present: BasePoints,
    suggested: Points,
) -> io::Result<Option<BasePoints>> {
    Ok(match choose_kind(heading, texts, present, suggested)? {
        Some(BasePoints::Fixed(points)) => {
            ask_points(t!("house-points-fixed"), 1, points)?.map(BasePoints::Fixed)
        }
        other => other,
    })
}

/// Likewise, but fixed points may go by the roll.
fn ask_by_roll(
    heading: &Heading,
    texts: &BoxTexts,
    present: &[BasePoints],
) -> io::Result<Option<Vec<BasePoints>>> {
    let suggested = match choose_kind(heading, texts, present[0], SUGGESTED_POINTS)? {
        Some(BasePoints::Fixed(points)) => points,
        other => return Ok(other.map(|points| vec![points])),
    };
    let fixed = present.iter().map(|points| match *points {
        BasePoints::Fixed(points) => points,
        _ => suggested,
    });
    let fixed: Vec<Points> = fixed.collect();
    while let Some(amounts) = ask_amounts(t!("house-points-fixed"), &fixed)? {
        if amounts.iter().any(|&points| points > 0) {
            return Ok(Some(amounts.into_iter().map(BasePoints::Fixed).collect()));
        }
        report::warn(t!("house-points-zero"));
    }
    Ok(None)
}

fn ask_amounts(title: String, present: &[Points]) -> io::Result<Option<Vec<Points>>> {
    let heading = titled(title).with([t!("house-points-by-roll")]);
    question::ask_numbers(heading, 0..=MAX_POINTS, Payout::MAX_ROLLS, present)
}
