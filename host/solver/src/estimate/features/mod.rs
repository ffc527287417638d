//! The features of a card, which are the inputs of the estimate's network.
//!
//! The features come in *groups*. Each group depends on a few boxes, and only a few of its features
//! are active on any one card. The groups are derived from the engine's devices, so they work for
//! any rules.

mod priors;

use std::sync::Arc;

use noppa_engine::{BoxId, BoxSet, Counter, DifferenceTracker, MAX_BOXES, Points, Progress, Rules};

use super::{
    network::{Feature, interpolate},
    tier_odds::{BoxDistribution, MAX_LOG_ODDS, TierOdds},
};

/// The number of knots in a tier's piecewise linear curve. They are evenly spaced over the log
/// odds.
const ODDS_KNOTS: usize = 13;

/// A tier has one curve for each of these numbers of counted boxes that are open. Other numbers
/// interpolate between two curves.
const CURVES: [usize; 12] = [1, 2, 3, 4, 5, 6, 10, 18, 32, 56, 90, MAX_BOXES];

/// The number of knots in each curve of a difference. They are evenly spaced from 0 to its maximum.
const DIFFERENCE_KNOTS: usize = 9;

/// The number of rows for saved rolls. Best play seldom saves more rolls than this.
const SAVED_ROLLS: usize = 16;

enum GroupKind {
    /// Whether one box is open.
    Open,
    /// How many of the group's boxes are open.
    Count,
    /// How likely a counter is to reach one of its tiers.
    Tier { counter: usize, threshold: Points },
    /// What a counter will pay with its last box for the sum that it has now.
    Pending(usize),
    /// How much a difference is expected to pay. There is a curve for each subset of its boxes that
    /// is open.
    Difference(usize),
    /// How many open boxes are behind a gate that has opened, or behind one that can never open.
    Gate(usize),
    /// Whether special rolls earn their award.
    SpecialRolls,
}

struct FeatureGroup {
    kind: GroupKind,
    /// The group's features only change when one of these boxes is marked.
    boxes: BoxSet,
    first_row: usize,
    /// The scale of the group's features. A group that is worth many points gets a larger scale, so
    /// that it learns faster.
    size: f32,
}

/// The indices of the groups that can change when one box is marked.
#[derive(Clone, Default)]
pub(super) struct Changes {
    /// These groups depend only on which boxes are open. Those in `by_points` also depend on the
    /// points.
    pub by_box: Vec<usize>,
    pub by_points: Vec<usize>,
}

pub(super) struct Features {
    rules: Arc<Rules>,
    distributions: Vec<BoxDistribution>,
    /// One entry for each counter, which is `None` if the counter pays nothing.
    tier_odds: Vec<Option<TierOdds>>,
    groups: Vec<FeatureGroup>,
    changes: Vec<Changes>,
    /// The points of a typical turn. All the weights are in this unit.
    pub unit: f64,
    /// The initial guess of what each row adds to the mean and to the variance.
    pub priors: Vec<[f32; 2]>,
}

/// The most that a counter can add to a total or take from it, but at least 1.
fn largest_prize(counter: &Counter) -> Points {
    let prizes = counter.tiers().iter().map(|tier| tier.points);
    prizes
        .chain([counter.below(), 1])
        .map(Points::abs)
        .fold(0, Points::max)
}

impl Features {
    /// Maps a number of open boxes to a scale from 0 at the last turn to 1 at the first. The last
    /// turns differ most from each other, so they are farthest apart on the scale.
    pub fn game_phase(&self, open: usize) -> f32 {
        let root = |count: usize| (count as f32).sqrt() - 1.0;
        root(open) / root(self.rules.boxes().len().max(2))
    }

    /// The feature that is active on exactly the cards with `open` boxes open.
    pub fn of_open_boxes(&self, open: usize) -> Feature {
        let mut counts = self
            .groups
            .iter()
            .filter(|group| matches!(group.kind, GroupKind::Count));
        let of_card = counts
            .next_back()
            .expect("the last count is of the whole card");
        (of_card.first_row + open, of_card.size)
    }

    pub fn groups(&self) -> usize {
        self.groups.len()
    }

    #[inline]
    pub fn changes(&self, marked: BoxId) -> &Changes {
        &self.changes[marked.index()]
    }

    /// Replaces the contents of `features` with all the active features of a card.
    pub fn list(&self, card: &Progress, features: &mut Vec<Feature>) {
        features.clear();
        for group in 0..self.groups() {
            self.emit(group, card, |feature| features.push(feature));
        }
        Self::emit_saved_rolls(card.saved_rolls(), |feature| features.push(feature));
    }

    /// Outputs one feature for each saved roll. The last row stands for all further saved rolls.
    #[inline]
    pub fn emit_saved_rolls(saved_rolls: u8, mut output_feature: impl FnMut(Feature)) {
        let saved_rolls = usize::from(saved_rolls);
        (0..saved_rolls.min(SAVED_ROLLS - 1)).for_each(|row| output_feature((row, 1.0)));
        if saved_rolls >= SAVED_ROLLS {
            output_feature((
                SAVED_ROLLS - 1,
                ((saved_rolls + 1 - SAVED_ROLLS) as f32).sqrt(),
            ));
        }
    }

    /// Outputs the active features of one group on a card.
    #[inline]
    pub fn emit(&self, group: usize, card: &Progress, mut output_feature: impl FnMut(Feature)) {
        let rules = &*self.rules;
        let group = &self.groups[group];
        let open = card.open() & group.boxes;
        let mut output_feature =
            |row: usize, share: f32| output_feature((group.first_row + row, share * group.size));
        let mut output_curve = |curve: usize, knots: usize, number: f32, weight: f32| {
            for (knot, share) in interpolate(number, knots) {
                output_feature(curve * knots + knot, share * weight);
            }
        };
        match group.kind {
            GroupKind::Open if open.is_empty() => {}
            GroupKind::Open => output_feature(0, 1.0),
            GroupKind::Count => output_feature(open.len(), 1.0),
            GroupKind::Tier { counter, threshold } => {
                let need = threshold - rules.counters()[counter].sum(card);
                let tier_odds = self.tier_odds[counter].as_ref().expect("its counter pays");
                if let Some((boxes, log_odds)) =
                    tier_odds.log_odds(self.boxes_that_can_score(card), need)
                {
                    let above = CURVES.partition_point(|&count| count < boxes);
                    let number = (log_odds + MAX_LOG_ODDS) / (2.0 * MAX_LOG_ODDS);
                    let mut share = 1.0;
                    if CURVES[above] > boxes {
                        share = (boxes - CURVES[above - 1]) as f32
                            / (CURVES[above] - CURVES[above - 1]) as f32;
                        output_curve(above - 1, ODDS_KNOTS, number, 1.0 - share);
                    }
                    output_curve(above, ODDS_KNOTS, number, share);
                }
            }
            GroupKind::Pending(index) => {
                let counter = &rules.counters()[index];
                output_feature(
                    0,
                    counter.pending(card) as f32 / largest_prize(counter) as f32,
                );
            }
            GroupKind::Difference(index) => {
                let difference = &rules.differences()[index];
                if difference.state(card).is_some() {
                    let pattern = group
                        .boxes
                        .iter()
                        .fold(0, |bits, id| 2 * bits + usize::from(open.contains(id)));
                    output_curve(
                        pattern,
                        DIFFERENCE_KNOTS,
                        self.expected_difference(difference, card) as f32
                            / difference.max_points() as f32,
                        1.0,
                    );
                }
            }
            GroupKind::Gate(index) => {
                let gate = rules.gates()[index];
                let counter = &rules.counters()[gate.counter];
                let waiting = (gate.boxes & open).len() as f32;
                if counter.sum(card) > 0 {
                    output_feature(0, waiting);
                } else if !counter.boxes().intersects(open) {
                    output_feature(1, waiting);
                }
            }
            GroupKind::SpecialRolls if rules.special_roll_award(*card) > Some(0) => {
                output_feature(0, 1.0)
            }
            GroupKind::SpecialRolls => {}
        }
    }

    /// The open boxes, without those whose gate can never open.
    #[inline]
    fn boxes_that_can_score(&self, card: &Progress) -> BoxSet {
        let counters = self.rules.counters();
        let stuck = self.rules.gates().iter().filter(|gate| {
            let counter = &counters[gate.counter];
            counter.sum(card) == 0 && !counter.boxes().intersects(card.open())
        });
        card.open() - stuck.map(|gate| gate.boxes).collect()
    }

    /// The points that a difference is expected to pay if its open boxes get typical points.
    #[inline]
    fn expected_difference(&self, difference: &DifferenceTracker, card: &Progress) -> f64 {
        let Some(state) = difference.state(card) else {
            return 0.0;
        };
        let usual = |id: BoxId| {
            card.open()
                .contains(id)
                .then(|| &self.distributions[id.index()])
        };
        let known = f64::from(state.points);
        let (gap, variance) = match (usual(difference.high), usual(difference.low)) {
            (Some(high), Some(low)) => (high.mean - low.mean, high.variance + low.variance),
            (Some(high), None) => (high.mean - known, high.variance),
            (None, Some(low)) => (known - low.mean, low.variance),
            (None, None) => (known, 0.0),
        };
        let times = difference
            .times
            .and_then(usual)
            .map_or(state.times.max(1).into(), |times| times.mean);
        // This is a smooth `max(gap, 0)`, because a gap that is expected to be negative may still
        // end above 0.
        times * (gap + (gap * gap + variance).sqrt()) / 2.0
    }
}
