//! Puts the solver's reason for a move into a sentence or two.

use noppa_engine::{Face, Hand, Move};
use noppa_solver::{Explanation, Fallback, Hint, NeededDice};

use super::advice::tier_chance;
use super::{chances, narration};
use crate::rules::Rulebook;
use crate::rules::mechanisms::bonus;
use crate::support::text::{self, decimal, percent, t};

/// A chance from this one up would be shown as 100%.
pub(super) const NEARLY_CERTAIN: f64 = 0.995;

/// Says why a move of a hint is made, such as "A 2 makes Large straight (1 in 6)."
pub fn reason(rulebook: &Rulebook, hint: &Hint, play: Move) -> Option<String> {
    let name = |id| rulebook.box_name(id);
    Some(match *hint.reasons_for(play)?.explanation.as_ref()? {
        Explanation::Needs(ref needed, _) => needs(rulebook, play, needed),
        Explanation::Aims {
            id,
            chance,
            mean_points,
            ..
        } => {
            let (name, points) = (name(id), decimal(mean_points, 1));
            if chance >= NEARLY_CERTAIN {
                t!("why-certain-box", name, points)
            } else {
                t!(
                    "why-likely-box",
                    name,
                    points,
                    chance = short_percent(chance)
                )
            }
        }
        Explanation::EndsInZero(id) => t!("why-ends-in-zero", name = name(id)),
        Explanation::OnlyMove => t!("why-only-move"),
        Explanation::BestChance => t!("why-best-chance"),
        Explanation::EarnsAward => {
            let Move::Mark(mark) = play else {
                return None;
            };
            t!("why-award", awards = narration::awards(mark))
        }
        Explanation::BetterThanThrowing(cost) if cost < 0.05 => t!("why-stop-even"),
        Explanation::BetterThanThrowing(cost) => t!("why-stop", points = decimal(cost, 1)),
        Explanation::HelpsBonus {
            instead,
            counter,
            chance,
            chance_instead,
        } => t!(
            "why-helps-bonus",
            name = name(instead.id),
            points = narration::gain(instead),
            bonus = bonus::name(rulebook, counter),
            before = tier_chance(hint, chance_instead),
            after = tier_chance(hint, chance)
        ),
        Explanation::SavesBox { instead, cost } => {
            let (name, points) = (name(instead.id), narration::gain(instead));
            if cost < 0.05 {
                t!("why-saves-box-even", name, points)
            } else if matches!(play, Move::Mark(mark) if mark.points == 0 && !mark.holds_points()) {
                t!("why-saves-box-zero", name, points, cost = decimal(cost, 1))
            } else {
                t!("why-saves-box", name, points, cost = decimal(cost, 1))
            }
        }
        Explanation::CheapestZero => t!("why-cheapest-zero"),
        Explanation::MostPoints => t!("why-most-points"),
    })
}

/// Says how the turn most likely ends if a move misses its aim.
pub fn fallback(rulebook: &Rulebook, hint: &Hint, play: Move) -> Option<String> {
    let Fallback { id, is_zero } = match *hint.reasons_for(play)?.explanation.as_ref()? {
        // It goes without saying that a box gets fewer points if it is missed and still marked.
        Explanation::Needs(ref needed, fallback) => {
            fallback.filter(|other| other.id != needed.id)?
        }
        Explanation::Aims {
            chance, fallback, ..
        } if chance < NEARLY_CERTAIN => fallback?,
        _ => return None,
    };
    let name = rulebook.box_name(id);
    Some(if is_zero {
        t!("why-fallback-zero", name)
    } else {
        t!("why-fallback", name)
    })
}

fn needs(rulebook: &Rulebook, play: Move, needed: &NeededDice) -> String {
    let kept = match play {
        Move::Keep(kept) => kept,
        Move::Mark(_) | Move::Announce(_) => Hand::EMPTY,
    };
    let alternatives = needed.any_of.iter().map(|&hand| new_dice(hand, kept));
    let dice = alternatives.reduce(|first, next| {
        if needed.any_of.iter().all(|hand| hand.len() == 1) {
            t!("dice-or", first, next)
        } else {
            t!("dice-or-else", first, next)
        }
    });
    let dice = dice.unwrap_or_default();
    // A verb agrees with the last alternative.
    let count = needed.any_of.last().map_or(1, |hand| hand.len());
    let mut odds = odds(needed.chance);
    if !needed.is_last_throw {
        odds = t!("odds-next-throw", odds);
    }
    let name = rulebook.box_name(needed.id);
    text::capitalized(&match needed.min_points {
        Some(points) => t!("why-needs-for-points", dice, count, points, name, odds),
        None => t!("why-needs", dice, count, name, odds),
    })
}

/// Names dice that a throw must bring, such as "a 2 and a 6", or "two more 5s" if a 5 is kept.
fn new_dice(hand: Hand, kept: Hand) -> String {
    let mut faces: Vec<Face> = hand.faces().collect();
    faces.dedup();
    let describe = |face: Face| {
        let (count, is_kept) = (hand.count(face), kept.count(face) > 0);
        let face = face.pips();
        let dice = match count {
            1 => t!("die-name", face),
            _ => t!("dice-name", face),
        };
        match (count, is_kept) {
            (1, false) => t!("dice-one", face, dice),
            (1, true) => t!("dice-one-more", dice),
            (_, false) => t!("dice-several", count, dice),
            (_, true) => t!("dice-several-more", count, dice),
        }
    };
    text::list_with_and(faces.into_iter().map(describe))
}

/// "1 in 6" if that is exact, and otherwise a percentage.
fn odds(chance: f64) -> String {
    let throws = chance.recip();
    if (throws - throws.round()).abs() < 1e-6 {
        t!("odds-one-in", throws = decimal(throws, 0))
    } else {
        short_percent(chance)
    }
}

/// A whole percentage, unless the chance is so small that a decimal matters.
fn short_percent(chance: f64) -> String {
    if (0.095..NEARLY_CERTAIN).contains(&chance) {
        percent(chance, 0)
    } else {
        chances::percent(chance)
    }
}
