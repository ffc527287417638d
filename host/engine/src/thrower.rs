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
        // Packs the kept dice into one word. The counts of faces 1 to 6 go in the lower halves of
        // six bytes, and the counts of faces 7 to 12 in the upper halves.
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

/// Returns a random number below `bound`, which is `bound` times a random fraction, rounded down.
/// The fraction is extended with a second random word only if that could change the result.
fn random_below(bound: u32, generator: &mut ChaCha8Rng) -> u32 {
    let mut scaled = || u64::from(generator.next_u32()) * u64::from(bound);
    let mut product = scaled();
    if (product as u32).checked_add(bound - 1).is_none() {
        product += scaled() >> 32;
    }
    (product >> 32) as u32
}
