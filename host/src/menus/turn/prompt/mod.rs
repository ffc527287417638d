//! The state of the turn prompt, and how each key changes it. Nothing here reads keys or draws.
//!
//! [`Prompt::press`] is the entry point. It hands each key on to the module for the list, the
//! dice, the boxes or typed numbers.

mod boxes;
mod dice;
mod list;
mod numbers;

use noppa_engine::{Action, BoxId, Face, Phase};

use super::dice_layout::DiceLayout;
use super::face_keys;
use super::mode::{Mode, Purpose};
use super::request::{ListItem, Request};
use crate::analysis::{Rarity, suggestions};
use crate::game::{Game, typed_dice};
use crate::menus::terminal::Key;
use crate::output::view::last_letter;
use crate::support::text::t;

/// What the prompt is used for. Only a game has a menu, and elsewhere Esc leaves at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Game,
    Tutorial,
    /// A single move is asked for, with no hint and no undo.
    Exercise,
}

/// The state of one decision.
pub struct Prompt {
    pub mode: Mode,
    /// The index of the selected item of the list.
    pub selected: usize,
    pub layout: DiceLayout,
    /// The indices in `layout` of the kept dice, in the order in which they were chosen.
    pub kept: Vec<usize>,
    /// The real dice typed so far.
    pub typed: Vec<Face>,
    /// The face that "add a die" adds.
    pub next_face: Face,
    /// Whether the dice are being typed as digits. Enter then means "done" and not "add a die".
    by_digits: bool,
    /// Whether a digit started the typing while earlier dice were still unmarked.
    is_typed_over: bool,
    /// If the dice are rare or score in the announced box, the dice that were kept when they came.
    /// Until the player changes `kept`, Enter marks a box rather than throwing such dice away.
    kept_on_good_roll: Option<Vec<usize>>,
    /// The boxes that the list offers, the likeliest choice first.
    suggested: Vec<BoxId>,
    /// The reason why the last key did nothing.
    pub error: Option<String>,
    /// The move that the player had in mind when asking for a hint.
    pub own_move: Option<Action>,
    /// The edition of the advice that the hint came from.
    pub hint_edition: usize,
    pub occasion: Occasion,
}

impl Prompt {
    /// The dice that were `kept` for the last throw stay kept, if the program can throw again.
    pub fn new(game: &Game, layout: &DiceLayout, kept: &[usize]) -> Self {
        let state = &game.state;
        let (mode, kept, typed) = match state.phase() {
            Phase::Choosing { .. } if state.rolls_left() > 0 && !game.flags.real_dice => {
                (Mode::Main, kept.to_vec(), Vec::new())
            }
            Phase::Throwing { kept } => (Mode::Typing, Vec::new(), kept.faces().collect()),
            _ => (Mode::Main, Vec::new(), Vec::new()),
        };
        let first_face = state.rules().dice_set().faces().next();
        let mut prompt = Self {
            mode,
            selected: 0,
            layout: layout.clone(),
            kept,
            typed,
            next_face: first_face.expect("a die has faces"),
            by_digits: false,
            is_typed_over: false,
            kept_on_good_roll: None,
            suggested: suggestions(state),
            error: None,
            own_move: None,
            hint_edition: 0,
            occasion: Occasion::Game,
        };
        if let Some(Rarity { id, .. }) = Rarity::on_table(state) {
            let rules = state.rules();
            let row = rules[id].definition_index();
            let is_other_row = |&other: &BoxId| rules[other].definition_index() != row;
            prompt.suggested.sort_by_key(is_other_row);
            // Someone who has kept four equal dice is throwing for a fifth, and risks nothing.
            let kept = prompt.kept_dice();
            let thrown = rules.dice_set().with_count(rules.dice() - kept.len());
            if !thrown
                .rolls()
                .all(|throw| rules[id].is_met(kept.plus(throw)))
            {
                prompt.kept_on_good_roll = Some(prompt.kept.clone());
                prompt.close(game);
            }
        } else if state.rolls().announced.is_some()
            && prompt.kept.is_empty()
            && state.legal_marks().iter().any(|mark| mark.scores())
        {
            prompt.kept_on_good_roll = Some(Vec::new());
            prompt.close(game);
        }
        prompt
    }

    pub fn open(&mut self, mode: Mode) {
        self.mode = mode;
        self.selected = 0;
    }

    /// Goes back to the mode that the position starts in.
    pub fn close(&mut self, game: &Game) {
        self.open(if game.state.dice().is_some() {
            Mode::Main
        } else {
            Mode::Typing
        });
        if self.kept_on_good_roll.as_ref() == Some(&self.kept) {
            let mut items = self.list_items(game).into_iter();
            self.selected = items.position(ListItem::is_mark).unwrap_or(0);
        }
    }

    /// Handles a key, and returns the request that it makes of the game, if any.
    pub fn press(&mut self, key: &Key, game: &Game) -> Option<Request> {
        self.error = None;
        self.by_digits &= !self.typed.is_empty();
        let sides = game.state.rules().dice_set().sides;
        let has_columns = has_columns(game);
        let is_face = |key: char| key.is_ascii_digit() || face_keys::face(key, sides).is_some();
        // Dice that stray Enters have added are not a throw, so they must not block a box's letter.
        let are_stray = !self.by_digits && !self.is_complete(game) && game.state.dice().is_none();
        if are_stray && matches!(key, Key::Char(letter) if letter.is_alphabetic()) {
            self.typed.clear();
        }
        self.by_digits |= *key == Key::Backspace || matches!(*key, Key::Char(key) if is_face(key));
        if let Mode::Question(claim, _) = self.mode {
            return self.answer_question(claim, key, game);
        }
        match *key {
            Key::Paste(_) => self.error = Some(t!("prompt-paste")),
            _ if self.type_points(key) => {}
            _ if matches!(self.mode, Mode::Roll(_)) => return self.answer_roll(key, game),
            Key::Tab | Key::BackTab if game.shows_one_card_at_a_time() => {
                return Some(Request::ShowRivals);
            }
            Key::Tab | Key::PageDown => return self.turn_page(1, game),
            Key::BackTab | Key::PageUp => return self.turn_page(-1, game),
            _ if Key::UNDO.contains(key) => return Some(Request::Undo),
            _ if Key::REDO.contains(key) => return Some(Request::Redo),
            Key::Backspace => return self.take_back(game),
            Key::Char(digit) if is_face(digit) => match self.mode {
                Mode::Box(id, _) if has_columns => self.point_at_column(id, digit, game),
                Mode::Box(_, Purpose::Points) => {
                    self.go_on_to_points(game);
                    self.type_points(key);
                }
                _ => self.press_face(digit, game),
            },
            // These keys need dice on the table, so they end the typing first.
            Key::Char(letter)
                if (letter.is_ascii_alphabetic() || matches!(letter, '!' | '?'))
                    && matches!(self.mode, Mode::Typing)
                    && !self.typed.is_empty() =>
            {
                match typed_dice::check_roll(self.typed_hand(), game.state.rules()) {
                    Ok(dice) => return self.use_dice(dice, Some(letter), game),
                    Err(error) => self.error = Some(error.to_string()),
                }
            }
            Key::Char(letter) if letter.is_ascii_alphabetic() => {
                self.point_at_row(letter.to_ascii_lowercase(), game)
            }
            Key::Char(letter) if letter.is_alphabetic() => {
                let last = last_letter(game.state.rules()).to_string();
                self.error = Some(t!("prompt-other-letter", last));
            }
            Key::Char('-') if matches!(self.mode, Mode::Box(_, Purpose::Points)) => {
                self.go_on_to_points(game);
                self.type_points(key);
            }
            Key::Char('#') if game.is_score_pad() => return Some(Request::EditCards),
            Key::Char('?') => return Some(Request::Hint),
            Key::Char('!') => self.point_to_announce(game),
            Key::Escape => match self.mode {
                Mode::Main if self.occasion != Occasion::Game => return Some(Request::Leave),
                Mode::Main => self.open(Mode::More),
                Mode::Typing if game.state.dice().is_none() && !self.typed.is_empty() => {
                    self.begin_typing(false)
                }
                Mode::Typing if game.state.dice().is_none() => self.open(Mode::More),
                _ => self.close(game),
            },
            _ => return self.navigate(key, game),
        }
        None
    }

    fn turn_page(&mut self, pages: isize, game: &Game) -> Option<Request> {
        if matches!(self.mode, Mode::Box(..)) {
            self.close(game);
        }
        Some(Request::TurnPage(pages))
    }

    /// Handles the arrows, Home, End, Enter and Space.
    fn navigate(&mut self, key: &Key, game: &Game) -> Option<Request> {
        let dice = usize::from(game.state.rules().dice());
        let items = self.list_items(game);
        let step = |index: usize, count: usize, forward: bool| {
            (index + if forward { 1 } else { count - 1 }) % count
        };
        let forward = matches!(key, Key::Down | Key::Right);
        match (key, &self.mode) {
            (Key::Enter | Key::Char(' ') | Key::Up, &Mode::Die(index)) => self.toggle(index),
            (Key::Left | Key::Right, &Mode::Die(index)) => {
                self.open(Mode::Die(step(index, dice, forward)))
            }
            (Key::Left | Key::Right, &Mode::Box(id, _)) if has_columns(game) => {
                self.point_onward(id, true, forward, game)
            }
            (Key::Down, Mode::Die(_))
            | (Key::Left, Mode::Box(..) | Mode::Points(_) | Mode::More | Mode::Hint(_)) => {
                self.close(game)
            }
            (Key::Left | Key::Right, Mode::Main) if items.contains(&ListItem::ChooseDice) => {
                self.open(Mode::Die(if forward { 0 } else { dice - 1 }));
            }
            (Key::Left | Key::Right, Mode::Typing) => {
                let dice = game.state.rules().dice_set();
                let index = step(self.next_face.index(), dice.sides.into(), forward);
                self.by_digits = false;
                self.next_face = dice.faces().nth(index).unwrap_or(self.next_face);
            }
            (Key::Up | Key::Down, &Mode::Box(id, _)) => self.point_onward(id, false, forward, game),
            (Key::Up | Key::Down, _) if !items.is_empty() => {
                self.selected = step(self.selected.min(items.len() - 1), items.len(), forward)
            }
            (Key::Home | Key::End, Mode::Die(_)) => {
                self.open(Mode::Die(if *key == Key::Home { 0 } else { dice - 1 }))
            }
            (Key::Home, _) => self.selected = 0,
            (Key::End, _) => self.selected = items.len().saturating_sub(1),
            (Key::Enter, _) => return self.choose(*items.get(self.selected)?, game),
            _ => {}
        }
        None
    }

    /// Handles Backspace.
    fn take_back(&mut self, game: &Game) -> Option<Request> {
        match self.mode {
            Mode::Typing if !self.typed.is_empty() => {
                self.typed.pop();
                self.selected = 0;
            }
            Mode::Main if can_retype(game) => return Some(Request::Retype),
            Mode::Main if game.flags.real_dice => self.error = Some(t!("prompt-dice-waited")),
            Mode::Main => {
                self.kept.pop();
                self.close(game);
            }
            Mode::Die(_) => drop(self.kept.pop()),
            _ => self.close(game),
        }
        None
    }
}

fn has_columns(game: &Game) -> bool {
    game.state.rules().columns().len() > 1
}

/// Whether undoing the last action would reopen this turn's real dice for typing.
fn can_retype(game: &Game) -> bool {
    let last = game.state.history().last();
    game.flags.real_dice
        && last.is_some_and(|action| action.is_part_of_turn() && action.marked().is_none())
}
