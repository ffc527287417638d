//! A game from its first turn to the podium, and the rematches that make an evening.

use std::{io, path::Path, sync::mpsc, thread, time::Duration};

use noppa_engine::{Points, Seat};

use super::{correction, review};
use crate::{
    analysis::{Solutions, evening::Evening},
    app::{App, FrontEnd},
    game::Game,
    menus::{
        terminal,
        terminal::{Frame, Key, Screen, Update},
        turn,
        widgets::{
            animation::Animation,
            file_prompt,
            heading::{Heading, titled},
            list, pager,
        },
    },
    output::{
        html,
        view::{card::Cards, game_over, narration, paragraphs, turn::Size},
    },
    referee::Referee,
    storage::{Store, Summaries},
    support::text::{layout::wrap, t},
};

/// A celebration lasts as long as so many throws.
const CELEBRATION: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Afterwards {
    Rematch,
    Review,
    Cards,
    Page,
    Undo,
    Correct,
    Leave,
}

/// Plays at a table until the players leave it, and gives the table at which they did. The
/// notice is the first thing told.
pub fn run(app: &mut App, mut referee: Referee, mut notice: Option<String>) -> io::Result<Referee> {
    let (mut records, mut last_choice) = (Records::read(&app.store), None);
    loop {
        let is_fresh = !referee.game().is_finished();
        notice = turn::play(app, &mut referee, notice)?;
        let game = referee.game();
        if !game.is_finished() {
            match may_leave(&mut referee)? {
                true => return Ok(referee),
                false => continue,
            }
        }
        last_choice.take_if(|_| is_fresh);
        let (earlier, bests) = (app.store.games_before(game), records.bests(game));
        let unsaved = referee.unsaved().as_ref().map(narration::unsaved);
        let result = ResultScreen::new(game, &earlier, bests, unsaved.or(notice.take()));
        if is_fresh {
            result.celebrate(Animation::new(CELEBRATION * app.settings.motion()))?;
        }
        match *last_choice.insert(result.ask(&referee, last_choice)?) {
            Afterwards::Rematch => {
                let wins = game_over::wins_so_far(&result.evening);
                if may_leave(&mut referee)? {
                    notice = Some(wins);
                    referee = app.start_game(referee.game().rematch(), FrontEnd::Menus);
                    records = Records::read(&app.store);
                }
            }
            Afterwards::Review => show_review(app, &mut referee)?,
            Afterwards::Cards => {
                pager::show(t!("item-cards"), |width| Cards::of(game).whole(width))?
            }
            Afterwards::Page => save_page(game)?,
            Afterwards::Undo => {
                notice = referee
                    .undo()
                    .map(|undone| narration::undone(referee.game(), undone))
            }
            Afterwards::Correct => notice = correction::run(&mut referee)?,
            Afterwards::Leave if may_leave(&mut referee)? => return Ok(referee),
            Afterwards::Leave => {}
        }
    }
}

/// Whether the game is saved, or else the players give up what is not.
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
struct Records {
    arriving: mpsc::Receiver<Summaries>,
    summaries: Option<Summaries>,
}

impl Records {
    /// The end screen waits this long for them, and otherwise has them when it is shown again.
    const PATIENCE: Duration = Duration::from_millis(500);

    fn read(store: &Store) -> Self {
        let (store, (sender, arriving)) = (store.clone(), mpsc::channel());
        thread::spawn(move || sender.send(store.summaries()));
        Self {
            arriving,
            summaries: None,
        }
    }

    fn bests(&mut self, game: &Game) -> Vec<(Seat, Points)> {
        if self.summaries.is_none() {
            self.summaries = self.arriving.recv_timeout(Self::PATIENCE).ok();
        }
        let summaries = self.summaries.iter();
        summaries.flat_map(|it| it.personal_bests(game)).collect()
    }
}

/// All that the end screen says of a game.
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
        let winner = verdict.pop_if(|_| !game.state.winners().is_empty());
        let title = Vec::from_iter([t!("game-over")].into_iter().chain(winner)).join(" ");
        let notice = notice.filter(|notice| !notice.is_empty());
        Self {
            game,
            heading: titled(title).with(notice).with(verdict),
            bests: Vec::from_iter(
                (bests.into_iter())
                    .map(|(seat, before)| game_over::personal_best(game, seat, before)),
            ),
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

    fn ask(&self, referee: &Referee, last: Option<Afterwards>) -> io::Result<Afterwards> {
        // An Enter too many, meant for the last move, must not sweep the result away.
        let items = [
            Some((t!("end-review"), Afterwards::Review)),
            Some((t!("end-rematch"), Afterwards::Rematch)),
            Some((t!("item-cards"), Afterwards::Cards)),
            Some((t!("end-page"), Afterwards::Page)),
            referee
                .can_undo()
                .then(|| (t!("item-undo"), Afterwards::Undo)),
            self.game
                .has_typed_turns()
                .then(|| (t!("item-correct"), Afterwards::Correct)),
            Some((t!("end-leave"), Afterwards::Leave)),
        ];
        let items = Vec::from_iter(items.into_iter().flatten());
        let Size { columns, rows } = terminal::size();
        let heading = self.heading.clone().with(self.bests.clone());
        // Two empty lines, the line of keys and the cursor take a row each.
        let room = rows.saturating_sub(heading.height(columns) + items.len() + 4);
        let heading = heading.with([String::new()]).with(self.body(columns, room));
        let chosen = list::choose(&heading, &items, last.as_ref())?;
        Ok(chosen.unwrap_or(Afterwards::Leave))
    }

    /// The standings and the evening, and the cards if there is room for them all.
    fn body(&self, columns: usize, rows: usize) -> Vec<String> {
        let standings = Some(game_over::standings(self.game, columns, 1.0))
            .filter(|podium| podium.len() <= rows)
            .unwrap_or_else(|| wrap(&narration::standings(self.game).join("  "), columns));
        let room = rows.saturating_sub(standings.len() + 1);
        let evening =
            (self.evening.games > 1).then(|| game_over::evening(&self.evening, columns, room));
        let above = paragraphs([standings].into_iter().chain(evening));
        let (cards, room) = (Cards::of(self.game), rows.saturating_sub(above.len() + 1));
        let arrangement = cards.arrange(columns, room);
        let fits = arrangement.shows_all() && arrangement.height() <= room;
        paragraphs(
            [above]
                .into_iter()
                .chain(fits.then(|| cards.render(&arrangement, 0))),
        )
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
        let ResultScreen {
            game,
            heading,
            bests,
            ..
        } = self.result;
        let risen = (3.0 * self.animation.share()).min(1.0);
        let podium = game_over::standings(game, size.columns, risen);
        let heading = heading
            .clone()
            .with(bests.clone())
            .with([String::new()])
            .with(podium);
        let mut lines = heading.lines(&[], size, 0);
        let rows_left = size.rows - lines.len();
        lines.extend(game_over::confetti(
            size.columns,
            rows_left,
            self.animation.flips(),
        ));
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
        |file| t!("end-page-saved", file = file),
    )
}

/// Shows the review at once, estimated if the solver is still at work, unless the game is one
/// that must repeat exactly.
fn show_review(app: &App, referee: &mut Referee) -> io::Result<()> {
    let (coach, game) = referee.coach();
    let solutions = match game.seed_chosen {
        true => Solutions::new(app.solver(), game.state.rules()),
        false => coach.advisor.solutions(),
    };
    let title = match coach.advisor.is_working() && !game.seed_chosen {
        true => t!("review-while-solving"),
        false => t!("end-review"),
    };
    review::run(app, game, solutions, title)
}
