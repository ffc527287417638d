//! The definition of a rule set, which is the form that is validated, stored, hashed and shown.

use serde::{Deserialize, Serialize};

use crate::{
    DiceSet, Limits, MAX_BOXES, MAX_POINTS, MAX_TURN_ROLLS, Mechanism, MechanismError, Mechanisms,
    Points, ScoreTable,
};

/// Rules that have not been validated yet, and so may not be playable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulesDraft {
    pub dice: DiceSet,
    /// The number of rolls in a turn, without any saved rolls.
    pub rolls: u8,
    /// The boxes from top to bottom.
    pub boxes: Vec<BoxDraft>,
    pub mechanisms: Mechanisms,
}

/// A box of a [`RulesDraft`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoxDraft {
    /// The name that identifies the box in rule files, saves and JSON output.
    pub id: String,
    /// The box's score table for the first roll of a turn, for the second, and so on. The last
    /// table also applies to all later rolls.
    pub tables: Vec<ScoreTable>,
    /// How many copies of the box each column has.
    pub copies: u8,
    /// The box always takes this much off the amount in its table, even if that is 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub minus: Points,
}

/// A stored field that has its default value is left out, so that adding a field changes no
/// fingerprint.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl BoxDraft {
    /// A single box that pays the same after any roll.
    pub fn new(id: impl Into<String>, table: ScoreTable) -> Self {
        Self {
            id: id.into(),
            tables: vec![table],
            copies: 1,
            minus: 0,
        }
    }
}

/// A reason why a [`RulesDraft`] cannot be played. Each `String` is the id of a box.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("no game can have these dice")]
    Dice,
    #[error("none of the dice count, or more than there are")]
    Counted,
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
    #[error("the box {0} pays too much, or less than nothing")]
    BoxPoints(String),
    #[error("{0:?} needs {1}, which is not on the card")]
    BoxMissing(Mechanism, String),
    #[error(transparent)]
    Mechanism(MechanismError),
}

impl RulesError {
    /// Whether this error makes it impossible to build the card, so that validation has to stop.
    pub(crate) fn is_fatal(&self) -> bool {
        matches!(self, Self::Dice | Self::Counted | Self::WrongTable(_))
    }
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

    /// The dice that count for scoring, which the boxes' tables are made for.
    pub fn counted_dice(&self) -> DiceSet {
        self.dice
            .with_count(self.mechanisms.counted.unwrap_or(self.dice.count))
    }

    pub(crate) fn max_own_rolls(&self) -> u8 {
        self.rolls.max(self.mechanisms.last_turn_rolls.unwrap_or(0))
    }

    /// Whether rolls can be saved. With one roll in a turn, there is never a roll left to save.
    pub(crate) fn saves_rolls(&self) -> bool {
        self.mechanisms.saved_rolls && self.rolls > 1
    }

    /// The most rolls that any turn can have.
    pub fn longest_turn(&self) -> u8 {
        if self.saves_rolls() {
            MAX_TURN_ROLLS
        } else {
            self.max_own_rolls()
        }
    }

    pub(crate) fn max_saved_rolls(&self) -> u8 {
        self.longest_turn().saturating_sub(self.max_own_rolls())
    }

    pub(crate) fn is_too_long(&self) -> bool {
        let rows = self
            .boxes
            .iter()
            .map(|each| usize::from(each.copies.max(1)));
        rows.sum::<usize>() * self.mechanisms.columns.len().max(1) > MAX_BOXES
    }

    /// Validates the dice, the rolls, the boxes and the columns.
    pub(crate) fn card_errors(&self) -> Vec<RulesError> {
        let mut errors = Vec::new();
        if !self.dice.is_possible() {
            errors.push(RulesError::Dice);
        }
        if self
            .mechanisms
            .counted
            .is_some_and(|counted| !(1..=self.dice.count).contains(&counted))
        {
            errors.push(RulesError::Counted);
        }
        let mut own_rolls = self
            .mechanisms
            .last_turn_rolls
            .into_iter()
            .chain([self.rolls]);
        if !own_rolls.all(|rolls| (1..=Limits::CEILING.rolls).contains(&rolls)) {
            errors.push(RulesError::Rolls);
        }
        if self.boxes.is_empty() {
            errors.push(RulesError::NoBoxes);
        }
        for (index, draft) in self.boxes.iter().enumerate() {
            let BoxDraft {
                id,
                tables,
                copies,
                minus,
            } = draft;
            if self.boxes[..index].iter().any(|earlier| earlier.id == *id) {
                errors.push(RulesError::RepeatedBox(id.clone()));
            }
            let has_right_shape =
                *copies > 0 && (1..=usize::from(Limits::CEILING.rolls)).contains(&tables.len());
            if !has_right_shape
                || tables
                    .iter()
                    .any(|table| table.dice() != self.counted_dice())
            {
                errors.push(RulesError::WrongTable(id.clone()));
            }
            if tables.iter().any(|table| !table.is_in_range()) || !(0..=MAX_POINTS).contains(minus)
            {
                errors.push(RulesError::BoxPoints(id.clone()));
            }
        }
        errors.extend(self.mechanisms.column_errors().map(RulesError::Mechanism));
        errors
    }
}
