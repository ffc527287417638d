//! The turn screen: the cards above, and below them the dice and the player's choices.

mod footer;
mod list;

use console::Style;
use noppa_engine::{BoxId, Mark, Seat};

use self::{footer::foot_rows, list::MENU_WIDTHS};
pub use self::{
    footer::{Message, Weight},
    list::Item,
};
use super::{
    bold,
    card::{Arrangement, Cards},
    colours, dice,
    dice::{Die, DieSize},
    dim, glyphs, narration, sidebar,
};
use crate::{
    game::Game,
    storage::Unsaved,
    support::text::{
        layout,
        layout::{ellipsize, width, wrap},
        t,
    },
};

/// The smallest terminal in which a turn can be shown.
pub const SMALLEST: Size = Size {
    columns: 24,
    rows: 9,
};

/// With fewer rows than this, large dice would leave the cards no room.
const LARGE_DICE_ROWS: usize = 18;

/// From this size on, a window has room for huge dice and for the race, and the game in its middle.
const ROOMY: Size = Size {
    columns: 100,
    rows: 34,
};

/// The game takes no more columns than this, unless its cards need them.
const STAGE: usize = 128;

/// The most rows that a dense screen keeps for its message, beyond the usual.
const DENSE_ROWS: usize = 2;

const RACE_GAP: usize = 6;

/// The status gets a line of its own, unless it has this much room beside small dice.
const STATUS_WIDTH: usize = 14;

/// The size of a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Its width.
    pub columns: usize,
    /// Its height.
    pub rows: usize,
}

/// A page of the cards.
#[derive(Clone, Copy, Debug)]
pub enum Page {
    /// The one with this number, counted from 0, or the last.
    Number(usize),
    /// The one that this box is on.
    With(BoxId),
}

/// All that is on the screen during a turn.
pub struct TurnView<'a> {
    /// The cards.
    pub cards: Cards<'a>,
    /// The marks so far, oldest first.
    pub marks: &'a [(Seat, Mark)],
    /// Which page of the cards to show.
    pub page: Page,
    /// The last move.
    pub news: &'a str,
    /// What is not on the disk. It stands in place of the last move.
    pub unsaved: Option<Unsaved>,
    /// Everyone's chances, if they have a line. It is empty until they are known.
    pub chances: Option<&'a str>,
    /// Whose turn it is, and how far it has come.
    pub status: String,
    /// The dice.
    pub dice: Vec<Die>,
    /// The choices.
    pub items: Vec<Item>,
    /// The choice that Enter takes.
    pub selected: Option<usize>,
    /// The selected box's rule, or some other explanation.
    pub message: Message,
    /// Whether the message is worth rows that the cards could use.
    pub is_dense: bool,
    /// The keys that do something, the most needed first. The last is the way out, and is
    /// always shown.
    pub keys: Vec<String>,
}

/// A drawn screen.
pub struct Drawn {
    /// Its lines; they fit the terminal.
    pub lines: Vec<String>,
    /// The page of the cards that it shows.
    pub page: usize,
    /// How many pages there are.
    pub pages: usize,
}

/// How the part below the cards is laid out.
#[derive(Clone, Copy)]
enum Tray {
    /// Dice with pips, and the choices beside them.
    Large(DieSize),
    /// Dice as digits, and so many choices below them.
    Small(usize),
}

impl<'a> TurnView<'a> {
    /// The cards of a game with what its dice offer, and nothing below them but the status.
    pub fn of(game: &'a Game, offers: &'a [Mark], news: &'a str) -> Self {
        Self {
            cards: Cards {
                offers,
                pickable: offers.iter().map(|mark| mark.id).collect(),
                ..Cards::of(game)
            },
            marks: &[],
            page: Page::Number(0),
            news,
            unsaved: None,
            chances: None,
            status: narration::roll(game),
            dice: vec![Die::default(); game.state.rules().dice().into()],
            items: Vec::new(),
            selected: None,
            message: Message::default(),
            is_dense: false,
            keys: Vec::new(),
        }
    }

    /// Draws the screen. `theme` puts the mark of selection on an item.
    pub fn draw(&self, size: Size, theme: &dyn Fn(&str, bool) -> String) -> Drawn {
        let columns_needed = SMALLEST.columns.max(width(&self.small_dice()));
        if size.columns < columns_needed || size.rows < SMALLEST.rows {
            let lines = wrap(&t!("terminal-too-small"), size.columns)
                .into_iter()
                .take(size.rows)
                .collect();
            return Drawn {
                lines,
                page: 0,
                pages: 1,
            };
        }
        let window = size;
        let size = self.stage(window);
        let (tray, arrangement) = self.lay_out(size);
        let page = match self.page {
            Page::Number(number) => number.min(arrangement.pages() - 1),
            Page::With(id) => arrangement.page_of(self.cards.game.state.rules().in_column(id, 0)),
        };
        let mut spare = size
            .rows
            .saturating_sub(self.other_lines(tray, size) + arrangement.height());
        let mut spare_line = || {
            spare
                .checked_sub(1)
                .map(|left| spare = left)
                .map(|()| String::new())
        };
        // In the order in which they are worth a line.
        let [for_message, below_cards, below_title] = [(); 3].map(|()| spare_line());

        let mut lines = vec![self.title(size.columns)];
        lines.extend(below_title);
        lines.extend(self.with_race(
            self.cards.render(&arrangement, page),
            size.columns,
            &mut spare,
        ));
        lines.extend(self.chances.map(|line| dim(&ellipsize(line, size.columns))));
        lines.extend(below_cards);
        lines.extend(self.tray(tray, size, theme));
        let mut foot_rows = self.least_foot(size) + usize::from(for_message.is_some());
        // Lines that a short list leaves empty go to the message.
        while lines.pop_if(|line| line.is_empty()).is_some() {
            foot_rows += 1;
        }
        let above = if window.rows < ROOMY.rows {
            0
        } else {
            spare / 2
        };
        if self.message.weight == Weight::Lesson {
            foot_rows += spare - above;
        }
        lines.extend(self.message.foot(
            size.columns,
            foot_rows,
            self.keys(size.columns, page, arrangement.pages()),
        ));
        let margin = " ".repeat((window.columns - size.columns) / 2);
        let lines = std::iter::repeat_n(String::new(), above)
            .chain(
                lines
                    .iter()
                    .map(|line| margin.clone() + &layout::clip(line, size.columns)),
            )
            .take(size.rows)
            .collect();
        Drawn {
            lines,
            page,
            pages: arrangement.pages(),
        }
    }

    /// The part of a window that the game is in.
    fn stage(&self, window: Size) -> Size {
        let narrowed = Size {
            columns: window.columns.min(STAGE),
            ..window
        };
        if narrowed == window
            || self.lay_out(narrowed).1.shows_all()
            || self.cards.game.shows_one_card_at_a_time()
        {
            narrowed
        } else {
            window
        }
    }

    /// It takes of the spare rows if the cards are too short for it.
    fn with_race(&self, mut cards: Vec<String>, columns: usize, spare: &mut usize) -> Vec<String> {
        // In steps, so that it does not shift whenever a number grows.
        let start = (layout::widest(&cards) + RACE_GAP).next_multiple_of(8);
        let room = columns.saturating_sub(start).min(sidebar::WIDTHS.1);
        if columns < ROOMY.columns || room < sidebar::WIDTHS.0 {
            return cards;
        }
        let more = sidebar::height(self.cards.game)
            .saturating_sub(cards.len())
            .min(*spare);
        *spare -= more;
        cards.resize(cards.len() + more, String::new());
        let mut race = sidebar::panel(self.cards.game, self.marks, room, cards.len()).into_iter();
        let beside = |line: &String| layout::left(line, start) + &race.next().unwrap_or_default();
        cards.iter().map(beside).collect()
    }

    fn keys(&self, columns: usize, page: usize, pages: usize) -> String {
        let number = page + 1;
        let key = if self.cards.game.shows_one_card_at_a_time() {
            "PgDn"
        } else {
            "Tab"
        };
        let paging = (pages > 1).then(|| t!("key-page", key = key, page = number, pages = pages));
        let paging = paging.filter(|_| !self.keys.is_empty());
        footer::keys(
            &Vec::from_iter(paging.into_iter().chain(self.keys.clone())),
            columns,
        )
    }

    fn colour(&self) -> Style {
        colours::of(self.cards.game.state.seat())
    }

    fn sides(&self) -> u8 {
        self.cards.game.state.rules().dice_set().sides
    }

    fn small_dice(&self) -> String {
        dice::small(&self.dice, self.sides(), &self.colour())
    }

    /// Large dice, unless small ones put the cards on fewer pages.
    fn lay_out(&self, size: Size) -> (Tray, Arrangement) {
        let fits = |die: &DieSize| {
            let rows = if die.is_huge {
                ROOMY.rows
            } else {
                LARGE_DICE_ROWS
            };
            self.dice.len() * (die.width + 1) + 1 + MENU_WIDTHS.0 <= size.columns
                && size.rows >= rows
        };
        let large = dice::SIZES.into_iter().filter(fits).map(Tray::Large);
        let most_items = (size.rows / 4).min(dice::USUAL.height());
        let small = (most_items.min(3)..=most_items).rev().map(Tray::Small);
        let arranged = large.chain(small).map(|tray| {
            let room = size.rows.saturating_sub(self.other_lines(tray, size));
            (tray, self.cards.arrange(size.columns, room))
        });
        arranged
            .min_by_key(|(_, arrangement)| arrangement.pages())
            .expect("there is always a small tray")
    }

    /// The lines that are not the cards': the title, the status, the tray and the foot.
    fn other_lines(&self, tray: Tray, size: Size) -> usize {
        let tray = match tray {
            Tray::Large(die) => die.height(),
            Tray::Small(items) => items + usize::from(!self.dice_fit_beside_status(size)),
        };
        2 + usize::from(self.chances.is_some()) + tray + self.least_foot(size)
    }

    fn least_foot(&self, size: Size) -> usize {
        foot_rows(size.rows)
            + if self.is_dense {
                (size.rows / 8).min(DENSE_ROWS)
            } else {
                0
            }
    }

    /// It goes by the room alone, so that the layout does not jump from player to player.
    fn dice_fit_beside_status(&self, size: Size) -> bool {
        size.columns >= width(&self.small_dice()) + 1 + STATUS_WIDTH
    }

    fn tray(&self, tray: Tray, size: Size, theme: &dyn Fn(&str, bool) -> String) -> Vec<String> {
        let status = |columns| {
            self.colour()
                .bold()
                .apply_to(self.status(columns))
                .to_string()
        };
        match tray {
            Tray::Large(die) => {
                let dice = dice::large(&self.dice, self.sides(), die, &self.colour());
                let menu = list::menu(
                    &self.items,
                    self.selected,
                    size.columns - width(&dice[0]) - 2,
                    die.height(),
                    theme,
                );
                let beside = dice
                    .iter()
                    .zip(menu)
                    .map(|(dice, item)| format!("{dice}  {item}"));
                [status(size.columns)].into_iter().chain(beside).collect()
            }
            Tray::Small(items) => {
                let dice = self.small_dice();
                let top = if self.dice_fit_beside_status(size) {
                    vec![format!(
                        "{} {dice}",
                        status(size.columns - width(&dice) - 1)
                    )]
                } else {
                    vec![status(size.columns), dice]
                };
                [
                    top,
                    list::menu(&self.items, self.selected, size.columns, items, theme),
                ]
                .concat()
            }
        }
    }

    /// The rule set, the round and the last move; the first of them go when room is short.
    fn title(&self, columns: usize) -> String {
        let game = self.cards.game;
        let (name, round) = (game.rulebook.name.get(), narration::round(game));
        let short_round = format!(
            "{}/{}",
            game.state.round(),
            game.state.rules().boxes().len()
        );
        let separator = format!(" {} ", glyphs().dot);
        let leads = [
            format!("{name}{separator}{round}"),
            round,
            short_round.clone(),
        ];
        let news = match &self.unsaved {
            Some(unsaved) => format!("{separator}{}", narration::unsaved(unsaved)),
            None if self.news.is_empty() => String::new(),
            None => format!("{separator}{}", self.news),
        };
        let lead = leads
            .into_iter()
            .find(|lead| width(lead) + width(&news) <= columns)
            .unwrap_or(short_round);
        let news = ellipsize(&news, columns - width(&lead));
        match self.unsaved {
            Some(_) => format!("{}{}", bold(&lead), colours::alert().apply_to(news)),
            None => bold(&lead) + &news,
        }
    }

    /// The status, or where it does not fit, just the player and the roll.
    fn status(&self, columns: usize) -> String {
        let game = self.cards.game;
        if width(&self.status) <= columns {
            return self.status.clone();
        }
        let roll = format!(
            " {}/{}",
            game.state.rolls_made(),
            game.state.rolls_in_turn()
        );
        ellipsize(game.name(game.state.seat()), columns - roll.len()) + &roll
    }
}
