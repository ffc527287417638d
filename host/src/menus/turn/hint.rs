//! The list and the message that show a hint on the turn screen.

use noppa_engine::Move;
use noppa_solver::{Choice, Hint};

use crate::output::view::chances::Goal;
use crate::output::view::turn::Item;
use crate::output::view::{advice, glyphs};
use crate::rules::Rulebook;
use crate::support::text::t;

/// The moves of a hint. The player's own move has a dot before it.
pub fn items(rulebook: &Rulebook, hint: &Hint, own: Option<Move>) -> Vec<Item> {
    let item = |&choice: &Choice| {
        let is_own = own == Some(choice.play);
        let mut label = match choice.play {
            // A second figure or a dot leaves no room for the word "Mark".
            Move::Mark(mark) if choice.chance.is_some() || is_own => rulebook.box_name(mark.id),
            play => advice::move_name(rulebook, play),
        };
        if is_own {
            label = format!("{} {label}", glyphs().pip);
        }
        let figure = advice::figures(hint, choice);
        Item { label, figure }
    };
    hint.advice.moves.iter().map(item).collect()
}

/// The message below a hint. The last lines may not fit, so the order is by importance: that the
/// figures are estimates, that points and winning chance disagree, the reasons for the selected
/// move, and the outlook.
pub fn message(rulebook: &Rulebook, hint: &Hint, selected: usize) -> String {
    let advice = &hint.advice;
    let mut lines = Vec::new();
    if selected == 0 {
        lines.extend(advice::disagreement(rulebook, hint));
    }
    if let Some(choice) = advice.moves.get(selected) {
        lines.push(advice::why(rulebook, hint, choice.play));
    }
    lines.retain(|line| !line.is_empty());
    lines.extend(hint.is_hurried.then(|| t!("hint-hurried")));
    if let Some(first) = lines.first_mut().filter(|_| !advice.is_ranked_exactly()) {
        *first = format!("{} {first}", t!("hint-estimate"));
    }
    lines.push(advice::outlook(hint, Goal::in_game(hint.need)));
    lines.join("\n")
}
