//! The turn prompt's state, and what each key does to it. It neither reads nor draws.

use noppa_engine::{Action, BoxId, Face, Hand, IllegalAction, Phase};

use super::{
    dice_layout::DiceLayout,
    face_keys,
    mode::{Mode, Purpose},
    request::{Pick, Request},
};
use crate::{
    analysis::{Rarity, suggestions},
    game::{Game, typed_dice},
    menus::terminal::keyboard::Key,
    output::view::{last_letter, refusal},
    support::text::t,
};

/// The state of one decision.
pub struct Prompt {
    pub mode: Mode,
    /// The selected item of the list.
    pub selected: usize,
    pub layout: DiceLayout,
    /// The places of the kept dice, in the order that they were chosen.
    pub kept: Vec<usize>,
    /// The real dice typed so far.
    pub typed: Vec<Face>,
    /// The face that "add a die" adds.
    pub next_face: Face,
    /// The dice are being given by their digits, so Enter means "done" and not "add a die".
    by_digits: bool,
    /// They were begun by a digit, over dice that have not been marked.
    pub is_typed_over: bool,
    /// For dice that are rare or meet the announced box, those that were kept when they came.
    kept_when_precious: Option<Vec<usize>>,
    /// The boxes that the list offers, the likeliest choice first.
    pub suggested: Vec<BoxId>,
    /// Why the last key did nothing.
    pub complaint: Option<String>,
    /// The move that the player had in mind when asking for a hint, and the edition of its advice.
    pub own: Option<Action>,
    pub edition: usize,
    /// One move is all that is asked for, and there is no menu.
    pub is_exercise: bool,
}

/// Whether taking back the last action would reopen this turn's real dice.
pub fn can_retype(game: &Game) -> bool {
    let last = game.state.history().last();
    game.aids.real_dice
        && last.is_some_and(|action| action.is_of_turn() && action.marked().is_none())
}

impl Prompt {
    /// The prompt for the dice that lie so. Those that were kept for the last throw stay kept.
    pub fn new(game: &Game, layout: &DiceLayout, kept: &[usize]) -> Self {
        let state = &game.state;
        let (mode, kept, typed) = match state.phase() {
            Phase::Choosing { .. } if state.rolls_left() > 0 && !game.aids.real_dice => {
                (Mode::Main, kept.to_vec(), Vec::new())
            }
            Phase::Throwing { kept } => (Mode::Typing, Vec::new(), kept.faces().collect()),
            _ => (Mode::Main, Vec::new(), Vec::new()),
        };
        let mut prompt = Self {
            mode,
            selected: 0,
            layout: layout.clone(),
            kept,
            typed,
            next_face: state
                .rules()
                .dice_set()
                .faces()
                .next()
                .expect("a die has faces"),
            by_digits: false,
            is_typed_over: false,
            kept_when_precious: None,
            suggested: suggestions(state),
            complaint: None,
            own: None,
            edition: 0,
            is_exercise: false,
        };
        if let Some(Rarity { id, .. }) = Rarity::on_table(state) {
            let rules = state.rules();
            (prompt.suggested).sort_by_key(|&other| rules[other].place() != rules[id].place());
            prompt.kept_when_precious = Some(prompt.kept.clone());
            prompt.close(game);
        } else if state.rolls().announced.is_some()
            && prompt.kept.is_empty()
            && state.offers().iter().any(|mark| mark.scores())
        {
            prompt.kept_when_precious = Some(Vec::new());
            prompt.close(game);
        }
        prompt
    }

    pub fn open(&mut self, mode: Mode) {
        self.mode = mode;
        self.selected = 0;
    }

    /// Goes back to the list that the position starts with.
    pub fn close(&mut self, game: &Game) {
        self.open(if game.state.dice().is_some() {
            Mode::Main
        } else {
            Mode::Typing
        });
        // Enter must not throw such dice away, unless the player has chosen which to keep.
        if self.kept_when_precious.as_ref() == Some(&self.kept) {
            let is_mark =
                |pick: &Pick| matches!(pick, Pick::Request(Request::Play(Action::Mark(_))));
            self.selected = self.picks(game).iter().position(is_mark).unwrap_or(0);
        }
    }

    /// The dice that are kept.
    pub fn kept_dice(&self) -> Hand {
        self.layout.hand(&self.kept)
    }

    /// Takes a key, and gives what it asks of the game, if anything.
    pub fn press(&mut self, key: &Key, game: &Game) -> Option<Request> {
        self.complaint = None;
        self.by_digits &= !self.typed.is_empty();
        let sides = game.state.rules().dice_set().sides;
        let has_columns = game.state.rules().columns().len() > 1;
        let is_face = |key: char| key.is_ascii_digit() || face_keys::of_key(key, sides).is_some();
        // Dice that stray Enters have added are no throw, and must not stand in a letter's way.
        let are_stray = !self.by_digits && !self.is_complete(game) && game.state.dice().is_none();
        if are_stray && matches!(key, Key::Char(letter) if letter.is_alphabetic()) {
            self.typed.clear();
        }
        self.by_digits |= *key == Key::Backspace || matches!(*key, Key::Char(key) if is_face(key));
        match *key {
            Key::Paste(_) => self.complaint = Some(t!("prompt-paste")),
            _ if self.type_points(key) => {}
            _ if matches!(self.mode, Mode::Roll(_)) => return self.answer_roll(key, game),
            Key::Tab | Key::BackTab if game.hides_rivals() => return Some(Request::ShowRivals),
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
                _ => self.digit(digit, game),
            },
            Key::Char(letter)
                if (letter.is_ascii_alphabetic() || letter == '!')
                    && matches!(self.mode, Mode::Typing)
                    && !self.typed.is_empty() =>
            {
                match typed_dice::check_roll(
                    self.typed.iter().copied().collect(),
                    game.state.rules(),
                ) {
                    Ok(dice) => return self.use_dice(dice, Some(letter), game),
                    Err(complaint) => self.complaint = Some(complaint),
                }
            }
            Key::Char(letter) if letter.is_ascii_alphabetic() => {
                self.point_at_row(letter.to_ascii_lowercase(), game)
            }
            Key::Char(letter) if letter.is_alphabetic() => {
                let last = last_letter(game.state.rules()).to_string();
                self.complaint = Some(t!("prompt-other-letter", last = last));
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
        Some(Request::Turn(pages))
    }

    /// The arrows, Enter and Space.
    pub fn navigate(&mut self, key: &Key, game: &Game) -> Option<Request> {
        let dice = usize::from(game.state.rules().dice());
        let picks = self.picks(game);
        let step = |index: usize, count: usize, forward: bool| {
            (index + if forward { 1 } else { count - 1 }) % count
        };
        let forward = matches!(key, Key::Down | Key::Right);
        match (key, &self.mode) {
            (Key::Enter | Key::Char(' ') | Key::Up, &Mode::Die(place)) => self.toggle(place),
            (Key::Left | Key::Right, &Mode::Die(place)) => {
                self.open(Mode::Die(step(place, dice, forward)))
            }
            (Key::Left | Key::Right, &Mode::Box(id, _))
                if game.state.rules().columns().len() > 1 =>
            {
                self.point_onward(id, true, forward, game)
            }
            (Key::Down, Mode::Die(_))
            | (Key::Left, Mode::Box(..) | Mode::Points(_) | Mode::More | Mode::Hint(_)) => {
                self.close(game)
            }
            (Key::Left | Key::Right, Mode::Main) if picks.contains(&Pick::ChooseDice) => {
                self.open(Mode::Die(if forward { 0 } else { dice - 1 }));
            }
            (Key::Left | Key::Right, Mode::Typing) => {
                let dice = game.state.rules().dice_set();
                let index = step(self.next_face.index(), dice.sides.into(), forward);
                self.by_digits = false;
                self.next_face = dice.faces().nth(index).unwrap_or(self.next_face);
            }
            (Key::Up | Key::Down, &Mode::Box(id, _)) => self.point_onward(id, false, forward, game),
            (Key::Up | Key::Down, _) if !picks.is_empty() => {
                self.selected = step(self.selected.min(picks.len() - 1), picks.len(), forward)
            }
            (Key::Home | Key::End, Mode::Die(_)) => {
                self.open(Mode::Die(if *key == Key::Home { 0 } else { dice - 1 }))
            }
            (Key::Home, _) => self.selected = 0,
            (Key::End, _) => self.selected = picks.len().saturating_sub(1),
            (Key::Enter, _) => return self.take(*picks.get(self.selected)?, game),
            _ => {}
        }
        None
    }

    fn take(&mut self, choice: Pick, game: &Game) -> Option<Request> {
        match choice {
            Pick::Request(request) => return Some(request),
            Pick::OtherBox => {
                let purpose = self.purpose(game);
                self.open(Mode::Box(purpose.boxes(&game.state).first()?, purpose))
            }
            Pick::PointsOf(id) if game.state.claimable().contains(id) => self.go_on_to_points(game),
            Pick::PointsOf(id) => self.point_among(id.into(), Purpose::Points, game),
            Pick::Claim(claim) => return self.claim(claim, game),
            Pick::Announce => self.point_to_announce(game),
            Pick::ChooseDice => self.open(Mode::Die(0)),
            Pick::TypeThrow => self.begin_typing(false),
            Pick::UseTyped => {
                return self.use_dice(self.typed.iter().copied().collect(), None, game);
            }
            Pick::AddDie if self.by_digits && !self.typed.is_empty() => {
                self.complaint = Some(refusal::illegal(game, IllegalAction::WrongNumberOfDice))
            }
            Pick::AddDie => self.typed.push(self.next_face),
            Pick::EraseDie => return self.take_back(game),
            Pick::More => self.open(Mode::More),
            Pick::Back => self.close(game),
        }
        None
    }

    /// Whether all the dice have been typed.
    pub fn is_complete(&self, game: &Game) -> bool {
        self.typed.len() == usize::from(game.state.rules().dice())
    }

    fn begin_typing(&mut self, is_typed_over: bool) {
        self.is_typed_over = is_typed_over;
        self.typed.clear();
        self.open(Mode::Typing);
    }

    fn toggle(&mut self, place: usize) {
        match self.kept.iter().position(|&kept| kept == place) {
            Some(index) => drop(self.kept.remove(index)),
            None => self.kept.push(place),
        }
    }

    fn digit(&mut self, digit: char, game: &Game) {
        let sides = game.state.rules().dice_set().sides;
        let Some(face) = face_keys::of_key(digit, sides) else {
            self.complaint = Some(typed_dice::not_a_face(digit, sides));
            return;
        };
        match game.state.dice() {
            Some(_) if game.state.rolls_left() == 0 => {
                self.complaint = Some(t!("illegal-no-rolls"))
            }
            Some(_) if !game.aids.real_dice => {
                self.keep_one_more(face);
                self.close(game);
            }
            Some(_) if game.state.must_announce() => {
                self.complaint = Some(refusal::illegal(game, IllegalAction::MustAnnounce))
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
                    self.complaint = Some(t!("prompt-enough-dice", dice = count));
                }
            }
        }
    }

    /// Keeps one more die of a face; when all of them are kept, lets them all go.
    fn keep_one_more(&mut self, face: Face) {
        let showing = Vec::from_iter(self.layout.showing(face));
        match showing.iter().find(|place| !self.kept.contains(place)) {
            Some(&place) => self.kept.push(place),
            None if showing.is_empty() => {
                self.complaint = Some(t!("prompt-no-such-die", face = face.pips()))
            }
            None => self.kept.retain(|place| !showing.contains(place)),
        }
    }

    fn take_back(&mut self, game: &Game) -> Option<Request> {
        match self.mode {
            Mode::Typing if !self.typed.is_empty() => {
                self.typed.pop();
                self.selected = 0;
            }
            Mode::Main if can_retype(game) => return Some(Request::Retype),
            Mode::Main if game.aids.real_dice => self.complaint = Some(t!("prompt-dice-waited")),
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
