//! One rule file: its text, what it says, and what is wrong with it.

use std::path::{Path, PathBuf};

use noppa_engine::Limits;

use super::{RuleSpec, Rulebook, read, share, warnings};
use crate::{
    plugins::Catalogue,
    support::{
        files,
        text::lookup,
        toml_file::{FileError, Source},
    },
};

/// A rule file, sound or not.
#[derive(Clone, Debug)]
pub struct RuleFile {
    /// What `--rules` calls it: the file's name without its ending.
    pub key: String,
    /// Where it is, unless it is built in.
    pub path: Option<PathBuf>,
    /// What it says, as far as that could be read.
    pub spec: Option<RuleSpec>,
    source: Source,
    pub(super) faults: Vec<FileError>,
}

impl RuleFile {
    /// A rule file that is not on the disk.
    pub fn from_text(key: &str, text: &str) -> Self {
        Self::parse(
            key.to_owned(),
            None,
            Source {
                name: key.to_owned(),
                text: text.to_owned(),
                ..Source::default()
            },
        )
    }

    /// A rule file on the disk, or a letter with a shared game in it.
    pub fn read(path: &Path) -> Self {
        let key = key_of(path);
        let unread = |name, fault| Self {
            key: key.clone(),
            path: Some(path.to_owned()),
            spec: None,
            source: Source {
                name,
                ..Source::default()
            },
            faults: vec![fault],
        };
        match Source::read(path) {
            Ok(source) => match share::unwrap(&source.text) {
                Ok(text) => Self::parse(key, Some(path.to_owned()), Source { text, ..source }),
                Err(fault) => unread(source.name, fault),
            },
            Err(error) => unread(key.clone(), error.to_string().into()),
        }
    }

    fn parse(key: String, path: Option<PathBuf>, source: Source) -> Self {
        let (spec, faults) = source.parse(|reader, root| read::spec(reader, &root, &key));
        Self {
            key,
            path,
            spec: spec.flatten(),
            source,
            faults,
        }
    }

    /// The text of the file.
    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// What players call the rule set.
    pub fn name(&self) -> &str {
        self.spec.as_ref().map_or(&self.key, |spec| spec.name.get())
    }

    /// Its line on what kind of game it is, if it has one.
    pub fn description(&self) -> Option<&str> {
        Some(self.spec.as_ref()?.description.as_ref()?.get())
    }

    /// Whether the file is sound in itself, whatever the plugins and limits are.
    pub fn is_well_formed(&self) -> bool {
        self.faults.is_empty()
    }

    /// What is wrong with the file in itself.
    pub fn faults(&self) -> &[FileError] {
        &self.faults
    }

    /// The playable rules, or all the faults at once.
    pub fn resolve(
        &self,
        catalogue: &Catalogue,
        limits: Limits,
    ) -> Result<Rulebook, Vec<FileError>> {
        match self
            .spec
            .as_ref()
            .map(|spec| spec.resolve(catalogue, limits))
        {
            Some(Ok(rulebook)) if self.faults.is_empty() => Ok(rulebook),
            resolved => Err([
                self.faults.clone(),
                resolved.and_then(Result::err).unwrap_or_default(),
            ]
            .concat()),
        }
    }

    /// What is hardly meant in the rules that this has resolved to, a line each.
    pub fn doubts(
        &self,
        rulebook: &Rulebook,
        catalogue: &Catalogue,
        limits: Limits,
    ) -> Vec<String> {
        let Some(spec) = &self.spec else {
            return Vec::new();
        };
        let mut doubts = warnings::hopeless_boxes(spec, rulebook);
        if self.path.is_some() {
            doubts.extend(warnings::slips(spec, rulebook, catalogue, limits));
        }
        self.describe(&doubts).lines().map(str::to_owned).collect()
    }

    /// The faults, a line each, with their places in this file.
    pub fn describe(&self, faults: &[FileError]) -> String {
        let mut faults = faults.to_vec();
        if self.path.is_none() {
            // A line in a file that the user cannot open is of no help.
            faults.iter_mut().for_each(|fault| fault.span = None);
        }
        self.source.format_errors(&faults)
    }
}

/// The name by which `--rules` knows the rule file at this path.
pub fn key_of(path: &Path) -> String {
    lookup::key(&files::stem(&without_txt(path)))
}

/// Notepad adds `.txt` to a name unless it is told not to.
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
    use crate::{support::text::is_clean, test_inputs};

    proptest! {
        #![proptest_config(test_inputs::seeded(1000))]

        #[test]
        fn a_damaged_rule_file_gives_harmless_faults(bytes in prop_oneof![
            test_inputs::damaged(include_bytes!("../../rules/yahtzee.toml").to_vec()),
            test_inputs::damaged(include_bytes!("../../rules/generala.toml").to_vec()),
            test_inputs::damaged(include_bytes!("../../rules/kismet.toml").to_vec()),
            test_inputs::damaged(include_bytes!("../../rules/yamb.toml").to_vec()),
        ]) {
            let file = RuleFile::from_text("junk", &String::from_utf8_lossy(&bytes));
            // No plugin is loaded, so every file has some fault.
            let faults = file.resolve(&Default::default(), noppa_engine::Limits::DEFAULT).unwrap_err();
            prop_assert!(!faults.is_empty() && file.describe(&faults).lines().all(is_clean));
        }
    }
}
