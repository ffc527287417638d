//! Computer players.

mod casual;
mod duel;
mod plan;

use std::{fmt, sync::Arc};

use noppa_engine::{Action, GameState, Rules};

pub use self::duel::champion_against_expert;
use self::{casual::CasualPlayer, plan::Plan};
use crate::{Cancelled, Control, Objective, Oracle, Race};

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Makes human mistakes, and scores about 75% of the best mean.
    Easy,
    /// Makes fewer mistakes, and scores about 90% of the best mean.
    Medium,
    /// Plays for the best expected total.
    Expert,
    /// Plays to win.
    Champion,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Expert, Self::Champion];

    /// The name that saves and the command line use, which must never change.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Expert => "expert",
            Self::Champion => "champion",
        }
    }

    pub fn objective(self) -> Objective {
        match self {
            Self::Champion => Objective::Chance,
            Self::Easy | Self::Medium | Self::Expert => Objective::Points,
        }
    }

    /// Whether this level plays better with a solution or a trained estimate. The weaker levels
    /// always use the rough estimate, so they play the same with any oracle.
    pub fn wants_solution(self) -> bool {
        self >= Self::Expert
    }
}

/// A computer player for one rule set. It can take any seat, and several at once.
#[derive(Clone)]
pub struct Computer {
    level: Level,
    oracle: Arc<Oracle>,
    casual: Option<CasualPlayer>,
}

impl Computer {
    /// Makes a player that uses this oracle. The levels `easy` and `medium` first play some
    /// practice games, to calibrate their carelessness for these rules.
    pub fn new(level: Level, oracle: Arc<Oracle>) -> Self {
        Self::prepare(level, oracle, &Control::new()).expect("nothing else can cancel this control")
    }

    /// Like [`Computer::new`], but the practice games can be watched and cancelled.
    pub fn prepare(
        level: Level,
        oracle: Arc<Oracle>,
        control: &Control,
    ) -> Result<Self, Cancelled> {
        let casual = match level {
            Level::Easy => Some(CasualPlayer::with_share_of_best(0.75, &oracle, control)?),
            Level::Medium => Some(CasualPlayer::with_share_of_best(0.90, &oracle, control)?),
            Level::Expert | Level::Champion => None,
        };
        Ok(Self {
            level,
            oracle,
            casual,
        })
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn rules(&self) -> &Arc<Rules> {
        self.oracle.rules()
    }

    /// Chooses the current player's move, or returns `None` if the game is not waiting for one. The
    /// move depends only on the cards, the dice, the rolls and the seed. The game must have this
    /// computer's rules.
    pub fn choose(&self, game: &GameState, seed: u64) -> Option<Action> {
        let dice = game.dice()?;
        Some(self.plan(game, seed).decide(dice, game.rolls()))
    }

    /// The oracle, if this player simply makes its best moves for points.
    pub(crate) fn oracle_if_for_points(&self, has_rival: bool) -> Option<&Oracle> {
        let is_for_points = self.level.objective() == Objective::Points || !has_rival;
        (is_for_points && self.casual.is_none()).then_some(&self.oracle)
    }

    /// Plans the rest of the current turn.
    pub(crate) fn plan(&self, game: &GameState, seed: u64) -> Plan<'_> {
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
