//! Generated input for the property tests of the parsers.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// A configuration that tests the same `cases` inputs in every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A valid input with a few bytes changed, added, removed or repeated. Such an input gets deeper
/// into a parser than random bytes do.
pub fn damaged(valid: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![
        any::<u8>(),
        b'0'..=b'9',
        proptest::sample::select(&b"\"[]{},-; \n\x1b"[..])
    ];
    proptest::collection::vec((0..4, any::<Index>(), byte, 1..12usize), 1..4).prop_map(
        move |edits| {
            let mut bytes = valid.clone();
            for (kind, index, byte, length) in edits {
                let start = index.index(bytes.len());
                let end = (start + length).min(bytes.len() - 1).max(start);
                match kind {
                    0 => bytes[start] = byte,
                    1 => bytes.insert(start, byte),
                    2 => drop(bytes.drain(start..end)),
                    _ => drop(bytes.splice(start..start, bytes[start..end].to_vec())),
                }
            }
            bytes
        },
    )
}
