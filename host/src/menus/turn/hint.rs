//! The list and the message that show a hint on the turn screen.

use noppa_engine::Move;
use noppa_solver::{Choice, Hint};

use crate::output::view::turn::{Item, Message, MessageKind, TurnView};
use crate::output::view::{advice, narration};
use crate::rules::Rulebook;
use crate::support::text::t;

const EXTRA_MESSAGE_ROWS: usize = 2;

/// Puts the moves of a hint in the list, with their figures. The `own` move is labelled with `note`.
pub fn fill_list(view: &mut TurnView, hint: &Hint, own: Option<Move>, note: &str) {
    let rulebook = &view.cards.game.rulebook;
    let item = |(choice, figure): (&Choice, String)| {
        let mut label = match choice.play {
            // There is no room for both the word "Mark" and the points.
            Move::Mark(mark) => narration::box_for_points(rulebook, mark),
            play => advice::move_name(rulebook, play),
        };
        if own == Some(choice.play) {
            label += &format!(" ({note})");
        }
        Item { label, figure }
    };
    let (heading, figures) = advice::figures(hint);
    view.items = hint.advice.moves.iter().zip(figures).map(item).collect();
    view.figures_heading = heading;
    view.has_wide_list = true;
    view.extra_message_rows = EXTRA_MESSAGE_ROWS;
}

/// The paragraphs that explain the move with this index: what it does and why, and then what
/// follows from it.
pub fn about_move(rulebook: &Rulebook, hint: &Hint, index: usize) -> Vec<String> {
    let choice = hint.advice.moves[index];
    let mut first = vec![advice::move_and_reason(rulebook, hint, choice.play)];
    if index > 0 {
        first.extend(advice::loss(choice));
    }
    if !hint.advice.is_ranked_exactly() {
        first.push(t!("hint-estimate"));
    }
    let mut paragraphs = vec![first.join(" ")];
    if index == 0 {
        paragraphs.extend(advice::disagreement(rulebook, hint));
    }
    paragraphs.extend(hint.is_hurried.then(|| t!("hint-hurried")));
    let consequences = advice::consequences(rulebook, hint, choice.play);
    if !consequences.is_empty() {
        paragraphs.push(consequences.join(" "));
    }
    paragraphs
}

/// The message below a hint. The last paragraphs may not fit, so the most needed come first.
pub fn message(rulebook: &Rulebook, hint: &Hint, selected: usize) -> Message {
    let is_move = selected < hint.advice.moves.len();
    let mut paragraphs = about_move(rulebook, hint, if is_move { selected } else { 0 });
    paragraphs.push(legend(hint));
    paragraphs.push(advice::points_to_come(hint));
    Message::new(MessageKind::Lesson, paragraphs.join("\n"))
}

/// Explains the headings of the list.
pub fn legend(hint: &Hint) -> String {
    let advice = &hint.advice;
    let mut parts = vec![t!("hint-legend")];
    parts.extend(advice.chances_exact.map(|_| match hint.need {
        None => t!("hint-legend-win"),
        Some(_) => t!("hint-legend-record"),
    }));
    let has_estimate = !advice.exact || !hint.tiers_exact || advice.chances_exact == Some(false);
    parts.extend(has_estimate.then(|| t!("hint-legend-estimate")));
    parts.join(" ")
}
