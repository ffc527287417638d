//! Grading a single move.

use noppa_engine::{Action, GameState, Move, Points, Position};

use super::{DecisionKind, Grade};
use crate::{Advice, Choice, Hint, Objective, Oracle, Question, oracle::mean_turn_points};

/// Where a player's dice came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiceSource {
    /// The program threw the dice, so every throw is known.
    Thrown,
    /// The player typed the dice in, and may have given only a turn's last throw. A mark is then
    /// only compared with other marks.
    Real,
}

/// Which losses count against a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GradedBy {
    /// Only the loss in this objective counts.
    Only(Objective),
    /// Both lost points and lost chance count.
    Both,
}

/// The options for grading one player's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GradingOptions {
    pub dice: DiceSource,
    pub graded_by: GradedBy,
    /// The total to reach, for a player who has no rival.
    pub target: Option<Points>,
    /// Whether to compute chances and hints as well, which takes longer.
    pub is_detailed: bool,
}

impl GradingOptions {
    pub fn for_points(dice: DiceSource) -> Self {
        Self {
            dice,
            graded_by: GradedBy::Only(Objective::Points),
            target: None,
            is_detailed: false,
        }
    }

    /// The question that the current player faced when they chose this action.
    pub fn question(self, game: &GameState, action: Action) -> Option<Question> {
        let objective = match self.graded_by {
            GradedBy::Only(objective) => objective,
            GradedBy::Both => Objective::Points,
        };
        let question = Question::of(game, objective, self.target)?;
        Some(Question {
            race: question.race.filter(|_| self.is_detailed),
            marks_only: self.dice == DiceSource::Real && matches!(action, Action::Mark(_)),
            ..question
        })
    }
}

/// A move that was made, compared with the best move.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// The move's index in the game's history.
    pub action_index: usize,
    /// The round, counted from 1.
    pub round: usize,
    /// The position in which the move was made.
    pub position: Position,
    /// Whether the roll number is certain. With real dice, earlier throws may not have been
    /// entered, so fewer rolls may really have been left.
    pub is_roll_known: bool,
    /// The move made, with its cost.
    pub made: Choice,
    /// The best move for `measure`.
    pub best: Choice,
    /// The objective that the player played for.
    pub aim: Objective,
    /// The objective that the move is measured by. It is normally `aim`. It is the chance if both
    /// objectives count and only the chance suffered.
    pub measure: Objective,
    /// The overall grade, by every objective that counts.
    pub grade: Grade,
    pub by_points: Grade,
    pub by_chance: Option<Grade>,
    /// The best few moves and the move that was made, if [`GradingOptions::is_detailed`] is set.
    pub hint: Option<Hint>,
}

impl Decision {
    /// Whether the move was best for points, which the player aimed for, but lost some chance.
    pub fn is_missed_chance(&self) -> bool {
        self.measure != self.aim
    }

    /// Whether the move fell short of the player's own aim. A missed chance did not.
    pub fn is_mistake(&self) -> bool {
        self.grade > Grade::Best && !self.is_missed_chance()
    }

    /// The size of the loss, for ranking mistakes. One point counts like one percent of chance,
    /// which is about right in an even game of Yatzy.
    pub fn weight(&self) -> f64 {
        match self.measure {
            Objective::Points => self.made.cost,
            Objective::Chance => 100.0 * self.made.chance_cost,
        }
    }

    pub fn kind(&self) -> DecisionKind {
        DecisionKind::of(self.made.play, self.best.play, self.position.rolls.made)
    }
}

impl Oracle {
    /// Grades an action of the current player, or returns `None` if it is not a legal move. The
    /// game must have the oracle's rules.
    pub fn decision(
        &self,
        game: &GameState,
        action: Action,
        options: GradingOptions,
    ) -> Option<Decision> {
        let action = game.as_recorded(action);
        let question = options.question(game, action)?;
        let position = question.position;
        self.rules()
            .moves(position)
            .map(Move::action)
            .find(|&legal| legal == action)?;
        let hint = options
            .is_detailed
            .then(|| self.hint(&question, Hint::MOVES, Some(action)));
        let advice: Advice = hint
            .as_ref()
            .map_or_else(|| self.answer(&question), |hint| hint.advice.clone());
        let made = advice.find(action)?;
        let rules = self.rules();
        let mean_turn_points = mean_turn_points(rules, rules.start(), self.value(rules.start()));
        let by_points = Grade::by_points(made, mean_turn_points, advice.exact);
        let by_chance = Grade::by_chance(made);
        let measure = match options.graded_by {
            GradedBy::Both if by_points == Grade::Best && by_chance > Some(Grade::Best) => {
                Objective::Chance
            }
            _ => advice.objective,
        };
        let grade = match (options.graded_by, by_chance) {
            (GradedBy::Both, Some(by_chance)) => by_chance.max(by_points),
            (GradedBy::Only(Objective::Chance), Some(by_chance)) => by_chance,
            _ => by_points,
        };
        Some(Decision {
            grade,
            action_index: game.history().len(),
            round: game.round(),
            position,
            is_roll_known: !question.marks_only
                || position.rolls.left == 0
                || game.roll_matters(position.dice),
            made,
            best: advice.best_for(measure),
            aim: advice.objective,
            measure,
            by_points,
            by_chance,
            hint,
        })
    }

    /// Returns the move that an action would make and the best move for points, each with its cost.
    pub fn made_and_best(
        &self,
        game: &GameState,
        action: Action,
        dice: DiceSource,
    ) -> Option<(Choice, Choice)> {
        let decision = self.decision(game, action, GradingOptions::for_points(dice))?;
        Some((decision.made, decision.best))
    }
}
