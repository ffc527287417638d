//! Trains an estimate on games that it plays against itself.
//!
//! Each turn is worked out exactly, using the current estimate for the cards that can follow. The
//! resulting value of the turn is more accurate than the estimate of the turn's own card, and has
//! no luck in it. That value becomes the card's training target, together with a share of the
//! errors found on later turns of the game.
//!
//! Games are played in rounds. While one round is played, the network trains on the previous
//! round's cards. Each game has its own dice, so the result does not depend on the number of
//! threads.

use std::ops::Range;

use noppa_engine::{Face, Hand, Mark, Move, Progress, Rules};
use rand::{Rng, RngExt, seq::IteratorRandom};

use super::{
    Estimate, TrainingSchedule,
    network::MEANS,
    training::{Sample, Trainer},
};
use crate::{
    Cancelled, Control,
    normal::MeanAndVariance,
    random::{Purpose, generator},
    turn::{MAX_THROWS_IN_PRACTICE, Turn},
};

/// The λ of TD(λ): the share of a card's error that is added to the target of the card before it.
/// With 0, information travels back only one turn in each round. With 1, the targets are noisy.
const LAMBDA: f64 = 0.7;

/// In the first games, about this many turns end in a random box, so that the network also sees
/// cards that best play avoids. The number falls to 0 by the last game.
const RANDOM_MARKS_PER_GAME: f64 = 2.5;
const MAX_EXPLORATION: f64 = 0.2;

/// One game in this many is set aside for [`Estimate::remove_bias`].
const GAMES_PER_BIAS_GAME: u64 = 12;

/// The record of one turn of a training game.
struct PlayedTurn {
    card: Progress,
    /// How many rolls were worked out.
    rolls: u8,
    predicted: MeanAndVariance,
    /// The value of the turn before its first throw.
    worth: f64,
    /// The variance that this turn's throws added, plus the estimated variance of the rest of the
    /// game.
    variance: f64,
    /// Whether a random mark replaced the best one. The rest of the game then says nothing about
    /// this turn.
    has_explored: bool,
}

enum Task<'a> {
    Train(&'a mut Trainer, f32),
    Play(u64),
}

impl Estimate {
    pub(super) fn trained(mut self, control: &Control) -> Result<Self, Cancelled> {
        let all = self.schedule.games;
        let boxes = self.payouts.rules.boxes().len();
        let games = all - all / GAMES_PER_BIAS_GAME;
        let games_in_round = self.schedule.games_per_round(&self.payouts.rules);
        let mut trainer = Trainer::new(self.network.clone(), games * boxes as u64);
        let exploration = (RANDOM_MARKS_PER_GAME / boxes as f64).min(MAX_EXPLORATION);
        let max_rolls = TrainingSchedule { games }.max_rolls(&self.payouts.rules);
        let planned = games;
        let mut games = games;
        let mut first = 0;
        let mut rolls = 0;
        control.begin(all);
        // The last round plays no games, and only trains on the earlier ones.
        while first < games + games_in_round {
            let train = Task::Train(&mut trainer, first as f32 / (games + games_in_round) as f32);
            let tasks = [train]
                .into_iter()
                .chain((first..games.min(first + games_in_round)).map(Task::Play));
            let shares = control.run_tasks(tasks, Vec::new, |played, task| {
                match task {
                    Task::Train(trainer, done) => trainer.train(&self.features, done),
                    Task::Play(game) => {
                        let turns = self.play(
                            game,
                            exploration * (1.0 - game as f64 / games as f64),
                            control,
                        )?;
                        played.push((game, turns));
                        control.advance(1);
                    }
                }
                Ok(())
            })?;
            let played = sorted_by_game(shares);
            trainer.take(played.iter().flat_map(|turns| samples(turns)));
            self.network.rows.copy_from_slice(&trainer.network.rows);
            rolls += played
                .iter()
                .flatten()
                .map(|turn| u64::from(turn.rolls))
                .sum::<u64>();
            first += games_in_round;
            if first < games && rolls > max_rolls {
                games = first;
            }
        }
        // If training was cut short, the games for measuring the bias are cut in proportion.
        self.remove_bias(
            planned..planned + (all - planned) * games / planned.max(1),
            control,
        )?;
        Ok(self)
    }

    /// Measures the estimate's mean error for each number of open boxes, and subtracts it.
    ///
    /// As the learning rate falls, all the cards of a long game can be left a little too high or
    /// too low. That does not change which move is best, but it does change the predicted total.
    fn remove_bias(&mut self, games: Range<u64>, control: &Control) -> Result<(), Cancelled> {
        let count = games.clone().count() as f64;
        let shares = control.run_tasks(games, Vec::new, |played, game| {
            let errors = self
                .play(game, 0.0, control)?
                .into_iter()
                .map(|turn| turn.worth - turn.predicted.mean);
            played.push((game, errors.collect::<Vec<_>>()));
            control.advance(1);
            Ok(())
        })?;
        let games = sorted_by_game(shares);
        let mut error = 0.0;
        for open in (1..=self.payouts.rules.boxes().len()).filter(|_| count > 0.0) {
            error += games
                .iter()
                .map(|errors| errors[errors.len() - open])
                .sum::<f64>()
                / count;
            let (row, value) = self.features.of_open_boxes(open);
            let change = (error / self.features.unit) as f32 / value;
            self.network.rows[row][MEANS]
                .iter_mut()
                .for_each(|weight| *weight += change);
        }
        Ok(())
    }

    /// Plays one training game. Each turn ends in a random box with the probability `exploration`.
    fn play(
        &self,
        game: u64,
        exploration: f64,
        control: &Control,
    ) -> Result<Vec<PlayedTurn>, Cancelled> {
        let rules = &self.payouts.rules;
        let mut random = generator(Purpose::Training, 0, game);
        let mut card = rules.start();
        let mut turns = Vec::new();
        while !card.open().is_empty() {
            control.check()?;
            let mut evaluator = self.evaluator(card);
            let turn = Turn::with_throw_limit(
                MAX_THROWS_IN_PRACTICE,
                &self.payouts,
                card,
                rules.new_turn(card),
                |after| evaluator.read(after).mean,
                |mark, later| f64::from(mark.gain()) + later,
            );
            let worth = turn.start();
            let (best, other, variance) = play_turn(&turn, rules, card, worth, &mut random);
            let made = if random.random_bool(exploration) {
                other
            } else {
                best
            };
            turns.push(PlayedTurn {
                card,
                rolls: rules.new_turn(card).left.min(MAX_THROWS_IN_PRACTICE),
                predicted: evaluator.read(card),
                worth,
                variance: variance + evaluator.read(rules.after_mark(card, best)).variance,
                has_explored: made != best,
            });
            card = rules.after_mark(card, made);
        }
        Ok(turns)
    }
}

/// Plays a turn up to its final dice, where `worth` is the turn's value before the first throw.
/// Returns the best mark, a random legal mark, and the sum of the squares of each throw's luck.
pub(super) fn play_turn(
    turn: &Turn,
    rules: &Rules,
    card: Progress,
    mut worth: f64,
    random: &mut impl Rng,
) -> (Mark, Mark, f64) {
    let mut rolls = rules.new_turn(card);
    let mut dice = Hand::EMPTY;
    let mut play = Move::Keep(Hand::EMPTY);
    let mut squares = 0.0;
    loop {
        match play {
            Move::Keep(kept) => {
                let face = |_| Face::new(random.random_range(1..=rules.dice_set().sides));
                dice = kept.plus((kept.len()..rules.dice()).filter_map(face).collect());
                rolls = rules.after_throw(rolls, kept);
            }
            Move::Announce(id) => rolls.announced = Some(id),
            Move::Mark(best) => {
                let any = rules.marks(card, dice, rolls).choose(random);
                return (best, any.unwrap_or(best), squares);
            }
        }
        let before = worth;
        (play, worth) = turn.best_move(dice, rolls);
        squares += (worth - before) * (worth - before);
    }
}

/// Merges the results of several threads into the order of their games.
fn sorted_by_game<T>(shares: Vec<Vec<(u64, T)>>) -> Vec<T> {
    let mut all: Vec<_> = shares.into_iter().flatten().collect();
    all.sort_unstable_by_key(|&(game, _)| game);
    all.into_iter().map(|(_, each)| each).collect()
}

/// Turns a game into training samples, starting from its last turn.
fn samples(turns: &[PlayedTurn]) -> Vec<Sample> {
    let mut later_error = MeanAndVariance::default();
    let sample = |turn: &PlayedTurn| {
        let trust = if turn.has_explored { 0.0 } else { LAMBDA };
        let target = MeanAndVariance {
            mean: turn.worth + trust * later_error.mean,
            variance: turn.variance + trust * later_error.variance,
        };
        later_error = MeanAndVariance {
            mean: target.mean - turn.predicted.mean,
            variance: target.variance - turn.predicted.variance,
        };
        Sample {
            card: turn.card,
            target,
        }
    };
    turns.iter().rev().map(sample).collect()
}
