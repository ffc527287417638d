//! A box, as rules define it and as it stands on a card.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{BoxId, BoxSet, Hand, ScoreTable};

/// A box of a [`RulesDraft`](crate::RulesDraft).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoxDraft {
    /// The name by which rule files, saves and programs know it.
    pub id: String,
    /// What it pays after a turn's first roll, its second and so on. The last holds for all
    /// later ones.
    pub tables: Vec<ScoreTable>,
    /// How many times it stands on the card.
    pub copies: u8,
}

impl BoxDraft {
    /// A single box that pays the same after any roll.
    pub fn new(id: impl Into<String>, table: ScoreTable) -> Self {
        Self {
            id: id.into(),
            tables: vec![table],
            copies: 1,
        }
    }
}

/// A box on the card.
#[derive(Clone, Debug)]
pub struct ScoreBox {
    draft: BoxDraft,
    place: usize,
    copies: BoxSet,
    amounts: Arc<[u16]>,
}

impl ScoreBox {
    /// The card that these make, with each copy a box of its own.
    pub(crate) fn card(drafts: &[BoxDraft]) -> Vec<Self> {
        let mut card = Vec::new();
        for (place, draft) in drafts.iter().enumerate() {
            let mut amounts = vec![0];
            for &points in draft.tables.iter().flat_map(ScoreTable::points) {
                if let Err(index) = amounts.binary_search(&points) {
                    amounts.insert(index, points);
                }
            }
            let end = card.len() + usize::from(draft.copies);
            let copies = (card.len()..end).map(BoxId::new).collect();
            card.resize(
                end,
                Self {
                    draft: draft.clone(),
                    place,
                    copies,
                    amounts: amounts.into(),
                },
            );
        }
        card
    }

    /// Its stable id, which its copies share.
    pub fn id(&self) -> &str {
        &self.draft.id
    }

    /// Its place among the boxes of the rules' definition, which has each only once.
    pub fn place(&self) -> usize {
        self.place
    }

    /// Itself and the boxes that are equal to it.
    #[inline]
    pub fn copies(&self) -> BoxSet {
        self.copies
    }

    /// What it pays after a turn's first roll.
    #[inline]
    pub fn table(&self) -> &ScoreTable {
        self.table_after(1)
    }

    /// What it pays when the turn has had so many rolls.
    #[inline]
    pub fn table_after(&self, rolls: u8) -> &ScoreTable {
        let tables = self.tables();
        &tables[usize::from(rolls).clamp(1, tables.len()) - 1]
    }

    #[inline]
    pub(crate) fn tables(&self) -> &[ScoreTable] {
        &self.draft.tables
    }

    /// Whether these dice give points after some roll.
    pub fn is_met(&self, roll: Hand) -> bool {
        self.tables().iter().any(|table| table.get(roll) > 0)
    }

    /// Zero and all else that it can pay, from the least up.
    #[inline]
    pub fn amounts(&self) -> &[u16] {
        &self.amounts
    }

    /// The most that it pays.
    #[inline]
    pub fn max(&self) -> u16 {
        self.amounts[self.amounts.len() - 1]
    }
}

/// The most that some boxes of a card can hold together.
pub(crate) fn most_points(card: &[ScoreBox], boxes: BoxSet) -> u32 {
    boxes
        .iter()
        .map(|id| u32::from(card[id.index()].max()))
        .sum()
}
