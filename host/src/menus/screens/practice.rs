//! The practice screen, which sets exercises and judges the answers.

use std::io;
use std::sync::Arc;

use noppa_solver::Control;

use crate::analysis::practice::{Exercise, Practice};
use crate::analysis::{Solutions, practice, stats};
use crate::app::App;
use crate::game::Game;
use crate::game::players::Player;
use crate::menus::terminal::Key;
use crate::menus::turn::{show_judged, take_move};
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::{pager, progress};
use crate::output::view::{advice, lesson};
use crate::rules::Rulebook;
use crate::support::report::or_warn;
use crate::support::text::t;

/// Asks which of the played rule sets to practise, if there are several, and starts the practice.
pub fn choose_rules(app: &App, finished: &[Game]) -> io::Result<()> {
    let by_rules = stats::by_rules(finished);
    let mut menu = Menu::new();
    for (index, stats) in by_rules.iter().enumerate() {
        menu.item(stats.rulebook.title(), index);
    }
    match menu.choose_unless_single(&titled(t!("setup-rules")))? {
        Some(index) => run(app, &Arc::new(by_rules[index].rulebook.clone()), finished),
        None => Ok(()),
    }
}

/// Sets exercises from a person's mistakes. It asks whose, if several have played these rules.
pub fn run(app: &App, rulebook: &Arc<Rulebook>, finished: &[Game]) -> io::Result<()> {
    let mut people = practice::people(practice::played_by(finished, rulebook));
    if people.is_empty() {
        people.push(Player::unnamed(&[]));
    }
    let mut menu = Menu::new();
    for player in people {
        menu.item(player.name.clone(), player);
    }
    let Some(player) = menu.choose_unless_single(&titled(t!("practice-who")))? else {
        return Ok(());
    };
    let gather = |control: &Control| {
        let practice = app.practice(Solutions::new(app.solver(), &rulebook.rules), []);
        practice.with_own_mistakes(
            (&player, rulebook),
            (finished, &app.store.summaries()),
            app.settings.aim,
            rand::random(),
            control,
        )
    };
    match progress::wait_for(t!("practice-title"), gather)? {
        Some(Ok(mut practice)) => run_exercises(&mut practice),
        _ => Ok(()),
    }
}

/// Sets exercises until they run out or the player leaves.
pub fn run_exercises(practice: &mut Practice) -> io::Result<()> {
    loop {
        match progress::wait_for(t!("practice-title"), |control| practice.next(control))? {
            Some(Some(exercise)) if try_once(practice, &exercise, true)? => {}
            Some(None) => break,
            _ => return Ok(()),
        }
    }
    let result = match practice.tried {
        0 => t!("practice-nothing"),
        _ => lesson::tally(practice),
    };
    pager::show_text(t!("practice-title"), &result)
}

/// Asks for a move and shows the verdict. It returns whether the player goes on by pressing Enter.
/// `is_in_series` says whether the exercise is one of a session, whose progress is then shown.
pub fn try_once(
    practice: &mut Practice,
    exercise: &Exercise,
    is_in_series: bool,
) -> io::Result<bool> {
    let (remaining, enter_key) = if is_in_series {
        (lesson::remaining(practice), t!("key-next-position"))
    } else {
        (String::new(), t!("key-go-on"))
    };
    let headline = format!("{} {remaining}", lesson::origin(exercise));
    let Some(action) = take_move(exercise, headline.trim_end())? else {
        return Ok(false);
    };
    let answer = |control: &Control| practice.answer(exercise, action, control);
    let Some(decision) = progress::wait_for(t!("practice-title"), answer)?.and_then(or_warn) else {
        return Ok(false);
    };
    let headline = format!("{} {remaining}", lesson::tally(practice));
    let past = exercise.past.map(|play| {
        t!(
            "practice-past",
            name = advice::move_in_full(&exercise.game.rulebook, play)
        )
    });
    let keys = [enter_key, t!("key-other-moves"), t!("key-back")];
    let ends_screen = |key: &Key| matches!(key, Key::Enter | Key::Escape);
    Ok(show_judged(
        &exercise.game,
        &decision,
        &headline,
        past,
        &keys,
        ends_screen,
    )? == Key::Enter)
}
