//! Curves, which give a chance for every number of points that a player may need.

use std::ops::RangeInclusive;

use noppa_engine::Points;

/// A chance as a function of the points needed. It falls as the need rises, and is constant beyond
/// both ends of the stored range.
#[derive(Clone, Debug, Default)]
pub(crate) struct Curve {
    first: Points,
    /// The chances from the need `first` up. This is only empty in a placeholder that is yet to be
    /// computed.
    chances: Box<[f32]>,
}

impl Curve {
    /// The curve of a full card. The chance is 1 for a negative need, 0 for a positive need, and
    /// `level` for a need of exactly 0, which against a rival is a tie.
    pub fn at_the_end(level: f32) -> Self {
        Self::new(-1, &[1.0, level, 0.0])
    }

    /// Makes a curve from the chances for the needs from `first` up. Repeated values at the ends
    /// are dropped.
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

    /// The range of needs that is stored. The curve is constant outside it.
    #[inline]
    pub fn needs(&self) -> RangeInclusive<Points> {
        self.first..=self.first + self.chances.len() as Points - 1
    }

    #[inline]
    pub fn at(&self, need: Points) -> f32 {
        self.chances[(need - self.first).clamp(0, self.chances.len() as Points - 1) as usize]
    }

    /// Fills `chances` with the chances for `need`, `need + 1` and so on.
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

    /// The mean chance when the need is uncertain. `needs` has the probabilities that it is `need`,
    /// `need + 1` and so on.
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

    /// Turns this into the curve of the other player in a duel.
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
