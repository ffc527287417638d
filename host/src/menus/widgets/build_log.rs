//! Shows what git and cargo are doing while a plugin is installed.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex};

use console::style;
use noppa_solver::Control;

use super::progress;
use crate::output::view::turn::Size;
use crate::plugins::Watcher;
use crate::support::locked;
use crate::support::text::layout::ellipsize;

/// How many of the tools' latest lines are kept, to be shown if the work fails.
const KEPT_LINES: usize = 60;

/// How many of them are shown while the work goes on.
const SHOWN_LINES: usize = 8;

#[derive(Clone, Default)]
pub struct BuildLog {
    lines: Arc<Mutex<Lines>>,
    control: Arc<Control>,
}

#[derive(Default)]
struct Lines {
    step: String,
    from_tools: VecDeque<String>,
}

/// Does work that reports to a log, and shows the log meanwhile. Esc stops the work.
pub fn follow<T>(title: &str, work: impl FnOnce(&BuildLog) -> T) -> io::Result<(T, BuildLog)> {
    let log = BuildLog::default();
    let shown = log.clone();
    let status = Box::new(move |size| shown.latest(size));
    let result = progress::wait_showing(title, &log.control, status, || work(&log))?;
    Ok((result, log))
}

impl BuildLog {
    pub fn was_stopped(&self) -> bool {
        self.control.check().is_err()
    }

    /// The latest lines from git and cargo, without those in which cargo only reports its progress.
    pub fn tool_lines(&self) -> Vec<String> {
        let is_progress = |line: &&String| {
            let verb = line.split_whitespace().next().unwrap_or_default();
            [
                "Compiling",
                "Downloading",
                "Downloaded",
                "Adding",
                "Finished",
            ]
            .contains(&verb)
        };
        let lines = &locked(&self.lines).from_tools;
        let others = lines.iter().filter(|line| !is_progress(line));
        others.cloned().collect()
    }

    fn latest(&self, size: Size) -> Vec<String> {
        let Lines { step, from_tools } = &*locked(&self.lines);
        let count = SHOWN_LINES.min(size.rows.saturating_sub(1));
        let latest = from_tools
            .iter()
            .skip(from_tools.len().saturating_sub(count));
        let dim = |line: &String| style(ellipsize(line, size.columns)).dim().to_string();
        let step = ellipsize(step, size.columns);
        [step].into_iter().chain(latest.map(dim)).collect()
    }
}

impl Watcher for BuildLog {
    fn step(&self, step: String) {
        locked(&self.lines).step = step;
    }

    fn line(&self, line: String) {
        let lines = &mut locked(&self.lines).from_tools;
        if lines.len() == KEPT_LINES {
            lines.pop_front();
        }
        lines.push_back(line);
    }

    fn lends_terminal(&self) -> bool {
        false
    }

    fn is_stopped(&self) -> bool {
        self.was_stopped()
    }
}
