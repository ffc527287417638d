//! The last lines of the turn screen: a message, and the keys.

use console::Style;
use noppa_engine::Seat;

use crate::output::view::{bold, colours, dim, glyphs};
use crate::support::text::layout::{self, ellipsize, width, wrap};

/// With fewer rows than this, the message and the keys share a line.
const CRAMPED_ROWS: usize = 16;

/// A cheer has at most this many stars on either side.
const MAX_STARS: usize = 5;

/// The text below the dice. Its later paragraphs are left out if they do not fit.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: String,
    pub kind: MessageKind,
}

/// The kind of a message decides its colour, and how much room it gets.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum MessageKind {
    /// Something that is good to know.
    #[default]
    Remark,
    /// Something that the player has asked for.
    Answer,
    /// An answer that takes all the spare lines. Its first paragraph is bold.
    Lesson,
    /// An error or a warning.
    Alert,
    /// A cheer for this player, and how far its stars have spread, from 0 to 1.
    Cheer(Seat, f64),
}

pub fn height(rows: usize) -> usize {
    if rows < CRAMPED_ROWS { 1 } else { 2 }
}

impl Message {
    pub fn new(kind: MessageKind, text: String) -> Self {
        Self { text, kind }
    }

    /// Draws the message and the keys in `rows` lines. If both do not fit, the keys give way to an
    /// alert. With only one line, they give way to anything but a remark.
    pub fn footer(&self, columns: usize, rows: usize, keys: String) -> Vec<String> {
        let mut lines = wrap(&self.text, columns);
        if let (MessageKind::Cheer(_, spread), [line]) = (self.kind, &mut lines[..]) {
            let room = (columns - width(line)) / 4;
            let count = (1 + (spread * (MAX_STARS - 1) as f64) as usize).min(room);
            let stars = vec![glyphs().star.to_string(); count].join(" ");
            let starred = format!("{stars} {line} {stars}");
            *line = layout::centre(
                starred.trim(),
                (width(line) + 4 * MAX_STARS + 2).min(columns),
            );
        }
        let keys_give_way = match self.kind {
            MessageKind::Remark => false,
            MessageKind::Answer | MessageKind::Lesson | MessageKind::Cheer(..) => rows == 1,
            MessageKind::Alert => lines.len() >= rows,
        };
        let room = rows - usize::from(!keys_give_way);
        if self.kind != MessageKind::Alert {
            let mut end = 0;
            for paragraph in self.text.lines() {
                let height = wrap(paragraph, columns).len();
                if end > 0 && end + height > room {
                    break;
                }
                end += height;
            }
            lines.truncate(end);
        }
        if (1..lines.len()).contains(&room) {
            lines[room - 1] = ellipsize(&lines[room - 1..].join(" "), columns);
        }
        lines.resize(room, String::new());
        let style = match self.kind {
            MessageKind::Alert => colours::alert(),
            MessageKind::Cheer(seat, _) => colours::player(seat).bold().reverse(),
            MessageKind::Remark | MessageKind::Answer | MessageKind::Lesson => Style::new(),
        };
        let bold_lines = match (self.kind, self.text.lines().next()) {
            (MessageKind::Lesson, Some(first)) => wrap(first, columns).len(),
            _ => 0,
        };
        for (index, line) in lines.iter_mut().enumerate() {
            *line = if index < bold_lines {
                bold(line)
            } else {
                style.apply_to(&line).to_string()
            };
        }
        lines.extend((!keys_give_way).then_some(keys));
        lines
    }
}

/// As many keys as fit on a line. The last key is the way out, and is always shown.
pub fn keys(keys: &[String], columns: usize) -> String {
    let Some((way_out, others)) = keys.split_last() else {
        return String::new();
    };
    let mut line = String::new();
    for key in others {
        let longer = format!("{line}{key} {} ", glyphs().dot);
        if width(&longer) + width(way_out) <= columns {
            line = longer;
        }
    }
    dim(&(line + way_out))
}
