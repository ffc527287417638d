//! Reading, writing and keeping dice.

use noppa_engine::{Hand, ParseHandError};

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

#[test]
fn any_subset_of_the_dice_can_be_kept_except_all_of_them() {
    let keeps: Vec<Hand> = hand("366").keeps().collect();
    assert_eq!(keeps, ["", "3", "6", "36", "66"].map(hand));
}

#[test]
fn dice_are_read_as_people_type_them() {
    let read = |text: &str, sides| Hand::parse(text, sides).map(Hand::pips);
    for text in [
        "6 2 6 3 6",
        "62636",
        "6-2-6-3-6",
        "6,2,6,3,6",
        " [6, 2, 6, 3, 6]\r",
    ] {
        for sides in [6, 12] {
            assert_eq!(read(text, sides), Ok(vec![2, 3, 6, 6, 6]));
        }
    }
    assert_eq!(read("127", 6), Err(ParseHandError::NotAFace('7')));
    assert_eq!(read("1a", 12), Err(ParseHandError::NotAFace('a')));
    assert_eq!(read(&"1".repeat(11), 6), Err(ParseHandError::TooMany));
    assert_eq!(read("12 10 1 1 11", 12), Ok(vec![1, 1, 10, 11, 12]));
    assert_eq!(read("10 11", 10), Ok(vec![1, 1, 10]));
    assert_eq!(read("3124", 12), Err(ParseHandError::Ambiguous(12)));
}

#[test]
fn the_stored_form_has_one_character_for_each_die() {
    let dice = Hand::parse("1 1 11 12", 12).unwrap();
    assert_eq!((format!("{dice:#}"), hand("11bc")), ("11bc".into(), dice));
}
