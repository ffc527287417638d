//! The turn screen: the cards above, and below them the dice and the player's choices.

use console::Style;

use super::{
    bold,
    card::{Cards, Plan},
    dice::{self, Die, LARGE_HEIGHT, LARGE_WIDTHS},
    dim, glyphs, play,
};
use crate::text::{
    layout::{self, ellipsize, width, wrap},
    t,
};

/// The smallest terminal in which a turn can be shown.
pub const SMALLEST: Size = Size {
    columns: 24,
    rows: 9,
};

/// The least and the most room that the list of choices takes beside large dice.
const MENU_WIDTHS: (usize, usize) = (28, 40);

/// What the theme puts before an item.
const ITEM_PREFIX: usize = 2;

/// The title, the status, the message and the keys.
const FIXED_LINES: usize = 4;

/// The size of a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Its width.
    pub columns: usize,
    /// Its height.
    pub rows: usize,
}

/// One of the player's choices.
#[derive(Clone, Debug)]
pub struct Item {
    /// What it is.
    pub label: String,
    /// A figure that is shown even where the label must be cut.
    pub figure: String,
}

/// A line of explanation below the dice.
#[derive(Clone, Debug, Default)]
pub struct Message {
    /// The text.
    pub text: String,
    /// Whether it tells of something that went wrong.
    pub alert: bool,
}

/// All that is on the screen during a turn.
pub struct TurnView<'a> {
    /// The cards.
    pub cards: Cards<'a>,
    /// The page of the cards to show.
    pub page: usize,
    /// Whether to show the page of the selected box instead.
    pub follow_pointer: bool,
    /// The last move.
    pub news: &'a str,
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
    /// The keys that do something, the most needed first.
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
    /// Dice with pips of this width, and the choices beside them.
    Large(usize),
    /// Dice as digits, and so many choices below them.
    Small(usize),
}

impl TurnView<'_> {
    /// Draws the screen. `theme` puts the mark of selection on an item.
    pub fn draw(&self, size: Size, theme: &dyn Fn(&str, bool) -> String) -> Drawn {
        if size.columns < SMALLEST.columns || size.rows < SMALLEST.rows {
            let lines = wrap(&t!("terminal-too-small"), size.columns)
                .into_iter()
                .take(size.rows)
                .collect();
            return Drawn {
                lines,
                page: self.page,
                pages: 1,
            };
        }
        let (tray, plan) = self.lay_out(size);
        let page = self
            .cards
            .pointed_at
            .filter(|_| self.follow_pointer)
            .map_or(self.page.min(plan.pages() - 1), |id| plan.page_of(id));
        let mut spare = size
            .rows
            .saturating_sub(FIXED_LINES + plan.height() + self.tray_height(tray, size));
        let mut spare_line = || {
            spare
                .checked_sub(1)
                .map(|left| spare = left)
                .map(|()| String::new())
        };
        // In the order in which they are worth a line.
        let [second_message_line, below_cards, below_title] = [(); 3].map(|()| spare_line());

        let mut lines = vec![self.title(size.columns)];
        lines.extend(below_title);
        lines.extend(self.cards.render(&plan, page));
        lines.extend(below_cards);
        lines.extend(self.tray(tray, size, theme));
        let mut message =
            self.message(size.columns, 1 + usize::from(second_message_line.is_some()));
        let keys = self.keys(size.columns, page, plan.pages());
        if self.message.alert && message.len() == 1 && width(&self.message.text) > size.columns {
            // What went wrong matters more than the keys.
            message = self.message(size.columns, 2);
        } else {
            message.push(keys);
        }
        lines.extend(message);
        let lines = lines
            .iter()
            .take(size.rows)
            .map(|line| layout::clip(line, size.columns))
            .collect();
        Drawn {
            lines,
            page,
            pages: plan.pages(),
        }
    }

    /// Large dice, unless small ones would let all of the cards show, or leave them room.
    fn lay_out(&self, size: Size) -> (Tray, Plan) {
        let fits_beside_menu =
            |die: &usize| self.dice.len() * (die + 1) + 1 + MENU_WIDTHS.0 <= size.columns;
        let large = LARGE_WIDTHS
            .into_iter()
            .find(fits_beside_menu)
            .filter(|_| size.rows >= 18)
            .map(Tray::Large);
        let most_items = (size.rows / 4).min(LARGE_HEIGHT);
        let small = (most_items.min(3)..=most_items).rev().map(Tray::Small);
        let planned = large.into_iter().chain(small).map(|tray| {
            let room = size
                .rows
                .saturating_sub(FIXED_LINES + self.tray_height(tray, size));
            (tray, self.cards.plan(size.columns, room))
        });
        planned
            .min_by_key(|(_, plan)| plan.pages() > 1)
            .expect("there is always a small tray")
    }

    /// The lines of the tray, but for the status.
    fn tray_height(&self, tray: Tray, size: Size) -> usize {
        match tray {
            Tray::Large(_) => LARGE_HEIGHT,
            Tray::Small(items) => items + usize::from(!self.dice_fit_beside_status(size)),
        }
    }

    /// It goes by the room alone, so that the layout does not jump from player to player.
    fn dice_fit_beside_status(&self, size: Size) -> bool {
        size.columns >= width(&dice::small(&self.dice)) + 30
    }

    fn tray(&self, tray: Tray, size: Size, theme: &dyn Fn(&str, bool) -> String) -> Vec<String> {
        let status = |columns| {
            Style::new()
                .cyan()
                .bold()
                .apply_to(ellipsize(&self.status, columns))
                .to_string()
        };
        match tray {
            Tray::Large(die_width) => {
                let dice = dice::large(&self.dice, die_width);
                let menu = self.menu(size.columns - width(&dice[0]) - 2, LARGE_HEIGHT, theme);
                let beside = dice
                    .iter()
                    .zip(menu)
                    .map(|(dice, item)| format!("{dice}  {item}"));
                [status(size.columns)].into_iter().chain(beside).collect()
            }
            Tray::Small(items) => {
                let dice = dice::small(&self.dice);
                let top = if self.dice_fit_beside_status(size) {
                    vec![format!(
                        "{} {dice}",
                        status(size.columns - width(&dice) - 1)
                    )]
                } else {
                    vec![status(size.columns), dice]
                };
                [top, self.menu(size.columns, items, theme)].concat()
            }
        }
    }

    /// So many lines of choices, scrolled to show the selected one.
    fn menu(&self, room: usize, rows: usize, theme: &dyn Fn(&str, bool) -> String) -> Vec<String> {
        let room = room.min(MENU_WIDTHS.1) - ITEM_PREFIX;
        // The next choice stays in sight too, to show that the list goes on.
        let first = (self.selected.unwrap_or(0) + 2)
            .min(self.items.len())
            .saturating_sub(rows);
        let figures = layout::widest(self.items.iter().map(|item| &item.figure));
        let with_figures = self.items.iter().filter(|item| !item.figure.is_empty());
        let labels = layout::widest(with_figures.map(|item| &item.label))
            .min(room.saturating_sub(figures + 1));
        let line = |index: usize| {
            let Some(Item { label, figure }) = self.items.get(index) else {
                return String::new();
            };
            let text = if figure.is_empty() {
                ellipsize(label, room)
            } else {
                format!(
                    "{} {}",
                    layout::left(&ellipsize(label, labels), labels),
                    layout::right(figure, figures)
                )
            };
            theme(&text, self.selected == Some(index))
        };
        (first..first + rows).map(line).collect()
    }

    /// The rule set, the round and the last move; the first of them go when room is short.
    fn title(&self, columns: usize) -> String {
        let record = self.cards.record;
        let (name, round) = (record.rulebook.name.get(), play::round(record));
        let short_round = format!("{}/{}", record.game.round(), record.rulebook.boxes.len());
        let separator = format!(" {} ", glyphs().dot);
        let leads = [
            format!("{name}{separator}{round}"),
            round,
            short_round.clone(),
        ];
        let news = if self.news.is_empty() {
            String::new()
        } else {
            format!("{separator}{}", self.news)
        };
        let lead = leads
            .into_iter()
            .find(|lead| width(lead) + width(&news) <= columns)
            .unwrap_or(short_round);
        bold(&lead) + &ellipsize(&news, columns - width(&lead))
    }

    fn message(&self, columns: usize, rows: usize) -> Vec<String> {
        let mut lines = wrap(&self.message.text, columns);
        if lines.len() > rows {
            lines[rows - 1] = ellipsize(&lines[rows - 1..].join(" "), columns);
        }
        lines.resize(rows, String::new());
        let style = if self.message.alert {
            Style::new().red().bold()
        } else {
            Style::new()
        };
        lines
            .iter()
            .map(|line| style.apply_to(line).to_string())
            .collect()
    }

    fn keys(&self, columns: usize, page: usize, pages: usize) -> String {
        let number = page + 1;
        let paging = (pages > 1).then(|| t!("key-page", page = number, pages = pages));
        let mut line = String::new();
        for key in paging.iter().chain(&self.keys) {
            let longer = if line.is_empty() {
                key.clone()
            } else {
                format!("{line} {} {key}", glyphs().dot)
            };
            if width(&longer) <= columns {
                line = longer;
            }
        }
        dim(&line)
    }
}
