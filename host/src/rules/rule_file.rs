//! One rule file: its text, the rule set in it, and its errors.

use std::path::{Path, PathBuf};

use noppa_engine::Limits;

use super::{RuleSpec, Rulebook, read, share, warnings, write};
use crate::plugins::Catalogue;
use crate::support::files;
use crate::support::text::lookup;
use crate::support::toml_file::{FileError, Source};

/// A rule file, which may have errors.
#[derive(Clone, Debug)]
pub struct RuleFile {
    /// The name by which `--rules` knows the file: its file name without the extension.
    pub key: String,
    /// `None` if the file is not on the disk, as with the stock rule sets.
    pub path: Option<PathBuf>,
    /// The rule set, as far as it could be parsed.
    pub spec: Option<RuleSpec>,
    source: Source,
    pub(super) errors: Vec<FileError>,
}

impl RuleFile {
    pub fn from_text(key: &str, text: &str) -> Self {
        let source = Source {
            name: key.to_owned(),
            text: text.to_owned(),
            ..Source::default()
        };
        Self::parse(key.to_owned(), None, source)
    }

    /// Reads a rule file from the disk. It may also be an email with a shared game in it.
    pub fn read(path: &Path) -> Self {
        let key = key_of(path);
        let unreadable = |name, error| Self {
            key: key.clone(),
            path: Some(path.to_owned()),
            spec: None,
            source: Source {
                name,
                ..Source::default()
            },
            errors: vec![error],
        };
        match Source::read(path) {
            Ok(source) => match share::extract(&source.text) {
                Ok(text) => Self::parse(key, Some(path.to_owned()), Source { text, ..source }),
                Err(error) => unreadable(source.name, error),
            },
            Err(error) => unreadable(key.clone(), error.to_string().into()),
        }
    }

    fn parse(key: String, path: Option<PathBuf>, source: Source) -> Self {
        let (spec, errors) = source.parse(|reader, root| read::spec(reader, &root, &key));
        Self {
            key,
            path,
            spec: spec.flatten(),
            source,
            errors,
        }
    }

    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// This file's text, changed as little as possible so that it holds `changed`. It is `None` if
    /// the file has errors.
    pub(super) fn text_for(&self, changed: &RuleSpec) -> Option<String> {
        let spec = self.spec.as_ref().filter(|_| self.is_well_formed())?;
        let text = write::with_changes(self.text(), spec, changed).ok()?;
        Some(self.source.format.apply(&text))
    }

    /// The name of the rule set, or the file's key if the rule set could not be parsed.
    pub fn name(&self) -> &str {
        self.spec.as_ref().map_or(&self.key, |spec| spec.name.get())
    }

    pub fn description(&self) -> Option<&str> {
        Some(self.spec.as_ref()?.description.as_ref()?.get())
    }

    /// Whether the file has no errors of its own. It may still not fit the plugins or the limits.
    pub fn is_well_formed(&self) -> bool {
        self.errors.is_empty()
    }

    /// The errors that do not depend on the plugins or the limits.
    pub fn errors(&self) -> &[FileError] {
        &self.errors
    }

    /// Makes playable rules, or returns the file's own errors together with those of resolving it.
    pub fn resolve(
        &self,
        catalogue: &Catalogue,
        limits: Limits,
    ) -> Result<Rulebook, Vec<FileError>> {
        let Some(spec) = &self.spec else {
            return Err(self.errors.clone());
        };
        match spec.resolve(catalogue, limits) {
            Ok(rulebook) if self.is_well_formed() => Ok(rulebook),
            Ok(_) => Err(self.errors.clone()),
            Err(more) => Err([self.errors.clone(), more].concat()),
        }
    }

    /// The warnings about this file, one per line. `rulebook` is the result of resolving the file.
    pub fn warnings(
        &self,
        rulebook: &Rulebook,
        catalogue: &Catalogue,
        limits: Limits,
    ) -> Vec<String> {
        let Some(spec) = &self.spec else {
            return Vec::new();
        };
        let mut all = warnings::impossible_boxes(spec, rulebook);
        // These are for the file's author, so a stock file has none.
        if self.path.is_some() {
            all.extend(warnings::unknown_exceptions(spec, catalogue, limits));
            all.extend(warnings::duplicate_names(spec, rulebook));
            all.extend(warnings::conflicting_tables(spec, rulebook, catalogue));
        }
        self.describe(&all).lines().map(str::to_owned).collect()
    }

    /// Formats errors one per line, with their line and column in this file.
    pub fn describe(&self, errors: &[FileError]) -> String {
        let mut errors = errors.to_vec();
        if self.path.is_none() {
            // A line number is of no help in a file that the user cannot open.
            errors.iter_mut().for_each(|error| error.span = None);
        }
        self.source.format_errors(&errors)
    }
}

/// The name by which `--rules` knows the rule file at this path.
pub fn key_of(path: &Path) -> String {
    lookup::key(&files::stem(&without_txt(path)))
}

/// Removes the `.txt` that Notepad adds to a file name by default.
pub fn without_txt(path: &Path) -> PathBuf {
    if files::has_extension(path, "txt") {
        path.with_extension("")
    } else {
        path.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::support::text::is_clean;
    use crate::test_inputs;

    proptest! {
        #![proptest_config(test_inputs::seeded(1000))]

        #[test]
        fn a_damaged_rule_file_gives_errors_that_are_safe_to_print(bytes in prop_oneof![
            test_inputs::damaged(include_bytes!("../../rules/yahtzee.toml").to_vec()),
            test_inputs::damaged(include_bytes!("../../rules/generala.toml").to_vec()),
            test_inputs::damaged(include_bytes!("../../rules/kismet.toml").to_vec()),
            test_inputs::damaged(include_bytes!("../../rules/yamb.toml").to_vec()),
        ]) {
            let file = RuleFile::from_text("junk", &String::from_utf8_lossy(&bytes));
            // No plugin is loaded, so every file has an error.
            let errors = file.resolve(&Default::default(), noppa_engine::Limits::DEFAULT).unwrap_err();
            prop_assert!(!errors.is_empty() && file.describe(&errors).lines().all(is_clean));
        }
    }
}
