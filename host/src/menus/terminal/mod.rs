//! The terminal while the menus have it: taking it over, reading keys and drawing screens.
//!
//! Lists are the one exception. dialoguer reads the keys for them and draws them, as
//! `widgets/list.rs` explains.

mod full_screen;
mod keys;
mod screen;
#[cfg(any(windows, test))]
mod windows_keys;

pub use self::full_screen::{FEWEST_ROWS, FullScreen, is_available, restore};
pub use self::keys::{Key, discard_input};
pub use self::screen::{Frame, Screen, Update, forget_frame, paint, run, size};
