//! What the game asks of libraries: everything, some members of their families, or a check.

use std::{
    num::NonZero,
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
    time::Duration,
};

use noppa_engine::{DiceSet, Limits, SIDES};

use super::{
    Combination, Defect, Failure, Family, Tabulated, Term, cache::Memo, child_output::Heard,
    protocol::Request, supervise, supervise::TICK,
};
use crate::support::text::{Localized, excerpt, t};

/// Why a family has given no member.
#[derive(Clone, Debug)]
pub enum Unmade {
    /// It has none with those numbers, for this reason.
    Declined(Localized),
    /// Its library broke down.
    Failed(Failure),
}

impl Unmade {
    /// Tells a player why a family has not given this member.
    pub fn explain(&self, member: &Term, family: &Family) -> String {
        let (term, example) = (excerpt(&member.to_string()), family.term.to_string());
        match self {
            Self::Declined(reason) => t!(
                "when-declined",
                term = term,
                reason = reason.get(),
                example = example
            ),
            Self::Failed(failure) => t!(
                "when-failed",
                term = term,
                cause = failure.defect.to_string()
            ),
        }
    }
}

/// Turns libraries into tables.
#[derive(Clone, Debug, Default)]
pub struct Tabulator {
    /// The game's own executable.
    pub program: PathBuf,
    /// The most dice to make tables for.
    pub most_dice: u8,
    /// How long a plugin may take over one answer.
    pub deadline: Duration,
    /// Where the answers of sound libraries are kept, if they are.
    pub memos: Option<PathBuf>,
}

impl Tabulator {
    /// Tabulates the combinations of some libraries, and their families' examples.
    pub fn tabulate_all(&self, paths: &[&Path], sides: u8) -> Vec<Result<Tabulated, Failure>> {
        let count = self.most_dice;
        let request = Request::whole(DiceSet { count, sides });
        side_by_side(paths, |path| self.tabulate(path, request.clone()))
    }

    /// Tabulates, for one set of dice, some members from each of some libraries.
    pub(super) fn make_all(
        &self,
        wanted: &[(&Path, Vec<Term>)],
        dice: DiceSet,
    ) -> Vec<Vec<Result<Combination, Unmade>>> {
        side_by_side(wanted, |(path, members)| {
            let request = Request {
                dice: vec![dice.count],
                sides: dice.sides,
                trace: false,
                members: members.clone(),
            };
            self.make(path, request)
        })
    }

    /// Tabulates one library for its author: for any number of dice that a game can have,
    /// noting the roll on which it fails, and also refusing a combination that is useless
    /// and a family that breaks down on numbers that it did not expect.
    pub fn check(&self, path: &Path) -> Result<Tabulated, Failure> {
        let traced = |sides| Request {
            trace: true,
            ..Request::whole(DiceSet {
                count: Limits::CEILING.dice,
                sides,
            })
        };
        let mut request = traced(SIDES);
        let mut tabulated = self.tabulate(path, request.clone())?;
        // A combination for other dice is judged on those.
        while let Some(sides) = tabulated
            .combinations
            .iter()
            .filter_map(|each| each.needs_sides)
            .max()
        {
            let others = self.tabulate(path, traced(sides))?.combinations;
            for (own, other) in tabulated.combinations.iter_mut().zip(others) {
                if own.needs_sides.is_some() && !other.tables.is_empty() {
                    *own = other;
                }
            }
            for own in &mut tabulated.combinations {
                own.needs_sides
                    .take_if(|needed| *needed >= sides || !own.tables.is_empty());
            }
        }
        for combination in tabulated.specimens() {
            let defect = match &combination.tables {
                tables if tables.is_empty() => Defect::NeverFits,
                tables if tables.values().all(|table| table.max() == 0) => Defect::NeverMet,
                _ => continue,
            };
            let api_version = Some(tabulated.api_version.clone());
            return Err(Failure {
                api_version,
                ..defect(combination.id.clone()).into()
            });
        }
        request.members = tabulated.families.iter().flat_map(odd_members).collect();
        for (term, made) in request.members.iter().zip(self.make(path, request.clone())) {
            if let Err(Unmade::Failed(failure)) = made {
                let defect = Defect::Member(term.to_string(), Box::new(failure.defect));
                return Err(Failure { defect, ..failure });
            }
        }
        Ok(tabulated)
    }

    fn tabulate(&self, path: &Path, request: Request) -> Result<Tabulated, Failure> {
        let (heard, ending) = self.ask(path, request);
        ending.map(|()| heard.tabulated)
    }

    /// Gives what a library has answered before, or else asks a child. A check always asks.
    fn ask(&self, path: &Path, request: Request) -> (Heard, Result<(), Failure>) {
        let folder = self.memos.as_ref().filter(|_| !request.trace);
        let memo = folder.and_then(|folder| Memo::of(folder, &self.program, path, &request));
        if let Some(heard) = memo.as_ref().and_then(Memo::recall) {
            return (heard, Ok(()));
        }
        let (heard, ending) = supervise::run(&self.program, path, request, self.deadline);
        if let (Some(memo), Ok(())) = (memo, &ending) {
            memo.keep(&heard.transcript);
        }
        (heard, ending)
    }

    /// A member that ends the child fails alone, and a new child is asked for the rest.
    fn make(&self, path: &Path, request: Request) -> Vec<Result<Combination, Unmade>> {
        let (wanted, mut made) = (request.members.len(), Vec::new());
        while made.len() < wanted {
            let rest = Request {
                members: request.members[made.len()..].to_vec(),
                ..request.clone()
            };
            let (heard, ending) = self.ask(path, rest);
            let answered = heard.members.into_iter();
            made.extend(answered.map(|member| member.map_err(Unmade::Declined)));
            if made.len() < wanted {
                let failure = ending.err().unwrap_or_else(|| Defect::Garbled.into());
                // These faults take long to show, so they are not waited for once a member.
                let is_slow = matches!(
                    failure.defect,
                    Defect::TimedOut | Defect::Flood | Defect::Memory
                );
                let failed = if is_slow { wanted } else { made.len() + 1 };
                made.resize(failed, Err(Unmade::Failed(failure)));
            }
        }
        made
    }
}

/// Numbers that players will try, and that a family's author may not have thought of.
fn odd_members(Family { term, .. }: &Family) -> Vec<Term> {
    let (example, rest) = (&term.numbers[..], &term.numbers[1..]);
    let other_first = [0, 1, 12].map(|first| [&[first], rest].concat());
    let other_count = [rest.to_vec(), [example, &[1]].concat()];
    let lists = other_first.into_iter().chain(other_count);
    lists
        .map(|numbers| term.with_numbers(numbers))
        .filter(Term::has_sound_numbers)
        .collect()
}

/// Runs a child for each job at about the same time, so that hung ones share one deadline.
fn side_by_side<J: Sync, T: Send>(jobs: &[J], run: impl Fn(&J) -> T + Sync) -> Vec<T> {
    let at_once = 2 * thread::available_parallelism().map_or(1, NonZero::get);
    let (finished, one_finished) = mpsc::channel();
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for (index, job) in jobs.iter().enumerate() {
            if index >= at_once {
                // Wait for a turn, but not behind a plugin that may never end.
                let _ = one_finished.recv_timeout(TICK);
            }
            let (finished, run) = (finished.clone(), &run);
            workers.push(scope.spawn(move || {
                let result = run(job);
                let _ = finished.send(());
                result
            }));
        }
        workers
            .into_iter()
            .map(|worker| worker.join().expect("supervising does not panic"))
            .collect()
    })
}
