//! The turn screen, on which games are played, exercises are set and moves are reviewed.
//!
//! A [`prompt::Prompt`] is the state of one decision, and turns keys into requests.
//! `prompt_view.rs` and `guidance.rs` put a prompt on the screen, and `output/view/turn/` lays the
//! screen out.
//! `game_screen.rs` carries out the requests in a real game, and `exercise.rs` does so in practice.

mod cheers;
mod dice_layout;
mod exercise;
mod face_keys;
mod game_screen;
mod guidance;
mod hint;
mod judged;
mod mode;
mod pages;
mod prompt;
mod prompt_view;
mod request;
mod tutorial;

pub use self::exercise::take_move;
pub use self::game_screen::play;
pub use self::judged::show_judged;
