//! Takes typed values from a TOML tree, and collects a fault for each that is wrong.

use std::{collections::HashMap, ops::RangeInclusive};

use toml_edit::{Item, Table, TableLike, Value};

use super::{FileError, Span, Spanned, string_offsets::Placing};
use crate::support::{
    text,
    text::{Localized, excerpt, lookup, t},
};

/// A value of any type, with the key under which it stands.
#[derive(Clone)]
pub struct Node<'a> {
    key: &'a str,
    content: Content<'a>,
    /// Where the value stands.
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

    fn of_table(key: &'a str, table: &'a Table) -> Self {
        Self {
            key,
            content: Content::Table(table),
            span: table.span(),
        }
    }

    fn of_value(key: &'a str, value: &'a Value) -> Self {
        let content = match value {
            Value::InlineTable(table) => Content::Table(table),
            Value::Array(items) => {
                Content::List(items.iter().map(|item| Self::of_value(key, item)).collect())
            }
            scalar => Content::Scalar(scalar),
        };
        Self {
            key,
            content,
            span: value.span(),
        }
    }

    fn of_item(key: &'a str, item: &'a Item) -> Option<Self> {
        match item {
            Item::None => None,
            Item::Value(value) => Some(Self::of_value(key, value)),
            Item::Table(table) => Some(Self::of_table(key, table)),
            Item::ArrayOfTables(tables) => {
                let items = tables
                    .iter()
                    .map(|table| Self::of_table(key, table))
                    .collect();
                Some(Self {
                    key,
                    content: Content::List(items),
                    span: tables.span(),
                })
            }
        }
    }

    /// Whether this is a table.
    pub fn is_table(&self) -> bool {
        matches!(self.content, Content::Table(_))
    }

    /// The text, if this is a string.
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

    /// Something read from this node, placed where the node stands.
    pub fn at<T>(&self, value: T) -> Spanned<T> {
        Spanned {
            value,
            span: self.span.clone(),
        }
    }
}

/// The entries of a table, by their keys.
pub type Fields<'a> = HashMap<&'static str, Node<'a>>;

/// Collects the faults of one file. A method that finds a fault gives nothing, so that
/// reading goes on and all faults are told at once.
pub struct Reader<'t> {
    text: &'t str,
    /// The keys of the file's top level.
    top_keys: Vec<&'static str>,
    faults: Vec<FileError>,
}

impl<'t> Reader<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        Self {
            text,
            top_keys: Vec::new(),
            faults: Vec::new(),
        }
    }

    pub(super) fn into_faults(self) -> Vec<FileError> {
        self.faults
    }

    /// Notes a fault in a node.
    pub fn refuse<T>(&mut self, node: &Node, message: String) -> Option<T> {
        self.faults.push(node.at(message));
        None
    }

    /// Notes a fault at a byte of a string.
    pub fn refuse_within<T>(&mut self, node: &Node, offset: usize, message: String) -> Option<T> {
        let span = self.places(node)(offset).map(|place| place..place);
        self.accept(Err(Spanned {
            value: message,
            span,
        }))
    }

    /// Notes the fault, if this is one.
    pub fn accept<T>(&mut self, result: Result<T, FileError>) -> Option<T> {
        result.map_err(|fault| self.faults.push(fault)).ok()
    }

    /// Tells where in the file each byte of a string stands.
    pub fn places(&self, node: &Node) -> impl Fn(usize) -> Option<usize> + use<> {
        let placing = node
            .span
            .clone()
            .map(|span| Placing::new(&self.text[span.clone()], span.start));
        move |offset| Some(placing.as_ref()?.of(offset))
    }

    /// The entries of a table with their keys, which may be any.
    pub fn entries<'a>(&mut self, node: &Node<'a>) -> Vec<(Spanned<&'a str>, Node<'a>)> {
        let Content::Table(table) = node.content else {
            self.refuse::<()>(node, t!("file-wants-table", key = excerpt(node.key)));
            return Vec::new();
        };
        let entry = |(key, item)| {
            let span = table.key(key).and_then(toml_edit::Key::span);
            Some((Spanned { value: key, span }, Node::of_item(key, item)?))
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
                    match lookup::nearest(&typed, known) {
                        Some(&name) => format!("{unknown} {}", t!("did-you-mean", name = name)),
                        None if self.is_section(node)
                            && self.top_keys.iter().any(|top| lookup::key(top) == typed) =>
                        {
                            format!("{unknown} {}", t!("file-move-up"))
                        }
                        None => format!(
                            "{unknown} {}",
                            t!("file-known-keys", keys = text::list(known))
                        ),
                    }
                }
            };
            self.faults.push(key.fault(message));
        }
        fields
    }

    /// Whether a table stands under a heading, which takes in every key that follows it.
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
            return self.refuse(owner, t!("file-missing-key", key = key));
        }
        fields.get(key)
    }

    /// The items of a list.
    pub fn list<'a>(&mut self, node: &Node<'a>) -> Option<Vec<Node<'a>>> {
        match &node.content {
            Content::List(items) => Some(items.clone()),
            _ => self.refuse(node, t!("file-wants-list", key = excerpt(node.key))),
        }
    }

    /// The items of a list, or anything else as the only item.
    pub fn one_or_more<'a>(&mut self, node: &Node<'a>, most: usize) -> Option<Vec<Node<'a>>> {
        match &node.content {
            Content::List(items) if (1..=most).contains(&items.len()) => Some(items.clone()),
            Content::List(_) => self.refuse(
                node,
                t!("file-list-length", key = excerpt(node.key), most = most),
            ),
            _ => Some(vec![node.clone()]),
        }
    }

    /// One whole number within a range, or a list of up to `most`.
    pub fn numbers<N>(
        &mut self,
        node: &Node,
        range: RangeInclusive<N>,
        most: usize,
    ) -> Option<Vec<N>>
    where
        N: TryFrom<i64> + PartialOrd + ToString + Clone,
    {
        let items = self.one_or_more(node, most)?;
        items
            .iter()
            .map(|item| self.number(item, range.clone()))
            .collect()
    }

    /// `true` or `false`, also in quotes.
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
            let (least, most) = (range.start().to_string(), range.end().to_string());
            self.refuse(
                node,
                t!(
                    "file-wants-number",
                    key = excerpt(node.key),
                    least = least,
                    most = most
                ),
            )
        })
    }

    /// One line of text with 1 to `most` characters, less any stray spaces.
    pub fn text(&mut self, node: &Node, most: usize) -> Option<String> {
        node.as_str()
            .and_then(|words| text::check_name(words, most).ok())
            .or_else(|| {
                self.refuse(
                    node,
                    t!("file-wants-text", key = excerpt(node.key), most = most),
                )
            })
    }

    /// One text, or a table of texts by language.
    pub fn localized(&mut self, node: &Node, most: usize) -> Option<Localized> {
        if !node.is_table() {
            return self.text(node, most).map(Localized::everywhere);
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
                self.refuse::<()>(&node, t!("rules-bad-language", code = excerpt(code.value)));
            }
            texts
                .0
                .extend(self.text(&node, most).map(|text| (language, text)));
        }
        Some(texts).filter(|texts| !texts.0.is_empty())
    }

    /// One of some words.
    pub fn word(&mut self, node: &Node, words: &[&'static str]) -> Option<&'static str> {
        words
            .iter()
            .copied()
            .find(|word| node.is_word(word))
            .or_else(|| {
                let message = t!(
                    "file-wants-word",
                    key = excerpt(node.key),
                    words = text::list(words)
                );
                self.refuse(
                    node,
                    lookup::suggest(message, node.as_str().unwrap_or_default(), words),
                )
            })
    }

    /// Checks the format's version, which a file need not state.
    pub fn version(&mut self, node: Option<&Node>, newest: u32) {
        let Some(node) = node else { return };
        if node
            .as_number()
            .is_some_and(|version| version > i64::from(newest))
        {
            self.refuse::<()>(node, t!("file-later-version"));
        } else {
            self.number(node, 1..=newest);
        }
    }
}
