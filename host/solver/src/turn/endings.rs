//! The marks that a turn can end in under best play, and the probability of each.

use std::mem::take;

use noppa_engine::{BoxId, Hand, Mark, Rolls};

use super::{Line, ROUNDING, Turn};

/// One way in which a turn can end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ending {
    pub mark: Mark,
    /// The probability that the turn ends so.
    pub chance: f64,
    /// The worth of the mark together with the rest of the game.
    pub worth: f64,
}

impl Turn<'_> {
    /// Returns the marks that the turn can end in, with their probabilities. The turn must have
    /// been worked out from before its first throw. The same mark may be listed several times.
    pub fn endings(&self) -> Vec<Ending> {
        let lattice = self.payouts.lattice;
        let rolls = self.with_dice();
        let mut endings = Vec::new();
        let mut kept_in = vec![vec![0.0; lattice.hands()]; self.lines.len()];
        let marked = self.first_stage();
        let chances = self.throw_all(1.0, rolls, &marked, &mut endings);
        for (keep, &chance) in chances
            .iter()
            .enumerate()
            .filter(|(_, chance)| **chance > 0.0)
        {
            let mut worths = self
                .lines
                .iter()
                .map(|line| self.stage(line, rolls.left - 1)[keep]);
            let line = worths.position(|worth| worth == marked[keep]);
            kept_in[line.expect("some line gave the keep its worth")][keep] = chance;
        }
        for (line, chances) in self.lines.iter().zip(kept_in) {
            self.follow(line, chances, &mut endings);
        }
        endings
    }

    /// Throws all the dice, with this probability, for the roll that leaves `rolls`. It appends the
    /// endings of the rolls that are best marked, and returns the probability of each keep. `marked`
    /// has the worth of each keep, and of each roll's best mark.
    fn throw_all(
        &self,
        chance: f64,
        rolls: Rolls,
        marked: &[f64],
        endings: &mut Vec<Ending>,
    ) -> Vec<f64> {
        let lattice = self.payouts.lattice;
        let mut chances = vec![0.0; lattice.hands()];
        chances[0] = chance;
        lattice.throw(&mut chances);
        let mut best = marked.to_vec();
        lattice.maximize_up(&mut best);
        let mut ended = vec![0.0; lattice.hands()];
        for roll in lattice.keeps()..lattice.hands() {
            if best[roll] <= marked[roll] + ROUNDING {
                ended[roll] = take(&mut chances[roll]);
            }
        }
        self.end_with(rolls, marked, &mut ended, endings);
        if rolls.left > self.fewest_left {
            lattice.keep_best(marked, &mut chances);
        }
        chances
    }

    /// Like [`Turn::endings`], for a turn that has dice on the table, after the player keeps
    /// `kept`.
    pub fn endings_after(&self, kept: Hand, announced: Option<BoxId>) -> Vec<Ending> {
        let lattice = self.payouts.lattice;
        let mut endings = Vec::new();
        let mut chances = vec![0.0; lattice.hands()];
        chances[lattice.number(kept)] = 1.0;
        self.follow(self.line(announced), chances, &mut endings);
        endings
    }

    /// Follows the rest of the turn from keeps that have these probabilities, and appends its
    /// endings.
    fn follow(&self, line: &Line, mut chances: Vec<f64>, endings: &mut Vec<Ending>) {
        let lattice = self.payouts.lattice;
        let rolls = Rolls {
            announced: line.announced,
            ..self.with_dice()
        };
        let mut marked = vec![0.0; lattice.hands()];
        let mut ended = vec![0.0; lattice.hands()];
        let last = self.fewest_left;
        for left in (last..rolls.left).rev() {
            let served = self.payouts.rules.serves().then(|| take(&mut chances[0]));
            lattice.throw(&mut chances);
            self.mark_rolls(rolls.at(left), &mut marked);
            let stage = self.stage(line, left);
            for roll in lattice.keeps()..lattice.hands() {
                if stage[roll] <= marked[roll] + ROUNDING {
                    ended[roll] += take(&mut chances[roll]);
                }
            }
            if left > last {
                lattice.keep_best(self.stage(line, left - 1), &mut chances);
            }
            if let Some(chance) = served.filter(|&chance| chance > 0.0) {
                let later = self.stage(line, left.saturating_sub(1).max(last));
                let marked = self.served_stage(rolls.at(left), later);
                let kept = self.throw_all(chance, rolls.at(left).served(), &marked, endings);
                chances
                    .iter_mut()
                    .zip(kept)
                    .for_each(|(sum, kept)| *sum += kept);
            }
            if left == last || self.marks_at(left - 1) != self.marks_at(left) {
                self.end_with(rolls.at(left), &marked, &mut ended, endings);
            }
        }
    }

    /// Moves the probability of each roll to an ending with the roll's best mark. `marked` has the
    /// worth of those marks. It goes box by box, so that each mark is built once for all the rolls
    /// that give it.
    fn end_with(
        &self,
        rolls: Rolls,
        marked: &[f64],
        chances: &mut [f64],
        endings: &mut Vec<Ending>,
    ) {
        let payouts = self.payouts;
        let rules = &self.payouts.rules;
        if rules.special_roll_award(self.progress).is_some() {
            for special_roll in &payouts.special_rolls {
                let chance = take(&mut chances[special_roll.number]);
                if chance > 0.0 {
                    let (mark, worth) = self.best_mark(special_roll.dice, rolls);
                    endings.push(Ending {
                        mark,
                        chance,
                        worth,
                    });
                }
            }
        }
        let worths = &self.marks[self.marks_at(rolls.left)].worths;
        let hits = &payouts.hits[payouts.pricing(rolls).table];
        for id in rules.allowed_boxes(self.progress.open(), rolls).iter() {
            for (payout, worth) in self.priced(worths, id) {
                let theirs = (hits[payout].iter()).filter(|&roll| marked[roll] <= worth + ROUNDING);
                let chance: f64 = theirs.map(|roll| take(&mut chances[roll])).sum();
                if chance > 0.0 {
                    let amount = payouts.all[payout].amount;
                    let mark = rules.mark_with_amount(self.progress, id, amount, rolls.left);
                    endings.push(Ending {
                        mark,
                        chance,
                        worth,
                    });
                }
            }
        }
    }
}

/// Merges the endings that have the same mark, adding up their probabilities.
pub(crate) fn merged(mut endings: Vec<Ending>) -> Vec<Ending> {
    endings.sort_by_key(|ending| ending.mark);
    endings.dedup_by(|later, first| {
        let is_same = later.mark == first.mark;
        if is_same {
            first.chance += later.chance;
        }
        is_same
    });
    endings
}
