//! The tutorial's combination that scores by its own rarity.

use noppa_plugin_api::{Combination, Dice, DiceSet, Texts, export_combinations};

struct AllDifferent;

/// The chance that one throw shows no face twice: each die must miss those before it.
fn chance(set: DiceSet) -> f64 {
    let misses = |before| f64::from(set.sides - before) / f64::from(set.sides);
    (0..set.count).map(misses).product()
}

impl Combination for AllDifferent {
    fn id(&self) -> &str {
        "all-different"
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let [name, condition, scoring] = match language {
            "en" => ["All different", "no face twice", "2 divided by its chance"],
            "fi" => ["Kaikki eri", "ei kahta samaa", "2 per todennäköisyys"],
            _ => return None,
        };
        Some(Texts::new(name, condition, scoring))
    }

    fn fits(&self, set: DiceSet) -> bool {
        (2..=set.sides).contains(&set.count)
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        let met = dice.highest_with(2, &[]).is_none();
        met.then(|| (2.0 / chance(dice.set())).round() as u32)
    }
}

export_combinations![AllDifferent];
