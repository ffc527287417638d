//! The words for each mechanism. All else tells of awards, prizes and exceptions through these.

use noppa_engine::{
    Bonus, Joker, MAX_BONUSES, Mechanism, MechanismFault, Mechanisms, Order, Prize, Standing, Tier,
};

use super::{
    Rulebook,
    keys::{Id, Places},
};
use crate::{
    document::Fault,
    text::{self, t},
};

/// A sentence or a few for each mechanism of a game, but its order, and the waits that the
/// boxes' own rules tell of.
pub fn explain(rulebook: &Rulebook) -> Vec<String> {
    let Mechanisms {
        order: _,
        saved_rolls,
        wins,
        after: _,
        bonuses,
        joker,
    } = &rulebook.rules.definition().mechanisms;
    let saved = saved_rolls.then(|| t!("explain-saved-rolls"));
    let wins = wins
        .iter()
        .map(|id| t!("explain-wins", name = rulebook.name_of(id)));
    let bonuses = bonuses.iter().map(|bonus| explain_bonus(rulebook, bonus));
    let joker = joker.iter().map(|joker| explain_joker(rulebook, joker));
    saved
        .into_iter()
        .chain(wins)
        .chain(bonuses)
        .chain(joker)
        .collect()
}

pub fn explain_order(order: Order) -> String {
    match order {
        Order::Free => t!("explain-free"),
        Order::Fixed => t!("explain-fixed"),
    }
}

fn explain_bonus(rulebook: &Rulebook, Bonus { boxes, tiers }: &Bonus) -> String {
    let (Tier { threshold, points }, higher) = (tiers[0], &tiers[1..]);
    let lowest = t!(
        "explain-bonus",
        points = points,
        threshold = threshold,
        boxes = rulebook.names_of(boxes)
    );
    match higher {
        [] => lowest,
        _ => format!(
            "{lowest} {}",
            t!("explain-bonus-tiers", tiers = self::tiers(higher))
        ),
    }
}

/// "35 at 63, 55 at 71".
pub fn tiers(tiers: &[Tier]) -> String {
    text::list(tiers.iter().map(|tier| {
        t!(
            "bonus-tier",
            points = tier.points,
            threshold = tier.threshold
        )
    }))
}

fn explain_joker(rulebook: &Rulebook, joker: &Joker) -> String {
    let name = rulebook.name_of(&joker.trigger);
    let [first, in_full] = [&joker.first, &joker.in_full]
        .map(|ids| Some(rulebook.names_of(ids)).filter(|_| !ids.is_empty()));
    let (placing, proviso) = if joker.forced {
        (
            first.map(|boxes| t!("explain-joker-first", boxes = boxes)),
            None,
        )
    } else {
        let proviso = first
            .filter(|_| in_full.is_some())
            .map(|boxes| t!("explain-joker-unless", boxes = boxes));
        (Some(t!("explain-joker-free")), proviso)
    };
    let parts = [
        Some(t!("explain-joker", name = name)),
        (joker.extra > 0).then(|| t!("explain-joker-extra", name = name, extra = joker.extra)),
        placing,
        in_full.map(|boxes| t!("explain-joker-full", boxes = boxes)),
        proviso,
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// "bonus 50", after a mark.
pub fn award(source: Mechanism, points: u32) -> String {
    match source {
        Mechanism::Joker => t!("marked-joker", points = points),
        _ => t!("marked-bonus", points = points),
    }
}

/// That the dice on the table have a rule of their own, and the only boxes that it allows.
pub fn exception(_: Mechanism, only: Option<String>) -> String {
    only.map_or_else(
        || t!("joker-free"),
        |boxes| t!("illegal-joker", boxes = boxes),
    )
}

/// The label on the card of the sum toward a prize.
pub fn sum_label(prize: &Prize) -> String {
    t!(
        "card-sum",
        threshold = slashed(prize.tiers.iter().map(|tier| tier.threshold))
    )
}

/// The label of what a prize has paid.
pub fn paid_label(prize: &Prize) -> String {
    match prize.source {
        Mechanism::Joker => t!("card-jokers"),
        _ => t!(
            "card-bonus",
            points = slashed(prize.tiers.iter().map(|tier| tier.points))
        ),
    }
}

fn slashed(numbers: impl Iterator<Item = impl ToString>) -> String {
    Vec::from_iter(numbers.map(|number| number.to_string())).join("/")
}

/// How a prize stands, in sentences. There are none while there is nothing to tell.
pub fn standing(prize: &Prize, Standing { sum, paid, .. }: Standing) -> Vec<String> {
    let paid = (paid > 0).then(|| match prize.source {
        Mechanism::Joker => t!("plain-jokers", points = paid),
        _ => t!("plain-bonus", points = paid),
    });
    let next = prize.tiers.iter().find(|tier| tier.threshold > sum);
    let next = next.map(|tier| {
        t!(
            "plain-bonus-progress",
            sum = sum,
            threshold = tier.threshold
        )
    });
    paid.into_iter().chain(next).collect()
}

/// That a mechanism, or with `None` several, need these boxes, which are not on the card.
pub fn lacks(mechanism: Option<Mechanism>, ids: String, count: usize) -> String {
    match mechanism {
        Some(Mechanism::Bonus) => t!("rules-bonus-box", ids = ids, count = count),
        Some(Mechanism::Joker) => t!("rules-joker-box", ids = ids, count = count),
        Some(Mechanism::After) => t!("rules-key-box", key = "after", ids = ids, count = count),
        Some(Mechanism::Wins) => t!("rules-key-box", key = "wins", ids = ids, count = count),
        None => t!("rules-needed-boxes", ids = ids),
    }
}

/// That a mechanism has left the rules with a box that it needed.
pub fn dropped(mechanism: Mechanism) -> String {
    match mechanism {
        Mechanism::Bonus => t!("setup-bonus-dropped"),
        Mechanism::Joker => t!("setup-joker-dropped"),
        Mechanism::After => t!("setup-after-dropped"),
        Mechanism::Wins => t!("setup-wins-dropped"),
    }
}

/// Why some mechanisms make no sense, placed in their file.
pub fn fault(fault: MechanismFault, mechanisms: &Mechanisms<Id>, places: &Places) -> Fault {
    let (place, value) = match fault {
        MechanismFault::TooManyBonuses => (
            (Mechanism::Bonus, 0),
            t!("rules-many-bonuses", most = MAX_BONUSES),
        ),
        MechanismFault::BonusTiers(bonus) => ((Mechanism::Bonus, bonus), t!("rules-bonus-tiers")),
        MechanismFault::BonusUnreachable { bonus, most } => {
            let thresholds = mechanisms.bonuses[bonus]
                .tiers
                .iter()
                .map(|tier| tier.threshold);
            (
                (Mechanism::Bonus, bonus),
                t!(
                    "rules-bonus-unreachable",
                    threshold = thresholds.max().unwrap_or(0),
                    most = most
                ),
            )
        }
        MechanismFault::WaitsForEver(place) => {
            let after = &mechanisms.after[place];
            return after.awaited.fault(t!(
                "rules-waits-for-ever",
                id = after.waiting.value.as_str(),
                other = after.awaited.value.as_str()
            ));
        }
        MechanismFault::JokerWithFixedOrder => ((Mechanism::Joker, 0), t!("rules-joker-order")),
        MechanismFault::JokerWithSpecialBoxes => ((Mechanism::Joker, 0), t!("rules-joker-boxes")),
        // Parsing has ruled this out.
        MechanismFault::JokerPoints => ((Mechanism::Joker, 0), fault.to_string()),
    };
    Fault {
        value,
        span: places.get(&place).cloned().flatten(),
    }
}
