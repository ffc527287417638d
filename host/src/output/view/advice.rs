//! The solver's advice in words: hints, the tutor's warnings, and why something was not solved.

use noppa_solver::{Budget, Choice, Cost, Hint, LikelyBox, Move, Objective, Reasons, SolveError};

use super::chances::Goal;
use super::grid::Grid;
use super::{chances, join, narration, paragraphs};
use crate::referee::coach::Objection;
use crate::rules::Rulebook;
use crate::rules::mechanisms::bonus;
use crate::support::settings::NumberSetting;
use crate::support::text::layout::wrap;
use crate::support::text::{self, decimal, percent, t};

/// A keep is explained by at most this many boxes that it aims at.
const MAX_AIMS_SHOWN: usize = 3;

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
        Move::Mark(mark) => format!("{} ({})", move_name(rulebook, play), narration::gain(mark)),
    }
}

/// The points that a move loses against the best move, such as "-1.20", or "best".
fn cost(choice: Choice) -> String {
    if choice.cost < 0.005 {
        t!("cost-none")
    } else {
        decimal(-choice.cost, 2)
    }
}

/// A move's cost, and its chance if it has one. The chances of a hint are padded to one width.
pub fn figures(hint: &Hint, choice: Choice) -> String {
    let all = hint.advice.moves.iter().filter_map(|other| other.chance);
    let widest = text::layout::widest(all.map(chances::percent));
    match choice.chance.map(chances::percent) {
        Some(chance) => format!("{} {}", cost(choice), text::layout::right(&chance, widest)),
        None => cost(choice),
    }
}

/// The boxes that a move most likely ends in, with their chances. It is empty for a mark.
fn aims(rulebook: &Rulebook, reasons: &Reasons) -> String {
    let boxes = &reasons.likely_boxes;
    // If the box is certain, only its mean points tell one move from another.
    if let Some(aim) = boxes.first().filter(|aim| aim.chance >= 0.995) {
        let name = rulebook.box_name(aim.id);
        let points = decimal(aim.mean_points, 1);
        return t!("aim-settled", name, points);
    }
    let likely = boxes.iter().filter(|aim| aim.chance >= 0.005);
    let describe =
        |aim: &LikelyBox| format!("{} {}", rulebook.box_name(aim.id), percent(aim.chance, 0));
    text::list(likely.take(MAX_AIMS_SHOWN).map(describe))
}

/// The index of the bonus tier whose chance differs most between the moves of a hint.
fn tier_at_stake(hint: &Hint) -> Option<usize> {
    let range = |index: usize| {
        let shown = hint.reasons.iter().take(Hint::MOVES);
        let chances = shown.map(|reasons| reasons.tiers[index].1);
        chances.clone().fold(0.0, f64::max) - chances.fold(1.0, f64::min)
    };
    (0..hint.reasons[0].tiers.len())
        .rev()
        .max_by(|&a, &b| range(a).total_cmp(&range(b)))
}

/// The name of the bonus that is at stake in a hint, and its chance after one move.
fn bonus(rulebook: &Rulebook, hint: &Hint, reasons: &Reasons) -> Option<(String, String)> {
    let (counter, chance) = reasons.tiers[tier_at_stake(hint)?];
    let about = if hint.tiers_exact || chance == 0.0 || chance == 1.0 {
        ""
    } else {
        "~"
    };
    let name = bonus::name(rulebook, &rulebook.rules.counters()[counter]);
    Some((name, format!("{about}{}", percent(chance, 0))))
}

/// Says which boxes a move aims at, and the bonus's chance after it. It may be empty.
pub fn why(rulebook: &Rulebook, hint: &Hint, play: Move) -> String {
    let Some(reasons) = hint.reasons_for(play) else {
        return String::new();
    };
    let aims = Some(aims(rulebook, reasons)).filter(|aims| !aims.is_empty());
    let bonus = bonus(rulebook, hint, reasons).map(|(name, chance)| match aims {
        Some(_) => t!("hint-bonus", name, chance),
        None => t!("hint-bonus-alone", name, chance),
    });
    let aims = aims.map(|aims| t!("hint-aims", aims));
    join(aims.into_iter().chain(bonus), " ")
}

/// Says that the best move for points is not the best move for the chance, if that is so.
pub fn disagreement(rulebook: &Rulebook, hint: &Hint) -> Option<String> {
    let both = hint.advice.disagreement()?;
    let [for_points, for_chance] = both.map(|choice| move_name(rulebook, choice.play));
    let [own, best] = both.map(|choice| chances::percent(choice.chance.unwrap_or(0.0)));
    let first = match (both[0].gives_up_last_chance(), hint.need) {
        (true, None) => t!("hint-loses", name = for_points),
        (true, Some(_)) => t!("hint-falls-short", name = for_points),
        (false, _) => t!("hint-for-points", name = for_points, chance = own),
    };
    let second = t!("hint-for-chance", name = for_chance, chance = best);
    Some(format!("{first} {second}"))
}

/// The expected points and the chance under best play, and whether they are exact. The figure that
/// ranks the moves comes first.
pub fn outlook(hint: &Hint, goal: Goal) -> String {
    let advice = &hint.advice;
    let points = decimal(advice.best_for(Objective::Points).expected, 1);
    let mut parts = vec![match (advice.exact, advice.chances_exact) {
        (true, None) => t!("outlook-exact", points),
        (true, Some(_)) => t!("outlook-short", points),
        (false, _) => t!("outlook-estimate", points),
    }];
    let chance = advice.best_for(Objective::Chance).chance;
    if let (Some(chance), Some(exact)) = (chance, advice.chances_exact) {
        let index = usize::from(advice.objective == Objective::Points);
        parts.insert(index, goal.sentence(&chances::percent(chance), exact));
    }
    parts.join(" ")
}

/// A hint as sentences, for plain mode.
pub fn sentences(rulebook: &Rulebook, hint: &Hint) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, choice) in hint.advice.moves.iter().enumerate() {
        let name = move_in_full(rulebook, choice.play);
        let mut parts = vec![if index == 0 {
            t!("hint-best", name)
        } else if choice.cost > 0.0 || hint.advice.objective == Objective::Points {
            t!("hint-costs", name, cost = decimal(choice.cost, 2))
        } else {
            t!("hint-most-points", name)
        }];
        if let Some(chance) = choice.chance.map(chances::percent) {
            parts.push(match hint.need {
                None => t!("hint-wins", chance),
                Some(_) => t!("hint-record", chance),
            });
        }
        parts.push(why(rulebook, hint, choice.play));
        lines.push(parts.join(" ").trim_end().to_owned());
    }
    lines.extend(disagreement(rulebook, hint));
    lines.push(outlook(hint, Goal::in_game(hint.need)));
    lines
}

/// The best move of a hint and its outlook, and then every move in a table.
pub fn grid(rulebook: &Rulebook, hint: &Hint, width: usize) -> Vec<String> {
    let name = move_in_full(rulebook, hint.advice.best().play);
    let goal = hint.need.map_or(Goal::Win, Goal::Points);
    let lead = [t!("hint-best", name), outlook(hint, goal)];
    let lead = join(lead.into_iter().chain(disagreement(rulebook, hint)), " ");
    paragraphs([wrap(&lead, width), table(rulebook, hint, None, width)])
}

/// The moves of a hint as a table. The move that was `made`, if any, is labelled.
pub fn table(rulebook: &Rulebook, hint: &Hint, made: Option<Move>, width: usize) -> Vec<String> {
    let bonus_name = bonus(rulebook, hint, &hint.reasons[0]).map(|(name, _)| name);
    let name = |choice: Choice| match move_in_full(rulebook, choice.play) {
        name if made == Some(choice.play) => t!("move-made", name),
        name => name,
    };
    Grid::new(hint.moves())
        .left(t!("column-move"), |(choice, _)| name(choice))
        .right(t!("column-expected"), |(choice, _)| {
            decimal(choice.expected, 2)
        })
        .right(t!("column-cost"), |(choice, _)| cost(choice))
        .right(t!("column-chance"), |(choice, _)| {
            choice.chance.map(chances::percent).unwrap_or_default()
        })
        .right(bonus_name.unwrap_or_default(), |(_, reasons)| {
            bonus(rulebook, hint, reasons).unwrap_or_default().1
        })
        .left(t!("column-aims"), |(_, reasons)| aims(rulebook, reasons))
        .render(width)
}

/// The tutor's warning. It does not give the better move away.
pub fn objection(rulebook: &Rulebook, objection: &Objection) -> String {
    let intended = objection.intended;
    let name = move_in_full(rulebook, intended.play);
    let cost = decimal(intended.cost, 1);
    let chance = chances::percent(intended.chance_cost);
    match (objection.objective, objection.exact) {
        (Objective::Points, true) => t!("tutor-exact", name, cost),
        (Objective::Points, false) => t!("tutor-estimate", name, cost),
        (Objective::Chance, _) if intended.gives_up_last_chance() => {
            t!("tutor-hopeless", name)
        }
        (Objective::Chance, true) => t!("tutor-chance-exact", name, chance),
        (Objective::Chance, false) => t!("tutor-chance-estimate", name, chance),
    }
}

/// The expected total under best play.
pub fn solved(rulebook: &Rulebook, expected: f64) -> String {
    let points = decimal(expected, 4);
    t!("solved", rules = rulebook.title(), points)
}

/// Says why there is no exact solution, and how much memory and time it would need.
pub fn unsolved(error: SolveError, budget: Budget) -> String {
    let cost = match error {
        SolveError::OverBudget(cost) => cost,
        SolveError::OutOfMemory(cost) => return t!("out-of-memory", megabytes = megabytes(cost)),
        SolveError::Cancelled(cancelled) => return cancelled.to_string(),
    };
    let max = |number: NumberSetting| f64::from(*number.range().end());
    if cost.bytes / f64::from(1 << 20) > max(NumberSetting::MEMORY)
        || cost.seconds > max(NumberSetting::SECONDS)
    {
        return t!("out-of-reach");
    }
    t!(
        "over-budget",
        megabytes = megabytes(cost),
        seconds = rounded_up(cost.seconds),
        budget_megabytes = budget.memory >> 20,
        budget_seconds = budget.time.as_secs()
    )
}

/// Says why the moves of a position were not ranked.
pub fn not_advised(error: SolveError, budget: Budget) -> String {
    let SolveError::OverBudget(cost) = error else {
        return unsolved(error, budget);
    };
    t!(
        "turn-over-budget",
        megabytes = megabytes(cost),
        seconds = rounded_up(cost.seconds),
        budget_megabytes = budget.memory >> 20,
        budget_seconds = budget.time.as_secs()
    )
}

fn megabytes(cost: Cost) -> String {
    rounded_up(cost.bytes / f64::from(1 << 20))
}

fn rounded_up(value: f64) -> String {
    if value < 1e9 {
        decimal(value.ceil(), 0)
    } else {
        format!("{value:.0e}")
    }
}
