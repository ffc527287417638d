//! The rows of a card, from top to bottom.

use noppa_engine::{AwardRow, BoxId, BoxSet, Rules};

use crate::{
    rules::{
        Rulebook,
        mechanisms::{award_format, bonus},
    },
    support::text::t,
};

/// The most copies of a box that stand side by side.
const MOST_ACROSS: usize = 4;

/// It names the boxes of the first column.
#[derive(Clone, PartialEq, Eq)]
pub enum Row {
    /// A box, or some of its copies.
    Boxes(BoxSet),
    /// The sum toward a prize, and what it has paid.
    Sum(AwardRow),
    Paid(AwardRow),
    SavedRolls,
    Total,
    Blank,
}

/// The letter that picks a box, its copies and its row. Boxes past the alphabet have none.
pub fn letter(rules: &Rules, id: BoxId) -> Option<char> {
    ('a'..='z').nth(rules[id].definition_index())
}

pub fn last_letter(rules: &Rules) -> char {
    let letters = rules.all_boxes().iter().filter_map(|id| letter(rules, id));
    letters.max().unwrap_or('a')
}

/// How many copies share a row. They do only as far as every box has them, since all columns
/// are equally wide.
pub fn across(rules: &Rules) -> usize {
    rules
        .boxes()
        .iter()
        .map(|each| each.copies().len())
        .fold(MOST_ACROSS, usize::min)
}

/// A prize stands below the last of its boxes.
pub fn all(rules: &Rules) -> Vec<Row> {
    let (prizes, across, mut rows) = (rules.award_rows(), across(rules), Vec::new());
    for id in (rules.distinct_boxes() & rules.column(0)).iter() {
        let copies: Vec<BoxId> = rules[id].copies().iter().collect();
        rows.extend(
            copies
                .chunks(across)
                .map(|some| Row::Boxes(some.iter().copied().collect())),
        );
        for prize in prizes
            .iter()
            .filter(|prize| prize.boxes.last() == copies.last().copied())
        {
            rows.extend((!prize.tiers.is_empty()).then(|| Row::Sum(prize.clone())));
            rows.push(Row::Paid(prize.clone()));
        }
    }
    rows.extend(rules.saves_rolls().then_some(Row::SavedRolls));
    rows.push(Row::Total);
    rows
}

impl Row {
    pub fn boxes(&self) -> BoxSet {
        match self {
            Self::Boxes(boxes) => *boxes,
            _ => BoxSet::EMPTY,
        }
    }

    /// The same row, naming the boxes of another column.
    pub fn in_column(&self, rules: &Rules, column: usize) -> Self {
        let mut row = self.clone();
        if let Self::Boxes(boxes)
        | Self::Sum(AwardRow { boxes, .. })
        | Self::Paid(AwardRow { boxes, .. }) = &mut row
        {
            *boxes = boxes.iter().map(|id| rules.in_column(id, column)).collect();
        }
        row
    }

    pub fn label(&self, rulebook: &Rulebook) -> String {
        match self {
            Self::Boxes(boxes) => boxes
                .first()
                .map(|id| rulebook.texts(id).name().to_owned())
                .unwrap_or_default(),
            Self::Sum(prize) => bonus::sum_label(prize),
            Self::Paid(prize) => award_format(prize.source).row_label(prize),
            Self::SavedRolls => t!("card-saved-rolls"),
            Self::Total => t!("card-total"),
            Self::Blank => String::new(),
        }
    }
}
