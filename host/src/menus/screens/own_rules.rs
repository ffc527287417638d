//! The user's own rule sets, which can be edited, renamed and deleted.

use std::io;
use std::path::Path;

use super::rule_editor::{EditItem, RuleEditor};
use super::save_rules;
use crate::app::App;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::{list, question};
use crate::rules::{RuleFile, all_rule_files, delete_rule_file, rename_rule_file};
use crate::storage::LastSetup;
use crate::support::report::{self, or_warn};
use crate::support::text::{display_path, t};

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Edit,
    Rename,
    Delete,
}

/// `current` is the key of a rule set that the caller is using. It is changed if that is renamed.
pub fn run(app: &App, current: &mut String) -> io::Result<()> {
    loop {
        let files = all_rule_files(&app.home);
        let mut menu = Menu::new();
        for (index, file) in files.iter().enumerate() {
            if let Some(path) = &file.path {
                let file_name = display_path(Path::new(path.file_name().unwrap_or_default()));
                menu.item(file.name(), (index, path)).value(file_name);
            }
        }
        let heading = titled(t!("own-title")).with([t!("own-text")]);
        match menu.choose(&heading)? {
            Some((index, path)) => manage(app, &files[index], path, current)?,
            None => return Ok(()),
        }
    }
}

fn manage(app: &App, file: &RuleFile, path: &Path, current: &mut String) -> io::Result<()> {
    let mut menu = Menu::new();
    // Writing a file with errors back would drop the parts that could not be read.
    if file.is_well_formed() {
        menu.item(t!("own-edit"), MenuItem::Edit);
        menu.item(t!("own-rename"), MenuItem::Rename);
    }
    menu.item(t!("own-delete"), MenuItem::Delete);
    menu.back(t!("menu-back"));
    let errors = file.describe(file.errors());
    let heading = titled(file.name()).with([display_path(path)]);
    match menu.choose(&heading.with(errors.lines().map(str::to_owned)))? {
        Some(MenuItem::Edit) => edit(app, file, path)?,
        Some(MenuItem::Rename) => {
            let heading = titled(file.name()).with([t!("ask-rules-name")]);
            let rename = |name: &str| rename_rule_file(&app.home, file, name);
            if let Some(renamed) = question::ask(&heading, rename)? {
                LastSetup::follow_rename(&app.home, &file.key, &renamed.key);
                if *current == file.key {
                    *current = renamed.key;
                }
            }
        }
        Some(MenuItem::Delete) => {
            let question = t!("own-delete-question", name = file.name());
            if list::confirm(question, t!("own-delete-now"))? {
                or_warn(delete_rule_file(path));
            }
        }
        None => {}
    }
    Ok(())
}

/// Lets the user change the rules until they save them or give the changes up.
fn edit(app: &App, file: &RuleFile, path: &Path) -> io::Result<()> {
    let Some(mut editor) = RuleEditor::new(file.clone(), &app.catalogue(), app.limits()) else {
        return Ok(());
    };
    // `Some(None)` is the item that saves.
    let mut selected: Option<Option<EditItem>> = None;
    loop {
        let mut menu = Menu::new();
        menu.item(t!("keep-in-place", name = file.name()), None);
        editor.add_items(&mut menu, &app.home, Some);
        let errors = editor.errors_in(&editor.spec);
        let heading = titled(file.name()).with(errors.iter().map(|error| format!("! {error}")));
        match menu.choose_from(&heading, &mut selected)? {
            Some(Some(item)) => drop(editor.edit(item, &app.home)?),
            Some(None) if !errors.is_empty() => report::warn(t!("setup-mend-first")),
            Some(None) if save_rules::save_in_place(&mut editor, file, path).is_some() => {
                return Ok(());
            }
            Some(None) => {}
            None if !editor.changed => return Ok(()),
            None if list::confirm(t!("own-not-saved", name = file.name()), t!("setup-forget"))? => {
                return Ok(());
            }
            None => {}
        }
    }
}
