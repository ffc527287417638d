//! One move, judged.

use noppa_engine::{Action, GameState, Move, Points, Position};

use super::{DecisionKind, Grade};
use crate::{Advice, Choice, Hint, Objective, Oracle, Question};

/// Where a player's dice came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiceSource {
    /// The program threw them, so every throw is known.
    Thrown,
    /// The player typed them in, perhaps only the last of a turn. A mark is then judged only
    /// against other marks.
    Real,
}

/// What counts against a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GradedBy {
    /// What a move loses of this objective.
    Only(Objective),
    /// What it loses of either.
    Both,
}

/// How one player is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GradingOptions {
    pub dice: DiceSource,
    pub graded_by: GradedBy,
    /// The total to reach, for one who has no rival.
    pub target: Option<Points>,
    /// Whether to find the chances and the reasons too, which takes longer.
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

    /// What the player to move has answered with this action.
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

/// A move that was made, beside the best one.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// How many actions the game had before it.
    pub action_index: usize,
    /// The round, counted from 1.
    pub round: usize,
    /// What the player saw.
    pub position: Position,
    /// If not, earlier throws of the turn may have gone untold, and fewer rolls been left.
    pub is_roll_known: bool,
    /// The move made, with its cost.
    pub made: Choice,
    /// The best move for `measure`.
    pub best: Choice,
    /// What the player played for.
    pub aim: Objective,
    /// The objective that it counts by: the player's own, or the chance if both count and only that
    /// has suffered.
    pub measure: Objective,
    /// By all that counts against the player.
    pub grade: Grade,
    pub by_points: Grade,
    pub by_chance: Option<Grade>,
    /// The best few moves and the one made, where the terms are in full.
    pub hint: Option<Hint>,
}

impl Decision {
    /// Whether it served the player's aim of points, and only the chance suffered.
    pub fn is_missed_chance(&self) -> bool {
        self.measure != self.aim
    }

    /// What it loses by its measure. A point is taken for a percent, as in an even game of Yatzy.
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
    /// Judges an action of the player to move, or gives `None` if it is no legal move. The game
    /// must have the oracle's rules.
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
        let mean_turn_points = self.value(rules.start()) / rules.boxes().len() as f64;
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

    /// What an intended action costs the player to move in points, and then the best move.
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
