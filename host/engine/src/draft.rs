//! The one definition of a rule set: it is checked, stored, hashed and shown.

use serde::{Deserialize, Serialize};

use crate::{
    BoxDraft, DiceSet, Limits, MAX_BOXES, MAX_POINTS, Mechanism, MechanismFault, Mechanisms,
};

/// Rules as someone defines them, which may not be playable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulesDraft {
    pub dice: DiceSet,
    /// A turn's own rolls.
    pub rolls: u8,
    /// From top to bottom.
    pub boxes: Vec<BoxDraft>,
    pub mechanisms: Mechanisms,
}

/// Something that makes a [`RulesDraft`] unplayable. A text is the id of a box.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesFault {
    #[error("no game can have these dice")]
    Dice,
    #[error("the number of rolls is out of range")]
    Rolls,
    #[error("there are no boxes")]
    NoBoxes,
    #[error("there are too many boxes")]
    TooManyBoxes,
    #[error("the box {0} is repeated")]
    RepeatedBox(String),
    #[error("the box {0} has no copies, no tables, too many, or one for other dice")]
    WrongTable(String),
    #[error("the box {0} pays too much")]
    BoxPoints(String),
    #[error("{0:?} needs {1}, which is not on the card")]
    BoxMissing(Mechanism, String),
    #[error(transparent)]
    Mechanism(MechanismFault),
}

impl RulesDraft {
    /// Rules with free order and no other mechanism.
    pub fn new(dice: impl Into<DiceSet>, rolls: u8, boxes: Vec<BoxDraft>) -> Self {
        Self {
            dice: dice.into(),
            rolls,
            boxes,
            mechanisms: Mechanisms::default(),
        }
    }

    pub(crate) fn is_too_long(&self) -> bool {
        self.boxes
            .iter()
            .map(|each| usize::from(each.copies.max(1)))
            .sum::<usize>()
            > MAX_BOXES
    }

    /// The faults of the dice and the boxes themselves.
    pub(crate) fn card_faults(&self) -> Vec<RulesFault> {
        let mut faults = Vec::new();
        if !self.dice.is_possible() {
            faults.push(RulesFault::Dice);
        }
        if !(1..=Limits::CEILING.rolls).contains(&self.rolls) {
            faults.push(RulesFault::Rolls);
        }
        if self.boxes.is_empty() {
            faults.push(RulesFault::NoBoxes);
        }
        for (place, BoxDraft { id, tables, copies }) in self.boxes.iter().enumerate() {
            if self.boxes[..place].iter().any(|earlier| earlier.id == *id) {
                faults.push(RulesFault::RepeatedBox(id.clone()));
            }
            let is_whole =
                *copies > 0 && (1..=usize::from(Limits::CEILING.rolls)).contains(&tables.len());
            if !is_whole || tables.iter().any(|table| table.dice() != self.dice) {
                faults.push(RulesFault::WrongTable(id.clone()));
            }
            if tables.iter().any(|table| table.max() > MAX_POINTS) {
                faults.push(RulesFault::BoxPoints(id.clone()));
            }
        }
        faults
    }
}
