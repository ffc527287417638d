//! A card that someone describes in order to get advice on it, and the checks of that description.
//! Both the flags of `advise` and the questions in the menus produce one.

use noppa_engine::{BoxId, BoxSet, Counter, Points, Progress, Rules};

/// The parts of a card that advice depends on.
#[derive(Clone, Debug, Default)]
pub struct DescribedCard {
    pub open: BoxSet,
    /// The filled boxes whose points are known.
    pub filled: Vec<(BoxId, Points)>,
    /// The sum so far toward each bonus. A sum that is missing is worked out from `filled`.
    pub bonus_sums: Vec<Points>,
    /// Filled boxes that are known to hold more than 0.
    pub holding_points: BoxSet,
}

/// Why no card can be as described.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CardError {
    #[error("a box is said to be both filled and open")]
    FilledButOpen(BoxId),
    #[error("a box is said to hold points and to be open")]
    HoldingButOpen(BoxId),
    #[error("no roll gives {1} points in a box")]
    NoSuchPoints(BoxId, Points),
    #[error("there are more sums than the {bonuses} bonuses")]
    TooManySums { bonuses: usize },
    #[error("a sum of {sum} is less than {least}, the least that its filled boxes give")]
    SumTooLow { sum: Points, least: Points },
}

/// Something in a description that is probably a mistake, or that had to be assumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardWarning {
    /// This box is filled, although the order of the boxes does not allow that yet.
    OutOfOrder(BoxId),
    /// A sum is more than `max`, the most that its filled boxes can give.
    ImpossibleSum { max: Points },
    /// Some filled boxes are assumed to give 0 toward a bonus.
    AssumedSum,
    /// This box of a difference is assumed to hold 0.
    AssumedPoints(BoxId),
    /// Another box opens only once this box has points, and this box is assumed to hold 0.
    AssumedZero(BoxId),
}

impl DescribedCard {
    /// Checks the description, and returns the card together with any warnings about it.
    pub fn check(&self, rules: &Rules) -> Result<(Progress, Vec<CardWarning>), CardError> {
        // Copies of a box are filled from the top, whichever of them were named as open.
        let open = rules.progress(self.open, |_| 0, 0).open();
        for &(id, points) in &self.filled {
            if !rules[id].possible_points().contains(&points) {
                return Err(CardError::NoSuchPoints(id, points));
            }
        }
        if let Some(id) = (self.known_boxes() & open).first() {
            return Err(CardError::FilledButOpen(id));
        }
        if let Some(id) = (self.holding_points & open).first() {
            return Err(CardError::HoldingButOpen(id));
        }

        let mut warnings = Vec::new();
        warnings.extend(rules.filled_out_of_order(open).map(CardWarning::OutOfOrder));
        let mut sums = self.all_bonus_sums(rules, open, &mut warnings)?.into_iter();
        let above_zero = self
            .known_boxes()
            .iter()
            .filter(|&id| self.amount(rules, id) > 0);
        let holding = self.holding_points | above_zero.collect();
        let sum = |counter: &Counter| {
            if counter.pays() {
                sums.next().unwrap_or(0)
            } else {
                counter.boxes().intersects(holding).into()
            }
        };
        let progress =
            rules.with_difference_points(rules.progress(open, sum, 0), |id| self.points(id));

        let unknown = rules.all_boxes() - open - self.known_boxes();
        let in_differences = rules.boxes_awaiting_difference(open) & unknown;
        warnings.extend(in_differences.iter().map(CardWarning::AssumedPoints));
        let waiting = rules.gated_boxes(progress) & open;
        for gate in rules.gates() {
            if gate.boxes.intersects(waiting) {
                let awaited = rules.counters()[gate.counter].boxes() & unknown;
                warnings.extend(awaited.first().map(CardWarning::AssumedZero));
            }
        }
        Ok((progress, warnings))
    }

    fn known_boxes(&self) -> BoxSet {
        self.filled.iter().map(|&(id, _)| id).collect()
    }

    fn points(&self, id: BoxId) -> Points {
        let entry = self.filled.iter().find(|&&(other, _)| other == id);
        entry.map_or(0, |&(_, points)| points)
    }

    fn amount(&self, rules: &Rules, id: BoxId) -> Points {
        self.points(id) + rules[id].minus()
    }

    /// The sum of the amounts toward each bonus: as it was given, or else from the boxes whose points are known.
    fn all_bonus_sums(
        &self,
        rules: &Rules,
        open: BoxSet,
        warnings: &mut Vec<CardWarning>,
    ) -> Result<Vec<Points>, CardError> {
        let counters = rules.counters().iter();
        let bonuses: Vec<&Counter> = counters.filter(|counter| counter.pays()).collect();
        let mut sums = self.bonus_sums.clone();
        if sums.iter().skip(bonuses.len()).any(|&sum| sum != 0) {
            return Err(CardError::TooManySums {
                bonuses: bonuses.len(),
            });
        }
        let mut is_assumed = false;
        for (index, bonus) in bonuses.into_iter().enumerate() {
            let filled = bonus.boxes() - open;
            let least = -bonus.minus_in(rules, filled);
            let max = least + bonus.max_added_by(rules, filled);
            match sums.get_mut(index) {
                Some(&mut sum) if sum < least => return Err(CardError::SumTooLow { sum, least }),
                Some(sum) => {
                    warnings.extend((*sum > max).then_some(CardWarning::ImpossibleSum { max }));
                    *sum = sum.saturating_sub(least);
                }
                None => {
                    is_assumed |= bonus.max_added_by(rules, filled - self.known_boxes()) > 0
                        && bonus.boxes().intersects(open);
                    let added = filled.iter();
                    let added = added.map(|id| bonus.added_by(id, self.amount(rules, id)));
                    sums.push(added.sum());
                }
            }
        }
        warnings.extend(is_assumed.then_some(CardWarning::AssumedSum));
        Ok(sums)
    }
}
