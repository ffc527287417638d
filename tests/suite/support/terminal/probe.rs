//! Asks the system whether the game is waiting for a key. Silence cannot tell: on a busy
//! machine, a game in the middle of a computer's turn is silent too.

pub use system::Probe;

/// What [`Probe::mark_output`] sends. The game never writes it.
pub const MARK: u8 = 0;

#[cfg(target_os = "linux")]
mod system {
    use std::{fs, os::fd::OwnedFd};

    use portable_pty::MasterPty;
    use rustix::{
        event::{PollFd, PollFlags, Timespec, poll},
        fs::{Mode, OFlags},
    };

    pub struct Probe {
        /// The game's end of the terminal.
        device: OwnedFd,
        process: u32,
        /// Some kernels never name the function in which a process sleeps.
        has_told: bool,
    }

    impl Probe {
        pub fn new(master: &dyn MasterPty, process: u32) -> Self {
            let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
            Self {
                device: rustix::fs::open(master.tty_name().unwrap(), flags, Mode::empty()).unwrap(),
                process,
                has_told: false,
            }
        }

        /// Whether the game has read every key and waits for another, if that can be known.
        pub fn wants_key(&mut self) -> Option<bool> {
            // In this order, or the game might be waking up for the last key.
            let mut watched = [PollFd::new(&self.device, PollFlags::IN)];
            let all_read = poll(&mut watched, Some(&Timespec::default())) == Ok(0);
            let sleeps_in = fs::read_to_string(format!("/proc/{}/wchan", self.process)).ok()?;
            self.has_told |= sleeps_in != "0";
            self.has_told
                .then(|| all_read && sleeps_in.contains("poll"))
        }

        /// Puts a mark behind all that the game has written so far, and tells whether it could.
        pub fn mark_output(&self) -> bool {
            rustix::io::write(&self.device, &[super::MARK]).is_ok()
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub struct Probe;

    impl Probe {
        pub fn new(_: &dyn portable_pty::MasterPty, _: u32) -> Self {
            Self
        }

        pub fn wants_key(&mut self) -> Option<bool> {
            None
        }

        pub fn mark_output(&self) -> bool {
            false
        }
    }
}
