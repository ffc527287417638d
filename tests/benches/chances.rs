//! Times hints at Yatzy and exact solves of races. Run it with `cargo bench --bench chances`.

use std::sync::Arc;

use noppa_engine::{GameState, Rules, SeededThrower};
use noppa_solver::{
    Budget, Control, Cost, Depth, Hint, Objective, Oracle, Question, Race, RaceSolution, Solution,
};
use noppa_tests::stock_rules;
use noppa_tests::timing::timed;

const GAMES: u64 = 40;

/// The seconds that each hint takes in [`GAMES`] games, sorted. Each game begins with only the
/// solution and the data that was prepared for hints.
fn hint_times(oracle: &Oracle, seats: usize, has_race: bool) -> Vec<f64> {
    let mut times = Vec::new();
    for seed in 0..GAMES {
        let oracle = oracle.within(Budget::DEFAULT);
        let mut state = GameState::new(Arc::clone(oracle.rules()), seats);
        while state.outcome().is_none() {
            let action = state
                .draw(&mut SeededThrower::new(seed))
                .unwrap_or_else(|| {
                    let target = has_race.then_some(280);
                    let question =
                        Question::of(&state, Objective::Chance, target).expect("dice lie");
                    let (hint, time) = timed(|| oracle.hint(&question, Hint::MOVES, None));
                    times.push(time);
                    hint.advice.best().play.action()
                });
            state.apply(action, &mut ()).expect("a hint is legal");
        }
    }
    times.sort_by(f64::total_cmp);
    times
}

fn solve_points(rules: &Arc<Rules>) -> (Solution, f64) {
    timed(|| {
        Solution::solve(rules, rules.start(), Budget::DEFAULT, &Control::new()).expect("it fits")
    })
}

fn main() {
    let yatzy = stock_rules("yatzy", None);
    let (solution, solve_seconds) = solve_points(&yatzy);
    let oracle = Oracle::exact(solution);
    let ((), prepare_seconds) = timed(|| oracle.prepare_hints(yatzy.start(), None));
    println!("solving Yatzy {solve_seconds:.2} s, and preparing its hints {prepare_seconds:.2} s");
    println!("hints          median ms  95% ms  longest ms  longest, of the solve");
    for (name, seats, has_race) in [
        ("points alone", 1, false),
        ("a target", 1, true),
        ("one rival", 2, true),
        ("three rivals", 4, true),
    ] {
        let times = hint_times(&oracle, seats, has_race);
        let median = times[times.len() / 2];
        let longest = times[times.len() - 1];
        println!(
            "{name:<14}{:>10.2}{:>8.1}{:>12.1}{:>22.2}×",
            1e3 * median,
            1e3 * times[times.len() * 95 / 100],
            1e3 * longest,
            longest / solve_seconds
        );
    }

    println!(
        "race                      seconds  of foreseen  of the solve for points  foreseen MB"
    );
    let races = [
        ("yatzy", Some(250)),
        ("yahtzee", Some(250)),
        ("balut", Some(450)),
        ("forced-yatzy", None),
        ("generala", None),
    ];
    for (name, need) in races {
        let rules = stock_rules(name, None);
        let start = rules.start();
        let race = need.map_or_else(
            || Race::duel(start, start, 0),
            |need| Race::to_target(start, need),
        );
        let cost = Cost::of_race(&rules, &race, Depth::Turn).expect("at most two run");
        let budget = Budget {
            memory: 4 * Budget::DEFAULT.memory,
            time: 4 * Budget::DEFAULT.time,
        };
        let (solved, seconds) =
            timed(|| RaceSolution::solve(&rules, &race, Depth::Turn, budget, &Control::new()));
        let chance = solved
            .expect("it fits")
            .chance(&race)
            .expect("it knows its first turn");
        let name = need.map_or_else(|| format!("{name}, duel"), |need| format!("{name}, {need}"));
        println!(
            "{name:<24}{seconds:>9.2}{:>12.2}×{:>24.0}×{:>13.0}  chance {chance:.6}",
            seconds / cost.seconds,
            seconds / solve_points(&rules).1,
            cost.bytes / f64::from(1 << 20),
        );
    }
}
