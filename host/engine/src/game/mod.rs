//! A game in progress: whose turn it is, the dice on the table and everyone's card.

mod claim;
mod paper;
mod seating;

use std::{ops::RangeInclusive, sync::Arc};

use serde::{Deserialize, Serialize};

pub use self::claim::ClaimQuestion;
use crate::{
    Action, ActionError, BoxId, BoxSet, Card, Claim, Event, Hand, Limits, Mark, Observer, Outcome,
    Position, Progress, RollNumber, Rolls, Rules, Seat, Throw, Thrower,
};

/// How a tie for the highest total is settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ties {
    /// The lot picks one winner, unless the players then agree to share the win.
    #[default]
    Lot,
    /// All the tied players win.
    Shared,
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The game waits for a throw of the dice that were not kept.
    Throwing {
        /// The dice that were set aside. There are none at the start of a turn.
        kept: Hand,
    },
    /// The game waits for the player to keep dice or to choose a box.
    Choosing {
        /// The dice on the table.
        dice: Hand,
        /// The dice that were kept from the previous throw.
        kept: Hand,
    },
    /// The game waits for the lot that settles a tie, or for the players to share the win.
    Tied,
    /// The game is over.
    Finished(Outcome),
}

/// The state of one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct TurnState {
    phase: Phase,
    rolls_made: u8,
    is_served: bool,
    announced: Option<BoxId>,
}

impl TurnState {
    const NONE: Self = Self::at(Phase::Throwing { kept: Hand::EMPTY });

    const fn at(phase: Phase) -> Self {
        Self {
            phase,
            rolls_made: 0,
            is_served: false,
            announced: None,
        }
    }
}

/// A game's rules and everything that has happened in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    rules: Arc<Rules>,
    ties: Ties,
    /// How many players the game began with.
    starting_players: usize,
    cards: Vec<Card>,
    departed: Vec<Seat>,
    history: Vec<Action>,
    /// How many times the turn has passed to the next player.
    turns: usize,
    seat: Seat,
    turn: TurnState,
    /// Unfinished turns that were put aside when the turn went to another player.
    interrupted_turns: Vec<(Seat, TurnState)>,
    /// The number of joker extras on each card that is copied from paper.
    counted_jokers: Vec<(Seat, u8)>,
    is_ended_early: bool,
}

impl GameState {
    /// Starts a game, which then waits for its first throw.
    ///
    /// # Panics
    /// If there are no players, or more than [`Limits::CEILING`] allows.
    pub fn new(rules: Arc<Rules>, players: usize) -> Self {
        assert!((1..=usize::from(Limits::CEILING.players)).contains(&players));
        Self {
            cards: (0..players).map(|_| Card::new(&rules)).collect(),
            rules,
            ties: Ties::default(),
            starting_players: players,
            departed: Vec::new(),
            history: Vec::new(),
            turns: 0,
            seat: Seat(0),
            turn: TurnState::NONE,
            interrupted_turns: Vec::new(),
            counted_jokers: Vec::new(),
            is_ended_early: false,
        }
    }

    /// Sets how a tie is settled. Call this on a new game.
    #[must_use]
    pub fn with_ties(self, ties: Ties) -> Self {
        Self { ties, ..self }
    }

    pub fn ties(&self) -> Ties {
        self.ties
    }

    /// Returns the game as it was after its first `actions` actions. The game is replayed from the
    /// start, so no effect of a later action can remain.
    #[must_use]
    pub fn rewound(&self, actions: usize) -> Self {
        self.replay(actions, &mut ())
    }

    /// Like [`GameState::rewound`], but also reports every replayed event to `observer`.
    pub fn replay(&self, actions: usize, observer: &mut dyn Observer<Self>) -> Self {
        let mut game =
            Self::new(Arc::clone(&self.rules), self.starting_players).with_ties(self.ties);
        for &action in self.history.iter().take(actions) {
            game.apply(action, observer)
                .expect("a game's own history is legal");
        }
        game
    }

    #[inline]
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Everyone's card, in the order of play.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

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
        self.turn.phase
    }

    /// Whose turn it is.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The round, counted from 1. A finished game stays in its last round.
    pub fn round(&self) -> usize {
        (self.card(self.seat).marks().len() + 1).min(self.rules.boxes().len())
    }

    /// How many throws this turn has had.
    pub fn rolls_made(&self) -> u8 {
        self.turn.rolls_made
    }

    /// How many more throws this turn allows.
    #[inline]
    pub fn rolls_left(&self) -> u8 {
        self.rolls_in_turn() - self.turn.rolls_made
    }

    /// How many throws this turn allows in total.
    #[inline]
    pub fn rolls_in_turn(&self) -> u8 {
        self.rules.new_turn(self.progress()).left
    }

    /// The roll numbers that a throw of these dice could have, or `None` if there is no need to ask
    /// the player which roll it was.
    pub fn possible_roll_numbers(&self, dice: Hand) -> Option<RangeInclusive<u8>> {
        let numbers = self.turn.rolls_made.checked_add(1)?..=self.rolls_in_turn();
        let has_choice = self.rules.roll_numbers(numbers.clone()).len() > 1;
        // Not even a correction can move this turn to a box that has to wait for others.
        let waiting = self
            .rules
            .precedences(self.progress().open)
            .map(|each| each.later);
        let boxes = self.rules.all_boxes() - waiting.collect();
        let matters = self.rules.pays_by_roll(dice, boxes) || self.can_win_with(dice);
        (has_choice && matters).then_some(numbers)
    }

    /// Whether it makes any difference which roll of a turn brought these dice.
    pub fn roll_matters(&self, dice: Hand) -> bool {
        self.rules.pays_by_roll(dice, self.rules.all_boxes()) || self.can_win_with(dice)
    }

    /// Whether the roll number makes a difference for any dice at all.
    pub fn counts_rolls(&self) -> bool {
        self.rules
            .dice_set()
            .rolls()
            .any(|dice| self.roll_matters(dice))
    }

    /// Whether these dice win this game instantly if they come on a turn's first roll.
    pub fn can_win_with(&self, dice: Hand) -> bool {
        self.rules.wins_at_once(dice) && self.rivals().next().is_some()
    }

    /// The current player's progress, which is all that the rest of their game depends on.
    #[inline]
    pub fn progress(&self) -> Progress {
        self.card(self.seat()).progress()
    }

    /// The position that the current player has to decide on, if there are dice on the table.
    #[inline]
    pub fn position(&self) -> Option<Position> {
        Some(Position {
            dice: self.dice()?,
            progress: self.progress(),
            rolls: self.rolls(),
        })
    }

    /// The rolls made and left in this turn, and the announced box.
    #[inline]
    pub fn rolls(&self) -> Rolls {
        Rolls {
            made: self.turn.rolls_made,
            left: self.rolls_left(),
            announced: self.turn.announced,
            is_served: self.turn.is_served,
        }
    }

    /// The boxes that the current player may announce.
    pub fn announceable(&self) -> BoxSet {
        let of = |at: Position| self.rules.announceable(at.progress.open, at.rolls);
        self.position().map(of).unwrap_or_default()
    }

    /// Whether the current player has to announce a box before throwing again.
    pub fn must_announce(&self) -> bool {
        !self.announceable().is_empty()
            && self.rules.must_announce(self.progress().open, self.rolls())
    }

    /// The marks that the current player can make, in the order of the card.
    pub fn legal_marks(&self) -> Vec<Mark> {
        let marks = |Position {
                         progress,
                         dice,
                         rolls,
                     }| self.rules.marks(progress, dice, rolls);
        self.position().into_iter().flat_map(marks).collect()
    }

    /// The dice on the table, while the player chooses.
    #[inline]
    pub fn dice(&self) -> Option<Hand> {
        match self.turn.phase {
            Phase::Choosing { dice, .. } => Some(dice),
            _ => None,
        }
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.turn.phase {
            Phase::Finished(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// Draws the throw or the lot that the game is waiting for. Returns `None` if it waits for
    /// neither.
    pub fn draw(&self, thrower: &mut dyn Thrower) -> Option<Action> {
        match self.turn.phase {
            Phase::Throwing { kept } => {
                let all = self.rules.dice_set();
                let dice = all.with_count(all.count - kept.len());
                let throw = Throw {
                    turn: self.turns,
                    roll: self.turn.rolls_made,
                    kept,
                    dice,
                };
                Some(Action::Throw(kept.plus(thrower.throw(throw))))
            }
            Phase::Tied => Some(Action::Lot(thrower.lot(&self.leaders()))),
            Phase::Choosing { .. } | Phase::Finished(_) => None,
        }
    }

    /// Applies an action and notifies the observer. An illegal action is refused and changes
    /// nothing.
    pub fn apply(
        &mut self,
        action: Action,
        observer: &mut dyn Observer<Self>,
    ) -> Result<(), ActionError> {
        let action = self.as_recorded(action);
        let event = match action {
            Action::Keep(kept) => Some(self.keep(kept)?),
            Action::Throw(dice) => Some(self.throw(dice, None)?),
            Action::LaterThrow(dice, roll) => Some(self.throw(dice, Some(roll))?),
            Action::Announce(id) => Some(self.announce(id)?),
            Action::Mark(id) => Some(self.mark(id)?),
            Action::Points(claim) => Some(self.enter(self.mark_for_claim(claim)?, Hand::EMPTY)),
            Action::WinningRoll => self.win_without_dice().map(|()| None)?,
            Action::Turn(seat) => Some(self.give_turn(seat)?),
            Action::Jokers(seat, count) => self.count_jokers(seat, count).map(|()| None)?,
            Action::Join => Some(self.join()?),
            Action::Leave(seat) => Some(self.leave(seat)?),
            Action::Return(seat) => Some(self.rejoin(seat)?),
            Action::End => self.end().map(|()| None)?,
            Action::Lot(seat) => self.settle_tie(Some(seat)).map(|()| None)?,
            Action::Share => self.settle_tie(None).map(|()| None)?,
        };
        self.history.push(action);
        for event in event.into_iter().chain(self.outcome().map(Event::Finished)) {
            observer.notify(self, event);
        }
        Ok(())
    }

    /// Returns the form in which the history records an action, so that actions with the same
    /// meaning are recorded alike. For example, a claim that matches the dice on the table becomes
    /// a mark.
    pub fn as_recorded(&self, action: Action) -> Action {
        match action {
            Action::LaterThrow(dice, RollNumber { number, is_served }) => {
                let roll = self.rules.roll_number(number, is_served);
                if !roll.is_served && number.checked_sub(1) == Some(self.turn.rolls_made) {
                    Action::Throw(dice)
                } else {
                    Action::LaterThrow(dice, roll)
                }
            }
            Action::Mark(id) => Action::Mark(self.rules.next_copy(self.progress(), id)),
            Action::Announce(id) => Action::Announce(self.rules.next_copy(self.progress(), id)),
            Action::Points(claim) => {
                let is_served = claim.is_served && self.rules.serves();
                if (claim.roll == Some(1) || is_served) && self.could_have_won(claim) {
                    return Action::WinningRoll;
                }
                let id = self.rules.next_copy(self.progress(), claim.id);
                let is_on_table = |mark: &Mark| (mark.id, mark.points) == (id, claim.points);
                let is_now = claim.roll.is_none_or(|roll| roll == self.turn.rolls_made)
                    && (!is_served || self.rolls().latest().counts_as() == 1);
                let is_joker = |at: Position| self.is_joker(at);
                let may_be_these_dice = !claim.is_joker || self.position().is_some_and(is_joker);
                if is_now && may_be_these_dice && self.legal_marks().iter().any(is_on_table) {
                    Action::Mark(id)
                } else {
                    Action::Points(Claim {
                        id,
                        is_served,
                        ..claim
                    })
                }
            }
            action => action,
        }
    }

    fn position_or_error(&self) -> Result<Position, ActionError> {
        self.position().ok_or(match self.turn.phase {
            Phase::Throwing { .. } => ActionError::NotThrown,
            _ => ActionError::GameOver,
        })
    }

    fn keep(&mut self, kept: Hand) -> Result<Event, ActionError> {
        self.rules.check_keep(self.position_or_error()?, kept)?;
        self.turn.phase = Phase::Throwing { kept };
        Ok(Event::Kept {
            seat: self.seat(),
            dice: kept,
        })
    }

    fn announce(&mut self, id: BoxId) -> Result<Event, ActionError> {
        self.rules.announce(self.position_or_error()?, id)?;
        self.turn.announced = Some(id);
        Ok(Event::Announced {
            seat: self.seat(),
            id,
        })
    }

    fn throw(&mut self, dice: Hand, later_roll: Option<RollNumber>) -> Result<Event, ActionError> {
        let kept = match self.turn.phase {
            Phase::Throwing { kept } if later_roll.is_none() => kept,
            Phase::Tied | Phase::Finished(_) => return Err(ActionError::GameOver),
            _ if self.rolls_left() == 0 => return Err(ActionError::NoRollsLeft),
            _ => Hand::EMPTY,
        };
        let is_all_dice = self.turn.phase == Phase::Throwing { kept: Hand::EMPTY };
        let next = || {
            self.rules
                .roll_number(self.turn.rolls_made + 1, is_all_dice)
        };
        let latest = later_roll.unwrap_or_else(next);
        let roll = latest.number;
        if roll <= self.turn.rolls_made || roll > self.rolls_in_turn() {
            return Err(ActionError::NoSuchRoll);
        }
        if roll > 1 && self.rules.must_announce(self.progress().open, self.rolls()) {
            return Err(ActionError::MustAnnounce);
        }
        if !self.rules.dice_set().can_show(dice) {
            return Err(ActionError::WrongNumberOfDice);
        }
        if !dice.contains(kept) {
            return Err(ActionError::KeptMissing(kept));
        }
        let seat = self.seat();
        self.turn.rolls_made = roll;
        self.turn.is_served = latest.is_served;
        self.turn.phase = if latest.counts_as() == 1 && self.can_win_with(dice) {
            self.won_by(dice)
        } else {
            Phase::Choosing { dice, kept }
        };
        Ok(Event::Rolled {
            seat,
            dice,
            roll,
            rolls_left: self.rolls_left(),
        })
    }

    fn win_without_dice(&mut self) -> Result<(), ActionError> {
        self.check_running()?;
        let mut rolls = self.rules.dice_set().rolls();
        if !self.may_have_first_roll() || !rolls.any(|dice| self.can_win_with(dice)) {
            return Err(ActionError::NoSuchRoll);
        }
        self.turn = TurnState::at(self.won_by(Hand::EMPTY));
        Ok(())
    }

    /// Whether this turn can still have a throw that counts as a first roll.
    fn may_have_first_roll(&self) -> bool {
        self.rolls_made() == 0 || (self.rules.serves() && self.rolls_left() > 0)
    }

    fn won_by(&self, dice: Hand) -> Phase {
        Phase::Finished(Outcome {
            winner: Some(self.seat),
            winning_roll: Some(dice),
            ..Outcome::default()
        })
    }

    fn mark(&mut self, id: BoxId) -> Result<Event, ActionError> {
        let position = self.position_or_error()?;
        let mark = self.with_counted_jokers(self.rules.mark(position, id)?)?;
        Ok(self.enter(mark, position.dice))
    }

    fn enter(&mut self, mark: Mark, dice: Hand) -> Event {
        let seat = self.seat;
        self.cards[seat.0].enter(&self.rules, mark);
        self.pass_turn();
        Event::Scored { seat, dice, mark }
    }
}
