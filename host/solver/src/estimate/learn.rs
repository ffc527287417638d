//! Learning an estimate from its own games.
//!
//! Each turn is worked out exactly, with the estimate for the cards that follow. What the turn
//! is then worth is a better figure for its card than the estimate's own, and has no luck in
//! it. It becomes the card's target, along with part of what later turns of the game showed.
//!
//! Games are played in rounds. While one round is played, the last one's cards are trained on.
//! Each game has its own dice, so the number of threads changes nothing.

use std::ops::Range;

use noppa_engine::{Face, Hand, Mark, Move, Progress, Rules};
use rand::{Rng, RngExt, seq::IteratorRandom};

use super::{
    Estimate, Schedule,
    network::MEANS,
    training::{Lesson, Trainer},
};
use crate::{
    Cancelled, Control,
    normal::Spread,
    random::{Purpose, generator},
    turn::{MOST_THROWS_IN_PRACTICE, Turn},
};

/// The share of a card's surprise, its target less what was believed, that the card before it
/// takes over. With none the news travels a turn a round, and with all it is noisy.
const LAMBDA: f64 = 0.7;

/// So many turns of the first games end in any box, to learn of cards that best play avoids. That
/// falls to none in the last games.
const STRAYS_A_GAME: f64 = 2.5;
const MOST_CURIOSITY: f64 = 0.2;

/// One game in so many is for [`Estimate::level`].
const MEASURED_GAMES: u64 = 12;

/// One turn of a game.
struct Experience {
    card: Progress,
    /// How many rolls were worked out.
    rolls: u8,
    believed: Spread,
    /// What the turn was worth before its first throw.
    worth: f64,
    /// What its throws added to the variance of the total, and the variance to come after it.
    variance: f64,
    /// Whether another mark was made, so that the rest of the game says nothing of this turn.
    has_strayed: bool,
}

enum Task<'a> {
    Train(&'a mut Trainer, f32),
    Play(u64),
}

impl Estimate {
    pub(super) fn taught(mut self, control: &Control) -> Result<Self, Cancelled> {
        let (all, boxes) = (self.schedule.games, self.payouts.rules.boxes().len());
        let (games, a_round) = (
            all - all / MEASURED_GAMES,
            self.schedule.games_a_round(&self.payouts.rules),
        );
        let mut trainer = Trainer::new(self.network.clone(), games * boxes as u64);
        let curiosity = (STRAYS_A_GAME / boxes as f64).min(MOST_CURIOSITY);
        let most_rolls = Schedule { games }.most_rolls(&self.payouts.rules);
        let (planned, mut games, mut first, mut rolls) = (games, games, 0, 0);
        control.begin(all);
        // The last round has no games, and trains on those before it.
        while first < games + a_round {
            let train = Task::Train(&mut trainer, first as f32 / (games + a_round) as f32);
            let tasks = [train]
                .into_iter()
                .chain((first..games.min(first + a_round)).map(Task::Play));
            let shares = control.share(tasks, Vec::new, |played, task| {
                match task {
                    Task::Train(trainer, done) => trainer.train(&self.features, done),
                    Task::Play(game) => {
                        let turns = self.play(
                            game,
                            curiosity * (1.0 - game as f64 / games as f64),
                            control,
                        )?;
                        played.push((game, turns));
                        control.advance(1);
                    }
                }
                Ok(())
            })?;
            let played = in_order(shares);
            trainer.take(played.iter().flat_map(|turns| lessons(turns)));
            self.network.rows.copy_from_slice(&trainer.network.rows);
            rolls += played
                .iter()
                .flatten()
                .map(|turn| u64::from(turn.rolls))
                .sum::<u64>();
            first += a_round;
            if first < games && rolls > most_rolls {
                games = first;
            }
        }
        // If the games were cut short, so is their measuring.
        self.level(
            planned..planned + (all - planned) * games / planned.max(1),
            control,
        )?;
        Ok(self)
    }

    /// Steps that shrink can leave all of a long game's cards too high or too low. That misleads
    /// no choice, but it does what is foretold. So the last games only measure it, for each number
    /// of open boxes, and it is taken away.
    fn level(&mut self, games: Range<u64>, control: &Control) -> Result<(), Cancelled> {
        let count = games.clone().count() as f64;
        let shares = control.share(games, Vec::new, |played, game| {
            let errors = self
                .play(game, 0.0, control)?
                .into_iter()
                .map(|turn| turn.worth - turn.believed.mean);
            played.push((game, Vec::from_iter(errors)));
            control.advance(1);
            Ok(())
        })?;
        let (games, mut error) = (in_order(shares), 0.0);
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

    /// Each turn strays with the chance `curiosity`.
    fn play(
        &self,
        game: u64,
        curiosity: f64,
        control: &Control,
    ) -> Result<Vec<Experience>, Cancelled> {
        let (rules, mut random) = (&self.payouts.rules, generator(Purpose::Practice, 0, game));
        let (mut card, mut turns) = (rules.start(), Vec::new());
        while !card.open().is_empty() {
            control.check()?;
            let mut gauge = self.gauge(card);
            let turn = Turn::looking_ahead(
                MOST_THROWS_IN_PRACTICE,
                &self.payouts,
                card,
                rules.new_turn(card),
                |after| gauge.read(after).mean,
                |mark, later| f64::from(mark.gain()) + later,
            );
            let worth = turn.start();
            let (best, other, variance) = finish(&turn, rules, card, worth, &mut random);
            let made = if random.random_bool(curiosity) {
                other
            } else {
                best
            };
            turns.push(Experience {
                card,
                rolls: rules.new_turn(card).left.min(MOST_THROWS_IN_PRACTICE),
                believed: gauge.read(card),
                worth,
                variance: variance + gauge.read(rules.after(card, best)).variance,
                has_strayed: made != best,
            });
            card = rules.after(card, made);
        }
        Ok(turns)
    }
}

/// Plays a turn of some worth to its last dice. Gives their best mark, any one, and the sum of
/// the squares of each throw's luck.
pub(super) fn finish(
    turn: &Turn,
    rules: &Rules,
    card: Progress,
    mut worth: f64,
    random: &mut impl Rng,
) -> (Mark, Mark, f64) {
    let (mut rolls, mut dice) = (rules.new_turn(card), Hand::EMPTY);
    let (mut play, mut squares) = (Move::Keep(Hand::EMPTY), 0.0);
    loop {
        match play {
            Move::Keep(kept) => {
                let face = |_| Face::new(random.random_range(1..=rules.dice_set().sides));
                dice = kept.plus((kept.len()..rules.dice()).filter_map(face).collect());
                rolls = rolls.at(rolls.left - 1);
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

/// What some threads have of each game, in the order of the games.
fn in_order<T>(shares: Vec<Vec<(u64, T)>>) -> Vec<T> {
    let mut all: Vec<_> = shares.into_iter().flatten().collect();
    all.sort_unstable_by_key(|&(game, _)| game);
    all.into_iter().map(|(_, each)| each).collect()
}

/// What the turns of a game teach, from the last back.
fn lessons(turns: &[Experience]) -> Vec<Lesson> {
    let mut surprise = Spread::default();
    let lesson = |turn: &Experience| {
        let trust = if turn.has_strayed { 0.0 } else { LAMBDA };
        let target = Spread {
            mean: turn.worth + trust * surprise.mean,
            variance: turn.variance + trust * surprise.variance,
        };
        surprise = Spread {
            mean: target.mean - turn.believed.mean,
            variance: target.variance - turn.believed.variance,
        };
        Lesson {
            card: turn.card,
            target,
        }
    };
    turns.iter().rev().map(lesson).collect()
}
