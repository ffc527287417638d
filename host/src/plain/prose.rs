//! Formats plain mode's messages as sentences. A screen reader may speak them, so there are no
//! tables and no drawings.

use std::cmp::{Ordering, Reverse};

use noppa_engine::{AwardStanding, BoxId, Card, Event, Points, Seat};

use super::Message;
use crate::game::Game;
use crate::output::view::{advice, chances, narration, rules};
use crate::rules::Rulebook;
use crate::rules::mechanisms::{award_format, bonus};
use crate::support::text::{self, t};

pub fn format(game: &Game, message: &Message) -> Vec<String> {
    let rulebook = &game.rulebook;
    let totals = || t!("plain-totals", totals = narration::totals(game));
    match message {
        Message::Started => {
            let mut lines = vec![format!("{}.", rulebook.title())];
            lines.extend(narration::playing_order(game).map(|order| format!("{order}.")));
            lines.push(how_to_begin(game));
            lines
        }
        Message::Resumed => vec![
            format!("{}. {}.", rulebook.title(), narration::round(game)),
            totals(),
            how_to_begin(game),
        ],
        Message::Event(event) => format_event(game, *event),
        Message::DiceWanted => {
            let ask = t!(
                "plain-dice-wanted",
                player = game.name(game.state.seat()),
                dice = rulebook.rules.dice()
            );
            new_round(game, 0).into_iter().chain([ask]).collect()
        }
        Message::Undone(undone) => vec![narration::undone(game, *undone)],
        Message::Redone => vec![t!("redone"), totals()],
        Message::Corrected(None) => vec![t!("correct-unchanged")],
        Message::Corrected(Some(correction)) => {
            vec![
                format!("{}.", narration::corrected(game, *correction)),
                totals(),
            ]
        }
        Message::Renamed(seat, was) => vec![narration::renamed(game, *seat, was)],
        Message::Rejected(reason) => vec![reason.describe(game)],
        Message::Objected(objection) => {
            vec![advice::objection(rulebook, objection), t!("plain-insist")]
        }
        Message::Hint(hint) => advice::sentences(rulebook, hint),
        Message::Chances(race, all) => vec![chances::at_table(game, race, all)],
        Message::Card => game
            .state
            .seats()
            .flat_map(|seat| card(game, seat))
            .collect(),
        Message::Rules => rules::sentences(rulebook),
        Message::Help => help(game),
        Message::Quit { saved } => vec![narration::game_left(*saved)],
    }
}

pub fn help(game: &Game) -> Vec<String> {
    let rules = &game.rulebook.rules;
    let mut lines = Vec::new();
    if game.flags.real_dice {
        lines.push(which_roll(game).unwrap_or_else(|| t!("plain-help-dice")));
        lines.push(t!("plain-help-points"));
        lines.extend(rules.paying_joker_box().map(|_| t!("plain-help-joker")));
    }
    lines.extend([t!("plain-help"), t!("plain-help-table")]);
    if let Some(column) = rules.columns().first() {
        let row = game.rulebook.row_id(BoxId::new(0));
        lines.push(t!("plain-help-column", column = &column.id, row));
    }
    if !rules.announced_boxes().is_empty() {
        lines.push(t!("plain-help-announce"));
    }
    lines
}

fn how_to_begin(game: &Game) -> String {
    if game.flags.real_dice {
        t!("plain-begin-real")
    } else {
        t!("plain-begin")
    }
}

/// Explains how to type which roll real dice are from, in games where that can matter.
pub fn which_roll(game: &Game) -> Option<String> {
    let mut lines = vec![t!("plain-help-roll")];
    lines.extend(game.state.rules().serves().then(|| t!("plain-help-served")));
    (game.flags.real_dice && game.state.counts_rolls()).then(|| lines.join("\n"))
}

/// Announces the round, if this is its first turn and the turn has had `rolls_made` rolls.
fn new_round(game: &Game, rolls_made: u8) -> Option<String> {
    let is_new = game.state.present().next() == Some(game.state.seat())
        && game.state.rolls_made() == rolls_made;
    is_new.then(|| format!("{}.", narration::round(game)))
}

fn format_event(game: &Game, event: Event) -> Vec<String> {
    match event {
        Event::Kept { seat, dice } => vec![format!("{}.", narration::keeps(game, seat, dice))],
        Event::Rolled { seat, dice, .. } => {
            let mut lines = Vec::new();
            // With real dice, the round was announced when the dice were asked for.
            if !game.types_dice(seat) {
                lines.extend(new_round(game, 1));
            }
            lines.push(format!("{}: {dice}", narration::roll(game)));
            if game.player(seat).computer.is_none() {
                lines.extend((!game.is_finished()).then(|| offers(game)));
                lines.extend(announcing(game));
            }
            lines
        }
        Event::Announced { seat, id } => {
            vec![format!("{}.", narration::announces(game, seat, id))]
        }
        Event::Scored { seat, mark, .. } => {
            let total = t!("plain-total", total = game.total(seat));
            vec![format!("{}. {total}", narration::marked(game, seat, mark))]
        }
        Event::TurnGiven(seat) => vec![t!("turn-given", player = game.name(seat))],
        Event::Joined(seat) => vec![narration::joined(game, seat)],
        Event::Left(seat) => vec![narration::player_left(game, seat)],
        Event::Finished(_) => [
            vec![t!("game-over")],
            narration::standings(game),
            narration::verdict(game),
        ]
        .concat(),
    }
}

fn announcing(game: &Game) -> Option<String> {
    if game.state.must_announce() {
        return Some(t!("plain-must-announce"));
    }
    (!game.state.announceable().is_empty()).then(|| t!("plain-may-announce"))
}

/// Lists the boxes that the dice score in, best first, or else the boxes that can take a 0.
pub fn offers(game: &Game) -> String {
    let mut marks = game.state.legal_marks();
    marks.sort_by_key(|mark| Reverse(mark.gain()));
    let paying = marks.iter().filter(|mark| mark.scores());
    let offers = text::list(paying.map(|&mark| narration::entry(game, mark)));
    if offers.is_empty()
        && marks
            .iter()
            .any(|mark| mark.gain() != 0 || mark.points != 0)
    {
        let entries = marks.iter().map(|&mark| narration::entry(game, mark));
        t!("plain-only-misses", offers = text::list(entries))
    } else if offers.is_empty() {
        let boxes = marks.iter().map(|mark| mark.id).collect();
        t!("plain-no-offers", boxes = game.rulebook.box_names(boxes))
    } else {
        t!("plain-offers", offers)
    }
}

pub fn card(game: &Game, seat: Seat) -> Vec<String> {
    let rulebook = &game.rulebook;
    let card = game.state.card(seat);
    let heading = |name: &str, total: Points| format!("{name}. {}", t!("plain-total", total));
    let indented = |line: String| format!("  {line}");
    let mut details = Vec::new();
    if rulebook.columns.is_empty() {
        details = column(rulebook, card, 0);
    }
    for (index, name) in rulebook.columns.iter().enumerate() {
        let total = card.total_of(rulebook.rules.column(index));
        details.push(heading(name.get(), total));
        details.extend(column(rulebook, card, index).into_iter().map(indented));
    }
    if rulebook.rules.saves_rolls() {
        let count = card.progress().saved_rolls();
        details.push(t!("plain-saved-rolls", count));
    }
    let mut lines = vec![heading(&narration::noted_name(game, seat), card.total())];
    lines.extend(details.into_iter().map(indented));
    lines
}

fn column(rulebook: &Rulebook, card: &Card, index: usize) -> Vec<String> {
    let rules = &rulebook.rules;
    let boxes = rules.column(index);
    let open = card.progress().open();
    let name = |id| rulebook.texts(id).name();
    let mut lines = Vec::new();
    if !(boxes - open).is_empty() {
        let entry = |id| Some(format!("{} {}", name(id), card.points(id)?));
        let marked = text::list(boxes.iter().filter_map(entry));
        lines.push(t!("plain-marked", boxes = marked));
    }
    if boxes.intersects(open) {
        let distinct = (boxes & rules.distinct_boxes()).iter();
        let left = distinct.filter(|&id| card.has_room_in(rules, id));
        lines.push(t!("plain-open", boxes = text::list(left.map(name))));
    }
    if !rules.adds_up_boxes() {
        lines.push(t!("plain-box-sum", sum = card.points_in(boxes)));
    }
    for award in rules.award_rows() {
        if !award.boxes.intersects(boxes) {
            continue;
        }
        let standing @ AwardStanding { paid, .. } = card.standing(rules, &award);
        lines.extend((paid != 0).then(|| award_format(award.source).earned_so_far(paid)));
        lines.extend(bonus::progress(rulebook, &award, standing));
        lines.extend(card.pace(rules, &award).map(|pace| match pace.cmp(&0) {
            Ordering::Greater => t!("plain-pace-ahead", points = pace),
            Ordering::Less => t!("plain-pace-behind", points = -pace),
            Ordering::Equal => t!("plain-pace-even"),
        }));
    }
    lines
}
