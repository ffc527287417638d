//! Plays a game on the turn screen. This is the one prompt that reads keys itself, since
//! dialoguer has no shortcuts.

mod faces;
mod keys;
mod picks;
mod pointing;
mod prompt;
mod request;
mod words;

use std::{
    io,
    time::{Duration, Instant},
};

use console::Key;
use noppa_engine::{Action, Event, Face, Hand, IllegalAction, Mark, Observer, Phase, Seat};

use self::{
    keys::Keys,
    prompt::{Mode, Prompt, places},
    request::Request,
    words::{Words, on_table},
};
use super::{correction, terminal::GLANCE, theme::NoppaTheme, ui::Ui};
use crate::{
    referee::{Next, Referee, Undone},
    report,
    text::{self, t},
    view::{
        card::Cards,
        dice::Die,
        play, rules,
        turn::{Message, Page, Size, TurnView, Weight},
    },
};

/// A key that comes this soon after new dice was pressed before they were seen.
const REACTION: Duration = Duration::from_millis(300);

/// Remembers the last mark, for the screen to tell.
#[derive(Default)]
struct LastMark(Option<(Seat, Mark)>);

impl<G> Observer<G> for LastMark {
    fn notify(&mut self, _: &G, event: Event) {
        if let Event::Scored { seat, mark, .. } = event {
            self.0 = Some((seat, mark));
        }
    }
}

/// Whether the player stays at the table.
#[derive(PartialEq, Eq)]
enum Stay {
    Yes,
    No,
}

/// Plays until the game is over or the player leaves it. `notice` tells of a move that has
/// just been taken back or put right, and is given back if it is still news.
pub fn play(
    ui: &Ui,
    referee: &mut Referee,
    pace: Duration,
    notice: Option<String>,
) -> io::Result<Option<String>> {
    let mut screen = Screen {
        ui,
        referee,
        pace,
        keys: Keys::default(),
        last: LastMark::default(),
        notice,
        typed: Vec::new(),
        page: Page::Number(0),
        showing: (0, 1),
        watched: false,
        hurried: false,
        shown: None,
    };
    screen.recall_last_mark();
    screen.show_first_open_box();
    loop {
        let stay = match screen.referee.next() {
            Next::Chance(action) => screen.throw(action).map(|()| Stay::Yes)?,
            Next::Computer => screen.watch_computer()?,
            Next::Person => screen.ask_person()?,
            Next::Over => screen.give_way().map(|()| Stay::No)?,
        };
        if stay == Stay::No {
            return Ok(screen.notice);
        }
    }
}

struct Screen<'a> {
    ui: &'a Ui,
    referee: &'a mut Referee,
    pace: Duration,
    keys: Keys,
    last: LastMark,
    /// What was just taken back or put right; it stands in place of the last move.
    notice: Option<String>,
    /// The last real dice, in the order that they were typed.
    typed: Vec<Face>,
    page: Page,
    /// The number of the page on the screen, and how many there are.
    showing: (usize, usize),
    /// A computer's moves have been shown since a person's last turn.
    watched: bool,
    /// A key has been pressed to skip the computers' moves, up to a person's next turn.
    hurried: bool,
    /// What is on the screen, and at what size it was put there.
    shown: Option<(Size, Vec<String>)>,
}

impl Screen<'_> {
    fn recall_last_mark(&mut self) {
        self.last = LastMark::default();
        self.referee
            .contest()
            .game
            .replay(usize::MAX, &mut self.last);
    }

    fn make(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.notice.take_if(|_| !matches!(action, Action::Lot(_)));
        self.referee.play(action, &mut self.last)?;
        if matches!(action, Action::Mark(_)) {
            self.show_first_open_box();
        }
        Ok(())
    }

    fn show_first_open_box(&mut self) {
        let game = &self.referee.contest().game;
        self.page = game.progress().open().first().map_or(self.page, Page::With);
    }

    /// Draws the cards and the last move, and lets `fill` put in the rest.
    fn draw(&mut self, fill: impl FnOnce(&mut TurnView)) -> io::Result<()> {
        let contest = self.referee.contest();
        let order = || {
            t!(
                "news-order",
                order = text::list(contest.players.iter().map(|player| &player.name))
            )
        };
        let marked = self
            .last
            .0
            .map(|(seat, mark)| play::marked(contest, seat, mark));
        let news = self
            .notice
            .clone()
            .or(marked)
            .or_else(|| (contest.players.len() > 1).then(order))
            .unwrap_or_default();
        let offers = contest.game.offers();
        let mut view = TurnView {
            cards: Cards {
                offers: &offers,
                latest: self.last.0.map(|(seat, mark)| (seat, mark.id)),
                ..Cards::of(contest)
            },
            page: self.page,
            news: &news,
            status: play::roll(contest),
            dice: vec![Die::default(); contest.game.rules().dice().into()],
            items: Vec::new(),
            selected: None,
            message: Message::default(),
            keys: Vec::new(),
        };
        fill(&mut view);
        let size = self.ui.size();
        let drawn = view.draw(size, &NoppaTheme::item);
        self.showing = (drawn.page, drawn.pages);
        let shown = (size, drawn.lines);
        if self.shown.as_ref() != Some(&shown) {
            self.ui.paint(&shown.1)?;
            self.shown = Some(shown);
        }
        Ok(())
    }

    /// Makes a throw or draws the lot. Thrown dice are blank for a moment, so that a throw
    /// is seen even when it brings the same faces.
    fn throw(&mut self, action: Action) -> io::Result<()> {
        if let (Phase::Throwing { kept }, false) = (
            self.referee.contest().game.phase(),
            self.hurried || self.pace.is_zero(),
        ) {
            self.draw(|view| {
                view.status = view
                    .cards
                    .contest
                    .name(view.cards.contest.game.seat())
                    .to_owned();
                let kept = on_table(kept, &Vec::from_iter(0..kept.len().into()));
                view.dice[..kept.len()].copy_from_slice(&kept);
            })?;
            std::thread::sleep((self.pace / 8).min(GLANCE));
        }
        self.make(action).map_err(io::Error::other)
    }

    fn watch_computer(&mut self) -> io::Result<Stay> {
        self.watched = !self.pace.is_zero();
        let dice = self.referee.contest().game.dice().unwrap_or_default();
        let keys = vec![t!("key-skip"), t!("key-leave")];
        let show_dice =
            |view: &mut TurnView| (view.dice, view.keys) = (on_table(dice, &[]), keys.clone());
        self.draw(show_dice)?;
        let thinking = Instant::now();
        let action = self
            .referee
            .computer_move()
            .expect("it is a computer's move");
        if self.pause(self.pace.saturating_sub(thinking.elapsed()), show_dice)? == Stay::No {
            return Ok(Stay::No);
        }

        let (contest, is_solving) = (self.referee.contest(), self.referee.is_solving());
        let seat = contest.game.seat();
        let (kept, marked, says) = match action {
            Action::Mark(id) => (
                Hand::EMPTY,
                Some(id),
                t!(
                    "marks",
                    player = contest.name(seat),
                    name = contest.rulebook.box_name(id)
                ),
            ),
            Action::Announce(id) => (Hand::EMPTY, Some(id), play::announces(contest, seat, id)),
            Action::Keep(kept) => (kept, None, play::keeps(contest, seat, kept)),
            Action::Throw(_) | Action::LaterThrow(..) | Action::Lot(_) => {
                unreachable!("chance makes these")
            }
        };
        let text = if is_solving {
            format!("{says}. {}", t!("computer-estimates"))
        } else {
            format!("{says}.")
        };
        let stay = self.pause(self.pace, |view| {
            (view.dice, view.keys) = (on_table(dice, &places(dice, kept)), keys.clone());
            view.cards.pointed_at = marked;
            view.page = marked.map_or(view.page, Page::With);
            view.message.text.clone_from(&text);
        })?;
        self.make(action).map_err(io::Error::other)?;
        Ok(stay)
    }

    /// Shows a step of a computer's turn for a while. Esc leaves, and any other key hurries.
    fn pause(&mut self, time: Duration, fill: impl Fn(&mut TurnView)) -> io::Result<Stay> {
        let end = Instant::now() + time;
        while !self.hurried && Instant::now() < end {
            self.draw(&fill)?;
            match self
                .keys
                .within(end.saturating_duration_since(Instant::now()).min(GLANCE))?
            {
                Some(Key::Escape) => return Ok(Stay::No),
                key => self.hurried = key.is_some(),
            }
        }
        Ok(Stay::Yes)
    }

    /// Lets dialoguer take over. A read that is under way must have its key first.
    fn give_way(&mut self) -> io::Result<()> {
        while self.keys.is_reading() {
            self.draw(|view| view.message.text = t!("key-any"))?;
            self.keys.within(GLANCE)?;
        }
        self.shown = None;
        Ok(())
    }

    /// Draws the prompt, with a remark in place of its own message if one is given.
    fn draw_prompt(&mut self, prompt: &Prompt, remark: Option<String>) -> io::Result<()> {
        if let Mode::Box(id, _) = prompt.mode {
            self.page = Page::With(id);
        }
        self.draw(|view| {
            let words = Words {
                prompt,
                contest: view.cards.contest,
                offers: view.cards.offers,
            };
            view.cards.pointed_at = words.selected_box();
            view.cards.is_picking = matches!(prompt.mode, Mode::Box(..));
            view.selected = (!matches!(prompt.mode, Mode::Die(_))).then_some(prompt.selected);
            (view.status, view.dice, view.items) = (words.status(), words.dice(), words.items());
            (view.message, view.keys) = (words.message(), words.keys());
            if let Some(text) = remark {
                view.message = Message {
                    text,
                    weight: Weight::Answer,
                };
            }
        })
    }

    /// Takes keys until a person has made a move, or leaves.
    fn ask_person(&mut self) -> io::Result<Stay> {
        self.hurried = false;
        let mut prompt = Prompt::new(self.referee.contest());
        if std::mem::take(&mut self.watched) {
            // A late Enter that was meant to hurry the computer would throw the dice away.
            self.draw_prompt(&prompt, None)?;
            self.keys.ignore_for(REACTION)?;
        }
        loop {
            let warnings = report::take_warnings().join("\n");
            if !warnings.is_empty() {
                self.show(t!("menu-warnings"), |_, width| {
                    text::layout::wrap(&warnings, width)
                })?;
            }
            // An estimated hint gives way to a better one as soon as there is one.
            if matches!(prompt.mode, Mode::Hint(_)) && self.referee.has_better_advice() {
                self.hint(&mut prompt);
            }
            self.draw_prompt(&prompt, None)?;
            let Some(key) = self.keys.within(GLANCE)? else {
                continue;
            };
            if let Some(request) = prompt.press(&key, self.referee.contest())
                && let Some(stay) = self.grant(request, &mut prompt)?
            {
                return Ok(stay);
            }
        }
    }

    /// Does what the prompt asks. Gives `None` if it is still the person's move.
    fn grant(&mut self, request: Request, prompt: &mut Prompt) -> io::Result<Option<Stay>> {
        match request {
            Request::Play(action) => match self.referee.objection(action) {
                Some(objection) => prompt.open(Mode::Tutor(objection)),
                None => return self.grant(Request::Insist(action), prompt),
            },
            Request::Insist(action) => match self.make(action) {
                // The dice that have been picked to keep stay so.
                Ok(()) if matches!(action, Action::Announce(_)) => {
                    *prompt = prompt.renewed(self.referee.contest());
                }
                Ok(()) => {
                    if action.thrown().is_some() {
                        self.typed = std::mem::take(&mut prompt.typed);
                    }
                    return Ok(Some(Stay::Yes));
                }
                Err(illegal) => {
                    prompt.complaint = Some(play::illegal(self.referee.contest(), illegal))
                }
            },
            Request::UseDice(throw, key) => {
                let stay = self.grant(Request::Insist(throw), prompt)?;
                match key.filter(|_| stay.is_some() && self.referee.next() == Next::Person) {
                    Some(key) => {
                        *prompt = Prompt::new(self.referee.contest());
                        prompt.press(&Key::Char(key), self.referee.contest());
                    }
                    None => return Ok(stay),
                }
            }
            Request::ThrowForMe => {
                if let Some(throw) = self.referee.draw() {
                    return self.grant(Request::Insist(throw), prompt);
                }
            }
            Request::Hint => {
                // Under very large rules, even the first estimate takes a while.
                self.draw_prompt(prompt, Some(t!("thinking")))?;
                self.hint(prompt);
            }
            Request::Undo => self.undo(Referee::undo, prompt),
            Request::Retype => self.undo(Referee::undo_move, prompt),
            Request::Correct => {
                self.give_way()?;
                if let Some(notice) = correction::run(self.ui, self.referee)? {
                    self.notice = Some(notice);
                    self.recall_last_mark();
                    return Ok(Some(Stay::Yes));
                }
            }
            Request::ShowRules => self.show(t!("item-rules"), |referee, width| {
                rules::explain(&referee.contest().rulebook, width)
            })?,
            Request::ShowCards => self.show(t!("item-cards"), |referee, width| {
                Cards::of(referee.contest()).whole(width)
            })?,
            Request::ShowRivals => self.show(t!("rivals-cards"), |referee, width| {
                Cards::of(referee.contest()).of_rivals(width)
            })?,
            Request::Turn(step) => {
                let (page, pages) = self.showing;
                self.page = Page::Number((page + pages).wrapping_add_signed(step) % pages);
            }
            Request::Leave => return Ok(Some(Stay::No)),
        }
        Ok(None)
    }

    fn hint(&mut self, prompt: &mut Prompt) {
        match self.referee.hint() {
            Some(hint) => prompt.open(Mode::Hint(hint)),
            None => prompt.complaint = Some(t!("illegal-not-thrown")),
        }
    }

    /// Takes a move back, and sets the prompt as it was just before, ready to be changed.
    fn undo(&mut self, undo: fn(&mut Referee) -> Option<Undone>, prompt: &mut Prompt) {
        let Some(undone) = undo(self.referee) else {
            prompt.complaint = Some(t!("nothing-to-undo"));
            return;
        };
        self.recall_last_mark();
        let contest = self.referee.contest();
        self.notice = Some(play::undone(contest, undone));
        *prompt = Prompt::new(contest);
        match (undone, contest.game.dice()) {
            (Undone::Move(Action::Throw(dice) | Action::LaterThrow(dice, _)), _) => {
                let as_typed = Some(self.typed.clone())
                    .filter(|typed| Hand::from_iter(typed.iter().copied()) == dice);
                prompt.typed = as_typed.unwrap_or_else(|| dice.faces().collect());
                prompt.open(Mode::Typing);
            }
            (Undone::Move(Action::Keep(kept)), Some(dice)) if !contest.aids.real_dice => {
                prompt.kept = places(dice, kept)
            }
            _ => {}
        }
    }

    fn show(
        &mut self,
        title: String,
        lay_out: impl Fn(&Referee, usize) -> Vec<String>,
    ) -> io::Result<()> {
        self.give_way()?;
        self.ui.page(title, |width| lay_out(self.referee, width))
    }
}
