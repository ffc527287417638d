//! Rule sets and games to test on.

use std::sync::Arc;

use noppa_engine::{
    Action, After, Bonus, BoxDraft, Column, Counts, DiceSet, Difference, GameState, Hand, Joker,
    Order, Points, Rules, RulesDraft, ScoreTable, SeededThrower, Tier, Total,
};
use noppa_solver::{Budget, Control, Cost, Oracle, Solution};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use rand::rngs::ChaCha8Rng;
use rand::{
    RngExt, SeedableRng,
    seq::{IteratorRandom, SliceRandom},
};

pub fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Generates rules with up to six boxes, up to three dice, and any mix of the mechanisms.
pub fn small_rules() -> impl Strategy<Value = Arc<Rules>> {
    let dice = prop_oneof![(1..=3u8, 2..=6u8), (1..=2u8, 6..=12u8)];
    (dice, 1..=4u8, 1..=6usize, any::<u64>()).prop_map(|((count, sides), rolls, boxes, seed)| {
        random_rules(DiceSet { count, sides }, rolls, boxes, seed)
    })
}

/// Generates only the [`small_rules`] that the naive solver gets through in a few milliseconds.
pub fn quick_rules() -> impl Strategy<Value = Arc<Rules>> {
    small_rules().prop_filter("the naive solver would be slow", |rules| {
        let cards = Cost::of(rules, rules.start()).states;
        cards * rules.dice_set().distinct() as f64 * f64::from(rules.rolls()) < 10_000.0
    })
}

/// Makes random rules with `boxes` boxes, counting copies and columns. If the engine refuses a mix
/// of mechanisms, another is drawn.
pub fn random_rules(dice: impl Into<DiceSet>, rolls: u8, boxes: usize, seed: u64) -> Arc<Rules> {
    let dice = dice.into();
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let has_joker = random.random_ratio(1, 3);
    loop {
        let mut draft = RulesDraft::new(dice, rolls, Vec::new());
        let columns = [2, 3]
            .into_iter()
            .filter(|columns| boxes.is_multiple_of(*columns))
            .choose(random);
        let columns = columns.filter(|_| !has_joker && random.random());
        draft.mechanisms.counted = random
            .random_ratio(1, 5)
            .then(|| random.random_range(1..=dice.count));
        draft.mechanisms.last_turn_rolls = random
            .random_ratio(1, 5)
            .then(|| random.random_range(1..=4));
        draft.boxes = random_boxes(
            draft.counted_dice(),
            boxes / columns.unwrap_or(1),
            has_joker,
            random,
        );
        draft.mechanisms.columns = (0..columns.unwrap_or(0))
            .map(|index| random_column(index, draft.boxes.len(), random))
            .collect();
        add_mechanisms(&mut draft, has_joker, random);
        if let Ok(rules) = Rules::new(draft) {
            return Arc::new(rules);
        }
    }
}

fn random_order(rows: usize, random: &mut ChaCha8Rng) -> Order {
    let choice = random.random_range(0..7usize).saturating_sub(2);
    Order::WORDS.into_iter().nth(choice).unwrap_or_else(|| {
        let mut ids: Vec<String> = (0..rows).map(|id| id.to_string()).collect();
        ids.shuffle(random);
        ids.truncate(random.random_range(rows.div_ceil(2)..=rows));
        let second = ids.split_off(random.random_range(0..=ids.len()));
        Order::of_lists(vec![ids, second])
    })
}

fn random_column(index: usize, rows: usize, random: &mut ChaCha8Rng) -> Column {
    Column {
        id: format!("c{index}"),
        times: random.random_range(1..=3),
        order: random_order(rows, random),
        rolls: random
            .random_ratio(1, 4)
            .then(|| random.random_range(1..=2)),
    }
}

fn random_boxes(
    dice: DiceSet,
    mut room: usize,
    are_simple: bool,
    random: &mut ChaCha8Rng,
) -> Vec<BoxDraft> {
    let unit = random.random_range(1..=3);
    let mut boxes = Vec::new();
    while room > 0 {
        let [copies, tables] = [room, 3].map(|most| {
            if !are_simple && random.random_ratio(1, 4) {
                random.random_range(1..=most.min(3))
            } else {
                1
            }
        });
        let has_minus = !are_simple && random.random_ratio(1, 5);
        let minus = random.random_range(1..=8) * Points::from(has_minus);
        let density = random.random_range(0.0..1.2f64).min(1.0);
        let mut points =
            |_| unit * random.random_range(1..=6) * Points::from(random.random_bool(density));
        boxes.push(BoxDraft {
            id: boxes.len().to_string(),
            tables: (0..tables)
                .map(|_| ScoreTable::from_fn(dice, &mut points))
                .collect(),
            copies: copies as u8,
            minus,
        });
        room -= copies;
    }
    boxes
}

/// Makes a bonus for these boxes, unless they never give anything. One in three may pay less than
/// 0, or have a threshold that every card reaches.
fn random_bonus(card: &[BoxDraft], boxes: Vec<String>, random: &mut ChaCha8Rng) -> Option<Bonus> {
    let counts = [Counts::Points, Counts::Boxes][usize::from(random.random_ratio(1, 4))];
    let (mut least, mut most) = (0, 0);
    for each in card.iter().filter(|each| boxes.contains(&each.id)) {
        let (minus, max) = match counts {
            Counts::Points => (each.minus, each.tables[0].max()),
            Counts::Boxes => (0, each.tables[0].max().min(1)),
        };
        least -= minus * Points::from(each.copies);
        most += (max - minus) * Points::from(each.copies);
    }
    let is_unusual = Points::from(random.random_ratio(1, 3));
    let mut tiers = Vec::new();
    let mut lower = Tier {
        threshold: least - 2 * is_unusual,
        points: -15 * is_unusual,
    };
    while lower.threshold < most && tiers.len() < 3 && (tiers.is_empty() || random.random()) {
        lower = Tier {
            threshold: random.random_range(lower.threshold + 1..=most),
            points: lower.points + random.random_range(1..30),
        };
        tiers.push(lower);
    }
    (least < most).then_some(Bonus {
        boxes,
        tiers,
        below: is_unusual * random.random_range(-20..=5),
        counts,
    })
}

fn add_mechanisms(draft: &mut RulesDraft, has_joker: bool, random: &mut ChaCha8Rng) {
    let count = draft.boxes.len();
    let mechanisms = &mut draft.mechanisms;
    let one = |random: &mut ChaCha8Rng| random.random_range(0..count).to_string();
    let some = |random: &mut ChaCha8Rng| {
        (0..count)
            .filter(|_| random.random())
            .map(|id| id.to_string())
            .collect::<Vec<_>>()
    };
    for _ in 0..random.random_range(0..=2) {
        let boxes = some(random);
        let bonus = random_bonus(&draft.boxes, boxes, random);
        mechanisms.bonuses.extend(bonus);
    }
    if !mechanisms.bonuses.is_empty() && !has_joker && random.random_ratio(1, 4) {
        mechanisms.total = Total::Bonuses;
    }
    mechanisms.served = random.random_ratio(1, 3);
    mechanisms.saved_rolls = random.random_ratio(1, 3);
    mechanisms.wins = random.random_ratio(1, 8).then(|| one(random));
    if has_joker {
        let extra = random.random_range(0..30);
        mechanisms.joker = Some(Joker {
            trigger: one(random),
            extra,
            first: some(random),
            in_full: some(random),
            forced: random.random(),
            when_struck: random.random(),
        });
        return;
    }
    if mechanisms.columns.is_empty() {
        mechanisms.order = random_order(count, random);
    }
    if random.random_ratio(1, 4) {
        mechanisms.fill_first = some(random);
    }
    if count > 1 && mechanisms.total == Total::All && random.random() {
        mechanisms.difference = Some(Difference {
            high: one(random),
            low: one(random),
            times: (count > 2 && random.random()).then(|| one(random)),
        });
    }
    for waiting in (0..count).map(|id| id.to_string()) {
        let awaited = one(random);
        if random.random_ratio(1, 4) && awaited != waiting {
            mechanisms.after.push(After { waiting, awaited });
        }
    }
}

/// Rules with random tables and no mechanism.
pub fn plain_rules(dice: u8, rolls: u8, boxes: usize) -> Arc<Rules> {
    let boxes = random_boxes(dice.into(), boxes, true, &mut ChaCha8Rng::seed_from_u64(1));
    Arc::new(Rules::new(RulesDraft::new(dice, rolls, boxes)).unwrap())
}

/// Rules of one die whose boxes pay these points for the faces 1 to 6.
pub fn one_die(rolls: u8, boxes: &[[Points; 6]]) -> Arc<Rules> {
    let table = |points: &[Points; 6]| {
        ScoreTable::new(DiceSet { count: 1, sides: 6 }, points.to_vec()).unwrap()
    };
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

/// Every move that the engine allows now.
pub fn legal_moves(game: &GameState) -> Vec<Action> {
    let keeps = game.dice().into_iter().flat_map(Hand::keeps);
    let marks = game.rules().all_boxes().iter().map(Action::Mark);
    let announcements = game.rules().all_boxes().iter().map(Action::Announce);
    let candidates = keeps.map(Action::Keep).chain(marks).chain(announcements);
    candidates
        .filter(|&action| {
            game.as_recorded(action) == action && game.clone().apply(action, &mut ()).is_ok()
        })
        .collect()
}

/// Plays a whole game in which `choose` makes the decisions.
pub fn play(
    rules: &Arc<Rules>,
    players: usize,
    seed: u64,
    mut choose: impl FnMut(&GameState) -> Action,
) -> GameState {
    let mut game = GameState::new(Arc::clone(rules), players);
    while game.outcome().is_none() {
        let drawn = game.draw(&mut SeededThrower::new(seed));
        let action = drawn.unwrap_or_else(|| choose(&game));
        game.apply(action, &mut ()).unwrap();
    }
    game
}

pub fn random_game(rules: &Arc<Rules>, players: usize, seed: u64) -> GameState {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    play(rules, players, seed, |game| {
        legal_moves(game).into_iter().choose(&mut random).unwrap()
    })
}

/// The game as it was at each step.
pub fn states_of(game: &GameState) -> impl Iterator<Item = GameState> {
    (0..=game.history().len()).map(|actions| game.rewound(actions))
}
