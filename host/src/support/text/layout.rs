//! Measuring, cutting, padding and wrapping by terminal columns.

use console::Alignment;
use unicode_segmentation::UnicodeSegmentation;

/// The number of columns that a text takes. Style codes take none.
pub fn width(text: &str) -> usize {
    console::measure_text_width(text)
}

pub fn widest<T: AsRef<str>>(texts: impl IntoIterator<Item = T>) -> usize {
    texts
        .into_iter()
        .map(|text| width(text.as_ref()))
        .max()
        .unwrap_or(0)
}

/// The longest beginning of an unstyled text that fits, without splitting a character.
pub fn cut(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let first_outside = text.grapheme_indices(true).find(|(_, character)| {
        used += width(character);
        used > columns
    });
    first_outside.map_or(text, |(end, _)| &text[..end])
}

/// Cuts an unstyled text to fit, and ends it with two dots if it was too long.
pub fn ellipsize(text: &str, columns: usize) -> String {
    if width(text) <= columns || columns < 4 {
        return cut(text, columns).to_owned();
    }
    format!("{}..", cut(text, columns - 2).trim_end())
}

/// Cuts a line, which may be styled, so that the terminal does not wrap it.
pub fn clip(line: &str, columns: usize) -> String {
    if width(line) <= columns {
        return line.to_owned();
    }
    console::truncate_str(line, columns, "").into_owned()
}

/// Aligns the text to the left, by padding it with spaces.
pub fn left(text: &str, columns: usize) -> String {
    console::pad_str(text, columns, Alignment::Left, None).into_owned()
}

/// Aligns the text to the right, by padding it with spaces.
pub fn right(text: &str, columns: usize) -> String {
    console::pad_str(text, columns, Alignment::Right, None).into_owned()
}

/// Centres the text, by padding it with spaces.
pub fn centre(text: &str, columns: usize) -> String {
    console::pad_str(text, columns, Alignment::Center, None).into_owned()
}

/// Breaks the text at spaces into lines that fit. A broken line keeps its indentation.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let wrap_line = |line: &str| {
        if width(line) <= columns {
            return vec![line.to_owned()];
        }
        let indent = &line[..line.len() - line.trim_start().len()];
        // Lines are not broken at hyphens, so that ids and paths can be copied whole.
        let options = textwrap::Options::new(columns.max(1))
            .subsequent_indent(indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(line, options)
            .into_iter()
            .map(String::from)
            .collect()
    };
    text.split('\n').flat_map(wrap_line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_and_combining_characters_are_measured_and_cut_whole() {
        assert_eq!(cut("太郎", 3), "太");
        assert_eq!(cut("Va\u{308}ino\u{308}", 2), "Va\u{308}");
        assert_eq!(right("太郎", 5), " 太郎");
        assert_eq!(ellipsize("Three of a kind", 8), "Three..");
    }
}
