//! What the estimate sees of a card.
//!
//! Each open box has a weight, and so do exceptions that pay and each state of a gate. Each
//! tier that pays has a curve over its prospect. A box is worth more when a tier hangs on it,
//! so it has a further weight in each of a few bands of the first such prospect. Where
//! rolls are handed on, the boxes vie for them, so each pair of open boxes has a weight too.

use std::sync::Arc;

use noppa_engine::{BoxId, BoxSet, Counter, Progress, Rules};
use rand::{Rng, RngExt};

use super::{
    prospect::{Prospects, SURE, Supply},
    regression::{Feature, Regression},
};

/// The points of a curve, evenly spaced over the log odds.
const KNOTS: usize = 13;

/// A tier has a curve for 1, 2, … open boxes that count; the last serves for more, too.
const CURVES: usize = 6;

/// Only so many tiers have curves of their own. The rest share the last one's, to scale.
const MOST_SHAPES: usize = 4;

/// The most bands, likewise evenly spaced.
pub(super) const BANDS: usize = 5;

/// Where rolls are handed on, each tier has a prospect for turns with so many rolls to spare.
/// The first makes the bands, and the last is too hopeful to draw sample sums from.
const OUTLOOKS: [u8; 3] = [1, 0, 2];

/// With more boxes than these, their pairs are too many to fit.
const MOST_PAIRED_BOXES: usize = 24;

/// How firmly, beside a sample's 1, a weight is held to its default, a knot to the slope
/// of the default curve, and a weight of a band or a pair to 0. They decide where samples are few.
const HOLD: f64 = 0.02;
const SMOOTHING: f64 = 0.5;
const BAND_HOLD: f64 = 1.5;
const PAIR_HOLD: f64 = 0.7;

/// Some of a card's features.
pub(super) enum Addend {
    /// Every open box has this value in this set of weights.
    Boxes(usize, f64),
    One(Feature),
}

/// One tier of a counter that pays, in one outlook.
struct Goal {
    counter: usize,
    /// A place among the prospects.
    prospects: usize,
    threshold: u32,
    /// Its share of what the tier pays beyond the one below.
    points: f64,
}

/// The features are numbered thus: the boxes, the boxes again for each band, the exceptions,
/// two for each gate, the curves, and the pairs.
pub(super) struct Features {
    rules: Arc<Rules>,
    /// For each counter that pays, one for each outlook.
    prospects: Vec<Prospects>,
    goals: Vec<Goal>,
    curves: usize,
    bands: usize,
    outlooks: usize,
    has_pairs: bool,
}

impl Features {
    /// With too few samples, bands would fit noise.
    pub fn new(rules: &Arc<Rules>, can_fit_bands: bool) -> Self {
        let (mut prospects, mut goals, mut curves) = (Vec::new(), Vec::new(), 0);
        let outlooks = if rules.hands_on_rolls() {
            &OUTLOOKS[..]
        } else {
            &[0]
        };
        for (index, counter) in rules
            .counters()
            .iter()
            .enumerate()
            .filter(|(_, counter)| counter.pays())
        {
            for &spare_rolls in outlooks {
                let mut below = 0;
                goals.extend(counter.tiers().iter().map(|tier| Goal {
                    counter: index,
                    prospects: prospects.len(),
                    threshold: tier.threshold,
                    points: f64::from(tier.points - std::mem::replace(&mut below, tier.points))
                        / outlooks.len() as f64,
                }));
                prospects.push(Prospects::new(rules, counter, spare_rolls));
            }
            curves = curves.max(counter.boxes().len().min(CURVES));
        }
        Self {
            rules: Arc::clone(rules),
            bands: if can_fit_bands && !goals.is_empty() {
                BANDS
            } else {
                0
            },
            outlooks: outlooks.len(),
            has_pairs: rules.hands_on_rolls() && rules.boxes().len() <= MOST_PAIRED_BOXES,
            prospects,
            goals,
            curves,
        }
    }

    pub fn count(&self) -> usize {
        self.pairs_start() + self.of_pairs(self.rules.all_boxes()).count()
    }

    fn pairs_start(&self) -> usize {
        self.curve_start(self.goals.len().min(MOST_SHAPES), 0)
    }

    /// The features of the pairs among these boxes, in rising order.
    #[inline]
    pub fn of_pairs(&self, open: BoxSet) -> impl Iterator<Item = usize> {
        let (start, open) = (
            self.pairs_start(),
            if self.has_pairs { open } else { BoxSet::EMPTY },
        );
        let places = move || open.iter().map(BoxId::index);
        places().flat_map(move |lower| {
            let above = places().take_while(move |&upper| upper < lower);
            above.map(move |upper| start + lower * (lower - 1) / 2 + upper)
        })
    }

    /// Set 0 is that of no band.
    pub fn box_sets(&self) -> usize {
        1 + self.bands
    }

    #[inline]
    pub fn of_box(&self, set: usize, id: BoxId) -> usize {
        set * self.rules.boxes().len() + id.index()
    }

    fn of_exceptions(&self) -> usize {
        self.box_sets() * self.rules.boxes().len()
    }

    fn gate_start(&self, gate: usize) -> usize {
        self.of_exceptions() + 1 + 2 * gate
    }

    fn curve_start(&self, shape: usize, curve: usize) -> usize {
        self.gate_start(self.rules.gates().len()) + (shape * self.curves + curve) * KNOTS
    }

    /// The open boxes, but for those that a gate has shut for good.
    pub fn able(&self, card: Progress) -> BoxSet {
        let (counters, shut) = (self.rules.counters(), self.rules.shut(card));
        let stuck = self
            .rules
            .gates()
            .iter()
            .filter(|gate| !counters[gate.counter].boxes().meets(card.open()));
        card.open() - (shut & stuck.map(|gate| gate.boxes).collect())
    }

    /// Finds what these boxes can add to each counter that pays.
    pub fn supply(&self, open: BoxSet, supplies: &mut Vec<Supply>) {
        supplies.clear();
        supplies.extend(
            self.prospects
                .iter()
                .map(|prospects| prospects.supply(&self.rules, open)),
        );
    }

    /// Finds a card's features, given the supply of its [`Features::able`] boxes.
    pub fn describe(&self, card: Progress, supplies: &[Supply], addends: &mut Vec<Addend>) {
        let (rules, open) = (&*self.rules, card.open());
        let mut live = self
            .goals
            .iter()
            .enumerate()
            .filter_map(|(index, goal)| {
                let need = goal
                    .threshold
                    .saturating_sub(rules.counters()[goal.counter].sum(&card));
                let log_odds =
                    self.prospects[goal.prospects].log_odds(&supplies[goal.prospects], need)?;
                Some((index, goal, log_odds))
            })
            .peekable();
        addends.clear();
        addends.push(Addend::Boxes(0, 1.0));
        if let Some(&(.., log_odds)) = live.peek().filter(|_| self.bands > 0) {
            addends.extend(
                between(log_odds, self.bands).map(|(band, share)| Addend::Boxes(1 + band, share)),
            );
        }
        if rules.exception_award(card) > Some(0) {
            addends.push(Addend::One((self.of_exceptions(), 1.0)));
        }
        for (index, gate) in rules.gates().iter().enumerate() {
            let (waiting, counter) = (
                (gate.boxes & open).len() as f64,
                &rules.counters()[gate.counter],
            );
            if counter.sum(&card) > 0 {
                addends.push(Addend::One((self.gate_start(index), waiting)));
            } else if !counter.boxes().meets(open) {
                addends.push(Addend::One((self.gate_start(index) + 1, waiting)));
            }
        }
        for (index, goal, log_odds) in live {
            let shape = index.min(MOST_SHAPES - 1);
            let scale = if shape == index {
                1.0
            } else {
                goal.points / self.goals[shape].points.max(1.0)
            };
            let start = self.curve_start(shape, supplies[goal.prospects].boxes.min(CURVES) - 1);
            addends.extend(
                between(log_odds, KNOTS)
                    .map(|(knot, share)| Addend::One((start + knot, share * scale))),
            );
        }
    }

    /// A card with these boxes open, and sums that a game might have brought.
    pub fn draw_card(&self, open: BoxSet, random: &mut impl Rng) -> Progress {
        let open = self.rules.progress(open, |_| 0, 0).open();
        // Some cards have a counter's tiers behind them, to tell their worth from the boxes'.
        let mut draw = |outlooks: &[Prospects]| match outlooks {
            _ if random.random_ratio(1, 8) => u32::MAX,
            [only] => only.draw_sum(open, random),
            _ => outlooks[random.random_range(0..OUTLOOKS.len() - 1)].draw_sum(open, random),
        };
        let mut sums =
            Vec::from_iter(self.prospects.chunks(self.outlooks).map(&mut draw)).into_iter();
        if self.prospects.is_empty() && random.random_ratio(1, 4) {
            // The draws of a sum over no boxes. Without them, released seeds give other games.
            random.next_u32();
        }
        let mut coins: u32 = random.random();
        let sum = |counter: &Counter| {
            if counter.pays() {
                return sums.next().unwrap_or(0);
            }
            coins = coins.rotate_left(1);
            coins & u32::from(!(counter.boxes() - open).is_empty())
        };
        self.rules.progress(open, sum, 0)
    }

    /// What is believed before any sample: that the log odds of each tier are true.
    pub fn defaults(&self, targets: usize) -> Regression {
        let mut regression = Regression::new(self.count(), targets);
        for feature in 0..self.curve_start(0, 0) {
            let in_band = (self.rules.boxes().len()..self.of_exceptions()).contains(&feature);
            regression.observe(
                &[(feature, if in_band { BAND_HOLD } else { HOLD })],
                &[[0.0; 2]],
            );
        }
        for feature in self.pairs_start()..self.count() {
            regression.observe(&[(feature, PAIR_HOLD)], &[[0.0; 2]]);
        }
        for (shape, &Goal { points, .. }) in self.goals.iter().take(MOST_SHAPES).enumerate() {
            let at_knot = |knot: usize| {
                let log_odds = SURE * (2.0 * knot as f64 / (KNOTS - 1) as f64 - 1.0);
                let chance = 1.0 / (1.0 + libm::exp(-log_odds));
                [points * chance, points * points * chance * (1.0 - chance)]
            };
            for start in (0..self.curves).map(|curve| self.curve_start(shape, curve)) {
                for knot in 0..KNOTS {
                    regression.observe(&[(start + knot, HOLD)], &[at_knot(knot).map(|x| x * HOLD)]);
                }
                for knot in 1..KNOTS {
                    let (low, high) = (at_knot(knot - 1), at_knot(knot));
                    let step = [(start + knot - 1, -SMOOTHING), (start + knot, SMOOTHING)];
                    regression.observe(&step, &[[0, 1].map(|i| SMOOTHING * (high[i] - low[i]))]);
                }
            }
        }
        regression
    }

    /// A card's features one by one, in rising order.
    pub fn list(&self, card: Progress) -> Vec<Feature> {
        let (mut supplies, mut addends, mut features) = (Vec::new(), Vec::new(), Vec::new());
        self.supply(self.able(card), &mut supplies);
        self.describe(card, &supplies, &mut addends);
        for addend in addends {
            match addend {
                Addend::Boxes(set, value) => {
                    features.extend(card.open().iter().map(|id| (self.of_box(set, id), value)))
                }
                Addend::One(feature) => features.push(feature),
            }
        }
        features.extend(self.of_pairs(card.open()).map(|feature| (feature, 1.0)));
        features.sort_by_key(|&(feature, _)| feature);
        features.dedup_by(|later, earlier| {
            let is_same = later.0 == earlier.0;
            earlier.1 += if is_same { later.1 } else { 0.0 };
            is_same
        });
        features
    }
}

/// The two of so many evenly spaced points that the log odds lie between, and their shares.
#[inline]
fn between(log_odds: f64, points: usize) -> [(usize, f64); 2] {
    let along = (log_odds + SURE) / (2.0 * SURE) * (points - 1) as f64;
    let below = (along as usize).min(points - 2);
    let past = along - below as f64;
    [(below, 1.0 - past), (below + 1, past)]
}
