//! The lessons of the guided game. Each follows from the position, so a player who undoes a move or
//! goes their own way is never told something that does not hold.

use noppa_engine::{Action, BoxId};

use super::mode::Mode;
use super::prompt::Prompt;
use crate::game::Game;
use crate::game::tutorial::Plan;
use crate::output::view::letter;
use crate::output::view::turn::{Message, MessageKind, TurnView};
use crate::rules::mechanisms::bonus;
use crate::support::text::{self, t};

/// The longest lesson takes six rows. They are always kept for it, so that the card stays in place.
const EXTRA_MESSAGE_ROWS: usize = 5;

/// Puts the lesson on the screen. Errors, hints and a box that is being picked keep their own
/// messages.
pub fn fill(prompt: &Prompt, view: &mut TurnView) {
    let game = view.cards.game;
    view.extra_message_rows = EXTRA_MESSAGE_ROWS;
    if prompt.error.is_some() || !matches!(prompt.mode, Mode::Main) {
        return;
    }
    let mut paragraphs =
        instruction(prompt, game).unwrap_or_else(|| vec![view.message.text.clone()]);
    paragraphs.extend(bonus_news(game).filter(|_| game.state.rolls_made() == 1));
    view.message = Message::new(MessageKind::Lesson, paragraphs.join("\n"));
}

/// Says which keys to press now, and then why. It is `None` if the player has left the plan.
fn instruction(prompt: &Prompt, game: &Game) -> Option<Vec<String>> {
    let (state, rulebook) = (&game.state, &game.rulebook);
    let rules = state.rules();
    let marks = state.legal_marks();
    let key = |id| letter(rules, id).map(String::from).unwrap_or_default();
    let rule = |id| format!("{}: {}.", rulebook.box_name(id), rulebook.rule(id));
    if state.rolls_left() == 0 && !marks.iter().any(|mark| mark.scores()) {
        let chance = |id: BoxId| rules[id].table().chance();
        let open = marks.iter().map(|mark| mark.id);
        let hardest = open.min_by(|&a, &b| chance(a).total_cmp(&chance(b)))?;
        let (key, name) = (key(hardest), rulebook.box_name(hardest));
        return Some(vec![
            t!("lesson-zero", key, name),
            t!("lesson-zero-why"),
            rule(hardest),
        ]);
    }
    let Plan { id, keep } = Plan::of(state)?;
    let name = rulebook.box_name(id);
    if state.rolls_left() == 0 || Some(keep) == state.dice() {
        let mark = marks.iter().find(|mark| mark.id == id && mark.scores())?;
        let why = match state.rolls_left() {
            0 => t!("lesson-mark-why"),
            _ => t!("lesson-stop-why"),
        };
        let press = t!("lesson-mark", key = key(id), name, points = mark.points);
        return Some(vec![press, why, rule(id)]);
    }
    if marks.len() == 1 {
        return Some(vec![t!("lesson-on-your-own"), rule(id)]);
    }
    let kept = prompt.kept_dice();
    let press = if !keep.contains(kept) {
        t!("lesson-let-go", dice = kept.minus(keep).to_string())
    } else if kept != keep {
        let missing = keep.minus(kept);
        t!(
            "lesson-keep",
            name,
            keys = missing.to_string(),
            count = missing.len()
        )
    } else if prompt.selected_action(game) != Some(Action::Keep(kept)) {
        return None;
    } else if keep.is_empty() {
        return Some(vec![t!("lesson-throw-all"), t!("lesson-throw-all-why")]);
    } else {
        t!("lesson-throw", count = state.rolls_left())
    };
    let mut paragraphs = vec![press, rule(id)];
    match (state.round(), state.rolls_made()) {
        (1, 1) => paragraphs.push(t!("lesson-keep-why")),
        (1, _) => paragraphs.push(t!("lesson-bonus-later")),
        _ => {}
    }
    Some(paragraphs)
}

/// Explains the bonus, if the last mark counted toward it.
fn bonus_news(game: &Game) -> Option<String> {
    let rules = game.state.rules();
    let card = game.state.card(game.state.seat());
    let last = card.marks().last()?;
    let mut rows = rules.award_rows().into_iter();
    let row = rows.find(|row| row.boxes.contains(last.id))?;
    let tier = row.tiers.first()?;
    let (threshold, points) = (tier.threshold, tier.points);
    let standing = card.standing(rules, &row);
    let boxes = text::list_with_and(row.boxes.iter().map(|id| game.rulebook.box_name(id)));
    let sum = standing.sum;
    Some(if standing.paid > 0 {
        t!("lesson-bonus-earned", boxes, sum, threshold, points)
    } else if standing.is_open {
        let pace = bonus::even_pace(&game.rulebook, &row)?;
        t!("lesson-bonus", boxes, threshold, points, pace)
    } else {
        t!("lesson-bonus-missed", boxes, threshold, points)
    })
}
