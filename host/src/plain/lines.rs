//! Lines of input, whatever bytes they hold and however long they are.

use std::io::{
    BufRead, Bytes, {self},
};

use crate::support::text::t;

const MAX_BYTES: usize = 1000;

/// The lines that are not blank, each with its number, or with why it cannot be used.
pub struct Lines<R> {
    bytes: Bytes<R>,
    /// The number of the line that is being read.
    number: usize,
    previous: u8,
    within_overlong_line: bool,
}

impl<R: BufRead> Lines<R> {
    /// The lines of some input, which may end in LF, CRLF or CR.
    pub fn new(input: R) -> Self {
        Self {
            bytes: input.bytes(),
            number: 1,
            previous: 0,
            within_overlong_line: false,
        }
    }

    /// The next line and its number. An overlong one is given as soon as that is known, and
    /// its rest is dropped later, since it may never end.
    fn read(&mut self) -> io::Result<Option<(usize, Vec<u8>)>> {
        let mut line = Vec::new();
        while let Some(byte) = self.bytes.next().transpose()? {
            match (std::mem::replace(&mut self.previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => {
                    self.within_overlong_line = false;
                    self.number += 1;
                    return Ok(Some((self.number - 1, line)));
                }
                _ if self.within_overlong_line => {}
                _ => line.push(byte),
            }
            if line.len() > MAX_BYTES {
                self.within_overlong_line = true;
                break;
            }
        }
        Ok((!line.is_empty()).then_some((self.number, line)))
    }
}

fn decode(line: &[u8]) -> Result<String, String> {
    if line.len() > MAX_BYTES {
        return Err(t!("line-too-long", most = MAX_BYTES));
    }
    if line.contains(&0) {
        return Err(t!("line-not-utf8"));
    }
    Ok(String::from_utf8_lossy(line)
        .trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{1a}".contains(c))
        .to_owned())
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<(usize, Result<String, String>)>;

    fn next(&mut self) -> Option<Self::Item> {
        let lines = std::iter::from_fn(|| self.read().transpose());
        let mut decoded = lines.map(|line| line.map(|(number, bytes)| (number, decode(&bytes))));
        decoded.find(|line| !matches!(line, Ok((_, Ok(text))) if text.is_empty()))
    }
}
