//! Reads TOML files that people write by hand. It accepts whatever their editors save, and reports
//! every error with its line and column.

mod reader;
mod spanned;
mod string_offsets;

use std::path::Path;

use anyhow::Result;
use toml_parser::lexer::TokenKind;

pub use self::reader::{Fields, Node, Reader};
pub use self::spanned::{FileError, Span, Spanned};
use super::text::{clean, display_path, excerpt, lookup, t};
use super::{files, text};

/// The size limit of a rule or settings file. Only the tables of a shared game come near it.
const MAX_BYTES: u64 = 8 << 20;

/// The limit for the bytes outside strings, which are slow to parse and take much memory.
const MAX_MARKUP_BYTES: usize = 64 << 10;

/// The text of a file, and its name for error messages.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The file's path, or the name of a built-in one.
    pub name: String,
    /// The text, with `\n` between lines.
    pub text: String,
    pub format: TextFormat,
}

/// How an editor has saved a file. Noppa keeps this format when it changes the file.
#[derive(Clone, Copy, Debug, Default)]
pub struct TextFormat {
    has_byte_order_mark: bool,
    has_crlf: bool,
}

impl TextFormat {
    /// Converts a text with `\n` between its lines to this format. The result is always UTF-8.
    pub fn apply(self, text: &str) -> String {
        let mark = if self.has_byte_order_mark {
            "\u{feff}"
        } else {
            ""
        };
        let line_ending = if self.has_crlf { "\r\n" } else { "\n" };
        format!("{mark}{}", text.replace('\n', line_ending))
    }
}

/// The key as the user has spelt it, such as `Pace-MS`, or `key` itself if the table lacks it.
pub fn spelling_of(table: &dyn toml_edit::TableLike, key: &str) -> String {
    let mut keys = table.iter().map(|(written, _)| written);
    keys.find(|written| lookup::key(written) == lookup::key(key))
        .unwrap_or(key)
        .to_owned()
}

impl Source {
    /// Reads a file in whichever encoding an editor has saved it.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes =
            files::read(path, MAX_BYTES).map_err(|error| files::cannot_read(path, error))?;
        // This also reads UTF-16, if the file begins with a byte order mark.
        let (saved, ..) = encoding_rs::UTF_8.decode(&bytes);
        if let Some(index) = saved.lines().position(text::is_misdecoded) {
            let reason = t!("file-encoding", line = index + 1);
            return Err(files::cannot_read(path, reason));
        }
        Ok(Self {
            name: display_path(path),
            text: normalize(&saved),
            format: TextFormat {
                has_byte_order_mark: encoding_rs::Encoding::for_bom(&bytes).is_some(),
                has_crlf: saved.contains("\r\n"),
            },
        })
    }

    /// Parses the text as TOML, and calls `parse_root` with the top-level table. Returns its
    /// result, or `None` if the text is not valid TOML, together with all the errors that were
    /// found.
    pub fn parse<T>(
        &self,
        parse_root: impl FnOnce(&mut Reader, Node) -> T,
    ) -> (Option<T>, Vec<FileError>) {
        if self.has_too_much_markup() {
            let message = t!("file-too-large", kilobytes = MAX_MARKUP_BYTES >> 10);
            return (None, vec![message.into()]);
        }
        match toml_edit::Document::parse(self.text.as_str()) {
            Ok(document) => {
                let mut reader = Reader::new(&self.text);
                let value = parse_root(&mut reader, Node::root(document.as_table()));
                (Some(value), reader.errors)
            }
            Err(error) => (None, vec![self.syntax_error(&error)]),
        }
    }

    fn has_too_much_markup(&self) -> bool {
        let mut bytes = 0;
        toml_parser::Source::new(&self.text).lex().any(|token| {
            bytes += match token.kind() {
                TokenKind::Whitespace => 0,
                TokenKind::BasicString
                | TokenKind::LiteralString
                | TokenKind::MlBasicString
                | TokenKind::MlLiteralString => 2,
                _ => token.span().len(),
            };
            bytes > MAX_MARKUP_BYTES
        })
    }

    fn syntax_error(&self, error: &toml_edit::TomlError) -> FileError {
        let (line, _) = self.line_and_column(error.span().map_or(0, |span| span.start));
        let line = self.text.lines().nth(line - 1).unwrap_or_default();
        let value = if let Some(name) = self.repeated_heading(line) {
            t!("file-repeated-heading", name = excerpt(name))
        } else if let Some(word) = self.bare_word(error) {
            t!("file-bare-word", word = excerpt(word))
        } else {
            t!("file-syntax", reason = clean(error.message().trim()))
        };
        FileError {
            value,
            span: error.span(),
        }
    }

    /// The name in a heading such as `[bonus]`, if the file has that heading more than once.
    fn repeated_heading<'a>(&self, line: &'a str) -> Option<&'a str> {
        let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
        let same_headings = self
            .text
            .lines()
            .filter(|other| other.trim().trim_matches(['[', ']']) == name);
        (same_headings.count() > 1).then_some(name)
    }

    /// The value at the error, if it is a word that lacks its quotes. The parser's own message
    /// would mislead, because it takes `fixed` for a misspelt `false`.
    fn bare_word(&self, error: &toml_edit::TomlError) -> Option<&str> {
        let (before, rest) = self.text.split_at_checked(error.span()?.start)?;
        let word = rest.split([',', ']', '}', '#', '\n']).next()?.trim_end();
        let is_value = before.trim_end().ends_with(['=', '[', ',']) && !word.contains(['=', '"']);
        let is_header = matches!(before.rsplit('\n').next()?.trim(), "[" | "[[");
        (is_value && !is_header && word.starts_with(char::is_alphabetic)).then_some(word)
    }

    /// The line and column of a byte, both counted from 1.
    fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let before = self.text.char_indices().take_while(|&(at, _)| at < offset);
        before.fold((1, 1), |(line, column), (_, c)| match c {
            '\n' => (line + 1, 1),
            _ => (line, column + 1),
        })
    }

    /// Lists the errors from top to bottom, one on each line, as `file:line:column: message`.
    pub fn format_errors(&self, errors: &[FileError]) -> String {
        const MAX_SHOWN: usize = 40;
        let mut errors: Vec<&FileError> = errors.iter().collect();
        errors.sort_by_key(|error| error.span.as_ref().map(|span| span.start));
        let describe = |error: &&FileError| match &error.span {
            Some(span) => {
                let (line, column) = self.line_and_column(span.start);
                format!("{}:{line}:{column}: {}", self.name, error.value)
            }
            None => format!("{}: {}", self.name, error.value),
        };
        let mut lines: Vec<String> = errors.iter().take(MAX_SHOWN).map(describe).collect();
        if errors.len() > MAX_SHOWN {
            lines.push(t!("file-more-faults", count = errors[MAX_SHOWN..].len()));
        }
        lines.join("\n")
    }
}

/// Removes what editors and copying add to a text, and ends its lines with `\n`.
fn normalize(text: &str) -> String {
    // Some DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    let text = strip_code_fence(text.trim_end()).unwrap_or(text);
    // Text pasted from a web page has no-break spaces, which TOML does not take for spaces.
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " ")
}

/// The inside of a code block that was copied whole from a manual or a chat. Its lines keep their
/// numbers.
fn strip_code_fence(text: &str) -> Option<&str> {
    let inner = text.strip_prefix("```")?.strip_suffix("```")?;
    Some(inner.trim_start_matches(char::is_alphabetic))
}
