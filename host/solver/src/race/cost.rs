//! Sizing the solve of a race before it starts.

use noppa_engine::{Progress, Queue, Rules};

use super::{Depth, Race, curve::Curve, full_card, turns_of_two};
use crate::{Cost, batch::LANES, budget::halfway_saved_rolls, payouts::saved_counts_by_open};

/// What a lane takes, beside one card of a solve for points.
const TIME_A_LANE: f64 = 0.75;

/// Finding a card's exits takes as long as so many lanes.
const LANES_A_CARD: f64 = 24.0;

/// What the allocator adds to a curve, and what a card takes to be numbered.
const BYTES_A_CURVE: f64 = (size_of::<Curve>() + 16) as f64;
const BYTES_A_CARD: f64 = 12.0;

/// One runner's side of the work.
struct Side {
    /// By the number of open boxes, how many cards there are.
    cards: Vec<f64>,
    seconds_a_lane: f64,
    most: f64,
}

impl Side {
    fn new(rules: &Rules, from: Progress) -> Self {
        let mut sets = vec![1.0];
        for queue in rules.queues(from.open()).map(Queue::boxes) {
            sets.resize(sets.len() + queue.len(), 0.0);
            for open in (1..sets.len()).rev() {
                sets[open] += sets[open.saturating_sub(queue.len())..open]
                    .iter()
                    .sum::<f64>();
            }
        }
        let cost = Cost::of(rules, from);
        let cards = cost.states / (halfway_saved_rolls(rules, from) + 1) as f64;
        let a_set = cards / sets.iter().sum::<f64>();
        let by_open = sets.iter().zip(saved_counts_by_open(rules, from));
        Self {
            cards: by_open
                .map(|(sets, saved_counts)| sets * a_set * saved_counts as f64)
                .collect(),
            seconds_a_lane: TIME_A_LANE * cost.seconds / cards,
            most: rules.most_to_come(from).into(),
        }
    }

    /// About the most that is still to come with so many boxes open.
    fn most_left(&self, open: usize) -> f64 {
        self.most * open as f64 / (self.cards.len() - 1).max(1) as f64
    }
}

impl Cost {
    /// The cost of solving a race, which cannot be done for more than two runners.
    pub fn of_race(rules: &Rules, race: &Race, depth: Depth) -> Option<Self> {
        let runners = race.pair(full_card(rules))?;
        let sides = runners.map(|runner| Side::new(rules, runner.card));
        let need = f64::from(runners[1].total - runners[0].total);
        let (mut states, mut seconds, mut bytes) = (0.0, 0.0, Vec::new());
        for (open, mover) in turns_of_two(runners.map(|it| it.card.open().len()), race.mover) {
            let pairs = sides[0].cards[open[0]] * sides[1].cards[open[1]];
            let left = [0, 1].map(|side| sides[side].most_left(open[side]));
            let gained = [0, 1].map(|side| sides[side].most - left[side]);
            let needs = (need + gained[1]).min(left[0]) - (need - gained[0]).max(-left[1]);
            let needs = needs.max(0.0) + 1.0;
            let lanes = needs + LANES as f64 / 2.0 + LANES_A_CARD;
            states += pairs * needs;
            seconds += pairs * lanes * sides[mover].seconds_a_lane;
            bytes.push(pairs * (BYTES_A_CURVE + needs * size_of::<f32>() as f64));
        }
        let of_curves = match depth {
            Depth::Whole => bytes.iter().sum(),
            Depth::Turn => (bytes.windows(2).map(|two| two[0] + two[1])).fold(0.0, f64::max),
        };
        let cards: f64 = sides.iter().flat_map(|side| &side.cards).sum();
        Some(Self {
            states,
            bytes: of_curves + BYTES_A_CARD * cards,
            seconds,
        })
    }
}
