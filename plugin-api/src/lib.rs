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

#![warn(missing_docs)]
// The code that `#[sabi_trait]` generates sets this lint off.
#![allow(non_local_definitions)]

pub mod abi;
mod combination;
mod dice;

pub use combination::{Combination, DEFAULT_PLACE, MAX_ID_LENGTH, MAX_POINTS, Texts};
pub use dice::{Dice, DiceSet};

/// Exports the combinations of a library. Call it once, with one or more values that
/// implement [`Combination`].
#[macro_export]
macro_rules! export_combinations {
    ($($combination:expr),+ $(,)?) => {
        const _: () = {
            // The author's expressions stand outside the block below, so that no name
            // imported there can hide one of theirs.
            extern "C" fn __combinations() -> $crate::abi::Combinations {
                ::std::vec![$($crate::abi::boxed($combination)),+].into()
            }

            // abi_stable's own attribute for this would make every plugin depend on
            // abi_stable by name. The symbol is its `ROOT_MODULE_LOADER_NAME`.
            #[unsafe(export_name = "_1as_0lib_1header_0root_bmodule_bloader")]
            static __HEADER: $crate::abi::library::LibHeader = {
                use $crate::abi::{PluginRef, library, root_module};

                extern "C" fn load() -> library::RootModuleResult {
                    library::__call_root_module_loader(|| root_module(__combinations))
                }

                let check = library::CheckTypeLayout::Yes;
                // SAFETY: `load` returns a `PluginRef`, as the header says.
                unsafe { library::LibHeader::from_constructor::<PluginRef>(load, check) }
            };
        };
    };
}
