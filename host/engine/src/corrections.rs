//! Listing the finished turns of a game, and correcting the game afterwards.

use crate::{
    Action, ActionError, Award, BoxId, Claim, GameState, Hand, Mark, Phase, RollNumber, Seat,
};

/// A turn that has ended in a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastTurn {
    /// The round, counted from 1.
    pub round: usize,
    /// The player whose turn it was.
    pub seat: Seat,
    /// The final dice, which are empty if the player gave only the points.
    pub dice: Hand,
    /// The roll that the turn ended on.
    pub roll: RollNumber,
    pub mark: Mark,
}

/// A change to something that happened earlier in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    /// The turn ended in another way. If the player has filled that box in another turn, the two
    /// turns trade boxes.
    Ending(PastTurn, TurnEnding),
    /// The turn was another player's.
    Player(PastTurn, Seat),
    /// The players of these two turns were mixed up, so each gets the other's turn.
    Swap(PastTurn, PastTurn),
    /// The turn was never played.
    Erase(PastTurn),
    /// This player's paper card has another number of joker extras.
    Jokers(Seat, u8),
}

/// An action, and the player and the round of the turn that it belongs to, if any.
#[derive(Clone, Copy)]
struct Step {
    turn: Option<(Seat, usize)>,
    action: Action,
}

impl Step {
    fn is_of(self, turn: PastTurn) -> bool {
        self.turn == Some((turn.seat, turn.round))
    }
}

/// The corrected way for a past turn to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnEnding {
    /// The final dice, the number of their roll, and the box that they go in.
    Dice(Hand, RollNumber, BoxId),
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
                Action::Mark(_) => (game.dice().unwrap_or_default(), game.rolls().latest()),
                Action::Points(claim) => {
                    let number = claim.roll.unwrap_or(game.rolls_in_turn());
                    (
                        Hand::EMPTY,
                        game.rules().roll_number(number, claim.is_served),
                    )
                }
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
            unused = allowed.saturating_sub(later.roll.number);
            later.roll.number > allowed
        })
    }

    /// The roll number to assume when a past turn's dice are corrected and the player gives none.
    ///
    /// If the number did not matter for the old dice, nobody was asked for it, and they were
    /// recorded as a first roll. The new dice must not earn a first-roll prize from that, so they
    /// count as the turn's last roll.
    pub fn likely_roll(&self, turn: PastTurn, dice: Hand) -> RollNumber {
        if turn.dice.is_empty() || self.roll_matters(turn.dice) || !self.roll_matters(dice) {
            turn.roll
        } else {
            self.rolls_allowed(turn).into()
        }
    }

    /// The turn in which a player filled a box.
    pub fn turn_that_filled(&self, seat: Seat, id: BoxId) -> Option<PastTurn> {
        let mut turns = self.past_turns().into_iter();
        turns.find(|turn| (turn.seat, turn.mark.id) == (seat, id))
    }

    /// Whether a corrected claim would earn more if it was a joker, so that the player must be asked.
    pub fn joker_matters(&self, turn: PastTurn, claim: Claim) -> bool {
        let total = |is_joker| {
            let ending = TurnEnding::Points(Claim { is_joker, ..claim });
            let corrected = self.corrected(Correction::Ending(turn, ending)).ok()?;
            Some(corrected.card(turn.seat).total())
        };
        self.counted_jokers(turn.seat).is_none()
            && matches!((total(false), total(true)), (Some(without), Some(with)) if with > without)
    }

    /// Returns the game as it would be with this correction, or the reason why some action would
    /// then be illegal.
    ///
    /// Every other turn stays with its player, even if it is then out of turn. A tie stays settled
    /// as it was, if the same players are still tied.
    pub fn corrected(&self, correction: Correction) -> Result<Self, ActionError> {
        let mut steps = self.steps();
        match correction {
            Correction::Ending(turn, ending) => self.change_ending(&mut steps, turn, ending),
            Correction::Player(turn, seat) => hand_over(&mut steps, &[(turn, seat)]),
            Correction::Swap(one, other) => {
                hand_over(&mut steps, &[(one, other.seat), (other, one.seat)]);
            }
            Correction::Erase(turn) => steps.retain(|step| !step.is_of(turn)),
            Correction::Jokers(seat, count) => {
                let is_old = |action| matches!(action, Action::Jokers(owner, _) if owner == seat);
                let old = steps.iter_mut().find(|step| is_old(step.action));
                old.ok_or(ActionError::TooManyJokers(0))?.action = Action::Jokers(seat, count);
            }
        }
        let mut game = self.rewound(0);
        for Step { turn, action } in steps {
            if let Some((seat, _)) = turn.filter(|&(seat, _)| seat != game.seat()) {
                game.apply(Action::Turn(seat), &mut ())?;
            }
            match action {
                Action::Turn(_) => {}
                // A roll that wins makes no mark, so a mark cannot be corrected into one.
                Action::Points(_) if game.as_recorded(action) == Action::WinningRoll => {
                    return Err(ActionError::GameOver);
                }
                _ => game.apply(action, &mut ())?,
            }
        }
        match correction {
            Correction::Player(turn, _) | Correction::Erase(turn) => {
                self.check_jokers_stay(&game, &[turn])?
            }
            Correction::Swap(one, other) => self.check_jokers_stay(&game, &[one, other])?,
            Correction::Ending(..) | Correction::Jokers(..) => {}
        }
        if let Some(&settled) = self.history().last().filter(|last| last.settles_tie())
            && game.phase() == Phase::Tied
            && game.leaders() == self.leaders()
        {
            game.apply(settled, &mut ())?;
        }
        Ok(game)
    }

    /// Checks that no other turn has lost its joker extra by these turns leaving their cards.
    /// Filling the box again would not bring the extra back, since that mark would come too late.
    fn check_jokers_stay(&self, corrected: &Self, moved: &[PastTurn]) -> Result<(), ActionError> {
        let extra = |mark: &Mark| mark.awarded(Award::Joker);
        for turn in self
            .past_turns()
            .into_iter()
            .filter(|turn| !moved.contains(turn))
        {
            let mut marks = corrected.card(turn.seat).marks().iter();
            if marks.any(|mark| mark.id == turn.mark.id && extra(mark) < extra(&turn.mark)) {
                return Err(ActionError::NoSuchJoker(turn.mark.id, turn.mark.points));
            }
        }
        Ok(())
    }

    /// The history without the settling of a tie. Giving someone the turn counts as the first step
    /// of that turn.
    fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.for_each_action(|game, action| {
            let seat = match action {
                Action::Turn(seat) => Some(seat),
                _ => action.is_part_of_turn().then(|| game.seat()),
            };
            let turn = seat.map(|seat| (seat, game.card(seat).marks().len() + 1));
            steps.push(Step { turn, action });
        });
        steps.retain(|step| !step.action.settles_tie());
        steps
    }

    fn change_ending(&self, steps: &mut Vec<Step>, turn: PastTurn, ending: TurnEnding) {
        let rules = self.rules();
        let id = if rules[ending.id()].copies().contains(turn.mark.id) {
            turn.mark.id
        } else {
            rules.next_copy(self.card(turn.seat).progress(), ending.id())
        };
        let traded = self.turn_that_filled(turn.seat, id);
        if let Some(traded) = traded.filter(|&traded| traded != turn) {
            replace_turn(steps, traded, |actions| match actions.last() {
                Some(&Action::Points(claim)) => vec![Action::Points(Claim {
                    id: turn.mark.id,
                    ..claim
                })],
                _ => self.ending_in(traded, actions, turn.mark.id),
            });
        }
        replace_turn(steps, turn, |actions| match ending {
            TurnEnding::Points(claim) => vec![Action::Points(Claim { id, ..claim })],
            TurnEnding::Dice(dice, roll, _) if (dice, roll) == (turn.dice, turn.roll) => {
                self.ending_in(turn, actions, id)
            }
            // The recorded throws and keeps may not fit the new dice, so they are dropped.
            TurnEnding::Dice(dice, RollNumber { number: 1, .. }, _) => {
                self.ending_in(turn, &[Action::Throw(dice)], id)
            }
            TurnEnding::Dice(dice, roll, _) => {
                self.ending_in(turn, &[Action::LaterThrow(dice, roll)], id)
            }
        });
    }

    /// Returns the keeps and throws among a turn's actions, followed by a mark in the box `id`. The
    /// box is announced if the player announced another one, or if the mark needs that.
    fn ending_in(&self, turn: PastTurn, played: &[Action], id: BoxId) -> Vec<Action> {
        let rules = self.rules();
        let mut actions = played.to_vec();
        actions.retain(|action| action.thrown().is_some() || matches!(action, Action::Keep(_)));
        let (is_first_roll, is_served) = match actions[..] {
            [Action::Throw(_)] => (true, false),
            [.., Action::LaterThrow(_, roll)] => (false, roll.is_served),
            [.., Action::Keep(Hand::EMPTY), Action::Throw(_)] => (false, true),
            _ => (false, false),
        };
        let earlier = self.card(turn.seat).marks()[..turn.round - 1].iter();
        let open = rules.all_boxes() - earlier.map(|mark| mark.id).collect();
        let can_do_without = is_served
            && rules.serves()
            && !(open - rules.announced_boxes()).is_empty()
            && !played
                .iter()
                .any(|action| matches!(action, Action::Announce(_)));
        if rules.announced_boxes().contains(id) && !is_first_roll && !can_do_without {
            // An announcement must follow a first roll, so one is added if none was entered.
            if let Some(&Action::LaterThrow(dice, _)) = actions.first() {
                actions.insert(0, Action::Throw(dice));
            }
            actions.insert(actions.len().min(1), Action::Announce(id));
        }
        actions.push(Action::Mark(id));
        actions
    }
}

/// Gives each of these turns to the player beside it.
fn hand_over(steps: &mut [Step], turns: &[(PastTurn, Seat)]) {
    for step in steps {
        if let Some(&(turn, seat)) = turns.iter().find(|(turn, _)| step.is_of(*turn)) {
            step.turn = Some((seat, turn.round));
        }
    }
}

/// Replaces the actions of a turn. The new actions all stand where the turn's mark stood.
fn replace_turn(
    steps: &mut Vec<Step>,
    turn: PastTurn,
    replace: impl FnOnce(&[Action]) -> Vec<Action>,
) {
    let Some(last) = steps.iter().rposition(|step| step.is_of(turn)) else {
        return;
    };
    let old = steps.extract_if(.., |step| step.is_of(turn));
    let old: Vec<Action> = old.map(|step| step.action).collect();
    let place = last + 1 - old.len();
    let turn = Some((turn.seat, turn.round));
    let new = replace(&old).into_iter();
    steps.splice(place..place, new.map(|action| Step { turn, action }));
}
