//! The commands that a player learns from: `review` and `practice`.

use std::num::NonZero;
use std::sync::Arc;

use anyhow::{Context, Result};
use noppa_solver::{Control, Objective};

use crate::analysis::practice::Practice;
use crate::analysis::{Solutions, practice};
use crate::app::App;
use crate::cli::args;
use crate::cli::output::Output;
use crate::game::players::{self, Player};
use crate::output::{json, view};
use crate::rules::{DEFAULT_RULES, Rulebook, find_rule_file};
use crate::support::report::usage_error;
use crate::support::text::{excerpt, t};
use crate::support::{report, text};
use crate::{menus, plain};

pub fn review(app: &App, out: Output, flags: &args::Review) -> Result<()> {
    let game = match &flags.game {
        Some(typed) => Some(app.store.find(typed)?),
        None => app.store.last_finished(),
    };
    let game = game.with_context(|| t!("no-finished-games"))?;
    let mut reviewer = app.reviewer(&game);
    reviewer.objective = objective(app, out, flags.aim);
    let control = flags.solver.control();
    let mut solutions = Solutions::new(flags.solver.solver(app), game.state.rules());
    let review = reviewer.review(&game, &mut solutions, &control)?;
    out.either(
        || json::review::review(&game, &review, flags.steps),
        |width| {
            if flags.steps {
                view::review::steps(&game, &review, width)
            } else {
                view::review::review(&game, &review, width)
            }
        },
    )
}

/// The objective from `--aim` or the settings. JSON output never depends on the settings.
fn objective(app: &App, out: Output, flag: Option<Objective>) -> Objective {
    let from_settings = (!out.json).then_some(app.settings.aim);
    flag.or(from_settings).unwrap_or(Objective::Points)
}

pub fn practice(app: &App, out: Output, flags: &args::Practice) -> Result<()> {
    let objective = objective(app, out, flags.aim);
    let mut practice = match &flags.game {
        Some(typed) => mistakes_of_game(app, typed, flags, objective)?,
        None => own_mistakes(app, flags, objective)?,
    };
    practice.limit = flags.count.map(NonZero::get);
    if !out.json && !flags.plain && menus::terminal::is_available() {
        report::hold_warnings();
        menus::practise(&mut practice)?;
        return out.lines(|_| vec![view::lesson::tally(&practice)]);
    }
    Ok(plain::practise(&mut practice, out.json)?)
}

/// A session with the mistakes that one player, or by default every person, made in one game.
fn mistakes_of_game(
    app: &App,
    typed_id: &str,
    flags: &args::Practice,
    objective: Objective,
) -> Result<Practice> {
    let game = &app.store.find(typed_id)?;
    let seat = flags.player.as_ref().map(|name| {
        players::find_seat(name, &game.players).ok_or_else(|| unknown(name, &game.players))
    });
    let seat = seat.transpose()?;
    let mut reviewer = app.reviewer(game);
    reviewer.objective = objective;
    let mut solutions = Solutions::new(app.solver(), game.state.rules());
    let review = reviewer.review(game, &mut solutions, &Control::new())?;
    let is_wanted = |other| match seat {
        Some(seat) => seat == other,
        None => game.player(other).computer.is_none(),
    };
    let exercises = practice::mistakes(game, &review, reviewer.target, is_wanted);
    if exercises.is_empty() {
        report::warn(t!("practice-no-mistakes"));
    }
    Ok(app.practice(solutions, exercises))
}

/// A session with one player's mistakes from their latest games, followed by fresh positions.
fn own_mistakes(app: &App, flags: &args::Practice, objective: Objective) -> Result<Practice> {
    let finished = app.store.finished();
    let is_asked = |player: &Player| {
        let is_named = |name: &String| players::identity(name) == players::identity(&player.name);
        player.computer.is_none() && flags.player.as_ref().is_none_or(is_named)
    };
    let last = finished
        .iter()
        .rfind(|game| game.players.iter().any(is_asked));
    let everyone = practice::people(&finished);
    if let Some(name) = &flags.player
        && last.is_none()
        && !everyone.is_empty()
    {
        return Err(unknown(name, &everyone));
    }
    let rulebook: Arc<Rulebook> = match (&flags.rules, last) {
        (None, Some(game)) => Arc::clone(&game.rulebook),
        (name, _) => {
            let name = name.as_deref().unwrap_or(DEFAULT_RULES.as_ref());
            Arc::new(app.resolve(&find_rule_file(&app.home, name)?)?)
        }
    };
    let people = practice::people(practice::played_by(&finished, &rulebook));
    let player = people.into_iter().chain(everyone).find(is_asked);
    let player = player.unwrap_or_else(|| Player::unnamed(&[]));
    let seed = flags.seed.unwrap_or_else(rand::random);
    let practice = app.practice(Solutions::new(app.solver(), &rulebook.rules), []);
    Ok(practice.with_own_mistakes(
        (&player, &rulebook),
        (&finished, &app.store.summaries()),
        objective,
        seed,
        &Control::new(),
    )?)
}

fn unknown(name: &str, known: &[Player]) -> anyhow::Error {
    let players = text::list(known.iter().map(|player| &player.name));
    let name = excerpt(name);
    usage_error(t!("practice-unknown-player", name, players))
}
