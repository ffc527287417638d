//! Makes the same throws as [`SeededThrower`], but eight at a time.
//!
//! Each throw has a ChaCha8 key of its own, and needs only the first few words of that key's stream. A
//! library works out several blocks of one key at once, which took two fifths of a simulation. Here
//! each lane of a vector has a different key instead.

use fearless_simd::{Level, dispatch, prelude::*, u32x8};
use noppa_engine::{DiceSet, PackedHand, SeededThrower, Throw, Thrower};

const LANES: usize = 8;

/// The first four words of every ChaCha state.
const CONSTANTS: [u32; 4] = [0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574];

/// The sixteen words of a ChaCha block, for each lane.
type Blocks = [[u32; LANES]; 16];

/// The dice of one game, before and after a throw.
#[derive(Clone, Copy)]
pub(super) struct Cup {
    pub seed: u64,
    /// The number of the turn in its game.
    pub turn: u32,
    /// The dice on the table.
    pub dice: PackedHand,
    /// How many more are to be thrown.
    pub to_throw: u8,
}

/// Throws the missing dice of every cup. `roll` counts the earlier throws of their turns.
pub(super) fn throw_all<T: AsMut<Cup>>(vectors: Level, cups: &mut [T], roll: u8, sides: u8) {
    for cups in cups.chunks_mut(LANES) {
        let mut blocks: Blocks = [[0; LANES]; 16];
        for (word, constant) in blocks.iter_mut().zip(CONSTANTS) {
            word.fill(constant);
        }
        for (lane, cup) in cups.iter_mut().map(T::as_mut).enumerate() {
            let key = SeededThrower::new(cup.seed).throw_key(cup.turn as usize, roll, cup.dice);
            for (index, part) in key.into_iter().enumerate() {
                blocks[4 + 2 * index][lane] = part as u32;
                blocks[5 + 2 * index][lane] = (part >> 32) as u32;
            }
        }
        dispatch!(vectors, simd => chacha8(simd, &mut blocks));
        for (lane, cup) in cups.iter_mut().map(T::as_mut).enumerate() {
            let words = blocks[..cup.to_throw.into()].iter().map(|word| word[lane]);
            let dice = cup.dice.with_thrown(words, sides);
            cup.dice = dice.unwrap_or_else(|| cup.throw_alone(roll, sides));
        }
    }
}

impl Cup {
    /// The dice on the table after the throw.
    #[cold]
    pub fn throw_alone(self, roll: u8, sides: u8) -> PackedHand {
        let (kept, count) = (self.dice.hand(), self.to_throw);
        let throw = Throw {
            turn: self.turn as usize,
            roll,
            kept,
            dice: DiceSet { count, sides },
        };
        PackedHand::new(kept.plus(SeededThrower::new(self.seed).throw(throw)))
    }
}

/// Replaces each lane's first state by the first block of its stream.
#[inline(always)]
fn chacha8<S: Simd>(simd: S, blocks: &mut Blocks) {
    let mut state = [u32x8::splat(simd, 0); 16];
    for (vector, word) in state.iter_mut().zip(&*blocks) {
        *vector = u32x8::from_slice(simd, word);
    }
    for _ in 0..4 {
        // The columns of the state are mixed first, and then its diagonals.
        quarter_round(&mut state, [0, 4, 8, 12]);
        quarter_round(&mut state, [1, 5, 9, 13]);
        quarter_round(&mut state, [2, 6, 10, 14]);
        quarter_round(&mut state, [3, 7, 11, 15]);
        quarter_round(&mut state, [0, 5, 10, 15]);
        quarter_round(&mut state, [1, 6, 11, 12]);
        quarter_round(&mut state, [2, 7, 8, 13]);
        quarter_round(&mut state, [3, 4, 9, 14]);
    }
    for (word, vector) in blocks.iter_mut().zip(state) {
        let sum = vector + u32x8::from_slice(simd, word);
        word.copy_from_slice(sum.as_slice());
    }
}

#[inline(always)]
fn quarter_round<S: Simd>(state: &mut [u32x8<S>; 16], [a, b, c, d]: [usize; 4]) {
    add_and_mix(state, [a, b, d], 16);
    add_and_mix(state, [c, d, b], 12);
    add_and_mix(state, [a, b, d], 8);
    add_and_mix(state, [c, d, b], 7);
}

#[inline(always)]
fn add_and_mix<S: Simd>(
    state: &mut [u32x8<S>; 16],
    [sum, addend, mixed]: [usize; 3],
    rotation: u32,
) {
    state[sum] += state[addend];
    let bits = state[mixed] ^ state[sum];
    state[mixed] = (bits << rotation) | (bits >> (32 - rotation));
}
