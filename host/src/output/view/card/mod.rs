//! Everyone's score cards, laid out to fit the window.
//!
//! A card that is too tall is split into panels, which stand side by side, and then into pages.

mod cells;
mod header;
pub(in crate::output) mod rows;

use std::collections::BTreeMap;

use noppa_engine::{BoxId, BoxSet, Counts, Mark, Points, Seat};

use self::rows::Row;
use super::{dim, glyphs, narration, side_by_side};
use crate::game::Game;
use crate::game::players::MAX_NAME_WIDTH;
use crate::support::text::layout::{ellipsize, widest};
use crate::support::text::t;

/// The width of the margin that holds the boxes' letters.
const MARGIN: usize = 2;
const PANEL_GAP: usize = 3;
const MAX_PANELS: usize = 4;
const MAX_NAME_LINES: usize = 4;
const MIN_LABEL_WIDTH: usize = 11;
const MIN_CELL_WIDTH: usize = 5;
const ROOMY_CELL_WIDTH: usize = 7;
const MAX_CELL_WIDTH: usize = MAX_NAME_WIDTH + 2;

/// The cards of a game, and the things to highlight on them.
#[derive(Clone, Copy)]
pub struct Cards<'a> {
    pub game: &'a Game,
    /// The player whose card the offers and the pointer are on. By default it is the one to move.
    pub current: Option<Seat>,
    /// The marks that the dice allow the player to move.
    pub offers: &'a [Mark],
    /// The offers are hidden while the dice tumble.
    pub hides_offers: bool,
    /// The boxes whose letters are shown.
    pub pickable: BoxSet,
    pub pointed_at: Option<BoxId>,
    /// The points that are being typed for the box that is pointed at.
    pub typed: Option<Points>,
    /// Points that have been typed for these boxes, but are not on the cards yet.
    pub waiting: &'a BTreeMap<(Seat, BoxId), Points>,
    /// Whether the arrow keys are moving the pointer on the card.
    pub is_picking: bool,
    /// The box that was marked last, and by whom.
    pub latest: Option<(Seat, BoxId)>,
}

/// How the rows are divided into panels and pages.
pub struct Arrangement {
    /// The players whose cards are shown.
    seats: Vec<Seat>,
    /// The rows, indexed by page and then by panel.
    pages: Vec<Vec<Vec<Row>>>,
    width: usize,
    header_height: usize,
    /// If some cards are not shown, a line below the card has everyone's totals.
    totals_line: bool,
}

/// The widths of a panel's labels and of its cells.
#[derive(Clone, Copy)]
struct PanelWidths {
    label: usize,
    cell: usize,
}

impl Arrangement {
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Whether all the cards are shown, and on a single page.
    pub fn shows_all(&self) -> bool {
        self.page_count() == 1 && !self.totals_line
    }

    /// The lines that each page takes.
    pub fn height(&self) -> usize {
        self.header_height + self.pages[0][0].len() + usize::from(self.totals_line)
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
    /// The cards with nothing highlighted.
    pub fn new(game: &'a Game) -> Self {
        Self {
            game,
            current: (!game.is_finished()).then(|| game.state.seat()),
            offers: &[],
            hides_offers: false,
            pickable: BoxSet::EMPTY,
            pointed_at: None,
            typed: None,
            waiting: const { &BTreeMap::new() },
            is_picking: false,
            latest: None,
        }
    }

    /// Everyone's whole card, however tall it is. As many players as fit stand side by side.
    pub fn whole(&self, width: usize) -> Vec<String> {
        self.whole_of(self.game.state.seats().collect(), width)
    }

    /// Like [`Self::whole`], but without the player to move.
    pub fn rivals(&self, width: usize) -> Vec<String> {
        let seats = self.game.state.seats();
        let rivals = seats.filter(|&seat| !self.is_current(seat));
        self.whole_of(rivals.collect(), width)
    }

    fn whole_of(&self, seats: Vec<Seat>, width: usize) -> Vec<String> {
        let room = width.saturating_sub(MARGIN + self.min_label_width());
        let groups = seats.chunks((room / self.seat_width()).max(1));
        super::paragraphs(groups.map(|seats| {
            let arrangement = self.with_room_for_names(|header_height| Arrangement {
                seats: seats.to_vec(),
                pages: vec![vec![self.rows()]],
                width,
                header_height,
                totals_line: false,
            });
            self.render(&arrangement, 0)
        }))
    }

    /// The layout with the fewest panels that shows everything, or else the fewest pages.
    pub fn arrange(&self, width: usize, height: usize) -> Arrangement {
        self.with_room_for_names(|header| self.arrange_with_header(header, width, height))
    }

    /// Chooses the height of the header, which `arrange` makes an arrangement for. Names that do
    /// not fit side by side go on several lines, unless that takes more panels or pages. Names that
    /// cannot be told apart when they are cut always get two lines.
    fn with_room_for_names(&self, arrange: impl Fn(usize) -> Arrangement) -> Arrangement {
        let default = arrange(1 + usize::from(self.has_columns()));
        if self.has_whole_names(&default) {
            return default;
        }
        let shape =
            |arrangement: &Arrangement| (arrangement.page_count(), arrangement.pages[0].len());
        let taller = (2..=default.seats.len().min(MAX_NAME_LINES)).map(&arrange);
        let mut same_shape = taller.filter(|taller| shape(taller) == shape(&default));
        match same_shape.find(|taller| self.has_whole_names(taller)) {
            Some(taller) => taller,
            None if default.seats.len() > 1 && self.has_ambiguous_names(&default) => arrange(2),
            None => default,
        }
    }

    fn arrange_with_header(
        &self,
        header_height: usize,
        width: usize,
        height: usize,
    ) -> Arrangement {
        let state = &self.game.state;
        let panels_for = |seats: usize| {
            (width + PANEL_GAP)
                / (MARGIN + self.min_label_width() + seats * self.seat_width() + PANEL_GAP)
        };
        let totals_line = self.game.shows_one_card_at_a_time()
            || (state.cards().len() > 1 && panels_for(state.cards().len()) == 0);
        let seats: Vec<Seat> = if totals_line {
            vec![self.current.unwrap_or(state.seat())]
        } else {
            state.seats().collect()
        };
        let max_rows = height
            .saturating_sub(header_height + usize::from(totals_line))
            .max(2);

        let mut rows = self.rows();
        let panels = rows
            .len()
            .div_ceil(max_rows)
            .clamp(1, panels_for(seats.len()).clamp(1, MAX_PANELS));
        rows.pop();
        // Each page ends with the total, and the pages are equally full.
        let pages = rows.len().div_ceil(panels * max_rows - 1);
        let mut depth = (rows.len().div_ceil(pages) + 1).div_ceil(panels);
        // Like a paper card, break after the first bonus if that costs no more than one line.
        if let Some(bonus_index) = rows.iter().position(Row::is_sum_bonus) {
            let upper = bonus_index + 1;
            let lower = rows.len() + 1 - upper;
            if panels == 2 && upper.max(lower) <= max_rows.min(depth + 1) {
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
            header_height,
            totals_line,
        }
    }

    /// The lines of one page.
    pub fn render(&self, arrangement: &Arrangement, page: usize) -> Vec<String> {
        let panels = &arrangement.pages[page];
        let widths = self.panel_widths(arrangement);
        let gap = dim(&format!(" {} ", glyphs().upright));
        let mut blocks = Vec::new();
        for (index, (rows, widths)) in panels.iter().zip(widths).enumerate() {
            let mut lines = self.header(arrangement, index == 0, widths);
            for row in rows {
                lines.push(self.row(row, &arrangement.seats, widths));
            }
            blocks.push(lines);
        }
        let mut lines = side_by_side(&blocks, &gap);
        for line in &mut lines {
            line.truncate(line.trim_end().len());
        }
        if arrangement.totals_line {
            lines.push(ellipsize(&narration::totals(self.game), arrangement.width));
        }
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
        let counts_boxes = matches!(row, Row::Paid(award) if award.counts() == Counts::Boxes);
        row.is_sum_bonus() && !counts_boxes && !self.game.is_finished()
    }

    /// A row's label, where there is room for it and for a pace only as a number.
    fn label(&self, row: &Row) -> String {
        match row.label(&self.game.rulebook) {
            bonus if self.shows_pace(row) => t!("card-bonus-pace", bonus),
            label => label,
        }
    }

    fn min_label_width(&self) -> usize {
        let labels = self.rows().into_iter().map(|row| self.label(&row));
        widest(labels).min(MIN_LABEL_WIDTH)
    }

    /// The smallest width that holds every number that is now on the cards.
    fn cell_width(&self) -> usize {
        let (rules, cards) = (self.game.state.rules(), self.game.state.cards());
        let mut width = MIN_CELL_WIDTH.max(1 + rows::copies_per_row(rules) * self.box_width());
        for column in 0..self.columns() {
            for card in cards {
                let boxes = rules.column(column);
                let numbers = [card.total_of(boxes), card.points_in(boxes)];
                width = width.max(widest(numbers.map(|number| number.to_string())) + 2);
            }
        }
        width
    }

    /// The smallest width that holds the points of any one box, with brackets.
    fn box_width(&self) -> usize {
        let marks = self.game.state.cards().iter().flat_map(|card| card.marks());
        let marked = marks.map(|mark| mark.points.to_string().len() + 1);
        let offers = self
            .offers
            .iter()
            .map(|mark| mark.points)
            .chain(self.typed)
            .chain(self.waiting.values().copied())
            .map(|points| points.to_string().len() + 2);
        marked.chain(offers).fold(MIN_CELL_WIDTH - 1, usize::max)
    }

    fn panel_widths(&self, arrangement: &Arrangement) -> Vec<PanelWidths> {
        let panels = arrangement.pages[0].len();
        let label_width = |panel: usize| {
            let rows = arrangement.pages.iter().flat_map(|page| &page[panel]);
            widest(rows.map(|row| self.label(row)))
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
        let wanted = (headings + 2).clamp(ROOMY_CELL_WIDTH, MAX_CELL_WIDTH);
        let cell = (room.saturating_sub(labels.iter().sum()) / cells)
            .min(wanted)
            .max(self.cell_width());
        for _ in room.saturating_sub(cells * cell)..labels.iter().sum() {
            if let Some(longest) = labels.iter_mut().max() {
                *longest -= 1;
            }
        }
        // Room that is left over lets a panel tell the pace toward a bonus in words.
        let mut spare = room.saturating_sub(cells * cell + labels.iter().sum::<usize>());
        let mut widths = Vec::new();
        for (panel, label) in labels.into_iter().enumerate() {
            let mut rows = arrangement.pages.iter().flat_map(|page| &page[panel]);
            let wider = cell.max(cells::pace_width());
            let cost = (wider - cell) * cells / panels;
            if cost <= spare && rows.any(|row| self.shows_pace(row)) {
                spare -= cost;
                widths.push(PanelWidths { label, cell: wider });
            } else {
                widths.push(PanelWidths { label, cell });
            }
        }
        widths
    }

    fn is_current(&self, seat: Seat) -> bool {
        self.current == Some(seat)
    }
}
