//! Asking for a position to advise on.

use noppa_engine::{BoxId, BoxSet, Counter, Counts, Points, Position, Progress};
use noppa_solver::{Objective, Question, Race};

use crate::game::described_card::DescribedCard;
use crate::game::typed_dice;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::list;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::question::AskError::{self, Back};
use crate::menus::widgets::question::{self, ask_number};
use crate::output::view::described_card::{self, Input};
use crate::rules::Rulebook;
use crate::support::report::{self, or_warn};
use crate::support::text::t;

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Points,
    Target,
    Rival,
}

/// Asks for a position and for the goal to play for.
pub fn ask(rulebook: &Rulebook) -> Result<Question, AskError> {
    let position = ask_position(rulebook)?;
    let goals = [
        (t!("stake-points"), Goal::Points),
        (t!("stake-target"), Goal::Target),
        (t!("stake-rival"), Goal::Rival),
    ];
    let race = match list::choose(&titled(t!("study-stake")), &goals, None)?.ok_or(Back)? {
        Goal::Points => return Ok(Question::for_points(position)),
        Goal::Target => ask_target(rulebook, position.progress)?,
        Goal::Rival => ask_rival(rulebook, position.progress)?,
    };
    Ok(Question {
        race: Some(race),
        objective: Objective::Chance,
        ..Question::for_points(position)
    })
}

pub fn ask_target(rulebook: &Rulebook, card: Progress) -> Result<Race, AskError> {
    let range = rulebook.rules.points_to_come(card);
    let middle = range.start().midpoint(*range.end());
    let need = ask_number(titled(t!("study-need")), range, middle)?.ok_or(Back)?;
    Ok(Race::to_target(card, need))
}

fn ask_rival(rulebook: &Rulebook, card: Progress) -> Result<Race, AskError> {
    let rival = ask_card(rulebook, t!("study-rival-boxes"))?;
    let (least, most) = (rulebook.rules.points_to_come(rulebook.rules.start())).into_inner();
    let ask = |title, default| ask_number(titled(title), least.min(0)..=most.max(0), default);
    let own = ask(t!("study-own-total"), 0)?.ok_or(Back)?;
    let other = ask(t!("study-rival-total"), own)?.ok_or(Back)?;
    Ok(Race::duel(card, rival, own - other))
}

fn ask_position(rulebook: &Rulebook) -> Result<Position, AskError> {
    let rules = &rulebook.rules;
    let heading = titled(t!("study-advise")).with([t!("ask-dice")]);
    let dice =
        question::ask(&heading, |typed| typed_dice::parse_roll(typed, rules))?.ok_or(Back)?;
    let card = ask_card(rulebook, t!("study-open-boxes"))?;
    if card.open().is_empty() {
        report::warn(t!("advise-no-boxes"));
        return Err(Back);
    }
    let max = rules.new_turn(card).left - 1;
    let rolls_left = if rules.saves_rolls() {
        let range = 0..=u32::from(max + rules.rolls_saved_from(u8::MAX));
        ask_number(titled(t!("column-rolls-left")), range, max.into())?.ok_or(Back)? as u8
    } else {
        list::choose_number(t!("column-rolls-left"), (0..=max).rev(), max)?.ok_or(Back)?
    };
    let mut menu = Menu::new();
    let mut add = |label, announced| {
        if let Ok(position) = rules.position(card, dice, rolls_left, None, announced) {
            menu.item(label, position);
        }
    };
    add(t!("house-no-box"), None);
    for id in (rules.next_boxes(card.open()) & rules.announced_boxes()).iter() {
        add(rulebook.box_name(id), Some(id));
    }
    let position = menu.choose_unless_single(&titled(t!("study-announced")))?;
    let position = position.ok_or(Back)?;
    let mut menu = Menu::new();
    menu.item(t!("study-some-kept"), position);
    if rules.as_served(position) != position {
        menu.item(t!("study-all-thrown"), rules.as_served(position));
    }
    menu.choose_unless_single(&titled(t!("study-served")))?
        .ok_or(Back)
}

fn ask_card(rulebook: &Rulebook, title: String) -> Result<Progress, AskError> {
    let rules = &rulebook.rules;
    let all = rules.all_boxes().iter();
    let boxes: Vec<_> = all.map(|id| (rulebook.box_name(id), true)).collect();
    let ticked = list::tick(&titled(title), &boxes)?.ok_or(Back)?;
    let open: BoxSet = ticked.into_iter().map(BoxId::new).collect();
    let checked = ask_filled_boxes(rulebook, open)?.check(rules);
    let checked = checked.map_err(|error| described_card::error(rulebook, error, Input::Menus));
    let (card, warnings) = or_warn(checked).ok_or(Back)?;
    warnings
        .into_iter()
        .filter_map(|warning| described_card::warning(rulebook, warning, Input::Menus))
        .for_each(report::warn);
    Ok(card)
}

/// Asks about the filled boxes, as far as they matter to the open ones.
fn ask_filled_boxes(rulebook: &Rulebook, open: BoxSet) -> Result<DescribedCard, AskError> {
    let rules = &rulebook.rules;
    let mut card = DescribedCard {
        open,
        ..DescribedCard::default()
    };
    for counter in rules.counters() {
        let sum = ask_sum(rulebook, counter, open)?;
        if counter.pays() {
            card.bonus_sums.push(sum);
        } else if sum > 0 {
            card.holding_points = card.holding_points | (counter.boxes() - open);
        }
    }
    for id in rules.boxes_awaiting_difference(open).iter() {
        let heading = titled(rulebook.box_name(id)).with([t!("study-points")]);
        let points = ask_number(heading, 0..=rules[id].max(), 0)?.ok_or(Back)?;
        card.filled.push((id, points));
    }
    Ok(card)
}

/// Asks for the sum of a counter's filled boxes.
fn ask_sum(rulebook: &Rulebook, counter: &Counter, open: BoxSet) -> Result<Points, AskError> {
    let filled = counter.boxes() - open;
    if filled.is_empty() || open.is_empty() {
        Ok(0)
    } else if counter.pays() {
        let title = match counter.counts() {
            Counts::Points => t!("study-bonus-progress"),
            Counts::Boxes => t!("study-bonus-boxes"),
        };
        let heading = titled(title).with([rulebook.box_names(filled)]);
        let least = -counter.minus_in(&rulebook.rules, filled);
        ask_number(heading, least..=(least + counter.max_sum()).max(0), 0)?.ok_or(Back)
    } else {
        let answers = [(t!("study-holds-zero"), 0), (t!("study-holds-points"), 1)];
        list::choose(&titled(rulebook.box_names(filled)), &answers, None)?.ok_or(Back)
    }
}
