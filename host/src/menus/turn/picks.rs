//! What the turn prompt's list offers in each of its modes.

use noppa_engine::Action;

use super::{
    prompt::{Mode, Prompt},
    request::{Pick, Request},
};
use crate::contest::Contest;

impl Prompt {
    /// The items of the list.
    pub fn picks(&self, contest: &Contest) -> Vec<Pick> {
        let request = Pick::Request;
        let has_dice = contest.game.dice().is_some();
        match &self.mode {
            Mode::Main => self.main_picks(contest),
            Mode::Box(id) => vec![request(Request::Play(Action::Mark(*id)))],
            Mode::Die(_) => self.throw(contest).into_iter().collect(),
            Mode::Typing => {
                let complete = self.typed.len() == usize::from(contest.game.rules().dice());
                let first = if complete {
                    Pick::UseTyped
                } else {
                    Pick::AddDie
                };
                let second = if self.typed.is_empty() {
                    (!has_dice).then_some(request(Request::ThrowForMe))
                } else {
                    Some(Pick::EraseDie)
                };
                [
                    Some(first),
                    second,
                    Some(if has_dice { Pick::Back } else { Pick::More }),
                ]
                .into_iter()
                .flatten()
                .collect()
            }
            Mode::Roll { dice, rolls, then } => rolls
                .clone()
                .map(|roll| request(Request::UseDice(Action::LaterThrow(*dice, roll), *then)))
                .collect(),
            Mode::More => {
                let requests = [
                    has_dice.then_some(Request::Hint),
                    Some(Request::Undo),
                    contest.has_typed_turns().then_some(Request::Correct),
                    Some(Request::Leave),
                    Some(Request::ShowRules),
                    Some(Request::ShowCards),
                ];
                [Pick::Back]
                    .into_iter()
                    .chain(requests.into_iter().flatten().map(request))
                    .collect()
            }
            Mode::Hint(hint) => hint
                .moves
                .iter()
                .map(|(choice, _)| request(Request::Insist(choice.play.action())))
                .chain([Pick::Back])
                .collect(),
            Mode::Tutor(objection) => vec![
                Pick::Back,
                request(Request::Hint),
                request(Request::Insist(objection.intended.play.action())),
            ],
        }
    }

    fn throw(&self, contest: &Contest) -> Option<Pick> {
        let some_to_throw = self.kept.len() < usize::from(contest.game.rules().dice());
        (contest.game.rolls_left() > 0 && some_to_throw)
            .then(|| Pick::Request(Request::Play(Action::Keep(self.kept_dice(contest)))))
    }

    fn main_picks(&self, contest: &Contest) -> Vec<Pick> {
        let can_throw = contest.game.rolls_left() > 0;
        let (before, after) = if contest.aids.real_dice {
            (
                None,
                vec![
                    can_throw.then_some(Pick::TypeThrow),
                    Some(Pick::Request(Request::Retype)),
                ],
            )
        } else {
            (
                self.throw(contest),
                vec![can_throw.then_some(Pick::ChooseDice)],
            )
        };
        let best = self.suggested.iter().take(if can_throw { 2 } else { 3 });
        let others = (contest.game.offers().len() > best.len()).then_some(Pick::OtherBox);
        let best = best.map(|&id| Pick::Request(Request::Play(Action::Mark(id))));
        before
            .into_iter()
            .chain(best)
            .chain(others)
            .chain(after.into_iter().flatten())
            .chain([Pick::More])
            .collect()
    }
}
