//! Estimates the value of any card, for rule sets that are too large to solve exactly.
//!
//! A small neural network reads the card's features. It is trained on games that it plays against
//! itself.

mod evaluator;
mod features;
mod learn;
mod network;
mod schedule;
mod tier_fit;
mod tier_odds;
mod training;

use std::{
    fmt,
    io::{self, Read, Write},
    sync::Arc,
};

use noppa_engine::{Fingerprint, Progress, Rules};

pub use self::schedule::TrainingSchedule;
pub(crate) use self::{evaluator::CardEvaluator, tier_fit::TierFit};
use self::{features::Features, network::Network};
use crate::{
    Cancelled, Control, ReadError,
    normal::MeanAndVariance,
    payouts::Payouts,
    stream::{Header, read_numbers},
};

/// The version of stored estimates. Raise it when the features, the network or the training change.
const VERSION: u32 = 1;

/// A trained network for one rule set.
pub struct Estimate {
    pub(crate) payouts: Arc<Payouts>,
    schedule: TrainingSchedule,
    features: Features,
    network: Network,
}

impl Estimate {
    /// Trains an estimate from the rules alone. The same rules and schedule always give the same
    /// estimate.
    pub fn learn(
        rules: &Arc<Rules>,
        schedule: TrainingSchedule,
        control: &Control,
    ) -> Result<Self, Cancelled> {
        Self::untrained(Arc::new(Payouts::new(rules)), schedule).trained(control)
    }

    /// Trains a quick estimate, with [`TrainingSchedule::rough`].
    pub(crate) fn rough(payouts: &Arc<Payouts>) -> Self {
        let untrained =
            Self::untrained(Arc::clone(payouts), TrainingSchedule::rough(&payouts.rules));
        untrained
            .trained(&Control::new())
            .expect("nothing else can cancel this control")
    }

    fn untrained(payouts: Arc<Payouts>, schedule: TrainingSchedule) -> Self {
        let features = Features::new(&payouts.rules);
        Self {
            network: training::initial_network(&features),
            payouts,
            schedule,
            features,
        }
    }

    /// The cache key of the estimate for these rules and this schedule.
    pub fn key(rules: &Rules, schedule: TrainingSchedule) -> Fingerprint {
        Fingerprint::of(&[&rules.fingerprint().0[..], &schedule.games.to_le_bytes()].concat())
    }

    fn header(&self) -> Header {
        Header {
            magic: *b"NOPPAEST",
            version: VERSION,
            key: Self::key(&self.payouts.rules, self.schedule),
        }
    }

    /// The approximate size of the stored estimate.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.network.rows[..])
    }

    pub fn write_to(&self, stream: impl Write) -> io::Result<()> {
        self.header()
            .write(self.network.rows.as_flattened(), stream)
    }

    /// Reads what [`Estimate::write_to`] wrote for the same rules and schedule.
    pub fn read_from(
        rules: &Arc<Rules>,
        schedule: TrainingSchedule,
        mut stream: impl Read,
    ) -> Result<Self, ReadError> {
        let mut estimate = Self::untrained(Arc::new(Payouts::new(rules)), schedule);
        estimate.header().check(&mut stream)?;
        read_numbers(estimate.network.rows.as_flattened_mut(), stream)?;
        Ok(estimate)
    }

    /// Estimates the points to come on a card.
    pub(crate) fn of(&self, card: Progress) -> MeanAndVariance {
        self.evaluator(card).read(card)
    }

    /// Returns an evaluator for this card and the cards that one mark leads to.
    pub(crate) fn evaluator(&self, card: Progress) -> CardEvaluator<'_> {
        CardEvaluator::new(&self.features, &self.network, card)
    }
}

impl fmt::Debug for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Estimate")
            .field("schedule", &self.schedule)
            .finish_non_exhaustive()
    }
}
