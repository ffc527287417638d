//! Practice in the menus.

use std::{io, sync::Arc};

use noppa_solver::Control;

use crate::{
    analysis::{
        Solutions, practice,
        practice::{Exercise, Practice},
        stats,
    },
    app::App,
    game::{Game, players::Player},
    menus::{
        terminal::Key,
        turn::{JudgedMove, take_move},
        widgets::{heading::titled, list, pager, progress},
    },
    output::view::{advice, lesson},
    rules::Rulebook,
    support::{report::or_warn, text::t},
};

/// Asks which of the rule sets that have been played, if there are several.
pub fn choose_rules(app: &App, finished: &[Game]) -> io::Result<()> {
    let by_rules = stats::by_rules(finished);
    let items = Vec::from_iter(by_rules.iter().map(|stats| stats.rulebook.title()).zip(0..));
    match only_or_chosen(t!("setup-rules"), &items)? {
        Some(index) => run(app, &Arc::new(by_rules[index].rulebook.clone()), finished),
        None => Ok(()),
    }
}

/// Asks whose mistakes, if several people have played by these rules.
pub fn run(app: &App, rulebook: &Arc<Rulebook>, finished: &[Game]) -> io::Result<()> {
    let mut people = practice::people(practice::played_by(finished, rulebook));
    if people.is_empty() {
        people.push(Player::unnamed(&[]));
    }
    let items = Vec::from_iter(
        people
            .into_iter()
            .map(|player| (player.name.clone(), player)),
    );
    let Some(player) = only_or_chosen(t!("practice-who"), &items)? else {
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
        Some(Ok(mut practice)) => sit(&mut practice, usize::MAX),
        _ => Ok(()),
    }
}

fn only_or_chosen<T: Clone + PartialEq>(
    title: String,
    items: &[(String, T)],
) -> io::Result<Option<T>> {
    match items {
        [(_, only)] => Ok(Some(only.clone())),
        _ => list::choose(&titled(title), items, None),
    }
}

/// Sets at most `count` exercises, until they run out or the player leaves.
pub fn sit(practice: &mut Practice, count: usize) -> io::Result<()> {
    for _ in 0..count {
        match progress::wait_for(t!("practice-title"), |control| practice.next(control))? {
            Some(Some(exercise)) if try_once(practice, &exercise, t!("key-next-position"))? => {}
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

/// Takes a move and shows its verdict. Tells whether the player goes on, by the key `onward`.
pub fn try_once(practice: &mut Practice, exercise: &Exercise, onward: String) -> io::Result<bool> {
    let Some(action) = take_move(exercise)? else {
        return Ok(false);
    };
    let answer = |control: &Control| practice.answer(exercise, action, control);
    let Some(decision) = progress::wait_for(t!("practice-title"), answer)?.and_then(or_warn) else {
        return Ok(false);
    };
    let name = |play| advice::move_name(&exercise.game.rulebook, play);
    let past = exercise
        .past
        .map(|play| t!("practice-past", name = name(play)));
    let judged = JudgedMove {
        game: &exercise.game,
        decision: &decision,
        news: Vec::from_iter([lesson::tally(practice)].into_iter().chain(past)).join(" "),
        keys: vec![onward, t!("key-other-moves"), t!("key-back")],
    };
    Ok(judged.show(|key| matches!(key, Key::Enter | Key::Escape))? == Key::Enter)
}
