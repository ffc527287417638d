//! What each way to end a turn does to a chance: exactly where the race is solved, and otherwise
//! by what is known of each player's points to come.

use std::sync::Arc;

use noppa_engine::{Mark, Points, Progress, Rolls};

use super::{
    Race, RaceSolution, Runner,
    card_curves::Course,
    curve::Curve,
    rivals::{bars_of, final_total, has_few_totals},
};
use crate::{
    Oracle,
    normal::{LEAST_VARIANCE, Spread, higher_of, normal_below},
    turn::Turn,
};

/// A player who goes for points makes too little of a chance, and one who knew the rivals' final
/// totals too much. Best play is about this far from the first to the second.
const FORESIGHT: f64 = 0.5;

/// Where all play to win, they take some of that from each other, and those behind gamble so that
/// totals spread this much more than points alone would have it. Both are fitted at Yatzy.
const FORESIGHT_OF_ALL: f64 = 0.35;
const WIDENING: f64 = 1.06;

/// Playing for a known target is worth about so many standard deviations of the total.
const TARGET_GAIN: f64 = 0.22;

/// With more rounds than these to go, what the estimate makes of the variance after one mark or
/// another is more and more its own error, and counts for less.
const TRUSTED_ROUNDS: f64 = 6.0;

/// The chance that a perfect card's points are worth to a player. It makes them go for points
/// when the race is as good as decided.
const PRIDE: f64 = 1e-3;

/// Everyone's chance before a turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    /// Whether they are exact or estimated.
    pub exact: bool,
    /// Of those present, in the order of their seats.
    pub of_runners: Vec<f64>,
}

enum Method<'a> {
    Solved(&'a RaceSolution),
    /// The card has few boxes left. The total that it must reach is `first` or one of those after
    /// it, with these chances.
    Endgame {
        first: Points,
        bars: Vec<f32>,
        foresight: f64,
    },
    /// The total that it must beat is taken to be normal, and so are its own points to come.
    Normal(Spread),
}

/// Judges the cards of one runner.
pub(crate) struct Judge<'a> {
    oracle: &'a Oracle,
    race: Race,
    runner: Runner,
    method: Method<'a>,
    /// The chance that a later first roll wins the game for this runner, and that none does for anyone.
    sudden: (f64, f64),
}

impl<'a> Judge<'a> {
    /// For the turn of the player to move.
    pub fn new(oracle: &'a Oracle, race: &Race) -> Self {
        match oracle.solved_race(race) {
            Some(solution) => Self {
                oracle,
                race: race.clone(),
                runner: race.own(),
                method: Method::Solved(solution),
                sudden: (0.0, 1.0),
            },
            None => Self::estimating(oracle, race, race.mover, true),
        }
    }

    fn estimating(oracle: &'a Oracle, race: &Race, own: usize, has_thrown: bool) -> Self {
        let runner = race.runners[own];
        let others = race
            .runners
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != own);
        let rivals = Vec::from_iter(others.map(|(_, &rival)| rival));
        let method = match (
            oracle.curves.covers(oracle.rules(), runner.card) && has_few_totals(oracle, &rivals),
            race.target,
        ) {
            (true, Some(first)) => Method::Endgame {
                first,
                bars: vec![1.0],
                foresight: 1.0,
            },
            (true, None) => {
                let (first, bars) = bars_of(oracle, &rivals);
                Method::Endgame {
                    first,
                    bars,
                    foresight: if has_thrown {
                        FORESIGHT
                    } else {
                        FORESIGHT_OF_ALL
                    },
                }
            }
            (false, Some(target)) => Method::Normal(Spread {
                mean: f64::from(target)
                    - 0.5
                    - TARGET_GAIN * final_total(oracle, runner).variance.sqrt(),
                variance: LEAST_VARIANCE,
            }),
            (false, None) => {
                let finals = rivals.iter().map(|&rival| final_total(oracle, rival));
                Method::Normal(finals.reduce(higher_of).expect("there is a rival"))
            }
        };
        Self {
            oracle,
            race: race.clone(),
            runner,
            method,
            sudden: sudden_wins(oracle, race, own, has_thrown),
        }
    }

    pub fn is_exact(&self) -> bool {
        match self.method {
            Method::Solved(_) => true,
            Method::Endgame { .. } => self.race.target.is_some(),
            Method::Normal(_) => false,
        }
    }

    /// An estimate takes the rivals to play for points, so everyone's would add up to more than 1.
    /// This turns one into the chance among rivals who play to win, and keeps the order of any two.
    pub fn among_equals(&self) -> impl Fn(f64) -> f64 + use<> {
        let odds = |chance: f64| chance / (1.0 - chance);
        let factor = (!self.is_exact() && self.race.has_rival()).then(|| {
            odds(self.oracle.chances(&self.race).of_runners[self.race.mover])
                / odds(self.before_turn())
        });
        let factor = factor
            .filter(|factor| factor.is_finite())
            .map_or(1.0, |it| it.clamp(0.5, 2.0));
        move |chance| {
            let chance = chance.clamp(0.0, 1.0);
            factor * chance / (factor * chance + (1.0 - chance))
        }
    }

    /// An estimate's chance before the runner's next turn.
    fn before_turn(&self) -> f64 {
        let (card, (sudden, quiet)) = (self.runner.card, self.sudden);
        sudden + quiet * self.chance(&self.foresight()(card, self.oracle.value(card)), 0)
    }

    /// The rest of the turn, worth its chance.
    pub fn turn(&self, rolls: Rolls) -> Turn<'a> {
        self.turn_with(rolls, 0.0)
    }

    /// The rest of the turn as it is played: for the chance, and among equal ones for points.
    pub fn turn_to_play(&self, rolls: Rolls) -> Turn<'a> {
        let rules = self.oracle.rules();
        let most = rules.most_multiplied(rules.all_boxes()).max(1);
        self.turn_with(rolls, PRIDE / f64::from(most))
    }

    fn turn_with(&self, rolls: Rolls, a_point: f64) -> Turn<'a> {
        let (oracle, card) = (self.oracle, self.runner.card);
        let (sudden, quiet) = self.sudden;
        let (mut forecast, mut foresee) = (oracle.forecast(card), self.foresight());
        Turn::new(
            &oracle.payouts,
            card,
            rolls,
            |after| {
                let to_come = forecast.points(after);
                (to_come, foresee(after, to_come))
            },
            |mark: Mark, (to_come, later)| {
                sudden
                    + quiet * self.chance(later, mark.gain())
                    + a_point * (f64::from(mark.gain()) + to_come)
            },
        )
    }

    /// From a card and the points that are expected on it, to what its chance depends on.
    fn foresight(&self) -> impl FnMut(Progress, f64) -> Later<'a> {
        let (oracle, card) = (self.oracle, self.runner.card);
        let open = card.open().len() as f64;
        let trust = (TRUSTED_ROUNDS / open).min(1.0);
        let mut gauge = None;
        move |after, mean| match self.method {
            Method::Solved(solution) => Later::Solved(Box::new(solution.after(&self.race, after))),
            Method::Endgame { foresight, .. } => Later::Endgame(
                oracle.curves.best_chance(oracle.rules(), after),
                (foresight < 1.0).then(|| oracle.curves.course(oracle, after)),
            ),
            Method::Normal(_) => {
                let (gauge, own) = gauge.get_or_insert_with(|| {
                    let mut gauge = oracle.estimated().gauge(card);
                    let own = gauge.read(card).variance;
                    (gauge, own)
                });
                let usual = *own * after.open().len() as f64 / open;
                let variance = usual + trust * (gauge.read(after).variance - usual);
                Later::Normal(Spread { mean, variance })
            }
        }
    }

    fn chance(&self, later: &Later, gain: Points) -> f64 {
        let total = self.runner.total + gain;
        match (later, &self.method) {
            (Later::Solved(chance), _) => chance(gain),
            (
                Later::Endgame(best, course),
                Method::Endgame {
                    first,
                    bars,
                    foresight,
                },
            ) => {
                let chance = |curve: &Curve| curve.mean(first - total, bars);
                let for_points = course.as_ref().map_or(0.0, |course| chance(&course.points));
                foresight * chance(best) + (1.0 - foresight) * for_points
            }
            (Later::Normal(own), Method::Normal(rival)) => {
                let lead = f64::from(total) + own.mean - rival.mean;
                normal_below(lead / (WIDENING * (own.variance + rival.variance)).sqrt())
            }
            _ => unreachable!("each method foresees its own kind"),
        }
    }
}

/// What is foreseen of a card.
enum Later<'a> {
    Solved(Box<dyn Fn(Points) -> f64 + 'a>),
    Endgame(Arc<Curve>, Option<Arc<Course>>),
    Normal(Spread),
}

impl Oracle {
    pub(crate) fn solved_race(&self, race: &Race) -> Option<&RaceSolution> {
        (self.race.as_deref()).filter(|solution| solution.chance(race).is_some())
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
                of_runners: (0..race.runners.len()).map(of).collect(),
            };
        }
        let mut exact = true;
        let mut of_runners = Vec::from_iter((0..race.runners.len()).map(|own| {
            let judge = Judge::estimating(self, race, own, false);
            exact &= judge.is_exact();
            judge.before_turn()
        }));
        if race.has_rival() {
            let sum: f64 = of_runners.iter().sum();
            of_runners.iter_mut().for_each(|chance| *chance /= sum);
        }
        Chances { exact, of_runners }
    }
}

/// See [`Judge::sudden`].
fn sudden_wins(oracle: &Oracle, race: &Race, own: usize, has_thrown: bool) -> (f64, f64) {
    let (mut wins, mut quiet, a_turn) = (0.0, 1.0, oracle.payouts.winning_chance);
    let mut open = Vec::from_iter(race.runners.iter().map(|runner| runner.card.open().len()));
    open[race.mover] -= usize::from(has_thrown);
    while a_turn > 0.0 && open.len() > 1 {
        let next = (0..open.len()).rev().max_by_key(|&index| open[index]);
        let Some(next) = next.filter(|&index| open[index] > 0) else {
            break;
        };
        open[next] -= 1;
        wins += if next == own { quiet * a_turn } else { 0.0 };
        quiet *= 1.0 - a_turn;
    }
    (wins, quiet)
}
