//! A progress bar for long work.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use noppa_solver::Control;

/// Work that ends sooner than this shows no bar at all.
const REFRESH: Duration = Duration::from_millis(250);
const STEPS: u64 = 1000;

/// Does some work, with a bar on standard error if that is a terminal.
pub fn with_progress<T>(label: String, control: &Control, work: impl FnOnce() -> T) -> T {
    let (working, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut bar = None;
            while ended.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                let bar = bar.get_or_insert_with(|| new_bar(label.clone()));
                bar.set_position((control.fraction() * STEPS as f64) as u64);
            }
            bar.inspect(ProgressBar::finish_and_clear);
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
