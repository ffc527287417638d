//! The macro that exports a library's combinations and families, and the helpers that it calls.

use crate::{Combination, Family, WholeFamily, abi};

/// Exports all that a library has. Call it once, with one or more of these:
///
/// - a value that implements [`Combination`];
/// - a whole [`Family`], as `Above::family()`;
/// - an array or a `Vec` of either.
///
/// It also exports the `version`, `description` and `repository` of the crate's `Cargo.toml`, which
/// players see in the list of plugins.
#[macro_export]
macro_rules! export_combinations {
    ($($export:expr),+ $(,)?) => {
        const _: () = {
            // The author's expressions stand outside the block below, so that no name
            // imported there can hide one of theirs.
            fn __exports() -> $crate::export::Exports {
                $crate::export::Exports::default()$(.with($export))+
            }

            // abi_stable's own attribute for this would make every plugin depend on
            // abi_stable by name. The symbol is its `ROOT_MODULE_LOADER_NAME`.
            #[unsafe(export_name = "_1as_0lib_1header_0root_bmodule_bloader")]
            static __HEADER: $crate::abi::library::LibHeader = {
                use $crate::abi::{Combinations, Families, PluginRef, library, root_module};

                extern "C" fn combinations() -> Combinations {
                    __exports().combinations
                }

                extern "C" fn families() -> Families {
                    __exports().families
                }

                extern "C" fn load() -> library::RootModuleResult {
                    // These are read when the author's crate is compiled, and so describe that crate.
                    const PACKAGE: [::core::option::Option<&str>; 3] = [
                        ::core::option_env!("CARGO_PKG_VERSION"),
                        ::core::option_env!("CARGO_PKG_DESCRIPTION"),
                        ::core::option_env!("CARGO_PKG_REPOSITORY"),
                    ];
                    library::__call_root_module_loader(|| {
                        root_module(combinations, families, PACKAGE)
                    })
                }

                let check = library::CheckTypeLayout::Yes;
                // SAFETY: `load` returns a `PluginRef`, as the header says.
                unsafe { library::LibHeader::from_constructor::<PluginRef>(load, check) }
            };
        };
    };
}

#[derive(Default)]
pub struct Exports {
    pub combinations: abi::Combinations,
    pub families: abi::Families,
}

impl Exports {
    pub fn with<Kind>(mut self, export: impl Export<Kind>) -> Self {
        export.add_to(&mut self);
        self
    }
}

/// Anything that can be exported. `Kind` is always inferred, and only keeps the implementations
/// from overlapping.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be exported",
    note = "implement `Combination` for it, or export a `Family` as `TheType::family()`"
)]
pub trait Export<Kind> {
    fn add_to(self, exports: &mut Exports);
}

pub enum OneCombination {}
pub enum OneFamily {}

impl<C: Combination> Export<OneCombination> for C {
    fn add_to(self, exports: &mut Exports) {
        exports.combinations.push(abi::boxed(self));
    }
}

impl<F: Family> Export<OneFamily> for WholeFamily<F> {
    fn add_to(self, exports: &mut Exports) {
        exports.families.push(abi::boxed_family(self));
    }
}

impl<Kind, E: Export<Kind>> Export<Vec<Kind>> for Vec<E> {
    fn add_to(self, exports: &mut Exports) {
        self.into_iter().for_each(|export| export.add_to(exports));
    }
}

impl<Kind, E: Export<Kind>, const N: usize> Export<Vec<Kind>> for [E; N] {
    fn add_to(self, exports: &mut Exports) {
        Vec::from(self).add_to(exports);
    }
}
