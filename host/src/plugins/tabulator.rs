//! Tabulates whole libraries or single family members, and checks a library for its author.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use noppa_engine::{DiceSet, Limits, SIDES};

use super::cache::CacheEntry;
use super::child_output::ChildOutput;
use super::protocol::Request;
use super::supervise::TICK;
use super::{
    Combination, ErrorKind, Family, Library, PluginError, TabulatedPlugin, Term, supervise,
};
use crate::support::files::{self, Checksum};
use crate::support::text::{Localized, excerpt, t};

/// Why a family did not give the member that was asked for.
#[derive(Clone, Debug)]
pub enum MemberError {
    /// The family has no member with those numbers, for this reason.
    Declined(Localized),
    /// The family's library failed.
    Failed(PluginError),
}

impl MemberError {
    /// The message that tells a player why the family did not give this member.
    pub fn explain(&self, member: &Term, family: &Family) -> String {
        let term = excerpt(&member.to_string());
        let example = family.term.to_string();
        match self {
            Self::Declined(reason) => t!("when-declined", term, reason = reason.get(), example),
            Self::Failed(error) => t!("when-failed", term, cause = error.kind.to_string()),
        }
    }
}

/// Turns libraries into score tables.
#[derive(Clone, Debug, Default)]
pub struct Tabulator {
    /// The game's own executable.
    pub program: PathBuf,
    /// Tables are made for every number of dice up to this.
    pub max_dice: u8,
    /// How long a plugin may take to give one answer.
    pub deadline: Duration,
    /// Where the answers of working libraries are cached, or `None` if caching is off.
    pub cache_folder: Option<PathBuf>,
}

impl Tabulator {
    /// Tabulates the combinations of some libraries, and their families' examples.
    pub fn tabulate_all(
        &self,
        libraries: &[&Library],
        sides: u8,
    ) -> Vec<Result<TabulatedPlugin, PluginError>> {
        let request = Request::whole_library(self.max_dice, sides);
        run_in_parallel(libraries, |library| {
            let (output, result) = self.ask(&library.path, library.checksum, request.clone());
            result.map(|()| output.tabulated)
        })
    }

    /// Tabulates some family members of each library, for one set of dice. There is one result for
    /// each term, in the same order.
    pub(super) fn tabulate_all_members(
        &self,
        wanted: &[(&Path, Vec<Term>)],
        dice: DiceSet,
    ) -> Vec<Result<Combination, MemberError>> {
        let results = run_in_parallel(wanted, |(path, members)| {
            let request = Request {
                dice: vec![dice.count],
                sides: dice.sides,
                trace: false,
                members: members.clone(),
            };
            self.tabulate_members(path, request)
        });
        results.concat()
    }

    /// Tabulates one library for its author, for every number of dice that a game can have. An
    /// error names the roll on which the library failed. It is also an error if a combination can
    /// never score, or if a family fails on numbers that it did not expect.
    pub fn check(&self, path: &Path) -> Result<TabulatedPlugin, PluginError> {
        let traced = |sides| Request {
            trace: true,
            ..Request::whole_library(Limits::CEILING.dice, sides)
        };
        let mut request = traced(SIDES);
        let mut tabulated = self.tabulate(path, request.clone())?;
        // A combination for dice with other sides is checked with those dice.
        while let Some(sides) = tabulated
            .combinations
            .iter()
            .filter_map(|combination| combination.needs_sides)
            .max()
        {
            let others = self.tabulate(path, traced(sides))?.combinations;
            for (combination, other) in tabulated.combinations.iter_mut().zip(others) {
                if combination.needs_sides.is_some() && !other.tables.is_empty() {
                    *combination = other;
                }
            }
            for combination in &mut tabulated.combinations {
                combination
                    .needs_sides
                    .take_if(|needed| *needed >= sides || !combination.tables.is_empty());
            }
        }
        for combination in tabulated.combinations_and_examples() {
            let id = combination.id.clone();
            let kind = match &combination.tables {
                tables if tables.is_empty() => ErrorKind::NeverFits(id),
                tables if tables.values().all(|table| table.max() == 0) => ErrorKind::NeverMet(id),
                _ => continue,
            };
            let api_version = Some(tabulated.api_version.clone());
            return Err(PluginError {
                api_version,
                ..kind.into()
            });
        }
        request.members = tabulated
            .families
            .iter()
            .flat_map(unexpected_members)
            .collect();
        let results = self.tabulate_members(path, request.clone());
        for (term, result) in request.members.iter().zip(results) {
            if let Err(MemberError::Failed(error)) = result {
                let kind = ErrorKind::Member(term.to_string(), Box::new(error.kind));
                return Err(PluginError { kind, ..error });
            }
        }
        Ok(tabulated)
    }

    fn tabulate(&self, path: &Path, request: Request) -> Result<TabulatedPlugin, PluginError> {
        let (output, result) = self.ask(path, None, request);
        result.map(|()| output.tabulated)
    }

    /// Returns the cached answers of the library that has this checksum, or else starts a child.
    /// Without a checksum, the cache is not used.
    fn ask(
        &self,
        path: &Path,
        checksum: Option<Checksum>,
        request: Request,
    ) -> (ChildOutput, Result<(), PluginError>) {
        let cached = self
            .cache_folder
            .as_ref()
            .and_then(|folder| CacheEntry::new(folder, &self.program, path, checksum?, &request));
        if let Some(output) = cached.as_ref().and_then(CacheEntry::load) {
            return (output, Ok(()));
        }
        let (output, result) = supervise::run(&self.program, path, request, self.deadline);
        // The library may have been replaced since its checksum was taken.
        if let (Some(cached), Ok(())) = (cached, &result)
            && files::checksum(path).ok() == checksum
        {
            cached.store(&output.transcript);
        }
        (output, result)
    }

    /// Tabulates the requested members. If one of them crashes the child, only that member fails,
    /// and a new child is started for the rest.
    fn tabulate_members(
        &self,
        path: &Path,
        request: Request,
    ) -> Vec<Result<Combination, MemberError>> {
        let wanted = request.members.len();
        let mut members = Vec::new();
        while members.len() < wanted {
            let rest = Request {
                members: request.members[members.len()..].to_vec(),
                ..request.clone()
            };
            let (output, result) = self.ask(path, files::checksum(path).ok(), rest);
            let answered = output.members.into_iter();
            members.extend(answered.map(|member| member.map_err(MemberError::Declined)));
            if members.len() < wanted {
                let error = result.err().unwrap_or_else(|| ErrorKind::Garbled.into());
                // These errors take long to detect, so they fail all the remaining members at once.
                let is_slow = matches!(
                    error.kind,
                    ErrorKind::TimedOut | ErrorKind::Flood | ErrorKind::Memory
                );
                let failed = if is_slow { wanted } else { members.len() + 1 };
                members.resize(failed, Err(MemberError::Failed(error)));
            }
        }
        members
    }
}

/// Numbers that players will try, and that a family's author may not have thought of.
fn unexpected_members(Family { term, .. }: &Family) -> Vec<Term> {
    let example = &term.numbers[..];
    let rest = &example[1..];
    let mut lists = [0, 1, 12].map(|first| [&[first], rest].concat()).to_vec();
    lists.push(rest.to_vec());
    lists.push([example, &[1]].concat());
    let members = lists.into_iter().map(|numbers| term.with_numbers(numbers));
    members.filter(Term::has_valid_numbers).collect()
}

/// Runs all the jobs at about the same time, so that hung plugins reach their deadlines together.
fn run_in_parallel<J: Sync, T: Send>(jobs: &[J], run: impl Fn(&J) -> T + Sync) -> Vec<T> {
    let max_parallel = 2 * thread::available_parallelism().map_or(1, NonZero::get);
    let (finished, one_finished) = mpsc::channel();
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for (index, job) in jobs.iter().enumerate() {
            if index >= max_parallel {
                // Wait for an earlier job to finish, but only briefly, because it may have hung.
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
