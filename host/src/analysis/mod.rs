//! Everything that is computed about games: solutions, hints, reviews, practice and statistics.

mod advisor;
mod cache;
mod choice_stats;
pub mod evening;
pub mod league;
mod odds;
pub mod player_page;
pub mod practice;
mod progress;
mod rarity;
mod review;
pub mod selection;
mod simulation;
mod solutions;
mod solver;
pub mod stats;
mod suggestions;

pub use self::advisor::{Advisor, PendingWork, WaitPolicy};
pub use self::cache::Cache;
pub use self::choice_stats::ChoiceStats;
pub use self::odds::{CardOdds, table_odds};
pub use self::progress::{with_notice, with_progress};
pub use self::rarity::Rarity;
pub use self::review::Reviewer;
pub use self::simulation::{Bot, Entrant, MAX_GAMES, PlayerResults, Simulation};
pub use self::solutions::{OracleRequest, RaceBudget, Solutions};
pub use self::solver::Solver;
pub use self::suggestions::suggestions;
