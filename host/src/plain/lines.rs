//! Lines of input, whatever bytes they hold and however long they are.

use std::io::{self, BufRead, Read};

use crate::text::t;

const MAX_BYTES: usize = 1000;

/// The lines that are not blank, each with its number, or with why it cannot be used.
pub struct Lines<R> {
    input: R,
    number: usize,
    within_overlong_line: bool,
}

impl<R: BufRead> Lines<R> {
    /// The lines of some input.
    pub fn new(input: R) -> Self {
        Self {
            input,
            number: 0,
            within_overlong_line: false,
        }
    }

    fn read(&mut self) -> io::Result<Option<Result<String, String>>> {
        if std::mem::take(&mut self.within_overlong_line) {
            self.input.skip_until(b'\n')?;
        }
        loop {
            let mut bytes = Vec::new();
            if self
                .input
                .by_ref()
                .take(MAX_BYTES as u64 + 1)
                .read_until(b'\n', &mut bytes)?
                == 0
            {
                return Ok(None);
            }
            self.number += 1;
            if bytes.len() > MAX_BYTES && !bytes.ends_with(b"\n") {
                self.within_overlong_line = true;
                return Ok(Some(Err(t!("line-too-long", most = MAX_BYTES))));
            }
            let line = String::from_utf8_lossy(&bytes);
            if line.contains('\0') {
                return Ok(Some(Err(t!("line-not-utf8"))));
            }
            let line = line
                .trim_start_matches('\u{feff}')
                .trim_end_matches('\u{1a}')
                .trim();
            if !line.is_empty() {
                return Ok(Some(Ok(line.to_owned())));
            }
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<(usize, Result<String, String>)>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read()
            .map(|line| line.map(|line| (self.number, line)))
            .transpose()
    }
}
