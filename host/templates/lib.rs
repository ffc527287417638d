use noppa_plugin_api::{Combination, Dice, Texts, export_combinations};

struct LuckySevens;

impl Combination for LuckySevens {
    fn id(&self) -> &str {
        "lucky-sevens"
    }

    fn texts(&self, _language: &str) -> Option<Texts> {
        let condition = "the sum is divisible by 7";
        Some(Texts::new("Lucky sevens", condition, "twice the sum"))
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        dice.sum().is_multiple_of(7).then(|| 2 * dice.sum())
    }
}

export_combinations![LuckySevens];

#[test]
fn scores_only_when_the_condition_is_met() {
    let score = |faces| LuckySevens.score(Dice::new(faces, 6));
    assert_eq!(score(&[1, 1, 3, 3, 6]), Some(28));
    assert_eq!(score(&[1, 2, 3, 3, 6]), None);
}
