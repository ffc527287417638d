//! Waiting for a key no longer than a while, which console cannot do by itself.

use std::{
    io,
    time::{Duration, Instant},
};

use console::{Key, Term};

/// The keyboard.
#[derive(Default)]
pub struct Keys {
    #[cfg(not(target_os = "linux"))]
    reading: Option<std::sync::mpsc::Receiver<io::Result<Key>>>,
}

impl Keys {
    /// The next key, if one comes in time. It is read only once it is there, since a
    /// reader that went on waiting would steal a key from dialoguer.
    #[cfg(target_os = "linux")]
    pub fn within(&mut self, time: Duration) -> io::Result<Option<Key>> {
        use rustix::{
            event::{PollFd, PollFlags, poll},
            io::Errno,
        };
        let (stdin, timeout) = (io::stdin(), time.try_into().map_err(io::Error::other)?);
        let mut watched = [PollFd::new(&stdin, PollFlags::IN)];
        match poll(&mut watched, Some(&timeout)) {
            Ok(0) | Err(Errno::INTR) => Ok(None),
            Ok(_)
                if watched[0]
                    .revents()
                    .intersects(PollFlags::HUP | PollFlags::ERR) =>
            {
                Err(io::ErrorKind::UnexpectedEof.into())
            }
            Ok(_) => Term::stderr().read_key().map(Some),
            Err(error) => Err(error.into()),
        }
    }

    /// The next key, if one comes in time. A read that has begun goes on, and a later
    /// call gets its key. (Neither Windows nor macOS can `poll` a terminal.)
    #[cfg(not(target_os = "linux"))]
    pub fn within(&mut self, time: Duration) -> io::Result<Option<Key>> {
        let reading = self.reading.get_or_insert_with(|| {
            let (sender, receiver) = std::sync::mpsc::channel();
            std::thread::spawn(move || sender.send(Term::stderr().read_key()));
            receiver
        });
        let key = reading.recv_timeout(time).ok();
        self.reading.take_if(|_| key.is_some());
        key.transpose()
    }

    /// Drops the keys that have come, and those that come for a while.
    pub fn ignore_for(&mut self, time: Duration) -> io::Result<()> {
        let end = Instant::now() + time;
        while self
            .within(end.saturating_duration_since(Instant::now()))?
            .is_some()
        {}
        Ok(())
    }

    /// Whether a read is under way, which must get its key before dialoguer can have any.
    pub fn is_reading(&self) -> bool {
        #[cfg(not(target_os = "linux"))]
        return self.reading.is_some();
        #[cfg(target_os = "linux")]
        false
    }
}
