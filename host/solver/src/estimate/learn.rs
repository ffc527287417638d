//! Learning an estimate from its own games.
//!
//! Each turn is worked out exactly, with the estimate for the cards that follow. What the turn
//! is then worth is a better figure for its card than the estimate's own, and has no luck in
//! it. It becomes the card's target, along with part of what later turns of the game showed.
//!
//! Games are played in rounds. While one round is played, the last one's cards are trained on.
//! Each game has its own dice, so the number of threads changes nothing.

use noppa_engine::{Face, Hand, Mark, Move, Progress};
use rand::{Rng, RngExt, seq::IteratorRandom};

use super::{
    Estimate,
    gauge::Spread,
    training::{Lesson, Trainer},
};
use crate::{
    Cancelled, Control,
    random::{Purpose, generator},
    turn::Turn,
};

/// The share of a card's surprise, its target less what was believed, that the card before it
/// takes over. With none the news travels a turn a round, and with all it is noisy.
const LAMBDA: f64 = 0.7;

/// So many turns of the first games end in any box, to learn of cards that best play avoids. That
/// falls to none in the last games.
const STRAYS_A_GAME: f64 = 2.5;
const MOST_CURIOSITY: f64 = 0.2;

/// One turn of a game.
struct Experience {
    card: Progress,
    believed: Spread,
    /// What the turn was worth before its first throw.
    worth: f64,
    /// What its best mark was worth at the end, and the variance to come after that.
    ending: Spread,
    /// Whether another mark was made, so that the rest of the game says nothing of this turn.
    has_strayed: bool,
}

enum Task<'a> {
    Train(&'a mut Trainer, f32),
    Play(u64),
}

impl Estimate {
    pub(super) fn taught(mut self, control: &Control) -> Result<Self, Cancelled> {
        let (games, a_round) = (
            self.schedule.games,
            self.schedule.games_a_round(&self.payouts.rules),
        );
        let mut trainer = Trainer::new(
            self.network.clone(),
            games * self.payouts.rules.boxes().len() as u64,
        );
        control.begin(games);
        // The last round has no games, and trains on those before it.
        for first in (0..games + a_round).step_by(a_round as usize) {
            let train = Task::Train(&mut trainer, first as f32 / (games + a_round) as f32);
            let tasks = [train]
                .into_iter()
                .chain((first..games.min(first + a_round)).map(Task::Play));
            let shares = control.share(tasks, Vec::new, |played, task| {
                match task {
                    Task::Train(trainer, done) => trainer.train(&self.features, done),
                    Task::Play(game) => played.push((game, self.play(game, control)?)),
                }
                Ok(())
            })?;
            let mut played: Vec<_> = shares.into_iter().flatten().collect();
            played.sort_unstable_by_key(|&(game, _)| game);
            control.advance(played.len() as u64);
            trainer.take(played.into_iter().flat_map(|(_, lessons)| lessons));
            self.network.rows.copy_from_slice(&trainer.network.rows);
        }
        Ok(self)
    }

    fn play(&self, game: u64, control: &Control) -> Result<Vec<Lesson>, Cancelled> {
        let (rules, mut random) = (&self.payouts.rules, generator(Purpose::Practice, 0, game));
        let (mut card, mut turns) = (rules.start(), Vec::new());
        let curiosity = (STRAYS_A_GAME / rules.boxes().len() as f64).min(MOST_CURIOSITY)
            * (1.0 - game as f64 / self.schedule.games as f64);
        while !card.open().is_empty() {
            control.check()?;
            let mut gauge = self.gauge(card);
            let turn = Turn::new(
                &self.payouts,
                card,
                rules.new_turn(card),
                |after| gauge.read(after).mean,
                |mark, later| f64::from(mark.gain()) + later,
            );
            let (best, other) = self.finish(&turn, card, &mut random);
            let made = if random.random_bool(curiosity) {
                other
            } else {
                best
            };
            let later = gauge.read(rules.after(card, best));
            turns.push(Experience {
                card,
                believed: gauge.read(card),
                worth: turn.start(),
                ending: Spread {
                    mean: f64::from(best.gain()) + later.mean,
                    ..later
                },
                has_strayed: made != best,
            });
            card = rules.after(card, made);
        }
        Ok(lessons(&turns))
    }

    /// Plays a turn to its last dice, and gives their best mark and any one.
    fn finish(&self, turn: &Turn, card: Progress, random: &mut impl Rng) -> (Mark, Mark) {
        let rules = &self.payouts.rules;
        let (mut rolls, mut dice) = (rules.new_turn(card), Hand::EMPTY);
        let mut play = Move::Keep(Hand::EMPTY);
        loop {
            match play {
                Move::Keep(kept) => {
                    let face = |_| Face::new(random.random_range(1..=rules.dice_set().sides));
                    dice = kept.plus((kept.len()..rules.dice()).filter_map(face).collect());
                    rolls = rolls.at(rolls.left - 1);
                }
                Move::Announce(id) => rolls.announced = Some(id),
                Move::Mark(best) => {
                    return (
                        best,
                        rules
                            .marks(card, dice, rolls)
                            .choose(random)
                            .unwrap_or(best),
                    );
                }
            }
            (play, _) = turn.best_move(dice, rolls);
        }
    }
}

/// What the turns of a game teach, from the last back.
fn lessons(turns: &[Experience]) -> Vec<Lesson> {
    let mut surprise = Spread::default();
    let lesson = |turn: &Experience| {
        let trust = if turn.has_strayed { 0.0 } else { LAMBDA };
        let luck = turn.ending.mean - turn.worth;
        let target = Spread {
            mean: turn.worth + trust * surprise.mean,
            variance: luck * luck + turn.ending.variance + trust * surprise.variance,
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
