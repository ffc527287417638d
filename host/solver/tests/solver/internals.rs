//! Tests of two private modules of the solver.
//!
//! The modules import nothing from the rest of the crate, so they are compiled into this binary.
//! Unit tests would make Cargo optimise the whole solver a second time.

use std::f64::consts::PI;

use self::{
    normal::{MeanAndVariance, max_of_normals},
    slots::HandIndices,
};

#[path = "../../src/normal.rs"]
mod normal;
#[path = "../../src/slots.rs"]
#[expect(dead_code, reason = "only the bounds checks are tested here")]
mod slots;

#[test]
#[should_panic(expected = "self.end <= hands.len()")]
fn a_lattice_that_is_too_short_is_not_updated() {
    HandIndices::padded(&[0, 3]).update(&mut [0.0; 3], |hand: f64| hand + 1.0);
}

#[test]
#[should_panic(expected = "self.end <= sources.len()")]
fn a_lattice_that_is_too_short_is_not_read() {
    HandIndices::padded(&[0, 3]).gather(&[0.0; 3], &mut [0.0], |sum, [a, b]| *sum = a + b);
}

#[test]
fn the_higher_of_two_normals_has_the_known_moments() {
    let normal = |mean, variance| MeanAndVariance { mean, variance };
    let is = |found: MeanAndVariance, mean: f64, variance: f64| {
        (found.mean - mean).abs() < 1e-9 && (found.variance - variance).abs() < 1e-9
    };
    let alike = max_of_normals(normal(5.0, 1.0), normal(5.0, 1.0));
    assert!(is(alike, 5.0 + 1.0 / PI.sqrt(), 1.0 - 1.0 / PI));
    let leader = normal(100.0, 4.0);
    let straggler = normal(0.0, 9.0);
    assert!(is(max_of_normals(leader, straggler), 100.0, 4.0));
    assert!(is(max_of_normals(straggler, leader), 100.0, 4.0));
}
