//! Indices into a lattice that are checked once for a whole sweep.
//!
//! A step of a sweep is one load and one vector operation. With a bounds check and a shift
//! at every step it would be over twice as many instructions.

#![allow(unsafe_code)]

/// A number is stored times this, so that one scaled addressing mode reaches an element
/// of any size from 8 to 64 bytes.
const SCALE: usize = 8;

/// A list of the numbers of some hands.
#[derive(Default)]
pub(crate) struct Slots {
    scaled: Vec<u16>,
    /// Above every number in the list.
    end: usize,
}

impl Extend<usize> for Slots {
    fn extend<I: IntoIterator<Item = usize>>(&mut self, numbers: I) {
        for number in numbers {
            self.end = self.end.max(number + 1);
            let scaled = u16::try_from(number * SCALE);
            self.scaled.push(scaled.expect("ten dice have 8008 hands"));
        }
    }
}

impl Slots {
    pub fn len(&self) -> usize {
        self.scaled.len()
    }

    /// The numbers, `group` at a time.
    #[inline]
    pub fn groups(
        &self,
        group: usize,
    ) -> impl DoubleEndedIterator<Item = impl Iterator<Item = usize>> {
        let groups = self.scaled.chunks_exact(group);
        groups.map(|group| group.iter().map(|&scaled| usize::from(scaled) / SCALE))
    }

    /// Takes the list `N` hands at a time, and replaces the first of them by what `step`
    /// makes of them all.
    #[inline(always)]
    pub fn update<T: Copy, const N: usize>(
        &self,
        hands: &mut [T],
        mut step: impl FnMut([T; N]) -> T,
    ) {
        const { assert!(size_of::<T>().is_multiple_of(SCALE)) };
        assert!(self.end <= hands.len());
        let start = hands.as_mut_ptr();
        let stride = size_of::<T>() / SCALE;
        for group in self.scaled.as_chunks::<N>().0 {
            // SAFETY: each offset is the size of `T` times a number below `self.end`, so
            // it is that of an element of `hands`, which is borrowed exclusively here.
            unsafe {
                let first = start.byte_add(usize::from(group[0]) * stride);
                let mut values = [*first; N];
                for place in 1..N {
                    values[place] = *start.byte_add(usize::from(group[place]) * stride);
                }
                *first = step(values);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "self.end <= hands.len()")]
    fn a_lattice_that_is_too_short_is_refused() {
        let mut slots = Slots::default();
        slots.extend([0, 3]);
        slots.update(&mut [0.0; 3], |[a, b]: [f64; 2]| a + b);
    }
}
