//! A box as it stands on a card.

use std::sync::Arc;

use crate::{
    BoxDraft, BoxId, BoxSet, Column, Hand, Points, RulesDraft, ScoreTable, Wanted, table::Widening,
};

/// A box on the card.
#[derive(Clone, Debug)]
pub struct ScoreBox {
    id: Arc<str>,
    tables: Arc<[ScoreTable]>,
    amounts: Arc<[Points]>,
    definition_index: usize,
    column: usize,
    copies: BoxSet,
    wanted: Wanted,
    times: u8,
    counts_toward_total: bool,
}

impl ScoreBox {
    /// The card that these rules make, column by column, with each copy a box of its own.
    pub(crate) fn card(rules: &RulesDraft) -> Vec<Self> {
        let difference = rules.mechanisms.difference.as_ref();
        let widening = Widening::new(rules.counted_dice(), rules.dice);
        let row = |(definition_index, draft): (usize, &BoxDraft)| {
            let is_low = difference.is_some_and(|difference| difference.low == draft.id);
            let is_high = difference.is_some_and(|difference| difference.high == draft.id);
            let wanted = if is_low { Wanted::Least } else { Wanted::Most };
            let tables = draft.tables.iter();
            let tables: Arc<[_]> = tables
                .map(|table| table.widened_by(&widening, wanted))
                .collect();
            Self {
                id: draft.id.as_str().into(),
                amounts: amounts(&tables),
                tables,
                definition_index,
                column: 0,
                copies: BoxSet::EMPTY,
                wanted,
                times: 1,
                counts_toward_total: !is_low && !is_high,
            }
        };
        let rows: Vec<Self> = rules.boxes.iter().enumerate().map(row).collect();
        let mut card = Vec::new();
        for column in 0..rules.mechanisms.columns.len().max(1) {
            for (row, draft) in rows.iter().zip(&rules.boxes) {
                let end = card.len() + usize::from(draft.copies);
                let mut each = Self {
                    column,
                    copies: (card.len()..end).map(BoxId::new).collect(),
                    ..row.clone()
                };
                if let Some(column) = rules.mechanisms.columns.get(column) {
                    each.move_to_column(column, rules);
                }
                card.resize(end, each);
            }
        }
        card
    }

    fn move_to_column(&mut self, column: &Column, rules: &RulesDraft) {
        self.id = format!("{}.{}", column.id, self.id).into();
        self.times = column.times;
        if let Some(rolls) = column.rolls.filter(|&rolls| rolls < rules.longest_turn()) {
            let paying = (1..=rolls).map(|roll| self.table_after(roll).clone());
            self.tables = paying
                .chain([ScoreTable::from_fn(rules.dice, |_| 0)])
                .collect();
            self.amounts = amounts(&self.tables);
        }
    }

    /// Its stable id, which its copies share. With columns it is `COLUMN.ID`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its place among the boxes of the rules' definition, which has each only once.
    pub fn definition_index(&self) -> usize {
        self.definition_index
    }

    /// The place of its column, from the left.
    #[inline]
    pub fn column(&self) -> usize {
        self.column
    }

    /// Itself and the boxes of its column that are equal to it.
    #[inline]
    pub fn copies(&self) -> BoxSet {
        self.copies
    }

    pub fn wanted(&self) -> Wanted {
        self.wanted
    }

    /// How welcome some points are in it. Zero is the least so.
    pub fn desirability(&self, points: Points) -> Points {
        match self.wanted {
            Wanted::Least if points > 0 => self.max() + 1 - points,
            _ => points,
        }
    }

    /// What its column multiplies all that it earns by.
    #[inline]
    pub fn times(&self) -> u8 {
        self.times
    }

    /// What each of its own points adds to the total.
    #[inline]
    pub fn weight(&self) -> u8 {
        if self.counts_toward_total {
            self.times
        } else {
            0
        }
    }

    /// What it pays after a turn's first roll.
    #[inline]
    pub fn table(&self) -> &ScoreTable {
        self.table_after(1)
    }

    /// What it pays when the turn has had so many rolls.
    #[inline]
    pub fn table_after(&self, rolls: u8) -> &ScoreTable {
        &self.tables[usize::from(rolls).clamp(1, self.tables.len()) - 1]
    }

    #[inline]
    pub(crate) fn tables(&self) -> &[ScoreTable] {
        &self.tables
    }

    /// Whether these dice give points after some roll.
    pub fn is_met(&self, roll: Hand) -> bool {
        self.tables.iter().any(|table| table.get(roll) > 0)
    }

    /// Zero and all else that it can pay, from the least up.
    #[inline]
    pub fn amounts(&self) -> &[Points] {
        &self.amounts
    }

    /// The least that it pays beyond 0, if it ever pays.
    pub(crate) fn min_above_zero(&self) -> Option<Points> {
        self.amounts.get(1).copied()
    }

    /// The most that it pays.
    #[inline]
    pub fn max(&self) -> Points {
        self.amounts[self.amounts.len() - 1]
    }
}

fn amounts(tables: &[ScoreTable]) -> Arc<[Points]> {
    let mut amounts = vec![0];
    for &points in tables.iter().flat_map(ScoreTable::points) {
        if let Err(index) = amounts.binary_search(&points) {
            amounts.insert(index, points);
        }
    }
    amounts.into()
}

pub(crate) fn all_boxes(card: &[ScoreBox]) -> BoxSet {
    (0..card.len()).map(BoxId::new).collect()
}
