//! Where in its file each byte of a string stands, quotes and escapes notwithstanding.

/// The places of one string.
pub struct Placing {
    /// The string's byte and the file's, at the start and after each escape.
    anchors: Vec<(usize, usize)>,
}

impl Placing {
    /// `written` is the string as its file has it, quotes and all, from the byte `start`.
    pub(super) fn new(written: &str, start: usize) -> Self {
        let opening = ["\"\"\"\n", "'''\n", "\"\"\"", "'''"]
            .into_iter()
            .find(|quotes| written.starts_with(quotes));
        let (mut read, mut meant) = (opening.map_or(1, str::len), 0);
        let mut anchors = vec![(meant, start + read)];
        let has_escapes = written.starts_with('"');
        while let Some(plain) = written
            .get(read..)
            .and_then(|rest| rest.find('\\'))
            .filter(|_| has_escapes)
        {
            let (length, stands_for) = escape(&written[read + plain + 1..]);
            read += plain + 1 + length;
            meant += plain + stands_for;
            anchors.push((meant, start + read));
        }
        Self { anchors }
    }

    /// Where this byte of the string stands in the file.
    pub fn of(&self, offset: usize) -> usize {
        let (meant, place) =
            self.anchors[self.anchors.partition_point(|&(meant, _)| meant <= offset) - 1];
        place + offset - meant
    }
}

/// The length of what follows a backslash, and of what the two stand for.
fn escape(rest: &str) -> (usize, usize) {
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
    (
        1 + digits,
        code.and_then(char::from_u32).map_or(1, char::len_utf8),
    )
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
                Placing::new(written, 7).of(offset),
                7 + written.find('!').unwrap(),
                "{written}"
            );
        }
    }
}
