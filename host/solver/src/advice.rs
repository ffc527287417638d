//! Advice, which ranks every legal move of a position.

use noppa_engine::{Action, GameState, Move, Points, Position, Progress, Rolls};

use crate::{
    Oracle, Race,
    race::RaceEvaluator,
    turn::{ROUNDING, Turn},
};

/// Chances are stored in single precision, so a relative difference below this is rounding error.
const CHANCE_ROUNDING: f64 = 5e-7;

/// A difference in chance below this is not worth mentioning to a player.
const NOTABLE_CHANCE: f64 = 0.001;

/// What a player plays for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Objective {
    /// The highest expected total.
    #[default]
    Points,
    /// The best chance in a [`Race`]. Without a race, this means playing for points.
    Chance,
}

/// A request for advice on one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub position: Position,
    /// If there is a race, each move also gets a chance. The race's current player must have the
    /// position's card.
    pub race: Option<Race>,
    pub objective: Objective,
    /// Whether the player will not throw again, so that marks are only compared with other marks.
    pub marks_only: bool,
}

impl Question {
    pub fn for_points(position: Position) -> Self {
        Self {
            position,
            race: None,
            objective: Objective::Points,
            marks_only: false,
        }
    }

    /// The question that the current player faces, if there are dice on the table. `target` is only
    /// used for a player who has no rival.
    pub fn of(game: &GameState, objective: Objective, target: Option<Points>) -> Option<Self> {
        Some(Self {
            race: Race::of(game, target),
            objective,
            ..Self::for_points(game.position()?)
        })
    }

    /// The race, if the objective is the chance in it.
    pub(crate) fn race_to_play_for(&self) -> Option<&Race> {
        self.race
            .as_ref()
            .filter(|_| self.objective == Objective::Chance)
    }
}

/// A legal move and how good it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub play: Move,
    /// The expected points still to come after this move, if the rest of the game is played for
    /// points. This turn's mark is included.
    pub expected: f64,
    /// How many expected points this move loses against the best move for points.
    pub cost: f64,
    /// The chance in the race after this move, if there is a race.
    pub chance: Option<f64>,
    /// How much chance this move loses against the best move for the chance.
    pub chance_cost: f64,
}

impl Choice {
    /// How much this move loses against the best move for an objective.
    pub fn loss(self, objective: Objective) -> f64 {
        match objective {
            Objective::Points => self.cost,
            Objective::Chance => self.chance_cost,
        }
    }

    /// Whether this move leaves no chance at all, although the best move had a notable one.
    pub fn gives_up_last_chance(self) -> bool {
        self.chance == Some(0.0) && self.chance_cost >= NOTABLE_CHANCE
    }
}

/// Every legal move of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Whether the points are exact, as opposed to estimated.
    pub exact: bool,
    /// Whether the chances are exact, or `None` if there is no race.
    pub chances_exact: Option<bool>,
    /// The objective that the moves are ranked by.
    pub objective: Objective,
    /// The moves, best first. There is always at least one. Ties are settled by the other
    /// objective, and then marks come before keeps and keeps before announcements.
    pub moves: Vec<Choice>,
}

impl Advice {
    pub fn best(&self) -> Choice {
        self.moves[0]
    }

    pub fn best_for(&self, objective: Objective) -> Choice {
        let best = self.moves.iter().min_by(|a, b| rank(**a, **b, objective));
        *best.expect("a position has a move")
    }

    /// Returns the best move for points and the best move for the chance, if the first loses a
    /// notable amount of chance.
    pub fn disagreement(&self) -> Option<[Choice; 2]> {
        let both = [Objective::Points, Objective::Chance].map(|each| self.best_for(each));
        (both[0].chance_cost >= NOTABLE_CHANCE).then_some(both)
    }

    /// Whether the figures that rank the moves are exact.
    pub fn is_ranked_exactly(&self) -> bool {
        match self.objective {
            Objective::Points => self.exact,
            Objective::Chance => self.chances_exact == Some(true),
        }
    }

    /// The move that this action makes, if it is legal.
    pub fn find(&self, action: Action) -> Option<Choice> {
        let mut moves = self.moves.iter().copied();
        moves.find(|choice| choice.play.action() == action)
    }

    /// Keeps only the marks, for a player who will not throw again. Their costs are then measured
    /// against the best mark.
    #[must_use]
    pub fn marks_only(mut self) -> Self {
        self.moves
            .retain(|choice| matches!(choice.play, Move::Mark(_)));
        self.ranked()
    }

    fn ranked(mut self) -> Self {
        let most = |of: fn(&Choice) -> f64| self.moves.iter().map(of).fold(f64::MIN, f64::max);
        let points = most(|choice| choice.expected);
        let chance = most(|choice| choice.chance.unwrap_or(0.0));
        let unless_rounding = |cost: f64, rounding: f64| if cost > rounding { cost } else { 0.0 };
        for choice in &mut self.moves {
            choice.cost = unless_rounding(points - choice.expected, ROUNDING);
            choice.chance_cost = unless_rounding(
                chance - choice.chance.unwrap_or(0.0),
                chance * CHANCE_ROUNDING,
            );
        }
        self.moves.sort_by(|a, b| rank(*a, *b, self.objective));
        self
    }
}

fn rank(a: Choice, b: Choice, objective: Objective) -> std::cmp::Ordering {
    let by = |objective| a.loss(objective).total_cmp(&b.loss(objective));
    by(objective)
        .then(by(Objective::Points))
        .then(by(Objective::Chance))
}

impl Oracle {
    /// Ranks every legal move of a position by expected points.
    pub fn advise(&self, position: Position) -> Advice {
        self.answer(&Question::for_points(position))
    }

    /// Ranks every legal move by the question's objective.
    pub fn answer(&self, question: &Question) -> Advice {
        let position @ Position {
            progress,
            dice,
            rolls,
            ..
        } = question.position;
        let evaluator = question
            .race
            .as_ref()
            .map(|race| RaceEvaluator::new(self, race));
        let for_chance = evaluator
            .as_ref()
            .map(|evaluator| (evaluator.turn(rolls), evaluator.correction_for_rivals()));
        let for_points = self.turn(progress, rolls);
        let choice = |play| Choice {
            play,
            expected: for_points.worth(play, dice, rolls),
            cost: 0.0,
            chance: for_chance
                .as_ref()
                .map(|(turn, corrected)| corrected(turn.worth(play, dice, rolls))),
            chance_cost: 0.0,
        };
        let advice = Advice {
            exact: self.is_exact(progress) && for_points.is_complete(),
            chances_exact: evaluator
                .as_ref()
                .map(|evaluator| evaluator.is_exact() && for_points.is_complete()),
            objective: question
                .race_to_play_for()
                .map_or(Objective::Points, |_| Objective::Chance),
            moves: self.rules().moves(position).map(choice).collect(),
        };
        if question.marks_only {
            advice.marks_only()
        } else {
            advice.ranked()
        }
    }

    /// Works out the rest of a turn for the chance in `race`, or for points if there is no race.
    pub(crate) fn turn_for(&self, race: Option<&Race>, card: Progress, rolls: Rolls) -> Turn<'_> {
        match race {
            Some(race) => RaceEvaluator::new(self, race).turn_to_play(rolls),
            None => self.turn(card, rolls),
        }
    }
}
