//! Writing solutions and reading them back.

use noppa_solver::{ReadError, Solution};
use proptest::prelude::*;

use crate::sample::*;

proptest! {
    #![proptest_config(config(50))]

    #[test]
    fn a_written_solution_is_read_back_unchanged(rules in small_rules()) {
        let solution = solve(&rules);
        let written = bytes(&solution);
        let read = Solution::read_from(&rules, rules.start(), &written[..]).unwrap();
        prop_assert_eq!(read.value(rules.start()), solution.value(rules.start()));
        prop_assert_eq!(bytes(&read), written);
    }
}

#[test]
fn any_change_of_a_byte_or_of_the_length_is_noticed() {
    let rules = random_rules(2, 2, 4, 3);
    let written = bytes(&solve(&rules));
    let read = |bytes: &[u8]| Solution::read_from(&rules, rules.start(), bytes).unwrap_err();
    for index in 0..written.len() {
        assert!(matches!(read(&written[..index]), ReadError::Damaged));
        let mut changed = written.clone();
        changed[index] ^= 0x10;
        match index {
            8..12 => assert!(matches!(read(&changed), ReadError::OtherVersion)),
            12..28 => assert!(matches!(read(&changed), ReadError::OtherGame)),
            _ => assert!(matches!(read(&changed), ReadError::Damaged)),
        }
    }
    let longer = [&written[..], &[0]].concat();
    assert!(matches!(read(&longer), ReadError::Damaged));
}

#[test]
fn one_changed_point_or_another_card_makes_another_key() {
    let rules = one_die(2, &[[1, 2, 3, 4, 5, 6], [0, 0, 0, 0, 0, 9]]);
    let changed = one_die(2, &[[1, 2, 3, 4, 5, 6], [0, 0, 0, 0, 0, 8]]);
    let later = rules.progress(rules.all_boxes().iter().skip(1).collect(), |_| 0, 0);
    let written = bytes(&solve(&rules));
    for (other, from) in [(&changed, changed.start()), (&rules, later)] {
        assert_ne!(
            Solution::key(other, from),
            Solution::key(&rules, rules.start())
        );
        let read = Solution::read_from(other, from, &written[..]);
        assert!(matches!(read, Err(ReadError::OtherGame)));
    }
}
