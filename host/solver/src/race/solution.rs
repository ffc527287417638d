//! Solves a race exactly, either for two players who both play to win or for one player with a
//! target.
//!
//! Each remaining turn is a *layer*, which has a curve for every pair of cards that the turn can
//! begin with. A curve only covers the needs that can follow from the starting position.

use std::{fmt, ops::RangeInclusive, sync::Arc};

use noppa_engine::{Points, Progress, Rules};

use super::{
    Race, RacePlayer, card_index::CardIndex, curve::Curve, full_card, kernel::Kernel, turns_of_two,
};
use crate::{Budget, Cancelled, Control, Cost, SolveError};

/// The size of a task, which is large enough to outweigh the overhead of starting it.
const CURVES_PER_TASK: usize = 64;

/// How much of a race is kept once it is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Only the first turn is kept, which takes far less memory.
    Turn,
    Whole,
}

struct Layer {
    open: [usize; 2],
    mover: usize,
    /// The player whose need and chance the curves describe. It is the player whose move leads to
    /// this layer.
    reader: usize,
    /// The curves, indexed by the mover's card and then by the other player's card.
    curves: Vec<Curve>,
}

/// The chances of a race under best play.
pub struct RaceSolution {
    rules: Arc<Rules>,
    has_rival: bool,
    card_indices: [CardIndex; 2],
    /// How far the first player was behind at the start.
    first_need: Points,
    /// The layers, from the last turn backward.
    layers: Vec<Layer>,
}

impl RaceSolution {
    /// Solves a race, counting a tie as half a win. Fails immediately if the predicted cost is over
    /// the budget.
    ///
    /// # Panics
    /// If the race has more than two players. See [`Cost::of_race`].
    pub fn solve(
        rules: &Arc<Rules>,
        race: &Race,
        depth: Depth,
        budget: Budget,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let sized = race
            .pair(full_card(rules))
            .zip(Cost::of_race(rules, race, depth));
        let (players, cost) = sized.expect("the race has at most two players");
        if !cost.fits(budget) {
            return Err(SolveError::OverBudget(cost));
        }
        if !cost.can_be_allocated() {
            return Err(SolveError::OutOfMemory(cost));
        }
        let mut solution = Self {
            rules: Arc::clone(rules),
            has_rival: race.has_rival(),
            card_indices: players.map(|player| CardIndex::new(rules, player.card)),
            first_need: players[1].total - players[0].total,
            layers: Vec::new(),
        };
        let kernel = Kernel::new(rules, solution.has_rival);
        let turns: Vec<_> = turns_of_two(open_boxes(players), race.mover).collect();
        control.begin(
            turns
                .iter()
                .map(|&(open, _)| solution.pairs(open) as u64)
                .sum(),
        );
        for (index, &(open, mover)) in turns.iter().enumerate().rev() {
            let reader = turns[index.saturating_sub(1)].1;
            let layer = solution.layer(&kernel, (open, mover, reader), control)?;
            if depth == Depth::Turn && index > 0 {
                solution.layers.clear();
            }
            solution.layers.push(layer);
        }
        Ok(solution)
    }

    fn pairs(&self, open: [usize; 2]) -> usize {
        self.card_indices[0].count(open[0]) * self.card_indices[1].count(open[1])
    }

    /// Computes the layer for the turn before the most recently computed one.
    fn layer(
        &self,
        kernel: &Kernel,
        (open, mover, reader): ([usize; 2], usize, usize),
        control: &Control,
    ) -> Result<Layer, Cancelled> {
        let tie = if self.has_rival { 0.5 } else { 1.0 };
        let mut layer = Layer {
            open,
            mover,
            reader,
            curves: Vec::new(),
        };
        let Some(next) = self.layers.last() else {
            layer.curves = vec![Curve::at_the_end(tie); self.pairs(open)];
            return Ok(layer);
        };
        let cards = &self.card_indices[mover];
        let waiting = 1 - mover;
        let others = self.card_indices[waiting].count(open[waiting]);
        let gained =
            |side: usize, card_index| self.card_indices[side].gained(open[side], card_index);
        let others_gained: Vec<_> = (0..others)
            .map(|card_index| gained(waiting, card_index))
            .collect();
        let fill_row = |card_index: usize, curves: &mut [Curve]| {
            let turn_endings = kernel.turn_endings(cards.card(open[mover], card_index), |after| {
                cards
                    .index_of(after)
                    .expect("every card that can follow has an index")
            });
            let own_gained = gained(mover, card_index);
            let mut later = Vec::new();
            for (other, curve) in curves.iter_mut().enumerate() {
                control.check()?;
                let after = |&own| &next.curves[self.index(next, mover, [own, other])];
                later.clear();
                later.extend(turn_endings.next.iter().map(after));
                let needs = self.needs(mover, [own_gained, others_gained[other]]);
                *curve = kernel.curve(control.vectors, &turn_endings, &later, needs);
                if reader != mover {
                    curve.switch_sides();
                }
            }
            Ok(())
        };
        layer.curves = vec![Curve::default(); self.pairs(open)];
        let rows = CURVES_PER_TASK.div_ceil(others);
        let tasks = layer.curves.chunks_mut(rows * others).enumerate();
        control.run_tasks(
            tasks,
            || (),
            |(), (task, curves)| {
                control.advance(curves.len() as u64);
                let mut each = (task * rows..).zip(curves.chunks_mut(others));
                each.try_for_each(|(card_index, curves)| fill_row(card_index, curves))
            },
        )?;
        Ok(layer)
    }

    /// The index of the curve for a pair of cards in a layer. The first of `places` is the card of
    /// `side`.
    #[inline]
    fn index(&self, layer: &Layer, side: usize, places: [usize; 2]) -> usize {
        let waiting = 1 - layer.mover;
        let row = self.card_indices[waiting].count(layer.open[waiting]);
        places[usize::from(side != layer.mover)] * row + places[usize::from(side != waiting)]
    }

    /// The needs that `side` can have, given the least and the most that each player can have gained
    /// since the start.
    fn needs(&self, side: usize, [own, other]: [[Points; 2]; 2]) -> RangeInclusive<Points> {
        let first = [self.first_need, -self.first_need][side];
        first - own[1] + other[0]..=first - own[0] + other[1]
    }

    /// The chance of one player between two turns and the layer that it is from, if the solution
    /// covers the position.
    fn read(&self, side: usize, players: [RacePlayer; 2]) -> Option<(f64, &Layer)> {
        let open = open_boxes(players);
        let layer = self.layers.iter().find(|layer| layer.open == open)?;
        let sides = [layer.reader, 1 - layer.reader];
        let [own, other] = sides.map(|side| self.card_indices[side].index_of(players[side].card));
        let places = [own?, other?];
        let gained = [0, 1]
            .map(|side| self.card_indices[sides[side]].gained(open[sides[side]], places[side]));
        let need = players[sides[1]].total - players[sides[0]].total;
        self.needs(layer.reader, gained)
            .contains(&need)
            .then_some(())?;
        let chance = f64::from(layer.curves[self.index(layer, layer.reader, places)].at(need));
        Some((
            if side == layer.reader {
                chance
            } else {
                1.0 - chance
            },
            layer,
        ))
    }

    /// The current player's chance before the turn's first throw, if the solution covers that whole
    /// turn.
    pub fn chance(&self, race: &Race) -> Option<f64> {
        let players = race.pair(full_card(&self.rules))?;
        let (chance, layer) = self.read(race.mover, players)?;
        let goes_on = self.layers[0].open != layer.open;
        (self.has_rival == race.has_rival() && layer.mover == race.mover && goes_on)
            .then_some(chance)
    }

    /// Returns the current player's chance after a mark that leads to `card`, as a function of the
    /// mark's gain.
    pub(super) fn after(&self, race: &Race, card: Progress) -> impl Fn(Points) -> f64 + use<'_> {
        let mut players = race
            .pair(full_card(&self.rules))
            .expect("the race is known");
        let own = race.mover;
        let other = 1 - race.mover;
        players[own].card = card;
        let open = open_boxes(players);
        let layer = self.layers.iter().find(|layer| layer.open == open);
        let places = [own, other].map(|side| self.card_indices[side].index_of(players[side].card));
        let (Some(layer), [Some(first), Some(second)]) = (layer, places) else {
            unreachable!("a solution covers every card that follows a turn which it covers");
        };
        let curve = &layer.curves[self.index(layer, own, [first, second])];
        let need = players[other].total - players[own].total;
        move |gain| curve.at(need - gain).into()
    }
}

fn open_boxes(players: [RacePlayer; 2]) -> [usize; 2] {
    players.map(|player| player.card.open().len())
}

impl fmt::Debug for RaceSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turns = self.layers.len();
        f.debug_struct("RaceSolution")
            .field("turns", &turns)
            .finish_non_exhaustive()
    }
}
