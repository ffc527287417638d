//! Scoring a roll, and updating the card with the mark.

use crate::{
    BoxId, BoxSet, DifferenceTracker, Hand, Mark, Mechanism, Points, Progress, Rolls, Rules,
    SpecialCase, devices::SpecialRolls,
};

impl Rules {
    /// The rolls of a new turn on this card, before its first throw.
    #[inline]
    pub fn new_turn(&self, progress: Progress) -> Rolls {
        Rolls::new(self.rolls_in_turn(progress.open.len(), progress.saved_rolls))
    }

    /// The open boxes that may be marked at this point of the turn. A special roll may allow fewer.
    #[inline]
    pub fn allowed_boxes(&self, open: BoxSet, rolls: Rolls) -> BoxSet {
        match rolls.announced {
            Some(id) => id.into(),
            None if rolls.latest().counts_as() > 1 => {
                self.next_boxes(open) - self.announced_boxes()
            }
            None => self.next_boxes(open),
        }
    }

    /// The open boxes that may be announced now.
    #[inline]
    pub fn announceable(&self, open: BoxSet, rolls: Rolls) -> BoxSet {
        if rolls.made == 1 && rolls.left > 0 && rolls.announced.is_none() {
            self.next_boxes(open) & self.announced_boxes()
        } else {
            BoxSet::EMPTY
        }
    }

    /// Whether the player has to announce a box before rolling again, because every open box needs
    /// that. Not even a served throw is allowed instead.
    #[inline]
    pub fn must_announce(&self, open: BoxSet, rolls: Rolls) -> bool {
        rolls.announced.is_none() && (open - self.announced_boxes()).is_empty()
    }

    /// The extra points that each of the [`Rules::special_rolls`] earns on this card, or `None` if
    /// they are still ordinary rolls.
    #[inline]
    pub fn special_roll_award(&self, progress: Progress) -> Option<Points> {
        let special_rolls = self.devices.special_rolls.as_ref()?;
        let pays = self.devices.is_at_max_sum(special_rolls.counter, &progress);
        let are_special =
            !progress.open.contains(special_rolls.trigger) && (pays || !special_rolls.need_counter);
        are_special.then_some(if pays { special_rolls.award } else { 0 })
    }

    /// The mechanism that has a special rule for these dice on this card, if there is one.
    pub fn special_rule_for(&self, progress: Progress, dice: Hand) -> Option<Mechanism> {
        self.case(progress, self.dice_set().index(dice))
            .map(|(_, special_rolls, _)| special_rolls.mechanism)
    }

    #[inline]
    fn case(
        &self,
        progress: Progress,
        roll: usize,
    ) -> Option<(&SpecialCase, &SpecialRolls, Points)> {
        let special_rolls = self.devices.special_rolls.as_ref()?;
        let award = self.special_roll_award(progress)?;
        let mut cases = special_rolls.rolls.get(&roll)?.cases.iter();
        let case = cases.find(|case| case.if_open.intersects(progress.open))?;
        Some((case, special_rolls, award))
    }

    /// Every way to mark these dice, in the order of the card. A [`Position`](crate::Position)
    /// always has at least one.
    pub fn marks(
        &self,
        progress: Progress,
        dice: Hand,
        rolls: Rolls,
    ) -> impl Iterator<Item = Mark> {
        let roll = self.dice_set().index(dice);
        let case = self.case(progress, roll);
        let choices = self.allowed_boxes(progress.open, rolls);
        let boxes = case.map_or(choices, |(case, ..)| case.boxes & choices);
        boxes.iter().map(move |id| match case {
            Some((case, special_rolls, award)) => {
                let mut mark =
                    self.mark_with_amount(progress, id, case.amounts[id.index()], rolls.left);
                mark.awards[special_rolls.source] += award;
                mark
            }
            None => self.mark_with_amount(
                progress,
                id,
                self[id].table_after(rolls.latest().counts_as()).points()[roll],
                rolls.left,
            ),
        })
    }

    /// Returns the mark that results from an amount in a box's table, with its awards on this card.
    #[inline]
    pub fn mark_with_amount(
        &self,
        progress: Progress,
        id: BoxId,
        amount: Points,
        rolls_left: u8,
    ) -> Mark {
        let is_gated = self.gated_boxes(progress).contains(id);
        let amount = if is_gated { 0 } else { amount };
        let mut mark = Mark {
            id,
            points: amount - self[id].minus(),
            minus: self[id].minus(),
            awards: Default::default(),
            from_bonuses_and_differences: 0,
            weight: self[id].weight(),
            times: self[id].times(),
            saved_rolls: if progress.open == id.into() {
                0
            } else {
                self.rolls_saved_from(rolls_left)
            },
        };
        for counter in self
            .counters()
            .iter()
            .filter(|counter| counter.boxes().contains(id))
        {
            if let Some(source) = counter.source {
                let sum = counter.sum(&progress);
                let after = sum + counter.added_by(id, amount);
                let award = counter.paid(after, progress.open.without(id))
                    - counter.paid(sum, progress.open);
                mark.awards[source] += award;
                mark.from_bonuses_and_differences += award;
            }
        }
        if let Some(difference) = self.difference_of(id) {
            let (_, award) =
                difference.enter(difference.cell.get(&progress), progress.open, id, amount);
            mark.awards[difference.source] += award;
            mark.from_bonuses_and_differences += award;
        }
        mark
    }

    #[inline]
    fn difference_of(&self, id: BoxId) -> Option<&DifferenceTracker> {
        self.differences()
            .iter()
            .find(|difference| difference.boxes().contains(id))
    }

    /// The boxes that give 0 on this card whatever the dice are, because their gate is still
    /// closed.
    #[inline]
    pub fn gated_boxes(&self, progress: Progress) -> BoxSet {
        self.devices.gated_boxes(&progress)
    }

    /// Returns the card after a mark.
    #[inline]
    pub fn after_mark(&self, mut progress: Progress, mark: Mark) -> Progress {
        if let Some(difference) = self.difference_of(mark.id) {
            let (code, _) = difference.enter(
                difference.cell.get(&progress),
                progress.open,
                mark.id,
                mark.amount(),
            );
            difference.cell.set(&mut progress, code);
        }
        progress.open = progress.open.without(mark.id);
        progress.saved_rolls = mark.saved_rolls;
        for sum in self
            .sums()
            .iter()
            .filter(|sum| sum.counting.boxes.contains(mark.id))
        {
            let after = sum.plus(sum.value_on(&progress), mark.id, mark.amount());
            sum.cell.set(&mut progress, after);
        }
        progress
    }

    /// The amounts of a box that can lead to different cards.
    ///
    /// If a counter, a difference or a gate involves the box, these are all its amounts. Otherwise
    /// every amount leads to the same card, and only 0 is listed.
    pub fn outcomes(&self, id: BoxId) -> &[Points] {
        let is_watched = self
            .counters()
            .iter()
            .any(|counter| counter.boxes().contains(id))
            || self.difference_of(id).is_some()
            || self.gates().iter().any(|gate| gate.boxes.contains(id));
        let amounts = self[id].amounts();
        if is_watched { amounts } else { &amounts[..1] }
    }

    /// The copy of a box that is to be filled next, or the last one if all are filled.
    #[inline]
    pub fn next_copy(&self, progress: Progress, id: BoxId) -> BoxId {
        let Some(copies) = self.boxes().get(id.index()).map(|each| each.copies()) else {
            return id;
        };
        let next = self.next_boxes(copies & progress.open).first();
        next.or(copies.last()).unwrap_or(id)
    }

    /// Whether the result of marking these dice can depend on which roll of the turn they came on.
    /// Only these boxes are looked at.
    pub(crate) fn pays_by_roll(&self, dice: Hand, boxes: BoxSet) -> bool {
        let varies = |id: BoxId| {
            let mut tables = self[id].tables().iter();
            tables.any(|table| table.get(dice) != self[id].table().get(dice))
        };
        let may_allow_more = self.serves() && !self.announced_boxes().is_empty();
        self.saves_rolls() || may_allow_more || boxes.iter().any(varies)
    }

    /// Whether these dice win a game of several players instantly if they come on a turn's first
    /// roll.
    #[inline]
    pub fn wins_at_once(&self, dice: Hand) -> bool {
        self.devices.wins.is_some_and(|id| self[id].is_met(dice))
    }
}
