//! Puts typed points into the cursor's cell, after any question that their result depends on.

use std::io;

use noppa_engine::{
    Action, ActionError, Claim, ClaimQuestion, Correction, GameState, PastTurn, Points, Seat,
    TurnEnding,
};

use super::Pad;
use super::cursor::Cell;
use crate::menus::widgets::heading::{Heading, titled};
use crate::menus::widgets::list;
use crate::menus::widgets::question::{AskError, ask_number, unless_back};
use crate::output::view::{errors, narration};
use crate::support::text::t;

impl Pad<'_> {
    /// Returns whether the cell has taken the points.
    pub(super) fn enter(&mut self, points: Points) -> io::Result<bool> {
        let Cell { seat, id } = self.cursor;
        let claim = Claim::new(id, points);
        let entered = match self.game().state.turn_that_filled(seat, id) {
            Some(turn) => self.change(turn, claim),
            None if self.is_paper() => self.copy_from_paper(claim),
            None => self.fill(claim),
        };
        Ok(unless_back(entered)?.unwrap_or(false))
    }

    /// A heading whose title names the cursor's cell.
    pub(super) fn heading(&self) -> Heading {
        let Cell { seat, id } = self.cursor;
        let game = self.game();
        titled(format!(
            "{}: {}",
            game.name(seat),
            game.rulebook.box_name(id)
        ))
    }

    fn ask(&self, claim: Claim, question: ClaimQuestion) -> Result<Claim, AskError> {
        let text = narration::claim_question(self.game(), claim, question);
        let answers = [
            (narration::claim_answer(question, false), claim),
            (
                narration::claim_answer(question, true),
                question.confirm(claim),
            ),
        ];
        list::choose(&self.heading().with([text]), &answers, None)?.ok_or(AskError::Back)
    }

    /// Fills an empty cell of a game under way, in or out of turn.
    fn fill(&mut self, mut claim: Claim) -> Result<bool, AskError> {
        let seat = self.cursor.seat;
        let state = match state_for(&self.game().state, seat, claim) {
            Ok(state) => state,
            Err(error) => {
                self.refuse(error);
                return Ok(false);
            }
        };
        let mut answered = None;
        while let Some(question) = state.question_about(claim, answered) {
            claim = self.ask(claim, question)?;
            answered = Some(question);
        }
        if let Some(rolls) = state.possible_roll_numbers_for_claim() {
            let heading = self.heading().with([t!("prompt-which-last-roll")]);
            let usual = state.rules().rolls().clamp(*rolls.start(), *rolls.end());
            claim.roll = Some(ask_number(heading, rolls, usual)?.ok_or(AskError::Back)?);
        }
        Ok(self.mark(seat, claim))
    }

    /// Says why the cursor's player cannot make a claim. The message depends on that player's card.
    fn refuse(&mut self, error: ActionError) {
        let mut game = self.game().clone();
        game.state = game
            .state
            .at_turn_of(self.cursor.seat)
            .unwrap_or(game.state);
        self.error = Some(errors::action_error(&game, error));
    }

    fn mark(&mut self, seat: Seat, claim: Claim) -> bool {
        let before = self.game().state.card(seat).marks().len();
        let actions = [Action::Turn(seat), Action::Points(claim)];
        let played = actions
            .into_iter()
            .try_for_each(|action| self.referee.play(action, &mut ()));
        let is_played = self.or_error(played).is_some();
        if is_played {
            // A first roll that wins makes no mark.
            let mark = self.game().state.card(seat).marks().get(before);
            let notice = mark.map(|&mark| narration::marked(self.game(), seat, mark));
            self.note_change(notice.unwrap_or_default());
        }
        is_played
    }

    /// Gives a filled cell other points.
    fn change(&mut self, turn: PastTurn, mut claim: Claim) -> Result<bool, AskError> {
        // The turn's dice are worth keeping, for the review.
        if claim.points == turn.mark.points && !turn.dice.is_empty() {
            self.notice = Some(t!("correct-unchanged"));
            return Ok(true);
        }
        let state = &self.game().state;
        let last_roll = state.rolls_allowed(turn);
        let asks_roll = state.rules().saves_rolls() && !self.is_paper();
        claim.roll = asks_roll.then_some(turn.roll.number);
        let correction = |claim| Correction::Ending(turn, TurnEnding::Points(claim));
        claim = self.with_joker_answer(turn, claim)?;
        if asks_roll && last_roll > 1 && state.corrected(correction(claim)).is_ok() {
            let heading = self.heading().with([t!("prompt-which-last-roll")]);
            claim.roll =
                Some(ask_number(heading, 1..=last_roll, turn.roll.number)?.ok_or(AskError::Back)?);
        }
        Ok(self.correct(correction(claim)))
    }

    /// Asks whether a turn that is corrected to this claim was a joker, if that matters.
    pub(super) fn with_joker_answer(
        &self,
        turn: PastTurn,
        claim: Claim,
    ) -> Result<Claim, AskError> {
        if self.game().state.joker_matters(turn, claim) {
            self.ask(claim, ClaimQuestion::Joker)
        } else {
            Ok(claim)
        }
    }

    /// Fills an empty cell from a paper card. That card does not show the order of the turns, so
    /// points that the rules do not allow yet wait until they do.
    fn copy_from_paper(&mut self, claim: Claim) -> Result<bool, AskError> {
        let Cell { seat, id } = self.cursor;
        let state = &self.game().state;
        let possible = state.rules()[id].possible_points();
        match state_for(state, seat, claim) {
            Ok(_) => {}
            Err(
                ActionError::OutOfOrder(_)
                | ActionError::FillFirst(_)
                | ActionError::NoSuchPoints(..),
            ) if possible.contains(&claim.points) => {}
            Err(ActionError::OutOfOrder(_) | ActionError::FillFirst(_)) => {
                let game = self.game();
                self.error = Some(errors::no_such_points(game, id, claim.points, &possible));
                return Ok(false);
            }
            Err(error) => {
                self.refuse(error);
                return Ok(false);
            }
        }
        let mut others = state.rules().all_boxes().without(id).iter();
        if others.all(|id| self.points_at(Cell { seat, id }).is_some())
            && self.may_have_jokers(claim)
        {
            self.ask_jokers()?;
        }
        self.waiting.insert((seat, id), claim.points);
        self.mark_waiting_points();
        Ok(true)
    }

    fn mark_waiting_points(&mut self) {
        while let Some((seat, claim)) = self.first_allowed_waiting() {
            self.waiting.remove(&(seat, claim.id));
            self.mark(seat, claim);
        }
        // Once every cell has been typed, nothing more can come that would allow the rest.
        let cells = super::cursor::cells(self.game());
        if cells.iter().all(|&cell| self.points_at(cell).is_some()) && !self.waiting.is_empty() {
            self.error = Some(t!("pad-still-waiting"));
        }
    }

    fn first_allowed_waiting(&self) -> Option<(Seat, Claim)> {
        let waiting = self.waiting.iter();
        let mut claims = waiting.map(|(&(seat, id), &points)| (seat, Claim::new(id, points)));
        claims.find(|&(seat, claim)| state_for(&self.game().state, seat, claim).is_ok())
    }

    /// Whether the cursor's card is from paper, and has points in the joker's box with this claim.
    pub(super) fn may_have_jokers(&self, claim: Claim) -> bool {
        let (state, seat) = (&self.game().state, self.cursor.seat);
        let has_points = |id| {
            let points = (id == claim.id).then_some(claim.points);
            points.or(self.points_at(Cell { seat, id })) > Some(0)
        };
        state.counted_jokers(seat).is_some()
            && state.rules().paying_joker_box().is_some_and(has_points)
    }

    /// Asks how many joker extras the cursor's paper card shows.
    pub(super) fn ask_jokers(&mut self) -> Result<(), AskError> {
        let (game, seat) = (self.game(), self.cursor.seat);
        let (trigger, extra) = narration::joker_box_and_extra(game);
        let title = t!("pad-jokers-title", player = game.name(seat), trigger);
        let heading = titled(title).with([t!("pad-jokers", extra)]);
        let before = game.state.counted_jokers(seat).unwrap_or(0);
        let count = ask_number(heading, 0..=game.state.rules().max_jokers(), before)?;
        self.correct(Correction::Jokers(seat, count.ok_or(AskError::Back)?));
        Ok(())
    }
}

/// The game with this player to move, if they may then make the claim.
fn state_for(state: &GameState, seat: Seat, claim: Claim) -> Result<GameState, ActionError> {
    let state = state.at_turn_of(seat)?;
    state.mark_for_claim(claim)?;
    Ok(state)
}
