//! Keeping score as on paper: a box, and then its points.

use noppa_engine::{Action, BoxId, Claim};

use super::{
    prompt::{Mode, Prompt},
    real_dice::Told,
    request::{Pick, Request},
};
use crate::{contest::Contest, menus::keyboard::Key, view::refusal};

/// A box whose points are being asked for.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: BoxId,
    pub typed: Option<u16>,
    /// What the list offers until something is typed.
    possible: Vec<u16>,
}

impl Entry {
    pub fn new(id: BoxId, contest: &Contest) -> Self {
        let mut possible = contest.game.possible_points(id);
        // A box with one price is mostly picked to be paid.
        if possible.len() == 2 {
            possible.reverse();
        }
        Self {
            id,
            typed: None,
            possible,
        }
    }

    pub fn picks(&self) -> Vec<Pick> {
        let amounts = self
            .typed
            .map_or_else(|| self.possible.clone(), |typed| vec![typed]);
        let claim = |points| Claim {
            id: self.id,
            points,
            roll: None,
        };
        amounts.into_iter().map(claim).map(Pick::Claim).collect()
    }
}

impl Prompt {
    /// Takes a key if it is part of the number, and tells whether it was.
    pub fn type_points(&mut self, key: &Key) -> bool {
        let Mode::Points(Entry { typed, .. }) = &mut self.mode else {
            return false;
        };
        *typed = match (key, *typed) {
            (Key::Char(digit @ '0'..='9'), so_far) => {
                let longer = format!("{}{digit}", so_far.unwrap_or(0));
                longer.parse().ok().or(so_far)
            }
            (Key::Backspace, Some(so_far)) => (so_far > 9).then_some(so_far / 10),
            _ => return false,
        };
        self.selected = 0;
        true
    }

    /// Marks the points if they are possible, once it is known how many rolls they save.
    pub fn claim(&mut self, claim: Claim, contest: &Contest) -> Option<Request> {
        let (game, rolls) = (&contest.game, contest.game.rolls_to_end_on());
        let saves_rolls = game.rules().hands_on_rolls() && game.progress().open().len() > 1;
        match game.claimed(claim) {
            Err(illegal) => {
                self.open(Mode::Points(Entry::new(claim.id, contest)));
                // An Enter too many must not strike the box.
                self.selected = usize::MAX;
                self.complaint = Some(refusal::illegal(contest, illegal));
            }
            Ok(_) if saves_rolls && rolls.len() > 1 => {
                self.ask_roll(Told::Points(claim), rolls, contest)
            }
            Ok(_) => return Some(Request::Insist(Action::Points(claim))),
        }
        None
    }
}
