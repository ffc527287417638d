//! Takes a person's keys, and does what they ask.

use std::{
    io,
    time::{Duration, Instant},
};

use noppa_engine::{Action, BoxId, Hand};

use super::{
    mode::Mode,
    prompt::Prompt,
    request::Request,
    screen::{Screen, Stay},
    words::Words,
};
use crate::{
    menus::{
        screens::{change_players, coaching::choose_coaching, correction},
        terminal::{GLANCE, keyboard::Key},
    },
    output::view::{
        card::Cards,
        narration, refusal, rules,
        turn::{Message, Page, Weight},
    },
    referee::{Next, Referee, Undone, coach::Coaching},
    support::{
        report,
        text::{
            t, {self},
        },
    },
};

/// An Enter that comes this soon after a computer's turn was meant to hurry it. Someone who has
/// been hurrying it goes on for longer.
const REACTION: Duration = Duration::from_millis(300);
const HURRIED_REACTION: Duration = Duration::from_millis(1200);

impl Screen<'_> {
    fn prompt(&self) -> Prompt {
        Prompt::new(self.referee.game(), &self.layout, &self.kept)
    }

    /// Takes keys until a person has made a move, or leaves.
    pub fn ask_person(&mut self) -> io::Result<Stay> {
        let reaction = if std::mem::take(&mut self.hurried) {
            HURRIED_REACTION
        } else {
            REACTION
        };
        let (mut prompt, mut followed) = (self.prompt(), None);
        let mut guarded = std::mem::take(&mut self.watched).then(Instant::now);
        if guarded.is_some() {
            self.ui.keyboard().drop_keys()?;
        }
        loop {
            let warnings = report::take_warnings().join("\n");
            if !warnings.is_empty() {
                self.show(t!("menu-warnings"), |_, width| {
                    text::layout::wrap(&warnings, width)
                })?;
            }
            // An estimated hint gives way to a better one as soon as there is one.
            let edition = self.referee.coach().0.advisor.edition();
            if matches!(prompt.mode, Mode::Hint(_)) && prompt.edition != edition {
                let selected = prompt.selected_action(self.referee.game());
                self.hint(&mut prompt);
                prompt.select(selected, self.referee.game());
            }
            self.follow(&prompt, &mut followed);
            self.draw_prompt(&prompt, None)?;
            let Some(key) = self.key(GLANCE)? else {
                continue;
            };
            self.end_moments();
            guarded.take_if(|since| key != Key::Enter || since.elapsed() > reaction);
            if guarded.is_some() {
                prompt.complaint = Some(t!("prompt-your-turn"));
            } else if let Some(request) = prompt.press(&key, self.referee.game())
                && let Some(stay) = self.grant(request, &mut prompt)?
            {
                return Ok(stay);
            }
        }
    }

    /// Turns to the page of the selected box whenever that changes.
    fn follow(&mut self, prompt: &Prompt, followed: &mut Option<BoxId>) {
        let selected = prompt.selected_box(self.referee.game());
        if std::mem::replace(followed, selected) != selected {
            self.page = selected.map_or(self.page, Page::With);
        }
    }

    /// Draws the prompt, with a remark in place of its own message if one is given.
    fn draw_prompt(&mut self, prompt: &Prompt, remark: Option<String>) -> io::Result<()> {
        self.draw(|view| {
            Words::fill(prompt, view);
            if let Some(text) = remark {
                view.message = Message {
                    text,
                    weight: Weight::Answer,
                };
            }
        })
    }

    /// Does what the prompt asks. Gives `None` if it is still the person's move.
    fn grant(&mut self, request: Request, prompt: &mut Prompt) -> io::Result<Option<Stay>> {
        let asks_coach = match request {
            Request::Play(_) => self.referee.coach().0.coaching.tutor.is_some(),
            request => request == Request::Hint,
        };
        if asks_coach {
            // Under very large rules, even the first estimate takes a while.
            self.draw_prompt(prompt, (request == Request::Hint).then(|| t!("thinking")))?;
            if self.wait_for_solver(&t!("key-back"))? == Stay::No {
                return Ok(None);
            }
        }
        match request {
            Request::Play(action) => match self.referee.objection(action) {
                Some(objection) => prompt.open(Mode::Tutor(objection)),
                None => return Ok(self.insist(action, prompt)),
            },
            Request::Insist(action) => return Ok(self.insist(action, prompt)),
            Request::UseDice(throw, key) => {
                let stay = self.insist(throw, prompt);
                match key.filter(|_| stay.is_some() && self.referee.next() == Next::Person) {
                    Some(key) => {
                        *prompt = self.prompt();
                        prompt.press(&Key::Char(key), self.referee.game());
                    }
                    None => return Ok(stay),
                }
            }
            Request::ThrowForMe => {
                return Ok(self
                    .referee
                    .draw()
                    .and_then(|throw| self.insist(throw, prompt)));
            }
            Request::Hint => self.hint(prompt),
            Request::Undo => self.undo(Referee::undo, prompt),
            Request::Retype => self.undo(Referee::undo_move, prompt),
            Request::Redo => match self.referee.redo() {
                Some(_) => return Ok(self.go_on(Some(t!("redone")))),
                None => prompt.complaint = Some(t!("nothing-to-redo")),
            },
            Request::Correct => {
                let notice = correction::run(self.ui, self.referee)?;
                return Ok(self.go_on(notice));
            }
            Request::Company => {
                let notice = change_players::run(self.ui, self.app, self.referee)?;
                return Ok(self.go_on(notice));
            }
            Request::Coaching => {
                choose_coaching(self.ui, self.app)?;
                self.referee.coach().0.coaching = Coaching::of(&self.app.settings);
                self.shown = None;
                prompt.close(self.referee.game());
            }
            Request::ShowRules => self.show(t!("item-rules"), |referee, width| {
                rules::explain(&referee.game().rulebook, width)
            })?,
            Request::ShowCards => self.show(t!("item-cards"), |referee, width| {
                Cards::of(referee.game()).whole(width)
            })?,
            Request::ShowRivals => self.show(t!("rivals-cards"), |referee, width| {
                Cards::of(referee.game()).of_rivals(width)
            })?,
            Request::Turn(step) => self.page = Page::turned(self.showing, step),
            Request::Leave => return Ok(Some(Stay::No)),
        }
        Ok(None)
    }

    fn insist(&mut self, action: Action, prompt: &mut Prompt) -> Option<Stay> {
        self.kept.clone_from(&prompt.kept);
        match self.make(action) {
            // The dice that have been picked to keep stay so.
            Ok(()) if matches!(action, Action::Announce(_)) => {
                *prompt = Prompt::new(self.referee.game(), &self.layout, &prompt.kept);
            }
            Ok(()) => {
                if action.thrown().is_some() {
                    self.typed = std::mem::take(&mut prompt.typed);
                }
                return Some(Stay::Yes);
            }
            Err(illegal) => prompt.complaint = Some(refusal::illegal(self.referee.game(), illegal)),
        }
        None
    }

    /// Comes back from another screen, with news if the game was changed there.
    fn go_on(&mut self, notice: Option<String>) -> Option<Stay> {
        self.catch_up();
        self.notice = Some(notice?);
        Some(Stay::Yes)
    }

    fn hint(&mut self, prompt: &mut Prompt) {
        if !matches!(prompt.mode, Mode::Hint(_)) {
            prompt.own = prompt
                .intended(self.referee.game())
                .or(self.referee.objected_to());
        }
        prompt.edition = self.referee.coach().0.advisor.edition();
        match self.referee.hint(None, prompt.own) {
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
        let last_kept = self.kept.clone();
        self.catch_up();
        let game = self.referee.game();
        self.notice = Some(narration::undone(game, undone));
        *prompt = self.prompt();
        match undone {
            Undone::Move(Action::Throw(dice) | Action::LaterThrow(dice, _)) => {
                let as_typed = Some(self.typed.clone())
                    .filter(|typed| Hand::from_iter(typed.iter().copied()) == dice);
                prompt.typed = as_typed.unwrap_or_else(|| dice.faces().collect());
                prompt.open(Mode::Typing);
            }
            Undone::Move(Action::Keep(kept)) if !game.aids.real_dice => {
                prompt.kept = self.layout.places(kept, &last_kept)
            }
            _ => {}
        }
    }

    fn show(
        &mut self,
        title: String,
        lay_out: impl Fn(&Referee, usize) -> Vec<String>,
    ) -> io::Result<()> {
        self.shown = None;
        self.ui.page(title, |width| lay_out(self.referee, width))
    }
}
