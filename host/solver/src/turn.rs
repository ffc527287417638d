//! One turn on one card, worked out for any idea of what a mark is worth.

use noppa_engine::{Hand, Mark, Move, Progress, Rolls};

use crate::{
    lattice::{Worth, offer},
    payouts::Payouts,
};

/// Differences below this are rounding, and must not make a player throw for nothing.
pub(crate) const ROUNDING: f64 = 1e-9;

/// The marks of a turn, for as many of its rolls as they are the same.
struct Marks {
    /// The latest of those rolls.
    rolls: Rolls,
    /// The worth of each payout: for an ordinary roll, and for an exception.
    worths: Vec<[f64; 2]>,
    /// A lattice in which each roll has the worth of its best mark.
    best: Vec<f64>,
}

pub(crate) struct Turn<'a> {
    payouts: &'a Payouts,
    progress: Progress,
    rolls: Rolls,
    /// From the last roll back.
    marks: Vec<Marks>,
    /// A whole lattice for 0, 1, … throws left. A roll holds its worth with so many
    /// throws left, and a keep the worth of throwing to get there.
    stages: Vec<f64>,
}

impl<'a> Turn<'a> {
    /// Works out the rest of a turn. `foresee` is asked once about each card that can follow, and
    /// `worth` gets its answer with each mark that leads there. More points in the same box must
    /// not be worth less.
    pub fn new<Later>(
        payouts: &'a Payouts,
        progress: Progress,
        rolls: Rolls,
        mut foresee: impl FnMut(Progress) -> Later,
        worth: impl Fn(Mark, &Later) -> f64,
    ) -> Self {
        let with_dice = (0..=rolls.left)
            .map(|left| rolls.at(left))
            .filter(|rolls| rolls.made > 0);
        let mut distinct: Vec<Rolls> = with_dice.collect();
        distinct.dedup_by_key(|rolls| payouts.pricing(*rolls));
        let unpriced = |rolls| Marks {
            rolls,
            worths: vec![[f64::NAN; 2]; payouts.all.len()],
            best: Vec::new(),
        };
        let mut marks: Vec<Marks> = distinct.into_iter().map(unpriced).collect();
        // Box by box, since whoever values the cards keeps what it knows of the last one.
        let rules = &*payouts.rules;
        for id in rules.choices(progress.open()).iter() {
            let (mut first, all) = (payouts.of(id).start, &payouts.all[payouts.of(id)]);
            for alike in all.chunk_by(|a, b| a.outcome == b.outcome) {
                for Marks { rolls, worths, .. } in &mut marks {
                    let lowest = rules.price(progress, id, alike[0].amount, rolls.left);
                    let later = foresee(rules.after(progress, lowest));
                    for (worths, payout) in worths[first..].iter_mut().zip(alike) {
                        let mut mark = lowest;
                        mark.points += payout.amount - alike[0].amount;
                        worths[0] = worth(mark, &later);
                    }
                }
                first += alike.len();
            }
        }
        for marks in &mut marks {
            marks.find_best(payouts, progress, &mut |mark| {
                worth(mark, &foresee(rules.after(progress, mark)))
            });
        }
        let mut turn = Self {
            payouts,
            progress,
            rolls,
            marks,
            stages: Vec::new(),
        };
        turn.sweep();
        turn
    }

    /// A whole game of one box, where `worth` prices its points.
    pub fn spent_on(only: &'a Payouts, worth: impl Fn(u16) -> f64) -> Self {
        let start = only.rules.start();
        Self::new(
            only,
            start,
            only.rules.new_turn(start),
            |_| (),
            |mark, ()| worth(mark.points),
        )
    }

    fn sweep(&mut self) {
        let (lattice, hands) = (self.payouts.lattice, self.payouts.lattice.hands());
        let mut stages = Vec::with_capacity(hands * usize::from(self.rolls.left));
        for left in 0..self.rolls.left {
            let (start, marks) = (stages.len(), &self.marks[self.marks_at(left)].best);
            if left == 0 {
                stages.extend_from_slice(marks);
            } else {
                stages.extend_from_within(start - hands..start - hands + lattice.keeps());
                stages.extend_from_slice(&marks[lattice.keeps()..]);
                lattice.best_up(&mut stages[start..]);
            }
            lattice.average_down(&mut stages[start..]);
        }
        self.stages = stages;
    }

    fn marks_at(&self, rolls_left: u8) -> usize {
        self.marks
            .partition_point(|marks| marks.rolls.left <= rolls_left)
            - 1
    }

    fn stage(&self, throws_left: u8) -> &[f64] {
        let hands = self.payouts.lattice.hands();
        &self.stages[usize::from(throws_left) * hands..][..hands]
    }

    /// The worth of keeping these dice and throwing the rest.
    #[inline]
    pub fn keep(&self, kept: Hand, rolls_left: u8) -> f64 {
        self.stage(rolls_left - 1)[self.payouts.lattice.number(kept)]
    }

    /// The worth of throwing all dice at the point that the turn was worked out from.
    pub fn start(&self) -> f64 {
        self.keep(Hand::EMPTY, self.rolls.left)
    }

    /// The worth of a legal move.
    #[inline]
    pub fn worth(&self, play: Move, dice: Hand, rolls_left: u8) -> f64 {
        match play {
            Move::Keep(kept) => self.keep(kept, rolls_left),
            Move::Mark(mark) => self.worths(dice, rolls_left)(mark),
        }
    }

    fn worths(&self, dice: Hand, rolls_left: u8) -> impl Fn(Mark) -> f64 {
        let is_exception = self
            .payouts
            .rules
            .exception_for(self.progress, dice)
            .is_some();
        let worths = &self.marks[self.marks_at(rolls_left)].worths;
        move |mark| worths[self.payouts.find(mark.id, mark.points)][usize::from(is_exception)]
    }

    pub fn best_mark(&self, dice: Hand, rolls_left: u8) -> (Mark, f64) {
        let marks = self
            .payouts
            .rules
            .marks(self.progress, dice, self.rolls.at(rolls_left));
        let worth = self.worths(dice, rolls_left);
        first_best(marks.map(|mark| (mark, worth(mark)))).expect("a turn has an open box")
    }

    /// The best move and its worth. Among equals a mark comes first.
    pub fn best_move(&self, dice: Hand, rolls_left: u8) -> (Move, f64) {
        let (mark, marked) = self.best_mark(dice, rolls_left);
        let keeps = dice.keeps().take_while(|_| rolls_left > 0);
        match first_best(keeps.map(|kept| (kept, self.keep(kept, rolls_left)))) {
            Some((kept, worth)) if worth > marked + ROUNDING => (Move::Keep(kept), worth),
            _ => (Move::Mark(mark), marked),
        }
    }

    /// The marks that the turn can end in when these dice are kept and the best moves
    /// follow, with their chances. A mark may come many times.
    pub fn endings(&self, kept: Hand) -> Vec<(Mark, f64)> {
        let lattice = self.payouts.lattice;
        let mut chances = vec![0.0; lattice.hands()];
        let mut ended = vec![chances.clone(); self.marks.len()];
        chances[lattice.number(kept)] = 1.0;
        for left in (0..self.rolls.left).rev() {
            lattice.throw(&mut chances);
            let (stage, place) = (self.stage(left), self.marks_at(left));
            for roll in lattice.keeps()..lattice.hands() {
                if stage[roll] <= self.marks[place].best[roll] + ROUNDING {
                    ended[place][roll] += std::mem::take(&mut chances[roll]);
                }
            }
            if left > 0 {
                lattice.keep_best(self.stage(left - 1), &mut chances);
            }
        }
        let mut endings = Vec::new();
        for (marks, ended) in self.marks.iter().zip(ended) {
            let reached = lattice.rolls().filter(|&(_, roll)| ended[roll] > 0.0);
            endings.extend(
                reached.map(|(dice, roll)| (self.best_mark(dice, marks.rolls.left).0, ended[roll])),
            );
        }
        endings
    }
}

impl Marks {
    fn find_best(
        &mut self,
        payouts: &Payouts,
        progress: Progress,
        worth: &mut impl FnMut(Mark) -> f64,
    ) {
        let rules = &payouts.rules;
        let choices = rules.choices(progress.open());
        let zeros = choices
            .iter()
            .map(|id| self.worths[payouts.of(id).start][0]);
        let wasted = zeros.fold(f64::NEG_INFINITY, Worth::best);
        self.best = vec![wasted; payouts.lattice.hands()];
        let hits = &payouts.hits[payouts.pricing(self.rolls).table];
        for payout in choices.iter().flat_map(|id| payouts.of(id)) {
            let [worth, _] = self.worths[payout];
            if worth > wasted {
                offer(&hits[payout], worth, &mut self.best);
            }
        }
        if rules.exception_award(progress).is_none() {
            return;
        }
        for exception in &payouts.exceptions {
            let marks = rules.marks(progress, exception.dice, self.rolls);
            self.best[exception.number] = marks.fold(f64::NEG_INFINITY, |best, mark| {
                let [_, known] = &mut self.worths[payouts.find(mark.id, mark.points)];
                if known.is_nan() {
                    *known = worth(mark);
                }
                best.best(*known)
            });
        }
    }
}

fn first_best<T>(options: impl Iterator<Item = (T, f64)>) -> Option<(T, f64)> {
    options.reduce(|best, next| {
        if next.1 > best.1 + ROUNDING {
            next
        } else {
            best
        }
    })
}
