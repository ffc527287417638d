//! Writes a new plugin crate.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::{MAX_NAME_LENGTH, SearchPaths, is_id};
use crate::support::files::{self, cannot_write};
use crate::support::report::usage_error;
use crate::support::text::{display_path, excerpt, lookup, t};

/// A working plugin to start from, and the id in it that is replaced with the new plugin's id.
pub struct Template {
    source: &'static str,
    id: &'static str,
}

impl Template {
    pub const COMBINATION: Self = Self {
        source: include_str!("../../templates/lib.rs"),
        id: "lucky-sevens",
    };

    pub const FAMILY: Self = Self {
        source: include_str!("../../templates/family.rs"),
        id: "above",
    };

    fn source_for(&self, id: &str) -> String {
        // The templates already use these names.
        let taken = [
            "Combination",
            "Dice",
            "Err",
            "Family",
            "None",
            "Ok",
            "Option",
            "Phrase",
            "Result",
            "Self",
            "Some",
            "Texts",
        ];
        let type_name = |id: &str| {
            let name: String = id.split('-').map(lookup::title).collect();
            if taken.contains(&name.as_str()) {
                format!("My{name}")
            } else {
                name
            }
        };
        // The source is split at its quotes, so the pieces with odd indices are strings.
        let rename = |(index, piece): (usize, &str)| match piece {
            _ if index % 2 == 0 => piece.replace(&type_name(self.id), &type_name(id)),
            _ if piece == self.id => id.to_owned(),
            _ if piece == lookup::title(self.id) => lookup::title(id),
            _ => piece.to_owned(),
        };
        let pieces: Vec<String> = self.source.split('"').enumerate().map(rename).collect();
        pieces.join("\"")
    }
}

macro_rules! api_files {
    ($($file:literal),*) => { [$(($file, include_str!(concat!("../../../plugin-api/", $file)))),*] };
}

/// A crate outside the checkout gets a copy of the API, so that it needs no published version.
const API: [(&str, &str); 8] = api_files![
    "Cargo.toml",
    "src/lib.rs",
    "src/abi.rs",
    "src/combination.rs",
    "src/dice.rs",
    "src/export.rs",
    "src/family.rs",
    "src/phrase.rs"
];

/// A crate that has just been written.
pub struct NewCrate {
    pub folder: PathBuf,
    /// The checkout that it is part of, if any.
    pub checkout: Option<PathBuf>,
}

/// Writes a new crate into `parent`. By default it goes into the working directory, or into the
/// checkout's `plugins/` if the working directory is in the checkout.
pub fn create(
    search: &SearchPaths,
    typed: &str,
    parent: Option<&Path>,
    template: &Template,
) -> Result<NewCrate> {
    let id = lookup::key(typed);
    let well_formed = is_id(&id) && id.starts_with(|c: char| c.is_ascii_lowercase());
    if !well_formed || id.len() > MAX_NAME_LENGTH {
        let name = excerpt(typed);
        let message = t!("plugin-bad-name", name, most = MAX_NAME_LENGTH);
        return Err(usage_error(message));
    }
    if id == "api" {
        return Err(usage_error(t!("plugin-name-reserved", name = id)));
    }
    if files::is_device_name(&id) {
        return Err(usage_error(t!("plugin-name-device", name = id)));
    }
    let has_working_directory = |checkout: &PathBuf| {
        let paths = [Path::new("."), checkout].map(Path::canonicalize);
        matches!(paths, [Ok(here), Ok(checkout)] if here.starts_with(&checkout))
    };
    let checkout = search.checkout().filter(has_working_directory);
    let checkout = checkout.filter(|_| parent.is_none());
    let folder = match &checkout {
        Some(checkout) => checkout.join("plugins").join(&id),
        None => parent.unwrap_or(Path::new("")).join(&id),
    };
    if folder.symlink_metadata().is_ok() {
        bail!(t!("plugin-folder-taken", folder = display_path(&folder)));
    }

    let mut contents = vec![
        ("Cargo.toml".to_owned(), manifest(&id, checkout.is_some())),
        ("src/lib.rs".to_owned(), template.source_for(&id)),
    ];
    if checkout.is_none() {
        contents.push(("README.md".to_owned(), readme(&id)));
        contents.push((".gitignore".to_owned(), "/target\n".to_owned()));
        contents
            .extend(API.map(|(file, text)| (format!("noppa-plugin-api/{file}"), text.to_owned())));
    }
    for (file, text) in contents {
        let path = folder.join(file);
        if let Err(error) = files::write(&path, text) {
            // Half a crate in plugins/ would keep the whole workspace from building.
            let _ = fs::remove_dir_all(&folder);
            return Err(cannot_write(&path, error));
        }
    }
    Ok(NewCrate { folder, checkout })
}

fn manifest(id: &str, in_checkout: bool) -> String {
    let api = if in_checkout {
        "noppa-plugin-api.workspace = true\n"
    } else {
        "noppa-plugin-api = { path = \"noppa-plugin-api\" }\n\n\
         # A number that overflows is then a panic, and never a wrong score.\n\
         [profile.release]\noverflow-checks = true\n\n\
         # The crate stands by itself, wherever it is put.\n[workspace]\n"
    };
    let title = lookup::title(id);
    format!(
        "[package]\nname = \"noppa-plugin-{id}\"\nedition = \"2024\"\npublish = false\n\
         # Players see these in their list of plugins.\nversion = \"0.1.0\"\n\
         description = \"{title}, for the Noppa dice game\"\n\
         # repository = \"https://example.org/you/{id}\"\n\n\
         [lib]\ncrate-type = [\"cdylib\"]\n\n[dependencies]\n{api}"
    )
}

fn readme(id: &str) -> String {
    include_str!("../../templates/README.md")
        .replace("{title}", &lookup::title(id))
        .replace("{id}", id)
}
