//! Shows the progress of long work, and lets the user stop it with Esc or Ctrl-C.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::{io, panic, thread};

use noppa_solver::Control;

use super::heading::{Heading, titled};
use crate::analysis::with_progress;
use crate::menus::terminal::{self, Frame, Key, Screen, Update};
use crate::output::view::turn::Size;
use crate::support::locked;
use crate::support::text::t;

/// Does work that may take long. It gives `None` if the user stops the work.
pub fn wait_for<T>(title: String, work: impl FnOnce(&Control) -> T) -> io::Result<Option<T>> {
    let control = Arc::new(Control::new());
    let with_bar = || with_progress(t!("progress-thinking"), &control, || work(&control));
    let result = wait_showing(&title, &control, Box::new(|_| Vec::new()), with_bar)?;
    // The progress bar has been drawn below the heading.
    terminal::forget_frame();
    Ok(control.check().ok().map(|()| result))
}

/// Gives the lines that say how some work is going, for a window of this size.
pub type Status = Box<dyn Fn(Size) -> Vec<String> + Send>;

/// Does work while its status is shown. Esc and Ctrl-C cancel `control`, which the work must watch.
pub fn wait_showing<T>(
    title: &str,
    control: &Arc<Control>,
    status: Status,
    work: impl FnOnce() -> T,
) -> io::Result<T> {
    *work_in_progress() = Some(Arc::clone(control));
    let (working, work_ended) = mpsc::channel();
    let screen = show_in_background(Waiting {
        heading: titled(title).with([t!("menu-working")]),
        status,
        work_ended,
    });
    let result = work();
    drop(working);
    work_in_progress().take();
    screen
        .join()
        .unwrap_or_else(|panic| panic::resume_unwind(panic))?;
    Ok(result)
}

/// Does work on the user's files, which may take a moment but should not be stopped halfway.
pub fn show_busy<T>(title: &str, work: impl FnOnce() -> T) -> io::Result<T> {
    let heading = titled(title).with([t!("menu-busy")]);
    terminal::paint(heading.lines(&[], terminal::size(), 1).into())?;
    Ok(work())
}

fn show_in_background(screen: Waiting) -> thread::JoinHandle<io::Result<()>> {
    thread::spawn(|| terminal::run(screen).inspect_err(|_| _ = stop_work()))
}

/// Stops the work that the menus are waiting for, and tells whether there was any.
pub fn stop_work() -> bool {
    work_in_progress()
        .take()
        .inspect(|work| work.cancel())
        .is_some()
}

fn work_in_progress() -> MutexGuard<'static, Option<Arc<Control>>> {
    static WORK: Mutex<Option<Arc<Control>>> = Mutex::new(None);
    locked(&WORK)
}

struct Waiting {
    heading: Heading,
    status: Status,
    /// Nothing is sent on this channel. It is closed when the work ends.
    work_ended: Receiver<()>,
}

impl Screen for Waiting {
    type Outcome = ();

    fn draw(&mut self, size: Size) -> Frame {
        let mut lines = self.heading.lines(&[], size, 1);
        let rows = size.rows.saturating_sub(lines.len() + 1);
        lines.extend((self.status)(Size { rows, ..size }).into_iter().take(rows));
        lines.into()
    }

    fn press(&mut self, key: Key) -> io::Result<Option<()>> {
        if key == Key::Escape {
            stop_work();
        }
        Ok(None)
    }

    fn update(&mut self) -> io::Result<Update<()>> {
        Ok(match self.work_ended.try_recv() {
            Err(TryRecvError::Empty) => Update::Animate,
            _ => Update::End(()),
        })
    }
}
