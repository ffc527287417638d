//! Tests that no rule file can make a computation exceed its memory or time budget, or keep it from
//! being cancelled.

use std::num::NonZero;
use std::sync::Arc;

use noppa::rules::RuleFile;
use noppa_engine::{GameState, Limits, Rules, SeededThrower};
use noppa_solver::{
    Cancelled, Computer, Control, DiceSource, GradingOptions, Level, Oracle, Question, Review,
};
use noppa_tests::{RunOutput, Sandbox, stock_catalogue, stock_rules};

use crate::support::assert_near;
use crate::support::terminal::{ESC, Terminal};

/// A rule file with the largest turn that the limits allow: the most hands, every box to announce,
/// and saved rolls.
fn largest_turn() -> String {
    let boxes = (0..16).map(|n| format!("{{ id = 'b{n}', when = 'sum({}, 72)' }},", 20 + n));
    let columns = (0..8).map(|n| format!("[[column]]\nid = 'c{n}'\norder = 'announced'\n"));
    let (boxes, columns): (String, String) = (boxes.collect(), columns.collect());
    format!(
        "dice = 6\nsides = 12\nrolls = 4\nsaved_rolls = true\ncombinations = [{boxes}]\n{columns}"
    )
}

const LONG_SAVED_ROLLS: &str =
    "saved_rolls = true\ncombinations = [{ id = 'chance', copies = 128 }]";

/// Runs the game with these rules, and with no more than 300 MB of data.
fn run_with_little_memory(rules: &str, arguments: &str, input: &str) -> RunOutput {
    let mut sandbox = Sandbox::default();
    sandbox.write("r.toml", rules);
    let program = sandbox.program.display();
    let limited = format!("ulimit -d 300000; exec '{program}' {arguments} --rules r.toml --json");
    sandbox.program = "sh".into();
    RunOutput::from_command(sandbox.command("-c").arg(limited), input.as_bytes())
}

fn parse_rules(text: &str) -> Arc<Rules> {
    let resolved = RuleFile::from_text("r", text).resolve(stock_catalogue(), Limits::DEFAULT);
    resolved.unwrap().rules
}

#[test]
#[ignore = "slow: computers practise the two largest rule sets"]
fn a_computer_moves_in_little_memory_however_long_its_turns_can_be() {
    for rules in [&largest_turn(), LONG_SAVED_ROLLS] {
        let output =
            run_with_little_memory(rules, "play --players computer:easy,A --order listed", "");
        assert_eq!(output.events("scored")[0]["player"], "Easy");
    }
}

#[test]
#[ignore = "slow: works out the largest turn"]
fn advice_on_the_largest_turn_keeps_to_its_budget_or_is_refused() {
    let advise = |budget| {
        let arguments = format!("advise {budget} --threads 2 --rolls-left 200 1 2 3 4 5 6");
        run_with_little_memory(&largest_turn(), &arguments, "")
    };
    let advice = advise("--max-memory 100 --max-seconds 1").json();
    assert_eq!(advice["moves"].as_array().unwrap().len(), 2 * 128);
    assert_eq!(advice["exact"], false);
    advise("--max-memory 10").fails(1, "the budget is 10 MB");
}

#[test]
fn advice_with_too_many_rolls_left_to_compute_is_labelled_an_estimate() {
    let rules = parse_rules("dice = 6\nsides = 12\nsaved_rolls = true\ncombinations = ['chance']");
    let oracle = Oracle::estimate(&rules);
    let advice = |rolls_left| {
        let position = rules.position(
            rules.start(),
            "123456".parse().unwrap(),
            rolls_left,
            None,
            None,
        );
        oracle.advise(position.unwrap())
    };
    let solution = |rolls_left: u8| {
        let card = rules.start().with_saved_rolls(rolls_left - 2);
        let solved =
            noppa_solver::Solution::solve(&rules, card, Default::default(), &Control::new());
        let position = rules.position(card, "123456".parse().unwrap(), rolls_left, None, None);
        Oracle::exact(solved.unwrap()).advise(position.unwrap())
    };
    assert!(advice(2).exact && solution(200).exact);
    let truncated = solution(250);
    assert!(!truncated.exact && (truncated.best().expected - 72.0).abs() < 1e-3);
}

#[test]
fn bonuses_over_the_same_boxes_are_solved_as_one_sum() {
    let sandbox = Sandbox::default();
    let card = "combinations = [{ id = 'chance', copies = 2 }, 'sixes']\n";
    let bonus = |threshold: &str, points: &str| {
        format!(
            "[[bonus]]\ncombinations = ['chance', 'sixes']\nthreshold = {threshold}\npoints = {points}\n"
        )
    };
    let eight: String = (60..68)
        .map(|threshold| bonus(&threshold.to_string(), "10"))
        .collect();
    sandbox.write("eight.toml", format!("{card}{eight}"));
    let tiers = bonus(
        "[60, 61, 62, 63, 64, 65, 66, 67]",
        "[10, 20, 30, 40, 50, 60, 70, 80]",
    );
    sandbox.write("tiers.toml", format!("{card}{tiers}"));
    let [apart, together] = ["eight", "tiers"].map(|name| {
        let solved = sandbox.run(&format!("solve --rules {name}.toml --max-memory 1 --json"));
        solved.json()["expected_score"].clone()
    });
    assert_near(&apart, together.as_f64().unwrap(), 1e-4);

    // Each bonus still has a chance of its own.
    let advice = sandbox
        .run("advise --rules eight.toml --rolls-left 1 66554 --json")
        .json();
    let bonuses = advice["moves"][0]["bonuses"].as_array().unwrap();
    let chances: Vec<_> = bonuses
        .iter()
        .map(|bonus| bonus["chance"].as_f64().unwrap())
        .collect();
    assert!(
        chances.len() == 8 && chances.is_sorted_by(|a, b| a > b),
        "{chances:?}"
    );
}

#[test]
fn the_predicted_memory_of_a_solve_includes_the_sums_of_a_wide_bonus() {
    let boxes = (0..60).map(|n| {
        format!(
            "{{ id = 'b{n}', when = 'chance', times = {} }},",
            20 + n % 17
        )
    });
    let ids: String = (0..60).map(|n| format!("'b{n}',")).collect();
    let rules = format!(
        "order = 'fixed'\ncombinations = [{}]\n[bonus]\ncombinations = [{ids}]\nthreshold = 40000\npoints = 100",
        boxes.collect::<String>()
    );
    // The values take 2 MB, and telling the bonus sums apart takes 30 MB more.
    run_with_little_memory(&rules, "solve --max-memory 20", "").fails(1, "the budget is 20 MB");
}

#[test]
fn practice_games_reviews_and_advice_stop_when_cancelled() {
    let rules = stock_rules("yacht", None);
    let control = Control::with_threads(NonZero::<usize>::MIN);
    let oracle = Oracle::estimate(&rules);
    let mut state = GameState::new(Arc::clone(&rules), 1);
    let throw = state.draw(&mut SeededThrower::new(1)).unwrap();
    state.apply(throw, &mut ()).unwrap();
    control.cancel();

    let options = |_| GradingOptions::for_points(DiceSource::Thrown);
    let review = Review::of(&state, options, &control, |_, _| oracle.clone());
    let advice = oracle.every_move(&Question::for_points(state.position().unwrap()), &control);
    let computer = Computer::prepare(Level::Easy, Arc::new(oracle), &control);
    assert_eq!(
        [review.err(), advice.err(), computer.err()],
        [Some(Cancelled); 3]
    );
}

#[test]
fn a_computer_that_is_getting_ready_shows_its_progress_and_esc_leaves() {
    let sandbox = Sandbox::default();
    sandbox.write("home/config.toml", "play.pace_ms = 0");
    sandbox.write("r.toml", LONG_SAVED_ROLLS);
    let mut terminal = Terminal::open(
        &sandbox,
        "play --rules r.toml --players computer:easy,A --order listed",
    );
    terminal.wait_for_output("studying these rules");
    terminal.send(ESC);
    assert_eq!(terminal.exit_status(), 0);
    assert!(terminal.screen().contains("The game is saved"));
}
