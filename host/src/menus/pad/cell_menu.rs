//! The menu that Enter opens on a cell.

use std::io;

use noppa_engine::{Action, Award, BoxId, Claim, Correction, PastTurn, Seat, TurnEnding};

use super::cursor::Cell;
use super::{Pad, dice};
use crate::menus::widgets::heading::titled;
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::question::{ask_number, unless_back};
use crate::output::view::narration;
use crate::support::text::t;

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Points,
    GiveTurn,
    Dice(PastTurn),
    OtherBox(PastTurn),
    HandOver(PastTurn, Seat),
    Correct(Correction),
    Jokers,
}

impl Pad<'_> {
    pub(super) fn show_cell_menu(&mut self) -> io::Result<()> {
        let Cell { seat, id } = self.cursor;
        let turn = self.game().state.turn_that_filled(seat, id);
        let menu = self.cell_menu(turn);
        let heading = self.heading().with(turn.map(|turn| describe(self, turn)));
        let mut selected = None;
        // A question that is left with Esc leads back to this menu.
        while let Some(item) = menu.choose_from(&heading, &mut selected)? {
            let is_answered = match item {
                MenuItem::Points => self.ask_points()?,
                MenuItem::GiveTurn => {
                    self.give_turn(seat);
                    true
                }
                MenuItem::Dice(turn) => {
                    let ending = dice::ask_dice_and_box(self.game(), turn)?;
                    ending
                        .map(|ending| self.end_otherwise(turn, ending))
                        .is_some()
                }
                MenuItem::OtherBox(turn) => self.ask_other_box(turn)?,
                MenuItem::HandOver(turn, seat) => self.hand_over(turn, seat).map(|()| true)?,
                MenuItem::Correct(correction) => {
                    self.correct(correction);
                    true
                }
                MenuItem::Jokers => unless_back(self.ask_jokers())?.is_some(),
            };
            if is_answered {
                break;
            }
        }
        Ok(())
    }

    fn cell_menu(&self, turn: Option<PastTurn>) -> Menu<MenuItem> {
        let game = self.game();
        let Cell { seat, id } = self.cursor;
        let mut menu = Menu::new();
        let Some(turn) = turn else {
            menu.item(t!("pad-fill"), MenuItem::Points);
            menu.item(
                t!("pad-give-turn", player = game.name(seat)),
                MenuItem::GiveTurn,
            );
            return menu;
        };
        menu.item(t!("pad-change"), MenuItem::Points);
        if !self.is_paper() {
            menu.item(t!("pad-dice"), MenuItem::Dice(turn));
        }
        menu.item(t!("pad-other-box"), MenuItem::OtherBox(turn));
        for other in game
            .state
            .seats()
            .filter(|&other| other != seat && game.types_dice(other))
        {
            let player = game.name(other);
            let is_open = game.state.card(other).has_room_in(game.state.rules(), id);
            match game.state.turn_that_filled(other, id).filter(|_| !is_open) {
                Some(others) => menu.item(
                    t!("pad-swap", player, points = others.mark.points),
                    MenuItem::Correct(Correction::Swap(turn, others)),
                ),
                None => menu.item(t!("pad-hand-over", player), MenuItem::HandOver(turn, other)),
            };
        }
        menu.item(t!("pad-erase"), MenuItem::Correct(Correction::Erase(turn)));
        if self.may_have_jokers(Claim::new(id, turn.mark.points)) {
            let (trigger, _) = narration::joker_box_and_extra(game);
            menu.item(t!("pad-change-jokers", trigger), MenuItem::Jokers);
        }
        menu
    }

    /// Returns false if the player goes back.
    fn ask_points(&mut self) -> io::Result<bool> {
        let range = self.game().state.rules()[self.cursor.id].points_range();
        let current = self.points_at(self.cursor).unwrap_or(*range.start());
        let Some(points) = ask_number(self.heading(), range, current)? else {
            return Ok(false);
        };
        self.enter(points)?;
        Ok(true)
    }

    /// Leaves the pad for the turn screen, on which dice can be typed.
    fn give_turn(&mut self, seat: Seat) {
        let given = self.referee.play(Action::Turn(seat), &mut ());
        if self.or_error(given).is_some() {
            self.note_change(t!("turn-given", player = self.game().name(seat)));
            self.is_done = true;
        }
    }

    /// Gives a turn to another player, on whose card its points may have been a joker.
    fn hand_over(&mut self, turn: PastTurn, seat: Seat) -> io::Result<()> {
        if !self.correct(Correction::Player(turn, seat)) {
            return Ok(());
        }
        self.cursor.seat = seat;
        let state = &self.game().state;
        let handed = state.turn_that_filled(seat, turn.mark.id);
        let claim = Claim::new(turn.mark.id, turn.mark.points);
        if handed.is_some_and(|turn| {
            turn.dice.is_empty()
                && turn.mark.awarded(Award::Joker) == 0
                && state.joker_matters(turn, claim)
        }) {
            let notice = self.notice.clone();
            self.enter(claim.points)?;
            self.notice = notice;
        }
        Ok(())
    }

    fn end_otherwise(&mut self, turn: PastTurn, ending: TurnEnding) {
        if self.correct(Correction::Ending(turn, ending)) {
            self.cursor.id = self.game().state.card(turn.seat).marks()[turn.round - 1].id;
        }
    }

    /// Moves a turn to another box. Returns false if the player goes back.
    fn ask_other_box(&mut self, turn: PastTurn) -> io::Result<bool> {
        let ending = if turn.dice.is_empty() {
            self.ask_box_and_points(turn)?
        } else {
            dice::ask_box(self.game(), turn, turn.dice, turn.roll)?
        };
        Ok(ending
            .map(|ending| self.end_otherwise(turn, ending))
            .is_some())
    }

    fn ask_box_and_points(&self, turn: PastTurn) -> io::Result<Option<TurnEnding>> {
        let game = self.game();
        let (rules, open) = (
            game.state.rules(),
            game.state.card(turn.seat).progress().open(),
        );
        let mut menu: Menu<BoxId> = Menu::new();
        for id in dice::boxes(game) {
            menu.item(game.rulebook.box_name(id), id)
                .value(dice::filled_note(game, turn, id));
        }
        let which_box = self.heading().with([t!("correct-points")]);
        let mut selected = rules.distinct_boxes().iter().find(|&id| open.contains(id));
        while let Some(id) = menu.choose_from(&which_box, &mut selected)? {
            let roll = rules.saves_rolls().then_some(turn.roll.number);
            let claim = |points| Claim {
                roll,
                ..Claim::new(id, points)
            };
            let (least, most) = rules[id].points_range().into_inner();
            // Any box can be struck, so a refusal here is about the box and not about its points.
            let is_taken = dice::is_taken_by_another_turn(game, turn, id);
            if is_taken && dice::warn_if_refused(game, turn, TurnEnding::Points(claim(least))) {
                continue;
            }
            let how_many = titled(t!("correct-how-many", name = game.rulebook.box_name(id)));
            let default = turn.mark.points.clamp(least, most);
            let Some(points) = ask_number(how_many, least..=most, default)? else {
                continue;
            };
            if let Some(claim) = unless_back(self.with_joker_answer(turn, claim(points)))? {
                return Ok(Some(TurnEnding::Points(claim)));
            }
        }
        Ok(None)
    }
}

/// "Marked in round 3 for 18, with the dice 1 2 6 6 6."
fn describe(pad: &Pad, turn: PastTurn) -> String {
    let (round, points) = (turn.round, narration::gain(turn.mark));
    if pad.is_paper() {
        t!("pad-holds", points = turn.mark.points)
    } else if turn.dice.is_empty() {
        t!("pad-marked", round, points)
    } else {
        t!(
            "pad-marked-dice",
            round,
            points,
            dice = turn.dice.to_string()
        )
    }
}
