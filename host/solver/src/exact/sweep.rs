//! Fills in a solution's values, working backward from the full card.
//!
//! Rows with the same number of open far boxes depend only on earlier rows, so they can be divided
//! among the threads. Each task goes through the near layers of its rows in batches.

use std::ops::Range;

use fearless_simd::{dispatch, f32x16, prelude::*};

use super::{
    layout::{Block, Layout},
    near::{AllowedMarks, Link, Links, digits},
};
use crate::{
    Cancelled, Control,
    batch::{Batch, LANES},
    payouts::Payouts,
};

/// The size of a task. It is large enough to outweigh the setup, and small enough to divide a small
/// layer among threads.
const STATES_PER_TASK: usize = 2048;

/// A task holds a link for each outcome of each of its rows. This many links take a megabyte.
const LINKS_PER_TASK: usize = 1 << 16;

/// The data that is shared by all the tasks for one number of open far boxes.
struct Sweep<'a> {
    payouts: &'a Payouts,
    layout: &'a Layout,
    control: &'a Control,
    near_options: &'a [Vec<AllowedMarks>],
    near_links: &'a [Link<u32>],
    far_open: usize,
    earlier: &'a [f32],
}

pub(super) fn fill(
    payouts: &Payouts,
    layout: &Layout,
    values: &mut [f32],
    control: &Control,
) -> Result<(), Cancelled> {
    let (near_options, near_links) = &layout.near.options(layout.near_parts(), payouts);
    control.begin(values.len() as u64);
    let mut done = 0;
    for far_open in 0..=layout.far_boxes() {
        let (earlier, mut later) = values.split_at_mut(done);
        let row_len = layout.row_len(far_open);
        let max_rows = (LINKS_PER_TASK / payouts.outcomes()).max(LANES);
        let rows_per_task = STATES_PER_TASK.div_ceil(row_len).min(max_rows);
        let mut tasks = Vec::new();
        for Block { rest, states } in layout.blocks(far_open) {
            for first in states.clone().step_by(rows_per_task) {
                let states = first..states.end.min(first + rows_per_task);
                let rows = later
                    .split_off_mut(..states.len() * row_len)
                    .expect("the layout has room");
                done += rows.len();
                tasks.push((Block { rest, states }, rows));
            }
        }
        let sweep = Sweep {
            payouts,
            layout,
            control,
            near_options,
            near_links,
            far_open,
            earlier,
        };
        control.run_tasks(
            tasks.into_iter(),
            || (),
            |(), (block, rows)| sweep.solve(block, rows),
        )?;
    }
    Ok(())
}

impl Sweep<'_> {
    // Not inlined, so that the loading code is compiled only once for each instruction set.
    #[inline(never)]
    fn solve(&self, block: Block, rows: &mut [f32]) -> Result<(), Cancelled> {
        let (options, links) = self.far_options(block);
        dispatch!(self.control.vectors, simd => self.solve_in_batches(simd, &options, &links, rows))?;
        self.control.advance(rows.len() as u64);
        Ok(())
    }

    /// Returns the options of each row in a block, and their links to the starts of earlier rows.
    fn far_options(&self, Block { rest, states }: Block) -> (Vec<AllowedMarks>, Vec<Link<usize>>) {
        let layout = self.layout;
        let mut links = Links::default();
        let row_start = |rest, state| layout.row_start(rest, state, self.far_open - 1);
        let of_row = |state| {
            let mut options = AllowedMarks::after(&links);
            options.add(
                self.payouts,
                (layout.largest(), state),
                &mut links,
                |next| row_start(rest, next),
            );
            for ((part, digit), stride) in digits(layout.other_far_parts(), rest) {
                let next = |next: usize| row_start(rest - (digit - next) * stride, state);
                options.add(self.payouts, (part, digit), &mut links, next);
            }
            options
        };
        (states.map(of_row).collect(), links.all)
    }

    #[inline(always)]
    fn solve_in_batches<S: Simd>(
        &self,
        simd: S,
        options: &[AllowedMarks],
        links: &[Link<usize>],
        rows: &mut [f32],
    ) -> Result<(), Cancelled> {
        let layout = self.layout;
        let mut batch = Batch::new(simd, self.payouts);
        let mut runs = Vec::new();
        let mut results = Vec::new();
        // A full card has no points to come, so its value stays 0.
        for near_open in usize::from(self.far_open == 0)..layout.near.layers.len() {
            let open = self.far_open + near_open;
            let width = layout.near.layers[near_open].len();
            batch.expect_saved_counts(layout.saved_counts[open - 1]);
            results.resize(layout.saved_counts[open], f32x16::splat(simd, 0.0));
            let mut row = 0;
            let mut place = 0;
            while row < options.len() {
                let mut lane = 0;
                while lane < LANES && row < options.len() {
                    let len = (width - place).min(LANES - lane);
                    let run = Run {
                        row: row * layout.row_len(self.far_open),
                        near_open,
                        place,
                        lanes: lane..lane + len,
                    };
                    self.load_far(simd, &mut batch, &run, &options[row], links);
                    self.load_near(&mut batch, &run, rows);
                    runs.push(run);
                    lane += len;
                    place += len;
                    if place == width {
                        row += 1;
                        place = 0;
                    }
                }
                self.control.check()?;
                batch.play(open, &mut results);
                for Run {
                    row, place, lanes, ..
                } in runs.drain(..)
                {
                    let first = row + layout.layer_start(self.far_open, near_open) + place;
                    for (saved_rolls, points) in results.iter().enumerate() {
                        rows[first + saved_rolls * width..][..lanes.len()]
                            .copy_from_slice(&points.as_slice()[lanes.clone()]);
                    }
                }
            }
        }
        Ok(())
    }

    /// Loads the outcomes of the far boxes. Marking a far box leads a whole run to the same places
    /// in an earlier row.
    #[inline(always)]
    fn load_far<S: Simd>(
        &self,
        simd: S,
        batch: &mut Batch<S>,
        run: &Run,
        options: &AllowedMarks,
        links: &[Link<usize>],
    ) {
        let layout = self.layout;
        batch.open(options.choices);
        if let Some(award) = options.special_roll_award {
            batch.allow_special_rolls(run.lanes.clone(), award);
        }
        let Some(far_open) = self.far_open.checked_sub(1) else {
            return;
        };
        let width = layout.near.layers[run.near_open].len();
        for saved_rolls in 0..layout.saved_counts[far_open + run.near_open] {
            let first =
                layout.layer_start(far_open, run.near_open) + saved_rolls * width + run.place;
            let outcomes = batch.outcomes(saved_rolls);
            for link in &links[options.links.clone()] {
                let later = &self.earlier[link.next + first..][..run.lanes.len()];
                let outcome = &mut outcomes[link.outcome as usize];
                if later.len() == LANES {
                    *outcome = f32x16::from_slice(simd, later) + link.award;
                } else {
                    for (lane, later) in outcome.as_mut_slice()[run.lanes.clone()]
                        .iter_mut()
                        .zip(later)
                    {
                        *lane = later + link.award;
                    }
                }
            }
        }
    }

    /// Loads the outcomes of the near boxes. Marking a near box leads each card to its own place in
    /// the layer below, in the same row.
    #[inline(always)]
    fn load_near<S: Simd>(&self, batch: &mut Batch<S>, run: &Run, rows: &[f32]) {
        let layout = self.layout;
        let all = &self.near_options[run.near_open][run.place..][..run.lanes.len()];
        for (lane, options) in run.lanes.clone().zip(all) {
            batch.open(options.choices);
            if let Some(award) = options.special_roll_award {
                batch.allow_special_rolls(lane..lane + 1, award);
            }
        }
        let Some(near_open) = run.near_open.checked_sub(1) else {
            return;
        };
        let start = run.row + layout.layer_start(self.far_open, near_open);
        let width = layout.near.layers[near_open].len();
        for saved_rolls in 0..layout.saved_counts[self.far_open + near_open] {
            let below = &rows[start + saved_rolls * width..];
            let outcomes = batch.outcomes(saved_rolls);
            for (lane, options) in run.lanes.clone().zip(all) {
                for link in &self.near_links[options.links.clone()] {
                    outcomes[link.outcome as usize].as_mut_slice()[lane] =
                        below[link.next as usize] + link.award;
                }
            }
        }
    }
}

/// Consecutive cards of one layer of a row, which are solved in consecutive lanes.
struct Run {
    /// The offset of the row within the task's rows.
    row: usize,
    near_open: usize,
    place: usize,
    lanes: Range<usize>,
}
