//! The coach's words.

use noppa_solver::{Budget, Choice, Cost, Hint, Move, Objective, Reasons, SolveError};

use super::{
    chances,
    chances::Goal,
    grid::{Align, Grid},
    narration, paragraphs,
};
use crate::{
    referee::coach::Objection,
    rules::{Rulebook, mechanisms::bonus},
    support::{
        settings::NumberSetting,
        text,
        text::{decimal, layout::wrap, percent, t},
    },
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
        Move::Mark(mark) => format!("{} ({})", move_name(rulebook, play), narration::gain(mark)),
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

/// A move's cost, and its chance if it has one, as wide for every move of a hint.
pub fn figures(hint: &Hint, choice: Choice) -> String {
    let all = hint.advice.moves.iter().filter_map(|it| it.chance);
    let widest = text::layout::widest(all.map(chances::percent));
    match choice.chance.map(chances::percent) {
        Some(chance) => format!("{} {}", cost(choice), text::layout::right(&chance, widest)),
        None => cost(choice),
    }
}

/// The boxes that a move most likely scores in, with the chances; empty for a mark.
fn aims(rulebook: &Rulebook, reasons: &Reasons) -> String {
    // Where the box is settled, only its points tell one move from another.
    if let Some(aim) = reasons
        .likely_boxes
        .first()
        .filter(|aim| aim.chance >= 0.995)
    {
        return t!(
            "aim-settled",
            name = rulebook.box_name(aim.id),
            points = decimal(aim.mean_points, 1)
        );
    }
    let likely = reasons
        .likely_boxes
        .iter()
        .filter(|aim| aim.chance >= 0.005)
        .take(AIMS_SHOWN);
    text::list(
        likely.map(|aim| format!("{} {}", rulebook.box_name(aim.id), percent(aim.chance, 0))),
    )
}

/// The place among a hint's tiers of the one that its moves differ most in.
fn tier_at_stake(hint: &Hint) -> Option<usize> {
    let range = |place: usize| {
        let chances = hint
            .reasons
            .iter()
            .take(Hint::MOVES)
            .map(|it| it.tiers[place].1);
        chances.clone().fold(0.0, f64::max) - chances.fold(1.0, f64::min)
    };
    (0..hint.reasons[0].tiers.len())
        .rev()
        .max_by(|&a, &b| range(a).total_cmp(&range(b)))
}

/// The name of that tier's bonus, and its chance after a move.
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

/// What a move aims at, and what it does to the bonus's chance; empty if neither can be said.
pub fn why(rulebook: &Rulebook, hint: &Hint, play: Move) -> String {
    let Some(reasons) = hint.reasons_for(play) else {
        return String::new();
    };
    let aims = Some(aims(rulebook, reasons)).filter(|aims| !aims.is_empty());
    let bonus = bonus(rulebook, hint, reasons).map(|(name, chance)| match aims {
        Some(_) => t!("hint-bonus", name = name, chance = chance),
        None => t!("hint-bonus-alone", name = name, chance = chance),
    });
    Vec::from_iter(
        aims.map(|aims| t!("hint-aims", aims = aims))
            .into_iter()
            .chain(bonus),
    )
    .join(" ")
}

/// That the best move for points is not the best for the chance, if it is not.
pub fn disagreement(rulebook: &Rulebook, hint: &Hint) -> Option<String> {
    let both = hint.advice.disagreement()?;
    let [for_points, for_chance] = both.map(|choice| move_name(rulebook, choice.play));
    let [own, best] = both.map(|choice| chances::percent(choice.chance.unwrap_or(0.0)));
    let first = match (both[0].gives_up_last_chance(), hint.need) {
        (true, None) => t!("hint-loses", name = for_points),
        (true, Some(_)) => t!("hint-falls-short", name = for_points),
        (false, _) => t!("hint-for-points", name = for_points, chance = own),
    };
    Some(format!(
        "{first} {}",
        t!("hint-for-chance", name = for_chance, chance = best)
    ))
}

/// What the figures of a hint mean, and whether they are exact. Those that rank it come first.
pub fn outlook(hint: &Hint, goal: Goal) -> String {
    let advice = &hint.advice;
    let points = decimal(advice.best_for(Objective::Points).expected, 1);
    let mut parts = vec![match (advice.exact, advice.chances_exact) {
        (true, None) => t!("outlook-exact", points = points),
        (true, Some(_)) => t!("outlook-short", points = points),
        (false, _) => t!("outlook-estimate", points = points),
    }];
    if let (Some(chance), Some(exact)) = (
        advice.best_for(Objective::Chance).chance,
        advice.chances_exact,
    ) {
        let place = usize::from(advice.objective == Objective::Points);
        parts.insert(place, goal.sentence(&chances::percent(chance), exact));
    }
    parts.join(" ")
}

/// A hint in a game as sentences.
pub fn sentences(rulebook: &Rulebook, hint: &Hint) -> Vec<String> {
    let sentence = |(index, &choice): (usize, &Choice)| {
        let name = move_in_full(rulebook, choice.play);
        let verdict = match (
            index,
            choice.cost > 0.0 || hint.advice.objective == Objective::Points,
        ) {
            (0, _) => t!("hint-best", name = name),
            (_, true) => t!("hint-costs", name = name, cost = decimal(choice.cost, 2)),
            (_, false) => t!("hint-most-points", name = name),
        };
        let chance = choice
            .chance
            .map(chances::percent)
            .map(|chance| match hint.need {
                None => t!("hint-wins", chance = chance),
                Some(_) => t!("hint-record", chance = chance),
            });
        let parts = [verdict]
            .into_iter()
            .chain(chance)
            .chain([why(rulebook, hint, choice.play)]);
        Vec::from_iter(parts).join(" ").trim_end().to_owned()
    };
    let moves = hint.advice.moves.iter().enumerate().map(sentence);
    moves
        .chain(disagreement(rulebook, hint))
        .chain([outlook(hint, Goal::in_game(hint.need))])
        .collect()
}

/// The best move of a hint and its outlook, and then every move in a table.
pub fn grid(rulebook: &Rulebook, hint: &Hint, width: usize) -> Vec<String> {
    let name = move_in_full(rulebook, hint.advice.best().play);
    let goal = hint.need.map_or(Goal::Win, Goal::Points);
    let lead = [t!("hint-best", name = name), outlook(hint, goal)];
    let lead = Vec::from_iter(lead.into_iter().chain(disagreement(rulebook, hint))).join(" ");
    paragraphs([wrap(&lead, width), table(rulebook, hint, None, width)])
}

/// The moves of a hint, of which one may have been `made`.
pub fn table(rulebook: &Rulebook, hint: &Hint, made: Option<Move>, width: usize) -> Vec<String> {
    let bonus_name = bonus(rulebook, hint, &hint.reasons[0]).map(|(name, _)| name);
    let columns = [
        (t!("column-move"), Align::Left),
        (t!("column-expected"), Align::Right),
        (t!("column-cost"), Align::Right),
        (t!("column-chance"), Align::Right),
        (bonus_name.unwrap_or_default(), Align::Right),
        (t!("column-aims"), Align::Left),
    ];
    let rows = hint.moves().map(|(choice, reasons)| {
        let name = move_in_full(rulebook, choice.play);
        [
            if made == Some(choice.play) {
                t!("move-made", name = name)
            } else {
                name
            },
            decimal(choice.expected, 2),
            cost(choice),
            choice.chance.map(chances::percent).unwrap_or_default(),
            bonus(rulebook, hint, reasons).unwrap_or_default().1,
            aims(rulebook, reasons),
        ]
    });
    Grid::new(columns, rows).render(width)
}

/// The tutor's warning. It does not give the better move away.
pub fn objection(rulebook: &Rulebook, objection: &Objection) -> String {
    let Objection {
        exact,
        objective,
        intended,
    } = *objection;
    let name = move_in_full(rulebook, intended.play);
    let (cost, chance) = (
        decimal(intended.cost, 1),
        chances::percent(intended.chance_cost),
    );
    match (objective, exact) {
        (Objective::Points, true) => t!("tutor-exact", name = name, cost = cost),
        (Objective::Points, false) => t!("tutor-estimate", name = name, cost = cost),
        (Objective::Chance, _) if intended.gives_up_last_chance() => {
            t!("tutor-hopeless", name = name)
        }
        (Objective::Chance, true) => t!("tutor-chance-exact", name = name, chance = chance),
        (Objective::Chance, false) => t!("tutor-chance-estimate", name = name, chance = chance),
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
    let cost = match error {
        SolveError::OverBudget(cost) => cost,
        SolveError::OutOfMemory(cost) => return t!("out-of-memory", megabytes = megabytes(cost)),
        SolveError::Cancelled(cancelled) => return cancelled.to_string(),
    };
    let most = |number: NumberSetting| f64::from(*number.range().end());
    if cost.bytes / f64::from(1 << 20) > most(NumberSetting::MEMORY)
        || cost.seconds > most(NumberSetting::SECONDS)
    {
        return t!("out-of-reach");
    }
    t!(
        "over-budget",
        megabytes = megabytes(cost),
        seconds = rounded_up(cost.seconds),
        budget_megabytes = (budget.memory >> 20),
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
        budget_megabytes = (budget.memory >> 20),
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
