//! Runs a game from its first turn to the result screen, and then any rematches.

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use noppa_engine::{Points, Seat};

use super::setup::{self, GameKind};
use super::{review, tie};
use crate::analysis::Solutions;
use crate::analysis::evening::Evening;
use crate::app::{App, FrontEnd};
use crate::game::Game;
use crate::menus::terminal::{Frame, Key, Screen, Update};
use crate::menus::widgets::animation::Animation;
use crate::menus::widgets::heading::{Heading, titled};
use crate::menus::widgets::{file_prompt, list, pager};
use crate::menus::{pad, terminal, turn};
use crate::output::html;
use crate::output::view::card::Cards;
use crate::output::view::turn::Size;
use crate::output::view::{game_over, narration, paragraphs};
use crate::referee::{Next, Referee};
use crate::storage::{Store, Summaries};
use crate::support::report::or_warn;
use crate::support::text::layout::wrap;
use crate::support::text::t;

/// A celebration lasts this many times as long as the animation of a throw.
const CELEBRATION_LENGTH: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Rematch,
    Review,
    Cards,
    Page,
    Undo,
    EditCards,
    NextPaperCard,
    Leave,
}

/// Like [`run`], for a screen that goes on afterwards. A paper card on which nothing was typed is
/// not worth keeping.
pub fn run_and_close(app: &mut App, referee: Referee) -> io::Result<()> {
    let game = run(app, referee, None)?.game().clone();
    if game.paper_day.is_some() && game.state.past_turns().is_empty() && !game.is_finished() {
        or_warn(app.store.delete(&game.id));
    }
    Ok(())
}

/// Plays until the players leave, and returns the last referee. `notice` is shown first.
pub fn run(app: &mut App, mut referee: Referee, mut notice: Option<String>) -> io::Result<Referee> {
    let mut records = BackgroundSummaries::read(&app.store);
    let mut last_choice = None;
    loop {
        let was_unfinished = !referee.game().is_finished();
        notice = match (referee.next(), referee.game().paper_day) {
            // The pad has no place for a computer's turns.
            (Next::Person, Some(_)) if has_only_people(referee.game()) => {
                pad::run(&mut referee, notice)?
            }
            _ => turn::play(app, &mut referee, notice)?,
        };
        if let Next::Tie(lot) = referee.next()
            && tie::run(&mut referee, lot, &mut notice)?
            && !referee.game().is_finished()
        {
            continue;
        }
        let game = referee.game();
        if !game.is_finished() {
            if may_leave(&mut referee)? {
                return Ok(referee);
            }
            continue;
        }
        let earlier = app.store.games_before(game);
        let bests = records.personal_bests(game);
        let unsaved = referee.unsaved().as_ref().map(narration::unsaved);
        let result = ResultScreen::new(game, &earlier, bests, unsaved.or(notice.take()));
        if was_unfinished {
            last_choice = None;
            result.celebrate(Animation::new(CELEBRATION_LENGTH * app.settings.motion()))?;
        }
        match *last_choice.insert(result.ask(&referee, last_choice)?) {
            MenuItem::Rematch => {
                let wins = game_over::wins_so_far(&result.evening);
                if may_leave(&mut referee)? {
                    notice = Some(wins);
                    referee = app.start_game(referee.game().rematch(), FrontEnd::Menus);
                    records = BackgroundSummaries::read(&app.store);
                }
            }
            MenuItem::Review => show_review(app, &mut referee)?,
            MenuItem::Cards => {
                pager::show(t!("item-cards"), |width| Cards::new(game).whole(width))?
            }
            MenuItem::Page => save_page(game)?,
            MenuItem::Undo => {
                notice = referee
                    .undo()
                    .map(|undone| narration::undone(referee.game(), undone))
            }
            MenuItem::EditCards => notice = pad::run(&mut referee, None)?,
            MenuItem::NextPaperCard => {
                if let Some(next) = setup::run(app, GameKind::PaperCard)?
                    && may_leave(&mut referee)?
                {
                    referee = app.start_game(next, FrontEnd::Menus);
                    records = BackgroundSummaries::read(&app.store);
                }
            }
            MenuItem::Leave if may_leave(&mut referee)? => return Ok(referee),
            MenuItem::Leave => {}
        }
    }
}

fn has_only_people(game: &Game) -> bool {
    game.state.seats().all(|seat| game.types_dice(seat))
}

/// Whether the game is saved, or the players agree to leave without saving it.
fn may_leave(referee: &mut Referee) -> io::Result<bool> {
    while let Some(unsaved) = referee.retry_save() {
        let heading = titled(narration::unsaved(&unsaved)).with([unsaved.cause]);
        let answers = [
            (t!("unsaved-try-again"), None),
            (t!("item-back"), Some(false)),
            (t!("unsaved-leave"), Some(true)),
        ];
        if let Some(leaves) = list::choose(&heading, &answers, None)?.unwrap_or(Some(false)) {
            return Ok(leaves);
        }
    }
    Ok(true)
}

/// The earlier games' summaries, which are read in the background while a game is played.
struct BackgroundSummaries {
    receiver: mpsc::Receiver<Summaries>,
    summaries: Option<Summaries>,
}

impl BackgroundSummaries {
    /// The result screen waits this long for the summaries. If they come later, it uses them the
    /// next time that it is shown.
    const MAX_WAIT: Duration = Duration::from_millis(500);

    fn read(store: &Store) -> Self {
        let store = store.clone();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(store.summaries()));
        Self {
            receiver,
            summaries: None,
        }
    }

    fn personal_bests(&mut self, game: &Game) -> Vec<(Seat, Points)> {
        if self.summaries.is_none() {
            self.summaries = self.receiver.recv_timeout(Self::MAX_WAIT).ok();
        }
        let summaries = self.summaries.as_ref();
        summaries.map_or_else(Vec::new, |summaries| summaries.personal_bests(game))
    }
}

/// The screen that is shown when a game is over.
struct ResultScreen<'a> {
    game: &'a Game,
    heading: Heading,
    bests: Vec<String>,
    evening: Evening<'a>,
}

impl<'a> ResultScreen<'a> {
    fn new(
        game: &'a Game,
        earlier: &'a [Game],
        bests: Vec<(Seat, Points)>,
        notice: Option<String>,
    ) -> Self {
        let mut verdict = narration::verdict(game);
        let title = match verdict.pop_if(|_| !game.state.winners().is_empty()) {
            Some(winner) => format!("{} {winner}", t!("game-over")),
            None => t!("game-over"),
        };
        let describe = |(seat, before)| game_over::personal_best(game, seat, before);
        let notice = notice.filter(|notice| !notice.is_empty());
        Self {
            game,
            heading: titled(title).with(notice).with(verdict),
            bests: bests.into_iter().map(describe).collect(),
            evening: Evening::up_to(game, earlier),
        }
    }

    /// Raises the podium under confetti, if anyone has won or beaten their record.
    fn celebrate(&self, animation: Animation) -> io::Result<()> {
        let has_cause = !self.game.state.winners().is_empty() || !self.bests.is_empty();
        if has_cause && !animation.is_over() {
            terminal::run(Celebration {
                result: self,
                animation,
            })?;
        }
        Ok(())
    }

    fn ask(&self, referee: &Referee, last: Option<MenuItem>) -> io::Result<MenuItem> {
        // The rematch never comes first, so that an extra Enter after the last move does not start
        // one and hide the result.
        let mut items = vec![(t!("item-cards"), MenuItem::Cards)];
        if self.game.has_choices_to_review() {
            items.insert(0, (t!("end-review"), MenuItem::Review));
        }
        let next = match self.game.paper_day {
            Some(_) => (t!("end-next-paper-card"), MenuItem::NextPaperCard),
            None => (t!("end-rematch"), MenuItem::Rematch),
        };
        items.insert(1, next);
        items.push((t!("end-page"), MenuItem::Page));
        if referee.can_undo() {
            items.push((t!("item-undo"), MenuItem::Undo));
        }
        if self.game.is_score_pad() {
            items.push((t!("item-edit-cards"), MenuItem::EditCards));
        }
        items.push((t!("end-leave"), MenuItem::Leave));
        let Size { columns, rows } = terminal::size();
        let heading = self.heading.clone().with(self.bests.clone());
        // An empty line, the line of keys and the cursor take a row each.
        let room = rows.saturating_sub(heading.height(columns) + items.len() + 3);
        let body = self.body(columns, room);
        let heading = heading
            .with((body.len() < room).then(String::new))
            .with(body);
        let chosen = list::choose(&heading, &items, last.as_ref())?;
        Ok(chosen.unwrap_or(MenuItem::Leave))
    }

    /// The standings, the evening's totals, and the cards if there is room for all of them.
    fn body(&self, columns: usize, rows: usize) -> Vec<String> {
        let standings = Some(game_over::standings(self.game, columns, 1.0))
            .filter(|podium| podium.len() <= rows)
            .unwrap_or_else(|| wrap(&narration::standings(self.game).join("  "), columns));
        let room = rows.saturating_sub(standings.len() + 1);
        let evening =
            (self.evening.games > 1).then(|| game_over::evening(&self.evening, columns, room));
        let above = paragraphs([standings].into_iter().chain(evening));
        let cards = Cards::new(self.game);
        let room = rows.saturating_sub(above.len() + 1);
        let arrangement = cards.arrange(columns, room);
        let fits = arrangement.shows_all() && arrangement.height() <= room;
        if fits && cards.has_whole_names(&arrangement) {
            paragraphs([above, cards.render(&arrangement, 0)])
        } else {
            above
        }
    }
}

/// The podium rises under confetti. Any key ends it.
struct Celebration<'a> {
    result: &'a ResultScreen<'a>,
    animation: Animation,
}

impl Screen for Celebration<'_> {
    type Outcome = ();

    fn draw(&mut self, size: Size) -> Frame {
        let result = self.result;
        let risen = (3.0 * self.animation.progress()).min(1.0);
        let podium = game_over::standings(result.game, size.columns, risen);
        let heading = result.heading.clone().with(result.bests.clone());
        let heading = heading.with([String::new()]).with(podium);
        let mut lines = heading.lines(&[], size, 0);
        let rows_left = size.rows - lines.len();
        let fallen = self.animation.flips();
        lines.extend(game_over::confetti(size.columns, rows_left, fallen));
        lines.into()
    }

    fn press(&mut self, _: Key) -> io::Result<Option<()>> {
        Ok(Some(()))
    }

    fn update(&mut self) -> io::Result<Update<()>> {
        Ok(if self.animation.is_over() {
            Update::End(())
        } else {
            Update::Animate
        })
    }
}

pub fn save_page(game: &Game) -> io::Result<()> {
    file_prompt::export(
        t!("end-page").trim_end_matches('.').to_owned(),
        Path::new(&format!("noppa-{}.html", game.id)),
        |file| file.write_all(html::page(game).as_bytes()),
        |file| t!("end-page-saved", file),
    )
}

/// Shows the review at once, with estimates if the solver is still at work. A game with a chosen
/// seed must repeat exactly, so its review waits for the solver.
fn show_review(app: &App, referee: &mut Referee) -> io::Result<()> {
    let (coach, game) = referee.coach();
    let solutions = if game.seed_chosen {
        Solutions::new(app.solver(), game.state.rules())
    } else {
        coach.advisor.solutions()
    };
    let title = if coach.advisor.is_working() && !game.seed_chosen {
        t!("review-while-solving")
    } else {
        t!("end-review")
    };
    review::run(app, game, solutions, title)
}
