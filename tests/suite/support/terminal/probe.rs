//! Asks the system whether the game is waiting for a key. Silence does not prove that: on a busy
//! machine, a game in the middle of a computer's turn is silent too.

pub use system::Probe;

/// The byte that [`Probe::write_marker`] sends. The game never writes it.
pub const MARKER: u8 = 0;

#[cfg(target_os = "linux")]
mod system {
    use std::fs;
    use std::os::fd::OwnedFd;

    use portable_pty::MasterPty;
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::fs::{Mode, OFlags};

    pub struct Probe {
        /// The game's end of the terminal.
        device: OwnedFd,
        process_id: u32,
        /// Whether the kernel has ever named the function in which the process sleeps. Some kernels
        /// never do.
        has_wchan: bool,
    }

    impl Probe {
        pub fn new(master: &dyn MasterPty, process_id: u32) -> Self {
            let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
            Self {
                device: rustix::fs::open(master.tty_name().unwrap(), flags, Mode::empty()).unwrap(),
                process_id,
                has_wchan: false,
            }
        }

        /// Whether the game has read every key and waits for another, if that can be known.
        pub fn wants_key(&mut self) -> Option<bool> {
            // The input must be checked first. Otherwise the game might just be waking up for the
            // last key.
            let mut watched = [PollFd::new(&self.device, PollFlags::IN)];
            let all_read = poll(&mut watched, Some(&Timespec::default())) == Ok(0);
            let sleeps_in = fs::read_to_string(format!("/proc/{}/wchan", self.process_id)).ok()?;
            self.has_wchan |= sleeps_in != "0";
            self.has_wchan
                .then(|| all_read && sleeps_in.contains("poll"))
        }

        /// Writes a marker after everything that the game has written so far, and returns whether
        /// that worked.
        pub fn write_marker(&self) -> bool {
            rustix::io::write(&self.device, &[super::MARKER]).is_ok()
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

        pub fn write_marker(&self) -> bool {
            false
        }
    }
}
