//! A game in progress: whose turn it is, the dice on the table and everyone's card.

use std::sync::Arc;

use crate::{
    Action, BoxId, Card, Chance, Event, Hand, IllegalAction, Limits, Observer, Rules, Seat, Throw,
};

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A throw of all dice but these.
    Throwing {
        /// The dice set aside; none at the start of a turn.
        kept: Hand,
    },
    /// The player's choice of dice to keep or of a box.
    Choosing {
        /// The dice on the table.
        dice: Hand,
        /// Those of them that were kept from the throw before.
        kept: Hand,
    },
    /// The lot that settles a tie.
    Tied,
    /// Nothing.
    Finished(Outcome),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The winner; a game of one player has none.
    pub winner: Option<Seat>,
    /// Whether the lot settled a tie.
    pub by_lot: bool,
}

/// A game: its rules and all that has happened under them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Arc<Rules>,
    cards: Vec<Card>,
    history: Vec<Action>,
    turn: usize,
    rolls_made: u8,
    phase: Phase,
}

impl Game {
    /// A game that waits for its first throw.
    ///
    /// # Panics
    /// If there are no players, or more than [`Limits::CEILING`] allows.
    pub fn new(rules: Arc<Rules>, players: usize) -> Self {
        assert!((1..=usize::from(Limits::CEILING.players)).contains(&players));
        Self {
            cards: (0..players).map(|_| Card::new(&rules)).collect(),
            rules,
            history: Vec::new(),
            turn: 0,
            rolls_made: 0,
            phase: Phase::Throwing { kept: Hand::EMPTY },
        }
    }

    /// The game as it was after its first `actions` actions. Since it is played again from
    /// the start, nothing that a later action brought can remain.
    #[must_use]
    pub fn rewound(&self, actions: usize) -> Self {
        self.replay(actions, &mut ())
    }

    /// Like [`Game::rewound`], telling an observer of every event on the way.
    pub fn replay(&self, actions: usize, observer: &mut dyn Observer) -> Self {
        let mut game = Self::new(Arc::clone(&self.rules), self.cards.len());
        for &action in self.history.iter().take(actions) {
            game.apply(action, observer)
                .expect("a game's own history is legal");
        }
        game
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Everyone's card, in the order of play.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// One player's card.
    #[inline]
    pub fn card(&self, seat: Seat) -> &Card {
        &self.cards[seat.0]
    }

    /// Every seat, in the order of play.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.cards.len()).map(Seat)
    }

    /// Every action so far.
    pub fn history(&self) -> &[Action] {
        &self.history
    }

    /// What the game is waiting for.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whose turn it is.
    #[inline]
    pub fn seat(&self) -> Seat {
        Seat(self.turn % self.cards.len())
    }

    /// The round, counted from 1. A finished game stays in its last round.
    pub fn round(&self) -> usize {
        (self.turn / self.cards.len() + 1).min(self.rules.boxes().len())
    }

    /// How many throws this turn has had.
    pub fn rolls_made(&self) -> u8 {
        self.rolls_made
    }

    /// How many more throws this turn allows.
    #[inline]
    pub fn rolls_left(&self) -> u8 {
        self.rules.rolls() - self.rolls_made
    }

    /// The dice on the table, while the player chooses.
    #[inline]
    pub fn dice(&self) -> Option<Hand> {
        match self.phase {
            Phase::Choosing { dice, .. } => Some(dice),
            _ => None,
        }
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Finished(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The seats that have the highest total.
    pub fn leaders(&self) -> Vec<Seat> {
        let best = self.cards.iter().map(Card::total).max();
        self.seats()
            .filter(|&seat| Some(self.card(seat).total()) == best)
            .collect()
    }

    /// The throw or lot that the game is waiting for, if it is chance's move.
    pub fn draw(&self, chance: &mut dyn Chance) -> Option<Action> {
        match self.phase {
            Phase::Throwing { kept } => {
                let dice = self.rules.dice() - kept.len();
                let throw = Throw {
                    turn: self.turn,
                    roll: self.rolls_made,
                    kept,
                    dice,
                };
                Some(Action::Throw(kept.plus(chance.throw(throw))))
            }
            Phase::Tied => Some(Action::Lot(chance.lot(&self.leaders()))),
            Phase::Choosing { .. } | Phase::Finished(_) => None,
        }
    }

    /// Makes an action and tells the observer, or refuses it and changes nothing.
    pub fn apply(
        &mut self,
        action: Action,
        observer: &mut dyn Observer,
    ) -> Result<(), IllegalAction> {
        let event = match action {
            Action::Keep(kept) => Some(self.keep(kept)?),
            Action::Throw(dice) => Some(self.throw(dice)?),
            Action::Mark(id) => Some(self.mark(id)?),
            Action::Lot(seat) => self.settle(seat).map(|()| None)?,
        };
        self.history.push(action);
        for event in event.into_iter().chain(self.outcome().map(Event::Finished)) {
            observer.notify(self, event);
        }
        Ok(())
    }

    fn dice_to_choose_from(&self) -> Result<Hand, IllegalAction> {
        match self.phase {
            Phase::Choosing { dice, .. } => Ok(dice),
            Phase::Throwing { .. } => Err(IllegalAction::NotThrown),
            Phase::Tied | Phase::Finished(_) => Err(IllegalAction::GameOver),
        }
    }

    fn keep(&mut self, kept: Hand) -> Result<Event, IllegalAction> {
        let dice = self.dice_to_choose_from()?;
        if self.rolls_left() == 0 {
            return Err(IllegalAction::NoRollsLeft);
        }
        if !dice.contains(kept) {
            return Err(IllegalAction::NotShowing(kept.minus(dice)));
        }
        if kept == dice {
            return Err(IllegalAction::KeepsAll);
        }
        self.phase = Phase::Throwing { kept };
        Ok(Event::Kept {
            seat: self.seat(),
            dice: kept,
        })
    }

    fn throw(&mut self, dice: Hand) -> Result<Event, IllegalAction> {
        let kept = match self.phase {
            Phase::Throwing { kept } => kept,
            Phase::Choosing { .. } if self.rolls_left() > 0 => Hand::EMPTY,
            Phase::Choosing { .. } => return Err(IllegalAction::NoRollsLeft),
            Phase::Tied | Phase::Finished(_) => return Err(IllegalAction::GameOver),
        };
        if dice.len() != self.rules.dice() {
            return Err(IllegalAction::WrongNumberOfDice);
        }
        if !dice.contains(kept) {
            return Err(IllegalAction::KeptMissing(kept));
        }
        self.rolls_made += 1;
        self.phase = Phase::Choosing { dice, kept };
        Ok(Event::Rolled {
            seat: self.seat(),
            dice,
            rolls_left: self.rolls_left(),
        })
    }

    fn mark(&mut self, id: BoxId) -> Result<Event, IllegalAction> {
        let dice = self.dice_to_choose_from()?;
        let seat = self.seat();
        let progress = self.card(seat).progress();
        if !progress.open.contains(id) {
            return Err(IllegalAction::NotOpen(id));
        }
        let Some(mark) = self.rules.mark(progress, dice, id) else {
            return Err(IllegalAction::MustMark(self.rules.markable(progress, dice)));
        };
        self.cards[seat.0].enter(&self.rules, mark);
        self.turn += 1;
        self.rolls_made = 0;
        self.phase = self.phase_between_turns();
        Ok(Event::Scored { seat, dice, mark })
    }

    fn phase_between_turns(&self) -> Phase {
        if self.turn < self.cards.len() * self.rules.boxes().len() {
            return Phase::Throwing { kept: Hand::EMPTY };
        }
        match self.leaders()[..] {
            [leader] => {
                let winner = (self.cards.len() > 1).then_some(leader);
                Phase::Finished(Outcome {
                    winner,
                    by_lot: false,
                })
            }
            _ => Phase::Tied,
        }
    }

    fn settle(&mut self, winner: Seat) -> Result<(), IllegalAction> {
        if self.phase != Phase::Tied || !self.leaders().contains(&winner) {
            return Err(IllegalAction::NoSuchLot);
        }
        self.phase = Phase::Finished(Outcome {
            winner: Some(winner),
            by_lot: true,
        });
        Ok(())
    }
}
