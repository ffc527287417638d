//! Asks for a file to write or to read.

use std::io;
use std::path::{Path, PathBuf};

use super::heading::titled;
use super::menu::Menu;
use super::{list, pager, question};
use crate::support::files;
use crate::support::report::or_warn;
use crate::support::text::{display_path, t};

/// Writes a file where the user says, by default in the working directory. Then it shows the
/// message that `confirmation` makes from the file's path.
pub fn export(
    title: String,
    default: &Path,
    write: impl FnOnce(&mut dyn io::Write) -> io::Result<()>,
    confirmation: impl Fn(String) -> String,
) -> io::Result<()> {
    let places = [
        (t!("export-here", file = display_path(default)), true),
        (t!("export-elsewhere"), false),
    ];
    let here = std::env::current_dir().ok();
    let heading =
        titled(&title).with(here.map(|folder| t!("export-folder", folder = display_path(&folder))));
    let path = match list::choose(&heading, &places, None)? {
        Some(true) => Some(default.to_owned()),
        Some(false) => ask_path(&title)?,
        None => None,
    };
    let Some(path) = path.map(std::path::absolute).transpose()? else {
        return Ok(());
    };
    if !may_write(&path)? {
        return Ok(());
    }
    let written =
        files::write_with(&path, write).map_err(|error| files::cannot_write(&path, error));
    match or_warn(written) {
        Some(()) => pager::show_text(title, &confirmation(display_path(&path))),
        None => Ok(()),
    }
}

/// Whether the file does not exist yet, or the user agrees to replace it.
pub fn may_write(path: &Path) -> io::Result<bool> {
    Ok(!path.exists()
        || list::confirm(
            t!("ask-replace", file = display_path(path)),
            t!("menu-replace"),
        )?)
}

/// Offers the files in the working directory that have this extension, and any other path.
pub fn choose_file(title: &str, extension: &str) -> io::Result<Option<PathBuf>> {
    let here = std::env::current_dir().unwrap_or_default();
    let mut menu = Menu::new();
    for path in files::list(&here).into_iter().rev() {
        if files::has_extension(&path, extension) {
            let name = PathBuf::from(path.file_name().unwrap_or_default());
            menu.item(display_path(&name), Some(name));
        }
    }
    menu.item(t!("import-elsewhere"), None);
    let heading = titled(title).with([t!("export-folder", folder = display_path(&here))]);
    match menu.choose_unless_single(&heading)? {
        Some(None) => ask_path(title),
        chosen => Ok(chosen.flatten()),
    }
}

pub fn ask_path(title: &str) -> io::Result<Option<PathBuf>> {
    ask_path_with(title, t!("ask-file"))
}

/// Like [`ask_path`], with a question of the caller's own.
pub fn ask_path_with(title: &str, question: String) -> io::Result<Option<PathBuf>> {
    let heading = titled(title).with([question]);
    question::ask(&heading, |typed| anyhow::Ok(parse_path(typed)))
}

/// Reads a path that was typed, or dragged into the window. A dragged path arrives quoted as for a
/// shell, and always begins at the root. Any other text, such as `Ann's rules.toml`, is the path as
/// it stands, except that `~/` is the user's home.
fn parse_path(typed: &str) -> PathBuf {
    let unquoted = if cfg!(windows) {
        Some(typed.trim_matches('"').to_owned())
    } else if typed.starts_with(['/', '~', '"', '\'']) && !Path::new(typed).exists() {
        shlex::split(typed)
            .and_then(|words| <[String; 1]>::try_from(words).ok())
            .map(|[word]| word)
    } else {
        None
    };
    let path = unquoted.as_deref().unwrap_or(typed);
    match (path.strip_prefix("~/"), etcetera::home_dir()) {
        (Some(rest), Ok(home)) => home.join(rest),
        _ => path.into(),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_dragged_path_is_unquoted_and_a_typed_one_is_kept() {
        for (typed, path) in [
            (
                r"/Mobile\ Documents/com\~apple\~CloudDocs/x.toml",
                "/Mobile Documents/com~apple~CloudDocs/x.toml",
            ),
            (r"'/home/Ann'\''s games/x.toml'", "/home/Ann's games/x.toml"),
            ("\"Our Yatzy.toml\"", "Our Yatzy.toml"),
            ("Our Yatzy.toml", "Our Yatzy.toml"),
            ("/games/Our Yatzy.toml", "/games/Our Yatzy.toml"),
            ("/games/Ann's.toml", "/games/Ann's.toml"),
            ("Ann's and Bo's.toml", "Ann's and Bo's.toml"),
            (r"C:\Games\x.toml", r"C:\Games\x.toml"),
        ] {
            assert_eq!(parse_path(typed), Path::new(path), "{typed}");
        }
    }
}
