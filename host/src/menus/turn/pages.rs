//! Which page of the cards is shown, when they do not all fit the window.

use std::io;

use noppa_engine::{BoxId, GameState};

use crate::game::Game;
use crate::menus::terminal::Frame;
use crate::menus::widgets::{pager, theme};
use crate::output::view::card::Cards;
use crate::output::view::turn::{Page, Size, TurnView};
use crate::support::text::t;

pub struct Pages {
    wanted: Page,
    /// The number of the page that was last drawn, and how many pages there were.
    drawn: (usize, usize),
    /// The box that was pointed at when the screen was last drawn.
    pointed_at: Option<BoxId>,
}

impl Pages {
    /// Begins at the page of the current player's first open box.
    pub fn new(state: &GameState) -> Self {
        let first_open = state.progress().open().first();
        Self {
            wanted: first_open.map_or(Page::Number(0), Page::With),
            drawn: (0, 1),
            pointed_at: None,
        }
    }

    /// Turns forward by this many pages, or back if the number is negative.
    pub fn turn(&mut self, step: isize) {
        let (page, count) = self.drawn;
        self.wanted = Page::Number((page + count).wrapping_add_signed(step) % count);
    }

    /// Draws the screen. Whenever another box is pointed at, it turns to the page of that box.
    pub fn draw(&mut self, mut view: TurnView, size: Size) -> Frame {
        let pointed_at = view.cards.pointed_at;
        if std::mem::replace(&mut self.pointed_at, pointed_at) != pointed_at {
            self.wanted = pointed_at.map_or(self.wanted, Page::With);
        }
        view.page = self.wanted;
        let drawn = view.draw(size, &theme::item);
        self.drawn = (drawn.page, drawn.pages);
        drawn.lines.into()
    }
}

/// Shows the other players' cards, in a game whose turn screen has room for only one card.
pub fn show_rivals(game: &Game) -> io::Result<()> {
    pager::show(t!("rivals-cards"), |width| Cards::new(game).rivals(width))
}
