//! Ways to the table, and through a game, in the menus.

use noppa_tests::Sandbox;
use serde_json::json;

use super::terminal::{ENTER, Terminal};

/// A sandbox in which computers and throws take no time.
pub fn quick() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write("home/config.toml", "play.pace_ms = 0\n");
    sandbox
}

/// The main menu of someone who has played before, and so is not asked which game.
pub fn main_menu(sandbox: &Sandbox) -> Terminal {
    if !sandbox.path("home/last-setup.json").exists() {
        let players = [json!({ "name": "Player 1" }), json!({ "name": "Player 2" })];
        let setup = json!({ "rules": "general", "players": players, "real_dice": false });
        sandbox.write(
            "home/last-setup.json",
            json!({ "version": 1, "setup": setup }).to_string(),
        );
    }
    first_menu(sandbox)
}

pub fn first_menu(sandbox: &Sandbox) -> Terminal {
    let mut terminal = Terminal::open(sandbox, "");
    terminal.wait_for("Quit");
    terminal
}

pub fn enter_until_over(terminal: &mut Terminal) {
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
