//! The flags that describe a position.

use clap::Args;
use noppa_engine::{BoxSet, Counter, Hand, InvalidPosition, Position, Rules};

use crate::{report, rulesets::Rulebook, text::t};

#[derive(Debug, Args)]
pub struct PositionFlags {
    /// The boxes that are still open; name a box once for each open copy [default: all]
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    open: Option<Vec<String>>,
    /// The sum so far of the boxes that count toward the bonus, or one for each bonus [default: 0]
    #[arg(long, value_name = "N", value_delimiter = ',')]
    bonus_progress: Option<Vec<u32>>,
    /// Filled boxes that hold points, where another box waits for that
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    holds_points: Vec<String>,
    /// The joker's box is filled, and holds points
    #[arg(long)]
    joker_pays: bool,
    /// How many more throws the turn allows, saved ones included
    #[arg(long, value_name = "N")]
    rolls_left: u8,
    /// Which roll of the turn the dice are from [default: the earliest that leaves so many]
    #[arg(id = "roll_number", long = "roll", value_name = "N")]
    roll: Option<u8>,
}

impl PositionFlags {
    /// The position with these dice. What is doubtful in it is warned of.
    pub fn position(&self, rulebook: &Rulebook, dice: Hand) -> Result<Position, String> {
        let rules = &rulebook.rules;
        let open = match &self.open {
            Some(names) => boxes(rulebook, names)?,
            None => rules.all_boxes(),
        };
        let open = rules.progress(open, |_| 0, 0).open();
        let mut sums = self.sums(rules, open)?.into_iter();
        let holding = self.holding(rulebook, open)?;
        let sum = |counter: &Counter| {
            if counter.pays() {
                sums.next().unwrap_or(0)
            } else {
                counter.boxes().meets(holding).into()
            }
        };
        let progress = rules.progress(open, sum, 0);
        let waiting = rules.shut(progress) & open;
        for gate in rules
            .gates()
            .iter()
            .filter(|gate| gate.boxes.meets(waiting))
        {
            let filled = rules.counters()[gate.counter].boxes() - open;
            if let Some(id) = filled.first() {
                report::warn(t!("advise-zero-assumed", id = rules[id].id()));
            }
        }
        rules
            .position(progress, dice, self.rolls_left, self.roll)
            .map_err(|invalid| match invalid {
                InvalidPosition::Boxes => t!("advise-no-boxes"),
                InvalidPosition::Dice => t!("dice-wrong-number", dice = rules.dice()),
                InvalidPosition::RollsLeft { most } => t!("advise-rolls-left", most = most),
                InvalidPosition::Roll { first, last } => {
                    t!("advise-roll", first = first, last = last)
                }
            })
    }

    /// The sum of each counter that pays, as far as they are given.
    fn sums(&self, rules: &Rules, open: BoxSet) -> Result<Vec<u32>, String> {
        let paying: Vec<&Counter> = rules
            .counters()
            .iter()
            .filter(|counter| counter.pays())
            .collect();
        let sums = self.bonus_progress.clone().unwrap_or_default();
        if sums.iter().skip(paying.len()).any(|&sum| sum > 0) {
            return Err(match paying.len() {
                0 => t!("advise-no-bonus"),
                count => t!("advise-many-sums", count = count),
            });
        }
        for (place, counter) in paying.into_iter().enumerate() {
            let most = rules.most_points(counter.boxes() - open);
            match sums.get(place) {
                Some(&sum) if sum > most => {
                    report::warn(t!("advise-bonus-impossible", most = most))
                }
                None if most > 0 && counter.boxes().meets(open) => {
                    report::warn(t!("advise-bonus-assumed"))
                }
                _ => {}
            }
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
