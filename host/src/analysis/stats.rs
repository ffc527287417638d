//! High scores and players' figures, drawn from the finished games.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    hash::Hash,
    sync::Arc,
};

use noppa_engine::{Points, Rules, Seat};
use noppa_solver::{Cancelled, Control, GradingOptions, Level, Oracle, Review};

use super::Form;
use crate::{
    game::{Game, players},
    rules::Rulebook,
};

/// How many high scores a rule set has.
pub const HIGH_SCORES: usize = 10;

/// How many of a player's latest games make a trend.
pub const TREND_GAMES: usize = 20;

/// One player's part in one game.
#[derive(Clone, Copy, Debug)]
pub struct Showing<'a> {
    /// The game.
    pub game: &'a Game,
    /// The player.
    pub seat: Seat,
}

impl<'a> Showing<'a> {
    /// The player's name.
    pub fn name(self) -> &'a str {
        self.game.name(self.seat)
    }

    /// The player's total.
    pub fn total(self) -> Points {
        self.game.total(self.seat)
    }

    fn is_whole(&self) -> bool {
        self.game.has_full_card(self.seat)
    }

    /// What makes two showings the same player's.
    fn who(self) -> (String, bool) {
        let is_computer = self.game.player(self.seat).computer.is_some();
        (players::identity(self.name()), is_computer)
    }
}

/// One player's games, oldest first; there is at least one.
#[derive(Clone, Debug)]
pub struct Career<'a> {
    showings: Vec<Showing<'a>>,
    /// The points lost by choices in each of the latest games, once they are reviewed.
    pub lost: Vec<f64>,
    /// Those of them that were played without hints, and those with.
    pub unaided: Form,
    pub hinted: Form,
}

impl Career<'_> {
    /// The name, as it was last written.
    pub fn name(&self) -> &str {
        self.showings[self.showings.len() - 1].name()
    }

    pub fn computer(&self) -> Option<Level> {
        let Showing { game, seat } = self.showings[self.showings.len() - 1];
        game.player(seat).computer
    }

    /// The rules that were last played, and the mean under them. Other totals cannot be compared.
    pub fn latest_mean(&self) -> (&Rulebook, f64) {
        let latest = by_rules(self.showings.iter().map(|showing| showing.game)).swap_remove(0);
        let own = latest
            .careers
            .iter()
            .find(|career| career.is_of(self.showings[0]));
        (latest.rulebook, own.map_or(0.0, Career::mean))
    }

    /// The games played.
    pub fn games(&self) -> usize {
        self.showings.len()
    }

    /// Whether it is the same player's.
    pub fn is_of(&self, showing: Showing) -> bool {
        self.showings[0].who() == showing.who()
    }

    /// The games won, shared wins too.
    pub fn wins(&self) -> usize {
        self.showings
            .iter()
            .filter(|showing| showing.game.has_won(showing.seat))
            .count()
    }

    /// Whether any of the cards is full.
    pub fn has_totals(&self) -> bool {
        self.totals().next().is_some()
    }

    /// The mean total of the full cards, or 0 if there are none.
    pub fn mean(&self) -> f64 {
        self.totals().map(i64::from).sum::<i64>() as f64 / self.totals().count().max(1) as f64
    }

    pub fn best(&self) -> Points {
        self.totals().max().unwrap_or(0)
    }

    /// The totals of the latest games.
    pub fn trend(&self) -> Vec<Points> {
        self.latest()
            .iter()
            .copied()
            .filter(Showing::is_whole)
            .map(Showing::total)
            .collect()
    }

    fn totals(&self) -> impl Iterator<Item = Points> {
        self.showings
            .iter()
            .copied()
            .filter(Showing::is_whole)
            .map(Showing::total)
    }

    fn latest(&self) -> &[Showing<'_>] {
        &self.showings[self.showings.len().saturating_sub(TREND_GAMES)..]
    }
}

/// The records of the games that were played by the same rules, whatever their names.
#[derive(Clone, Debug)]
pub struct RulesStats<'a> {
    /// The rules, as they were last played.
    pub rulebook: &'a Rulebook,
    /// The games played.
    pub games: usize,
    /// The best totals; of equal ones, the earlier first.
    pub high_scores: Vec<Showing<'a>>,
    /// Everyone who has played.
    pub careers: Vec<Career<'a>>,
    pub is_reviewed: bool,
    /// Whether their points lost are estimates.
    pub estimated: bool,
}

impl RulesStats<'_> {
    /// How many cards [`RulesStats::review`] goes through.
    pub fn cards_to_review(&self) -> u64 {
        let cards = self.careers.iter().map(|career| career.latest().len());
        cards.sum::<usize>() as u64
    }

    /// Reviews each player's latest games. The oracle is asked for once for each order of
    /// the card, since rules that differ only in that count as the same here.
    pub fn review(
        &mut self,
        control: &Control,
        mut oracle_for: impl FnMut(&Arc<Rules>) -> Arc<Oracle>,
    ) -> Result<(), Cancelled> {
        let mut oracles: Vec<Arc<Oracle>> = Vec::new();
        let mut reviews = BTreeMap::new();
        for career in &mut self.careers {
            let latest = career.showings.len().saturating_sub(TREND_GAMES);
            for &Showing { game, seat } in
                career.showings[latest..].iter().filter(|it| it.is_whole())
            {
                let review = reviews.entry(&game.id).or_insert_with(|| {
                    let known = oracles
                        .iter()
                        .position(|oracle| oracle.rules() == game.state.rules());
                    let index = known.unwrap_or_else(|| {
                        oracles.push(oracle_for(game.state.rules()));
                        oracles.len() - 1
                    });
                    let terms = |seat| GradingOptions::for_points(game.dice_source(seat));
                    Review::of(&game.state, terms, control, |_, _| {
                        Oracle::clone(&oracles[index])
                    })
                });
                let review = review.as_ref().map_err(|_| Cancelled)?;
                let part = &review.seats[seat.0];
                // A card that was kept by its points alone shows no choices.
                if !part.decisions.is_empty() {
                    career.lost.push(part.lost);
                    match game.flags_for(seat).hints {
                        true => career.hinted.add(part),
                        false => career.unaided.add(part),
                    }
                }
            }
        }
        self.is_reviewed = true;
        self.estimated = reviews.values().flatten().any(|review| !review.exact);
        Ok(())
    }
}

/// The records of each rule set, the one last played first. The games come oldest first.
pub fn by_rules<'a>(
    games: impl IntoIterator<Item = &'a Game, IntoIter: DoubleEndedIterator>,
) -> Vec<RulesStats<'a>> {
    // Games share their rulebooks, and hashing one is slower than reading a game.
    let mut fingerprints = HashMap::new();
    let groups = group(games.into_iter().rev(), |game| {
        *fingerprints
            .entry(Arc::as_ptr(&game.rulebook))
            .or_insert_with(|| game.rulebook.rules.game_fingerprint())
    });
    let mut all = Vec::new();
    for latest_first in groups {
        let games = latest_first.iter().rev().copied();
        let mut high_scores: Vec<Showing> =
            showings(games.clone()).filter(Showing::is_whole).collect();
        high_scores.sort_by_cached_key(|showing| Reverse(showing.total()));
        high_scores.truncate(HIGH_SCORES);
        all.push(RulesStats {
            rulebook: &latest_first[0].rulebook,
            games: latest_first.len(),
            high_scores,
            careers: careers(games),
            is_reviewed: false,
            estimated: false,
        });
    }
    all
}

/// Everyone who has played in these games, the keenest first.
pub fn careers<'a>(games: impl IntoIterator<Item = &'a Game>) -> Vec<Career<'a>> {
    let groups = group(showings(games), |showing| showing.who());
    let mut careers: Vec<Career> = groups
        .into_iter()
        .map(|showings| Career {
            showings,
            lost: Vec::new(),
            unaided: Form::default(),
            hinted: Form::default(),
        })
        .collect();
    careers
        .sort_by_cached_key(|career| (Reverse(career.games()), players::identity(career.name())));
    careers
}

fn showings<'a>(games: impl IntoIterator<Item = &'a Game>) -> impl Iterator<Item = Showing<'a>> {
    games
        .into_iter()
        .flat_map(|game| game.state.seats().map(move |seat| Showing { game, seat }))
}

/// Groups items by a key, keeping the order of both the groups and their items.
fn group<T, K: Eq + Hash>(
    items: impl Iterator<Item = T>,
    mut key: impl FnMut(&T) -> K,
) -> Vec<Vec<T>> {
    let (mut places, mut groups) = (HashMap::new(), Vec::<Vec<T>>::new());
    for item in items {
        let place = *places.entry(key(&item)).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Vec::new());
        }
        groups[place].push(item);
    }
    groups
}
