//! The list of rule sets, by family.

use std::io;

use super::{own_rules, save_rules};
use crate::app::App;
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::output::view;
use crate::rules::{RuleFamily, RuleFile, all_rule_files, family_of, replacement_notes};
use crate::support::report;
use crate::support::text::{layout, t};

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    /// The rule file with this index.
    File(usize),
    Import,
    OwnRules,
}

/// Asks for a rule set that can be played. `current` is the key of the one that is selected first.
/// If the user renames that rule set meanwhile, `current` follows it.
pub fn run(app: &App, title: String, current: &mut String) -> io::Result<Option<RuleFile>> {
    let mut selected = None;
    loop {
        let mut files = all_rule_files(&app.home);
        files.sort_by_key(family_of);
        let catalogue = app.catalogue();
        let resolve = |file: &RuleFile| file.resolve(&catalogue, app.limits());
        let families = layout::widest(files.iter().map(family_name));
        let mut menu = Menu::new();
        for (index, file) in files.iter().enumerate() {
            let family = layout::left(&family_name(file), families);
            let mut label = format!("{family}  {}", file.name());
            if files[..index]
                .iter()
                .any(|other| other.name() == file.name())
            {
                label += &format!(" ({})", file.key);
            }
            menu.item(label, MenuItem::File(index))
                .value(view::rules::summary(file, &resolve(file)));
        }
        menu.item(t!("add-item"), MenuItem::Import);
        if files.iter().any(|file| file.path.is_some()) {
            menu.item(t!("own-item"), MenuItem::OwnRules);
        }
        let index = files.iter().position(|file| file.key == *current);
        selected = selected.or(index.map(MenuItem::File));
        let heading = titled(&title)
            .with([t!("choose-rules-text")])
            .with(replacement_notes(&files));
        match menu.choose_from(&heading, &mut selected)? {
            None => return Ok(None),
            Some(MenuItem::File(index)) => match resolve(&files[index]) {
                Ok(_) => return Ok(Some(files.swap_remove(index))),
                Err(errors) => report::warn(files[index].describe(&errors)),
            },
            Some(MenuItem::Import) => {
                if let Some(added) = save_rules::import(app)? {
                    return Ok(Some(added));
                }
            }
            Some(MenuItem::OwnRules) => {
                own_rules::run(app, current)?;
                selected = None;
            }
        }
    }
}

fn family_name(file: &RuleFile) -> String {
    match family_of(file) {
        RuleFamily::General => t!("family-general"),
        RuleFamily::Nordic => t!("family-nordic"),
        RuleFamily::American => t!("family-american"),
        RuleFamily::Columns => t!("family-columns"),
        RuleFamily::Other => t!("family-other"),
        RuleFamily::Own => t!("family-own"),
    }
}
