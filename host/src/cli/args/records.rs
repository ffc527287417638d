//! The flags of the commands that show and keep the records.

use std::path::PathBuf;

use clap::Args;

#[derive(Debug, Args)]
pub struct History {
    /// The game's id, or the beginning or end of the id
    pub game: Option<String>,
    /// List the games that have been taken out of the records instead
    #[arg(long, conflicts_with_all = ["game", "html"])]
    pub discarded: bool,
    /// Show each game's final cards
    #[arg(long)]
    pub cards: bool,
    /// Print CSV, for spreadsheets
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Print one game as a web page, by default the last finished game
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    pub html: bool,
}

#[derive(Debug, Args)]
pub struct Discard {
    /// The game's id, or the beginning or end of the id
    pub game: String,
    /// Take a finished game out of the records. It is set aside, and not destroyed
    #[arg(long)]
    pub finished: bool,
    /// Bring a finished game back into the records
    #[arg(long)]
    pub undo: bool,
}

#[derive(Debug, Args)]
pub struct Stats {
    /// Count only the games from this day on, such as 2024-01-01
    #[arg(long, value_name = "DATE")]
    pub since: Option<String>,
    /// Count only the games up to and including this day
    #[arg(long, value_name = "DATE")]
    pub until: Option<String>,
    /// Count only the games of this rule set
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<PathBuf>,
    /// Show this player's page instead: their mean in each box, a chart of their totals and more
    #[arg(long, value_name = "NAME", conflicts_with = "review")]
    pub player: Option<String>,
    /// Work out the points lost by choices for every rule set, even if it takes a while
    #[arg(long)]
    pub review: bool,
}

#[derive(Debug, Args)]
pub struct Rename {
    /// The player's name now
    pub old: String,
    /// The new name. If another player has it, the two become one
    pub new: String,
}

#[derive(Debug, Args)]
pub struct Backup {
    /// The zip file to write
    pub file: PathBuf,
    /// Replace the file even if it is not an earlier backup of these games
    #[arg(long)]
    pub force: bool,
}
