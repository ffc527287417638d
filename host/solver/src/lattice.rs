//! The lattice of all hands of up to n dice, in which each hand is linked to the hands with one die
//! more and one die fewer.
//!
//! Each throw of a turn takes two sweeps over these links. In the sweep down, a keep is worth the
//! mean of the hands with one die more. In the sweep up, a hand is worth the best of its subsets.
//!
//! Hands are numbered in the order in which the sweeps write them: by size, so that the whole rolls
//! come last, and then by pattern.

use std::{ops::Range, sync::OnceLock};

use noppa_engine::{DiceSet, Hand, Limits, MAX_SIDES};

use crate::slots::HandIndices;

/// The value of a hand in the sweeps, which is one number or a SIMD vector of numbers.
pub(crate) trait Worth: Copy {
    fn plus(self, other: Self) -> Self;
    fn times(self, factor: f64) -> Self;
    fn best(self, other: Self) -> Self;
}

impl Worth for f64 {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn times(self, factor: f64) -> Self {
        self * factor
    }

    #[inline(always)]
    fn best(self, other: Self) -> Self {
        // This is one instruction, whereas `f64::max` also has to check for NaN.
        if self > other { self } else { other }
    }
}

/// Calls a function with `$count`, which is from 1 to 12, as its last generic argument. The
/// compiler can then unroll the function's loop over that many hands.
macro_rules! unrolled {
    ($count:expr, $function:ident $arguments:tt) => {
        unrolled!($count, $function $arguments, 1 2 3 4 5 6 7 8 9 10 11 12)
    };
    ($count:expr, $function:ident $arguments:tt, $($each:literal)*) => {
        match $count {
            $($each => $function::<_, $each> $arguments,)*
            _ => unreachable!("a die has at most {MAX_SIDES} sides"),
        }
    };
}

/// All the hands of one size and pattern, such as "a pair and three other faces". They have the
/// same number of subsets with one die fewer, so a loop over them has no branch to mispredict.
struct Pattern {
    hands: Range<usize>,
    parts: usize,
    /// The chance of each of these hands when that number of dice is thrown.
    chance: f64,
    /// For each hand, the numbers of its subsets with one die fewer.
    smaller: HandIndices,
}

/// The keeps of one size.
struct Size {
    hands: Range<usize>,
    /// For each keep, the hands with one die more. They are numbered from the first hand of that
    /// size.
    larger: HandIndices,
}

pub(crate) struct Lattice {
    dice: DiceSet,
    /// The number of each hand, indexed by its size and then by [`DiceSet::index`].
    numbers: Vec<Vec<usize>>,
    /// The sizes from the largest keeps down to the empty keep.
    sizes: Vec<Size>,
    /// The patterns from single dice up to the whole rolls.
    patterns: Vec<Pattern>,
    rolls: Vec<Hand>,
    /// Every hand, by its number.
    hands: Vec<Hand>,
    /// The results of [`Lattice::keeps_of`], in the order of `rolls`.
    keeps_by_roll: Vec<OnceLock<HandIndices>>,
}

impl Lattice {
    pub fn of(dice: DiceSet) -> &'static Self {
        const COUNTS: usize = Limits::CEILING.dice as usize + 1;
        const SIDES: usize = MAX_SIDES as usize + 1;
        static CACHE: [[OnceLock<Lattice>; COUNTS]; SIDES] =
            [const { [const { OnceLock::new() }; COUNTS] }; SIDES];
        CACHE[usize::from(dice.sides)][usize::from(dice.count)].get_or_init(|| Self::new(dice))
    }

    fn new(dice: DiceSet) -> Self {
        let shown = |hand: Hand| dice.faces().filter(move |&face| hand.count(face) > 0);
        let pattern = |hand: &Hand| (hand.len(), shown(*hand).count(), hand.orderings());
        let sizes = (0..=dice.count).map(|size| dice.with_count(size));
        let mut hands: Vec<Hand> = sizes.clone().flat_map(DiceSet::rolls).collect();
        hands.sort_by_cached_key(pattern);
        let mut lattice = Self {
            dice,
            numbers: sizes.map(|size| vec![0; size.distinct()]).collect(),
            sizes: Vec::new(),
            patterns: Vec::new(),
            rolls: dice.rolls().collect(),
            hands: hands.clone(),
            keeps_by_roll: dice.rolls().map(|_| OnceLock::new()).collect(),
        };
        for (number, &hand) in hands.iter().enumerate() {
            lattice.numbers[usize::from(hand.len())][dice.with_count(hand.len()).index(hand)] =
                number;
        }

        let numbers =
            |alike: &[Hand]| lattice.number(alike[0])..lattice.number(alike[0]) + alike.len();
        let size = |alike: &[Hand]| {
            let hands = numbers(alike);
            let mut larger = HandIndices::default();
            let all = alike
                .iter()
                .flat_map(|keep| dice.faces().map(|face| keep.with(face)));
            larger.extend(all.map(|hand| lattice.number(hand) - hands.end));
            Size { hands, larger }
        };
        let of_pattern = |alike: &[Hand]| {
            let mut smaller = HandIndices::default();
            let parts = alike
                .iter()
                .flat_map(|&hand| shown(hand).map(move |face| hand.minus(Hand::EMPTY.with(face))));
            smaller.extend(parts.map(|part| lattice.number(part)));
            Pattern {
                hands: numbers(alike),
                parts: shown(alike[0]).count(),
                chance: dice.with_count(alike[0].len()).probability(alike[0]),
                smaller,
            }
        };
        let sizes = hands
            .chunk_by(|a, b| a.len() == b.len())
            .rev()
            .skip(1)
            .map(size)
            .collect();
        let patterns = hands[1..]
            .chunk_by(|a, b| pattern(a) == pattern(b))
            .map(of_pattern)
            .collect();
        Self {
            sizes,
            patterns,
            ..lattice
        }
    }

    /// The total number of hands of all sizes.
    #[inline]
    pub fn hands(&self) -> usize {
        self.keeps() + self.rolls.len()
    }

    /// How many hands are smaller than a whole roll. This is also the number of the first whole
    /// roll.
    #[inline]
    pub fn keeps(&self) -> usize {
        self.sizes[0].hands.end
    }

    /// The whole rolls with their numbers, in the order of a score table.
    pub fn rolls(&self) -> impl Iterator<Item = (Hand, usize)> {
        let numbers = &self.numbers[usize::from(self.dice.count)];
        self.rolls.iter().copied().zip(numbers.iter().copied())
    }

    #[inline]
    pub fn number(&self, hand: Hand) -> usize {
        let size = hand.len();
        self.numbers[usize::from(size)][self.dice.with_count(size).index(hand)]
    }

    #[inline]
    pub fn hand(&self, number: usize) -> Hand {
        self.hands[number]
    }

    /// The numbers of the [`Hand::keeps`] of the roll that has this [`DiceSet::index`].
    #[inline]
    pub fn keeps_of(&self, roll: usize) -> &HandIndices {
        self.keeps_by_roll[roll].get_or_init(|| {
            let mut keeps = HandIndices::default();
            keeps.extend(self.rolls[roll].keeps().map(|kept| self.number(kept)));
            keeps
        })
    }

    /// How many steps the sweeps of a turn with `rolls` rolls take, as a measure of its work.
    pub fn steps(&self, rolls: usize) -> usize {
        2 * (rolls - 1).max(1) * self.keeps() * usize::from(self.dice.sides) + self.rolls.len()
    }

    /// Computes the worth of each keep before its throw, from the worth of each whole roll.
    #[inline(always)]
    pub fn average_down<W: Worth>(&self, hands: &mut [W]) {
        unrolled!(self.dice.sides, average(&self.sizes, hands));
    }

    /// Raises each hand to the worth of its best subset. Also returns the mean of the raised rolls
    /// when all the dice are thrown, which costs almost nothing extra.
    #[inline(always)]
    pub fn maximize_up<W: Worth>(&self, hands: &mut [W]) -> W {
        let nothing = hands[0].times(0.0);
        let mut mean = nothing;
        for pattern in &self.patterns {
            let sum = unrolled!(pattern.parts, raise(pattern, hands, nothing));
            if pattern.hands.start >= self.keeps() {
                mean = mean.plus(sum.times(pattern.chance));
            }
        }
        mean
    }

    /// Moves the probability of each keep to the rolls that throwing the other dice can bring.
    pub fn throw(&self, chances: &mut [f64]) {
        let sides = self.dice.sides;
        for Size { hands, larger } in self.sizes.iter().rev() {
            for (keep, larger) in hands.clone().zip(larger.groups(sides.into())) {
                let share = std::mem::take(&mut chances[keep]) / f64::from(sides);
                larger.for_each(|hand| chances[hands.end + hand] += share);
            }
        }
    }

    /// Moves the probability of each roll to its best keep, judged by `worth`.
    pub fn keep_best(&self, worth: &[f64], chances: &mut [f64]) {
        let mut best: Vec<usize> = (0..self.hands()).collect();
        for pattern in &self.patterns {
            for (hand, parts) in pattern
                .hands
                .clone()
                .zip(pattern.smaller.groups(pattern.parts))
            {
                let itself = (hand < self.keeps()).then_some(hand);
                best[hand] = (parts.map(|part| best[part]).chain(itself))
                    .reduce(|a, b| if worth[b] > worth[a] { b } else { a })
                    .expect("every hand has a part");
            }
        }
        for (_, roll) in self.rolls() {
            chances[best[roll]] += std::mem::take(&mut chances[roll]);
        }
    }
}

#[inline(always)]
fn average<W: Worth, const SIDES: usize>(sizes: &[Size], hands: &mut [W]) {
    for size in sizes {
        let (keeps, larger) = hands.split_at_mut(size.hands.end);
        size.larger.gather(
            larger,
            &mut keeps[size.hands.start..],
            #[inline(always)]
            |keep, larger: [W; SIDES]| {
                // The values are added in pairs, so that the additions need not wait for each
                // other.
                let mut sum = larger[0].plus(larger[1 % SIDES]);
                for pair in 1..SIDES / 2 {
                    sum = sum.plus(larger[2 * pair].plus(larger[2 * pair + 1]));
                }
                if SIDES % 2 == 1 {
                    sum = sum.plus(larger[SIDES - 1]);
                }
                *keep = sum.times(1.0 / SIDES as f64);
            },
        );
    }
}

/// Raises each hand of a pattern to the worth of its best subset, and adds the results to `sum`.
#[inline(always)]
fn raise<W: Worth, const PARTS: usize>(pattern: &Pattern, hands: &mut [W], mut sum: W) -> W {
    let (smaller, own) = hands.split_at_mut(pattern.hands.start);
    pattern.smaller.gather(
        smaller,
        own,
        #[inline(always)]
        |hand, parts: [W; PARTS]| {
            let mut best = *hand;
            for part in parts {
                best = best.best(part);
            }
            *hand = best;
            sum = sum.plus(best);
        },
    );
    sum
}

/// Raises these rolls to at least `worth`.
#[inline(always)]
pub(crate) fn raise_to<W: Worth>(rolls: &HandIndices, worth: W, hands: &mut [W]) {
    rolls.update(
        hands,
        #[inline(always)]
        |roll| roll.best(worth),
    );
}
