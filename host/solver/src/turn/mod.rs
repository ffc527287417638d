//! Works out one turn on one card, in double precision. The caller decides how much each mark is
//! worth.

mod endings;

pub(crate) use self::endings::{Ending, merged};
use noppa_engine::{BoxId, BoxSet, Hand, Mark, Move, Points, Progress, Rolls, Rules};

use crate::{
    lattice::{Lattice, Worth, raise_to},
    payouts::Payouts,
};

/// Differences below this are rounding error, and must not make a player throw again for nothing.
pub(crate) const ROUNDING: f64 = 1e-9;

/// The most memory that working out one turn may take. This also limits the time.
const MAX_BYTES: usize = 32 << 20;

/// Training games look at most this many throws ahead in a turn, however many rolls are saved. So
/// do the levels `easy` and `medium`.
pub(crate) const MAX_THROWS_IN_PRACTICE: u8 = 48;

/// How much of a turn is worked out.
///
/// The work grows with the throws that are left, with the different hands of the dice, and with
/// the boxes that can be announced. A turn that would take more than [`MAX_BYTES`] is worked out
/// for as many throws as fit, as if the player then had to mark a box.
#[derive(Clone, Copy)]
pub(crate) struct Lookahead {
    /// How many ways the turn can continue: one for each possible announcement, and one for no
    /// announcement.
    pub lines: usize,
    /// How many throws are worked out after the dice on the table, or after the first throw if
    /// there are none.
    pub throws: u8,
    /// The rolls that are left after those throws. It is 0 if the whole turn is worked out.
    rolls_left: u8,
    pub bytes: usize,
}

impl Lookahead {
    pub fn of(rules: &Rules, card: Progress, rolls: Rolls, max_throws: u8) -> Self {
        let rolls = with_dice(rolls);
        let lines = announcements(rules, card, rolls).count();
        let allowed = boxes_to_end_in(rules, card, rolls).iter();
        let payouts: usize = allowed.map(|id| rules[id].amounts().len()).sum();
        let bytes_per_throw = lines * Lattice::of(rules.dice_set()).hands() * size_of::<f64>()
            + payouts * size_of::<[f64; 2]>();
        let affordable = (MAX_BYTES / bytes_per_throw).clamp(1, max_throws.into()) as u8;
        let throws = rolls.left.min(affordable);
        Self {
            lines,
            throws,
            rolls_left: rolls.left - throws,
            bytes: bytes_per_throw * usize::from(throws),
        }
    }

    pub fn is_complete(self) -> bool {
        self.rolls_left == 0
    }
}

/// Advances a turn to its first roll, unless that roll has already been made.
fn with_dice(rolls: Rolls) -> Rolls {
    rolls.at(rolls.left - u8::from(rolls.made == 0))
}

/// The boxes that the turn can still end in.
fn boxes_to_end_in(rules: &Rules, card: Progress, rolls: Rolls) -> BoxSet {
    let rolls = if rules.serves() {
        rolls.served()
    } else {
        rolls
    };
    rules.allowed_boxes(card.open(), rolls)
}

/// The boxes that can be the announced one at the next throw, with `None` for no announcement. The
/// turn must have dice on the table.
fn announcements(
    rules: &Rules,
    card: Progress,
    rolls: Rolls,
) -> impl Iterator<Item = Option<BoxId>> + use<> {
    let may_go_on = rolls.left > 0 && !rules.must_announce(card.open(), rolls);
    let others = rules.announceable(card.open(), rolls).iter().map(Some);
    may_go_on
        .then_some(rolls.announced)
        .into_iter()
        .chain(others)
}

/// The worth of every mark, for a range of consecutive rolls on which the marks are the same.
struct Marks {
    /// The latest roll of the range.
    rolls: Rolls,
    /// For each payout of the allowed boxes, its worth with an ordinary roll and with a special
    /// roll.
    worths: Vec<[f64; 2]>,
}

/// One way for a turn to continue after its first roll: with a certain box announced, or with none.
struct Line {
    announced: Option<BoxId>,
    /// One whole lattice for each number of throws left, starting from the end of the lookahead. A
    /// roll's entry is its worth with that many throws left. A keep's entry is the mean worth of
    /// the rolls that it leads to.
    stages: Vec<f64>,
}

pub(crate) struct Turn<'a> {
    payouts: &'a Payouts,
    progress: Progress,
    rolls: Rolls,
    /// How many rolls are left at the end of the [`Lookahead`].
    fewest_left: u8,
    /// For each allowed box, how many earlier payouts are left out of [`Marks::worths`] because
    /// their boxes are not allowed.
    skipped: Vec<usize>,
    /// The marks, from the last roll backward.
    marks: Vec<Marks>,
    /// The worth of a served roll that wins at once, if that counts.
    winning_worth: Option<f64>,
    lines: Vec<Line>,
}

impl<'a> Turn<'a> {
    /// Works out the rest of a turn. `value_of_card` is called for each card that can follow.
    /// `worth` is then called with that result for each mark that leads to the card.
    pub fn new<Later>(
        payouts: &'a Payouts,
        progress: Progress,
        rolls: Rolls,
        value_of_card: impl FnMut(Progress) -> Later,
        worth: impl Fn(Mark, &Later) -> f64,
    ) -> Self {
        Self::with_throw_limit(u8::MAX, payouts, progress, rolls, value_of_card, worth)
    }

    /// Like [`Turn::new`], but looks at most `max_throws` throws ahead.
    pub fn with_throw_limit<Later>(
        max_throws: u8,
        payouts: &'a Payouts,
        progress: Progress,
        rolls: Rolls,
        mut value_of_card: impl FnMut(Progress) -> Later,
        worth: impl Fn(Mark, &Later) -> f64,
    ) -> Self {
        let rules = &*payouts.rules;
        let fewest_left = Lookahead::of(rules, progress, rolls, max_throws).rolls_left;
        let mut skipped = vec![0; rules.boxes().len()];
        let mut priced = 0;
        for id in boxes_to_end_in(rules, progress, rolls).iter() {
            skipped[id.index()] = payouts.of(id).start - priced;
            priced += payouts.of(id).len();
        }
        let with_dice = (fewest_left..=rolls.left)
            .map(|left| rolls.at(left))
            .filter(|rolls| rolls.made > 0);
        let mut distinct: Vec<Rolls> = with_dice.collect();
        distinct.dedup_by_key(|rolls| payouts.pricing(*rolls));
        let unpriced = |rolls| Marks {
            rolls,
            worths: vec![[f64::NAN; 2]; priced],
        };
        let mut marks: Vec<Marks> = distinct.into_iter().map(unpriced).collect();
        // This goes box by box, because a lookup is fastest when its card is like the previous one.
        for id in boxes_to_end_in(rules, progress, rolls).iter() {
            let mut first = payouts.of(id).start - skipped[id.index()];
            let all = &payouts.all[payouts.of(id)];
            for alike in all.chunk_by(|a, b| a.outcome == b.outcome) {
                for Marks { rolls, worths } in &mut marks {
                    let lowest = rules.mark_with_amount(progress, id, alike[0].amount, rolls.left);
                    let later = value_of_card(rules.after_mark(progress, lowest));
                    for (worths, payout) in worths[first..].iter_mut().zip(alike) {
                        let mut mark = lowest;
                        mark.points += payout.amount - alike[0].amount;
                        worths[0] = worth(mark, &later);
                    }
                }
                first += alike.len();
            }
        }
        if rules.special_roll_award(progress).is_some() {
            for Marks { rolls, worths } in &mut marks {
                let special_rolls = payouts.special_rolls.iter();
                for mark in special_rolls.flat_map(|own| rules.marks(progress, own.dice, *rolls)) {
                    let payout = payouts.find(mark.id, mark.amount());
                    let [_, known] = &mut worths[payout - skipped[mark.id.index()]];
                    if known.is_nan() {
                        *known = worth(mark, &value_of_card(rules.after_mark(progress, mark)));
                    }
                }
            }
        }
        let mut turn = Self {
            payouts,
            progress,
            rolls,
            fewest_left,
            skipped,
            marks,
            winning_worth: None,
            lines: Vec::new(),
        };
        turn.sweep_all();
        turn
    }

    /// Gives this worth to the served rolls that win a game at once.
    pub fn with_served_wins(mut self, worth: f64) -> Self {
        if self.payouts.rules.serves() && !self.payouts.winning_rolls.is_empty() {
            self.winning_worth = Some(worth);
            self.sweep_all();
        }
        self
    }

    fn sweep_all(&mut self) {
        let lines = announcements(&self.payouts.rules, self.progress, self.with_dice());
        self.lines = lines.map(|id| self.sweep(id)).collect();
    }

    /// Works out the only turn of a game with one box. `worth` gives the worth of each number of
    /// points.
    pub fn for_single_box(only: &'a Payouts, worth: impl Fn(Points) -> f64) -> Self {
        let start = only.rules.start();
        Self::new(
            only,
            start,
            only.rules.new_turn(start),
            |_| (),
            |mark, ()| worth(mark.points),
        )
    }

    /// Whether every throw that the turn has left has been worked out.
    pub fn is_complete(&self) -> bool {
        self.fewest_left == 0
    }

    fn with_dice(&self) -> Rolls {
        with_dice(self.rolls)
    }

    fn sweep(&self, announced: Option<BoxId>) -> Line {
        let lattice = self.payouts.lattice;
        let hands = self.payouts.lattice.hands();
        let rolls = Rolls {
            announced,
            ..self.with_dice()
        };
        let last = self.fewest_left;
        let mut stages = Vec::with_capacity(hands * usize::from(rolls.left - last));
        stages.resize(hands, 0.0);
        for left in last..rolls.left {
            let start = hands * usize::from(left - last);
            if left > last {
                stages.extend_from_within(start - hands..);
            }
            let stage = &mut stages[start..];
            let served =
                (self.payouts.rules.serves()).then(|| self.served_worth(rolls.at(left), stage));
            // If the marks are the same as in the previous stage, the rolls' values already include
            // them.
            if left == last || self.marks_at(left) != self.marks_at(left - 1) {
                self.mark_rolls(rolls.at(left), stage);
            }
            if left > last {
                lattice.maximize_up(stage);
            }
            lattice.average_down(stage);
            stage[0] = served.unwrap_or(stage[0]);
        }
        Line { announced, stages }
    }

    /// Returns a lattice in which each roll has the worth of its best mark if it is served, and
    /// each keep has its worth in `later`. That is the next stage, and is not read after the last.
    fn served_stage(&self, rolls: Rolls, later: &[f64]) -> Vec<f64> {
        let mut stage = later.to_vec();
        if rolls.left == self.fewest_left {
            stage.fill(f64::MIN);
        }
        self.mark_rolls(rolls.served(), &mut stage);
        stage
    }

    /// The worth of throwing all the dice for the roll that leaves `rolls`.
    fn served_worth(&self, rolls: Rolls, later: &[f64]) -> f64 {
        let mut stage = self.served_stage(rolls, later);
        let mean = self.payouts.lattice.maximize_up(&mut stage);
        let Some(winning) = self.winning_worth else {
            return mean;
        };
        let rolls = self.payouts.winning_rolls.iter();
        rolls.fold(mean, |sum, &(roll, chance)| {
            sum + chance * (winning - stage[roll])
        })
    }

    /// Sets each roll of a lattice to the worth of its best mark.
    fn mark_rolls(&self, rolls: Rolls, hands: &mut [f64]) {
        let payouts = self.payouts;
        let rules = &self.payouts.rules;
        let allowed: BoxSet = rules.allowed_boxes(self.progress.open(), rolls);
        let worths = &self.marks[self.marks_at(rolls.left)].worths;
        let hits = &payouts.hits[payouts.pricing(rolls).table];
        let priced = |id| self.priced(worths, id);
        let least = |id| {
            let given = priced(id).filter(|&(payout, _)| !hits[payout].is_empty());
            given.fold(f64::INFINITY, |least, (_, worth)| least.min(worth))
        };
        let floor = allowed
            .iter()
            .map(least)
            .fold(f64::NEG_INFINITY, Worth::best);
        hands[payouts.lattice.keeps()..].fill(floor);
        for id in allowed.iter() {
            for (payout, worth) in priced(id).filter(|&(_, worth)| worth > floor) {
                raise_to(&hits[payout], worth, hands);
            }
        }
        if rules.special_roll_award(self.progress).is_some() {
            for special_roll in &payouts.special_rolls {
                hands[special_roll.number] = self.best_mark(special_roll.dice, rolls).1;
            }
        }
    }

    /// Each payout of a box, with its worth for an ordinary roll.
    #[inline]
    fn priced(&self, worths: &[[f64; 2]], id: BoxId) -> impl Iterator<Item = (usize, f64)> {
        let payouts = self.payouts.of(id);
        let own = &worths[payouts.start - self.skipped[id.index()]..];
        payouts.zip(own.iter().map(|&[ordinary, _]| ordinary))
    }

    fn marks_at(&self, rolls_left: u8) -> usize {
        self.marks
            .partition_point(|marks| marks.rolls.left <= rolls_left)
            - 1
    }

    fn line(&self, announced: Option<BoxId>) -> &Line {
        let mut lines = self.lines.iter();
        lines
            .find(|line| line.announced == announced)
            .expect("a legal move has its line")
    }

    fn stage<'l>(&self, line: &'l Line, throws_left: u8) -> &'l [f64] {
        let hands = self.payouts.lattice.hands();
        &line.stages[usize::from(throws_left - self.fewest_left) * hands..][..hands]
    }

    /// The worth of keeping these dice and throwing the rest.
    #[inline]
    pub fn keep(&self, kept: Hand, rolls: Rolls) -> f64 {
        self.stage(self.line(rolls.announced), rolls.left - 1)[self.payouts.lattice.number(kept)]
    }

    /// Returns a lattice in which each roll has the worth of its best mark on the first roll, and
    /// each keep has the worth of its best line.
    fn first_stage(&self) -> Vec<f64> {
        let lattice = self.payouts.lattice;
        let rolls = self.with_dice();
        let mut stage = vec![f64::MIN; lattice.hands()];
        for line in &self.lines {
            let keeps = &self.stage(line, rolls.left - 1)[..lattice.keeps()];
            stage
                .iter_mut()
                .zip(keeps)
                .for_each(|(best, &keep)| *best = best.best(keep));
        }
        self.mark_rolls(rolls, &mut stage);
        stage
    }

    /// The worth of the turn before its first throw. The turn must have been worked out from that
    /// point.
    pub fn start(&self) -> f64 {
        self.payouts.lattice.maximize_up(&mut self.first_stage())
    }

    /// The worth of a legal move.
    #[inline]
    pub fn worth(&self, play: Move, dice: Hand, rolls: Rolls) -> f64 {
        match play {
            Move::Keep(kept) => self.keep(kept, rolls),
            Move::Mark(mark) => self.worths(dice, rolls.left)(mark),
            Move::Announce(id) => {
                let announced = Some(id);
                self.best_move(dice, Rolls { announced, ..rolls }).1
            }
        }
    }

    fn worths(&self, dice: Hand, rolls_left: u8) -> impl Fn(Mark) -> f64 {
        let is_special_roll = self
            .payouts
            .rules
            .special_rule_for(self.progress, dice)
            .is_some();
        let worths = &self.marks[self.marks_at(rolls_left)].worths;
        move |mark| {
            let payout = self.payouts.find(mark.id, mark.amount());
            worths[payout - self.skipped[mark.id.index()]][usize::from(is_special_roll)]
        }
    }

    /// The best mark and its worth. In a tie, the box that is higher on the card is preferred.
    pub fn best_mark(&self, dice: Hand, rolls: Rolls) -> (Mark, f64) {
        let roll = self.payouts.rules.dice_set().index(dice);
        let best = self.mark_if_better(dice, roll, rolls, f64::NEG_INFINITY);
        best.expect("a turn has an open box")
    }

    /// The best mark and its worth, unless that is less than `rival`. `roll` is the index of the dice
    /// in a score table. Building a mark takes a while, so for an ordinary roll only one is built.
    #[inline]
    fn mark_if_better(
        &self,
        dice: Hand,
        roll: usize,
        rolls: Rolls,
        rival: f64,
    ) -> Option<(Mark, f64)> {
        let (payouts, rules) = (self.payouts, &self.payouts.rules);
        if rules.special_rule_for(self.progress, dice).is_some() {
            let worth = self.worths(dice, rolls.left);
            let marks = || rules.marks(self.progress, dice, rolls);
            let best = highest(marks().map(&worth));
            let mark = marks().find(|&mark| is_best(worth(mark), best))?;
            return is_best(best, rival).then(|| (mark, worth(mark)));
        }
        let places = payouts.places(payouts.pricing(rolls), roll);
        let worths = &self.marks[self.marks_at(rolls.left)].worths;
        let payout = |id: BoxId| payouts.of(id).start + usize::from(places[id.index()]);
        let worth = |id: BoxId| worths[payout(id) - self.skipped[id.index()]][0];
        let allowed = rules.allowed_boxes(self.progress.open(), rolls);
        let best = Some(highest(allowed.iter().map(worth))).filter(|&best| is_best(best, rival))?;
        let id = allowed.iter().find(|&id| is_best(worth(id), best))?;
        let amount = payouts.all[payout(id)].amount;
        Some((
            rules.mark_with_amount(self.progress, id, amount, rolls.left),
            worth(id),
        ))
    }

    /// The best move and its worth. In a tie, a mark is preferred to a keep, a keep to an
    /// announcement, and an earlier keep or box to a later one.
    pub fn best_move(&self, dice: Hand, rolls: Rolls) -> (Move, f64) {
        let roll = self.payouts.rules.dice_set().index(dice);
        let keeps = self.payouts.lattice.keeps_of(roll);
        let may_announce = rolls.made == 1 && rolls.announced.is_none();
        let is_allowed = |line: &&Line| {
            rolls.left > self.fewest_left && (may_announce || line.announced == rolls.announced)
        };
        let lines = || self.lines.iter().filter(is_allowed);
        let best_in = |line| {
            let stage = self.stage(line, rolls.left - 1);
            highest(keeps.iter().map(|keep| stage[keep]))
        };
        let best = highest(lines().map(best_in));
        if let Some((mark, worth)) = self.mark_if_better(dice, roll, rolls, best) {
            return (Move::Mark(mark), worth);
        }
        let first_best = lines().find_map(|line| {
            let stage = self.stage(line, rolls.left - 1);
            let keep = keeps.iter().find(|&keep| is_best(stage[keep], best))?;
            let announcement = line.announced.filter(|_| rolls.announced.is_none());
            let kept = Move::Keep(self.payouts.lattice.hand(keep));
            Some((announcement.map_or(kept, Move::Announce), stage[keep]))
        });
        first_best.expect("some keep is better than any mark")
    }
}

/// The highest of some worths. It is found without a branch, which would often be mispredicted.
#[inline]
fn highest(worths: impl Iterator<Item = f64>) -> f64 {
    worths.fold(f64::NEG_INFINITY, Worth::best)
}

/// Whether a worth is as good as the highest one, apart from rounding error.
#[inline]
fn is_best(worth: f64, highest: f64) -> bool {
    worth + ROUNDING >= highest
}
