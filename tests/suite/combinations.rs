//! Tests the scores of the stock combinations and rule sets, through their real libraries.

use noppa_engine::{Hand, Points, Rules};
use noppa_tests::{stock_catalogue, stock_rules};

/// Of all ordered rolls, how many meet a combination, and the sum of their points. It is `None` if
/// the combination does not fit the number of dice.
type Counts = Option<(u32, u32)>;

const ANY: &[u8] = &[1, 2, 3, 4, 5, 6];
const EVEN: &[u8] = &[2, 4, 6];

/// Each combination's id, the numbers of dice up to six that it fits, and its counts for five dice
/// and for six.
#[rustfmt::skip]
const KNOWN: [(&str, &[u8], Counts, Counts); 34] = [
    ("ones",                 ANY,              Some((4651, 6480)),     Some((31031, 46656))),
    ("twos",                 ANY,              Some((4651, 2 * 6480)), Some((31031, 2 * 46656))),
    ("threes",               ANY,              Some((4651, 3 * 6480)), Some((31031, 3 * 46656))),
    ("fours",                ANY,              Some((4651, 4 * 6480)), Some((31031, 4 * 46656))),
    ("fives",                ANY,              Some((4651, 5 * 6480)), Some((31031, 5 * 46656))),
    ("sixes",                ANY,              Some((4651, 6 * 6480)), Some((31031, 6 * 46656))),
    ("two-of-a-kind",        &[2, 3, 4, 5, 6], Some((7056, 54292)),    Some((45936, 384202))),
    ("three-of-a-kind",      &[3, 4, 5, 6],    Some((1656, 17388)),    Some((17136, 180978))),
    ("four-of-a-kind",       &[4, 5, 6],       Some((156, 2184)),      Some((2436, 34104))),
    ("five-of-a-kind",       &[5, 6],          Some((6, 105)),         Some((186, 3255))),
    ("six-of-a-kind",        &[6],             None,                   Some((6, 126))),
    ("run-of-two",           &[2, 3, 4, 5, 6], Some((6870, 56130)),    Some((43870, 378850))),
    ("run-of-three",         &[3, 4, 5, 6],    Some((3480, 38700)),    Some((27720, 317520))),
    ("run-of-four",          &[4, 5, 6],       Some((1200, 17280)),    Some((12600, 186480))),
    ("run-of-five",          &[5, 6],          Some((240, 4200)),      Some((4320, 77400))),
    ("run-of-six",           &[6],             None,                   Some((720, 15120))),
    ("divisible-by-two",     ANY,              Some((243, 4860)),      Some((729, 17496))),
    ("divisible-by-three",   ANY,              Some((32, 720)),        Some((64, 1728))),
    ("indivisible-by-two",   ANY,              Some((243, 3645)),      Some((729, 13122))),
    ("indivisible-by-three", ANY,              Some((1024, 15360)),    Some((4096, 73728))),
    ("pairs-to-six",         EVEN,             None,                   Some((1001, 18018))),
    ("pairs-to-seven",       EVEN,             None,                   Some((1860, 39060))),
    ("pairs-to-eight",       EVEN,             None,                   Some((1001, 24024))),
    ("fair-split",           EVEN,             None,                   Some((2256, 47376))),
    ("greedy-split",         &[3, 5],          Some((2256, 39480)),    None),
    ("chance",               ANY,              Some((7776, 136080)),   Some((46656, 979776))),
    ("two-pairs",            &[4, 5, 6],       Some((2100, 29400)),    Some((25950, 369600))),
    ("full-house",           &[5, 6],          Some((300, 5250)),      Some((7950, 139475))),
    ("three-pairs",          &[6],             None,                   Some((1800, 37800))),
    ("castle",               &[6],             None,                   Some((300, 6300))),
    ("tower",                &[6],             None,                   Some((450, 9450))),
    ("small-straight",       &[5, 6],          Some((120, 1800)),      Some((2520, 37800))),
    ("large-straight",       &[5, 6],          Some((120, 2400)),      Some((2520, 50400))),
    ("yatzy",                &[5, 6],          Some((6, 300)),         Some((186, 9300))),
];

#[test]
fn every_combination_has_its_known_counts_and_its_position_in_the_list() {
    let found: Vec<_> = stock_catalogue().combinations().collect();
    assert_eq!(found.len(), KNOWN.len());
    for (combination, (id, fits, five, six)) in found.into_iter().zip(KNOWN) {
        let counts = |dice| {
            let hits = combination.tables.get(&dice)?.hits();
            Some(hits.fold((0, 0), |(met, sum), (roll, points)| {
                (
                    met + roll.orderings(),
                    sum + roll.orderings() * u32::try_from(points).unwrap(),
                )
            }))
        };
        let fitting: Vec<u8> = combination
            .tables
            .keys()
            .copied()
            .filter(|&dice| dice <= 6)
            .collect();
        assert_eq!(
            (combination.id.as_str(), &fitting[..], counts(5), counts(6)),
            (id, fits, five, six)
        );
    }
}

#[test]
fn the_general_game_has_every_combination_that_fits_its_dice() {
    let boxes = [1, 2, 3, 4, 5, 6].map(|dice| stock_rules("general", Some(dice)).boxes().len());
    assert_eq!(boxes, [11, 17, 16, 21, 20, 25]);
}

#[test]
fn example_rolls_meet_exactly_their_combinations() {
    for (dice, expected) in [
        (
            "366",
            "threes 3, sixes 12, two-of-a-kind 12, divisible-by-three 15, greedy-split 15, chance 15",
        ),
        (
            "4455",
            "fours 8, fives 10, two-of-a-kind 10, run-of-two 9, indivisible-by-three 18, fair-split 18, chance 18",
        ),
        (
            "22555",
            "twos 4, fives 15, two-of-a-kind 10, three-of-a-kind 15, indivisible-by-three 19, greedy-split 19, chance 19",
        ),
        (
            "11235",
            "ones 2, twos 2, threes 3, fives 5, two-of-a-kind 2, run-of-two 5, run-of-three 6, chance 12",
        ),
        (
            "22666",
            "twos 4, sixes 18, two-of-a-kind 12, three-of-a-kind 18, divisible-by-two 22, greedy-split 22, chance 22",
        ),
        (
            "133446",
            "ones 1, threes 6, fours 8, sixes 6, two-of-a-kind 8, run-of-two 7, pairs-to-seven 21, chance 21",
        ),
    ] {
        let roll: Hand = dice.parse().unwrap();
        let rules = stock_rules("general", Some(roll.len()));
        let met = rules
            .marks(rules.start(), roll, rules.new_turn(rules.start()).at(0))
            .filter(|mark| mark.points > 0);
        let met: Vec<String> = met
            .map(|mark| format!("{} {}", rules[mark.id].id(), mark.points))
            .collect();
        assert_eq!(met.join(", "), expected);
    }
}

fn points(rules: &Rules, dice: &str, id: &str) -> Points {
    rules[rules.find(id).unwrap()]
        .table()
        .get(dice.parse().unwrap())
}

#[test]
fn example_rolls_score_as_each_rule_set_says() {
    for (rules, dice, id, expected) in [
        ("yatzy", "55442", "two-of-a-kind", 10),
        ("yatzy", "55442", "two-pairs", 18),
        ("yatzy", "62636", "twos", 2),
        ("yatzy", "62636", "threes", 3),
        ("yatzy", "62636", "sixes", 18),
        ("yatzy", "62636", "three-of-a-kind", 18),
        ("yatzy", "62636", "four-of-a-kind", 0),
        ("yatzy", "62636", "yatzy", 0),
        ("yatzy", "44442", "two-pairs", 0),
        ("yatzy", "44442", "full-house", 0),
        ("yatzy", "33333", "two-pairs", 0),
        ("yatzy", "33333", "full-house", 0),
        ("yatzy", "33345", "three-of-a-kind", 9),
        ("yatzy", "23453", "small-straight", 0),
        ("yatzy", "23453", "large-straight", 0),
        ("yahtzee", "12334", "run-of-four", 30),
        ("yahtzee", "12346", "run-of-four", 30),
        ("yahtzee", "23453", "run-of-four", 30),
        ("yahtzee", "34466", "run-of-four", 0),
        ("yahtzee", "33345", "three-of-a-kind", 18),
        ("yacht", "65431", "small-straight", 0),
        ("yacht", "65431", "large-straight", 0),
        ("yacht", "14444", "full-house", 0),
        ("yacht", "33333", "four-of-a-kind", 12),
        ("maxi-yatzy", "222222", "six-of-a-kind", 100),
    ] {
        assert_eq!(
            points(&stock_rules(rules, None), dice, id),
            expected,
            "{rules} {dice} {id}"
        );
    }
}
