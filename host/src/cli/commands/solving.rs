//! The commands that put the solver to work.

use std::time::Duration;

use anyhow::{Result, anyhow};
use noppa_engine::Points;
use noppa_solver::{Control, Objective, Question, Race};

use crate::cli::{
    args::{Advise, RulesFlags, Simulate, SolverFlags},
    output::Output,
};
use crate::{
    analysis::Solver,
    app::App,
    game::players,
    output::{json::coach, view, view::advice},
    support::{report::usage_error, text::t},
};

impl SolverFlags {
    pub fn solver(&self, app: &App) -> Solver {
        let Solver { mut budget, cache } = app.solver();
        budget.memory = self
            .max_memory
            .map_or(budget.memory, |megabytes| u64::from(megabytes) << 20);
        budget.time = self
            .max_seconds
            .map_or(budget.time, |seconds| Duration::from_secs(seconds.into()));
        Solver {
            budget,
            cache: cache.filter(|_| !self.no_cache),
        }
    }

    /// The limit holds for all work of this process.
    pub fn control(&self) -> Control {
        if let Some(threads) = self.threads {
            Control::limit_process(threads.into());
        }
        Control::new()
    }
}

/// A target, or without one a duel.
pub fn solve_race(
    app: &App,
    out: Output,
    rules: &RulesFlags,
    need: Option<Points>,
    flags: &SolverFlags,
) -> Result<()> {
    let (rulebook, solver) = (rules.resolve(app)?, flags.solver(app));
    let start = rulebook.rules.start();
    let race = need.map_or_else(
        || Race::duel(start, start, 0),
        |need| Race::to_target(start, need),
    );
    let chance = solver
        .chance(&rulebook.rules, &race, &flags.control())
        .map_err(|error| anyhow!(advice::unsolved(error, solver.budget)))?;
    let json = match race.need() {
        Some(need) => coach::SolvedRace::Target {
            need,
            chance,
            exact: true,
        },
        None => coach::SolvedRace::Duel {
            first_wins: chance,
            exact: true,
        },
    };
    out.message(json, &view::chances::solved(&rulebook, &race, chance))
}

pub fn solve(app: &App, out: Output, rules: &RulesFlags, flags: &SolverFlags) -> Result<()> {
    let (rulebook, solver) = (rules.resolve(app)?, flags.solver(app));
    let expected = solver
        .expected_total(&rulebook.rules, &flags.control())
        .map_err(|error| anyhow!(advice::unsolved(error, solver.budget)))?;
    out.message(
        coach::Solved {
            expected_score: expected,
            exact: true,
        },
        &advice::solved(&rulebook, expected),
    )
}

pub fn advise(app: &App, out: Output, flags: &Advise) -> Result<()> {
    let chosen = flags.rules.choose(app)?;
    let dice = chosen.read_dice(&flags.dice.join(" "))?;
    let rulebook = chosen.resolve_for(app, dice)?;
    let position = flags
        .position
        .position(&rulebook, dice)
        .map_err(usage_error)?;
    let question = Question {
        race: flags
            .race
            .race(&rulebook, position.progress)
            .map_err(usage_error)?,
        objective: Objective::Chance,
        ..Question::for_points(position)
    };
    let has_rival = question.race.as_ref().is_some_and(Race::has_rival);
    if has_rival && position.rolls.made == 1 && rulebook.rules.wins_at_once(dice) {
        return Err(usage_error(t!("advise-already-won")));
    }
    let solver = flags.solver.solver(app);
    let hint = solver.advise(&rulebook.rules, &question, &flags.solver.control());
    let hint = hint.map_err(|error| anyhow!(advice::not_advised(error, solver.budget)))?;
    out.either(
        || coach::hint(&rulebook.rules, &hint),
        |width| advice::grid(&rulebook, &hint, width),
    )
}

pub fn simulate(app: &App, out: Output, flags: &Simulate) -> Result<()> {
    let players = players::parse(&flags.players, app.limits()).map_err(usage_error)?;
    let levels = players.into_iter().map(|player| {
        player
            .computer
            .ok_or_else(|| usage_error(t!("simulate-person", name = player.name)))
    });
    let levels = levels.collect::<Result<Vec<_>>>()?;
    let rulebook = flags.rules.resolve(app)?;
    let results = flags.solver.solver(app).simulate(
        &rulebook.rules,
        &levels,
        flags.games,
        flags.seed,
        &flags.solver.control(),
    )?;
    out.either(
        || coach::simulation(&rulebook.rules, &results),
        |width| view::odds::simulation(&rulebook, &results, width),
    )
}

pub fn odds(app: &App, out: Output, rules: &RulesFlags, flags: &SolverFlags) -> Result<()> {
    let rulebook = rules.choose_boxes(app)?.resolve(app)?;
    let odds = flags.solver(app).odds(
        &rulebook.rules,
        flags.max_seconds.is_some(),
        &flags.control(),
    );
    out.either(
        || coach::odds(&rulebook.rules, &odds),
        |width| view::odds::odds(&rulebook, &odds, width),
    )
}
