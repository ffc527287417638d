//! A chance for every number of points needed.

use std::ops::RangeInclusive;

use noppa_engine::Points;

/// It falls as the need rises, and is level beyond both of its ends.
#[derive(Clone, Debug, Default)]
pub(crate) struct Curve {
    first: Points,
    /// Empty only until it is worked out.
    chances: Box<[f32]>,
}

impl Curve {
    /// That of a full card, where `level` is what it is worth to need nothing and be no further.
    pub fn at_the_end(level: f32) -> Self {
        Self::new(-1, &[1.0, level, 0.0])
    }

    /// The chances from the need `first` up. Level ends are not kept.
    pub fn new(first: Points, mut chances: &[f32]) -> Self {
        while matches!(chances, [.., before, last] if before == last) {
            chances = &chances[..chances.len() - 1];
        }
        let level = chances
            .windows(2)
            .take_while(|two| two[0] == two[1])
            .count();
        Self {
            first: first + level as Points,
            chances: chances[level..].into(),
        }
    }

    /// The needs beyond which it is level.
    #[inline]
    pub fn needs(&self) -> RangeInclusive<Points> {
        self.first..=self.first + self.chances.len() as Points - 1
    }

    #[inline]
    pub fn at(&self, need: Points) -> f32 {
        self.chances[(need - self.first).clamp(0, self.chances.len() as Points - 1) as usize]
    }

    /// Writes the chances from this need up.
    #[inline(always)]
    pub fn copy_to(&self, need: Points, chances: &mut [f32]) {
        let own = &*self.chances;
        let room = chances.len() as Points;
        let start = need - self.first;
        if let Some(inside) = (own.get(start as usize..)).and_then(|own| own.get(..chances.len())) {
            return chances.copy_from_slice(inside);
        }
        let before = (-start).clamp(0, room) as usize;
        let inside = own.get(start.max(0) as usize..).unwrap_or_default();
        let end = chances.len().min(before + inside.len());
        chances[..before].fill(own[0]);
        chances[before..end].copy_from_slice(&inside[..end - before]);
        chances[end..].fill(own[own.len() - 1]);
    }

    /// The chance when the need is this one or one of those after it, with these chances.
    pub fn mean(&self, need: Points, needs: &[f32]) -> f64 {
        const AT_ONCE: usize = 16;
        let mut sums = [0.0; AT_ONCE];
        let mut chances = [0.0; AT_ONCE];
        for (need, needs) in (need..).step_by(AT_ONCE).zip(needs.chunks(AT_ONCE)) {
            self.copy_to(need, &mut chances);
            for ((sum, chance), weight) in sums.iter_mut().zip(chances).zip(needs) {
                *sum += chance * weight;
            }
        }
        sums.into_iter().map(f64::from).sum()
    }

    /// The same as the other of two rivals sees it.
    pub fn switch_sides(&mut self) {
        self.first = -self.needs().end();
        self.chances.reverse();
        self.chances
            .iter_mut()
            .for_each(|chance| *chance = 1.0 - *chance);
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.chances)
    }
}
