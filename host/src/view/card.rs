//! Everyone's score card, laid out for the room that there is.

use console::Style;
use noppa_engine::{BoxId, Mark, Seat, Standing};

use super::{
    bold, dim, glyphs,
    names::abbreviate,
    play,
    rows::{self, Row, letter},
};
use crate::{
    contest::Contest,
    players::MAX_NAME_WIDTH,
    text::layout::{self, ellipsize, widest},
};

/// The column of shortcut letters.
const MARGIN: usize = 2;
const PANEL_GAP: usize = 3;
const MOST_PANELS: usize = 4;
const NARROWEST_LABEL: usize = 13;
const NARROWEST_CELL: usize = 5;
const ROOMY_CELL: usize = 7;
const WIDEST_CELL: usize = MAX_NAME_WIDTH + 2;

/// The cards of a game, and what to stress on them.
#[derive(Clone, Copy)]
pub struct Cards<'a> {
    /// The game.
    pub contest: &'a Contest,
    /// What the dice would give the player to move.
    pub offers: &'a [Mark],
    /// The box that is selected.
    pub pointed_at: Option<BoxId>,
    /// The box that was marked last, and by whom.
    pub latest: Option<(Seat, BoxId)>,
}

/// How the rows are dealt into panels and pages.
pub struct Arrangement {
    /// The players who get a column.
    seats: Vec<Seat>,
    /// Each page's panels' rows.
    pages: Vec<Vec<Vec<Row>>>,
    width: usize,
    /// Whether some players have no column, and so a line shows everyone's totals.
    totals_line: bool,
}

impl Arrangement {
    /// The number of pages.
    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    /// The lines that each page takes.
    pub fn height(&self) -> usize {
        1 + self.pages[0][0].len() + usize::from(self.totals_line)
    }

    /// The page that a box is on.
    pub fn page_of(&self, id: BoxId) -> usize {
        self.pages
            .iter()
            .position(|page| page.iter().flatten().any(|row| row.boxes().contains(id)))
            .unwrap_or(0)
    }
}

impl<'a> Cards<'a> {
    /// The cards with nothing stressed.
    pub fn of(contest: &'a Contest) -> Self {
        Self {
            contest,
            offers: &[],
            pointed_at: None,
            latest: None,
        }
    }

    /// Everyone's whole card at any height, for as many players at a time as fit.
    pub fn whole(&self, width: usize) -> Vec<String> {
        let seats: Vec<Seat> = self.contest.game.seats().collect();
        let groups = seats.chunks(
            (width.saturating_sub(MARGIN + self.least_label_width()) / self.cell_width()).max(1),
        );
        let arrangement = |seats: &[Seat]| Arrangement {
            seats: seats.to_vec(),
            pages: vec![vec![self.rows()]],
            width,
            totals_line: false,
        };
        super::paragraphs(groups.map(|seats| self.render(&arrangement(seats), 0)))
    }

    /// The layout with the fewest panels that shows everything, or else the fewest pages.
    pub fn arrange(&self, width: usize, height: usize) -> Arrangement {
        let game = &self.contest.game;
        let panels_for = |seats: usize| {
            (width + PANEL_GAP)
                / (MARGIN + self.least_label_width() + seats * self.cell_width() + PANEL_GAP)
        };
        let totals_line = game.cards().len() > 1 && panels_for(game.cards().len()) == 0;
        let seats: Vec<Seat> = if totals_line {
            vec![game.seat()]
        } else {
            game.seats().collect()
        };
        let most_rows = height.saturating_sub(1 + usize::from(totals_line)).max(2);

        let mut rows = self.rows();
        let panels = rows
            .len()
            .div_ceil(most_rows)
            .clamp(1, panels_for(seats.len()).clamp(1, MOST_PANELS));
        rows.pop();
        // Each page ends in the total, and the pages are equally full.
        let pages = rows.len().div_ceil(panels * most_rows - 1);
        let mut depth = (rows.len().div_ceil(pages) + 1).div_ceil(panels);
        // Like a paper card, break after the first prize where that costs no more than a line.
        if let Some(upper) = rows
            .iter()
            .position(|row| matches!(row, Row::Paid(prize) if !prize.tiers.is_empty()))
            .map(|index| index + 1)
        {
            let lower = rows.len() + 1 - upper;
            if panels == 2 && upper.max(lower) <= most_rows.min(depth + 1) {
                depth = upper.max(lower);
                rows.splice(upper..upper, vec![Row::Blank; depth - upper]);
            }
        }
        let page = |rows: &[Row]| {
            let mut rows = rows.to_vec();
            rows.resize(panels * depth - 1, Row::Blank);
            rows.push(Row::Total);
            rows.chunks(depth).map(<[Row]>::to_vec).collect()
        };
        Arrangement {
            seats,
            pages: rows.chunks(panels * depth - 1).map(page).collect(),
            width,
            totals_line,
        }
    }

    /// The lines of one page.
    pub fn render(&self, arrangement: &Arrangement, page: usize) -> Vec<String> {
        let panels = &arrangement.pages[page];
        let (labels, cell) = self.column_widths(arrangement);
        let names = self.names(&arrangement.seats, cell);
        let gap = dim(&format!(" {} ", glyphs().upright));
        let across = |part: &dyn Fn(&[Row], usize) -> String| {
            let parts: Vec<String> = panels
                .iter()
                .zip(&labels)
                .map(|(rows, &label)| part(rows, label))
                .collect();
            parts.join(&gap).trim_end().to_owned()
        };
        let mut lines = vec![across(&|_, label| {
            format!("{}{names}", " ".repeat(MARGIN + label))
        })];
        lines.extend((0..panels[0].len()).map(|index| {
            across(&|rows, label| self.row(&rows[index], &arrangement.seats, label, cell))
        }));
        lines.extend(
            arrangement
                .totals_line
                .then(|| ellipsize(&play::totals(self.contest), arrangement.width)),
        );
        lines
    }

    fn rows(&self) -> Vec<Row> {
        rows::all(self.contest.game.rules())
    }

    fn least_label_width(&self) -> usize {
        let labels = self
            .rows()
            .into_iter()
            .map(|row| row.label(&self.contest.rulebook));
        widest(labels).min(NARROWEST_LABEL)
    }

    /// The least width that holds every number now on the cards.
    fn cell_width(&self) -> usize {
        let totals = self
            .contest
            .game
            .cards()
            .iter()
            .map(|card| card.total().to_string().len() + 2);
        let boxes = 1 + rows::across(self.contest.game.rules()) * self.box_width();
        totals.fold(NARROWEST_CELL.max(boxes), usize::max)
    }

    /// The least width that holds the points of any one box, with brackets.
    fn box_width(&self) -> usize {
        let marks = self
            .contest
            .game
            .cards()
            .iter()
            .flat_map(|card| card.marks());
        let marked = marks.map(|mark| mark.points.to_string().len() + 1);
        let offers = self
            .offers
            .iter()
            .map(|mark| mark.points.to_string().len() + 2);
        marked.chain(offers).fold(NARROWEST_CELL - 1, usize::max)
    }

    /// The width of each panel's labels, and of a player's column.
    fn column_widths(&self, arrangement: &Arrangement) -> (Vec<usize>, usize) {
        let panels = arrangement.pages[0].len();
        let label_width = |panel: usize| {
            widest(
                arrangement
                    .pages
                    .iter()
                    .flat_map(|page| &page[panel])
                    .map(|row| row.label(&self.contest.rulebook)),
            )
        };
        let mut labels: Vec<usize> = (0..panels).map(label_width).collect();
        let room = arrangement
            .width
            .saturating_sub(panels * MARGIN + (panels - 1) * PANEL_GAP);
        let cells = panels * arrangement.seats.len();
        let wanted = (widest(
            arrangement
                .seats
                .iter()
                .map(|&seat| self.contest.name(seat)),
        ) + 2)
            .clamp(ROOMY_CELL, WIDEST_CELL);
        let cell = (room.saturating_sub(labels.iter().sum()) / cells)
            .min(wanted)
            .max(self.cell_width());
        for _ in room.saturating_sub(cells * cell)..labels.iter().sum() {
            if let Some(longest) = labels.iter_mut().max() {
                *longest -= 1;
            }
        }
        (labels, cell)
    }

    fn names(&self, seats: &[Seat], cell: usize) -> String {
        let names: Vec<&str> = self
            .contest
            .players
            .iter()
            .map(|player| player.name.as_str())
            .collect();
        // A name ends above its numbers' last digits, unless it needs the room.
        let padding = usize::from(widest(&names) + 2 <= cell);
        let short = abbreviate(&names, cell - 1 - padding);
        let name = |&seat: &Seat| {
            let name = if self.is_to_move(seat) {
                Style::new()
                    .cyan()
                    .bold()
                    .apply_to(format!("{}{}", glyphs().pointer, short[seat.0]))
                    .to_string()
            } else {
                bold(&short[seat.0])
            };
            layout::right(&name, cell - padding) + &" ".repeat(padding)
        };
        seats.iter().map(name).collect()
    }

    fn is_to_move(&self, seat: Seat) -> bool {
        !self.contest.is_finished() && self.contest.game.seat() == seat
    }

    fn row(&self, row: &Row, seats: &[Seat], label_width: usize, cell: usize) -> String {
        let label = layout::left(
            &ellipsize(&row.label(&self.contest.rulebook), label_width),
            label_width,
        );
        let (margin, label) = match row {
            Row::Boxes(boxes) if self.pointed_at.is_some_and(|id| boxes.contains(id)) => {
                let style = Style::new().cyan().bold();
                (
                    style.apply_to(glyphs().pointer).to_string(),
                    style.apply_to(label).to_string(),
                )
            }
            Row::Boxes(boxes) => {
                let offer = self.offers.iter().find(|mark| boxes.contains(mark.id));
                let letter = offer.and_then(|mark| letter(self.contest.game.rules(), mark.id));
                (
                    letter.map_or_else(String::new, |letter| {
                        Style::new().cyan().apply_to(letter).to_string()
                    }),
                    label,
                )
            }
            Row::Total => (String::new(), bold(&label)),
            _ => (String::new(), dim(&label)),
        };
        let cells: String = seats
            .iter()
            .map(|&seat| layout::right(&self.cell(row, seat), cell))
            .collect();
        format!("{}{label}{cells}", layout::left(&margin, MARGIN))
    }

    /// A number ends in a space, so that its digits stand above those of an offer's `(18)`.
    fn cell(&self, row: &Row, seat: Seat) -> String {
        let (rules, card) = (self.contest.game.rules(), self.contest.game.card(seat));
        match row {
            Row::Boxes(boxes) => {
                let width = self.box_width();
                boxes
                    .iter()
                    .map(|id| layout::right(&self.entry(id, seat), width))
                    .collect()
            }
            Row::Sum(prize) => dim(&format!("{} ", card.standing(rules, prize).sum)),
            Row::Paid(prize) => match card.standing(rules, prize) {
                Standing {
                    paid: 0,
                    is_open: true,
                    ..
                } => open(),
                Standing { paid, .. } => format!("{paid} "),
            },
            Row::SavedRolls => dim(&format!("{} ", card.progress().spare_rolls())),
            Row::Total => bold(&format!("{} ", card.total())),
            Row::Blank => String::new(),
        }
    }

    fn entry(&self, id: BoxId, seat: Seat) -> String {
        let offer = self
            .offers
            .iter()
            .find(|mark| mark.id == id && self.is_to_move(seat));
        match (self.contest.game.card(seat).points(id), offer) {
            (Some(points), _) if self.latest == Some((seat, id)) => {
                format!("{} ", Style::new().yellow().bold().apply_to(points))
            }
            (Some(points), _) => format!("{points} "),
            (None, Some(Mark { points: 0, .. })) => dim("(0)"),
            (None, Some(mark)) => Style::new()
                .green()
                .bold()
                .apply_to(format!("({})", mark.points))
                .to_string(),
            (None, None) => open(),
        }
    }
}

fn open() -> String {
    dim(&format!("{} ", glyphs().dot))
}
