//! The score tables that a rule file can embed, so that it needs no plugin. They may come from a
//! stranger, so they have the same limits as a plugin's answers.

use std::collections::BTreeMap;

use noppa_engine::{DiceSet, Hand, MAX_POINTS, MAX_SIDES, MIN_SIDES, Points, ScoreTable};

use super::{Condition, When};
use crate::plugins::{Combination, MAX_NAME_LENGTH, MAX_TEXT_LENGTH, Term, is_id};
use crate::support::text::{ENGLISH, Localized, excerpt, languages, lookup, t};
use crate::support::toml_file::{Node, Reader, Spanned};

/// The sides of the dice in a table that has no `sides` key. This is part of the file format.
pub const DEFAULT_SIDES: u8 = 6;

/// The points and the descriptions of one term, for one set of dice.
#[derive(Clone, Debug)]
pub struct EmbeddedTable {
    pub term: Term,
    /// The points of each roll. They are all 0 if the term does not fit the dice.
    pub table: ScoreTable,
    /// The term's name and descriptions, with `table` as its only table.
    pub combination: Combination,
}

impl EmbeddedTable {
    pub fn new(term: Term, combination: Combination, dice: DiceSet) -> Self {
        let table = combination.table_for(dice);
        Self {
            combination: Combination {
                id: term.to_string(),
                tables: [(dice.count, table.clone())].into(),
                ..combination
            },
            term,
            table,
        }
    }

    /// Lists the rolls that give points, on one line for each amount: `18: 3366 3456 4455`.
    pub fn rolls(&self) -> String {
        let mut by_points = BTreeMap::<Points, String>::new();
        for (roll, points) in self.table.hits() {
            *by_points.entry(points).or_default() += &format!(" {roll:#}");
        }
        by_points
            .iter()
            .map(|(points, rolls)| format!("{points}:{rolls}\n"))
            .collect()
    }
}

/// Reads a file's `[[table]]`s.
pub fn read_all(reader: &mut Reader, listed: &Node) -> Vec<Spanned<EmbeddedTable>> {
    let mut all: Vec<Spanned<EmbeddedTable>> = Vec::new();
    for node in reader.list(listed).unwrap_or_default() {
        let Some(table) = read(reader, &node) else {
            continue;
        };
        if all.iter().any(|earlier| earlier.value.term == table.term) {
            let id = table.term.to_string();
            reader.error::<()>(&node, t!("rules-repeated-box", id));
        } else {
            all.push(node.at(table));
        }
    }
    all
}

fn read(reader: &mut Reader, node: &Node) -> Option<EmbeddedTable> {
    let keys = [
        "term",
        "name",
        "condition",
        "scoring",
        "dice",
        "sides",
        "points",
    ];
    let fields = reader.fields(node, &keys);
    let term = reader
        .required(node, &fields, "term")
        .and_then(|node| read_term(reader, node));
    let mut text = |key, max_length| {
        let node = reader.required(node, &fields, key)?;
        read_text(reader, node, key, max_length)
    };
    let name = text("name", MAX_NAME_LENGTH);
    let condition = text("condition", MAX_TEXT_LENGTH);
    let scoring = text("scoring", MAX_TEXT_LENGTH);
    let sides = fields.get("sides").map_or(Some(DEFAULT_SIDES), |node| {
        reader.number(node, MIN_SIDES..=MAX_SIDES)
    })?;
    let count = reader.required(node, &fields, "dice")?;
    let count = reader.number(count, 1..=DiceSet::max_count(sides))?;
    let dice = DiceSet { count, sides };
    let points = reader.required(node, &fields, "points")?;
    let table = read_points(reader, points, dice)?;
    let combination = Combination {
        name: name?,
        condition: condition?,
        scoring: scoring?,
        tables: [(dice.count, table)].into(),
        ..Combination::default()
    };
    Some(EmbeddedTable::new(term?, combination, dice))
}

fn read_text(reader: &mut Reader, node: &Node, key: &str, max_length: usize) -> Option<Localized> {
    let text = reader.localized(node, max_length);
    if node.is_table() {
        let entries = reader.entries(node);
        if !entries
            .iter()
            .any(|(code, _)| lookup::key(code.value) == ENGLISH)
        {
            return reader.error(node, t!("table-no-english", key));
        }
    }
    // Only the program's own languages are kept, as with a plugin's texts.
    let mut text = text?;
    text.0
        .retain(|code, _| languages().contains(&code.as_str()));
    Some(text)
}

fn read_term(reader: &mut Reader, node: &Node) -> Option<Term> {
    let text = node.as_str().unwrap_or_default().trim();
    // A combination may be called `not`, though no condition can name it then.
    if is_id(text) {
        return Some(Term::from_id(text));
    }
    match When::parse(text, |_| None).map(|when| when.condition) {
        Ok(Condition::Term(term)) if is_id(&term.value.id) => Some(term.value),
        _ => reader.error(node, t!("table-bad-term")),
    }
}

/// Parses the text that [`EmbeddedTable::rolls`] writes.
fn read_points(reader: &mut Reader, node: &Node, dice: DiceSet) -> Option<ScoreTable> {
    let Some(text) = node.as_str() else {
        return reader.error(node, t!("table-form", most = MAX_POINTS));
    };
    let mut entries = vec![0; dice.distinct()];
    let mut amount = None;
    let mut offset = 0;
    for piece in text.split_inclusive(|c: char| c.is_whitespace() || c == ':' || c == ',') {
        let word = piece.trim_end().trim_end_matches(',');
        let roll = word
            .parse::<Hand>()
            .ok()
            .filter(|&roll| dice.can_show(roll));
        let error = match (word.strip_suffix(':').map(str::parse), roll, amount) {
            _ if word.is_empty() => None,
            (Some(Ok(points @ 1..=MAX_POINTS)), ..) => {
                amount = Some(points);
                None
            }
            (Some(_), ..) | (.., None) => Some(t!("table-form", most = MAX_POINTS)),
            (_, None, _) => Some(t!(
                "table-bad-roll",
                roll = excerpt(word),
                dice = dice.count
            )),
            (_, Some(roll), Some(points)) => {
                let earlier = std::mem::replace(&mut entries[dice.index(roll)], points);
                (earlier > 0).then(|| t!("rules-repeated-box", id = word))
            }
        };
        if let Some(message) = error {
            return reader.error_at_offset(node, offset, message);
        }
        offset += piece.len();
    }
    ScoreTable::new(dice, entries)
}
