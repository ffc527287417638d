//! Everything that is computed about games: solutions, hints, reviews, practice and statistics.

mod advisor;
mod cache;
mod choice_stats;
pub mod evening;
mod odds;
pub mod practice;
mod progress;
mod rarity;
mod review;
mod simulation;
mod solutions;
mod solver;
pub mod stats;
mod suggestions;

pub use self::{
    advisor::{Advisor, PendingWork, WaitPolicy},
    cache::Cache,
    choice_stats::ChoiceStats,
    odds::{CardOdds, table_odds},
    progress::{with_notice, with_progress},
    rarity::Rarity,
    review::Reviewer,
    simulation::{MAX_GAMES, Simulation},
    solutions::{OracleRequest, RaceBudget, Solutions},
    solver::Solver,
    suggestions::suggestions,
};
