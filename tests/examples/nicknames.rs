//! The tutorial's plugin with several boxes from one table.

use noppa_plugin_api::{Combination, Dice, DiceSet, Texts, export_combinations};

/// The id, the name, the two dice and the points.
struct Nickname(&'static str, &'static str, [u32; 2], u32);

const BOXES: [Nickname; 3] = [
    Nickname("snake-eyes", "Snake eyes", [1, 1], 20),
    Nickname("ace-deuce", "Ace-deuce", [1, 2], 10),
    Nickname("boxcars", "Boxcars", [6, 6], 20),
];

impl Combination for Nickname {
    fn id(&self) -> &str {
        self.0
    }

    fn texts(&self, _language: &str) -> Option<Texts> {
        let Self(_, name, [low, high], points) = *self;
        let condition = format!("the two lowest dice are {low} and {high}");
        Some(Texts::new(name, condition, format!("{points} points")))
    }

    fn fits(&self, set: DiceSet) -> bool {
        set.count >= 2
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        dice.faces().starts_with(&self.2).then_some(self.3)
    }

    fn on_general_card(&self) -> bool {
        self.0 != "boxcars"
    }
}

export_combinations![BOXES];
