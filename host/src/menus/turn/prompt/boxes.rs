//! Pointing at a box on the card: by its letter, its column's digit and the arrows.

use noppa_engine::{BoxId, BoxSet};

use crate::game::Game;
use crate::menus::turn::mode::{Mode, Purpose};
use crate::output::view::{errors, letter};
use crate::support::text::t;

use super::{Prompt, has_columns};

impl Prompt {
    /// The purpose that a letter would pick a box for.
    pub fn purpose(&self, game: &Game) -> Purpose {
        match self.mode {
            Mode::Box(_, purpose) => purpose,
            _ if game.state.dice().is_none() => Purpose::Points,
            _ => Purpose::Mark,
        }
    }

    /// Points at the likeliest of these boxes that is allowed, or says why none is.
    pub(super) fn point_among(&mut self, boxes: BoxSet, purpose: Purpose, game: &Game) {
        let state = &game.state;
        let allowed = purpose.boxes(state) & boxes;
        let mut suggested = self.suggested.iter().copied();
        let likeliest = suggested.find(|&id| allowed.contains(id));
        if let Some(id) = likeliest.or(allowed.first()) {
            return self.open(Mode::Box(id, purpose));
        }
        // The error for an open box says more than "it is already filled".
        let Some(id) = (boxes & state.progress().open()).first().or(boxes.first()) else {
            return;
        };
        // Enter must not mark a box that was picked earlier, and a column's digit that follows must
        // not be taken for a die.
        let is_past_announcing = purpose == Purpose::Announce && state.announceable().is_empty();
        let digit_may_follow = has_columns(game) && state.dice().is_some();
        if purpose == Purpose::Points || (digit_may_follow && !is_past_announcing) {
            self.open(Mode::Box(id, purpose));
        } else {
            self.close(game);
        }
        let error = state.clone().apply(purpose.action(id), &mut ()).err();
        self.error = error.map(|error| errors::action_error(game, error));
    }

    pub(super) fn point_at_row(&mut self, typed: char, game: &Game) {
        let rules = game.state.rules();
        let purpose = self.purpose(game);
        let is_in_row = |&id: &BoxId| letter(rules, id) == Some(typed);
        let mut boxes: BoxSet = rules.all_boxes().iter().filter(is_in_row).collect();
        if purpose == Purpose::Announce {
            boxes = boxes & rules.announced_boxes();
        }
        self.point_among(boxes, purpose, game);
        if !has_columns(game) {
            self.go_on_to_points(game);
        }
    }

    /// Moves from a box to the same row in the column that the digit stands for.
    pub(super) fn point_at_column(&mut self, id: BoxId, digit: char, game: &Game) {
        let rules = game.state.rules();
        let columns = rules.columns().len();
        let number = digit.to_digit(10).unwrap_or(0) as usize;
        if (1..=columns).contains(&number) {
            let boxes = rules[rules.in_column(id, number - 1)].copies();
            self.point_among(boxes, self.purpose(game), game);
            self.go_on_to_points(game);
        } else {
            if self.purpose(game) != Purpose::Points {
                self.close(game);
            }
            self.error = Some(t!("prompt-no-such-column", count = columns));
        }
    }

    /// Starts picking a box to announce, in the row that is pointed at if there is one.
    pub(super) fn point_to_announce(&mut self, game: &Game) {
        let rules = game.state.rules();
        let row = match self.mode {
            Mode::Box(id, _) => rules[id]
                .copies()
                .iter()
                .map(|copy| rules.row_of(copy))
                .collect(),
            _ => rules.all_boxes(),
        };
        self.point_among(row & rules.announced_boxes(), Purpose::Announce, game);
    }

    /// Moves to the next box that is allowed. It goes along a column and on into the next one, or
    /// with `across` straight to the nearest box in the next column.
    pub(super) fn point_onward(&mut self, id: BoxId, across: bool, forward: bool, game: &Game) {
        let rules = game.state.rules();
        let purpose = self.purpose(game);
        let mut boxes: Vec<BoxId> = purpose.boxes(&game.state).iter().collect();
        let earlier = boxes.partition_point(|&other| other < id);
        boxes.rotate_left(earlier);
        if !forward {
            boxes.reverse();
        }
        boxes.retain(|&other| {
            other != id && !(across && rules[other].column() == rules[id].column())
        });
        let Some(&next) = boxes.first() else {
            return;
        };
        let beside = boxes
            .into_iter()
            .filter(|&other| across && rules[other].column() == rules[next].column());
        let row = |id: BoxId| rules[id].definition_index();
        let nearest = beside.min_by_key(|&other| row(other).abs_diff(row(id)));
        self.open(Mode::Box(nearest.unwrap_or(next), purpose));
    }
}
