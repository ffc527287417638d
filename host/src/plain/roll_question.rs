//! Asks someone at a terminal which roll real dice are from, where that changes the result.
//!
//! A pipe is never asked, because it could not answer. Its dice count as the next roll.

use std::ops::RangeInclusive;

use noppa_engine::{Claim, Hand, Phase};

use super::command::{Command, Correction};
use crate::game::Game;
use crate::support::text::t;

/// A command that waits for the number of its roll.
pub struct RollQuestion {
    command: Command,
    /// The dice in the command, unless it has only points.
    dice: Option<Hand>,
    rolls: RangeInclusive<u8>,
}

impl RollQuestion {
    /// The question to ask before this command is carried out, if there is one.
    pub fn about(command: &Command, game: &Game) -> Option<Self> {
        let state = &game.state;
        let can_show = |dice: Hand| state.rules().dice_set().can_show(dice);
        let (dice, rolls) = match *command {
            _ if !game.flags.real_dice => return None,
            Command::Dice(dice, None) if can_show(dice) => {
                // The dice that follow a `keep` can only be the next roll.
                let has_kept =
                    matches!(state.phase(), Phase::Throwing { .. }) && state.rolls_made() > 0;
                let rolls = state.possible_roll_numbers(dice).filter(|_| !has_kept)?;
                (Some(dice), rolls)
            }
            Command::Points(ref name, points, None) => {
                let id = game.rulebook.find_box_among(name, state.claimable()).ok()?;
                let roll = None;
                state.mark_for_claim(Claim { id, points, roll }).ok()?;
                (None, state.possible_roll_numbers_for_claim()?)
            }
            Command::Correct(
                seat,
                round,
                Correction::Dice {
                    throw: Some((dice, None)),
                    ..
                },
            ) if can_show(dice) && state.roll_matters(dice) => {
                let mut turns = game.typed_turns().into_iter();
                let turn = turns.find(|turn| (turn.seat, turn.round) == (seat, round))?;
                (Some(dice), 1..=state.rolls_allowed(turn))
            }
            _ => return None,
        };
        (rolls.len() > 1).then(|| Self {
            command: command.clone(),
            dice,
            rolls,
        })
    }

    pub fn text(&self) -> String {
        let question = match self.dice {
            Some(dice) => t!("prompt-which-roll", dice = dice.to_string()),
            None => t!("prompt-which-last-roll"),
        };
        let (first, last) = (*self.rolls.start(), *self.rolls.end());
        let help = t!("plain-which-roll", first, last);
        format!("{question}\n{help}")
    }

    /// Completes the command, if the line is a possible answer, such as `3` or `roll 3`.
    pub fn answer(&self, line: &str) -> Option<Command> {
        let line = line.to_lowercase();
        let roll = line.trim_start_matches("roll").trim().parse().ok();
        let roll = Some(roll.filter(|roll| self.rolls.contains(roll))?);
        let mut command = self.command.clone();
        if let Command::Dice(_, roll_number)
        | Command::Points(.., roll_number)
        | Command::Correct(
            ..,
            Correction::Dice {
                throw: Some((_, roll_number)),
                ..
            },
        ) = &mut command
        {
            *roll_number = roll;
        }
        Some(command)
    }
}
