//! The message below the dice, which tells the player what they can do now.

use noppa_engine::{Action, BoxId, Mark};

use super::mode::{Mode, Purpose, TypedThrow};
use super::prompt::Prompt;
use super::request::{ListItem, Request};
use super::{face_keys, hint};
use crate::game::Game;
use crate::output::view::turn::{Message, MessageKind, TurnView};
use crate::output::view::{advice, narration};
use crate::rules::mechanisms::{difference, joker};
use crate::support::text::t;

pub fn message(prompt: &Prompt, view: &TurnView) -> Message {
    use MessageKind::{Alert, Answer, Remark};
    let game = view.cards.game;
    let (state, rulebook) = (&game.state, &game.rulebook);
    if let Some(error) = &prompt.error {
        return Message::new(Alert, error.clone());
    }
    let (kind, text) = match &prompt.mode {
        Mode::Hint(hint) => {
            return hint::message(rulebook, hint, prompt.selected);
        }
        Mode::Tutor(objection) => (Alert, advice::objection(rulebook, objection)),
        Mode::Typing => {
            let item = prompt.list_items(game).get(prompt.selected).copied();
            let text = if item == Some(ListItem::Request(Request::EditCards)) {
                t!("guide-edit-cards")
            } else {
                let typing = face_legend(game).unwrap_or_else(|| t!("prompt-typing"));
                format!("{typing}\n{}", t!("prompt-edit-cards"))
            };
            (Remark, text)
        }
        Mode::Roll(question) if question.may_be_next_players => {
            let player = game.name(state.seat());
            let dice = state.dice().unwrap_or_default().to_string();
            (Alert, t!("prompt-whose-dice", player, dice))
        }
        Mode::Roll(question) => match question.throw {
            TypedThrow::Dice(dice, _) => (Answer, t!("prompt-which-roll", dice = dice.to_string())),
            TypedThrow::Points(_) => (Answer, t!("prompt-which-last-roll")),
        },
        &Mode::Question(claim, question) => {
            (Alert, narration::claim_question(game, claim, question))
        }
        Mode::More => match &view.unsaved {
            Some(unsaved) => (Remark, unsaved.cause.clone()),
            None => (Remark, t!("prompt-more")),
        },
        &Mode::Box(id, Purpose::Announce) => {
            (Answer, t!("prompt-announce", name = rulebook.box_name(id)))
        }
        Mode::Box(..) | Mode::Points(_) => (Answer, for_selection(prompt, game, view.cards.offers)),
        Mode::Main | Mode::Die(_) => (Remark, for_selection(prompt, game, view.cards.offers)),
    };
    Message::new(kind, text)
}

fn face_legend(game: &Game) -> Option<String> {
    face_keys::legend(game.state.rules().dice_set().sides)
}

/// The lines for the selected item. The last ones may not fit, so the most needed come first.
fn for_selection(prompt: &Prompt, game: &Game, offers: &[Mark]) -> String {
    let state = &game.state;
    let item = prompt.list_items(game).get(prompt.selected).copied();
    let mut lines = Vec::new();
    if item == Some(ListItem::Announce) && state.must_announce() {
        return t!("illegal-must-announce");
    }
    match prompt.selected_box(game) {
        Some(id) => lines.push(box_rule(game, id)),
        None => lines.extend(unusual_choice(game, offers)),
    }
    match (&prompt.mode, item) {
        (Mode::Die(_), _) => lines.push(t!("guide-pointed-die")),
        (_, Some(item)) => lines.extend(for_item(prompt, game, offers, item)),
        (_, None) => {}
    }
    lines.join("\n")
}

/// Says what Enter does on an item, and what else the player could do.
fn for_item(prompt: &Prompt, game: &Game, offers: &[Mark], item: ListItem) -> Vec<String> {
    match item {
        ListItem::Request(Request::Play(Action::Keep(kept))) => {
            let keeping = if kept.is_empty() {
                t!("guide-keep")
            } else {
                t!("guide-keep-more")
            };
            vec![keeping, t!("guide-mark-now")]
        }
        ListItem::Request(Request::Play(Action::Mark(id))) => {
            let Some(mark) = offers.iter().find(|mark| mark.id == id) else {
                return Vec::new();
            };
            // In the main list, the player may not have chosen this box.
            let is_offered = matches!(prompt.mode, Mode::Main);
            let may_throw = game.state.rolls_left() > 0;
            if mark.awards().next().is_some() {
                let awards = narration::awards(*mark);
                return vec![t!("guide-mark-award", points = mark.points, awards)];
            }
            vec![match (mark.scores(), is_offered, may_throw) {
                (true, true, true) => t!("guide-mark-early"),
                (true, true, false) => t!("guide-must-mark"),
                (true, false, _) => t!("guide-mark"),
                (false, true, false) => t!("guide-must-mark-zero", points = mark.points),
                (false, ..) => t!("guide-mark-zero", points = mark.points),
            }]
        }
        ListItem::Request(Request::Retype) => vec![t!("guide-retype")],
        ListItem::OtherBox => vec![t!("guide-other-box")],
        ListItem::ChooseDice => vec![t!("guide-choose-dice")],
        ListItem::TypeThrow => vec![t!("guide-type-throw")],
        ListItem::More => vec![t!("guide-menu")],
        _ => Vec::new(),
    }
}

/// Tells of a choice that an ordinary turn does not have: a joker, an announcement, boxes to fill
/// first, or high faces.
fn unusual_choice(game: &Game, offers: &[Mark]) -> Option<String> {
    let state = &game.state;
    let card = state.progress();
    if state
        .rules()
        .special_rule_for(card, state.dice()?)
        .is_some()
    {
        let allowed = offers.iter().map(|mark| mark.id).collect();
        let only = (allowed != card.open()).then(|| game.rulebook.box_names(allowed));
        Some(joker::notice(only))
    } else if !state.announceable().is_empty() {
        Some(t!("prompt-announcing"))
    } else if has_first_boxes_open(game) {
        Some(t!("prompt-fill-first"))
    } else {
        face_legend(game).filter(|_| state.rolls_left() > 0)
    }
}

/// Whether a card without columns still has an open box that must be filled before the others.
fn has_first_boxes_open(game: &Game) -> bool {
    let rulebook = &game.rulebook;
    let is_first =
        |id| (rulebook.mechanisms().fill_first.iter()).any(|first| first == rulebook.row_id(id));
    rulebook.columns.is_empty() && game.state.progress().open().iter().any(is_first)
}

/// The name and the rule of a box, or its column's limit of rolls if the turn is past that.
fn box_rule(game: &Game, id: BoxId) -> String {
    let rulebook = &game.rulebook;
    let column = rulebook.rules.columns().get(rulebook.rules[id].column());
    let limit = column
        .and_then(|column| column.rolls)
        .filter(|&count| count < game.state.rolls().latest().counts_as());
    let rule = limit
        .map(|count| t!("column-most-rolls", count))
        .or_else(|| difference::purpose_of(rulebook, id))
        .unwrap_or_else(|| rulebook.rule(id));
    format!("{}: {rule}.", rulebook.box_name(id))
}
