//! An unchecked description of rules, and the checks that turn it into [`Rules`].

use crate::{
    Bonus, BoxId, BoxSet, Joker, Limits, MAX_BOXES, MAX_POINTS, MAX_THRESHOLD, Order, Rules,
    ScoreBox, ScoreTable,
};

/// Rules as someone describes them, not yet checked.
#[derive(Clone, Debug)]
pub struct RulesDraft {
    /// The number of dice.
    pub dice: u8,
    /// The rolls in a turn.
    pub rolls: u8,
    /// In which order boxes may be marked.
    pub order: Order,
    /// The boxes from top to bottom.
    pub boxes: Vec<BoxDraft>,
    /// The bonus, if any.
    pub bonus: Option<BonusDraft>,
    /// The joker, if any.
    pub joker: Option<JokerDraft>,
}

/// A box of a [`RulesDraft`].
#[derive(Clone, Debug)]
pub struct BoxDraft {
    /// The stable id of its combination.
    pub id: String,
    /// What it pays.
    pub table: ScoreTable,
}

/// The bonus of a [`RulesDraft`]; see [`Bonus`].
#[derive(Clone, Debug)]
pub struct BonusDraft {
    /// The ids of the boxes that count.
    pub boxes: Vec<String>,
    /// The sum that earns the bonus.
    pub threshold: u32,
    /// What the bonus pays.
    pub points: u16,
}

/// The joker of a [`RulesDraft`]; see [`Joker`].
#[derive(Clone, Debug)]
pub struct JokerDraft {
    /// The id of the box whose condition makes a joker once it is filled.
    pub trigger: String,
    /// What a joker earns on top, when that box holds points.
    pub extra: u16,
    /// The ids of the boxes that a joker must go into when it meets them.
    pub first: Vec<String>,
    /// The ids of the boxes where a joker gets their highest points.
    pub in_full: Vec<String>,
}

/// Something that makes a [`RulesDraft`] unplayable.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesFault {
    /// The number of dice is zero or above the ceiling.
    #[error("the number of dice is out of range")]
    Dice,
    /// The number of rolls is zero or above the ceiling.
    #[error("the number of rolls is out of range")]
    Rolls,
    /// The card is empty.
    #[error("there are no boxes")]
    NoBoxes,
    /// The card has more than [`MAX_BOXES`] boxes.
    #[error("there are too many boxes")]
    TooManyBoxes,
    /// This id stands on the card twice.
    #[error("the box {0} is repeated")]
    RepeatedBox(String),
    /// The table of this box is for another number of dice.
    #[error("the table of {0} is for another number of dice")]
    WrongTable(String),
    /// This box can pay more than [`MAX_POINTS`].
    #[error("the box {0} pays too much")]
    BoxPoints(String),
    /// The bonus counts this box, which is not on the card.
    #[error("the bonus counts {0}, which is not on the card")]
    BonusBoxMissing(String),
    /// The threshold or the points of the bonus are out of range.
    #[error("the threshold or the points of the bonus are out of range")]
    BonusRange,
    /// The boxes that count toward the bonus cannot reach its threshold.
    #[error("the bonus cannot be reached: its boxes give at most {most}")]
    BonusUnreachable {
        /// The most that they can give together.
        most: u32,
    },
    /// The joker names this box, which is not on the card.
    #[error("the joker needs {0}, which is not on the card")]
    JokerBoxMissing(String),
    /// The joker's extra is above [`MAX_POINTS`].
    #[error("the joker pays too much")]
    JokerPoints,
    /// A joker chooses the box, and so does a fixed order.
    #[error("a joker cannot be played with a fixed order")]
    JokerWithFixedOrder,
}

impl BoxDraft {
    /// A box with this id and table.
    pub fn new(id: impl Into<String>, table: ScoreTable) -> Self {
        Self {
            id: id.into(),
            table,
        }
    }
}

impl RulesDraft {
    /// Rules with free order, no bonus and no joker.
    pub fn new(dice: u8, rolls: u8, boxes: Vec<BoxDraft>) -> Self {
        Self {
            dice,
            rolls,
            order: Order::Free,
            boxes,
            bonus: None,
            joker: None,
        }
    }

    pub(crate) fn check(self) -> Result<Rules, Vec<RulesFault>> {
        if self.boxes.len() > MAX_BOXES {
            return Err(vec![RulesFault::TooManyBoxes]);
        }
        let mut faults = Vec::new();
        self.check_card(&mut faults);
        let bonus = self
            .bonus
            .as_ref()
            .map(|bonus| self.check_bonus(bonus, &mut faults));
        let joker = self
            .joker
            .as_ref()
            .and_then(|joker| self.check_joker(joker, &mut faults));
        if !faults.is_empty() {
            return Err(faults);
        }
        let boxes = self.boxes.into_iter().map(ScoreBox::new).collect();
        Ok(Rules {
            dice: self.dice,
            rolls: self.rolls,
            order: self.order,
            boxes,
            bonus,
            joker,
        })
    }

    fn check_card(&self, faults: &mut Vec<RulesFault>) {
        if !(1..=Limits::CEILING.dice).contains(&self.dice) {
            faults.push(RulesFault::Dice);
        }
        if !(1..=Limits::CEILING.rolls).contains(&self.rolls) {
            faults.push(RulesFault::Rolls);
        }
        if self.boxes.is_empty() {
            faults.push(RulesFault::NoBoxes);
        }
        for (index, BoxDraft { id, table }) in self.boxes.iter().enumerate() {
            if self.find(id) != Some(BoxId::new(index)) {
                faults.push(RulesFault::RepeatedBox(id.clone()));
            }
            if table.dice() != self.dice {
                faults.push(RulesFault::WrongTable(id.clone()));
            }
            if table.max() > MAX_POINTS {
                faults.push(RulesFault::BoxPoints(id.clone()));
            }
        }
    }

    fn check_bonus(&self, draft: &BonusDraft, faults: &mut Vec<RulesFault>) -> Bonus {
        let earlier_faults = faults.len();
        let boxes = self.find_all(&draft.boxes, RulesFault::BonusBoxMissing, faults);
        let all_found = faults.len() == earlier_faults;
        let most = boxes
            .iter()
            .map(|id| u32::from(self.boxes[id.index()].table.max()))
            .sum();
        if !(1..=MAX_THRESHOLD).contains(&draft.threshold) || draft.points > MAX_POINTS {
            faults.push(RulesFault::BonusRange);
        } else if all_found && most < draft.threshold {
            faults.push(RulesFault::BonusUnreachable { most });
        }
        Bonus {
            boxes,
            threshold: draft.threshold,
            points: draft.points,
        }
    }

    fn check_joker(&self, draft: &JokerDraft, faults: &mut Vec<RulesFault>) -> Option<Joker> {
        if self.order == Order::Fixed {
            faults.push(RulesFault::JokerWithFixedOrder);
        }
        if draft.extra > MAX_POINTS {
            faults.push(RulesFault::JokerPoints);
        }
        let mut find = |ids| self.find_all(ids, RulesFault::JokerBoxMissing, faults);
        let trigger = find(std::slice::from_ref(&draft.trigger));
        let (first, in_full) = (find(&draft.first), find(&draft.in_full));
        Some(Joker {
            trigger: trigger.first()?,
            extra: draft.extra,
            first,
            in_full,
        })
    }

    fn find(&self, id: &str) -> Option<BoxId> {
        self.boxes
            .iter()
            .position(|draft| draft.id == id)
            .map(BoxId::new)
    }

    fn find_all(
        &self,
        ids: &[String],
        missing: fn(String) -> RulesFault,
        faults: &mut Vec<RulesFault>,
    ) -> BoxSet {
        faults.extend(
            ids.iter()
                .filter(|id| self.find(id).is_none())
                .cloned()
                .map(missing),
        );
        ids.iter().filter_map(|id| self.find(id)).collect()
    }
}
