//! A few moves with the reasons for each: where the turn then ends, and what becomes of the bonuses.

use std::collections::BTreeMap;

use noppa_engine::{
    Action, ActionError, BoxId, Hand, Mark, Move, Points, Position, Progress, Rolls, Rules,
};

use crate::{
    Advice, Cancelled, Choice, Control, Cost, Objective, Oracle, Question, Race, Schedule,
    lattice::Lattice,
    payouts::Payouts,
    race::Figure,
    turn::{Horizon, Turn, merged},
};

/// A box that a move may end in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LikelyBox {
    pub id: BoxId,
    /// The chance that the turn ends with points in it.
    pub chance: f64,
    /// The mean of those points, or 0 if there is no chance of any.
    pub mean_points: f64,
    /// The chance that the turn ends with a zero in it.
    pub zero_chance: f64,
}

/// What a move leads to.
#[derive(Clone, Debug, PartialEq)]
pub struct Reasons {
    /// The boxes that the turn ends in, the likeliest to get points first. A mark has none.
    pub aims: Vec<LikelyBox>,
    /// For each counter that can still pay, its place among the rules' counters and the chance that
    /// it reaches its next tier, if later turns are played for points.
    pub tiers: Vec<(usize, f64)>,
}

/// Some moves with their reasons.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// It has only those moves, and among them the best for each objective.
    pub advice: Advice,
    /// One for each of them.
    pub reasons: Vec<Reasons>,
    /// Whether the chances of the tiers are exact or estimated.
    pub tiers_exact: bool,
    /// Whether it went without what would have taken a wait.
    pub is_hurried: bool,
    /// What a lone player needs to reach the target.
    pub need: Option<Points>,
}

impl Hint {
    /// How many moves a hint shows in a game.
    pub const MOVES: usize = 5;

    pub fn moves(&self) -> impl Iterator<Item = (Choice, &Reasons)> {
        self.advice.moves.iter().copied().zip(&self.reasons)
    }

    /// The reasons for a move that it has.
    pub fn reasons_for(&self, play: Move) -> Option<&Reasons> {
        let found = self.moves().find(|(choice, _)| choice.play == play);
        found.map(|(_, reasons)| reasons)
    }
}

impl Oracle {
    /// Does all that a hint on this card, and the chances in this race, would otherwise wait for.
    pub fn prepare_hints(&self, card: Progress, race: Option<&Race>) {
        self.estimated();
        self.tier_fit();
        self.look_ahead(card, race);
    }

    /// Whether that has been done.
    pub fn is_ready_for_hints(&self, card: Progress, race: Option<&Race>) -> bool {
        self.has_fits() && self.unknown_endings(card, race).is_empty()
    }

    fn look_ahead(&self, card: Progress, race: Option<&Race>) {
        let unknown = self.unknown_endings(card, race);
        if !unknown.is_empty() {
            self.curves.learn(self, &unknown);
        }
    }

    /// What a hint needs of cards with few boxes open, and nobody has asked for yet.
    fn unknown_endings(&self, card: Progress, race: Option<&Race>) -> Vec<(Progress, Figure)> {
        let mut wanted = Vec::new();
        if self.tier_chances(card).needs_course() {
            wanted.push((card, Figure::Course));
        }
        if let Some(race) = race.filter(|race| self.solved_race(race).is_none()) {
            for card in race.cards() {
                wanted.push((card, Figure::BestChance));
                wanted.extend(race.has_rival().then_some((card, Figure::Course)));
            }
        }
        let (rules, curves) = (self.rules(), &self.curves);
        wanted.retain(|&(card, figure)| {
            !card.open().is_empty()
                && curves.covers(rules, card)
                && !curves.knows(rules, (card, figure))
        });
        wanted
    }

    /// The best `count` moves, of which the last give way to the player's `own` and to the best
    /// for the other objective.
    pub fn hint(&self, question: &Question, count: usize, own: Option<Action>) -> Hint {
        let hint = self.hint_with(question, count, own, &Control::new());
        hint.expect("nobody else has the control")
    }

    /// Every legal move with its reasons. [`Cost::of_every_move`] tells what that takes.
    pub fn every_move(&self, question: &Question, control: &Control) -> Result<Hint, Cancelled> {
        self.hint_with(question, usize::MAX, None, control)
    }

    fn hint_with(
        &self,
        question: &Question,
        count: usize,
        own: Option<Action>,
        control: &Control,
    ) -> Result<Hint, Cancelled> {
        self.look_ahead(question.position.progress, question.race.as_ref());
        let (mut advice, position) = (self.answer(question), question.position);
        let best = [Objective::Points, Objective::Chance].map(|each| advice.best_for(each));
        let is_due = |choice: &Choice| best.contains(choice) || Some(choice.play.action()) == own;
        let mut room = count.saturating_sub(advice.moves.iter().filter(|it| is_due(it)).count());
        (advice.moves)
            .retain(|it| is_due(it) || room.checked_sub(1).map(|left| room = left).is_some());

        let turn = self.turn_for(question.aimed_at(), position.progress, position.rolls);
        let tiers = self.tier_chances(position.progress);
        let reasons = advice.moves.iter().enumerate().map(|(done, choice)| {
            control.check()?;
            control.set_progress(done, advice.moves.len());
            let endings = endings(&turn, choice.play, position.dice, position.rolls);
            Ok(Reasons {
                tiers: tiers.after(&endings),
                aims: match choice.play {
                    Move::Mark(_) => Vec::new(),
                    Move::Keep(_) | Move::Announce(_) => aims(endings),
                },
            })
        });
        Ok(Hint {
            reasons: reasons.collect::<Result<_, _>>()?,
            is_hurried: self.is_hurried,
            tiers_exact: tiers.is_exact() && turn.is_whole(),
            need: question.race.as_ref().and_then(|race| race.need()),
            advice,
        })
    }

    /// The boxes that the turn ends in when these dice are kept and best play for points follows,
    /// the likeliest to get points first. All their chances add up to 1.
    pub fn aims(&self, position: Position, kept: Hand) -> Result<Vec<LikelyBox>, ActionError> {
        self.rules().check_keep(position, kept)?;
        let turn = self.turn(position.progress, position.rolls);
        Ok(aims(turn.endings_after(kept, position.rolls.announced)))
    }
}

impl Cost {
    /// What [`Oracle::every_move`] takes, beside any solution or estimate.
    pub fn of_every_move(rules: &Rules, position: Position) -> Self {
        /// The turn is worked out for points and for a chance, and once more for the reasons.
        const TURNS: usize = 3;
        /// What one step takes when a turn is worked out, and when one move is followed through it.
        const SECONDS_A_STEP: [f64; 2] = [1e-9, 3e-9];
        let horizon = Horizon::of(rules, position.progress, position.rolls, u8::MAX);
        let rolls = usize::from(horizon.throws) + 1;
        let steps = Lattice::of(rules.dice_set()).steps(rolls) as f64;
        let followed = rules
            .moves(position)
            .filter(|it| !matches!(it, Move::Mark(_)));
        let [working, following] = SECONDS_A_STEP.map(|seconds| seconds * steps);
        let exceptions = match rules.exception_award(position.progress) {
            Some(_) => Schedule::seconds_for_exceptions(rules),
            None => 0.0,
        };
        Self {
            states: 1.0,
            // An estimate and a solution each have their own payouts.
            bytes: 2.0 * (horizon.bytes + Payouts::bytes(rules)) as f64,
            seconds: (TURNS * horizon.lines) as f64 * (working + exceptions)
                + followed.count() as f64 * (following + exceptions),
        }
    }
}

fn endings(turn: &Turn, play: Move, dice: Hand, rolls: Rolls) -> Vec<(Mark, f64)> {
    match play {
        Move::Mark(mark) => vec![(mark, 1.0)],
        Move::Keep(kept) => merged(turn.endings_after(kept, rolls.announced)),
        Move::Announce(id) => {
            let announced = Some(id);
            let rolls = Rolls { announced, ..rolls };
            endings(turn, turn.best_move(dice, rolls).0, dice, rolls)
        }
    }
}

fn aims(endings: Vec<(Mark, f64)>) -> Vec<LikelyBox> {
    let mut by_box = BTreeMap::new();
    for (Mark { id, points, .. }, chance) in endings {
        let aim = by_box.entry(id).or_insert(LikelyBox {
            id,
            chance: 0.0,
            mean_points: 0.0,
            zero_chance: 0.0,
        });
        if points == 0 {
            aim.zero_chance += chance;
        } else {
            aim.chance += chance;
            aim.mean_points += (f64::from(points) - aim.mean_points) * chance / aim.chance;
        }
    }
    let mut aims: Vec<LikelyBox> = by_box.into_values().collect();
    aims.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    aims
}
