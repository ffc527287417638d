//! Combinations that differ only by some numbers.

use std::marker::PhantomData;

use crate::{Combination, DEFAULT_PLACE, Dice, DiceSet, Phrase, Texts};

/// The highest number that a family is given.
pub const MAX_NUMBER: u32 = 10_000;

/// The most numbers that a family is given at once.
pub const MAX_NUMBERS: usize = 16;

/// Combinations that differ only by some whole numbers. A value of the type is one
/// member, and players ask for any other without Rust: `when = "above(4)"` in a rule file.
///
/// As with a [`Combination`], every method must be a pure function.
///
/// ```
/// use noppa_plugin_api::{Dice, Family, Phrase, Texts, export_combinations};
///
/// struct Above(u32);
///
/// impl Family for Above {
///     const ID: &str = "above";
///     const EXAMPLE: &[u32] = &[3];
///
///     fn new(numbers: &[u32]) -> Result<Self, Phrase> {
///         match numbers {
///             &[face] => Ok(Self(face)),
///             _ => Err("give one face".into()),
///         }
///     }
///     fn texts(&self, _language: &str) -> Option<Texts> {
///         let condition = format!("every die is above {}", self.0);
///         Some(Texts::new("High dice", condition, "the sum of all dice"))
///     }
///     fn score(&self, dice: Dice) -> Option<u32> {
///         dice.all(|face| face > self.0).then(|| dice.sum())
///     }
/// }
///
/// export_combinations![Above::family(), Above(4).named("top-dice", "Top dice")];
/// ```
pub trait Family: Sized + 'static {
    /// The word before the numbers in a rule file, so it must never change. It has the
    /// form of a [`Combination::id`].
    const ID: &'static str;

    /// The numbers of a typical member, by which lists show the family.
    const EXAMPLE: &'static [u32];

    /// The member with these numbers, or why there is none, such as "give one face".
    ///
    /// There are 1 to [`MAX_NUMBERS`] numbers, each from 0 to [`MAX_NUMBER`]. A reason has
    /// at most 200 characters.
    fn new(numbers: &[u32]) -> Result<Self, Phrase>;

    /// See [`Combination::texts`].
    fn texts(&self, language: &str) -> Option<Texts>;

    /// See [`Combination::score`].
    fn score(&self, dice: Dice) -> Option<u32>;

    /// See [`Combination::fits`].
    fn fits(&self, _set: DiceSet) -> bool {
        true
    }

    /// What the menus call the whole family, in at most 40 characters. By default it has
    /// the name of its example.
    fn title() -> Option<Phrase> {
        None
    }

    /// The whole family, for [`export_combinations!`](crate::export_combinations).
    fn family() -> WholeFamily<Self> {
        WholeFamily(PhantomData)
    }

    /// This member as a combination with an id and a name of its own.
    fn named(self, id: impl Into<String>, name: impl Into<Phrase>) -> Member<Self> {
        Member {
            id: id.into(),
            name: Some(name.into()),
            ..Member::new(self)
        }
    }
}

/// A family that is ready to be exported; see [`Family::family`].
#[derive(Debug)]
pub struct WholeFamily<F>(PhantomData<F>);

/// A member of a family as a [`Combination`]; see [`Family::named`].
#[derive(Clone, Debug)]
pub struct Member<F> {
    member: F,
    id: String,
    name: Option<Phrase>,
    place: u32,
    on_general_card: bool,
}

impl<F: Family> Member<F> {
    pub(crate) fn new(member: F) -> Self {
        Self {
            member,
            id: F::ID.to_owned(),
            name: None,
            place: DEFAULT_PLACE,
            on_general_card: true,
        }
    }

    /// Gives it a [place](Combination::place).
    #[must_use]
    pub fn at(self, place: u32) -> Self {
        Self { place, ..self }
    }

    /// Keeps it [off the general game's card](Combination::on_general_card).
    #[must_use]
    pub fn off_general_card(self) -> Self {
        Self {
            on_general_card: false,
            ..self
        }
    }
}

impl<F: Family> Combination for Member<F> {
    fn id(&self) -> &str {
        &self.id
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let mut texts = self.member.texts(language)?;
        if let Some(name) = self.name.as_ref().and_then(|name| name.get(language)) {
            name.clone_into(&mut texts.name);
        }
        Some(texts)
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        self.member.score(dice)
    }

    fn fits(&self, set: DiceSet) -> bool {
        self.member.fits(set)
    }

    fn place(&self) -> u32 {
        self.place
    }

    fn on_general_card(&self) -> bool {
        self.on_general_card
    }
}
