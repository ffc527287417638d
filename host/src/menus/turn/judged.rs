//! Shows a move that has been judged, in its position and among the best moves.

use std::io;

use noppa_engine::Move;
use noppa_solver::{Decision, Hint};

use super::dice_layout::DiceLayout;
use super::pages::Pages;
use super::{hint, pages};
use crate::game::Game;
use crate::menus::terminal::{self, Frame, Key, Screen};
use crate::menus::widgets::pager;
use crate::output::view::lesson;
use crate::output::view::turn::{Message, MessageKind, Size, TurnView};
use crate::support::text::t;

/// Lets the user go through the moves and their reasons with Up and Down. It returns the first key
/// for which `ends_screen` is true. `game` is as before the move, and `decision` needs its hint.
/// `remark` is shown below the verdict.
pub fn show_judged(
    game: &Game,
    decision: &Decision,
    headline: &str,
    remark: Option<String>,
    keys: &[String],
    ends_screen: fn(&Key) -> bool,
) -> io::Result<Key> {
    let hint = decision.hint.as_ref().expect("the decision has its hint");
    let mut moves = hint.advice.moves.iter();
    let made = moves.position(|choice| choice.play == decision.made.play);
    pager::show_warnings()?;
    terminal::run(JudgedScreen {
        game,
        decision,
        hint,
        headline,
        remark,
        keys,
        ends_screen,
        selected: made.unwrap_or(0),
        pages: Pages::new(&game.state),
    })
}

struct JudgedScreen<'a> {
    game: &'a Game,
    decision: &'a Decision,
    hint: &'a Hint,
    /// The end of the top line.
    headline: &'a str,
    remark: Option<String>,
    /// The descriptions of the keys, for the last line.
    keys: &'a [String],
    ends_screen: fn(&Key) -> bool,
    /// The index of the selected move among the hint's moves.
    selected: usize,
    pages: Pages,
}

impl JudgedScreen<'_> {
    fn paragraphs(&self, play: Move) -> Vec<String> {
        let rulebook = &self.game.rulebook;
        if play != self.decision.made.play {
            return hint::about_move(rulebook, self.hint, self.selected);
        }
        let mut paragraphs = lesson::verdict(rulebook, self.decision);
        paragraphs.extend(self.remark.clone());
        paragraphs.push(hint::legend(self.hint));
        paragraphs
    }
}

impl Screen for JudgedScreen<'_> {
    type Outcome = Key;

    fn draw(&mut self, size: Size) -> Frame {
        let (game, decision) = (self.game, self.decision);
        let layout = DiceLayout::new(&game.state);
        let play = self.hint.advice.moves[self.selected].play;
        let (kept, pointed_at) = match play {
            Move::Keep(kept) => (layout.indices_of(kept, &[]), None),
            Move::Mark(mark) => (Vec::new(), Some(mark.id)),
            Move::Announce(id) => (Vec::new(), Some(id)),
        };
        let offers = game.state.legal_marks();
        let mut view = TurnView::new(game, &offers, self.headline);
        view.status = lesson::status(game, game.state.seat(), decision);
        view.dice = layout.dice(&kept);
        view.cards.pointed_at = pointed_at;
        view.cards.pickable = Default::default();
        hint::fill_list(
            &mut view,
            self.hint,
            Some(decision.made.play),
            &t!("review-own-move"),
        );
        view.selected = Some(self.selected);
        view.message = Message::new(MessageKind::Lesson, self.paragraphs(play).join("\n"));
        view.keys = self.keys.to_vec();
        self.pages.draw(view, size)
    }

    fn press(&mut self, key: Key) -> io::Result<Option<Key>> {
        let game = self.game;
        let count = self.hint.advice.moves.len();
        match key {
            _ if (self.ends_screen)(&key) => return Ok(Some(key)),
            Key::Down => self.selected = (self.selected + 1) % count,
            Key::Up => self.selected = (self.selected + count - 1) % count,
            Key::Tab | Key::BackTab if game.shows_one_card_at_a_time() => pages::show_rivals(game)?,
            Key::Tab | Key::PageDown => self.pages.turn(1),
            Key::BackTab | Key::PageUp => self.pages.turn(-1),
            _ => {}
        }
        Ok(None)
    }
}
