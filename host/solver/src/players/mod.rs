//! Computer players.

mod casual;
mod duel;

use std::{fmt, sync::Arc};

use noppa_engine::{Action, Chance, Game, Hand, Move, Rolls, Rules};

use self::casual::Casual;
pub use self::duel::champion_against_expert;
use crate::{Objective, Oracle, Race, turn::Turn};

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Makes human mistakes, for about 75% of the best mean.
    Easy,
    /// Makes fewer of them, for about 90%.
    Medium,
    /// Plays for the best expected total.
    Expert,
    /// Plays to win.
    Champion,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Expert, Self::Champion];

    /// The stable name, as in saves and on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Expert => "expert",
            Self::Champion => "champion",
        }
    }

    /// What it plays for.
    pub fn objective(self) -> Objective {
        match self {
            Self::Champion => Objective::Chance,
            Self::Easy | Self::Medium | Self::Expert => Objective::Points,
        }
    }

    /// Whether a solution or a learnt estimate is of any use to it. The others play by the rough
    /// estimate, and the same with any oracle.
    pub fn wants_solution(self) -> bool {
        self >= Self::Expert
    }
}

/// A computer player for one rule set. It can take any seat, and several at once.
#[derive(Clone)]
pub struct Computer {
    level: Level,
    oracle: Arc<Oracle>,
    casual: Option<Casual>,
}

impl Computer {
    /// A player who goes by this oracle. `easy` and `medium` play some practice games
    /// first, to find how careless to be under these rules.
    pub fn new(level: Level, oracle: Arc<Oracle>) -> Self {
        let casual = match level {
            Level::Easy => Some(Casual::scoring(0.75, &oracle)),
            Level::Medium => Some(Casual::scoring(0.90, &oracle)),
            Level::Expert | Level::Champion => None,
        };
        Self {
            level,
            oracle,
            casual,
        }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn rules(&self) -> &Arc<Rules> {
        self.oracle.rules()
    }

    /// The move for the seat to move, or `None` if the game waits for no decision.
    /// It depends only on the cards, the dice, the rolls and the seed. The game must
    /// have the player's rules.
    pub fn choose(&self, game: &Game, seed: u64) -> Option<Action> {
        let dice = game.dice()?;
        Some(self.plan(game, seed).decide(dice, game.rolls()))
    }

    /// How the rest of the current turn is to be played.
    pub(crate) fn plan(&self, game: &Game, seed: u64) -> Plan<'_> {
        let oracle = &*self.oracle;
        if let Some(casual) = self.casual {
            return casual.plan(oracle, game, seed);
        }
        let race = (self.level.objective() == Objective::Chance).then(|| Race::of(game, None));
        Plan::patient(oracle.turn_for(race.flatten().as_ref(), game.progress(), game.rolls()))
    }
}

impl fmt::Debug for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Computer").field(&self.level).finish()
    }
}

/// A turn as a player sees it.
pub(crate) struct Plan<'a> {
    turn: Turn<'a>,
    /// What another throw must seem to gain, for the player to give up points in hand.
    impatience: f64,
}

impl<'a> Plan<'a> {
    fn patient(turn: Turn<'a>) -> Self {
        Self {
            turn,
            impatience: 0.0,
        }
    }

    fn decide(&self, dice: Hand, rolls: Rolls) -> Action {
        let (best, worth) = self.turn.best_move(dice, rolls);
        if self.impatience > 0.0 && !matches!(best, Move::Mark(_)) {
            let (mark, marked) = self.turn.best_mark(dice, rolls);
            if mark.points > 0 && worth - marked < self.impatience {
                return Action::Mark(mark.id);
            }
        }
        best.action()
    }

    /// Plays a whole turn, and gives its luck: what its throws brought beyond their expectation, by
    /// the figures of `judge`. That averages 0 however good those are, so a result less its luck has
    /// the same mean, and varies far less.
    fn play_for_luck(&self, judge: &Turn, game: &mut Game, chance: &mut dyn Chance) -> f64 {
        let (mut expected, mut luck) = (judge.start(), 0.0);
        loop {
            let action = self.step(game, chance);
            match action {
                Action::Throw(dice) => luck += judge.best_move(dice, game.rolls()).1 - expected,
                Action::Keep(kept) => expected = judge.keep(kept, game.rolls()),
                _ => {}
            }
            if action.marked().is_some() || game.outcome().is_some() {
                return luck;
            }
        }
    }

    /// Plays from the dice on the table to the mark.
    pub fn finish_turn(&self, game: &mut Game, chance: &mut dyn Chance) {
        while self.step(game, chance).marked().is_none() {}
    }

    fn step(&self, game: &mut Game, chance: &mut dyn Chance) -> Action {
        let action = match game.dice() {
            Some(dice) => self.decide(dice, game.rolls()),
            None => game.draw(chance).expect("a throw follows a keep"),
        };
        game.apply(action, &mut ()).expect("a plan is legal");
        action
    }
}
