//! Pointing at a box on the card: by its letter, its column's digit and the arrows.

use noppa_engine::{BoxId, BoxSet};

use super::{
    mode::{Entry, Mode, Purpose},
    prompt::Prompt,
};
use crate::{
    game::Game,
    output::view::{letter, refusal},
    support::text::t,
};

impl Prompt {
    /// What a letter would pick a box for.
    pub fn purpose(&self, game: &Game) -> Purpose {
        match self.mode {
            Mode::Box(_, purpose) => purpose,
            _ if game.state.dice().is_none() => Purpose::Points,
            _ => Purpose::Mark,
        }
    }

    /// Points at the likeliest of these boxes that is allowed, or tells why none is.
    pub fn point_among(&mut self, boxes: BoxSet, purpose: Purpose, game: &Game) {
        let (state, allowed) = (&game.state, purpose.boxes(&game.state) & boxes);
        let likeliest = self
            .suggested
            .iter()
            .copied()
            .find(|&id| allowed.contains(id));
        if let Some(id) = likeliest.or(allowed.first()) {
            return self.open(Mode::Box(id, purpose));
        }
        // An open box has the more telling reason.
        let Some(id) = (boxes & state.progress().open()).first().or(boxes.first()) else {
            return;
        };
        // Enter must not mark a box that was picked before, nor the digits that follow be taken for dice.
        let is_past_announcing = purpose == Purpose::Announce && state.announceable().is_empty();
        let has_columns = state.rules().columns().len() > 1 && state.dice().is_some();
        if purpose == Purpose::Points || (has_columns && !is_past_announcing) {
            self.open(Mode::Box(id, purpose));
        } else {
            self.close(game);
        }
        let refusal = state.clone().apply(purpose.action(id), &mut ()).err();
        self.complaint = refusal.map(|illegal| refusal::illegal(game, illegal));
    }

    pub fn point_at_row(&mut self, typed: char, game: &Game) {
        let (rules, purpose) = (game.state.rules(), self.purpose(game));
        let mut boxes: BoxSet = rules
            .all_boxes()
            .iter()
            .filter(|&id| letter(rules, id) == Some(typed))
            .collect();
        if purpose == Purpose::Announce {
            boxes = boxes & rules.announced_boxes();
        }
        self.point_among(boxes, purpose, game);
        if rules.columns().len() <= 1 {
            self.go_on_to_points(game);
        }
    }

    /// Asks for the points of a box that has just been picked for that.
    pub fn go_on_to_points(&mut self, game: &Game) {
        if let (&Mode::Box(id, Purpose::Points), None) = (&self.mode, &self.complaint) {
            self.open(Mode::Points(Entry::new(id, game)));
        }
    }

    /// Goes from a box to the column that a digit stands for.
    pub fn point_at_column(&mut self, id: BoxId, digit: char, game: &Game) {
        let (rules, columns) = (game.state.rules(), game.state.rules().columns().len());
        match digit
            .to_digit(10)
            .map(|number| number as usize)
            .filter(|number| (1..=columns).contains(number))
        {
            Some(number) => {
                let boxes = rules[rules.in_column(id, number - 1)].copies();
                self.point_among(boxes, self.purpose(game), game);
                self.go_on_to_points(game);
            }
            None => {
                if self.purpose(game) != Purpose::Points {
                    self.close(game);
                }
                self.complaint = Some(t!("prompt-no-such-column", count = columns));
            }
        }
    }

    /// Begins to pick a box to announce, from the row that is pointed at if any.
    pub fn point_to_announce(&mut self, game: &Game) {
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

    /// Goes on to the next box that is allowed: down a column and on to the next, or `across` to
    /// the nearest in the next column.
    pub fn point_onward(&mut self, id: BoxId, across: bool, forward: bool, game: &Game) {
        let (rules, purpose) = (game.state.rules(), self.purpose(game));
        let mut boxes = Vec::from_iter(purpose.boxes(&game.state).iter());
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
        let nearest = beside.min_by_key(|&other| rules[other].place().abs_diff(rules[id].place()));
        self.open(Mode::Box(nearest.unwrap_or(next), purpose));
    }
}
