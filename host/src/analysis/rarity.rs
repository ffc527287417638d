//! Recognises rare dice. Rarity follows from the odds of the card's boxes, so it works for any
//! rules.

use noppa_engine::{BoxId, GameState, Rules};

/// The default move never throws away dice that score in an open box with at most this chance.
const KEEP_CHANCE: f64 = 1.0 / 25.0;

/// The same limit for a box that the dice cannot score in now, such as a filled one.
const FILLED_KEEP_CHANCE: f64 = 1.0 / 500.0;

/// Dice with at most this chance are cheered. A straight in Yatzy is one throw in 65.
const CHEER_CHANCE: f64 = 1.0 / 60.0;

/// A box that the dice meet, and the chance of meeting it in one throw of all the dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rarity {
    pub id: BoxId,
    pub chance: f64,
}

impl Rarity {
    pub fn new(rules: &Rules, id: BoxId) -> Self {
        Self {
            id,
            chance: rules[id].table().chance(),
        }
    }

    /// The rarest box that makes the dice on the table worth keeping, if there is one. Of two
    /// equally rare boxes, one that the dice can score in is preferred.
    pub fn on_table(state: &GameState) -> Option<Self> {
        let rules = state.rules();
        let dice = state.dice()?;
        let marks = state.legal_marks();
        let can_score = |id| marks.iter().any(|mark| mark.id == id && mark.scores());
        let max_chance = |id| {
            if can_score(id) {
                KEEP_CHANCE
            } else {
                FILLED_KEEP_CHANCE
            }
        };
        rules
            .all_boxes()
            .iter()
            .filter(|&id| rules[id].is_met(dice))
            .map(|id| Self::new(rules, id))
            .filter(|rarity| rarity.chance <= max_chance(rarity.id))
            .min_by(|a, b| {
                let by_chance = a.chance.total_cmp(&b.chance);
                by_chance.then(can_score(b.id).cmp(&can_score(a.id)))
            })
    }

    pub fn is_worth_a_cheer(&self) -> bool {
        self.chance > 0.0 && self.chance <= CHEER_CHANCE
    }
}
