//! Measuring what playing to win is worth, in few games.

use std::sync::Arc;

use noppa_engine::{Action, Game, Phase, Seat, SeededChance};

use super::champion::Champion;
use crate::{Cancelled, Control, Oracle};

/// The chance that `champion` beats `expert`, from either seat alike, and its standard error.
///
/// Each game's result is taken less what every throw did to the champion's idea of that chance.
/// Those changes average 0 however good the idea is, and are most of a result's luck.
pub fn champion_against_expert(
    oracle: &Oracle,
    games: u64,
    control: &Control,
) -> Result<(f64, f64), Cancelled> {
    let champion = Champion::new(oracle);
    let shares = control.share(0..games, Vec::new, |results, seed| {
        results.push(result_without_luck(&champion, oracle, seed));
        Ok(())
    })?;
    // Sums of floats depend on their order.
    let mut results = shares.concat();
    results.sort_by(f64::total_cmp);
    let mean = results.iter().sum::<f64>() / games as f64;
    let squares: f64 = results
        .iter()
        .map(|result| (result - mean) * (result - mean))
        .sum();
    Ok((mean, squares.sqrt() / games as f64))
}

fn result_without_luck(champion: &Champion, oracle: &Oracle, seed: u64) -> f64 {
    let (mut game, own) = (
        Game::new(Arc::clone(oracle.rules()), 2),
        Seat(seed as usize % 2),
    );
    let (mut chance, mut luck) = (SeededChance::new(seed), 0.0);
    loop {
        match game.phase() {
            Phase::Finished(outcome) => return f64::from(outcome.winner == Some(own)) - luck,
            Phase::Tied => return 0.5 - luck,
            _ => {}
        }
        let (seat, for_winning) = (game.seat(), champion.turn(oracle, &game));
        let for_points = (seat != own).then(|| oracle.turn(game.progress(), game.rolls()));
        let (mut expected, sign) = (for_winning.start(), if seat == own { 1.0 } else { -1.0 });
        while game.seat() == seat && game.outcome().is_none() {
            let plan = for_points.as_ref().unwrap_or(&for_winning);
            let chosen = game
                .dice()
                .map(|dice| plan.best_move(dice, game.rolls()).0.action());
            let action = chosen
                .or_else(|| game.draw(&mut chance))
                .expect("dice lie or are thrown");
            game.apply(action, &mut ())
                .expect("chance and a plan are legal");
            match action {
                Action::Throw(dice) => {
                    luck += sign * (for_winning.best_move(dice, game.rolls()).1 - expected)
                }
                Action::Keep(kept) => expected = for_winning.keep(kept, game.rolls()),
                _ => {}
            }
        }
    }
}
