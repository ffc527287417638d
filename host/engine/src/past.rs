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
    /// Which roll of the turn brought them.
    pub roll: u8,
    /// What they were marked as.
    pub mark: Mark,
}

impl Game {
    /// Every turn that has ended, from the first.
    pub fn past_turns(&self) -> Vec<PastTurn> {
        let mut events: Vec<Event> = Vec::new();
        self.replay(usize::MAX, &mut events);
        let (mut turns, mut last_roll) = (Vec::new(), 0);
        for event in events {
            match event {
                Event::Rolled { roll, .. } => last_roll = roll,
                Event::Scored { seat, dice, mark } => turns.push(PastTurn {
                    round: turns.len() / self.cards().len() + 1,
                    seat,
                    dice,
                    roll: last_roll,
                    mark,
                }),
                Event::Kept { .. } | Event::Announced { .. } | Event::Finished(_) => {}
            }
        }
        turns
    }

    /// How many rolls a past turn allowed.
    pub fn rolls_allowed(&self, turn: PastTurn) -> u8 {
        let earlier = &self.card(turn.seat).marks()[..turn.round - 1];
        self.rules().rolls_in_turn(
            self.rules().boxes().len() - earlier.len(),
            earlier.last().map_or(0, |mark| mark.spare_rolls),
        )
    }

    /// The game as it would be if a turn had ended with other dice, on another roll or in
    /// another box, and all else had gone the same way, but for a lot. If the player has used
    /// up that box in other turns, the last of them trades boxes with this one. `None` if the
    /// rules would not allow some move.
    pub fn corrected(&self, turn: PastTurn, dice: Hand, roll: u8, id: BoxId) -> Option<Self> {
        let id = if self.rules()[id].copies().contains(turn.mark.id) {
            turn.mark.id
        } else {
            self.rules().next_copy(self.card(turn.seat).progress(), id)
        };
        let turns = self
            .history()
            .split_inclusive(|action| matches!(action, Action::Mark(_)));
        let mut game = self.rewound(0);
        for actions in turns {
            let is_own = game.seat() == turn.seat;
            let is_wanted = is_own && game.round() == turn.round;
            let ending_in = |throws: &[Action], id| self.ending_in(throws, id);
            let actions = match actions.split_last() {
                Some((Action::Lot(_), _)) => break,
                Some((_, throws)) if is_wanted && (dice, roll) == (turn.dice, turn.roll) => {
                    ending_in(throws, id)
                }
                // The earlier throws and keeps need not lead to other dice.
                _ if is_wanted => {
                    ending_in(&[game.as_recorded(Action::LaterThrow(dice, roll))], id)
                }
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

    /// A turn of these keeps and throws that ends in a box, which is announced if it must be.
    fn ending_in(&self, throws: &[Action], id: BoxId) -> Vec<Action> {
        let mut actions = throws.to_vec();
        actions.retain(|action| !matches!(action, Action::Announce(_)));
        if self.rules().announced_boxes().contains(id) {
            // An announcement needs a first roll before it, even if nobody told one.
            if let Some(&Action::LaterThrow(dice, _)) = actions.first() {
                actions.insert(0, Action::Throw(dice));
            }
            if actions.len() > 1 {
                actions.insert(1, Action::Announce(id));
            }
        }
        actions.push(Action::Mark(id));
        actions
    }
}
