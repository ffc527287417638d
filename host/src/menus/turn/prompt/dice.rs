//! Keeping and typing dice.

use noppa_engine::{Action, ActionError, Face, Hand};

use crate::game::Game;
use crate::game::typed_dice::DiceError;
use crate::menus::turn::face_keys;
use crate::menus::turn::mode::{Mode, TypedThrow};
use crate::menus::turn::request::Request;
use crate::output::view::errors;
use crate::support::text::t;

use super::Prompt;

impl Prompt {
    pub fn kept_dice(&self) -> Hand {
        self.layout.hand(&self.kept)
    }

    pub(super) fn typed_hand(&self) -> Hand {
        self.typed.iter().copied().collect()
    }

    /// Whether all the dice have been typed.
    pub(super) fn is_complete(&self, game: &Game) -> bool {
        self.typed.len() == usize::from(game.state.rules().dice())
    }

    pub(super) fn begin_typing(&mut self, is_typed_over: bool) {
        self.is_typed_over = is_typed_over;
        self.typed.clear();
        self.open(Mode::Typing);
    }

    pub(super) fn toggle(&mut self, die: usize) {
        match self.kept.iter().position(|&kept| kept == die) {
            Some(index) => drop(self.kept.remove(index)),
            None => self.kept.push(die),
        }
    }

    /// A face's key keeps one of the program's dice, or types a real die.
    pub(super) fn press_face(&mut self, character: char, game: &Game) {
        let sides = game.state.rules().dice_set().sides;
        let Some(face) = face_keys::face(character, sides) else {
            self.error = Some(DiceError::NotAFace { character, sides }.to_string());
            return;
        };
        match game.state.dice() {
            Some(_) if game.state.rolls_left() == 0 => self.error = Some(t!("illegal-no-rolls")),
            Some(_) if !game.flags.real_dice => {
                self.keep_one_more(face);
                self.close(game);
            }
            Some(_) if game.state.must_announce() => {
                self.error = Some(errors::action_error(game, ActionError::MustAnnounce))
            }
            dice => {
                if dice.is_some() && !matches!(self.mode, Mode::Typing) {
                    self.begin_typing(true);
                }
                self.open(Mode::Typing);
                let count = game.state.rules().dice();
                if self.typed.len() < usize::from(count) {
                    self.typed.push(face);
                } else {
                    self.error = Some(t!("prompt-enough-dice", dice = count));
                }
            }
        }
    }

    /// Keeps one more die with this face. If all of them are already kept, it releases them all.
    fn keep_one_more(&mut self, face: Face) {
        let showing: Vec<usize> = self.layout.showing(face).collect();
        match showing.iter().find(|index| !self.kept.contains(index)) {
            Some(&index) => self.kept.push(index),
            None if showing.is_empty() => {
                self.error = Some(t!("prompt-no-such-die", face = face.pips()))
            }
            None => self.kept.retain(|index| !showing.contains(index)),
        }
    }

    /// Plays real dice. It first asks which roll they are from, if that matters or is in doubt.
    pub(super) fn use_dice(
        &mut self,
        dice: Hand,
        next_key: Option<char>,
        game: &Game,
    ) -> Option<Request> {
        let next = game.state.rolls_made() + 1;
        let rolls = game.state.possible_roll_numbers(dice);
        match rolls.or(self.may_be_next_players(game).then_some(next..=next)) {
            Some(rolls) => self.ask_roll(TypedThrow::Dice(dice, next_key), rolls, game),
            None => return Some(Request::UseDice(Action::Throw(dice), next_key)),
        }
        None
    }

    /// Dice that are typed over unmarked dice often come from someone who thinks it is their turn.
    /// After an announcement, however, the same player is sure to throw again.
    pub(super) fn may_be_next_players(&self, game: &Game) -> bool {
        let typists = game.state.present().filter(|&seat| game.types_dice(seat));
        self.is_typed_over && game.state.rolls().announced.is_none() && typists.count() > 1
    }
}
