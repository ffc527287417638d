//! The referee of a game: who moves next, undo, the coach, and saving.
//! The menus and plain mode both play through it.

pub mod coach;

use jiff::Timestamp;
use noppa_engine::{
    Action, ActionError, Event, GameState, Limits, Observer, PastTurn, Phase, Seat, SeededThrower,
    TurnEnding,
};
use noppa_solver::{Hint, Objective};

use self::coach::{Coach, Objection};
use crate::{
    analysis::Awaited,
    game::{
        Game, players,
        players::{Player, PlayerError},
    },
    storage::{SaveSlot, Unsaved},
};

/// Whose move it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// The program's: a throw or the lot.
    Chance(Action),
    /// A computer player's, which [`Referee::computer_move`] gives.
    Computer,
    /// A person's: a choice, or the real dice that they have thrown.
    Person,
    /// Nobody's.
    Over,
}

/// Why the referee has refused something. `output/view/refusal.rs` has the words for it, since
/// they need the game.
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
}

/// What an undo has taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undone {
    /// A person's move, and all that came of it.
    Move(Action),
    /// The correction of an earlier turn.
    Correction,
}

/// All that an undo has changed, as it was before.
struct Redo {
    undone: Undone,
    state: GameState,
    players: Vec<Player>,
    corrections: Vec<(GameState, usize)>,
}

/// Runs one game.
pub struct Referee {
    game: Game,
    slot: SaveSlot,
    coach: Coach,
    /// They limit how many players may be at the table at once.
    limits: Limits,
    objected_to: Option<Action>,
    /// The game before each correction, and how many actions it had after it.
    corrections: Vec<(GameState, usize)>,
    /// The latest undo is last. Any other change empties it.
    redos: Vec<Redo>,
}

impl Referee {
    /// Seats the players of a game.
    pub fn new(game: Game, slot: SaveSlot, coach: Coach, limits: Limits) -> Self {
        Self {
            game,
            slot,
            coach,
            limits,
            objected_to: None,
            corrections: Vec::new(),
            redos: Vec::new(),
        }
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What of the game is not on the disk, if anything.
    pub fn unsaved(&self) -> Option<Unsaved> {
        self.slot.unsaved()
    }

    /// Like [`Referee::unsaved`], after one more try, for players who are about to leave.
    pub fn secure(&mut self) -> Option<Unsaved> {
        self.slot.ensure_saved();
        self.unsaved()
    }

    /// Writes the game to the disk. Every change does so by itself.
    pub fn save(&mut self) {
        let kept_date = self.game.original_finish_date();
        if kept_date.is_none() {
            self.slot.mark_as_last_played();
        }
        self.game.set_date(kept_date.unwrap_or_else(Timestamp::now));
        self.slot.save(&self.game);
    }

    /// Whose move it is.
    pub fn next(&self) -> Next {
        let state = &self.game.state;
        let is_person = self.is_person(state.seat());
        match state.phase() {
            Phase::Finished(_) => Next::Over,
            Phase::Choosing { .. } if !is_person => Next::Computer,
            Phase::Choosing { .. } => Next::Person,
            Phase::Throwing { .. } if self.game.types_dice(state.seat()) => Next::Person,
            Phase::Throwing { .. } | Phase::Tied => {
                Next::Chance(self.draw().expect("it is chance's move"))
            }
        }
    }

    /// The throw or lot that the game's seed gives, if the game is waiting for one.
    pub fn draw(&self) -> Option<Action> {
        self.game
            .state
            .draw(&mut SeededThrower::new(self.game.seed))
    }

    /// The solver's work that has to end before the player to move is advised, or moves as a
    /// computer.
    pub fn awaited(&mut self) -> Option<Awaited> {
        let Game {
            state, seed_chosen, ..
        } = &self.game;
        let level = self.game.player(state.seat()).computer;
        self.coach.advisor.awaited(level, state, *seed_chosen)
    }

    /// Whether the solver is still at work in the background, so that the computers go by estimates.
    pub fn is_solving(&self) -> bool {
        self.coach.advisor.is_working()
    }

    /// The move of the computer whose turn it is.
    pub fn computer_move(&mut self) -> Option<Action> {
        let Game { state, seed, .. } = &self.game;
        self.coach
            .advisor
            .choose(self.game.player(state.seat()).computer?, state, *seed)
    }

    /// Makes an action. It is saved before the observer hears of it, so no move that has
    /// been shown can be lost.
    pub fn play(
        &mut self,
        action: Action,
        observer: &mut dyn Observer<Game>,
    ) -> Result<(), RefereeError> {
        self.check(action)?;
        let mut events: Vec<Event> = Vec::new();
        self.game.state.apply(action, &mut events)?;
        self.objected_to = None;
        self.redos.clear();
        self.save();
        events
            .into_iter()
            .for_each(|event| observer.notify(&self.game, event));
        Ok(())
    }

    /// Checks the rules of the table, which the engine does not know.
    fn check(&self, action: Action) -> Result<(), RefereeError> {
        match action {
            Action::Join | Action::Return(_) => {
                let present = self.game.state.present().count();
                Ok(players::check_count(present + 1, self.limits)?)
            }
            Action::Throw(_) | Action::LaterThrow(..) | Action::Points(_)
                if !self.game.flags.real_dice && self.draw() != Some(action) =>
            {
                Err(RefereeError::NoRealDice)
            }
            _ => Ok(()),
        }
    }

    /// Follows a change of the settings during the game.
    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    /// Gives a latecomer the last seat, and a computer its name.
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

    /// Gives a player the name that someone has typed, unless it is unsound or taken.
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
        self.last_move_by_person().is_some()
    }

    /// Takes back the last thing that a person did.
    pub fn undo(&mut self) -> Option<Undone> {
        let index = self.last_move_by_person()?;
        if self
            .corrections
            .last()
            .is_none_or(|&(_, actions)| actions <= index)
        {
            return self.undo_move();
        }
        self.remember(Undone::Correction);
        let (before, _) = self.corrections.pop()?;
        self.go_over_to(before);
        Some(Undone::Correction)
    }

    /// Takes back a person's last move and all that came of it, and leaves corrections be.
    pub fn undo_move(&mut self) -> Option<Undone> {
        let index = self.last_move_by_person()?;
        let undone = Undone::Move(self.game.state.history()[index]);
        self.remember(undone);
        // The games from before the corrections would bring the move back.
        if self
            .corrections
            .last()
            .is_some_and(|&(_, actions)| index < actions)
        {
            self.corrections.clear();
        }
        // All after the first is the program's doing; dice that someone typed are only a typo.
        let mut later = self.game.state.history()[index + 1..].iter();
        self.game.flags.undone_throw |= later.any(|action| action.thrown().is_some());
        self.go_over_to(self.game.state.rewound(index));
        Some(undone)
    }

    fn remember(&mut self, undone: Undone) {
        self.redos.push(Redo {
            undone,
            state: self.game.state.clone(),
            players: self.game.players.clone(),
            corrections: self.corrections.clone(),
        });
    }

    /// Brings back what the last undo took, if nothing else has happened since.
    pub fn redo(&mut self) -> Option<Undone> {
        let redo = self.redos.pop()?;
        (self.game.players, self.corrections) = (redo.players, redo.corrections);
        self.go_over_to(redo.state);
        Some(redo.undone)
    }

    /// The turn that a player has played with real dice in a round, and so may correct.
    pub fn typed_turn(&self, seat: Seat, round: usize) -> Result<PastTurn, RefereeError> {
        if !self.game.flags.real_dice {
            return Err(RefereeError::NoRealDice);
        }
        let mut turns = self.game.typed_turns().into_iter();
        let turn = turns.find(|turn| (turn.seat, turn.round) == (seat, round));
        turn.ok_or(RefereeError::NoSuchTurn(seat, round))
    }

    /// Has an earlier turn end in another way, if the rules allow it.
    pub fn correct(&mut self, turn: PastTurn, ending: TurnEnding) -> Result<(), ActionError> {
        let state = self.game.state.with_ending(turn, ending)?;
        self.corrections
            .push((self.game.state.clone(), state.history().len()));
        self.redos.clear();
        self.go_over_to(state);
        Ok(())
    }

    fn go_over_to(&mut self, state: GameState) {
        self.game.players.truncate(state.cards().len());
        self.game.state = state;
        self.objected_to = None;
        self.save();
    }

    fn last_move_by_person(&self) -> Option<usize> {
        let mut last = None;
        self.game.state.for_each_action(|state, action| {
            let is_by_person = match action {
                Action::Join | Action::Leave(_) | Action::Return(_) | Action::End => true,
                Action::Throw(_) | Action::LaterThrow(..) => self.game.types_dice(state.seat()),
                Action::Lot(_) => false,
                Action::Keep(_) | Action::Announce(_) | Action::Mark(_) | Action::Points(_) => {
                    self.is_person(state.seat())
                }
            };
            last = is_by_person.then_some(state.history().len()).or(last);
        });
        last
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.game.player(seat).computer.is_none()
    }

    /// The coach, for what tells no move and so is no hint, and the game to ask it about.
    pub fn coach(&mut self) -> (&mut Coach, &Game) {
        (&mut self.coach, &self.game)
    }

    /// The best few moves and the player's `own`, if there are dice on the table. They are ranked
    /// by the coach's objective, unless another is given.
    pub fn hint(&mut self, objective: Option<Objective>, own: Option<Action>) -> Option<Hint> {
        let objective = objective.unwrap_or(self.coach.coaching.objective);
        let hint = self.coach.hint(&self.game, objective, own)?;
        self.note_hint();
        Some(hint)
    }

    /// What the tutor has against a move. It lets a move pass that it has just objected to.
    pub fn objection(&mut self, action: Action) -> Option<Objection> {
        (self.objected_to != Some(action)).then_some(())?;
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
