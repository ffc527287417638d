//! Keeps text from players, plugins and files from acting on the terminal.

use std::path::Path;

use super::layout;

/// Control characters act on a terminal, and the others here reorder or break its lines.
fn acts(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether the text is one line that does nothing but show.
pub fn is_clean(text: &str) -> bool {
    !text.chars().any(acts)
}

/// The text as one harmless line, with control characters spelt out.
pub fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => cleaned.push(' '),
            c if acts(c) => cleaned.extend(c.escape_default()),
            c => cleaned.push(c),
        }
    }
    cleaned
}

/// Like [`clean`], but line breaks stay.
pub fn clean_lines(text: &str) -> String {
    text.lines().map(clean).collect::<Vec<_>>().join("\n")
}

/// The harmless beginning of some input, to quote in a message.
pub fn excerpt(text: &str) -> String {
    let beginning: String = text.chars().take(200).collect();
    layout::ellipsize(&clean(&beginning), 50)
}

/// A path, to name in a message.
pub fn shown(path: &Path) -> String {
    clean(&path.to_string_lossy())
}
