//! What must hold under every rule set: the stock ones, and random rule files.

#[path = "../../host/solver/tests/solver/naive.rs"]
mod naive;

use std::{
    collections::HashSet,
    path::Path,
    sync::{Arc, LazyLock},
};

use noppa::{
    game::{Game, players::Player},
    plugins::Catalogue,
    rules::{RuleFile, RuleSpec, Rulebook, all_rule_files},
    support::paths::Home,
};
use noppa_engine::{Action, BoxId, GameState, Hand, Limits, Move, Rules, SeededThrower};
use noppa_solver::{Budget, Computer, Control, Level, Oracle, Solution};
use noppa_tests::{Sandbox, stock_catalogue};
use rand::rngs::ChaCha8Rng;
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};

use self::naive::Naive;
use crate::support::{random_move, reference_scorer::assert_scored_by_the_book};

fn resolve(text: &str, catalogue: &Catalogue) -> Option<Rulebook> {
    RuleFile::from_text("", text)
        .resolve(catalogue, Limits::CEILING)
        .ok()
}

fn random_file(random: &mut ChaCha8Rng) -> String {
    const CONDITIONS: [&str; 6] = [
        "ones",
        "twos",
        "chance",
        "of-a-kind(2)",
        "run(2)",
        "not twos",
    ];
    const PAYS: [&str; 6] = [
        "",
        ", points = 7",
        ", times = 2",
        ", points = [9, 0, 4]",
        ", extra = [5, 0]",
        ", copies = 2",
    ];
    const ORDERS: [&str; 3] = ["fixed", "reverse", "announced"];
    let (dice, rolls, count) = (
        random.random_range(2..=3),
        random.random_range(1..=4),
        random.random_range(2..=5),
    );
    let sides = [2, 3, 6, 7, 12].choose(random).unwrap();
    let mut file = format!("name = 'Random'\ndice = {dice}\nsides = {sides}\nrolls = {rolls}\n");
    let one = |random: &mut ChaCha8Rng| format!("'b{}'", random.random_range(0..count));
    let some = |random: &mut ChaCha8Rng| {
        format!(
            "{:?}",
            Vec::from_iter(
                (0..count)
                    .filter(|_| random.random())
                    .map(|id| format!("b{id}"))
            )
        )
    };
    let has_joker = random.random_ratio(1, 3);
    let boxes = (0..count).map(|id| {
        let pay = PAYS[..if has_joker { 3 } else { 6 }]
            .choose(random)
            .unwrap();
        let after =
            (!has_joker && random.random_ratio(1, 4)).then(|| format!(", after = {}", one(random)));
        format!(
            "{{ id = 'b{id}', when = '{}'{pay}{} }}",
            CONDITIONS.choose(random).unwrap(),
            after.unwrap_or_default()
        )
    });
    file += &format!("combinations = [{}]\n", Vec::from_iter(boxes).join(", "));
    let keys = [
        format!("order = '{}'", ORDERS.choose(random).unwrap()),
        format!("counted = {}", dice - 1),
        format!("last_turn_rolls = {}", random.random_range(1..=5)),
        "saved_rolls = true".to_owned(),
        format!("wins = {}", one(random)),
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
        ]
        .choose(random)
        .unwrap();
        file += &format!("[[bonus]]\ncombinations = {}\n{tiers}\n", some(random));
    }
    if has_joker {
        let (trigger, first, in_full, forced) = (
            one(random),
            some(random),
            some(random),
            random.random::<bool>(),
        );
        file += &format!(
            "[joker]\ncombination = {trigger}\nextra = 11\nfirst = {first}\nin_full = {in_full}\nforced = {forced}\n"
        );
        return file;
    }
    for id in 0..random.random_range(0..=3) {
        let keys = [
            format!("order = '{}'\n", ORDERS.choose(random).unwrap()),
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

/// The stock rule sets, the general game with other dice, and ninety random files.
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
    let both = |text: String| {
        (
            RuleFile::from_text("", &text).spec.unwrap(),
            resolve(&text, stock_catalogue()).unwrap(),
        )
    };
    stock
        .chain(general)
        .chain(playable.take(90))
        .map(both)
        .collect()
}

/// A game of random moves, in which some throws go untold as they may with real dice.
fn random_game(rules: &Arc<Rules>, players: usize, seed: u64) -> GameState {
    let (mut game, random) = (
        GameState::new(Arc::clone(rules), players),
        &mut ChaCha8Rng::seed_from_u64(seed),
    );
    while let Some(action) = game
        .draw(&mut SeededThrower::new(seed))
        .or_else(|| random_move(&game, random))
    {
        let may_be_later = !rules.must_announce(game.progress().open(), game.rolls());
        let action = match action {
            Action::Throw(dice) if may_be_later && random.random_ratio(1, 5) => Action::LaterThrow(
                dice,
                (game.rolls_made() + 1..=game.rolls_in_turn())
                    .choose(random)
                    .unwrap(),
            ),
            action => action,
        };
        game.apply(action, &mut ()).unwrap();
    }
    game
}

fn assert_listed_moves_are_those_that_apply(game: &GameState) {
    let (Some(position), rules) = (game.position(), game.rules()) else {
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
    let applying = keeps.chain(marks).filter_map(|action| {
        let mut after = game.clone();
        let applies = after.apply(action, &mut ()).is_ok();
        assert_eq!(applies, after != *game);
        after.history().last().copied().filter(|_| applies)
    });
    assert_eq!(
        HashSet::<Action>::from_iter(applying),
        rules.moves(position).map(Move::action).collect()
    );
}

fn assert_ended_rightly(game: &GameState) {
    let (outcome, rules, players) = (game.outcome().unwrap(), game.rules(), game.cards().len());
    let wins = |dice| {
        let (book, mut boxes) = (rules.definition(), rules.boxes().iter());
        let winning = boxes.find(|each| {
            book.mechanisms.wins.as_ref() == Some(&book.boxes[each.definition_index()].id)
        });
        winning.is_some_and(|each| players > 1 && each.is_met(dice))
    };
    assert!(
        game.past_turns()
            .iter()
            .all(|turn| turn.roll > 1 || !wins(turn.dice))
    );
    if let Some(dice) = outcome.winning_roll {
        assert!(wins(dice) && game.rolls_made() == 1 && outcome.winner == Some(game.seat()));
        return;
    }
    assert_eq!(game.past_turns().len(), players * rules.boxes().len());
    assert_eq!(
        outcome.winner.map(|seat| game.leaders().contains(&seat)),
        (players > 1).then_some(true)
    );
    assert_eq!(outcome.by_lot, game.leaders().len() > 1);
}

#[test]
fn games_are_legal_scored_by_the_book_and_survive_a_save() {
    let (sandbox, mut stored) = (Sandbox::default(), Vec::new());
    for ((_, rulebook), seed) in all_rule_sets().into_iter().zip(0..) {
        let rulebook = Arc::new(rulebook);
        for players in [1, 3] {
            let game = random_game(&rulebook.rules, players, seed);
            assert_scored_by_the_book(&game);
            assert_ended_rightly(&game);
            let mut moment = game.rewound(0);
            for &action in game.history() {
                assert_listed_moves_are_those_that_apply(&moment);
                moment.apply(action, &mut ()).unwrap();
            }
            let people = (0..players).map(|seat| Player::person(&format!("P{seat}"), &[]).unwrap());
            let mut contest = Game {
                state: game,
                ..Game::new(
                    Arc::clone(&rulebook),
                    people.collect(),
                    Some(seed),
                    true,
                    Default::default(),
                )
            };
            contest.set_date(contest.updated);
            sandbox.store().create(&contest.id).save(&contest);
            stored.push(contest);
        }
    }
    let read = sandbox.store().finished();
    assert!(read.len() == stored.len() && stored.iter().all(|contest| read.contains(contest)));
    assert!(
        stored
            .iter()
            .any(|contest| contest.state.outcome().unwrap().winning_roll.is_some())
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
fn the_last_rounds_agree_with_the_plain_solver() {
    check_last_rounds(5);
}

#[test]
#[ignore = "slow: the plain solver takes a while"]
fn the_last_rounds_of_every_rule_set_agree_with_the_plain_solver() {
    check_last_rounds(1);
}

/// Checks one rule set in every `step`.
fn check_last_rounds(step: usize) {
    for ((spec, Rulebook { rules, .. }), seed) in all_rule_sets().into_iter().zip(0..).step_by(step)
    {
        let (game, rounds) = (
            random_game(&rules, 1, seed),
            match rules.dice_set().distinct() {
                ..=10 => 4,
                11..=90 => 3,
                _ => 2,
            },
        );
        let moments = (0..).map(|actions| game.rewound(actions).progress());
        let card = { moments }
            .find(|card| card.open().len() <= rounds)
            .unwrap();
        let solution = Solution::solve(&rules, card, Budget::DEFAULT, &Control::new()).unwrap();
        let mut naive = Naive::new(&rules);
        naive.value(card);
        for (&card, truth) in &naive.cards {
            let found = solution.value(card).unwrap();
            assert!(
                (found - truth).abs() < 1e-4 + 1e-5 * truth,
                "{}: {found} for {truth}",
                spec.to_toml()
            );
        }
    }
}

#[test]
fn all_four_computers_play_them() {
    check_all_four_computers(31, 30);
}

#[test]
#[ignore = "slow: each level practises each rule set first"]
fn all_four_computers_play_many_rule_sets() {
    check_all_four_computers(6, 5);
}

/// Checks one rule set in every `step`, from the one at index `first`.
fn check_all_four_computers(first: usize, step: usize) {
    // Each level practises first, so a sample must do.
    for (_, Rulebook { rules, .. }) in all_rule_sets().into_iter().skip(first).step_by(step) {
        let oracle = Arc::new(Oracle::estimate(&rules));
        let computers = Level::ALL.map(|level| Computer::new(level, Arc::clone(&oracle)));
        let mut game = GameState::new(rules, computers.len());
        while let Some(action) = game
            .draw(&mut SeededThrower::new(1))
            .or_else(|| computers[game.seat().0].choose(&game, 1))
        {
            game.apply(action, &mut ()).unwrap();
        }
        assert_scored_by_the_book(&game);
        assert_ended_rightly(&game);
    }
}
