//! Typing numbers: the points of a box, as on a paper card, and the number of a roll.

use std::ops::RangeInclusive;

use noppa_engine::{Action, ActionError, Claim, ClaimQuestion};

use crate::game::Game;
use crate::menus::terminal::Key;
use crate::menus::turn::mode::{Mode, PointsEntry, Purpose, RollQuestion, TypedThrow};
use crate::menus::turn::request::Request;
use crate::menus::widgets::points_entry;
use crate::output::view::errors;

use super::Prompt;

impl Prompt {
    /// If a box has just been picked for its points, asks for them, or says why it cannot have any.
    pub(super) fn go_on_to_points(&mut self, game: &Game) {
        match (&self.mode, &self.error) {
            (&Mode::Box(id, Purpose::Points), None) if game.state.claimable().contains(id) => {
                self.open(Mode::Points(PointsEntry::new(id, game)));
            }
            (&Mode::Box(id, Purpose::Points), None) => {
                self.point_among(id.into(), Purpose::Points, game);
            }
            _ => {}
        }
    }

    /// Handles a key that edits the typed points, and returns whether the key was one.
    pub(super) fn type_points(&mut self, key: &Key) -> bool {
        let Mode::Points(PointsEntry { typed, refused, .. }) = &mut self.mode else {
            return false;
        };
        let restored = refused.take().filter(|_| *key == Key::Backspace);
        let Some(edited) = points_entry::edit(typed.or(restored.map(Into::into)), key) else {
            return false;
        };
        *typed = edited;
        self.selected = 0;
        true
    }

    /// Marks the points if they are possible, after any questions about them.
    pub(super) fn claim(&mut self, claim: Claim, game: &Game) -> Option<Request> {
        let Err(error) = game.state.mark_for_claim(claim) else {
            return self.complete_claim(claim, None, game);
        };
        let mut entry = PointsEntry::new(claim.id, game);
        entry.refused = Some(claim.points);
        self.open(Mode::Points(entry));
        // Nothing is selected, so that an extra Enter does not mark 0 in the box.
        self.selected = usize::MAX;
        self.error = Some(errors::action_error(game, error));
        None
    }

    /// Asks the next question that the result of a claim depends on, or else makes the claim.
    pub(super) fn complete_claim(
        &mut self,
        claim: Claim,
        answered: Option<ClaimQuestion>,
        game: &Game,
    ) -> Option<Request> {
        let state = &game.state;
        match (
            state.question_about(claim, answered),
            state.possible_roll_numbers_for_claim(),
        ) {
            (Some(question), _) => self.open(Mode::Question(claim, question)),
            (None, Some(rolls)) => self.ask_roll(TypedThrow::Points(claim), rolls, game),
            (None, None) => return Some(Request::ForcePlay(Action::Points(claim))),
        }
        None
    }

    /// Only the list answers a question. The next player's letter and digits must not.
    pub(super) fn answer_question(
        &mut self,
        claim: Claim,
        key: &Key,
        game: &Game,
    ) -> Option<Request> {
        if !matches!(key, Key::Escape | Key::Backspace) {
            return self.navigate(key, game);
        }
        self.open(Mode::Points(PointsEntry::new(claim.id, game)));
        None
    }

    pub(super) fn ask_roll(&mut self, throw: TypedThrow, rolls: RangeInclusive<u8>, game: &Game) {
        let may_be_next_players = self.may_be_next_players(game);
        let default = usize::from(game.state.rules().rolls()).min(rolls.len());
        let mut served = game.state.rules().roll_numbers(rolls.clone());
        // Typed points tell by themselves whether all the dice were thrown.
        let matters = matches!(throw, TypedThrow::Dice(dice, _) if game.state.roll_matters(dice));
        served.retain(|roll| roll.is_served && matters);
        self.open(Mode::Roll(RollQuestion {
            throw,
            served,
            rolls,
            may_be_next_players,
            digits: 0,
        }));
        // Some players type only the last throw of a turn. A careless Enter must not give them the
        // prize for a first roll.
        if game.state.rolls_made() == 0 {
            self.selected = default - 1;
        }
    }

    pub(super) fn answer_roll(&mut self, key: &Key, game: &Game) -> Option<Request> {
        let Mode::Roll(question) = &mut self.mode else {
            return None;
        };
        let digits = std::mem::take(&mut question.digits);
        let rolls = question.rolls.clone();
        match (key, question.throw) {
            (Key::Char(typed), _) => {
                let roll = typed
                    .to_digit(10)
                    .and_then(|digit| u8::try_from(10 * u32::from(digits) + digit).ok());
                let begins_another = |roll: u8| roll > 0 && roll <= rolls.end() / 10;
                match roll {
                    Some(roll) if begins_another(roll) => {
                        question.digits = roll;
                        let index = roll.saturating_sub(*rolls.start());
                        self.selected =
                            usize::from(index) + usize::from(question.may_be_next_players);
                    }
                    Some(roll) if rolls.contains(&roll) => {
                        return Some(question.answer(roll.into()));
                    }
                    // An error would hide the question, which explains more.
                    _ if question.may_be_next_players
                        || matches!(question.throw, TypedThrow::Points(_)) => {}
                    _ => self.error = Some(errors::action_error(game, ActionError::NoSuchRoll)),
                }
            }
            (Key::Escape | Key::Backspace, TypedThrow::Dice(..)) => self.open(Mode::Typing),
            (Key::Escape | Key::Backspace, TypedThrow::Points(claim)) => {
                self.open(Mode::Points(PointsEntry::new(claim.id, game)));
            }
            _ => return self.navigate(key, game),
        }
        None
    }
}
