//! The flags of `advise` that describe a position, and the target or the rival to play against.

use anyhow::{Result, anyhow, ensure};
use clap::{ArgGroup, Args};
use noppa_engine::{Hand, Points, Position, PositionError, Progress};
use noppa_solver::Race;

use super::card::CardFlags;
use crate::rules::Rulebook;
use crate::support::report;
use crate::support::text::t;

#[derive(Debug, Args)]
pub struct PositionFlags {
    #[command(flatten)]
    card: CardFlags,
    /// The box that has been announced in this turn
    #[arg(long, value_name = "ID")]
    announced: Option<String>,
    /// How many rolls are left in this turn, including saved rolls
    #[arg(long, value_name = "N")]
    rolls_left: u8,
    /// Which roll of the turn the dice are from [default: the earliest that fits --rolls-left]
    #[arg(id = "roll_number", long = "roll", value_name = "N")]
    roll: Option<u8>,
    /// All the dice were thrown for this roll, under rules that count that as a first roll
    #[arg(long)]
    served: bool,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Chances")]
#[group(skip)]
#[command(group = ArgGroup::new("rival").multiple(true).requires("lead").conflicts_with("need"))]
pub struct RaceFlags {
    /// Rank the moves by the chance of getting at least this many more points
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true, value_parser = points(),
        conflicts_with = "lead"
    )]
    need: Option<Points>,
    /// Rank the moves by the chance of beating one rival, whom you lead by this many points. Give a
    /// negative number if you are behind
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true, value_parser = points(),
        requires = "rival"
    )]
    lead: Option<Points>,
    /// The rival's open boxes; "" if there are none
    #[arg(long, group = "rival", value_name = "ID,ID", value_delimiter = ',')]
    rival_open: Option<Vec<String>>,
    /// Like --filled, for the rival
    #[arg(long, group = "rival", value_name = "ID=N,ID=N", value_delimiter = ',')]
    rival_filled: Vec<String>,
    /// Like --bonus-progress, for the rival
    #[arg(
        long,
        group = "rival",
        value_name = "N",
        value_delimiter = ',',
        allow_hyphen_values = true
    )]
    rival_bonus_progress: Option<Vec<Points>>,
    /// How many rolls the rival has saved
    #[arg(long, group = "rival", value_name = "N")]
    rival_saved_rolls: Option<u8>,
}

/// Parses a need or a lead. The limits are far beyond the total of any card.
pub fn points() -> clap::builder::RangedI64ValueParser<Points> {
    clap::value_parser!(Points).range(-100_000_000..=100_000_000)
}

impl PositionFlags {
    /// The position that the flags describe, with these dice. It prints any warnings about the
    /// card.
    pub fn position(&self, rulebook: &Rulebook, dice: Hand) -> Result<Position> {
        let rules = &rulebook.rules;
        let progress = self.card.card(rulebook, &report::warn)?;
        let announced = match &self.announced {
            Some(name) => Some(rulebook.find_box_among(name, rules.announced_boxes())?),
            None => None,
        };
        let position = rules.position(progress, dice, self.rolls_left, self.roll, announced);
        ensure!(
            !self.served || rulebook.mechanisms().served,
            t!("command-not-served")
        );
        let position = position.map(|at| if self.served { rules.as_served(at) } else { at });
        position.map_err(|error| {
            anyhow!(match error {
                PositionError::Boxes => t!("advise-no-boxes"),
                PositionError::Dice => t!("dice-wrong-number", dice = rules.dice()),
                PositionError::RollsLeft { most } => t!("advise-rolls-left", most),
                PositionError::Announced(id) => t!("advise-announced", id = rules[id].id()),
                PositionError::NoneAnnounced => t!("advise-none-announced"),
                PositionError::Roll { first, last } => {
                    t!("advise-roll", first, last)
                }
            })
        })
    }
}

impl RaceFlags {
    /// The race that the flags describe for the player with this card, if they describe one.
    pub fn race(&self, rulebook: &Rulebook, card: Progress) -> Result<Option<Race>> {
        let Some(lead) = self.lead else {
            return Ok(self.need.map(|need| Race::to_target(card, need)));
        };
        let flags = CardFlags {
            open: self.rival_open.clone(),
            filled: self.rival_filled.clone(),
            bonus_progress: self.rival_bonus_progress.clone(),
            holds_points: Vec::new(),
            joker_pays: false,
        };
        // The messages name the flags of the player's own card, so the rival's are put in.
        let of_rival = |message: String| {
            let message = message
                .replace("--holds-points", "--filled")
                .replace("--", "--rival-");
            t!("advise-of-rival", message)
        };
        let rival = flags
            .card(rulebook, &|warning| report::warn(of_rival(warning)))
            .map_err(|error| anyhow!(of_rival(error.to_string())))?;
        let saved = self.rival_saved_rolls.filter(|_| !rival.open().is_empty());
        let rival = rival.with_saved_rolls(rulebook.rules.rolls_saved_from(saved.unwrap_or(0)));
        Ok(Some(Race::duel(card, rival, lead)))
    }
}
