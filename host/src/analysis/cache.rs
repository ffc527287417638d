//! A disk cache of solutions and estimates that were slow to compute, keyed by a hash of the rules
//! and score tables. Errors are ignored, because they only mean computing the same thing again.

use std::fs::File;
use std::path::PathBuf;
use std::time::SystemTime;
use std::{fs, io};

use noppa_engine::{Fingerprint, Progress, Rules};
use noppa_solver::{Estimate, ReadError, Solution, TrainingSchedule};

use crate::support::files;

const EXTENSIONS: [&str; 2] = ["solution", "estimate"];

/// The name of a file in the cache: its key and its extension.
pub(super) struct Entry(Fingerprint, &'static str);

impl Entry {
    pub fn solution(rules: &Rules, from: Progress) -> Self {
        Self(Solution::key(rules, from), EXTENSIONS[0])
    }

    pub fn estimate(rules: &Rules, schedule: TrainingSchedule) -> Self {
        Self(Estimate::key(rules, schedule), EXTENSIONS[1])
    }
}

#[derive(Clone, Debug)]
pub struct Cache {
    pub folder: PathBuf,
    /// The most disk space that the files may take together.
    pub max_bytes: u64,
}

impl Cache {
    fn path(&self, Entry(key, extension): &Entry) -> PathBuf {
        self.folder.join(format!("{key}.{extension}"))
    }

    pub(super) fn has(&self, entry: &Entry) -> bool {
        self.path(entry).exists()
    }

    pub(super) fn read<T>(
        &self,
        entry: &Entry,
        read: impl FnOnce(File) -> Result<T, ReadError>,
    ) -> Option<T> {
        let path = self.path(entry);
        let content = read(File::open(&path).ok()?).ok()?;
        // The modification time records when the file was last used.
        let _ = File::options()
            .write(true)
            .open(path)
            .and_then(|file| file.set_modified(SystemTime::now()));
        Some(content)
    }

    /// Stores a file of about `bytes` bytes, unless it is larger than the whole cache.
    pub(super) fn write(
        &self,
        entry: &Entry,
        bytes: f64,
        write: impl FnOnce(&mut dyn io::Write) -> io::Result<()>,
    ) {
        if bytes <= self.max_bytes as f64 {
            let _ = files::write_with(&self.path(entry), |file| write(file));
        }
        self.trim();
    }

    /// Deletes the least recently used files until the rest fit.
    fn trim(&self) {
        let is_ours = |path: &PathBuf| {
            files::is_draft(path)
                || EXTENSIONS
                    .iter()
                    .any(|extension| files::has_extension(path, extension))
        };
        let described = fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .filter_map(|entry| Some(entry.ok()?.path()))
            .filter(is_ours)
            .filter_map(|path| {
                let file = path.metadata().ok()?;
                Some((file.modified().ok()?, file.len(), path))
            });
        let mut by_age: Vec<_> = described.collect();
        by_age.sort();
        let mut bytes_kept = 0;
        for (_, bytes, path) in by_age.into_iter().rev() {
            bytes_kept += bytes;
            if bytes_kept > self.max_bytes {
                let _ = fs::remove_file(path);
            }
        }
    }
}
