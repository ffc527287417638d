//! Tests the features that use the solver: `solve`, `advise`, `odds`, `simulate`, the cache, the
//! tutor and the review.

use std::fs;

use noppa_tests::Sandbox;
use serde_json::json;

use crate::support::assert_near;
use crate::support::terminal::Terminal;

#[test]
fn solve_and_advise_give_the_known_figures() {
    let sandbox = Sandbox::default();
    let solved = sandbox.run("solve --rules yatzy --json").json();
    assert_near(&solved["expected_score"], 248.44, 0.0005);
    assert_eq!(
        (&solved["exact"], &solved),
        (
            &json!(true),
            &sandbox
                .run("solve --rules yatzy --threads 1 --no-cache --json")
                .json()
        )
    );
    assert!(
        sandbox
            .run("solve --rules yahtzee")
            .ok()
            .contains("254.587")
    );

    let advice = sandbox
        .run("advise --rules yatzy --rolls-left 2 1 3 3 5 6 --json")
        .json();
    assert_eq!(
        (
            &advice["exact"],
            &advice["moves"][0]["keep"],
            advice["moves"].as_array().unwrap().len()
        ),
        (&json!(true), &json!([3, 3]), 23 + 15)
    );
    assert_near(&advice["moves"][0]["expected"], 245.7548, 0.0005);
    let best = sandbox
        .run("advise --rules yatzy --rolls-left 2 23456 --json")
        .json()["moves"][0]
        .take();
    assert_eq!(best["score"], "large-straight");
    assert_near(&best["expected"], 254.9719, 0.0005);
}

#[test]
fn advise_uses_and_validates_the_flags_that_describe_a_position() {
    let sandbox = Sandbox::default();
    let advise = |flags: &str| {
        sandbox.run(&format!(
            "advise --json --rules yahtzee --rolls-left 0 {flags} 66666"
        ))
    };
    for (flags, points) in [
        ("--open sixes", 30.0),
        ("--open sixes --bonus-progress 33", 65.0),
        ("--open run-of-five --joker-pays", 140.0),
    ] {
        assert_near(&advise(flags).json()["moves"][0]["expected"], points, 1e-6);
    }
    assert!(
        advise("--bonus-progress 60")
            .stderr
            .contains("at most 0 toward the bonus")
    );
    advise("--joker-pays").fails(2, "Name the open boxes");
    advise("--open sixs").fails(2, "Did you mean \"sixes\"?");
    sandbox
        .run("advise --rolls-left 3 66666")
        .fails(2, "at most 2");
    sandbox
        .run("advise --rolls-left 1 --bonus-progress 5 66666")
        .fails(2, "no bonus");
}

#[test]
fn past_the_budget_solve_refuses_and_advice_is_labelled_an_estimate() {
    let sandbox = Sandbox::default();
    sandbox
        .run("solve --dice 6 --max-memory 100")
        .fails(1, "and the budget is 100 MB");
    sandbox.write("all.toml", "dice = 6\ncombinations = 'all'");
    sandbox
        .run("solve --rules all.toml")
        .fails(1, "An exact solution needs about");
    sandbox.write("home/config.toml", "solver.seconds = 1\n");
    let advise = |flags: &str| {
        sandbox.run(&format!(
            "advise --rules all.toml --rolls-left 1 123456 {flags}"
        ))
    };
    assert_eq!(advise("--json").json()["exact"], false);
    assert!(advise("").ok().contains("an estimated"));
    assert_eq!(
        advise("--json --open ones,tower,chance").json()["exact"],
        true
    );
    let hint = sandbox
        .feed("play --json --rules all.toml", "hint\n")
        .events("hint")
        .remove(0);
    assert_eq!(hint["exact"], false);
}

#[test]
#[ignore = "slow: only slow solves are cached, and it needs four"]
fn the_solver_cache_is_reused_repaired_limited_in_size_and_never_stale() {
    let sandbox = Sandbox::default();
    // Many rolls make a small table slow enough to be cached.
    sandbox.write(
        "home/config.toml",
        "limits = { dice = 8, rolls = 10 }\nsolver.cache_mb = 1",
    );
    let ids = "ones,twos,threes,fours,fives,sixes,run-of-two,run-of-three,run-of-four,run-of-five,run-of-six,tower,castle,yatzy,two-pairs,full-house,chance";
    let solve = |flags: &str| {
        sandbox
            .run(&format!(
                "solve --json --dice 8 --rolls 10 --combinations {ids} {flags}"
            ))
            .json()
    };
    let cached = || sandbox.cached_files();
    let expected = solve("--no-cache");
    assert!(cached().is_empty());
    assert_eq!(solve(""), expected);
    let [entry] = &cached()[..] else {
        panic!("{:?}", cached())
    };
    let intact = fs::read(entry).unwrap();

    // A hard link to the entry shows whether the entry is reused or replaced by a new file.
    let link = sandbox.path("twin");
    fs::hard_link(entry, &link).unwrap();
    assert_eq!(solve(""), expected);
    let mut damaged = intact.clone();
    damaged[intact.len() - 6] ^= 0x40;
    fs::write(link, &damaged).unwrap();
    assert!(
        fs::read(entry).unwrap() == damaged,
        "a sound entry was made again"
    );
    assert_eq!(solve(""), expected);
    assert!(
        fs::read(entry).unwrap() == intact,
        "a damaged entry was not made again"
    );

    sandbox.copy_library("faulty", "home/plugins/rival");
    assert_ne!(solve(""), expected);
    assert!(
        cached().len() == 1 && !entry.exists(),
        "two entries of half a megabyte do not fit one"
    );
}

#[test]
fn long_work_shows_a_bar_and_stops_at_ctrl_c() {
    let sandbox = Sandbox::default();
    for (arguments, label) in [
        ("solve --dice 6 --threads 1", "Solving ["),
        (
            "simulate --dice 2 --threads 1 --games 1000000000",
            "Playing [",
        ),
    ] {
        let mut terminal = Terminal::open(&sandbox, arguments);
        terminal.wait_for_output(label);
        terminal.send("\x03");
        assert_eq!(terminal.exit_status(), 130);
    }
    assert!(sandbox.cached_files().is_empty());
}

#[test]
fn the_tutor_holds_a_bad_move_back_once() {
    let sandbox = Sandbox::default();
    sandbox.write("home/config.toml", "play.tutor = 5");
    let play = "play --rules yatzy --players Ann --real-dice";
    let text = sandbox
        .feed(
            play,
            "dice 66666\nscore ones\nscore ones\ndice 23456\nscore large\n",
        )
        .ok()
        .to_owned();
    assert_eq!(
        (
            text.matches("Tutor: \"Mark Ones for 0\" loses").count(),
            text.matches("Tutor").count(),
            text.matches("Ann marked").count()
        ),
        (1, 1, 2),
        "{text}"
    );
    assert_eq!(
        sandbox
            .feed(&format!("{play} --json"), "dice 66666\nscore ones\n")
            .events("scored")
            .len(),
        1
    );
}

#[test]
fn a_review_adds_up_and_finds_the_worst_move() {
    let sandbox = Sandbox::default();
    let ids: Vec<String> = noppa_tests::stock_rules("yatzy", None)
        .boxes()
        .iter()
        .map(|score_box| score_box.id().to_owned())
        .collect();
    let moves: String = ids
        .iter()
        .map(|id| format!("dice 66666\nscore {id}\n"))
        .collect();
    sandbox
        .feed(
            "play --json --rules yatzy --players Ann,computer:expert --real-dice --seed 2",
            moves,
        )
        .ok();
    let review = sandbox.run("review --json").json();
    for player in review["players"].as_array().unwrap() {
        let [start, luck, lost] =
            ["start", "luck", "lost"].map(|part| player[part].as_f64().unwrap());
        assert_near(&player["total"], start + luck - lost, 1e-6);
        if player["name"] == "Ann" {
            // Five sixes went into an upper box for nothing, with their own box open.
            let worst = &player["mistakes"][0];
            assert!(
                worst["round"].as_u64().unwrap() < 6 && worst["best"]["score"] == "sixes",
                "{worst}"
            );
        } else {
            assert_near(&player["lost"], 0.0, 1e-6);
        }
    }
    let text = sandbox.run("review").ok().to_owned();
    assert!(
        ["The mistakes of Ann", "Expert made no mistakes", "A = Ann"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );
}

#[test]
fn a_seeded_game_of_computers_repeats_exactly() {
    let play = "play --json --rules yacht --seed 9 --players computer:easy,computer:medium,computer:expert,computer:champion";
    let [first, second] = [(); 2].map(|()| Sandbox::default().run(play));
    assert_eq!(
        (first.events("scored").len(), first.ok()),
        (48, second.ok())
    );
}

#[test]
fn odds_and_simulations_work_with_a_plugin_never_seen_before() {
    let sandbox = Sandbox::default();
    let odds = sandbox.run("odds --rules yatzy --json").json()["combinations"][14].take();
    assert_near(&odds["one_turn"], 0.04603, 0.000005);
    assert!(sandbox.run("odds --rules yatzy").ok().contains("4.603%"));

    sandbox.copy_library("all_different", "home/plugins/rare");
    let rules = "--combinations all-different,chance,sixes --json";
    let simulate = |flags: &str| {
        sandbox.run(&format!(
            "simulate {rules} --players computer:easy,computer:expert --games 4000 --seed 1 {flags}"
        ))
    };
    let results = simulate("--threads 1").json();
    assert_eq!(results, simulate("--threads 3").json());
    let [easy, expert] = &results["players"].as_array().unwrap()[..] else {
        panic!("{results}")
    };
    assert_eq!(
        (
            &easy["name"],
            easy["wins"].as_u64().unwrap() + expert["wins"].as_u64().unwrap()
        ),
        (&json!("Easy"), 4000)
    );
    let solved = sandbox.run(&format!("solve {rules}")).json()["expected_score"]
        .as_f64()
        .unwrap();
    assert_near(
        &expert["mean"],
        solved,
        4.0 * expert["sd"].as_f64().unwrap() / 4000f64.sqrt(),
    );
    sandbox
        .run("simulate --players Ann")
        .fails(2, "neither a computer nor a bot");
}

#[test]
fn advice_says_when_the_sum_toward_the_bonus_is_assumed_or_impossible() {
    let sandbox = Sandbox::default();
    for (flags, warning) in [
        ("--open fours,chance", "taken to give 0"),
        ("--open fours,chance --bonus-progress 510", "at most 85"),
        ("--open fours,chance --bonus-progress 0", ""),
        ("--open yatzy,chance", ""),
        ("", ""),
    ] {
        let output = sandbox.run(&format!(
            "advise --rules yatzy --rolls-left 0 44466 {flags}"
        ));
        assert!(output.ok().contains("With best play"));
        assert!(
            output.stderr.contains(warning) && output.stderr.is_empty() == warning.is_empty(),
            "{flags}: {output:?}"
        );
    }
}

#[test]
fn the_points_that_a_box_adds_equal_the_loss_from_leaving_it_out() {
    let sandbox = Sandbox::default();
    let ids = ["fives", "sixes", "chance", "three-of-a-kind"];
    let write_rules = |order: &str, joker: bool, left_out: &str| {
        let list = |ids: &[&str]| {
            format!(
                "{:?}",
                ids.iter().filter(|id| **id != left_out).collect::<Vec<_>>()
            )
        };
        let mut text = format!(
            "dice = 3\norder = '{order}'\ncombinations = {}\n",
            list(&ids)
        );
        text += &format!(
            "bonus = {{ combinations = {}, threshold = 15, points = 9 }}\n",
            list(&ids[..3])
        );
        if joker && left_out != ids[3] {
            text += &format!(
                "joker = {{ combination = '{}', extra = 20, in_full = {} }}",
                ids[3],
                list(&ids[1..3])
            );
        }
        sandbox.write("own.toml", text);
    };
    let expected_score = || {
        sandbox.run("solve --rules own.toml --json").json()["expected_score"]
            .as_f64()
            .unwrap()
    };
    for (order, joker) in [("free", false), ("free", true), ("fixed", false)] {
        write_rules(order, joker, "");
        let odds = sandbox.run("odds --rules own.toml --json").json();
        let total = expected_score();
        assert!(
            odds["exact"] == true && odds["expected_score"] == total,
            "{odds}"
        );
        for (index, id) in ids.iter().enumerate() {
            write_rules(order, joker, id);
            let adds = odds["combinations"][index]["adds"].as_f64().unwrap();
            assert!(
                (adds - (total - expected_score())).abs() < 1e-3,
                "{order} {joker} {id}"
            );
        }
    }
}

#[test]
fn past_the_budget_the_points_that_a_box_adds_are_labelled_an_estimate() {
    let sandbox = Sandbox::default();
    let [exact, estimate] = ["", "--max-memory 0"].map(|flags| {
        sandbox
            .run(&format!("odds --rules yatzy --json {flags}"))
            .json()
    });
    assert_eq!(estimate["exact"], false);
    for index in 0..15 {
        let [exact, estimate] =
            [&exact, &estimate].map(|odds| odds["combinations"][index]["adds"].as_f64().unwrap());
        assert!(
            (exact - estimate).abs() < 2.0,
            "{index}: {exact} {estimate}"
        );
    }
    assert!(
        sandbox
            .run("odds --rules yatzy --max-memory 0")
            .ok()
            .contains("Both are estimates")
    );
}

#[test]
#[ignore = "slow: waits for a long solve"]
fn odds_wait_for_a_long_solve_only_when_told_to_and_then_use_the_cache() {
    let sandbox = Sandbox::default();
    let rules = noppa_tests::stock_rules("general", Some(6));
    let ids = rules.ids(rules.all_boxes())[..23].join(",");
    let is_exact = |flags| {
        sandbox
            .run(&format!(
                "odds --json --dice 6 --rolls 4 --combinations {ids} {flags}"
            ))
            .json()["exact"]
            .take()
    };
    assert_eq!(
        ["", "--max-seconds 60", ""].map(is_exact),
        [false, true, true]
    );
}
