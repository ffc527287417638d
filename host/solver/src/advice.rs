//! Every move of a position, and what each is worth.

use std::collections::BTreeMap;

use noppa_engine::{Action, BoxId, Hand, IllegalAction, Mark, Move, Position};

use crate::{
    Oracle,
    turn::{ROUNDING, Turn},
};

/// A move and its worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub play: Move,
    /// The points still to come after it under best play, this turn's included.
    pub expected: f64,
    /// How many fewer those are than after the best move.
    pub cost: f64,
}

/// Every legal move of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Whether the figures are exact or estimated.
    pub exact: bool,
    /// Best first, and never empty. Among equals, marks come before keeps, and those before
    /// announcements.
    pub moves: Vec<Choice>,
}

impl Advice {
    pub fn best(&self) -> Choice {
        self.moves[0]
    }

    /// The move that this action makes, if it is legal.
    pub fn find(&self, action: Action) -> Option<Choice> {
        let mut moves = self.moves.iter().copied();
        moves.find(|choice| choice.play.action() == action)
    }

    /// The advice for a player who will not throw again: the marks alone, each costed
    /// against the best of them.
    #[must_use]
    pub fn marks_only(mut self) -> Self {
        self.moves
            .retain(|choice| matches!(choice.play, Move::Mark(_)));
        self.ranked()
    }

    fn ranked(mut self) -> Self {
        let expected = self.moves.iter().map(|choice| choice.expected);
        let best = expected.fold(f64::NEG_INFINITY, f64::max);
        for choice in &mut self.moves {
            let cost = best - choice.expected;
            choice.cost = if cost > ROUNDING { cost } else { 0.0 };
        }
        self.moves.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        self
    }
}

/// A box that a keep may end in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub id: BoxId,
    /// The chance that the turn ends with points in it.
    pub chance: f64,
    /// The mean of those points, or 0 if there is no chance of any.
    pub mean_points: f64,
    /// The chance that the turn ends with a zero in it.
    pub zero_chance: f64,
}

impl Oracle {
    /// Every legal move of a position under the oracle's rules, best first.
    pub fn advise(&self, position: Position) -> Advice {
        self.advice(&self.turn(position.progress, position.rolls), position)
    }

    /// The same, cut to so many moves, and the [`Oracle::aims`] of each. Only a keep has any.
    pub fn advise_with_aims(&self, position: Position, count: usize) -> (Advice, Vec<Vec<Aim>>) {
        let turn = self.turn(position.progress, position.rolls);
        let mut advice = self.advice(&turn, position);
        advice.moves.truncate(count);
        let aims = advice.moves.iter().map(|choice| match choice.play {
            Move::Keep(kept) => aims(&turn, kept),
            Move::Mark(_) | Move::Announce(_) => Vec::new(),
        });
        let aims = aims.collect();
        (advice, aims)
    }

    fn advice(&self, turn: &Turn, position: Position) -> Advice {
        let choice = |play| Choice {
            play,
            expected: turn.worth(play, position.dice, position.rolls),
            cost: 0.0,
        };
        let advice = Advice {
            exact: self.is_exact(position.progress),
            moves: self.rules().moves(position).map(choice).collect(),
        };
        advice.ranked()
    }

    /// The boxes that the turn ends in when these dice are kept and best play follows,
    /// the likeliest to get points first. All their chances add up to 1.
    pub fn aims(&self, position: Position, kept: Hand) -> Result<Vec<Aim>, IllegalAction> {
        self.rules().check_keep(position, kept)?;
        Ok(aims(&self.turn(position.progress, position.rolls), kept))
    }
}

fn aims(turn: &Turn, kept: Hand) -> Vec<Aim> {
    let mut by_box = BTreeMap::new();
    for (Mark { id, points, .. }, chance) in turn.endings_after(kept) {
        let aim = by_box.entry(id).or_insert(Aim {
            id,
            chance: 0.0,
            mean_points: 0.0,
            zero_chance: 0.0,
        });
        if points == 0 {
            aim.zero_chance += chance;
        } else {
            aim.chance += chance;
            aim.mean_points += (f64::from(points) - aim.mean_points) * chance / aim.chance;
        }
    }
    let mut aims: Vec<Aim> = by_box.into_values().collect();
    aims.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    aims
}
