//! The rows of a card, from top to bottom.

use noppa_engine::{AwardRow, BoxId, BoxSet, Counts, Rules};

use crate::rules::Rulebook;
use crate::rules::mechanisms::{award_format, bonus};
use crate::support::text::t;

/// At most this many copies of a box stand side by side.
const MAX_ACROSS: usize = 4;

/// A row names the boxes of the first column. [`Row::in_column`] gives those of the others.
#[derive(Clone, PartialEq, Eq)]
pub enum Row {
    /// A box, or some of its copies.
    Boxes(BoxSet),
    /// The sum that counts toward a bonus.
    Sum(AwardRow),
    /// The points that a bonus or another prize has paid.
    Paid(AwardRow),
    /// The sum of a column's boxes, on a card whose total does not include it.
    BoxSum,
    SavedRolls,
    Total,
    Blank,
}

/// The letter that picks a box's row. Rows after the 26th have none.
pub fn letter(rules: &Rules, id: BoxId) -> Option<char> {
    ('a'..='z').nth(rules[id].definition_index())
}

pub fn last_letter(rules: &Rules) -> char {
    let letters = rules.all_boxes().iter().filter_map(|id| letter(rules, id));
    letters.max().unwrap_or('a')
}

/// How many copies of a box share a row. All cells are equally wide, so this is limited by the box
/// with the fewest copies.
pub fn copies_per_row(rules: &Rules) -> usize {
    let boxes = rules.boxes().iter();
    let copies = boxes.map(|score_box| score_box.copies().len());
    copies.fold(MAX_ACROSS, usize::min)
}

/// All the rows of a card. A prize comes below the last of its boxes.
pub fn all(rules: &Rules) -> Vec<Row> {
    let award_rows = rules.award_rows();
    let mut rows = Vec::new();
    for id in (rules.distinct_boxes() & rules.column(0)).iter() {
        let copies: Vec<BoxId> = rules[id].copies().iter().collect();
        for chunk in copies.chunks(copies_per_row(rules)) {
            rows.push(Row::Boxes(chunk.iter().copied().collect()));
        }
        for award_row in &award_rows {
            if award_row.boxes.last() == copies.last().copied() {
                rows.extend((!award_row.tiers.is_empty()).then(|| Row::Sum(award_row.clone())));
                rows.push(Row::Paid(award_row.clone()));
            }
        }
    }
    let sums_all = |row: &AwardRow| row.counts() == Counts::Points && row.boxes == rules.column(0);
    if !rules.adds_up_boxes() && !award_rows.iter().any(sums_all) {
        rows.push(Row::BoxSum);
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

    /// Whether the row shows the points of a bonus that is paid for a sum.
    pub fn is_sum_bonus(&self) -> bool {
        matches!(self, Self::Paid(award_row) if !award_row.tiers.is_empty())
    }

    /// The same row, naming the boxes of another column.
    pub fn in_column(&self, rules: &Rules, column: usize) -> Self {
        match self {
            Self::Boxes(boxes) => {
                Self::Boxes(boxes.iter().map(|id| rules.in_column(id, column)).collect())
            }
            Self::Sum(row) => Self::Sum(row.in_column(rules, column)),
            Self::Paid(row) => Self::Paid(row.in_column(rules, column)),
            Self::BoxSum | Self::SavedRolls | Self::Total | Self::Blank => self.clone(),
        }
    }

    pub fn label(&self, rulebook: &Rulebook) -> String {
        match self {
            Self::Boxes(boxes) => boxes
                .first()
                .map(|id| rulebook.texts(id).name().to_owned())
                .unwrap_or_default(),
            Self::Sum(award_row) => bonus::sum_label(rulebook, award_row),
            Self::Paid(award_row) => award_format(award_row.source).row_label(award_row),
            Self::BoxSum => t!("card-box-sum"),
            Self::SavedRolls => t!("card-saved-rolls"),
            Self::Total if rulebook.rules.adds_up_boxes() => t!("card-total"),
            Self::Total => t!("card-match-points"),
            Self::Blank => String::new(),
        }
    }
}
