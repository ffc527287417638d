//! Tests a newcomer's first minutes: "How to play", and the first game's questions.

use std::sync::Arc;

use noppa::game::tutorial::{ArrangedThrower, Plan, rule_file};
use noppa::support::text::languages;
use noppa_engine::{Action, GameState, Limits, Rules};
use noppa_solver::{Budget, Control, Oracle, Solution};
use noppa_tests::stock_catalogue;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::support::menus::{choose_all, fast_sandbox, open_menus};
use crate::support::terminal::{BACKSPACE, DOWN, ENTER, ESC, Terminal};
use crate::support::{random_move, seeded_config};

/// The keys of a player who does as told, and the lesson that each group of keys leads to.
const LESSONS: [(&str, &str); 15] = [
    ("\r", "Try for Sixes. Type 6 6 to keep"),
    (
        "66",
        "Press Enter to throw the other dice. You have 2 rolls left",
    ),
    ("\r", "Type 6 to keep"),
    ("6\r", "Press b and then Enter to mark Sixes for 24 points"),
    ("b\r", "if Fives and Sixes add up to 33 or more"),
    ("2244\r", "you need not use all three rolls"),
    ("c\r", "Press Enter to throw them all again"),
    ("\r", "roll 2 of 3"),
    ("\r", "Press e and then Enter to mark 0 in Yatzy"),
    ("e\r", "Try for Fives"),
    ("55\r5\r", "to mark Fives for 15 points"),
    ("a\r", "You earned the bonus!"),
    (
        "?",
        "Keep 3 4 5 6. A 2 makes Large straight (1 in 6 on the next throw).",
    ),
    ("\r", "to mark Large straight for 20 points"),
    ("d\r", "You scored 125 points"),
];

#[test]
fn the_guided_game_teaches_each_thing_as_it_comes_up_and_leads_to_a_real_game() {
    let sandbox = fast_sandbox();
    let mut terminal = open_menus(&sandbox);
    terminal.choose("How to play");
    let screens = LESSONS.map(|(keys, lesson)| terminal.press(keys, lesson));
    insta::assert_snapshot!("bonus", screens[4]);
    assert_eq!(sandbox.stored_names(), ["config.toml"]);

    choose_all(&mut terminal, &["New game against", "Yatzy"]);
    terminal.wait_for("What is your name?");
    terminal.press("Ann\r", "Ann, Medium (computer)");
    // The name is remembered even though no game was started.
    let mut again = open_menus(&sandbox);
    again.choose("New game against");
    again.wait_for("Ann, Medium (computer)");
}

#[test]
fn every_lesson_fits_80_by_24_in_every_language() {
    let sandbox = fast_sandbox();
    let mut mentions = Vec::new();
    for language in languages() {
        let mut terminal = Terminal::open(&sandbox, &format!("--lang {language}"));
        terminal.wait_for("Esc");
        terminal.press(&[DOWN, DOWN, DOWN, ENTER].concat(), "Esc");
        let screens = LESSONS.map(|(keys, _)| terminal.press(keys, "Esc"));
        for screen in &screens {
            // A cut line ends in two dots, and an item that opens something in three.
            let is_cut = |line: &str| line.ends_with("..") && !line.ends_with("...");
            assert!(!screen.lines().any(is_cut), "{screen}");
        }
        // A paragraph that does not fit would be left out, so the bonus must be seen to be there.
        mentions.push([&screens[4], &screens[11]].map(|screen| screen.matches("33").count()));
    }
    assert!(
        mentions.iter().all(|counts| *counts == [2, 2]),
        "{mentions:?}"
    );
}

#[test]
fn the_lessons_follow_a_player_who_goes_their_own_way_and_esc_leaves_at_once() {
    let sandbox = fast_sandbox();
    sandbox.write(
        "home/config.toml",
        "play.pace_ms = 0\nplay.tutor = 1\nlimits.dice = 3\n",
    );
    let mut terminal = open_menus(&sandbox);
    choose_all(&mut terminal, &["How to play", "Begin"]);
    terminal.press("4", "Do not keep 4");
    terminal.press(BACKSPACE, "Type 6 6 to keep");
    terminal.press("a", "Enter marks 0 here");
    terminal.press("\r", "it is out of reach");
    terminal.press("<", "Type 6 6 to keep");
    terminal.press(ESC, "Quit");
    assert_eq!(sandbox.stored_names(), ["config.toml"]);
}

#[test]
fn without_its_plugins_the_lesson_says_what_is_missing() {
    let sandbox = fast_sandbox();
    sandbox.run("plugin remove faces").ok();
    let mut terminal = open_menus(&sandbox);
    terminal.choose("How to play");
    terminal.wait_for("The lesson needs the plugins");
}

#[test]
fn the_first_game_of_two_asks_for_both_names_and_esc_goes_back_one() {
    let sandbox = fast_sandbox();
    let mut terminal = open_menus(&sandbox);
    choose_all(&mut terminal, &["Keep score", "Yatzy"]);
    terminal.press("An\r", "Who else is playing?");
    terminal.press(ESC, "Enter alone gives \"An\"");
    terminal.press("Ann\r", "Who else is playing?");
    terminal.press("ann\r", "Two players are called ann");
    terminal.press("Bo\r", "Ann, Bo");
}

#[test]
fn every_move_that_the_lessons_ask_for_is_the_best_one() {
    let rules = tutorial_rules();
    let solution = Solution::solve(&rules, rules.start(), Budget::DEFAULT, &Control::new());
    let oracle = Oracle::exact(solution.unwrap());
    let mut state = GameState::new(rules, 1);
    while state.outcome().is_none() {
        let action = state.draw(&mut ArrangedThrower).unwrap_or_else(|| {
            let Plan { id, keep } = Plan::of(&state).unwrap();
            let is_ready = state.rolls_left() == 0 || state.dice() == Some(keep);
            let planned = if is_ready {
                Action::Mark(id)
            } else {
                Action::Keep(keep)
            };
            let best = oracle.advise(state.position().unwrap()).best().play;
            assert_eq!(planned, best.action(), "with {:?}", state.dice());
            planned
        });
        state.apply(action, &mut ()).unwrap();
    }
}

fn tutorial_rules() -> Arc<Rules> {
    rule_file()
        .resolve(stock_catalogue(), Limits::DEFAULT)
        .unwrap()
        .rules
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn however_the_guided_game_is_played_its_dice_are_legal_and_a_zero_comes_up(seed: u64) {
        let mut state = GameState::new(tutorial_rules(), 1);
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        while let Some(action) = state.draw(&mut ArrangedThrower).or_else(|| random_move(&state, &mut random)) {
            prop_assert_eq!(state.apply(action, &mut ()), Ok(()));
        }
        let marks = state.cards()[0].marks();
        prop_assert!(marks.len() == 5 && marks.iter().any(|mark| mark.points == 0));
    }
}
