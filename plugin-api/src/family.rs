//! Combinations that differ only by some numbers.

use std::marker::PhantomData;

use crate::{Combination, DEFAULT_PLACE, Dice, DiceSet, Phrase, Texts};

/// The highest number that a family is given.
pub const MAX_NUMBER: u32 = 10_000;

/// The most numbers that a family is given at once.
pub const MAX_NUMBERS: usize = 16;

/// A family of combinations that differ only by some whole numbers. Each value of the type is one
/// member. Players can use any member without writing Rust, for example with `when = "above(4)"` in
/// a rule file.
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

    /// The numbers of a typical member, which lists show as an example of the family.
    const EXAMPLE: &'static [u32];

    /// Makes the member with these numbers, or returns the reason why there is none.
    ///
    /// If there are too many numbers, the reason should say what each number means, as in "give the
    /// lowest sum, and then the highest". The menus show that text when they ask for the numbers.
    ///
    /// There are 1 to [`MAX_NUMBERS`] numbers, each from 0 to [`MAX_NUMBER`]. A reason may have 200
    /// characters.
    fn new(numbers: &[u32]) -> Result<Self, Phrase>;

    /// See [`Combination::texts`].
    fn texts(&self, language: &str) -> Option<Texts>;

    /// See [`Combination::score`].
    fn score(&self, dice: Dice) -> Option<u32>;

    /// See [`Combination::fits`].
    fn fits(&self, _set: DiceSet) -> bool {
        true
    }

    /// The name of the whole family in the menus, in at most 40 characters. By default the name of
    /// the example member is used.
    fn title() -> Option<Phrase> {
        None
    }

    /// The whole family, for [`export_combinations!`](crate::export_combinations).
    fn family() -> WholeFamily<Self> {
        WholeFamily(PhantomData)
    }

    /// Turns this member into a combination with its own id and name.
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

    /// Sets the member's [place](Combination::place) on the card.
    #[must_use]
    pub fn at(self, place: u32) -> Self {
        Self { place, ..self }
    }

    /// Keeps the member [off the general game's card](Combination::on_general_card).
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
