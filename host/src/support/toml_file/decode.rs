//! From the bytes that an editor saved to plain text.

use crate::support::text::t;

/// Reads UTF-8 or UTF-16, with or without a byte order mark.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }
}

/// The text without what editors and copying add to it, and with `\n` between its lines.
pub fn tidy(text: &str) -> String {
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}');
    let text = without_fence(text.trim_end()).unwrap_or(text);
    // Text pasted from a web page has no-break spaces, which TOML does not take for spaces.
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " ")
}

/// What is between the fences of a block that was copied whole from a manual or a chat.
/// Its lines keep their numbers.
fn without_fence(text: &str) -> Option<&str> {
    let inner = text.strip_prefix("```")?.strip_suffix("```")?;
    Some(inner.trim_start_matches(char::is_alphabetic))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, rest) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    String::from_utf16(&units)
        .ok()
        .filter(|_| rest.is_empty())
        .ok_or_else(|| t!("file-not-text"))
}

/// An old code page cannot be told from another, so it is refused rather than guessed.
fn utf8(bytes: &[u8]) -> Result<String, String> {
    str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
        let line = bytes[..error.valid_up_to()]
            .split(|&byte| byte == b'\n')
            .count();
        t!("file-encoding", line = line)
    })
}
