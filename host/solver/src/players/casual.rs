//! Computer players that make the same kinds of mistake as people.
//!
//! They play well for a slightly wrong picture of the turn. They overlook some boxes, prefer points
//! now to points later, and stop rolling too early. A single number, the carelessness, sets all
//! three. It is calibrated for each rule set by playing practice games.

use std::sync::Arc;

use noppa_engine::{BoxSet, GameState, SeededThrower};
use rand::{RngExt, seq::IteratorRandom};

use super::Plan;
use crate::{
    Cancelled, Control, Oracle, TrainingSchedule,
    oracle::mean_turn_points,
    random::{Purpose, generator},
    turn::{MAX_THROWS_IN_PRACTICE, Turn},
};

/// The chance of overlooking a box, at full carelessness. The next two constants are the share of
/// future points that is ignored, and the highest impatience in units of a mean turn's points.
const OVERLOOKING: f64 = 0.8;
const GREED: f64 = 1.0;
const IMPATIENCE: f64 = 2.0;

const BISECTION_STEPS: u32 = 7;

/// A round of practice has as many games as training could play in this time, and at most about
/// [`PRACTICE_TURNS`] turns.
const PRACTICE_SECONDS: f64 = 0.03;
const PRACTICE_TURNS: usize = 2000;

/// A round of practice ends when its turns add up to this predicted time, however few games it has
/// had.
const MAX_PRACTICE_SECONDS: f64 = 0.05;

/// If there is no time to practise, the carelessness is this times the share of the best mean that
/// the player should lose.
const DEFAULT_CARELESSNESS_PER_SHORTFALL: f64 = 2.0;

#[derive(Clone, Copy)]
pub(super) struct CasualPlayer {
    /// The carelessness goes from 0, which is the estimate's best play, to 1.
    carelessness: f64,
}

impl CasualPlayer {
    /// Finds by bisection the player whose mean total is `share` of the best mean. Both are measured
    /// from the lowest possible total, which in most games is 0.
    pub fn with_share_of_best(
        share: f64,
        oracle: &Oracle,
        control: &Control,
    ) -> Result<Self, Cancelled> {
        let rules = oracle.rules();
        let mut player = Self { carelessness: 0.5 };
        control.begin(u64::from(BISECTION_STEPS) + 1);
        let lowest = f64::from(*rules.points_to_come(rules.start()).start());
        let best = (oracle.rough().of(rules.start()).mean - lowest)
            * (1.0 + TrainingSchedule::rough_shortfall(rules));
        let mut step = 0.25;
        for round in 0..BISECTION_STEPS {
            control.advance(1);
            let Some(mean) = player.practise(oracle, round, control)? else {
                // The games are too long to practise. This default is about right for most rule
                // sets.
                let carelessness = DEFAULT_CARELESSNESS_PER_SHORTFALL * (1.0 - share);
                return Ok(Self { carelessness });
            };
            player.carelessness += if mean - lowest > share * best {
                step
            } else {
                -step
            };
            step /= 2.0;
        }
        Ok(player)
    }

    pub fn plan<'a>(self, oracle: &'a Oracle, game: &GameState, seed: u64) -> Plan<'a> {
        let payouts = &*oracle.payouts;
        let rules = oracle.rules();
        let progress = game.progress();
        let turn = game.round() * game.cards().len() + game.seat().0;
        let mut random = generator(Purpose::Mistakes, seed, turn as u64);

        let choices = rules.next_boxes(progress.open());
        let never_overlooked = choices.iter().choose(&mut random);
        let overlooked: BoxSet = choices
            .iter()
            .filter(|&id| {
                random.random_bool(OVERLOOKING * self.carelessness) && Some(id) != never_overlooked
            })
            .collect();
        // The penalty is finite, because a special roll can force the player to use an overlooked
        // box.
        let overlook_penalty = f64::from(rules.max_multiplied(rules.all_boxes()));
        let future_weight = 1.0 - GREED * self.carelessness;

        let mut future = oracle.rough().evaluator(progress);
        let mean_turn_points = mean_turn_points(rules, progress, future.read(progress).mean);
        let turn = Turn::with_throw_limit(
            MAX_THROWS_IN_PRACTICE,
            payouts,
            progress,
            game.rolls(),
            |after| future.read(after).mean,
            |mark, to_come| {
                // A bonus or a difference takes many turns to earn, so the player undervalues it
                // like future points.
                let for_sum = mark.gain_for_sums();
                let later = f64::from(for_sum) + to_come;
                let penalty = f64::from(overlooked.contains(mark.id)) * overlook_penalty;
                f64::from(mark.gain() - for_sum) + future_weight * later - penalty
            },
        );
        Plan {
            turn,
            impatience: IMPATIENCE * self.carelessness * mean_turn_points * random.random::<f64>(),
        }
    }

    /// Plays some solo games and returns their mean total, or `None` if there is no time for even
    /// one.
    fn practise(
        self,
        oracle: &Oracle,
        round: u32,
        control: &Control,
    ) -> Result<Option<f64>, Cancelled> {
        let rules = oracle.rules();
        let affordable =
            (PRACTICE_SECONDS / TrainingSchedule { games: 1 }.seconds(rules)).ceil() as u64;
        let games = affordable.min(PRACTICE_TURNS.div_ceil(rules.boxes().len()) as u64);
        // Saved rolls can pile up and make a game far longer than predicted, so the time is tracked
        // per turn.
        let mut totals = Vec::new();
        let mut seconds_left = MAX_PRACTICE_SECONDS;
        for game in 0..games {
            let seed = u64::from(round) * games + game;
            match self.total_without_luck(oracle, seed, &mut seconds_left, control)? {
                Some(total) => totals.push(total),
                None => break,
            }
        }
        Ok((!totals.is_empty()).then(|| totals.iter().sum::<f64>() / totals.len() as f64))
    }

    /// Plays one game and returns its total minus its luck, or `None` if the predicted time runs
    /// out.
    fn total_without_luck(
        self,
        oracle: &Oracle,
        seed: u64,
        seconds_left: &mut f64,
        control: &Control,
    ) -> Result<Option<f64>, Cancelled> {
        let rules = oracle.rules();
        let seconds_per_roll = TrainingSchedule::seconds_per_roll(rules);
        let mut game = GameState::new(Arc::clone(rules), 1);
        let mut thrower = SeededThrower::new(seed);
        let mut luck = 0.0;
        while game.outcome().is_none() {
            control.check()?;
            *seconds_left -=
                seconds_per_roll * f64::from(game.rolls_left().min(MAX_THROWS_IN_PRACTICE));
            if *seconds_left < 0.0 {
                return Ok(None);
            }
            let progress = game.progress();
            let mut future = oracle.rough().evaluator(progress);
            let best_play = Turn::with_throw_limit(
                MAX_THROWS_IN_PRACTICE,
                &oracle.payouts,
                progress,
                game.rolls(),
                |after| future.read(after).mean,
                |mark, later| f64::from(mark.gain()) + later,
            );
            luck += self.plan(oracle, &game, seed).play_and_measure_luck(
                &best_play,
                &mut game,
                &mut thrower,
            );
        }
        Ok(Some(f64::from(game.cards()[0].total()) - luck))
    }
}
