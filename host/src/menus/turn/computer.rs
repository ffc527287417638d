//! Shows a computer's turn, a step at a time.

use std::{
    io,
    time::{Duration, Instant},
};

use noppa_engine::{Action, Hand};

use super::screen::{Screen, Stay};
use crate::{
    menus::terminal::keyboard::Key,
    output::view::{
        narration,
        turn::{Page, TurnView},
    },
    support::text::t,
};

impl Screen<'_> {
    pub fn watch_computer(&mut self) -> io::Result<Stay> {
        let pace = self.app.settings.pace();
        self.watched = !pace.is_zero();
        let keys = vec![t!("key-skip"), t!("key-leave")];
        let show_keys = |view: &mut TurnView| view.keys.clone_from(&keys);
        let looking = if self.has_moment() { 2 * pace } else { pace };
        self.draw(show_keys)?;
        if self.pause(looking, show_keys)? == Stay::No
            || self.wait_for_solver(&t!("key-leave"))? == Stay::No
        {
            return Ok(Stay::No);
        }
        if !self.hurried && self.watched {
            self.end_moments();
        }
        let action = self
            .referee
            .computer_move()
            .expect("it is a computer's move");

        let (coach, game) = self.referee.coach();
        let is_solving = coach.advisor.is_working();
        let seat = game.state.seat();
        let (kept, marked, says) = match action {
            Action::Mark(id) => {
                let (player, name) = (game.name(seat), game.rulebook.box_name(id));
                (
                    Hand::EMPTY,
                    Some(id),
                    t!("marks", player = player, name = name),
                )
            }
            Action::Announce(id) => (Hand::EMPTY, Some(id), narration::announces(game, seat, id)),
            Action::Keep(kept) => (kept, None, narration::keeps(game, seat, kept)),
            _ => unreachable!("a computer only keeps, announces and marks"),
        };
        let text = if is_solving {
            format!("{says}. {}", t!("computer-estimates"))
        } else {
            format!("{says}.")
        };
        self.kept = self.layout.places(kept, &self.kept);
        let stay = self.pause(pace, |view| {
            show_keys(view);
            view.cards.pointed_at = marked;
            view.page = marked.map_or(view.page, Page::With);
            view.message.text.clone_from(&text);
        })?;
        self.make(action).map_err(io::Error::other)?;
        Ok(stay)
    }

    /// Shows a step for a while. Esc leaves, and any other key hurries.
    fn pause(&mut self, time: Duration, fill: impl Fn(&mut TurnView)) -> io::Result<Stay> {
        let end = Instant::now() + time;
        while !self.hurried && Instant::now() < end {
            self.draw(&fill)?;
            match self.key(end.saturating_duration_since(Instant::now()))? {
                Some(Key::Escape) => return Ok(Stay::No),
                key => self.hurried = key.is_some(),
            }
        }
        Ok(Stay::Yes)
    }
}
