//! Reads lines of input, whatever bytes they hold and however long they are.

use std::collections::VecDeque;
use std::io::BufRead;
use std::{io, mem};

use encoding_rs::{Decoder, UTF_8};

use crate::support::text::{self, t};

const MAX_BYTES: usize = 1000;

/// Why a line of input cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("{}", t!("line-too-long", most = MAX_BYTES))]
    TooLong,
    #[error("{}", t!("line-not-utf8"))]
    NotUtf8,
}

/// An iterator over the lines that are not blank, each with its number. Lines may end in LF, CRLF
/// or CR.
pub struct Lines<R> {
    input: R,
    /// Decodes UTF-8, or UTF-16 after a byte order mark. It is `None` once the input has ended.
    decoder: Option<Decoder>,
    decoded: VecDeque<char>,
    /// The number of the line that is being read.
    number: usize,
    previous: char,
    is_in_overlong_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            decoder: Some(UTF_8.new_decoder()),
            decoded: VecDeque::new(),
            number: 1,
            previous: ' ',
            is_in_overlong_line: false,
        }
    }

    fn next_char(&mut self) -> io::Result<Option<char>> {
        while self.decoded.is_empty()
            && let Some(decoder) = &mut self.decoder
        {
            let bytes = self.input.fill_buf()?;
            let has_ended = bytes.is_empty();
            let mut text =
                String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
            let (_, used, _) = decoder.decode_to_string(bytes, &mut text, has_ended);
            self.input.consume(used);
            self.decoded.extend(text.chars());
            self.decoder.take_if(|_| has_ended);
        }
        Ok(self.decoded.pop_front())
    }

    /// The next line and its number. An overlong line is returned as soon as it passes the limit,
    /// because it may never end. The rest of it is dropped later.
    fn next_line(&mut self) -> io::Result<Option<(usize, String)>> {
        let mut line = String::new();
        while let Some(character) = self.next_char()? {
            match (mem::replace(&mut self.previous, character), character) {
                ('\r', '\n') => {}
                (_, '\r' | '\n') => {
                    self.is_in_overlong_line = false;
                    self.number += 1;
                    return Ok(Some((self.number - 1, line)));
                }
                _ if self.is_in_overlong_line => {}
                _ => line.push(character),
            }
            if line.len() > MAX_BYTES {
                self.is_in_overlong_line = true;
                break;
            }
        }
        Ok((!line.is_empty()).then_some((self.number, line)))
    }
}

fn check(line: &str) -> Result<String, LineError> {
    if line.len() > MAX_BYTES {
        Err(LineError::TooLong)
    } else if text::is_misdecoded(line) {
        Err(LineError::NotUtf8)
    } else {
        // Files that are joined together have byte order marks and Ctrl-Z in the middle too.
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}');
        Ok(line.trim_matches(is_padding).to_owned())
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<(usize, Result<String, LineError>)>;

    fn next(&mut self) -> Option<Self::Item> {
        std::iter::from_fn(|| self.next_line().transpose())
            .map(|line| line.map(|(number, text)| (number, check(&text))))
            .find(|line| !matches!(line, Ok((_, Ok(text))) if text.is_empty()))
    }
}
