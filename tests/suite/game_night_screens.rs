//! Tests what a group at a real table needs, in the menus: seating, typing points, joining and
//! leaving, and rematches.

use std::fs;

use insta::assert_snapshot;

use crate::support::menus::{
    choose_all, choose_on_cell, fast_sandbox, open_main_menu, open_menus,
    press_enter_until_game_over,
};
use crate::support::terminal::{BACKSPACE, DOWN, ENTER, ESC, Terminal};

const PLAY_REAL_DICE: &str = "play --real-dice --order listed";

#[test]
fn seating_and_ties_are_chosen_and_remembered_and_a_fifth_player_raises_the_limit() {
    let sandbox = fast_sandbox();
    let mut terminal = open_menus(&sandbox);
    terminal.choose("Keep score");
    terminal.wait_for("❯ Nordic    Yatzy ");
    terminal.press("\r\r\r", "Start the game");
    choose_all(&mut terminal, &["Players", "Add a person"]);
    terminal.press("Cy\r\r", "Type a name");
    terminal.press("Di\r\r", "❯ Raise the limit to 5");
    terminal.press(ENTER, "Type a name");
    terminal.press("Ed\r", "Player 1, and then as listed");
    choose_all(
        &mut terminal,
        &["Ed", "Move one seat", "Who starts", "Cy, and", "A tie"],
    );
    assert_snapshot!("seating", terminal.wait_for("The win is shared"));
    choose_all(&mut terminal, &["Done", "Start"]);
    terminal.wait_for("Playing order: Cy, Ed, Di, Player 1, Player 2");
    assert!(
        fs::read_to_string(sandbox.path("home/config.toml"))
            .unwrap()
            .contains("players = 5")
    );

    let mut again = open_main_menu(&sandbox);
    choose_all(&mut again, &["New game", "Players"]);
    assert!(
        again
            .wait_for("The win is shared")
            .contains("Cy, and then as listed")
    );
}

#[test]
fn typing_a_turns_points_takes_four_keys_and_striking_a_box_takes_two() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        &format!("{PLAY_REAL_DICE} --rules yatzy --players Ann,Bo"),
    );
    terminal.wait_for("type your dice");
    assert!(
        terminal
            .press("f24\r", "Ann marked Sixes for 24")
            .contains("6 ahead")
    );
    assert_snapshot!(
        "impossible",
        terminal.press("e12\r\r", "how many points in Fives?")
    );
    terminal.press("13\r", "The nearest are 10 and 15.");
    terminal.press(&format!("11{BACKSPACE}0\r"), "Bo marked Fives for 10");
    terminal.press("a\r", "Ann marked Ones for 0");
    terminal.press("k\r", "Bo marked Small straight for 15");
    terminal.press("<<", "Undone: the mark of Ann in Ones.");
    assert!(terminal.press(">>", "Redone").contains("❯Ann"));
    choose_all(&mut terminal, &["A box and its points", "Twos", "Mark 4"]);
    choose_on_cell(&mut terminal, "f", "Move it to another box");
    terminal.choose("Fours");
    terminal.press("12\r", "Corrected: Ann marked Fours for 12");
}

#[test]
fn a_wrong_key_does_not_turn_typed_points_into_dice() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        &format!("{PLAY_REAL_DICE} --rules yatzy --players Ann"),
    );
    terminal.wait_for("type your dice");
    terminal.press("f18\r\re15\r", "Ann marked Fives for 15");
    terminal.press("f24\r", "Sixes is already marked");
    terminal.press("d12\r", "Ann marked Fours for 12");
    terminal.press("c7\r", "No roll gives 7");
    terminal.press(&format!("{BACKSPACE}6\r"), "Ann marked Threes for 6");
    terminal.press("123", "Erase the last die");
    terminal.press(ESC, "A box and its points");
}

#[test]
fn backspace_on_dice_that_waited_for_a_latecomer_does_not_undo_the_latecomers_turn() {
    let sandbox = fast_sandbox();
    let moves = "points ones 1\ndice 12245\njoin Cy\npoints sixes 18\n";
    sandbox
        .feed(
            &format!("{PLAY_REAL_DICE} --rules yatzy --players Ann"),
            moves,
        )
        .ok();
    let mut terminal = Terminal::open(&sandbox, "resume");
    assert!(
        !terminal
            .wait_for("Ann, roll 1")
            .contains("Correct the dice")
    );
    assert!(
        terminal
            .press(BACKSPACE, "Mark them, and then correct")
            .contains("Cy marked Sixes")
    );
}

#[test]
fn typed_points_go_into_a_column_and_can_save_rolls() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        &format!("{PLAY_REAL_DICE} --rules yamb --players Ann"),
    );
    terminal.wait_for("type your dice");
    terminal.press("f1", "its next box is Ones");
    terminal.press("218\r", "Ann marked Sixes (Free) for 18");

    let mut terminal = Terminal::open(
        &sandbox,
        &format!("{PLAY_REAL_DICE} --rules maxi-yatzy-saved --players Ann"),
    );
    terminal.wait_for("type your dice");
    terminal.press("f18\r", "❯ Roll 3");
    terminal.press("1", "2 rolls saved");
}

#[test]
fn the_next_players_dice_do_not_become_a_second_roll() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        &format!("{PLAY_REAL_DICE} --rules yatzy --players Ann,Bo"),
    );
    terminal.wait_for("type your dice");
    terminal.press("66666\r123", "Still Ann");
    terminal.press("46\r", "Ann has not marked 6 6 6 6 6.");
    terminal.press("n\r", "❯ Mark Yatzy");
    terminal.press("12346\r2", "Ann, roll 2 of 3");
}

#[test]
fn people_join_leave_are_renamed_and_end_the_game() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        &format!("{PLAY_REAL_DICE} --rules yatzy --players Ann,Bo"),
    );
    terminal.wait_for("type your dice");
    terminal.press("f24\r", "Bo, type");
    terminal.press("f6\r", "Round 2");
    let mut change = |items: &[&str], keys: &str, expected: &str| {
        terminal.press(ESC, "Every move is saved");
        choose_all(&mut terminal, &[&["Change players"], items].concat());
        terminal.press(keys, expected)
    };
    assert!(change(&["Add a person"], "Cy\r", "first catches up with 1 turn").contains("Cy, type"));
    change(&["Change a name", "Bo"], "Bob\r", "Bo is now called Bob.");
    change(&["Someone leaves", "Ann"], "", "Ann has left the game.");
    let end = change(
        &["End the game"],
        &[DOWN, ENTER].concat(),
        "Leave the table",
    );
    assert_snapshot!("ended", end);
    terminal.choose("Undo the last move");
    terminal.wait_for("Undone: the game goes on.");
}

#[test]
fn rematches_count_wins_note_a_personal_best_and_save_a_page_to_print() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        &format!("{PLAY_REAL_DICE} --combinations chance --players Ann,Bo,Cy"),
    );
    terminal.wait_for("type your dice");
    assert!(
        !terminal
            .press("a20\ra15\ra9\r", "Ann wins!")
            .contains("personal best")
    );
    terminal.choose("Rematch");
    terminal.wait_for("Wins so far: Ann 1, Bo 0, Cy 0");
    drop(terminal);

    sandbox.feed("resume", "rename Ann Anna\n").ok();
    let mut terminal = Terminal::open(&sandbox, "resume");
    terminal.wait_for("Playing order: Anna, Bo, Cy");
    assert_snapshot!(
        "evening",
        terminal.press("a20\ra25\ra8\r", "Leave the table")
    );
    choose_all(&mut terminal, &["Save the card", "To noppa-"]);
    terminal.wait_for("Saved in");
    let id = sandbox.store().finished().pop().unwrap().id.to_string();
    assert_eq!(
        fs::read_to_string(sandbox.path(format!("noppa-{id}.html"))).unwrap(),
        sandbox.run(&format!("history {id} --html")).ok()
    );
}

#[test]
fn the_tutor_is_turned_on_in_the_set_up_and_off_at_the_table() {
    let sandbox = fast_sandbox();
    let mut terminal = open_main_menu(&sandbox);
    choose_all(
        &mut terminal,
        &[
            "New game",
            "Coach",
            "Tutor",
            "Warns of losing over 1 ",
            "Done",
        ],
    );
    terminal.wait_for("Coach         Hints aim for the most points, with the tutor");

    let mut terminal = Terminal::open(&sandbox, "play --rules yatzy --players Ann,Bo --seed 2");
    terminal.wait_for("Esc: menu");
    terminal.press("f\r", "Tutor: ");
    choose_all(
        &mut terminal,
        &["Think again", "Menu", "Coach", "Tutor", "Off", "Done"],
    );
    terminal.press("o\r", "Ann marked Yatzy for 0");
}

#[test]
fn similar_names_can_be_told_apart_five_players_fit_and_the_page_follows_the_selection() {
    let sandbox = fast_sandbox();
    let mut terminal = Terminal::open(
        &sandbox,
        &format!("{PLAY_REAL_DICE} --rules yatzy --players Marja,Maria,Markus,Marianne"),
    );
    let screen = terminal.wait_for("type your dice");
    let head = screen
        .lines()
        .skip(1)
        .take(3)
        .collect::<Vec<_>>()
        .join("\n");
    for name in ["Marja", "Maria ", "Markus", "Marianne"] {
        assert!(head.contains(name), "{screen}");
    }

    sandbox.write("home/config.toml", "limits.players = 5");
    let mut terminal = Terminal::open(
        &sandbox,
        &format!("{PLAY_REAL_DICE} --rules maxi-yatzy --players Mum,Dad,Anna,Ben,Gran"),
    );
    assert_snapshot!("five", terminal.wait_for("type your dice"));
    let mut terminal = Terminal::open(
        &sandbox,
        &format!("{PLAY_REAL_DICE} --rules maxi-yatzy --players A,B,C,D,E"),
    );
    terminal.wait_for("type your dice");
    terminal.resize(60, 24);
    terminal.wait_for("Tab: page 1/");
    terminal.press("666666\r", "❯ Maxi Yatzy");
}

#[test]
fn a_box_that_waits_for_another_is_the_first_one_offered_for_striking() {
    let sandbox = fast_sandbox();
    let rules = "combinations = [{ id = 'yatzy', points = 50 },
        { id = 'double', when = 'yatzy', points = 100, after = 'yatzy' }]";
    sandbox.write("r.toml", rules);
    let mut terminal = Terminal::open(
        &sandbox,
        &format!("{PLAY_REAL_DICE} --rules r.toml --players Ann"),
    );
    terminal.wait_for("type your dice");
    terminal.press("12345\r", "❯ Mark Double");
}

#[test]
fn a_player_who_left_cannot_come_back_to_a_full_table() {
    let sandbox = fast_sandbox();
    sandbox.write("home/config.toml", "limits.players = 3");
    sandbox
        .feed("play --players A,B,C --real-dice", "leave C\njoin D\n")
        .ok();
    let mut terminal = Terminal::open(&sandbox, "resume");
    terminal.wait_for("type your dice");
    terminal.send(ESC);
    choose_all(&mut terminal, &["Change players", "C comes back"]);
    terminal.wait_for("4 players are more than the limit of 3");
    assert_eq!(sandbox.store().unfinished()[0].state.present().count(), 3);
}

#[test]
fn plain_mode_at_a_terminal_asks_which_roll_wherever_that_changes_the_result() {
    let open_game = |rules: &str| {
        let sandbox = fast_sandbox();
        let play =
            format!("play --plain --real-dice --players Ann,Bo --order listed --rules {rules}");
        let mut terminal = Terminal::open(&sandbox, &play);
        enter_line(&mut terminal, "", "Ann, throw");
        (sandbox, terminal)
    };
    fn enter_line(terminal: &mut Terminal, line: &str, expected: &str) {
        terminal.send(&format!("{line}\r"));
        terminal.wait_for_state(|terminal| terminal.screen().contains(expected));
    }
    let (_sandbox, mut terminal) = open_game("generala");
    enter_line(
        &mut terminal,
        "dice 66666",
        "Which roll of the turn brought 6 6 6 6 6?",
    );
    enter_line(&mut terminal, "score generala\r4\r3", "Ann, roll 3 of 3");
    enter_line(&mut terminal, "score generala", "Ann marked Generala");
    enter_line(&mut terminal, "dice 11246", "Bo, roll 1 of 3");
    enter_line(&mut terminal, "keep 11\rdice 11111", "Bo, roll 2 of 3");
    enter_line(
        &mut terminal,
        "correct Ann 1 dice 55555",
        "brought 5 5 5 5 5?",
    );

    let (sandbox, mut terminal) = open_game("maxi-yatzy-saved");
    enter_line(&mut terminal, "dice 123456", "Type a number from 1 to 3");
    enter_line(
        &mut terminal,
        "undo\rpoints chance 21",
        "On which roll did the turn end?",
    );
    enter_line(&mut terminal, "2", "1 roll saved");
    // A pipe cannot be asked which roll it was, so its dice count as the next roll.
    let piped = sandbox.feed(
        "play --json --real-dice --players A,B --rules generala",
        "dice 66666\n",
    );
    assert_eq!(piped.events("finished").len(), 1);
}

#[test]
fn a_correction_shows_filled_boxes_goes_back_one_step_and_says_when_nothing_changed() {
    let sandbox = fast_sandbox();
    let play = format!("{PLAY_REAL_DICE} --rules yatzy --players Ann");
    let moves = "points sixes 18\npoints fives 10\ndice 44412\nscore fours\n";
    sandbox.feed(&play, moves).ok();
    let mut terminal = Terminal::open(&sandbox, "resume");
    terminal.wait_for("type your dice");
    choose_on_cell(&mut terminal, "e", "Move it to another box");
    let boxes = terminal.wait_for("filled in round 1, with 18");
    assert!(boxes.contains("where the mark is now"), "{boxes}");
    terminal.choose("Sixes");
    terminal.wait_for("! Sixes was marked in round 1");
    terminal.choose("Chance");
    terminal.wait_for("How many points should Chance have?");
    terminal.press(ESC, "❯ Chance");
    terminal.press(ESC, "❯ Move it to another box");
    terminal.choose("Change the points");
    terminal.press(ENTER, "Nothing was changed.");

    terminal.press(ESC, "type your dice");
    choose_on_cell(&mut terminal, "", "Type the right dice");
    terminal.press("44442\r", "Which box should 2 4 4 4 4 go into?");
    terminal.press(ESC, "if 2 4 4 4 4 is right");
    terminal.press(ESC, "❯ Type the right dice");
    terminal.press("\r\r\r", "Nothing was changed.");
}

#[test]
fn a_hint_is_given_for_dice_that_are_typed_but_not_yet_entered() {
    let sandbox = fast_sandbox();
    let play = format!("{PLAY_REAL_DICE} --players Ann --combinations sixes,chance");
    let mut terminal = Terminal::open(&sandbox, &play);
    terminal.press("6661?", "Give all 5 faces");
    terminal.press("2?", "❯ Keep 6 6 6");
}

#[test]
fn a_game_kept_as_points_has_no_odds_of_a_throw_and_no_review() {
    let sandbox = fast_sandbox();
    let play = format!("{PLAY_REAL_DICE} --players Ann --combinations small-straight,chance");
    let mut terminal = Terminal::open(&sandbox, &play);
    assert!(
        !terminal
            .press("a\r", "Ann has thrown Small straight!")
            .contains("65")
    );
    let end = terminal.press("b20\r", "❯ The whole card");
    assert!(!end.contains("Review"), "{end}");
    let review = sandbox.run("review");
    assert!(
        review.ok().contains("No dice of Ann are known") && !review.stdout.contains("Expected")
    );
}

#[test]
fn names_are_whole_on_the_card_wherever_they_fit() {
    let sandbox = fast_sandbox();
    let names = ["Aleksandra", "Grandma-Helmi", "Maximilian", "Bartholomew"];
    let play = format!(
        "{PLAY_REAL_DICE} --rules yatzy --players {}",
        names.join(",")
    );
    let screen = Terminal::open(&sandbox, &play).wait_for("Esc: menu");
    assert!(
        names.iter().all(|name| screen.matches(name).count() >= 2),
        "{screen}"
    );
    assert_snapshot!("long-names", screen);

    let sandbox = fast_sandbox();
    let mut terminal = open_main_menu(&sandbox);
    choose_all(
        &mut terminal,
        &["New game against", "Rule set", "Yatzy", "Start"],
    );
    press_enter_until_game_over(&mut terminal);
    let end = terminal.screen();
    assert!(
        end.contains("Total") && end.matches("Player 1").count() > 2,
        "{end}"
    );
    terminal.choose("The whole card");
    let card = terminal.wait_for("Full house");
    assert!(
        card.contains("Player 1") && card.contains("Medium"),
        "{card}"
    );
}

#[test]
fn equal_totals_share_a_place_among_the_high_scores() {
    let sandbox = fast_sandbox();
    let play = format!("{PLAY_REAL_DICE} --players Ann,Bo,Cy,Di --combinations chance");
    let moves = [25, 20, 20, 10].map(|points| format!("points chance {points}\n"));
    sandbox.feed(&play, moves.concat()).ok();
    let stats = sandbox.run("stats");
    for place in ["1. Ann", "2. Bo", "2. Cy", "4. Di"] {
        assert!(stats.ok().contains(place), "{}", stats.stdout);
    }
}
