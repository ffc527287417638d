//! The commands that play games and show stored ones: `play`, `resume`, `saves`, `discard`,
//! `history` and `stats`.

use std::sync::Arc;

use anyhow::{Context, Result};
use serde_json::json;

use crate::analysis::stats;
use crate::app::{App, FrontEnd};
use crate::cli::args::{History, Play, Resume};
use crate::cli::output::Output;
use crate::game::players::Player;
use crate::game::{Game, TableOptions, players};
use crate::output::view::{narration, records};
use crate::output::{csv, html, json, view};
use crate::referee::Referee;
use crate::storage::LastSetup;
use crate::support::report::{self, usage_error};
use crate::support::text::t;
use crate::{menus, plain};

/// Chooses the front end. With the menus, warnings are held back, because the full screen would
/// hide them.
fn choose_front_end(out: Output, plain: bool) -> FrontEnd {
    if out.json {
        FrontEnd::Json
    } else if plain || !menus::terminal::is_available() {
        FrontEnd::Plain
    } else {
        report::hold_warnings();
        FrontEnd::Menus
    }
}

pub fn play(app: &mut App, out: Output, flags: &Play) -> Result<()> {
    let front_end = choose_front_end(out, flags.plain);
    let players = match &flags.players[..] {
        [] => vec![Player::unnamed(&[])],
        entries => players::parse(entries, app.limits()).map_err(usage_error)?,
    };
    for player in players.iter().filter(|player| player.computer.is_none()) {
        if let Ok(level) = players::parse_level(&player.name) {
            report::warn(t!("name-is-level", name = &player.name, level = level.id()));
        }
    }
    let chosen = flags.rules.choose(app)?;
    let rulebook = Arc::new(chosen.resolve(app)?);
    let table_options = TableOptions {
        order: flags.order,
        ties: flags.ties,
    };
    // A game that a program plays must not change the set-up that the menus remember.
    if front_end != FrontEnd::Json {
        // A file outside the user's folder could not be found again by its name.
        let path = chosen.file.path.as_ref();
        let is_elsewhere = path.is_some_and(|path| !path.starts_with(&app.home.rules));
        let changed_spec = chosen.file.spec.filter(|_| chosen.changed || is_elsewhere);
        let earlier = LastSetup::load(&app.home).filter(|_| flags.players.is_empty());
        LastSetup {
            rules: chosen.file.key,
            changed_rules: changed_spec.map(|spec| spec.to_toml()),
            players: earlier.map_or_else(|| players.clone(), |earlier| earlier.players),
            real_dice: flags.real_dice,
            customs: table_options,
        }
        .save(&app.home);
    }
    let game = Game::new(
        rulebook,
        players,
        flags.seed,
        flags.real_dice,
        table_options,
    );
    let referee = app.start_game(game, front_end);
    run(app, out, referee, front_end, false, None)
}

pub fn resume(app: &mut App, out: Output, flags: &Resume) -> Result<()> {
    let game = match &flags.game {
        Some(typed) => Some(app.store.find(typed)?),
        None if flags.undo => app.store.latest(),
        None => app.store.unfinished().into_iter().next(),
    };
    let game = game.with_context(|| t!("no-unfinished-games"))?;
    let front_end = choose_front_end(out, flags.plain);
    if !flags.undo {
        let referee = app.resume(&game.id, front_end)?;
        return run(app, out, referee, front_end, true, None);
    }
    let mut referee = app.reopen(&game.id, front_end)?;
    let undone = referee.undo().with_context(|| t!("nothing-to-undo"))?;
    let notice = narration::undone(referee.game(), undone);
    run(app, out, referee, front_end, true, Some(notice))
}

/// Plays a game in the chosen front end. `notice` is shown first.
fn run(
    app: &mut App,
    out: Output,
    mut referee: Referee,
    front_end: FrontEnd,
    resumed: bool,
    notice: Option<String>,
) -> Result<()> {
    if front_end != FrontEnd::Menus {
        if let Some(notice) = &notice {
            report::note(notice);
        }
        return Ok(plain::play(&mut referee, resumed, out.json)?);
    }
    let mut referee = menus::play(app, referee, notice)?;
    let is_saved = referee.retry_save().is_none();
    let game = referee.game();
    // The result has vanished with the full screen, so it is printed again.
    let mut lines = Vec::new();
    if game.is_finished() {
        lines = [narration::standings(game), narration::verdict(game)].concat();
    }
    if !is_saved || !game.is_finished() {
        lines.push(narration::game_left(is_saved));
    }
    out.lines(|_| lines)
}

pub fn saves(app: &App, out: Output) -> Result<()> {
    let games = app.store.unfinished();
    list(out, &games, false, t!("no-unfinished-games"))
}

pub fn discard(app: &App, out: Output, typed_id: &str) -> Result<()> {
    let game = app.store.find(typed_id)?;
    app.store.discard(&game.id)?;
    let message = t!("discarded", game = records::summary(&game));
    out.message(json!({ "discarded": game.id.to_string() }), &message)
}

pub fn history(app: &App, out: Output, flags: &History) -> Result<()> {
    let games = match &flags.game {
        Some(typed) => vec![app.store.find(typed)?],
        None if flags.html => app.store.last_finished().into_iter().collect(),
        None => app.store.finished(),
    };
    if flags.html {
        let game = games.last().with_context(|| t!("no-finished-games"))?;
        return out.write(|out| out.write_all(html::page(game).as_bytes()));
    }
    if flags.csv {
        return out.write(|out| csv::write_csv(&games, ',', out));
    }
    let cards = flags.cards || flags.game.is_some();
    list(out, &games, cards, t!("no-finished-games"))
}

fn list(out: Output, games: &[Game], cards: bool, if_none: String) -> Result<()> {
    if out.json {
        return out.write(|out| json::games::write_json(games, out));
    }
    out.lines(|width| match games {
        [] => vec![if_none],
        _ if cards => view::paragraphs(games.iter().map(|game| records::game(game, width))),
        _ => records::list(games, width),
    })
}

pub fn stats(app: &App, out: Output, review_all: bool) -> Result<()> {
    let games = app.store.finished();
    let mut by_rules = stats::by_rules(&games);
    let overall = stats::by_player(&games);
    app.solver()
        .review_records(&mut by_rules, review_all, &noppa_solver::Control::new())?;
    out.either(
        || json::games::stats(&by_rules, &overall),
        |width| {
            if games.is_empty() {
                vec![t!("no-finished-games")]
            } else {
                records::stats(&by_rules, &overall, width)
            }
        },
    )
}
