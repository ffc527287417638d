//! Keeping score as on paper: a box, and then its points.

use noppa_engine::{Action, Claim};

use super::{
    mode::{Entry, Mode, Told},
    prompt::Prompt,
    request::Request,
};
use crate::{game::Game, menus::terminal::keyboard::Key, output::view::refusal};

impl Prompt {
    /// Takes a key if it is part of the number, and tells whether it was.
    pub fn type_points(&mut self, key: &Key) -> bool {
        let Mode::Points(Entry { typed, refused, .. }) = &mut self.mode else {
            return false;
        };
        let mended = refused.take().filter(|_| *key == Key::Backspace);
        *typed = match (key, typed.or(mended)) {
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
    pub fn claim(&mut self, claim: Claim, game: &Game) -> Option<Request> {
        let state = &game.state;
        match state.claimed(claim) {
            Err(illegal) => {
                let mut entry = Entry::new(claim.id, game);
                entry.refused = Some(claim.points);
                self.open(Mode::Points(entry));
                // An Enter too many must not strike the box.
                self.selected = usize::MAX;
                self.complaint = Some(refusal::illegal(game, illegal));
            }
            Ok(_) => match state.rolls_in_question_for_points() {
                Some(rolls) => self.ask_roll(Told::Points(claim), rolls, game),
                None => return Some(Request::Insist(Action::Points(claim))),
            },
        }
        None
    }
}
