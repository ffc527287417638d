//! The commands to learn from: the review and practice.

use std::{io, io::IsTerminal, num::NonZero, sync::Arc};

use anyhow::{Context, Result};
use noppa_solver::{Control, Objective};

use crate::cli::{
    args,
    args::{AimFlag, SolverFlags},
    output::Output,
};
use crate::{
    analysis::{Reviewer, Solutions, practice, practice::Practice},
    app::App,
    game::{Game, players, players::Player},
    menus,
    output::{json, view},
    plain,
    rules::{DEFAULT_RULES, Rulebook, find_rule_file},
    support::{
        report,
        report::usage_error,
        text,
        text::{excerpt, t},
    },
};

pub fn review(
    app: &App,
    out: Output,
    typed_id: Option<&str>,
    (steps, aim): (bool, Option<AimFlag>),
    flags: &SolverFlags,
) -> Result<()> {
    let game = match typed_id {
        Some(typed) => app.store.find(typed)?,
        None => app
            .store
            .last_finished()
            .with_context(|| t!("no-finished-games"))?,
    };
    let mut reviewer = app.reviewer(&game);
    reviewer.objective = objective(app, out, aim);
    let control = flags.control();
    let mut solutions = Solutions::new(flags.solver(app), game.state.rules());
    let review = reviewer.review(&game, &mut solutions, &control)?;
    out.either(
        || json::review::review(&game, &review, steps),
        |width| match steps {
            true => view::review::steps(&game, &review, width),
            false => view::review::review(&game, &review, width),
        },
    )
}

/// What a program is told must not hang on a setting.
fn objective(app: &App, out: Output, flag: Option<AimFlag>) -> Objective {
    match flag {
        Some(AimFlag::Win) => Objective::Chance,
        None if !out.json => app.settings.aim,
        _ => Objective::Points,
    }
}

pub fn practice(app: &App, out: Output, flags: &args::Practice) -> Result<()> {
    let objective = objective(app, out, flags.aim);
    let mut practice = match &flags.game {
        Some(typed) => mistakes_of_game(
            app,
            &app.store.find(typed)?,
            flags.player.as_deref(),
            objective,
        )?,
        None => own_mistakes(app, flags, objective)?,
    };
    let count = flags.count.map_or(usize::MAX, NonZero::get);
    if !out.json && !flags.plain && menus::terminal::is_available() {
        report::hold_warnings();
        menus::practise(&mut practice, count)?;
        return out.lines(|_| vec![view::lesson::tally(&practice)]);
    }
    let style = plain::Style {
        json: out.json,
        prompt: !out.json && io::stdin().is_terminal(),
    };
    Ok(plain::practise(
        &mut practice,
        count,
        style,
        io::stdin().lock(),
        io::stdout(),
    )?)
}

/// Those of one player, or of all the people.
fn mistakes_of_game(
    app: &App,
    game: &Game,
    player: Option<&str>,
    objective: Objective,
) -> Result<Practice> {
    let seat = player.map(|name| {
        players::find_seat(name, &game.players).ok_or_else(|| unknown(name, &game.players))
    });
    let seat = seat.transpose()?;
    let (reviewer, mut solutions) = (
        Reviewer {
            objective,
            ..app.reviewer(game)
        },
        Solutions::new(app.solver(), game.state.rules()),
    );
    let review = reviewer.review(game, &mut solutions, &Control::new())?;
    let is_wanted = |each| seat.map_or(game.player(each).computer.is_none(), |seat| seat == each);
    let exercises = practice::mistakes(game, &review, reviewer.target, is_wanted);
    if exercises.is_empty() {
        report::warn(t!("practice-no-mistakes"));
    }
    Ok(app.practice(solutions, exercises))
}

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
    if let (Some(name), None, false) = (&flags.player, last, everyone.is_empty()) {
        return Err(unknown(name, &everyone));
    }
    let rulebook: Arc<Rulebook> = match (&flags.rules, last) {
        (None, Some(game)) => Arc::clone(&game.rulebook),
        (name, _) => {
            let file =
                find_rule_file(&app.home, name.as_deref().unwrap_or(DEFAULT_RULES.as_ref()))?;
            Arc::new(app.resolve(&file)?)
        }
    };
    let mut people = practice::people(practice::played_by(&finished, &rulebook))
        .into_iter()
        .chain(everyone);
    let player = people
        .find(is_asked)
        .unwrap_or_else(|| Player::unnamed(&[]));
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
    usage_error(t!(
        "practice-unknown-player",
        name = excerpt(name),
        players = players
    ))
}
