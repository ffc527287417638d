//! Measures how much playing to win is worth, using few games.

use std::sync::Arc;

use noppa_engine::{GameState, Phase, Seat, SeededThrower};

use super::Plan;
use crate::{Cancelled, Control, Oracle, Race, race::RaceEvaluator};

/// Returns the chance that `champion` beats `expert`, and its standard error. The two players take
/// turns to have the first seat.
///
/// To reduce the variance, each game's result is corrected for luck, which is how much each throw
/// changed the champion's own estimate of its chance.
pub fn champion_against_expert(
    oracle: &Oracle,
    games: u64,
    control: &Control,
) -> Result<(f64, f64), Cancelled> {
    let shares = control.run_tasks(0..games, Vec::new, |results, seed| {
        results.push(result_without_luck(oracle, seed));
        Ok(())
    })?;
    // A sum of floats depends on their order, so they are sorted to make it the same for any
    // threads.
    let mut results = shares.concat();
    results.sort_by(f64::total_cmp);
    let mean = results.iter().sum::<f64>() / games as f64;
    let squares: f64 = results
        .iter()
        .map(|result| (result - mean) * (result - mean))
        .sum();
    Ok((mean, squares.sqrt() / games as f64))
}

fn result_without_luck(oracle: &Oracle, seed: u64) -> f64 {
    let mut game = GameState::new(Arc::clone(oracle.rules()), 2);
    let own = Seat(seed as usize % 2);
    let mut thrower = SeededThrower::new(seed);
    let mut luck = 0.0;
    loop {
        match game.phase() {
            Phase::Finished(outcome) => return f64::from(outcome.winner == Some(own)) - luck,
            Phase::Tied => return 0.5 - luck,
            _ => {}
        }
        let race = Race::of(&game, None).expect("a game of two players is a race");
        let for_winning =
            Plan::patient(RaceEvaluator::new(oracle, &race).turn_to_play(game.rolls()));
        luck += if game.seat() == own {
            for_winning.play_and_measure_luck(&for_winning.turn, &mut game, &mut thrower)
        } else {
            let for_points = Plan::patient(oracle.turn(game.progress(), game.rolls()));
            -for_points.play_and_measure_luck(&for_winning.turn, &mut game, &mut thrower)
        };
    }
}
