//! Where throws and lots come from.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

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

/// A source of throws and lots.
pub trait Thrower {
    /// The `throw.dice` new dice.
    fn throw(&mut self, throw: Throw) -> Hand;

    /// One of the tied seats, of which there are at least two.
    fn lot(&mut self, tied: &[Seat]) -> Seat;
}

/// Fair dice that depend only on a seed and on the throw being made.
///
/// So undoing a move and making it again brings the same dice, while the dice after one
/// keep tell nothing of those after another. The generator is ChaCha8 by name, and
/// its words are turned into draws here, since `rand` may change its own ways.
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
    /// The dice of the game with this seed.
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }

    /// Draws the order of play.
    ///
    /// # Panics
    /// If there are more players than a game can seat.
    pub fn shuffle<T>(self, players: &mut [T]) {
        const SEATS: u32 = 12;
        const { assert!(Limits::CEILING.players as u32 <= SEATS) };
        assert!(players.len() <= SEATS as usize);
        // One draw picks among the orders of twelve, and its digits place each player.
        let mut order = random_below(
            (1..=SEATS).product(),
            &mut self.generator(Purpose::Order, [0; 2]),
        );
        for (seat, seats) in (1..players.len()).zip(2..) {
            players.swap(seat, (order % seats) as usize);
            order /= seats;
        }
    }

    fn generator(self, purpose: Purpose, details: [u64; 2]) -> ChaCha8Rng {
        let words = [self.seed, purpose as u64, details[0], details[1]].map(u64::to_le_bytes);
        let mut key = [0; 32];
        key.copy_from_slice(words.as_flattened());
        ChaCha8Rng::from_seed(key)
    }
}

impl Thrower for SeededThrower {
    fn throw(&mut self, throw: Throw) -> Hand {
        let moment = (throw.turn as u64) << 8 | u64::from(throw.roll);
        // Faces 1 to 6 have a byte each, and 7 to 12 the upper halves of the same bytes.
        let kept = Face::up_to(MAX_SIDES).map(|face| {
            let half = face.index() / 6;
            let byte = 5 - face.index() % 6;
            u64::from(throw.kept.count(face)) << (8 * byte + 4 * half)
        });
        let mut generator = self.generator(Purpose::Throw, [moment, kept.sum()]);
        (0..throw.dice.count)
            .filter_map(|_| {
                Face::new(1 + random_below(throw.dice.sides.into(), &mut generator) as u8)
            })
            .collect()
    }

    fn lot(&mut self, tied: &[Seat]) -> Seat {
        tied[random_below(tied.len() as u32, &mut self.generator(Purpose::Lot, [0; 2])) as usize]
    }
}

/// A number below the bound: the whole part of the bound times a random fraction. The
/// fraction gets a second word only if that could change the result.
fn random_below(bound: u32, generator: &mut ChaCha8Rng) -> u32 {
    let mut scaled = || u64::from(generator.next_u32()) * u64::from(bound);
    let mut product = scaled();
    if (product as u32).checked_add(bound - 1).is_none() {
        product += scaled() >> 32;
    }
    (product >> 32) as u32
}
