//! Write a combination for the Noppa dice game.
//!
//! ```
//! use noppa_plugin_api::{Combination, Dice, Texts, export_combinations};
//!
//! struct LuckySevens;
//!
//! impl Combination for LuckySevens {
//!     fn id(&self) -> &str {
//!         "lucky-sevens"
//!     }
//!     fn texts(&self, _language: &str) -> Option<Texts> {
//!         Some(Texts::new("Lucky sevens", "the sum is divisible by 7", "twice the sum"))
//!     }
//!     fn score(&self, dice: Dice) -> Option<u32> {
//!         (dice.sum() % 7 == 0).then(|| 2 * dice.sum())
//!     }
//! }
//!
//! export_combinations![LuckySevens];
//!
//! // A test needs no game.
//! assert_eq!(LuckySevens.score(Dice::new(&[1, 3, 1, 6, 3], 6)), Some(28));
//! ```
//!
//! Build the crate with `crate-type = ["cdylib"]`; `noppa plugin new NAME` writes one for
//! you. The game loads the library in a short-lived process, asks each [`Combination`]
//! about every possible roll, and plays from the answers.
//!
//! Where combinations differ only by a number, write one [`Family`] for all of them.

#![warn(missing_docs)]
// The code that `#[sabi_trait]` generates triggers this lint.
#![allow(non_local_definitions)]

pub mod abi;
mod combination;
mod dice;
#[doc(hidden)]
pub mod export;
mod family;
mod phrase;

pub use combination::{Combination, DEFAULT_PLACE, MAX_ID_LENGTH, MAX_POINTS, Texts};
pub use dice::{Dice, DiceSet};
pub use family::{Family, MAX_NUMBER, MAX_NUMBERS, Member, WholeFamily};
pub use phrase::Phrase;
