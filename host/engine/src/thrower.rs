//! Random throws and lots.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::{DiceSet, Face, Hand, Limits, MAX_SIDES, Seat};

/// A throw that is about to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    /// How many turns the game has had before this one.
    pub turn: usize,
    /// How many throws this turn has had before this one.
    pub roll: u8,
    /// The dice that stay on the table.
    pub kept: Hand,
    /// The dice that are thrown.
    pub dice: DiceSet,
}

/// A hand in one word, with four bits for the count of each face. Adding two words adds the hands.
///
/// The counts of faces 1 to 6 are in the lower halves of six bytes, and those of faces 7 to 12 in the
/// upper halves. Seeded dice depend on this layout, so it never changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PackedHand(u64);

impl PackedHand {
    #[inline]
    fn shift(face_index: usize) -> usize {
        const SHIFTS: [u8; MAX_SIDES as usize] = [40, 32, 24, 16, 8, 0, 44, 36, 28, 20, 12, 4];
        SHIFTS[face_index].into()
    }

    #[inline]
    pub fn new(hand: Hand) -> Self {
        let counts = hand.0.into_iter().enumerate();
        Self(
            counts
                .map(|(face, count)| u64::from(count) << Self::shift(face))
                .sum(),
        )
    }

    #[inline]
    pub fn hand(self) -> Hand {
        Hand(std::array::from_fn(|face| {
            (self.0 >> Self::shift(face)) as u8 & 0xf
        }))
    }

    /// Adds the dice that these first words of a throw's generator give, one for each word. It returns
    /// `None` in the very rare case that some die needs a second word.
    #[inline]
    pub fn with_thrown(mut self, words: impl Iterator<Item = u32>, sides: u8) -> Option<Self> {
        for word in words {
            let product = u64::from(word) * u64::from(sides);
            if needs_second_word(product, sides.into()) {
                return None;
            }
            self.0 += 1 << Self::shift((product >> 32) as usize);
        }
        Some(self)
    }
}

/// A source of throws and lots.
pub trait Thrower {
    /// Throws the dice in `throw.dice` and returns them, without the kept dice.
    fn throw(&mut self, throw: Throw) -> Hand;

    /// Picks the winner among the tied seats, of which there are at least two.
    fn lot(&mut self, tied: &[Seat]) -> Seat;
}

/// Fair dice that depend only on a seed and on the throw being made.
///
/// Undoing a move and making it again brings the same dice, but the dice after one keep say nothing
/// about the dice after another keep.
///
/// Saved games rely on the exact results. So the generator is always ChaCha8, and its output is
/// turned into faces here and not by `rand`, whose methods may change between versions.
#[derive(Clone, Copy, Debug)]
pub struct SeededThrower {
    seed: u64,
}

#[derive(Clone, Copy)]
enum Purpose {
    Order,
    Throw,
    Lot,
}

impl SeededThrower {
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }

    /// Shuffles the players into a random order of play.
    ///
    /// # Panics
    /// If there are more players than a game can seat.
    pub fn shuffle<T>(self, players: &mut [T]) {
        const SEATS: u32 = 12;
        const { assert!(Limits::CEILING.players as u32 <= SEATS) };
        assert!(players.len() <= SEATS as usize);
        // One random number picks among all the orders of twelve players. Each of its digits, in a
        // mixed radix, places one player.
        let mut order = random_below((1..=SEATS).product(), &mut self.generator(Purpose::Order));
        for (seat, seats) in (1..players.len()).zip(2..) {
            players.swap(seat, (order % seats) as usize);
            order /= seats;
        }
    }

    /// The ChaCha8 key of a throw. The parameters are those of a [`Throw`].
    #[inline]
    pub fn throw_key(self, turn: usize, roll: u8, kept: PackedHand) -> [u64; 4] {
        let moment = (turn as u64) << 8 | u64::from(roll);
        [self.seed, Purpose::Throw as u64, moment, kept.0]
    }

    fn generator(self, purpose: Purpose) -> ChaCha8Rng {
        generator_with([self.seed, purpose as u64, 0, 0])
    }
}

fn generator_with(words: [u64; 4]) -> ChaCha8Rng {
    let mut key = [0; 32];
    key.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
    ChaCha8Rng::from_seed(key)
}

impl Thrower for SeededThrower {
    fn throw(&mut self, throw: Throw) -> Hand {
        let key = self.throw_key(throw.turn, throw.roll, PackedHand::new(throw.kept));
        let mut generator = generator_with(key);
        (0..throw.dice.count)
            .filter_map(|_| {
                Face::new(1 + random_below(throw.dice.sides.into(), &mut generator) as u8)
            })
            .collect()
    }

    fn lot(&mut self, tied: &[Seat]) -> Seat {
        tied[random_below(tied.len() as u32, &mut self.generator(Purpose::Lot)) as usize]
    }
}

/// Returns a random number below `bound`, which is `bound` times a random fraction, rounded down.
/// The fraction is extended with a second random word only if that could change the result.
fn random_below(bound: u32, generator: &mut ChaCha8Rng) -> u32 {
    let mut scaled = || u64::from(generator.next_u32()) * u64::from(bound);
    let mut product = scaled();
    if needs_second_word(product, bound) {
        product += scaled() >> 32;
    }
    (product >> 32) as u32
}

#[inline]
fn needs_second_word(product: u64, bound: u32) -> bool {
    (product as u32).checked_add(bound - 1).is_none()
}
