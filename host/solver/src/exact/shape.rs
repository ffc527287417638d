//! Which cards a solve must tell apart, known without listing them.

use noppa_engine::{BoxId, BoxSet, Order, Progress, Rules};

use super::layout::{Group, Row};
use crate::sheet::{bonus_need, common_unit};

/// With free order and more open boxes than this, no machine holds the table.
pub(super) const MOST_FREE_BOXES: usize = 40;

/// The cards that can follow from one.
pub(crate) struct Shape {
    pub from: Progress,
    pub(super) order: Order,
    /// The open boxes whose points leave no trace in a card's progress. With a fixed
    /// order all boxes are taken as `grouped`.
    pub(super) plain: Vec<BoxId>,
    /// The other open boxes, each with the most units that it adds toward the bonus.
    pub(super) grouped: Vec<(BoxId, u32)>,
    /// The open boxes that count toward a bonus that is still in play.
    pub(super) counted: BoxSet,
    /// The points in which the need is measured: all that the counted boxes give are
    /// multiples of it.
    pub(super) unit: u32,
    /// The joker's trigger, if it is open.
    pub(super) trigger: Option<BoxId>,
    /// The units that the bonus needs at first.
    need: u32,
    /// The most units that the counted boxes give together.
    most: u32,
}

impl Shape {
    pub fn new(rules: &Rules, mut from: Progress) -> Self {
        from.open = from.open & rules.all_boxes();
        let need = bonus_need(rules, from);
        let bonus = rules.bonus().filter(|_| need > 0);
        let counted = bonus.map_or(BoxSet::EMPTY, |bonus| bonus.boxes & from.open);
        let unit = common_unit(rules, counted);
        let trigger = rules.joker().map(|joker| joker.trigger);
        let trigger = trigger.filter(|&id| from.open.contains(id));
        let (mut plain, mut grouped) = (Vec::new(), Vec::new());
        for id in from.open.iter() {
            if counted.contains(id) {
                grouped.push((id, u32::from(rules[id].max()) / unit));
            } else if trigger == Some(id) || rules.order() == Order::Fixed {
                grouped.push((id, 0));
            } else {
                plain.push(id);
            }
        }
        Self {
            from,
            order: rules.order(),
            most: grouped.iter().map(|&(_, units)| units).sum(),
            plain,
            grouped,
            counted,
            unit,
            trigger,
            need: need.div_ceil(unit),
        }
    }

    /// The row of a card whose open boxes can still add `left` units. It leaves out the
    /// needs that the filled boxes cannot have led to, and those that are out of reach.
    pub(super) fn row(&self, left: u32, trigger_filled: bool) -> Row {
        let least = self.need.saturating_sub(self.most - left).max(1);
        Row {
            start: 0,
            least_need: least,
            needs: (self.need.min(left) + 1).saturating_sub(least),
            halves: 1 + u32::from(trigger_filled),
        }
    }

    /// The number of states, and the bytes of the index to them. Past
    /// [`MOST_FREE_BOXES`] it is an upper bound.
    pub fn size(&self) -> (f64, f64) {
        let subsets = |boxes: usize| 2f64.powi(boxes as i32);
        let width = |left: u32| self.row(left, false).len() as f64;
        let (groups, states) = match self.order {
            Order::Fixed => {
                let lefts = (0..=self.grouped.len()).map(|marked| self.left_after(marked));
                (self.grouped.len() as f64 + 1.0, lefts.map(width).sum())
            }
            Order::Free if self.grouped.len() > MOST_FREE_BOXES => {
                let groups = subsets(self.grouped.len());
                (groups, groups * f64::from(2 * (self.need + 1)))
            }
            Order::Free => {
                let by_left = (0..).zip(self.rows_by_units_left());
                let states: f64 = by_left.map(|(left, rows)| rows * width(left)).sum();
                (subsets(self.grouped.len()), states)
            }
        };
        let index_bytes = groups * size_of::<Group>() as f64;
        (states * subsets(self.plain.len()), index_bytes)
    }

    /// With a fixed order, the units that can be added after so many marks.
    pub(super) fn left_after(&self, marked: usize) -> u32 {
        self.grouped[marked..].iter().map(|&(_, units)| units).sum()
    }

    /// How many subsets of the grouped boxes can add each number of units. Those without
    /// the trigger count twice, since it may hold points or not.
    fn rows_by_units_left(&self) -> Vec<f64> {
        let mut rows = vec![0.0; self.most as usize + 1];
        rows[0] = 1.0;
        for &(id, units) in &self.grouped {
            let when_filled = if self.trigger == Some(id) { 2.0 } else { 1.0 };
            for left in (0..rows.len()).rev() {
                let when_open = left.checked_sub(units as usize).map_or(0.0, |at| rows[at]);
                rows[left] = when_filled * rows[left] + when_open;
            }
        }
        rows
    }
}
