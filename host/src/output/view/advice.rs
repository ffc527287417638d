//! The solver's advice in words: hints, the tutor's warnings, and why something was not solved.

use noppa_solver::{
    Budget, Choice, Cost, Explanation, Hint, LikelyBox, Move, Objective, Reasons, SolveError,
};

use super::chances::Goal;
use super::explanation::NEARLY_CERTAIN;
use super::grid::Grid;
use super::{chances, explanation, narration, paragraphs};
use crate::referee::coach::Objection;
use crate::rules::Rulebook;
use crate::rules::mechanisms::bonus;
use crate::support::settings::NumberSetting;
use crate::support::text::layout::{self, wrap};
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
        Move::Mark(mark) => {
            let (name, points) = (rulebook.box_name(mark.id), narration::gain(mark));
            t!("move-mark-for", name, points)
        }
    }
}

/// The points that a move loses against the best move for points, with `~` before an estimate.
fn cost(hint: &Hint, choice: Choice) -> String {
    match decimal(choice.cost, 2) {
        _ if choice.cost < 0.005 => "0".to_owned(),
        cost if hint.advice.exact => cost,
        cost => format!("~{cost}"),
    }
}

/// A move's chance in the race, with `~` before an estimate. It is empty if there is no race.
fn race_chance(hint: &Hint, choice: Choice) -> String {
    let is_exact = hint.advice.chances_exact == Some(true);
    let describe = |chance| marked_if_estimate(chances::percent(chance), is_exact);
    choice.chance.map(describe).unwrap_or_default()
}

/// The figures of a hint's moves, with their headings: the points lost, and the chance if there is
/// a race. All the lines are meant to be aligned to the right.
pub fn figures(hint: &Hint) -> (String, Vec<String>) {
    let moves = hint.advice.moves.iter().copied();
    let lost = t!("column-points-lost");
    if hint.advice.chances_exact.is_none() {
        return (lost, moves.map(|choice| cost(hint, choice)).collect());
    }
    let title = match hint.need {
        None => t!("column-to-win"),
        Some(_) => t!("column-record"),
    };
    let chances = moves.clone().map(|choice| race_chance(hint, choice));
    let width = layout::widest(chances).max(layout::width(&title));
    let line = |cost: String, chance: &str| format!("{cost}  {}", layout::right(chance, width));
    let lines = moves.map(|choice| line(cost(hint, choice), &race_chance(hint, choice)));
    (line(lost, &title), lines.collect())
}

/// The boxes that a move most likely ends in, with their chances. It is empty for a mark.
fn aims(rulebook: &Rulebook, reasons: &Reasons) -> String {
    let boxes = &reasons.likely_boxes;
    // If the box is certain, only its mean points tell one move from another.
    if let Some(aim) = boxes.first().filter(|aim| aim.chance >= NEARLY_CERTAIN) {
        let name = rulebook.box_name(aim.id);
        let points = decimal(aim.mean_points, 1);
        return t!("aim-settled", name, points);
    }
    let likely = boxes.iter().filter(|aim| aim.chance >= 0.005);
    let describe =
        |aim: &LikelyBox| format!("{} {}", rulebook.box_name(aim.id), percent(aim.chance, 0));
    text::list(likely.take(MAX_AIMS_SHOWN).map(describe))
}

/// The index of the bonus tier whose chance differs most between the moves of a hint. A tier that
/// none of them has a real chance of is not worth a word.
fn tier_at_stake(hint: &Hint) -> Option<usize> {
    let range = |index: usize| {
        let shown = hint.reasons.iter().take(Hint::MOVES);
        let chances = shown.map(|reasons| reasons.tiers[index].1);
        chances.clone().fold(0.0, f64::max) - chances.fold(1.0, f64::min)
    };
    let is_possible = |&index: &usize| {
        let mut shown = hint.reasons.iter().take(Hint::MOVES);
        shown.any(|reasons| reasons.tiers[index].1 > 1.0 - NEARLY_CERTAIN)
    };
    (0..hint.reasons[0].tiers.len())
        .filter(is_possible)
        .rev()
        .max_by(|&a, &b| range(a).total_cmp(&range(b)))
}

/// The name of the bonus that is at stake in a hint, and its chance after one move.
fn bonus(rulebook: &Rulebook, hint: &Hint, reasons: &Reasons) -> Option<(String, String)> {
    let (counter, chance) = reasons.tiers[tier_at_stake(hint)?];
    let name = bonus::name(rulebook, counter);
    Some((name, tier_chance(hint, chance)))
}

/// The chance of a bonus, with `~` before an estimate.
pub(super) fn tier_chance(hint: &Hint, chance: f64) -> String {
    let is_exact = hint.tiers_exact || chance == 0.0 || chance == 1.0;
    marked_if_estimate(chances::with_decimals(chance, 0), is_exact)
}

/// Puts `~` before an estimated chance, unless the chance is given only as a bound, such as "<1%".
fn marked_if_estimate(chance: String, is_exact: bool) -> String {
    if is_exact || chance.starts_with(['<', '>']) {
        chance
    } else {
        format!("~{chance}")
    }
}

/// Says what a move does and why, such as "Keep 3 4 5 6. A 2 makes Large straight (1 in 6)."
pub fn move_and_reason(rulebook: &Rulebook, hint: &Hint, play: Move) -> String {
    let mut sentences = vec![format!("{}.", move_in_full(rulebook, play))];
    sentences.extend(explanation::reason(rulebook, hint, play));
    sentences.join(" ")
}

/// Says what else follows from a move: how the turn ends after a miss, and the bonus's chance.
pub fn consequences(rulebook: &Rulebook, hint: &Hint, play: Move) -> Vec<String> {
    let reasons = hint.reasons_for(play);
    // Some reasons tell of the bonus already.
    let reasons = reasons.filter(|reasons| {
        use Explanation::{EarnsAward, HelpsBonus};
        !matches!(reasons.explanation, Some(HelpsBonus { .. } | EarnsAward))
    });
    let bonus = reasons.and_then(|reasons| bonus(rulebook, hint, reasons));
    let mut sentences = Vec::from_iter(explanation::fallback(rulebook, hint, play));
    sentences.extend(bonus.map(|(name, chance)| t!("hint-bonus", name, chance)));
    sentences
}

/// Says how many points a move loses against the best move for points, if it loses any.
pub fn loss(choice: Choice) -> Option<String> {
    (choice.cost >= 0.005).then(|| t!("hint-loses-points", points = decimal(choice.cost, 2)))
}

/// Says that the best move for points is not the best move for the chance, if that is so.
pub fn disagreement(rulebook: &Rulebook, hint: &Hint) -> Option<String> {
    let both = hint.advice.disagreement()?;
    let [for_points, for_chance] = both.map(|choice| move_name(rulebook, choice.play));
    let [own, best] = both.map(|choice| chances::percent(choice.chance.unwrap_or(0.0)));
    let first = match (both[0].gives_up_last_chance(), hint.need) {
        (true, None) => t!("hint-loses", name = for_points),
        (true, Some(_)) => t!("hint-falls-short", name = for_points),
        (false, None) => t!("hint-for-points", name = for_points, chance = own),
        (false, Some(need)) => t!(
            "hint-for-points-target",
            name = for_points,
            need,
            chance = own
        ),
    };
    let second = t!("hint-for-chance", name = for_chance, chance = best);
    Some(format!("{first} {second}"))
}

/// Says how many more points best play gives on average.
pub fn points_to_come(hint: &Hint) -> String {
    let points = decimal(hint.advice.best_for(Objective::Points).expected, 1);
    if hint.advice.exact {
        t!("outlook-exact", points)
    } else {
        t!("outlook-estimate", points)
    }
}

/// The expected points and the chance under best play, and whether they are exact. The figure that
/// ranks the moves comes first.
fn outlook(hint: &Hint, goal: Goal) -> String {
    let advice = &hint.advice;
    let mut parts = vec![points_to_come(hint)];
    let chance = advice.best_for(Objective::Chance).chance;
    if let (Some(chance), Some(exact)) = (chance, advice.chances_exact) {
        let index = usize::from(advice.objective == Objective::Points);
        parts.insert(index, goal.sentence(&chances::percent(chance), exact));
    }
    parts.join(" ")
}

/// The best move of a hint with its reasons, and then the outlook.
fn summary(rulebook: &Rulebook, hint: &Hint, goal: Goal) -> Vec<String> {
    let best = hint.advice.best().play;
    let mut lines = vec![move_and_reason(rulebook, hint, best)];
    lines.extend(consequences(rulebook, hint, best));
    lines.extend(disagreement(rulebook, hint));
    lines.push(outlook(hint, goal));
    lines
}

/// A hint as sentences, for plain mode.
pub fn sentences(rulebook: &Rulebook, hint: &Hint) -> Vec<String> {
    let mut lines = summary(rulebook, hint, Goal::in_game(hint.need));
    for &choice in &hint.advice.moves[1..] {
        let name = move_in_full(rulebook, choice.play);
        let mut parts = vec![t!("hint-other-move", name)];
        parts.push(loss(choice).unwrap_or_else(|| t!("hint-loses-nothing")));
        if let (Some(chance), Some(exact)) = (choice.chance, hint.advice.chances_exact) {
            parts.push(Goal::in_game(hint.need).sentence(&chances::percent(chance), exact));
        }
        lines.push(parts.join(" "));
    }
    lines
}

/// The best move of a hint and its outlook, and then every move in a table.
pub fn grid(rulebook: &Rulebook, hint: &Hint, width: usize) -> Vec<String> {
    let goal = hint.need.map_or(Goal::Win, Goal::Points);
    let summary = summary(rulebook, hint, goal).join("\n");
    paragraphs([wrap(&summary, width), table(rulebook, hint, None, width)])
}

/// The moves of a hint as a table. The move that was `made`, if any, is labelled.
pub fn table(rulebook: &Rulebook, hint: &Hint, made: Option<Move>, width: usize) -> Vec<String> {
    let bonus_name = bonus(rulebook, hint, &hint.reasons[0]).map(|(name, _)| name);
    let name = |choice: Choice| match move_in_full(rulebook, choice.play) {
        name if made == Some(choice.play) => t!("move-made", name),
        name => name,
    };
    let chance_title = match hint.need {
        None => t!("column-to-win"),
        Some(need) => t!("column-to-reach", need),
    };
    Grid::new(hint.moves())
        .left(t!("column-move"), |(choice, _)| name(choice))
        .right(t!("column-to-come"), |(choice, _)| {
            decimal(choice.expected, 2)
        })
        .right(t!("column-points-lost"), |(choice, _)| cost(hint, choice))
        .right(chance_title, |(choice, _)| race_chance(hint, choice))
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
