//! Solutions that were slow to make, kept on the disk under a hash of their rules and
//! score tables. Anything that goes wrong here only means solving again.

use std::{
    fs::{self, File},
    path::PathBuf,
    sync::Arc,
    time::SystemTime,
};

use noppa_engine::{Progress, Rules};
use noppa_solver::{Cost, Solution};

use crate::files;

const EXTENSION: &str = "solution";

/// A folder of solutions.
#[derive(Clone, Debug)]
pub struct Cache {
    /// The folder.
    pub folder: PathBuf,
    /// The most that its solutions may take together.
    pub max_bytes: u64,
}

impl Cache {
    fn path(&self, rules: &Rules, from: Progress) -> PathBuf {
        self.folder
            .join(format!("{}.{EXTENSION}", Solution::key(rules, from)))
    }

    pub(super) fn has(&self, rules: &Rules, from: Progress) -> bool {
        self.path(rules, from).exists()
    }

    pub(super) fn read(&self, rules: &Arc<Rules>, from: Progress) -> Option<Solution> {
        let path = self.path(rules, from);
        let solution = Solution::read_from(rules, from, File::open(&path).ok()?).ok()?;
        // The file's age is how long it has gone unused.
        let _ = File::options()
            .write(true)
            .open(path)
            .and_then(|file| file.set_modified(SystemTime::now()));
        Some(solution)
    }

    pub(super) fn write(&self, solution: &Solution, from: Progress, cost: Cost) {
        if cost.bytes <= self.max_bytes as f64 {
            let _ = files::write_with(&self.path(solution.rules(), from), |file| {
                solution.write_to(file)
            });
        }
        self.trim();
    }

    /// Deletes the solutions that have gone longest unused, until the rest fit.
    fn trim(&self) {
        let solutions = files::list(&self.folder)
            .into_iter()
            .filter(|path| files::has_extension(path, EXTENSION));
        let described = solutions.filter_map(|path| {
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
