//! The tables that a rule file carries, so that it needs no plugin. They may come from a
//! stranger, and are held to the same limits as a plugin's answers.

use std::collections::BTreeMap;

use noppa_engine::{DiceSet, Hand, MAX_POINTS, MAX_SIDES, MIN_SIDES, Points, ScoreTable};

use super::{Condition, When};
use crate::{
    plugins::{Combination, MAX_NAME_LENGTH, MAX_TEXT_LENGTH, Term, is_id},
    support::{
        text::{ENGLISH, excerpt, languages, lookup, t},
        toml_file::{Node, Reader, Spanned},
    },
};

/// The sides of a table that does not say. It is part of the format.
pub const UNSTATED_SIDES: u8 = 6;

/// What a term gives with one set of dice, and the words for it.
#[derive(Clone, Debug)]
pub struct EmbeddedTable {
    /// The combination, or the member of a family.
    pub term: Term,
    /// Its points. A term that does not fit the dice has none.
    pub table: ScoreTable,
    /// Its words, with that table alone.
    pub combination: Combination,
}

impl EmbeddedTable {
    /// What a file must carry of a combination for so many dice.
    pub fn of(term: Term, combination: Combination, dice: DiceSet) -> Self {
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

    /// The rolls that meet it, a line for each amount: `18: 3366 3456 4455`.
    pub fn rolls(&self) -> String {
        let mut by_points = BTreeMap::<Points, String>::new();
        for (roll, points) in self.table.hits() {
            *by_points.entry(points).or_default() += &format!(" {roll:#}");
        }
        let lines = by_points
            .iter()
            .map(|(points, rolls)| format!("{points}:{rolls}\n"));
        lines.collect()
    }
}

/// Reads a file's `[[table]]`s.
pub fn read_all(reader: &mut Reader, listed: &Node) -> Vec<Spanned<EmbeddedTable>> {
    let mut all: Vec<Spanned<EmbeddedTable>> = Vec::new();
    for node in reader.list(listed).unwrap_or_default() {
        match read(reader, &node) {
            Some(carried) if all.iter().any(|earlier| earlier.value.term == carried.term) => {
                reader.error::<()>(
                    &node,
                    t!("rules-repeated-box", id = carried.term.to_string()),
                );
            }
            carried => all.extend(carried.map(|carried| node.at(carried))),
        }
    }
    all
}

fn read(reader: &mut Reader, node: &Node) -> Option<EmbeddedTable> {
    let fields = reader.fields(
        node,
        &[
            "term",
            "name",
            "condition",
            "scoring",
            "dice",
            "sides",
            "points",
        ],
    );
    let term = reader
        .required(node, &fields, "term")
        .and_then(|node| term(reader, node));
    let [name, condition, scoring] = [
        ("name", MAX_NAME_LENGTH),
        ("condition", MAX_TEXT_LENGTH),
        ("scoring", MAX_TEXT_LENGTH),
    ]
    .map(|(key, most)| {
        let node = reader.required(node, &fields, key)?;
        let mut text = reader.localized(node, most);
        if node.is_table()
            && reader
                .entries(node)
                .iter()
                .all(|(code, _)| lookup::key(code.value) != ENGLISH)
        {
            return reader.error(node, t!("table-no-english", key = key));
        }
        // A plugin, too, is asked in the game's languages alone.
        text.as_mut()?
            .0
            .retain(|code, _| languages().contains(&code.as_str()));
        text
    });
    let sides = fields.get("sides").map_or(Some(UNSTATED_SIDES), |node| {
        reader.number(node, MIN_SIDES..=MAX_SIDES)
    })?;
    let count = reader.required(node, &fields, "dice")?;
    let count = reader.number(count, 1..=DiceSet::max_count(sides))?;
    let dice = DiceSet { count, sides };
    let points = reader.required(node, &fields, "points")?;
    let table = table(reader, points, dice)?;
    let combination = Combination {
        name: name?,
        condition: condition?,
        scoring: scoring?,
        tables: [(dice.count, table)].into(),
        ..Combination::default()
    };
    Some(EmbeddedTable::of(term?, combination, dice))
}

fn term(reader: &mut Reader, node: &Node) -> Option<Term> {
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

fn table(reader: &mut Reader, node: &Node, dice: DiceSet) -> Option<ScoreTable> {
    let Some(text) = node.as_str() else {
        return reader.error(node, t!("table-form", most = MAX_POINTS));
    };
    let (mut entries, mut amount, mut offset) = (vec![0; dice.distinct()], None, 0);
    for piece in text.split_inclusive(|c: char| c.is_whitespace() || c == ':' || c == ',') {
        let word = piece.trim_end().trim_end_matches(',');
        let roll = word
            .parse::<Hand>()
            .ok()
            .filter(|&roll| dice.can_show(roll));
        let fault = match (word.strip_suffix(':').map(str::parse), roll, amount) {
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
        if let Some(message) = fault {
            return reader.error_at_offset(node, offset, message);
        }
        offset += piece.len();
    }
    ScoreTable::new(dice, entries)
}
