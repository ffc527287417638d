//! Playing a turn according to a plan.

use noppa_engine::{Action, GameState, Hand, Move, Rolls, Thrower};

use crate::turn::Turn;

/// A computer player's view of a turn, from which its moves follow.
pub(crate) struct Plan<'a> {
    pub(super) turn: Turn<'a>,
    /// If the player can already score, another throw must seem to gain at least this much to be
    /// made.
    pub(super) impatience: f64,
}

impl<'a> Plan<'a> {
    pub(super) fn patient(turn: Turn<'a>) -> Self {
        Self {
            turn,
            impatience: 0.0,
        }
    }

    pub(super) fn decide(&self, dice: Hand, rolls: Rolls) -> Action {
        let (best, worth) = self.turn.best_move(dice, rolls);
        if self.impatience > 0.0 && !matches!(best, Move::Mark(_)) {
            let (mark, marked) = self.turn.best_mark(dice, rolls);
            if mark.holds_points() && worth - marked < self.impatience {
                return Action::Mark(mark.id);
            }
        }
        best.action()
    }

    /// Plays a whole turn and returns its luck: how much the throws brought beyond their
    /// expectation, by the values in `reference`.
    ///
    /// Luck averages 0 even if those values are inaccurate. So a result minus its luck has the same
    /// mean as the result, and varies far less.
    pub(super) fn play_and_measure_luck(
        &self,
        reference: &Turn,
        game: &mut GameState,
        thrower: &mut dyn Thrower,
    ) -> f64 {
        let mut expected = reference.start();
        let mut luck = 0.0;
        loop {
            let action = self.step(game, thrower);
            match action {
                Action::Throw(dice) => luck += reference.best_move(dice, game.rolls()).1 - expected,
                Action::Keep(kept) => expected = reference.keep(kept, game.rolls()),
                _ => {}
            }
            if action.marked().is_some() || game.outcome().is_some() {
                return luck;
            }
        }
    }

    /// Plays from the dice on the table until a box is marked, or a served roll wins.
    pub fn finish_turn(&self, game: &mut GameState, thrower: &mut dyn Thrower) {
        while self.step(game, thrower).marked().is_none() && game.outcome().is_none() {}
    }

    fn step(&self, game: &mut GameState, thrower: &mut dyn Thrower) -> Action {
        let action = match game.dice() {
            Some(dice) => self.decide(dice, game.rolls()),
            None => game.draw(thrower).expect("a throw follows a keep"),
        };
        game.apply(action, &mut ()).expect("a plan is legal");
        action
    }
}
