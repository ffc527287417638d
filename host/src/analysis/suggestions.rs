//! Guesses which boxes a player wants to mark. It does not use the solver, so it is not a hint.

use noppa_engine::{BoxId, BoxSet, GameState, Gate, Mark, Order, Points, Rules};

/// Ranks the boxes that the dice score in, or all legal boxes if they score in none, by how far the
/// dice beat an average throw there. Ranked by points alone, Chance would nearly always come first.
pub fn suggestions(state: &GameState) -> Vec<BoxId> {
    let rules = state.rules();
    let mut marks = state.legal_marks();
    if marks.iter().any(|mark| mark.scores()) {
        marks.retain(|mark| mark.scores());
    }
    // Of two equal boxes, the one in the stricter column comes first, because it is harder to fill.
    // An announced box comes last, because real dice that are typed as the first roll may really
    // be from a later one.
    let ease = |id: BoxId| match rules.columns().get(rules[id].column()) {
        Some(column) if column.order == Order::Announced => 2,
        Some(column) if column.order == Order::Free && column.rolls.is_none() => 1,
        _ => 0,
    };
    let open = state.progress().open();
    let rank = |mark: Mark| (surplus(rules, open, mark), ease(mark.id), mark.id);
    let mut ranked: Vec<_> = marks.into_iter().map(rank).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    ranked.into_iter().map(|(.., id)| id).collect()
}

/// How much more a mark gives than an average throw would give in its box.
fn surplus(rules: &Rules, open: BoxSet, mark: Mark) -> f64 {
    let own = &rules[mark.id];
    // A 0 here also ruins the boxes that wait for this one.
    let is_awaited = |gate: &&Gate| rules.counters()[gate.counter].boxes().contains(mark.id);
    let gates = rules.gates().iter().filter(is_awaited);
    let ruined = gates.flat_map(|gate| (gate.boxes & open).iter());
    let lost = ruined.filter(|_| !mark.scores()).chain([mark.id]);
    let average: f64 = lost.map(|id| average_points(rules, id)).sum();
    let awards: Points = mark.awards().map(|(_, points)| points).sum();
    (f64::from(own.desirability(mark.amount()) + awards) - average) * f64::from(own.times())
}

/// The mean points of a single throw in a box.
fn average_points(rules: &Rules, id: BoxId) -> f64 {
    let worth = |(roll, points)| {
        rules.dice_set().probability(roll) * f64::from(rules[id].desirability(points))
    };
    rules[id].table().hits().map(worth).sum()
}
