//! One turn on one card, worked out for any idea of what a mark is worth.

use noppa_engine::{BoxId, Hand, Mark, Progress};

use crate::{
    Move,
    lattice::{Worth, offer},
    sheet::Sheet,
};

/// Differences below this are rounding, and must not make a player throw for nothing.
pub(crate) const ROUNDING: f64 = 1e-9;

pub(crate) struct Turn<'a> {
    sheet: &'a Sheet,
    progress: Progress,
    /// The worth of each payout, without the joker's extra and with it.
    payouts: Vec<[f64; 2]>,
    /// A whole lattice for 0, 1, … throws left. A roll holds its worth with so many
    /// throws left, and a keep the worth of throwing to get there.
    stages: Vec<f64>,
}

impl<'a> Turn<'a> {
    /// Works out the last `throws` throws of a turn. More points in the same box must not
    /// be worth less.
    pub fn new(
        sheet: &'a Sheet,
        progress: Progress,
        throws: u8,
        mut worth: impl FnMut(Mark) -> f64,
    ) -> Self {
        let (lattice, choices) = (sheet.lattice, sheet.choices(progress.open));
        let mut payouts = vec![[f64::NAN; 2]; sheet.payouts.len()];
        let mut wasted = f64::NEG_INFINITY;
        for id in choices.iter() {
            for payout in sheet.payouts_of(id) {
                payouts[payout][0] = worth(sheet.mark(progress, id, payout));
            }
            wasted = wasted.best(payouts[sheet.payouts_of(id).start][0]);
        }

        let hands = lattice.hands();
        let mut stages = Vec::with_capacity(hands * usize::from(throws.max(1)));
        stages.resize(hands, wasted);
        for payout in choices.iter().flat_map(|id| sheet.payouts_of(id)) {
            let [worth, _] = payouts[payout];
            if worth > wasted {
                offer(&sheet.payouts[payout].rolls, worth, &mut stages);
            }
        }
        if sheet.joker_extra(progress).is_some() {
            for roll in &sheet.joker_rolls {
                let marks = sheet.rules.marks(progress, roll.dice);
                stages[roll.number] = marks.fold(f64::NEG_INFINITY, |best, mark| {
                    let payout = &mut payouts[sheet.payout(mark.id, mark.points)];
                    let known = &mut payout[usize::from(mark.joker_extra > 0)];
                    if known.is_nan() {
                        *known = worth(mark);
                    }
                    best.best(*known)
                });
            }
        }

        for stage in 0..usize::from(throws) {
            if stage > 0 {
                stages.extend_from_within((stage - 1) * hands..);
                lattice.best_up(&mut stages[stage * hands..]);
            }
            lattice.average_down(&mut stages[stage * hands..]);
        }
        Self {
            sheet,
            progress,
            payouts,
            stages,
        }
    }

    /// A whole turn that has only this box to go for, where `worth` prices its points.
    pub fn spent_on(sheet: &'a Sheet, id: BoxId, worth: impl Fn(u16) -> f64) -> Self {
        let rules = &sheet.rules;
        // On an empty card no roll is a joker; with a fixed order there are none at all.
        let mut progress = rules.start();
        if !sheet.choices(progress.open).contains(id) {
            progress.open = [id].into_iter().collect();
        }
        Self::new(sheet, progress, rules.rolls(), |mark| {
            if mark.id == id {
                worth(mark.points)
            } else {
                f64::NEG_INFINITY
            }
        })
    }

    fn stage(&self, throws_left: u8) -> &[f64] {
        let hands = self.sheet.lattice.hands();
        &self.stages[usize::from(throws_left) * hands..][..hands]
    }

    /// The worth of keeping these dice and throwing the rest.
    #[inline]
    pub fn keep(&self, kept: Hand, rolls_left: u8) -> f64 {
        self.stage(rolls_left - 1)[self.sheet.lattice.number(kept)]
    }

    /// The worth of a whole turn before its first throw.
    pub fn start(&self) -> f64 {
        self.keep(Hand::EMPTY, self.sheet.rules.rolls())
    }

    /// Each way to mark these dice, and its worth.
    pub fn marks(&self, dice: Hand) -> impl Iterator<Item = (Mark, f64)> {
        self.sheet.rules.marks(self.progress, dice).map(|mark| {
            let payout = self.payouts[self.sheet.payout(mark.id, mark.points)];
            (mark, payout[usize::from(mark.joker_extra > 0)])
        })
    }

    /// Each choice of dice to keep, and its worth.
    pub fn keeps(&self, dice: Hand, rolls_left: u8) -> impl Iterator<Item = (Hand, f64)> {
        let keeps = dice.keeps().take_while(move |_| rolls_left > 0);
        keeps.map(move |kept| (kept, self.keep(kept, rolls_left)))
    }

    pub fn best_mark(&self, dice: Hand) -> (Mark, f64) {
        first_best(self.marks(dice)).expect("a turn has an open box")
    }

    /// The best move and its worth. Among equals a mark comes first.
    pub fn best_move(&self, dice: Hand, rolls_left: u8) -> (Move, f64) {
        let (mark, marked) = self.best_mark(dice);
        match first_best(self.keeps(dice, rolls_left)) {
            Some((kept, worth)) if worth > marked + ROUNDING => (Move::Keep(kept), worth),
            _ => (Move::Mark(mark), marked),
        }
    }

    /// The marks that the turn can end in when these dice are kept and the best moves
    /// follow, with their chances: one entry for each roll that can be the last.
    pub fn endings(&self, kept: Hand, rolls_left: u8) -> impl Iterator<Item = (Mark, f64)> {
        let lattice = self.sheet.lattice;
        let first_roll = lattice.keeps();
        let mut chances = vec![0.0; lattice.hands()];
        let mut last = vec![0.0; lattice.rolls().len()];
        chances[lattice.number(kept)] = 1.0;
        let marked = &self.stage(0)[first_roll..];
        for left in (0..rolls_left).rev() {
            lattice.throw(&mut chances);
            for (roll, &best) in self.stage(left)[first_roll..].iter().enumerate() {
                if best <= marked[roll] + ROUNDING {
                    last[roll] += std::mem::take(&mut chances[first_roll + roll]);
                }
            }
            if left > 0 {
                lattice.keep_best(self.stage(left - 1), &mut chances);
            }
        }
        let reached = lattice.rolls().iter().zip(last);
        reached
            .filter(|&(_, chance)| chance > 0.0)
            .map(|(&dice, chance)| (self.best_mark(dice).0, chance))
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
