//! Asking for a file to write or to read.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::{
    menus::terminal::ui::{Ui, attempt, titled},
    support::{
        files,
        text::{layout::wrap, shown, t},
    },
};

impl Ui {
    /// Writes a file where the user says, by default in the working directory, and then
    /// shows what `told` makes of its path.
    pub fn export(
        &self,
        title: String,
        default: &Path,
        fill: impl FnOnce(&mut dyn io::Write) -> io::Result<()>,
        told: impl Fn(String) -> String,
    ) -> io::Result<()> {
        let places = [
            (t!("export-here", file = shown(default)), true),
            (t!("export-elsewhere"), false),
        ];
        let path = match self.choose(&titled(&title), &places, None)? {
            Some(true) => Some(default.to_owned()),
            Some(false) => self.ask_path(&title)?,
            None => None,
        };
        let Some(path) = path.map(std::path::absolute).transpose()? else {
            return Ok(());
        };
        if !self.may_write(&path)? {
            return Ok(());
        }
        match attempt(
            files::write_with(&path, fill).map_err(|error| files::cannot_write(&path, error)),
        ) {
            Some(()) => self.page(title, |width| wrap(&told(shown(&path)), width)),
            None => Ok(()),
        }
    }

    /// Whether there is no such file yet, or the user lets it be replaced.
    pub fn may_write(&self, path: &Path) -> io::Result<bool> {
        Ok(!path.exists()
            || self.confirm(t!("ask-replace", file = shown(path)), t!("menu-replace"))?)
    }

    pub fn ask_path(&self, title: &str) -> io::Result<Option<PathBuf>> {
        self.ask(&titled(title).with([t!("ask-file")]), |typed| {
            Ok(as_a_shell_would(typed))
        })
    }
}

/// No shell has seen a typed path, so `~/` is still to be expanded. A file that is dragged
/// into the window comes in quotes, or with a backslash before each space.
fn as_a_shell_would(typed: &str) -> PathBuf {
    let unquoted = ['"', '\'']
        .into_iter()
        .find_map(|quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let typed = match unquoted {
        Some(unquoted) => unquoted.to_owned(),
        None if cfg!(windows) => typed.to_owned(),
        None => typed
            .replace("\\ ", " ")
            .replace("\\(", "(")
            .replace("\\)", ")"),
    };
    let expanded = typed
        .strip_prefix("~/")
        .zip(etcetera::home_dir().ok())
        .map(|(rest, home)| home.join(rest));
    expanded.unwrap_or_else(|| typed.into())
}
