//! The rules of Noppa, with no I/O, no plugins and no terminal. The crate is internal to the game.
//! Other programs use Noppa's command line, and plugins use `noppa-plugin-api`.
//!
//! To the engine, a combination is only a [`ScoreTable`]. Immutable [`Rules`] say what a roll gives
//! on a card, and a [`GameState`] is those rules and a list of [`Action`]s. A throw is an action
//! like any other, so thrown dice, real dice and replayed saves all go through the same code.
//!
//! Each of the [`Mechanisms`] is translated into a few simple devices, such as a [`Counter`]. The
//! devices divide a card into [`Part`]s with numbered states. Scoring and the solver see only
//! devices and parts, and never a mechanism.
//!
//! ```
//! use std::sync::Arc;
//! use noppa_engine::{Action, BoxDraft, GameState, Rules, RulesDraft, ScoreTable, SeededThrower};
//!
//! let chance = BoxDraft::new("chance", ScoreTable::from_fn(2, |roll| roll.sum()));
//! let rules = Rules::new(RulesDraft::new(2, 1, vec![chance])).unwrap();
//! let only_box = rules.find("chance").unwrap();
//!
//! let mut game = GameState::new(Arc::new(rules), 1);
//! let throw = game.draw(&mut SeededThrower::new(7)).unwrap();
//! game.apply(throw, &mut ()).unwrap();
//! game.apply(Action::Mark(only_box), &mut ()).unwrap();
//! assert!(game.outcome().is_some());
//! ```

mod action;
mod award;
mod boxes;
mod card;
mod corrections;
mod counter;
mod devices;
mod dice_set;
mod difference_tracker;
mod draft;
mod face;
mod fingerprint;
mod game;
mod hand;
mod limits;
mod mechanisms;
mod parts;
mod points;
mod position;
mod progress;
mod queue;
mod rolls;
mod rules;
mod score_box;
mod scoring;
mod sum;
mod table;
mod thrower;

pub use action::{Action, ActionError, Claim, Event, Observer, Outcome, Seat};
pub use award::{Award, Mark};
pub use boxes::{BoxId, BoxSet};
pub use card::{AwardStanding, Card};
pub use corrections::{Correction, PastTurn, TurnEnding};
pub use counter::{Counter, Counts, Tier};
pub use devices::{AwardRow, Gate, SpecialCase, SpecialRoll};
pub use dice_set::DiceSet;
pub use difference_tracker::{DifferenceState, DifferenceTracker};
pub use draft::{BoxDraft, RulesDraft, RulesError};
pub use face::{Face, MAX_SIDES, MIN_SIDES, SIDES};
pub use fingerprint::Fingerprint;
pub use game::{ClaimQuestion, GameState, Phase, Ties};
pub use hand::{Hand, ParseHandError};
pub use limits::*;
pub use mechanisms::*;
pub use parts::{Part, PartShape, PartSize, Step};
pub use points::Points;
pub use position::{Move, Position, PositionError};
pub use progress::Progress;
pub use queue::Queue;
pub use rolls::{RollNumber, Rolls};
pub use rules::Rules;
pub use score_box::ScoreBox;
pub use table::{ScoreTable, Wanted};
pub use thrower::{PackedHand, SeededThrower, Throw, Thrower};
