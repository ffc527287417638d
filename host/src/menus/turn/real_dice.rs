//! Taking typed dice, and asking which roll of the turn they are from.

use std::ops::RangeInclusive;

use noppa_engine::{Action, Hand, IllegalAction};

use super::{
    mode::{Entry, Mode, RollQuestion, Told},
    prompt::Prompt,
    request::Request,
};
use crate::{game::Game, menus::terminal::keyboard::Key, output::view::refusal};

impl Prompt {
    /// Takes real dice, once it is known which roll they are from if that matters or is in doubt.
    pub fn use_dice(&mut self, dice: Hand, then: Option<char>, game: &Game) -> Option<Request> {
        let (state, next) = (&game.state, game.state.rolls_made() + 1);
        let rolls = state.roll_in_question(dice);
        match rolls.or(self.may_be_anothers(game).then_some(next..=next)) {
            Some(rolls) => self.ask_roll(Told::Dice(dice, then), rolls, game),
            None => return Some(Request::UseDice(Action::Throw(dice), then)),
        }
        None
    }

    /// Dice that are typed over unmarked ones are often those of someone who thinks it their turn.
    fn may_be_anothers(&self, game: &Game) -> bool {
        let typists = game.state.present().filter(|&seat| game.types_dice(seat));
        self.is_typed_over && typists.count() > 1
    }

    pub fn ask_roll(&mut self, told: Told, rolls: RangeInclusive<u8>, game: &Game) {
        let is_doubted = self.may_be_anothers(game);
        let usual = usize::from(game.state.rules().rolls()).min(rolls.len());
        self.open(Mode::Roll(RollQuestion {
            told,
            rolls,
            is_doubted,
            begun: 0,
        }));
        // Those who tell only a turn's last throw must not be paid for a first roll by a slip.
        if game.state.rolls_made() == 0 {
            self.selected = usual - 1;
        }
    }

    pub fn answer_roll(&mut self, key: &Key, game: &Game) -> Option<Request> {
        let Mode::Roll(question) = &mut self.mode else {
            return None;
        };
        let (begun, rolls) = (std::mem::take(&mut question.begun), question.rolls.clone());
        match (key, question.told) {
            (Key::Char(typed), _) => {
                let roll = typed
                    .to_digit(10)
                    .and_then(|digit| u8::try_from(10 * u32::from(begun) + digit).ok());
                let begins_another = |roll: u8| roll > 0 && roll <= rolls.end() / 10;
                match roll {
                    Some(roll) if begins_another(roll) => {
                        question.begun = roll;
                        let place = roll.saturating_sub(*rolls.start());
                        self.selected = usize::from(place) + usize::from(question.is_doubted);
                    }
                    Some(roll) if rolls.contains(&roll) => return Some(question.answer(roll)),
                    // The question itself says best why the key did nothing.
                    _ if question.is_doubted || matches!(question.told, Told::Points(_)) => {}
                    _ => self.complaint = Some(refusal::illegal(game, IllegalAction::NoSuchRoll)),
                }
            }
            (Key::Escape | Key::Backspace, Told::Dice(..)) => self.open(Mode::Typing),
            (Key::Escape | Key::Backspace, Told::Points(claim)) => {
                self.open(Mode::Points(Entry::new(claim.id, game)));
            }
            _ => return self.navigate(key, game),
        }
        None
    }
}
