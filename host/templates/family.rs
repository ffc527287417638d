use noppa_plugin_api::{Dice, Family, Phrase, Texts, export_combinations};

struct Above(u32);

impl Family for Above {
    const ID: &str = "above";
    const EXAMPLE: &[u32] = &[3];

    fn new(numbers: &[u32]) -> Result<Self, Phrase> {
        match *numbers {
            [face] => Ok(Self(face)),
            _ => Err("give one face".into()),
        }
    }

    fn texts(&self, _language: &str) -> Option<Texts> {
        let condition = format!("every die is above {}", self.0);
        Some(Texts::new("Above", condition, "the sum of all dice"))
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        dice.all(|face| face > self.0).then(|| dice.sum())
    }
}

export_combinations![Above::family()];

#[test]
fn a_member_scores_by_its_number() {
    let score = |face| Above(face).score(Dice::new(&[4, 5, 6], 6));
    assert_eq!((score(3), score(4)), (Some(15), None));
}
