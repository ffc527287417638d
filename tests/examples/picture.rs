//! Films a turn of the real game for the README. Run it as `cargo picture`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../suite/support/terminal/mod.rs"]
mod terminal;

use std::{
    fs, io,
    time::{Duration, Instant},
};

use noppa_tests::{Sandbox, root};
use terminal::Terminal;
use vt100::{Cell, Color, Screen};

const CELL: (u16, u16) = (10, 19);
const MARGIN: u16 = 16;
const SIZE: (u16, u16) = (80, 24);
const BACKGROUND: &str = "#14171d";

/// With this seed, the turn after so many ends in five sixes.
const PLAY: &str = "play --rules yatzy --players Ann,Väinö,computer:expert --seed 29 --json";
const TURNS_PLAYED: usize = 23;

/// The keys of that turn, each with the milliseconds that follow it.
const KEYS: [(&str, u64); 8] = [
    ("", 1400),
    ("6", 400),
    ("6", 700),
    ("\r", 1400),
    ("6", 400),
    ("6", 700),
    ("\r", 3000),
    ("\r", 850),
];

/// The drawing of each row of the screen, from some moment on.
type Frame = (Duration, Vec<String>);

fn main() -> io::Result<()> {
    let sandbox = Sandbox::default();
    let mut moves = String::new();
    // The people follow the coach, so that the cards look like a real game's.
    while sandbox.feed(PLAY, &moves).events("scored").len() < TURNS_PLAYED {
        let best =
            sandbox.feed(PLAY, format!("{moves}hint\n")).events("hint")[0]["moves"][0].take();
        moves += &best["score"].as_str().map_or_else(
            || format!("keep {}\n", best["keep"]),
            |id| format!("score {id}\n"),
        );
    }

    let mut terminal = Terminal::open_with(&sandbox, "resume", SIZE, &[]);
    terminal.wait_for("Esc menu");
    let (start, mut frames) = (Instant::now(), Vec::<Frame>::new());
    for (key, pause) in KEYS {
        terminal.send(key);
        let end = Instant::now() + Duration::from_millis(pause);
        while Instant::now() < end {
            terminal.catch_up();
            let screen = terminal.parser.screen();
            let rows = (0..SIZE.1).map(|row| draw_row(screen, row));
            frames.push((start.elapsed(), rows.chain([caption(key)]).collect()));
            std::thread::sleep(Duration::from_millis(35));
        }
    }
    fs::write(root().join("docs/turn.svg"), svg(&frames, start.elapsed()))
}

fn caption(key: &str) -> String {
    let (x, y) = (MARGIN + SIZE.0 * CELL.0, MARGIN + SIZE.1 * CELL.1 - 4);
    match key.replace('\r', "Enter") {
        key if key.is_empty() => key,
        key => format!(
            "<text x=\"{x}\" y=\"{y}\" text-anchor=\"end\" fill=\"#f2cc60\">[ {key} ]</text>"
        ),
    }
}

/// A row is drawn once for as long as it stays the same. Where nothing is animated, the first
/// frame stands.
fn svg(frames: &[Frame], length: Duration) -> String {
    let (width, height) = (SIZE.0 * CELL.0 + 2 * MARGIN, SIZE.1 * CELL.1 + 2 * MARGIN);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" font-size=\"16.6\" \
         font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\">\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{BACKGROUND}\"/>\n"
    );
    for row in 0..frames[0].1.len() {
        let spells = Vec::from_iter(frames.chunk_by(|a, b| a.1[row] == b.1[row]));
        let begins = |index: usize| match spells.get(index) {
            Some(_) if index == 0 => 0.0,
            Some(spell) => spell[0].0.div_duration_f64(length),
            None => 1.0,
        };
        for (index, spell) in spells.iter().enumerate() {
            let (drawing, shown) = (&spell[0].1[row], if index == 0 { "inline" } else { "none" });
            if !drawing.is_empty() {
                svg += &format!(
                    "<g display=\"{shown}\"><animate attributeName=\"display\" values=\"none;inline;none\" \
                     calcMode=\"discrete\" keyTimes=\"0;{:.4};{:.4}\" dur=\"{:.1}s\" repeatCount=\"indefinite\"/>{drawing}</g>\n",
                    begins(index),
                    begins(index + 1),
                    length.as_secs_f64()
                );
            }
        }
    }
    svg + "</svg>\n"
}

fn draw_row(screen: &Screen, row: u16) -> String {
    let cells = (0..SIZE.0).filter_map(|column| Some((column, screen.cell(row, column)?)));
    let cells = Vec::from_iter(
        cells.filter(|(_, cell)| !cell.contents().trim().is_empty() || cell.inverse()),
    );
    let look = |cell: &Cell| (colour(cell), cell.bold(), cell.inverse());
    let words = cells.chunk_by(|(left, a), (right, b)| left + 1 == *right && look(a) == look(b));
    let draw = |word: &[(u16, &Cell)]| {
        // Each word has its own place and length, so that the grid holds in any font.
        let (x, top) = (MARGIN + word[0].0 * CELL.0, MARGIN + row * CELL.1);
        let (length, (colour, is_bold, is_inverse)) =
            (word.len() * usize::from(CELL.0), look(word[0].1));
        let text: String = word.iter().map(|(_, cell)| cell.contents()).collect();
        let text = text
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace(' ', "\u{a0}");
        let (behind, fill) = if is_inverse {
            let size = format!("width=\"{length}\" height=\"{}\"", CELL.1);
            (
                format!("<rect x=\"{x}\" y=\"{top}\" {size} fill=\"{colour}\"/>"),
                BACKGROUND,
            )
        } else {
            (String::new(), &*colour)
        };
        let weight = if is_bold { " font-weight=\"bold\"" } else { "" };
        let y = top + 15;
        format!(
            "{behind}<text x=\"{x}\" y=\"{y}\" textLength=\"{length}\" fill=\"{fill}\"{weight}>{text}</text>"
        )
    };
    words.map(draw).collect()
}

fn colour(cell: &Cell) -> String {
    match cell.fgcolor() {
        Color::Idx(place @ 16..232) => return noppa::output::view::colours::css_for_index(place),
        Color::Idx(1) => "#f07178",
        Color::Idx(2) => "#7fd88f",
        Color::Idx(6) => "#62d0e0",
        _ if cell.dim() => "#828b99",
        _ => "#e3e7ee",
    }
    .to_owned()
}
