//! A card that someone describes in order to get advice on it, and the checks of that description.
//! The flags of `advise` and the questions of the menus both lead here.

use noppa_engine::{BoxId, BoxSet, Counter, Points, Progress, Rules};

/// As much of a card as advice depends on.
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
}

/// Something in a description that is probably a mistake, or that had to be assumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardWarning {
    /// This box is filled, although the order of the boxes does not allow that yet.
    OutOfOrder(BoxId),
    /// A sum is more than the `most` that its filled boxes can give.
    ImpossibleSum { most: Points },
    /// Some filled boxes are taken to give 0 toward a bonus.
    AssumedSum,
    /// This box of a difference is taken to hold 0.
    AssumedPoints(BoxId),
    /// This box, for which another box waits, is taken to hold 0.
    AssumedZero(BoxId),
}

impl DescribedCard {
    /// Checks the description, and gives the card together with any warnings about it.
    pub fn check(&self, rules: &Rules) -> Result<(Progress, Vec<CardWarning>), CardError> {
        // Copies of a box are filled from the top, whichever of them were named as open.
        let open = rules.progress(self.open, |_| 0, 0).open();
        for &(id, points) in &self.filled {
            if !rules[id].amounts().contains(&points) {
                return Err(CardError::NoSuchPoints(id, points));
            }
        }
        if let Some(id) = (self.known() & open).first() {
            return Err(CardError::FilledButOpen(id));
        }
        if let Some(id) = (self.holding_points & open).first() {
            return Err(CardError::HoldingButOpen(id));
        }

        let mut warnings: Vec<_> = rules
            .filled_out_of_order(open)
            .map(CardWarning::OutOfOrder)
            .into_iter()
            .collect();
        let mut sums = self.all_bonus_sums(rules, open, &mut warnings)?.into_iter();
        let holding = self.holding_points
            | self
                .known()
                .iter()
                .filter(|&id| self.points(id) > 0)
                .collect();
        let sum = |counter: &Counter| {
            if counter.pays() {
                sums.next().unwrap_or(0)
            } else {
                counter.boxes().intersects(holding).into()
            }
        };
        let progress =
            rules.with_difference_points(rules.progress(open, sum, 0), |id| self.points(id));

        let unknown = rules.all_boxes() - open - self.known();
        warnings.extend(
            (rules.boxes_awaiting_difference(open) & unknown)
                .iter()
                .map(CardWarning::AssumedPoints),
        );
        let waiting = rules.gated_boxes(progress) & open;
        for gate in rules
            .gates()
            .iter()
            .filter(|gate| gate.boxes.intersects(waiting))
        {
            let awaited = rules.counters()[gate.counter].boxes() & unknown;
            warnings.extend(awaited.first().map(CardWarning::AssumedZero));
        }
        Ok((progress, warnings))
    }

    fn known(&self) -> BoxSet {
        self.filled.iter().map(|&(id, _)| id).collect()
    }

    fn points(&self, id: BoxId) -> Points {
        let known = self.filled.iter().find(|&&(other, _)| other == id);
        known.map_or(0, |&(_, points)| points)
    }

    /// The sum toward each bonus: as it was given, or else from the boxes whose points are known.
    fn all_bonus_sums(
        &self,
        rules: &Rules,
        open: BoxSet,
        warnings: &mut Vec<CardWarning>,
    ) -> Result<Vec<Points>, CardError> {
        let bonuses: Vec<&Counter> = rules.counters().iter().filter(|it| it.pays()).collect();
        let mut sums = self.bonus_sums.clone();
        if sums.iter().skip(bonuses.len()).any(|&sum| sum > 0) {
            return Err(CardError::TooManySums {
                bonuses: bonuses.len(),
            });
        }
        let mut is_assumed = false;
        for (index, bonus) in bonuses.into_iter().enumerate() {
            let filled = bonus.boxes() - open;
            let most = bonus.max_added_by(rules, filled);
            match sums.get(index) {
                Some(&sum) if sum > most => warnings.push(CardWarning::ImpossibleSum { most }),
                Some(_) => {}
                None => {
                    is_assumed |= bonus.max_added_by(rules, filled - self.known()) > 0
                        && bonus.boxes().intersects(open);
                    sums.push(
                        filled
                            .iter()
                            .map(|id| bonus.added_by(id, self.points(id)))
                            .sum(),
                    );
                }
            }
        }
        warnings.extend(is_assumed.then_some(CardWarning::AssumedSum));
        Ok(sums)
    }
}
