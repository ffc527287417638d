//! The referee runs one game: it says who moves next, makes and undoes moves, asks the coach, and
//! saves. The menus and plain mode both play through it.

pub mod coach;

use jiff::Timestamp;
use noppa_engine::{
    Action, ActionError, Correction, Event, GameState, Limits, Observer, PastTurn, Phase, Seat,
    SeededThrower,
};
use noppa_solver::{Hint, Objective};

use self::coach::{Coach, Objection};
use crate::analysis::PendingWork;
use crate::game::players::{Player, PlayerError};
use crate::game::tutorial::ArrangedThrower;
use crate::game::{Game, players};
use crate::storage::{SaveSlot, Unsaved};

/// Whose move it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// The program throws the dice, with this action.
    Throw(Action),
    /// The players are tied. This action draws the lot, unless they choose to share the win.
    Tie(Action),
    /// A computer player makes the move that [`Referee::computer_move`] returns.
    Computer,
    /// A person chooses a move, or types the real dice that they have thrown.
    Person,
    GameOver,
}

/// Why the referee has refused a move. The messages for players are in `output/view`, because they
/// need the names in the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RefereeError {
    #[error(transparent)]
    Rules(#[from] ActionError),
    #[error(transparent)]
    Player(#[from] PlayerError),
    /// Dice or points were typed in a game in which the program throws.
    #[error("the game has no real dice")]
    NoRealDice,
    /// This player has no turn with real dice in this round.
    #[error("there is no such turn to correct")]
    NoSuchTurn(Seat, usize),
    /// A turn was given to a computer, which plays only its own turns.
    #[error("a computer cannot be given a turn")]
    Computer(Seat),
    /// The rules do not allow this correction, or would then not allow a later turn.
    #[error("{1}")]
    Correction(Box<Correction>, ActionError),
}

/// What an undo has taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undone {
    /// A move that was made on this player's turn, and everything that followed it.
    Move(Seat, Action),
    /// The correction of an earlier turn.
    Correction,
}

/// The game as it was before an undo.
struct Redo {
    undone: Undone,
    state: GameState,
    players: Vec<Player>,
    corrections: Vec<MadeCorrection>,
}

/// A correction of an earlier turn, kept so that it can be undone.
#[derive(Clone)]
struct MadeCorrection {
    state_before: GameState,
    /// The length of the game's history just after the correction.
    history_length: usize,
}

pub enum PlayMode {
    /// An ordinary game, whose every move is saved in this slot.
    Saved(SaveSlot),
    /// The guided game. Its dice are arranged, so it is never saved and never enters the records.
    Tutorial,
}

pub struct Referee {
    game: Game,
    mode: PlayMode,
    coach: Coach,
    limits: Limits,
    objected_to: Option<Action>,
    corrections: Vec<MadeCorrection>,
    /// The latest undo is last. Any other change to the game empties this list.
    redos: Vec<Redo>,
}

impl Referee {
    pub fn new(game: Game, mode: PlayMode, coach: Coach, limits: Limits) -> Self {
        Self {
            game,
            mode,
            coach,
            limits,
            objected_to: None,
            corrections: Vec::new(),
            redos: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_tutorial(&self) -> bool {
        matches!(self.mode, PlayMode::Tutorial)
    }

    fn slot(&self) -> Option<&SaveSlot> {
        match &self.mode {
            PlayMode::Saved(slot) => Some(slot),
            PlayMode::Tutorial => None,
        }
    }

    /// The part of the game that is not on the disk, if any.
    pub fn unsaved(&self) -> Option<Unsaved> {
        self.slot()?.unsaved()
    }

    /// Tries once more to save, for players who are about to leave, and returns what is still
    /// unsaved.
    pub fn retry_save(&mut self) -> Option<Unsaved> {
        self.slot()?.ensure_saved();
        self.unsaved()
    }

    /// Writes the game to the disk. Every method that changes the game calls this.
    pub fn save(&mut self) {
        let PlayMode::Saved(slot) = &self.mode else {
            return;
        };
        let kept_date = self.game.original_finish_date();
        if kept_date.is_none() {
            slot.mark_as_last_played();
        }
        self.game.set_date(kept_date.unwrap_or_else(Timestamp::now));
        slot.save(&self.game);
    }

    pub fn next(&self) -> Next {
        let state = &self.game.state;
        let is_person = self.is_person(state.seat());
        match state.phase() {
            Phase::Finished(_) => Next::GameOver,
            Phase::Choosing { .. } if !is_person => Next::Computer,
            Phase::Choosing { .. } => Next::Person,
            Phase::Throwing { .. } if self.game.types_dice(state.seat()) => Next::Person,
            Phase::Throwing { .. } => Next::Throw(self.draw().expect("the game waits for a throw")),
            Phase::Tied => Next::Tie(self.draw().expect("the game waits for a lot")),
        }
    }

    /// The throw or lot that comes next, if the game is waiting for one.
    pub fn draw(&self) -> Option<Action> {
        let state = &self.game.state;
        match self.mode {
            PlayMode::Saved(_) => state.draw(&mut SeededThrower::new(self.game.seed)),
            PlayMode::Tutorial => state.draw(&mut ArrangedThrower),
        }
    }

    /// The solver's work that must finish before the current player gets a hint, or moves as a
    /// computer.
    pub fn pending_work(&mut self) -> Option<PendingWork> {
        let game = &self.game;
        let level = game.player(game.state.seat()).computer;
        self.coach
            .advisor
            .pending_work(level, &game.state, game.seed_chosen)
    }

    /// Whether the solver is still working in the background. Computers use estimates meanwhile.
    pub fn is_solving(&self) -> bool {
        self.coach.advisor.is_working()
    }

    /// The move of the computer whose turn it is.
    pub fn computer_move(&mut self) -> Option<Action> {
        let Game { state, seed, .. } = &self.game;
        let level = self.game.player(state.seat()).computer?;
        self.coach.advisor.choose(level, state, *seed)
    }

    /// Applies an action. The game is saved before the observer is notified, so that a move that
    /// has been shown cannot be lost.
    pub fn play(
        &mut self,
        action: Action,
        observer: &mut dyn Observer<Game>,
    ) -> Result<(), RefereeError> {
        self.check(action)?;
        let state = &self.game.state;
        // A player who has the turn already needs no action, which an undo would have to take back.
        if action == Action::Turn(state.seat()) && state.at_turn_of(state.seat()).is_ok() {
            observer.notify(&self.game, Event::TurnGiven(state.seat()));
            return Ok(());
        }
        let mut events: Vec<Event> = Vec::new();
        self.game.state.apply(action, &mut events)?;
        self.objected_to = None;
        self.redos.clear();
        self.save();
        for event in events {
            observer.notify(&self.game, event);
        }
        Ok(())
    }

    /// Checks the rules that the engine does not know: the player limit, and who throws the dice.
    fn check(&self, action: Action) -> Result<(), RefereeError> {
        match action {
            Action::Join | Action::Return(_) => {
                let count = self.game.state.present().count();
                Ok(players::check_count(count + 1, self.limits)?)
            }
            Action::Turn(seat) => self.check_types_dice(seat),
            Action::Throw(_) | Action::LaterThrow(..) | Action::Points(_) | Action::WinningRoll
                if !self.game.flags.real_dice && self.draw() != Some(action) =>
            {
                Err(RefereeError::NoRealDice)
            }
            _ => Ok(()),
        }
    }

    /// Checks that the player in a seat is a person with real dice.
    fn check_types_dice(&self, seat: Seat) -> Result<(), RefereeError> {
        if !self.game.flags.real_dice {
            Err(RefereeError::NoRealDice)
        } else if !self.is_person(seat) {
            Err(RefereeError::Computer(seat))
        } else {
            Ok(())
        }
    }

    /// Applies limits that were changed in the settings during the game.
    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    /// Adds a player in the last seat. A computer is given a name that is not taken.
    pub fn join(
        &mut self,
        mut player: Player,
        observer: &mut dyn Observer<Game>,
    ) -> Result<(), RefereeError> {
        if let Some(level) = player.computer {
            player = Player::joining_computer(level, &self.game.players);
        }
        self.game.players.push(player);
        self.play(Action::Join, observer)
            .inspect_err(|_| drop(self.game.players.pop()))
    }

    /// Renames a player, unless the typed name is invalid or taken.
    pub fn rename(&mut self, seat: Seat, typed: &str) -> Result<(), PlayerError> {
        let mut others = self.game.players.clone();
        others.remove(seat.0);
        self.game.players[seat.0].name = Player::person(typed, &others)?.name;
        self.redos.clear();
        self.save();
        Ok(())
    }

    /// Whether a person has made a move that can be taken back.
    pub fn can_undo(&self) -> bool {
        !self.corrections.is_empty() || self.last_move_by_person().is_some()
    }

    /// Takes back the last thing that a person did.
    pub fn undo(&mut self) -> Option<Undone> {
        let index = self.last_move_by_person();
        let last = self.corrections.last();
        if last.is_none_or(|correction| Some(correction.history_length) <= index) {
            return self.undo_move();
        }
        self.push_redo(Undone::Correction);
        let correction = self.corrections.pop()?;
        self.set_state(correction.state_before);
        Some(Undone::Correction)
    }

    /// Takes back a person's last move and everything that followed it. Corrections stay.
    pub fn undo_move(&mut self) -> Option<Undone> {
        let index = self.last_move_by_person()?;
        let state = &self.game.state;
        let undone = Undone::Move(state.rewound(index).seat(), state.history()[index]);
        // Throws by the program can only come after the person's move.
        let undoes_throw = state.history()[index + 1..]
            .iter()
            .any(|action| action.thrown().is_some());
        // Points out of turn are one move. Otherwise the next player would type on the wrong card.
        let is_out_of_turn = matches!(
            state.history()[..=index],
            [.., Action::Turn(_), Action::Points(_)]
        );
        let index = index - usize::from(is_out_of_turn);
        self.push_redo(undone);
        // Undoing a correction that was made after this move would bring the move back.
        let last = self.corrections.last();
        if last.is_some_and(|correction| index < correction.history_length) {
            self.corrections.clear();
        }
        // Undoing a throw by the program counts as an aid, but undoing typed dice only fixes a
        // typo.
        self.game.flags.undone_throw |= undoes_throw;
        self.set_state(self.game.state.rewound(index));
        Some(undone)
    }

    fn push_redo(&mut self, undone: Undone) {
        self.redos.push(Redo {
            undone,
            state: self.game.state.clone(),
            players: self.game.players.clone(),
            corrections: self.corrections.clone(),
        });
    }

    /// Reverses the last undo, if nothing else has happened since.
    pub fn redo(&mut self) -> Option<Undone> {
        let redo = self.redos.pop()?;
        self.game.players = redo.players;
        self.corrections = redo.corrections;
        self.set_state(redo.state);
        Some(redo.undone)
    }

    /// Finds a player's turn in a round. Only turns with real dice are found, since only they can
    /// be corrected.
    pub fn typed_turn(&self, seat: Seat, round: usize) -> Result<PastTurn, RefereeError> {
        if !self.game.flags.real_dice {
            return Err(RefereeError::NoRealDice);
        }
        let mut turns = self.game.typed_turns().into_iter();
        let turn = turns.find(|turn| (turn.seat, turn.round) == (seat, round));
        turn.ok_or(RefereeError::NoSuchTurn(seat, round))
    }

    /// Makes a correction if the rules allow it, and returns whether it has changed anything.
    pub fn correct(&mut self, correction: Correction) -> Result<bool, RefereeError> {
        match correction {
            Correction::Ending(turn, _) | Correction::Erase(turn) => {
                self.check_types_dice(turn.seat)
            }
            Correction::Player(_, seat) | Correction::Jokers(seat, _) => {
                self.check_types_dice(seat)
            }
            Correction::Swap(_, other) => self.check_types_dice(other.seat),
        }?;
        let before = &self.game.state;
        let corrected = before.corrected(correction);
        let state =
            corrected.map_err(|error| RefereeError::Correction(correction.into(), error))?;
        let has_same_jokers = |seat| state.counted_jokers(seat) == before.counted_jokers(seat);
        if state.past_turns() == before.past_turns() && state.seats().all(has_same_jokers) {
            return Ok(false);
        }
        self.corrections.push(MadeCorrection {
            state_before: before.clone(),
            history_length: state.history().len(),
        });
        self.redos.clear();
        self.set_state(state);
        Ok(true)
    }

    fn set_state(&mut self, state: GameState) {
        self.game.players.truncate(state.cards().len());
        self.game.state = state;
        self.objected_to = None;
        self.save();
    }

    /// The index in the game's history of the last action that a person made.
    fn last_move_by_person(&self) -> Option<usize> {
        let mut last = None;
        self.game.state.for_each_action(|state, action| {
            let is_by_person = match action {
                Action::Join | Action::Leave(_) | Action::Return(_) | Action::End => true,
                Action::Throw(_) | Action::LaterThrow(..) => self.game.types_dice(state.seat()),
                Action::Lot(_) | Action::Share | Action::Jokers(..) => false,
                Action::Turn(seat) => self.is_person(seat),
                Action::Keep(_)
                | Action::Announce(_)
                | Action::Mark(_)
                | Action::Points(_)
                | Action::WinningRoll => self.is_person(state.seat()),
            };
            if is_by_person {
                last = Some(state.history().len());
            }
        });
        last
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.game.player(seat).computer.is_none()
    }

    /// The coach, and the game to ask it about. Use [`Referee::hint`] and [`Referee::objection`]
    /// for advice on a move, because they record that the player had help.
    pub fn coach(&mut self) -> (&mut Coach, &Game) {
        (&mut self.coach, &self.game)
    }

    /// Ranks the best few moves and the player's `own` move, if there are dice on the table. The
    /// coach's objective is used unless another is given.
    pub fn hint(&mut self, objective: Option<Objective>, own: Option<Action>) -> Option<Hint> {
        let objective = objective.unwrap_or(self.coach.settings.objective);
        let hint = self.coach.hint(&self.game, objective, own)?;
        self.note_hint();
        Some(hint)
    }

    /// The tutor's objection to a move, if any. A move that is repeated after an objection passes.
    pub fn objection(&mut self, action: Action) -> Option<Objection> {
        if self.objected_to == Some(action) {
            return None;
        }
        let objection = self.coach.objection(&self.game, action)?;
        self.objected_to = Some(action);
        self.note_hint();
        Some(objection)
    }

    /// The move that the tutor has just held back.
    pub fn objected_to(&self) -> Option<Action> {
        self.objected_to
    }

    fn note_hint(&mut self) {
        self.game.flags.hints = true;
        if self.game.hinted.insert(self.game.state.seat()) {
            self.save();
        }
    }
}
