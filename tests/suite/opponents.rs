//! The computer players on the stock rule sets.

use std::sync::Arc;

use noppa_engine::{Bonus, BoxDraft, Rules};
use noppa_solver::{
    Budget, Computer, Control, Depth, Estimate, Level, Oracle, Race, RaceSolution, SimulationStats,
    TrainingSchedule, champion_against_expert, simulate,
};

use crate::solver::{LARGE, SAMPLE, SMALL, Stock, WITH_COLUMNS, YATZY, learnt, solved, ten_boxes};

/// How the first of these players does.
fn first_of(oracle: &Arc<Oracle>, levels: &[Level], games: u64) -> SimulationStats {
    let player = |&level| Computer::new(level, Arc::clone(oracle));
    let players: Vec<Computer> = levels.iter().map(player).collect();
    simulate(&players, games, 1, &Control::new())
        .unwrap()
        .remove(0)
}

fn check_casual_levels(stocks: impl IntoIterator<Item = Stock>, games: u64) {
    for stock in stocks {
        let oracle = Arc::new(Oracle::estimate(&stock.rules()));
        // The totals of long games differ less from each other.
        let games = if stock.rules().columns().is_empty() {
            games
        } else {
            games / 5
        };
        for (level, target) in [(Level::Easy, 0.75), (Level::Medium, 0.90)] {
            let share = first_of(&oracle, &[level], games).mean() / stock.2;
            println!("{stock:?}: {} makes {:.1}%", level.id(), 100.0 * share);
            assert!(
                (share - target).abs() < 0.025,
                "{stock:?}, {level:?}: {share}"
            );
        }
    }
}

#[test]
fn easy_and_medium_make_their_shares_of_the_best() {
    check_casual_levels(SAMPLE, 2000);
}

#[test]
#[ignore = "slow: 20,000 games for each level and rule set"]
fn easy_and_medium_make_their_shares_over_more_games() {
    check_casual_levels(SMALL.into_iter().chain(LARGE).chain(WITH_COLUMNS), 20_000);
}

fn check_expert(stock: Stock, games: u64) -> SimulationStats {
    let tally = first_of(&stock.solved(), &[Level::Expert], games);
    let error = tally.sd() / (games as f64).sqrt();
    println!("{stock:?}: expert makes {:.2} ± {error:.2}", tally.mean());
    assert!((tally.mean() - stock.2).abs() < 3.5 * error, "{stock:?}");
    tally
}

#[test]
fn expert_makes_the_best_total() {
    for stock in SAMPLE {
        check_expert(stock, 3000);
    }
}

#[test]
#[ignore = "slow: 100,000 games of each rule set"]
fn expert_makes_the_best_total_over_more_games() {
    for stock in SMALL.into_iter().chain(LARGE) {
        check_expert(stock, 100_000);
    }
}

#[test]
#[ignore = "slow: 30,000 games"]
fn expert_at_yatzy_has_the_known_spread_and_bonus_rate() {
    let tally = check_expert(YATZY, 30_000);
    assert!((tally.sd() - 38.5).abs() < 0.5);
    assert!((tally.bonus_rate() - 0.898).abs() < 0.006);
}

/// The lower end of the interval of a champion's chance against experts at Yatzy.
fn champion_wins_at_least(experts: usize, games: u64) -> f64 {
    let levels = [vec![Level::Champion], vec![Level::Expert; experts]].concat();
    let tally = first_of(&YATZY.solved(), &levels, games);
    let (rate, interval) = (tally.win_rate(), tally.win_interval());
    println!(
        "against {experts}: wins {rate}, {interval:.5?}, mean {:.1}",
        tally.mean()
    );
    interval.0
}

#[test]
#[ignore = "slow: 10,000 duels"]
fn champion_wins_nearly_all_that_can_be_won_on_ten_boxes() {
    let oracle = solved(&ten_boxes());
    let (chance, error) = champion_against_expert(&oracle, 10_000, &Control::new()).unwrap();
    assert!(
        chance > 0.5188 && chance - 3.0 * error < 0.520_34,
        "{chance} ± {error}"
    );
}

#[test]
#[ignore = "slow: solves a duel, and plays it 400,000 times"]
fn champion_plays_a_solved_duel() {
    let (rules, control) = (ten_boxes(), Control::new());
    let race = Race::duel(rules.start(), rules.start(), 0);
    let duel = RaceSolution::solve(&rules, &race, Depth::Whole, Budget::DEFAULT, &control).unwrap();
    let (chance, error) =
        champion_against_expert(&solved(&rules).with_race(duel), 400_000, &control).unwrap();
    println!("on ten boxes: wins {chance:.5} ± {error:.5}");
    assert!(chance > 0.5193 && chance - 3.0 * error < 0.520_34);
}

#[test]
#[ignore = "slow: a million games, twice"]
fn champion_wins_52_percent_at_yatzy() {
    assert!(champion_wins_at_least(1, 1_000_000) > 0.518);
    let (chance, error) =
        champion_against_expert(&YATZY.solved(), 1_000_000, &Control::new()).unwrap();
    println!("with the luck taken out: {chance:.5} ± {error:.5}");
    assert!(chance >= 0.52);
}

#[test]
#[ignore = "slow: 100,000 games of four players"]
fn champion_wins_more_than_its_share_against_three() {
    assert!(champion_wins_at_least(3, 100_000) > 0.25);
}

#[test]
#[ignore = "slow: learns three large games"]
fn a_few_seconds_of_learning_come_near_the_best_known_with_columns() {
    for stock in WITH_COLUMNS {
        let (rules, schedule) = (stock.rules(), TrainingSchedule { games: 800 });
        let estimate = Estimate::learn(&rules, schedule, &Control::new()).unwrap();
        let oracle = Arc::new(Oracle::estimate(&rules).with_estimate(estimate));
        let mean = first_of(&oracle, &[Level::Expert], 400).mean();
        assert!(mean > 0.97 * stock.2, "{stock:?}: {mean}");
    }
}

#[test]
#[ignore = "slow: learns three large games, and plays each 24,000 times"]
fn with_columns_expert_makes_what_it_foretells_and_champion_beats_it() {
    for (stock, least) in WITH_COLUMNS.into_iter().zip([1720.0, 771.0, 1715.0]) {
        let oracle = Arc::new(learnt(&stock.rules()));
        let (alone, foretold) = (
            first_of(&oracle, &[Level::Expert], 20_000),
            oracle.value(oracle.rules().start()),
        );
        let (mean, error) = (alone.mean(), alone.sd() / 20_000f64.sqrt());
        println!("{stock:?}: expert makes {mean:.1} ± {error:.1}, and foretells {foretold:.1}");
        assert!(
            mean >= least && (foretold / mean - 1.0).abs() < 0.01,
            "{stock:?}"
        );

        let (chance, error) = champion_against_expert(&oracle, 4000, &Control::new()).unwrap();
        println!("{stock:?}: champion wins {chance:.4} ± {error:.4}");
        assert!(chance - 2.0 * error > 0.5, "{stock:?}");
    }
}

#[test]
#[ignore = "slow: learns a game of 128 boxes"]
fn with_a_bonus_over_a_hundred_boxes_expert_makes_what_it_foretells() {
    let mut draft = YATZY.rules().definition().clone();
    let boxes = draft.boxes.iter().cycle().zip(0..128);
    draft.boxes = boxes
        .map(|(each, id)| BoxDraft {
            id: id.to_string(),
            ..each.clone()
        })
        .collect();
    draft.mechanisms.bonuses = vec![Bonus::new(
        (0..100).map(|id| id.to_string()).collect(),
        1700,
        500,
    )];
    let oracle = Arc::new(learnt(&Arc::new(Rules::new(draft).unwrap())));
    let (alone, foretold) = (
        first_of(&oracle, &[Level::Expert], 12_000),
        oracle.value(oracle.rules().start()),
    );
    println!(
        "makes {:.1} ± {:.1} with {:.2} bonuses, and foretells {foretold:.1}",
        alone.mean(),
        alone.sd() / 12_000f64.sqrt(),
        alone.bonus_rate()
    );
    assert!((0.1..0.9).contains(&alone.bonus_rate()));
    assert!((foretold / alone.mean() - 1.0).abs() < 0.01);
}
