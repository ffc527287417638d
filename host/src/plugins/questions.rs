//! The child's questions to a library. Each check is made of everything before the next
//! begins, so that an author who is told of a fault knows that the earlier ones passed.

use std::{
    cell::Cell,
    collections::BTreeMap,
    path::Path,
    time::{Duration, Instant},
};

use noppa_engine::{DiceSet, Hand, MAX_SIDES, MIN_SIDES, Points};
use noppa_plugin_api::{
    MAX_POINTS, abi,
    abi::{BoxedFamily, Combinations},
};

use super::{
    Check, Defect, MAX_NAME_LENGTH, Term,
    error::Question,
    library,
    library::Refusal,
    protocol::{Answers, Frame, Request},
    tabulated,
};
use crate::support::{text, text::Localized};

// Points that a plugin may give must fit a score table.
const _: () = assert!(MAX_POINTS <= noppa_engine::MAX_POINTS as u32);

const HEARTBEAT: Duration = Duration::from_millis(50);

/// A combination to ask, with the numbers that made it if it is a family's.
struct Subject {
    combination: abi::Boxed,
    numbers: Vec<u32>,
}

/// What a combination has said of each roll, by number of dice.
type Scores = BTreeMap<u8, Vec<Option<u32>>>;

/// Asks a library what the game wants to know, and sends the answers.
pub fn ask(path: &Path, request: &Request, send: fn(&Frame)) -> Result<(), Defect> {
    let opened = library::open(path).map_err(|refusal| match refusal {
        Refusal::CannotOpen(reason) => Defect::CannotOpen(reason),
        Refusal::NotAPlugin => Defect::NotAPlugin,
        Refusal::Incompatible(version) => Defect::Incompatible(version),
    })?;
    send(&Frame::Opened(opened.api_version));
    let faces = |roll: Hand| roll.faces().map(|face| face.pips().into()).collect();
    let asker = Asker {
        rolls: request
            .dice_sets()
            .map(|dice| (dice.count, dice.rolls().map(faces).collect()))
            .collect(),
        sides: request.sides,
        trace: request.trace,
        last_heard: Instant::now().into(),
        send,
    };
    asker.begin(Check::Ids);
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
    last_heard: Cell<Instant>,
    send: fn(&Frame),
}

impl Asker {
    fn ask_library(
        &self,
        combinations: Combinations,
        families: &[BoxedFamily],
    ) -> Result<(), Defect> {
        tabulated::check_ids(
            &Vec::from_iter(combinations.iter().map(abi::Boxed::id)),
            &Vec::from_iter(families.iter().map(BoxedFamily::id)),
        )?;

        self.begin(Check::Texts);
        let plain = |combination| Subject {
            combination,
            numbers: Vec::new(),
        };
        let mut subjects: Vec<Subject> = combinations.into_iter().map(plain).collect();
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
            subjects.push(member(family, &term).map_err(|_| Defect::BadExample(term.id))?);
        }

        let mut titles = titles.into_iter();
        for answers in self.tabulate(&subjects)? {
            (self.send)(&if answers.term.is_member() {
                let title = titles.next().flatten();
                Frame::Family(title.unwrap_or_else(|| answers.texts[0].clone()), answers)
            } else {
                Frame::Combination(answers)
            });
        }
        Ok(())
    }

    fn ask_member(&self, families: &[BoxedFamily], term: &Term) -> Result<(), Defect> {
        self.begin(Check::Texts);
        let family = families
            .iter()
            .find(|family| family.id() == term.id.as_str());
        (self.send)(&match member(family.ok_or(Defect::Replaced)?, term) {
            Ok(subject) => Frame::Member(self.tabulate(&[subject])?.remove(0)),
            Err(reason) => Frame::Declined(reason),
        });
        Ok(())
    }

    fn tabulate(&self, subjects: &[Subject]) -> Result<Vec<Answers>, Defect> {
        let mut all: Vec<Answers> = subjects
            .iter()
            .map(|subject| self.describe(subject))
            .collect();
        all.iter().try_for_each(tabulated::check_texts)?;

        self.begin(Check::Answers);
        let scores = |(subject, answers): (&Subject, &Answers)| {
            let of_rolls = |&dice: &u8| {
                let rolls = self.rolls[&dice].iter();
                (
                    dice,
                    rolls
                        .map(|roll| self.score(subject, &answers.term, roll))
                        .collect(),
                )
            };
            answers.tables.keys().map(of_rolls).collect()
        };
        let scores: Vec<Scores> = subjects.iter().zip(&all).map(scores).collect();

        self.begin(Check::PointsInRange);
        let tables = all.iter().zip(&scores);
        let tables = tables.map(|(answers, scores)| self.tables(&answers.term, scores));
        let tables: Vec<_> = tables.collect::<Result<_, _>>()?;

        self.begin(Check::Steady);
        for ((subject, answers), scores) in subjects.iter().zip(&all).zip(&scores) {
            self.ask_again(subject, answers, scores)?;
        }
        for (answers, tables) in all.iter_mut().zip(tables) {
            answers.tables = tables;
        }
        Ok(all)
    }

    /// All but the points: an empty table stands for each number of dice that fits.
    fn describe(
        &self,
        Subject {
            combination,
            numbers,
        }: &Subject,
    ) -> Answers {
        let term = Term {
            id: combination.id().into(),
            numbers: numbers.clone(),
        };
        self.announce(&term, &[]);
        let mut texts: [Localized; 3] = Default::default();
        for language in text::languages() {
            if let Some(told) = combination.texts(language.into()).into_option() {
                for (text, words) in texts
                    .iter_mut()
                    .zip([told.name, told.condition, told.scoring])
                {
                    text.0.insert(language.to_owned(), words.into());
                }
            }
        }
        let fitting = self
            .rolls
            .keys()
            .copied()
            .filter(|&dice| combination.fits(dice.into(), self.sides.into()));
        let tables: BTreeMap<_, _> = fitting.map(|dice| (dice, Vec::new())).collect();
        let is_unplayed = tables.is_empty() && numbers.is_empty();
        Answers {
            needs_sides: is_unplayed.then(|| self.other_sides(combination)).flatten(),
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

    fn tables(&self, term: &Term, scores: &Scores) -> Result<BTreeMap<u8, Vec<Points>>, Defect> {
        let entry = |(roll, &score): (&Vec<u32>, &Option<u32>)| match score {
            None => Ok(0),
            Some(points @ 1..=MAX_POINTS) => Ok(points as Points),
            Some(points) => Err(Defect::Points {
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

    fn ask_again(&self, subject: &Subject, first: &Answers, scores: &Scores) -> Result<(), Defect> {
        let unsteady = |roll: &[u32]| Defect::Unsteady {
            id: first.term.to_string(),
            roll: roll.to_vec(),
        };
        if self.describe(subject) != *first {
            return Err(unsteady(&[]));
        }
        for (dice, scores) in scores {
            // Backwards this time, so that state which repeats in a cycle shows too.
            for (roll, &score) in self.rolls[dice].iter().zip(scores).rev() {
                if self.score(subject, &first.term, roll) != score {
                    return Err(unsteady(roll));
                }
            }
        }
        Ok(())
    }

    fn begin(&self, check: Check) {
        if self.trace {
            (self.send)(&Frame::Checking(check));
        }
    }

    fn announce(&self, term: &Term, roll: &[u32]) {
        if self.trace || self.last_heard.get().elapsed() > HEARTBEAT {
            (self.send)(&Frame::Asking(Question {
                id: term.to_string(),
                roll: roll.to_vec(),
            }));
            self.last_heard.set(Instant::now());
        }
    }
}

/// A family's member, or its reason for having none.
fn member(family: &BoxedFamily, term: &Term) -> Result<Subject, Localized> {
    let made = family.member(term.numbers[..].into()).into_result();
    Ok(Subject {
        combination: made.map_err(localized)?,
        numbers: term.numbers.clone(),
    })
}

fn localized(phrase: abi::Phrase) -> Localized {
    let pairs = phrase
        .into_iter()
        .map(|pair| (pair.0.into(), pair.1.into()));
    Localized(pairs.collect())
}
