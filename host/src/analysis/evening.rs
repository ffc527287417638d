//! The wins and points of a game together with the games that it is a rematch of.

use std::cmp::Reverse;

use crate::game::Game;

/// One player's evening.
#[derive(Clone, Debug, Default)]
pub struct Tally<'a> {
    /// As it was last written.
    pub name: &'a str,
    pub wins: usize,
    /// The sum of any number of totals, so it is wider than one total.
    pub points: i64,
}

/// A game and those that it is a rematch of.
pub struct Evening<'a> {
    pub games: usize,
    /// The best first.
    pub tallies: Vec<Tally<'a>>,
}

impl<'a> Evening<'a> {
    /// The evening of a game and the `earlier` games that it is a rematch of.
    pub fn up_to(game: &'a Game, earlier: &'a [Game]) -> Self {
        let games = Vec::from_iter(earlier.iter().chain([game]));
        // Players are followed by their seats, since names can change.
        let (mut tallies, mut gone) = (Vec::<Tally>::new(), Vec::new());
        for game in &games {
            let mut earlier = std::mem::take(&mut tallies).into_iter();
            for seat in game.state.seats() {
                let so_far = earlier.next().unwrap_or_default();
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
            games: games.len(),
            tallies,
        }
    }
}
