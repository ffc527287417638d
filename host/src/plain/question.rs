//! Asks someone at a terminal about real dice or typed points, where the answer changes the result.
//!
//! A pipe is never asked, because it could not answer. Its dice count as the next roll, and its
//! points as an ordinary roll.

use std::ops::RangeInclusive;

use noppa_engine::{Claim, ClaimQuestion, Correction, Hand, Phase, TurnEnding};

use super::command::{Command, TypedCorrection, TypedRoll};
use super::correction;
use crate::game::Game;
use crate::output::view::narration;
use crate::referee::Referee;
use crate::support::text::t;

/// A command that waits for an answer.
pub struct Question {
    command: Command,
    topic: Topic,
}

enum Topic {
    /// Which of these rolls brought the dice, or ended the turn if only points were typed.
    Roll(Option<Hand>, RangeInclusive<u8>),
    Claim(Claim, ClaimQuestion),
}

/// A command after an answer, which is either complete or waits for another answer.
pub enum Answered {
    Complete(Command),
    Waiting(Question),
}

impl Question {
    /// Finds out whether a command needs a question before it is carried out.
    pub fn about(command: Command, referee: &Referee) -> Answered {
        Self::after(None, command, referee)
    }

    fn after(answered: Option<ClaimQuestion>, command: Command, referee: &Referee) -> Answered {
        match topic(&command, answered, referee) {
            Some(topic) => Answered::Waiting(Self { command, topic }),
            None => Answered::Complete(command),
        }
    }

    pub fn text(&self, game: &Game) -> String {
        let (question, help) = match &self.topic {
            Topic::Roll(dice, rolls) => (
                match dice {
                    Some(dice) => t!("prompt-which-roll", dice = dice.to_string()),
                    None => t!("prompt-which-last-roll"),
                },
                t!(
                    "plain-which-roll",
                    first = *rolls.start(),
                    last = *rolls.end()
                ),
            ),
            &Topic::Claim(claim, question) => (
                narration::claim_question(game, claim, question),
                t!("plain-yes-or-no"),
            ),
        };
        match &self.topic {
            Topic::Roll(Some(_), rolls) if game.state.rules().serves() => {
                let served = t!("plain-if-served", last = *rolls.end());
                format!("{question}\n{help} {served}")
            }
            _ => format!("{question}\n{help}"),
        }
    }

    /// Takes a line as the answer, such as `3`, `roll 3 served` or `yes`. It returns `None` for any other.
    pub fn answer(&self, line: &str, referee: &Referee) -> Option<Answered> {
        let line = line.to_lowercase();
        let mut command = self.command.clone();
        match (&self.topic, &mut command) {
            (Topic::Roll(_, rolls), command) => {
                let answer = TypedRoll::parse(line.trim_start_matches("roll"))?;
                let roll = roll_of(command)?;
                roll.number = Some(answer.number.filter(|number| rolls.contains(number))?);
                roll.is_served |= answer.is_served;
            }
            (
                &Topic::Claim(claim, question),
                Command::Points(typed) | Command::Correct(.., TypedCorrection::Points(typed)),
            ) => {
                if is_yes(&line)? {
                    Claim {
                        roll: typed.roll.number,
                        is_served: typed.roll.is_served,
                        is_joker: typed.is_joker,
                        ..
                    } = question.confirm(claim);
                }
                return Some(Self::after(Some(question), command, referee));
            }
            (Topic::Claim(..), _) => return None,
        }
        Some(Answered::Complete(command))
    }
}

fn is_yes(line: &str) -> Option<bool> {
    match line {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}

fn roll_of(command: &mut Command) -> Option<&mut TypedRoll> {
    match command {
        Command::Dice(_, roll) => Some(roll),
        Command::Points(claim) => Some(&mut claim.roll),
        Command::Correct(.., TypedCorrection::Dice { throw, .. }) => Some(&mut throw.as_mut()?.1),
        _ => None,
    }
}

fn topic(command: &Command, answered: Option<ClaimQuestion>, referee: &Referee) -> Option<Topic> {
    let game = referee.game();
    let state = &game.state;
    let can_show = |dice: Hand| state.rules().dice_set().can_show(dice);
    let (dice, rolls) = match command {
        _ if !game.flags.real_dice => return None,
        &Command::Dice(dice, roll) if roll.number.is_none() && can_show(dice) => {
            // The dice that follow a `keep` can only be the next roll.
            let has_kept =
                matches!(state.phase(), Phase::Throwing { .. }) && state.rolls_made() > 0;
            let rolls = state.possible_roll_numbers(dice).filter(|_| !has_kept)?;
            (Some(dice), rolls)
        }
        Command::Points(typed) => {
            let claim = typed.find(game, state.claimable()).ok()?;
            state.mark_for_claim(claim).ok()?;
            if let Some(question) = state.question_about(claim, answered) {
                return Some(Topic::Claim(claim, question));
            }
            let rolls = state.possible_roll_numbers_for_claim();
            (None, rolls.filter(|_| claim.roll.is_none())?)
        }
        Command::Correct(seat, round, typed) => {
            let turn = referee.typed_turn(*seat, *round).ok()?;
            match (typed, correction::find(game, turn, typed).ok()?) {
                (
                    &TypedCorrection::Dice {
                        throw: Some((dice, TypedRoll { number: None, .. })),
                        ..
                    },
                    _,
                ) if state.roll_matters(dice) => (Some(dice), 1..=state.rolls_allowed(turn)),
                (_, Correction::Ending(_, TurnEnding::Points(claim)))
                    if answered.is_none()
                        && !claim.is_joker
                        && state.joker_matters(turn, claim) =>
                {
                    return Some(Topic::Claim(claim, ClaimQuestion::Joker));
                }
                _ => return None,
            }
        }
        _ => return None,
    };
    let may_be_served = dice.is_some() && state.rules().serves() && *rolls.end() > 1;
    (rolls.len() > 1 || may_be_served).then_some(Topic::Roll(dice, rolls))
}
