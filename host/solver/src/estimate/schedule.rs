//! How many games an estimate learns from. No clock is read, so it is the same on any machine.

use noppa_engine::{Queue, Rules};

use crate::{Budget, lattice::Lattice};

/// The seconds that the rough estimate may take.
const ROUGH_SECONDS: f64 = 0.4;

/// Past so many games for each box, the rough estimate is good enough.
const ROUGH_GAMES_PER_BOX: u64 = 100;

/// Halving those games costs next to nothing at first, and then about this share of the total each time.
const HARMLESS_HALVINGS: f64 = 1.0;
const SHORTFALL_PER_HALVING: f64 = 0.01;

/// Past so many for each box, more games teach next to nothing.
const GAMES_PER_BOX: u64 = 500;

/// A short card needs more than its share: the games of so many boxes, and so many turns.
const FEW_BOXES: u64 = 8;
const MIN_TURNS: u64 = 100_000;

/// The time is only foreseen, so the learning aims at this share of a budget's.
const BUDGET_SHARE: f64 = 0.55;

/// What a turn takes on two recent cores: by itself, for each step of its sweeps, for each card
/// that it foresees, and for each box of the card, which training goes through.
const SECONDS_PER_TURN: f64 = 1.5e-6;
const SECONDS_PER_STEP: f64 = 0.25e-9;
const SECONDS_PER_CARD: f64 = 80e-9;
const SECONDS_PER_BOX: f64 = 70e-9;

/// What it takes to price one roll in one box, which is done for each exception.
const SECONDS_PER_MARK: f64 = 50e-9;

/// The rolls that a player usually has saved, where they are handed on.
const USUAL_SAVED_ROLLS: u8 = 4;

/// Games may have so many times the usual number of rolls before they are cut short.
const OVERRUN: u64 = 2;

/// Learning has about so many rounds, or more if each would have more than so many turns.
const ROUNDS: u64 = 200;
const TURNS_PER_ROUND: u64 = 800;

/// How long to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrainingSchedule {
    pub games: u64,
}

impl TrainingSchedule {
    /// What can be learnt in a moment.
    pub fn rough(rules: &Rules) -> Self {
        Self::at_most(rules, Self::enough_for_rough(rules), ROUGH_SECONDS)
    }

    fn enough_for_rough(rules: &Rules) -> u64 {
        ROUGH_GAMES_PER_BOX * (rules.boxes().len() as u64).max(FEW_BOXES)
    }

    /// About what share of the best total the rough estimate misses for want of games.
    pub(crate) fn rough_shortfall(rules: &Rules) -> f64 {
        let games_ratio =
            Self::enough_for_rough(rules) as f64 / Self::rough(rules).games.max(1) as f64;
        (SHORTFALL_PER_HALVING * (games_ratio.log2() - HARMLESS_HALVINGS)).max(0.0)
    }

    /// As much as is of use, within a budget. The memory is never more than a few megabytes.
    pub fn within(rules: &Rules, budget: Budget) -> Self {
        let boxes = rules.boxes().len() as u64;
        let games = (GAMES_PER_BOX * boxes).max(MIN_TURNS / boxes);
        Self::at_most(
            rules,
            games,
            (budget.time.as_secs_f64() * BUDGET_SHARE).max(ROUGH_SECONDS),
        )
    }

    fn at_most(rules: &Rules, games: u64, seconds: f64) -> Self {
        let affordable = seconds / Self { games: 1 }.seconds(rules);
        Self {
            games: games.min(affordable as u64),
        }
    }

    /// The time that it is foreseen to take on two recent cores.
    pub fn seconds(self, rules: &Rules) -> f64 {
        let boxes = rules.boxes().len() as f64;
        let saved_rolls = rules.rolls_saved_from(USUAL_SAVED_ROLLS);
        let rolls = usize::from(rules.rolls() + saved_rolls);
        let pricings = if saved_rolls > 0 {
            rolls
        } else {
            rolls.min(rules.last_distinct_roll().into())
        };
        // Each box of a queue is the next in one of its states, and one has none.
        let mut cards = 0.0;
        let mut hits = 0.0;
        let mut lines = 1.0;
        for queue in rules.queues(rules.all_boxes()).map(Queue::boxes) {
            let share = 1.0 / (queue.len() + 1) as f64;
            for id in queue.iter() {
                // Each tier that the box counts toward is looked at anew for each of its outcomes.
                let counted = rules
                    .counters()
                    .iter()
                    .filter(|counter| counter.boxes().contains(id));
                let weight: usize = counted
                    .map(|counter| counter.tiers().len() * (8 + counter.boxes().len()))
                    .sum();
                cards += share
                    * rules.outcomes(id).len() as f64
                    * (pricings as f64 + weight as f64 / 20.0);
                hits += share * rules[id].table().hit_count() as f64;
                lines += share * f64::from(rules.announced_boxes().contains(id));
            }
        }
        let steps = lines * Lattice::of(rules.dice_set()).steps(rolls) as f64
            + 2.0 * pricings.max(2) as f64 * hits;
        let turn = SECONDS_PER_TURN
            + SECONDS_PER_STEP * steps
            + SECONDS_PER_CARD * cards
            + SECONDS_PER_BOX * boxes
            + Self::seconds_for_special_rolls(rules) * pricings.max(2) as f64;
        self.games as f64 * boxes * turn
    }

    /// What it takes to price every exception in the boxes of a half-filled card.
    pub(crate) fn seconds_for_special_rolls(rules: &Rules) -> f64 {
        SECONDS_PER_MARK * (rules.special_rolls().count() * rules.boxes().len()) as f64 / 2.0
    }

    /// The most rolls that all the turns of its games may have together. Saved rolls can pile up
    /// and make turns far longer than is foreseen, and fewer games are then played.
    pub(crate) fn max_rolls(self, rules: &Rules) -> u64 {
        let own = rules.rolls().max(rules.rolls_in_turn(1, 0));
        let usual = own + rules.rolls_saved_from(USUAL_SAVED_ROLLS);
        self.games * rules.boxes().len() as u64 * u64::from(usual) * OVERRUN
    }

    /// About what each roll of a turn adds to that time.
    pub(crate) fn seconds_per_roll(rules: &Rules) -> f64 {
        let rolls = rules.rolls() + rules.rolls_saved_from(USUAL_SAVED_ROLLS);
        Self { games: 1 }.seconds(rules) / rules.boxes().len() as f64 / f64::from(rolls)
    }

    /// The games that are played with the same weights. What one round learns of late turns, the
    /// next takes to earlier ones, so there must be many.
    pub(super) fn games_per_round(self, rules: &Rules) -> u64 {
        let most = TURNS_PER_ROUND.div_ceil(rules.boxes().len() as u64);
        (self.games / ROUNDS).clamp(2, most)
    }
}
