//! Stands between the terminal and dialoguer, which reads standard input by itself and takes the
//! end of a long sequence for typed keys, as do crossterm and termina. While the menus are open, standard input is a
//! pseudo-terminal of their own, into which only whole and harmless keys are put.

pub use system::Relay;

#[cfg(unix)]
mod system {
    use std::{
        fs::File,
        io::{
            Write, {self},
        },
        os::fd::{AsFd, OwnedFd},
    };

    use rustix::{
        fs::{
            Mode, OFlags, {self},
        },
        io::{FdFlags, fcntl_setfd},
        pty::{
            OpenptFlags, {self},
        },
        stdio::dup2_stdin,
        termios::{OptionalActions, tcgetattr, tcsetattr},
    };

    pub struct Relay {
        sender: File,
        terminal: OwnedFd,
    }

    impl Relay {
        pub fn open() -> io::Result<Self> {
            let sender = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
            fcntl_setfd(&sender, FdFlags::CLOEXEC)?;
            pty::grantpt(&sender).and_then(|()| pty::unlockpt(&sender))?;
            let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
            let receiver = fs::open(pty::ptsname(&sender, Vec::new())?, flags, Mode::empty())?;
            let mut modes = tcgetattr(&receiver)?;
            modes.make_raw();
            tcsetattr(&receiver, OptionalActions::Now, &modes)?;
            let terminal = io::stdin().as_fd().try_clone_to_owned()?;
            dup2_stdin(&receiver)?;
            Ok(Self {
                sender: sender.into(),
                terminal,
            })
        }

        pub fn send(&self, key: u8) -> io::Result<()> {
            (&self.sender).write_all(&[key])
        }

        /// To be called on the thread that reads. console takes any signal there for Ctrl-C.
        pub fn shelter_reader(&self) {
            let _ = nix::sys::signal::SigSet::all().thread_block();
        }
    }

    impl Drop for Relay {
        fn drop(&mut self) {
            let _ = dup2_stdin(&self.terminal);
        }
    }
}

/// A Windows console has no sequences to misread, and dialoguer reads it directly.
#[cfg(not(unix))]
mod system {
    use std::io;

    pub enum Relay {}

    impl Relay {
        pub fn open() -> io::Result<Self> {
            Err(io::ErrorKind::Unsupported.into())
        }

        pub fn send(&self, _: u8) -> io::Result<()> {
            match *self {}
        }

        pub fn shelter_reader(&self) {}
    }
}
