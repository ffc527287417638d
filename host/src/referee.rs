//! The referee of a game: who moves next, undo, the coach, and saving.
//! The menus and plain mode both play through it.

use jiff::Timestamp;
use noppa_engine::{
    Action, BoxId, Event, Game, Hand, IllegalAction, Observer, PastTurn, Phase, Position, Seat,
    SeededChance,
};
use noppa_solver::{Aim, Choice, Oracle, Review};

use crate::{contest::Contest, solving::Advisor, store::Slot};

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

/// The best few moves.
#[derive(Clone, Debug)]
pub struct Hint {
    /// Whether the figures are exact or estimated.
    pub exact: bool,
    /// Best first, each keep with the boxes that it aims at.
    pub moves: Vec<(Choice, Vec<Aim>)>,
}

impl Hint {
    /// How many moves a hint shows in a game.
    pub const MOVES: usize = 5;

    /// The first `count` moves in a position.
    pub fn new(oracle: &Oracle, position: Position, count: usize) -> Self {
        let (advice, aims) = oracle.advise_with_aims(position, count);
        Self {
            exact: advice.exact,
            moves: advice.moves.into_iter().zip(aims).collect(),
        }
    }
}

/// The tutor's objection to a move.
#[derive(Clone, Copy, Debug)]
pub struct Objection {
    /// Whether the cost is exact or estimated.
    pub exact: bool,
    /// The move, with what it loses.
    pub intended: Choice,
}

/// What an undo has taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undone {
    /// A person's move, and all that came of it.
    Move(Action),
    /// The correction of an earlier turn.
    Correction,
}

/// Runs one game.
pub struct Referee {
    contest: Contest,
    slot: Slot,
    advisor: Advisor,
    /// The tutor objects to moves that lose more points than this.
    tutor: Option<f64>,
    /// The move that the tutor has just held back.
    objected_to: Option<Action>,
    /// The game before each correction, and how many actions it had after it.
    corrections: Vec<(Game, usize)>,
    /// The game was over when it came to this referee. Corrections leave it its date.
    is_reopened: bool,
}

impl Referee {
    /// Seats the players of a game.
    pub fn new(contest: Contest, slot: Slot, advisor: Advisor, tutor: Option<f64>) -> Self {
        Self {
            is_reopened: contest.is_finished(),
            contest,
            slot,
            advisor,
            tutor,
            objected_to: None,
            corrections: Vec::new(),
        }
    }

    /// The game so far.
    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    /// Whether all of the game is on the disk.
    pub fn is_saved(&self) -> bool {
        self.slot.is_up_to_date()
    }

    /// Writes the game to the disk. Every change does so by itself.
    pub fn save(&mut self) {
        if !self.is_reopened {
            self.contest.updated = Timestamp::now();
        }
        self.slot.save(&self.contest);
    }

    /// Whose move it is.
    pub fn next(&self) -> Next {
        let game = &self.contest.game;
        let is_person = self.is_person(game.seat());
        match game.phase() {
            Phase::Finished(_) => Next::Over,
            Phase::Choosing { .. } if !is_person => Next::Computer,
            Phase::Choosing { .. } => Next::Person,
            Phase::Throwing { .. } if self.contest.types_dice(game.seat()) => Next::Person,
            Phase::Throwing { .. } | Phase::Tied => {
                Next::Chance(self.draw().expect("it is chance's move"))
            }
        }
    }

    /// The throw or lot that the game's seed gives, if the game is waiting for one.
    pub fn draw(&self) -> Option<Action> {
        self.contest
            .game
            .draw(&mut SeededChance::new(self.contest.seed))
    }

    /// The move of the computer whose turn it is.
    pub fn computer_move(&mut self) -> Option<Action> {
        let Contest { game, seed, .. } = &self.contest;
        self.advisor
            .choose(self.contest.player(game.seat()).computer?, game, *seed)
    }

    /// Makes an action. It is saved before the observer hears of it, so no move that has
    /// been shown can be lost.
    pub fn play(
        &mut self,
        action: Action,
        observer: &mut dyn Observer<Contest>,
    ) -> Result<(), IllegalAction> {
        let mut events: Vec<Event> = Vec::new();
        self.contest.game.apply(action, &mut events)?;
        self.objected_to = None;
        self.save();
        events
            .into_iter()
            .for_each(|event| observer.notify(&self.contest, event));
        Ok(())
    }

    /// Whether a person has made a move that can be taken back.
    pub fn can_undo(&self) -> bool {
        self.last_move_by_person().is_some()
    }

    /// Takes back the last thing that a person did.
    pub fn undo(&mut self) -> Option<Undone> {
        let index = self.last_move_by_person()?;
        if let Some((before, _)) = self.corrections.pop_if(|(_, actions)| index < *actions) {
            self.go_over_to(before);
            return Some(Undone::Correction);
        }
        self.undo_move()
    }

    /// Takes back a person's last move and all that came of it, and leaves corrections be.
    pub fn undo_move(&mut self) -> Option<Undone> {
        let index = self.last_move_by_person()?;
        // The games from before the corrections would bring the move back.
        if self
            .corrections
            .last()
            .is_some_and(|&(_, actions)| index < actions)
        {
            self.corrections.clear();
        }
        self.is_reopened = false;
        let undone = &self.contest.game.history()[index..];
        let action = undone[0];
        // All after the first is the program's doing; dice that someone typed are only a typo.
        self.contest.aids.undone_throw |=
            undone[1..].iter().any(|action| action.thrown().is_some());
        self.go_over_to(self.contest.game.rewound(index));
        Some(Undone::Move(action))
    }

    /// Gives an earlier turn other dice, another roll or another box, and tells whether the rules allow it.
    pub fn correct(&mut self, turn: PastTurn, dice: Hand, roll: u8, id: BoxId) -> bool {
        let Some(game) = self.contest.game.corrected(turn, dice, roll, id) else {
            return false;
        };
        self.corrections
            .push((self.contest.game.clone(), game.history().len()));
        self.go_over_to(game);
        true
    }

    fn go_over_to(&mut self, game: Game) {
        self.contest.game = game;
        self.objected_to = None;
        self.save();
    }

    fn last_move_by_person(&self) -> Option<usize> {
        let (mut turn, mut last) = (0, None);
        for (index, action) in self.contest.game.history().iter().enumerate() {
            let is_players_own = match action {
                Action::Keep(_) | Action::Announce(_) | Action::Mark(_) => true,
                Action::Throw(_) | Action::LaterThrow(..) => self.contest.aids.real_dice,
                Action::Lot(_) => false,
            };
            if is_players_own && self.is_person(Seat(turn % self.contest.players.len())) {
                last = Some(index);
            }
            turn += usize::from(matches!(action, Action::Mark(_)));
        }
        last
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.contest.player(seat).computer.is_none()
    }

    /// The best few moves, if there are dice on the table.
    pub fn hint(&mut self) -> Option<Hint> {
        let position = self.contest.game.position()?;
        let hint = Hint::new(
            &self.advisor.oracle(position.progress),
            position,
            Hint::MOVES,
        );
        self.note_hint();
        Some(hint)
    }

    /// What the tutor has against a move, if it is on and the move loses too much. It
    /// lets a move pass that it has just objected to.
    pub fn objection(&mut self, action: Action) -> Option<Objection> {
        let tolerance = self.tutor.filter(|_| self.objected_to != Some(action))?;
        let progress = self.contest.game.position()?.progress;
        let oracle = self.advisor.oracle(progress);
        let (intended, _) = oracle.judge(&self.contest.game, action, self.contest.dice())?;
        (intended.cost > tolerance).then(|| {
            self.objected_to = Some(action);
            self.note_hint();
            Objection {
                exact: oracle.is_exact(progress),
                intended,
            }
        })
    }

    fn note_hint(&mut self) {
        if !std::mem::replace(&mut self.contest.aids.hints, true) {
            self.save();
        }
    }

    /// Whether the solver is at work in the background, so that advice is rough.
    pub fn is_solving(&self) -> bool {
        self.advisor.is_working()
    }

    /// Whether advice that was estimated may be better if it is asked for again.
    pub fn has_better_advice(&self) -> bool {
        self.advisor.has_news()
    }

    /// The review of the game so far, by the best oracle at hand.
    pub fn review(&mut self) -> Review {
        self.advisor
            .oracle(self.contest.game.rules().start())
            .review(&self.contest.game, self.contest.dice())
    }
}
