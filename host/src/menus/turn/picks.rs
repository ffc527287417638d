//! What the turn prompt's list offers in each of its modes.

use std::collections::HashSet;

use noppa_engine::{Action, BoxId};

use super::{
    mode::Mode,
    prompt::{Prompt, can_retype},
    request::{Pick, Request},
};
use crate::game::Game;

impl Prompt {
    /// The items of the list.
    pub fn picks(&self, game: &Game) -> Vec<Pick> {
        let request = Pick::Request;
        let has_dice = game.state.dice().is_some();
        match &self.mode {
            Mode::Main => self.main_picks(game),
            Mode::Box(id, purpose) => vec![purpose.pick(*id)],
            Mode::Points(entry) => entry.picks(),
            Mode::Die(_) => self.throw(game).into_iter().collect(),
            Mode::Typing => {
                let first = if self.is_complete(game) {
                    Pick::UseTyped
                } else {
                    Pick::AddDie
                };
                let others = match (self.typed.is_empty(), has_dice) {
                    (true, false) => vec![Pick::OtherBox, request(Request::ThrowForMe)],
                    (true, true) => Vec::new(),
                    (false, _) => vec![Pick::EraseDie],
                };
                let last = if has_dice { Pick::Back } else { Pick::More };
                [vec![first], others, vec![last]].concat()
            }
            Mode::Roll(question) => question.picks(),
            Mode::More => {
                let requests = [
                    has_dice.then_some(Request::Hint),
                    Some(Request::Undo),
                    game.has_typed_turns().then_some(Request::Correct),
                    Some(Request::Leave),
                    Some(Request::Company),
                    Some(Request::Coaching),
                    Some(Request::Redo),
                    Some(Request::ShowRules),
                    Some(Request::ShowCards),
                ];
                [Pick::Back]
                    .into_iter()
                    .chain(requests.into_iter().flatten().map(request))
                    .collect()
            }
            Mode::Hint(hint) => hint
                .moves()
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

    /// What Enter would do to the game.
    pub fn selected_action(&self, game: &Game) -> Option<Action> {
        match self.picks(game).get(self.selected)? {
            Pick::Request(Request::Play(action) | Request::Insist(action)) => Some(*action),
            _ => None,
        }
    }

    /// The move that the player has been putting together, if any.
    pub fn intended(&self, game: &Game) -> Option<Action> {
        match &self.mode {
            Mode::Tutor(_) => None,
            Mode::Box(..) => self.selected_action(game),
            Mode::Main if self.selected > 0 => self.selected_action(game),
            _ => (!self.kept.is_empty()).then(|| Action::Keep(self.kept_dice())),
        }
    }

    /// Selects the item that would do this, if there is one.
    pub fn select(&mut self, action: Option<Action>, game: &Game) {
        let wanted = action.map(|action| Pick::Request(Request::Insist(action)));
        let place = self
            .picks(game)
            .into_iter()
            .position(|pick| Some(pick) == wanted);
        self.selected = place.unwrap_or(0);
    }

    /// The box that is pointed at, or that Enter would mark or announce.
    pub fn selected_box(&self, game: &Game) -> Option<BoxId> {
        match (&self.mode, self.selected_action(game)) {
            (Mode::Points(entry), _) => Some(entry.id),
            (&Mode::Box(id, _), _) | (_, Some(Action::Announce(id))) => Some(id),
            (_, action) => action?.marked(),
        }
    }

    fn throw(&self, game: &Game) -> Option<Pick> {
        let some_to_throw = self.kept.len() < usize::from(game.state.rules().dice());
        (game.state.rolls_left() > 0 && some_to_throw && !game.state.must_announce())
            .then(|| Pick::Request(Request::Play(Action::Keep(self.kept_dice()))))
    }

    fn main_picks(&self, game: &Game) -> Vec<Pick> {
        let state = &game.state;
        let can_throw = state.rolls_left() > 0;
        let announce = (!state.announceable().is_empty()).then_some(Pick::Announce);
        let (throw, others) = if game.aids.real_dice {
            let typing = (can_throw && !state.must_announce()).then_some(Pick::TypeThrow);
            (
                None,
                vec![
                    typing,
                    can_retype(game).then_some(Pick::Request(Request::Retype)),
                ],
            )
        } else {
            (
                self.throw(game),
                vec![can_throw.then_some(Pick::ChooseDice)],
            )
        };
        // Where it must come before a throw, it takes the throw's place.
        let (first, announce) = match throw {
            None if state.must_announce() && !game.aids.real_dice => (announce, None),
            throw => (throw, announce),
        };
        let mut rows = HashSet::new();
        let best = self
            .suggested
            .iter()
            .filter(|&&id| rows.insert(state.rules()[id].place()));
        let best = best.take(if can_throw { 2 } else { 3 });
        let best = Vec::from_iter(best.map(|&id| Pick::Request(Request::Play(Action::Mark(id)))));
        let other_box = (state.offers().len() > best.len()).then_some(Pick::OtherBox);
        first
            .into_iter()
            .chain(best)
            .chain(other_box)
            .chain(announce)
            .chain(others.into_iter().flatten())
            .chain((!self.is_exercise).then_some(Pick::More))
            .collect()
    }
}
