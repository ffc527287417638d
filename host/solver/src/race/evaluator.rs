//! Evaluates each way to end a turn by the chance that it leaves. The chance is exact if the race
//! is solved, and is otherwise estimated from each player's points to come.

use std::sync::Arc;

use noppa_engine::{Mark, Points, Progress, Rolls};

use super::{
    Race, RacePlayer, RaceSolution,
    card_curves::PointsPlay,
    curve::Curve,
    rivals::{final_total, has_few_totals, winning_totals},
};
use crate::{
    Oracle,
    normal::{MIN_VARIANCE, MeanAndVariance, max_of_normals, normal_cdf},
    turn::Turn,
};

/// Assuming play for points underrates a player's chance. Assuming that they know the rivals' final
/// totals overrates it. Real best play is about this far from the first figure toward the second.
const BEST_PLAY_WEIGHT: f64 = 0.5;

/// The weight to use instead when every player plays to win, since they cancel part of each other's
/// gain. Players who are behind also gamble, which multiplies the variance by [`VARIANCE_FACTOR`].
/// Both numbers were fitted to Yatzy.
const BEST_PLAY_WEIGHT_FOR_ALL: f64 = 0.35;
const VARIANCE_FACTOR: f64 = 1.06;

/// Playing for a known target gains about this many standard deviations of the total.
const TARGET_GAIN: f64 = 0.22;

/// With more rounds than this to go, the differences in estimated variance between marks are mostly
/// error, so they get less weight.
const TRUSTED_ROUNDS: f64 = 6.0;

/// How much chance the points of a perfect card are worth. This makes a player go for points when
/// the race is as good as decided.
const TIE_BREAK_WEIGHT: f64 = 1e-3;

/// Everyone's chance before a turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    /// Whether the chances are exact, as opposed to estimated.
    pub exact: bool,
    /// The chance of each player who is still in the game, in the order of their seats.
    pub by_player: Vec<f64>,
}

enum Method<'a> {
    Solved(&'a RaceSolution),
    /// The card has few open boxes, so its curves are known. `target_chances` has the probabilities
    /// that the total to reach is `first`, `first + 1` and so on.
    Endgame {
        first: Points,
        target_chances: Vec<f32>,
        best_play_weight: f64,
    },
    /// Both the total to beat and the player's own points to come are treated as normally
    /// distributed.
    Normal(MeanAndVariance),
}

/// Evaluates one player's cards by their chance in a race.
pub(crate) struct RaceEvaluator<'a> {
    oracle: &'a Oracle,
    race: Race,
    player: RacePlayer,
    method: Method<'a>,
    /// The chance that a later first roll wins the game instantly for this player, and the chance
    /// that no such roll comes for anyone.
    instant_wins: (f64, f64),
}

impl<'a> RaceEvaluator<'a> {
    /// Makes an evaluator for the current player's turn.
    pub fn new(oracle: &'a Oracle, race: &Race) -> Self {
        match oracle.solved_race(race) {
            Some(solution) => Self {
                oracle,
                race: race.clone(),
                player: race.own(),
                method: Method::Solved(solution),
                instant_wins: (0.0, 1.0),
            },
            None => Self::estimating(oracle, race, race.mover, true),
        }
    }

    fn estimating(oracle: &'a Oracle, race: &Race, own: usize, has_thrown: bool) -> Self {
        let player = race.players[own];
        let others = race
            .players
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != own);
        let rivals: Vec<_> = others.map(|(_, &rival)| rival).collect();
        let method = match (
            oracle.curves.covers(oracle.rules(), player.card) && has_few_totals(oracle, &rivals),
            race.target,
        ) {
            (true, Some(first)) => Method::Endgame {
                first,
                target_chances: vec![1.0],
                best_play_weight: 1.0,
            },
            (true, None) => {
                let (first, target_chances) = winning_totals(oracle, &rivals);
                Method::Endgame {
                    first,
                    target_chances,
                    best_play_weight: if has_thrown {
                        BEST_PLAY_WEIGHT
                    } else {
                        BEST_PLAY_WEIGHT_FOR_ALL
                    },
                }
            }
            (false, Some(target)) => Method::Normal(MeanAndVariance {
                mean: f64::from(target)
                    - 0.5
                    - TARGET_GAIN * final_total(oracle, player).variance.sqrt(),
                variance: MIN_VARIANCE,
            }),
            (false, None) => {
                let finals = rivals.iter().map(|&rival| final_total(oracle, rival));
                Method::Normal(finals.reduce(max_of_normals).expect("there is a rival"))
            }
        };
        Self {
            oracle,
            race: race.clone(),
            player,
            method,
            instant_wins: instant_wins(oracle, race, own, has_thrown),
        }
    }

    pub fn is_exact(&self) -> bool {
        match self.method {
            Method::Solved(_) => true,
            Method::Endgame { .. } => self.race.target.is_some(),
            Method::Normal(_) => false,
        }
    }

    /// Returns a function that corrects an estimated chance for rivals who play to win.
    ///
    /// Each estimate assumes that the rivals play for points, so all the players' chances would add
    /// up to more than 1. The correction never changes which of two moves is better.
    pub fn correction_for_rivals(&self) -> impl Fn(f64) -> f64 + use<> {
        let odds = |chance: f64| chance / (1.0 - chance);
        let factor = (!self.is_exact() && self.race.has_rival()).then(|| {
            odds(self.oracle.chances(&self.race).by_player[self.race.mover])
                / odds(self.before_turn())
        });
        let factor = factor
            .filter(|factor| factor.is_finite())
            .map_or(1.0, |factor| factor.clamp(0.5, 2.0));
        move |chance| {
            let chance = chance.clamp(0.0, 1.0);
            factor * chance / (factor * chance + (1.0 - chance))
        }
    }

    /// The estimated chance before the player's next turn.
    fn before_turn(&self) -> f64 {
        let card = self.player.card;
        let (own_instant_win, no_instant_win) = self.instant_wins;
        own_instant_win
            + no_instant_win
                * self.chance(&self.next_card_lookup()(card, self.oracle.value(card)), 0)
    }

    /// Works out the rest of the turn, with each move valued by its chance.
    pub fn turn(&self, rolls: Rolls) -> Turn<'a> {
        self.turn_with(rolls, 0.0)
    }

    /// Works out the rest of the turn for a computer to play. Points decide between moves of equal
    /// chance.
    pub fn turn_to_play(&self, rolls: Rolls) -> Turn<'a> {
        let rules = self.oracle.rules();
        let most = rules.max_multiplied(rules.all_boxes()).max(1);
        self.turn_with(rolls, TIE_BREAK_WEIGHT / f64::from(most))
    }

    fn turn_with(&self, rolls: Rolls, point_value: f64) -> Turn<'a> {
        let oracle = self.oracle;
        let card = self.player.card;
        let (own_instant_win, no_instant_win) = self.instant_wins;
        let mut value_source = oracle.value_source(card);
        let mut look_up = self.next_card_lookup();
        let turn = Turn::new(
            &oracle.payouts,
            card,
            rolls,
            |after| {
                let to_come = value_source.points(after);
                (to_come, look_up(after, to_come))
            },
            |mark: Mark, (to_come, later)| {
                own_instant_win
                    + no_instant_win * self.chance(later, mark.gain())
                    + point_value * (f64::from(mark.gain()) + to_come)
            },
        );
        if self.race.has_rival() {
            let most = *oracle.rules().points_to_come(card).end();
            turn.with_served_wins(1.0 + point_value * f64::from(most))
        } else {
            turn
        }
    }

    /// Returns a function that takes a card and its expected points, and looks up the data that its
    /// chance is computed from.
    fn next_card_lookup(&self) -> impl FnMut(Progress, f64) -> NextCard<'a> {
        let oracle = self.oracle;
        let card = self.player.card;
        let open = card.open().len() as f64;
        let trust = (TRUSTED_ROUNDS / open).min(1.0);
        let mut evaluator = None;
        move |after, mean| match self.method {
            Method::Solved(solution) => {
                NextCard::Solved(Box::new(solution.after(&self.race, after)))
            }
            Method::Endgame {
                best_play_weight, ..
            } => NextCard::Endgame(
                oracle.curves.best_chance(oracle.rules(), after),
                (best_play_weight < 1.0).then(|| oracle.curves.points_play(oracle, after)),
            ),
            Method::Normal(_) => {
                let (evaluator, own) = evaluator.get_or_insert_with(|| {
                    let mut evaluator = oracle.estimated().evaluator(card);
                    let own = evaluator.read(card).variance;
                    (evaluator, own)
                });
                let usual = *own * after.open().len() as f64 / open;
                let variance = usual + trust * (evaluator.read(after).variance - usual);
                NextCard::Normal(MeanAndVariance { mean, variance })
            }
        }
    }

    fn chance(&self, later: &NextCard, gain: Points) -> f64 {
        let total = self.player.total + gain;
        match (later, &self.method) {
            (NextCard::Solved(chance), _) => chance(gain),
            (
                NextCard::Endgame(best, points_play),
                Method::Endgame {
                    first,
                    target_chances,
                    best_play_weight,
                },
            ) => {
                let chance = |curve: &Curve| curve.mean(first - total, target_chances);
                let for_points = points_play
                    .as_ref()
                    .map_or(0.0, |points_play| chance(&points_play.points));
                best_play_weight * chance(best) + (1.0 - best_play_weight) * for_points
            }
            (NextCard::Normal(own), Method::Normal(rival)) => {
                let lead = f64::from(total) + own.mean - rival.mean;
                normal_cdf(lead / (VARIANCE_FACTOR * (own.variance + rival.variance)).sqrt())
            }
            _ => unreachable!("each method looks up its own kind of data"),
        }
    }
}

/// The data from which the chance on a card is computed, for each [`Method`].
enum NextCard<'a> {
    Solved(Box<dyn Fn(Points) -> f64 + 'a>),
    Endgame(Arc<Curve>, Option<Arc<PointsPlay>>),
    Normal(MeanAndVariance),
}

impl Oracle {
    pub(crate) fn solved_race(&self, race: &Race) -> Option<&RaceSolution> {
        self.race
            .as_deref()
            .filter(|solution| solution.chance(race).is_some())
    }

    /// Everyone's chance before the first throw of the turn.
    pub fn chances(&self, race: &Race) -> Chances {
        if let Some(chance) = self
            .race
            .as_ref()
            .and_then(|solution| solution.chance(race))
        {
            let of = |index| {
                if index == race.mover {
                    chance
                } else {
                    1.0 - chance
                }
            };
            return Chances {
                exact: true,
                by_player: (0..race.players.len()).map(of).collect(),
            };
        }
        let mut exact = true;
        let mut by_player: Vec<_> = (0..race.players.len())
            .map(|own| {
                let evaluator = RaceEvaluator::estimating(self, race, own, false);
                exact &= evaluator.is_exact();
                evaluator.before_turn()
            })
            .collect();
        if race.has_rival() {
            let sum: f64 = by_player.iter().sum();
            by_player.iter_mut().for_each(|chance| *chance /= sum);
        }
        Chances { exact, by_player }
    }
}

/// Computes [`RaceEvaluator::instant_wins`] by going through the remaining turns in their order.
fn instant_wins(oracle: &Oracle, race: &Race, own: usize, has_thrown: bool) -> (f64, f64) {
    let mut wins = 0.0;
    let mut no_instant_win = 1.0;
    let winning_rolls = oracle.payouts.winning_rolls.iter();
    let chance_per_turn: f64 = winning_rolls.map(|&(_, chance)| chance).sum();
    let mut open: Vec<_> = race
        .players
        .iter()
        .map(|player| player.card.open().len())
        .collect();
    open[race.mover] -= usize::from(has_thrown);
    while chance_per_turn > 0.0 && open.len() > 1 {
        let next = (0..open.len()).rev().max_by_key(|&index| open[index]);
        let Some(next) = next.filter(|&index| open[index] > 0) else {
            break;
        };
        open[next] -= 1;
        wins += if next == own {
            no_instant_win * chance_per_turn
        } else {
            0.0
        };
        no_instant_win *= 1.0 - chance_per_turn;
    }
    (wins, no_instant_win)
}
