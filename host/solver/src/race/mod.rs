//! The chance of reaching a target, or of beating rivals.

mod card_curves;
mod card_index;
mod cost;
mod curve;
mod evaluator;
mod kernel;
mod rivals;
mod solution;

use noppa_engine::{BoxSet, GameState, Points, Progress, Rules};

pub(crate) use self::{
    card_curves::{CardCurves, CurveKind},
    evaluator::RaceEvaluator,
};
pub use self::{
    evaluator::Chances,
    solution::{Depth, RaceSolution},
};

/// One player's card and total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RacePlayer {
    pub card: Progress,
    pub total: Points,
}

/// Everything that a chance depends on, except the dice on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    /// The players in the order of their seats.
    players: Vec<RacePlayer>,
    /// The index of the player whose turn it is.
    mover: usize,
    /// The total to reach, if the player has no rival.
    target: Option<Points>,
}

impl Race {
    /// No card comes near this many points, so a larger lead or need can be clamped to it.
    const MAX_DISTANCE: Points = 1 << 28;

    pub(crate) fn cards(&self) -> impl Iterator<Item = Progress> {
        self.players.iter().map(|player| player.card)
    }

    /// A race to score at least `need` more points on a card.
    pub fn to_target(card: Progress, need: Points) -> Self {
        Self {
            players: vec![RacePlayer { card, total: 0 }],
            mover: 0,
            target: Some(Self::clamped(need)),
        }
    }

    /// A race against one rival, in which the current player has `card` and is `lead` points ahead.
    /// The rival has the first seat if they have fewer open boxes.
    pub fn duel(card: Progress, rival: Progress, lead: Points) -> Self {
        let mover = usize::from(rival.open().len() < card.open().len());
        let mut players = vec![RacePlayer {
            card: rival,
            total: 0,
        }];
        let total = Self::clamped(lead);
        players.insert(mover, RacePlayer { card, total });
        Self {
            players,
            mover,
            target: None,
        }
    }

    /// The race between the players who are still in a game. A player who is alone races for
    /// `target`, and has no race without one.
    pub fn of(game: &GameState, target: Option<Points>) -> Option<Self> {
        let players: Vec<_> = game
            .present()
            .map(|seat| RacePlayer {
                card: game.card(seat).progress(),
                total: Self::clamped(game.card(seat).total()),
            })
            .collect();
        Some(Self {
            target: match players.len() {
                1 => Some(Self::clamped(target?)),
                _ => None,
            },
            mover: game.present().position(|seat| seat == game.seat())?,
            players,
        })
    }

    fn clamped(points: Points) -> Points {
        points.clamp(-Self::MAX_DISTANCE, Self::MAX_DISTANCE)
    }

    /// How many more points a player without rivals needs to reach the target.
    pub fn need(&self) -> Option<Points> {
        Some(self.target? - self.own().total)
    }

    pub fn has_rival(&self) -> bool {
        self.target.is_none()
    }

    /// Returns the same race as it was before anyone's first turn.
    #[must_use]
    pub fn at_the_start(&self, rules: &Rules) -> Self {
        let unplayed = RacePlayer {
            card: rules.start(),
            total: 0,
        };
        Self {
            players: vec![unplayed; self.players.len()],
            mover: 0,
            target: self.target,
        }
    }

    /// The player whose turn it is.
    pub fn own(&self) -> RacePlayer {
        self.players[self.mover]
    }

    /// The race as exactly two players, or `None` if there are more. A target becomes a rival with
    /// a full card.
    fn pair(&self, full: Progress) -> Option<[RacePlayer; 2]> {
        match (&self.players[..], self.target) {
            (&[player], Some(total)) => Some([player, RacePlayer { card: full, total }]),
            (&[first, second], _) => Some([first, second]),
            _ => None,
        }
    }
}

/// Which of two players moves next, given how many boxes each has open.
fn next_of_two([first, second]: [usize; 2]) -> usize {
    usize::from(second > first)
}

/// Yields the two players' numbers of open boxes and who moves, for each turn until both cards are
/// full.
fn turns_of_two(open: [usize; 2], mover: usize) -> impl Iterator<Item = ([usize; 2], usize)> {
    std::iter::successors(Some((open, mover)), |&(mut open, mover)| {
        open[mover] = open[mover].checked_sub(1)?;
        Some((open, next_of_two(open)))
    })
}

fn full_card(rules: &Rules) -> Progress {
    rules.progress(BoxSet::EMPTY, |_| 0, 0)
}
