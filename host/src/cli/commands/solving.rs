//! The commands that run the solver: `solve`, `advise`, `simulate` and `odds`.

use std::time::Duration;

use anyhow::{Result, anyhow};
use noppa_solver::{Control, Objective, Question, Race};
use serde_json::json;

use crate::analysis::Solver;
use crate::app::App;
use crate::bots;
use crate::cli::args::{Advise, Odds, Simulate, Solve, SolverFlags};
use crate::cli::output::Output;
use crate::output::json::coach;
use crate::output::view::{self, advice};
use crate::support::report::usage_error;
use crate::support::text::t;

impl SolverFlags {
    pub fn solver(&self, app: &App) -> Solver {
        let Solver { mut budget, cache } = app.solver();
        if let Some(megabytes) = self.max_memory {
            budget.memory = u64::from(megabytes) << 20;
        }
        if let Some(seconds) = self.max_seconds {
            budget.time = Duration::from_secs(seconds.into());
        }
        Solver {
            budget,
            cache: cache.filter(|_| !self.no_cache),
        }
    }

    /// Applies `--threads` to the whole process, and returns a control for the work.
    pub fn control(&self) -> Control {
        if let Some(threads) = self.threads {
            Control::limit_process(threads.into());
        }
        Control::new()
    }
}

/// Solves the chance of reaching `--need`, the chance in a `--duel`, or else the expected total.
pub fn solve(app: &App, out: Output, flags: &Solve) -> Result<()> {
    let rulebook = flags.rules.resolve(app)?;
    let rules = &rulebook.rules;
    let solver = flags.solver.solver(app);
    let control = flags.solver.control();
    let unsolved = |error| anyhow!(advice::unsolved(error, solver.budget));
    let race = match flags.need {
        Some(need) => Race::to_target(rules.start(), need),
        None if flags.duel => Race::duel(rules.start(), rules.start(), 0),
        None => {
            let expected_score = solver.expected_total(rules, &control).map_err(unsolved)?;
            let json = json!({ "expected_score": expected_score, "exact": true });
            return out.message(json, &advice::solved(&rulebook, expected_score));
        }
    };
    let chance = solver.chance(rules, &race, &control).map_err(unsolved)?;
    let json = match race.need() {
        Some(need) => json!({ "need": need, "chance": chance, "exact": true }),
        None => json!({ "first_wins": chance, "exact": true }),
    };
    out.message(json, &view::chances::solved(&rulebook, &race, chance))
}

pub fn advise(app: &App, out: Output, flags: &Advise) -> Result<()> {
    let chosen = flags.rules.choose(app)?;
    let dice = chosen.parse_dice(&flags.dice.join(" "))?;
    let rulebook = chosen.resolve_for(app, dice)?;
    let position = flags.position.position(&rulebook, dice);
    let position = position.map_err(usage_error)?;
    let race = flags.race.race(&rulebook, position.progress);
    let question = Question {
        race: race.map_err(usage_error)?,
        objective: Objective::Chance,
        ..Question::for_points(position)
    };
    let has_rival = question.race.as_ref().is_some_and(Race::has_rival);
    if has_rival && position.rolls.latest().counts_as() == 1 && rulebook.rules.wins_at_once(dice) {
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
    let entries = bots::Entry::parse_all(&flags.players, app.limits()).map_err(usage_error)?;
    let rulebook = flags.rules.resolve(app)?;
    let patience = Duration::from_secs(flags.bot_seconds.into());
    let results = flags.solver.solver(app).simulate(
        &rulebook.rules,
        bots::start(entries, &rulebook, patience)?,
        flags.games,
        flags.seed,
        &flags.solver.control(),
    )?;
    out.either(
        || coach::simulation(&rulebook.rules, &results),
        |width| view::odds::simulation(&rulebook, &results, width),
    )
}

pub fn odds(app: &App, out: Output, flags: &Odds) -> Result<()> {
    let rulebook = flags.rules.choose_boxes(app)?.resolve(app)?;
    let solver = flags.solver.solver(app);
    let is_patient = flags.solver.max_seconds.is_some();
    let odds = solver.odds(&rulebook.rules, is_patient, &flags.solver.control());
    out.either(
        || coach::odds(&rulebook.rules, &odds),
        |width| view::odds::odds(&rulebook, &odds, width),
    )
}
