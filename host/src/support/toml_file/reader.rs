//! Takes typed values from a TOML tree, and records an error for each value that is wrong.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use toml_edit::{Item, Table, TableLike, Value};

use super::string_offsets::StringOffsets;
use super::{FileError, Span, Spanned};
use crate::support::text::{self, Localized, excerpt, lookup, t};

/// A TOML value of any type, with its key.
#[derive(Clone)]
pub struct Node<'a> {
    key: &'a str,
    content: Content<'a>,
    pub span: Span,
}

#[derive(Clone)]
enum Content<'a> {
    Table(&'a dyn TableLike),
    List(Vec<Node<'a>>),
    Scalar(&'a Value),
}

impl<'a> Node<'a> {
    pub(super) fn root(table: &'a Table) -> Self {
        Self {
            key: "",
            content: Content::Table(table),
            span: Some(0..0),
        }
    }

    fn from_table(key: &'a str, table: &'a Table) -> Self {
        Self {
            key,
            content: Content::Table(table),
            span: table.span(),
        }
    }

    fn from_value(key: &'a str, value: &'a Value) -> Self {
        let content = match value {
            Value::InlineTable(table) => Content::Table(table),
            Value::Array(items) => Content::List(
                items
                    .iter()
                    .map(|item| Self::from_value(key, item))
                    .collect(),
            ),
            scalar => Content::Scalar(scalar),
        };
        Self {
            key,
            content,
            span: value.span(),
        }
    }

    fn from_item(key: &'a str, item: &'a Item) -> Option<Self> {
        match item {
            Item::None => None,
            Item::Value(value) => Some(Self::from_value(key, value)),
            Item::Table(table) => Some(Self::from_table(key, table)),
            Item::ArrayOfTables(tables) => {
                let items = tables.iter().map(|table| Self::from_table(key, table));
                Some(Self {
                    key,
                    content: Content::List(items.collect()),
                    span: tables.span(),
                })
            }
        }
    }

    pub fn is_table(&self) -> bool {
        matches!(self.content, Content::Table(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.content, Content::List(_))
    }

    pub fn as_str(&self) -> Option<&'a str> {
        match self.content {
            Content::Scalar(value) => value.as_str(),
            _ => None,
        }
    }

    /// Whether this is the given word, in any letter case.
    pub fn is_word(&self, word: &str) -> bool {
        self.as_str().is_some_and(|text| lookup::key(text) == word)
    }

    /// A whole number, also when written in quotes or with a decimal point.
    pub fn as_number(&self) -> Option<i64> {
        match self.content {
            Content::Scalar(Value::Integer(number)) => Some(*number.value()),
            Content::Scalar(Value::Float(number)) => {
                (number.value().fract() == 0.0).then(|| *number.value() as i64)
            }
            _ => self.as_str()?.trim().parse().ok(),
        }
    }

    /// Gives a value the span of this node.
    pub fn at<T>(&self, value: T) -> Spanned<T> {
        Spanned {
            value,
            span: self.span.clone(),
        }
    }
}

/// The entries of a table, by their keys.
pub type Fields<'a> = HashMap<&'static str, Node<'a>>;

/// Collects the errors of one file. A method that finds an error records it and returns `None`, so
/// that parsing continues and the user sees all the errors at once.
pub struct Reader<'t> {
    text: &'t str,
    /// The keys of the file's top level.
    top_keys: Vec<&'static str>,
    pub(super) errors: Vec<FileError>,
}

impl<'t> Reader<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        Self {
            text,
            top_keys: Vec::new(),
            errors: Vec::new(),
        }
    }

    /// Records an error in a node, and returns `None`.
    pub fn error<T>(&mut self, node: &Node, message: String) -> Option<T> {
        self.errors.push(node.at(message));
        None
    }

    /// Records an error at a byte offset in a string node, and returns `None`.
    pub fn error_at_offset<T>(&mut self, node: &Node, offset: usize, message: String) -> Option<T> {
        let span = self.file_offsets(node)(offset).map(|start| start..start);
        self.errors.push(Spanned {
            value: message,
            span,
        });
        None
    }

    /// Like [`Result::ok`], but records the error.
    pub fn ok_or_record<T>(&mut self, result: Result<T, FileError>) -> Option<T> {
        result.map_err(|error| self.errors.push(error)).ok()
    }

    /// A function that converts a byte offset in a string node to an offset in the file.
    pub fn file_offsets(&self, node: &Node) -> impl Fn(usize) -> Option<usize> + use<> {
        let offsets = node
            .span
            .clone()
            .map(|span| StringOffsets::new(&self.text[span.clone()], span.start));
        move |offset| Some(offsets.as_ref()?.in_file(offset))
    }

    /// The entries of a table that may have any keys.
    pub fn entries<'a>(&mut self, node: &Node<'a>) -> Vec<(Spanned<&'a str>, Node<'a>)> {
        let Content::Table(table) = node.content else {
            self.error::<()>(node, t!("file-wants-table", key = excerpt(node.key)));
            return Vec::new();
        };
        let entry = |(key, item)| {
            let span = table.key(key).and_then(toml_edit::Key::span);
            Some((Spanned { value: key, span }, Node::from_item(key, item)?))
        };
        table.iter().filter_map(entry).collect()
    }

    /// The entries of a table that may have only the `known` keys.
    pub fn fields<'a>(&mut self, node: &Node<'a>, known: &[&'static str]) -> Fields<'a> {
        if node.key.is_empty() && self.top_keys.is_empty() {
            self.top_keys = known.to_vec();
        }
        let mut fields = HashMap::new();
        for (key, value) in self.entries(node) {
            let typed = lookup::key(key.value);
            let message = match known.iter().find(|name| lookup::key(name) == typed) {
                Some(&name) if fields.insert(name, value).is_none() => continue,
                Some(&name) => t!("file-repeated-key", key = name),
                None => {
                    let unknown = t!("file-unknown-key", key = excerpt(key.value));
                    format!("{unknown} {}", self.unknown_key_advice(node, &typed, known))
                }
            };
            self.errors.push(key.error(message));
        }
        fields
    }

    fn unknown_key_advice(&self, table: &Node, key: &str, known: &[&str]) -> String {
        if let Some(&name) = lookup::nearest(key, known) {
            t!("did-you-mean", name)
        } else if self.is_section(table) && self.top_keys.iter().any(|top| lookup::key(top) == key)
        {
            t!("file-move-up")
        } else {
            t!("file-known-keys", keys = text::list(known))
        }
    }

    /// Whether a table has a `[heading]`. Every key below a heading belongs to that table, even if
    /// the user meant it for the top level.
    fn is_section(&self, node: &Node) -> bool {
        node.span
            .as_ref()
            .is_some_and(|span| self.text[span.start..].starts_with('['))
    }

    /// A field that the table `owner` must have.
    pub fn required<'a, 'n>(
        &mut self,
        owner: &Node,
        fields: &'a Fields<'n>,
        key: &str,
    ) -> Option<&'a Node<'n>> {
        if owner.is_table() && !fields.contains_key(key) {
            return self.error(owner, t!("file-missing-key", key));
        }
        fields.get(key)
    }

    pub fn list<'a>(&mut self, node: &Node<'a>) -> Option<Vec<Node<'a>>> {
        match &node.content {
            Content::List(items) => Some(items.clone()),
            _ => self.error(node, t!("file-wants-list", key = excerpt(node.key))),
        }
    }

    /// The 1 to `max_items` items of a list. Any other value counts as a list of one item.
    pub fn one_or_more<'a>(&mut self, node: &Node<'a>, max_items: usize) -> Option<Vec<Node<'a>>> {
        let Content::List(items) = &node.content else {
            return Some(vec![node.clone()]);
        };
        if (1..=max_items).contains(&items.len()) {
            return Some(items.clone());
        }
        let key = excerpt(node.key);
        self.error(node, t!("file-list-length", key, most = max_items))
    }

    /// One whole number within a range, or a list of up to `max_items` such numbers.
    pub fn numbers<N>(
        &mut self,
        node: &Node,
        range: RangeInclusive<N>,
        max_items: usize,
    ) -> Option<Vec<N>>
    where
        N: TryFrom<i64> + PartialOrd + ToString + Clone,
    {
        let items = self.one_or_more(node, max_items)?;
        items
            .iter()
            .map(|item| self.number(item, range.clone()))
            .collect()
    }

    /// A boolean, which may also be written in quotes.
    pub fn flag(&mut self, node: &Node) -> Option<bool> {
        match node.content {
            Content::Scalar(Value::Boolean(flag)) => Some(*flag.value()),
            _ => Some(self.word(node, &["true", "false"])? == "true"),
        }
    }

    /// A whole number within a range.
    pub fn number<N>(&mut self, node: &Node, range: RangeInclusive<N>) -> Option<N>
    where
        N: TryFrom<i64> + PartialOrd + ToString,
    {
        let number = node.as_number().and_then(|number| N::try_from(number).ok());
        number.filter(|number| range.contains(number)).or_else(|| {
            let key = excerpt(node.key);
            let (min, max) = (range.start().to_string(), range.end().to_string());
            let message = t!("file-wants-number", key, least = min, most = max);
            self.error(node, message)
        })
    }

    /// One line of text with 1 to `max_length` characters. Stray spaces are removed.
    pub fn text(&mut self, node: &Node, max_length: usize) -> Option<String> {
        let typed = node.as_str().unwrap_or_default();
        text::check_name(typed, max_length).ok().or_else(|| {
            let key = excerpt(node.key);
            self.error(node, t!("file-wants-text", key, most = max_length))
        })
    }

    /// One text, or a table of texts by language.
    pub fn localized(&mut self, node: &Node, max_length: usize) -> Option<Localized> {
        if !node.is_table() {
            return self.text(node, max_length).map(Localized::untranslated);
        }
        let mut texts = Localized::default();
        for (code, node) in self.entries(node) {
            let language = match lookup::key(code.value) {
                norwegian if norwegian == "no" => "nb".to_owned(),
                language => language,
            };
            if !(2..=3).contains(&language.len())
                || !language.bytes().all(|c| c.is_ascii_lowercase())
            {
                self.error::<()>(&node, t!("rules-bad-language", code = excerpt(code.value)));
            }
            if let Some(text) = self.text(&node, max_length) {
                texts.0.insert(language, text);
            }
        }
        Some(texts).filter(|texts| !texts.0.is_empty())
    }

    /// One of the given words, in any letter case.
    pub fn word(&mut self, node: &Node, words: &[&'static str]) -> Option<&'static str> {
        if let Some(word) = words.iter().find(|word| node.is_word(word)) {
            return Some(word);
        }
        let key = excerpt(node.key);
        let message = t!("file-wants-word", key, words = text::list(words));
        let typed = node.as_str().unwrap_or_default();
        self.error(node, lookup::suggest(message, typed, words))
    }

    /// Checks the version of the file format. A file does not have to state one.
    pub fn version(&mut self, node: Option<&Node>, newest: u32) {
        let Some(node) = node else { return };
        if node
            .as_number()
            .is_some_and(|version| version > i64::from(newest))
        {
            self.error::<()>(node, t!("file-later-version"));
        } else {
            self.number(node, 1..=newest);
        }
    }
}
