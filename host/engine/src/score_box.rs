//! The boxes of a card, built from the rules' definition.
//!
//! A box's tables give an *amount*, which is 0 if the dice miss the box and is never negative. The
//! *points* that the card shows are that amount less the box's `minus`. Devices and the solver work
//! with amounts, and players see only points.

use std::{ops::RangeInclusive, sync::Arc};

use crate::{
    BoxDraft, BoxId, BoxSet, Column, Hand, Points, RulesDraft, ScoreTable, Total, Wanted,
    table::Widening,
};

/// One box on the card, with its score tables and its column's multiplier.
#[derive(Clone, Debug)]
pub struct ScoreBox {
    id: Arc<str>,
    tables: Arc<[ScoreTable]>,
    amounts: Arc<[Points]>,
    minus: Points,
    definition_index: usize,
    column: usize,
    copies: BoxSet,
    wanted: Wanted,
    times: u8,
    counts_toward_total: bool,
}

impl ScoreBox {
    /// Builds all the boxes of a card, column by column. Each copy becomes a box of its own.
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
                minus: draft.minus,
                definition_index,
                column: 0,
                copies: BoxSet::EMPTY,
                wanted,
                times: 1,
                counts_toward_total: !is_low && !is_high && rules.mechanisms.total == Total::All,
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

    /// The box's id, which its copies share. On a card with columns it is `COLUMN.ID`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The box's index in [`RulesDraft::boxes`], which lists a box once for all its copies and
    /// columns.
    pub fn definition_index(&self) -> usize {
        self.definition_index
    }

    /// The index of the box's column, counted from the left.
    #[inline]
    pub fn column(&self) -> usize {
        self.column
    }

    /// This box and its copies in the same column.
    #[inline]
    pub fn copies(&self) -> BoxSet {
        self.copies
    }

    pub fn wanted(&self) -> Wanted {
        self.wanted
    }

    /// Ranks an amount by how much a player wants it in this box. Higher is better, and a zero is
    /// always the worst. In the low box of a difference, fewer points rank higher.
    pub fn desirability(&self, amount: Points) -> Points {
        match self.wanted {
            Wanted::Least if amount > 0 => self.max() + 1 - amount,
            _ => amount,
        }
    }

    /// The multiplier of the box's column.
    #[inline]
    pub fn times(&self) -> u8 {
        self.times
    }

    /// How much each point in this box adds to the total. It is the column's multiplier, or 0 for
    /// the high and low boxes of a difference, and where only the bonuses make the total.
    #[inline]
    pub fn weight(&self) -> u8 {
        if self.counts_toward_total {
            self.times
        } else {
            0
        }
    }

    /// The score table for a turn's first roll.
    #[inline]
    pub fn table(&self) -> &ScoreTable {
        self.table_after(1)
    }

    /// The score table for a turn that has had `rolls` rolls.
    #[inline]
    pub fn table_after(&self, rolls: u8) -> &ScoreTable {
        &self.tables[usize::from(rolls).clamp(1, self.tables.len()) - 1]
    }

    #[inline]
    pub(crate) fn tables(&self) -> &[ScoreTable] {
        &self.tables
    }

    /// Whether these dice give points in this box on at least one roll of a turn.
    pub fn is_met(&self, roll: Hand) -> bool {
        self.tables.iter().any(|table| table.get(roll) > 0)
    }

    /// How much the box takes off every amount.
    #[inline]
    pub fn minus(&self) -> Points {
        self.minus
    }

    /// The points that these dice give, if they count as this roll of the turn.
    pub fn points(&self, dice: Hand, roll: u8) -> Points {
        self.table_after(roll).get(dice) - self.minus
    }

    /// The points of dice that miss the box.
    pub fn struck_points(&self) -> Points {
        -self.minus
    }

    /// Every number of points that the box can show, in rising order.
    pub fn possible_points(&self) -> Vec<Points> {
        let amounts = self.amounts.iter();
        amounts.map(|amount| amount - self.minus).collect()
    }

    /// From the fewest points that the box can show to the most.
    pub fn points_range(&self) -> RangeInclusive<Points> {
        self.struck_points()..=self.max() - self.minus
    }

    /// Every amount in the box's tables, in rising order and starting with 0.
    #[inline]
    pub fn amounts(&self) -> &[Points] {
        &self.amounts
    }

    /// The lowest amount above 0, if there is one.
    pub(crate) fn min_above_zero(&self) -> Option<Points> {
        self.amounts.get(1).copied()
    }

    /// The highest amount in the box's tables.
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
