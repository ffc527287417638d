//! The errors and warnings about a card that the user has described, in words.

use noppa_engine::BoxId;

use crate::game::described_card::{CardError, CardWarning};
use crate::rules::Rulebook;
use crate::support::text::t;

/// How the card was described, which decides how a message names boxes and what it suggests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Flags,
    Menus,
}

fn box_name(rulebook: &Rulebook, id: BoxId, input: Input) -> String {
    match input {
        Input::Flags => rulebook.rules[id].id().to_owned(),
        Input::Menus => rulebook.box_name(id),
    }
}

pub fn error(rulebook: &Rulebook, error: CardError, input: Input) -> String {
    let name = |id| box_name(rulebook, id, input);
    match error {
        CardError::FilledButOpen(id) => t!("advise-box-open", flag = "--filled", id = name(id)),
        CardError::HoldingButOpen(id) => {
            t!("advise-box-open", flag = "--holds-points", id = name(id))
        }
        CardError::NoSuchPoints(id, points) => {
            t!("advise-filled-points", id = name(id), points)
        }
        CardError::SumTooLow { sum, least } => t!("advise-sum-too-low", least, sum),
        CardError::TooManySums { bonuses: 0 } => t!("advise-no-bonus"),
        CardError::TooManySums { bonuses } => t!("advise-many-sums", count = bonuses),
    }
}

/// A warning in words. The menus ask for everything, so they get no warnings about assumptions.
pub fn warning(rulebook: &Rulebook, warning: CardWarning, input: Input) -> Option<String> {
    let name = |id| box_name(rulebook, id, input);
    Some(match (warning, input) {
        (CardWarning::OutOfOrder(id), _) => t!("advise-out-of-turn", id = name(id)),
        (CardWarning::ImpossibleSum { max: most }, Input::Menus) => {
            t!("study-bonus-impossible", most)
        }
        (_, Input::Menus) => return None,
        (CardWarning::ImpossibleSum { max: most }, _) => t!("advise-bonus-impossible", most),
        (CardWarning::AssumedSum, _) => t!("advise-bonus-assumed"),
        (CardWarning::AssumedPoints(id), _) => t!("advise-points-assumed", id = name(id)),
        (CardWarning::AssumedZero(id), _) => t!("advise-zero-assumed", id = name(id)),
    })
}
