//! Weighted sums fitted by least squares, two targets at a time.
//!
//! Linear algebra crates fuse multiplies and adds where the processor can, which would
//! make seeded games differ between machines.

/// A feature's number and its value; features not listed are 0.
pub(super) type Feature = (usize, f64);

/// The normal equations.
pub(super) struct Regression {
    /// The lower triangle, row by row.
    products: Vec<Vec<f64>>,
    targets: Vec<[f64; 2]>,
}

impl Regression {
    pub fn new(features: usize) -> Self {
        Self {
            products: (1..=features).map(|len| vec![0.0; len]).collect(),
            targets: vec![[0.0; 2]; features],
        }
    }

    /// Asks that these features, in rising order, give these targets.
    pub fn observe(&mut self, features: &[Feature], targets: [f64; 2]) {
        for (at, &(row, value)) in features.iter().enumerate() {
            let products = &mut self.products[row];
            for &(column, other) in &features[..=at] {
                products[column] += value * other;
            }
            for (sum, target) in self.targets[row].iter_mut().zip(targets) {
                *sum += value * target;
            }
        }
    }

    /// The weights, by Cholesky's method. Each feature must have been observed by itself.
    pub fn solve(self) -> Vec<[f64; 2]> {
        let (mut lower, mut weights) = (self.products, self.targets);
        for row in 0..lower.len() {
            for column in 0..=row {
                let known = lower[row].iter().zip(&lower[column][..column]);
                let rest = lower[row][column] - known.map(|(a, b)| a * b).sum::<f64>();
                lower[row][column] = if column == row {
                    rest.sqrt()
                } else {
                    rest / lower[column][column]
                };
            }
        }
        for target in 0..2 {
            for (row, factors) in lower.iter().enumerate() {
                let known = factors.iter().zip(&weights[..row]);
                let known: f64 = known.map(|(factor, weight)| factor * weight[target]).sum();
                weights[row][target] = (weights[row][target] - known) / factors[row];
            }
            for (row, factors) in lower.iter().enumerate().rev() {
                weights[row][target] /= factors[row];
                for column in 0..row {
                    weights[column][target] -= factors[column] * weights[row][target];
                }
            }
        }
        weights
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_weights_that_made_the_targets() {
        let truth = [[2.0, -1.0], [0.5, 4.0], [-3.0, 0.0]];
        let mut regression = Regression::new(3);
        for values in [[1., 0., 0.], [1., 2., 0.], [1., 1., 1.], [0., 3., -2.]] {
            let features: Vec<Feature> = values.into_iter().enumerate().collect();
            let sum = |target: usize| features.iter().map(|&(i, x)| truth[i][target] * x).sum();
            regression.observe(&features, [sum(0), sum(1)]);
        }
        let found = regression.solve();
        for (found, truth) in found.as_flattened().iter().zip(truth.as_flattened()) {
            assert!((found - truth).abs() < 1e-12);
        }
    }
}
