//! Takes one move in a position, with the keys of a game.

use std::io;

use noppa_engine::Action;

use super::{board::Board, prompt::Prompt, request::Request, words::Words};
use crate::{
    analysis::practice::Exercise,
    menus::terminal::ui::Ui,
    output::view::{
        card::Cards,
        lesson, refusal,
        turn::{Message, Page, Weight},
    },
    support::text::t,
};

/// A legal move, or `None` if the player leaves.
pub fn take_move(ui: &Ui, exercise: &Exercise, news: &str) -> io::Result<Option<Action>> {
    let game = &exercise.game;
    let mut board = Board::new(ui, game);
    let mut prompt = Prompt::new(game, &board.layout, &[]);
    prompt.is_exercise = true;
    let mut followed = None;
    loop {
        let selected = prompt.selected_box(game);
        if std::mem::replace(&mut followed, selected) != selected {
            board.page = selected.map_or(board.page, Page::With);
        }
        let key = board.key(news, |view| {
            Words::fill(&prompt, view);
            if view.message.weight == Weight::Remark {
                view.message = Message {
                    text: lesson::task(exercise),
                    weight: Weight::Answer,
                };
            }
        })?;
        match prompt.press(&key, game) {
            Some(Request::Play(action)) => match game.state.clone().apply(action, &mut ()) {
                Ok(()) => return Ok(Some(action)),
                Err(illegal) => prompt.complaint = Some(refusal::illegal(game, illegal)),
            },
            Some(Request::Leave) => return Ok(None),
            Some(Request::Turn(pages)) => board.turn_page(pages),
            Some(Request::ShowRivals) => {
                board.show(t!("rivals-cards"), |width| Cards::of(game).of_rivals(width))?
            }
            Some(_) => prompt.complaint = Some(t!("practice-just-move")),
            None => {}
        }
    }
}
