//! Decides how many games an estimate is trained on. No clock is read, so the number is the same on
//! every machine.

use noppa_engine::{Queue, Rules};

use crate::{Budget, lattice::Lattice};

/// The seconds that the rough estimate may take.
const ROUGH_SECONDS: f64 = 0.4;

/// The rough estimate is good enough after this many games for each box.
const ROUGH_GAMES_PER_BOX: u64 = 100;

/// The rough estimate's games can be halved this many times at almost no cost. Each further halving
/// loses about [`SHORTFALL_PER_HALVING`] of the total.
const HARMLESS_HALVINGS: f64 = 1.0;
const SHORTFALL_PER_HALVING: f64 = 0.01;

/// Training improves very little after this many games for each box.
const GAMES_PER_BOX: u64 = 500;

/// Short cards need more games for each box. The rough estimate counts at least this many boxes,
/// and the full estimate plays at least [`MIN_TURNS`] turns.
const FEW_BOXES: u64 = 8;
const MIN_TURNS: u64 = 100_000;

/// The time is only a prediction, so training plans to use just this share of the budget.
const BUDGET_SHARE: f64 = 0.55;

/// The fixed time of a training turn on two recent cores. The next three constants add the time for
/// each step of the turn's sweeps, for each card that it evaluates, and for each box on the card.
const SECONDS_PER_TURN: f64 = 1.5e-6;
const SECONDS_PER_STEP: f64 = 0.25e-9;
const SECONDS_PER_CARD: f64 = 80e-9;
const SECONDS_PER_BOX: f64 = 70e-9;

/// The time to score one roll in one box, which has to be done for each special roll.
const SECONDS_PER_MARK: f64 = 50e-9;

/// How many rolls a player typically has saved, in games with saved rolls.
const USUAL_SAVED_ROLLS: u8 = 4;

/// Training is cut short when its games have had this many times the usual number of rolls.
const OVERRUN: u64 = 2;

/// Training has about this many rounds. It has more if a round would exceed [`TURNS_PER_ROUND`].
const ROUNDS: u64 = 200;
const TURNS_PER_ROUND: u64 = 800;

/// How many games to train on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrainingSchedule {
    pub games: u64,
}

impl TrainingSchedule {
    /// The schedule of a rough estimate, which takes a fraction of a second.
    pub fn rough(rules: &Rules) -> Self {
        Self::at_most(rules, Self::enough_for_rough(rules), ROUGH_SECONDS)
    }

    fn enough_for_rough(rules: &Rules) -> u64 {
        ROUGH_GAMES_PER_BOX * (rules.boxes().len() as u64).max(FEW_BOXES)
    }

    /// Roughly what share of the best total the rough estimate loses by having too few games.
    pub(crate) fn rough_shortfall(rules: &Rules) -> f64 {
        let games_ratio =
            Self::enough_for_rough(rules) as f64 / Self::rough(rules).games.max(1) as f64;
        (SHORTFALL_PER_HALVING * (games_ratio.log2() - HARMLESS_HALVINGS)).max(0.0)
    }

    /// As many games as are useful, within the budget's time. Training never needs more than a few
    /// megabytes of memory.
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

    /// The predicted training time on two recent cores.
    pub fn seconds(self, rules: &Rules) -> f64 {
        let boxes = rules.boxes().len() as f64;
        let saved_rolls = rules.rolls_saved_from(USUAL_SAVED_ROLLS);
        let rolls = usize::from(rules.rolls() + saved_rolls);
        let pricings = if saved_rolls > 0 {
            rolls
        } else {
            rolls.min(rules.last_distinct_roll().into())
        };
        // A queue of n boxes has n + 1 states, and each box is the next to fill in one of them.
        let mut cards = 0.0;
        let mut hits = 0.0;
        let mut lines = 1.0;
        for queue in rules.queues(rules.all_boxes()).map(Queue::boxes) {
            let share = 1.0 / (queue.len() + 1) as f64;
            for id in queue.iter() {
                // Every tier that the box counts toward is evaluated again for each of the box's
                // outcomes.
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
        // A served roll has a stage of its own beside each ordinary one.
        let steps = if rules.serves() { 1.5 * steps } else { steps };
        let turn = SECONDS_PER_TURN
            + SECONDS_PER_STEP * steps
            + SECONDS_PER_CARD * cards
            + SECONDS_PER_BOX * boxes
            + Self::seconds_for_special_rolls(rules) * pricings.max(2) as f64;
        self.games as f64 * boxes * turn
    }

    /// The time to score every special roll in the open boxes of a half-filled card.
    pub(crate) fn seconds_for_special_rolls(rules: &Rules) -> f64 {
        SECONDS_PER_MARK * (rules.special_rolls().count() * rules.boxes().len()) as f64 / 2.0
    }

    /// The limit on the total number of rolls in all the training games. Saved rolls can pile up
    /// and make turns far longer than predicted, and fewer games are then played.
    pub(crate) fn max_rolls(self, rules: &Rules) -> u64 {
        let own = rules.rolls().max(rules.rolls_in_turn(1, 0));
        let usual = own + rules.rolls_saved_from(USUAL_SAVED_ROLLS);
        self.games * rules.boxes().len() as u64 * u64::from(usual) * OVERRUN
    }

    /// Roughly how much each roll of a turn adds to the training time.
    pub(crate) fn seconds_per_roll(rules: &Rules) -> f64 {
        let rolls = rules.rolls() + rules.rolls_saved_from(USUAL_SAVED_ROLLS);
        Self { games: 1 }.seconds(rules) / rules.boxes().len() as f64 / f64::from(rolls)
    }

    /// How many games are played between two updates of the weights. Each round carries what was
    /// learnt about late turns to earlier ones, so there must be many rounds.
    pub(super) fn games_per_round(self, rules: &Rules) -> u64 {
        let most = TURNS_PER_ROUND.div_ceil(rules.boxes().len() as u64);
        (self.games / ROUNDS).clamp(2, most)
    }
}
