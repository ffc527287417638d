//! Points are signed, so the engine has to refuse negative ones itself where they make no sense.

use noppa_engine::{
    Action, ActionError, Bonus, BoxDraft, BoxId, Claim, Difference, GameState, Joker, MAX_POINTS,
    MAX_THRESHOLD, MechanismError, Points, Rules, RulesDraft, RulesError, ScoreTable,
};
use serde_json::json;

use crate::sample::one_die;

fn two_boxes() -> RulesDraft {
    one_die(1, &[[1, 2, 3, 4, 5, 6]; 2]).definition().clone()
}

#[test]
fn a_table_with_negative_points_is_refused() {
    assert_eq!(ScoreTable::new(1, vec![1, 2, 3, 4, 5, -6]), None);

    let stored = |last: Points| json!({ "dice": { "count": 1, "sides": 2 }, "points": [1, last] });
    assert!(serde_json::from_value::<ScoreTable>(stored(1)).is_ok());
    assert!(serde_json::from_value::<ScoreTable>(stored(-1)).is_err());

    let negative = BoxDraft::new("a", ScoreTable::from_fn(1, |_| -1));
    let errors = Rules::new(RulesDraft::new(1, 1, vec![negative])).unwrap_err();
    assert_eq!(errors, [RulesError::BoxPoints("a".to_owned())]);
}

#[test]
fn a_bonus_with_a_threshold_or_points_past_the_limits_is_refused() {
    for (threshold, points) in [(-MAX_THRESHOLD - 1, 5), (5, -MAX_POINTS - 1)] {
        let mut draft = two_boxes();
        draft.mechanisms.bonuses = vec![Bonus::new(vec!["0".to_owned()], threshold, points)];
        let expected = RulesError::Mechanism(MechanismError::BonusTiers(0));
        assert_eq!(Rules::new(draft).unwrap_err(), [expected]);
    }
}

#[test]
fn a_joker_with_negative_extra_points_is_refused() {
    let mut draft = two_boxes();
    draft.mechanisms.joker = Some(Joker {
        trigger: "0".to_owned(),
        extra: -1,
        first: Vec::new(),
        in_full: Vec::new(),
        forced: true,
        when_struck: true,
    });
    let expected = RulesError::Mechanism(MechanismError::JokerPoints);
    assert_eq!(Rules::new(draft).unwrap_err(), [expected]);
}

#[test]
fn boxes_that_pay_far_too_much_are_refused_without_overflow() {
    let ids = ["high", "low", "times"].map(String::from);
    let table = ScoreTable::from_fn(1, |roll| Points::MAX / roll.sum());
    let boxes = ids.iter().map(|id| BoxDraft::new(id, table.clone()));
    let mut draft = RulesDraft::new(1, 1, boxes.collect());
    draft.mechanisms.bonuses = vec![Bonus::new(ids.to_vec(), 63, 50)];
    let [high, low, times] = ids;
    draft.mechanisms.difference = Some(Difference {
        high,
        low,
        times: Some(times),
    });
    let errors = Rules::new(draft).unwrap_err();
    assert!(errors.contains(&RulesError::BoxPoints("high".to_owned())));
}

#[test]
fn a_claim_of_negative_points_is_refused() {
    let mut game = GameState::new(one_die(1, &[[1, 2, 3, 4, 5, 6]]), 1);
    let id = BoxId::new(0);
    let claim = Claim::new(id, -5);
    assert_eq!(
        game.apply(Action::Points(claim), &mut ()),
        Err(ActionError::NoSuchPoints(id, -5))
    );
}
