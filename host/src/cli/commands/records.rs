//! The commands that show and keep stored games: `saves`, `discard`, `history`, `stats`, `rename`,
//! `backup` and `restore`.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use serde_json::json;

use crate::analysis::selection::{SelectedRules, Selection};
use crate::analysis::stats::{self, PlayerStats};
use crate::analysis::with_notice;
use crate::app::App;
use crate::cli::args::{Backup, Discard, History, Rename, Stats};
use crate::cli::output::Output;
use crate::game::players::Player;
use crate::game::{Game, players};
use crate::output::view::{league, player_page, records};
use crate::output::{csv, html, json, view};
use crate::rules::find_rule_file;
use crate::support::report::usage_error;
use crate::support::text::{display_path, excerpt, lookup, t};
use crate::support::{dates, files};

pub fn saves(app: &App, out: Output) -> Result<()> {
    let games = app.store.unfinished();
    list(out, &games, false, t!("no-unfinished-games"))
}

pub fn discard(app: &App, out: Output, flags: &Discard) -> Result<()> {
    let game = app.store.find(&flags.game)?;
    let (id, summary) = (game.id.to_string(), records::summary(&game));
    if flags.undo {
        app.store.set_discarded(&game.id, false)?;
        return out.message(
            json!({ "restored": id }),
            &t!("brought-back", game = summary),
        );
    }
    let mut message = t!("discarded", game = summary);
    if flags.finished {
        app.store.set_discarded(&game.id, true)?;
        message = format!("{message}\n{}", t!("discarded-undo", id = id.as_str()));
    } else {
        app.store.delete(&game.id)?;
    }
    out.message(json!({ "discarded": id }), &message)
}

pub fn history(app: &App, out: Output, flags: &History) -> Result<()> {
    let games = match &flags.game {
        Some(typed) => vec![app.store.find(typed)?],
        None if flags.html => app.store.last_finished().into_iter().collect(),
        None if flags.discarded => app.store.discarded(),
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
    let if_none = if flags.discarded {
        t!("no-discarded-games")
    } else {
        t!("no-finished-games")
    };
    list(out, &games, cards, if_none)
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

pub fn stats(app: &App, out: Output, flags: &Stats) -> Result<()> {
    let all = app.store.finished();
    let games = selection(app, flags, &all)?.apply(&all);
    let overall = stats::by_player(games.iter().copied());
    if let Some(name) = &flags.player {
        let player = find_player(name, &overall)?;
        let lines = |width| player_page::page(player, &overall, width);
        return out.either(|| json::records::player_page(player, &overall), lines);
    }
    let mut by_rules = stats::by_rules(games.iter().copied());
    app.solver()
        .review_records(&mut by_rules, flags.review, &noppa_solver::Control::new())?;
    out.either(
        || json::records::stats(&by_rules, &overall),
        |width| match (&all[..], &games[..]) {
            ([], _) => vec![t!("no-finished-games")],
            (_, []) => vec![t!("no-selected-games")],
            _ => view::paragraphs([
                league::table(&overall, width),
                records::stats(&by_rules, width),
            ]),
        },
    )
}

fn selection(app: &App, flags: &Stats, games: &[Game]) -> Result<Selection> {
    let day = |typed: &Option<String>| {
        let day = typed.as_deref().map(dates::parse);
        day.transpose().map_err(usage_error)
    };
    let (since, until) = (day(&flags.since)?, day(&flags.until)?);
    if since.zip(until).is_some_and(|(since, until)| since > until) {
        return Err(usage_error(t!("period-backward")));
    }
    let rules = flags
        .rules
        .as_deref()
        .map(|typed| selected_rules(app, typed, games));
    let rules = rules.transpose()?;
    Ok(Selection {
        since,
        until,
        rules,
    })
}

/// Finds a rule set by its file, or by its name in the games, since the file may be gone.
fn selected_rules(app: &App, typed: &Path, games: &[Game]) -> Result<SelectedRules> {
    let mut rules = SelectedRules {
        fingerprint: None,
        names: vec![typed.to_string_lossy().into_owned()],
    };
    match find_rule_file(&app.home, typed) {
        Ok(file) => {
            let rulebook = file.resolve(&app.catalogue(), app.limits()).ok();
            rules.fingerprint = rulebook.map(|rulebook| rulebook.rules.game_fingerprint());
            rules.names.push(file.name().to_owned());
        }
        Err(_) if games.iter().any(|game| rules.includes(&game.rulebook)) => {}
        Err(error) => return Err(error),
    }
    Ok(rules)
}

/// A person is preferred to a computer of the same name.
fn find_player<'a, 'g>(name: &str, all: &'a [PlayerStats<'g>]) -> Result<&'a PlayerStats<'g>> {
    let named = all
        .iter()
        .filter(|player| players::is_same(player.name(), name));
    named
        .min_by_key(|player| player.computer().is_some())
        .with_context(|| {
            let message = t!("stats-unknown-player", name = excerpt(name));
            lookup::suggest(message, name, all.iter().map(PlayerStats::name))
        })
}

pub fn rename(app: &App, out: Output, Rename { old, new }: &Rename) -> Result<()> {
    let new = Player::person(new, &[]).map_err(usage_error)?;
    let games = with_notice(t!("progress-files"), || app.store.rename(old, &new))?;
    out.message(
        json!({ "games": games }),
        &records::renamed(old, &new.name, games),
    )
}

pub fn backup(app: &App, out: Output, Backup { file: path, force }: &Backup) -> Result<()> {
    if !force {
        app.store
            .check_may_replace(path)
            .map_err(|error| anyhow!("{error} {}", t!("backup-force")))?;
    }
    let backup = app.store.backup()?;
    files::write_with(path, |file| backup.write(file))
        .map_err(|error| files::cannot_write(path, error))?;
    let (file, games) = (display_path(path), backup.games);
    let message = t!("backup-written", file = file.as_str(), games);
    out.message(json!({ "file": file, "games": games }), &message)
}

pub fn restore(app: &App, out: Output, path: &Path) -> Result<()> {
    let restored = with_notice(t!("progress-files"), || app.store.restore(path))?;
    out.message(
        json!({ "added": restored.games }),
        &records::restored(restored),
    )
}
