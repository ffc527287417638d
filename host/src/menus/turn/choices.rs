//! What the turn prompt's list offers in each of its modes.

use noppa_engine::{Action, BoxId, Hand, Mark};

use super::prompt::{Mode, Prompt};
use crate::{store::Record, view::play};

/// What the prompt wants of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Make this move, unless the tutor objects.
    Play(Action),
    /// Make this move whatever the tutor says.
    Insist(Action),
    /// Take these real dice, and then this key.
    UseDice(Hand, char),
    /// Throw for a player with real dice.
    ThrowForMe,
    Hint,
    Undo,
    /// Take back the dice just typed, to put them right.
    Retype,
    /// Put an earlier turn right.
    Correct,
    ShowRules,
    ShowCards,
    /// Turn the cards by so many pages.
    Turn(isize),
    Leave,
}

/// What an item of the list does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Request(Request),
    PickBox,
    PickDice,
    TypeThrow,
    AddDie,
    EraseDie,
    More,
    Back,
}

impl Prompt {
    /// The items of the list.
    pub fn choices(&self, record: &Record) -> Vec<Choice> {
        let request = Choice::Request;
        let has_dice = record.game.dice().is_some();
        match &self.mode {
            Mode::Main => self.main_choices(record),
            Mode::Box(id) => vec![request(Request::Play(Action::Mark(*id)))],
            Mode::Die(_) => self.throw(record).into_iter().collect(),
            Mode::Typing => {
                let complete = self.typed.len() == usize::from(record.game.rules().dice());
                let first = if complete {
                    request(Request::Play(Action::Throw(
                        self.typed.iter().copied().collect(),
                    )))
                } else {
                    Choice::AddDie
                };
                let second = if self.typed.is_empty() {
                    (!has_dice).then_some(request(Request::ThrowForMe))
                } else {
                    Some(Choice::EraseDie)
                };
                [
                    Some(first),
                    second,
                    Some(if has_dice { Choice::Back } else { Choice::More }),
                ]
                .into_iter()
                .flatten()
                .collect()
            }
            Mode::More => {
                let requests = [
                    has_dice.then_some(Request::Hint),
                    Some(Request::Undo),
                    record.has_typed_turns().then_some(Request::Correct),
                    Some(Request::Leave),
                    Some(Request::ShowRules),
                    Some(Request::ShowCards),
                ];
                [Choice::Back]
                    .into_iter()
                    .chain(requests.into_iter().flatten().map(request))
                    .collect()
            }
            Mode::Hint(hint) => hint
                .moves
                .iter()
                .map(|(choice, _)| request(Request::Insist(choice.play.action())))
                .chain([Choice::Back])
                .collect(),
            Mode::Tutor(objection) => vec![
                Choice::Back,
                request(Request::Hint),
                request(Request::Insist(objection.intended.play.action())),
            ],
        }
    }

    fn throw(&self, record: &Record) -> Option<Choice> {
        let some_to_throw = self.kept.len() < usize::from(record.game.rules().dice());
        (record.game.rolls_left() > 0 && some_to_throw)
            .then(|| Choice::Request(Request::Play(Action::Keep(self.kept_dice(record)))))
    }

    fn main_choices(&self, record: &Record) -> Vec<Choice> {
        let can_throw = record.game.rolls_left() > 0;
        let (before, after) = if record.aids.real_dice {
            (
                None,
                vec![
                    can_throw.then_some(Choice::TypeThrow),
                    Some(Choice::Request(Request::Retype)),
                ],
            )
        } else {
            (
                self.throw(record),
                vec![can_throw.then_some(Choice::PickDice)],
            )
        };
        let best = self.suggested.iter().take(if can_throw { 2 } else { 3 });
        let others = (play::offers(record).len() > best.len()).then_some(Choice::PickBox);
        let best = best.map(|&id| Choice::Request(Request::Play(Action::Mark(id))));
        before
            .into_iter()
            .chain(best)
            .chain(others)
            .chain(after.into_iter().flatten())
            .chain([Choice::More])
            .collect()
    }
}

/// The boxes that the dice score in, or all if there are none, by how far the dice beat an
/// ordinary throw there. By points alone, a box that takes any dice would nearly always lead.
pub fn suggestions(record: &Record) -> Vec<BoxId> {
    let mut marks = play::offers(record);
    if marks.iter().any(|mark| mark.gain() > 0) {
        marks.retain(|mark| mark.gain() > 0);
    }
    let surplus = |mark: Mark| {
        (
            f64::from(mark.gain()) - record.game.rules()[mark.id].table().mean(),
            mark.id,
        )
    };
    let mut ranked: Vec<(f64, BoxId)> = marks.into_iter().map(surplus).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().map(|(_, id)| id).collect()
}
