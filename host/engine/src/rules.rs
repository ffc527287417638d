//! Validated, immutable rules, with their card and their devices.

use std::ops::RangeInclusive;

use crate::{
    AwardRow, BoxDraft, BoxId, BoxSet, Column, Counter, DiceSet, DifferenceTracker, Gate, Points,
    Progress, Queue, RulesDraft, RulesError, ScoreBox, SpecialRoll, Total,
    devices::{Devices, Precedence},
    queue::StoredQueue,
    sum::Sum,
};

/// The rules of one game, known to be playable.
#[derive(Clone, Debug)]
pub struct Rules {
    definition: RulesDraft,
    boxes: Vec<ScoreBox>,
    pub(crate) devices: Devices,
}

/// Compares only the definitions, because everything else is derived from them.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.definition == other.definition
    }
}

impl Eq for Rules {}

impl Rules {
    /// Validates a draft. If it cannot be played, returns all of its errors at once.
    pub fn new(definition: RulesDraft) -> Result<Self, Vec<RulesError>> {
        if definition.is_too_long() {
            return Err(vec![RulesError::TooManyBoxes]);
        }
        let mut errors = definition.card_errors();
        if errors.iter().any(RulesError::is_fatal) {
            return Err(errors);
        }
        let boxes = ScoreBox::card(&definition);
        let mechanisms = definition.mechanisms.map_boxes(|role, id| {
            let own = boxes
                .iter()
                .filter(|each| definition.boxes[each.definition_index()].id == *id);
            let copies: BoxSet = own.map(ScoreBox::copies).collect();
            if copies.is_empty() {
                errors.push(RulesError::BoxMissing(role.mechanism, id.clone()));
            }
            Some(copies)
        });
        errors.extend(
            mechanisms
                .errors(&boxes)
                .into_iter()
                .map(RulesError::Mechanism),
        );
        if !errors.is_empty() {
            return Err(errors);
        }
        let devices = mechanisms.to_devices(&boxes, definition.max_saved_rolls());
        Ok(Self {
            devices: devices.map_err(|error| vec![RulesError::Mechanism(error)])?,
            definition,
            boxes,
        })
    }

    pub fn definition(&self) -> &RulesDraft {
        &self.definition
    }

    /// Returns rules that have only one copy of this box, without its `minus`. The dice are thrown
    /// as in these rules, and there are no other mechanisms.
    #[must_use]
    pub fn with_only_box(&self, id: BoxId) -> Self {
        let only = BoxDraft {
            id: self[id].id().to_owned(),
            tables: self[id].tables().to_vec(),
            copies: 1,
            minus: 0,
        };
        let mut draft = RulesDraft::new(self.dice_set(), self.rolls(), vec![only]);
        draft.mechanisms.served = self.serves();
        Self::new(draft).expect("any one box makes a game")
    }

    /// Returns the rules and the starting card for a game in which this box is left out.
    pub fn without_box(&self, id: BoxId) -> (Self, Progress) {
        let mut definition = self.definition.clone();
        definition
            .mechanisms
            .remove_triggered_by(&self[id].id().to_owned());
        let rules = Self::new(definition).expect("fewer mechanisms have no more errors");
        let card = rules.progress(self.all_boxes().without(id), |_| 0, 0);
        (rules, card)
    }

    /// The number of dice.
    #[inline]
    pub fn dice(&self) -> u8 {
        self.dice_set().count
    }

    #[inline]
    pub fn dice_set(&self) -> DiceSet {
        self.definition.dice
    }

    /// The number of rolls in a turn, without saved rolls. The last turn may have another number.
    #[inline]
    pub fn rolls(&self) -> u8 {
        self.definition.rolls
    }

    /// The boxes, column by column and from top to bottom. Each copy is a box of its own, and the
    /// game has one round for each box.
    #[inline]
    pub fn boxes(&self) -> &[ScoreBox] {
        &self.boxes
    }

    pub fn all_boxes(&self) -> BoxSet {
        (0..self.boxes.len()).map(BoxId::new).collect()
    }

    /// The columns from the left, if the card has any.
    pub fn columns(&self) -> &[Column] {
        &self.definition.mechanisms.columns
    }

    /// The boxes of one column. A card with no columns has them all in column 0.
    pub fn column(&self, column: usize) -> BoxSet {
        self.all_boxes()
            .iter()
            .filter(|&id| self[id].column() == column)
            .collect()
    }

    /// The box in the same row of another column.
    pub fn in_column(&self, id: BoxId, column: usize) -> BoxId {
        BoxId::new(column * self.rows() + id.index() % self.rows())
    }

    /// The boxes in the same row of every column.
    pub fn row_of(&self, id: BoxId) -> BoxSet {
        (0..self.columns().len().max(1))
            .map(|column| self.in_column(id, column))
            .collect()
    }

    /// How many boxes a column has.
    #[inline]
    pub fn rows(&self) -> usize {
        self.boxes.len() / self.columns().len().max(1)
    }

    /// The first copy of each box.
    pub fn distinct_boxes(&self) -> BoxSet {
        self.boxes
            .iter()
            .filter_map(|each| each.copies().first())
            .collect()
    }

    /// Finds the box with this id. If the box has copies, returns the first.
    pub fn find(&self, id: &str) -> Option<BoxId> {
        self.boxes
            .iter()
            .position(|each| each.id() == id)
            .map(BoxId::new)
    }

    pub fn ids(&self, boxes: BoxSet) -> Vec<String> {
        boxes.iter().map(|id| self[id].id().to_owned()).collect()
    }

    /// The sum of the highest amounts of these boxes.
    pub fn max_points(&self, boxes: BoxSet) -> Points {
        boxes.iter().map(|id| self[id].max()).sum()
    }

    /// Like [`Rules::max_points`], with each box's points multiplied by its column.
    pub fn max_multiplied(&self, boxes: BoxSet) -> Points {
        boxes
            .iter()
            .map(|id| self[id].max() * Points::from(self[id].times()))
            .sum()
    }

    /// Groups these boxes into their queues. A box that can be filled at any time is a queue of
    /// one.
    pub fn queues(&self, boxes: BoxSet) -> impl Iterator<Item = Queue<'_>> {
        let heads = self.queue_heads(boxes).iter();
        heads.map(move |head| self.queue_of(head).restricted_to(boxes))
    }

    pub(crate) fn queue_of(&self, id: BoxId) -> Queue<'_> {
        let mut queues = self.devices.queues.iter().map(StoredQueue::queue);
        queues
            .find(|queue| queue.boxes().contains(id))
            .unwrap_or(Queue::of_one(id))
    }

    #[inline]
    fn queue_heads(&self, open: BoxSet) -> BoxSet {
        let queues = self.devices.queues.iter().map(StoredQueue::queue);
        queues.fold(open, |choices, queue| {
            let head = queue.restricted_to(open).head();
            head.map_or(choices, |head| choices - queue.boxes().without(head))
        })
    }

    /// The precedences that hold some boxes back while these boxes are open.
    #[inline]
    pub(crate) fn precedences(&self, open: BoxSet) -> impl Iterator<Item = &Precedence> {
        let all = self.devices.precedences.iter();
        all.filter(move |precedence| precedence.first.intersects(open))
    }

    /// The open boxes that the order of filling allows next. They are the heads of the queues,
    /// unless other boxes are to be filled first.
    #[inline]
    pub fn next_boxes(&self, open: BoxSet) -> BoxSet {
        let waiting = self.precedences(open).map(|precedence| precedence.later);
        self.queue_heads(open) - waiting.collect()
    }

    /// Whether a throw of all the dice counts as a first roll, and that can make a difference.
    #[inline]
    pub fn serves(&self) -> bool {
        self.devices.serves
    }

    /// The boxes in which some points can be worse for the rest of the game than a zero.
    pub fn boxes_that_may_want_zero(&self) -> BoxSet {
        let punishes = |counter: &Counter| counter.below() > counter.tiers()[0].points;
        if self.counters().iter().any(punishes) {
            return self.all_boxes();
        }
        // A zero there spares the player the special rolls, which may force bad marks.
        let special_rolls = self.devices.special_rolls.iter();
        let optional = special_rolls.filter(|special_rolls| special_rolls.need_counter);
        optional
            .map(|special_rolls| special_rolls.trigger)
            .collect()
    }

    /// The boxes that must be announced after the first roll to be marked on a later roll.
    #[inline]
    pub fn announced_boxes(&self) -> BoxSet {
        self.devices.announced
    }

    #[inline]
    pub(crate) fn sums(&self) -> &[Sum] {
        &self.devices.sums
    }

    #[inline]
    pub fn counters(&self) -> &[Counter] {
        &self.devices.counters
    }

    #[inline]
    pub fn differences(&self) -> &[DifferenceTracker] {
        &self.devices.differences
    }

    /// Whether the points in the boxes are part of the total. Otherwise only awards are.
    pub fn adds_up_boxes(&self) -> bool {
        self.definition.mechanisms.total == Total::All
    }

    /// Whether any counter pays an award.
    pub fn pays_for_sums(&self) -> bool {
        self.counters().iter().any(Counter::pays)
    }

    pub fn gates(&self) -> &[Gate] {
        &self.devices.gates
    }

    /// The rolls that can become special. [`Rules::special_roll_award`] tells whether they are
    /// special on a card.
    pub fn special_rolls(&self) -> impl Iterator<Item = &SpecialRoll> {
        self.devices
            .special_rolls
            .iter()
            .flat_map(|special_rolls| special_rolls.rolls.values())
    }

    /// The box that makes the special rolls special once it is filled, and the award that each can
    /// earn.
    pub fn special_roll_trigger(&self) -> Option<(BoxId, Points)> {
        let special_rolls = self.devices.special_rolls.as_ref()?;
        Some((special_rolls.trigger, special_rolls.award))
    }

    /// The rows of the card that show awards.
    pub fn award_rows(&self) -> Vec<AwardRow> {
        self.devices.award_rows(&self.boxes)
    }

    /// The progress of an empty card.
    pub fn start(&self) -> Progress {
        Progress::blank(self.all_boxes())
    }

    /// Builds a card from its open boxes, each counter's sum and the saved rolls.
    ///
    /// Values that the rules have no room for are clamped or left out. If some copies of a box are
    /// open, they are taken to be the ones that are filled last. The filled boxes of a difference
    /// hold 0 until [`Rules::with_difference_points`] sets them.
    pub fn progress(
        &self,
        open: BoxSet,
        mut sum: impl FnMut(&Counter) -> Points,
        saved_rolls: u8,
    ) -> Progress {
        let open_copies = self.distinct_boxes().iter().filter_map(|id| {
            let copies = self[id].copies();
            self.queue_of(id)
                .restricted_to(copies)
                .open_sets()
                .nth((copies - open).len())
        });
        let mut progress = Progress::blank(open_copies.collect());
        for counter in self.counters() {
            // Counters that count alike share one sum, so the highest of their given sums is
            // used.
            let given = sum(counter);
            let earlier = counter.cell.get(&progress);
            let top = self.sums()[counter.sum_index].max_sum();
            counter.cell.set(&mut progress, given.clamp(earlier, top));
        }
        progress.saved_rolls = self.rolls_saved_from(saved_rolls);
        progress
    }

    /// Finds a box that is filled although a box that comes before it is still open. No real game
    /// can have such a card.
    pub fn filled_out_of_order(&self, open: BoxSet) -> Option<BoxId> {
        let too_early = self
            .precedences(open)
            .find_map(|each| (each.later - open).first());
        too_early.or(self.queues(self.all_boxes()).find_map(|queue| {
            let own = queue.boxes() & open;
            let due = queue
                .open_sets()
                .filter(|&rest| (own - rest).is_empty())
                .last()?;
            (due - own).first()
        }))
    }

    /// The filled boxes whose points still matter, because their difference has another box open.
    pub fn boxes_awaiting_difference(&self, open: BoxSet) -> BoxSet {
        let all = self.differences().iter().map(DifferenceTracker::boxes);
        all.filter(|boxes| boxes.intersects(open))
            .collect::<BoxSet>()
            - open
    }

    /// Returns the card with these points in the filled boxes of its differences.
    #[must_use]
    pub fn with_difference_points(
        &self,
        mut progress: Progress,
        mut points: impl FnMut(BoxId) -> Points,
    ) -> Progress {
        for difference in self.differences() {
            let mut code = 0;
            let mut open = difference.boxes();
            for id in (open - progress.open).iter() {
                (code, _) = difference.enter(code, open, id, points(id).clamp(0, self[id].max()));
                open = open.without(id);
            }
            difference.cell.set(&mut progress, code);
        }
        progress
    }

    /// Bounds on the points that a card can still add to its total.
    pub fn points_to_come(&self, progress: Progress) -> RangeInclusive<Points> {
        let open = progress.open;
        let times = |boxes: BoxSet| {
            let first = (boxes & open).first();
            first.map_or(0, |id| Points::from(self[id].times()))
        };
        let (mut least, mut most) = (0, 0);
        if self.adds_up_boxes() {
            let struck = |id: BoxId| self[id].struck_points() * Points::from(self[id].times());
            least = open.iter().map(struck).sum();
            most = least + self.max_multiplied(open);
        }
        for counter in self.counters() {
            let [low, high] = counter.to_come(self, &progress);
            least += times(counter.boxes()) * low;
            most += times(counter.boxes()) * high;
        }
        for difference in self.differences() {
            most += times(difference.boxes()) * difference.max_points();
        }
        let special_rolls = self.special_roll_trigger().map_or(0, |(_, award)| award);
        least..=most + special_rolls * open.len() as Points
    }

    /// The width of [`Rules::points_to_come`].
    pub fn points_at_stake(&self, progress: Progress) -> Points {
        let (least, most) = self.points_to_come(progress).into_inner();
        most - least
    }

    /// Returns one standard card for many cards that have the same future, for use as a cache key.
    /// Sums that can earn nothing more are all replaced by the same value.
    #[must_use]
    pub fn canonical(&self, mut progress: Progress) -> Progress {
        for sum in self.sums() {
            let to_come = sum.counting.max_added_by(&self.boxes, progress.open);
            let settled = sum.canonical(sum.value_on(&progress), to_come, progress.open);
            sum.cell.set(&mut progress, settled);
        }
        progress
    }

    /// How many rolls a turn has when `open` boxes are open and the player has `saved_rolls`.
    #[inline]
    pub fn rolls_in_turn(&self, open: usize, saved_rolls: u8) -> u8 {
        let of_last = self.definition.mechanisms.last_turn_rolls;
        of_last.filter(|_| open == 1).unwrap_or(self.rolls()) + saved_rolls
    }

    /// How many rolls a player saves by ending a turn with `rolls_left` unused.
    #[inline]
    pub fn rolls_saved_from(&self, rolls_left: u8) -> u8 {
        rolls_left.min(self.devices.max_saved_rolls)
    }

    /// Whether a player's unused rolls are saved for their next turn.
    pub fn saves_rolls(&self) -> bool {
        self.devices.max_saved_rolls > 0
    }

    /// The roll number from which every box scores the same on all later rolls.
    pub fn last_distinct_roll(&self) -> u8 {
        self.boxes
            .iter()
            .map(|each| each.tables().len() as u8)
            .max()
            .unwrap_or(1)
    }
}

impl std::ops::Index<BoxId> for Rules {
    type Output = ScoreBox;

    #[inline]
    fn index(&self, id: BoxId) -> &ScoreBox {
        &self.boxes[id.index()]
    }
}
