//! The rules of Noppa, with no I/O, no plugins and no terminal.
//!
//! A combination is only a [`ScoreTable`] here. Immutable [`Rules`] say what a roll
//! gives on a card, and a [`Game`] is those rules and a list of [`Action`]s. A throw is
//! an action like any other, so thrown dice, real dice and replayed saves share one path.
//!
//! ```
//! use std::sync::Arc;
//! use noppa_engine::{Action, BoxDraft, Game, Rules, RulesDraft, ScoreTable, SeededChance};
//!
//! let chance = BoxDraft::new("chance", ScoreTable::from_fn(2, |roll| roll.sum() as u16));
//! let rules = Rules::new(RulesDraft::new(2, 1, vec![chance])).unwrap();
//! let only_box = rules.find("chance").unwrap();
//!
//! let mut game = Game::new(Arc::new(rules), 1);
//! let throw = game.draw(&mut SeededChance::new(7)).unwrap();
//! game.apply(throw, &mut ()).unwrap();
//! game.apply(Action::Mark(only_box), &mut ()).unwrap();
//! assert!(game.outcome().is_some());
//! ```

mod action;
mod boxes;
mod card;
mod chance;
mod draft;
mod face;
mod fingerprint;
mod game;
mod hand;
mod limits;
mod past;
mod rules;
mod table;

pub use action::{Action, Event, IllegalAction, Observer, Seat};
pub use boxes::{BoxId, BoxSet};
pub use card::{Card, Mark, Progress};
pub use chance::{Chance, SeededChance, Throw};
pub use draft::{BonusDraft, BoxDraft, JokerDraft, RulesDraft, RulesFault};
pub use face::{Face, SIDES};
pub use fingerprint::Fingerprint;
pub use game::{Game, Outcome, Phase};
pub use hand::{Hand, ParseHandError};
pub use limits::{Limits, MAX_BOXES, MAX_POINTS, MAX_THRESHOLD};
pub use past::PastTurn;
pub use rules::{Bonus, Joker, Order, Rules, ScoreBox};
pub use table::ScoreTable;
