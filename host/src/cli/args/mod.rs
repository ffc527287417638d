//! The commands and their flags. clap makes the help, the completions and the manual pages from
//! these definitions, so users see the doc comments of the variants and the fields.

mod card;
mod position;
mod records;

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgAction, Args, CommandFactory, Parser, Subcommand, ValueHint, value_parser};
use noppa_engine::{Limits, MAX_SIDES, MIN_SIDES, Points, Ties};
use noppa_solver::Objective;

use self::position::{PositionFlags, RaceFlags, points};
pub use self::records::{Backup, Discard, History, Rename, Stats};
use crate::analysis::MAX_GAMES;
use crate::game::SeatOrder;
use crate::support::text;

const ORDERS: &[(&str, SeatOrder)] = &[("lot", SeatOrder::Lot), ("listed", SeatOrder::Listed)];
const TIES: &[(&str, Ties)] = &[("lot", Ties::Lot), ("shared", Ties::Shared)];
const AIMS: &[(&str, Objective)] = &[("points", Objective::Points), ("win", Objective::Chance)];

const EXAMPLES: &str = "\
Examples:
  noppa                                     the menus
  noppa play --rules yatzy --players Ann,computer:expert
  noppa resume                              go on with the last game
  noppa advise --rules yatzy --rolls-left 2 1 3 3 5 6
  noppa plugin new lucky-sevens             write a combination of your own

Settings, plugins, rule files and games are kept in NOPPA_HOME if it is set, and
otherwise in the platform's usual folders.

Exit status: 0 done, 1 failure, 2 wrong usage, 130 interrupted.";

/// A dice game of the Yatzy kind, with plugins, house rules and a perfect coach.
///
/// With no command, the menus open.
#[derive(Debug, Parser)]
#[command(name = "noppa", version, propagate_version = true, after_help = EXAMPLES)]
pub struct Cli {
    /// List the combinations and families of all loaded plugins
    #[arg(long)]
    pub list_combinations: bool,

    /// List only the combinations that fit this many dice
    #[arg(long, value_name = "N", requires = "list_combinations", value_parser = up_to(Limits::CEILING.dice))]
    pub dice: Option<u8>,

    /// List the combinations for dice with this many sides
    #[arg(long, value_name = "N", requires = "list_combinations", value_parser = sides())]
    pub sides: Option<u8>,

    #[command(flatten)]
    pub global: Global,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Everywhere")]
pub struct Global {
    /// Print JSON, for programs
    #[arg(long, global = true)]
    pub json: bool,

    /// The language [default: from the settings or the locale]
    #[arg(long, global = true, ignore_case = true, value_parser = PossibleValuesParser::new(text::languages()))]
    pub lang: Option<String>,

    /// Load plugins only from this folder
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub plugins_dir: Option<PathBuf>,

    /// Also load this plugin, in place of any installed copy of it. Give a library, or a crate to
    /// build first. Can be repeated
    #[arg(long, global = true, value_name = "FILE", action = ArgAction::Append)]
    pub plugin: Vec<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play a game, without the set-up menus
    #[command(
        after_help = "Examples:\n  noppa play --rules yatzy --players Ann,Bo,computer:expert\n  noppa play --dice 6 --players Ann,Bo --real-dice\n  noppa play --rules yahtzee --players Ann --real-dice --date 1998-07-14 --jokers Ann=1"
    )]
    Play(Play),

    /// Go on with a saved game
    Resume(Resume),

    /// List the unfinished games
    Saves,

    /// Delete an unfinished game, or take a finished one out of the records
    #[command(
        after_help = "Examples:\n  noppa discard b7k2 --finished\n  noppa history --discarded\n  noppa discard b7k2 --undo"
    )]
    Discard(Discard),

    /// List the finished games, or show one with its cards
    #[command(
        after_help = "Examples:\n  noppa history --cards\n  noppa history --csv > games.csv\n  noppa history --html > card.html"
    )]
    History(History),

    /// Show the league table, high scores and each player's results
    #[command(
        after_help = "Examples:\n  noppa stats --rules yatzy --since 2024-01-01 --until 2024-12-31\n  noppa stats --player Ann"
    )]
    Stats(Stats),

    /// Rename a player in every game, or make two names into one player
    #[command(after_help = "Example:\n  noppa rename Anan Anna")]
    Rename(Rename),

    /// Write your games, rule files, practice and settings into one zip file
    #[command(after_help = "Example:\n  noppa backup noppa.zip")]
    Backup(Backup),

    /// Add the content of a backup to this computer. Nothing here is overwritten
    #[command(after_help = "Example:\n  noppa restore noppa.zip")]
    Restore {
        /// A zip file that `noppa backup` has written
        file: PathBuf,
    },

    /// Show how much of a game's result was luck, and how much was mistakes
    Review(Review),

    /// Practise finding the best move, on your past mistakes and on fresh positions
    #[command(
        alias = "practise",
        after_help = "Examples:\n  noppa practice\n  noppa practice --player Ann --rules yatzy --count 5\n  noppa practice --game b7k2"
    )]
    Practice(Practice),

    /// List the rule sets, explain one, or add one from a file
    #[command(
        after_help = "Examples:\n  noppa rules maxi-yatzy\n  noppa rules yatzy --source > cottage.toml\n  noppa rules --add Downloads/cottage.toml"
    )]
    Rules(Rules),

    /// Write a rule set as one text file that others can play without your plugins
    #[command(after_help = "Example:\n  noppa share cottage --out cottage.toml")]
    Share(Share),

    /// Show the points that a roll gives in each box
    #[command(after_help = "Example:\n  noppa score --rules yatzy 6 2 6 3 6")]
    Score(Score),

    /// Show each box's odds, and how much it adds to the average total with best play
    Odds(Odds),

    /// Work out the average total with best play, or the chance of reaching a target or winning a
    /// duel
    #[command(
        after_help = "Examples:\n  noppa solve --rules maxi-yatzy\n  noppa solve --rules yatzy --need 250"
    )]
    Solve(Solve),

    /// Show every legal move of a position, best first
    #[command(
        after_help = "Example:\n  noppa advise --rules yatzy --open sixes,chance --bonus-progress 45 --rolls-left 1 6 6 4 2 1"
    )]
    Advise(Box<Advise>),

    /// Play many games between computers and bots
    #[command(
        after_help = "Examples:\n  noppa simulate --rules yatzy --players computer:champion,computer:expert --games 10000\n  noppa simulate --rules yatzy --players \"bot:python3 my_bot.py,computer:expert\""
    )]
    Simulate(Simulate),

    /// Write, check, install, update and remove plugins
    #[command(
        subcommand,
        after_help = "Examples:\n  noppa plugin new lucky-sevens\n  noppa plugin check lucky-sevens\n  noppa plugin add lucky-sevens\n  noppa plugin add https://example.org/ann/lucky-sevens"
    )]
    Plugin(PluginCommand),

    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(noppa completions bash)")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },

    /// Print the manual page, in roff
    #[command(after_help = "Example:\n  noppa man | man -l -")]
    Man {
        /// Write a page for each command into this folder instead
        #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
        out: Option<PathBuf>,
    },
}

#[derive(Debug, Subcommand)]
pub enum PluginCommand {
    /// Create a plugin: a Rust crate with one combination and a test
    New {
        /// The name of the crate and the id of its combination, such as lucky-sevens
        name: String,
        /// The folder to create it in
        /// [default: the current folder, or plugins/ if you are in Noppa's source]
        #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
        dir: Option<PathBuf>,
        /// Create a family instead: a pattern that makes a combination from the numbers given to it
        #[arg(long)]
        family: bool,
    },
    /// Check a plugin, and show its odds
    Check {
        /// A library, or a crate to build first: its folder, Cargo.toml or src/lib.rs
        #[arg(default_value = ".")]
        path: PathBuf,
    },
    /// List the plugins, where each came from, and why any was skipped
    List,
    /// Check a plugin, and install it for this user
    Add {
        /// A git URL, a library, or a crate to build first: its folder, Cargo.toml or src/lib.rs
        #[arg(default_value = ".", value_name = "URL|PATH")]
        path: PathBuf,
        /// Do not ask before running the code that a git URL brings
        #[arg(long, short)]
        yes: bool,
    },
    /// Get the latest version of the plugins that came from git URLs
    Update {
        /// Update only this plugin
        name: Option<String>,
        /// Do not ask before running the new code
        #[arg(long, short)]
        yes: bool,
    },
    /// Stop loading a plugin, or switch off one combination. `plugin restore` brings it back
    Remove {
        /// A plugin's name or a combination's id, as `plugin list` shows them
        name: String,
    },
    /// Bring back a removed plugin, or switch a combination on again
    Restore {
        /// A plugin's name or a combination's id, as `plugin list` shows them
        name: String,
    },
}

/// A rule set, and changes to it.
#[derive(Debug, Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesFlags {
    /// A rule set's name, or a rule file
    #[arg(long, value_name = "NAME|FILE", default_value = crate::rules::DEFAULT_RULES)]
    pub rules: PathBuf,
    #[command(flatten)]
    pub changes: Changes,
}

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Rules")]
pub struct Changes {
    /// Play with this many dice instead
    #[arg(long, value_name = "N", value_parser = up_to(Limits::CEILING.dice))]
    pub dice: Option<u8>,
    /// Play with dice that have this many sides instead
    #[arg(long, value_name = "N", value_parser = sides())]
    pub sides: Option<u8>,
    /// Play with this many rolls a turn instead
    #[arg(long, value_name = "N", value_parser = up_to(Limits::CEILING.rolls))]
    pub rolls: Option<u8>,
    /// Play with these boxes instead. A family's member is a box too, as in 'sixes,sum(25,30)'
    #[arg(long, value_name = "ID,ID")]
    pub combinations: Option<Vec<String>>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Solver")]
pub struct SolverFlags {
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZero<u16>>,
    /// Neither read nor write cached solutions
    #[arg(long)]
    pub no_cache: bool,
    /// The most memory that an exact solution may take [default: from the settings]
    #[arg(long, value_name = "MB")]
    pub max_memory: Option<u32>,
    /// Solve exactly only if that is expected to take at most this many seconds
    /// [default: from the settings]
    #[arg(long, value_name = "N")]
    pub max_seconds: Option<u32>,
}

#[derive(Debug, Args)]
pub struct Play {
    /// The players: people's names, computer:easy, computer:medium, computer:expert or
    /// computer:champion [default: one person]
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',')]
    pub players: Vec<String>,
    /// A number that fixes the dice. The same seed and the same moves give the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Throw your own dice, and type what they show
    #[arg(long)]
    pub real_dice: bool,
    /// Record the game under this day, such as 2024-05-06. This is for a card from paper
    #[arg(long, requires = "real_dice")]
    pub date: Option<String>,
    /// The number of joker extras, such as extra Yahtzees, on each card from paper
    #[arg(
        long,
        value_name = "NAME=N,NAME=N",
        value_delimiter = ',',
        requires = "real_dice"
    )]
    pub jokers: Vec<String>,
    /// Whether the order of play is drawn by lot, or is as listed in --players
    #[arg(long, ignore_case = true, default_value = "lot", value_parser = one_of(ORDERS))]
    pub order: SeatOrder,
    /// Whether a tie for the highest total is decided by lot, or is a shared win. The menus
    /// ask before they draw the lot
    #[arg(long, ignore_case = true, default_value = "lot", value_parser = one_of(TIES))]
    pub ties: Ties,
    /// Use plain mode: type commands and get lines of text, as for a screen reader
    #[arg(long)]
    pub plain: bool,
    #[command(flatten)]
    pub rules: RulesFlags,
}

#[derive(Debug, Args)]
pub struct Resume {
    /// The game's id, or the beginning or end of the id [default: the latest game]
    pub game: Option<String>,
    /// Use plain mode: type commands and get lines of text, as for a screen reader
    #[arg(long)]
    pub plain: bool,
    /// Take back the last move first, even if it ended the game
    #[arg(long)]
    pub undo: bool,
}

#[derive(Debug, Args)]
pub struct Review {
    /// The game's id, or the beginning or end of the id [default: the latest finished game]
    pub game: Option<String>,
    /// Go through every move, with the cards and the dice as they were
    #[arg(long)]
    pub steps: bool,
    /// Judge people's moves by points, or by the chance of winning [default: from the settings]
    #[arg(long, ignore_case = true, value_parser = one_of(AIMS))]
    pub aim: Option<Objective>,
    #[command(flatten)]
    pub solver: SolverFlags,
}

#[derive(Debug, Args)]
pub struct Rules {
    /// A rule set's name, or a rule file
    #[arg(value_name = "NAME|FILE")]
    pub rules: Option<PathBuf>,
    /// Print the rule set's file, as a starting point for your own
    #[arg(long, requires = "rules", conflicts_with = "json")]
    pub source: bool,
    /// Check a rule file or a shared game, and add it to your own rule sets
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rules", "source"])]
    pub add: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct Share {
    /// A rule set's name, or a rule file
    #[arg(value_name = "NAME|FILE")]
    pub rules: PathBuf,
    /// The file to write [default: standard output]
    #[arg(long, value_name = "FILE", required_if_eq("json", "true"))]
    pub out: Option<PathBuf>,
    /// Replace the --out file even if it holds something other than this rule set
    #[arg(long, requires = "out")]
    pub force: bool,
    #[command(flatten)]
    pub changes: Changes,
}

#[derive(Debug, Args)]
pub struct Score {
    #[command(flatten)]
    pub rules: RulesFlags,
    /// Which roll of the turn the dice are from [default: the last, not counting saved rolls]
    #[arg(id = "roll_number", long = "roll", value_name = "N", value_parser = up_to(u8::MAX))]
    pub roll: Option<u8>,
    /// The dice; without them, a roll is read from each line of standard input
    #[arg(id = "roll", value_name = "DICE")]
    pub dice: Vec<String>,
}

#[derive(Debug, Args)]
pub struct Odds {
    #[command(flatten)]
    pub rules: RulesFlags,
    #[command(flatten)]
    pub solver: SolverFlags,
}

#[derive(Debug, Args)]
pub struct Solve {
    /// Work out the best chance of getting at least this many points
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = points())]
    pub need: Option<Points>,
    /// Work out the chance that the first of two players wins, if both play to win. A tie counts as
    /// half a win
    #[arg(long, conflicts_with = "need")]
    pub duel: bool,
    #[command(flatten)]
    pub rules: RulesFlags,
    #[command(flatten)]
    pub solver: SolverFlags,
}

#[derive(Debug, Args)]
pub struct Practice {
    /// The player whose mistakes to practise [default: whoever last played the rule set]
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// A rule set's name, or a rule file [default: the rules of the player's last game]
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<PathBuf>,
    /// Practise only the mistakes of this game. Give its id, or the beginning or end of the id
    #[arg(long, conflicts_with_all = ["rules", "seed"])]
    pub game: Option<String>,
    /// Judge moves by points, or by the chance of winning [default: from the settings]
    #[arg(long, ignore_case = true, value_parser = one_of(AIMS))]
    pub aim: Option<Objective>,
    /// Stop after this many positions
    #[arg(long, value_name = "N")]
    pub count: Option<NonZero<usize>>,
    /// The same seed gives the same fresh positions
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Use plain mode: type commands and get lines of text, as for a screen reader
    #[arg(long)]
    pub plain: bool,
}

#[derive(Debug, Args)]
pub struct Advise {
    #[command(flatten)]
    pub position: PositionFlags,
    /// The dice on the table
    #[arg(id = "roll", value_name = "DICE", required = true)]
    pub dice: Vec<String>,
    #[command(flatten)]
    pub race: RaceFlags,
    #[command(flatten)]
    pub rules: RulesFlags,
    #[command(flatten)]
    pub solver: SolverFlags,
}

#[derive(Debug, Args)]
pub struct Simulate {
    /// The players: computer:easy, computer:medium, computer:expert, computer:champion, or
    /// bot:COMMAND for a program of your own
    #[arg(
        long,
        value_name = "PLAYER,PLAYER",
        value_delimiter = ',',
        default_value = "computer:expert"
    )]
    pub players: Vec<String>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    pub games: u64,
    /// How many seconds a bot has for one answer
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    pub bot_seconds: u32,
    /// The same seed gives the same results
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub rules: RulesFlags,
    #[command(flatten)]
    pub solver: SolverFlags,
}

/// Parses one of some words, and gives the value that it stands for.
fn one_of<T: Copy + Send + Sync>(words: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(words.iter().map(|&(word, _)| word)).map(move |typed| {
        let found = words
            .iter()
            .find(|(word, _)| word.eq_ignore_ascii_case(&typed));
        found.expect("clap has checked the word").1
    })
}

fn up_to(max: u8) -> clap::builder::RangedI64ValueParser<u8> {
    value_parser!(u8).range(1..=i64::from(max))
}

fn sides() -> clap::builder::RangedI64ValueParser<u8> {
    value_parser!(u8).range(i64::from(MIN_SIDES)..=i64::from(MAX_SIDES))
}

impl Cli {
    /// Parses the arguments. Commands are accepted in any letter case.
    pub fn parse_any_case(mut arguments: Vec<OsString>) -> Result<Self, clap::Error> {
        // clap has no setting for that, so a command that it rejects is tried again in lower case.
        loop {
            let error = match Self::try_parse_from(&arguments) {
                Err(error) => error,
                Ok(cli) if cli.list_combinations && cli.command.is_some() => {
                    let kind = clap::error::ErrorKind::ArgumentConflict;
                    return Err(Self::command()
                        .error(kind, "--list-combinations cannot be used with a command"));
                }
                parsed => return parsed,
            };
            let Some(word) = error.get(clap::error::ContextKind::InvalidSubcommand) else {
                return Err(error);
            };
            let word = word.to_string();
            let lower_case = word.to_lowercase();
            match arguments.iter().position(|argument| *argument == *word) {
                Some(index) if word != lower_case => arguments[index] = lower_case.into(),
                _ => return Err(error),
            }
        }
    }
}
