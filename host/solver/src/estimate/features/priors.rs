//! Listing the aspects of a rule set's cards, with what is first believed of each.

use std::sync::Arc;

use noppa_engine::{BoxSet, Rules};

use super::{Aspect, BALANCE_KNOTS, CURVES, Changes, Features, Kind, ODDS_KNOTS, SAVED_ROLLS};
use crate::estimate::tier_odds::{Prospects, SURE, Yield};

/// What an aspect stands for at least, in usual turns.
const LEAST_SIZE: f64 = 0.5;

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
                    SAVED_ROLLS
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
                let rows = ODDS_KNOTS
                    * (1 + CURVES.partition_point(|&count| count < counter.boxes().len()));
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
}
