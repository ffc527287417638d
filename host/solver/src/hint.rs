//! Hints, which show the best few moves and explain each one: which boxes the turn is likely to end
//! in, and how likely the bonuses are.

use std::collections::BTreeMap;

use noppa_engine::{
    Action, ActionError, BoxId, Hand, Mark, Move, Points, Position, Progress, Rolls, Rules,
};

use crate::{
    Advice, Cancelled, Choice, Control, Cost, Objective, Oracle, Question, Race, TrainingSchedule,
    explanation::{self, Explanation},
    lattice::Lattice,
    payouts::Payouts,
    race::CurveKind,
    turn::{Ending, Lookahead, Turn, merged},
};

/// A box that the turn may end in after a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LikelyBox {
    pub id: BoxId,
    /// The chance that the turn ends by scoring points in this box.
    pub chance: f64,
    /// The mean points when the box scores, or 0 if it cannot score.
    pub mean_points: f64,
    /// The chance that the turn ends with a zero in this box.
    pub zero_chance: f64,
}

/// The reasons for and against one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Reasons {
    /// The main reason for the move, which can be said in a sentence. Only the first
    /// [`Hint::MOVES`] moves have one, and a mark has one only if it is the best move.
    pub explanation: Option<Explanation>,
    /// The boxes that the turn may end in, starting with the one most likely to score. The list is
    /// empty if the move is a mark.
    pub likely_boxes: Vec<LikelyBox>,
    /// For each counter that can still pay, its index and the chance that it reaches its next tier.
    /// Later turns are assumed to be played for points.
    pub tiers: Vec<(usize, f64)>,
}

/// Some moves with their reasons.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The moves that the hint shows. They always include the best move for each objective.
    pub advice: Advice,
    /// The reasons for each of the moves, in the same order.
    pub reasons: Vec<Reasons>,
    /// Whether the chances of the tiers are exact, as opposed to estimated.
    pub tiers_exact: bool,
    /// Whether the chances of the tiers were left out to avoid a wait. See [`Oracle::hurried`].
    pub is_hurried: bool,
    /// How many more points a player without rivals needs to reach the target.
    pub need: Option<Points>,
}

impl Hint {
    /// How many moves a hint shows in a game.
    pub const MOVES: usize = 5;

    pub fn moves(&self) -> impl Iterator<Item = (Choice, &Reasons)> {
        self.advice.moves.iter().copied().zip(&self.reasons)
    }

    /// The reasons for a move, if the hint includes that move.
    pub fn reasons_for(&self, play: Move) -> Option<&Reasons> {
        let found = self.moves().find(|(choice, _)| choice.play == play);
        found.map(|(_, reasons)| reasons)
    }
}

impl Oracle {
    /// Does the slow work in advance that a hint on this card and the chances in this race need.
    pub fn prepare_hints(&self, card: Progress, race: Option<&Race>) {
        self.estimated();
        self.tier_fit();
        self.compute_missing_curves(card, race);
    }

    /// Whether [`Oracle::prepare_hints`] has nothing left to do.
    pub fn is_ready_for_hints(&self, card: Progress, race: Option<&Race>) -> bool {
        self.has_fits() && self.missing_curves(card, race).is_empty()
    }

    fn compute_missing_curves(&self, card: Progress, race: Option<&Race>) {
        let unknown = self.missing_curves(card, race);
        if !unknown.is_empty() {
            self.curves.learn(self, &unknown);
        }
    }

    /// The endgame curves that a hint needs and that have not been computed yet.
    fn missing_curves(&self, card: Progress, race: Option<&Race>) -> Vec<(Progress, CurveKind)> {
        let mut wanted = Vec::new();
        if self.tier_chances(card).needs_points_play() {
            wanted.push((card, CurveKind::PointsPlay));
        }
        if let Some(race) = race.filter(|race| self.solved_race(race).is_none()) {
            for card in race.cards() {
                wanted.push((card, CurveKind::BestChance));
                wanted.extend(race.has_rival().then_some((card, CurveKind::PointsPlay)));
            }
        }
        let rules = self.rules();
        let curves = &self.curves;
        wanted.retain(|&(card, kind)| {
            !card.open().is_empty()
                && curves.covers(rules, card)
                && !curves.knows(rules, (card, kind))
        });
        wanted
    }

    /// Makes a hint of the best `count` moves. The player's `own` move and the best move for each
    /// objective are always included, and replace the worst of the others.
    pub fn hint(&self, question: &Question, count: usize, own: Option<Action>) -> Hint {
        let hint = self.hint_with(question, count, own, &Control::new());
        hint.expect("nothing else can cancel this control")
    }

    /// Makes a hint of every legal move. [`Cost::of_every_move`] predicts the time and memory.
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
        self.compute_missing_curves(question.position.progress, question.race.as_ref());
        let mut advice = self.answer(question);
        let position = question.position;
        let tiers = self.tier_chances(position.progress);
        let for_best_mark = explanation::for_best_mark(self.rules(), &advice, &tiers);
        let best = [Objective::Points, Objective::Chance].map(|each| advice.best_for(each));
        let must_keep =
            |choice: &Choice| best.contains(choice) || Some(choice.play.action()) == own;
        let mut room = count.saturating_sub(
            advice
                .moves
                .iter()
                .filter(|choice| must_keep(choice))
                .count(),
        );
        advice.moves.retain(|choice| {
            if must_keep(choice) {
                return true;
            }
            let has_room = room > 0;
            room = room.saturating_sub(1);
            has_room
        });

        let turn = self.turn_for(
            question.race_to_play_for(),
            position.progress,
            position.rolls,
        );
        let reasons = advice.moves.iter().enumerate().map(|(index, choice)| {
            control.check()?;
            control.set_progress(index, advice.moves.len());
            let endings = endings(&turn, choice.play, position.dice, position.rolls);
            let explanation = match choice.play {
                _ if index >= Hint::MOVES => None,
                Move::Mark(_) => for_best_mark.clone().filter(|_| index == 0),
                _ => Some(explanation::for_throw(
                    self.rules(),
                    position,
                    *choice,
                    index == 0,
                    &endings,
                )),
            };
            Ok(Reasons {
                explanation,
                tiers: tiers.after(&endings),
                likely_boxes: match choice.play {
                    Move::Mark(_) => Vec::new(),
                    Move::Keep(_) | Move::Announce(_) => group_by_box(&endings),
                },
            })
        });
        Ok(Hint {
            reasons: reasons.collect::<Result<_, _>>()?,
            is_hurried: self.is_hurried,
            tiers_exact: tiers.is_exact() && turn.is_complete(),
            need: question.race.as_ref().and_then(|race| race.need()),
            advice,
        })
    }

    /// The boxes that the turn may end in if the player keeps these dice and then plays for points.
    /// The box most likely to score comes first, and all the chances add up to 1.
    pub fn likely_boxes(
        &self,
        position: Position,
        kept: Hand,
    ) -> Result<Vec<LikelyBox>, ActionError> {
        self.rules().check_keep(position, kept)?;
        let turn = self.turn(position.progress, position.rolls);
        Ok(group_by_box(
            &turn.endings_after(kept, position.rolls.announced),
        ))
    }
}

impl Cost {
    /// The cost of [`Oracle::every_move`], not counting the solution or the estimate that it uses.
    pub fn of_every_move(rules: &Rules, position: Position) -> Self {
        /// The turn is worked out for points and for a chance, and once more for the reasons.
        const TURNS: usize = 3;
        /// The time of one lattice step when working out a turn, and when following one move
        /// through the turn.
        const SECONDS_PER_STEP: [f64; 2] = [1e-9, 3e-9];
        let lookahead = Lookahead::of(rules, position.progress, position.rolls, u8::MAX);
        let rolls = usize::from(lookahead.throws) + 1;
        let steps = Lattice::of(rules.dice_set()).steps(rolls) as f64;
        let followed = rules
            .moves(position)
            .filter(|play| !matches!(play, Move::Mark(_)));
        let [working, following] = SECONDS_PER_STEP.map(|seconds| seconds * steps);
        let special_rolls = match rules.special_roll_award(position.progress) {
            Some(_) => TrainingSchedule::seconds_for_special_rolls(rules),
            None => 0.0,
        };
        Self {
            states: 1.0,
            // An estimate and a solution each have their own payouts.
            bytes: 2.0 * (lookahead.bytes + Payouts::bytes(rules)) as f64,
            seconds: (TURNS * lookahead.lines) as f64 * (working + special_rolls)
                + followed.count() as f64 * (following + special_rolls),
        }
    }
}

fn endings(turn: &Turn, play: Move, dice: Hand, rolls: Rolls) -> Vec<Ending> {
    match play {
        Move::Mark(mark) => vec![Ending {
            mark,
            chance: 1.0,
            worth: turn.worth(play, dice, rolls),
        }],
        Move::Keep(kept) => merged(turn.endings_after(kept, rolls.announced)),
        Move::Announce(id) => {
            let announced = Some(id);
            let rolls = Rolls { announced, ..rolls };
            endings(turn, turn.best_move(dice, rolls).0, dice, rolls)
        }
    }
}

fn group_by_box(endings: &[Ending]) -> Vec<LikelyBox> {
    let mut by_box = BTreeMap::new();
    for &Ending { mark, chance, .. } in endings {
        let Mark { id, points, .. } = mark;
        let likely_box = by_box.entry(id).or_insert(LikelyBox {
            id,
            chance: 0.0,
            mean_points: 0.0,
            zero_chance: 0.0,
        });
        if !mark.holds_points() {
            likely_box.zero_chance += chance;
        } else {
            likely_box.chance += chance;
            likely_box.mean_points +=
                (f64::from(points) - likely_box.mean_points) * chance / likely_box.chance;
        }
    }
    let mut boxes: Vec<LikelyBox> = by_box.into_values().collect();
    boxes.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    boxes
}
