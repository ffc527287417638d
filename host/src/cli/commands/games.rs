//! The commands that play games: `play` and `resume`.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use noppa_engine::Seat;

use crate::app::{App, FrontEnd};
use crate::cli::args::{Play, Resume};
use crate::cli::output::Output;
use crate::game::players::Player;
use crate::game::{Game, TableOptions, players};
use crate::output::view::{errors, narration};
use crate::referee::Referee;
use crate::storage::LastSetup;
use crate::support::dates;
use crate::support::report::{self, usage_error};
use crate::support::text::{self, excerpt, t};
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
    let mut game = Game::new(
        rulebook,
        players.clone(),
        flags.seed,
        flags.real_dice,
        table_options,
    );
    if let Some(typed) = &flags.date {
        game = game.played_on(dates::parse_past(typed).map_err(usage_error)?);
    }
    // The menus ask for the number of extras on a card from paper, and so they need a count too.
    if !flags.jokers.is_empty() || (game.paper_day.is_some() && front_end == FrontEnd::Menus) {
        let counts = parse_jokers(&flags.jokers, &game.players)?;
        let counted = game.count_jokers(|seat| counts.get(&seat).copied().unwrap_or(0));
        counted.map_err(|error| usage_error(errors::action_error(&game, error)))?;
    }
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
            players: earlier.map_or(players, |earlier| earlier.players),
            real_dice: flags.real_dice,
            customs: table_options,
        }
        .save(&app.home);
    }
    let referee = app.start_game(game, front_end);
    run(app, out, referee, front_end, false, None)
}

/// Parses the entries of `--jokers`, such as `Ann=1`.
fn parse_jokers(entries: &[String], players: &[Player]) -> Result<HashMap<Seat, u8>> {
    let mut counts = HashMap::new();
    for entry in entries {
        let usage = || usage_error(t!("jokers-usage", entry = excerpt(entry)));
        let (name, count) = entry.rsplit_once('=').ok_or_else(usage)?;
        let seat = players::find_person(name, players).ok_or_else(|| {
            let people = players.iter().filter(|player| player.computer.is_none());
            let players = text::list(people.map(|player| &player.name));
            usage_error(t!("player-unknown", name = excerpt(name), players))
        })?;
        let count = count.trim().parse().map_err(|_| usage())?;
        if counts.insert(seat, count).is_some() {
            return Err(usage());
        }
    }
    Ok(counts)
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
