//! Everyone's score card, laid out for the room that there is.

mod cells;
mod header;
pub(in crate::output) mod rows;

use noppa_engine::{BoxId, BoxSet, Mark, Points, Seat};

use self::rows::Row;
use super::{dim, glyphs, narration};
use crate::{
    game::{Game, players::MAX_NAME_WIDTH},
    support::text::{
        layout::{ellipsize, widest},
        t,
    },
};

/// The column of shortcut letters.
const MARGIN: usize = 2;
const PANEL_GAP: usize = 3;
const MOST_PANELS: usize = 4;
const NARROWEST_LABEL: usize = 11;
const NARROWEST_CELL: usize = 5;
const ROOMY_CELL: usize = 7;
const WIDEST_CELL: usize = MAX_NAME_WIDTH + 2;

/// The cards of a game, and what to stress on them.
#[derive(Clone, Copy)]
pub struct Cards<'a> {
    /// The game.
    pub game: &'a Game,
    /// What the dice would give the player to move.
    pub offers: &'a [Mark],
    /// Whether that is hidden, while the dice tumble.
    pub is_veiled: bool,
    /// The boxes that have their letters shown.
    pub pickable: BoxSet,
    /// The box that is selected.
    pub pointed_at: Option<BoxId>,
    /// The points that are being typed for it.
    pub typed: Option<Points>,
    /// Whether keys are moving that selection about the card.
    pub is_picking: bool,
    /// The box that was marked last, and by whom.
    pub latest: Option<(Seat, BoxId)>,
}

/// How the rows are dealt into panels and pages.
pub struct Arrangement {
    /// The players whose cards are shown.
    seats: Vec<Seat>,
    /// Each page's panels' rows.
    pages: Vec<Vec<Vec<Row>>>,
    width: usize,
    head_height: usize,
    /// Whether some cards are not shown, and so a line shows everyone's totals.
    totals_line: bool,
}

impl Arrangement {
    /// The number of pages.
    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    /// Whether every card is there, whole.
    pub fn shows_all(&self) -> bool {
        self.pages() == 1 && !self.totals_line
    }

    /// The lines that each page takes.
    pub fn height(&self) -> usize {
        self.head_height + self.pages[0][0].len() + usize::from(self.totals_line)
    }

    /// The page that a box of the first column is on.
    pub fn page_of(&self, id: BoxId) -> usize {
        self.pages
            .iter()
            .position(|page| page.iter().flatten().any(|row| row.boxes().contains(id)))
            .unwrap_or(0)
    }
}

impl<'a> Cards<'a> {
    /// The cards with nothing stressed.
    pub fn of(game: &'a Game) -> Self {
        Self {
            game,
            offers: &[],
            is_veiled: false,
            pickable: BoxSet::EMPTY,
            pointed_at: None,
            typed: None,
            is_picking: false,
            latest: None,
        }
    }

    /// Everyone's whole card at any height, for as many players at a time as fit.
    pub fn whole(&self, width: usize) -> Vec<String> {
        self.whole_of(&Vec::from_iter(self.game.state.seats()), width)
    }

    /// Likewise for all but the player to move.
    pub fn of_rivals(&self, width: usize) -> Vec<String> {
        let seats = self.game.state.seats();
        self.whole_of(
            &Vec::from_iter(seats.filter(|&seat| !self.is_to_move(seat))),
            width,
        )
    }

    fn whole_of(&self, seats: &[Seat], width: usize) -> Vec<String> {
        let room = width.saturating_sub(MARGIN + self.least_label_width());
        let groups = seats.chunks((room / self.seat_width()).max(1));
        let arrangement = |seats: &[Seat]| Arrangement {
            seats: seats.to_vec(),
            pages: vec![vec![self.rows()]],
            width,
            head_height: 1 + usize::from(self.has_columns()),
            totals_line: false,
        };
        let rendered = |seats| {
            let mut arrangement = arrangement(seats);
            arrangement.head_height += usize::from(self.needs_two_lines(&arrangement));
            self.render(&arrangement, 0)
        };
        super::paragraphs(groups.map(rendered))
    }

    /// The layout with the fewest panels that shows everything, or else the fewest pages.
    pub fn arrange(&self, width: usize, height: usize) -> Arrangement {
        let usual = self.arrange_below(1 + usize::from(self.has_columns()), width, height);
        if self.needs_two_lines(&usual) {
            self.arrange_below(2, width, height)
        } else {
            usual
        }
    }

    fn needs_two_lines(&self, arrangement: &Arrangement) -> bool {
        let (_, cell) = self.column_widths(arrangement);
        !self.has_columns() && arrangement.seats.len() > 1 && self.names_blur(cell)
    }

    fn arrange_below(&self, head_height: usize, width: usize, height: usize) -> Arrangement {
        let state = &self.game.state;
        let panels_for = |seats: usize| {
            (width + PANEL_GAP)
                / (MARGIN + self.least_label_width() + seats * self.seat_width() + PANEL_GAP)
        };
        let totals_line = self.game.shows_one_card_at_a_time()
            || (state.cards().len() > 1 && panels_for(state.cards().len()) == 0);
        let seats: Vec<Seat> = if totals_line {
            vec![state.seat()]
        } else {
            state.seats().collect()
        };
        let most_rows = height
            .saturating_sub(head_height + usize::from(totals_line))
            .max(2);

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
            head_height,
            totals_line,
        }
    }

    /// The lines of one page.
    pub fn render(&self, arrangement: &Arrangement, page: usize) -> Vec<String> {
        let panels = &arrangement.pages[page];
        let (labels, cell) = self.column_widths(arrangement);
        let gap = dim(&format!(" {} ", glyphs().upright));
        let panel = |(place, (rows, &label)): (usize, (&Vec<Row>, &usize))| {
            let head = self.head(arrangement, place == 0, label, cell);
            let rows = rows
                .iter()
                .map(|row| self.row(row, &arrangement.seats, label, cell));
            Vec::from_iter(head.into_iter().chain(rows))
        };
        let panels = Vec::from_iter(panels.iter().zip(&labels).enumerate().map(panel));
        let across = |index: usize| {
            let parts = Vec::from_iter(panels.iter().map(|lines| lines[index].as_str()));
            parts.join(&gap).trim_end().to_owned()
        };
        let mut lines = Vec::from_iter((0..panels[0].len()).map(across));
        lines.extend(
            arrangement
                .totals_line
                .then(|| ellipsize(&narration::totals(self.game), arrangement.width)),
        );
        lines
    }

    fn has_columns(&self) -> bool {
        !self.game.rulebook.columns.is_empty()
    }

    /// How many cells a player has in a row.
    fn columns(&self) -> usize {
        self.game.rulebook.columns.len().max(1)
    }

    fn seat_width(&self) -> usize {
        self.columns() * self.cell_width()
    }

    fn rows(&self) -> Vec<Row> {
        rows::all(self.game.state.rules())
    }

    fn shows_pace(&self, row: &Row) -> bool {
        matches!(row, Row::Paid(prize) if !prize.tiers.is_empty()) && !self.game.is_finished()
    }

    fn label(&self, row: &Row) -> String {
        match row.label(&self.game.rulebook) {
            bonus if self.shows_pace(row) => t!("card-bonus-pace", bonus = bonus),
            label => label,
        }
    }

    fn least_label_width(&self) -> usize {
        let labels = self.rows().into_iter().map(|row| self.label(&row));
        widest(labels).min(NARROWEST_LABEL)
    }

    /// The least width that holds every number now on the cards.
    fn cell_width(&self) -> usize {
        let (rules, cards) = (self.game.state.rules(), self.game.state.cards());
        let columns = (0..self.columns()).map(|column| rules.column(column));
        let totals = columns.flat_map(|boxes| {
            cards
                .iter()
                .map(move |card| card.total_of(boxes).to_string().len() + 2)
        });
        let boxes = 1 + rows::across(self.game.state.rules()) * self.box_width();
        totals.fold(NARROWEST_CELL.max(boxes), usize::max)
    }

    /// The least width that holds the points of any one box, with brackets.
    fn box_width(&self) -> usize {
        let marks = self.game.state.cards().iter().flat_map(|card| card.marks());
        let marked = marks.map(|mark| mark.points.to_string().len() + 1);
        let offers = self
            .offers
            .iter()
            .map(|mark| mark.points)
            .chain(self.typed)
            .map(|points| points.to_string().len() + 2);
        marked.chain(offers).fold(NARROWEST_CELL - 1, usize::max)
    }

    /// The width of each panel's labels, and of a cell.
    fn column_widths(&self, arrangement: &Arrangement) -> (Vec<usize>, usize) {
        let panels = arrangement.pages[0].len();
        let label_width = |panel: usize| {
            widest(
                arrangement
                    .pages
                    .iter()
                    .flat_map(|page| &page[panel])
                    .map(|row| self.label(row)),
            )
        };
        let mut labels: Vec<usize> = (0..panels).map(label_width).collect();
        let room = arrangement
            .width
            .saturating_sub(panels * MARGIN + (panels - 1) * PANEL_GAP);
        let cells = panels * arrangement.seats.len() * self.columns();
        let players = arrangement.seats.iter().map(|&seat| self.game.name(seat));
        let columns = self.game.rulebook.columns.iter().map(|name| name.get());
        let headings = if self.has_columns() {
            widest(columns)
        } else {
            widest(players)
        };
        let wanted = (headings + 2).clamp(ROOMY_CELL, WIDEST_CELL);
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

    fn is_to_move(&self, seat: Seat) -> bool {
        !self.game.is_finished() && self.game.state.seat() == seat
    }
}
