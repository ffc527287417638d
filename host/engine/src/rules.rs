//! Checked, immutable rules, and what they let a roll give on a card.

use crate::{BoxDraft, BoxId, BoxSet, Hand, Mark, Progress, RulesDraft, RulesFault, ScoreTable};

/// In which order boxes may be marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// Any open box.
    #[default]
    Free,
    /// Strictly from top to bottom.
    Fixed,
}

/// A box on the card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreBox {
    id: String,
    table: ScoreTable,
    max: u16,
}

impl ScoreBox {
    pub(crate) fn new(BoxDraft { id, table }: BoxDraft) -> Self {
        Self {
            id,
            max: table.max(),
            table,
        }
    }

    /// The stable id of its combination.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What it pays, jokers aside.
    #[inline]
    pub fn table(&self) -> &ScoreTable {
        &self.table
    }

    /// The most that it pays, which is also what it pays a joker "in full".
    #[inline]
    pub fn max(&self) -> u16 {
        self.max
    }
}

/// Points that are paid once, when some boxes together reach a threshold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    /// The boxes that count.
    pub boxes: BoxSet,
    /// The sum that earns the bonus; at least 1.
    pub threshold: u32,
    /// What the bonus pays.
    pub points: u16,
}

/// A roll that meets the `trigger` box when that box is already filled is a joker.
///
/// A joker must go into an open `first` box that it meets; failing that, into any open
/// box outside `first`; failing that, into a `first` box for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Joker {
    /// The box whose condition makes a joker.
    pub trigger: BoxId,
    /// What each joker earns on top, when the trigger box holds points.
    pub extra: u16,
    /// The boxes that have the first claim on a joker.
    pub first: BoxSet,
    /// The boxes that pay a joker their most, met or not.
    pub in_full: BoxSet,
}

/// The rules of one game, known to be playable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) dice: u8,
    pub(crate) rolls: u8,
    pub(crate) order: Order,
    pub(crate) boxes: Vec<ScoreBox>,
    pub(crate) bonus: Option<Bonus>,
    pub(crate) joker: Option<Joker>,
}

impl Rules {
    /// Checks a draft, and gives all its faults at once.
    pub fn new(draft: RulesDraft) -> Result<Self, Vec<RulesFault>> {
        draft.check()
    }

    /// The number of dice.
    #[inline]
    pub fn dice(&self) -> u8 {
        self.dice
    }

    /// The rolls in a turn.
    #[inline]
    pub fn rolls(&self) -> u8 {
        self.rolls
    }

    /// In which order boxes may be marked.
    #[inline]
    pub fn order(&self) -> Order {
        self.order
    }

    /// The boxes from top to bottom.
    #[inline]
    pub fn boxes(&self) -> &[ScoreBox] {
        &self.boxes
    }

    /// The bonus, if any.
    #[inline]
    pub fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    /// The joker, if any.
    #[inline]
    pub fn joker(&self) -> Option<Joker> {
        self.joker
    }

    /// The same rules with no joker.
    #[must_use]
    pub fn without_joker(&self) -> Self {
        Self {
            joker: None,
            ..self.clone()
        }
    }

    /// Every box of the card.
    pub fn all_boxes(&self) -> BoxSet {
        (0..self.boxes.len()).map(BoxId::new).collect()
    }

    /// The box with this combination id.
    pub fn find(&self, id: &str) -> Option<BoxId> {
        self.boxes
            .iter()
            .position(|candidate| candidate.id == id)
            .map(BoxId::new)
    }

    /// The combination ids of some boxes.
    pub fn ids(&self, boxes: BoxSet) -> Vec<String> {
        boxes.iter().map(|id| self[id].id.clone()).collect()
    }

    /// An empty card.
    pub fn start(&self) -> Progress {
        Progress {
            open: self.all_boxes(),
            toward_bonus: 0,
            joker_pays: false,
        }
    }

    /// The joker, if this roll is one on this card.
    #[inline]
    pub fn joker_for(&self, progress: Progress, roll: Hand) -> Option<Joker> {
        self.joker.filter(|joker| {
            !progress.open.contains(joker.trigger) && self[joker.trigger].table.get(roll) > 0
        })
    }

    /// The boxes that this roll may be marked in. It is empty only on a full card.
    pub fn markable(&self, progress: Progress, roll: Hand) -> BoxSet {
        let open = progress.open;
        if self.order == Order::Fixed {
            return open.first().into_iter().collect();
        }
        let Some(joker) = self.joker_for(progress, roll) else {
            return open;
        };
        let claims = (open & joker.first)
            .iter()
            .filter(|&id| self[id].table.get(roll) > 0);
        [claims.collect(), open - joker.first]
            .into_iter()
            .find(|boxes| !boxes.is_empty())
            .unwrap_or(open)
    }

    /// Every way to mark this roll, from top to bottom.
    pub fn marks(&self, progress: Progress, roll: Hand) -> impl Iterator<Item = Mark> {
        let (joker, index) = (self.joker_for(progress, roll), roll.index());
        let boxes = self.markable(progress, roll).iter();
        boxes.map(move |id| self.price(progress, id, index, joker))
    }

    /// What this roll gives in one box, if it may go there.
    pub fn mark(&self, progress: Progress, roll: Hand, id: BoxId) -> Option<Mark> {
        let allowed = self.markable(progress, roll).contains(id);
        allowed.then(|| self.price(progress, id, roll.index(), self.joker_for(progress, roll)))
    }

    /// The card after a mark.
    #[inline]
    pub fn after(&self, mut progress: Progress, mark: Mark) -> Progress {
        progress.open = progress.open.without(mark.id);
        if let Some(bonus) = self.bonus_over(mark.id) {
            let sum = progress.toward_bonus + u32::from(mark.points);
            progress.toward_bonus = sum.min(bonus.threshold);
        }
        if self.joker.is_some_and(|joker| joker.trigger == mark.id) {
            progress.joker_pays = mark.points > 0;
        }
        progress
    }

    #[inline]
    fn bonus_over(&self, id: BoxId) -> Option<Bonus> {
        self.bonus.filter(|bonus| bonus.boxes.contains(id))
    }

    #[inline]
    fn price(&self, progress: Progress, id: BoxId, roll: usize, joker: Option<Joker>) -> Mark {
        let points = match joker {
            Some(joker) if joker.in_full.contains(id) => self[id].max,
            _ => self[id].table.points()[roll],
        };
        let before = progress.toward_bonus;
        let earned = self.bonus_over(id).filter(|bonus| {
            before < bonus.threshold && before + u32::from(points) >= bonus.threshold
        });
        Mark {
            id,
            points,
            bonus: earned.map_or(0, |bonus| bonus.points),
            joker_extra: joker
                .filter(|_| progress.joker_pays)
                .map_or(0, |joker| joker.extra),
        }
    }
}

impl std::ops::Index<BoxId> for Rules {
    type Output = ScoreBox;

    #[inline]
    fn index(&self, id: BoxId) -> &ScoreBox {
        &self.boxes[id.index()]
    }
}
