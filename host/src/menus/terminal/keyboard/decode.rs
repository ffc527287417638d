//! From a terminal's bytes to keys. A sequence is always taken whole, known or not. The parsers of
//! console, crossterm and termina all let the end of `ESC O 5 M`, xterm's Ctrl with the keypad's
//! Enter, through as a letter.

use super::Key;

pub const ESC: u8 = 0x1b;
pub const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// The first key of some bytes, if it is one that means something, and how many bytes it takes.
/// `None` if they end before it does.
pub fn first(bytes: &[u8]) -> Option<(Option<Key>, usize)> {
    let after = |prefix: usize, (key, length): (Option<Key>, usize)| (key, prefix + length);
    let ignored = |prefix: usize, (_, length): (Option<Key>, usize)| (None, prefix + length);
    if let Some(text) = bytes.strip_prefix(PASTE_START) {
        let end = text
            .windows(PASTE_END.len())
            .position(|part| part == PASTE_END)?;
        let paste = Key::Paste(String::from_utf8_lossy(&text[..end]).into_owned());
        return Some((Some(paste), PASTE_START.len() + end + PASTE_END.len()));
    }
    Some(match bytes {
        [] | [ESC] | [ESC, ESC] | [ESC, b'[', b'['] => return None,
        // The Linux console's F1 to F5.
        [ESC, b'[', b'[', _, ..] => (None, 4),
        [ESC, b'[', rest @ ..] => after(2, sequence(rest, false)?),
        [ESC, b'O', rest @ ..] => after(2, sequence(rest, true)?),
        [0x9b, rest @ ..] => after(1, sequence(rest, false)?),
        [0x8f, rest @ ..] => after(1, sequence(rest, true)?),
        // A terminal's answer to some question comes in one piece.
        [ESC, b']' | b'P' | b'_', ..] => (None, bytes.len()),
        [ESC, ESC, next, ..] if !b"[O".contains(next) => (Some(Key::Escape), 1),
        // Alt with any key.
        [ESC, rest @ ..] => ignored(1, first(rest)?),
        [b'\r', b'\n', ..] => (Some(Key::Enter), 2),
        [byte @ (..=0x1f | 0x7f), ..] => (control(*byte), 1),
        _ => character(bytes)?,
    })
}

fn control(byte: u8) -> Option<Key> {
    match byte {
        b'\r' | b'\n' => Some(Key::Enter),
        b'\t' => Some(Key::Tab),
        0x08 | 0x7f => Some(Key::Backspace),
        0x0c => Some(Key::Redraw),
        1..=26 => Some(Key::Control(char::from(b'a' + byte - 1))),
        _ => None,
    }
}

fn character(bytes: &[u8]) -> Option<(Option<Key>, usize)> {
    let start = &bytes[..bytes.len().min(char::MAX.len_utf8())];
    match start.utf8_chunks().next()?.valid().chars().next() {
        Some(found) => Some((
            (!found.is_control()).then_some(Key::Char(found)),
            found.len_utf8(),
        )),
        None => Some((None, str::from_utf8(start).err()?.error_len()?)),
    }
}

/// What follows `ESC [`, or with `is_keypad`, `ESC O`: parameters, and one byte that ends them.
fn sequence(bytes: &[u8], is_keypad: bool) -> Option<(Option<Key>, usize)> {
    let length = bytes
        .iter()
        .position(|byte| !(b'0'..=b'?').contains(byte))?;
    let key = match (&bytes[..length], bytes[length]) {
        // It was cut off, and this begins something else.
        (_, ..=0x1f) => return Some((None, length)),
        (b"", b'A') => Some(Key::Up),
        (b"", b'B') => Some(Key::Down),
        (b"", b'C') => Some(Key::Right),
        (b"", b'D') => Some(Key::Left),
        (b"", b'H') | (b"1" | b"7", b'~') => Some(Key::Home),
        (b"", b'F') | (b"4" | b"8", b'~') => Some(Key::End),
        (b"", b'Z') => Some(Key::BackTab),
        (b"3", b'~') => Some(Key::Delete),
        (b"5", b'~') => Some(Key::PageUp),
        (b"6", b'~') => Some(Key::PageDown),
        (b"", b'M') if is_keypad => Some(Key::Enter),
        // The keypad's signs and digits are their own characters, 64 further on.
        (b"", key @ b'j'..=b'y') if is_keypad => Some(Key::Char(char::from(key - 64))),
        _ => None,
    };
    Some((key, length + 1))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::test_inputs;

    proptest! {
        #![proptest_config(test_inputs::seeded(3000))]

        #[test]
        fn any_bytes_are_used_up_or_waited_on(bytes in prop::collection::vec(
            prop_oneof![any::<u8>(), prop::sample::select(b"\x1b[O1;5~".to_vec())], 0..12,
        )) {
            if let Some((key, length)) = first(&bytes) {
                prop_assert!((1..=bytes.len()).contains(&length));
                prop_assert!(!matches!(key, Some(Key::Char(typed)) if typed.is_control()));
            }
        }
    }
}
