//! The review of a game: its report, a walk through its moves, and a second try at its mistakes.

use std::io;

use noppa_engine::Points;
use noppa_solver::{Control, Grade, Review};

use super::practice::{run_exercises, try_once};
use crate::analysis::practice::{Exercise, Practice};
use crate::analysis::{Solutions, practice};
use crate::app::App;
use crate::game::Game;
use crate::menus::terminal::{self, Key};
use crate::menus::turn::show_judged;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::{pager, progress};
use crate::output::view;
use crate::support::text::t;

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Report,
    Steps,
    TryAgain,
}

pub fn run(app: &App, game: &Game, mut solutions: Solutions, title: String) -> io::Result<()> {
    let work = |control: &Control| {
        let reviewer = app.reviewer(game);
        (reviewer, reviewer.review(game, &mut solutions, control))
    };
    let Some((reviewer, Ok(review))) = progress::wait_for(t!("end-review"), work)? else {
        return Ok(());
    };
    let (review, target) = (&review, reviewer.target);
    let is_person = |seat| game.player(seat).computer.is_none();
    let mistakes = practice::mistakes(game, review, target, is_person);
    let mut menu = Menu::new();
    menu.item(t!("review-report"), MenuItem::Report);
    if !review.moves().is_empty() {
        menu.item(t!("review-steps"), MenuItem::Steps);
    }
    if !mistakes.is_empty() {
        let label = t!("review-try-again", count = mistakes.len());
        menu.item(label, MenuItem::TryAgain);
    }
    menu.back(t!("menu-back"));
    let mut selected = None;
    loop {
        let summary = view::review::summary(game, review, terminal::size().columns);
        let heading = titled(&title).with(summary);
        match menu.choose_from(&heading, &mut selected)? {
            Some(MenuItem::Report) => pager::show(t!("review-report"), |width| {
                view::review::details(game, review, width)
            })?,
            Some(MenuItem::Steps) => {
                step_through(game, review, target, || app.practice(solutions.clone(), []))?
            }
            Some(MenuItem::TryAgain) => {
                let mut practice = app.practice(solutions.clone(), mistakes.clone());
                run_exercises(&mut practice)?
            }
            None => return Ok(()),
        }
    }
}

fn step_through(
    game: &Game,
    review: &Review,
    target: Option<Points>,
    new_practice: impl Fn() -> Practice,
) -> io::Result<()> {
    let moves = review.moves();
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
        let before = game.rewound(decision.action_index);
        let headline = t!("review-move", number = index + 1, count = moves.len());
        let ends_screen = |key: &Key| {
            use Key::{Char, End, Enter, Escape, Home, Left, Right};
            matches!(key, Left | Right | Home | End | Enter | Escape | Char(_))
        };
        index = match show_judged(&before, decision, &headline, None, &keys, ends_screen)? {
            Key::Escape => return Ok(()),
            Key::Right | Key::Char(' ') => (index + 1).min(moves.len() - 1),
            Key::Left => index.saturating_sub(1),
            Key::Home => 0,
            Key::End => moves.len() - 1,
            Key::Char('n' | 'N') => (index + 1..moves.len()).find(is_mistake).unwrap_or(index),
            Key::Char('p' | 'P') => (0..index).rfind(is_mistake).unwrap_or(index),
            Key::Enter => {
                let exercise = Exercise::from_decision(game, decision, target);
                try_once(&mut new_practice(), &exercise, false)?;
                index
            }
            _ => index,
        };
    }
}
