//! The questions that the child asks a library. Each check covers all the combinations before the
//! next check begins, so that an author who sees an error knows that the earlier checks passed.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use noppa_engine::{DiceSet, Hand, MAX_SIDES, MIN_SIDES, Points};
use noppa_plugin_api::abi::{BoxedFamily, Combinations};
use noppa_plugin_api::{MAX_POINTS, abi};

use super::error::Question;
use super::protocol::{Answers, Frame, Request};
use super::{Check, ErrorKind, MAX_NAME_LENGTH, Term, library, tabulated};
use crate::support::text::{self, Localized};

// Points that a plugin may give must fit a score table.
const _: () = assert!(MAX_POINTS <= noppa_engine::MAX_POINTS as u32);

/// Without tracing, the child announces a question only this often, to show that it is alive.
const HEARTBEAT: Duration = Duration::from_millis(50);

/// A combination to question. If it is a member of a family, `numbers` are the member's numbers.
struct Subject {
    combination: abi::Boxed,
    numbers: Vec<u32>,
}

/// A combination's score for each roll, by number of dice.
type Scores = BTreeMap<u8, Vec<Option<u32>>>;

/// Asks a library what the game wants to know, and sends the answers.
pub fn ask(path: &Path, request: &Request, send: fn(&Frame)) -> Result<(), ErrorKind> {
    let opened = library::open(path)?;
    send(&Frame::Opened(opened.api_version));
    // A library of API 1.0 or 1.1 has no such field.
    if let Some(about) = opened.plugin.about() {
        send(&Frame::About(about.into()));
    }
    let faces = |roll: Hand| roll.faces().map(|face| face.pips().into()).collect();
    let asker = Asker {
        rolls: request
            .dice_sets()
            .map(|dice| (dice.count, dice.rolls().map(faces).collect()))
            .collect(),
        sides: request.sides,
        trace: request.trace,
        last_announced: Instant::now().into(),
        send,
    };
    asker.begin_check(Check::Ids);
    // A library of API 1.0 has no such field.
    let families = opened.plugin.families().map(|make| make());
    let families = families.unwrap_or_default();
    match &request.members[..] {
        [] => asker.ask_library(opened.plugin.combinations()(), &families),
        members => members
            .iter()
            .try_for_each(|term| asker.ask_member(&families, term)),
    }
}

struct Asker {
    /// Every roll, by number of dice.
    rolls: BTreeMap<u8, Vec<Vec<u32>>>,
    sides: u8,
    trace: bool,
    last_announced: Cell<Instant>,
    send: fn(&Frame),
}

impl Asker {
    fn ask_library(
        &self,
        combinations: Combinations,
        families: &[BoxedFamily],
    ) -> Result<(), ErrorKind> {
        let ids: Vec<_> = combinations.iter().map(abi::Boxed::id).collect();
        let family_ids: Vec<_> = families.iter().map(BoxedFamily::id).collect();
        tabulated::check_ids(&ids, &family_ids)?;

        self.begin_check(Check::Texts);
        let without_numbers = |combination| Subject {
            combination,
            numbers: Vec::new(),
        };
        let mut subjects: Vec<Subject> = combinations.into_iter().map(without_numbers).collect();
        let mut titles = Vec::new();
        for family in families {
            let term = Term {
                id: family.id().into(),
                numbers: family.example().into(),
            };
            tabulated::check_example(&term)?;
            let title = family.title().into_option().map(localized);
            if let Some(title) = &title {
                tabulated::check_text(&term, title, MAX_NAME_LENGTH)?;
            }
            titles.push(title);
            subjects.push(member(family, &term).map_err(|_| ErrorKind::BadExample(term.id))?);
        }

        let mut titles = titles.into_iter();
        for answers in self.tabulate(&subjects)? {
            let frame = if answers.term.is_member() {
                let title = titles.next().flatten();
                Frame::Family(title.unwrap_or_else(|| answers.texts[0].clone()), answers)
            } else {
                Frame::Combination(answers)
            };
            (self.send)(&frame);
        }
        Ok(())
    }

    fn ask_member(&self, families: &[BoxedFamily], term: &Term) -> Result<(), ErrorKind> {
        self.begin_check(Check::Texts);
        let family = families
            .iter()
            .find(|family| family.id() == term.id.as_str());
        let frame = match member(family.ok_or(ErrorKind::Replaced)?, term) {
            Ok(subject) => Frame::Member(self.tabulate(&[subject])?.remove(0)),
            Err(reason) => Frame::Declined(reason),
        };
        (self.send)(&frame);
        Ok(())
    }

    fn tabulate(&self, subjects: &[Subject]) -> Result<Vec<Answers>, ErrorKind> {
        let mut all: Vec<Answers> = subjects
            .iter()
            .map(|subject| self.describe(subject))
            .collect();
        all.iter().try_for_each(tabulated::check_texts)?;

        self.begin_check(Check::Answers);
        let mut scores = Vec::new();
        for (subject, answers) in subjects.iter().zip(&all) {
            let mut by_dice = Scores::new();
            for &dice in answers.tables.keys() {
                let score = |roll: &Vec<u32>| self.score(subject, &answers.term, roll);
                by_dice.insert(dice, self.rolls[&dice].iter().map(score).collect());
            }
            scores.push(by_dice);
        }

        self.begin_check(Check::PointsInRange);
        let tables = all.iter().zip(&scores);
        let tables = tables.map(|(answers, scores)| self.tables(&answers.term, scores));
        let tables: Vec<_> = tables.collect::<Result<_, _>>()?;

        self.begin_check(Check::Steady);
        for ((subject, answers), scores) in subjects.iter().zip(&all).zip(&scores) {
            self.ask_again(subject, answers, scores)?;
        }
        for (answers, tables) in all.iter_mut().zip(tables) {
            answers.tables = tables;
        }
        Ok(all)
    }

    /// Asks for everything but the points. Each number of dice that fits gets an empty table.
    fn describe(&self, subject: &Subject) -> Answers {
        let combination = &subject.combination;
        let term = Term {
            id: combination.id().into(),
            numbers: subject.numbers.clone(),
        };
        self.announce(&term, &[]);
        let mut texts: [Localized; 3] = Default::default();
        for language in text::languages() {
            if let Some(given) = combination.texts(language.into()).into_option() {
                let given = [given.name, given.condition, given.scoring];
                for (text, words) in texts.iter_mut().zip(given) {
                    text.0.insert(language.to_owned(), words.into());
                }
            }
        }
        let mut tables = BTreeMap::new();
        for &dice in self.rolls.keys() {
            if combination.fits(dice.into(), self.sides.into()) {
                tables.insert(dice, Vec::new());
            }
        }
        let may_fit_other_sides = tables.is_empty() && !term.is_member();
        Answers {
            needs_sides: may_fit_other_sides
                .then(|| self.other_sides(combination))
                .flatten(),
            term,
            place: combination.place(),
            on_general_card: combination.on_general_card(),
            texts,
            tables,
        }
    }

    /// The nearest number of sides that a combination fits, unless it is the one asked about.
    fn other_sides(&self, combination: &abi::Boxed) -> Option<u8> {
        let fits = |&sides: &u8| {
            (1..=DiceSet::max_count(sides)).any(|dice| combination.fits(dice.into(), sides.into()))
        };
        let nearest = (MIN_SIDES..=MAX_SIDES)
            .filter(fits)
            .min_by_key(|sides| sides.abs_diff(self.sides));
        nearest.filter(|&sides| sides != self.sides)
    }

    fn score(&self, subject: &Subject, term: &Term, roll: &[u32]) -> Option<u32> {
        self.announce(term, roll);
        subject
            .combination
            .score(roll.into(), self.sides.into())
            .into()
    }

    /// Checks that the scores are in range, and turns them into tables with 0 for "not met".
    fn tables(&self, term: &Term, scores: &Scores) -> Result<BTreeMap<u8, Vec<Points>>, ErrorKind> {
        let entry = |(roll, &score): (&Vec<u32>, &Option<u32>)| match score {
            None => Ok(0),
            Some(points @ 1..=MAX_POINTS) => Ok(points as Points),
            Some(points) => Err(ErrorKind::Points {
                id: term.to_string(),
                roll: roll.clone(),
                points,
            }),
        };
        let table = |(&dice, scores)| {
            let entries = self.rolls[&dice].iter().zip(scores).map(entry);
            Ok((dice, entries.collect::<Result<_, _>>()?))
        };
        scores.iter().map(table).collect()
    }

    /// Checks that a combination gives the same answers a second time.
    fn ask_again(
        &self,
        subject: &Subject,
        first: &Answers,
        scores: &Scores,
    ) -> Result<(), ErrorKind> {
        let unsteady = |roll: &[u32]| ErrorKind::Unsteady {
            id: first.term.to_string(),
            roll: roll.to_vec(),
        };
        if self.describe(subject) != *first {
            return Err(unsteady(&[]));
        }
        for (dice, scores) in scores {
            // The rolls are asked in reverse, to also catch a plugin whose state repeats in a
            // cycle.
            for (roll, &score) in self.rolls[dice].iter().zip(scores).rev() {
                if self.score(subject, &first.term, roll) != score {
                    return Err(unsteady(roll));
                }
            }
        }
        Ok(())
    }

    fn begin_check(&self, check: Check) {
        if self.trace {
            (self.send)(&Frame::Checking(check));
        }
    }

    fn announce(&self, term: &Term, roll: &[u32]) {
        if self.trace || self.last_announced.get().elapsed() > HEARTBEAT {
            (self.send)(&Frame::Asking(Question {
                id: term.to_string(),
                roll: roll.to_vec(),
            }));
            self.last_announced.set(Instant::now());
        }
    }
}

/// Asks a family for a member. The error is the family's reason for having no such member.
fn member(family: &BoxedFamily, term: &Term) -> Result<Subject, Localized> {
    let result = family.member(term.numbers[..].into()).into_result();
    Ok(Subject {
        combination: result.map_err(localized)?,
        numbers: term.numbers.clone(),
    })
}

fn localized(phrase: abi::Phrase) -> Localized {
    let pairs = phrase
        .into_iter()
        .map(|pair| (pair.0.into(), pair.1.into()));
    Localized(pairs.collect())
}
