//! What the turn screen remembers beyond the game, and drawing it.

use std::{io, time::Duration};

use noppa_engine::{Action, Event, Face, IllegalAction, Mark, Mechanism, Observer, Phase, Seat};
use noppa_solver::Race;

use super::dice_layout::DiceLayout;
use crate::{
    analysis::{Awaited, Rarity},
    app::App,
    game::{Game, Seating},
    menus::{
        terminal::{self, Canvas, GLANCE, keyboard::Key, ui::Ui},
        widgets::{animation::Motion, theme},
    },
    output::view::{
        chances, narration,
        turn::{Message, Page, TurnView, Weight},
    },
    referee::Referee,
    rules::wording,
    support::text::{
        t, {self},
    },
};

/// Remembers the marks, for the screen to tell.
#[derive(Default)]
struct Marks(Vec<(Seat, Mark)>);

impl<G> Observer<G> for Marks {
    fn notify(&mut self, _: &G, event: Event) {
        if let Event::Scored { seat, mark, .. } = event {
            self.0.push((seat, mark));
        }
    }
}

/// Something to cheer. It stands until the next key or move.
struct Moment {
    seat: Seat,
    text: String,
    /// It is for the dice on the table, and not for a mark.
    is_roll: bool,
    /// Of its stars, once the dice have landed.
    motion: Option<Motion>,
}

struct ShownChances {
    /// The race, and the edition of the advice.
    source: (Race, usize),
    line: String,
}

/// Whether the player stays at the table.
#[derive(PartialEq, Eq)]
pub enum Stay {
    Yes,
    No,
}

pub struct Screen<'a> {
    pub ui: &'a Ui,
    pub app: &'a mut App,
    pub referee: &'a mut Referee,
    /// What was just taken back or changed; it stands in place of the last move.
    pub notice: Option<String>,
    pub layout: DiceLayout,
    /// The places of the dice that were set aside for the last throw.
    pub kept: Vec<usize>,
    /// The last real dice, in the order that they were typed.
    pub typed: Vec<Face>,
    pub page: Page,
    /// The number of the page on the screen, and how many there are.
    pub showing: (usize, usize),
    /// A computer's moves have been shown since a person's last turn.
    pub watched: bool,
    /// A key has been pressed to skip the computers' moves, up to a person's next turn.
    pub hurried: bool,
    /// What is on the screen, and on what it was put.
    pub shown: Option<(Canvas, Vec<String>)>,
    marks: Marks,
    chances: Option<ShownChances>,
    tumble: Option<Motion>,
    moments: Vec<Moment>,
}

impl<'a> Screen<'a> {
    pub fn new(
        ui: &'a Ui,
        app: &'a mut App,
        referee: &'a mut Referee,
        notice: Option<String>,
    ) -> Self {
        let mut screen = Self {
            ui,
            app,
            referee,
            notice,
            layout: DiceLayout::default(),
            kept: Vec::new(),
            typed: Vec::new(),
            page: Page::Number(0),
            showing: (0, 1),
            watched: false,
            hurried: false,
            shown: None,
            marks: Marks::default(),
            chances: None,
            tumble: None,
            moments: Vec::new(),
        };
        screen.catch_up();
        screen.show_first_open_box();
        screen
    }

    /// Follows a change of the game that was no move.
    pub fn catch_up(&mut self) {
        let state = &self.referee.game().state;
        (self.marks, self.shown, self.chances) = Default::default();
        state.replay(usize::MAX, &mut self.marks);
        self.lay_dice();
    }

    fn lay_dice(&mut self) {
        let (dice, kept) = match self.referee.game().state.phase() {
            Phase::Choosing { dice, kept } => (dice, kept),
            Phase::Throwing { kept } => {
                self.kept = self.layout.places(kept, &self.kept);
                return;
            }
            Phase::Tied | Phase::Finished(_) => return,
        };
        if !self.layout.is(dice) {
            self.layout.turn_into(dice, &self.kept);
        }
        self.kept = self.layout.places(kept, &self.kept);
    }

    pub fn make(&mut self, action: Action) -> Result<(), IllegalAction> {
        let seat = self.referee.game().state.seat();
        self.referee.play(action, &mut self.marks)?;
        let is_throw = action.thrown().is_some();
        let is_typed = self.referee.game().types_dice(seat);
        if is_throw && !is_typed && !self.hurried {
            self.tumble = Some(Motion::new(self.app.settings.motion()));
        }
        // What chance does comes too soon for anyone to have read the news.
        let is_by_chance = matches!(action, Action::Lot(_)) || (is_throw && !is_typed);
        if !is_by_chance {
            self.notice = None;
            // A hurried computer must not take a person's moment away.
            self.moments
                .retain(|moment| self.hurried && !moment.is_roll);
        }
        if action.marked().is_some() {
            (self.layout, self.kept) = Default::default();
            self.show_first_open_box();
        }
        self.lay_dice();
        self.moments.extend(self.moment(seat, action));
        Ok(())
    }

    fn moment(&self, seat: Seat, action: Action) -> Option<Moment> {
        let game = self.referee.game();
        let (rules, player) = (game.state.rules(), game.name(seat));
        let cheer = |rarity: Rarity| {
            let name = game.rulebook.texts(rarity.id).name();
            let throws = text::decimal(rarity.chance.recip(), 0);
            t!("moment-roll", player = player, name = name, throws = throws)
        };
        let text = if action.thrown().is_some() {
            Rarity::on_table(&game.state)
                .filter(Rarity::is_worth_a_cheer)
                .map(cheer)?
        } else {
            let &(_, mark) = self.marks.0.last().filter(|_| action.marked().is_some())?;
            let prize = mark
                .awards()
                .find(|(source, _)| *source != Mechanism::Difference);
            let prize = prize.map(|(source, points)| {
                t!(
                    "moment-prize",
                    player = player,
                    prize = wording::award(source, points)
                )
            });
            let unseen = Some(Rarity::of(rules, mark.id))
                .filter(|_| matches!(action, Action::Points(_)) && mark.points > 0);
            prize.or(unseen.filter(Rarity::is_worth_a_cheer).map(cheer))?
        };
        Some(Moment {
            seat,
            text,
            is_roll: action.thrown().is_some(),
            motion: None,
        })
    }

    fn show_first_open_box(&mut self) {
        let state = &self.referee.game().state;
        self.page = state
            .progress()
            .open()
            .first()
            .map_or(self.page, Page::With);
    }

    pub fn has_moment(&self) -> bool {
        !self.moments.is_empty()
    }

    fn is_moving(&self) -> bool {
        let stars = self.moments.last().and_then(|moment| moment.motion);
        self.tumble.is_some() || stars.is_some_and(|motion| !motion.is_over())
    }

    /// The next key, if one comes before it is time to draw again. It ends all motion.
    pub fn key(&mut self, longest: Duration) -> io::Result<Option<Key>> {
        if self.is_moving() && !self.ui.rest_for_frame()? {
            return Ok(None);
        }
        let key = self.ui.keyboard().command(longest.min(GLANCE))?;
        self.tumble.take_if(|_| key.is_some());
        self.shown.take_if(|_| key == Some(Key::Redraw));
        Ok(key.filter(|key| *key != Key::Redraw))
    }

    pub fn end_moments(&mut self) {
        self.moments.clear();
    }

    /// Shows the solver's progress for as long as the game has to wait for it. Esc gives up.
    pub fn wait_for_solver(&mut self, way_out: &str) -> io::Result<Stay> {
        while let Some(Awaited { name, fraction }) = self.referee.awaited() {
            self.end_moments();
            self.draw(|view| {
                view.message = Message {
                    text: format!("{name}: {}", text::percent(fraction, 0)),
                    weight: Weight::Answer,
                };
                view.keys = vec![way_out.to_owned()];
            })?;
            if self.key(GLANCE)? == Some(Key::Escape) {
                return Ok(Stay::No);
            }
        }
        Ok(Stay::Yes)
    }

    fn news(&self, game: &Game) -> String {
        let marked = |&(seat, mark)| narration::marked(game, seat, mark);
        let order = || {
            let order = narration::names(game, game.state.seats());
            match game.order {
                Seating::Lot => t!("news-order", order = order),
                Seating::Listed => t!("news-order-listed", order = order),
            }
        };
        (self.notice.clone())
            .or_else(|| self.marks.0.last().map(marked))
            .or_else(|| (game.players.len() > 1).then(order))
            .unwrap_or_default()
    }

    /// Draws the cards, the dice and the last move, and lets `fill` put in the rest.
    pub fn draw(&mut self, fill: impl FnOnce(&mut TurnView)) -> io::Result<()> {
        self.tumble.take_if(|motion| motion.is_over());
        if let (None, Some(moment)) = (self.tumble, self.moments.last_mut()) {
            let length = 2 * self.app.settings.motion();
            moment.motion.get_or_insert_with(|| Motion::new(length));
        }
        self.follow_chances();
        let game = self.referee.game();
        let (news, offers) = (self.news(game), game.state.offers());
        let mut view = TurnView::of(game, &offers, &news, self.page);
        view.unsaved = self.referee.unsaved();
        view.marks = &self.marks.0;
        view.cards.latest = self.marks.0.last().map(|&(seat, mark)| (seat, mark.id));
        view.chances = self.chances.as_ref().map(|chances| chances.line.as_str());
        if game.state.dice().is_some() {
            view.dice = self.layout.dice(&self.kept);
        }
        fill(&mut view);
        self.animate(&mut view);
        let canvas = terminal::canvas();
        let drawn = view.draw(canvas.size, &theme::item);
        self.showing = (drawn.page, drawn.pages);
        self.ui.repaint(&mut self.shown, (canvas, drawn.lines))
    }

    /// Works out everyone's chances, if they are wanted and the turn or the figures have changed.
    fn follow_chances(&mut self) {
        let (coach, game) = self.referee.coach();
        let Some(race) = coach
            .coaching
            .shows_chances
            .then(|| coach.race(game))
            .flatten()
        else {
            return self.chances = None;
        };
        let source = (race, coach.advisor.edition());
        if self
            .chances
            .as_ref()
            .is_none_or(|known| known.source != source)
        {
            let line = coach
                .chances(game)
                .map(|all| chances::at_table(game, &source.0, &all));
            let line = line.unwrap_or_default();
            self.chances = Some(ShownChances { source, line });
        }
    }

    fn animate(&self, view: &mut TurnView) {
        if let Some(motion) = self.tumble {
            // Nothing may tell what the dice will show.
            view.dice = self.layout.dice(&self.kept);
            motion.tumble(
                &mut view.dice,
                view.cards.game.state.rules().dice_set().sides,
            );
            (view.cards.is_veiled, view.cards.pointed_at) = (true, None);
            (view.items, view.message) = Default::default();
        }
        let mut moments = self.moments.iter();
        if let Some(moment) = moments.rfind(|moment| !moment.is_roll || self.tumble.is_none()) {
            let spread = moment.motion.map_or(0.0, Motion::share);
            view.message = Message {
                text: moment.text.clone(),
                weight: Weight::Cheer(moment.seat, spread),
            };
            view.dice
                .iter_mut()
                .for_each(|die| die.is_cheered = moment.is_roll);
        }
    }
}
