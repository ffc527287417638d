//! The turns that a game has had, and putting one of them right.

use crate::{Action, BoxId, Event, Game, Hand, Mark, Seat};

/// A turn that has ended in a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastTurn {
    /// The round, counted from 1.
    pub round: usize,
    /// Who played it.
    pub seat: Seat,
    /// The dice that it ended with.
    pub dice: Hand,
    /// What they were marked as.
    pub mark: Mark,
}

impl Game {
    /// Every turn that has ended, from the first.
    pub fn past_turns(&self) -> Vec<PastTurn> {
        let mut events: Vec<Event> = Vec::new();
        self.replay(usize::MAX, &mut events);
        let marks = events.into_iter().filter_map(|event| match event {
            Event::Scored { seat, dice, mark } => Some((seat, dice, mark)),
            _ => None,
        });
        let turn = |(index, (seat, dice, mark))| PastTurn {
            round: index / self.cards().len() + 1,
            seat,
            dice,
            mark,
        };
        marks.enumerate().map(turn).collect()
    }

    /// The game as it would be if a turn had ended with other dice or another box, and all
    /// else had gone the same way, but for a lot. If the player has used that box in another
    /// turn, the two trade boxes. `None` if the rules would not allow some move.
    pub fn corrected(&self, turn: PastTurn, dice: Hand, id: BoxId) -> Option<Self> {
        let turns = self
            .history()
            .split_inclusive(|action| matches!(action, Action::Mark(_)));
        let mut game = self.rewound(0);
        for actions in turns {
            let is_own = game.seat() == turn.seat;
            let is_wanted = is_own && game.round() == turn.round;
            let ending_in = |throws, id| [throws, &[Action::Mark(id)][..]].concat();
            let actions = match actions.split_last() {
                Some((Action::Lot(_), _)) => break,
                Some((_, throws)) if is_wanted && dice == turn.dice => ending_in(throws, id),
                // The earlier throws and keeps need not lead to other dice.
                _ if is_wanted => vec![Action::Throw(dice), Action::Mark(id)],
                Some((&last, throws)) if is_own && last == Action::Mark(id) => {
                    ending_in(throws, turn.mark.id)
                }
                _ => actions.to_vec(),
            };
            for action in actions {
                game.apply(action, &mut ()).ok()?;
            }
        }
        Some(game)
    }
}
