//! Taking the records out of Noppa and into it: backups, and exports for other programs.

use std::io;
use std::path::Path;

use crate::app::App;
use crate::game::Game;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::{file_prompt, pager, progress};
use crate::output::view::records;
use crate::output::{csv, json};
use crate::support::dates;
use crate::support::report::or_warn;
use crate::support::text::t;

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Backup,
    Restore,
    Csv,
    Json,
}

/// Returns whether a backup has been restored.
pub fn run(app: &App, games: &[Game]) -> io::Result<bool> {
    let mut menu = Menu::new();
    menu.item(t!("records-backup"), MenuItem::Backup);
    menu.item(t!("records-restore"), MenuItem::Restore);
    if !games.is_empty() {
        menu.item(t!("records-export", format = "CSV"), MenuItem::Csv);
        menu.item(t!("records-export", format = "JSON"), MenuItem::Json);
    }
    menu.back(t!("menu-back"));
    let heading = titled(title(t!("records-transfer"))).with([t!("records-transfer-text")]);
    let mut selected = None;
    while let Some(item) = menu.choose_from(&heading, &mut selected)? {
        match item {
            MenuItem::Backup => back_up(app)?,
            MenuItem::Restore if restore(app)? => return Ok(true),
            MenuItem::Restore => {}
            MenuItem::Csv => export("csv", |file| {
                // Without the byte order mark, Excel reads the file in an old code page.
                file.write_all("\u{feff}".as_bytes())?;
                // Where the decimal mark is a comma, Excel splits cells at semicolons.
                let separator = if t!("decimal-mark") == "," { ';' } else { ',' };
                csv::write_csv(games, separator, file)
            })?,
            MenuItem::Json => export("json", |file| json::games::write_json(games, file))?,
        }
    }
    Ok(false)
}

fn title(item: String) -> String {
    item.trim_end_matches('.').to_owned()
}

fn back_up(app: &App) -> io::Result<()> {
    let title = title(t!("records-backup"));
    let Some(backup) = or_warn(progress::show_busy(&title, || app.store.backup())?) else {
        return Ok(());
    };
    file_prompt::export(
        title.clone(),
        Path::new(&format!("noppa-backup-{}.zip", dates::today())),
        |file| progress::show_busy(&title, || backup.write(file))?,
        |file| t!("backup-written", file, games = backup.games),
    )
}

fn restore(app: &App) -> io::Result<bool> {
    let title = title(t!("records-restore"));
    while let Some(path) = file_prompt::choose_file(&title, "zip")? {
        if let Some(restored) = or_warn(progress::show_busy(&title, || app.store.restore(&path))?) {
            pager::show_text(title, &records::restored(restored))?;
            return Ok(true);
        }
    }
    Ok(false)
}

fn export(
    extension: &str,
    write: impl FnOnce(&mut dyn io::Write) -> io::Result<()>,
) -> io::Result<()> {
    file_prompt::export(
        t!("records-export", format = extension.to_uppercase()),
        Path::new(&format!("noppa-history.{extension}")),
        write,
        |file| t!("saved-in", file),
    )
}
