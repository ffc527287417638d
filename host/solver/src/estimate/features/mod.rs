//! What the estimate sees of a card.
//!
//! A card has *aspects*, each of which depends on a few of its boxes and shows as a feature or
//! two. They come from the engine's devices alone, so any rules have them.

mod priors;

use std::sync::Arc;

use noppa_engine::{Balance, BoxId, BoxSet, MAX_BOXES, Points, Progress, Rules};

use super::{
    network::{Feature, between},
    tier_odds::{Prospects, SURE, Yield},
};

/// The knots of a tier's curve, evenly spaced over its log odds.
const ODDS_KNOTS: usize = 13;

/// A tier has a curve for each of these numbers of open boxes that count. Others lie between two.
const CURVES: [usize; 12] = [1, 2, 3, 4, 5, 6, 10, 18, 32, 56, 90, MAX_BOXES];

/// The knots of a balance's curves, evenly spaced over what it can pay.
const BALANCE_KNOTS: usize = 9;

/// Best play seldom has more saved rolls.
const SAVED_ROLLS: usize = 16;

enum Kind {
    /// Whether its one box is open.
    Open,
    /// How many of its boxes are open.
    Count,
    /// How likely a tier of a counter looks.
    Tier { counter: usize, threshold: Points },
    /// What a balance looks like paying, with each set of its boxes filled.
    Balance(usize),
    /// How many boxes wait at a gate that has opened, or that never will.
    Gate(usize),
    /// Whether exceptions pay.
    Exceptions,
}

struct Aspect {
    kind: Kind,
    /// It changes only when one of these is marked.
    boxes: BoxSet,
    first_row: usize,
    /// The value of its features. One that stands for many points learns in long steps.
    size: f32,
}

/// The aspects that marking a box can change, by their places.
#[derive(Clone, Default)]
pub(super) struct Changes {
    /// These go by the open boxes alone.
    pub by_box: Vec<usize>,
    pub by_points: Vec<usize>,
}

pub(super) struct Features {
    rules: Arc<Rules>,
    yields: Vec<Yield>,
    /// For each counter that pays.
    prospects: Vec<Option<Prospects>>,
    aspects: Vec<Aspect>,
    changes: Vec<Changes>,
    /// The points of a usual turn, which all weights are measured in.
    pub unit: f64,
    /// What each row is first believed to add to the mean and to the variance.
    pub beliefs: Vec<[f32; 2]>,
}

impl Features {
    /// Where between 0 and 1 a card with so many open boxes lies. The last turns differ most from
    /// each other, so they are farthest apart.
    pub fn moment(&self, open: usize) -> f32 {
        let root = |count: usize| (count as f32).sqrt() - 1.0;
        root(open) / root(self.rules.boxes().len().max(2))
    }

    /// The feature that every card with so many open boxes has, and no other.
    pub fn of_open_boxes(&self, open: usize) -> Feature {
        let mut counts = self
            .aspects
            .iter()
            .filter(|aspect| matches!(aspect.kind, Kind::Count));
        let of_card = counts
            .next_back()
            .expect("the last count is of the whole card");
        (of_card.first_row + open, of_card.size)
    }

    pub fn aspects(&self) -> usize {
        self.aspects.len()
    }

    #[inline]
    pub fn changes(&self, marked: BoxId) -> &Changes {
        &self.changes[marked.index()]
    }

    /// All the features of a card.
    pub fn list(&self, card: &Progress, features: &mut Vec<Feature>) {
        features.clear();
        for aspect in 0..self.aspects() {
            self.show(aspect, card, |feature| features.push(feature));
        }
        Self::show_saved_rolls(card.saved_rolls(), |feature| features.push(feature));
    }

    /// Each saved roll has a row. The last of them stands for all further ones.
    #[inline]
    pub fn show_saved_rolls(saved_rolls: u8, mut see: impl FnMut(Feature)) {
        let saved_rolls = usize::from(saved_rolls);
        (0..saved_rolls.min(SAVED_ROLLS - 1)).for_each(|row| see((row, 1.0)));
        if saved_rolls >= SAVED_ROLLS {
            see((
                SAVED_ROLLS - 1,
                ((saved_rolls + 1 - SAVED_ROLLS) as f32).sqrt(),
            ));
        }
    }

    /// The features of one aspect of a card.
    #[inline]
    pub fn show(&self, aspect: usize, card: &Progress, mut see: impl FnMut(Feature)) {
        let (rules, aspect) = (&*self.rules, &self.aspects[aspect]);
        let open = card.open() & aspect.boxes;
        let mut see = |row: usize, share: f32| see((aspect.first_row + row, share * aspect.size));
        let mut see_curve = |curve: usize, knots: usize, number: f32, weight: f32| {
            for (knot, share) in between(number, knots) {
                see(curve * knots + knot, share * weight);
            }
        };
        match aspect.kind {
            Kind::Open if open.is_empty() => {}
            Kind::Open => see(0, 1.0),
            Kind::Count => see(open.len(), 1.0),
            Kind::Tier { counter, threshold } => {
                let need = threshold - rules.counters()[counter].sum(card);
                let prospects = self.prospects[counter].as_ref().expect("its counter pays");
                if let Some((boxes, log_odds)) = prospects.log_odds(self.able(card), need) {
                    let (above, number) = (
                        CURVES.partition_point(|&count| count < boxes),
                        (log_odds + SURE) / (2.0 * SURE),
                    );
                    let mut share = 1.0;
                    if CURVES[above] > boxes {
                        share = (boxes - CURVES[above - 1]) as f32
                            / (CURVES[above] - CURVES[above - 1]) as f32;
                        see_curve(above - 1, ODDS_KNOTS, number, 1.0 - share);
                    }
                    see_curve(above, ODDS_KNOTS, number, share);
                }
            }
            Kind::Balance(index) => {
                let balance = &rules.balances()[index];
                if balance.tilt(card).is_some() {
                    let pattern = aspect
                        .boxes
                        .iter()
                        .fold(0, |bits, id| 2 * bits + usize::from(open.contains(id)));
                    see_curve(
                        pattern,
                        BALANCE_KNOTS,
                        self.outlook(balance, card) as f32 / balance.most() as f32,
                        1.0,
                    );
                }
            }
            Kind::Gate(index) => {
                let gate = rules.gates()[index];
                let (counter, waiting) = (
                    &rules.counters()[gate.counter],
                    (gate.boxes & open).len() as f32,
                );
                if counter.sum(card) > 0 {
                    see(0, waiting);
                } else if !counter.boxes().meets(open) {
                    see(1, waiting);
                }
            }
            Kind::Exceptions if rules.exception_award(*card) > Some(0) => see(0, 1.0),
            Kind::Exceptions => {}
        }
    }

    /// The open boxes, but for those that a gate has shut for good.
    #[inline]
    fn able(&self, card: &Progress) -> BoxSet {
        let counters = self.rules.counters();
        let stuck = self.rules.gates().iter().filter(|gate| {
            let counter = &counters[gate.counter];
            counter.sum(card) == 0 && !counter.boxes().meets(card.open())
        });
        card.open() - stuck.map(|gate| gate.boxes).collect()
    }

    /// What a balance would pay if its open boxes gave about what they usually do.
    #[inline]
    fn outlook(&self, balance: &Balance, card: &Progress) -> f64 {
        let Some(tilt) = balance.tilt(card) else {
            return 0.0;
        };
        let usual = |id: BoxId| card.open().contains(id).then(|| &self.yields[id.index()]);
        let known = f64::from(tilt.points);
        let (gap, variance) = match (usual(balance.high), usual(balance.low)) {
            (Some(high), Some(low)) => (high.mean - low.mean, high.variance + low.variance),
            (Some(high), None) => (high.mean - known, high.variance),
            (None, Some(low)) => (known - low.mean, low.variance),
            (None, None) => (known, 0.0),
        };
        let times = balance
            .times
            .and_then(usual)
            .map_or(tilt.times.max(1).into(), |times| times.mean);
        // A gap that looks negative may still turn out above 0.
        times * (gap + (gap * gap + variance).sqrt()) / 2.0
    }
}
