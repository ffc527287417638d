//! Exact play, advice and computer players for any rule set. The crate is internal to the game. It
//! knows no mechanism, and sees only the engine's devices and parts.
//!
//! A [`Solution`] holds the expected points of every card that can follow from a starting card. An
//! [`Oracle`] answers from a solution where it can, and from an [`Estimate`] elsewhere. [`Advice`],
//! [`Computer`] players and [`Review`]s are all built on an oracle.
//!
//! Each of those has an [`Objective`], which is either the most points or the best chance in a
//! [`Race`]. A [`RaceSolution`] makes the chances exact. Every result is the same bit for bit,
//! whatever the number of threads and the instruction set.
//!
//! Throughout the crate, the *value* or *worth* of a card, a hand or a move is the expected points
//! still to come under best play, or the chance when playing for one. A *keep* is a hand of dice
//! that is set aside before a throw.
//!
//! ```
//! use std::sync::Arc;
//! use noppa_engine::{BoxDraft, Rules, RulesDraft, ScoreTable};
//! use noppa_solver::{Budget, Control, Oracle, Solution};
//!
//! let sum = BoxDraft::new("sum", ScoreTable::from_fn(1, |roll| roll.sum()));
//! let rules = Arc::new(Rules::new(RulesDraft::new(1, 2, vec![sum])).unwrap());
//!
//! let solution = Solution::solve(&rules, rules.start(), Budget::DEFAULT, &Control::new());
//! let oracle = Oracle::exact(solution.unwrap());
//! assert!((oracle.value(rules.start()) - 4.25).abs() < 1e-6);
//! ```

mod advice;
mod batch;
mod best_play;
mod budget;
mod control;
mod estimate;
mod exact;
mod explanation;
mod hint;
mod lattice;
mod normal;
mod odds;
mod oracle;
mod payouts;
mod players;
mod race;
mod random;
mod review;
mod simulate;
mod slots;
mod stream;
mod tiers;
mod turn;
mod vectors;

pub use advice::{Advice, Choice, Objective, Question};
pub use budget::{Budget, Cost};
pub use control::{Cancelled, Control};
pub use estimate::{Estimate, TrainingSchedule};
pub use exact::{Solution, SolveError};
pub use explanation::{Explanation, Fallback, NeededDice};
pub use hint::{Hint, LikelyBox, Reasons};
pub use noppa_engine::{Move, Position, PositionError};
pub use odds::{BoxOdds, odds};
pub use oracle::Oracle;
pub use players::{Computer, Level, champion_against_expert};
pub use race::{Chances, Depth, Race, RacePlayer, RaceSolution};
pub use review::{
    Decision, DecisionKind, DiceSource, Grade, GradedBy, GradingOptions, Review, SeatReview,
};
pub use simulate::{SimulatedGame, SimulationStats, simulate, simulate_and_watch};
pub use stream::ReadError;
pub use vectors::Vectors;
