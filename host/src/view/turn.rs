//! The turn screen: the cards above, and below them the dice and the player's choices.

use console::Style;
use noppa_engine::{BoxId, Mark, Seat};

use super::{
    bold,
    card::{Arrangement, Cards},
    colours,
    dice::{self, Die, DieSize},
    dim, glyphs, play, race,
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

/// With fewer rows than this, the message and the keys share a line.
const CRAMPED_ROWS: usize = 16;

/// With fewer rows than this, large dice would leave the cards no room.
const LARGE_DICE_ROWS: usize = 18;

/// From this size on, a window has room for huge dice and for the race, and the game in its middle.
const ROOMY: Size = Size {
    columns: 100,
    rows: 34,
};

/// The game takes no more columns than this, unless its cards need them.
const STAGE: usize = 128;

const RACE_GAP: usize = 6;

/// The most stars on either side of a cheer.
const STARS: usize = 5;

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
    /// How much it matters.
    pub weight: Weight,
}

/// How much a message matters.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Weight {
    /// It is good to know.
    #[default]
    Remark,
    /// The player has asked for it.
    Answer,
    /// Something went wrong.
    Alert,
    /// Something went very well for this player. Its stars have spread so far, from 0 to 1.
    Cheer(Seat, f64),
}

fn foot_rows(size: Size) -> usize {
    if size.rows < CRAMPED_ROWS { 1 } else { 2 }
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

impl TurnView<'_> {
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
            Page::With(id) => arrangement.page_of(self.cards.contest.game.rules().in_column(id, 0)),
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
        lines.extend(below_cards);
        lines.extend(self.tray(tray, size, theme));
        let mut foot_rows = foot_rows(size) + usize::from(for_message.is_some());
        // Lines that a short list leaves empty go to the message.
        while lines.pop_if(|line| line.is_empty()).is_some() {
            foot_rows += 1;
        }
        lines.extend(self.foot(
            size.columns,
            foot_rows,
            self.keys(size.columns, page, arrangement.pages()),
        ));
        let above = if window.rows < ROOMY.rows {
            0
        } else {
            spare / 2
        };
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
            || self.cards.contest.hides_rivals()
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
        let room = columns.saturating_sub(start).min(race::WIDTHS.1);
        if columns < ROOMY.columns || room < race::WIDTHS.0 {
            return cards;
        }
        let more = race::height(self.cards.contest)
            .saturating_sub(cards.len())
            .min(*spare);
        *spare -= more;
        cards.resize(cards.len() + more, String::new());
        let mut race = race::panel(self.cards.contest, self.marks, room, cards.len()).into_iter();
        let beside = |line: &String| layout::left(line, start) + &race.next().unwrap_or_default();
        cards.iter().map(beside).collect()
    }

    fn colour(&self) -> Style {
        colours::of(self.cards.contest.game.seat())
    }

    fn sides(&self) -> u8 {
        self.cards.contest.game.rules().dice_set().sides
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
        2 + tray + foot_rows(size)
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
                let menu = self.menu(size.columns - width(&dice[0]) - 2, die.height(), theme);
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
                [top, self.menu(size.columns, items, theme)].concat()
            }
        }
    }

    /// So many lines of choices, scrolled to show the selected one.
    fn menu(&self, room: usize, rows: usize, theme: &dyn Fn(&str, bool) -> String) -> Vec<String> {
        let room = room.min(MENU_WIDTHS.1) - ITEM_PREFIX;
        // The next choice stays in sight too, to show that the list goes on.
        let first = (self
            .selected
            .filter(|&index| index < self.items.len())
            .unwrap_or(0)
            + 2)
        .min(self.items.len())
        .saturating_sub(rows);
        let figures = layout::widest(self.items.iter().map(|item| &item.figure));
        let with_figures = self.items.iter().filter(|item| !item.figure.is_empty());
        let labels = layout::widest(with_figures.map(|item| &item.label))
            .min(room.saturating_sub(figures + 2));
        let line = |index: usize| {
            let Some(Item { label, figure }) = self.items.get(index) else {
                return String::new();
            };
            let goes_on = index + 1 == first + rows && index + 1 < self.items.len();
            let text = if figure.is_empty() {
                ellipsize(label, room - 2 * usize::from(goes_on))
            } else {
                format!(
                    "{}  {}",
                    layout::left(&ellipsize(label, labels), labels),
                    layout::right(figure, figures)
                )
            };
            let line = theme(&text, self.selected == Some(index));
            if goes_on {
                format!("{line} {}", dim(&glyphs().down.to_string()))
            } else {
                line
            }
        };
        (first..first + rows).map(line).collect()
    }

    /// The rule set, the round and the last move; the first of them go when room is short.
    fn title(&self, columns: usize) -> String {
        let contest = self.cards.contest;
        let (name, round) = (contest.rulebook.name.get(), play::round(contest));
        let short_round = format!(
            "{}/{}",
            contest.game.round(),
            contest.game.rules().boxes().len()
        );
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

    /// The status, or where it does not fit, just the player and the roll.
    fn status(&self, columns: usize) -> String {
        let contest = self.cards.contest;
        if width(&self.status) <= columns {
            return self.status.clone();
        }
        let roll = format!(
            " {}/{}",
            contest.game.rolls_made(),
            contest.game.rolls_in_turn()
        );
        ellipsize(contest.name(contest.game.seat()), columns - roll.len()) + &roll
    }

    /// So many lines of the message and the keys. Where both do not fit, the keys give way
    /// to what went wrong, and on a single line to anything that is not just a remark.
    fn foot(&self, columns: usize, rows: usize, keys: String) -> Vec<String> {
        let mut lines = wrap(&self.message.text, columns);
        if let (Weight::Cheer(_, spread), [line]) = (self.message.weight, &mut lines[..]) {
            let room = (columns - width(line)) / 4;
            let count = (1 + (spread * (STARS - 1) as f64) as usize).min(room);
            let stars = Vec::from_iter((0..count).map(|_| glyphs().star.to_string())).join(" ");
            let starred = format!("{stars} {line} {stars}");
            *line = layout::centre(starred.trim(), (width(line) + 4 * STARS + 2).min(columns));
        }
        let keys_give_way = match self.message.weight {
            Weight::Remark => false,
            Weight::Answer | Weight::Cheer(..) => rows == 1,
            Weight::Alert => lines.len() >= rows,
        };
        let room = rows - usize::from(!keys_give_way);
        if (1..lines.len()).contains(&room) {
            lines[room - 1] = ellipsize(&lines[room - 1..].join(" "), columns);
        }
        lines.resize(room, String::new());
        let style = match self.message.weight {
            Weight::Alert => Style::new().red().bold(),
            Weight::Cheer(seat, _) => colours::of(seat).bold().reverse(),
            Weight::Remark | Weight::Answer => Style::new(),
        };
        lines
            .iter()
            .map(|line| style.apply_to(line).to_string())
            .chain((!keys_give_way).then_some(keys))
            .collect()
    }

    fn keys(&self, columns: usize, page: usize, pages: usize) -> String {
        let number = page + 1;
        let key = if self.cards.contest.hides_rivals() {
            "PgDn"
        } else {
            "Tab"
        };
        let paging = (pages > 1).then(|| t!("key-page", key = key, page = number, pages = pages));
        let Some((way_out, others)) = self.keys.split_last() else {
            return String::new();
        };
        let mut line = String::new();
        for key in paging.iter().chain(others) {
            let longer = format!("{line}{key} {} ", glyphs().dot);
            if width(&longer) + width(way_out) <= columns {
                line = longer;
            }
        }
        dim(&(line + way_out))
    }
}
