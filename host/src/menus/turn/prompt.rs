//! The turn prompt's state, and what each key does to it. It neither reads nor draws.

use std::{collections::HashSet, ops::RangeInclusive};

use noppa_engine::{Action, ActionError, BoxId, BoxSet, Claim, Face, Hand, Phase, Points};

use super::{
    dice_layout::DiceLayout,
    face_keys,
    mode::{Entry, Mode, Purpose, RollQuestion, Told},
    request::{Pick, Request},
};
use crate::{
    analysis::{Rarity, suggestions},
    game::{Game, typed_dice, typed_dice::DiceError},
    menus::terminal::Key,
    output::view::{errors, last_letter, letter},
    support::text::t,
};

/// A digit that would take the typed points past this is ignored.
const MOST_TYPED_POINTS: Points = 99_999;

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
    game.flags.real_dice
        && last.is_some_and(|action| action.is_part_of_turn() && action.marked().is_none())
}

impl Prompt {
    /// The prompt for the dice that lie so. Those that were kept for the last throw stay kept.
    pub fn new(game: &Game, layout: &DiceLayout, kept: &[usize]) -> Self {
        let state = &game.state;
        let (mode, kept, typed) = match state.phase() {
            Phase::Choosing { .. } if state.rolls_left() > 0 && !game.flags.real_dice => {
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
            (prompt.suggested).sort_by_key(|&other| {
                rules[other].definition_index() != rules[id].definition_index()
            });
            prompt.kept_when_precious = Some(prompt.kept.clone());
            prompt.close(game);
        } else if state.rolls().announced.is_some()
            && prompt.kept.is_empty()
            && state.legal_marks().iter().any(|mark| mark.scores())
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
                    Err(error) => self.complaint = Some(error.to_string()),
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
        Some(Request::TurnPage(pages))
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
                self.complaint = Some(errors::illegal(game, ActionError::WrongNumberOfDice))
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
            self.complaint = Some(
                DiceError::NotAFace {
                    character: digit,
                    sides,
                }
                .to_string(),
            );
            return;
        };
        match game.state.dice() {
            Some(_) if game.state.rolls_left() == 0 => {
                self.complaint = Some(t!("illegal-no-rolls"))
            }
            Some(_) if !game.flags.real_dice => {
                self.keep_one_more(face);
                self.close(game);
            }
            Some(_) if game.state.must_announce() => {
                self.complaint = Some(errors::illegal(game, ActionError::MustAnnounce))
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
            Mode::Main if game.flags.real_dice => self.complaint = Some(t!("prompt-dice-waited")),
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

// What the turn prompt's list offers in each of its modes.
impl Prompt {
    /// The items of the list.
    pub fn picks(&self, game: &Game) -> Vec<Pick> {
        let request = Pick::Request;
        let has_dice = game.state.dice().is_some();
        match &self.mode {
            Mode::Main => self.main_picks(game),
            Mode::Box(id, purpose) => vec![purpose.pick(*id)],
            Mode::Points(entry) => entry.picks(),
            Mode::Die(_) => self.throw(game).into_iter().collect(),
            Mode::Typing => {
                let first = if self.is_complete(game) {
                    Pick::UseTyped
                } else {
                    Pick::AddDie
                };
                let others = match (self.typed.is_empty(), has_dice) {
                    (true, false) => vec![Pick::OtherBox, request(Request::ThrowForMe)],
                    (true, true) => Vec::new(),
                    (false, _) => vec![Pick::EraseDie],
                };
                let last = if has_dice { Pick::Back } else { Pick::More };
                [vec![first], others, vec![last]].concat()
            }
            Mode::Roll(question) => question.picks(),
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
                [Pick::Back]
                    .into_iter()
                    .chain(requests.into_iter().flatten().map(request))
                    .collect()
            }
            Mode::Hint(hint) => hint
                .moves()
                .map(|(choice, _)| request(Request::Insist(choice.play.action())))
                .chain([Pick::Back])
                .collect(),
            Mode::Tutor(objection) => vec![
                Pick::Back,
                request(Request::Hint),
                request(Request::Insist(objection.intended.play.action())),
            ],
        }
    }

    /// What Enter would do to the game.
    pub fn selected_action(&self, game: &Game) -> Option<Action> {
        match self.picks(game).get(self.selected)? {
            Pick::Request(Request::Play(action) | Request::Insist(action)) => Some(*action),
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

    /// Selects the item that would do this, if there is one.
    pub fn select(&mut self, action: Option<Action>, game: &Game) {
        let wanted = action.map(|action| Pick::Request(Request::Insist(action)));
        let place = self
            .picks(game)
            .into_iter()
            .position(|pick| Some(pick) == wanted);
        self.selected = place.unwrap_or(0);
    }

    /// The box that is pointed at, or that Enter would mark or announce.
    pub fn selected_box(&self, game: &Game) -> Option<BoxId> {
        match (&self.mode, self.selected_action(game)) {
            (Mode::Points(entry), _) => Some(entry.id),
            (&Mode::Box(id, _), _) | (_, Some(Action::Announce(id))) => Some(id),
            (_, action) => action?.marked(),
        }
    }

    fn throw(&self, game: &Game) -> Option<Pick> {
        let some_to_throw = self.kept.len() < usize::from(game.state.rules().dice());
        (game.state.rolls_left() > 0 && some_to_throw && !game.state.must_announce())
            .then(|| Pick::Request(Request::Play(Action::Keep(self.kept_dice()))))
    }

    fn main_picks(&self, game: &Game) -> Vec<Pick> {
        let state = &game.state;
        let can_throw = state.rolls_left() > 0;
        let announce = (!state.announceable().is_empty()).then_some(Pick::Announce);
        let (throw, others) = if game.flags.real_dice {
            let typing = (can_throw && !state.must_announce()).then_some(Pick::TypeThrow);
            (
                None,
                vec![
                    typing,
                    can_retype(game).then_some(Pick::Request(Request::Retype)),
                ],
            )
        } else {
            (
                self.throw(game),
                vec![can_throw.then_some(Pick::ChooseDice)],
            )
        };
        // Where it must come before a throw, it takes the throw's place.
        let (first, announce) = match throw {
            None if state.must_announce() && !game.flags.real_dice => (announce, None),
            throw => (throw, announce),
        };
        let mut rows = HashSet::new();
        let best = self
            .suggested
            .iter()
            .filter(|&&id| rows.insert(state.rules()[id].definition_index()));
        let best = best.take(if can_throw { 2 } else { 3 });
        let best = Vec::from_iter(best.map(|&id| Pick::Request(Request::Play(Action::Mark(id)))));
        let other_box = (state.legal_marks().len() > best.len()).then_some(Pick::OtherBox);
        first
            .into_iter()
            .chain(best)
            .chain(other_box)
            .chain(announce)
            .chain(others.into_iter().flatten())
            .chain((!self.is_exercise).then_some(Pick::More))
            .collect()
    }
}

// Pointing at a box on the card: by its letter, its column's digit and the arrows.
impl Prompt {
    /// What a letter would pick a box for.
    pub fn purpose(&self, game: &Game) -> Purpose {
        match self.mode {
            Mode::Box(_, purpose) => purpose,
            _ if game.state.dice().is_none() => Purpose::Points,
            _ => Purpose::Mark,
        }
    }

    /// Points at the likeliest of these boxes that is allowed, or tells why none is.
    pub fn point_among(&mut self, boxes: BoxSet, purpose: Purpose, game: &Game) {
        let (state, allowed) = (&game.state, purpose.boxes(&game.state) & boxes);
        let likeliest = self
            .suggested
            .iter()
            .copied()
            .find(|&id| allowed.contains(id));
        if let Some(id) = likeliest.or(allowed.first()) {
            return self.open(Mode::Box(id, purpose));
        }
        // An open box has the more telling reason.
        let Some(id) = (boxes & state.progress().open()).first().or(boxes.first()) else {
            return;
        };
        // Enter must not mark a box that was picked before, nor the digits that follow be taken for dice.
        let is_past_announcing = purpose == Purpose::Announce && state.announceable().is_empty();
        let has_columns = state.rules().columns().len() > 1 && state.dice().is_some();
        if purpose == Purpose::Points || (has_columns && !is_past_announcing) {
            self.open(Mode::Box(id, purpose));
        } else {
            self.close(game);
        }
        let refusal = state.clone().apply(purpose.action(id), &mut ()).err();
        self.complaint = refusal.map(|illegal| errors::illegal(game, illegal));
    }

    pub fn point_at_row(&mut self, typed: char, game: &Game) {
        let (rules, purpose) = (game.state.rules(), self.purpose(game));
        let mut boxes: BoxSet = rules
            .all_boxes()
            .iter()
            .filter(|&id| letter(rules, id) == Some(typed))
            .collect();
        if purpose == Purpose::Announce {
            boxes = boxes & rules.announced_boxes();
        }
        self.point_among(boxes, purpose, game);
        if rules.columns().len() <= 1 {
            self.go_on_to_points(game);
        }
    }

    /// Asks for the points of a box that has just been picked for that.
    pub fn go_on_to_points(&mut self, game: &Game) {
        if let (&Mode::Box(id, Purpose::Points), None) = (&self.mode, &self.complaint) {
            self.open(Mode::Points(Entry::new(id, game)));
        }
    }

    /// Goes from a box to the column that a digit stands for.
    pub fn point_at_column(&mut self, id: BoxId, digit: char, game: &Game) {
        let (rules, columns) = (game.state.rules(), game.state.rules().columns().len());
        match digit
            .to_digit(10)
            .map(|number| number as usize)
            .filter(|number| (1..=columns).contains(number))
        {
            Some(number) => {
                let boxes = rules[rules.in_column(id, number - 1)].copies();
                self.point_among(boxes, self.purpose(game), game);
                self.go_on_to_points(game);
            }
            None => {
                if self.purpose(game) != Purpose::Points {
                    self.close(game);
                }
                self.complaint = Some(t!("prompt-no-such-column", count = columns));
            }
        }
    }

    /// Begins to pick a box to announce, from the row that is pointed at if any.
    pub fn point_to_announce(&mut self, game: &Game) {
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

    /// Goes on to the next box that is allowed: down a column and on to the next, or `across` to
    /// the nearest in the next column.
    pub fn point_onward(&mut self, id: BoxId, across: bool, forward: bool, game: &Game) {
        let (rules, purpose) = (game.state.rules(), self.purpose(game));
        let mut boxes = Vec::from_iter(purpose.boxes(&game.state).iter());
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
        let nearest = beside.min_by_key(|&other| {
            rules[other]
                .definition_index()
                .abs_diff(rules[id].definition_index())
        });
        self.open(Mode::Box(nearest.unwrap_or(next), purpose));
    }
}

// Keeping score as on paper: a box, and then its points.
impl Prompt {
    /// Takes a key if it is part of the number, and tells whether it was.
    pub fn type_points(&mut self, key: &Key) -> bool {
        let Mode::Points(Entry { typed, refused, .. }) = &mut self.mode else {
            return false;
        };
        let mended = refused.take().filter(|_| *key == Key::Backspace);
        *typed = match (key, typed.or(mended)) {
            (Key::Char(digit @ '0'..='9'), so_far) => {
                let longer = format!("{}{digit}", so_far.unwrap_or(0));
                let is_sane = |points: &Points| *points <= MOST_TYPED_POINTS;
                longer.parse().ok().filter(is_sane).or(so_far)
            }
            (Key::Backspace, Some(so_far)) => (so_far > 9).then_some(so_far / 10),
            _ => return false,
        };
        self.selected = 0;
        true
    }

    /// Marks the points if they are possible, once it is known how many rolls they save.
    pub fn claim(&mut self, claim: Claim, game: &Game) -> Option<Request> {
        let state = &game.state;
        match state.mark_for_claim(claim) {
            Err(illegal) => {
                let mut entry = Entry::new(claim.id, game);
                entry.refused = Some(claim.points);
                self.open(Mode::Points(entry));
                // An Enter too many must not strike the box.
                self.selected = usize::MAX;
                self.complaint = Some(errors::illegal(game, illegal));
            }
            Ok(_) => match state.possible_roll_numbers_for_claim() {
                Some(rolls) => self.ask_roll(Told::Points(claim), rolls, game),
                None => return Some(Request::Insist(Action::Points(claim))),
            },
        }
        None
    }
}

// Taking typed dice, and asking which roll of the turn they are from.
impl Prompt {
    /// Takes real dice, once it is known which roll they are from if that matters or is in doubt.
    pub fn use_dice(&mut self, dice: Hand, then: Option<char>, game: &Game) -> Option<Request> {
        let (state, next) = (&game.state, game.state.rolls_made() + 1);
        let rolls = state.possible_roll_numbers(dice);
        match rolls.or(self.may_be_anothers(game).then_some(next..=next)) {
            Some(rolls) => self.ask_roll(Told::Dice(dice, then), rolls, game),
            None => return Some(Request::UseDice(Action::Throw(dice), then)),
        }
        None
    }

    /// Dice that are typed over unmarked ones are often those of someone who thinks it their turn.
    fn may_be_anothers(&self, game: &Game) -> bool {
        let typists = game.state.present().filter(|&seat| game.types_dice(seat));
        self.is_typed_over && typists.count() > 1
    }

    pub fn ask_roll(&mut self, told: Told, rolls: RangeInclusive<u8>, game: &Game) {
        let is_doubted = self.may_be_anothers(game);
        let usual = usize::from(game.state.rules().rolls()).min(rolls.len());
        self.open(Mode::Roll(RollQuestion {
            told,
            rolls,
            is_doubted,
            begun: 0,
        }));
        // Those who tell only a turn's last throw must not be paid for a first roll by a slip.
        if game.state.rolls_made() == 0 {
            self.selected = usual - 1;
        }
    }

    pub fn answer_roll(&mut self, key: &Key, game: &Game) -> Option<Request> {
        let Mode::Roll(question) = &mut self.mode else {
            return None;
        };
        let (begun, rolls) = (std::mem::take(&mut question.begun), question.rolls.clone());
        match (key, question.told) {
            (Key::Char(typed), _) => {
                let roll = typed
                    .to_digit(10)
                    .and_then(|digit| u8::try_from(10 * u32::from(begun) + digit).ok());
                let begins_another = |roll: u8| roll > 0 && roll <= rolls.end() / 10;
                match roll {
                    Some(roll) if begins_another(roll) => {
                        question.begun = roll;
                        let place = roll.saturating_sub(*rolls.start());
                        self.selected = usize::from(place) + usize::from(question.is_doubted);
                    }
                    Some(roll) if rolls.contains(&roll) => return Some(question.answer(roll)),
                    // The question itself says best why the key did nothing.
                    _ if question.is_doubted || matches!(question.told, Told::Points(_)) => {}
                    _ => self.complaint = Some(errors::illegal(game, ActionError::NoSuchRoll)),
                }
            }
            (Key::Escape | Key::Backspace, Told::Dice(..)) => self.open(Mode::Typing),
            (Key::Escape | Key::Backspace, Told::Points(claim)) => {
                self.open(Mode::Points(Entry::new(claim.id, game)));
            }
            _ => return self.navigate(key, game),
        }
        None
    }
}
