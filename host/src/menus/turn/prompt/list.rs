//! The list of choices.

use std::collections::HashSet;

use noppa_engine::{Action, ActionError, BoxId};

use crate::game::Game;
use crate::menus::turn::mode::Mode;
use crate::menus::turn::request::{ListItem, Request};
use crate::output::view::errors;

use super::{Occasion, Prompt, can_retype};

impl Prompt {
    pub fn list_items(&self, game: &Game) -> Vec<ListItem> {
        let has_dice = game.state.dice().is_some();
        match &self.mode {
            Mode::Main => self.main_items(game),
            Mode::Box(id, purpose) => vec![purpose.list_item(*id)],
            Mode::Points(entry) => entry.list_items(game),
            Mode::Die(_) => self.throw_item(game).into_iter().collect(),
            Mode::Typing => {
                let mut items = vec![if self.is_complete(game) {
                    ListItem::UseTyped
                } else {
                    ListItem::AddDie
                }];
                if !self.typed.is_empty() {
                    items.push(ListItem::EraseDie);
                } else if !has_dice {
                    items.push(ListItem::OtherBox);
                    items.extend([Request::EditCards, Request::ThrowForMe].map(ListItem::Request));
                }
                items.push(if has_dice {
                    ListItem::Back
                } else {
                    ListItem::More
                });
                items
            }
            Mode::Roll(question) => question.list_items(),
            &Mode::Question(claim, question) => {
                let answer = |is_yes| ListItem::Answer(claim, question, is_yes);
                vec![answer(false), answer(true)]
            }
            Mode::More => {
                let requests = [
                    has_dice.then_some(Request::Hint),
                    Some(Request::Undo),
                    game.is_score_pad().then_some(Request::EditCards),
                    Some(Request::ShowRules),
                    Some(Request::Leave),
                    Some(Request::ChangePlayers),
                    Some(Request::Coaching),
                    Some(Request::Redo),
                    Some(Request::ShowCards),
                ];
                let mut items = vec![ListItem::Back];
                items.extend(requests.into_iter().flatten().map(ListItem::Request));
                items
            }
            Mode::Hint(hint) => hint
                .moves()
                .map(|(choice, _)| ListItem::Request(Request::ForcePlay(choice.play.action())))
                .chain([ListItem::Back])
                .collect(),
            Mode::Tutor(objection) => vec![
                ListItem::Back,
                ListItem::Request(Request::Hint),
                ListItem::Request(Request::ForcePlay(objection.intended.play.action())),
            ],
        }
    }

    fn main_items(&self, game: &Game) -> Vec<ListItem> {
        let state = &game.state;
        let can_throw = state.rolls_left() > 0;
        let mut announce = (!state.announceable().is_empty()).then_some(ListItem::Announce);
        let mut items = Vec::new();
        if !game.flags.real_dice {
            // An announcement that must come before the throw takes the throw's place.
            items.extend(announce.take_if(|_| state.must_announce()));
            items.extend(self.throw_item(game));
        }
        let mut rows = HashSet::new();
        let best = self
            .suggested
            .iter()
            .filter(|&&id| rows.insert(state.rules()[id].definition_index()));
        let best: Vec<_> = best.take(if can_throw { 2 } else { 3 }).collect();
        for &&id in &best {
            items.push(ListItem::Request(Request::Play(Action::Mark(id))));
        }
        if state.legal_marks().len() > best.len() {
            items.push(ListItem::OtherBox);
        }
        items.extend(announce);
        if game.flags.real_dice {
            items.extend((can_throw && !state.must_announce()).then_some(ListItem::TypeThrow));
            items.extend(can_retype(game).then_some(ListItem::Request(Request::Retype)));
        } else if can_throw {
            items.push(ListItem::ChooseDice);
        }
        if self.occasion == Occasion::Game {
            items.push(ListItem::More);
        }
        items
    }

    fn throw_item(&self, game: &Game) -> Option<ListItem> {
        let some_to_throw = self.kept.len() < usize::from(game.state.rules().dice());
        (game.state.rolls_left() > 0 && some_to_throw && !game.state.must_announce())
            .then(|| ListItem::Request(Request::Play(Action::Keep(self.kept_dice()))))
    }

    pub(super) fn choose(&mut self, item: ListItem, game: &Game) -> Option<Request> {
        match item {
            ListItem::Request(request) => return Some(request),
            ListItem::OtherBox => {
                let purpose = self.purpose(game);
                self.open(Mode::Box(purpose.boxes(&game.state).first()?, purpose))
            }
            ListItem::PointsOf(_) => self.go_on_to_points(game),
            ListItem::Claim(claim) => return self.claim(claim, game),
            ListItem::Answer(claim, question, is_yes) => {
                let claim = if is_yes {
                    question.confirm(claim)
                } else {
                    claim
                };
                return self.complete_claim(claim, Some(question), game);
            }
            ListItem::Announce => self.point_to_announce(game),
            ListItem::ChooseDice => self.open(Mode::Die(0)),
            ListItem::TypeThrow => self.begin_typing(false),
            ListItem::UseTyped => return self.use_dice(self.typed_hand(), None, game),
            ListItem::AddDie if self.by_digits && !self.typed.is_empty() => {
                self.error = Some(errors::action_error(game, ActionError::WrongNumberOfDice))
            }
            ListItem::AddDie => self.typed.push(self.next_face),
            ListItem::EraseDie => return self.take_back(game),
            ListItem::More => self.open(Mode::More),
            ListItem::Back => self.close(game),
        }
        None
    }

    /// The action that Enter would play, if any.
    pub fn selected_action(&self, game: &Game) -> Option<Action> {
        match self.list_items(game).get(self.selected)? {
            ListItem::Request(Request::Play(action) | Request::ForcePlay(action)) => Some(*action),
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

    /// Selects the hint's item for this action, or else the first item.
    pub fn select(&mut self, action: Option<Action>, game: &Game) {
        let wanted = action.map(|action| ListItem::Request(Request::ForcePlay(action)));
        let mut items = self.list_items(game).into_iter();
        self.selected = items.position(|item| Some(item) == wanted).unwrap_or(0);
    }

    /// The box that is pointed at, or that Enter would mark or announce.
    pub fn selected_box(&self, game: &Game) -> Option<BoxId> {
        match (&self.mode, self.selected_action(game)) {
            (Mode::Points(entry), _) => Some(entry.id),
            (Mode::Question(claim, _), _) => Some(claim.id),
            (&Mode::Box(id, _), _) | (_, Some(Action::Announce(id))) => Some(id),
            (_, action) => action?.marked(),
        }
    }
}
