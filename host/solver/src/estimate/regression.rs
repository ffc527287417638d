//! Weighted sums fitted by least squares, for many targets at a time.
//!
//! Linear algebra crates fuse multiplies and adds where the processor can, which would
//! make seeded games differ between machines.

/// A feature's number and its value; features not listed are 0.
pub(super) type Feature = (usize, f64);

/// A number for the mean and one for the variance.
pub(super) type Pair = [f64; 2];

/// The normal equations.
pub(super) struct Regression {
    /// The lower triangle column by column, each from the diagonal down.
    products: Vec<Vec<f64>>,
    /// By feature, and then by target.
    targets: Vec<Vec<Pair>>,
}

impl Regression {
    pub fn new(features: usize, targets: usize) -> Self {
        Self {
            products: (1..=features).rev().map(|len| vec![0.0; len]).collect(),
            targets: vec![vec![[0.0; 2]; targets]; features],
        }
    }

    /// Asks that these features, in rising order, give these targets. One target stands for all.
    pub fn observe(&mut self, features: &[Feature], targets: &[Pair]) {
        for (at, &(row, value)) in features.iter().enumerate() {
            let products = &mut self.products[row];
            for &(below, other) in &features[at..] {
                products[below - row] += value * other;
            }
            for (sum, target) in self.targets[row].iter_mut().zip(targets.iter().cycle()) {
                *sum = [sum[0] + value * target[0], sum[1] + value * target[1]];
            }
        }
    }

    /// The weights, by Cholesky's method. Each feature must have been observed by itself.
    /// The inner loops run across many sums, so they become vectors without reordering any.
    pub fn solve(self) -> Vec<Vec<Pair>> {
        let (mut lower, mut weights) = (self.products, self.targets);
        for column in 0..lower.len() {
            let mut known = vec![0.0; lower[column].len()];
            for (earlier, factors) in lower[..column].iter().enumerate() {
                let factors = &factors[column - earlier..];
                add_scaled(&mut known, factors, factors[0]);
            }
            let diagonal = (lower[column][0] - known[0]).sqrt();
            for (factor, known) in lower[column].iter_mut().zip(known) {
                *factor = (*factor - known) / diagonal;
            }
            lower[column][0] = diagonal;
        }
        let factor = |row: usize, column: usize| lower[column][row - column];
        for row in 0..lower.len() {
            let mut known = vec![0.0; 2 * weights[row].len()];
            for (column, weights) in weights[..row].iter().enumerate() {
                add_scaled(&mut known, weights.as_flattened(), factor(row, column));
            }
            for (weight, known) in weights[row].as_flattened_mut().iter_mut().zip(known) {
                *weight = (*weight - known) / factor(row, row);
            }
        }
        for row in (0..lower.len()).rev() {
            let (above, own) = weights.split_at_mut(row);
            let own = own[0].as_flattened_mut();
            own.iter_mut()
                .for_each(|weight| *weight /= factor(row, row));
            for (column, weights) in above.iter_mut().enumerate() {
                add_scaled(weights.as_flattened_mut(), own, -factor(row, column));
            }
        }
        weights
    }
}

fn add_scaled(sums: &mut [f64], terms: &[f64], scale: f64) {
    if scale != 0.0 {
        sums.iter_mut()
            .zip(terms)
            .for_each(|(sum, term)| *sum += term * scale);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_weights_that_made_the_targets() {
        let truth = [[2.0, -1.0], [0.5, 4.0], [-3.0, 0.0]];
        let mut regression = Regression::new(3, 1);
        for values in [[1., 0., 0.], [1., 2., 0.], [1., 1., 1.], [0., 3., -2.]] {
            let features: Vec<Feature> = values.into_iter().enumerate().collect();
            let sum = |target: usize| features.iter().map(|&(i, x)| truth[i][target] * x).sum();
            regression.observe(&features, &[[sum(0), sum(1)]]);
        }
        let found = regression.solve().concat();
        for (found, truth) in found.as_flattened().iter().zip(truth.as_flattened()) {
            assert!((found - truth).abs() < 1e-12);
        }
    }
}
