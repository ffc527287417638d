//! Indices into a lattice that are checked once for a whole sweep.
//!
//! A step of a sweep is one load and one vector operation. With a bounds check at every step
//! it would be nearly twice as many instructions.

#![allow(unsafe_code)]

/// How many hands [`HandIndices::update`] loads before it stores any. A load cannot pass a store
/// whose address is still being fetched, so one at a time takes almost twice as long.
const AT_ONCE: usize = 4;

/// A list of hands, by their numbers in the lattice.
#[derive(Default)]
pub(crate) struct HandIndices {
    numbers: Vec<u16>,
    /// Every number in the list is below this.
    end: usize,
}

impl Extend<usize> for HandIndices {
    fn extend<I: IntoIterator<Item = usize>>(&mut self, numbers: I) {
        for number in numbers {
            self.end = self.end.max(number + 1);
            self.numbers.push(
                number
                    .try_into()
                    .expect("a lattice has at most 24,310 hands"),
            );
        }
    }
}

impl HandIndices {
    /// A list for [`HandIndices::update`]. The last hand is repeated to fill its group.
    pub fn padded(numbers: &[usize]) -> Self {
        let mut slots = Self::default();
        slots
            .numbers
            .reserve_exact(numbers.len().next_multiple_of(AT_ONCE));
        let padding = numbers.last().into_iter().cycle();
        let all = numbers.iter().chain(padding).copied();
        slots.extend(all.take(numbers.len().next_multiple_of(AT_ONCE)));
        slots
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.numbers.iter().map(|&number| usize::from(number))
    }

    /// Yields the numbers in groups of `group`.
    #[inline]
    pub fn groups(&self, group: usize) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        let groups = self.numbers.chunks_exact(group);
        groups.map(|group| group.iter().map(|&number| usize::from(number)))
    }

    /// Goes through the list in groups of `N`. Calls `step` with the next of `targets` and the
    /// group's values from `sources`.
    #[inline(always)]
    pub fn gather<T: Copy, const N: usize>(
        &self,
        sources: &[T],
        targets: &mut [T],
        mut step: impl FnMut(&mut T, [T; N]),
    ) {
        assert!(self.end <= sources.len());
        for (group, target) in self.numbers.as_chunks::<N>().0.iter().zip(targets) {
            let mut values = [*target; N];
            for place in 0..N {
                // SAFETY: each number is below `self.end`.
                values[place] = unsafe { *sources.get_unchecked(usize::from(group[place])) };
            }
            step(target, values);
        }
    }

    /// Replaces the value of each listed hand by the result of `step`. The list must be
    /// [`HandIndices::padded`].
    #[inline(always)]
    pub fn update<T: Copy>(&self, hands: &mut [T], step: impl Fn(T) -> T) {
        assert!(self.end <= hands.len());
        for &group in self.numbers.as_chunks::<AT_ONCE>().0 {
            let [a, b, c, d] = [
                group[0] as usize,
                group[1] as usize,
                group[2] as usize,
                group[3] as usize,
            ];
            // SAFETY: each number is below `self.end`.
            unsafe {
                let old = [
                    *hands.get_unchecked(a),
                    *hands.get_unchecked(b),
                    *hands.get_unchecked(c),
                    *hands.get_unchecked(d),
                ];
                *hands.get_unchecked_mut(a) = step(old[0]);
                *hands.get_unchecked_mut(b) = step(old[1]);
                *hands.get_unchecked_mut(c) = step(old[2]);
                *hands.get_unchecked_mut(d) = step(old[3]);
            }
        }
    }
}
