//! Tests how well the computer players play the stock rule sets.

use std::sync::Arc;

use noppa_engine::{Bonus, BoxDraft, Rules};
use noppa_solver::{
    Budget, Computer, Control, Depth, Estimate, Level, Oracle, Race, RaceSolution, SimulationStats,
    TrainingSchedule, champion_against_expert, simulate,
};

use crate::solver::{
    LARGE, SAMPLE, SMALL, StockGame, WITH_COLUMNS, YATZY, exact_oracle, learnt_oracle, ten_boxes,
};

/// Simulates games between these levels, and returns the first player's results.
fn first_player_stats(oracle: &Arc<Oracle>, levels: &[Level], games: u64) -> SimulationStats {
    let player = |&level| Computer::new(level, Arc::clone(oracle));
    let players: Vec<Computer> = levels.iter().map(player).collect();
    simulate(&players, games, 1, &Control::new())
        .unwrap()
        .remove(0)
}

fn check_casual_levels(stocks: impl IntoIterator<Item = StockGame>, games: u64) {
    for stock in stocks {
        let oracle = Arc::new(Oracle::estimate(&stock.rules()));
        // Games with columns are long and their totals vary less, so fewer of them are enough.
        let games = if stock.rules().columns().is_empty() {
            games
        } else {
            games / 5
        };
        for (level, target) in [(Level::Easy, 0.75), (Level::Medium, 0.90)] {
            let share = first_player_stats(&oracle, &[level], games).mean() / stock.best_total;
            println!("{stock:?}: {} makes {:.1}%", level.id(), 100.0 * share);
            assert!(
                (share - target).abs() < 0.025,
                "{stock:?}, {level:?}: {share}"
            );
        }
    }
}

#[test]
fn easy_and_medium_score_75_and_90_percent_of_the_best_total() {
    check_casual_levels(SAMPLE, 2000);
}

#[test]
#[ignore = "slow: 20,000 games for each level and rule set"]
fn easy_and_medium_score_75_and_90_percent_of_the_best_total_in_every_rule_set() {
    check_casual_levels(SMALL.into_iter().chain(LARGE).chain(WITH_COLUMNS), 20_000);
}

fn check_expert(stock: StockGame, games: u64) -> SimulationStats {
    let stats = first_player_stats(&stock.exact_oracle(), &[Level::Expert], games);
    let error = stats.sd() / (games as f64).sqrt();
    println!("{stock:?}: expert makes {:.2} ± {error:.2}", stats.mean());
    assert!(
        (stats.mean() - stock.best_total).abs() < 3.5 * error,
        "{stock:?}"
    );
    stats
}

#[test]
fn expert_averages_the_best_total() {
    for stock in SAMPLE {
        check_expert(stock, 3000);
    }
}

#[test]
#[ignore = "slow: 100,000 games of each rule set"]
fn expert_averages_the_best_total_in_every_solvable_rule_set() {
    for stock in SMALL.into_iter().chain(LARGE) {
        check_expert(stock, 100_000);
    }
}

#[test]
#[ignore = "slow: 30,000 games"]
fn expert_at_yatzy_has_the_known_spread_and_bonus_rate() {
    let stats = check_expert(YATZY, 30_000);
    assert!((stats.sd() - 38.5).abs() < 0.5);
    assert!((stats.bonus_rate() - 0.898).abs() < 0.006);
}

/// The lower end of the confidence interval of a champion's chance to beat experts at Yatzy.
fn champion_min_win_rate(experts: usize, games: u64) -> f64 {
    let levels = [vec![Level::Champion], vec![Level::Expert; experts]].concat();
    let stats = first_player_stats(&YATZY.exact_oracle(), &levels, games);
    let rate = stats.win_rate();
    let interval = stats.win_interval();
    println!(
        "against {experts}: wins {rate}, {interval:.5?}, mean {:.1}",
        stats.mean()
    );
    interval.0
}

#[test]
#[ignore = "slow: 10,000 duels"]
fn champion_wins_nearly_all_that_can_be_won_on_ten_boxes() {
    let oracle = exact_oracle(&ten_boxes());
    let (chance, error) = champion_against_expert(&oracle, 10_000, &Control::new()).unwrap();
    assert!(
        chance > 0.5188 && chance - 3.0 * error < 0.520_34,
        "{chance} ± {error}"
    );
}

#[test]
#[ignore = "slow: solves a duel, and plays it 400,000 times"]
fn champion_with_a_solved_duel_wins_as_often_as_is_possible() {
    let rules = ten_boxes();
    let control = Control::new();
    let race = Race::duel(rules.start(), rules.start(), 0);
    let duel = RaceSolution::solve(&rules, &race, Depth::Whole, Budget::DEFAULT, &control).unwrap();
    let (chance, error) =
        champion_against_expert(&exact_oracle(&rules).with_race(duel), 400_000, &control).unwrap();
    println!("on ten boxes: wins {chance:.5} ± {error:.5}");
    assert!(chance > 0.5193 && chance - 3.0 * error < 0.520_34);
}

#[test]
#[ignore = "slow: a million games, twice"]
fn champion_wins_52_percent_at_yatzy() {
    assert!(champion_min_win_rate(1, 1_000_000) > 0.518);
    let (chance, error) =
        champion_against_expert(&YATZY.exact_oracle(), 1_000_000, &Control::new()).unwrap();
    println!("with the luck taken out: {chance:.5} ± {error:.5}");
    assert!(chance >= 0.52);
}

#[test]
#[ignore = "slow: 100,000 games of four players"]
fn champion_wins_more_than_a_quarter_of_games_against_three_experts() {
    assert!(champion_min_win_rate(3, 100_000) > 0.25);
}

#[test]
#[ignore = "slow: learns three large games"]
fn a_few_seconds_of_learning_come_near_the_best_known_with_columns() {
    for stock in WITH_COLUMNS {
        let rules = stock.rules();
        let schedule = TrainingSchedule { games: 800 };
        let estimate = Estimate::learn(&rules, schedule, &Control::new()).unwrap();
        let oracle = Arc::new(Oracle::estimate(&rules).with_estimate(estimate));
        let mean = first_player_stats(&oracle, &[Level::Expert], 400).mean();
        assert!(mean > 0.97 * stock.best_total, "{stock:?}: {mean}");
    }
}

#[test]
#[ignore = "slow: learns three large games, and plays each 24,000 times"]
fn with_columns_expert_scores_what_it_predicts_and_champion_beats_it() {
    for (stock, min_mean) in WITH_COLUMNS.into_iter().zip([1720.0, 771.0, 1715.0]) {
        let oracle = Arc::new(learnt_oracle(&stock.rules()));
        let alone = first_player_stats(&oracle, &[Level::Expert], 20_000);
        let predicted = oracle.value(oracle.rules().start());
        let mean = alone.mean();
        let error = alone.sd() / 20_000f64.sqrt();
        println!("{stock:?}: expert makes {mean:.1} ± {error:.1}, and foretells {predicted:.1}");
        assert!(
            mean >= min_mean && (predicted / mean - 1.0).abs() < 0.01,
            "{stock:?}"
        );

        let (chance, error) = champion_against_expert(&oracle, 4000, &Control::new()).unwrap();
        println!("{stock:?}: champion wins {chance:.4} ± {error:.4}");
        assert!(chance - 2.0 * error > 0.5, "{stock:?}");
    }
}

#[test]
#[ignore = "slow: learns a game of 128 boxes"]
fn with_a_bonus_over_a_hundred_boxes_expert_scores_what_it_predicts() {
    let mut draft = YATZY.rules().definition().clone();
    let boxes = draft.boxes.iter().cycle().zip(0..128);
    draft.boxes = boxes
        .map(|(score_box, id)| BoxDraft {
            id: id.to_string(),
            ..score_box.clone()
        })
        .collect();
    draft.mechanisms.bonuses = vec![Bonus::new(
        (0..100).map(|id| id.to_string()).collect(),
        1700,
        500,
    )];
    let oracle = Arc::new(learnt_oracle(&Arc::new(Rules::new(draft).unwrap())));
    let alone = first_player_stats(&oracle, &[Level::Expert], 12_000);
    let predicted = oracle.value(oracle.rules().start());
    println!(
        "makes {:.1} ± {:.1} with {:.2} bonuses, and foretells {predicted:.1}",
        alone.mean(),
        alone.sd() / 12_000f64.sqrt(),
        alone.bonus_rate()
    );
    assert!((0.1..0.9).contains(&alone.bonus_rate()));
    assert!((predicted / alone.mean() - 1.0).abs() < 0.01);
}
