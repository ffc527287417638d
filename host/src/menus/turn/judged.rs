//! Shows a move that has been judged, among the best ones and in its position.

use std::io;

use noppa_engine::Move;
use noppa_solver::Decision;

use super::{board::Board, hint};
use crate::{
    game::Game,
    menus::terminal::{keyboard::Key, ui::Ui},
    output::view::{
        advice,
        card::Cards,
        lesson,
        turn::{Message, Page, Weight},
    },
    support::text::t,
};

pub struct Judged<'a> {
    /// The game before the move.
    pub game: &'a Game,
    /// It must have its hint.
    pub decision: &'a Decision,
    pub news: String,
    pub keys: Vec<String>,
}

impl Judged<'_> {
    /// Up and Down go through the moves and their reasons. Gives the first key of some others.
    pub fn show(&self, ui: &Ui, is_awaited: impl Fn(&Key) -> bool) -> io::Result<Key> {
        let Self { game, decision, .. } = *self;
        let (rulebook, made) = (&game.rulebook, decision.made.play);
        let hint = decision.hint.as_ref().expect("the terms were in full");
        let moves = &hint.advice.moves;
        let mut selected = moves
            .iter()
            .position(|choice| choice.play == made)
            .unwrap_or(0);
        let (mut board, mut followed) = (Board::new(ui, game), None);
        loop {
            let play = moves[selected].play;
            let (kept, pointed_at) = match play {
                Move::Keep(kept) => (board.layout.places(kept, &[]), None),
                Move::Mark(mark) => (Vec::new(), Some(mark.id)),
                Move::Announce(id) => (Vec::new(), Some(id)),
            };
            if std::mem::replace(&mut followed, pointed_at) != pointed_at {
                board.page = pointed_at.map_or(board.page, Page::With);
            }
            let reasons = match play == made {
                true => [
                    vec![lesson::verdict(rulebook, decision)],
                    lesson::reasons(rulebook, decision),
                    // The list has these too, so they are the first to go.
                    Vec::from_iter(lesson::losses(decision)),
                ]
                .concat(),
                false => vec![advice::why(rulebook, hint, play)],
            };
            let dice = board.layout.dice(&kept);
            let key = board.key(&self.news, |view| {
                view.status = lesson::status(game, game.state.seat(), decision);
                (view.dice, view.cards.pointed_at) = (dice.clone(), pointed_at);
                view.cards.pickable = Default::default();
                (view.items, view.selected) =
                    (hint::items(rulebook, hint, Some(made)), Some(selected));
                view.message = Message {
                    text: reasons.join("\n"),
                    weight: Weight::Lesson,
                };
                view.is_dense = true;
                view.keys.clone_from(&self.keys);
            })?;
            match key {
                _ if is_awaited(&key) => return Ok(key),
                Key::Down => selected = (selected + 1) % moves.len(),
                Key::Up => selected = (selected + moves.len() - 1) % moves.len(),
                Key::Tab | Key::BackTab if game.hides_rivals() => {
                    board.show(t!("rivals-cards"), |width| Cards::of(game).of_rivals(width))?
                }
                Key::Tab | Key::PageDown => board.turn_page(1),
                Key::BackTab | Key::PageUp => board.turn_page(-1),
                _ => {}
            }
        }
    }
}
