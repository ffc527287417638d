//! Choosing one term of a condition from lists: a family and its numbers, or a combination.

use std::collections::HashSet;
use std::io;

use anyhow::{bail, ensure};
use noppa_engine::{DiceSet, Limits, ScoreTable, Wanted};
use noppa_plugin_api::{MAX_NUMBER, MAX_NUMBERS};

use super::rule_editor::RuleEditor;
use crate::analysis::table_odds;
use crate::menus::widgets::heading::{Heading, titled};
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::question;
use crate::output::view;
use crate::plugins::{Catalogue, Combination, Family, MemberError, Term};
use crate::support::text::{self, percent, t};

/// Chooses terms for a box that is being invented.
pub struct TermChooser<'a> {
    /// The catalogue for dice with this number of sides.
    pub catalogue: &'a Catalogue,
    pub limits: Limits,
    /// The number of dice that count. Choosing a family that needs another number changes it.
    pub dice: u8,
    /// The number of dice that are thrown if only some of them count, and otherwise 0.
    pub min_thrown: u8,
    pub sides: u8,
    pub rolls: u8,
}

#[derive(Clone, PartialEq)]
enum MenuItem {
    Finished(Term),
    /// A term that may take more numbers.
    Unfinished(Term),
    TypeNumbers,
}

impl<'a> TermChooser<'a> {
    /// A chooser for the dice of the rules that are being edited.
    pub fn new(editor: &'a RuleEditor) -> Self {
        let (spec, limits) = (&editor.spec, editor.limits);
        let DiceSet { count, sides } = spec.counted_dice(limits);
        Self {
            catalogue: editor.catalogue.with_sides(sides),
            limits,
            dice: count,
            min_thrown: spec.mechanisms.counted.map_or(0, |_| spec.dice(limits)),
            sides,
            rolls: spec.rolls(limits),
        }
    }

    pub fn dice_set(&self, count: u8) -> DiceSet {
        DiceSet {
            count,
            sides: self.sides,
        }
    }

    /// The dice that are thrown when `counted` dice count.
    pub fn thrown(&self, counted: u8) -> DiceSet {
        self.dice_set(counted.max(self.min_thrown))
    }

    /// Asks for a term. Esc gives `None`.
    pub fn choose(&mut self, heading: &Heading) -> io::Result<Option<Term>> {
        let mut families: Vec<&Family> = self
            .catalogue
            .families()
            .map(|(family, _)| family)
            .collect();
        families.sort_by_key(|family| family.title.get());
        let mut menu = Menu::new();
        for (index, family) in families.iter().enumerate() {
            let example = t!("invent-such-as", example = family.example.condition.get());
            menu.item(family.title.get(), Some(index)).value(example);
        }
        menu.item(t!("invent-existing"), None);
        let mut selected = None;
        while let Some(family_index) = menu.choose_from(heading, &mut selected)? {
            let term = match family_index {
                Some(index) => self.choose_member(families[index])?,
                None => self.choose_combination()?,
            };
            if term.is_some() {
                return Ok(term);
            }
        }
        Ok(None)
    }

    fn choose_combination(&self) -> io::Result<Option<Term>> {
        let mut menu = Menu::new();
        for combination in self.catalogue.combinations() {
            if combination.tables.contains_key(&self.dice) {
                menu.item(combination.name.get(), Term::from_id(&combination.id))
                    .value(combination.condition.get());
            }
        }
        menu.choose(&titled(t!("setup-combinations")))
    }

    /// Asks for a member of a family. If no member suits the dice, it first offers other dice.
    fn choose_member(&mut self, family: &Family) -> io::Result<Option<Term>> {
        let current = self.dice;
        let has_members = |&dice: &u8| !self.continuations(family, None, 0, dice).is_empty();
        if !has_members(&current) {
            let max_dice = self.limits.dice.min(DiceSet::max_count(self.sides));
            let counts: Vec<u8> = (1..=max_dice).filter(has_members).collect();
            let mut menu = Menu::new();
            for &dice in &counts {
                menu.item(t!("invent-play-with", dice), dice);
            }
            let heading =
                titled(family.title.get()).with([t!("invent-other-dice", dice = current)]);
            let mut nearest = counts.iter().copied().find(|&dice| dice > current);
            match menu.choose_from(&heading, &mut nearest)? {
                Some(dice) => self.dice = dice,
                None if counts.is_empty() => {}
                None => return Ok(None),
            }
        }
        let term = self.choose_numbers(family, None, 0)?;
        if term.is_none() {
            self.dice = current;
        }
        Ok(term)
    }

    /// Asks for the term's number at `index`, and then for the later ones. `so_far` has the
    /// earlier numbers.
    fn choose_numbers(
        &self,
        family: &Family,
        so_far: Option<&Term>,
        index: usize,
    ) -> io::Result<Option<Term>> {
        let continuations = self.continuations(family, so_far, index, self.dice);
        if continuations.is_empty() {
            return match so_far {
                Some(term) => Ok(Some(term.clone())),
                None => self.ask_numbers(family),
            };
        }
        let mut menu = Menu::new();
        let mut add = |term: &Term, prefix: String, item| {
            if let Some(member) = self.combination(term, self.dice) {
                let table = member.table_for(self.dice_set(self.dice));
                let table = table.widened(self.thrown(self.dice), Wanted::Most);
                let chance = percent(table_odds(table, self.rolls).one_turn, 1);
                let condition = member.condition.get();
                menu.item(format!("{prefix:>2} {chance:>7}  {condition}"), item);
            }
        };
        if let Some(term) = so_far {
            add(term, "OK".to_owned(), MenuItem::Finished(term.clone()));
        }
        for term in &continuations {
            let number = term.numbers[index].to_string();
            add(term, number, MenuItem::Unfinished(term.clone()));
        }
        menu.item(t!("invent-type-numbers"), MenuItem::TypeNumbers);
        let text = if so_far.is_some() {
            t!("invent-next-number")
        } else {
            t!("invent-first-number")
        };
        let meaning = (family.term.numbers.len() > 1).then(|| self.meaning_of_numbers(family));
        let heading = titled(family.title.get())
            .with(meaning.unwrap_or_default())
            .with([text]);
        let like_example = continuations
            .into_iter()
            .find(|term| so_far.is_none() && term.numbers[0] == family.term.numbers[0]);
        let mut selected = like_example.map(MenuItem::Unfinished);
        while let Some(item) = menu.choose_from(&heading, &mut selected)? {
            let term = match item {
                MenuItem::Finished(term) => Some(term),
                MenuItem::Unfinished(term) => {
                    self.choose_numbers(family, Some(&term), index + 1)?
                }
                MenuItem::TypeNumbers => self.ask_numbers(family)?,
            };
            if term.is_some() {
                return Ok(term);
            }
        }
        Ok(None)
    }

    /// The members that begin with the first `index` numbers of `so_far`, score differently from
    /// it and from each other, and are met by some rolls but not by all.
    ///
    /// A family cannot list its members, so every number is tried as the term's last one. If that
    /// finds nothing, every number is tried with the rest of the example's numbers after it.
    fn continuations(
        &self,
        family: &Family,
        so_far: Option<&Term>,
        index: usize,
        dice: u8,
    ) -> Vec<Term> {
        let earlier = so_far.map_or(&[][..], |term| &term.numbers[..index]);
        let highest = u32::from(dice * self.sides);
        let rest_of_example = family.term.numbers.get(index + 1..).unwrap_or_default();
        let table = |term: &Term| {
            let member = self.combination(term, dice)?;
            Some(member.table_for(self.dice_set(dice)))
        };
        let is_selective = |table: &ScoreTable| table.max() > 0 && table.points().contains(&0);
        for ending in [&[], rest_of_example] {
            let numbers = (1..=highest).map(|number| [earlier, &[number], ending].concat());
            let mut terms: Vec<Term> = numbers
                .map(|numbers| family.term.with_numbers(numbers))
                .filter(Term::has_valid_numbers)
                .collect();
            self.catalogue.prepare(&terms, dice);
            let mut seen: HashSet<ScoreTable> = so_far.and_then(table).into_iter().collect();
            terms.retain(|term| {
                table(term).is_some_and(|table| is_selective(&table) && seen.insert(table))
            });
            if !terms.is_empty() {
                return terms;
            }
        }
        Vec::new()
    }

    fn ask_numbers(&self, family: &Family) -> io::Result<Option<Term>> {
        let heading = titled(family.title.get())
            .with(self.meaning_of_numbers(family))
            .with([t!("invent-ask-numbers")]);
        question::ask(&heading, |typed| {
            let words = typed.split([' ', ',']).filter(|word| !word.is_empty());
            let numbers: Result<Vec<u32>, _> = words.map(str::parse).collect();
            let term = family.term.with_numbers(numbers.unwrap_or_default());
            ensure!(
                term.has_valid_numbers(),
                t!("invent-bad-numbers", count = MAX_NUMBERS, most = MAX_NUMBER)
            );
            match self.catalogue.find(&term, self.dice) {
                Some(Err(error)) => bail!(error.explain(&term, family)),
                _ => Ok(term),
            }
        })
    }

    /// Says what a family's numbers mean, in the family's own words and by its example. A family
    /// describes its numbers when it refuses too many of them, so it is given too many here.
    fn meaning_of_numbers(&self, family: &Family) -> Vec<String> {
        let too_many = family.term.with_numbers(vec![1; MAX_NUMBERS]);
        let own_words = match self.catalogue.find(&too_many, self.dice) {
            Some(Err(MemberError::Declined(reason))) => {
                Some(t!("invent-numbers-are", reason = reason.get()))
            }
            _ => None,
        };
        let example = t!(
            "invent-numbers-example",
            numbers = text::list(&family.term.numbers),
            rule = view::plugins::rule(&family.example)
        );
        own_words.into_iter().chain([example]).collect()
    }

    fn combination(&self, term: &Term, dice: u8) -> Option<Combination> {
        self.catalogue.find(term, dice)?.ok()
    }
}
