//! What the estimate sees of a card, and what it first believes of it.
//!
//! A card has *aspects*, each of which depends on a few of its boxes and shows as a feature or
//! two. They come from the engine's devices alone, so any rules have them.

use std::sync::Arc;

use noppa_engine::{Balance, BoxId, BoxSet, Progress, Rules};

use super::{
    network::{Feature, between},
    prospect::{Prospects, SURE, Yield},
};

/// The knots of a tier's curve, evenly spaced over its log odds.
const ODDS_KNOTS: usize = 13;

/// A tier has a curve for 1, 2, … open boxes that count; the last serves for more, too.
const CURVES: usize = 6;

/// The knots of a balance's curves, evenly spaced over what it can pay.
const BALANCE_KNOTS: usize = 9;

/// Best play seldom has more rolls to spare.
const SPARE_ROLLS: usize = 16;

/// What an aspect stands for at least, in usual turns.
const LEAST_SIZE: f64 = 0.5;

enum Kind {
    /// Whether its one box is open.
    Open,
    /// How many of its boxes are open.
    Count,
    /// How likely a tier of a counter looks.
    Tier { counter: usize, threshold: u32 },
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
    pub fn new(rules: &Arc<Rules>) -> Self {
        let yields = Yield::of_all(rules);
        let prospects = rules.counters().iter();
        let prospects = prospects.map(|counter| {
            counter
                .pays()
                .then(|| Prospects::new(rules, counter, &yields))
        });
        let mut features = Self {
            rules: Arc::clone(rules),
            prospects: prospects.collect(),
            yields,
            aspects: Vec::new(),
            changes: vec![Changes::default(); rules.boxes().len()],
            unit: 1.0,
            beliefs: vec![
                [0.0; 2];
                if rules.hands_on_rolls() {
                    SPARE_ROLLS
                } else {
                    0
                }
            ],
        };
        features.unit = features.usual_turn();
        features.add_boxes();
        features.add_counters();
        features.add_others();
        features
    }

    fn usual_turn(&self) -> f64 {
        let rules = &self.rules;
        let of_boxes = rules
            .all_boxes()
            .iter()
            .map(|id| self.yields[id.index()].mean * f64::from(rules[id].weight()));
        let of_counters = rules.counters().iter().map(|counter| {
            let most = counter.tiers().last().map_or(0, |tier| tier.points);
            f64::from(most) * self.times(counter.boxes()) / 2.0
        });
        let of_balances = rules
            .balances()
            .iter()
            .map(|balance| self.outlook(balance, &rules.start()) * self.times(balance.boxes()));
        let total: f64 = of_boxes.chain(of_counters).chain(of_balances).sum();
        (total / rules.boxes().len() as f64).max(1e-3)
    }

    fn times(&self, boxes: BoxSet) -> f64 {
        boxes
            .first()
            .map_or(1.0, |id| self.rules[id].times().into())
    }

    /// Adds an aspect that stands for so many points, with a row for each belief.
    fn add(
        &mut self,
        kind: Kind,
        boxes: BoxSet,
        points: f64,
        beliefs: impl IntoIterator<Item = [f64; 2]>,
    ) {
        let size = (points / self.unit).max(LEAST_SIZE);
        for id in boxes.iter() {
            let changes = &mut self.changes[id.index()];
            match kind {
                Kind::Open | Kind::Count => &mut changes.by_box,
                _ => &mut changes.by_points,
            }
            .push(self.aspects.len());
        }
        self.aspects.push(Aspect {
            kind,
            boxes,
            first_row: self.beliefs.len(),
            size: size as f32,
        });
        let in_units = |[mean, variance]: [f64; 2]| {
            [mean / self.unit / size, variance / self.unit.powi(2) / size]
                .map(|belief| belief as f32)
        };
        self.beliefs.extend(beliefs.into_iter().map(in_units));
    }

    fn add_blank(&mut self, kind: Kind, boxes: BoxSet, points: f64, rows: usize) {
        self.add(kind, boxes, points, vec![[0.0; 2]; rows]);
    }

    fn add_boxes(&mut self) {
        let rules = Arc::clone(&self.rules);
        for id in rules.all_boxes().iter() {
            let (weight, own) = (f64::from(rules[id].weight()), &self.yields[id.index()]);
            let belief = [own.mean * weight, own.variance * weight * weight];
            self.add(Kind::Open, id.into(), belief[0], [belief]);
        }
        let columns = Vec::from_iter((0..rules.columns().len()).map(|column| rules.column(column)));
        for &boxes in columns.iter().chain([&rules.all_boxes()]) {
            self.add_blank(Kind::Count, boxes, 0.0, boxes.len() + 1);
        }
    }

    fn add_counters(&mut self) {
        let rules = Arc::clone(&self.rules);
        for (index, counter) in rules
            .counters()
            .iter()
            .enumerate()
            .filter(|(_, counter)| counter.pays())
        {
            let gates = rules
                .gates()
                .iter()
                .filter(|gate| gate.boxes.meets(counter.boxes()));
            let awaited: BoxSet = gates
                .map(|gate| rules.counters()[gate.counter].boxes())
                .collect();
            let mut below = 0;
            for tier in counter.tiers() {
                let step = tier.points - std::mem::replace(&mut below, tier.points);
                let points = f64::from(step) * self.times(counter.boxes());
                let at_knot = |knot: usize| {
                    let log_odds = f64::from(SURE)
                        * (2.0 * (knot % ODDS_KNOTS) as f64 / (ODDS_KNOTS - 1) as f64 - 1.0);
                    let chance = 1.0 / (1.0 + libm::exp(-log_odds));
                    [points * chance, points * points * chance * (1.0 - chance)]
                };
                let kind = Kind::Tier {
                    counter: index,
                    threshold: tier.threshold,
                };
                let rows = ODDS_KNOTS * counter.boxes().len().min(CURVES);
                self.add(
                    kind,
                    counter.boxes() | awaited,
                    points / 2.0,
                    (0..rows).map(at_knot),
                );
            }
        }
    }

    fn add_others(&mut self) {
        let rules = Arc::clone(&self.rules);
        for (index, balance) in rules.balances().iter().enumerate() {
            let (boxes, times) = (balance.boxes(), self.times(balance.boxes()));
            let most = f64::from(balance.most()) * times;
            let at_knot = |knot: usize| {
                let points = most * (knot % BALANCE_KNOTS) as f64 / (BALANCE_KNOTS - 1) as f64;
                [points, points * points / 9.0]
            };
            let usual = self.outlook(balance, &rules.start()) * times;
            self.add(
                Kind::Balance(index),
                boxes,
                usual / 2.0,
                (0..BALANCE_KNOTS << boxes.len()).map(at_knot),
            );
        }
        for (index, gate) in rules.gates().iter().enumerate() {
            let awaited = rules.counters()[gate.counter].boxes();
            let waiting = gate.boxes.first().expect("a gate has a box");
            let points = self.yields[waiting.index()].mean * f64::from(rules[waiting].weight());
            self.add(
                Kind::Gate(index),
                gate.boxes | awaited,
                points,
                [[0.0; 2], [-points, 0.0]],
            );
        }
        if let Some((trigger, award)) = rules.exception_trigger() {
            self.add_blank(Kind::Exceptions, trigger.into(), f64::from(award) / 4.0, 1);
        }
    }

    /// Where between 0 and 1 a card with so many open boxes lies. The last turns differ most from
    /// each other, so they are farthest apart.
    pub fn moment(&self, open: usize) -> f32 {
        let root = |count: usize| (count as f32).sqrt() - 1.0;
        root(open) / root(self.rules.boxes().len().max(2))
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
        Self::show_spare_rolls(card.spare_rolls(), |feature| features.push(feature));
    }

    /// Each roll to spare has a row. The last of them stands for all further ones.
    #[inline]
    pub fn show_spare_rolls(spare_rolls: u8, mut see: impl FnMut(Feature)) {
        let spare_rolls = usize::from(spare_rolls);
        (0..spare_rolls.min(SPARE_ROLLS - 1)).for_each(|row| see((row, 1.0)));
        if spare_rolls >= SPARE_ROLLS {
            see((
                SPARE_ROLLS - 1,
                ((spare_rolls + 1 - SPARE_ROLLS) as f32).sqrt(),
            ));
        }
    }

    /// The features of one aspect of a card.
    #[inline]
    pub fn show(&self, aspect: usize, card: &Progress, mut see: impl FnMut(Feature)) {
        let (rules, aspect) = (&*self.rules, &self.aspects[aspect]);
        let open = card.open() & aspect.boxes;
        let mut see = |row: usize, share: f32| see((aspect.first_row + row, share * aspect.size));
        let mut see_curve = |curve: usize, knots: usize, number: f32| {
            for (knot, share) in between(number, knots) {
                see(curve * knots + knot, share);
            }
        };
        match aspect.kind {
            Kind::Open if open.is_empty() => {}
            Kind::Open => see(0, 1.0),
            Kind::Count => see(open.len(), 1.0),
            Kind::Tier { counter, threshold } => {
                let need = threshold.saturating_sub(rules.counters()[counter].sum(card));
                let prospects = self.prospects[counter].as_ref().expect("its counter pays");
                if let Some((boxes, log_odds)) = prospects.log_odds(self.able(card), need) {
                    see_curve(
                        boxes.min(CURVES) - 1,
                        ODDS_KNOTS,
                        (log_odds + SURE) / (2.0 * SURE),
                    );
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
