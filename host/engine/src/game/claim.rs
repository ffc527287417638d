//! Marking a box by giving only its points, as on a paper card. The points are accepted if some
//! roll gives them.

use std::collections::BTreeSet;

use super::GameState;
use crate::{ActionError, BoxId, BoxSet, Claim, Hand, Mark, Points, Position, Rolls};

impl GameState {
    /// The boxes that this turn can still end in, if the dice turn out right.
    pub fn claimable(&self) -> BoxSet {
        let boxes = self.rules.next_boxes(self.progress().open);
        match (self.check_running(), self.turn.announced) {
            (Err(_), _) => BoxSet::EMPTY,
            (_, Some(id)) => id.into(),
            (_, None) if self.rolls_made() > 1 => boxes - self.rules.announced_boxes(),
            (_, None) => boxes,
        }
    }

    /// Every number of points that this turn can still give in a box, in rising order.
    pub fn possible_points(&self, id: BoxId) -> Vec<Points> {
        let marks = self
            .possible_positions(id, None)
            .filter_map(|position| self.rules.mark(position, id).ok());
        let distinct: BTreeSet<Points> = marks.map(|mark| mark.points).collect();
        distinct.into_iter().collect()
    }

    /// Returns the mark that a claim would make.
    ///
    /// If several rolls give the claimed points, the least lucky one is assumed: an ordinary roll
    /// rather than a special one, and a late roll rather than an early one.
    pub fn mark_for_claim(&self, claim: Claim) -> Result<Mark, ActionError> {
        let rules = &self.rules;
        let Claim { id, points, roll } = claim;
        self.check_running()?;
        let id = rules.next_copy(self.progress(), id);
        if !self.claimable().contains(id) {
            return Err(rules.refusal(self.progress(), self.rolls(), id));
        }
        if roll.is_some_and(|roll| !self.rolls_to_end_on().contains(&roll)) {
            return Err(ActionError::NoSuchRoll);
        }
        let is_ordinary = |at: &Position| {
            rules[id].table_after(at.rolls.made).get(at.dice) == points
                && rules.special_rule_for(at.progress, at.dice).is_none()
        };
        let ordinary = self.possible_positions(id, roll).filter(is_ordinary);
        ordinary
            .chain(self.possible_positions(id, roll))
            .filter_map(|position| rules.mark(position, id).ok())
            .find(|mark| mark.points == points)
            .ok_or(ActionError::NoSuchPoints(id, points))
    }

    /// The numbers of the rolls that this turn can end on.
    pub fn rolls_to_end_on(&self) -> std::ops::RangeInclusive<u8> {
        self.rolls_made() + u8::from(self.dice().is_none())..=self.rolls_in_turn()
    }

    /// The roll numbers to ask the player to choose from after a claim, or `None` if the number
    /// does not matter. It only matters when unused rolls are saved.
    pub fn possible_roll_numbers_for_claim(&self) -> Option<std::ops::RangeInclusive<u8>> {
        let saves_rolls = self.rules.saves_rolls() && self.progress().open.len() > 1;
        Some(self.rolls_to_end_on()).filter(|rolls| saves_rolls && rolls.len() > 1)
    }

    /// Every position from which this turn may have ended in the box `id`, the latest roll first.
    /// If the box has to be announced, the player is trusted to have announced it.
    fn possible_positions(&self, id: BoxId, roll: Option<u8>) -> impl Iterator<Item = Position> {
        let is_allowed = self.claimable().contains(id);
        let rolls = self.rolls_to_end_on().rev();
        // With saved rolls a turn can have 255 rolls. Nearly all of them score like the last one,
        // so they are skipped.
        let last_special = self.rules.last_distinct_roll().max(self.rolls_made());
        let rolls = rolls.filter(move |&made| match roll {
            Some(roll) => is_allowed && roll == made,
            None => is_allowed && (made <= last_special || made == self.rolls_in_turn()),
        });
        rolls.flat_map(move |made| {
            let on_table = self.dice().filter(|_| made == self.rolls_made());
            let is_possible = move |&dice: &Hand| match on_table {
                Some(known) => known == dice,
                // A first roll that wins instantly would have ended the game before any mark.
                None => !(made == 1 && self.can_win_with(dice)),
            };
            let all = self.rules.dice_set().rolls();
            all.filter(is_possible).map(move |dice| Position {
                progress: self.progress(),
                dice,
                rolls: Rolls {
                    made,
                    left: self.rolls_in_turn() - made,
                    announced: self.rules.announced_boxes().contains(id).then_some(id),
                },
            })
        })
    }
}
