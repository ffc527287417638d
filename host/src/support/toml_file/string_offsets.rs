//! Converts a byte offset in a TOML string to an offset in its file, allowing for quotes and
//! escapes.

pub struct StringOffsets {
    /// Pairs of an offset in the string and the same position in the file. There is one pair for
    /// the start of the string, and one after each escape.
    anchors: Vec<(usize, usize)>,
}

impl StringOffsets {
    /// `written` is the string as the file has it, with its quotes, and begins at the offset
    /// `start`.
    pub(super) fn new(written: &str, start: usize) -> Self {
        let opening = ["\"\"\"\n", "'''\n", "\"\"\"", "'''"]
            .into_iter()
            .find(|quotes| written.starts_with(quotes));
        let mut written_offset = opening.map_or(1, str::len);
        let mut string_offset = 0;
        let mut anchors = vec![(string_offset, start + written_offset)];
        let has_escapes = written.starts_with('"');
        while has_escapes
            && let Some(rest) = written.get(written_offset..)
            && let Some((plain, escape)) = rest.split_once('\\')
        {
            let (written_length, string_length) = escape_lengths(escape);
            written_offset += plain.len() + 1 + written_length;
            string_offset += plain.len() + string_length;
            anchors.push((string_offset, start + written_offset));
        }
        Self { anchors }
    }

    pub fn in_file(&self, offset: usize) -> usize {
        let next = self.anchors.partition_point(|anchor| anchor.0 <= offset);
        let (string_offset, file_offset) = self.anchors[next - 1];
        file_offset + offset - string_offset
    }
}

/// Measures the escape whose backslash comes just before `rest`. Returns its length in the file,
/// without the backslash, and the length of the text that it stands for.
fn escape_lengths(rest: &str) -> (usize, usize) {
    let digits = match rest.chars().next() {
        Some('x') => 2,
        Some('u') => 4,
        Some('U') => 8,
        Some(' ' | '\t' | '\n') => return (rest.len() - rest.trim_ascii_start().len(), 0),
        _ => return (1, 1),
    };
    let code = rest
        .get(1..=digits)
        .and_then(|code| u32::from_str_radix(code, 16).ok());
    let character = code.and_then(char::from_u32);
    (1 + digits, character.map_or(1, char::len_utf8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_is_found_in_every_kind_of_string() {
        for written in [
            r#""ab!""#,
            r"'a\u00e4!'",
            r#""\u00e4\t\\\"\U0001F3B2!""#,
            "\"\"\"\nab \\\n   c!\"\"\"",
            "'''\na\nb!'''",
        ] {
            let value: toml_edit::Value = written.parse().unwrap();
            let offset = value.as_str().unwrap().find('!').unwrap();
            assert_eq!(
                StringOffsets::new(written, 7).in_file(offset),
                7 + written.find('!').unwrap(),
                "{written}"
            );
        }
    }
}
