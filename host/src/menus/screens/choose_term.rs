//! Choosing one term of a condition from lists: a family and its numbers, or a combination.

use std::{collections::HashSet, io};

use anyhow::{bail, ensure};
use noppa_engine::{DiceSet, Limits, ScoreTable, Wanted};
use noppa_plugin_api::{MAX_NUMBER, MAX_NUMBERS};

use crate::{
    analysis::table_odds,
    menus::widgets::{
        heading::{Heading, titled},
        list,
        list::aligned,
        question,
    },
    plugins::{Catalogue, Combination, Family, Term},
    support::text::{percent, t},
};

/// Chooses terms for a box that is being invented.
pub struct Chooser<'a> {
    /// That for the sides.
    pub catalogue: &'a Catalogue,
    pub limits: Limits,
    /// A family that needs another number of dice may change this.
    pub dice: u8,
    /// Where only some of the dice count, how many are thrown.
    pub fewest_thrown: u8,
    pub sides: u8,
    pub rolls: u8,
}

#[derive(Clone, PartialEq)]
enum Offer {
    Finished(Term),
    /// A member whose next number is still to be offered.
    Begun(Term),
    Typed,
}

impl Chooser<'_> {
    /// The dice that are thrown when so many count.
    pub fn thrown(&self, counted: u8) -> DiceSet {
        self.dice_set(counted.max(self.fewest_thrown))
    }

    /// A term, or `None` for Esc.
    pub fn choose(&mut self, heading: &Heading) -> io::Result<Option<Term>> {
        let mut families: Vec<&Family> = self
            .catalogue
            .families()
            .map(|(family, _)| family)
            .collect();
        families.sort_by_key(|family| family.title.get());
        let rows = families.iter().enumerate().map(|(index, family)| {
            let example = t!("invent-such-as", example = family.example.condition.get());
            (family.title.get().to_owned(), example, Some(index))
        });
        let items = aligned(
            rows.chain([(t!("invent-existing"), String::new(), None)])
                .collect(),
        );
        let mut default = None;
        while let Some(kind) = list::choose(heading, &items, default.as_ref())? {
            let term = match kind {
                Some(index) => self.member(families[index])?,
                None => self.combination()?,
            };
            if term.is_some() {
                return Ok(term);
            }
            default = Some(kind);
        }
        Ok(None)
    }

    fn combination(&self) -> io::Result<Option<Term>> {
        let combinations = self.catalogue.combinations();
        let rows = combinations
            .filter(|combination| combination.tables.contains_key(&self.dice))
            .map(|known| {
                (
                    known.name.get().to_owned(),
                    known.condition.get().to_owned(),
                    Term::from_id(&known.id),
                )
            });
        list::choose(
            &titled(t!("setup-combinations")),
            &aligned(rows.collect()),
            None,
        )
    }

    fn member(&mut self, family: &Family) -> io::Result<Option<Term>> {
        let present = self.dice;
        if self.continuations(family, None, 0, present).is_empty() {
            let counts = (1..=self.limits.dice.min(DiceSet::max_count(self.sides)))
                .filter(|&dice| !self.continuations(family, None, 0, dice).is_empty());
            let items: Vec<_> = counts
                .map(|dice| (t!("invent-play-with", dice = dice), dice))
                .collect();
            let heading =
                titled(family.title.get()).with([t!("invent-other-dice", dice = present)]);
            let nearest = items
                .iter()
                .map(|&(_, dice)| dice)
                .find(|&dice| dice > present);
            match list::choose(&heading, &items, nearest.as_ref())? {
                Some(dice) => self.dice = dice,
                None if items.is_empty() => {}
                None => return Ok(None),
            }
        }
        let term = self.numbers(family, None, 0)?;
        if term.is_none() {
            self.dice = present;
        }
        Ok(term)
    }

    /// Asks for the number at `place`, and then for those after it. The earlier ones are
    /// those of `so_far`.
    fn numbers(
        &self,
        family: &Family,
        so_far: Option<&Term>,
        place: usize,
    ) -> io::Result<Option<Term>> {
        let continuations = self.continuations(family, so_far, place, self.dice);
        if so_far.is_some() && continuations.is_empty() {
            return Ok(so_far.cloned());
        }
        let row = |term: &Term, mark: String, offer| {
            let member = self.made(term, self.dice)?;
            let chance = table_odds(
                member
                    .table_for(self.dice_set(self.dice))
                    .widened(self.thrown(self.dice), Wanted::Most),
                self.rolls,
            )
            .one_turn;
            let (chance, condition) = (percent(chance, 1), member.condition.get());
            Some((format!("{mark:>2} {chance:>7}  {condition}"), offer))
        };
        let finished =
            so_far.and_then(|term| row(term, "OK".to_owned(), Offer::Finished(term.clone())));
        let further = continuations.iter().filter_map(|term| {
            row(
                term,
                term.numbers[place].to_string(),
                Offer::Begun(term.clone()),
            )
        });
        let typed = (t!("invent-type-numbers"), Offer::Typed);
        let items: Vec<_> = finished.into_iter().chain(further).chain([typed]).collect();
        let text = if so_far.is_some() {
            t!("invent-next-number")
        } else {
            t!("invent-first-number")
        };
        let heading = titled(family.title.get()).with([text]);
        let like_example = continuations
            .iter()
            .find(|term| term.numbers[0] == family.term.numbers[0]);
        let mut default = like_example
            .filter(|_| so_far.is_none())
            .cloned()
            .map(Offer::Begun);
        while let Some(offer) = list::choose(&heading, &items, default.as_ref())? {
            let term = match &offer {
                Offer::Finished(term) => Some(term.clone()),
                Offer::Begun(term) => self.numbers(family, Some(term), place + 1)?,
                Offer::Typed => self.typed(family)?,
            };
            if term.is_some() {
                return Ok(term);
            }
            default = Some(offer);
        }
        Ok(None)
    }

    /// The members that differ from `so_far` from `place` on, and that some rolls meet but
    /// not all. A family tells only which numbers it takes, so each number is tried: as
    /// the last, or failing that before the rest of the example's.
    fn continuations(
        &self,
        family: &Family,
        so_far: Option<&Term>,
        place: usize,
        dice: u8,
    ) -> Vec<Term> {
        let earlier = so_far.map_or(&[][..], |term| &term.numbers[..place]);
        let highest = u32::from(dice * self.sides);
        let endings = [
            &[][..],
            family.term.numbers.get(place + 1..).unwrap_or_default(),
        ];
        let with_ending = |ending: &[u32]| {
            let numbers = (1..=highest).map(|number| [earlier, &[number], ending].concat());
            let mut terms: Vec<Term> = numbers
                .map(|numbers| family.term.with_numbers(numbers))
                .filter(Term::has_valid_numbers)
                .collect();
            self.catalogue.prepare(&terms, dice);
            let table = |term: &Term| Some(self.made(term, dice)?.table_for(self.dice_set(dice)));
            let mut seen: HashSet<ScoreTable> = so_far.and_then(table).into_iter().collect();
            let is_choosy = |table: &ScoreTable| table.max() > 0 && table.points().contains(&0);
            terms.retain(|term| {
                table(term).is_some_and(|table| is_choosy(&table) && seen.insert(table))
            });
            terms
        };
        endings
            .into_iter()
            .map(with_ending)
            .find(|terms| !terms.is_empty())
            .unwrap_or_default()
    }

    fn typed(&self, family: &Family) -> io::Result<Option<Term>> {
        let example = crate::support::text::list(&family.term.numbers);
        let heading =
            titled(family.title.get()).with([t!("invent-ask-numbers", example = example)]);
        question::ask(&heading, |typed| {
            let words = typed.split([' ', ',']).filter(|word| !word.is_empty());
            let numbers: Result<Vec<u32>, _> = words.map(str::parse).collect();
            let term = family.term.with_numbers(numbers.unwrap_or_default());
            ensure!(
                term.has_valid_numbers(),
                t!("invent-bad-numbers", count = MAX_NUMBERS, most = MAX_NUMBER)
            );
            match self.catalogue.find(&term, self.dice) {
                Some(Err(unmade)) => bail!(unmade.explain(&term, family)),
                _ => Ok(term),
            }
        })
    }

    pub fn dice_set(&self, count: u8) -> DiceSet {
        DiceSet {
            count,
            sides: self.sides,
        }
    }

    fn made(&self, term: &Term, dice: u8) -> Option<Combination> {
        self.catalogue.find(term, dice)?.ok()
    }
}
