//! Finds the main reason for a move, in a form that one sentence can tell a player.
//!
//! A move that throws again is explained by the box that it aims at. The best mark is explained by
//! comparing it with the move that a beginner would make instead.

use noppa_engine::{BoxId, Hand, Mark, Move, Points, Position, Rules, Wanted};

use crate::tiers::TierChances;
use crate::turn::Ending;
use crate::{Advice, Choice};

/// A sentence names at most this many dice that the player needs, in all the alternatives together.
const MAX_DICE_NAMED: u8 = 4;

/// A throw with more distinct outcomes than this is not searched for the dice that are needed.
const MAX_OUTCOMES: usize = 500;

/// A mark is explained by a bonus if it makes the bonus at least this much more likely.
const NOTABLE_TIER_CHANCE: f64 = 0.05;

/// The main reason for a move.
#[derive(Clone, Debug, PartialEq)]
pub enum Explanation {
    /// The move aims at a box, and the next throw must bring certain dice for it.
    Needs(NeededDice, Option<Fallback>),
    /// The move aims at a box. `chance` is that of ending the turn with points in the box, and
    /// `mean_points` is the mean of those points.
    Aims {
        id: BoxId,
        chance: f64,
        mean_points: f64,
        fallback: Option<Fallback>,
    },
    /// The turn ends with a zero whatever is thrown, most likely in this box.
    EndsInZero(BoxId),
    /// The rules allow no other move.
    OnlyMove,
    /// The move is the best for the chance in the race, although it loses points.
    BestChance,
    /// The mark earns a bonus or another award.
    EarnsAward,
    /// The best way to throw again loses this many expected points.
    BetterThanThrowing(f64),
    /// The mark `instead` gives at least as much now, but after it the counter with this index is less likely
    /// to reach its tier.
    HelpsBonus {
        instead: Mark,
        counter: usize,
        chance: f64,
        chance_instead: f64,
    },
    /// The mark `instead` gives at least as much now, but it loses `cost` expected points in the whole game.
    SavesBox { instead: Mark, cost: f64 },
    /// The dice score in no box that is allowed, and a zero loses least in this one.
    CheapestZero,
    /// No other mark gives more points now.
    MostPoints,
}

/// The dice that the next throw must bring for a box.
#[derive(Clone, Debug, PartialEq)]
pub struct NeededDice {
    pub id: BoxId,
    /// The throw succeeds exactly if it contains one of these hands. The smallest come first.
    pub any_of: Vec<Hand>,
    /// The points that a success gives at least, unless any points in the box are a success.
    pub min_points: Option<Points>,
    /// The chance that the next throw succeeds.
    pub chance: f64,
    /// Whether the next throw is the last one of the turn.
    pub is_last_throw: bool,
}

/// The way in which the turn ends at least half of the times that it misses its aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fallback {
    pub id: BoxId,
    pub is_zero: bool,
}

/// Explains a keep or an announcement, after which the turn has these endings.
pub(crate) fn for_throw(
    rules: &Rules,
    position: Position,
    choice: Choice,
    is_best: bool,
    endings: &[Ending],
) -> Explanation {
    let Some(id) = main_aim(endings) else {
        let (likeliest, _) = likeliest(endings, |_| true).expect("a turn has an ending");
        return Explanation::EndsInZero(likeliest.id);
    };
    let reaches = |mark: Mark, amount: Points| mark.id == id && mark.amount() >= amount;
    let fallback = |amount| {
        let (fallback, share) = likeliest(endings, |mark| !reaches(mark, amount))?;
        (share >= 0.5).then_some(fallback)
    };
    if let Move::Keep(kept) = choice.play
        && let Some(needed) = needed_dice(rules, position, kept, id, endings)
    {
        let fallback = fallback(
            needed
                .min_points
                .map_or(1, |points| points + rules[id].minus()),
        );
        return Explanation::Needs(needed, fallback);
    }
    // Mean points cannot explain a move that is best although it loses points.
    if is_best && choice.cost > 0.0 {
        return Explanation::BestChance;
    }
    let hits = endings.iter().filter(|ending| reaches(ending.mark, 1));
    let chance: f64 = hits.clone().map(|ending| ending.chance).sum();
    let points = hits.map(|ending| ending.chance * f64::from(ending.mark.points));
    Explanation::Aims {
        id,
        chance,
        mean_points: points.sum::<f64>() / chance,
        fallback: fallback(1),
    }
}

/// The box that a throw is made for, or `None` if no ending scores.
///
/// That is not always the likeliest box. After keeping 3 4 5 6 the turn most often ends in Chance, but
/// the dice are kept for the straight. So each box is weighed by how much its endings add above the
/// mean worth of the move. A long shot such as five equal dice adds much to nearly every keep, so
/// that weight is multiplied by the box's chance.
fn main_aim(endings: &[Ending]) -> Option<BoxId> {
    let mean = mean_worth(endings);
    let scoring = endings.iter().filter(|ending| ending.mark.holds_points());
    let weigh = |id: BoxId| {
        let own = scoring.clone().filter(|ending| ending.mark.id == id);
        let chance: f64 = own.clone().map(|ending| ending.chance).sum();
        let above_mean = own.map(|ending| ending.chance * (ending.worth - mean).max(0.0));
        (above_mean.sum::<f64>() * chance, chance, id)
    };
    let mut boxes: Vec<BoxId> = scoring.clone().map(|ending| ending.mark.id).collect();
    boxes.dedup();
    let weighed = boxes.into_iter().map(weigh);
    let best = weighed.max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
    Some(best.2)
}

fn mean_worth(endings: &[Ending]) -> f64 {
    endings
        .iter()
        .map(|ending| ending.chance * ending.worth)
        .sum()
}

/// The likeliest box among some of the endings, and its share of their chance. A zero and points in
/// one box count apart.
fn likeliest(endings: &[Ending], is_counted: impl Fn(Mark) -> bool) -> Option<(Fallback, f64)> {
    let mut chances: Vec<(Fallback, f64)> = Vec::new();
    for ending in endings.iter().filter(|ending| is_counted(ending.mark)) {
        let fallback = Fallback {
            id: ending.mark.id,
            is_zero: !ending.mark.holds_points(),
        };
        match chances.iter_mut().find(|(other, _)| *other == fallback) {
            Some((_, chance)) => *chance += ending.chance,
            None => chances.push((fallback, ending.chance)),
        }
    }
    let total: f64 = chances.iter().map(|(_, chance)| chance).sum();
    let (likeliest, chance) = chances.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some((likeliest, chance / total))
}

/// The dice that the next throw must bring to score in a box, or to score more there than the kept
/// dice are sure to. It is `None` if they are too many to name.
fn needed_dice(
    rules: &Rules,
    position: Position,
    kept: Hand,
    id: BoxId,
    endings: &[Ending],
) -> Option<NeededDice> {
    let thrown = rules.dice_set().with_count(rules.dice() - kept.len());
    if thrown.distinct() > MAX_OUTCOMES || rules[id].wanted() == Wanted::Least {
        return None;
    }
    let rolls = rules.after_throw(position.rolls, kept);
    let points_with = |throw: Hand| {
        let mut marks = rules.marks(position.progress, kept.plus(throw), rolls);
        let mark = marks.find(|mark| mark.id == id);
        (throw, mark.map_or(0, Mark::amount))
    };
    let outcomes: Vec<(Hand, Points)> = thrown.rolls().map(points_with).collect();
    let amounts = outcomes.iter().map(|&(_, points)| points);
    let in_box = endings.iter().filter(|ending| ending.mark.id == id);
    let min_amount = match amounts.clone().min()? {
        // A single 6 meets Sixes, but nobody throws for it. Only a good ending is a success.
        0 => {
            let mean = mean_worth(endings);
            let good = in_box.filter(|ending| ending.worth > mean);
            let lowest_good = good.map(|ending| ending.mark.amount()).min();
            lowest_good.filter(|&good| amounts.clone().any(|points| (1..good).contains(&points)))
        }
        sure => {
            let points = in_box.map(|ending| ending.mark.amount());
            Some(points.filter(|&points| points > sure).min()?)
        }
    };
    let (successes, failures): (Vec<_>, Vec<_>) = outcomes
        .into_iter()
        .partition(|&(_, points)| points >= min_amount.unwrap_or(1));

    let is_covered = |any_of: &[Hand], hand: Hand| any_of.iter().any(|&part| hand.contains(part));
    let mut any_of: Vec<Hand> = Vec::new();
    for count in 1..=thrown.count.min(MAX_DICE_NAMED) {
        for hand in thrown.with_count(count).rolls() {
            let is_enough = failures.iter().all(|(throw, _)| !throw.contains(hand));
            if is_enough && !is_covered(&any_of, hand) {
                any_of.push(hand);
            }
        }
    }
    let named: usize = any_of.iter().map(|hand| usize::from(hand.len())).sum();
    let is_complete = (successes.iter()).all(|&(throw, _)| is_covered(&any_of, throw));
    if !is_complete || !(1..=MAX_DICE_NAMED.into()).contains(&named) {
        return None;
    }
    let chances = (successes.iter()).map(|&(throw, _)| thrown.probability(throw));
    Some(NeededDice {
        id,
        any_of,
        min_points: min_amount.map(|amount| amount - rules[id].minus()),
        chance: chances.sum(),
        is_last_throw: rolls.left == 0,
    })
}

/// Explains the best move, if that is a mark. `advice` must have all the moves of the position.
pub(crate) fn for_best_mark(
    rules: &Rules,
    advice: &Advice,
    tiers: &TierChances,
) -> Option<Explanation> {
    let (best, others) = advice.moves.split_first()?;
    let Move::Mark(mark) = best.play else {
        return None;
    };
    let as_mark = |choice: &Choice| match choice.play {
        Move::Mark(mark) => Some((mark, choice.cost)),
        Move::Keep(_) | Move::Announce(_) => None,
    };
    let throws = others.iter().filter(|choice| as_mark(choice).is_none());
    let cost_of_throwing = throws.map(|choice| choice.cost).min_by(f64::total_cmp);
    // Of equal gains `max_by_key` takes the last, which after reversing is the best move.
    let marks = others.iter().filter_map(as_mark).rev();
    // Where only the bonuses make the total, a beginner still goes by the points in the box.
    let face_value = |mark: Mark| {
        if rules.adds_up_boxes() {
            mark.gain()
        } else {
            mark.points
        }
    };
    let greediest = marks.max_by_key(|&(other, _)| face_value(other));
    let greedier = greediest.filter(|&(other, _)| {
        let (own, others) = (face_value(mark), face_value(other));
        others > own || (others == own && own > 0)
    });

    Some(if others.is_empty() {
        Explanation::OnlyMove
    } else if best.cost > 0.0 {
        Explanation::BestChance
    } else if mark.awards().any(|(_, points)| points > 0) {
        Explanation::EarnsAward
    } else if let Some(cost) = cost_of_throwing {
        Explanation::BetterThanThrowing(cost)
    } else if let Some((instead, cost)) = greedier {
        for_bonus(mark, instead, tiers).unwrap_or(Explanation::SavesBox { instead, cost })
    } else if !mark.holds_points()
        && others
            .iter()
            .filter_map(as_mark)
            .all(|(other, _)| !other.scores())
    {
        Explanation::CheapestZero
    } else {
        Explanation::MostPoints
    })
}

/// Explains a mark by the first bonus that it makes notably more likely than `instead` does.
fn for_bonus(mark: Mark, instead: Mark, tiers: &TierChances) -> Option<Explanation> {
    tiers.at_stake().iter().find_map(|&counter| {
        let chance = tiers.chance(counter, mark);
        let chance_instead = tiers.chance(counter, instead);
        (chance - chance_instead >= NOTABLE_TIER_CHANCE).then_some(Explanation::HelpsBonus {
            instead,
            counter,
            chance,
            chance_instead,
        })
    })
}
