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
    advisor::{Advisor, Awaited, Patience},
    cache::Cache,
    choice_stats::Form,
    odds::{CardOdds, table_odds},
    progress::{with_notice, with_progress},
    rarity::Rarity,
    review::Reviewer,
    simulation::{MAX_GAMES, Simulation},
    solutions::{Effort, Need, Solutions},
    solver::Solver,
    suggestions::suggestions,
};
