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
    card_curves::{CardCurves, Figure},
    evaluator::Judge,
};
pub use self::{
    evaluator::Chances,
    solution::{Depth, RaceSolution},
};

/// One player's standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Runner {
    pub card: Progress,
    pub total: Points,
}

/// All that a chance depends on, beside the dice on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    /// In the order of their seats.
    runners: Vec<Runner>,
    /// Whose turn it is.
    mover: usize,
    /// The total that a lone runner must reach.
    target: Option<Points>,
}

impl Race {
    /// No card comes near so many points, so a lead or a need beyond them changes nothing.
    const FARTHEST: Points = 1 << 28;

    pub(crate) fn cards(&self) -> impl Iterator<Item = Progress> {
        self.runners.iter().map(|runner| runner.card)
    }

    /// For at least so many more points on a card.
    pub fn to_target(card: Progress, need: Points) -> Self {
        Self {
            runners: vec![Runner { card, total: 0 }],
            mover: 0,
            target: Some(Self::within_reason(need)),
        }
    }

    /// Against one rival, with the turn and so far ahead. A rival with fewer open boxes has the
    /// first seat.
    pub fn duel(card: Progress, rival: Progress, lead: Points) -> Self {
        let mover = usize::from(rival.open().len() < card.open().len());
        let mut runners = vec![Runner {
            card: rival,
            total: 0,
        }];
        let total = Self::within_reason(lead);
        runners.insert(mover, Runner { card, total });
        Self {
            runners,
            mover,
            target: None,
        }
    }

    /// That of the players who are present. One who is alone runs for the target, if there is any.
    pub fn of(game: &GameState, target: Option<Points>) -> Option<Self> {
        let runners = Vec::from_iter(game.present().map(|seat| Runner {
            card: game.card(seat).progress(),
            total: Self::within_reason(game.card(seat).total()),
        }));
        Some(Self {
            target: match runners.len() {
                1 => Some(Self::within_reason(target?)),
                _ => None,
            },
            mover: game.present().position(|seat| seat == game.seat())?,
            runners,
        })
    }

    fn within_reason(points: Points) -> Points {
        points.clamp(-Self::FARTHEST, Self::FARTHEST)
    }

    /// How many more points a lone runner needs.
    pub fn need(&self) -> Option<Points> {
        Some(self.target? - self.own().total)
    }

    pub fn has_rival(&self) -> bool {
        self.target.is_none()
    }

    /// The same players before their first turns.
    #[must_use]
    pub fn at_the_start(&self, rules: &Rules) -> Self {
        let unplayed = Runner {
            card: rules.start(),
            total: 0,
        };
        Self {
            runners: vec![unplayed; self.runners.len()],
            mover: 0,
            target: self.target,
        }
    }

    /// The runner whose turn it is.
    pub fn own(&self) -> Runner {
        self.runners[self.mover]
    }

    /// It as two runners, if there are no more. A target is a rival with a full card.
    fn pair(&self, full: Progress) -> Option<[Runner; 2]> {
        match (&self.runners[..], self.target) {
            (&[runner], Some(total)) => Some([runner, Runner { card: full, total }]),
            (&[first, second], _) => Some([first, second]),
            _ => None,
        }
    }
}

/// Whose turn it is of two, by their open boxes.
fn next_of_two([first, second]: [usize; 2]) -> usize {
    usize::from(second > first)
}

/// The open boxes of two runners and who moves, from turn to turn until both cards are full.
fn turns_of_two(open: [usize; 2], mover: usize) -> impl Iterator<Item = ([usize; 2], usize)> {
    std::iter::successors(Some((open, mover)), |&(mut open, mover)| {
        open[mover] = open[mover].checked_sub(1)?;
        Some((open, next_of_two(open)))
    })
}

fn full_card(rules: &Rules) -> Progress {
    rules.progress(BoxSet::EMPTY, |_| 0, 0)
}
