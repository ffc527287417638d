//! Reads a Unix terminal.

use std::{
    fs::File,
    io::{
        Read, {self},
    },
    os::fd::AsFd,
    thread,
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, poll},
    io::{Errno, ioctl_fionread},
};

use super::{
    Key,
    decode::{
        ESC, PASTE_START, {self},
    },
};

/// Esc, and Alt with `[` or `O`, begin like sequences. They are keys if nothing follows in this time.
const KEY_GAP: Duration = Duration::from_millis(40);

/// What is surely a sequence or a paste may stall this long on a slow line.
const STALL: Duration = Duration::from_secs(1);

const STEP: Duration = Duration::from_millis(4);

pub struct Source {
    terminal: File,
    /// When Esc was last taken for a key of its own.
    escaped: Option<Instant>,
}

impl Source {
    pub fn open() -> io::Result<Self> {
        Ok(Self {
            terminal: io::stdin().as_fd().try_clone_to_owned()?.into(),
            escaped: None,
        })
    }

    /// All the keys that come together, if any come in time.
    pub fn read(&mut self, time: Duration) -> io::Result<Vec<Key>> {
        let (mut bytes, mut keys, mut used) = (Vec::new(), Vec::new(), 0);
        self.wait(time)?;
        self.take(&mut bytes)?;
        self.escaped.take_if(|at| at.elapsed() > STALL);
        if !bytes.is_empty() && self.escaped.take().is_some() {
            // On a slow line, that may have been the beginning of a sequence after all.
            let whole = [&[ESC], &bytes[..]].concat();
            if b"[O".contains(&bytes[0])
                && decode::first(&whole).is_some_and(|(_, length)| length == whole.len())
            {
                bytes = whole;
            }
        }
        while used < bytes.len() {
            let rest = &bytes[used..];
            if let Some((key, length)) = decode::first(rest) {
                keys.extend(key);
                used += length;
                continue;
            }
            let escapes = rest.iter().all(|&byte| byte == ESC).then_some(rest.len());
            let is_paste = rest.starts_with(PASTE_START);
            let patience = if rest.len() > 2 { STALL } else { KEY_GAP };
            if !self.take_within(patience, &mut bytes)? {
                keys.extend(vec![Key::Escape; escapes.unwrap_or(0)]);
                keys.extend(is_paste.then(|| Key::Paste(String::new())));
                self.escaped = escapes.map(|_| Instant::now());
                break;
            }
        }
        Ok(keys)
    }

    fn wait(&self, time: Duration) -> io::Result<()> {
        let mut watched = [PollFd::new(&self.terminal, PollFlags::IN)];
        let timeout = time.try_into().map_err(io::Error::other)?;
        match poll(&mut watched, Some(&timeout)).map(|_| watched[0].revents()) {
            Ok(events) if events.intersects(PollFlags::HUP | PollFlags::ERR) => {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            // macOS cannot poll every terminal.
            Ok(events) if events.contains(PollFlags::NVAL) => thread::sleep(time.min(STEP)),
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    /// Adds the bytes that are there, and tells whether there were any.
    fn take(&mut self, bytes: &mut Vec<u8>) -> io::Result<bool> {
        let mut more = vec![0; ioctl_fionread(&self.terminal)? as usize];
        let length = if more.is_empty() {
            0
        } else {
            self.terminal.read(&mut more)?
        };
        bytes.extend(&more[..length]);
        Ok(length > 0)
    }

    fn take_within(&mut self, time: Duration, bytes: &mut Vec<u8>) -> io::Result<bool> {
        let start = Instant::now();
        while !self.take(bytes)? {
            if start.elapsed() > time {
                return Ok(false);
            }
            thread::sleep(STEP);
        }
        Ok(true)
    }
}
