//! Every hand of up to n dice, joined to the hands with one die more or less.
//!
//! A turn is two sweeps over these edges for each throw. Going down, a keep is worth the
//! mean of the six hands with one die more. Going up, a hand is worth the best of its
//! parts. Hands are numbered by size, so that the whole rolls come last.

use std::{collections::BTreeMap, sync::OnceLock};

use noppa_engine::{Face, Hand, Limits, SIDES};

use crate::slots::Slots;

const FACES: usize = SIDES as usize;

/// What the sweeps work on: one number, or a vector of them.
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
        // One instruction, where `f64::max` also looks for NaN.
        if self > other { self } else { other }
    }
}

/// Hands of one size and pattern, such as "a pair and three other faces". They have
/// equally many parts, so a loop over them has no branch to guess.
struct Shelf {
    parts: usize,
    /// The chance of each hand, when so many dice are thrown.
    chance: f64,
    /// Each hand, followed by its parts with one die less.
    entries: Slots,
}

impl Shelf {
    fn all(size: u8, number: impl Fn(Hand) -> usize) -> impl Iterator<Item = Self> {
        let mut shelves = BTreeMap::new();
        for hand in Hand::all(size) {
            let shown = Face::all().filter(|&face| hand.count(face) > 0);
            let parts = shown.clone().count();
            let shelf = shelves.entry((parts, hand.orderings())).or_insert(Self {
                parts,
                chance: hand.probability(),
                entries: Slots::default(),
            });
            let smaller = shown.map(|face| hand.minus(Hand::EMPTY.with(face)));
            let entry = [hand].into_iter().chain(smaller);
            shelf.entries.extend(entry.map(&number));
        }
        shelves.into_values()
    }

    /// Raises each hand to the best of its parts, and adds the results to `sum`.
    #[inline(always)]
    fn raise<W: Worth>(&self, hands: &mut [W], sum: &mut W) {
        match self.parts {
            1 => self.raise_by::<W, 2>(hands, sum),
            2 => self.raise_by::<W, 3>(hands, sum),
            3 => self.raise_by::<W, 4>(hands, sum),
            4 => self.raise_by::<W, 5>(hands, sum),
            5 => self.raise_by::<W, 6>(hands, sum),
            _ => self.raise_by::<W, 7>(hands, sum),
        }
    }

    #[inline(always)]
    fn raise_by<W: Worth, const ENTRY: usize>(&self, hands: &mut [W], sum: &mut W) {
        self.entries.update(
            hands,
            #[inline(always)]
            |entry: [W; ENTRY]| {
                let mut best = entry[0];
                for &part in &entry[1..] {
                    best = best.best(part);
                }
                *sum = sum.plus(best);
                best
            },
        );
    }
}

pub(crate) struct Lattice {
    /// The number of the first hand of each size.
    first: Vec<usize>,
    /// From the largest keep to the smallest: each, followed by the hands with a die more.
    larger: Slots,
    /// From the smallest keeps to the largest.
    keep_shelves: Vec<Shelf>,
    roll_shelves: Vec<Shelf>,
    rolls: Vec<Hand>,
}

impl Lattice {
    pub fn of(dice: u8) -> &'static Self {
        const SIZES: usize = Limits::CEILING.dice as usize + 1;
        static MADE: [OnceLock<Lattice>; SIZES] = [const { OnceLock::new() }; SIZES];
        MADE[usize::from(dice)].get_or_init(|| Self::new(dice))
    }

    fn new(dice: u8) -> Self {
        let first: Vec<usize> = (0..=dice)
            .map(|size| (0..size).map(Hand::distinct).sum())
            .collect();
        let number = |hand: Hand| first[usize::from(hand.len())] + hand.index();
        let mut larger = Slots::default();
        for keep in (0..dice).rev().flat_map(Hand::all) {
            larger.extend([number(keep)]);
            larger.extend(Face::all().map(|face| number(keep.with(face))));
        }
        Self {
            larger,
            keep_shelves: (1..dice)
                .flat_map(|size| Shelf::all(size, number))
                .collect(),
            roll_shelves: Shelf::all(dice, number).collect(),
            rolls: Hand::all(dice).collect(),
            first,
        }
    }

    /// The number of hands of every size.
    #[inline]
    pub fn hands(&self) -> usize {
        self.keeps() + self.rolls.len()
    }

    /// The number of hands short of a whole roll, which is the number of the first roll.
    #[inline]
    pub fn keeps(&self) -> usize {
        self.first[self.first.len() - 1]
    }

    /// The whole rolls, in the order of [`Hand::index`].
    pub fn rolls(&self) -> &[Hand] {
        &self.rolls
    }

    #[inline]
    pub fn number(&self, hand: Hand) -> usize {
        self.first[usize::from(hand.len())] + hand.index()
    }

    /// The steps in the sweeps of one turn, as a measure of its work.
    pub fn steps(&self, rolls: u8) -> usize {
        2 * usize::from((rolls - 1).max(1)) * self.keeps() * FACES + self.rolls.len()
    }

    /// From what each roll is worth, finds what each keep is worth before its throw.
    #[inline(always)]
    pub fn average_down<W: Worth>(&self, hands: &mut [W]) {
        self.larger.update(
            hands,
            #[inline(always)]
            |[_, a, b, c, d, e, f]: [W; 1 + FACES]| {
                let sum = a.plus(b).plus(c.plus(d)).plus(e.plus(f));
                sum.times(1.0 / FACES as f64)
            },
        );
    }

    /// Raises each hand to the best of its parts. Gives the mean of the raised rolls when
    /// all dice are thrown, which costs next to nothing on the way.
    #[inline(always)]
    pub fn best_up<W: Worth>(&self, hands: &mut [W]) -> W {
        let nothing = hands[0].times(0.0);
        for shelf in &self.keep_shelves {
            shelf.raise(hands, &mut { nothing });
        }
        let mut mean = nothing;
        for shelf in &self.roll_shelves {
            let mut sum = nothing;
            shelf.raise(hands, &mut sum);
            mean = mean.plus(sum.times(shelf.chance));
        }
        mean
    }

    /// Moves the chance of each keep to the rolls that its throw brings.
    pub fn throw(&self, chances: &mut [f64]) {
        for mut entry in self.larger.groups(1 + FACES).rev() {
            let keep = entry.next().expect("an entry starts with its keep");
            let share = std::mem::take(&mut chances[keep]) / FACES as f64;
            entry.for_each(|hand| chances[hand] += share);
        }
    }

    /// Moves the chance of each roll to its best keep, given what the keeps are worth.
    pub fn keep_best(&self, worth: &[f64], chances: &mut [f64]) {
        let mut best: Vec<usize> = (0..self.hands()).collect();
        for shelf in self.keep_shelves.iter().chain(&self.roll_shelves) {
            for mut entry in shelf.entries.groups(1 + shelf.parts) {
                let hand = entry.next().expect("an entry starts with its hand");
                let itself = (hand < self.keeps()).then_some(hand);
                best[hand] = (entry.map(|part| best[part]).chain(itself))
                    .reduce(|a, b| if worth[b] > worth[a] { b } else { a })
                    .expect("every hand has a part");
            }
        }
        for roll in self.keeps()..self.hands() {
            chances[best[roll]] += std::mem::take(&mut chances[roll]);
        }
    }
}

/// Raises these rolls to at least `worth`.
#[inline(always)]
pub(crate) fn offer<W: Worth>(rolls: &Slots, worth: W, hands: &mut [W]) {
    rolls.update(
        hands,
        #[inline(always)]
        |[roll]: [W; 1]| roll.best(worth),
    );
}
