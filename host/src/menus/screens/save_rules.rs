//! Keeping a rule set, sending it to a friend, and taking in one that a friend has sent.

use std::{
    cmp::Reverse,
    io,
    path::{Path, PathBuf},
};

use super::rule_editor::RuleEditor;
use crate::{
    app::App,
    menus::widgets::{
        file_prompt,
        heading::{Heading, titled},
        list, pager, question,
    },
    rules::{
        RuleFile, RuleSpec, add_rule_file, is_shared_game, path_for_name, save_rule_file, share,
    },
    support::{
        files,
        report::or_warn,
        text::{Localized, display_path, lookup, t},
    },
};

#[derive(Clone, PartialEq)]
enum Keeping {
    InPlace(PathBuf),
    UnderName,
    Send,
    Back,
}

/// Offers to save the rules, and to write them for a friend.
pub fn keep(app: &App, editor: &mut RuleEditor, heading: &Heading) -> io::Result<()> {
    let own = editor.file(&app.home).and_then(|file| file.path);
    let in_place = own
        .filter(|path| editor.changed && path.starts_with(app.home.rules()))
        .map(|path| {
            (
                t!("keep-in-place", name = editor.spec.name.get()),
                Keeping::InPlace(path),
            )
        });
    let others = [
        (t!("keep-under-name"), Keeping::UnderName),
        (t!("keep-send"), Keeping::Send),
        (t!("keep-back"), Keeping::Back),
    ];
    let items: Vec<_> = in_place.into_iter().chain(others).collect();
    let saved = match list::choose(heading, &items, None)? {
        Some(Keeping::InPlace(path)) if file_prompt::may_write(&path)? => {
            save(editor, editor.spec.name.clone(), path)
        }
        Some(Keeping::UnderName) => save_under_name(app, editor)?,
        // Changed rules should not reach a friend under the name of the rules they came from.
        Some(Keeping::Send) if !editor.changed || save_under_name(app, editor)?.is_some() => {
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
    let read = |name: &str| {
        path_for_name(&app.home, name).map(|path| (Localized::untranslated(name), path))
    };
    Ok(match question::ask(&heading, read)? {
        Some((name, path)) if file_prompt::may_write(&path)? => save(editor, name, path),
        _ => None,
    })
}

fn save(editor: &mut RuleEditor, name: Localized, path: PathBuf) -> Option<PathBuf> {
    // A line about the rules that these came from would not be true of them.
    let description = editor
        .spec
        .description
        .clone()
        .filter(|_| name == editor.spec.name);
    let spec = RuleSpec {
        name,
        description,
        ..editor.spec.clone()
    };
    or_warn(save_rule_file(&spec, &path))?;
    *editor = RuleEditor::of(RuleFile::read(&path))?;
    Some(path)
}

fn send(app: &App, editor: &RuleEditor) -> io::Result<()> {
    let Some(text) = or_warn(share(&editor.spec, &app.catalogue(), app.limits())) else {
        return Ok(());
    };
    file_prompt::export(
        t!("keep-send-title"),
        Path::new(&format!("noppa-{}.toml", lookup::file_key(&editor.key))),
        |file| file.write_all(text.as_bytes()),
        |file| t!("share-written", file = file),
    )
}

/// Puts a file among the user's rule sets, and gives the copy.
pub fn take_in(app: &App) -> io::Result<Option<RuleFile>> {
    let found = shared_games()
        .into_iter()
        .map(|path| (display_path(&path), Some(path)));
    let items: Vec<_> = found.chain([(t!("add-elsewhere"), None)]).collect();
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
            let invented = named.filter(|spec| spec.when.is_some()).filter_map(|spec| {
                let row =
                    (rulebook.rows().iter()).find(|&row| rulebook.row_id(row) == spec.id.value)?;
                Some(format!(
                    "{}: {}.",
                    rulebook.texts(row).name(),
                    rulebook.rule(row)
                ))
            });
            let heading = titled(t!("add-done"))
                .with([rulebook.title()])
                .with(invented);
            list::choose(&heading, &[(t!("menu-done"), ())], None)?;
            return Ok(Some(copy));
        }
    }
}

/// The shared games in the working directory and among the downloads, the latest first.
fn shared_games() -> Vec<PathBuf> {
    let is_text = |path: &PathBuf| {
        ["toml", "txt"]
            .iter()
            .any(|ending| files::has_extension(path, ending))
    };
    let here = Path::new(".");
    let downloads = etcetera::home_dir().ok().map(|home| home.join("Downloads"));
    let downloads = downloads.filter(|folder| !files::is_same(folder, here));
    let listed = files::list(here)
        .into_iter()
        .chain(downloads.iter().flat_map(|folder| files::list(folder)));
    let mut found: Vec<PathBuf> = listed
        .filter(|path| is_text(path) && is_shared_game(path))
        .collect();
    found.sort_by_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
    found
}
