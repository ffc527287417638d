//! Shows the progress of long work on standard error.

use std::cell::RefCell;
use std::io::IsTerminal;
use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use std::{io, mem, thread};

use indicatif::{ProgressBar, ProgressStyle};
use noppa_solver::Control;

use crate::support::text::t;
use crate::support::{locked, report};

/// Work that ends sooner than this shows no bar at all.
const REFRESH: Duration = Duration::from_millis(250);
const STEPS: u64 = 1000;

thread_local! {
    /// The label of the work that this thread is doing, while its progress is being shown.
    static LABEL: RefCell<Option<Arc<Mutex<String>>>> = const { RefCell::new(None) };
}

/// Runs `work`, with a progress bar on standard error if that is a terminal. A nested call shares
/// the outer call's bar, so it must be given the same `control`.
pub fn with_progress<T>(label: String, control: &Control, work: impl FnOnce() -> T) -> T {
    let mut bar = None;
    let result = run_with_refresh(label, work, |label| {
        let bar = bar.get_or_insert_with(|| new_bar(label.clone()));
        bar.set_position((control.fraction() * STEPS as f64) as u64);
        bar.set_message(label);
    });
    bar.inspect(ProgressBar::finish_and_clear);
    result
}

/// Like [`with_progress`], but prints one sentence, because plain mode never moves the cursor.
pub fn with_notice<T>(label: String, work: impl FnOnce() -> T) -> T {
    let mut is_printed = false;
    run_with_refresh(label, work, |label| {
        if !mem::replace(&mut is_printed, true) {
            report::note(&t!("progress-wait", work = label));
        }
    })
}

/// Runs `work`, and meanwhile calls `refresh` regularly with the label of the innermost work.
fn run_with_refresh<T>(
    label: String,
    work: impl FnOnce() -> T,
    mut refresh: impl FnMut(String) + Send,
) -> T {
    // The part that starts a thread is not generic, so that it is compiled only once.
    let mut work = Some(work);
    let mut result = None;
    refresh_during(
        label,
        &mut || result = work.take().map(|work| work()),
        &mut refresh,
    );
    result.expect("the work has been run")
}

fn refresh_during(label: String, work: &mut dyn FnMut(), refresh: &mut (dyn FnMut(String) + Send)) {
    if !io::stderr().is_terminal() {
        return work();
    }
    if let Some(shown) = LABEL.with_borrow(Clone::clone) {
        let outer = mem::replace(&mut *locked(&shown), label);
        work();
        *locked(&shown) = outer;
        return;
    }
    let shown = Arc::new(Mutex::new(label));
    let (working, ended) = mpsc::channel::<()>();
    LABEL.set(Some(Arc::clone(&shown)));
    thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                let label = locked(&shown).clone();
                refresh(label);
            }
        });
        let _working = working;
        work();
    });
    LABEL.set(None);
}

fn new_bar(label: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{wide_bar}] {percent:>3}% {elapsed:>3}");
    ProgressBar::new(STEPS)
        .with_style(style.expect("the template is valid").progress_chars("=> "))
        .with_message(label)
}
