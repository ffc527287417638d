//! The turn screen in a real game. It passes a person's keys to the prompt and carries out what the
//! prompt requests, and it shows a computer's turn a step at a time.

use std::time::{Duration, Instant};
use std::{io, mem};

use noppa_engine::{Action, Event, Face, Hand, Mark, Observer, Phase, Seat};
use noppa_solver::Race;

use super::cheers::Cheer;
use super::dice_layout::DiceLayout;
use super::mode::Mode;
use super::pages::Pages;
use super::prompt::{Occasion, Prompt};
use super::request::Request;
use super::{pages, prompt_view, tutorial};
use crate::analysis::PendingWork;
use crate::app::App;
use crate::menus::pad;
use crate::menus::screens::{change_players, coaching};
use crate::menus::terminal::{self, Frame, Key, Screen, Update};
use crate::menus::widgets::animation::Animation;
use crate::menus::widgets::pager;
use crate::output::view::card::Cards;
use crate::output::view::turn::{Message, MessageKind, Size, TurnView};
use crate::output::view::{chances, errors, narration, rules};
use crate::referee::coach::CoachSettings;
use crate::referee::{Next, Referee, RefereeError, Undone};
use crate::support::text::{self, t};

/// An Enter that comes this soon after a computer's turn was meant to hurry that turn. Someone who
/// has already been hurrying it goes on pressing for longer.
const REACTION_TIME: Duration = Duration::from_millis(300);
const HURRIED_REACTION_TIME: Duration = Duration::from_millis(1200);

/// Plays the game until its last mark has been made, or until the player leaves. `notice` is shown
/// first, and is given back if no move has replaced it.
pub fn play(
    app: &mut App,
    referee: &mut Referee,
    notice: Option<String>,
) -> io::Result<Option<String>> {
    let game = referee.game();
    let mut screen = GameScreen {
        activity: Activity::Ended,
        prompt: Prompt::new(game, &DiceLayout::default(), &[]),
        pages: Pages::new(&game.state),
        notice,
        layout: DiceLayout::default(),
        kept: Vec::new(),
        typed: Vec::new(),
        marks: Marks::default(),
        chances: None,
        dice_animation: None,
        cheers: Vec::new(),
        solver_progress: None,
        has_watched_computer: false,
        is_hurried: false,
        ignores_enter_until: None,
        app,
        referee,
    };
    screen.catch_up();
    screen.begin_next_move()?;
    match screen.outcome() {
        Some(notice) => Ok(notice),
        None => terminal::run(screen),
    }
}

/// What the game is waiting for.
#[derive(Clone, Copy, PartialEq)]
enum Activity {
    /// A person is choosing a move.
    Choosing,
    /// A person's request needs the coach, which may have to wait for the solver.
    AskingCoach(Request),
    /// A computer's dice are shown until this time. Then it chooses its move.
    ComputerLooks(Instant),
    /// A computer's move is shown until this time. Then it is made.
    ComputerShows(Action, Instant),
    /// The game is over or tied, or the player has left it.
    Ended,
}

struct GameScreen<'a> {
    app: &'a mut App,
    referee: &'a mut Referee,
    activity: Activity,
    prompt: Prompt,
    pages: Pages,
    /// The notice says what was just undone or changed. It is shown in place of the last move.
    notice: Option<String>,
    layout: DiceLayout,
    /// The indices in `layout` of the dice that were kept for the last throw.
    kept: Vec<usize>,
    /// The last real dice, in the order in which they were typed.
    typed: Vec<Face>,
    marks: Marks,
    chances: Option<ChancesLine>,
    dice_animation: Option<Animation>,
    cheers: Vec<Cheer>,
    /// The solver's work that the current activity is waiting for.
    solver_progress: Option<PendingWork>,
    /// Whether a computer's moves have been shown since a person's last move.
    has_watched_computer: bool,
    /// Whether a key has been pressed to skip the computers' moves up to a person's next turn.
    is_hurried: bool,
    ignores_enter_until: Option<Instant>,
}

/// All the marks of the game, oldest first.
#[derive(Default)]
struct Marks(Vec<(Seat, Mark)>);

impl<G> Observer<G> for Marks {
    fn notify(&mut self, _: &G, event: Event) {
        if let Event::Scored { seat, mark, .. } = event {
            self.0.push((seat, mark));
        }
    }
}

/// Everyone's chances of winning, in words.
struct ChancesLine {
    /// The race and the version of the advice that the line was computed from.
    source: (Race, usize),
    text: String,
}

impl Screen for GameScreen<'_> {
    /// The notice, if no move has replaced it.
    type Outcome = Option<String>;

    fn draw(&mut self, size: Size) -> Frame {
        self.advance_animations();
        self.update_chances();
        let game = self.referee.game();
        let headline = self.headline();
        let offers = game.state.legal_marks();
        let mut view = TurnView::new(game, &offers, &headline);
        view.unsaved = self.referee.unsaved();
        view.marks = &self.marks.0;
        view.cards.latest = self.marks.0.last().map(|&(seat, mark)| (seat, mark.id));
        view.chances = self.chances.as_ref().map(|line| line.text.as_str());
        if game.state.dice().is_some() {
            view.dice = self.layout.dice(&self.kept);
        }
        self.fill_activity(&mut view);
        self.fill_animations(&mut view);
        self.pages.draw(view, size)
    }

    fn press(&mut self, key: Key) -> io::Result<Option<Self::Outcome>> {
        self.dice_animation = None;
        match (self.activity, key) {
            (Activity::Choosing, key) => self.press_in_prompt(&key)?,
            (Activity::AskingCoach(_), Key::Escape) => {
                self.solver_progress = None;
                self.activity = Activity::Choosing;
            }
            (Activity::ComputerLooks(_), Key::Escape) => self.activity = Activity::Ended,
            (Activity::ComputerShows(action, _), Key::Escape) => {
                self.make(action).map_err(io::Error::other)?;
                self.activity = Activity::Ended;
            }
            _ => self.is_hurried |= self.solver_progress.is_none(),
        }
        Ok(self.outcome())
    }

    fn update(&mut self) -> io::Result<Update<Self::Outcome>> {
        match self.activity {
            Activity::ComputerLooks(until) | Activity::ComputerShows(_, until)
                if !self.is_hurried && Instant::now() < until =>
            {
                let time_left = until.saturating_duration_since(Instant::now());
                return Ok(self.animate_or(Update::WaitAtMost(time_left)));
            }
            Activity::ComputerLooks(_) | Activity::AskingCoach(_) => {
                let was_waiting = self.solver_progress.is_some();
                self.solver_progress = self.referee.pending_work();
                match (self.solver_progress.is_some(), self.activity) {
                    (true, _) if was_waiting => return Ok(self.animate_or(Update::WaitForKey)),
                    (true, _) => self.cheers.clear(),
                    (false, Activity::AskingCoach(request)) => self.carry_out(request)?,
                    (false, _) => self.choose_computer_move(),
                }
            }
            Activity::ComputerShows(action, _) => {
                self.make(action).map_err(io::Error::other)?;
                self.begin_next_move()?;
            }
            Activity::Choosing => {
                if !pager::show_warnings()? && !self.refresh_hint() {
                    return Ok(self.animate_or(Update::WaitForKey));
                }
            }
            Activity::Ended => {}
        }
        Ok(self.outcome().map_or(Update::Redraw, Update::End))
    }
}

// Following the game.
impl GameScreen<'_> {
    fn outcome(&mut self) -> Option<Option<String>> {
        (self.activity == Activity::Ended).then(|| self.notice.take())
    }

    /// Throws the dice if it is the program's job, and then waits for whoever is to move.
    fn begin_next_move(&mut self) -> io::Result<()> {
        self.activity = loop {
            match self.referee.next() {
                Next::Throw(action) => self.make(action).map_err(io::Error::other)?,
                Next::Computer => break self.begin_computers_move(),
                Next::Person => break self.begin_persons_move()?,
                Next::Tie(_) | Next::GameOver => break Activity::Ended,
            }
        };
        Ok(())
    }

    fn make(&mut self, action: Action) -> Result<(), RefereeError> {
        let seat = self.referee.game().state.seat();
        self.referee.play(action, &mut self.marks)?;
        let game = self.referee.game();
        let is_programs_throw = action.thrown().is_some() && !game.types_dice(seat);
        if is_programs_throw && !self.is_hurried {
            self.dice_animation = Some(Animation::new(self.app.settings.motion()));
        }
        // A throw by the program comes too soon for anyone to have read the news.
        if !is_programs_throw {
            self.notice = None;
            // A hurried computer must not take away the cheer for a person's mark.
            self.cheers
                .retain(|cheer| self.is_hurried && !cheer.is_for_roll);
        }
        if action.marked().is_some() {
            self.layout = DiceLayout::default();
            self.kept.clear();
            self.pages = Pages::new(&game.state);
        }
        // A cheer would hide the lesson.
        if !self.referee.is_tutorial() {
            self.cheers.extend(Cheer::for_action(game, seat, action));
        }
        self.lay_dice();
        Ok(())
    }

    /// Follows a change of the game that was not a move, such as an undo or a correction.
    fn catch_up(&mut self) {
        self.marks = Marks::default();
        self.chances = None;
        let state = &self.referee.game().state;
        state.replay(usize::MAX, &mut self.marks);
        self.lay_dice();
    }

    fn lay_dice(&mut self) {
        let kept = match self.referee.game().state.phase() {
            Phase::Choosing { dice, kept } => {
                self.layout.update(dice, &self.kept);
                kept
            }
            Phase::Throwing { kept } => kept,
            Phase::Tied | Phase::Finished(_) => return,
        };
        self.kept = self.layout.indices_of(kept, &self.kept);
    }
}

// A computer's move.
impl GameScreen<'_> {
    fn begin_computers_move(&mut self) -> Activity {
        let pace = self.app.settings.pace();
        self.has_watched_computer = !pace.is_zero();
        let pause = if self.cheers.is_empty() {
            pace
        } else {
            2 * pace
        };
        Activity::ComputerLooks(Instant::now() + pause)
    }

    fn choose_computer_move(&mut self) {
        if self.has_watched_computer && !self.is_hurried {
            self.cheers.clear();
        }
        let action = self.referee.computer_move();
        let action = action.expect("it is a computer's move");
        let kept = match action {
            Action::Keep(kept) => kept,
            _ => Hand::EMPTY,
        };
        self.kept = self.layout.indices_of(kept, &self.kept);
        self.activity = Activity::ComputerShows(action, Instant::now() + self.app.settings.pace());
    }
}

// A person's move.
impl GameScreen<'_> {
    fn begin_persons_move(&mut self) -> io::Result<Activity> {
        let was_hurried = mem::take(&mut self.is_hurried);
        if mem::take(&mut self.has_watched_computer) {
            terminal::discard_input()?;
            let time = if was_hurried {
                HURRIED_REACTION_TIME
            } else {
                REACTION_TIME
            };
            self.ignores_enter_until = Some(Instant::now() + time);
        }
        self.reset_prompt();
        Ok(Activity::Choosing)
    }

    fn reset_prompt(&mut self) {
        self.prompt = Prompt::new(self.referee.game(), &self.layout, &self.kept);
        if self.referee.is_tutorial() {
            self.prompt.occasion = Occasion::Tutorial;
        }
    }

    fn press_in_prompt(&mut self, key: &Key) -> io::Result<()> {
        self.cheers.clear();
        self.ignores_enter_until
            .take_if(|until| *key != Key::Enter || Instant::now() > *until);
        if self.ignores_enter_until.is_some() {
            self.prompt.error = Some(t!("prompt-your-turn"));
            return Ok(());
        }
        let has_tutor = self.referee.coach().0.settings.tutor.is_some();
        match self.prompt.press(key, self.referee.game()) {
            Some(request @ Request::Hint) => self.activity = Activity::AskingCoach(request),
            Some(request @ Request::Play(_)) if has_tutor => {
                self.activity = Activity::AskingCoach(request)
            }
            Some(request) => self.carry_out(request)?,
            None => {}
        }
        Ok(())
    }

    fn carry_out(&mut self, request: Request) -> io::Result<()> {
        self.activity = Activity::Choosing;
        let game = self.referee.game();
        match request {
            Request::Play(action) => match self.referee.objection(action) {
                Some(objection) => self.prompt.open(Mode::Tutor(objection)),
                None => self.make_persons_move(action, None)?,
            },
            Request::ForcePlay(action) => self.make_persons_move(action, None)?,
            Request::UseDice(throw, next_key) => self.make_persons_move(throw, next_key)?,
            Request::ThrowForMe => {
                if let Some(throw) = self.referee.draw() {
                    self.make_persons_move(throw, None)?;
                }
            }
            Request::Hint => {
                self.show_hint();
                // An impatient Enter must not make the hint's move before it has been seen.
                terminal::discard_input()?;
            }
            Request::Undo => self.undo(Referee::undo)?,
            Request::Retype => self.undo(Referee::undo_move)?,
            Request::Redo => match self.referee.redo() {
                Some(_) => self.follow_change(Some(t!("redone")))?,
                None => self.prompt.error = Some(t!("nothing-to-redo")),
            },
            Request::EditCards => {
                let notice = pad::run(self.referee, None)?;
                self.follow_change(notice)?;
            }
            Request::ChangePlayers => {
                let notice = change_players::run(self.app, self.referee)?;
                self.follow_change(notice)?;
            }
            Request::Coaching => {
                coaching::run(self.app)?;
                self.referee.coach().0.settings = CoachSettings::from_settings(&self.app.settings);
                self.prompt.close(self.referee.game());
            }
            Request::ShowRules => pager::show(t!("item-rules"), |width| {
                rules::for_players(&game.rulebook, width)
            })?,
            Request::ShowCards => {
                pager::show(t!("item-cards"), |width| Cards::new(game).whole(width))?
            }
            Request::ShowRivals => pages::show_rivals(game)?,
            Request::TurnPage(step) => self.pages.turn(step),
            Request::Leave => self.activity = Activity::Ended,
        }
        Ok(())
    }

    /// Makes the move, or says why it is refused. `next_key` then goes to the next prompt.
    fn make_persons_move(&mut self, action: Action, next_key: Option<char>) -> io::Result<()> {
        self.kept.clone_from(&self.prompt.kept);
        if let Err(error) = self.make(action) {
            self.prompt.error = Some(errors::referee_error(self.referee.game(), &error));
            return Ok(());
        }
        if action.thrown().is_some() {
            self.typed = mem::take(&mut self.prompt.typed);
        }
        if matches!(action, Action::Announce(_)) {
            // The dice that have been picked to keep stay picked.
            self.prompt = Prompt::new(self.referee.game(), &self.layout, &self.prompt.kept);
            return Ok(());
        }
        self.begin_next_move()?;
        if let (Some(key), Activity::Choosing) = (next_key, self.activity) {
            let cheers = mem::take(&mut self.cheers);
            self.press_in_prompt(&Key::Char(key))?;
            // The key was typed before the dice were cheered, so it does not dismiss the cheer.
            if self.activity == Activity::Choosing {
                self.cheers = cheers;
            }
        }
        Ok(())
    }

    /// Goes on after another screen, which returns a notice if it has changed the game.
    fn follow_change(&mut self, notice: Option<String>) -> io::Result<()> {
        if notice.is_none() {
            return Ok(());
        }
        self.notice = notice;
        self.catch_up();
        self.begin_next_move()
    }

    fn show_hint(&mut self) {
        let prompt = &mut self.prompt;
        if !matches!(prompt.mode, Mode::Hint(_)) {
            prompt.own_move = prompt
                .intended(self.referee.game())
                .or(self.referee.objected_to());
        }
        prompt.hint_edition = self.referee.coach().0.advisor.advice_version();
        match self.referee.hint(None, prompt.own_move) {
            Some(hint) => prompt.open(Mode::Hint(hint)),
            None => prompt.error = Some(t!("illegal-not-thrown")),
        }
    }

    /// Replaces an estimated hint as soon as there is a better one, and returns whether it did.
    fn refresh_hint(&mut self) -> bool {
        let advice_version = self.referee.coach().0.advisor.advice_version();
        let is_outdated =
            matches!(self.prompt.mode, Mode::Hint(_)) && self.prompt.hint_edition != advice_version;
        if is_outdated {
            let selected = self.prompt.selected_action(self.referee.game());
            self.show_hint();
            self.prompt.select(selected, self.referee.game());
        }
        is_outdated
    }

    /// Takes a move back, and sets the prompt as it was just before that move, ready to be changed.
    fn undo(&mut self, undo: fn(&mut Referee) -> Option<Undone>) -> io::Result<()> {
        let Some(undone) = undo(self.referee) else {
            self.prompt.error = Some(t!("nothing-to-undo"));
            return Ok(());
        };
        let last_kept = self.kept.clone();
        self.notice = Some(narration::undone(self.referee.game(), undone));
        self.catch_up();
        // A change on the cards may have been made in a computer's turn, or after the last mark.
        if !matches!(self.referee.next(), Next::Person) {
            return self.begin_next_move();
        }
        self.reset_prompt();
        let game = self.referee.game();
        match undone {
            Undone::Move(_, Action::Throw(dice) | Action::LaterThrow(dice, _)) => {
                let were_typed_last = self.typed.iter().copied().collect::<Hand>() == dice;
                self.prompt.typed = if were_typed_last {
                    self.typed.clone()
                } else {
                    dice.faces().collect()
                };
                self.prompt.open(Mode::Typing);
            }
            Undone::Move(_, Action::Keep(kept)) if !game.flags.real_dice => {
                self.prompt.kept = self.layout.indices_of(kept, &last_kept);
            }
            _ => {}
        }
        Ok(())
    }
}

// Drawing.
impl GameScreen<'_> {
    fn headline(&self) -> String {
        let game = self.referee.game();
        match (&self.notice, self.marks.0.last()) {
            (Some(notice), _) => notice.clone(),
            (_, Some(&(seat, mark))) => narration::marked(game, seat, mark),
            _ => narration::playing_order(game).unwrap_or_default(),
        }
    }

    /// Works out everyone's chances, if they are wanted and the turn or the figures have changed.
    fn update_chances(&mut self) {
        let (coach, game) = self.referee.coach();
        let race = coach.settings.shows_chances.then(|| coach.race(game));
        let Some(race) = race.flatten() else {
            self.chances = None;
            return;
        };
        let source = (race, coach.advisor.advice_version());
        if self.chances.as_ref().map(|line| &line.source) != Some(&source) {
            let all = coach.chances(game);
            let text = all.map_or_else(String::new, |all| chances::at_table(game, &source.0, &all));
            self.chances = Some(ChancesLine { source, text });
        }
    }

    fn fill_activity(&self, view: &mut TurnView) {
        let say = |text| Message::new(MessageKind::Answer, text);
        let is_persons = matches!(self.activity, Activity::Choosing | Activity::AskingCoach(_));
        if let Some(PendingWork { name, fraction }) = &self.solver_progress {
            view.message = say(format!("{name}: {}", text::percent(*fraction, 0)));
            view.keys = vec![if is_persons {
                t!("key-back")
            } else {
                t!("key-leave")
            }];
        } else if is_persons {
            prompt_view::fill(&self.prompt, view);
            if self.referee.is_tutorial() {
                tutorial::fill(&self.prompt, view);
            }
            // Under very large rules, even the first estimate takes a while.
            if self.activity == Activity::AskingCoach(Request::Hint) {
                view.message = say(t!("thinking"));
            }
        } else {
            view.keys = vec![t!("key-skip"), t!("key-leave")];
            if let Activity::ComputerShows(action, _) = self.activity {
                self.fill_computer_move(action, view);
            }
        }
    }

    fn fill_computer_move(&self, action: Action, view: &mut TurnView) {
        let game = self.referee.game();
        let seat = game.state.seat();
        let (pointed_at, sentence) = match action {
            Action::Mark(id) => {
                let name = game.rulebook.box_name(id);
                (Some(id), t!("marks", player = game.name(seat), name))
            }
            Action::Announce(id) => (Some(id), narration::announces(game, seat, id)),
            Action::Keep(kept) => (None, narration::keeps(game, seat, kept)),
            _ => unreachable!("a computer only keeps, announces and marks"),
        };
        view.cards.pointed_at = pointed_at;
        view.message.text = if self.referee.is_solving() {
            format!("{sentence}. {}", t!("computer-estimates"))
        } else {
            format!("{sentence}.")
        };
    }

    /// Lands the dice when their time is up, and then starts the stars of the latest cheer.
    fn advance_animations(&mut self) {
        self.dice_animation
            .take_if(|dice_animation| dice_animation.is_over());
        if let (None, Some(cheer)) = (self.dice_animation, self.cheers.last_mut()) {
            let length = 2 * self.app.settings.motion();
            cheer.stars.get_or_insert_with(|| Animation::new(length));
        }
    }

    fn animate_or<T>(&self, otherwise: Update<T>) -> Update<T> {
        let stars = self.cheers.last().and_then(|cheer| cheer.stars);
        if self.dice_animation.is_some() || stars.is_some_and(|stars| !stars.is_over()) {
            Update::Animate
        } else {
            otherwise
        }
    }

    fn fill_animations(&self, view: &mut TurnView) {
        if let Some(dice_animation) = self.dice_animation {
            // Nothing on the screen may give away what the dice will show.
            view.dice = self.layout.dice(&self.kept);
            let sides = view.cards.game.state.rules().dice_set().sides;
            dice_animation.tumble(&mut view.dice, sides);
            view.cards.hides_offers = true;
            view.cards.pointed_at = None;
            view.items.clear();
            view.message = Message::default();
        }
        let may_be_shown = |cheer: &&Cheer| !cheer.is_for_roll || self.dice_animation.is_none();
        if let Some(cheer) = self.cheers.iter().rfind(may_be_shown) {
            cheer.fill(view);
        }
    }
}
