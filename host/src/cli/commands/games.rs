//! The commands that play games and look at stored ones.

use std::{io, io::IsTerminal, sync::Arc};

use anyhow::{Context, Result};
use noppa_engine::Ties;

use crate::cli::{
    args::{History, OrderFlag, Play, TiesFlag},
    output::Output,
};
use crate::{
    analysis::stats,
    app::{App, FrontEnd},
    game::{Game, SeatOrder, TableOptions, players, players::Player},
    menus,
    output::{
        html, json,
        json::Reply,
        view,
        view::{narration, records},
    },
    plain,
    referee::Referee,
    storage::LastSetup,
    support::{report, report::usage_error, text::t},
};

/// How a game comes to the table.
enum Opening {
    New,
    Resumed,
    /// Resumed with a move taken back, as the text tells.
    Undone(String),
}

/// Chooses the front. Warnings wait for the full screen, which would otherwise hide them.
fn take_front(out: Output, plain: bool) -> FrontEnd {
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
    let front_end = take_front(out, flags.plain);
    let players = match &flags.players[..] {
        [] => vec![Player::unnamed(&[])],
        entries => players::parse(entries, app.limits()).map_err(usage_error)?,
    };
    for player in players.iter().filter(|player| player.computer.is_none()) {
        if let Ok(level) = players::parse_level(&player.name) {
            report::warn(t!(
                "name-is-level",
                name = player.name.as_str(),
                level = level.id()
            ));
        }
    }
    let chosen = flags.rules.choose(app)?;
    let rulebook = Arc::new(chosen.resolve(app)?);
    let customs = TableOptions {
        order: match flags.order {
            OrderFlag::Lot => SeatOrder::Lot,
            OrderFlag::Listed => SeatOrder::Listed,
        },
        ties: match flags.ties {
            TiesFlag::Lot => Ties::Lot,
            TiesFlag::Shared => Ties::Shared,
        },
    };
    // A program's games are not the family's.
    if front_end != FrontEnd::Json {
        // A file outside the user's folder could not be found again by its name.
        let is_elsewhere = chosen
            .file
            .path
            .as_ref()
            .is_some_and(|path| !path.starts_with(app.home.rules()));
        let changed_rules = chosen
            .file
            .spec
            .filter(|_| chosen.changed || is_elsewhere)
            .map(|spec| spec.to_toml());
        let earlier = LastSetup::load(&app.home).filter(|_| flags.players.is_empty());
        LastSetup {
            rules: chosen.file.key,
            changed_rules,
            players: earlier.map_or_else(|| players.clone(), |earlier| earlier.players),
            real_dice: flags.real_dice,
            customs,
        }
        .save(&app.home);
    }
    let game = Game::new(rulebook, players, flags.seed, flags.real_dice, customs);
    let referee = app.start_game(game, front_end);
    run(app, out, referee, front_end, Opening::New)
}

pub fn resume(
    app: &mut App,
    out: Output,
    typed_id: Option<&str>,
    plain: bool,
    undo: bool,
) -> Result<()> {
    let game = match typed_id {
        Some(typed) => app.store.find(typed)?,
        None if undo => app
            .store
            .latest()
            .with_context(|| t!("no-unfinished-games"))?,
        None => (app.store.unfinished().into_iter().next())
            .with_context(|| t!("no-unfinished-games"))?,
    };
    let front_end = take_front(out, plain);
    let (referee, opening) = if undo {
        let mut referee = app.reopen(&game.id, front_end)?;
        let undone = referee.undo().with_context(|| t!("nothing-to-undo"))?;
        let notice = narration::undone(referee.game(), undone);
        (referee, Opening::Undone(notice))
    } else {
        (app.resume(&game.id, front_end)?, Opening::Resumed)
    };
    run(app, out, referee, front_end, opening)
}

fn run(
    app: &mut App,
    out: Output,
    mut referee: Referee,
    front_end: FrontEnd,
    opening: Opening,
) -> Result<()> {
    let (resumed, notice) = match opening {
        Opening::New => (false, None),
        Opening::Resumed => (true, None),
        Opening::Undone(notice) => (true, Some(notice)),
    };
    if front_end != FrontEnd::Menus {
        notice.iter().for_each(|notice| report::note(notice));
        let style = plain::Style {
            json: out.json,
            prompt: !out.json && io::stdin().is_terminal(),
        };
        return Ok(plain::play(
            &mut referee,
            resumed,
            style,
            io::stdin().lock(),
            io::stdout(),
        )?);
    }
    let mut referee = menus::play(app, referee, notice)?;
    let is_saved = referee.secure().is_none();
    let game = referee.game();
    // The full screen has vanished with the result, so it is told again.
    let mut parting = Vec::new();
    if game.is_finished() {
        parting = [narration::standings(game), narration::verdict(game)].concat();
    }
    parting.extend((!is_saved || !game.is_finished()).then(|| narration::left(is_saved)));
    out.lines(|_| parting)
}

pub fn saves(app: &App, out: Output) -> Result<()> {
    list(
        out,
        &app.store.unfinished(),
        false,
        t!("no-unfinished-games"),
    )
}

pub fn discard(app: &App, out: Output, typed_id: &str) -> Result<()> {
    let game = app.store.find(typed_id)?;
    app.store.discard(&game.id)?;
    out.message(
        Reply::Discarded(game.id.to_string()),
        &t!("discarded", game = records::summary(&game)),
    )
}

pub fn history(app: &App, out: Output, flags: &History) -> Result<()> {
    let games = match &flags.game {
        Some(typed) => vec![app.store.find(typed)?],
        None if flags.html => Vec::from_iter(app.store.last_finished()),
        None => app.store.finished(),
    };
    if flags.html {
        let game = games.last().with_context(|| t!("no-finished-games"))?;
        return out.write(|out| out.write_all(html::page(game).as_bytes()));
    }
    if flags.csv {
        return out.write(|out| json::write_csv(&games, ',', out));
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
    let (mut by_rules, overall) = (stats::by_rules(&games), stats::careers(&games));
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
