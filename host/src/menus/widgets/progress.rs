//! The work that the menus are waiting for, which Esc and Ctrl-C stop.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use noppa_solver::Control;

/// Stops the work that the menus are waiting for, and tells whether there was any.
pub fn stop_work() -> bool {
    awaited().take().inspect(|work| work.cancel()).is_some()
}

fn awaited() -> MutexGuard<'static, Option<Arc<Control>>> {
    static AWAITED: Mutex<Option<Arc<Control>>> = Mutex::new(None);
    AWAITED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The result of some work, unless it is stopped.
pub(in crate::menus) fn unless_stopped<T>(work: impl FnOnce(&Control) -> T) -> Option<T> {
    let control = Arc::new(Control::new());
    *awaited() = Some(Arc::clone(&control));
    let result = work(&control);
    awaited().take().map(|_| result)
}
