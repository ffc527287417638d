//! The flags of `advise` that describe a card.

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use noppa_engine::{BoxId, BoxSet, Points, Progress};

use crate::game::described_card::DescribedCard;
use crate::output::view::described_card::{self, Input};
use crate::rules::{BoxNameError, Rulebook};
use crate::support::text::{excerpt, t};

#[derive(Debug, Args)]
pub struct CardFlags {
    /// The boxes that are still open. Name a box once for each open copy
    /// [default: every box that is not in --filled]
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    pub open: Option<Vec<String>>,
    /// The filled boxes and their points, such as sixes=18. Bonuses and differences are worked out
    /// from these
    #[arg(long, value_name = "ID=N,ID=N", value_delimiter = ',')]
    pub filled: Vec<String>,
    /// The points so far in the boxes that count toward the bonus, or how many of them hold
    /// points if it counts boxes. With several bonuses, give a
    /// number for each, column by column [default: worked out from --filled]
    #[arg(
        long,
        value_name = "N",
        value_delimiter = ',',
        allow_hyphen_values = true
    )]
    pub bonus_progress: Option<Vec<Points>>,
    /// The filled boxes that hold more than 0. This matters if another box gives points only after
    /// one of them does
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    pub holds_points: Vec<String>,
    /// The joker's box is filled with more than 0, such as 50 in the Yahtzee box
    #[arg(long)]
    pub joker_pays: bool,
}

impl CardFlags {
    /// The card that the flags describe. `warn` is called with each warning about it.
    pub fn card(&self, rulebook: &Rulebook, warn: &dyn Fn(String)) -> Result<Progress> {
        let rules = &rulebook.rules;
        let filled = self.filled(rulebook)?;
        let open = match &self.open {
            Some(names) => boxes(rulebook, names)?,
            None => rules.all_boxes() - filled.iter().map(|&(id, _)| id).collect(),
        };
        let mut holding_points = boxes(rulebook, &self.holds_points)?;
        if self.joker_pays {
            let (id, _) = rules
                .special_roll_trigger()
                .with_context(|| t!("advise-no-joker"))?;
            let name = rules[id].id();
            ensure!(
                !open.contains(id),
                t!("advise-box-open", flag = "--joker-pays", id = name)
            );
            holding_points = holding_points.with(id);
        }
        let described = DescribedCard {
            open,
            filled,
            bonus_sums: self.bonus_progress.clone().unwrap_or_default(),
            holding_points,
        };
        let (progress, warnings) = described
            .check(rules)
            .map_err(|error| anyhow!(described_card::error(rulebook, error, Input::Flags)))?;
        warnings
            .into_iter()
            .filter_map(|warning| described_card::warning(rulebook, warning, Input::Flags))
            .for_each(warn);
        Ok(progress)
    }

    /// Parses `--filled`. Each repeat of a name stands for the next copy of that box.
    fn filled(&self, rulebook: &Rulebook) -> Result<Vec<(BoxId, Points)>> {
        let mut filled = Vec::new();
        let mut named = BoxSet::EMPTY;
        for entry in self.filled.iter().filter(|entry| !entry.trim().is_empty()) {
            let (name, points) = entry
                .rsplit_once('=')
                .and_then(|(name, points)| Some((name, points.trim().parse().ok()?)))
                .with_context(|| t!("advise-filled-form", entry = excerpt(entry)))?;
            let score_box = &rulebook.rules[rulebook.find_box(name)?];
            let id = (score_box.copies() - named).first();
            let id = id.with_context(|| t!("rules-repeated-box", id = score_box.id()))?;
            named = named.with(id);
            filled.push((id, points));
        }
        Ok(filled)
    }
}

/// The boxes with these names. Each repeat of a name is one more copy, from the top.
fn boxes(rulebook: &Rulebook, names: &[String]) -> Result<BoxSet, BoxNameError> {
    let mut names = names.iter().filter(|name| !name.trim().is_empty());
    names.try_fold(BoxSet::EMPTY, |boxes, name| {
        let copies = rulebook.rules[rulebook.find_box(name)?].copies();
        Ok(boxes | (copies - boxes).first().into_iter().collect())
    })
}
