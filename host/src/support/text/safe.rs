//! Keeps text that comes from players, plugins and files from controlling the terminal.

use std::path::Path;

use super::layout;

/// Whether this is a control character, or a Unicode character that reorders or breaks lines.
fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether the text is a single line that is safe to print.
pub fn is_clean(text: &str) -> bool {
    !text.chars().any(is_unsafe)
}

/// Makes the text a single line that is safe to print, by escaping its control characters.
pub fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => cleaned.push(' '),
            c if is_unsafe(c) => cleaned.extend(c.escape_default()),
            c => cleaned.push(c),
        }
    }
    cleaned
}

/// Like [`clean`], but line breaks stay.
pub fn clean_lines(text: &str) -> String {
    text.lines().map(clean).collect::<Vec<_>>().join("\n")
}

/// The beginning of some input, made safe to quote in a message.
pub fn excerpt(text: &str) -> String {
    let beginning: String = text.chars().take(200).collect();
    layout::ellipsize(&clean(&beginning), 50)
}

/// A path as text that is safe to print.
pub fn display_path(path: &Path) -> String {
    clean(&path.to_string_lossy())
}
