//! The pad's screen: the cards with a cursor on them, and no dice.

use super::card::Cards;
use super::turn::{MIN_SIZE, Message, Size, footer, too_small_notice};
use super::{bold, colours, glyphs, narration};
use crate::storage::Unsaved;
use crate::support::text::layout::{self, ellipsize};
use crate::support::text::t;

pub struct PadView<'a> {
    pub cards: Cards<'a>,
    pub unsaved: Option<Unsaved>,
    /// What the last change did.
    pub notice: Option<&'a str>,
    pub message: Message,
    pub keys: Vec<String>,
}

impl PadView<'_> {
    pub fn draw(&self, Size { columns, rows }: Size) -> Vec<String> {
        if columns < MIN_SIZE.columns || rows < MIN_SIZE.rows {
            return too_small_notice(Size { columns, rows });
        }
        let rules = self.cards.game.state.rules();
        let room = rows - 1 - footer::height(rows);
        let arrangement = self.cards.arrange(columns, room);
        let in_first_column = self.cards.pointed_at.map(|id| rules.in_column(id, 0));
        let page = in_first_column.map_or(0, |id| arrangement.page_of(id));
        let spare = room.saturating_sub(arrangement.height());

        let mut lines = vec![self.title(columns)];
        lines.extend(self.cards.render(&arrangement, page));
        lines.extend((spare > 1).then(String::new));
        let footer_rows = footer::height(rows) + spare.min(1);
        lines.extend(
            self.message
                .footer(columns, footer_rows, footer::keys(&self.keys, columns)),
        );
        lines.truncate(rows);
        lines
            .iter()
            .map(|line| layout::clip(line, columns))
            .collect()
    }

    /// The news comes before the name of the game, if there is no room for both.
    fn title(&self, columns: usize) -> String {
        if let Some(unsaved) = &self.unsaved {
            let warning = ellipsize(&narration::unsaved(unsaved), columns);
            return colours::alert().apply_to(warning).to_string();
        }
        let game = self.cards.game;
        let rules = game.rulebook.name.get();
        let lead = match game.paper_day {
            Some(day) => t!("pad-paper-title", rules, date = day.to_string()),
            None => t!("pad-title", rules),
        };
        match self.notice.filter(|notice| !notice.is_empty()) {
            Some(notice) if layout::width(&lead) + 3 + layout::width(notice) > columns => {
                ellipsize(notice, columns)
            }
            Some(notice) => format!("{} {} {notice}", bold(&lead), glyphs().dot),
            None => bold(&ellipsize(&lead, columns)),
        }
    }
}
