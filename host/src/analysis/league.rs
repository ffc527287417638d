//! The league table, and how each two players have done against each other.
//!
//! Only *contests* count, which are the games of two or more players. Wins can be compared across
//! rule sets, although totals cannot.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use super::stats::{PlayerKey, PlayerResult, PlayerStats, group};

/// How often a player's total has been above, below and equal to one rival's.
#[derive(Clone, Copy, Debug)]
pub struct Rivalry<'a> {
    pub rival: &'a PlayerStats<'a>,
    pub ahead: usize,
    pub behind: usize,
    pub level: usize,
}

/// The players of some games, each found by their key.
pub struct Everyone<'a>(HashMap<PlayerKey, &'a PlayerStats<'a>>);

impl<'a> Everyone<'a> {
    pub fn new(players: &'a [PlayerStats<'a>]) -> Self {
        Self(
            players
                .iter()
                .map(|player| (player.key(), player))
                .collect(),
        )
    }
}

impl Rivalry<'_> {
    pub fn games(&self) -> usize {
        self.ahead + self.behind + self.level
    }
}

impl<'a> PlayerStats<'a> {
    /// How many games the player has played against someone.
    pub fn contests(&self) -> usize {
        let results = self.results.iter();
        results
            .filter(|result| result.game.players.len() > 1)
            .count()
    }

    /// The player's record against each rival, the most frequent rival first. `everyone` has the
    /// statistics of the same games.
    pub fn rivalries(&self, everyone: &Everyone<'a>) -> Vec<Rivalry<'a>> {
        let meetings = self.results.iter().flat_map(|&own| {
            let game = own.game;
            let others = game.state.seats().filter(move |&seat| seat != own.seat);
            others.map(move |seat| (own, PlayerResult { game, seat }))
        });
        let by_rival = group(meetings, |(_, rival)| rival.player_key());
        let rivalry = |meetings: Vec<(PlayerResult<'a>, PlayerResult<'a>)>| {
            // A card that was left unfinished may have the higher total if boxes take points off.
            let result = |of: &PlayerResult| (!of.game.state.has_left(of.seat), of.total());
            let orders = meetings
                .iter()
                .map(|(own, rival)| result(own).cmp(&result(rival)));
            let count = |wanted| orders.clone().filter(|&order| order == wanted).count();
            Rivalry {
                rival: everyone.0[&meetings[0].1.player_key()],
                ahead: count(Ordering::Greater),
                behind: count(Ordering::Less),
                level: count(Ordering::Equal),
            }
        };
        let mut rivalries: Vec<Rivalry> = by_rival.into_iter().map(rivalry).collect();
        rivalries.sort_by_key(|rivalry| Reverse(rivalry.games()));
        rivalries
    }
}

/// The players who have had a contest, each with their place. More wins come first, and then fewer
/// contests. Players who are equal in both share a place.
pub fn table<'a, 'g>(players: &'a [PlayerStats<'g>]) -> Vec<(usize, &'a PlayerStats<'g>)> {
    let rank = |player: &'a PlayerStats<'g>| ((Reverse(player.wins()), player.contests()), player);
    let mut ranked: Vec<_> = players.iter().map(rank).collect();
    ranked.retain(|&((_, contests), _)| contests > 0);
    ranked.sort_by_key(|&(rank, _)| rank);
    let place = |own| 1 + ranked.partition_point(|&(rank, _)| rank < own);
    ranked
        .iter()
        .map(|&(rank, player)| (place(rank), player))
        .collect()
}

/// Every pair of players who have met, once. The one who has been ahead more often comes first in
/// the pair, and the pairs with the most games come first in the list.
pub fn pairs<'a>(players: &'a [PlayerStats<'a>]) -> Vec<(&'a PlayerStats<'a>, Rivalry<'a>)> {
    let everyone = Everyone::new(players);
    let mut pairs = Vec::new();
    for player in players {
        for rivalry in player.rivalries(&everyone) {
            if (rivalry.ahead, rivalry.rival.key()) > (rivalry.behind, player.key()) {
                pairs.push((player, rivalry));
            }
        }
    }
    pairs.sort_by_key(|(_, rivalry)| Reverse(rivalry.games()));
    pairs
}
