//! House rules: the order, what a box pays, the bonus and the joker.

use std::io;

use noppa_engine::{Limits, MAX_POINTS, MAX_THRESHOLD, Order};

use super::{
    ui::{Heading, Ui, aligned, titled},
    workbench::Workbench,
};
use crate::{
    document::At,
    plugins::Catalogue,
    report,
    rulesets::{BonusSpec, BoxSpec, BoxTexts, JokerSpec, Points},
    text::t,
};

/// What the prompts suggest for a new bonus or fixed prize.
const SUGGESTED_POINTS: u16 = 50;

/// Likewise for a joker's extra.
const SUGGESTED_EXTRA: u16 = 100;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Done,
    Order,
    Points,
    Bonus,
    Joker,
}

pub fn run(
    ui: &Ui,
    workbench: &mut Workbench,
    catalogue: &Catalogue,
    limits: Limits,
) -> io::Result<()> {
    let mut topic = Topic::Done;
    loop {
        let editor = Editor {
            ui,
            card: workbench.boxes(catalogue, limits),
        };
        let faults = workbench
            .spec
            .resolve(catalogue, limits)
            .err()
            .into_iter()
            .flatten();
        let heading =
            titled(t!("house-title")).with(faults.map(|fault| format!("! {}", fault.value)));
        topic = ui
            .choose(&heading, &editor.topics(workbench), Some(&topic))?
            .unwrap_or(Topic::Done);
        match topic {
            Topic::Done => return Ok(()),
            Topic::Order => workbench.change(|spec| {
                spec.order = if spec.order == Order::Free {
                    Order::Fixed
                } else {
                    Order::Free
                }
            }),
            Topic::Points => editor.points(workbench)?,
            Topic::Bonus => editor.bonus(workbench)?,
            Topic::Joker
                if workbench.spec.order == Order::Fixed && workbench.spec.joker.is_none() =>
            {
                report::warn(t!("rules-joker-order"))
            }
            Topic::Joker => editor.joker(workbench)?,
        }
    }
}

/// What a box pays when it is met, or `None` for Esc.
pub fn choose_points(
    ui: &Ui,
    heading: &Heading,
    texts: &BoxTexts,
    present: Points,
    suggested: u16,
) -> io::Result<Option<Points>> {
    let fixed = if let Points::Fixed(points) = present {
        points
    } else {
        suggested
    };
    let ways = [
        (
            t!("house-points-plugin", scoring = texts.usual_scoring()),
            Points::Plugin,
        ),
        (t!("house-points-fixed"), Points::Fixed(fixed)),
        (t!("house-points-all"), Points::AllDice),
    ];
    Ok(match ui.choose(heading, &ways, Some(&present))? {
        Some(Points::Fixed(points)) => Some(Points::Fixed(ask_points(
            ui,
            t!("house-points-fixed"),
            1,
            points,
        )?)),
        other => other,
    })
}

fn ask_points(ui: &Ui, title: String, least: u16, present: u16) -> io::Result<u16> {
    Ok(ui.ask_number(
        titled(title),
        least.into()..=MAX_POINTS.into(),
        present.into(),
    )? as u16)
}

struct Editor<'a> {
    ui: &'a Ui,
    card: Vec<(BoxTexts, BoxSpec)>,
}

impl Editor<'_> {
    fn topics(&self, Workbench { spec, .. }: &Workbench) -> Vec<(String, Topic)> {
        let bonus = spec.bonus.as_ref().map(|bonus| {
            t!(
                "house-bonus-is",
                points = bonus.points,
                threshold = bonus.threshold.value
            )
        });
        let joker = spec
            .joker
            .as_ref()
            .and_then(|joker| self.place(&joker.value.trigger))
            .map(|index| self.card[index].0.name().to_owned());
        aligned(vec![
            (t!("menu-done"), String::new(), Topic::Done),
            (
                t!("house-order"),
                if spec.order == Order::Free {
                    t!("house-order-free")
                } else {
                    t!("house-order-fixed")
                },
                Topic::Order,
            ),
            (
                t!("house-bonus"),
                bonus.unwrap_or_else(|| t!("house-none")),
                Topic::Bonus,
            ),
            (
                t!("house-joker"),
                joker.unwrap_or_else(|| t!("house-none")),
                Topic::Joker,
            ),
            (t!("house-points"), String::new(), Topic::Points),
        ])
    }

    fn place(&self, id: &At<String>) -> Option<usize> {
        self.card
            .iter()
            .position(|(_, spec)| spec.id.value == id.value)
    }

    fn tick_boxes(
        &self,
        title: String,
        text: String,
        ticked: &[At<String>],
    ) -> io::Result<Option<Vec<At<String>>>> {
        let item = |(texts, spec): &(BoxTexts, BoxSpec)| {
            (
                texts.name().to_owned(),
                ticked.iter().any(|id| id.value == spec.id.value),
            )
        };
        let chosen = self.ui.tick(
            &titled(title).with([text]),
            &self.card.iter().map(item).collect::<Vec<_>>(),
        )?;
        Ok(chosen.map(|places| {
            places
                .into_iter()
                .map(|index| self.card[index].1.id.clone())
                .collect()
        }))
    }

    fn points(&self, workbench: &mut Workbench) -> io::Result<()> {
        let boxes = aligned(
            self.card
                .iter()
                .zip(0..)
                .map(|((texts, _), index)| (texts.name().to_owned(), texts.scoring(), index))
                .collect(),
        );
        let Some(index) = self.ui.choose(&titled(t!("house-points")), &boxes, None)? else {
            return Ok(());
        };
        let (texts, present): &(BoxTexts, BoxSpec) = &self.card[index];
        let heading = titled(texts.name()).with([texts.rule()]);
        let Some(points) =
            choose_points(self.ui, &heading, texts, present.points, SUGGESTED_POINTS)?
        else {
            return Ok(());
        };
        let extra = ask_points(self.ui, t!("house-points-extra"), 0, present.extra)?;
        if (points, extra) != (present.points, present.extra) {
            workbench.change(|spec| {
                spec.put_box(BoxSpec {
                    points,
                    extra,
                    ..present.clone()
                })
            });
        }
        Ok(())
    }

    fn bonus(&self, workbench: &mut Workbench) -> io::Result<()> {
        let suggested = BonusSpec {
            boxes: Vec::new(),
            threshold: u32::from(SUGGESTED_POINTS).into(),
            points: SUGGESTED_POINTS,
        };
        let present = workbench.spec.bonus.clone().unwrap_or(suggested);
        let bonus =
            match self.tick_boxes(t!("house-bonus"), t!("house-bonus-boxes"), &present.boxes)? {
                None => return Ok(()),
                Some(boxes) if boxes.is_empty() => None,
                Some(boxes) => Some(BonusSpec {
                    boxes,
                    threshold: self
                        .ui
                        .ask_number(
                            titled(t!("house-bonus-threshold")),
                            1..=MAX_THRESHOLD,
                            present.threshold.value,
                        )?
                        .into(),
                    points: ask_points(self.ui, t!("house-bonus-points"), 1, present.points)?,
                }),
            };
        workbench.change(|spec| spec.bonus = bonus);
        Ok(())
    }

    fn joker(&self, workbench: &mut Workbench) -> io::Result<()> {
        let present = workbench.spec.joker.clone().map(|joker| joker.value);
        let boxes = self
            .card
            .iter()
            .zip(0..)
            .map(|((texts, _), index)| (texts.name().to_owned(), Some(index)));
        let triggers: Vec<_> = [(t!("house-no-joker"), None)]
            .into_iter()
            .chain(boxes)
            .collect();
        let default = present
            .as_ref()
            .and_then(|joker| self.place(&joker.trigger));
        let trigger = match self.ui.choose(
            &titled(t!("house-joker")).with([t!("house-joker-trigger")]),
            &triggers,
            Some(&default),
        )? {
            None => return Ok(()),
            Some(None) => {
                workbench.change(|spec| spec.joker = None);
                return Ok(());
            }
            Some(Some(index)) => self.card[index].1.id.clone(),
        };
        // The usual joker goes first into the section that counts toward the bonus.
        let counted = workbench.spec.bonus.clone().map(|bonus| bonus.boxes);
        let (extra, first, in_full) = present.map_or(
            (SUGGESTED_EXTRA, counted.unwrap_or_default(), Vec::new()),
            |joker| (joker.extra, joker.first, joker.in_full),
        );
        let extra = ask_points(self.ui, t!("house-joker-extra"), 0, extra)?;
        let Some(first) = self.tick_boxes(t!("house-joker"), t!("house-joker-first"), &first)?
        else {
            return Ok(());
        };
        let Some(in_full) = self.tick_boxes(t!("house-joker"), t!("house-joker-full"), &in_full)?
        else {
            return Ok(());
        };
        workbench.change(|spec| {
            spec.joker = Some(
                JokerSpec {
                    trigger,
                    extra,
                    first,
                    in_full,
                }
                .into(),
            )
        });
        Ok(())
    }
}
