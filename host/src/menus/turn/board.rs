//! The turn screen for a position that is only looked at, or tried.

use std::io;

use super::dice_layout::DiceLayout;
use crate::{
    game::Game,
    menus::{
        terminal::{self, Canvas, GLANCE, keyboard::Key, ui::Ui},
        widgets::theme,
    },
    output::view::turn::{Page, TurnView},
    support::{
        report,
        text::{layout::wrap, t},
    },
};

pub struct Board<'a> {
    ui: &'a Ui,
    pub game: &'a Game,
    pub layout: DiceLayout,
    pub page: Page,
    /// The number of the page on the screen, and how many there are.
    showing: (usize, usize),
    shown: Option<(Canvas, Vec<String>)>,
}

impl<'a> Board<'a> {
    pub fn new(ui: &'a Ui, game: &'a Game) -> Self {
        let mut layout = DiceLayout::default();
        layout.turn_into(game.state.dice().unwrap_or_default(), &[]);
        let first_open = game.state.progress().open().first();
        Self {
            ui,
            game,
            layout,
            page: first_open.map_or(Page::Number(0), Page::With),
            showing: (0, 1),
            shown: None,
        }
    }

    /// Shows the position with what `fill` adds, and gives the next key.
    pub fn key(&mut self, news: &str, fill: impl Fn(&mut TurnView)) -> io::Result<Key> {
        let warnings = report::take_warnings().join("\n");
        if !warnings.is_empty() {
            self.show(t!("menu-warnings"), |width| wrap(&warnings, width))?;
        }
        let offers = self.game.state.offers();
        let mut view = TurnView::of(self.game, &offers, news, self.page);
        fill(&mut view);
        loop {
            let canvas = terminal::canvas();
            let drawn = view.draw(canvas.size, &theme::item);
            self.showing = (drawn.page, drawn.pages);
            self.ui.repaint(&mut self.shown, (canvas, drawn.lines))?;
            let key = self.ui.keyboard().command(GLANCE)?;
            match key {
                Some(Key::Redraw) => self.shown = None,
                Some(key) => return Ok(key),
                None => {}
            }
        }
    }

    pub fn turn_page(&mut self, pages: isize) {
        self.page = Page::turned(self.showing, pages);
    }

    /// Shows a text in place of the position.
    pub fn show(
        &mut self,
        title: String,
        lay_out: impl Fn(usize) -> Vec<String>,
    ) -> io::Result<()> {
        self.shown = None;
        self.ui.page(title, lay_out)
    }
}
