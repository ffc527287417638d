//! The pad: the cards of a game with real dice, with a cursor that goes to any cell, as a pencil
//! does on paper. It is also the screen on which an old paper card is typed in.
//!
//! This file has the screen and its keys. `entry.rs` puts typed points into a cell, `cell_menu.rs`
//! has everything else that can be done to a cell, and `dice.rs` asks for a turn's right dice.

mod cell_menu;
mod cursor;
mod dice;
mod entry;

use std::collections::BTreeMap;
use std::io;

use noppa_engine::{BoxId, Claim, Correction, GameState, Phase, Points, Seat};

use self::cursor::Cell;
use crate::game::Game;
use crate::menus::terminal::{self, Frame, Key, Screen, Update};
use crate::menus::widgets::points_entry::TypedPoints;
use crate::menus::widgets::{list, pager, points_entry};
use crate::output::view::card::Cards;
use crate::output::view::pad::PadView;
use crate::output::view::turn::{Message, MessageKind, Size};
use crate::output::view::{errors, narration};
use crate::referee::{Referee, RefereeError};
use crate::support::text::t;

/// Shows the pad until the players go back, or fill the last cell. `notice` is shown first. The
/// result is a notice about the last change, if there was any.
pub fn run(referee: &mut Referee, notice: Option<String>) -> io::Result<Option<String>> {
    let game = referee.game();
    let Some(cursor) = first_cell(game) else {
        return Ok(None);
    };
    let mut pad = Pad {
        cursor,
        typed: None,
        waiting: BTreeMap::new(),
        error: None,
        notice,
        has_changed: false,
        is_done: false,
        referee,
    };
    terminal::run(&mut pad)?;
    Ok(pad.notice.filter(|_| pad.has_changed))
}

/// A paper card is typed from the top. Otherwise the latest mark is the likeliest to be wrong.
fn first_cell(game: &Game) -> Option<Cell> {
    let top = *cursor::cells(game).first()?;
    Some(match game.typed_turns().last() {
        _ if game.paper_day.is_some() => top.or_next(game, |cell| cell.is_empty(game)),
        Some(turn) => Cell {
            seat: turn.seat,
            id: turn.mark.id,
        },
        None => top,
    })
}

struct Pad<'a> {
    referee: &'a mut Referee,
    cursor: Cell,
    /// The points that are being typed into the cursor's cell.
    typed: Option<TypedPoints>,
    /// Points from a paper card that the rules do not allow yet, such as those at the top of a
    /// column that is filled upward. Each is marked as soon as they do.
    waiting: BTreeMap<(Seat, BoxId), Points>,
    /// The reason why the last key did nothing.
    error: Option<String>,
    /// What the last change did.
    notice: Option<String>,
    has_changed: bool,
    is_done: bool,
}

impl Screen for &mut Pad<'_> {
    type Outcome = ();

    fn draw(&mut self, size: Size) -> Frame {
        let game = self.game();
        let view = PadView {
            cards: Cards {
                current: Some(self.cursor.seat),
                pointed_at: Some(self.cursor.id),
                pickable: game.state.rules().all_boxes(),
                typed: self.typed_points().or(self.points_at(self.cursor)),
                waiting: &self.waiting,
                ..Cards::new(game)
            },
            unsaved: self.referee.unsaved(),
            notice: self.notice.as_deref(),
            message: self.message(),
            keys: self.keys(),
        };
        view.draw(size).into()
    }

    fn press(&mut self, key: Key) -> io::Result<Option<()>> {
        self.error = None;
        let was_running = self.is_running();
        if let Some(typed) = points_entry::edit(self.typed, &key) {
            self.typed = typed;
            return Ok(None);
        }
        let (points, typed) = (self.typed_points(), self.typed.take());
        match (&key, points) {
            (Key::Paste(_), _) => self.error = Some(t!("prompt-paste")),
            (Key::Enter, Some(points)) => {
                let was_empty = self.points_at(self.cursor).is_none();
                if self.enter(points)? && self.is_paper() {
                    self.move_on(was_empty);
                }
            }
            (Key::Enter, None) if self.is_paper() && self.cursor.is_empty(self.game()) => {
                self.error = Some(t!("pad-type-first"));
            }
            (Key::Escape, Some(_)) => {}
            (Key::Escape, None) => {
                self.is_done = self.waiting.is_empty()
                    || list::confirm(t!("pad-leave-waiting"), t!("pad-leave-anyway"))?;
            }
            (Key::Enter, None) => self.show_cell_menu()?,
            (Key::Backspace | Key::Delete, None) => self.erase(),
            (_, None) if Key::UNDO.contains(&key) => self.undo(),
            (_, None) if Key::REDO.contains(&key) => match self.referee.redo() {
                Some(_) => self.note_change(t!("redone")),
                None => self.error = Some(t!("nothing-to-redo")),
            },
            // As in a spreadsheet, moving away accepts what has been typed.
            _ => match (self.cursor.moved(&key, self.game()), points) {
                (Some(next), None) => self.cursor = next,
                (Some(next), Some(points)) if self.enter(points)? => self.cursor = next,
                (Some(_), Some(_)) => {}
                (None, _) => self.typed = typed,
            },
        }
        // The result is shown as soon as the last cell has been filled.
        let has_ended = was_running && !self.is_running();
        Ok((self.is_done || has_ended).then_some(()))
    }

    fn update(&mut self) -> io::Result<Update<()>> {
        Ok(if pager::show_warnings()? {
            Update::Redraw
        } else {
            Update::WaitForKey
        })
    }
}

impl Pad<'_> {
    fn game(&self) -> &Game {
        self.referee.game()
    }

    fn typed_points(&self) -> Option<Points> {
        Some(
            self.typed?
                .points(&self.game().state.rules()[self.cursor.id]),
        )
    }

    fn is_paper(&self) -> bool {
        self.game().paper_day.is_some()
    }

    fn is_running(&self) -> bool {
        !matches!(self.game().state.phase(), Phase::Tied | Phase::Finished(_))
    }

    /// The points in a cell, or those that wait to go into it.
    fn points_at(&self, Cell { seat, id }: Cell) -> Option<Points> {
        let marked = self.game().state.card(seat).points(id);
        marked.or(self.waiting.get(&(seat, id)).copied())
    }

    /// After a cell of a paper card, the cursor goes on to the next empty cell. After a correction
    /// it only goes down, because the next numbers are likely to be corrections of the same card.
    fn move_on(&mut self, was_empty: bool) {
        let game = self.game();
        self.cursor = if was_empty {
            self.cursor
                .or_next(game, |cell| self.points_at(cell).is_none())
        } else {
            let below = self.cursor.moved(&Key::Down, game);
            below
                .filter(|below| below.id > self.cursor.id)
                .unwrap_or(self.cursor)
        };
    }

    fn note_change(&mut self, notice: String) {
        self.notice = Some(notice);
        self.has_changed = true;
    }

    /// Shows the reason if the referee has refused something.
    fn or_error<T>(&mut self, result: Result<T, RefereeError>) -> Option<T> {
        if let Err(error) = &result {
            self.error = Some(errors::referee_error(self.referee.game(), error));
        }
        result.ok()
    }

    /// Makes a correction, and returns whether the rules allowed it.
    fn correct(&mut self, correction: Correction) -> bool {
        let corrected = self.referee.correct(correction);
        match self.or_error(corrected) {
            Some(true) => self.note_change(narration::corrected(self.game(), correction)),
            Some(false) => self.notice = Some(t!("correct-unchanged")),
            None => return false,
        }
        true
    }

    fn erase(&mut self) {
        let Cell { seat, id } = self.cursor;
        self.waiting.remove(&(seat, id));
        if let Some(turn) = self.game().state.turn_that_filled(seat, id) {
            self.correct(Correction::Erase(turn));
        }
    }

    fn undo(&mut self) {
        let before = self.game().state.clone();
        let Some(undone) = self.referee.undo() else {
            self.error = Some(t!("nothing-to-undo"));
            return;
        };
        self.note_change(narration::undone(self.game(), undone));
        // The cursor goes to the cell that has changed. An undo may even take its player away.
        let game = self.referee.game();
        let cells = cursor::cells(game);
        let has_changed = |cell: &&Cell| {
            let points = |state: &GameState| state.card(cell.seat).points(cell.id);
            points(&before) != points(&game.state)
        };
        let own = cells.iter().find(|&&cell| cell == self.cursor);
        match cells.iter().find(has_changed).or(own).or(cells.first()) {
            Some(&cell) => self.cursor = cell,
            None => self.is_done = true,
        }
    }

    fn message(&self) -> Message {
        if let Some(error) = &self.error {
            return Message::new(MessageKind::Alert, error.clone());
        }
        let game = self.game();
        let Cell { seat, id } = self.cursor;
        let (player, name) = (game.name(seat), game.rulebook.box_name(id));
        let text = match (self.typed_points(), self.points_at(self.cursor)) {
            (Some(points), _) => t!("pad-typed", player, name, points),
            (None, None) => t!("pad-empty", player, name),
            (None, Some(_)) if self.cursor.is_empty(game) => t!("pad-waiting", player, name),
            (None, Some(points)) if self.may_have_jokers(Claim::new(id, points)) => {
                t!(
                    "pad-filled-jokers",
                    player,
                    name,
                    trigger = narration::joker_box_and_extra(game).0
                )
            }
            (None, Some(_)) => t!("pad-filled", player, name),
        };
        Message::new(MessageKind::Answer, text)
    }

    fn keys(&self) -> Vec<String> {
        if self.typed.is_some() {
            return vec![t!("key-mark"), t!("key-erase"), t!("key-back")];
        }
        let is_leaving = self.is_paper() && self.is_running();
        let has_menu = !self.is_paper() || !self.cursor.is_empty(self.game());
        let mut keys = vec![t!("key-move"), t!("key-points")];
        keys.extend(has_menu.then(|| t!("key-cell-menu")));
        keys.push(t!("key-undo"));
        keys.push(if is_leaving {
            t!("key-leave")
        } else {
            t!("key-back")
        });
        keys
    }
}
