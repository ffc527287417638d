//! Players who make the mistakes that people make.
//!
//! They play well for a slightly wrong picture of the turn. They overlook some boxes,
//! prefer points now to points later, and settle for what they have. One number,
//! carelessness, sets all three, and practice games find it for each rule set.

use std::sync::Arc;

use noppa_engine::{BoxSet, Game, SeededThrower};
use rand::{RngExt, seq::IteratorRandom};

use super::Plan;
use crate::{
    Oracle, Schedule,
    oracle::Forecast,
    random::{Purpose, generator},
    turn::Turn,
};

/// At full carelessness: the chance of overlooking a box, the share of the future that is
/// ignored, and the highest impatience, in mean points a turn.
const OVERLOOKING: f64 = 0.8;
const GREED: f64 = 1.0;
const IMPATIENCE: f64 = 2.0;

const HALVINGS: u32 = 7;

/// What one round of practice may take: the seconds that learning from its games would, and turns.
const PRACTICE_SECONDS: f64 = 0.03;
const PRACTICE_TURNS: usize = 2000;

#[derive(Clone, Copy)]
pub(super) struct Casual {
    /// From 0, which is the estimate's best play, to 1.
    carelessness: f64,
}

impl Casual {
    /// The player whose mean is this share of the best.
    pub fn scoring(share: f64, oracle: &Oracle) -> Self {
        let rules = oracle.rules();
        let best = oracle.rough().of(rules.start()).mean * (1.0 + Schedule::rough_shortfall(rules));
        let mut player = Self { carelessness: 0.5 };
        let mut step = 0.25;
        for round in 0..HALVINGS {
            let too_good = player.practise(oracle, round) > share * best;
            player.carelessness += if too_good { step } else { -step };
            step /= 2.0;
        }
        player
    }

    pub fn plan<'a>(self, oracle: &'a Oracle, game: &Game, seed: u64) -> Plan<'a> {
        let (payouts, rules) = (&*oracle.payouts, oracle.rules());
        let progress = game.progress();
        let turn = game.round() * game.cards().len() + game.seat().0;
        let mut whims = generator(Purpose::Whims, seed, turn as u64);

        let choices = rules.choices(progress.open());
        let in_mind = choices.iter().choose(&mut whims);
        let overlooked: BoxSet = choices
            .iter()
            .filter(|&id| whims.random_bool(OVERLOOKING * self.carelessness) && Some(id) != in_mind)
            .collect();
        // Not infinite, since an exception can force a box on the player.
        let blind_spot = f64::from(rules.most_multiplied(rules.all_boxes()));
        let foresight = 1.0 - GREED * self.carelessness;

        let mut future = oracle.rough().gauge(progress);
        let a_turn = future.read(progress).mean / progress.open().len() as f64;
        let turn = Turn::new(
            payouts,
            progress,
            game.rolls(),
            |after| future.read(after).mean,
            |mark, to_come| {
                // What a sum earns is the fruit of many turns, and is slighted like the future.
                let for_sum = mark.gain_for_sums();
                let later = f64::from(for_sum) + to_come;
                let unseen = f64::from(overlooked.contains(mark.id)) * blind_spot;
                f64::from(mark.gain() - for_sum) + foresight * later - unseen
            },
        );
        Plan {
            turn,
            impatience: IMPATIENCE * self.carelessness * a_turn * whims.random::<f64>(),
        }
    }

    /// The mean total of some games alone.
    fn practise(self, oracle: &Oracle, round: u32) -> f64 {
        let rules = oracle.rules();
        let affordable = (PRACTICE_SECONDS / Schedule { games: 1 }.seconds(rules)).ceil() as u64;
        let games = affordable.min(PRACTICE_TURNS.div_ceil(rules.boxes().len()) as u64);
        let seeds = (0..games).map(|game| u64::from(round) * games + game);
        let totals = seeds.map(|seed| self.total_without_luck(oracle, seed));
        totals.sum::<f64>() / games as f64
    }

    fn total_without_luck(self, oracle: &Oracle, seed: u64) -> f64 {
        let rules = oracle.rules();
        let mut game = Game::new(Arc::clone(rules), 1);
        let mut thrower = SeededThrower::new(seed);
        let mut luck = 0.0;
        while game.outcome().is_none() {
            let progress = game.progress();
            let mut future = Forecast::Estimated(Box::new(oracle.rough().gauge(progress)));
            let sober = future.turn(&oracle.payouts, progress, game.rolls());
            luck += self
                .plan(oracle, &game, seed)
                .play_for_luck(&sober, &mut game, &mut thrower);
        }
        f64::from(game.cards()[0].total()) - luck
    }
}
