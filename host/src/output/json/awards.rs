//! The sums on a card beyond its boxes: the awards, and the totals of the columns.

use noppa_engine::{Award, Card, Mark, Points, Rules};

use super::Object;
use crate::rules::mechanisms::award_format;

/// The awards that are exported for a game with these rules.
pub fn exported_awards(rules: &Rules) -> impl Iterator<Item = Award> {
    let award_rows = rules.award_rows();
    Award::ALL.into_iter().filter(move |&award| {
        award_format(award).is_always_exported()
            || award_rows.iter().any(|award_row| award_row.source == award)
    })
}

pub fn card_awards(rules: &Rules, card: &Card) -> Object<'static, Points> {
    exported_awards(rules)
        .map(|award| (award_format(award).card_key(), card.awarded(award)))
        .collect()
}

pub fn mark_awards(rules: &Rules, mark: Mark) -> Object<'static, Points> {
    exported_awards(rules)
        .map(|award| (award_format(award).mark_key(), mark.awarded(award)))
        .collect()
}

/// The points that each column of a card has added to its total, by the column's id.
pub fn column_totals<'a>(rules: &'a Rules, card: &Card) -> impl Iterator<Item = (&'a str, Points)> {
    let columns = rules.columns().iter().enumerate();
    columns.map(|(index, column)| (column.id.as_str(), card.total_of(rules.column(index))))
}
