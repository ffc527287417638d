//! What a finished game means beside earlier ones: its evening, and personal bests.

use noppa_engine::Seat;

use super::stats::{self, Career};
use crate::contest::Contest;

/// A game and those that it is a rematch of, oldest first.
pub fn evening<'a>(contest: &'a Contest, finished: &'a [Contest]) -> Vec<&'a Contest> {
    let mut games = vec![contest];
    while let Some(id) = &games[0].rematch_of
        && let Some(earlier) = finished.iter().find(|game| game.id.to_string() == *id)
        && games.iter().all(|game| game.id != earlier.id)
    {
        games.insert(0, earlier);
    }
    games
}

/// The people who have beaten all their earlier totals under the same rules, with the best of those.
pub fn personal_bests(contest: &Contest, finished: &[Contest]) -> Vec<(Seat, u32)> {
    let rules = contest.rulebook.rules.game_fingerprint();
    let is_earlier = |game: &&Contest| game.id != contest.id && game.updated <= contest.updated;
    let earlier = stats::by_rules(finished.iter().filter(is_earlier));
    let same_game = earlier
        .iter()
        .find(|stats| stats.rulebook.rules.game_fingerprint() == rules);
    let careers = same_game.map_or(&[][..], |stats| &stats.careers);
    let beaten = |showing: stats::Showing| {
        let is_own = |career: &&Career| career.has_totals() && career.is_of(showing);
        let best = careers.iter().find(is_own)?.best();
        let is_person = contest.player(showing.seat).computer.is_none();
        (is_person && showing.is_whole() && showing.total() > best).then_some((showing.seat, best))
    };
    stats::showings([contest]).filter_map(beaten).collect()
}
