//! The command line. It parses the arguments, runs a command, and ends with an exit status.
//!
//! To add a command:
//!
//! 1. Add a variant to `Command` in `args/mod.rs`, with a struct for its flags if it has several.
//!    Their doc comments become the help.
//! 2. Write its function in the file for its subject in `commands/`. Print the result with
//!    `Output::either`, which takes JSON from `output/json/` and lines from `output/view/`.
//! 3. Call that function from the `match` at the end of `execute` below.

mod args;
mod commands;
mod exit;
mod output;

use std::ffi::OsString;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use anyhow::Result;
use noppa_engine::SIDES;
use noppa_solver::Vectors;

use self::args::{Cli, Command, Global};
use self::commands::{games, learning, manual, plugins, records, rules, solving};
use self::exit::{Reason, WRONG_USAGE, exit};
use self::output::{Output, ToolMessages};
use crate::app::App;
use crate::menus;
use crate::output::view;
use crate::plugins::child;
use crate::support::files::cannot_read;
use crate::support::report::usage_error;
use crate::support::text::t;
use crate::support::{report, text};

/// Runs the program. The first argument is the program's own name.
pub fn run(arguments: Vec<OsString>) -> ExitCode {
    // The program starts itself with this hidden command to load a plugin in a child process.
    let command = arguments.get(1);
    if command.is_some_and(|command| command == child::COMMAND) {
        return child::run(&arguments[2..]).map_or(WRONG_USAGE.into(), |()| ExitCode::SUCCESS);
    }
    match Cli::parse_any_case(arguments) {
        Ok(cli) => {
            let result = panic::catch_unwind(AssertUnwindSafe(|| execute(cli)));
            exit(result.map_or(Reason::Panic, Reason::from))
        }
        Err(error) if error.use_stderr() => {
            // clap quotes what was typed, so its message may hold control characters to clean.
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
    // These two commands must work whatever state the user's files are in.
    match &cli.command {
        Some(Command::Completions { shell }) => return manual::completions(out, *shell),
        Some(Command::Man { out: folder }) => return manual::pages(out, folder.as_deref()),
        _ => {}
    }

    exit::on_ctrl_c();
    #[cfg(unix)]
    exit::on_signals()?;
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
        Command::Resume(flags) => games::resume(&mut app, out, &flags),
        Command::Saves => records::saves(&app, out),
        Command::Discard(flags) => records::discard(&app, out, &flags),
        Command::History(flags) => records::history(&app, out, &flags),
        Command::Stats(flags) => records::stats(&app, out, &flags),
        Command::Rename(flags) => records::rename(&app, out, &flags),
        Command::Backup(flags) => records::backup(&app, out, &flags),
        Command::Restore { file } => records::restore(&app, out, &file),
        Command::Review(flags) => learning::review(&app, out, &flags),
        Command::Practice(flags) => learning::practice(&app, out, &flags),
        Command::Rules(flags) => rules::rules(&app, out, &flags),
        Command::Share(flags) => rules::share(&app, out, &flags),
        Command::Score(flags) => rules::score(&app, out, &flags),
        Command::Odds(flags) => solving::odds(&app, out, &flags),
        Command::Solve(flags) => solving::solve(&app, out, &flags),
        Command::Advise(flags) => solving::advise(&app, out, &flags),
        Command::Simulate(flags) => solving::simulate(&app, out, &flags),
        Command::Plugin(command) => plugins::run(&app, out, &command),
        Command::Completions { .. } | Command::Man { .. } => unreachable!("done above"),
    }
}

/// Sets the colours and the language, loads the settings, and adds the plugins that flags name.
fn start(global: Global) -> Result<App> {
    // With this handler, a write past the user's limit on file sizes fails as on a full disk,
    // instead of killing the program.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    let flagged = global.lang.and_then(|typed| {
        text::languages()
            .into_iter()
            .find(|code| code.eq_ignore_ascii_case(&typed))
    });
    // JSON is the same in every language.
    let forced = if global.json {
        Some(text::ENGLISH)
    } else {
        flagged
    };
    text::set_language(forced.unwrap_or_else(text::locale_language));

    for path in global.plugins_dir.iter().chain(&global.plugin) {
        path.symlink_metadata()
            .map_err(|error| cannot_read(path, error))?;
    }
    let mut app = App::new(global.plugins_dir)?;
    if let (None, Some(code)) = (forced, app.settings.language) {
        text::set_language(code);
    }
    limit_vectors()?;
    view::set_unicode(app.settings.unicode);
    for path in &global.plugin {
        let library = crate::plugins::library_for(&app.search, path, &ToolMessages)?;
        app.search.extra_files.push(library);
    }
    Ok(app)
}

/// Applies `NOPPA_VECTORS`, which limits the vector instructions that the solver may use.
fn limit_vectors() -> Result<()> {
    let typed = std::env::var_os("NOPPA_VECTORS").unwrap_or_default();
    let typed = text::lookup::key(&typed.to_string_lossy());
    if typed.is_empty() {
        return Ok(());
    }
    let mut all = Vectors::ALL.into_iter();
    let Some(vectors) = all.find(|vectors| vectors.id() == typed) else {
        let words = text::list(Vectors::ALL.map(Vectors::id));
        return Err(usage_error(t!("bad-vectors", words)));
    };
    vectors.limit_process();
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
    fn clap_accepts_the_command_definitions() {
        Cli::command().debug_assert();
    }
}
