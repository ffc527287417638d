//! The command line: from arguments to a command, and from its result to an exit status.

mod args;
mod commands;
mod exit;
mod output;

use std::{ffi::OsString, panic, panic::AssertUnwindSafe, process::ExitCode};

use anyhow::Result;
use noppa_engine::SIDES;
use noppa_solver::Vectors;

use self::{
    args::{Cli, Command, Global, RulesFlags},
    commands::{games, learning, manual, plugins, rules, solving},
    exit::{Reason, WRONG_USAGE, exit},
    output::Output,
};
use crate::{
    app::App,
    menus,
    output::view,
    plugins::child,
    support::{files::cannot_read, report, report::usage_error, text, text::t},
};

/// Runs the program with its arguments, its own name first.
pub fn run(arguments: Vec<OsString>) -> ExitCode {
    if arguments
        .get(1)
        .is_some_and(|first| first == child::COMMAND)
    {
        return child::run(&arguments[2..]).map_or(WRONG_USAGE.into(), |()| ExitCode::SUCCESS);
    }
    match Cli::read(arguments) {
        Ok(cli) => {
            let result = panic::catch_unwind(AssertUnwindSafe(|| execute(cli)));
            exit(result.map_or(Reason::Panic, Reason::from))
        }
        Err(error) if error.use_stderr() => {
            // clap quotes what was typed, control characters and all.
            report::note(&error.render().to_string());
            WRONG_USAGE.into()
        }
        Err(help) => exit(help.print().map_err(anyhow::Error::from).into()),
    }
}

fn execute(cli: Cli) -> Result<()> {
    let out = Output {
        json: cli.global.json,
    };
    // These must work whatever state the user's files are in.
    match &cli.command {
        Some(Command::Completions { shell }) => return manual::completions(out, *shell),
        Some(Command::Man { out: folder }) => return manual::pages(out, folder.as_deref()),
        _ => {}
    }

    exit::on_ctrl_c();
    // Other commands have no game to save and no screen to give back.
    #[cfg(unix)]
    if let None | Some(Command::Play(_) | Command::Resume { .. } | Command::Practice(_)) =
        cli.command
    {
        exit::on_signals()?;
    }
    let mut app = start(cli.global)?;
    let Some(command) = cli.command else {
        return if cli.list_combinations {
            plugins::list_combinations(&app, out, cli.dice, cli.sides.unwrap_or(SIDES))
        } else {
            open_menus(&mut app, out)
        };
    };
    match command {
        Command::Play(flags) => games::play(&mut app, out, &flags),
        Command::Resume { game, plain, undo } => {
            games::resume(&mut app, out, game.as_deref(), plain, undo)
        }
        Command::Saves => games::saves(&app, out),
        Command::Discard { game } => games::discard(&app, out, &game),
        Command::History(flags) => games::history(&app, out, &flags),
        Command::Stats { review } => games::stats(&app, out, review),
        Command::Review {
            game,
            steps,
            aim,
            solver,
        } => learning::review(&app, out, game.as_deref(), (steps, aim), &solver),
        Command::Practice(flags) => learning::practice(&app, out, &flags),
        Command::Rules {
            add: Some(file), ..
        } => rules::add(&app, out, &file),
        Command::Rules { rules: None, .. } => rules::list(&app, out),
        Command::Rules {
            rules: Some(name),
            source,
            ..
        } => rules::explain(&app, out, &name, source),
        Command::Share {
            rules,
            out: file,
            force,
            changes,
        } => rules::share(
            &app,
            out,
            &RulesFlags { rules, changes },
            file.as_deref(),
            force,
        ),
        Command::Score { rules, roll, dice } => rules::score(&app, out, &rules, roll, &dice),
        Command::Odds { rules, solver } => solving::odds(&app, out, &rules, &solver),
        Command::Solve {
            rules,
            solver,
            need: None,
            duel: false,
        } => solving::solve(&app, out, &rules, &solver),
        Command::Solve {
            rules,
            solver,
            need,
            ..
        } => solving::solve_race(&app, out, &rules, need, &solver),
        Command::Advise(flags) => solving::advise(&app, out, &flags),
        Command::Simulate(flags) => solving::simulate(&app, out, &flags),
        Command::Plugin(command) => plugins::run(&app, out, &command),
        Command::Completions { .. } | Command::Man { .. } => unreachable!("done above"),
    }
}

/// Resolves the flags, the settings and the locale into how the program behaves.
fn start(global: Global) -> Result<App> {
    // A write past the user's limit on file sizes then fails, as on a full disk.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    output::choose_colours();
    let flagged = global.lang.and_then(|typed| {
        text::languages()
            .into_iter()
            .find(|code| code.eq_ignore_ascii_case(&typed))
    });
    // JSON is the same in every language.
    let fixed = if global.json {
        Some(text::ENGLISH)
    } else {
        flagged
    };
    text::set_language(fixed.unwrap_or_else(text::locale_language));

    for path in global.plugins_dir.iter().chain(&global.plugin) {
        path.symlink_metadata()
            .map_err(|error| cannot_read(path, error))?;
    }
    let mut app = App::new(global.plugins_dir)?;
    if let (None, Some(code)) = (fixed, app.settings.language) {
        text::set_language(code);
    }
    limit_vectors()?;
    view::set_unicode(app.settings.unicode);
    for path in &global.plugin {
        let library = crate::plugins::library_for(&app.search, path)?;
        app.search.extra_files.push(library);
    }
    Ok(app)
}

fn limit_vectors() -> Result<()> {
    let typed = std::env::var_os("NOPPA_VECTORS").unwrap_or_default();
    let typed = text::lookup::key(&typed.to_string_lossy());
    match Vectors::ALL
        .into_iter()
        .find(|vectors| vectors.id() == typed)
    {
        Some(vectors) => vectors.limit_process(),
        None if typed.is_empty() => {}
        None => {
            return Err(usage_error(t!(
                "bad-vectors",
                words = text::list(Vectors::ALL.map(Vectors::id))
            )));
        }
    }
    Ok(())
}

fn open_menus(app: &mut App, out: Output) -> Result<()> {
    if out.json || !menus::terminal::is_available() {
        return Err(usage_error(t!("no-terminal")));
    }
    Ok(menus::run(app)?)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn the_definitions_are_consistent() {
        Cli::command().debug_assert();
    }
}
