//! Records a turn of the real game as the README's animated SVG. Run it as `cargo picture`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../suite/support/terminal/mod.rs"]
mod terminal;

use std::time::{Duration, Instant};
use std::{fs, io};

use noppa_tests::{Sandbox, root};
use terminal::Terminal;
use vt100::{Cell, Color, Screen};

/// The width and the height of a character, in pixels.
const CELL: (u16, u16) = (10, 19);
const MARGIN: u16 = 16;
/// The columns and the rows of the terminal.
const SIZE: (u16, u16) = (80, 24);
const BACKGROUND: &str = "#14171d";

/// With this seed, the turn after the first [`TURNS_PLAYED`] ends in five sixes.
const PLAY: &str = "play --rules yatzy --players Ann,Väinö,computer:expert --seed 29 --json";
const TURNS_PLAYED: usize = 23;

/// The keys of the recorded turn, each with the pause after it in milliseconds.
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

/// The time at which a frame begins, and the SVG of each row of the screen.
type Frame = (Duration, Vec<String>);

fn main() -> io::Result<()> {
    let sandbox = Sandbox::default();
    let mut moves = String::new();
    // The human players follow the hints, so that the cards look like those of a real game.
    while sandbox.feed(PLAY, &moves).events("scored").len() < TURNS_PLAYED {
        let best =
            sandbox.feed(PLAY, format!("{moves}hint\n")).events("hint")[0]["moves"][0].take();
        moves += &best["score"].as_str().map_or_else(
            || format!("keep {}\n", best["keep"]),
            |id| format!("score {id}\n"),
        );
    }

    let mut terminal = Terminal::open_with(&sandbox, "resume", SIZE, &[]);
    terminal.wait_for("Esc: menu");
    let start = Instant::now();
    let mut frames: Vec<Frame> = Vec::new();
    for (key, pause) in KEYS {
        terminal.send(key);
        let end = Instant::now() + Duration::from_millis(pause);
        while Instant::now() < end {
            terminal.read_pending_output();
            let screen = terminal.parser.screen();
            let rows = (0..SIZE.1).map(|row| draw_row(screen, row));
            frames.push((start.elapsed(), rows.chain([caption(key)]).collect()));
            std::thread::sleep(Duration::from_millis(35));
        }
    }
    fs::write(root().join("docs/turn.svg"), svg(&frames, start.elapsed()))
}

/// The label that shows which key was pressed.
fn caption(key: &str) -> String {
    let x = MARGIN + SIZE.0 * CELL.0;
    let y = MARGIN + SIZE.1 * CELL.1 - 4;
    match key.replace('\r', "Enter") {
        key if key.is_empty() => key,
        key => format!(
            "<text x=\"{x}\" y=\"{y}\" text-anchor=\"end\" fill=\"#f2cc60\">[ {key} ]</text>"
        ),
    }
}

/// Builds the animation. A row is drawn once for as long as it stays the same. A viewer that cannot
/// animate shows the first frame.
fn svg(frames: &[Frame], length: Duration) -> String {
    let width = SIZE.0 * CELL.0 + 2 * MARGIN;
    let height = SIZE.1 * CELL.1 + 2 * MARGIN;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" font-size=\"16.6\" \
         font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\">\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{BACKGROUND}\"/>\n"
    );
    for row in 0..frames[0].1.len() {
        let periods: Vec<_> = frames.chunk_by(|a, b| a.1[row] == b.1[row]).collect();
        let start_of = |index: usize| match periods.get(index) {
            Some(_) if index == 0 => 0.0,
            Some(period) => period[0].0.div_duration_f64(length),
            None => 1.0,
        };
        for (index, period) in periods.iter().enumerate() {
            let drawing = &period[0].1[row];
            let shown = if index == 0 { "inline" } else { "none" };
            if !drawing.is_empty() {
                svg += &format!(
                    "<g display=\"{shown}\"><animate attributeName=\"display\" values=\"none;inline;none\" \
                     calcMode=\"discrete\" keyTimes=\"0;{:.4};{:.4}\" dur=\"{:.1}s\" repeatCount=\"indefinite\"/>{drawing}</g>\n",
                    start_of(index),
                    start_of(index + 1),
                    length.as_secs_f64()
                );
            }
        }
    }
    svg + "</svg>\n"
}

fn draw_row(screen: &Screen, row: u16) -> String {
    let cells = (0..SIZE.0).filter_map(|column| Some((column, screen.cell(row, column)?)));
    let cells: Vec<_> = cells
        .filter(|(_, cell)| !cell.contents().trim().is_empty() || cell.inverse())
        .collect();
    let style = |cell: &Cell| (colour(cell), cell.bold(), cell.inverse());
    let words = cells.chunk_by(|(left, a), (right, b)| left + 1 == *right && style(a) == style(b));
    let draw = |word: &[(u16, &Cell)]| {
        // Each word has its own position and length, so that the grid holds in any font.
        let x = MARGIN + word[0].0 * CELL.0;
        let top = MARGIN + row * CELL.1;
        let (length, (colour, is_bold, is_inverse)) =
            (word.len() * usize::from(CELL.0), style(word[0].1));
        let text: String = word.iter().map(|(_, cell)| cell.contents()).collect();
        let text = text
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace(' ', "\u{a0}");
        let (background, fill) = if is_inverse {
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
            "{background}<text x=\"{x}\" y=\"{y}\" textLength=\"{length}\" fill=\"{fill}\"{weight}>{text}</text>"
        )
    };
    words.map(draw).collect()
}

fn colour(cell: &Cell) -> String {
    match cell.fgcolor() {
        Color::Idx(index @ 16..232) => return noppa::output::view::colours::css_for_index(index),
        Color::Idx(1) => "#f07178",
        Color::Idx(2) => "#7fd88f",
        Color::Idx(6) => "#62d0e0",
        _ if cell.dim() => "#828b99",
        _ => "#e3e7ee",
    }
    .to_owned()
}
