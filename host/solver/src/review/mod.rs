//! Reviews split a game's result into luck and choices.
//!
//! A player's expected total changes at every step. A change from a throw is luck, and a drop from
//! a move is points lost. A change from getting a more accurate value for the same card is a
//! revision. Every change is one of the three, so the parts always add up.

mod decision;
mod grade;

use noppa_engine::{Action, GameState, Points, Progress, Seat};

pub use self::{
    decision::{Decision, DiceSource, GradedBy, GradingOptions},
    grade::{DecisionKind, Grade},
};
use crate::{Cancelled, Control, Objective, Oracle, Race, turn::Lookahead};

/// The review of one player's game, in which `start + luck - lost = total + to_come`.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatReview {
    /// The expected total before the first throw, including the revisions.
    pub start: f64,
    /// How much the revisions have changed `start`.
    pub revised: f64,
    /// How much the throws added to the expected total. This includes the effect of keeps that were
    /// not entered.
    pub luck: f64,
    /// How much the player's choices took from the expected total.
    pub lost: f64,
    /// The points on the card.
    pub total: Points,
    /// The points still expected, which are 0 on a full card.
    pub to_come: f64,
    /// Every known move, in the order of play.
    pub decisions: Vec<Decision>,
    /// The expected total at the start and after each of the player's turns.
    pub expected_totals: Vec<f64>,
    /// The chance at the start and after each round, if there was a race.
    pub chances: Vec<f64>,
    /// Whether `to_come` is exact.
    is_exact: bool,
}

/// The review of a whole game, which need not be finished.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Whether all the points are exact.
    pub exact: bool,
    /// Whether all the chances are exact, or `None` if there are none.
    pub chances_exact: Option<bool>,
    /// The review of each player, in the order of play.
    pub seats: Vec<SeatReview>,
}

impl SeatReview {
    /// The moves that lost something in the player's own objective, the costliest first.
    pub fn mistakes(&self) -> Vec<&Decision> {
        let mut mistakes: Vec<_> = self
            .decisions
            .iter()
            .filter(|decision| match decision.aim {
                Objective::Points => decision.made.cost > 0.0,
                Objective::Chance => decision.grade > Grade::Best,
            })
            .collect();
        mistakes.sort_by(|a, b| b.made.loss(b.aim).total_cmp(&a.made.loss(a.aim)));
        mistakes
    }

    /// The total chance that the player's choices lost.
    pub fn chance_lost(&self) -> f64 {
        self.decisions
            .iter()
            .fold(0.0, |sum, decision| sum + decision.made.chance_cost)
    }

    fn add_luck(&mut self, to_come: f64) {
        self.luck += to_come - self.to_come;
        self.to_come = to_come;
    }

    /// Revises an estimated `to_come` to the value that this turn's throws will be measured
    /// against.
    fn begin_turn(&mut self, oracle: &Oracle, card: Progress) {
        if !std::mem::replace(&mut self.is_exact, oracle.is_exact(card)) {
            let to_come = oracle.turn(card, oracle.rules().new_turn(card)).start();
            let change = to_come - std::mem::replace(&mut self.to_come, to_come);
            self.start += change;
            self.revised += change;
        }
    }
}

impl Review {
    /// The mistakes of the wanted players, the most costly first.
    pub fn mistakes(&self, is_wanted: impl Fn(Seat) -> bool) -> Vec<(Seat, &Decision)> {
        let mut mistakes = self.moves();
        mistakes.retain(|&(seat, decision)| is_wanted(seat) && decision.is_mistake());
        mistakes.sort_by(|a, b| b.1.weight().total_cmp(&a.1.weight()));
        mistakes
    }

    /// Reviews a game. At the start of each turn, `oracle_for` is called with the player's card,
    /// and with the race if the options are detailed.
    pub fn of(
        game: &GameState,
        options: impl Fn(Seat) -> GradingOptions,
        control: &Control,
        mut oracle_for: impl FnMut(Progress, Option<&Race>) -> Oracle,
    ) -> Result<Self, Cancelled> {
        let rules = game.rules();
        let mut replay = game.rewound(0);
        let mut oracle = oracle_for(rules.start(), None);
        let start = oracle.value(rules.start());
        let exact = oracle.is_exact(rules.start());
        let unplayed = SeatReview {
            start,
            revised: 0.0,
            luck: 0.0,
            lost: 0.0,
            total: 0,
            to_come: start,
            decisions: Vec::new(),
            expected_totals: vec![start],
            chances: Vec::new(),
            is_exact: exact,
        };
        let mut review = Self {
            exact,
            chances_exact: None,
            seats: vec![unplayed; game.cards().len()],
        };
        let mut is_new_turn = true;
        for action in game.history().iter().copied().map(Some).chain([None]) {
            let seat = replay.seat();
            let card = replay.progress();
            let options = options(seat);
            if is_new_turn && !card.open().is_empty() && replay.outcome().is_none() {
                let race = Race::of(&replay, options.target).filter(|_| options.is_detailed);
                oracle = oracle_for(card, race.as_ref());
                review.exact &= Lookahead::of(rules, card, replay.rolls(), u8::MAX).is_complete();
                if replay.rolls_made() == 0 {
                    review.seats[seat.0].begin_turn(&oracle, card);
                    race.inspect(|race| review.note_chances(&replay, &oracle, race));
                }
            }
            control.check()?;
            control.set_progress(replay.history().len(), game.history().len());
            let Some(action) = action else { break };
            review.seats[seat.0].apply_action(&oracle, &mut replay, action, options);
            is_new_turn = action.marked().is_some() || !action.is_part_of_turn();
        }
        if let Some(position) = game.position() {
            review.seats[game.seat().0].add_luck(oracle.advise(position).best().expected);
        }
        review.note_result(game, options(game.seat()).target);
        Ok(review)
    }

    /// Every known move of the game, in the order of play.
    pub fn moves(&self) -> Vec<(Seat, &Decision)> {
        let seats = self.seats.iter().enumerate();
        let mut moves: Vec<_> = seats
            .flat_map(|(seat, part)| {
                part.decisions
                    .iter()
                    .map(move |decision| (Seat(seat), decision))
            })
            .collect();
        moves.sort_by_key(|(_, decision)| decision.action_index);
        moves
    }

    /// Records everyone's chance, once in each round. A player who is not in the game has a chance
    /// of 0.
    fn note_chances(&mut self, game: &GameState, oracle: &Oracle, race: &Race) {
        let rounds = game.card(game.seat()).marks().len();
        if self.seats[0].chances.len() > rounds {
            return;
        }
        let chances = oracle.chances(race);
        *self.chances_exact.get_or_insert(true) &= chances.exact;
        for part in &mut self.seats {
            part.chances.resize(rounds + 1, 0.0);
        }
        for (seat, chance) in game.present().zip(chances.by_player) {
            self.seats[seat.0].chances[rounds] = chance;
        }
    }

    fn note_result(&mut self, game: &GameState, target: Option<Points>) {
        if game.outcome().is_none() || self.chances_exact.is_none() {
            return;
        }
        for (seat, part) in game.seats().zip(&mut self.seats) {
            let has_reached = game.cards().len() == 1 && Some(part.total) >= target;
            // Rounds after the last rival left have no race, so they are filled in with the result
            // too.
            let len = part.expected_totals.len().max(part.chances.len() + 1);
            part.chances.resize(
                len,
                f64::from(has_reached || game.winners().contains(&seat)),
            );
        }
    }
}

impl SeatReview {
    /// Applies an action to the game, and records its luck and its loss for this player.
    fn apply_action(
        &mut self,
        oracle: &Oracle,
        game: &mut GameState,
        action: Action,
        options: GradingOptions,
    ) {
        let seat = game.seat();
        let before = game.progress();
        if let Some(decision) = oracle.decision(game, action, options) {
            self.add_luck(decision.made.expected + decision.made.cost);
            self.lost += decision.made.cost;
            self.to_come = decision.made.expected;
            self.decisions.push(decision);
        }
        game.apply(action, &mut ())
            .expect("a game's own history is legal");
        let card = game.card(seat);
        if let Action::Points(_) = action {
            // The dice are unknown, so no choice can be graded and the whole change counts as luck.
            let to_come = oracle.value_source(before).points(card.progress());
            self.add_luck(f64::from(card.total() - self.total) + to_come);
        }
        if action.marked().is_some() {
            let expected_total = f64::from(self.total) + self.to_come;
            self.total = card.total();
            self.to_come = expected_total - f64::from(self.total);
            self.expected_totals.push(expected_total);
        }
    }
}

impl Oracle {
    /// Splits each player's total into the expected start, luck and points lost. The game
    /// must have the oracle's rules.
    pub fn review(&self, game: &GameState, dice: DiceSource) -> Review {
        Review::of(
            game,
            |_| GradingOptions::for_points(dice),
            &Control::new(),
            |_, _| self.clone(),
        )
        .expect("nothing else can cancel this control")
    }
}
