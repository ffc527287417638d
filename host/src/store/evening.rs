//! What a finished game means beside earlier ones: its evening, and personal bests.

use std::cmp::Reverse;

use noppa_engine::Seat;

use super::{
    Store,
    stats::{self, Career},
};
use crate::contest::Contest;

/// One player's evening.
#[derive(Clone, Debug, Default)]
pub struct Tally<'a> {
    /// As it was last written.
    pub name: &'a str,
    pub wins: usize,
    pub points: u64,
}

/// A game and those that it is a rematch of.
pub struct Evening<'a> {
    pub games: usize,
    /// The best first.
    pub tallies: Vec<Tally<'a>>,
}

impl<'a> Evening<'a> {
    pub fn up_to(contest: &'a Contest, finished: &'a [Contest]) -> Self {
        let mut games = vec![contest];
        while let Some(id) = &games[0].rematch_of
            && let Some(earlier) = finished.iter().find(|game| game.id.to_string() == *id)
            && games.iter().all(|game| game.id != earlier.id)
        {
            games.insert(0, earlier);
        }
        // Players are followed by their seats, since names can change.
        let (mut tallies, mut gone) = (Vec::<Tally>::new(), Vec::new());
        for contest in &games {
            let mut earlier = std::mem::take(&mut tallies).into_iter();
            for seat in contest.game.seats() {
                let so_far = earlier.next().unwrap_or_default();
                let list = if contest.game.has_left(seat) {
                    &mut gone
                } else {
                    &mut tallies
                };
                list.push(Tally {
                    name: contest.name(seat),
                    wins: so_far.wins + usize::from(contest.has_won(seat)),
                    points: so_far.points + u64::from(contest.total(seat)),
                });
            }
        }
        tallies.extend(gone);
        tallies.sort_by_key(|tally| Reverse((tally.wins, tally.points)));
        Self {
            games: games.len(),
            tallies,
        }
    }
}

/// Each person's best total in the earlier games under the same rules, if they have one.
fn records(contest: &Contest, finished: &[Contest]) -> Vec<(Seat, u32)> {
    let rules = contest.rulebook.rules.game_fingerprint();
    let is_earlier = |game: &&Contest| game.id != contest.id && game.updated <= contest.updated;
    let earlier = stats::by_rules(finished.iter().filter(is_earlier));
    let same_game = earlier
        .iter()
        .find(|stats| stats.rulebook.rules.game_fingerprint() == rules);
    let careers = same_game.map_or(&[][..], |stats| &stats.careers);
    let record = |showing: stats::Showing| {
        let is_own = |career: &&Career| career.has_totals() && career.is_of(showing);
        let best = careers.iter().find(is_own)?.best();
        let is_person = contest.player(showing.seat).computer.is_none();
        is_person.then_some((showing.seat, best))
    };
    stats::showings([contest]).filter_map(record).collect()
}

/// The people who have beaten all their earlier totals under the same rules, with the best of those.
pub fn personal_bests(contest: &Contest, finished: &[Contest]) -> Vec<(Seat, u32)> {
    let mut records = records(contest, finished);
    records.retain(|&(seat, best)| {
        let showing = stats::Showing { contest, seat };
        showing.is_whole() && showing.total() > best
    });
    records
}

/// The total that would beat the record of a person who plays alone.
pub fn target(contest: &Contest, finished: &[Contest]) -> Option<u32> {
    (contest.players.len() == 1).then_some(())?;
    let (_, best) = records(contest, finished).pop()?;
    Some(best + 1)
}

impl Store {
    /// The same as [`target`]. It reads the records only where there can be one.
    pub fn target(&self, contest: &Contest) -> Option<u32> {
        (contest.players.len() == 1).then(|| target(contest, &self.finished()))?
    }
}
