//! Combines several parts of a card into one state machine. These are called the *near* parts,
//! and `layout.rs` says how they are chosen. A *layer* is the states that have equally many open
//! boxes, and the *kernel* is the vector code in `batch.rs` that solves one turn for many states.

use std::ops::Range;

use noppa_engine::{BoxSet, Part, Points, Step};

use crate::payouts::Payouts;

/// One way to mark a box, in the form that the kernel needs.
#[derive(Clone, Copy)]
pub(super) struct Link<Next> {
    /// The index of the mark's outcome among the outcomes of all boxes.
    pub outcome: u32,
    pub award: f32,
    pub next: Next,
}

/// A list of links that is being built, with a buffer for a part's steps.
#[derive(Default)]
pub(super) struct Links<Next> {
    pub all: Vec<Link<Next>>,
    steps: Vec<Step>,
}

/// The marks that a turn can make in one state of some parts.
#[derive(Clone, Default)]
pub(super) struct AllowedMarks {
    pub choices: BoxSet,
    pub special_roll_award: Option<Points>,
    /// The range of this state's links in the shared list.
    pub links: Range<usize>,
}

impl AllowedMarks {
    /// Adds the marks that one part allows in a state. `next` converts the part's next state into
    /// the link's target.
    #[inline]
    pub fn add<Next>(
        &mut self,
        payouts: &Payouts,
        (part, state): (&Part, usize),
        links: &mut Links<Next>,
        next: impl Fn(usize) -> Next,
    ) {
        let rules = &payouts.rules;
        let card = part.card(state);
        self.choices = self.choices | rules.next_boxes(card.open() & part.boxes());
        self.special_roll_award = self.special_roll_award.max(rules.special_roll_award(card));
        part.steps(&card, &mut links.steps);
        links.all.extend(links.steps.drain(..).map(|step| Link {
            outcome: (payouts.outcomes_of(step.id).start + step.outcome) as u32,
            award: step.award as f32,
            next: next(step.next),
        }));
        self.links.end = links.all.len();
    }

    /// Makes an empty set of options whose links will be appended to `links`.
    pub fn after<Next>(links: &Links<Next>) -> Self {
        Self {
            links: links.all.len()..links.all.len(),
            ..Self::default()
        }
    }
}

/// The combined states of several parts.
///
/// Each combined state has a *number*, whose digits are the parts' states with the first part's as
/// the lowest digit. It also has a *place*, which is its index within its layer.
pub(crate) struct CombinedParts {
    /// The layer and the place of each number.
    pub places: Vec<(u8, u32)>,
    /// For each layer, the number at each place.
    pub layers: Vec<Vec<u32>>,
}

/// Splits a combined number into digits. Yields each part with its state, and the weight of its
/// digit.
pub(crate) fn digits(
    parts: &[Part],
    number: usize,
) -> impl Iterator<Item = ((&Part, usize), usize)> {
    parts.iter().scan(1, move |next_stride, part| {
        let stride = std::mem::replace(next_stride, *next_stride * part.states());
        Some(((part, number / stride % part.states()), stride))
    })
}

/// How many boxes are open in each combined state of these parts.
pub(super) fn open_boxes(parts: &[Part]) -> Vec<u8> {
    parts.iter().fold(vec![0], |lower, part| {
        let layers = (0..part.states()).map(|state| part.layer_of(state) as u8);
        layers
            .flat_map(|layer| lower.iter().map(move |open| open + layer))
            .collect()
    })
}

impl CombinedParts {
    pub fn new(parts: &[Part]) -> Self {
        let boxes: usize = parts.iter().map(|part| part.boxes().len()).sum();
        let mut near = Self {
            places: Vec::new(),
            layers: vec![Vec::new(); boxes + 1],
        };
        for (number, open) in (0..).zip(open_boxes(parts)) {
            let layer = &mut near.layers[usize::from(open)];
            near.places.push((open, layer.len() as u32));
            layer.push(number);
        }
        near
    }

    /// Returns the options for each layer and place, and the list of their links. Each link leads
    /// to a place in the layer below.
    pub(super) fn options(
        &self,
        parts: &[Part],
        payouts: &Payouts,
    ) -> (Vec<Vec<AllowedMarks>>, Vec<Link<u32>>) {
        let mut links = Links::default();
        let mut of_number = |&number: &u32| {
            let mut options = AllowedMarks::after(&links);
            for ((part, state), stride) in digits(parts, number as usize) {
                let next = |next: usize| self.places[number as usize - (state - next) * stride].1;
                options.add(payouts, (part, state), &mut links, next);
            }
            options
        };
        let options = self
            .layers
            .iter()
            .map(|layer| layer.iter().map(&mut of_number).collect());
        (options.collect(), links.all)
    }
}
