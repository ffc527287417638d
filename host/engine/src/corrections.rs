//! Listing the finished turns of a game, and correcting one of them.

use crate::{Action, ActionError, BoxId, Claim, GameState, Hand, Mark, Seat};

/// A turn that has ended in a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastTurn {
    /// The round, counted from 1.
    pub round: usize,
    /// The player whose turn it was.
    pub seat: Seat,
    /// The final dice, which are empty if the player gave only the points.
    pub dice: Hand,
    /// The number of the roll that the turn ended on.
    pub roll: u8,
    pub mark: Mark,
}

/// The corrected way for a past turn to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnEnding {
    /// The final dice, the number of their roll, and the box that they go in.
    Dice(Hand, u8, BoxId),
    Points(Claim),
}

impl TurnEnding {
    /// The box that the turn ends in.
    pub fn id(self) -> BoxId {
        match self {
            Self::Dice(.., id) | Self::Points(Claim { id, .. }) => id,
        }
    }
}

impl GameState {
    /// Calls `visit` with each action of the history and the game as it was before that action.
    pub fn for_each_action(&self, mut visit: impl FnMut(&Self, Action)) {
        let mut game = self.rewound(0);
        for &action in self.history() {
            visit(&game, action);
            game.apply(action, &mut ())
                .expect("a game's own history is legal");
        }
    }

    /// Every finished turn, in the order of play.
    pub fn past_turns(&self) -> Vec<PastTurn> {
        let mut turns = Vec::new();
        self.for_each_action(|game, action| {
            let (dice, roll) = match action {
                Action::Mark(_) => (game.dice().unwrap_or_default(), game.rolls_made()),
                Action::Points(claim) => (Hand::EMPTY, claim.roll.unwrap_or(game.rolls_in_turn())),
                _ => return,
            };
            turns.push(PastTurn {
                round: game.round(),
                seat: game.seat(),
                dice,
                roll,
                mark: self.card(game.seat()).marks()[game.round() - 1],
            });
        });
        turns
    }

    /// How many rolls a past turn allowed.
    pub fn rolls_allowed(&self, turn: PastTurn) -> u8 {
        let earlier = &self.card(turn.seat).marks()[..turn.round - 1];
        self.rules().rolls_in_turn(
            self.rules().boxes().len() - earlier.len(),
            earlier.last().map_or(0, |mark| mark.saved_rolls),
        )
    }

    /// Supposing that `turn` had ended on `roll`, finds the player's first later turn that used
    /// more rolls than it would then have had. This can only happen with saved rolls.
    pub fn first_turn_short_of_rolls(&self, turn: PastTurn, roll: u8) -> Option<PastTurn> {
        let rules = self.rules();
        let mut unused = self.rolls_allowed(turn).checked_sub(roll)?;
        let is_later = |later: &PastTurn| later.seat == turn.seat && later.round > turn.round;
        let mut later_turns = self.past_turns().into_iter().filter(is_later);
        later_turns.find(|later| {
            let open = rules.boxes().len() + 1 - later.round;
            let allowed = rules.rolls_in_turn(open, rules.rolls_saved_from(unused));
            unused = allowed.saturating_sub(later.roll);
            later.roll > allowed
        })
    }

    /// The roll number to assume when a past turn's dice are corrected and the player gives none.
    ///
    /// If the number did not matter for the old dice, nobody was asked for it, and they were
    /// recorded as a first roll. The new dice must not earn a first-roll prize from that, so they
    /// count as the turn's last roll.
    pub fn likely_roll(&self, turn: PastTurn, dice: Hand) -> u8 {
        if turn.dice.is_empty() || self.roll_matters(turn.dice) || !self.roll_matters(dice) {
            turn.roll
        } else {
            self.rolls_allowed(turn)
        }
    }

    /// Returns the game as it would be if `turn` had ended with other dice, on another roll or in
    /// another box. All other actions stay the same, except that a lot has to be drawn again.
    ///
    /// If the player has filled that box in another turn, the two turns swap boxes. Returns `None`
    /// if some action would then be illegal.
    pub fn corrected(&self, turn: PastTurn, dice: Hand, roll: u8, id: BoxId) -> Option<Self> {
        self.with_ending(turn, TurnEnding::Dice(dice, roll, id))
            .ok()
    }

    /// Like [`GameState::corrected`], but takes any ending and reports why an action would be
    /// illegal.
    pub fn with_ending(&self, turn: PastTurn, ending: TurnEnding) -> Result<Self, ActionError> {
        let rules = self.rules();
        let card = self.card(turn.seat);
        let id = if rules[ending.id()].copies().contains(turn.mark.id) {
            turn.mark.id
        } else {
            rules.next_copy(card.progress(), ending.id())
        };
        let traded = card.marks().iter().position(|mark| mark.id == id);
        let mut actions = Vec::new();
        let mut steps = Vec::new();
        self.for_each_action(|game, action| {
            let is_own = action.is_part_of_turn() && game.seat() == turn.seat;
            let is_wanted = is_own && game.round() == turn.round;
            let is_traded = is_own && Some(game.round() - 1) == traded;
            if !is_wanted && !is_traded {
                return actions.extend((!matches!(action, Action::Lot(_))).then_some(action));
            }
            if action.marked().is_none() {
                return steps.push(action);
            }
            let steps = std::mem::take(&mut steps);
            actions.extend(match (is_wanted.then_some(ending), action) {
                (Some(TurnEnding::Points(claim)), _) => vec![Action::Points(Claim { id, ..claim })],
                (Some(TurnEnding::Dice(dice, roll, _)), _)
                    if (dice, roll) == (turn.dice, turn.roll) =>
                {
                    self.ending_in(&steps, id)
                }
                // The recorded throws and keeps may not fit the new dice, so they are dropped.
                (Some(TurnEnding::Dice(dice, 1, _)), _) => {
                    self.ending_in(&[Action::Throw(dice)], id)
                }
                (Some(TurnEnding::Dice(dice, roll, _)), _) => {
                    self.ending_in(&[Action::LaterThrow(dice, roll)], id)
                }
                (None, Action::Points(claim)) => vec![Action::Points(Claim {
                    id: turn.mark.id,
                    ..claim
                })],
                (None, _) => self.ending_in(&steps, turn.mark.id),
            });
        });
        let mut game = self.rewound(0);
        for action in actions {
            game.apply(action, &mut ())?;
        }
        Ok(game)
    }

    /// Returns the actions of a turn that has these keeps and throws and ends in the box `id`. An
    /// announcement is added if the box needs one.
    fn ending_in(&self, throws: &[Action], id: BoxId) -> Vec<Action> {
        let mut actions = throws.to_vec();
        actions.retain(|action| !matches!(action, Action::Announce(_)));
        if self.rules().announced_boxes().contains(id) {
            // An announcement must follow a first roll, so one is added if none was entered.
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
