//! Marking a box by giving only its points, as on a paper card. The points are accepted if some
//! roll gives them.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{GameState, Phase};
use crate::{
    Action, ActionError, Award, BoxId, BoxSet, Claim, Hand, Mark, Points, Position, RollNumber,
    Rolls,
};

/// A question with the answer yes or no, for when a claim's points do not settle its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ClaimQuestion {
    /// Were the dice a joker, which earns extra points?
    Joker,
    /// Did the dice come on the first roll, which wins the game?
    Win,
}

impl ClaimQuestion {
    /// The claim after the answer yes. The answer no leaves it as it is.
    pub fn confirm(self, mut claim: Claim) -> Claim {
        match self {
            Self::Joker => claim.is_joker = true,
            Self::Win => claim.roll = Some(1),
        }
        claim
    }
}

impl GameState {
    /// The boxes that this turn can still end in, if the dice turn out right.
    pub fn claimable(&self) -> BoxSet {
        let boxes = self.rules.next_boxes(self.progress().open);
        match (self.check_running(), self.turn.announced) {
            (Err(_), _) => BoxSet::EMPTY,
            (_, Some(id)) => id.into(),
            (_, None) if self.may_have_first_roll() => boxes,
            (_, None) => self.rules.allowed_boxes(self.progress().open, self.rolls()),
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
    /// rather than a special one, and a late roll rather than an early or a served one. On a card from paper,
    /// an assumed joker earns no extra, because the card's extras have been counted.
    pub fn mark_for_claim(&self, claim: Claim) -> Result<Mark, ActionError> {
        let rules = &self.rules;
        let Claim {
            id,
            points,
            roll,
            is_joker,
            is_served,
        } = claim;
        self.check_running()?;
        let id = rules.next_copy(self.progress(), id);
        if !self.claimable().contains(id) {
            return Err(rules.refusal(self.progress(), self.rolls(), id));
        }
        if roll.is_some_and(|roll| !self.rolls_to_end_on().contains(&roll)) {
            return Err(ActionError::NoSuchRoll);
        }
        let first_that = |is_wanted: &dyn Fn(&Position) -> bool| {
            let positions = self.possible_positions(id, roll).filter(is_wanted);
            let may_be_unserved = !is_served || !rules.serves();
            let positions =
                positions.filter(|at| may_be_unserved || at.rolls.latest().counts_as() == 1);
            let mut marks = positions.filter_map(|position| rules.mark(position, id).ok());
            marks.find(|mark| mark.points == points)
        };
        let is_ordinary = |at: &Position| {
            rules[id].points(at.dice, at.rolls.latest().counts_as()) == points
                && !self.is_joker(*at)
        };
        let mut mark = if is_joker {
            first_that(&|&at| self.is_joker(at)).ok_or(ActionError::NoSuchJoker(id, points))?
        } else {
            let mark = first_that(&is_ordinary).or_else(|| first_that(&|_| true));
            mark.ok_or(ActionError::NoSuchPoints(id, points))?
        };
        if !is_joker && self.counted_jokers(self.seat).is_some() {
            mark.awards[Award::Joker] = 0;
        }
        self.with_counted_jokers(mark)
    }

    pub(super) fn is_joker(&self, at: Position) -> bool {
        self.rules.special_rule_for(at.progress, at.dice).is_some()
    }

    /// The next question to ask about a legal claim, when those up to `answered` have been asked.
    /// There is none if every answer would give the same result.
    pub fn question_about(
        &self,
        claim: Claim,
        answered: Option<ClaimQuestion>,
    ) -> Option<ClaimQuestion> {
        let gain = |claim| self.mark_for_claim(claim).map(Mark::gain).ok();
        let is_open = |&question: &ClaimQuestion| match question {
            ClaimQuestion::Joker => {
                self.counted_jokers(self.seat).is_none()
                    && !matches!(self.as_recorded(Action::Points(claim)), Action::Mark(_))
                    && gain(question.confirm(claim)) > gain(claim)
            }
            // Where rolls are saved, the player is asked for the number of the roll anyway.
            ClaimQuestion::Win => {
                claim.roll.is_none()
                    && !claim.is_served
                    && self.possible_roll_numbers_for_claim().is_none()
                    && self.could_have_won(claim)
            }
        };
        gain(claim)?;
        let questions = [ClaimQuestion::Joker, ClaimQuestion::Win].into_iter();
        questions
            .filter(|&question| Some(question) > answered)
            .find(is_open)
    }

    /// Whether only dice that win on a first roll give these points, and the turn may have ended on
    /// its first roll.
    pub(super) fn could_have_won(&self, claim: Claim) -> bool {
        let id = self.rules.next_copy(self.progress(), claim.id);
        // Winning dice that are on the table have been entered as a roll that does not win.
        let are_on_table = self.dice().is_some_and(|dice| self.can_win_with(dice));
        if !self.may_have_first_roll() || are_on_table || !self.claimable().contains(id) {
            return false;
        }
        let amount = claim.points.saturating_add(self.rules[id].minus());
        let gives_points = |&dice: &Hand| {
            let mut tables = self.rules[id].tables().iter();
            amount > 0 && tables.any(|table| table.get(dice) == amount)
        };
        let mut rolls = self
            .rules
            .dice_set()
            .rolls()
            .filter(gives_points)
            .peekable();
        rolls.peek().is_some() && rolls.all(|dice| self.can_win_with(dice))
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

    /// Every position from which this turn may have ended in the box `id`: the latest roll first,
    /// and served rolls last. If the box could be announced, the player is trusted to have done so.
    fn possible_positions(&self, id: BoxId, roll: Option<u8>) -> impl Iterator<Item = Position> {
        let is_allowed = self.claimable().contains(id);
        // With saved rolls a turn can have 255 rolls. Nearly all of them score like the last one,
        // so they are skipped.
        let last_special = self.rules.last_distinct_roll().max(self.rolls_made());
        let mut rolls = self.rules.roll_numbers(self.rolls_to_end_on());
        rolls.retain(|&RollNumber { number, .. }| match roll {
            Some(roll) => is_allowed && roll == number,
            None => is_allowed && (number <= last_special || number == self.rolls_in_turn()),
        });
        // The next throw cannot be served if the player has said that some dice were kept for it.
        if matches!(self.phase(), Phase::Throwing { kept } if !kept.is_empty()) {
            rolls.retain(|roll| !roll.is_served || roll.number > self.rolls_made() + 1);
        }
        rolls.sort_by_key(|roll| (roll.is_served, Reverse(roll.number)));
        let could_announce = self.rolls_made() <= 1 && self.rules.announced_boxes().contains(id);
        rolls.into_iter().flat_map(move |roll| {
            let on_table = self.dice().filter(|_| roll.number == self.rolls_made());
            let is_possible = move |&dice: &Hand| match on_table {
                Some(known) => known == dice && roll == self.rolls().latest(),
                // A first roll that wins instantly would have ended the game before any mark.
                None => !(roll.counts_as() == 1 && self.can_win_with(dice)),
            };
            let all = self.rules.dice_set().rolls();
            all.filter(is_possible).map(move |dice| Position {
                progress: self.progress(),
                dice,
                rolls: Rolls {
                    made: roll.number,
                    left: self.rolls_in_turn() - roll.number,
                    announced: self.turn.announced.or(could_announce.then_some(id)),
                    is_served: roll.is_served,
                },
            })
        })
    }
}
