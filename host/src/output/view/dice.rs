//! Dice, drawn large with pips or small as digits.

use console::Style;
use noppa_engine::Face;

use super::{glyphs, side_by_side};
use crate::support::text::{layout, t};

/// How large a die with pips is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DieSize {
    pub width: usize,
    /// A huge die has blocks for pips, with room between them.
    pub is_huge: bool,
}

pub const DEFAULT_SIZE: DieSize = DieSize::new(9, false);

/// All the sizes, largest first.
pub const SIZES: [DieSize; 4] = [
    DieSize::new(16, true),
    DieSize::new(14, true),
    DEFAULT_SIZE,
    DieSize::new(7, false),
];

impl DieSize {
    const fn new(width: usize, is_huge: bool) -> Self {
        Self { width, is_huge }
    }

    /// The number of lines that a die takes, including the caption below it.
    pub const fn height(self) -> usize {
        if self.is_huge { 8 } else { 6 }
    }
}

/// One die on the table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Die {
    /// A die that has not been thrown or typed yet has no face.
    pub face: Option<Face>,
    pub kept: bool,
    pub pointed_at: bool,
    /// While the die tumbles, this says whether it is at the bottom of a bounce.
    pub bounce: Option<bool>,
    /// Whether it is part of a rare roll.
    pub is_cheered: bool,
}

impl Die {
    fn style(self, player: &Style) -> Style {
        match self.face {
            Some(_) if self.kept || self.is_cheered => player.clone().bold(),
            Some(_) if self.bounce.is_none() => Style::new(),
            _ => Style::new().dim(),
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

    fn large(self, size: DieSize, has_pips: bool, player: &Style) -> Vec<String> {
        let DieSize { width, is_huge } = size;
        let glyphs = glyphs();
        let [corners @ .., level, upright] = if self.kept {
            glyphs.kept_frame
        } else {
            glyphs.frame
        };
        let [top_left, top_right, bottom_left, bottom_right] = corners;
        let edge = level.to_string().repeat(width - 2);
        let (pip, scale) = if is_huge {
            (glyphs.bar, 2)
        } else {
            (glyphs.pip, 1)
        };
        let pips = |row: &str| {
            let spots = row.chars().map(|spot| if spot == 'o' { pip } else { ' ' });
            let spots = spots.map(|spot| spot.to_string().repeat(scale));
            super::join(spots, &" ".repeat(scale))
        };
        let [upper, middle, lower] = match self.face {
            Some(face) if !has_pips => [String::new(), face.to_string(), String::new()],
            _ => self.pip_rows().map(pips),
        };
        let rows = if is_huge {
            vec![upper, String::new(), middle, String::new(), lower]
        } else {
            vec![upper, middle, lower]
        };
        let framed = |row: &String| format!("{upright}{}{upright}", layout::centre(row, width - 2));
        let caption = match (self.pointed_at, self.kept) {
            (true, true) => format!("{} {}", glyphs.up, t!("die-kept")),
            (true, false) => glyphs.up.to_string(),
            (false, true) => t!("die-kept"),
            (false, false) => String::new(),
        };
        let caption = layout::centre(layout::cut(&caption, width), width);
        let mut lines = vec![format!("{top_left}{edge}{top_right}")];
        lines.extend(rows.iter().map(framed));
        lines.extend([format!("{bottom_left}{edge}{bottom_right}"), caption]);
        // A tumbling die has no caption, so it can drop into the caption's line.
        lines.rotate_right(usize::from(self.bounce == Some(true)));
        let style = self.style(player);
        lines
            .iter()
            .map(|line| style.apply_to(line).to_string())
            .collect()
    }

    fn small(self, digits: usize, player: &Style) -> String {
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
        format!("{pointer}{}", self.style(player).bold().apply_to(die))
    }
}

/// Dice side by side: with pips, or with numbers if they have more than six sides.
pub fn large(dice: &[Die], sides: u8, size: DieSize, player: &Style) -> Vec<String> {
    let draw = |die: &Die| die.large(size, sides <= 6, player);
    side_by_side(&dice.iter().map(draw).collect::<Vec<_>>(), " ")
}

/// Dice as digits in one line, the kept ones in brackets.
pub fn small(dice: &[Die], sides: u8, player: &Style) -> String {
    dice.iter()
        .map(|die| die.small(sides.to_string().len(), player))
        .collect()
}
