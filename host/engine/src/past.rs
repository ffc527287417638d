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

    /// The marks that a turn could be [corrected](Game::corrected) to, with these dice.
    pub fn corrections(&self, turn: PastTurn, dice: Hand) -> Vec<Mark> {
        let mark = |id| {
            let game = self.corrected(turn, dice, id)?;
            game.card(turn.seat).marks().get(turn.round - 1).copied()
        };
        self.rules().all_boxes().iter().filter_map(mark).collect()
    }

    /// The game as it would be if a turn had ended with other dice or another box, and all
    /// since had gone the same way, but for a lot. `None` if the rules would not allow that.
    pub fn corrected(&self, turn: PastTurn, dice: Hand, id: BoxId) -> Option<Self> {
        let wanted = (turn.round - 1) * self.cards().len() + turn.seat.0;
        let turns = self
            .history()
            .split_inclusive(|action| matches!(action, Action::Mark(_)));
        let mut game = self.rewound(0);
        for (index, actions) in turns.enumerate() {
            let actions = match actions.split_last() {
                Some((Action::Lot(_), _)) => break,
                Some((_, throws)) if index == wanted && dice == turn.dice => {
                    [throws, &[Action::Mark(id)]].concat()
                }
                // The earlier throws and keeps need not lead to other dice.
                _ if index == wanted => vec![Action::Throw(dice), Action::Mark(id)],
                _ => actions.to_vec(),
            };
            for action in actions {
                game.apply(action, &mut ()).ok()?;
            }
        }
        Some(game)
    }
}
