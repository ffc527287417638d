//! The words for each mechanism. All else tells of awards, prizes and exceptions through these.

use noppa_engine::{
    Award, Bonus, BoxId, Column, Counter, Difference, Joker, MAX_BONUSES, MAX_POINTS, Mechanism,
    MechanismError, Mechanisms, Order, Points, Prize, Standing, Tier, Wanted,
};

use super::{
    Rulebook,
    keys::{Id, Places},
};
use crate::support::{text, text::t, toml_file::FileError};

/// A sentence or a few for each mechanism of a game, but where a turn may end, and the waits that
/// the boxes' own rules tell of.
pub fn explain(rulebook: &Rulebook) -> Vec<String> {
    let Mechanisms {
        order: _,
        columns: _,
        counted,
        last_turn_rolls,
        saved_rolls,
        wins,
        after: _,
        bonuses,
        joker,
        difference,
    } = &rulebook.rules.definition().mechanisms;
    let counted = counted.map(|count| t!("explain-counted", count = count));
    let last_turn = last_turn_rolls.map(|count| t!("explain-last-turn", count = count));
    let difference = difference
        .iter()
        .map(|difference| explain_difference(rulebook, difference));
    let saved = saved_rolls.then(|| t!("explain-saved-rolls"));
    let wins = wins
        .iter()
        .map(|id| t!("explain-wins", name = rulebook.name_of(id)));
    let bonuses = bonuses.iter().map(|bonus| explain_bonus(rulebook, bonus));
    let joker = joker.iter().map(|joker| explain_joker(rulebook, joker));
    let of_turns = [counted, last_turn, saved].into_iter().flatten();
    of_turns
        .chain(wins)
        .chain(bonuses)
        .chain(difference)
        .chain(joker)
        .collect()
}

/// Where a turn may end: the order of the boxes, or each column's.
pub fn explain_order(rulebook: &Rulebook) -> Vec<String> {
    let rules = &rulebook.rules;
    let lead = match rules.definition().mechanisms.order {
        _ if !rules.columns().is_empty() => t!("explain-columns"),
        Order::Free | Order::Announced => t!("explain-free"),
        Order::Fixed => t!("explain-fixed"),
        Order::Reverse => t!("explain-reverse"),
    };
    let columns = rules.columns().iter().zip(&rulebook.columns);
    let columns =
        columns.map(|(own, name)| format!("  {} ({}): {}.", name.get(), own.id, column(own)));
    let announcing = (!rules.announced_boxes().is_empty()).then(|| t!("explain-announced"));
    [lead]
        .into_iter()
        .chain(columns)
        .chain(announcing)
        .collect()
}

/// "top to bottom".
pub fn order(order: Order) -> String {
    match order {
        Order::Free => t!("order-free"),
        Order::Fixed => t!("order-fixed"),
        Order::Reverse => t!("order-reverse"),
        Order::Announced => t!("order-announced"),
    }
}

/// "top to bottom, times 2".
pub fn column(column: &Column) -> String {
    let rolls = column
        .rolls
        .map(|count| t!("column-most-rolls", count = count));
    let times = (column.times > 1).then(|| t!("marked-times", times = column.times));
    text::list([order(column.order)].into_iter().chain(rolls).chain(times))
}

fn explain_difference(rulebook: &Rulebook, Difference { high, low, times }: &Difference) -> String {
    let (high, low) = (rulebook.name_of(high), rulebook.name_of(low));
    let gap = match times {
        Some(times) => format!("({high} - {low}) x {}", rulebook.name_of(times)),
        None => format!("{high} - {low}"),
    };
    t!("explain-difference", high = high, low = low, gap = gap)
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
pub fn award(source: Award, points: Points) -> String {
    match source {
        Award::Joker => t!("marked-joker", points = points),
        Award::Difference => t!("marked-difference", points = points),
        Award::Bonus => t!("marked-bonus", points = points),
    }
}

/// That the dice on the table have a rule of their own, and the only boxes that it allows.
pub fn exception(only: Option<String>) -> String {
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
        Award::Joker => t!("card-jokers"),
        Award::Difference => t!("card-difference"),
        Award::Bonus => t!(
            "card-bonus",
            points = slashed(prize.tiers.iter().map(|tier| tier.points))
        ),
    }
}

/// "Bonus", with what tells a counter that pays from the others: its column, or its threshold.
pub fn bonus_name(rulebook: &Rulebook, counter: &Counter) -> String {
    let (rules, first) = (
        &rulebook.rules,
        counter.boxes().first().unwrap_or(BoxId::new(0)),
    );
    let column = rules.column(rules[first].column());
    let alike = rules
        .counters()
        .iter()
        .filter(|it| it.pays() && it.boxes().meets(column));
    let name = match alike.count() {
        1 => t!("column-bonus"),
        _ => t!(
            "bonus-at",
            threshold = slashed(counter.tiers().iter().map(|tier| tier.threshold))
        ),
    };
    rulebook.with_column(&name, first)
}

fn slashed(numbers: impl Iterator<Item = impl ToString>) -> String {
    Vec::from_iter(numbers.map(|number| number.to_string())).join("/")
}

/// What a box's points are for, if they do not simply count.
pub fn purpose(rulebook: &Rulebook, id: BoxId) -> Option<String> {
    let (own, difference) = (
        &rulebook.rules[id],
        rulebook.rules.definition().mechanisms.difference.as_ref()?,
    );
    (own.weight() == 0).then(|| match own.wanted() {
        Wanted::Most => t!("scoring-high", other = rulebook.name_of(&difference.low)),
        Wanted::Least => t!("scoring-low", other = rulebook.name_of(&difference.high)),
    })
}

/// How a prize stands, in sentences. There are none while there is nothing to tell.
pub fn standing(prize: &Prize, Standing { sum, paid, .. }: Standing) -> Vec<String> {
    let paid = (paid > 0).then(|| match prize.source {
        Award::Joker => t!("plain-jokers", points = paid),
        Award::Difference => t!("plain-difference", points = paid),
        Award::Bonus => t!("plain-bonus", points = paid),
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
        Some(Mechanism::Difference) => t!(
            "rules-key-box",
            key = "difference",
            ids = ids,
            count = count
        ),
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
        Mechanism::Difference => t!("setup-difference-dropped"),
        Mechanism::After => t!("setup-after-dropped"),
        Mechanism::Wins => t!("setup-wins-dropped"),
    }
}

/// Why some mechanisms make no sense, placed in their file.
pub fn fault(fault: MechanismError, mechanisms: &Mechanisms<Id>, places: &Places) -> FileError {
    let (place, value) = match fault {
        MechanismError::TooManyBonuses => (
            (Mechanism::Bonus, 0),
            t!("rules-many-bonuses", most = MAX_BONUSES),
        ),
        MechanismError::BonusTiers(bonus) => ((Mechanism::Bonus, bonus), t!("rules-bonus-tiers")),
        MechanismError::BonusUnreachable { bonus, most } => {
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
        MechanismError::WaitsForEver(place) => {
            let after = &mechanisms.after[place];
            return after.awaited.fault(t!(
                "rules-waits-for-ever",
                id = after.waiting.value.as_str(),
                other = after.awaited.value.as_str()
            ));
        }
        MechanismError::JokerWithColumns => ((Mechanism::Joker, 0), t!("rules-joker-order")),
        MechanismError::JokerWithSpecialBoxes => ((Mechanism::Joker, 0), t!("rules-joker-boxes")),
        MechanismError::DifferenceBoxes => {
            ((Mechanism::Difference, 0), t!("rules-difference-boxes"))
        }
        MechanismError::DifferencePoints { most: 0 } => {
            ((Mechanism::Difference, 0), t!("rules-difference-never"))
        }
        MechanismError::DifferencePoints { most } => (
            (Mechanism::Difference, 0),
            t!("rules-difference-points", most = most, limit = MAX_POINTS),
        ),
        MechanismError::TooManySums => ((Mechanism::Bonus, 0), t!("rules-many-sums")),
        // Parsing has ruled these out.
        MechanismError::JokerPoints
        | MechanismError::TooManyColumns
        | MechanismError::Column(_) => ((Mechanism::Joker, 0), fault.to_string()),
    };
    FileError {
        value,
        span: places.get(&place).cloned().flatten(),
    }
}
