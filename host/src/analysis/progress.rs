//! Telling that long work is under way.

use std::{
    cell::RefCell,
    io,
    io::IsTerminal,
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc, mpsc::RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use noppa_solver::Control;

use crate::support::{report, text::t};

/// Work that ends sooner than this shows no bar at all.
const REFRESH: Duration = Duration::from_millis(250);
const STEPS: u64 = 1000;

thread_local! {
    /// The name of the work that this thread is doing, while that is being watched.
    static LABEL: RefCell<Option<Arc<Mutex<String>>>> = const { RefCell::new(None) };
}

/// Does some work, with a bar on standard error if that is a terminal. Work that is part of other
/// work shares its bar, and must share its control.
pub fn with_progress<T>(label: String, control: &Control, work: impl FnOnce() -> T) -> T {
    let mut bar = None;
    let result = watched(label, work, |label| {
        let bar = bar.get_or_insert_with(|| new_bar(label.clone()));
        bar.set_position((control.fraction() * STEPS as f64) as u64);
        bar.set_message(label);
    });
    bar.inspect(ProgressBar::finish_and_clear);
    result
}

/// Likewise with one sentence, for plain mode, which never moves the cursor.
pub fn with_notice<T>(label: String, work: impl FnOnce() -> T) -> T {
    let mut has_told = false;
    watched(label, work, |label| {
        if !mem::replace(&mut has_told, true) {
            report::note(&t!("progress-wait", work = label));
        }
    })
}

/// Calls `refresh` now and then with the name of the innermost work that is under way.
fn watched<T>(
    label: String,
    work: impl FnOnce() -> T,
    mut refresh: impl FnMut(String) + Send,
) -> T {
    fn locked(label: &Mutex<String>) -> MutexGuard<'_, String> {
        label.lock().unwrap_or_else(PoisonError::into_inner)
    }
    if !io::stderr().is_terminal() {
        return work();
    }
    if let Some(shown) = LABEL.with_borrow(Clone::clone) {
        let outer = mem::replace(&mut *locked(&shown), label);
        let result = work();
        *locked(&shown) = outer;
        return result;
    }
    let (shown, (working, ended)) = (Arc::new(Mutex::new(label)), mpsc::channel::<()>());
    LABEL.set(Some(Arc::clone(&shown)));
    let result = thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                let label = locked(&shown).clone();
                refresh(label);
            }
        });
        let _working = working;
        work()
    });
    LABEL.set(None);
    result
}

fn new_bar(label: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{wide_bar}] {percent:>3}% {elapsed:>3}");
    ProgressBar::new(STEPS)
        .with_style(style.expect("the template is valid").progress_chars("=> "))
        .with_message(label)
}
