//! The commands that describe the command line itself: `completions` and `man`.

use std::fs;
use std::path::Path;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Command, CommandFactory};
use clap_complete::Shell;

use crate::cli::args::Cli;
use crate::cli::output::Output;
use crate::rules;
use crate::support::files::cannot_write;

pub fn completions(out: Output, shell: Shell) -> Result<()> {
    let mut command = with_rule_sets(Cli::command());
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "noppa", &mut script);
    let script = with_files(&String::from_utf8(script)?, shell);
    out.write(|out| out.write_all(script.as_bytes()))
}

/// Makes a script offer files beside the stock rule sets. clap can offer only one or the other,
/// though bash falls back on files by itself.
fn with_files(script: &str, shell: Shell) -> String {
    let names: Vec<&str> = rules::stock_keys().collect();
    let (first, all) = (names[0], names.join(" "));
    match shell {
        Shell::Zsh => script.replace(
            &format!(":({all})"),
            &format!(r#": _alternative "names\:rule set\:({all})" "files\:file\:_files""#),
        ),
        Shell::Fish => script.replace(&format!("-f -a \"{first}"), &format!("-F -a \"{first}")),
        _ => script.to_owned(),
    }
}

/// Lists the stock rule sets as the values of every `rules` argument, for completion only. The real
/// parser takes any file too.
fn with_rule_sets(command: Command) -> Command {
    let named = command.mut_args(|argument| {
        if argument.get_id() != "rules" {
            return argument;
        }
        argument.value_parser(PossibleValuesParser::new(rules::stock_keys()))
    });
    named.mut_subcommands(with_rule_sets)
}

/// Prints the main page, or writes all the pages into a folder.
pub fn pages(out: Output, folder: Option<&Path>) -> Result<()> {
    // `help` has no page to refer to.
    let command = Cli::command().disable_help_subcommand(true);
    match folder {
        None => out.write(|out| clap_mangen::Man::new(command).render(out)),
        Some(folder) => fs::create_dir_all(folder)
            .and_then(|()| clap_mangen::generate_to(command, folder))
            .map_err(|error| cannot_write(folder, error)),
    }
}
