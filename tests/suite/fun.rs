//! Tests the touches that liven up the turn screen: tumbling dice, cheers for rare rolls, the pace
//! of the bonus, and the players' colours.

use noppa_engine::Points;
use noppa_tests::Sandbox;

use crate::support::menus::fast_sandbox;
use crate::support::terminal::{BACKSPACE, DOWN, ENTER, ESC, LEFT, Terminal};

const YATZY: &str = "play --rules yatzy --players Ann,Bo --seed 2";

/// The dice as a small window shows them, from left to right. The kept ones are in brackets.
fn dice_on_screen(screen: &str) -> Vec<String> {
    let line = screen
        .lines()
        .find(|line| line.contains(", roll "))
        .unwrap();
    let dice = line.split_once(" of 3").unwrap().1;
    dice.split_whitespace().map(String::from).collect()
}

/// The first seed whose first throw gives these points in a box.
fn seed_for(flags: &str, id: &str, points: Points) -> u64 {
    let sandbox = Sandbox::default();
    sandbox.run(&format!("play {flags}")).ok();
    let state = sandbox.store().unfinished().remove(0).state.rewound(0);
    let table = state.rules()[state.rules().find(id).unwrap()].table_after(1);
    let gives_points = |&seed: &u64| {
        let throw = state.draw(&mut noppa_engine::SeededThrower::new(seed));
        table.get(throw.unwrap().thrown().unwrap()) == points
    };
    (0..100_000).find(gives_points).unwrap()
}

#[test]
fn kept_dice_keep_their_positions_on_the_screen() {
    let kept = |dice: &[String]| {
        dice.iter()
            .map(|die| die.starts_with('['))
            .collect::<Vec<_>>()
    };
    let mut unsorted = 0;
    for seed in 0..5 {
        let sandbox = fast_sandbox();
        let play = format!("play --combinations chance --seed {seed}");
        let mut terminal = Terminal::open_with(&sandbox, &play, (60, 16), &[]);
        terminal.wait_for("Esc: menu");
        let keys = [LEFT, LEFT, ENTER, LEFT, LEFT, ENTER, DOWN].concat();
        let before = dice_on_screen(&terminal.press(&keys, "Throw the other 3"));
        let after = dice_on_screen(&terminal.press(ENTER, "roll 2 of 3"));
        assert_eq!([&before[1], &before[3]], [&after[1], &after[3]]);
        assert_eq!(kept(&after), [false, true, false, true, false]);
        unsorted += u32::from(!after.is_sorted_by_key(|die| die.trim_matches(['[', ']'])));
        assert_eq!(dice_on_screen(&terminal.press("<", "Undone")), before);
    }
    assert!(unsorted > 0);
}

#[test]
fn dice_tumble_unless_motion_is_off_and_keys_pressed_meanwhile_still_count() {
    let count_frames = |motion: u32, keys: &str, expected: &str| {
        let sandbox = Sandbox::default();
        sandbox.write(
            "home/config.toml",
            format!("play = {{ motion_ms = {motion}, pace_ms = 2000 }}"),
        );
        let mut terminal = Terminal::open(&sandbox, YATZY);
        terminal.wait_for_output("roll 1 of 3");
        terminal.press(keys, expected);
        String::from_utf8_lossy(&terminal.written)
            .matches("\x1b[H")
            .count()
    };
    assert_eq!(count_frames(0, "", "Throw all again"), 1);
    assert!(count_frames(2000, "", "Throw all again") > 1);
    count_frames(2000, "33\rn\r", "Ann marked Chance");
}

#[test]
fn a_rare_roll_is_cheered_and_enter_does_not_throw_it_away() {
    let sandbox = fast_sandbox();
    sandbox.write(
        "own.toml",
        "combinations = [\"chance\", { id = \"low\", name = \"Rock bottom\", when = \"sum(6)\", points = 1 }]",
    );
    let own = format!("--rules {}", sandbox.path("own.toml").display());
    for (flags, id, points, cheer, expected) in [
        (
            "--rules yatzy",
            "yatzy",
            50,
            "Ann got Yatzy in one throw! That is 1 in 1296.",
            "marked Yatzy for 50",
        ),
        (
            "--rules yatzy",
            "large-straight",
            20,
            "in one throw! That is 1 in 65.",
            "marked Large straight",
        ),
        (
            &own,
            "low",
            1,
            "Ann got Rock bottom in one throw! That is 1 in 1555.",
            "marked Rock bottom",
        ),
    ] {
        let seed = seed_for(flags, id, points);
        let mut terminal = Terminal::open(
            &sandbox,
            &format!("play {flags} --players Ann --seed {seed}"),
        );
        terminal.wait_for(cheer);
        terminal.press(ESC, "Every move is saved");
        terminal.press(ESC, "Esc: menu");
        terminal.press(BACKSPACE, "❯ Mark");
        assert!(!terminal.press(ENTER, expected).contains(cheer));
    }
}

#[test]
fn an_ordinary_roll_selects_the_throw_and_so_gives_no_hint() {
    let sandbox = fast_sandbox();
    let seed = seed_for("--rules yatzy", "chance", 21);
    let mut terminal = Terminal::open(&sandbox, &format!("play --rules yatzy --seed {seed}"));
    assert!(!terminal.wait_for("❯ Throw all again").contains('★'));
}

#[test]
fn the_bonus_shows_its_pace_and_is_cheered_even_without_colour_or_unicode() {
    let sandbox = fast_sandbox();
    let play = "play --rules yatzy --players Ann --real-dice";
    let mut terminal = Terminal::open_with(
        &sandbox,
        play,
        (120, 40),
        &[("NO_COLOR", "1"), ("LC_ALL", "C")],
    );
    terminal.wait_for("type your dice");
    let pace = |screen: String| {
        let row = screen
            .lines()
            .find_map(|line| line.split_once("  Bonus 50"));
        let mut cells = row.unwrap().1.trim_start().split("  ");
        cells.next().unwrap().to_owned()
    };
    assert_eq!(pace(terminal.press("f18\r", "Round 2")), "on track");
    assert_eq!(pace(terminal.press("a1\r", "Round 3")), "2 behind");
    assert_eq!(pace(terminal.press("e25\r", "Round 4")), "8 ahead");
    assert_eq!(
        pace(terminal.press("d20\r", "* Well done, Ann: bonus 50! *")),
        "50"
    );
    assert!(terminal.written.is_ascii());

    let plain = sandbox.feed(
        &format!("{play} --plain"),
        "points sixes 12\ncard\npoints yatzy 50\n",
    );
    assert!(
        plain.ok().contains("That is 6 points behind an even pace") && !plain.ok().contains('★')
    );
}

#[test]
fn each_player_has_a_colour_of_their_own() {
    let sandbox = fast_sandbox();
    sandbox.write("home/config.toml", "limits.players = 12\nplay.pace_ms = 0");
    let play = "play --combinations chance --order listed --players A,B,C,D,E,F,G,H,I,J,K,L";
    let mut terminal = Terminal::open_with(&sandbox, play, (100, 24), &[]);
    terminal.wait_for("Esc: menu");
    let screen = terminal.parser.screen();
    let names = (0..100)
        .filter_map(|column| screen.cell(2, column))
        .filter(|cell| ("A"..="L").contains(&cell.contents()));
    let colours: std::collections::HashSet<_> =
        names.map(|cell| format!("{:?}", cell.fgcolor())).collect();
    assert_eq!(colours.len(), 12);
}

#[test]
fn enter_goes_on_throwing_when_the_rare_dice_are_all_kept() {
    let sandbox = fast_sandbox();
    let flags = "--combinations four-of-a-kind,yatzy";
    let seed = seed_for(flags, "four-of-a-kind", 24);
    let mut terminal = Terminal::open(
        &sandbox,
        &format!("play {flags} --players Ann --seed {seed}"),
    );
    terminal.wait_for("❯ Mark Four of a kind");
    let screen = terminal.press("6666\r", "roll 2 of 3");
    assert!(screen.contains("❯ Throw the other one"), "{screen}");
}
