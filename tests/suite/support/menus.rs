//! Helpers that open the menus and move through them.

use noppa_tests::Sandbox;
use serde_json::json;

use super::terminal::{ENTER, Terminal};

/// A sandbox in which the game does not pause for computer players or throws.
pub fn fast_sandbox() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write("home/config.toml", "play.pace_ms = 0\n");
    sandbox
}

/// Opens the main menu as someone who has played before, and so is not asked which game to play.
pub fn open_main_menu(sandbox: &Sandbox) -> Terminal {
    if !sandbox.path("home/last-setup.json").exists() {
        let players = [json!({ "name": "Player 1" }), json!({ "name": "Player 2" })];
        let setup = json!({ "rules": "general", "players": players, "real_dice": false });
        sandbox.write(
            "home/last-setup.json",
            json!({ "version": 1, "setup": setup }).to_string(),
        );
    }
    open_menus(sandbox)
}

/// Opens the main menu with the sandbox as it is. In a new sandbox, the user is a newcomer.
pub fn open_menus(sandbox: &Sandbox) -> Terminal {
    let mut terminal = Terminal::open(sandbox, "");
    terminal.wait_for("Quit");
    terminal
}

/// Chooses each of these items in turn.
#[track_caller]
pub fn choose_all(terminal: &mut Terminal, items: &[&str]) {
    for item in items {
        terminal.choose(item);
    }
}

pub fn press_enter_until_game_over(terminal: &mut Terminal) {
    let mut screen = terminal.screen();
    for presses in 0.. {
        if screen.contains("The game is over") {
            break;
        }
        assert!(presses < 2000, "the game goes on:\n{screen}");
        terminal.send(ENTER);
        screen = terminal.wait_until(|now| now != screen && !now.contains("hurries"));
    }
}

/// Opens the pad from the turn screen, moves its cursor with `keys`, and chooses an item from that
/// cell's menu. The cursor starts on the latest mark.
#[track_caller]
pub fn choose_on_cell(terminal: &mut Terminal, keys: &str, item: &str) {
    terminal.press("#", "Arrows: move");
    terminal.press(&format!("{keys}{ENTER}"), item);
    terminal.choose(item);
}
