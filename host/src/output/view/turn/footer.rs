//! The last lines of the turn screen: a message, and the keys.

use console::Style;
use noppa_engine::Seat;

use crate::{
    output::view::{colours, dim, glyphs},
    support::text::{
        layout,
        layout::{ellipsize, width, wrap},
    },
};

/// With fewer rows than this, the message and the keys share a line.
const CRAMPED_ROWS: usize = 16;

/// The most stars on either side of a cheer.
const STARS: usize = 5;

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
    /// Likewise, and it takes all the lines that can be spared. Paragraphs with no room are left out.
    Lesson,
    /// Something went wrong.
    Alert,
    /// Something went very well for this player. Its stars have spread so far, from 0 to 1.
    Cheer(Seat, f64),
}

pub(super) fn foot_rows(rows: usize) -> usize {
    if rows < CRAMPED_ROWS { 1 } else { 2 }
}

impl Message {
    /// So many lines of the message and the keys. Where both do not fit, the keys give way
    /// to what went wrong, and on a single line to anything that is not just a remark.
    pub(super) fn foot(&self, columns: usize, rows: usize, keys: String) -> Vec<String> {
        let mut lines = wrap(&self.text, columns);
        if let (Weight::Cheer(_, spread), [line]) = (self.weight, &mut lines[..]) {
            let room = (columns - width(line)) / 4;
            let count = (1 + (spread * (STARS - 1) as f64) as usize).min(room);
            let stars = Vec::from_iter((0..count).map(|_| glyphs().star.to_string())).join(" ");
            let starred = format!("{stars} {line} {stars}");
            *line = layout::centre(starred.trim(), (width(line) + 4 * STARS + 2).min(columns));
        }
        let keys_give_way = match self.weight {
            Weight::Remark => false,
            Weight::Answer | Weight::Lesson | Weight::Cheer(..) => rows == 1,
            Weight::Alert => lines.len() >= rows,
        };
        let room = rows - usize::from(!keys_give_way);
        if self.weight == Weight::Lesson {
            let heights = self.text.lines().map(|line| wrap(line, columns).len());
            let ends = heights.scan(0, |end, height| {
                *end += height;
                Some(*end)
            });
            lines.truncate(
                ends.enumerate()
                    .take_while(|&(index, end)| index == 0 || end <= room)
                    .last()
                    .map_or(0, |(_, end)| end),
            );
        }
        if (1..lines.len()).contains(&room) {
            lines[room - 1] = ellipsize(&lines[room - 1..].join(" "), columns);
        }
        lines.resize(room, String::new());
        let style = match self.weight {
            Weight::Alert => colours::alert(),
            Weight::Cheer(seat, _) => colours::of(seat).bold().reverse(),
            Weight::Remark | Weight::Answer | Weight::Lesson => Style::new(),
        };
        lines
            .iter()
            .map(|line| style.apply_to(line).to_string())
            .chain((!keys_give_way).then_some(keys))
            .collect()
    }
}

/// As many keys as fit a line. The last is the way out, and is always shown.
pub(super) fn keys(keys: &[String], columns: usize) -> String {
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
