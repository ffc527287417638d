//! The rules and the dice of the guided game, "How to play".
//!
//! The dice are arranged so that each lesson comes up. The player is still free to keep and mark
//! anything. No throw ever brings five equal dice, so every game has a zero.

use noppa_engine::{BoxId, GameState, Hand, SIDES, Seat, Throw, Thrower};

use crate::rules::RuleFile;

struct Round {
    /// The id of the box that the round is meant for.
    id: &'static str,
    /// The player is told to keep those of their dice that are among these.
    goal: &'static str,
    /// The dice on the table after each roll, for a player who does as told.
    rolls: [&'static str; 3],
}

const ROUNDS: [Round; 5] = [
    Round {
        id: "sixes",
        goal: "66666",
        rolls: ["12466", "23666", "16666"],
    },
    Round {
        id: "full-house",
        goal: "22444",
        rolls: ["22344", "22444", "22444"],
    },
    Round {
        id: "yatzy",
        goal: "",
        rolls: ["11336", "11226", "23334"],
    },
    Round {
        id: "fives",
        goal: "55555",
        rolls: ["12455", "13555", "24555"],
    },
    Round {
        id: "large-straight",
        goal: "23456",
        rolls: ["34566", "23456", "23456"],
    },
];

pub fn rule_file() -> RuleFile {
    RuleFile::from_text("tutorial", include_str!("tutorial.toml"))
}

/// What the player is guided to do in the current position.
pub struct Plan {
    /// The box to aim at.
    pub id: BoxId,
    /// The dice to keep. If those are all the dice, the box is ready to be marked.
    pub keep: Hand,
}

impl Plan {
    /// There is no plan if the player has already used the round's box.
    pub fn of(state: &GameState) -> Option<Self> {
        let round = ROUNDS.get(state.round() - 1)?;
        let mut open = state.progress().open().iter();
        let dice = state.dice()?;
        Some(Self {
            id: open.find(|&id| state.rules()[id].id() == round.id)?,
            keep: dice.minus(dice.minus(hand(round.goal))),
        })
    }
}

/// Throws the arranged dice.
pub struct ArrangedThrower;

impl Thrower for ArrangedThrower {
    fn throw(&mut self, throw: Throw) -> Hand {
        let arranged = hand(ROUNDS[throw.turn].rolls[usize::from(throw.roll)]);
        // If other dice were kept than planned, there are more to choose from than are thrown.
        let missing = arranged.minus(throw.kept).faces();
        missing.rev().take(throw.dice.count.into()).collect()
    }

    fn lot(&mut self, tied: &[Seat]) -> Seat {
        tied[0]
    }
}

fn hand(dice: &str) -> Hand {
    Hand::parse(dice, SIDES).expect("the arranged dice are valid")
}
