//! Saving a rule set, writing it for a friend, and importing one that a friend has sent.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use super::rule_editor::RuleEditor;
use crate::app::App;
use crate::menus::widgets::heading::{Heading, titled};
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::{file_prompt, list, pager, question};
use crate::rules::{RuleFile, add_rule_file, is_shared_game, path_for_name, save_rule_file, share};
use crate::support::files;
use crate::support::report::or_warn;
use crate::support::text::{Localized, display_path, lookup, t};

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    InPlace,
    UnderName,
    Send,
}

/// Offers to save the rules, and to write them for a friend.
pub fn run(app: &App, editor: &mut RuleEditor, heading: &Heading) -> io::Result<()> {
    let mut menu = Menu::new();
    let file = editor.file(&app.home);
    let own_file = file
        .as_ref()
        .and_then(|file| Some((file, file.path.as_ref()?)));
    if own_file.is_some() && editor.changed {
        let label = t!("keep-in-place", name = editor.spec.name.get());
        menu.item(label, MenuItem::InPlace);
    }
    menu.item(t!("keep-under-name"), MenuItem::UnderName);
    menu.item(t!("keep-send"), MenuItem::Send);
    menu.back(t!("keep-back"));
    let saved = match menu.choose(heading)? {
        Some(MenuItem::InPlace) => {
            own_file.and_then(|(file, path)| save_in_place(editor, file, path))
        }
        Some(MenuItem::UnderName) => save_under_name(app, editor)?,
        // Changed rules should not reach a friend under the name of the rules they came from.
        Some(MenuItem::Send) if !editor.changed || save_under_name(app, editor)?.is_some() => {
            return send(app, editor);
        }
        _ => None,
    };
    saved.map_or(Ok(()), |path| {
        pager::show_text(
            t!("keep-title"),
            &t!("saved-in", file = display_path(&path)),
        )
    })
}

fn save_under_name(app: &App, editor: &mut RuleEditor) -> io::Result<Option<PathBuf>> {
    let heading = titled(t!("keep-title")).with([t!("ask-rules-name")]);
    let parse = |name: &str| {
        path_for_name(&app.home, name).map(|path| (Localized::untranslated(name), path))
    };
    Ok(match question::ask(&heading, parse)? {
        Some((name, path)) if file_prompt::may_write(&path)? => save_as(editor, name, path),
        _ => None,
    })
}

fn save_as(editor: &mut RuleEditor, name: Localized, path: PathBuf) -> Option<PathBuf> {
    let mut spec = editor.spec.clone();
    if name != spec.name {
        // The description of the original rules would not be true of these.
        spec.description = None;
        spec.name = name;
    }
    or_warn(save_rule_file(&spec, None, &path))?;
    *editor = editor.for_file(RuleFile::read(&path))?;
    Some(path)
}

/// Writes the editor's changes into the user's `file`, which is at `path`. It returns the path, or
/// warns and returns `None`.
pub fn save_in_place(editor: &mut RuleEditor, file: &RuleFile, path: &Path) -> Option<PathBuf> {
    or_warn(save_rule_file(&editor.spec, Some(file), path))?;
    *editor = editor.for_file(RuleFile::read(path))?;
    Some(path.to_owned())
}

fn send(app: &App, editor: &RuleEditor) -> io::Result<()> {
    let Some(text) = or_warn(share(&editor.spec, &app.catalogue(), app.limits())) else {
        return Ok(());
    };
    file_prompt::export(
        t!("keep-send-title"),
        Path::new(&format!("noppa-{}.toml", lookup::file_key(&editor.key))),
        |file| file.write_all(text.as_bytes()),
        |file| t!("share-written", file),
    )
}

/// Asks for a file, copies it among the user's rule sets, and returns the copy.
pub fn import(app: &App) -> io::Result<Option<RuleFile>> {
    let mut items = Vec::new();
    for path in shared_games() {
        items.push((display_path(&path), Some(path)));
    }
    items.push((t!("add-elsewhere"), None));
    let heading = titled(t!("add-title")).with([t!("add-text")]);
    loop {
        let path = match list::choose(&heading, &items, None)? {
            Some(Some(path)) => Some(path),
            Some(None) => file_prompt::ask_path(&t!("add-title"))?,
            None => return Ok(None),
        };
        let file = path.map(|path| RuleFile::read(&path));
        if let Some(file) = file
            && let Some(rulebook) = or_warn(app.resolve(&file))
            && let Some((copy, _)) = or_warn(add_rule_file(&app.home, &file))
        {
            let named = copy.spec.iter().flat_map(|spec| spec.boxes.value.named());
            let invented = named
                .filter(|spec| spec.own_condition().is_some())
                .filter_map(|spec| {
                    let mut rows = rulebook.rows().iter();
                    let row = rows.find(|&row| rulebook.row_id(row) == spec.id.value)?;
                    let name = rulebook.texts(row).name();
                    Some(format!("{name}: {}.", rulebook.rule(row)))
                });
            let heading = titled(t!("add-done"))
                .with([rulebook.title()])
                .with(invented);
            list::choose(&heading, &[(t!("menu-done"), ())], None)?;
            return Ok(Some(copy));
        }
    }
}

/// The shared games in the working directory and in the downloads folder, newest first.
fn shared_games() -> Vec<PathBuf> {
    let is_text =
        |path: &PathBuf| files::has_extension(path, "toml") || files::has_extension(path, "txt");
    let here = Path::new(".");
    let downloads = etcetera::home_dir().ok().map(|home| home.join("Downloads"));
    let downloads = downloads.filter(|folder| !files::is_same(folder, here));
    let mut found = files::list(here);
    found.extend(downloads.iter().flat_map(|folder| files::list(folder)));
    found.retain(|path| is_text(path) && is_shared_game(path));
    found.sort_by_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
    found
}
