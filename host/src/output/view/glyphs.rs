//! The characters that things are drawn with, in Unicode or in ASCII.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// One set of drawing characters, each one column wide.
pub struct Glyphs {
    pub pip: char,
    /// The frame of a die: the corners in reading order, then horizontal and vertical.
    pub frame: [char; 6],
    pub kept_frame: [char; 6],
    /// The line between panels, and a chart's axis.
    pub upright: char,
    /// It marks an open box, and separates the parts of a line.
    pub dot: char,
    pub pointer: char,
    /// It points up at a die.
    pub up: char,
    /// It shows that a list goes on below.
    pub down: char,
    /// The heights of a small chart, from lowest to highest.
    pub levels: [char; 8],
    pub bar: char,
    pub star: char,
    /// The sign of a sum that is exactly on pace for its bonus.
    pub even: char,
}

const UNICODE: Glyphs = Glyphs {
    pip: '●',
    frame: ['╭', '╮', '╰', '╯', '─', '│'],
    kept_frame: ['╔', '╗', '╚', '╝', '═', '║'],
    upright: '│',
    dot: '·',
    pointer: '❯',
    up: '▲',
    down: '▼',
    levels: ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'],
    bar: '█',
    star: '★',
    even: '±',
};

const ASCII: Glyphs = Glyphs {
    pip: 'o',
    frame: ['.', '.', '\'', '\'', '-', '|'],
    kept_frame: ['#'; 6],
    upright: '|',
    dot: '.',
    pointer: '>',
    up: '^',
    down: 'v',
    levels: ['_', '.', ':', '-', '=', '+', '*', '#'],
    bar: '#',
    star: '*',
    even: '+',
};

static USE_UNICODE: AtomicBool = AtomicBool::new(true);

/// The characters in use.
pub fn glyphs() -> &'static Glyphs {
    if USE_UNICODE.load(Relaxed) {
        &UNICODE
    } else {
        &ASCII
    }
}

/// Chooses between Unicode and ASCII. With `None`, the locale decides.
pub fn set_unicode(unicode: Option<bool>) {
    USE_UNICODE.store(unicode.unwrap_or_else(locale_is_unicode), Relaxed);
}

fn locale_is_unicode() -> bool {
    let value = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(value);
    // A Windows console has none of these variables, and is always written to in Unicode.
    locale.map_or(cfg!(windows), |locale| {
        locale.to_lowercase().replace('-', "").contains("utf8")
    })
}
