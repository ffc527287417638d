//! Telling that long work is under way.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use noppa_solver::Control;

use crate::{report, text::t};

/// Work that ends sooner than this shows no bar at all.
const REFRESH: Duration = Duration::from_millis(250);
const STEPS: u64 = 1000;

/// Does some work, with a bar on standard error if that is a terminal.
pub fn with_progress<T>(label: String, control: &Control, work: impl FnOnce() -> T) -> T {
    let mut bar = None;
    let result = watched(work, || {
        let bar = bar.get_or_insert_with(|| new_bar(label.clone()));
        bar.set_position((control.fraction() * STEPS as f64) as u64);
    });
    bar.inspect(ProgressBar::finish_and_clear);
    result
}

/// Likewise with one sentence, for plain mode, which never moves the cursor.
pub fn with_notice<T>(label: String, work: impl FnOnce() -> T) -> T {
    let mut untold = io::stderr().is_terminal().then_some(label);
    watched(work, || {
        if let Some(label) = untold.take() {
            report::note(&t!("progress-wait", work = label));
        }
    })
}

fn watched<T>(work: impl FnOnce() -> T, mut refresh: impl FnMut() + Send) -> T {
    let (working, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                refresh();
            }
        });
        let _working = working;
        work()
    })
}

fn new_bar(label: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{wide_bar}] {percent:>3}% {elapsed:>3}");
    ProgressBar::new(STEPS)
        .with_style(style.expect("the template is valid").progress_chars("=> "))
        .with_message(label)
}
