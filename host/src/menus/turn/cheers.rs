//! Cheering for a rare roll or a bonus.

use noppa_engine::{Action, Award, Phase, Seat};

use crate::analysis::Rarity;
use crate::game::Game;
use crate::menus::widgets::animation::Animation;
use crate::output::view::turn::{Message, MessageKind, TurnView};
use crate::rules::mechanisms::award_format;
use crate::support::text::{self, t};

/// A cheer stays on the screen until the next key or move.
pub struct Cheer {
    seat: Seat,
    text: String,
    /// Whether it is for the dice on the table, and not for a mark.
    pub is_for_roll: bool,
    /// The stars start to spread when the dice have landed.
    pub stars: Option<Animation>,
}

impl Cheer {
    /// The cheer for the action that the player in this seat has just made, if it deserves one.
    pub fn for_action(game: &Game, seat: Seat, action: Action) -> Option<Self> {
        let player = game.name(seat);
        let for_rare_dice = |rarity: Rarity| {
            let name = game.rulebook.texts(rarity.id).name();
            // The odds are those of one throw of all the dice, so they hold only for such a throw.
            // Typed dice may be the end of a whole turn.
            let is_one_throw = !game.types_dice(seat)
                && matches!(game.state.phase(), Phase::Choosing { kept, .. } if kept.is_empty());
            let text = if is_one_throw {
                let throws = text::decimal(rarity.chance.recip(), 0);
                t!("moment-one-throw", player, name, throws)
            } else {
                t!("moment-roll", player, name)
            };
            rarity.is_worth_a_cheer().then_some(text)
        };
        let text = match action {
            Action::Throw(_) | Action::LaterThrow(..) => {
                for_rare_dice(Rarity::on_table(&game.state)?)?
            }
            Action::Mark(_) | Action::Points(_) => {
                let mark = *game.state.card(seat).marks().last()?;
                let award = mark
                    .awards()
                    .find(|&(source, points)| source != Award::Difference && points > 0);
                match award {
                    Some((source, points)) => {
                        let award = award_format(source).after_mark(points);
                        t!("moment-prize", player, prize = award)
                    }
                    // When only the points are typed, the dice have not been cheered yet.
                    None if matches!(action, Action::Points(_)) && mark.holds_points() => {
                        for_rare_dice(Rarity::new(game.state.rules(), mark.id))?
                    }
                    None => return None,
                }
            }
            _ => return None,
        };
        Some(Self {
            seat,
            text,
            is_for_roll: action.thrown().is_some(),
            stars: None,
        })
    }

    /// Puts the cheer on the screen, in place of the message.
    pub fn fill(&self, view: &mut TurnView) {
        let spread = self.stars.map_or(0.0, Animation::progress);
        view.message = Message::new(MessageKind::Cheer(self.seat, spread), self.text.clone());
        for die in &mut view.dice {
            die.is_cheered = self.is_for_roll;
        }
    }
}
