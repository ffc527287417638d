//! Builds the feature groups of a rule set, with an initial guess of each feature's worth.

use std::sync::Arc;

use noppa_engine::{BoxSet, Rules};

use super::{
    CURVES, Changes, DIFFERENCE_KNOTS, FeatureGroup, Features, GroupKind, ODDS_KNOTS, SAVED_ROLLS,
    largest_prize,
};
use crate::estimate::tier_odds::{BoxDistribution, MAX_LOG_ODDS, TierOdds};

/// The smallest scale of a group, in typical turns.
const MIN_SCALE: f64 = 0.5;

impl Features {
    pub fn new(rules: &Arc<Rules>) -> Self {
        let distributions = BoxDistribution::of_all(rules);
        let tier_odds = rules.counters().iter();
        let tier_odds = tier_odds.map(|counter| {
            counter
                .pays()
                .then(|| TierOdds::new(rules, counter, &distributions))
        });
        let saved_roll_rows = if rules.saves_rolls() { SAVED_ROLLS } else { 0 };
        let mut features = Self {
            rules: Arc::clone(rules),
            tier_odds: tier_odds.collect(),
            distributions,
            groups: Vec::new(),
            changes: vec![Changes::default(); rules.boxes().len()],
            unit: 1.0,
            priors: vec![[0.0; 2]; saved_roll_rows],
        };
        features.unit = features.typical_turn_points();
        features.add_boxes();
        features.add_counters();
        features.add_differences_gates_and_special_rolls();
        features
    }

    fn typical_turn_points(&self) -> f64 {
        let rules = &self.rules;
        let of_boxes = rules
            .all_boxes()
            .iter()
            .map(|id| self.distributions[id.index()].mean * f64::from(rules[id].weight()));
        let paying = rules.counters().iter().filter(|counter| counter.pays());
        let of_counters = paying
            .map(|counter| f64::from(largest_prize(counter)) * self.times(counter.boxes()) / 2.0);
        let of_differences = rules.differences().iter().map(|difference| {
            self.expected_difference(difference, &rules.start()) * self.times(difference.boxes())
        });
        let total: f64 = of_boxes.chain(of_counters).chain(of_differences).sum();
        (total / rules.boxes().len() as f64).max(1e-3)
    }

    fn times(&self, boxes: BoxSet) -> f64 {
        boxes
            .first()
            .map_or(1.0, |id| self.rules[id].times().into())
    }

    /// Adds a group that is worth about `points` points, with one row for each of the priors.
    fn add(
        &mut self,
        kind: GroupKind,
        boxes: BoxSet,
        points: f64,
        priors: impl IntoIterator<Item = [f64; 2]>,
    ) {
        let size = (points / self.unit).max(MIN_SCALE);
        for id in boxes.iter() {
            let changes = &mut self.changes[id.index()];
            match kind {
                GroupKind::Open | GroupKind::Count => &mut changes.by_box,
                _ => &mut changes.by_points,
            }
            .push(self.groups.len());
        }
        self.groups.push(FeatureGroup {
            kind,
            boxes,
            first_row: self.priors.len(),
            size: size as f32,
        });
        let in_units = |[mean, variance]: [f64; 2]| {
            [mean / self.unit / size, variance / self.unit.powi(2) / size].map(|prior| prior as f32)
        };
        self.priors.extend(priors.into_iter().map(in_units));
    }

    fn add_blank(&mut self, kind: GroupKind, boxes: BoxSet, points: f64, rows: usize) {
        self.add(kind, boxes, points, vec![[0.0; 2]; rows]);
    }

    fn add_boxes(&mut self) {
        let rules = Arc::clone(&self.rules);
        for id in rules.all_boxes().iter() {
            let weight = f64::from(rules[id].weight());
            let own = &self.distributions[id.index()];
            let mean = own.mean - f64::from(rules[id].minus());
            let prior = [mean * weight, own.variance * weight * weight];
            self.add(GroupKind::Open, id.into(), own.mean * weight, [prior]);
        }
        let columns: Vec<_> = (0..rules.columns().len())
            .map(|column| rules.column(column))
            .collect();
        for &boxes in columns.iter().chain([&rules.all_boxes()]) {
            self.add_blank(GroupKind::Count, boxes, 0.0, boxes.len() + 1);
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
                .filter(|gate| gate.boxes.intersects(counter.boxes()));
            let awaited: BoxSet = gates
                .map(|gate| rules.counters()[gate.counter].boxes())
                .collect();
            if counter.can_pay_late() {
                let points = f64::from(largest_prize(counter)) * self.times(counter.boxes());
                let kind = GroupKind::Pending(index);
                self.add(kind, counter.boxes(), points / 2.0, [[points, 0.0]]);
            }
            let mut below = counter.below();
            for tier in counter.tiers() {
                let step = tier.points - std::mem::replace(&mut below, tier.points);
                let points = f64::from(step) * self.times(counter.boxes());
                let at_knot = |knot: usize| {
                    let log_odds = f64::from(MAX_LOG_ODDS)
                        * (2.0 * (knot % ODDS_KNOTS) as f64 / (ODDS_KNOTS - 1) as f64 - 1.0);
                    let chance = 1.0 / (1.0 + libm::exp(-log_odds));
                    [points * chance, points * points * chance * (1.0 - chance)]
                };
                let kind = GroupKind::Tier {
                    counter: index,
                    threshold: tier.threshold,
                };
                let rows = ODDS_KNOTS
                    * (1 + CURVES.partition_point(|&count| count < counter.boxes().len()));
                self.add(
                    kind,
                    counter.boxes() | awaited,
                    points.abs() / 2.0,
                    (0..rows).map(at_knot),
                );
            }
        }
    }

    fn add_differences_gates_and_special_rolls(&mut self) {
        let rules = Arc::clone(&self.rules);
        for (index, difference) in rules.differences().iter().enumerate() {
            let boxes = difference.boxes();
            let times = self.times(difference.boxes());
            let most = f64::from(difference.max_points()) * times;
            let at_knot = |knot: usize| {
                let points =
                    most * (knot % DIFFERENCE_KNOTS) as f64 / (DIFFERENCE_KNOTS - 1) as f64;
                [points, points * points / 9.0]
            };
            let usual = self.expected_difference(difference, &rules.start()) * times;
            self.add(
                GroupKind::Difference(index),
                boxes,
                usual / 2.0,
                (0..DIFFERENCE_KNOTS << boxes.len()).map(at_knot),
            );
        }
        for (index, gate) in rules.gates().iter().enumerate() {
            let awaited = rules.counters()[gate.counter].boxes();
            let waiting = gate.boxes.first().expect("a gate has a box");
            let points =
                self.distributions[waiting.index()].mean * f64::from(rules[waiting].weight());
            self.add(
                GroupKind::Gate(index),
                gate.boxes | awaited,
                points,
                [[0.0; 2], [-points, 0.0]],
            );
        }
        if let Some((trigger, award)) = rules.special_roll_trigger() {
            self.add_blank(
                GroupKind::SpecialRolls,
                trigger.into(),
                f64::from(award) / 4.0,
                1,
            );
        }
    }
}
