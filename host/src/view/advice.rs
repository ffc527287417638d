//! The coach's words.

use noppa_solver::{Aim, Budget, Choice, Cost, Move, SolveError};

use super::{
    grid::{Align, Grid},
    paragraphs, play,
};
use crate::{
    referee::{Hint, Objection},
    rulesets::Rulebook,
    text::{self, decimal, layout::wrap, percent, t},
};

/// How many boxes are named as a keep's aim.
const AIMS_SHOWN: usize = 3;

/// "Keep 3 3", or "Mark Sixes".
pub fn move_name(rulebook: &Rulebook, play: Move) -> String {
    match play {
        Move::Keep(dice) if dice.is_empty() => t!("move-throw-all"),
        Move::Keep(dice) => t!("move-keep", dice = dice.to_string()),
        Move::Mark(mark) => t!("move-mark", name = rulebook.box_name(mark.id)),
        Move::Announce(id) => t!("move-announce", name = rulebook.announced_name(id)),
    }
}

/// Like [`move_name`], with a mark's points.
pub fn move_in_full(rulebook: &Rulebook, play: Move) -> String {
    match play {
        Move::Keep(_) | Move::Announce(_) => move_name(rulebook, play),
        Move::Mark(mark) => format!("{} ({})", move_name(rulebook, play), play::gain(mark)),
    }
}

/// What a move costs against the best: "best", or "-1.2".
pub fn cost(choice: Choice) -> String {
    if choice.cost < 0.005 {
        t!("cost-none")
    } else {
        decimal(-choice.cost, 2)
    }
}

/// The boxes that a keep most likely scores in, with the chances; empty for a mark.
pub fn aims(rulebook: &Rulebook, aims: &[Aim]) -> String {
    let likely = aims
        .iter()
        .filter(|aim| aim.chance >= 0.005)
        .take(AIMS_SHOWN);
    text::list(
        likely.map(|aim| format!("{} {}", rulebook.box_name(aim.id), percent(aim.chance, 0))),
    )
}

/// What the figures of a hint mean, and whether they are exact.
pub fn outlook(hint: &Hint) -> String {
    let points = decimal(hint.moves[0].0.expected, 1);
    if hint.exact {
        t!("outlook-exact", points = points)
    } else {
        t!("outlook-estimate", points = points)
    }
}

/// A hint as sentences.
pub fn sentences(rulebook: &Rulebook, hint: &Hint) -> Vec<String> {
    let sentence = |(index, (choice, targets)): (usize, &(Choice, Vec<Aim>))| {
        let name = move_in_full(rulebook, choice.play);
        let verdict = if index == 0 {
            t!("hint-best", name = name)
        } else {
            t!("hint-costs", name = name, cost = decimal(choice.cost, 2))
        };
        match aims(rulebook, targets) {
            aims if aims.is_empty() => verdict,
            aims => format!("{verdict} {}", t!("hint-aims", aims = aims)),
        }
    };
    hint.moves
        .iter()
        .enumerate()
        .map(sentence)
        .chain([outlook(hint)])
        .collect()
}

/// Every move of a hint, in a table.
pub fn grid(rulebook: &Rulebook, hint: &Hint, width: usize) -> Vec<String> {
    let columns = [
        (t!("column-move"), Align::Left),
        (t!("column-expected"), Align::Right),
        (t!("column-cost"), Align::Right),
        (t!("column-aims"), Align::Left),
    ];
    let rows = hint.moves.iter().map(|(choice, targets)| {
        [
            move_in_full(rulebook, choice.play),
            decimal(choice.expected, 2),
            cost(*choice),
            aims(rulebook, targets),
        ]
    });
    let best = t!(
        "hint-best",
        name = move_in_full(rulebook, hint.moves[0].0.play)
    );
    paragraphs([
        wrap(&format!("{best} {}", outlook(hint)), width),
        Grid::new(columns, rows).render(width),
    ])
}

/// The tutor's warning. It does not give the better move away.
pub fn objection(rulebook: &Rulebook, objection: &Objection) -> String {
    let (name, cost) = (
        move_in_full(rulebook, objection.intended.play),
        decimal(objection.intended.cost, 1),
    );
    if objection.exact {
        t!("tutor-exact", name = name, cost = cost)
    } else {
        t!("tutor-estimate", name = name, cost = cost)
    }
}

/// The expected total under best play.
pub fn solved(rulebook: &Rulebook, expected: f64) -> String {
    t!(
        "solved",
        rules = rulebook.title(),
        points = decimal(expected, 4)
    )
}

/// Why there is no exact solution, and what one would need.
pub fn unsolved(error: SolveError, budget: Budget) -> String {
    let amount = |value: f64| {
        if value < 1e9 {
            decimal(value.ceil(), 0)
        } else {
            format!("{value:.0e}")
        }
    };
    let megabytes = |cost: Cost| amount(cost.bytes / f64::from(1 << 20));
    let cost = match error {
        SolveError::OverBudget(cost) => cost,
        SolveError::OutOfMemory(cost) => return t!("out-of-memory", megabytes = megabytes(cost)),
        SolveError::Cancelled(cancelled) => return cancelled.to_string(),
    };
    t!(
        "over-budget",
        megabytes = megabytes(cost),
        seconds = amount(cost.seconds),
        budget_megabytes = (budget.memory >> 20),
        budget_seconds = budget.time.as_secs()
    )
}
