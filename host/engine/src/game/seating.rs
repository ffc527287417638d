//! The players of a game: whose turn is next, joining, leaving, and who has won.

use super::{GameState, Phase, Ties, TurnState};
use crate::{ActionError, Card, Event, Limits, Outcome, Seat};

impl GameState {
    /// Whether the player in a seat has left the game.
    pub fn has_left(&self, seat: Seat) -> bool {
        self.departed.contains(&seat)
    }

    /// The seats of the players who have not left.
    pub fn present(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| !self.has_left(seat))
    }

    /// The cards of the other players who are still in the game.
    pub fn rivals(&self) -> impl Iterator<Item = &Card> {
        let others = self.present().filter(|&seat| seat != self.seat);
        others.map(|seat| self.card(seat))
    }

    /// Whether the players ended the game before the cards were full.
    pub fn is_ended_early(&self) -> bool {
        self.is_ended_early
    }

    /// The players who have the highest total, of those still in the game.
    pub fn leaders(&self) -> Vec<Seat> {
        let best = self.present().map(|seat| self.card(seat).total()).max();
        self.present()
            .filter(|&seat| Some(self.card(seat).total()) == best)
            .collect()
    }

    /// The winners. There are none before the end or in a game of one player, and several in a
    /// shared tie.
    pub fn winners(&self) -> Vec<Seat> {
        match self.outcome() {
            Some(outcome) if outcome.is_shared => self.leaders(),
            outcome => outcome
                .and_then(|outcome| outcome.winner)
                .into_iter()
                .collect(),
        }
    }

    pub(super) fn join(&mut self) -> Result<Event, ActionError> {
        self.check_running()?;
        if self.cards.len() == usize::from(Limits::CEILING.players) {
            return Err(ActionError::NoSeat);
        }
        self.cards.push(Card::new(&self.rules));
        self.interrupt();
        Ok(Event::Joined(Seat(self.cards.len() - 1)))
    }

    pub(super) fn leave(&mut self, seat: Seat) -> Result<Event, ActionError> {
        self.check_running()?;
        self.check_present(seat)?;
        if self.present().count() == 1 {
            return Err(ActionError::LastToLeave);
        }
        self.departed.push(seat);
        self.interrupt();
        Ok(Event::Left(seat))
    }

    pub(super) fn rejoin(&mut self, seat: Seat) -> Result<Event, ActionError> {
        self.check_running()?;
        if !self.has_left(seat) {
            return Err(ActionError::NoSeat);
        }
        self.departed.retain(|&departed| departed != seat);
        self.interrupt();
        Ok(Event::Joined(seat))
    }

    pub(super) fn end(&mut self) -> Result<(), ActionError> {
        self.check_running()?;
        self.is_ended_early = true;
        self.turn = TurnState::at(self.final_phase());
        Ok(())
    }

    /// Settles a tie for the winner of a lot, or else by sharing the win.
    pub(super) fn settle_tie(&mut self, winner: Option<Seat>) -> Result<(), ActionError> {
        let is_in_tie = winner.is_none_or(|winner| self.leaders().contains(&winner));
        if self.turn.phase != Phase::Tied || !is_in_tie {
            return Err(ActionError::NoSuchLot);
        }
        self.turn.phase = Phase::Finished(Outcome {
            winner,
            by_lot: winner.is_some(),
            is_shared: winner.is_none(),
            ..Outcome::default()
        });
        Ok(())
    }

    /// The game as it would be with this player to move, for looking at what they may do.
    pub fn at_turn_of(&self, seat: Seat) -> Result<Self, ActionError> {
        let mut game = self.clone();
        game.give_turn(seat)?;
        Ok(game)
    }

    pub(super) fn give_turn(&mut self, seat: Seat) -> Result<Event, ActionError> {
        self.check_running()?;
        self.check_present(seat)?;
        if self.card(seat).progress().open().is_empty() {
            return Err(ActionError::CardFull(seat));
        }
        self.interrupted_turns.push((self.seat, self.turn));
        self.begin_turn_of(seat);
        Ok(Event::TurnGiven(seat))
    }

    pub(super) fn check_present(&self, seat: Seat) -> Result<(), ActionError> {
        let is_present = self.present().any(|present| present == seat);
        is_present
            .then_some(())
            .ok_or(ActionError::NotPresent(seat))
    }

    pub(super) fn check_running(&self) -> Result<(), ActionError> {
        match self.turn.phase {
            Phase::Tied | Phase::Finished(_) => Err(ActionError::GameOver),
            Phase::Throwing { .. } | Phase::Choosing { .. } => Ok(()),
        }
    }

    /// Puts the current turn aside with its dice. The turn continues when its player is next, which
    /// may be immediately.
    fn interrupt(&mut self) {
        let seat = self.seat;
        let turns = self.turns;
        self.interrupted_turns.push((seat, self.turn));
        self.pass_turn();
        // Seeded dice depend on the turn count, so it must not change if the same turn simply
        // continues.
        if self.seat == seat {
            self.turns = turns;
        }
    }

    /// Passes the turn to the first player with the fewest marks. This also lets a latecomer catch
    /// up.
    pub(super) fn pass_turn(&mut self) {
        let marks = |seat: &Seat| self.card(*seat).marks().len();
        let next = self.present().min_by_key(marks);
        self.turns += 1;
        self.begin_turn_of(next.expect("the last player cannot leave"));
    }

    /// A turn that the player had begun earlier goes on with its dice.
    fn begin_turn_of(&mut self, seat: Seat) {
        self.seat = seat;
        let mut turns = self.interrupted_turns.iter();
        self.turn = match turns.position(|&(seat, _)| seat == self.seat) {
            Some(index) => self.interrupted_turns.remove(index).1,
            None if self.progress().open().is_empty() => TurnState::at(self.final_phase()),
            None => TurnState::NONE,
        };
    }

    fn final_phase(&self) -> Phase {
        match (&self.leaders()[..], self.ties) {
            (&[leader], _) => Phase::Finished(Outcome {
                winner: (self.cards.len() > 1).then_some(leader),
                ..Outcome::default()
            }),
            (_, Ties::Lot) => Phase::Tied,
            (_, Ties::Shared) => Phase::Finished(Outcome {
                is_shared: true,
                ..Outcome::default()
            }),
        }
    }
}
