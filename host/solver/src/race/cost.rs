//! Predicts the time and memory of solving a race.

use noppa_engine::{Progress, Queue, Rules};

use super::{Depth, Race, curve::Curve, full_card, turns_of_two};
use crate::{Cost, batch::LANES, budget::halfway_saved_rolls, payouts::saved_counts_by_open};

/// The time of one lane, relative to the time of one card in a solve for points.
const TIME_PER_LANE: f64 = 0.75;

/// Listing the ways in which a card's turn can end takes as long as this many lanes.
const LANES_PER_CARD: f64 = 24.0;

/// The memory of a curve without its chances, including the allocator's overhead. The next constant
/// is the memory needed to number one card.
const BYTES_PER_CURVE: f64 = (size_of::<Curve>() + 16) as f64;
const BYTES_PER_CARD: f64 = 12.0;

/// The size of one player's side of the race.
struct Side {
    /// How many cards there are for each number of open boxes.
    cards: Vec<f64>,
    seconds_per_lane: f64,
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
        let cards_per_set = cards / sets.iter().sum::<f64>();
        let by_open = sets.iter().zip(saved_counts_by_open(rules, from));
        Self {
            cards: by_open
                .map(|(sets, saved_counts)| sets * cards_per_set * saved_counts as f64)
                .collect(),
            seconds_per_lane: TIME_PER_LANE * cost.seconds / cards,
            most: rules.points_at_stake(from).into(),
        }
    }

    /// Roughly the most points that are still to come when `open` boxes are open.
    fn max_left(&self, open: usize) -> f64 {
        self.most * open as f64 / (self.cards.len() - 1).max(1) as f64
    }
}

impl Cost {
    /// The cost of solving a race, or `None` if it has more than two players and so cannot be
    /// solved.
    pub fn of_race(rules: &Rules, race: &Race, depth: Depth) -> Option<Self> {
        let players = race.pair(full_card(rules))?;
        let sides = players.map(|player| Side::new(rules, player.card));
        let need = f64::from(players[1].total - players[0].total);
        let mut states = 0.0;
        let mut seconds = 0.0;
        let mut bytes = Vec::new();
        for (open, mover) in
            turns_of_two(players.map(|player| player.card.open().len()), race.mover)
        {
            let pairs = sides[0].cards[open[0]] * sides[1].cards[open[1]];
            let left = [0, 1].map(|side| sides[side].max_left(open[side]));
            let gained = [0, 1].map(|side| sides[side].most - left[side]);
            let needs = (need + gained[1]).min(left[0]) - (need - gained[0]).max(-left[1]);
            let needs = needs.max(0.0) + 1.0;
            let lanes = needs + LANES as f64 / 2.0 + LANES_PER_CARD;
            states += pairs * needs;
            seconds += pairs * lanes * sides[mover].seconds_per_lane;
            bytes.push(pairs * (BYTES_PER_CURVE + needs * size_of::<f32>() as f64));
        }
        let of_curves = match depth {
            Depth::Whole => bytes.iter().sum(),
            Depth::Turn => (bytes.windows(2).map(|two| two[0] + two[1])).fold(0.0, f64::max),
        };
        let cards: f64 = sides.iter().flat_map(|side| &side.cards).sum();
        Some(Self {
            states,
            bytes: of_curves + BYTES_PER_CARD * cards,
            seconds,
        })
    }
}
