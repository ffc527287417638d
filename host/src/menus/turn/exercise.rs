//! Asks for one move in a position, with the keys of a game.

use std::io;

use noppa_engine::Action;

use super::dice_layout::DiceLayout;
use super::pages::Pages;
use super::prompt::{Occasion, Prompt};
use super::request::Request;
use super::{pages, prompt_view};
use crate::analysis::practice::Exercise;
use crate::menus::terminal::{self, Frame, Key, Screen};
use crate::menus::widgets::pager;
use crate::output::view::turn::{Message, MessageKind, Size, TurnView};
use crate::output::view::{errors, lesson};
use crate::support::text::t;

/// Returns the legal move that the player makes, or `None` if the player leaves.
pub fn take_move(exercise: &Exercise, headline: &str) -> io::Result<Option<Action>> {
    let game = &exercise.game;
    let mut prompt = Prompt::new(game, &DiceLayout::new(&game.state), &[]);
    prompt.occasion = Occasion::Exercise;
    pager::show_warnings()?;
    terminal::run(ExerciseScreen {
        exercise,
        headline,
        prompt,
        pages: Pages::new(&game.state),
    })
}

struct ExerciseScreen<'a> {
    exercise: &'a Exercise,
    headline: &'a str,
    prompt: Prompt,
    pages: Pages,
}

impl Screen for ExerciseScreen<'_> {
    type Outcome = Option<Action>;

    fn draw(&mut self, size: Size) -> Frame {
        let game = &self.exercise.game;
        let offers = game.state.legal_marks();
        let mut view = TurnView::new(game, &offers, self.headline);
        prompt_view::fill(&self.prompt, &mut view);
        if view.message.kind == MessageKind::Remark {
            let text = format!("{}\n{}", lesson::task(self.exercise), view.message.text);
            view.message = Message::new(MessageKind::Answer, text);
        }
        self.pages.draw(view, size)
    }

    fn press(&mut self, key: Key) -> io::Result<Option<Self::Outcome>> {
        let game = &self.exercise.game;
        match self.prompt.press(&key, game) {
            Some(Request::Play(action)) => match game.state.clone().apply(action, &mut ()) {
                Ok(()) => return Ok(Some(Some(action))),
                Err(error) => self.prompt.error = Some(errors::action_error(game, error)),
            },
            Some(Request::Leave) => return Ok(Some(None)),
            Some(Request::TurnPage(step)) => self.pages.turn(step),
            Some(Request::ShowRivals) => pages::show_rivals(game)?,
            Some(_) => self.prompt.error = Some(t!("practice-just-move")),
            None => {}
        }
        Ok(None)
    }
}
