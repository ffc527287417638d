//! Rule sets and games to test on.

use std::sync::Arc;

use noppa_engine::{
    Action, BonusDraft, BoxDraft, Game, Hand, JokerDraft, Order, Rules, RulesDraft, ScoreTable,
    SeededChance,
};
use noppa_solver::{Budget, Control, Oracle, Solution};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

pub fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Up to six boxes and three dice, with every kind of bonus, joker and order.
pub fn small_rules() -> impl Strategy<Value = Arc<Rules>> {
    (1..=3u8, 1..=4u8, 1..=6usize, any::<u64>())
        .prop_map(|(dice, rolls, boxes, seed)| random_rules(dice, rolls, boxes, seed))
}

pub fn random_rules(dice: u8, rolls: u8, boxes: usize, seed: u64) -> Arc<Rules> {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let unit = random.random_range(1..=3);
    let random_box = |index: usize| {
        let density = random.random_range(0.0..1.2f64).min(1.0);
        let points = |_| unit * random.random_range(1..=6) * u16::from(random.random_bool(density));
        BoxDraft::new(index.to_string(), ScoreTable::from_fn(dice, points))
    };
    let mut draft = RulesDraft::new(dice, rolls, (0..boxes).map(random_box).collect());
    let some_ids = |random: &mut ChaCha8Rng| -> Vec<String> {
        let chosen = (0..boxes).filter(|_| random.random());
        chosen.map(|index| index.to_string()).collect()
    };

    let counted = some_ids(random);
    let is_counted = |draft: &&BoxDraft| counted.contains(&draft.id);
    let most = draft.boxes.iter().filter(is_counted);
    let most: u32 = most.map(|draft| u32::from(draft.table.max())).sum();
    if most > 0 && random.random_ratio(3, 4) {
        draft.bonus = Some(BonusDraft {
            boxes: counted,
            threshold: random.random_range(1..=most),
            points: random.random_range(0..40),
        });
    }
    match random.random_range(0..5) {
        0 => draft.order = Order::Fixed,
        1 | 2 => {
            draft.joker = Some(JokerDraft {
                trigger: random.random_range(0..boxes).to_string(),
                extra: random.random_range(0..30),
                first: some_ids(random),
                in_full: some_ids(random),
            });
        }
        _ => {}
    }
    Arc::new(Rules::new(draft).unwrap())
}

/// Rules of one die whose boxes pay these points for the faces 1 to 6.
pub fn one_die(rolls: u8, boxes: &[[u16; 6]]) -> Arc<Rules> {
    let table = |points: &[u16; 6]| ScoreTable::new(1, points.to_vec()).unwrap();
    let boxes = boxes.iter().enumerate();
    let boxes = boxes.map(|(index, points)| BoxDraft::new(index.to_string(), table(points)));
    Arc::new(Rules::new(RulesDraft::new(1, rolls, boxes.collect())).unwrap())
}

pub fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

pub fn solve(rules: &Arc<Rules>) -> Solution {
    Solution::solve(rules, rules.start(), Budget::DEFAULT, &Control::new()).unwrap()
}

pub fn exact(rules: &Arc<Rules>) -> Arc<Oracle> {
    Arc::new(Oracle::exact(solve(rules)))
}

pub fn bytes(solution: &Solution) -> Vec<u8> {
    let mut bytes = Vec::new();
    solution.write_to(&mut bytes).unwrap();
    bytes
}

/// Every keep and mark that the engine allows now.
pub fn legal_moves(game: &Game) -> Vec<Action> {
    let keeps = game.dice().into_iter().flat_map(Hand::keeps);
    let marks = game.rules().all_boxes().iter().map(Action::Mark);
    let candidates = keeps.map(Action::Keep).chain(marks);
    candidates
        .filter(|&action| game.clone().apply(action, &mut ()).is_ok())
        .collect()
}

/// A whole game in which `choose` makes the decisions.
pub fn play(
    rules: &Arc<Rules>,
    players: usize,
    seed: u64,
    mut choose: impl FnMut(&Game) -> Action,
) -> Game {
    let mut game = Game::new(Arc::clone(rules), players);
    while game.outcome().is_none() {
        let drawn = game.draw(&mut SeededChance::new(seed));
        let action = drawn.unwrap_or_else(|| choose(&game));
        game.apply(action, &mut ()).unwrap();
    }
    game
}

pub fn random_game(rules: &Arc<Rules>, players: usize, seed: u64) -> Game {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    play(rules, players, seed, |game| {
        legal_moves(game).into_iter().choose(&mut random).unwrap()
    })
}

/// The game as it was at each step.
pub fn moments(game: &Game) -> impl Iterator<Item = Game> {
    (0..=game.history().len()).map(|actions| game.rewound(actions))
}
