//! The state of the turn prompt, and how each key changes it. Nothing here reads keys or draws.
//!
//! [`Prompt::press`] is the entry point. The `impl` blocks after it cover the list, the dice, the
//! boxes, and typed points and roll numbers.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use noppa_engine::{Action, ActionError, BoxId, BoxSet, Claim, Face, Hand, Phase, Points};

use super::dice_layout::DiceLayout;
use super::face_keys;
use super::mode::{Mode, PointsEntry, Purpose, RollQuestion, TypedThrow};
use super::request::{ListItem, Request};
use crate::analysis::{Rarity, suggestions};
use crate::game::typed_dice::DiceError;
use crate::game::{Game, typed_dice};
use crate::menus::terminal::Key;
use crate::output::view::{errors, last_letter, letter};
use crate::support::text::t;

/// A digit that would take the typed points past this is ignored.
const MAX_TYPED_POINTS: Points = 99_999;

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
    /// An exercise asks for a single move, and has no menu.
    pub is_exercise: bool,
}

// Starting, changing the mode, and taking keys.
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
            is_exercise: false,
        };
        if let Some(Rarity { id, .. }) = Rarity::on_table(state) {
            let rules = state.rules();
            let row = rules[id].definition_index();
            let is_other_row = |&other: &BoxId| rules[other].definition_index() != row;
            prompt.suggested.sort_by_key(is_other_row);
            prompt.kept_on_good_roll = Some(prompt.kept.clone());
            prompt.close(game);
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
            let is_mark =
                |item: &ListItem| matches!(item, ListItem::Request(Request::Play(Action::Mark(_))));
            self.selected = self.list_items(game).iter().position(is_mark).unwrap_or(0);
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
        match *key {
            Key::Paste(_) => self.error = Some(t!("prompt-paste")),
            _ if self.type_points(key) => {}
            _ if matches!(self.mode, Mode::Roll(_)) => return self.answer_roll(key, game),
            Key::Tab | Key::BackTab if game.shows_one_card_at_a_time() => {
                return Some(Request::ShowRivals);
            }
            Key::Tab | Key::PageDown => return self.turn_page(1, game),
            Key::BackTab | Key::PageUp => return self.turn_page(-1, game),
            Key::Char('?') => return Some(Request::Hint),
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
            Key::Char(letter)
                if (letter.is_ascii_alphabetic() || letter == '!')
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
            Key::Char('!') => self.point_to_announce(game),
            Key::Escape => match self.mode {
                Mode::Main if self.is_exercise => return Some(Request::Leave),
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

// The list of choices.
impl Prompt {
    pub fn list_items(&self, game: &Game) -> Vec<ListItem> {
        let has_dice = game.state.dice().is_some();
        match &self.mode {
            Mode::Main => self.main_items(game),
            Mode::Box(id, purpose) => vec![purpose.list_item(*id)],
            Mode::Points(entry) => entry.list_items(),
            Mode::Die(_) => self.throw_item(game).into_iter().collect(),
            Mode::Typing => {
                let mut items = vec![if self.is_complete(game) {
                    ListItem::UseTyped
                } else {
                    ListItem::AddDie
                }];
                if !self.typed.is_empty() {
                    items.push(ListItem::EraseDie);
                } else if !has_dice {
                    items.extend([ListItem::OtherBox, ListItem::Request(Request::ThrowForMe)]);
                }
                items.push(if has_dice {
                    ListItem::Back
                } else {
                    ListItem::More
                });
                items
            }
            Mode::Roll(question) => question.list_items(),
            Mode::More => {
                let requests = [
                    has_dice.then_some(Request::Hint),
                    Some(Request::Undo),
                    game.has_typed_turns().then_some(Request::Correct),
                    Some(Request::Leave),
                    Some(Request::ChangePlayers),
                    Some(Request::Coaching),
                    Some(Request::Redo),
                    Some(Request::ShowRules),
                    Some(Request::ShowCards),
                ];
                let mut items = vec![ListItem::Back];
                items.extend(requests.into_iter().flatten().map(ListItem::Request));
                items
            }
            Mode::Hint(hint) => hint
                .moves()
                .map(|(choice, _)| ListItem::Request(Request::ForcePlay(choice.play.action())))
                .chain([ListItem::Back])
                .collect(),
            Mode::Tutor(objection) => vec![
                ListItem::Back,
                ListItem::Request(Request::Hint),
                ListItem::Request(Request::ForcePlay(objection.intended.play.action())),
            ],
        }
    }

    fn main_items(&self, game: &Game) -> Vec<ListItem> {
        let state = &game.state;
        let can_throw = state.rolls_left() > 0;
        let mut announce = (!state.announceable().is_empty()).then_some(ListItem::Announce);
        let mut items = Vec::new();
        if !game.flags.real_dice {
            // An announcement that must come before the throw takes the throw's place.
            items.extend(announce.take_if(|_| state.must_announce()));
            items.extend(self.throw_item(game));
        }
        let mut rows = HashSet::new();
        let best = self
            .suggested
            .iter()
            .filter(|&&id| rows.insert(state.rules()[id].definition_index()));
        let best: Vec<_> = best.take(if can_throw { 2 } else { 3 }).collect();
        for &&id in &best {
            items.push(ListItem::Request(Request::Play(Action::Mark(id))));
        }
        if state.legal_marks().len() > best.len() {
            items.push(ListItem::OtherBox);
        }
        items.extend(announce);
        if game.flags.real_dice {
            items.extend((can_throw && !state.must_announce()).then_some(ListItem::TypeThrow));
            items.extend(can_retype(game).then_some(ListItem::Request(Request::Retype)));
        } else if can_throw {
            items.push(ListItem::ChooseDice);
        }
        if !self.is_exercise {
            items.push(ListItem::More);
        }
        items
    }

    fn throw_item(&self, game: &Game) -> Option<ListItem> {
        let some_to_throw = self.kept.len() < usize::from(game.state.rules().dice());
        (game.state.rolls_left() > 0 && some_to_throw && !game.state.must_announce())
            .then(|| ListItem::Request(Request::Play(Action::Keep(self.kept_dice()))))
    }

    fn choose(&mut self, item: ListItem, game: &Game) -> Option<Request> {
        match item {
            ListItem::Request(request) => return Some(request),
            ListItem::OtherBox => {
                let purpose = self.purpose(game);
                self.open(Mode::Box(purpose.boxes(&game.state).first()?, purpose))
            }
            ListItem::PointsOf(id) if game.state.claimable().contains(id) => {
                self.go_on_to_points(game)
            }
            ListItem::PointsOf(id) => self.point_among(id.into(), Purpose::Points, game),
            ListItem::Claim(claim) => return self.claim(claim, game),
            ListItem::Announce => self.point_to_announce(game),
            ListItem::ChooseDice => self.open(Mode::Die(0)),
            ListItem::TypeThrow => self.begin_typing(false),
            ListItem::UseTyped => return self.use_dice(self.typed_hand(), None, game),
            ListItem::AddDie if self.by_digits && !self.typed.is_empty() => {
                self.error = Some(errors::action_error(game, ActionError::WrongNumberOfDice))
            }
            ListItem::AddDie => self.typed.push(self.next_face),
            ListItem::EraseDie => return self.take_back(game),
            ListItem::More => self.open(Mode::More),
            ListItem::Back => self.close(game),
        }
        None
    }

    /// The action that Enter would play, if any.
    pub fn selected_action(&self, game: &Game) -> Option<Action> {
        match self.list_items(game).get(self.selected)? {
            ListItem::Request(Request::Play(action) | Request::ForcePlay(action)) => Some(*action),
            _ => None,
        }
    }

    /// The move that the player has been putting together, if any.
    pub fn intended(&self, game: &Game) -> Option<Action> {
        match &self.mode {
            Mode::Tutor(_) => None,
            Mode::Box(..) => self.selected_action(game),
            Mode::Main if self.selected > 0 => self.selected_action(game),
            _ => (!self.kept.is_empty()).then(|| Action::Keep(self.kept_dice())),
        }
    }

    /// Selects the hint's item for this action, or else the first item.
    pub fn select(&mut self, action: Option<Action>, game: &Game) {
        let wanted = action.map(|action| ListItem::Request(Request::ForcePlay(action)));
        let mut items = self.list_items(game).into_iter();
        self.selected = items.position(|item| Some(item) == wanted).unwrap_or(0);
    }

    /// The box that is pointed at, or that Enter would mark or announce.
    pub fn selected_box(&self, game: &Game) -> Option<BoxId> {
        match (&self.mode, self.selected_action(game)) {
            (Mode::Points(entry), _) => Some(entry.id),
            (&Mode::Box(id, _), _) | (_, Some(Action::Announce(id))) => Some(id),
            (_, action) => action?.marked(),
        }
    }
}

// Keeping and typing dice.
impl Prompt {
    fn kept_dice(&self) -> Hand {
        self.layout.hand(&self.kept)
    }

    fn typed_hand(&self) -> Hand {
        self.typed.iter().copied().collect()
    }

    /// Whether all the dice have been typed.
    fn is_complete(&self, game: &Game) -> bool {
        self.typed.len() == usize::from(game.state.rules().dice())
    }

    fn begin_typing(&mut self, is_typed_over: bool) {
        self.is_typed_over = is_typed_over;
        self.typed.clear();
        self.open(Mode::Typing);
    }

    fn toggle(&mut self, die: usize) {
        match self.kept.iter().position(|&kept| kept == die) {
            Some(index) => drop(self.kept.remove(index)),
            None => self.kept.push(die),
        }
    }

    /// A face's key keeps one of the program's dice, or types a real die.
    fn press_face(&mut self, character: char, game: &Game) {
        let sides = game.state.rules().dice_set().sides;
        let Some(face) = face_keys::face(character, sides) else {
            self.error = Some(DiceError::NotAFace { character, sides }.to_string());
            return;
        };
        match game.state.dice() {
            Some(_) if game.state.rolls_left() == 0 => self.error = Some(t!("illegal-no-rolls")),
            Some(_) if !game.flags.real_dice => {
                self.keep_one_more(face);
                self.close(game);
            }
            Some(_) if game.state.must_announce() => {
                self.error = Some(errors::action_error(game, ActionError::MustAnnounce))
            }
            dice => {
                if dice.is_some() && !matches!(self.mode, Mode::Typing) {
                    self.begin_typing(true);
                }
                self.open(Mode::Typing);
                let count = game.state.rules().dice();
                if self.typed.len() < usize::from(count) {
                    self.typed.push(face);
                } else {
                    self.error = Some(t!("prompt-enough-dice", dice = count));
                }
            }
        }
    }

    /// Keeps one more die with this face. If all of them are already kept, it releases them all.
    fn keep_one_more(&mut self, face: Face) {
        let showing: Vec<usize> = self.layout.showing(face).collect();
        match showing.iter().find(|index| !self.kept.contains(index)) {
            Some(&index) => self.kept.push(index),
            None if showing.is_empty() => {
                self.error = Some(t!("prompt-no-such-die", face = face.pips()))
            }
            None => self.kept.retain(|index| !showing.contains(index)),
        }
    }

    /// Plays real dice. It first asks which roll they are from, if that matters or is in doubt.
    fn use_dice(&mut self, dice: Hand, next_key: Option<char>, game: &Game) -> Option<Request> {
        let next = game.state.rolls_made() + 1;
        let rolls = game.state.possible_roll_numbers(dice);
        match rolls.or(self.may_be_next_players(game).then_some(next..=next)) {
            Some(rolls) => self.ask_roll(TypedThrow::Dice(dice, next_key), rolls, game),
            None => return Some(Request::UseDice(Action::Throw(dice), next_key)),
        }
        None
    }

    /// Dice that are typed over unmarked dice often come from someone who thinks it is their turn.
    fn may_be_next_players(&self, game: &Game) -> bool {
        let typists = game.state.present().filter(|&seat| game.types_dice(seat));
        self.is_typed_over && typists.count() > 1
    }
}

// Pointing at a box on the card: by its letter, its column's digit and the arrows.
impl Prompt {
    /// The purpose that a letter would pick a box for.
    pub fn purpose(&self, game: &Game) -> Purpose {
        match self.mode {
            Mode::Box(_, purpose) => purpose,
            _ if game.state.dice().is_none() => Purpose::Points,
            _ => Purpose::Mark,
        }
    }

    /// Points at the likeliest of these boxes that is allowed, or says why none is.
    fn point_among(&mut self, boxes: BoxSet, purpose: Purpose, game: &Game) {
        let state = &game.state;
        let allowed = purpose.boxes(state) & boxes;
        let mut suggested = self.suggested.iter().copied();
        let likeliest = suggested.find(|&id| allowed.contains(id));
        if let Some(id) = likeliest.or(allowed.first()) {
            return self.open(Mode::Box(id, purpose));
        }
        // The error for an open box says more than "it is already filled".
        let Some(id) = (boxes & state.progress().open()).first().or(boxes.first()) else {
            return;
        };
        // Enter must not mark a box that was picked earlier, and a column's digit that follows must
        // not be taken for a die.
        let is_past_announcing = purpose == Purpose::Announce && state.announceable().is_empty();
        let digit_may_follow = has_columns(game) && state.dice().is_some();
        if purpose == Purpose::Points || (digit_may_follow && !is_past_announcing) {
            self.open(Mode::Box(id, purpose));
        } else {
            self.close(game);
        }
        let error = state.clone().apply(purpose.action(id), &mut ()).err();
        self.error = error.map(|error| errors::action_error(game, error));
    }

    fn point_at_row(&mut self, typed: char, game: &Game) {
        let rules = game.state.rules();
        let purpose = self.purpose(game);
        let is_in_row = |&id: &BoxId| letter(rules, id) == Some(typed);
        let mut boxes: BoxSet = rules.all_boxes().iter().filter(is_in_row).collect();
        if purpose == Purpose::Announce {
            boxes = boxes & rules.announced_boxes();
        }
        self.point_among(boxes, purpose, game);
        if !has_columns(game) {
            self.go_on_to_points(game);
        }
    }

    /// Moves from a box to the same row in the column that the digit stands for.
    fn point_at_column(&mut self, id: BoxId, digit: char, game: &Game) {
        let rules = game.state.rules();
        let columns = rules.columns().len();
        let number = digit.to_digit(10).unwrap_or(0) as usize;
        if (1..=columns).contains(&number) {
            let boxes = rules[rules.in_column(id, number - 1)].copies();
            self.point_among(boxes, self.purpose(game), game);
            self.go_on_to_points(game);
        } else {
            if self.purpose(game) != Purpose::Points {
                self.close(game);
            }
            self.error = Some(t!("prompt-no-such-column", count = columns));
        }
    }

    /// Starts picking a box to announce, in the row that is pointed at if there is one.
    fn point_to_announce(&mut self, game: &Game) {
        let rules = game.state.rules();
        let row = match self.mode {
            Mode::Box(id, _) => rules[id]
                .copies()
                .iter()
                .map(|copy| rules.row_of(copy))
                .collect(),
            _ => rules.all_boxes(),
        };
        self.point_among(row & rules.announced_boxes(), Purpose::Announce, game);
    }

    /// Moves to the next box that is allowed. It goes along a column and on into the next one, or
    /// with `across` straight to the nearest box in the next column.
    fn point_onward(&mut self, id: BoxId, across: bool, forward: bool, game: &Game) {
        let rules = game.state.rules();
        let purpose = self.purpose(game);
        let mut boxes: Vec<BoxId> = purpose.boxes(&game.state).iter().collect();
        let earlier = boxes.partition_point(|&other| other < id);
        boxes.rotate_left(earlier);
        if !forward {
            boxes.reverse();
        }
        boxes.retain(|&other| {
            other != id && !(across && rules[other].column() == rules[id].column())
        });
        let Some(&next) = boxes.first() else {
            return;
        };
        let beside = boxes
            .into_iter()
            .filter(|&other| across && rules[other].column() == rules[next].column());
        let row = |id: BoxId| rules[id].definition_index();
        let nearest = beside.min_by_key(|&other| row(other).abs_diff(row(id)));
        self.open(Mode::Box(nearest.unwrap_or(next), purpose));
    }
}

// Typing numbers: the points of a box, as on a paper card, and the number of a roll.
impl Prompt {
    /// If a box has just been picked for its points, asks for them.
    fn go_on_to_points(&mut self, game: &Game) {
        if let (&Mode::Box(id, Purpose::Points), None) = (&self.mode, &self.error) {
            self.open(Mode::Points(PointsEntry::new(id, game)));
        }
    }

    /// Handles a key that edits the typed points, and returns whether the key was one.
    fn type_points(&mut self, key: &Key) -> bool {
        let Mode::Points(PointsEntry { typed, refused, .. }) = &mut self.mode else {
            return false;
        };
        let restored = refused.take().filter(|_| *key == Key::Backspace);
        *typed = match (key, typed.or(restored)) {
            (Key::Char(digit @ '0'..='9'), so_far) => {
                let longer = format!("{}{digit}", so_far.unwrap_or(0));
                let is_sane = |points: &Points| *points <= MAX_TYPED_POINTS;
                longer.parse().ok().filter(is_sane).or(so_far)
            }
            (Key::Backspace, Some(so_far)) => (so_far > 9).then_some(so_far / 10),
            _ => return false,
        };
        self.selected = 0;
        true
    }

    /// Marks the points if they are possible. If rolls are saved, it first asks for the last roll.
    fn claim(&mut self, claim: Claim, game: &Game) -> Option<Request> {
        let state = &game.state;
        match state.mark_for_claim(claim) {
            Err(error) => {
                let mut entry = PointsEntry::new(claim.id, game);
                entry.refused = Some(claim.points);
                self.open(Mode::Points(entry));
                // Nothing is selected, so that an extra Enter does not mark 0 in the box.
                self.selected = usize::MAX;
                self.error = Some(errors::action_error(game, error));
            }
            Ok(_) => match state.possible_roll_numbers_for_claim() {
                Some(rolls) => self.ask_roll(TypedThrow::Points(claim), rolls, game),
                None => return Some(Request::ForcePlay(Action::Points(claim))),
            },
        }
        None
    }

    fn ask_roll(&mut self, throw: TypedThrow, rolls: RangeInclusive<u8>, game: &Game) {
        let may_be_next_players = self.may_be_next_players(game);
        let default = usize::from(game.state.rules().rolls()).min(rolls.len());
        self.open(Mode::Roll(RollQuestion {
            throw,
            rolls,
            may_be_next_players,
            digits: 0,
        }));
        // Some players type only the last throw of a turn. A careless Enter must not give them the
        // prize for a first roll.
        if game.state.rolls_made() == 0 {
            self.selected = default - 1;
        }
    }

    fn answer_roll(&mut self, key: &Key, game: &Game) -> Option<Request> {
        let Mode::Roll(question) = &mut self.mode else {
            return None;
        };
        let digits = std::mem::take(&mut question.digits);
        let rolls = question.rolls.clone();
        match (key, question.throw) {
            (Key::Char(typed), _) => {
                let roll = typed
                    .to_digit(10)
                    .and_then(|digit| u8::try_from(10 * u32::from(digits) + digit).ok());
                let begins_another = |roll: u8| roll > 0 && roll <= rolls.end() / 10;
                match roll {
                    Some(roll) if begins_another(roll) => {
                        question.digits = roll;
                        let index = roll.saturating_sub(*rolls.start());
                        self.selected =
                            usize::from(index) + usize::from(question.may_be_next_players);
                    }
                    Some(roll) if rolls.contains(&roll) => return Some(question.answer(roll)),
                    // An error would hide the question, which explains more.
                    _ if question.may_be_next_players
                        || matches!(question.throw, TypedThrow::Points(_)) => {}
                    _ => self.error = Some(errors::action_error(game, ActionError::NoSuchRoll)),
                }
            }
            (Key::Escape | Key::Backspace, TypedThrow::Dice(..)) => self.open(Mode::Typing),
            (Key::Escape | Key::Backspace, TypedThrow::Points(claim)) => {
                self.open(Mode::Points(PointsEntry::new(claim.id, game)));
            }
            _ => return self.navigate(key, game),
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
