//! The fields of each mechanism.

use noppa_engine::{Award, Card, Column, Difference, Mark, Mechanisms, Points, Rules, Tier};
use serde::Serialize;

use super::Object;
use crate::rules::Rulebook;

/// The sources that every card tells of. Others are there only under rules that have them.
pub const ALWAYS_TOLD: [Award; 2] = [Award::Bonus, Award::Joker];

pub fn sources(rules: &Rules) -> impl Iterator<Item = Award> {
    let prizes = rules.prizes();
    let is_told = move |source: &Award| {
        ALWAYS_TOLD.contains(source) || prizes.iter().any(|prize| prize.source == *source)
    };
    Award::ALL.into_iter().filter(is_told)
}

/// The keys of what a card and what a mark has earned from a source.
pub fn keys(source: Award) -> (&'static str, &'static str) {
    match source {
        Award::Joker => ("joker_extras", "joker_extra"),
        Award::Difference => ("difference", "difference"),
        Award::Bonus => ("bonus", "bonus"),
    }
}

pub fn card_awards(rules: &Rules, card: &Card) -> Object<'static, Points> {
    sources(rules)
        .map(|source| (keys(source).0, card.awarded(source)))
        .collect()
}

pub fn mark_awards(rules: &Rules, mark: Mark) -> Object<'static, Points> {
    sources(rules)
        .map(|source| (keys(source).1, mark.awarded(source)))
        .collect()
}

/// What each column of a card has added to its total.
pub fn column_totals<'a>(rules: &'a Rules, card: &Card) -> impl Iterator<Item = (&'a str, Points)> {
    let columns = rules.columns().iter().enumerate();
    columns.map(|(place, column)| (column.id.as_str(), card.total_of(rules.column(place))))
}

#[derive(Serialize)]
pub struct Fields<'a> {
    /// The lowest tier of the first bonus.
    bonus: Option<Bonus<'a, Tier>>,
    /// All of them, if there is more to tell.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bonuses: Vec<Bonus<'a, Tiers<'a>>>,
    joker: Option<Joker<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    saved_rolls: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    columns: Vec<NamedColumn<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difference: Option<&'a Difference>,
    #[serde(skip_serializing_if = "Option::is_none")]
    counted: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_turn_rolls: Option<u8>,
}

#[derive(Serialize)]
struct NamedColumn<'a> {
    #[serde(flatten)]
    column: &'a Column,
    name: &'a str,
}

#[derive(Serialize)]
struct Bonus<'a, Pays> {
    combinations: Vec<&'a str>,
    #[serde(flatten)]
    pays: Pays,
}

#[derive(Serialize)]
struct Tiers<'a> {
    tiers: &'a [Tier],
}

#[derive(Serialize)]
struct Joker<'a> {
    combination: &'a str,
    extra: Points,
    first: Vec<&'a str>,
    in_full: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forced: Option<bool>,
}

impl<'a> Fields<'a> {
    pub fn of(rulebook: &'a Rulebook) -> Self {
        let rules = &rulebook.rules;
        let Mechanisms {
            order: _,
            columns,
            counted,
            last_turn_rolls,
            difference,
            saved_rolls,
            wins,
            after: _,
            bonuses,
            joker,
        } = &rules.definition().mechanisms;
        let in_card_order = |ids: &[String]| {
            let boxes = rules
                .definition()
                .boxes
                .iter()
                .filter(|each| ids.contains(&each.id));
            boxes.map(|each| each.id.as_str()).collect()
        };
        let has_more = bonuses.iter().map(|bonus| bonus.tiers.len()).sum::<usize>() > 1;
        let in_full = bonuses.iter().map(|bonus| Bonus {
            combinations: in_card_order(&bonus.boxes),
            pays: Tiers {
                tiers: &bonus.tiers,
            },
        });
        Self {
            bonus: bonuses.first().map(|bonus| Bonus {
                combinations: in_card_order(&bonus.boxes),
                pays: bonus.tiers[0],
            }),
            bonuses: in_full.filter(|_| has_more).collect(),
            joker: joker.as_ref().map(|joker| Joker {
                combination: &joker.trigger,
                extra: joker.extra,
                first: in_card_order(&joker.first),
                in_full: in_card_order(&joker.in_full),
                forced: (!joker.forced).then_some(false),
            }),
            saved_rolls: saved_rolls.then_some(true),
            wins: wins.as_deref(),
            columns: columns
                .iter()
                .zip(&rulebook.columns)
                .map(|(column, name)| NamedColumn {
                    column,
                    name: name.get(),
                })
                .collect(),
            difference: difference.as_ref(),
            counted: *counted,
            last_turn_rolls: *last_turn_rolls,
        }
    }
}
