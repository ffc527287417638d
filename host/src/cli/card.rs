//! The flags that describe a card.

use clap::Args;
use noppa_engine::{BoxId, BoxSet, Counter, Points, Progress, Rules};

use crate::{
    rules::Rulebook,
    support::text::{excerpt, t},
};

#[derive(Debug, Args)]
pub struct CardFlags {
    /// The boxes that are still open; name a box once for each open copy [default: all but --filled]
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    pub open: Option<Vec<String>>,
    /// Filled boxes with their points, from which bonuses and differences follow
    #[arg(long, value_name = "ID=N,ID=N", value_delimiter = ',')]
    pub filled: Vec<String>,
    /// The sum so far of the boxes that count toward the bonus, or one for each bonus of each column [default: by --filled]
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = bonus_sum())]
    pub bonus_progress: Option<Vec<Points>>,
    /// Filled boxes that hold points, where another box waits for that
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    pub holds_points: Vec<String>,
    /// The joker's box is filled, and holds points
    #[arg(long)]
    pub joker_pays: bool,
}

/// Reads the sum so far toward a bonus, which cannot be negative.
pub fn bonus_sum() -> clap::builder::RangedI64ValueParser<Points> {
    clap::value_parser!(Points).range(0..)
}

impl CardFlags {
    /// The card. `doubt` is told what is doubtful in it.
    pub fn card(&self, rulebook: &Rulebook, doubt: &dyn Fn(String)) -> Result<Progress, String> {
        let rules = &rulebook.rules;
        let filled = self.filled(rulebook)?;
        let known: BoxSet = filled.iter().map(|&(id, _)| id).collect();
        let open = match &self.open {
            Some(names) => boxes(rulebook, names)?,
            None => rules.all_boxes() - known,
        };
        let open = rules.progress(open, |_| 0, 0).open();
        if let Some(id) = (known & open).first() {
            return Err(t!(
                "advise-box-open",
                flag = "--filled",
                id = rules[id].id()
            ));
        }
        if let Some(id) = rules.out_of_turn(open) {
            doubt(t!("advise-out-of-turn", id = rules[id].id()));
        }
        let points = |id| {
            filled
                .iter()
                .find(|&&(other, _)| other == id)
                .map_or(0, |&(_, points)| points)
        };
        let mut sums = self.sums(rules, open, known, points, doubt)?.into_iter();
        let holding =
            self.holding(rulebook, open)? | known.iter().filter(|&id| points(id) > 0).collect();
        let sum = |counter: &Counter| {
            if counter.pays() {
                sums.next().unwrap_or(0)
            } else {
                counter.boxes().meets(holding).into()
            }
        };
        let progress = rules.holding(rules.progress(open, sum, 0), points);
        for id in (rules.weighed(open) - known).iter() {
            doubt(t!("advise-points-assumed", id = rules[id].id()));
        }
        let waiting = rules.shut(progress) & open;
        for gate in rules
            .gates()
            .iter()
            .filter(|gate| gate.boxes.meets(waiting))
        {
            let filled = rules.counters()[gate.counter].boxes() - open - known;
            if let Some(id) = filled.first() {
                doubt(t!("advise-zero-assumed", id = rules[id].id()));
            }
        }
        Ok(progress)
    }

    /// Each repeat of a name is the next copy.
    fn filled(&self, rulebook: &Rulebook) -> Result<Vec<(BoxId, Points)>, String> {
        let (rules, mut filled) = (&rulebook.rules, Vec::new());
        let mut card = rules.start();
        for entry in self.filled.iter().filter(|entry| !entry.trim().is_empty()) {
            let parts = entry
                .rsplit_once('=')
                .and_then(|(name, points)| Some((name, points.trim().parse().ok()?)));
            let (name, points) =
                parts.ok_or_else(|| t!("advise-filled-form", entry = excerpt(entry)))?;
            let id = rules.next_copy(card, rulebook.find_box(name)?);
            if !card.open().contains(id) {
                return Err(t!("rules-repeated-box", id = rules[id].id()));
            }
            if !rules[id].amounts().contains(&points) {
                return Err(t!(
                    "advise-filled-points",
                    id = rules[id].id(),
                    points = points
                ));
            }
            card = rules.progress(card.open().without(id), |_| 0, 0);
            filled.push((id, points));
        }
        Ok(filled)
    }

    /// The sum of each counter that pays: as given, or by the `points` of the `known` boxes.
    fn sums(
        &self,
        rules: &Rules,
        open: BoxSet,
        known: BoxSet,
        points: impl Fn(BoxId) -> Points,
        doubt: &dyn Fn(String),
    ) -> Result<Vec<Points>, String> {
        let paying: Vec<&Counter> = rules
            .counters()
            .iter()
            .filter(|counter| counter.pays())
            .collect();
        let mut sums = self.bonus_progress.clone().unwrap_or_default();
        if sums.iter().skip(paying.len()).any(|&sum| sum > 0) {
            return Err(match paying.len() {
                0 => t!("advise-no-bonus"),
                count => t!("advise-many-sums", count = count),
            });
        }
        let mut is_assumed = false;
        for (place, counter) in paying.into_iter().enumerate() {
            let (filled, most) = (
                counter.boxes() - open,
                counter.most_added_by(rules, counter.boxes() - open),
            );
            match sums.get(place) {
                Some(&sum) if sum > most => doubt(t!("advise-bonus-impossible", most = most)),
                Some(_) => {}
                None => {
                    is_assumed |= counter.most_added_by(rules, filled - known) > 0
                        && counter.boxes().meets(open);
                    sums.push(
                        filled
                            .iter()
                            .map(|id| counter.added_by(id, points(id)))
                            .sum(),
                    );
                }
            }
        }
        if is_assumed {
            doubt(t!("advise-bonus-assumed"));
        }
        Ok(sums)
    }

    fn holding(&self, rulebook: &Rulebook, open: BoxSet) -> Result<BoxSet, String> {
        let (rules, named) = (&rulebook.rules, boxes(rulebook, &self.holds_points)?);
        if let Some(id) = (named & open).first() {
            return Err(t!(
                "advise-box-open",
                flag = "--holds-points",
                id = rules[id].id()
            ));
        }
        match rules.exception_trigger() {
            _ if !self.joker_pays => Ok(named),
            None => Err(t!("advise-no-joker")),
            Some((id, _)) if open.contains(id) => Err(t!(
                "advise-box-open",
                flag = "--joker-pays",
                id = rules[id].id()
            )),
            Some((id, _)) => Ok(named.with(id)),
        }
    }
}

/// The boxes with these names. Each repeat of a name is one more copy, from the top.
fn boxes(rulebook: &Rulebook, names: &[String]) -> Result<BoxSet, String> {
    let mut names = names.iter().filter(|name| !name.trim().is_empty());
    names.try_fold(BoxSet::EMPTY, |boxes, name| {
        let copies = rulebook.rules[rulebook.find_box(name)?].copies();
        Ok(boxes | (copies - boxes).first().into_iter().collect())
    })
}
