//! Times the estimate: its rough first version, its training, cancelling the training, and hints.
//! Run it with `cargo bench --bench estimate`.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use noppa_engine::{Bonus, BoxDraft, GameState, Rules, SeededThrower};
use noppa_solver::{
    Budget, Computer, Control, Estimate, Hint, Level, Oracle, Question, TrainingSchedule,
};
use noppa_tests::stock_rules;
use noppa_tests::timing::timed;

/// A card of 128 boxes, which repeats those of Maxi Yatzy with saved rolls, and has a bonus over
/// the first hundred.
fn longest_card() -> Arc<Rules> {
    let mut draft = stock_rules("maxi-yatzy-saved", None).definition().clone();
    let boxes = draft.boxes.iter().cycle().zip(0..128);
    draft.boxes = boxes
        .map(|(score_box, id)| BoxDraft {
            id: id.to_string(),
            ..score_box.clone()
        })
        .collect();
    draft.mechanisms.bonuses = vec![Bonus::new(
        (0..100).map(|id| id.to_string()).collect(),
        2500,
        500,
    )];
    Arc::new(Rules::new(draft).expect("the card is within the limits"))
}

/// The seconds for which training goes on after it is cancelled.
fn seconds_to_stop(rules: &Arc<Rules>, schedule: TrainingSchedule) -> f64 {
    let control = Control::new();
    thread::scope(|scope| {
        let learning = scope.spawn(|| Estimate::learn(rules, schedule, &control).is_err());
        thread::sleep(Duration::from_millis(500));
        control.cancel();
        timed(|| assert!(learning.join().expect("it ends"))).1
    })
}

/// The seconds that each hint takes in three games, sorted.
fn hint_times(oracle: &Arc<Oracle>) -> Vec<f64> {
    oracle.prepare_hints(oracle.rules().start(), None);
    let mut times = Vec::new();
    for seed in 0..3 {
        let mut state = GameState::new(Arc::clone(oracle.rules()), 1);
        while state.outcome().is_none() {
            let action = state
                .draw(&mut SeededThrower::new(seed))
                .unwrap_or_else(|| {
                    let position = state.position().expect("dice are thrown or lie");
                    let (hint, time) =
                        timed(|| oracle.hint(&Question::for_points(position), Hint::MOVES, None));
                    times.push(time);
                    hint.advice.best().play.action()
                });
            state.apply(action, &mut ()).expect("a hint is legal");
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
        let hints = hint_times(&Arc::new(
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
