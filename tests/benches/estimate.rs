//! What the estimate takes: to be roughly ready, to learn, to stop, and to give a hint. Run it
//! with `cargo bench --bench estimate`.

use std::{sync::Arc, thread, time::Duration};

use noppa_engine::{Bonus, BoxDraft, GameState, Rules, SeededThrower};
use noppa_solver::{
    Budget, Computer, Control, Estimate, Hint, Level, Oracle, Question, TrainingSchedule,
};
use noppa_tests::{stock_rules, timing::timed};

/// The boxes of Maxi Yatzy with saved rolls over and over, and a bonus over a hundred of them.
fn longest_card() -> Arc<Rules> {
    let mut draft = stock_rules("maxi-yatzy-saved", None).definition().clone();
    let boxes = draft.boxes.iter().cycle().zip(0..128);
    draft.boxes = boxes
        .map(|(each, id)| BoxDraft {
            id: id.to_string(),
            ..each.clone()
        })
        .collect();
    draft.mechanisms.bonuses = vec![Bonus::new(
        (0..100).map(|id| id.to_string()).collect(),
        2500,
        500,
    )];
    Arc::new(Rules::new(draft).expect("the card is within the limits"))
}

/// How long learning goes on once it is cancelled.
fn seconds_to_stop(rules: &Arc<Rules>, schedule: TrainingSchedule) -> f64 {
    let control = Control::new();
    thread::scope(|scope| {
        let learning = scope.spawn(|| Estimate::learn(rules, schedule, &control).is_err());
        thread::sleep(Duration::from_millis(500));
        control.cancel();
        timed(|| assert!(learning.join().expect("it ends"))).1
    })
}

/// The times of the hints in three games, from the shortest up.
fn hints(oracle: &Arc<Oracle>) -> Vec<f64> {
    oracle.prepare_hints(oracle.rules().start(), None);
    let mut times = Vec::new();
    for seed in 0..3 {
        let mut game = GameState::new(Arc::clone(oracle.rules()), 1);
        while game.outcome().is_none() {
            let action = game.draw(&mut SeededThrower::new(seed)).unwrap_or_else(|| {
                let position = game.position().expect("dice are thrown or lie");
                let (hint, time) =
                    timed(|| oracle.hint(&Question::for_points(position), Hint::MOVES, None));
                times.push(time);
                hint.advice.best().play.action()
            });
            game.apply(action, &mut ()).expect("a hint is legal");
        }
    }
    times.sort_by(f64::total_cmp);
    times
}

fn main() {
    println!("{:34}{:>19}{:>27}", "", "seconds", "milliseconds");
    println!(
        "rule set           games  rough  + easy  learn  of foreseen   stop  median hint  longest"
    );
    let stock = ["maxi-yatzy-saved", "triple-yahtzee", "yams", "yamb"]
        .map(|name| (name, stock_rules(name, None)));
    for (name, rules) in stock.into_iter().chain([("128 boxes", longest_card())]) {
        let (oracle, rough) = timed(|| {
            let oracle = Arc::new(Oracle::estimate(&rules));
            oracle.prepare();
            oracle
        });
        let (_, practice) = timed(|| Computer::new(Level::Easy, Arc::clone(&oracle)));
        let schedule = TrainingSchedule::within(&rules, Budget::DEFAULT);
        let (estimate, learning) = timed(|| Estimate::learn(&rules, schedule, &Control::new()));
        let hints = hints(&Arc::new(
            oracle.with_estimate(estimate.expect("nobody cancels")),
        ));
        println!(
            "{name:<17}{:>7}{rough:>7.2}{practice:>8.2}{learning:>7.1}{:>12.2}×{:>7.1}{:>13.1}{:>9.1}",
            schedule.games,
            learning / schedule.seconds(&rules),
            1e3 * seconds_to_stop(&rules, schedule),
            1e3 * hints[hints.len() / 2],
            1e3 * hints[hints.len() - 1],
        );
    }
}
