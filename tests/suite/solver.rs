//! Tests the solver and the estimate on the stock rule sets, against known totals and another
//! solver.

use std::collections::HashSet;
use std::fmt::Debug;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use noppa::rules::RuleFile;
use noppa_engine::{
    Action, Bonus, BoxDraft, BoxId, Face, GameState, Hand, Limits, Mechanisms, Part, Points,
    Position, Rules, RulesDraft, SeededThrower,
};
use noppa_solver::{
    Budget, Computer, Control, Cost, DiceSource, Estimate, Level, Oracle, Solution,
    TrainingSchedule, odds,
};
use noppa_tests::{stock_catalogue, stock_rules};
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use yatzy_solver as peer;

const TOLERANCE: f64 = 0.0005;

/// A stock rule set and its expected total under best play.
#[derive(Clone, Copy, Debug)]
pub struct StockGame {
    name: &'static str,
    /// Overrides the rule set's own number of dice.
    dice: Option<u8>,
    pub best_total: f64,
}

pub const YATZY: StockGame = StockGame::new("yatzy", None, 248.4400);
const YAHTZEE: StockGame = StockGame::new("yahtzee", None, 254.5877);
const GENERALA: StockGame = StockGame::new("generala", None, 162.4695);

pub const SMALL: [StockGame; 15] = [
    YATZY,
    YAHTZEE,
    StockGame::new("forced-yatzy", None, 150.2168),
    StockGame::new("yacht", None, 166.9551),
    StockGame::new("yacht-dice", None, 191.7744),
    GENERALA,
    StockGame::new("kismet", None, 315.1800),
    StockGame::new("balut", None, 433.3471),
    StockGame::new("kniffel", None, 250.7651),
    StockGame::new("dice-poker", None, 207.1221),
    StockGame::new("general", Some(1), 45.1313),
    StockGame::new("general", Some(2), 128.9142),
    StockGame::new("general", Some(3), 169.9322),
    StockGame::new("general", Some(4), 274.3841),
    StockGame::new("general", Some(5), 304.2001),
];

/// Two of [`SMALL`], for the quick variants of tests that the slow suite runs on all of them.
pub const SAMPLE: [StockGame; 2] = [YATZY, GENERALA];

pub const LARGE: [StockGame; 2] = [
    StockGame::new("general", Some(6), 425.9421),
    StockGame::new("maxi-yatzy", None, 383.3054),
];

/// These are too large to solve, so their totals are the means that the best estimate reaches.
pub const WITH_COLUMNS: [StockGame; 3] = [
    StockGame::new("yamb", None, 1722.0),
    StockGame::new("yams", None, 775.0),
    StockGame::new("triple-yahtzee", None, 1723.5),
];

impl StockGame {
    const fn new(name: &'static str, dice: Option<u8>, best_total: f64) -> Self {
        Self {
            name,
            dice,
            best_total,
        }
    }

    pub fn rules(self) -> Arc<Rules> {
        stock_rules(self.name, self.dice)
    }

    pub fn exact_oracle(self) -> Arc<Oracle> {
        exact_oracle(&self.rules())
    }
}

pub fn exact_oracle(rules: &Arc<Rules>) -> Arc<Oracle> {
    Arc::new(Oracle::exact(solve(rules, &Control::new())))
}

pub fn ten_boxes() -> Arc<Rules> {
    let file = noppa_tests::root().join("tests/fixtures/ten-boxes.toml");
    let file = RuleFile::read(&file);
    file.resolve(stock_catalogue(), Limits::DEFAULT)
        .unwrap()
        .rules
}

fn solve(rules: &Arc<Rules>, control: &Control) -> Solution {
    Solution::solve(rules, rules.start(), Budget::DEFAULT, control).unwrap()
}

/// An oracle with the estimate that the default budget allows.
pub fn learnt_oracle(rules: &Arc<Rules>) -> Oracle {
    let schedule = TrainingSchedule::within(rules, Budget::DEFAULT);
    Oracle::estimate(rules)
        .with_estimate(Estimate::learn(rules, schedule, &Control::new()).unwrap())
}

fn play_alone(player: &Computer, seed: u64) -> GameState {
    let mut state = GameState::new(Arc::clone(player.rules()), 1);
    let mut thrower = SeededThrower::new(seed);
    while let Some(action) = state.draw(&mut thrower).or(player.choose(&state, seed)) {
        state.apply(action, &mut ()).unwrap();
    }
    state
}

/// Asserts that the estimate plays and predicts within 1% of best play, and returns the share of
/// points that it loses. The loss is the exact cost of its moves, so luck does not blur it.
fn check_estimate(name: impl Debug, exact: &Oracle, games: u64) -> f64 {
    let best = exact.value(exact.rules().start());
    let estimate = learnt_oracle(exact.rules()).without_endgames();
    let predicted = estimate.value(exact.rules().start());
    let player = Computer::new(Level::Expert, Arc::new(estimate));
    let lost = |seed| {
        exact
            .review(&play_alone(&player, seed), DiceSource::Thrown)
            .seats[0]
            .lost
    };
    let loss = (0..games).map(lost).sum::<f64>() / games as f64 / best;
    let error = predicted / (best * (1.0 - loss)) - 1.0;
    println!(
        "{name:?}: the estimate loses {:.2}%, and foretells {:+.2}%",
        100.0 * loss,
        100.0 * error
    );
    assert!(
        loss < 0.01 && error.abs() < 0.01,
        "{name:?}: {loss}, {error}"
    );
    loss
}

fn check_best_total(stock: StockGame) -> Arc<Oracle> {
    let exact = stock.exact_oracle();
    let best = exact.value(exact.rules().start());
    assert!(
        (best - stock.best_total).abs() < TOLERANCE,
        "{stock:?}: {best}"
    );
    exact
}

fn check_best_and_estimate(stock: StockGame, games: u64) {
    let exact = check_best_total(stock);
    assert!(check_estimate(stock, &exact, games) < 0.0015, "{stock:?}");
}

#[test]
fn best_totals_are_the_known_ones_and_the_estimate_comes_close() {
    for stock in SMALL {
        check_best_total(stock);
    }
    for stock in SAMPLE {
        check_best_and_estimate(stock, 300);
    }
}

#[test]
#[ignore = "slow: solves the six-dice games"]
fn best_totals_are_the_known_ones_and_the_estimate_comes_close_in_every_rule_set() {
    for stock in SMALL.into_iter().chain(LARGE) {
        check_best_and_estimate(stock, 5000);
    }
}

/// The boxes of a stock rule set, with another bonus and no joker.
fn with_bonus(stock: StockGame, top_boxes: usize, threshold: Points, points: Points) -> Arc<Rules> {
    let stock = stock.rules();
    let boxes = stock.boxes().iter();
    let drafts = boxes
        .clone()
        .map(|score_box| BoxDraft::new(score_box.id(), score_box.table().clone()));
    let mut draft = RulesDraft::new(stock.dice(), stock.rolls(), drafts.collect());
    let counted = boxes.take(top_boxes).map(|score_box| score_box.id().into());
    draft.mechanisms.bonuses = vec![Bonus::new(counted.collect(), threshold, points)];
    Arc::new(Rules::new(draft).unwrap())
}

#[test]
#[ignore = "slow: solves and learns three games with large bonuses"]
fn the_estimate_comes_close_with_a_large_bonus_over_many_boxes() {
    // With fifteen boxes the estimate has no table of their sums.
    for (stock, boxes, threshold) in [(YATZY, 10, 130), (YAHTZEE, 13, 230), (YATZY, 15, 210)] {
        let rules = with_bonus(stock, boxes, threshold, 100);
        let exact = Oracle::exact(solve(&rules, &Control::new()));
        check_estimate((stock.name, boxes, threshold), &exact, 1000);
    }
}

#[test]
fn yahtzee_without_its_joker_has_the_known_total() {
    let rules = with_bonus(YAHTZEE, 6, 63, 35);
    let best = solve(&rules, &Control::new()).value(rules.start()).unwrap();
    assert!((best - 245.8708).abs() < TOLERANCE);
}

/// A stock rule set with its mechanisms changed.
fn with_mechanisms(stock: StockGame, change: impl FnOnce(&mut Mechanisms)) -> Arc<Rules> {
    let mut definition = stock.rules().definition().clone();
    change(&mut definition.mechanisms);
    Arc::new(Rules::new(definition).unwrap())
}

#[test]
#[ignore = "slow: solves and learns Yatzy with saved rolls"]
fn the_free_joker_and_saved_rolls_have_the_known_totals_and_a_close_estimate() {
    let free = with_mechanisms(YAHTZEE, |mechanisms| {
        mechanisms.joker.as_mut().unwrap().forced = false
    });
    let saved = with_mechanisms(YATZY, |mechanisms| mechanisms.saved_rolls = true);
    for (rules, known) in [(free, 254.5896), (saved, 280.4109)] {
        let exact = Oracle::exact(solve(&rules, &Control::new()));
        assert!((exact.value(rules.start()) - known).abs() < TOLERANCE);
        check_estimate(known, &exact, 300);
    }
}

#[test]
fn small_yamb_has_the_known_total_and_a_close_estimate() {
    let file = RuleFile::from_text("", include_str!("../fixtures/small-yamb.toml"));
    let rules = file
        .resolve(stock_catalogue(), Limits::DEFAULT)
        .unwrap()
        .rules;
    let exact = Oracle::exact(solve(&rules, &Control::new()));
    assert!((exact.value(rules.start()) - 129.7238).abs() < 0.0001);
    check_estimate("small Yamb", &exact, 1000);
}

#[test]
fn cards_with_the_same_future_share_a_state() {
    let balut = stock_rules("balut", None);
    assert_eq!(solve(&balut, &Control::new()).states(), 5usize.pow(7));

    let yatzy = YATZY.rules();
    let upper = yatzy
        .part_shapes(yatzy.start())
        .into_iter()
        .find(|shape| shape.boxes().len() == 6);
    let upper = Part::new(&yatzy, upper.unwrap());
    let sixes = yatzy.find("sixes").unwrap();
    let state = |sum| {
        upper
            .locate(&yatzy.progress(sixes.into(), |_| sum, 0))
            .unwrap()
    };
    assert_eq!(state(63), state(32), "earned, and out of reach");
    assert_eq!(state(62), state(57), "one six will do");
    assert_ne!(state(57), state(56));
    assert_eq!((0..=63).map(state).collect::<HashSet<usize>>().len(), 6);
}

#[test]
#[ignore = "slow: takes minutes, and 2.4 GB"]
fn maxi_yatzy_with_saved_rolls_is_solved_whole_and_its_estimate_loses_little() {
    let rules = stock_rules("maxi-yatzy-saved", None);
    assert!(!Cost::of(&rules, rules.start()).fits(Budget::DEFAULT));
    let budget = Budget {
        memory: 4_000_000_000,
        time: Duration::from_secs(300),
    };
    let solution = Solution::solve(&rules, rules.start(), budget, &Control::new()).unwrap();
    assert!(solution.states() * size_of::<f32>() < 4_000_000_000);
    let exact = Oracle::exact(solution);
    assert!((exact.value(rules.start()) - 496.633).abs() < 0.002);
    assert!(check_estimate("maxi-yatzy-saved", &exact, 5000) < 0.01);
}

#[test]
fn the_default_budget_admits_every_stock_rule_set_without_saved_rolls_or_columns() {
    for stock in SMALL.into_iter().chain(LARGE) {
        let rules = stock.rules();
        assert!(Cost::of(&rules, rules.start()).fits(Budget::DEFAULT));
    }
}

#[test]
fn one_thread_without_vector_instructions_gives_the_same_solution_bytes() {
    let controls = [
        Control::new(),
        Control::with_threads(NonZeroUsize::MIN).portable(),
    ];
    let [widest, portable] = controls.map(|control| {
        let mut bytes = Vec::new();
        solve(&YAHTZEE.rules(), &control)
            .write_to(&mut bytes)
            .unwrap();
        bytes
    });
    assert!(widest == portable);
}

#[test]
fn opening_advice_in_yatzy_is_the_known_one() {
    let oracle = YATZY.exact_oracle();
    let straight = oracle.rules().find("large-straight").unwrap();
    for (dice, action, expected) in [
        ("13356", Action::Keep("33".parse().unwrap()), 245.7548),
        ("23456", Action::Mark(straight), 254.9719),
    ] {
        let rules = oracle.rules();
        let position = rules.position(rules.start(), dice.parse().unwrap(), 2, None, None);
        let best = oracle.advise(position.unwrap()).best();
        assert_eq!(best.play.action(), action);
        assert!((best.expected - expected).abs() < TOLERANCE);
    }
}

#[test]
fn the_odds_of_a_yatzy_are_the_known_ones() {
    let rules = YATZY.rules();
    let yatzy = odds(&rules)[rules.find("yatzy").unwrap().index()];
    assert!((yatzy.one_throw - 6.0 / 7776.0).abs() < 1e-12);
    assert!((yatzy.one_turn - 0.04603).abs() < 5e-6);
    assert!((yatzy.mean_points - 50.0 * yatzy.one_turn).abs() < 1e-9);
}

/// A position after some random marks. The dice are often alike, so that jokers and bonuses occur.
fn random_position(rules: &Rules, random: &mut ChaCha8Rng) -> Position {
    let throw = |random: &mut ChaCha8Rng| -> Hand {
        let favourite = rules.dice_set().faces().choose(random).unwrap();
        let loaded = random.random_range(0.0..1.0);
        let mut die = || {
            if random.random_bool(loaded) {
                favourite
            } else {
                rules.dice_set().faces().choose(random).unwrap()
            }
        };
        (0..rules.dice()).map(|_| die()).collect()
    };
    let mut progress = rules.start();
    for _ in 0..random.random_range(0..rules.boxes().len()) {
        let mark = rules
            .marks(progress, throw(random), rules.new_turn(progress).at(0))
            .choose(random);
        progress = rules.after_mark(progress, mark.unwrap());
    }
    let dice = throw(random);
    rules
        .position(
            progress,
            dice,
            random.random_range(0..rules.rolls()),
            None,
            None,
        )
        .unwrap()
}

/// Compares the value of every move in random positions with `yatzy-solver`, whose variant must
/// list its boxes in the same order.
fn check_against_peer(stock: StockGame, variant: &peer::Variant) {
    let oracle = stock.exact_oracle();
    let peer = peer::Solver::build(variant);
    let rules = oracle.rules();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..10_000 {
        let position = random_position(rules, &mut random);
        let filled = rules.all_boxes() - position.progress.open();
        let situation = peer::Situation {
            state: peer::State {
                filled: filled.iter().map(|id| 1 << id.index()).sum(),
                upper: rules.counters()[0].sum(&position.progress) as u16,
                bonus_armed: rules.special_roll_award(position.progress) > Some(0),
            },
            dice: peer::Dice::from_faces(&position.dice.pips()).unwrap(),
            rolls_left: position.rolls.left,
        };
        let ours = oracle.advise(position);
        let theirs = peer.option_values(&situation).unwrap();
        assert_eq!(ours.moves.len(), theirs.len(), "{position:?}");
        for option in theirs {
            let action = match option.action {
                peer::Action::Score(index) => Action::Mark(BoxId::new(index)),
                peer::Action::Keep(dice) => {
                    Action::Keep(dice.faces().into_iter().filter_map(Face::new).collect())
                }
            };
            let gap = ours.find(action).unwrap().expected - option.value;
            assert!(gap.abs() < TOLERANCE, "{position:?}, {action:?}: {gap}");
        }
    }
}

#[test]
#[ignore = "slow: the other solver takes a while"]
fn yatzy_advice_agrees_with_another_solver() {
    check_against_peer(YATZY, &peer::Variant::scandinavian());
}

#[test]
#[ignore = "slow: the other solver takes a while"]
fn yahtzee_advice_agrees_with_another_solver() {
    let variant = peer::Variant::american_with(Some(peer::JokerRule::Forced));
    check_against_peer(YAHTZEE, &variant);
}
