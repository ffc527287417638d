//! The review of a game: its figures, a walk through its moves, and its mistakes tried again.

use std::io;

use noppa_solver::{Control, Grade, Review};

use super::practice::{sit, try_once};
use crate::{
    analysis::{Reviewer, Solutions, practice, practice::Exercise},
    app::App,
    game::Game,
    menus::{
        terminal,
        terminal::Key,
        turn::JudgedMove,
        widgets::{heading::titled, list, pager, progress},
    },
    output::view,
    support::text::t,
};

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Report,
    Steps,
    TryAgain,
    Back,
}

struct Reviewed<'a> {
    app: &'a App,
    game: &'a Game,
    solutions: Solutions,
    reviewer: Reviewer,
    review: Review,
}

pub fn run(app: &App, game: &Game, mut solutions: Solutions, title: String) -> io::Result<()> {
    let work = |control: &Control| {
        let reviewer = app.reviewer(game);
        (reviewer, reviewer.review(game, &mut solutions, control))
    };
    let Some((reviewer, Ok(review))) = progress::wait_for(t!("end-review"), work)? else {
        return Ok(());
    };
    Reviewed {
        app,
        game,
        solutions,
        reviewer,
        review,
    }
    .browse(title)
}

impl Reviewed<'_> {
    fn browse(&self, title: String) -> io::Result<()> {
        let Self { game, review, .. } = self;
        let is_person = |seat| game.player(seat).computer.is_none();
        let mistakes = practice::mistakes(game, review, self.reviewer.target, is_person);
        let items = [
            Some((t!("review-report"), Topic::Report)),
            (!review.moves().is_empty()).then(|| (t!("review-steps"), Topic::Steps)),
            (!mistakes.is_empty()).then(|| {
                (
                    t!("review-try-again", count = mistakes.len()),
                    Topic::TryAgain,
                )
            }),
            Some((t!("menu-back"), Topic::Back)),
        ];
        let items = Vec::from_iter(items.into_iter().flatten());
        let mut topic = Topic::Report;
        loop {
            let summary = view::review::summary(game, review, terminal::size().columns);
            let heading = titled(&title).with([String::new()]).with(summary);
            topic = list::choose(&heading, &items, Some(&topic))?.unwrap_or(Topic::Back);
            match topic {
                Topic::Report => pager::show(t!("review-report"), |width| {
                    view::review::review(game, review, width)
                })?,
                Topic::Steps => self.step_through()?,
                Topic::TryAgain => sit(
                    &mut self.app.practice(self.solutions.clone(), mistakes.clone()),
                    usize::MAX,
                )?,
                Topic::Back => return Ok(()),
            }
        }
    }

    fn step_through(&self) -> io::Result<()> {
        let moves = self.review.moves();
        let is_mistake = |&index: &usize| moves[index].1.grade > Grade::Best;
        let keys = [
            t!("key-steps"),
            t!("key-mistakes"),
            t!("key-try-again"),
            t!("key-other-moves"),
            t!("key-back"),
        ];
        let mut index = 0;
        loop {
            let (_, decision) = moves[index];
            let judged = JudgedMove {
                game: &self.game.rewound(decision.action_index),
                decision,
                news: t!("review-move", number = (index + 1), count = moves.len()),
                keys: keys.to_vec(),
            };
            let is_awaited = |key: &Key| {
                matches!(
                    key,
                    Key::Left
                        | Key::Right
                        | Key::Home
                        | Key::End
                        | Key::Enter
                        | Key::Escape
                        | Key::Char(_)
                )
            };
            index = match judged.show(is_awaited)? {
                Key::Escape => return Ok(()),
                Key::Right | Key::Char(' ') => (index + 1).min(moves.len() - 1),
                Key::Left => index.saturating_sub(1),
                Key::Home => 0,
                Key::End => moves.len() - 1,
                Key::Char('n' | 'N') => (index + 1..moves.len()).find(is_mistake).unwrap_or(index),
                Key::Char('p' | 'P') => (0..index).rfind(is_mistake).unwrap_or(index),
                Key::Enter => {
                    let exercise =
                        Exercise::from_decision(self.game, decision, self.reviewer.target);
                    let mut practice = self.app.practice(self.solutions.clone(), []);
                    try_once(&mut practice, &exercise, t!("key-go-on"))?;
                    index
                }
                _ => index,
            };
        }
    }
}
