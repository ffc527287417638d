//! Which boxes a player most likely wants, told without the solver and so without a hint.

use noppa_engine::{BoxId, BoxSet, GameState, Gate, Mark, Order, Points, Rules};

/// The boxes that the dice score in, or all if there are none, by how far the dice beat an
/// ordinary throw there. By points alone, a box that takes any dice would nearly always lead.
pub fn suggestions(state: &GameState) -> Vec<BoxId> {
    let (rules, mut marks) = (state.rules(), state.legal_marks());
    if marks.iter().any(|mark| mark.scores()) {
        marks.retain(|mark| mark.scores());
    }
    // Of two equal boxes, the one in the stricter column is the harder to fill. An announced one
    // comes last, since real dice that are typed as a first roll may not be one.
    let ease = |id: BoxId| match rules.columns().get(rules[id].column()) {
        Some(column) if column.order == Order::Announced => 2,
        Some(column) if column.order == Order::Free && column.rolls.is_none() => 1,
        _ => 0,
    };
    let rank = |mark: Mark| {
        (
            surplus(rules, state.progress().open(), mark),
            ease(mark.id),
            mark.id,
        )
    };
    let mut ranked: Vec<_> = marks.into_iter().map(rank).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    ranked.into_iter().map(|(.., id)| id).collect()
}

fn surplus(rules: &Rules, open: BoxSet, mark: Mark) -> f64 {
    let own = &rules[mark.id];
    // A 0 here also ruins the boxes that wait for this one.
    let is_awaited = |gate: &&Gate| rules.counters()[gate.counter].boxes().contains(mark.id);
    let gates = rules.gates().iter().filter(is_awaited);
    let ruined = gates.flat_map(|gate| (gate.boxes & open).iter());
    let lost = ruined.filter(|_| !mark.scores()).chain([mark.id]);
    let usual: f64 = lost.map(|id| usual(rules, id)).sum();
    let awards: Points = mark.awards().map(|(_, points)| points).sum();
    (f64::from(own.desirability(mark.points) + awards) - usual) * f64::from(own.times())
}

/// What an ordinary throw gives in a box.
fn usual(rules: &Rules, id: BoxId) -> f64 {
    let worth = |(roll, points)| {
        rules.dice_set().probability(roll) * f64::from(rules[id].desirability(points))
    };
    rules[id].table().hits().map(worth).sum()
}
