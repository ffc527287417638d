//! Asking for a position to advise on.

use std::io;

use noppa_engine::{BoxId, BoxSet, Counter, Points, Position, Progress};
use noppa_solver::{Objective, Question, Race};

use super::menu::Menu;
use crate::game::described_card::DescribedCard;
use crate::game::typed_dice;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::{list, question};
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

/// Asks for a position and for the goal to play for. It returns `None` if the player goes back.
pub fn ask(rulebook: &Rulebook) -> io::Result<Option<Question>> {
    let Some(position) = ask_position(rulebook)? else {
        return Ok(None);
    };
    let goals = [
        (t!("stake-points"), Goal::Points),
        (t!("stake-target"), Goal::Target),
        (t!("stake-rival"), Goal::Rival),
    ];
    let race = match list::choose(&titled(t!("study-stake")), &goals, None)? {
        Some(Goal::Points) => return Ok(Some(Question::for_points(position))),
        Some(Goal::Target) => ask_target(rulebook, position.progress)?,
        Some(Goal::Rival) => ask_rival(rulebook, position.progress)?,
        None => None,
    };
    Ok(race.map(|race| Question {
        race: Some(race),
        objective: Objective::Chance,
        ..Question::for_points(position)
    }))
}

pub fn ask_target(rulebook: &Rulebook, card: Progress) -> io::Result<Option<Race>> {
    let max = rulebook.rules.max_to_come(card);
    let need = question::ask_number(titled(t!("study-need")), 0..=max, max / 2)?;
    Ok(need.map(|need| Race::to_target(card, need)))
}

fn ask_rival(rulebook: &Rulebook, card: Progress) -> io::Result<Option<Race>> {
    let Some(rival) = ask_card(rulebook, t!("study-rival-boxes"))? else {
        return Ok(None);
    };
    let totals = 0..=rulebook.rules.max_to_come(rulebook.rules.start());
    let Some(own) = question::ask_number(titled(t!("study-own-total")), totals.clone(), 0)? else {
        return Ok(None);
    };
    let other = question::ask_number(titled(t!("study-rival-total")), totals, own)?;
    Ok(other.map(|other| Race::duel(card, rival, own - other)))
}

fn ask_position(rulebook: &Rulebook) -> io::Result<Option<Position>> {
    let rules = &rulebook.rules;
    let heading = titled(t!("study-advise")).with([t!("ask-dice")]);
    let Some(dice) = question::ask(&heading, |typed| typed_dice::parse_roll(typed, rules))? else {
        return Ok(None);
    };
    let Some(card) = ask_card(rulebook, t!("study-open-boxes"))? else {
        return Ok(None);
    };
    if card.open().is_empty() {
        report::warn(t!("advise-no-boxes"));
        return Ok(None);
    }
    let max = rules.new_turn(card).left - 1;
    let rolls_left = if rules.saves_rolls() {
        let range = 0..=u32::from(max + rules.rolls_saved_from(u8::MAX));
        question::ask_number(titled(t!("column-rolls-left")), range, max.into())?
            .map(|left| left as u8)
    } else {
        list::choose_number(t!("column-rolls-left"), (0..=max).rev(), max)?
    };
    let Some(rolls_left) = rolls_left else {
        return Ok(None);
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
    menu.choose_unless_single(&titled(t!("study-announced")))
}

fn ask_card(rulebook: &Rulebook, title: String) -> io::Result<Option<Progress>> {
    let rules = &rulebook.rules;
    let all = rules.all_boxes().iter();
    let boxes: Vec<_> = all.map(|id| (rulebook.box_name(id), true)).collect();
    let Some(ticked) = list::tick(&titled(title), &boxes)? else {
        return Ok(None);
    };
    let open: BoxSet = ticked.into_iter().map(BoxId::new).collect();
    let Some(described) = ask_filled_boxes(rulebook, open)? else {
        return Ok(None);
    };
    let checked = described.check(rules);
    let checked = checked.map_err(|error| described_card::error(rulebook, error, Input::Menus));
    let Some((card, warnings)) = or_warn(checked) else {
        return Ok(None);
    };
    warnings
        .into_iter()
        .filter_map(|warning| described_card::warning(rulebook, warning, Input::Menus))
        .for_each(report::warn);
    Ok(Some(card))
}

/// Asks about the filled boxes, as far as they matter to the open ones. Esc gives `None`.
fn ask_filled_boxes(rulebook: &Rulebook, open: BoxSet) -> io::Result<Option<DescribedCard>> {
    let rules = &rulebook.rules;
    let mut card = DescribedCard {
        open,
        ..DescribedCard::default()
    };
    for counter in rules.counters() {
        let filled = counter.boxes() - open;
        let Some(sum) = ask_sum(rulebook, counter, filled, open)? else {
            return Ok(None);
        };
        if counter.pays() {
            card.bonus_sums.push(sum);
        } else if sum > 0 {
            card.holding_points = card.holding_points | filled;
        }
    }
    for id in rules.boxes_awaiting_difference(open).iter() {
        let heading = titled(rulebook.box_name(id)).with([t!("study-points")]);
        let Some(points) = question::ask_number(heading, 0..=rules[id].max(), 0)? else {
            return Ok(None);
        };
        card.filled.push((id, points));
    }
    Ok(Some(card))
}

/// Asks for the sum of a counter's filled boxes. Esc gives `None`.
fn ask_sum(
    rulebook: &Rulebook,
    counter: &Counter,
    filled: BoxSet,
    open: BoxSet,
) -> io::Result<Option<Points>> {
    if filled.is_empty() || open.is_empty() {
        Ok(Some(0))
    } else if counter.pays() {
        let heading = titled(t!("study-bonus-progress")).with([rulebook.box_names(filled)]);
        question::ask_number(heading, 0..=counter.max_sum(), 0)
    } else {
        let answers = [(t!("study-holds-zero"), 0), (t!("study-holds-points"), 1)];
        list::choose(&titled(rulebook.box_names(filled)), &answers, None)
    }
}
