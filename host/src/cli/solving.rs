//! The commands that put the solver to work.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use noppa_engine::Progress;
use noppa_solver::{Control, Position};
use serde_json::json;

use super::{
    args::{Advise, RulesFlags, Simulate, SolverFlags},
    output::Output,
};
use crate::{
    app::App,
    players,
    referee::Hint,
    report::{self, wrong_usage},
    rulesets::Rulebook,
    solving::Solver,
    text::t,
    typed_dice,
    view::{self, advice},
};

impl SolverFlags {
    fn solver(&self, app: &App) -> Solver {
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

    fn control(&self) -> Control {
        self.threads.map_or_else(Control::new, |threads| {
            Control::with_threads(threads.into())
        })
    }
}

pub fn solve(app: &App, out: Output, rules: &RulesFlags, flags: &SolverFlags) -> Result<()> {
    let (rulebook, solver) = (rules.resolve(app)?, flags.solver(app));
    let expected = solver
        .expected_total(&rulebook.rules, &flags.control())
        .map_err(|error| anyhow!(advice::unsolved(error, solver.budget)))?;
    out.message(
        json!({ "expected_score": expected, "exact": true }),
        &advice::solved(&rulebook, expected),
    )
}

pub fn advise(app: &App, out: Output, flags: &Advise) -> Result<()> {
    let dice = typed_dice::parse(&flags.dice.join(" ")).map_err(wrong_usage)?;
    let rulebook = flags.rules.choose(app)?.resolve_for(app, dice)?;
    let rules = &rulebook.rules;
    let progress = flags.progress(&rulebook).map_err(wrong_usage)?;
    let filled = rules
        .bonus()
        .map(|bonus| bonus.boxes - progress.open)
        .unwrap_or_default();
    let most: u32 = filled.iter().map(|id| u32::from(rules[id].max())).sum();
    let hangs_on_it = rules.bonus().is_some_and(|bonus| bonus.boxes != filled);
    match flags.bonus_progress {
        Some(sum) if sum > most => report::warn(t!("advise-bonus-impossible", most = most)),
        None if most > 0 && hangs_on_it => report::warn(t!("advise-bonus-assumed")),
        _ => {}
    }
    if flags.rolls_left >= rules.rolls() {
        return Err(wrong_usage(t!(
            "advise-rolls-left",
            most = (rules.rolls() - 1)
        )));
    }
    let oracle = flags
        .solver
        .solver(app)
        .oracle(rules, progress, &flags.solver.control());
    let hint = Hint::new(
        &oracle,
        Position {
            progress,
            dice,
            rolls_left: flags.rolls_left,
        },
        usize::MAX,
    );
    let hint = hint.ok_or_else(|| wrong_usage(t!("advise-no-boxes")))?;
    out.either(
        || json!({ "exact": hint.exact, "moves": advice::moves_json(rules, &hint) }),
        |width| advice::grid(&rulebook, &hint, width),
    )
}

impl Advise {
    fn progress(&self, rulebook: &Rulebook) -> Result<Progress, String> {
        let rules = &rulebook.rules;
        let open = match &self.open {
            Some(names) => names
                .iter()
                .filter(|name| !name.trim().is_empty())
                .map(|name| rulebook.find_box(name))
                .collect::<Result<_, _>>()?,
            None => rules.all_boxes(),
        };
        let sum = self.bonus_progress.unwrap_or(0);
        let toward_bonus = match rules.bonus() {
            Some(bonus) => sum.min(bonus.threshold),
            None if sum == 0 => 0,
            None => return Err(t!("advise-no-bonus")),
        };
        let progress = Progress {
            open,
            toward_bonus,
            joker_pays: self.joker_pays,
        };
        match rules.joker() {
            _ if open.is_empty() => Err(t!("advise-no-boxes")),
            None if self.joker_pays => Err(t!("advise-no-joker")),
            Some(joker) if self.joker_pays && open.contains(joker.trigger) => {
                Err(t!("advise-joker-open", id = rules[joker.trigger].id()))
            }
            _ => Ok(progress),
        }
    }
}

pub fn simulate(app: &App, out: Output, flags: &Simulate) -> Result<()> {
    let players = players::parse(&flags.players, app.limits()).map_err(wrong_usage)?;
    let levels = players.into_iter().map(|player| {
        player
            .computer
            .ok_or_else(|| wrong_usage(t!("simulate-person", name = player.name)))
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
        || view::odds::simulation_json(&rulebook, &results),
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
        || view::odds::odds_json(&rulebook, &odds),
        |width| view::odds::odds(&rulebook, &odds, width),
    )
}

pub fn review(app: &App, out: Output, game: Option<&str>, flags: &SolverFlags) -> Result<()> {
    let contest = match game {
        Some(typed) => app.store.find(typed)?,
        None => app
            .store
            .finished()
            .pop()
            .with_context(|| t!("no-finished-games"))?,
    };
    let review = flags.solver(app).review(&contest, &flags.control());
    out.either(
        || view::review::json(&contest, &review),
        |width| view::review::review(&contest, &review, width),
    )
}
