//! Tests the sentences with which the coach explains a move, and those that explain a game.

use std::sync::Arc;

use noppa::output::view::advice;
use noppa::rules::stock_keys;
use noppa_engine::{Action, GameState, Hand, Move, SeededThrower};
use noppa_solver::{Budget, Control, Hint, Oracle, Question, Solution};
use noppa_tests::{Sandbox, stock_rulebook};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::support::random_move;

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn advice_begins_with_what_to_do_and_why() {
    let sandbox = Sandbox::default();
    let open = "--open threes,fours,sixes,large-straight,full-house,chance,yatzy";
    let positions = [
        "--open large-straight,chance --rolls-left 1 34566".to_owned(),
        format!("{open} --rolls-left 2 22335"),
        format!("{open} --rolls-left 2 12444"),
        format!("{open} --rolls-left 2 23456"),
        format!("{open} --rolls-left 0 11225"),
        "--open chance --rolls-left 2 12356".to_owned(),
        "--open chance --rolls-left 0 12356".to_owned(),
        "--open large-straight,yatzy --rolls-left 0 11225".to_owned(),
        "--open fours,chance --bonus-progress 51 --rolls-left 0 44466".to_owned(),
        "--open threes,sixes,chance --bonus-progress 36 --rolls-left 0 33356".to_owned(),
        "--open yatzy,chance --need 60 --rolls-left 1 11166".to_owned(),
    ];
    let mut sentences = Vec::new();
    for language in ["en", "fi", "nb"] {
        for position in &positions {
            let output = sandbox.run(&format!(
                "advise --lang {language} --rules yatzy {position}"
            ));
            sentences.push(words(output.ok().split("\n\n").next().unwrap()));
        }
    }
    assert!(sentences[0].starts_with("Keep 3 4 5 6. A 2 makes Large straight (1 in 6)."));
    insta::assert_snapshot!("advice", sentences.join("\n"));
}

/// Reads the box, the least points and the odds out of a sentence such as "A 2 makes Large
/// straight (1 in 6)." It is `None` for a sentence of another kind.
fn parse_claim(sentence: &str) -> Option<(&str, i32, &str)> {
    let (claim, odds) = sentence.strip_suffix(").")?.rsplit_once(" (")?;
    let odds = odds.trim_end_matches(" on the next throw");
    if let Some((_, rest)) = claim.split_once(" at least ") {
        let (points, name) = rest.split_once(" points in ")?;
        return Some((name, points.parse().ok()?, odds));
    }
    let (_, name) = claim.split_once(" makes ").or(claim.split_once(" make "))?;
    Some((name, 1, odds))
}

/// The share of all the throws after a keep that give a box at least some points.
fn true_chance(state: &GameState, kept: Hand, is_hit: impl Fn(&GameState) -> bool) -> f64 {
    let dice = state.rules().dice_set();
    let mut throws = vec![kept];
    for _ in kept.len()..dice.count {
        let longer = |hand: Hand| dice.faces().map(move |face| hand.with(face));
        throws = throws.into_iter().flat_map(longer).collect();
    }
    let mut kept_state = state.clone();
    kept_state.apply(Action::Keep(kept), &mut ()).unwrap();
    let hits = throws.iter().filter(|&&throw| {
        let mut after = kept_state.clone();
        after.apply(Action::Throw(throw), &mut ()).unwrap();
        is_hit(&after)
    });
    hits.count() as f64 / throws.len() as f64
}

#[test]
fn under_every_stock_rule_set_a_hint_names_the_best_move_and_tells_the_true_odds() {
    for key in stock_keys() {
        let rulebook = stock_rulebook(key, None, None);
        let rules = &rulebook.rules;
        let mut claims = 0;
        for seed in 0..4 {
            let mut state = GameState::new(Arc::clone(rules), 1);
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            let mut thrower = SeededThrower::new(seed);
            let mut oracle = None;
            while let Some(action) = state
                .draw(&mut thrower)
                .or_else(|| random_move(&state, &mut random))
            {
                state.apply(action, &mut ()).unwrap();
                // The last rounds can be solved in a moment, whatever the rules.
                let is_late = state.progress().open().len() <= 4;
                let Some(position) = state.position().filter(|_| is_late) else {
                    continue;
                };
                let oracle = oracle.get_or_insert_with(|| {
                    let card = state.progress();
                    let solution = Solution::solve(rules, card, Budget::DEFAULT, &Control::new());
                    // A hurried oracle leaves out the chance of the bonus, which is slow to prepare.
                    Oracle::exact(solution.unwrap()).hurried()
                });
                let hint = oracle.hint(&Question::for_points(position), Hint::MOVES, None);
                let best = oracle.advise(position).best().play;
                let text = &advice::sentences(&rulebook, &hint)[0];
                let name = advice::move_in_full(&rulebook, best);
                let reason = text.strip_prefix(&format!("{name}. ")).expect(text);
                let (Move::Keep(kept), Some((name, points, odds))) = (best, parse_claim(reason))
                else {
                    continue;
                };
                let chance = true_chance(&state, kept, |after| {
                    let mut marks = after.legal_marks().into_iter();
                    marks.any(|mark| rulebook.box_name(mark.id) == name && mark.points >= points)
                });
                let is_true = match odds.strip_prefix("1 in ") {
                    Some(throws) => (chance * throws.parse::<f64>().unwrap() - 1.0).abs() < 1e-9,
                    None => {
                        (100.0 * chance - odds.trim_end_matches('%').parse::<f64>().unwrap()).abs()
                            <= 0.5
                    }
                };
                assert!(is_true, "{key}: {text} The true chance is {chance}.");
                claims += 1;
            }
        }
        assert!(claims > 0, "{key}");
    }
}

#[test]
fn an_invented_game_explains_its_aim_and_its_special_rules() {
    let sandbox = Sandbox::default();
    let rules = r#"
        name = "Ours"
        dice = 4
        sides = 8
        order = "fixed"
        combinations = [
          { id = "sixes", copies = 2 },
          { id = "high", when = "sum(25, 32)", points = [30, 20] },
          { id = "chance", after = "high" },
        ]
        bonus = { combinations = ["sixes"], threshold = 24, points = 10 }
    "#;
    sandbox.write("ours.toml", rules);
    let output = sandbox.run("rules ours.toml");
    insta::assert_snapshot!("invented", output.ok());
}
