//! The turn prompt's state, and what each key does to it. It neither reads nor draws.

use std::ops::RangeInclusive;

use console::Key;
use noppa_engine::{Action, BoxId, Face, Hand, IllegalAction, Phase};

use super::{
    faces,
    pointing::Purpose,
    request::{Pick, Request},
};
use crate::{
    contest::Contest,
    referee::{Hint, Objection},
    solving::suggestions,
    text::t,
    typed_dice,
    view::play,
};

/// What the keys act on.
#[derive(Clone, Debug)]
pub enum Mode {
    /// The usual list: throw, or mark one of the best boxes.
    Main,
    /// A box on the card.
    Box(BoxId, Purpose),
    /// A die, by its place.
    Die(usize),
    /// The real dice being typed.
    Typing,
    /// Which of these rolls the typed dice are from, and the key that was to follow them.
    Roll {
        dice: Hand,
        rolls: RangeInclusive<u8>,
        then: Option<char>,
    },
    /// The list of all else.
    More,
    Hint(Hint),
    Tutor(Objection),
}

/// The state of one decision.
pub struct Prompt {
    pub mode: Mode,
    /// The selected item of the list.
    pub selected: usize,
    /// The places of the kept dice, in the order that they were chosen.
    pub kept: Vec<usize>,
    /// The real dice typed so far.
    pub typed: Vec<Face>,
    /// The face that "add a die" adds.
    pub next_face: Face,
    /// The dice are being given by their digits, so Enter means "done" and not "add a die".
    by_digits: bool,
    /// The digits of a roll's number so far, in a turn so long that more may follow.
    roll_begun: u8,
    /// The boxes that the list offers, the likeliest choice first.
    pub suggested: Vec<BoxId>,
    /// Why the last key did nothing.
    pub complaint: Option<String>,
}

/// The places among sorted dice of some of them.
pub fn places(dice: Hand, mut some: Hand) -> Vec<usize> {
    let is_among = |&(_, face): &(usize, Face)| {
        let found = some.count(face) > 0;
        some = some.minus(Hand::EMPTY.with(face));
        found
    };
    dice.faces()
        .enumerate()
        .filter(is_among)
        .map(|(place, _)| place)
        .collect()
}

impl Prompt {
    /// The prompt for a position. Dice that were kept for the last throw stay kept.
    pub fn new(contest: &Contest) -> Self {
        let (mode, kept, typed) = match contest.game.phase() {
            Phase::Choosing { dice, kept }
                if contest.game.rolls_left() > 0 && !contest.aids.real_dice =>
            {
                (Mode::Main, places(dice, kept), Vec::new())
            }
            Phase::Throwing { kept } => (Mode::Typing, Vec::new(), kept.faces().collect()),
            _ => (Mode::Main, Vec::new(), Vec::new()),
        };
        let next_face = contest
            .game
            .rules()
            .dice_set()
            .faces()
            .next()
            .expect("a die has faces");
        Self {
            mode,
            selected: 0,
            kept,
            typed,
            next_face,
            by_digits: false,
            roll_begun: 0,
            suggested: suggestions(&contest.game),
            complaint: None,
        }
    }

    /// The prompt for the same dice, once a box has been announced.
    pub fn renewed(&self, contest: &Contest) -> Self {
        Self {
            kept: self.kept.clone(),
            ..Self::new(contest)
        }
    }

    pub fn open(&mut self, mode: Mode) {
        self.mode = mode;
        self.selected = 0;
    }

    /// Goes back to the list that the position starts with.
    pub fn close(&mut self, contest: &Contest) {
        self.open(if contest.game.dice().is_some() {
            Mode::Main
        } else {
            Mode::Typing
        });
    }

    /// The dice that are kept.
    pub fn kept_dice(&self, contest: &Contest) -> Hand {
        let faces = contest.game.dice().unwrap_or_default().faces().enumerate();
        faces
            .filter(|(place, _)| self.kept.contains(place))
            .map(|(_, face)| face)
            .collect()
    }

    /// Takes a key, and gives what it asks of the game, if anything.
    pub fn press(&mut self, key: &Key, contest: &Contest) -> Option<Request> {
        self.complaint = None;
        self.by_digits &= !self.typed.is_empty();
        let sides = contest.game.rules().dice_set().sides;
        let has_columns = contest.game.rules().columns().len() > 1;
        let is_face = |key: char| key.is_ascii_digit() || faces::of_key(key, sides).is_some();
        self.by_digits |= *key == Key::Backspace || matches!(*key, Key::Char(key) if is_face(key));
        match *key {
            _ if matches!(self.mode, Mode::Roll { .. }) => return self.answer_roll(key, contest),
            Key::Tab | Key::BackTab if contest.hides_rivals() => return Some(Request::ShowRivals),
            Key::Tab | Key::PageDown => return self.turn_page(1, contest),
            Key::BackTab | Key::PageUp => return self.turn_page(-1, contest),
            Key::Char('?') => return Some(Request::Hint),
            Key::Char('<' | '\x1a') => return Some(Request::Undo),
            Key::Backspace => return self.take_back(contest),
            Key::Char(digit) if is_face(digit) => match self.mode {
                Mode::Box(id, _) if has_columns => self.point_at_column(id, digit, contest),
                _ => self.digit(digit, contest),
            },
            Key::Char(letter)
                if (letter.is_ascii_alphabetic() || letter == '!')
                    && matches!(self.mode, Mode::Typing) =>
            {
                match typed_dice::check_roll(
                    self.typed.iter().copied().collect(),
                    contest.game.rules(),
                ) {
                    Ok(dice) => return self.use_dice(dice, Some(letter), contest),
                    Err(complaint) => self.complaint = Some(complaint),
                }
            }
            Key::Char(letter) if letter.is_ascii_alphabetic() => {
                self.point_at_row(letter.to_ascii_lowercase(), contest)
            }
            Key::Char('!') => self.point_to_announce(contest),
            Key::Escape => match self.mode {
                Mode::Main => self.open(Mode::More),
                Mode::Typing if contest.game.dice().is_none() => self.open(Mode::More),
                _ => self.close(contest),
            },
            _ => return self.navigate(key, contest),
        }
        None
    }

    /// Takes real dice, once it is known which roll they are from if that matters.
    fn use_dice(&mut self, dice: Hand, then: Option<char>, contest: &Contest) -> Option<Request> {
        let game = &contest.game;
        let Some(rolls) = game.roll_in_question(dice) else {
            return Some(Request::UseDice(Action::Throw(dice), then));
        };
        self.open(Mode::Roll { dice, rolls, then });
        // Those who type only a turn's last throw must not be paid for a first roll by a slip.
        if game.rolls_made() == 0 {
            self.selected = usize::from(game.rules().rolls() - 1);
        }
        None
    }

    fn answer_roll(&mut self, key: &Key, contest: &Contest) -> Option<Request> {
        let Mode::Roll { dice, rolls, then } = self.mode.clone() else {
            return None;
        };
        let begun = std::mem::take(&mut self.roll_begun);
        match *key {
            Key::Char(typed) => {
                let roll = typed
                    .to_digit(10)
                    .and_then(|digit| u8::try_from(10 * u32::from(begun) + digit).ok());
                let begins_another = |roll: u8| roll > 0 && roll <= rolls.end() / 10;
                match roll {
                    Some(roll) if begins_another(roll) => {
                        self.roll_begun = roll;
                        self.selected = roll.saturating_sub(*rolls.start()).into();
                    }
                    Some(roll) if rolls.contains(&roll) => {
                        return Some(Request::UseDice(Action::LaterThrow(dice, roll), then));
                    }
                    _ => self.complaint = Some(play::illegal(contest, IllegalAction::NoSuchRoll)),
                }
            }
            Key::Escape | Key::Backspace => self.open(Mode::Typing),
            _ => return self.navigate(key, contest),
        }
        None
    }

    fn turn_page(&mut self, pages: isize, contest: &Contest) -> Option<Request> {
        if matches!(self.mode, Mode::Box(..)) {
            self.close(contest);
        }
        Some(Request::Turn(pages))
    }

    /// The arrows, Enter and Space.
    fn navigate(&mut self, key: &Key, contest: &Contest) -> Option<Request> {
        let dice = usize::from(contest.game.rules().dice());
        let picks = self.picks(contest);
        let step = |index: usize, count: usize, forward: bool| {
            (index + if forward { 1 } else { count - 1 }) % count
        };
        let forward = matches!(key, Key::ArrowDown | Key::ArrowRight);
        match (key, &self.mode) {
            (Key::Enter | Key::Char(' ') | Key::ArrowUp, &Mode::Die(place)) => self.toggle(place),
            (Key::ArrowLeft | Key::ArrowRight, &Mode::Die(place)) => {
                self.open(Mode::Die(step(place, dice, forward)))
            }
            (Key::ArrowLeft | Key::ArrowRight, &Mode::Box(id, _))
                if contest.game.rules().columns().len() > 1 =>
            {
                self.point_onward(id, true, forward, contest)
            }
            (Key::ArrowDown, Mode::Die(_))
            | (Key::ArrowLeft, Mode::Box(..) | Mode::More | Mode::Hint(_)) => self.close(contest),
            (Key::ArrowLeft | Key::ArrowRight, Mode::Main) if picks.contains(&Pick::ChooseDice) => {
                self.open(Mode::Die(if forward { 0 } else { dice - 1 }));
            }
            (Key::ArrowLeft | Key::ArrowRight, Mode::Typing) => {
                let dice = contest.game.rules().dice_set();
                let index = step(self.next_face.index(), dice.sides.into(), forward);
                self.by_digits = false;
                self.next_face = dice.faces().nth(index).unwrap_or(self.next_face);
            }
            (Key::ArrowUp | Key::ArrowDown, &Mode::Box(id, _)) => {
                self.point_onward(id, false, forward, contest)
            }
            (Key::ArrowUp | Key::ArrowDown, _) => {
                self.selected = step(self.selected, picks.len(), forward)
            }
            (Key::Enter, _) => return self.take(*picks.get(self.selected)?, contest),
            _ => {}
        }
        None
    }

    fn take(&mut self, choice: Pick, contest: &Contest) -> Option<Request> {
        match choice {
            Pick::Request(request) => return Some(request),
            Pick::OtherBox => {
                self.open(Mode::Box(contest.game.offers().first()?.id, Purpose::Mark))
            }
            Pick::Announce => self.point_to_announce(contest),
            Pick::ChooseDice => self.open(Mode::Die(0)),
            Pick::TypeThrow => self.begin_typing(),
            Pick::UseTyped => {
                return self.use_dice(self.typed.iter().copied().collect(), None, contest);
            }
            Pick::AddDie if self.by_digits && !self.typed.is_empty() => {
                self.complaint = Some(play::illegal(contest, IllegalAction::WrongNumberOfDice))
            }
            Pick::AddDie => self.typed.push(self.next_face),
            Pick::EraseDie => return self.take_back(contest),
            Pick::More => self.open(Mode::More),
            Pick::Back => self.close(contest),
        }
        None
    }

    fn begin_typing(&mut self) {
        self.typed.clear();
        self.open(Mode::Typing);
    }

    fn toggle(&mut self, place: usize) {
        match self.kept.iter().position(|&kept| kept == place) {
            Some(index) => drop(self.kept.remove(index)),
            None => self.kept.push(place),
        }
    }

    fn digit(&mut self, digit: char, contest: &Contest) {
        let sides = contest.game.rules().dice_set().sides;
        let Some(face) = faces::of_key(digit, sides) else {
            self.complaint = Some(typed_dice::not_a_face(digit, sides));
            return;
        };
        match contest.game.dice() {
            Some(_) if contest.game.rolls_left() == 0 => {
                self.complaint = Some(t!("illegal-no-rolls"))
            }
            Some(dice) if !contest.aids.real_dice => self.keep_one_more(face, dice),
            Some(_) if contest.game.must_announce() => {
                self.complaint = Some(play::illegal(contest, IllegalAction::MustAnnounce))
            }
            dice => {
                if dice.is_some() && !matches!(self.mode, Mode::Typing) {
                    self.begin_typing();
                }
                self.open(Mode::Typing);
                let count = contest.game.rules().dice();
                if self.typed.len() < usize::from(count) {
                    self.typed.push(face);
                } else {
                    self.complaint = Some(t!("prompt-enough-dice", dice = count));
                }
            }
        }
    }

    /// Keeps one more die of a face; when all of them are kept, lets them all go.
    fn keep_one_more(&mut self, face: Face, dice: Hand) {
        self.open(Mode::Main);
        let showing: Vec<usize> = dice
            .faces()
            .enumerate()
            .filter(|&(_, shown)| shown == face)
            .map(|(place, _)| place)
            .collect();
        match showing.iter().find(|place| !self.kept.contains(place)) {
            Some(&place) => self.kept.push(place),
            None if showing.is_empty() => {
                self.complaint = Some(t!("prompt-no-such-die", face = face.pips()))
            }
            None => self.kept.retain(|place| !showing.contains(place)),
        }
    }

    fn take_back(&mut self, contest: &Contest) -> Option<Request> {
        match self.mode {
            Mode::Typing if !self.typed.is_empty() => {
                self.typed.pop();
                self.selected = 0;
            }
            Mode::Main if contest.aids.real_dice => return Some(Request::Retype),
            Mode::Main | Mode::Die(_) => {
                self.kept.pop();
                self.selected = 0;
            }
            _ => self.close(contest),
        }
        None
    }
}
