//! The stable binary interface between the game and a plugin. Plugin authors need
//! nothing from here: [`export_combinations!`](crate::export_combinations) wraps their
//! safe [`crate::Combination`] in the [`Combination`] of this module.
//!
//! Libraries compiled against any 1.x must load for ever, so this module may only grow:
//!
//! - A new method goes at the end of [`Combination`] or [`Family`], with a default body.
//! - A new field goes at the end of [`Plugin`].
//! - `last_prefix_field`, the supertraits, and every existing name, signature and
//!   struct stay as they are, and so does the version of `abi_stable`.

#[doc(hidden)]
pub use abi_stable::library;
use abi_stable::{
    StableAbi, declare_root_module_statics,
    library::RootModule,
    package_version_strings,
    prefix_type::PrefixTypeTrait,
    sabi_trait,
    sabi_trait::TD_Opaque,
    sabi_types::VersionStrings,
    std_types::{RBox, ROption, RResult, RSlice, RStr, RString, RVec, Tuple2},
};

use crate::{Dice, DiceSet, Member, WholeFamily};

/// The form of [`crate::Combination`] that is passed between a library and the game.
#[sabi_trait]
pub trait Combination {
    /// See [`crate::Combination::id`].
    fn id(&self) -> RString;

    /// See [`crate::Combination::texts`].
    fn texts(&self, language: RStr<'_>) -> ROption<Texts>;

    /// See [`crate::Combination::place`].
    fn place(&self) -> u32;

    /// See [`crate::Combination::fits`].
    fn fits(&self, dice: u32, sides: u32) -> bool;

    /// See [`crate::Combination::score`].
    #[sabi(last_prefix_field)]
    fn score(&self, faces: RSlice<'_, u32>, sides: u32) -> ROption<u32>;

    /// See [`crate::Combination::on_general_card`]. Since 1.1.
    fn on_general_card(&self) -> bool {
        true
    }
}

/// The form of [`crate::Family`] that is passed between a library and the game. Since 1.1.
#[sabi_trait]
pub trait Family {
    /// See [`crate::Family::ID`].
    fn id(&self) -> RString;

    /// See [`crate::Family::EXAMPLE`].
    fn example(&self) -> RVec<u32>;

    /// See [`crate::Family::title`].
    fn title(&self) -> ROption<Phrase>;

    /// See [`crate::Family::new`].
    #[sabi(last_prefix_field)]
    fn member(&self, numbers: RSlice<'_, u32>) -> RResult<Boxed, Phrase>;
}

/// The stable form of [`crate::Phrase`]: pairs of a language code and the text in that language.
pub type Phrase = RVec<Tuple2<RString, RString>>;

/// The form of [`crate::Texts`] that is passed between a library and the game.
#[repr(C)]
#[derive(StableAbi)]
pub struct Texts {
    /// See [`crate::Texts::name`].
    pub name: RString,
    /// See [`crate::Texts::condition`].
    pub condition: RString,
    /// See [`crate::Texts::scoring`].
    pub scoring: RString,
}

/// A combination of any type.
pub type Boxed = Combination_TO<'static, RBox<()>>;

/// All the combinations of a library.
pub type Combinations = RVec<Boxed>;

/// A family of any type.
pub type BoxedFamily = Family_TO<'static, RBox<()>>;

/// All the families of a library.
pub type Families = RVec<BoxedFamily>;

/// The functions that a library exports.
#[repr(C)]
#[derive(StableAbi)]
#[sabi(kind(Prefix(prefix_ref = PluginRef)), missing_field(option))]
pub struct Plugin {
    /// Makes the library's combinations.
    #[sabi(last_prefix_field)]
    pub combinations: extern "C" fn() -> Combinations,
    /// Makes the library's families. Since 1.1.
    pub families: extern "C" fn() -> Families,
    /// What the library's `Cargo.toml` says about it. Since 1.2.
    pub about: About,
}

/// Three keys of the `[package]` table in a plugin's `Cargo.toml`. A missing key is an empty text.
#[repr(C)]
#[derive(Clone, Copy, StableAbi)]
pub struct About {
    /// The version, such as `0.1.0`.
    pub version: RStr<'static>,
    /// One sentence about the plugin.
    pub description: RStr<'static>,
    /// The URL of the plugin's source code.
    pub repository: RStr<'static>,
}

impl RootModule for PluginRef {
    declare_root_module_statics! {PluginRef}
    const BASE_NAME: &'static str = "noppa_plugin";
    const NAME: &'static str = "noppa_plugin";
    const VERSION_STRINGS: VersionStrings = package_version_strings!();
}

#[doc(hidden)]
pub fn root_module(
    combinations: extern "C" fn() -> Combinations,
    families: extern "C" fn() -> Families,
    package: [Option<&'static str>; 3],
) -> PluginRef {
    let [version, description, repository] = package.map(|text| text.unwrap_or_default().into());
    Plugin {
        combinations,
        families,
        about: About {
            version,
            description,
            repository,
        },
    }
    .leak_into_prefix()
}

pub(crate) fn boxed(combination: impl crate::Combination) -> Boxed {
    Combination_TO::from_value(Exported(combination), TD_Opaque)
}

pub(crate) fn boxed_family(family: WholeFamily<impl crate::Family>) -> BoxedFamily {
    Family_TO::from_value(family, TD_Opaque)
}

fn phrase(phrase: crate::Phrase) -> Phrase {
    let pair = |(code, words): (String, String)| Tuple2(code.into(), words.into());
    phrase.0.into_iter().map(pair).collect()
}

struct Exported<C>(C);

impl<C: crate::Combination> Combination for Exported<C> {
    fn id(&self) -> RString {
        self.0.id().into()
    }

    fn texts(&self, language: RStr<'_>) -> ROption<Texts> {
        let texts = self.0.texts(language.as_str()).map(|texts| Texts {
            name: texts.name.into(),
            condition: texts.condition.into(),
            scoring: texts.scoring.into(),
        });
        texts.into()
    }

    fn place(&self) -> u32 {
        self.0.place()
    }

    fn fits(&self, dice: u32, sides: u32) -> bool {
        self.0.fits(DiceSet::new(dice, sides))
    }

    fn score(&self, faces: RSlice<'_, u32>, sides: u32) -> ROption<u32> {
        self.0.score(Dice::new(faces.as_slice(), sides)).into()
    }

    fn on_general_card(&self) -> bool {
        self.0.on_general_card()
    }
}

impl<F: crate::Family> Family for WholeFamily<F> {
    fn id(&self) -> RString {
        F::ID.into()
    }

    fn example(&self) -> RVec<u32> {
        F::EXAMPLE.into()
    }

    fn title(&self) -> ROption<Phrase> {
        F::title().map(phrase).into()
    }

    fn member(&self, numbers: RSlice<'_, u32>) -> RResult<Boxed, Phrase> {
        let member = F::new(numbers.as_slice()).map(Member::new);
        member.map(boxed).map_err(phrase).into()
    }
}
