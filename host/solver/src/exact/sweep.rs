//! Filling the table, from the full card back to the first.
//!
//! Cards with equally many open boxes depend only on cards with one fewer, so each such
//! layer is cut into tasks for the threads, and each task into batches.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};
use noppa_engine::BoxId;

use super::{Solution, layout::Row};
use crate::{Cancelled, Control, batch::Batch, lanes::Means};

/// Enough to outweigh a task's setting up, few enough to share a small layer.
const STATES_A_TASK: u64 = 1024;

pub(super) fn fill(solution: &Solution, control: &Control) -> Result<(), Cancelled> {
    let layout = &solution.layout;
    let boxes = layout.shape.from.open.len();
    let nodes: u64 = (0..=boxes).map(|open| layout.layer_len(open)).sum();
    let nodes_a_task = STATES_A_TASK.div_ceil(layout.states as u64 / nodes);
    control.begin(layout.states as u64);
    control.advance(layout.row(0).len() as u64);
    for open in 1..=boxes {
        let tasks = layout.layer_len(open).div_ceil(nodes_a_task);
        let run = |(): &mut (), task| {
            let nodes = layout.layer(open, task * nodes_a_task);
            solve_nodes(solution, nodes.take(nodes_a_task as usize), control)
        };
        control.share(tasks, || (), run)?;
    }
    Ok(())
}

// Out of line, so that the kernel is compiled only once for each instruction set.
#[inline(never)]
fn solve_nodes(
    solution: &Solution,
    nodes: impl Iterator<Item = u64>,
    control: &Control,
) -> Result<(), Cancelled> {
    dispatch!(control.vectors, simd => solve_in_batches(simd, solution, nodes, control))
}

#[inline(always)]
fn solve_in_batches<S: Simd>(
    simd: S,
    solution: &Solution,
    nodes: impl Iterator<Item = u64>,
    control: &Control,
) -> Result<(), Cancelled> {
    let mut task = Task {
        solution,
        batch: Batch::new(simd, &solution.sheet),
        states: Vec::with_capacity(S::f32s::LEN),
    };
    let mut solved = 0;
    for node in nodes {
        let row = solution.layout.row(node);
        for half in 0..row.halves {
            let mut place = 0;
            while place < row.half() {
                let end = row.half().min(place + S::f32s::LEN - task.states.len());
                task.load(node, row, half == 1, place..end);
                place = end;
                if task.states.len() == S::f32s::LEN {
                    control.check()?;
                    task.play();
                }
            }
        }
        solved += row.len() as u64;
    }
    if !task.states.is_empty() {
        task.play();
    }
    control.advance(solved);
    Ok(())
}

struct Task<'a, S: Simd> {
    solution: &'a Solution,
    batch: Batch<'a, S, Means<S>>,
    /// What each loaded lane holds.
    states: Vec<State>,
}

#[derive(Clone, Copy)]
struct State {
    node: u64,
    /// Its place in the table.
    index: usize,
    row_len: usize,
}

/// Neighbouring states of one row, on their way into neighbouring lanes.
struct Run {
    row: Row,
    joker_pays: bool,
    places: Range<usize>,
    lanes: Range<usize>,
}

impl<S: Simd> Task<'_, S> {
    #[inline(always)]
    fn load(&mut self, node: u64, row: Row, second_half: bool, places: Range<usize>) {
        let layout = &self.solution.layout;
        let run = Run {
            row,
            joker_pays: match layout.shape.trigger {
                Some(_) => second_half,
                None => layout.shape.from.joker_pays,
            },
            lanes: self.states.len()..self.states.len() + places.len(),
            places,
        };
        let start = row.half_start(second_half);
        self.states.extend(run.places.clone().map(|place| State {
            node,
            index: start + place,
            row_len: row.len(),
        }));
        if let Some(joker) = self.solution.sheet.rules.joker()
            && !layout.trigger_is_open(node)
        {
            let extra = if run.joker_pays { joker.extra } else { 0 };
            self.batch.allow_jokers(run.lanes.clone(), extra);
        }
        for (id, next) in layout.grouped_moves(node) {
            self.load_grouped_box(&run, id, layout.row(next));
        }
    }

    /// Fetches what follows each way of marking a grouped box.
    #[inline(always)]
    fn load_grouped_box(&mut self, run: &Run, id: BoxId, next: Row) {
        let Solution {
            sheet,
            layout,
            table,
        } = self.solution;
        let shape = &layout.shape;
        let bonus = sheet.rules.bonus().map_or(0.0, |bonus| bonus.points.into());
        let counts = shape.counted.contains(id);
        let payouts = &sheet.payouts[sheet.sequels_of(id)];
        for (payout, sequel) in payouts.iter().zip(self.batch.open(id)) {
            let triggers = shape.trigger == Some(id) && payout.points > 0;
            let start = next.half_start(run.joker_pays || triggers);
            let lanes = &mut sequel.0.as_mut_slice()[run.lanes.clone()];
            let units = if counts {
                u32::from(payout.points) / shape.unit
            } else {
                0
            };
            let settled = table.get(start);
            // Needs rise along the run. These points meet the first ones, and leave the last
            // ones out of reach.
            let lane_of = |need: u32| {
                run.row
                    .places_below(need)
                    .clamp(run.places.start, run.places.end)
                    - run.places.start
            };
            let (live, unmet) = (lane_of(0), lane_of(units + 1));
            let lost = lane_of(next.least_need + next.needs + units).max(unmet);
            lanes.fill(settled);
            lanes[live..unmet].fill(bonus + settled);
            if unmet < lost {
                let first = start + next.place(run.row.need(run.places.start + unmet) - units);
                for (lane, later) in lanes[unmet..lost]
                    .iter_mut()
                    .zip(table.range(first..first + lost - unmet))
                {
                    *lane = later;
                }
            }
        }
    }

    /// A plain box leads to the same place in an earlier row of the same group.
    #[inline(always)]
    fn load_plain_boxes(&mut self) {
        let Solution { layout, table, .. } = self.solution;
        let open = self.states.iter().fold(0, |open, state| open | state.node);
        for (bit, &id) in layout.shape.plain.iter().enumerate() {
            if open >> bit & 1 == 0 {
                continue;
            }
            for sequel in self.batch.open(id) {
                for (lane, state) in sequel.0.as_mut_slice().iter_mut().zip(&self.states) {
                    if state.node >> bit & 1 == 1 {
                        *lane = table.get(state.index - (state.row_len << bit));
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn play(&mut self) {
        self.load_plain_boxes();
        let Means(points) = self.batch.play();
        for (state, &points) in self.states.drain(..).zip(points.as_slice()) {
            self.solution.table.set(state.index, points);
        }
    }
}
