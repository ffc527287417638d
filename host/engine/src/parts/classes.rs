//! Groups the sums of a counter that have the same future.
//!
//! All that a sum can do is reach a tier. So two sums are alike unless the open boxes can add
//! something that takes one of them to a tier and not the other. If only Sixes is open, needing 1
//! point is like needing 6. A bonus that is already earned is like one that is out of reach.

use std::collections::HashMap;

use crate::{BoxId, BoxSet, Points, Rules, sum::Sum};

/// The sums of a counter for one set of open boxes, grouped into classes that have the same future.
#[derive(Clone, Debug)]
pub(super) struct Classes {
    /// The first sum of each run of consecutive sums that are alike, starting from 0.
    starts: Vec<i32>,
    /// The class of each run, or `None` if the filled boxes cannot give a sum in that run.
    class_of_run: Vec<Option<u32>>,
    /// For each class, one sum in it that the filled boxes can give.
    pub members: Vec<i32>,
}

impl Classes {
    fn new(
        running_sum: &Sum,
        reached: &[Points],
        to_come: &[Points],
        an_open_box_depends_on_it: bool,
    ) -> Self {
        let breaks = running_sum.thresholds.iter().flat_map(|threshold| {
            to_come
                .iter()
                .map(move |added| threshold - added)
                .filter(|&start| start >= 0)
        });
        let starts = sorted(breaks.chain([0]), running_sum.max_sum());
        let most = to_come[to_come.len() - 1];
        let is_settled = |sum| !an_open_box_depends_on_it && !running_sum.can_rise(sum, most);
        let mut classes = Self {
            class_of_run: vec![None; starts.len()],
            starts,
            members: Vec::new(),
        };
        let mut settled_class = None;
        for &sum in reached {
            let run = classes.run(sum);
            let class = if is_settled(sum) {
                &mut settled_class
            } else {
                &mut classes.class_of_run[run]
            };
            class.get_or_insert_with(|| {
                classes.members.push(sum);
                classes.members.len() as u32 - 1
            });
        }
        for (class, &start) in classes.class_of_run.iter_mut().zip(&classes.starts) {
            if is_settled(start) {
                *class = settled_class;
            }
        }
        classes
    }

    /// Makes a class for each of `members`, which must be in rising order. Other numbers have no
    /// class.
    pub fn listed(members: Vec<i32>) -> Self {
        let mut starts: Vec<_> = [0]
            .into_iter()
            .chain(members.iter().flat_map(|&member| [member, member + 1]))
            .collect();
        starts.dedup();
        let class = |start| members.binary_search(start).ok().map(|class| class as u32);
        Self {
            class_of_run: starts.iter().map(class).collect(),
            starts,
            members,
        }
    }

    #[inline]
    fn run(&self, sum: i32) -> usize {
        // When the boxes can add nearly any amount, each of the highest runs is a single sum.
        // Counting back from the last run then finds the right one without a search.
        let last = self.starts.len() - 1;
        let guess = last.saturating_sub((self.starts[last] - sum).max(0) as usize);
        if self.starts.get(guess + 1).is_none_or(|&next| next > sum) {
            return guess;
        }
        self.starts.partition_point(|&start| start <= sum) - 1
    }

    #[inline]
    pub fn of(&self, sum: i32) -> Option<usize> {
        self.class_of_run[self.run(sum)].map(|class| class as usize)
    }
}

/// Builds the classes of one sum. Most sets of open boxes can reuse the classes of another set.
pub(super) struct Classifier<'a> {
    rules: &'a Rules,
    running_sum: &'a Sum,
    first_sum: Points,
    /// Every list of possible sums that has been built so far. `sum_indices` finds a list's index.
    sums: Vec<Vec<Points>>,
    sum_indices: HashMap<Vec<Points>, usize>,
    /// For each list and each box, the index of the list that results from adding the box, once
    /// known.
    with_box: Vec<Vec<Option<usize>>>,
    known_classes: HashMap<(usize, usize, bool), u32>,
}

impl<'a> Classifier<'a> {
    pub fn new(rules: &'a Rules, running_sum: &'a Sum, first_sum: Points) -> Self {
        let mut classifier = Self {
            rules,
            running_sum,
            first_sum,
            sums: Vec::new(),
            sum_indices: HashMap::new(),
            with_box: Vec::new(),
            known_classes: HashMap::new(),
        };
        classifier.index_of(vec![0]);
        classifier
    }

    /// Returns the index in `all` of the classes for a card on which `filled` are marked and `open`
    /// are not. The classes are added to `all` if they are new.
    pub fn classify(&mut self, filled: BoxSet, open: BoxSet, all: &mut Vec<Classes>) -> u32 {
        let running_sum = self.running_sum;
        let added = (filled & running_sum.counting.boxes)
            .iter()
            .fold(0, |sums, id| self.add(sums, id));
        // Adding boxes from the bottom lets each open set of a queue reuse the list of the next
        // smaller one.
        let mut rest = open & running_sum.counting.boxes;
        let mut to_come = 0;
        while let Some(id) = rest.last() {
            rest = rest.without(id);
            to_come = self.add(to_come, id);
        }
        let an_open_box_depends_on_it = running_sum.readers.intersects(open);
        *self
            .known_classes
            .entry((added, to_come, an_open_box_depends_on_it))
            .or_insert_with(|| {
                let reached = self.sums[added].iter().map(|added| self.first_sum + added);
                let reached = sorted(reached, running_sum.max_sum());
                all.push(Classes::new(
                    running_sum,
                    &reached,
                    &self.sums[to_come],
                    an_open_box_depends_on_it,
                ));
                all.len() as u32 - 1
            })
    }

    fn add(&mut self, sums: usize, id: BoxId) -> usize {
        if let Some(known) = self.with_box[sums][id.index()] {
            return known;
        }
        let amounts = self.rules[id].amounts().iter();
        let all = amounts.flat_map(|&amount| {
            let added = self.running_sum.counting.added_by(id, amount);
            self.sums[sums].iter().map(move |sum| sum + added)
        });
        let index = self.index_of(sorted(all, self.running_sum.max_sum()));
        self.with_box[sums][id.index()] = Some(index);
        index
    }

    fn index_of(&mut self, sums: Vec<Points>) -> usize {
        *self.sum_indices.entry(sums).or_insert_with_key(|sums| {
            self.sums.push(sums.clone());
            self.with_box.push(vec![None; self.rules.boxes().len()]);
            self.sums.len() - 1
        })
    }
}

/// Sorts the sums and removes duplicates. Every sum above `top` counts as `top`.
fn sorted(sums: impl Iterator<Item = Points>, top: Points) -> Vec<Points> {
    let mut seen = vec![false; top as usize + 1];
    sums.for_each(|sum| seen[sum.min(top) as usize] = true);
    (0..)
        .zip(seen)
        .filter_map(|(sum, seen)| seen.then_some(sum))
        .collect()
}
