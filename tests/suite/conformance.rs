//! Tests properties that must hold under every rule set: the stock ones, and random rule files.

#[path = "../../host/solver/tests/solver/naive.rs"]
mod naive;

use std::collections::HashSet;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use noppa::game::Game;
use noppa::game::players::Player;
use noppa::plugins::Catalogue;
use noppa::rules::{RuleFile, RuleSpec, Rulebook, all_rule_files};
use noppa::support::paths::Home;
use noppa_engine::{Action, BoxId, GameState, Hand, Limits, Move, Rules, SeededThrower};
use noppa_solver::{Budget, Computer, Control, Level, Oracle, Solution};
use noppa_tests::{Sandbox, stock_catalogue};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use self::naive::Naive;
use crate::support::random_move;
use crate::support::reference_scorer::assert_matches_reference_scorer;

fn resolve(text: &str, catalogue: &Catalogue) -> Option<Rulebook> {
    RuleFile::from_text("", text)
        .resolve(catalogue, Limits::CEILING)
        .ok()
}

/// The text of a random rule file, which may be invalid.
fn random_file(random: &mut ChaCha8Rng) -> String {
    const CONDITIONS: [&str; 6] = [
        "ones",
        "twos",
        "chance",
        "of-a-kind(2)",
        "run(2)",
        "not twos",
    ];
    const PAYS: [&str; 9] = [
        "",
        ", points = 7",
        ", times = 2",
        ", points = [9, 0, 4]",
        ", extra = [5, 0]",
        ", copies = 2",
        ", times = [3, 0, 1]",
        ", minus = 4",
        ", minus = 3, times = [2, 1], copies = 2",
    ];
    const CASES: &str = "cases = [{ when = 'run(2)', extra = 4 }, { when = 'twos', points = 8 }]";
    const ORDERS: [&str; 5] = [
        "'fixed'",
        "'reverse'",
        "'announced'",
        "['b1', 'b0']",
        "[['b2', 'b0'], ['b1']]",
    ];
    let dice = random.random_range(2..=3);
    let rolls = random.random_range(1..=4);
    let count = random.random_range(2..=5);
    let sides = [2, 3, 6, 7, 12].choose(random).unwrap();
    let mut file = format!("name = 'Random'\ndice = {dice}\nsides = {sides}\nrolls = {rolls}\n");
    let random_box = |random: &mut ChaCha8Rng| format!("'b{}'", random.random_range(0..count));
    let random_boxes = |random: &mut ChaCha8Rng| {
        format!(
            "{:?}",
            (0..count)
                .filter(|_| random.random())
                .map(|id| format!("b{id}"))
                .collect::<Vec<_>>()
        )
    };
    let has_joker = random.random_ratio(1, 3);
    let boxes = (0..count).map(|id| {
        let pay = PAYS[..if has_joker { 3 } else { 9 }]
            .choose(random)
            .unwrap();
        let after = (!has_joker && random.random_ratio(1, 4))
            .then(|| format!(", after = {}", random_box(random)));
        let has_price = pay.contains("points") || pay.contains("extra");
        let condition = if !has_price && random.random_ratio(1, 5) {
            CASES.to_owned()
        } else {
            format!("when = '{}'", CONDITIONS.choose(random).unwrap())
        };
        format!(
            "{{ id = 'b{id}', {condition}{pay}{} }}",
            after.unwrap_or_default()
        )
    });
    file += &format!(
        "combinations = [{}]\n",
        boxes.collect::<Vec<_>>().join(", ")
    );
    let keys = [
        format!("order = {}", ORDERS.choose(random).unwrap()),
        format!("counted = {}", dice - 1),
        format!("last_turn_rolls = {}", random.random_range(1..=5)),
        "saved_rolls = true".to_owned(),
        "served = true".to_owned(),
        "total = 'bonuses'".to_owned(),
        format!("fill_first = {}", random_boxes(random)),
        format!("wins = {}", random_box(random)),
    ];
    file.extend(
        keys.into_iter()
            .filter(|_| random.random_ratio(1, 4))
            .map(|key| key + "\n"),
    );
    for _ in 0..random.random_range(0..=2) {
        let tiers = [
            "threshold = 5\npoints = 10",
            "threshold = [3, 8]\npoints = [4, 15]",
            "threshold = [0, 6]\npoints = [-1, 3]\nbelow = -5",
            "counts = 'boxes'\nthreshold = [1, 2]\npoints = [2, 6]",
        ]
        .choose(random)
        .unwrap();
        file += &format!(
            "[[bonus]]\ncombinations = {}\n{tiers}\n",
            random_boxes(random)
        );
    }
    if has_joker {
        let trigger = random_box(random);
        let first = random_boxes(random);
        let in_full = random_boxes(random);
        let [forced, when_struck]: [bool; 2] = random.random();
        file += &format!(
            "[joker]\ncombination = {trigger}\nextra = 11\nfirst = {first}\nin_full = {in_full}\nforced = {forced}\nwhen_struck = {when_struck}\n"
        );
        return file;
    }
    for id in 0..random.random_range(0..=3) {
        let keys = [
            format!("order = {}\n", ORDERS.choose(random).unwrap()),
            format!("times = {}\n", id + 2),
            format!("rolls = {}\n", id + 1),
        ];
        let keys: String = keys.into_iter().filter(|_| random.random()).collect();
        file += &format!("[[column]]\nid = 'c{id}'\n{keys}");
    }
    if random.random() {
        let times = if random.random() { "times = 'b2'" } else { "" };
        file += &format!("[difference]\nhigh = 'b0'\nlow = 'b1'\n{times}\n");
    }
    file
}

/// The stock rule sets, the general game with other dice, and 120 random files.
fn all_rule_sets() -> Vec<(RuleSpec, Rulebook)> {
    static ALL: LazyLock<Vec<(RuleSpec, Rulebook)>> = LazyLock::new(make_rule_sets);
    ALL.clone()
}

fn make_rule_sets() -> Vec<(RuleSpec, Rulebook)> {
    let stock = all_rule_files(&Home::at(Path::new("no-such-home").into())).into_iter();
    let stock = stock.map(|file| file.text().to_owned());
    let general = [(1, 6, 1), (2, 2, 4), (3, 9, 2), (4, 8, 3), (6, 6, 4)]
        .map(|(dice, sides, rolls)| format!("name = 'All'\ncombinations = 'all'\ndice = {dice}\nsides = {sides}\nrolls = {rolls}"));
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let playable = std::iter::repeat_with(|| random_file(random))
        .filter(|text| resolve(text, stock_catalogue()).is_some());
    let parse_and_resolve = |text: String| {
        (
            RuleFile::from_text("", &text).spec.unwrap(),
            resolve(&text, stock_catalogue()).unwrap(),
        )
    };
    stock
        .chain(general)
        .chain(playable.take(120))
        .map(parse_and_resolve)
        .collect()
}

/// A game of random moves. Some throws are skipped, as when players with real dice type only their
/// last throw.
fn random_game(rules: &Arc<Rules>, players: usize, seed: u64) -> GameState {
    let mut state = GameState::new(Arc::clone(rules), players);
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    while let Some(action) = state
        .draw(&mut SeededThrower::new(seed))
        .or_else(|| random_move(&state, random))
    {
        let may_be_later = !rules.must_announce(state.progress().open(), state.rolls());
        let action = match action {
            Action::Throw(dice) if may_be_later && random.random_ratio(1, 5) => Action::LaterThrow(
                dice,
                *rules
                    .roll_numbers(state.rolls_made() + 1..=state.rolls_in_turn())
                    .choose(random)
                    .unwrap(),
            ),
            action => action,
        };
        state.apply(action, &mut ()).unwrap();
    }
    state
}

fn assert_listed_moves_are_the_legal_ones(state: &GameState) {
    let (Some(position), rules) = (state.position(), state.rules()) else {
        return;
    };
    let one_more = rules.dice_set().faces().map(|face| Hand::EMPTY.with(face));
    let keeps = position
        .dice
        .keeps()
        .chain([position.dice])
        .chain(one_more)
        .map(Action::Keep);
    let marks = rules
        .all_boxes()
        .iter()
        .chain([BoxId::new(127)])
        .flat_map(|id| [Action::Mark(id), Action::Announce(id)]);
    let legal = keeps.chain(marks).filter_map(|action| {
        let mut after = state.clone();
        let is_legal = after.apply(action, &mut ()).is_ok();
        assert_eq!(is_legal, after != *state);
        after.history().last().copied().filter(|_| is_legal)
    });
    assert_eq!(
        legal.collect::<HashSet<Action>>(),
        rules.moves(position).map(Move::action).collect()
    );
}

fn assert_outcome_is_correct(state: &GameState) {
    let outcome = state.outcome().unwrap();
    let rules = state.rules();
    let players = state.cards().len();
    let wins = |dice| {
        let definition = rules.definition();
        let winning = rules.boxes().iter().find(|score_box| {
            definition.mechanisms.wins.as_ref()
                == Some(&definition.boxes[score_box.definition_index()].id)
        });
        winning.is_some_and(|score_box| players > 1 && score_box.is_met(dice))
    };
    assert!(
        state
            .past_turns()
            .iter()
            .all(|turn| turn.roll.counts_as() > 1 || !wins(turn.dice))
    );
    if let Some(dice) = outcome.winning_roll {
        assert!(
            wins(dice)
                && state.rolls().latest().counts_as() == 1
                && outcome.winner == Some(state.seat())
        );
        return;
    }
    assert_eq!(state.past_turns().len(), players * rules.boxes().len());
    assert_eq!(
        outcome.winner.map(|seat| state.leaders().contains(&seat)),
        (players > 1).then_some(true)
    );
    assert_eq!(outcome.by_lot, state.leaders().len() > 1);
}

#[test]
fn random_games_are_legal_correctly_scored_and_survive_a_save() {
    let sandbox = Sandbox::default();
    let mut stored = Vec::new();
    for ((_, rulebook), seed) in all_rule_sets().into_iter().zip(0..) {
        let rulebook = Arc::new(rulebook);
        for players in [1, 3] {
            let state = random_game(&rulebook.rules, players, seed);
            assert_matches_reference_scorer(&state);
            assert_outcome_is_correct(&state);
            let mut replay = state.rewound(0);
            for &action in state.history() {
                assert_listed_moves_are_the_legal_ones(&replay);
                replay.apply(action, &mut ()).unwrap();
            }
            let people = (0..players).map(|seat| Player::person(&format!("P{seat}"), &[]).unwrap());
            let mut game = Game {
                state,
                ..Game::new(
                    Arc::clone(&rulebook),
                    people.collect(),
                    Some(seed),
                    true,
                    Default::default(),
                )
            };
            game.set_date(game.updated);
            sandbox.store().create(&game.id).save(&game);
            stored.push(game);
        }
    }
    let loaded = sandbox.store().finished();
    assert!(loaded.len() == stored.len() && stored.iter().all(|game| loaded.contains(game)));
    assert!(
        stored
            .iter()
            .any(|game| game.state.outcome().unwrap().winning_roll.is_some())
    );
}

#[test]
fn rules_are_the_same_when_written_again_or_shared() {
    for (spec, rulebook) in all_rule_sets() {
        let shared = noppa::rules::share(&spec, stock_catalogue(), Limits::CEILING).unwrap();
        assert_eq!(
            resolve(&spec.to_toml(), stock_catalogue()).as_ref(),
            Some(&rulebook)
        );
        assert_eq!(
            resolve(&shared, &Catalogue::default()).unwrap().rules,
            rulebook.rules
        );
    }
}

#[test]
fn the_last_rounds_of_sampled_rule_sets_agree_with_the_naive_solver() {
    check_last_rounds(5);
}

#[test]
#[ignore = "slow: the plain solver takes a while"]
fn the_last_rounds_of_every_rule_set_agree_with_the_naive_solver() {
    check_last_rounds(1);
}

/// Checks one rule set in every `step`.
fn check_last_rounds(step: usize) {
    for ((spec, Rulebook { rules, .. }), seed) in all_rule_sets().into_iter().zip(0..).step_by(step)
    {
        let state = random_game(&rules, 1, seed);
        let rounds = match rules.dice_set().distinct() {
            ..=10 => 4,
            11..=90 => 3,
            _ => 2,
        };
        let card = (0..)
            .map(|actions| state.rewound(actions).progress())
            .find(|card| card.open().len() <= rounds)
            .unwrap();
        let solution = Solution::solve(&rules, card, Budget::DEFAULT, &Control::new()).unwrap();
        let mut naive = Naive::new(&rules);
        naive.value(card);
        for (&card, expected) in &naive.cards {
            let found = solution.value(card).unwrap();
            assert!(
                (found - expected).abs() < 1e-4 + 1e-5 * expected.abs(),
                "{}: {found} for {expected}",
                spec.to_toml()
            );
        }
    }
}

#[test]
fn all_four_computers_play_sampled_rule_sets() {
    check_all_four_computers(31, 30);
}

#[test]
#[ignore = "slow: each level practises each rule set first"]
fn all_four_computers_play_many_rule_sets() {
    check_all_four_computers(6, 5);
}

/// Checks one rule set in every `step`, from the one at index `first`.
fn check_all_four_computers(first: usize, step: usize) {
    // Each level plays practice games first, which is too slow to do for every rule set.
    for (_, Rulebook { rules, .. }) in all_rule_sets().into_iter().skip(first).step_by(step) {
        let oracle = Arc::new(Oracle::estimate(&rules));
        let computers = Level::ALL.map(|level| Computer::new(level, Arc::clone(&oracle)));
        let mut state = GameState::new(rules, computers.len());
        while let Some(action) = state
            .draw(&mut SeededThrower::new(1))
            .or_else(|| computers[state.seat().0].choose(&state, 1))
        {
            state.apply(action, &mut ()).unwrap();
        }
        assert_matches_reference_scorer(&state);
        assert_outcome_is_correct(&state);
    }
}
