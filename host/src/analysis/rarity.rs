//! Which dice are rare. It follows from the odds of the card's boxes, whatever they are.

use noppa_engine::{BoxId, GameState, Rules};

/// No default move throws away dice that meet an open box as seldom as this.
const PRECIOUS: f64 = 1.0 / 25.0;

/// Such dice are cheered: a straight at Yatzy is one throw in 65.
const RARE: f64 = 1.0 / 60.0;

/// And such dice even if their box is filled.
const MARVELLOUS: f64 = 1.0 / 500.0;

/// A box that has been met, and its chance in one throw of all the dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rarity {
    pub id: BoxId,
    pub chance: f64,
}

impl Rarity {
    pub fn of(rules: &Rules, id: BoxId) -> Self {
        Self {
            id,
            chance: rules[id].table().chance(),
        }
    }

    /// The rarest box that makes the dice on the table precious, if any does.
    pub fn on_table(state: &GameState) -> Option<Self> {
        let (rules, dice, offers) = (state.rules(), state.dice()?, state.legal_marks());
        let is_offered = |id| offers.iter().any(|mark| mark.id == id && mark.scores());
        let met = rules
            .all_boxes()
            .iter()
            .filter(|&id| rules[id].is_met(dice));
        met.map(|id| (Self::of(rules, id), is_offered(id)))
            .filter(|&(rarity, offered)| {
                rarity.chance <= if offered { PRECIOUS } else { MARVELLOUS }
            })
            .min_by(|(a, a_offered), (b, b_offered)| {
                a.chance.total_cmp(&b.chance).then(b_offered.cmp(a_offered))
            })
            .map(|(rarity, _)| rarity)
    }

    pub fn is_worth_a_cheer(&self) -> bool {
        self.chance > 0.0 && self.chance <= RARE
    }
}
