//! Draws the README's picture from the real game's screen. Run it as `cargo picture`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../suite/support/terminal/mod.rs"]
mod terminal;

use std::{fs, io};

use noppa_tests::{Sandbox, root};
use terminal::Terminal;
use vt100::{Cell, Color, Screen};

const CELL: (u16, u16) = (10, 19);
const MARGIN: u16 = 16;
const ROUNDS_PLAYED: usize = 6;

fn main() -> io::Result<()> {
    let sandbox = Sandbox::default();
    let mut moves = String::new();
    let play = "play --rules yatzy --players Ann,Väinö,computer:expert --seed 12 --json";
    // The people follow the coach, so that the cards look like a real game's.
    while sandbox.feed(play, &moves).events("scored").len() < 3 * ROUNDS_PLAYED {
        let best =
            sandbox.feed(play, format!("{moves}hint\n")).events("hint")[0]["moves"][0].take();
        moves += &best["score"].as_str().map_or_else(
            || format!("keep {}\n", best["keep"]),
            |id| format!("score {id}\n"),
        );
    }
    let best = sandbox.feed(play, format!("{moves}hint\n")).events("hint")[0]["moves"][0]["keep"]
        .to_string();

    let mut terminal = Terminal::open(&sandbox, "resume");
    terminal.wait_for("Esc menu");
    terminal.press(&best.replace(|c: char| !c.is_ascii_digit(), ""), "kept");
    fs::write(root().join("docs/turn.svg"), svg(terminal.parser.screen()))
}

fn svg(screen: &Screen) -> String {
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    let (width, height) = (columns * CELL.0 + 2 * MARGIN, rows * CELL.1 + 2 * MARGIN);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" font-size=\"16.6\" \
         font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\">\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"#1b1f27\"/>\n"
    );
    for row in 0..rows {
        let cells = (0..columns).filter_map(|column| Some((column, screen.cell(row, column)?)));
        let cells: Vec<(u16, &Cell)> = cells
            .filter(|(_, cell)| !cell.contents().trim().is_empty())
            .collect();
        for word in cells.chunk_by(|(left, a), (right, b)| left + 1 == *right && look(a) == look(b))
        {
            // Each word has its own place and length, so that the grid holds in any font.
            let (x, y) = (MARGIN + word[0].0 * CELL.0, MARGIN + row * CELL.1 + 15);
            let length = word.len() * usize::from(CELL.0);
            let text: String = word.iter().map(|(_, cell)| cell.contents()).collect();
            let (text, look) = (
                text.replace('&', "&amp;").replace('<', "&lt;"),
                look(word[0].1),
            );
            svg += &format!(
                "<text x=\"{x}\" y=\"{y}\" textLength=\"{length}\" {look}>{text}</text>\n"
            );
        }
    }
    svg + "</svg>\n"
}

fn look(cell: &Cell) -> String {
    let colour = match cell.fgcolor() {
        Color::Idx(2) => "#7fd88f",
        Color::Idx(3) => "#f2cc60",
        Color::Idx(6) => "#62d0e0",
        _ if cell.dim() => "#828b99",
        _ => "#e3e7ee",
    };
    format!(
        "fill=\"{colour}\"{}",
        if cell.bold() {
            " font-weight=\"bold\""
        } else {
            ""
        }
    )
}
