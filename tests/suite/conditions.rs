//! Tests boxes that are defined by a `when` condition, and cards that change `"all"` by `with`.

use noppa::rules::RuleFile;
use noppa_engine::{DiceSet, Hand, Limits, Points};
use noppa_tests::{Sandbox, stock_catalogue};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::seeded_config;

/// A rule file whose only box, `own`, has this condition.
fn one_box(when: &str) -> String {
    format!("combinations = [{{ id = 'own', when = '{when}' }}]")
}

fn points(when: &str, roll: Hand) -> Points {
    let file = RuleFile::from_text("test", &format!("dice = {}\n{}", roll.len(), one_box(when)));
    let rulebook = file.resolve(stock_catalogue(), Limits::DEFAULT).unwrap();
    rulebook.rules.boxes()[0].table().get(roll)
}

#[test]
fn an_or_scores_its_best_term_an_and_its_first_term_and_a_not_the_sum_of_the_dice() {
    for (when, dice, expected) in [
        ("pairs-to(9)", "4455", 18),
        ("full-house or five-of-a-kind", "33333", 15),
        ("ones or sixes or twos", "11226", 6),
        ("ones and sixes", "11226", 2),
        ("sixes and ones", "11226", 6),
        ("sixes and fives", "11226", 0),
        ("not fives", "11226", 12),
        ("not not ones", "11226", 12),
        ("not ones or sixes and twos", "11226", 6),
        ("not (ones or sixes) and twos", "11226", 0),
        ("Run Of Five OR showing(1 3 4 5 6)", "13456", 19),
        // A term that does not fit the dice is never met.
        ("pairs-to(7) or ones", "16166", 2),
        ("not six-of-a-kind", "66666", 30),
        ("not face(7)", "66666", 30),
    ] {
        assert_eq!(points(when, dice.parse().unwrap()), expected, "{when}");
    }
}

/// A condition as text, and the points that it should give, which this test computes by itself.
#[derive(Clone, Debug)]
struct ScoredCondition(String, Points);

/// Random conditions, each with its points for this roll.
fn random_condition(roll: Hand) -> impl Strategy<Value = ScoredCondition> {
    let sum = roll.sum();
    let met = move |is_met: bool| if is_met { sum } else { 0 };
    let term = (1..=6u8, 0..3).prop_map(move |(face, family)| {
        let count = roll.pips().iter().filter(|&&pips| pips == face).count() as Points;
        let low = Points::from(face) * 3;
        match family {
            0 => ScoredCondition(format!("face({face})"), count * Points::from(face)),
            1 => ScoredCondition(format!("sum({low} 20)"), met((low..=20).contains(&sum))),
            _ => ScoredCondition(
                format!("showing({face}, {face})"),
                Points::from(count >= 2) * 2 * Points::from(face),
            ),
        }
    });
    term.prop_recursive(4, 12, 2, move |inner| {
        (inner.clone(), inner, 0..3).prop_map(
            move |(ScoredCondition(a, x), ScoredCondition(b, y), operator)| match operator {
                0 => ScoredCondition(format!("({a} or {b})"), x.max(y)),
                1 => ScoredCondition(format!("({a} and {b})"), if y > 0 { x } else { 0 }),
                _ => ScoredCondition(format!("not {a}"), met(x == 0)),
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn random_conditions_score_as_a_simple_evaluation_does(
        (roll, ScoredCondition(when, expected)) in (0..252usize).prop_flat_map(|index| {
            let roll = DiceSet::from(5).rolls().nth(index).unwrap();
            (Just(roll), random_condition(roll))
        }),
    ) {
        prop_assert_eq!(points(&when, roll), expected, "{}", when);
    }
}

const INVENTED: &str = r#"dice = 6
combinations = [
  { id = "nines", name = "Pairs to nine", when = "pairs-to(9)" },
  { id = "full-house", when = "full-house or five-of-a-kind" },
  { id = "colour-flush", when = "only(1, 6) or only(2, 5)", points = 35 },
  { id = "mixed", when = "sum(20, 30) and not two-pairs and not (ones or twos)" },
  { id = "all-different", when = "not of-a-kind(2)", extra = 5 },
  { id = "sixes-in-a-run", when = "sixes and (run(4) or groups(2, 2))" },
  "chance",
  { id = "second-chance", when = "chance" },
]
[bonus]
combinations = ["nines", "second-chance"]
threshold = 40
points = 10
"#;

#[test]
fn a_rule_reads_as_a_sentence_in_each_language() {
    let sandbox = Sandbox::default();
    sandbox.write("own.toml", INVENTED);
    let sentences = noppa::support::text::languages()
        .into_iter()
        .map(|language| {
            let output = sandbox.feed(
                &format!("play --rules own.toml --seed 1 --lang {language}"),
                "rules\n",
            );
            let rules = output.ok().lines().filter(|line| line.contains("; "));
            rules.map(|line| format!("{line}\n")).collect::<String>()
        });
    insta::assert_snapshot!("sentences", sentences.collect::<Vec<_>>().join("\n"));
}

#[test]
fn an_invented_game_is_played_by_the_expert_and_outlives_its_file() {
    let sandbox = Sandbox::default();
    sandbox.copy_library("above", "home/plugins/above");
    let file = sandbox.write(
        "own.toml",
        INVENTED.replace("not of-a-kind(2)", "above(2) or ones"),
    );
    let played = sandbox.run("play --json --rules own.toml --players computer:expert --seed 1");
    assert_eq!(played.events("scored").len(), 8);
    std::fs::remove_file(file).unwrap();
    sandbox.run("plugin remove above").ok();
    assert!(
        sandbox
            .run("review")
            .ok()
            .contains("Expert made no mistakes.")
    );
}

#[test]
fn an_error_in_a_condition_is_reported_with_its_column_and_a_remedy() {
    let sandbox = Sandbox::default();
    let deep = "(".repeat(17) + "ones";
    let long = "ones or ".repeat(200) + "ones";
    let numbers = format!("only({})", "1 ".repeat(17));
    for (when, offset, remedy) in [
        ("", 0, "A term is missing"),
        ("ones or", 7, "A term is missing"),
        ("ones or ()", 9, "A term is missing"),
        (
            "ones & twos",
            5,
            "Join terms with the words and, or and not",
        ),
        ("ones, twos", 4, "Join terms with the words"),
        ("ones twos", 0, "Put \"and\" or \"or\" between"),
        ("face(1) twos", 8, "Put \"and\" or \"or\" between"),
        ("ones not twos", 5, "Write \"and not\""),
        ("ones or (twos", 8, "Add a \")\""),
        ("sum(13 or ones", 3, "Add a \")\""),
        ("only(1 or 6)", 7, "Put commas between"),
        ("sum > 20", 4, "sum(21, 30)"),
        ("ones)", 4, "closes nothing"),
        ("sum(25-30)", 4, "Put commas between"),
        ("sum(10001)", 4, "from 0 to 10000"),
        ("sum()", 4, "A whole number"),
        (
            "ones or pairs-to",
            8,
            "needs its numbers in brackets: pairs-to(9)",
        ),
        ("chance(3)", 0, "takes no numbers"),
        (
            "ones or sum(30, 25)",
            8,
            "the lowest and then the highest. An example is sum(13)",
        ),
        ("not ful-house", 4, "Did you mean \"full-house\"?"),
        ("pair-to(9)", 0, "Did you mean \"pairs-to\"?"),
        ("ones or above(3)", 8, "noppa plugin add"),
        (&numbers, 37, "at most 16 numbers"),
        (&deep, 16, "at most 16 deep"),
        (&long, 1333, "at most 1000 characters"),
    ] {
        let text = one_box(when);
        let column = text.find("when = '").unwrap() + 8 + offset + 1;
        sandbox.write("own.toml", text);
        let output = sandbox.run("rules own.toml");
        output.fails(1, &format!("own.toml:1:{column}: "));
        assert!(
            output.stderr.contains(remedy) && output.stderr.lines().count() == 1,
            "{when}: {output:?}"
        );
    }

    let many = format!("{{ id = 'own', when = '{}ones' }},", "ones or ".repeat(99)).repeat(6);
    for (boxes, message) in [
        (
            "{ id = 'a', when = \"\"\"\n\\u006Fnes or\n  twoz\"\"\" }",
            "own.toml:3:3: ",
        ),
        ("{ id = '=1,2', when = 'ones' }", "cannot be an id"),
        ("{ id = 'a', when = 9 }", "a condition in quotes"),
        ("'pairs-to(9)'", "{ id = \"mine\", when = \"pairs-to(9)\" }"),
        (
            "{ id = 'a', when = 'ones' }, { id = 'b', when = 'not a' }",
            "cannot name another box",
        ),
        (&many, "at most 512 terms"),
    ] {
        sandbox.write("own.toml", format!("combinations = [{boxes}]"));
        sandbox.run("rules own.toml").fails(1, message);
    }
}

#[test]
fn a_box_that_no_roll_meets_gets_a_warning() {
    let sandbox = Sandbox::default();
    sandbox.write("own.toml", one_box("pairs-to(9)"));
    let warns = |flags| {
        let output = sandbox.run(&format!("odds --rules own.toml {flags}"));
        !output.ok().is_empty()
            && output
                .stderr
                .contains("own.toml:1:24: No roll of 5 dice meets \"Own\"")
    };
    assert_eq!(["", "--dice 4"].map(warns), [true, false]);
}

#[test]
fn a_family_member_that_misbehaves_does_not_break_the_other_members() {
    let sandbox = Sandbox::default();
    sandbox.copy_library("moody", "home/plugins/moody");
    sandbox.write("home/config.toml", "plugins.deadline_seconds = 5");
    let errors = [
        ("0, 1", "it panicked (no such mood)"),
        ("2, 1", "has an escape sequence"),
        ("3, 1", "has an escape sequence"),
        ("4, 1", "it crashed"),
        ("5, 1", "changes when it is asked again"),
        ("6, 1", "gives 20000 points"),
        ("7", "give two numbers"),
        ("100, 1", "did not answer in time"),
    ];
    let terms = errors.map(|(numbers, _)| format!("moody(8, 1) or moody({numbers})"));
    sandbox.write("home/rules/bad.toml", one_box(&terms.join(" or ")));
    let output = sandbox.run("rules bad");
    assert_eq!(output.stderr.lines().count(), errors.len(), "{output:?}");
    for (line, (numbers, cause)) in output.stderr.lines().zip(errors) {
        assert!(
            line.contains(&format!("\"moody({numbers})\"")) && line.contains(cause),
            "{line}"
        );
    }
    sandbox.write("good.toml", one_box("moody(8, 1) or calm"));
    assert_eq!(
        sandbox.run("score --json --rules good.toml 1").json()["scores"]["own"],
        9
    );
    sandbox.write("few.toml", one_box("moody(7)"));
    sandbox
        .run("rules few.toml --lang fi")
        .fails(1, "anna kaksi lukua");
}

#[test]
fn the_with_key_changes_existing_boxes_in_place_and_adds_new_ones_last() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "own.toml",
        r#"combinations = "all"
except = ["ones", "threes"]
with = [
  { id = "thirteen", when = "sum(13)", points = 13 },
  "boxcars",
  { id = "twos", extra = 5 },
  { id = "threes", when = "threes or twos" },
]"#,
    );
    sandbox.copy_library("nicknames", "home/plugins/nicknames");
    let scores = sandbox.run("score --json --rules own.toml 22225").json()["scores"].take();
    let card: Vec<Value> = scores
        .as_object()
        .unwrap()
        .iter()
        .map(|(id, points)| json!([id, points]))
        .collect();
    assert_eq!(
        card[..3],
        [
            json!(["twos", 13]),
            json!(["threes", 8]),
            json!(["fours", 0])
        ]
    );
    assert_eq!(
        card[card.len() - 3..],
        [
            json!(["snake-eyes", 0]),
            json!(["thirteen", 13]),
            json!(["boxcars", 0])
        ]
    );
    sandbox.write("own.toml", "combinations = ['ones']\nwith = ['twos']");
    sandbox
        .run("rules own.toml")
        .fails(1, "own.toml:2:8: \"with\" goes only with");
}
