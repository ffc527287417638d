//! The turn screen: the cards above, and below them the dice and the player's choices.

pub(super) mod footer;
mod list;

use console::Style;
use noppa_engine::{BoxId, Mark, Seat};

pub use self::footer::{Message, MessageKind};
pub use self::list::Item;
use super::card::{Arrangement, Cards};
use super::dice::{Die, DieSize};
use super::{bold, colours, dice, dim, glyphs, narration, side_by_side, sidebar};
use crate::game::Game;
use crate::storage::Unsaved;
use crate::support::text::layout::{ellipsize, width, wrap};
use crate::support::text::{layout, t};

/// The smallest window in which a turn can be shown.
pub(super) const MIN_SIZE: Size = Size {
    columns: 24,
    rows: 9,
};

/// The lines that ask for a larger window, cut to fit this one.
pub(super) fn too_small_notice(window: Size) -> Vec<String> {
    let mut lines = wrap(&t!("terminal-too-small"), window.columns);
    lines.truncate(window.rows);
    lines
}

/// With fewer rows than this, large dice would leave the cards no room.
const LARGE_DICE_ROWS: usize = 18;

/// From this size on, a window has room for huge dice and the sidebar, and the game is centred.
const ROOMY: Size = Size {
    columns: 100,
    rows: 34,
};

/// The game takes no more columns than this, unless its cards need them.
const MAX_GAME_WIDTH: usize = 128;

const SIDEBAR_GAP: usize = 6;

/// The status gets a line of its own, unless it has this much room beside small dice.
const STATUS_WIDTH: usize = 14;

/// The size of a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Page {
    /// The page with this index, or the last page if there are fewer.
    Number(usize),
    /// The page that this box is on.
    With(BoxId),
}

/// Everything that is on the screen during a turn.
pub struct TurnView<'a> {
    pub cards: Cards<'a>,
    /// The marks so far, oldest first.
    pub marks: &'a [(Seat, Mark)],
    pub page: Page,
    /// The last move or a notice, for the title line.
    pub headline: &'a str,
    /// The marks that have not been saved. A warning about them is shown in place of the news.
    pub unsaved: Option<Unsaved>,
    /// The line with everyone's chances, if it is shown. It is empty until they are known.
    pub chances: Option<&'a str>,
    /// Whose turn it is, and how far it has come.
    pub status: String,
    pub dice: Vec<Die>,
    pub items: Vec<Item>,
    /// The heading above the items' figures. It may be empty.
    pub figures_heading: String,
    /// The index of the item that Enter chooses.
    pub selected: Option<usize>,
    pub message: Message,
    /// How many rows the message wants beyond its usual one, even if the cards could use them. A
    /// low window gives it fewer.
    pub extra_message_rows: usize,
    /// Whether the list holds the moves of a hint, whose figures need room and their headings.
    pub has_wide_list: bool,
    /// The keys that do something, the most needed first. The last is the way out, and is
    /// always shown.
    pub keys: Vec<String>,
}

pub struct DrawnScreen {
    pub lines: Vec<String>,
    /// The index of the page of the cards that is shown, out of `pages`.
    pub page: usize,
    pub pages: usize,
}

/// How the part below the cards is laid out.
#[derive(Clone, Copy)]
enum DiceArea {
    /// Dice with pips, and the choices beside them.
    Large(DieSize),
    /// Dice as digits, and this many choices below them.
    Small(usize),
}

impl<'a> TurnView<'a> {
    /// A view of the cards, the offers and the status. The caller fills in the rest.
    pub fn new(game: &'a Game, offers: &'a [Mark], headline: &'a str) -> Self {
        Self {
            cards: Cards {
                offers,
                pickable: offers.iter().map(|mark| mark.id).collect(),
                ..Cards::new(game)
            },
            marks: &[],
            page: Page::Number(0),
            headline,
            unsaved: None,
            chances: None,
            status: narration::roll(game),
            dice: vec![Die::default(); game.state.rules().dice().into()],
            items: Vec::new(),
            figures_heading: String::new(),
            selected: None,
            message: Message::default(),
            extra_message_rows: 0,
            has_wide_list: false,
            keys: Vec::new(),
        }
    }

    /// Draws the screen. `theme` draws an item of the list, given whether it is selected.
    pub fn draw(&self, window: Size, theme: &dyn Fn(&str, bool) -> String) -> DrawnScreen {
        let columns_needed = MIN_SIZE.columns.max(width(&self.small_dice()));
        if window.columns < columns_needed || window.rows < MIN_SIZE.rows {
            return DrawnScreen {
                lines: too_small_notice(window),
                page: 0,
                pages: 1,
            };
        }
        let size = self.game_area(window);
        let (dice_area, arrangement) = self.lay_out(size);
        let page = match self.page {
            Page::Number(number) => number.min(arrangement.page_count() - 1),
            Page::With(id) => arrangement.page_of(self.cards.game.state.rules().in_column(id, 0)),
        };
        let mut spare = size
            .rows
            .saturating_sub(self.other_lines(dice_area, size) + arrangement.height());
        // Up to three spare rows go to the message, below the cards and below the title, in that
        // order.
        let extra_rows = spare.min(3);
        spare -= extra_rows;

        let mut lines = vec![self.title(size.columns)];
        lines.extend((extra_rows >= 3).then(String::new));
        let cards = self.cards.render(&arrangement, page);
        lines.extend(self.with_sidebar(cards, size.columns, &mut spare));
        lines.extend(self.chances.map(|line| dim(&ellipsize(line, size.columns))));
        lines.extend((extra_rows >= 2).then(String::new));
        lines.extend(self.dice_area(dice_area, size, theme));
        let mut footer_rows = self.min_footer_rows(size) + usize::from(extra_rows >= 1);
        // Lines that a short list leaves empty go to the message.
        while lines.pop_if(|line| line.is_empty()).is_some() {
            footer_rows += 1;
        }
        let above = if window.rows < ROOMY.rows {
            0
        } else {
            spare / 2
        };
        if self.message.kind == MessageKind::Lesson {
            footer_rows += spare - above;
        }
        let keys = self.keys(size.columns, page, arrangement.page_count());
        lines.extend(self.message.footer(size.columns, footer_rows, keys));
        let margin = " ".repeat((window.columns - size.columns) / 2);
        let mut centred = vec![String::new(); above];
        for line in lines {
            centred.push(margin.clone() + &layout::clip(&line, size.columns));
        }
        centred.truncate(size.rows);
        DrawnScreen {
            lines: centred,
            page,
            pages: arrangement.page_count(),
        }
    }

    /// The size of the part of the window that the game is drawn in.
    fn game_area(&self, window: Size) -> Size {
        let narrowed = Size {
            columns: window.columns.min(MAX_GAME_WIDTH),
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

    /// Puts the sidebar beside the cards if it fits. It uses spare rows if the cards are shorter.
    fn with_sidebar(
        &self,
        mut cards: Vec<String>,
        columns: usize,
        spare: &mut usize,
    ) -> Vec<String> {
        // The start moves in steps, so that the sidebar does not shift whenever a number grows.
        let start = (layout::widest(&cards) + SIDEBAR_GAP).next_multiple_of(8);
        let room = columns.saturating_sub(start).min(sidebar::MAX_WIDTH);
        if columns < ROOMY.columns || room < sidebar::MIN_WIDTH {
            return cards;
        }
        let more = sidebar::height(self.cards.game)
            .saturating_sub(cards.len())
            .min(*spare);
        *spare -= more;
        cards.resize(cards.len() + more, String::new());
        let mut panel = sidebar::panel(self.cards.game, self.marks, room, cards.len()).into_iter();
        let beside = |line: &String| layout::left(line, start) + &panel.next().unwrap_or_default();
        cards.iter().map(beside).collect()
    }

    fn keys(&self, columns: usize, page: usize, pages: usize) -> String {
        let mut keys = self.keys.clone();
        if pages > 1 && !keys.is_empty() {
            let tab_is_taken = self.cards.game.shows_one_card_at_a_time();
            let key = if tab_is_taken { "PgDn" } else { "Tab" };
            let paging = t!("key-page", key, page = page + 1, pages);
            keys.insert(0, paging);
        }
        footer::keys(&keys, columns)
    }

    fn colour(&self) -> Style {
        colours::player(self.cards.game.state.seat())
    }

    fn sides(&self) -> u8 {
        self.cards.game.state.rules().dice_set().sides
    }

    fn small_dice(&self) -> String {
        dice::small(&self.dice, self.sides(), &self.colour())
    }

    /// Chooses large dice, unless small ones put the cards on fewer pages.
    fn lay_out(&self, size: Size) -> (DiceArea, Arrangement) {
        let list_width = if self.has_wide_list {
            list::MIN_HINT_WIDTH
        } else {
            list::MIN_WIDTH
        };
        let fits = |die: &DieSize| {
            let rows = if die.is_huge {
                ROOMY.rows
            } else {
                LARGE_DICE_ROWS
            };
            self.dice.len() * (die.width + 1) + 1 + list_width <= size.columns && size.rows >= rows
        };
        let large = dice::SIZES.into_iter().filter(fits).map(DiceArea::Large);
        let max_items = (size.rows / 4).min(dice::DEFAULT_SIZE.height());
        let small = (max_items.min(3)..=max_items).rev().map(DiceArea::Small);
        let arranged = large.chain(small).map(|dice_area| {
            let room = size.rows.saturating_sub(self.other_lines(dice_area, size));
            (dice_area, self.cards.arrange(size.columns, room))
        });
        arranged
            .min_by_key(|(_, arrangement)| arrangement.page_count())
            .expect("small dice always fit")
    }

    /// The number of lines outside the cards: title, status, chances, dice area and footer.
    fn other_lines(&self, dice_area: DiceArea, size: Size) -> usize {
        let dice_rows = match dice_area {
            DiceArea::Large(die) => die.height(),
            DiceArea::Small(items) => items + usize::from(!self.dice_fit_beside_status(size)),
        };
        2 + usize::from(self.chances.is_some()) + dice_rows + self.min_footer_rows(size)
    }

    fn min_footer_rows(&self, size: Size) -> usize {
        let to_spare = size.rows.saturating_sub(MIN_SIZE.rows) / 3;
        footer::height(size.rows) + self.extra_message_rows.min(to_spare)
    }

    /// This ignores the actual status, so that the layout does not jump from player to player.
    fn dice_fit_beside_status(&self, size: Size) -> bool {
        size.columns >= width(&self.small_dice()) + 1 + STATUS_WIDTH
    }

    fn dice_area(
        &self,
        dice_area: DiceArea,
        size: Size,
        theme: &dyn Fn(&str, bool) -> String,
    ) -> Vec<String> {
        let style = self.colour().bold();
        let status = |columns| style.apply_to(self.status(columns)).to_string();
        match dice_area {
            DiceArea::Large(die) => {
                let dice = dice::large(&self.dice, self.sides(), die, &self.colour());
                let room = size.columns - width(&dice[0]) - 2;
                let list = list::draw(&self.items, self.selected, room, die.height(), theme);
                // The heading stands above the list, on the status line.
                let heading_end = size.columns - room + list::figures_end(&self.items, room);
                let top = match self.heading() {
                    Some(heading) => {
                        let start = heading_end.saturating_sub(width(&heading));
                        let start = start.max(STATUS_WIDTH + 1);
                        layout::left(&status(start - 1), start) + &heading
                    }
                    None => status(size.columns),
                };
                let mut lines = vec![top];
                lines.extend(side_by_side(&[dice, list], "  "));
                lines
            }
            DiceArea::Small(items) => {
                let dice = self.small_dice();
                let mut top = if self.dice_fit_beside_status(size) {
                    let room = size.columns - width(&dice) - 1;
                    vec![format!("{} {dice}", status(room))]
                } else {
                    vec![status(size.columns), dice]
                };
                // The heading takes a row from the list, if that leaves enough. A hint's
                // figures cannot be read without it.
                let min_rows = if self.has_wide_list { 3 } else { 5 };
                let heading = self.heading().filter(|_| items >= min_rows);
                let rows = items - usize::from(heading.is_some());
                let end = list::figures_end(&self.items, size.columns);
                top.extend(heading.map(|heading| layout::right(&heading, end)));
                let list = list::draw(&self.items, self.selected, size.columns, rows, theme);
                [top, list].concat()
            }
        }
    }

    fn heading(&self) -> Option<String> {
        let has_heading = !self.figures_heading.is_empty() && !self.items.is_empty();
        has_heading.then(|| dim(&self.figures_heading))
    }

    /// The rule set, the round and the news. If room is short, the name goes and the round shrinks.
    fn title(&self, columns: usize) -> String {
        let game = self.cards.game;
        let name = game.rulebook.name.get();
        let round = narration::round(game);
        let separator = format!(" {} ", glyphs().dot);
        let leads = [format!("{name}{separator}{round}"), round];
        let headline = match &self.unsaved {
            Some(unsaved) => format!("{separator}{}", narration::unsaved(unsaved)),
            None if self.headline.is_empty() => String::new(),
            None => format!("{separator}{}", self.headline),
        };
        let lead = leads
            .into_iter()
            .find(|lead| width(lead) + width(&headline) <= columns)
            .unwrap_or_else(|| narration::short_round(game));
        let headline = ellipsize(&headline, columns - width(&lead));
        match self.unsaved {
            Some(_) => format!("{}{}", bold(&lead), colours::alert().apply_to(headline)),
            None => bold(&lead) + &headline,
        }
    }

    /// The status, or just the player and the roll if the status does not fit.
    fn status(&self, columns: usize) -> String {
        let game = self.cards.game;
        if width(&self.status) <= columns {
            return self.status.clone();
        }
        let state = &game.state;
        let roll = format!(" {}/{}", state.rolls_made(), state.rolls_in_turn());
        ellipsize(game.name(state.seat()), columns - roll.len()) + &roll
    }
}
