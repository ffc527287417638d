//! Every hand of up to n dice, joined to the hands with one die more or less.
//!
//! A turn is two sweeps over these edges for each throw. Going down, a keep is worth the
//! mean of the six hands with one die more. Going up, a hand is worth the best of its
//! parts. Hands are numbered by size, so that the whole rolls come last.

use std::sync::OnceLock;

use noppa_engine::{Face, Hand, Limits, SIDES};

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

/// The hands of one size that show the same number of different faces, and so have
/// equally many parts. A loop over them has no branch to guess.
struct Shelf {
    parts: usize,
    /// Each hand, followed by its parts with one die less.
    entries: Vec<u16>,
}

pub(crate) struct Lattice {
    /// The number of the first hand of each size.
    first: Vec<usize>,
    /// For each keep, the hands with one die more.
    larger: Vec<[u16; FACES]>,
    /// From the smallest hands to the largest.
    shelves: Vec<Shelf>,
    rolls: Vec<Hand>,
    /// The chance of each roll when all dice are thrown.
    chances: Vec<f64>,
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
        let number = |hand: Hand| (first[usize::from(hand.len())] + hand.index()) as u16;
        let faces: Vec<Face> = Face::all().collect();
        let larger = (0..dice)
            .flat_map(Hand::all)
            .map(|keep| std::array::from_fn(|face| number(keep.with(faces[face]))))
            .collect();
        let mut shelves = Vec::new();
        for size in 1..=dice {
            let mut entries = [const { Vec::new() }; FACES];
            for hand in Hand::all(size) {
                let shown = Face::all().filter(|&face| hand.count(face) > 0);
                let shelf = &mut entries[shown.clone().count() - 1];
                shelf.push(number(hand));
                shelf.extend(shown.map(|face| number(hand.minus(Hand::EMPTY.with(face)))));
            }
            let filled = (1..).zip(entries).take(size.into());
            shelves.extend(filled.map(|(parts, entries)| Shelf { parts, entries }));
        }
        Self {
            first,
            larger,
            shelves,
            rolls: Hand::all(dice).collect(),
            chances: Hand::all(dice).map(Hand::probability).collect(),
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
        self.larger.len()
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
        2 * usize::from(rolls - 1) * self.keeps() * FACES + 2 * self.rolls.len()
    }

    /// From what each roll is worth, finds what each keep is worth before its throw.
    #[inline(always)]
    pub fn average_down<W: Worth>(&self, hands: &mut [W]) {
        for (keep, larger) in self.larger.iter().enumerate().rev() {
            let [a, b, c, d, e, f] = *larger;
            let low = hands[usize::from(a)].plus(hands[usize::from(b)]);
            let middle = hands[usize::from(c)].plus(hands[usize::from(d)]);
            let high = hands[usize::from(e)].plus(hands[usize::from(f)]);
            hands[keep] = low.plus(middle).plus(high).times(1.0 / FACES as f64);
        }
    }

    /// Raises each hand to the best of its parts.
    #[inline(always)]
    pub fn best_up<W: Worth>(&self, hands: &mut [W]) {
        for Shelf { parts, entries } in &self.shelves {
            match parts {
                1 => raise::<W, 2>(entries, hands),
                2 => raise::<W, 3>(entries, hands),
                3 => raise::<W, 4>(entries, hands),
                4 => raise::<W, 5>(entries, hands),
                5 => raise::<W, 6>(entries, hands),
                _ => raise::<W, 7>(entries, hands),
            }
        }
    }

    /// The mean of the rolls when all dice are thrown.
    #[inline(always)]
    pub fn first_throw<W: Worth>(&self, hands: &[W]) -> W {
        let rolls = &hands[self.keeps()..];
        let mut sum = rolls[0].times(self.chances[0]);
        for (roll, &chance) in rolls.iter().zip(&self.chances).skip(1) {
            sum = sum.plus(roll.times(chance));
        }
        sum
    }

    /// Moves the chance of each keep to the rolls that its throw brings.
    pub fn throw(&self, chances: &mut [f64]) {
        for (keep, larger) in self.larger.iter().enumerate() {
            let share = std::mem::take(&mut chances[keep]) / FACES as f64;
            for &hand in larger {
                chances[usize::from(hand)] += share;
            }
        }
    }

    /// Moves the chance of each roll to its best keep, given what the keeps are worth.
    pub fn keep_best(&self, worth: &[f64], chances: &mut [f64]) {
        let mut best: Vec<usize> = (0..self.hands()).collect();
        for Shelf { parts, entries } in &self.shelves {
            for entry in entries.chunks_exact(parts + 1) {
                let hand = usize::from(entry[0]);
                let is_keep = hand < self.keeps();
                let candidates = entry[usize::from(!is_keep)..].iter();
                best[hand] = candidates
                    .map(|&part| best[usize::from(part)])
                    .reduce(|a, b| if worth[b] > worth[a] { b } else { a })
                    .expect("every hand has a part");
            }
        }
        for roll in self.keeps()..self.hands() {
            chances[best[roll]] += std::mem::take(&mut chances[roll]);
        }
    }
}

#[inline(always)]
fn raise<W: Worth, const ENTRY: usize>(entries: &[u16], hands: &mut [W]) {
    for entry in entries.as_chunks::<ENTRY>().0 {
        let mut best = hands[usize::from(entry[0])];
        for &part in &entry[1..] {
            best = best.best(hands[usize::from(part)]);
        }
        hands[usize::from(entry[0])] = best;
    }
}
