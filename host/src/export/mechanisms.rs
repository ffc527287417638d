//! The fields of each mechanism.

use noppa_engine::{Card, Mark, Mechanism, Mechanisms, Rules, Tier};
use serde::Serialize;

use super::Object;

/// What a card has earned from each source.
pub fn card_awards(card: &Card) -> Object<'static, u32> {
    Mechanism::AWARDING
        .into_iter()
        .map(|source| (card_key(source), card.awarded(source)))
        .collect()
}

pub(super) fn card_key(source: Mechanism) -> &'static str {
    if source == Mechanism::Joker {
        "joker_extras"
    } else {
        "bonus"
    }
}

/// What a mark has earned from each source.
pub fn mark_awards(mark: Mark) -> Object<'static, u32> {
    let key = |source| {
        if source == Mechanism::Joker {
            "joker_extra"
        } else {
            "bonus"
        }
    };
    Mechanism::AWARDING
        .into_iter()
        .map(|source| (key(source), mark.awarded(source)))
        .collect()
}

#[derive(Serialize)]
pub(super) struct Fields<'a> {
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
    extra: u16,
    first: Vec<&'a str>,
    in_full: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forced: Option<bool>,
}

impl<'a> Fields<'a> {
    pub fn of(rules: &'a Rules) -> Self {
        let Mechanisms {
            order: _,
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
        }
    }
}
