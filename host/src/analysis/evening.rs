//! The standings of an evening, which is a game and its rematches.

use std::cmp::Reverse;

use crate::game::Game;

/// One player's results over the evening.
#[derive(Clone, Debug, Default)]
pub struct Tally<'a> {
    /// The player's name in their latest game.
    pub name: &'a str,
    pub wins: usize,
    /// The sum of the totals. There may be any number of games, so the type is wider than `Points`.
    pub points: i64,
}

pub struct Evening<'a> {
    pub games: usize,
    /// Sorted by wins and then by points, the best first.
    pub tallies: Vec<Tally<'a>>,
}

impl<'a> Evening<'a> {
    /// The evening of a game and the `earlier` games that it is a rematch of.
    pub fn up_to(game: &'a Game, earlier: &'a [Game]) -> Self {
        // Players are matched by their seats, because names can change. A player who has left a
        // game has no seat in its rematch.
        let mut tallies: Vec<Tally> = Vec::new();
        let mut gone = Vec::new();
        for game in earlier.iter().chain([game]) {
            let mut previous = std::mem::take(&mut tallies).into_iter();
            for seat in game.state.seats() {
                let so_far = previous.next().unwrap_or_default();
                let list = if game.state.has_left(seat) {
                    &mut gone
                } else {
                    &mut tallies
                };
                list.push(Tally {
                    name: game.name(seat),
                    wins: so_far.wins + usize::from(game.has_won(seat)),
                    points: so_far.points + i64::from(game.total(seat)),
                });
            }
        }
        tallies.extend(gone);
        tallies.sort_by_key(|tally| Reverse((tally.wins, tally.points)));
        Self {
            games: earlier.len() + 1,
            tallies,
        }
    }
}
