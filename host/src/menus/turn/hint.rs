//! A hint on the turn screen.

use noppa_engine::Move;
use noppa_solver::{Choice, Hint};

use crate::{
    output::view::{advice, chances::Goal, glyphs, turn::Item},
    rules::Rulebook,
    support::text::t,
};

/// The moves of a hint, with a dot before the player's own.
pub fn items(rulebook: &Rulebook, hint: &Hint, own: Option<Move>) -> Vec<Item> {
    let item = |&choice: &Choice| {
        let name = match choice.play {
            // Two figures or a dot leave little room.
            Move::Mark(mark) if choice.chance.is_some() || own == Some(choice.play) => {
                rulebook.box_name(mark.id)
            }
            play => advice::move_name(rulebook, play),
        };
        Item {
            label: if own == Some(choice.play) {
                format!("{} {name}", glyphs().pip)
            } else {
                name
            },
            figure: advice::figures(hint, choice),
        }
    };
    hint.advice.moves.iter().map(item).collect()
}

/// The most important comes first, since the rest may not fit: that the figures are estimates,
/// that points and chance disagree, the reasons for the selected move, and the outlook.
pub fn message(rulebook: &Rulebook, hint: &Hint, place: usize) -> String {
    let advice = &hint.advice;
    let selected = advice.moves.get(place);
    let why = selected.map(|choice| advice::why(rulebook, hint, choice.play));
    let disagreement = advice::disagreement(rulebook, hint).filter(|_| place == 0);
    let mut lines = Vec::from_iter(
        disagreement
            .into_iter()
            .chain(why)
            .filter(|line| !line.is_empty()),
    );
    lines.extend(hint.is_hurried.then(|| t!("hint-hurried")));
    if let Some(first) = lines.first_mut().filter(|_| !advice.is_ranked_exactly()) {
        *first = format!("{} {first}", t!("hint-estimate"));
    }
    lines.push(advice::outlook(hint, Goal::in_game(hint.need)));
    lines.join("\n")
}
