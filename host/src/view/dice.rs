//! Dice, drawn large with pips or small as digits.

use console::Style;
use noppa_engine::Face;

use super::glyphs;
use crate::text::{layout, t};

/// The lines that large dice take, with the captions below them.
pub const LARGE_HEIGHT: usize = 6;

/// The widths of a large die, the roomiest first.
pub const LARGE_WIDTHS: [usize; 2] = [9, 7];

/// One die on the table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Die {
    /// What it shows; nothing while it is in the air, or not yet typed.
    pub face: Option<Face>,
    /// Whether the player keeps it.
    pub kept: bool,
    /// Whether the cursor is on it.
    pub pointed_at: bool,
}

impl Die {
    fn style(self) -> Style {
        match self.face {
            Some(_) if self.kept => Style::new().yellow().bold(),
            Some(_) => Style::new(),
            None => Style::new().dim(),
        }
    }

    fn pip_rows(self) -> [&'static str; 3] {
        match self.face.map(Face::pips) {
            None => ["   ", "   ", "   "],
            Some(1) => ["   ", " o ", "   "],
            Some(2) => ["  o", "   ", "o  "],
            Some(3) => ["  o", " o ", "o  "],
            Some(4) => ["o o", "   ", "o o"],
            Some(5) => ["o o", " o ", "o o"],
            Some(_) => ["o o", "o o", "o o"],
        }
    }

    fn large(self, width: usize, has_pips: bool) -> [String; LARGE_HEIGHT] {
        let glyphs = glyphs();
        let [
            top_left,
            top_right,
            bottom_left,
            bottom_right,
            level,
            upright,
        ] = if self.kept {
            glyphs.kept_frame
        } else {
            glyphs.frame
        };
        let edge = level.to_string().repeat(width - 2);
        let pips = |row: &str| {
            let pips = row
                .chars()
                .map(|spot| if spot == 'o' { glyphs.pip } else { ' ' }.to_string());
            pips.collect::<Vec<_>>().join(" ")
        };
        let rows = match self.face {
            Some(face) if !has_pips => [String::new(), face.to_string(), String::new()],
            _ => self.pip_rows().map(pips),
        };
        let [upper, middle, lower] =
            rows.map(|row| format!("{upright}{}{upright}", layout::centre(&row, width - 2)));
        let caption = match (self.pointed_at, self.kept) {
            (true, true) => format!("{} {}", glyphs.up, t!("die-kept")),
            (true, false) => glyphs.up.to_string(),
            (false, true) => t!("die-kept"),
            (false, false) => String::new(),
        };
        let caption = layout::centre(layout::cut(&caption, width), width);
        [
            format!("{top_left}{edge}{top_right}"),
            upper,
            middle,
            lower,
            format!("{bottom_left}{edge}{bottom_right}"),
            caption,
        ]
        .map(|line| self.style().apply_to(line).to_string())
    }

    fn small(self, digits: usize) -> String {
        let face = self
            .face
            .map_or_else(|| "_".to_owned(), |face| face.to_string());
        let face = format!("{face:>digits$}");
        let die = if self.kept {
            format!("[{face}]")
        } else {
            format!(" {face} ")
        };
        let pointer = if self.pointed_at {
            glyphs().pointer
        } else {
            ' '
        };
        format!("{pointer}{}", self.style().bold().apply_to(die))
    }
}

/// Dice side by side: with pips, or with numbers if they have more than six sides.
pub fn large(dice: &[Die], sides: u8, die_width: usize) -> Vec<String> {
    let drawn: Vec<_> = dice
        .iter()
        .map(|die| die.large(die_width, sides <= 6))
        .collect();
    (0..LARGE_HEIGHT)
        .map(|row| {
            drawn
                .iter()
                .map(|die| die[row].as_str())
                .collect::<Vec<_>>()
                .join(" ")
        })
        .collect()
}

/// Dice as digits in one line, the kept ones in brackets.
pub fn small(dice: &[Die], sides: u8) -> String {
    dice.iter()
        .map(|die| die.small(sides.to_string().len()))
        .collect()
}
