//! Fills the turn screen from a prompt: its status, dice, list and keys in each mode.

use noppa_engine::{Action, Claim, Hand, Mark, RollNumber};

use super::mode::{Mode, Purpose, RollQuestion};
use super::prompt::{Occasion, Prompt};
use super::request::{ListItem, Request};
use super::{face_keys, guidance, hint};
use crate::game::Game;
use crate::output::view::dice::Die;
use crate::output::view::turn::{Item, TurnView};
use crate::output::view::{last_letter, narration};
use crate::support::text::layout::width;
use crate::support::text::t;

/// The room for the label of an item with a figure, beside six dice in 80 columns.
const LABEL_WIDTH: usize = 23;

pub fn fill(prompt: &Prompt, view: &mut TurnView) {
    let game = view.cards.game;
    let parts = PromptView {
        prompt,
        game,
        offers: view.cards.offers,
    };
    view.cards.pointed_at = prompt.selected_box(game);
    view.cards.pickable = prompt.purpose(game).boxes(&game.state);
    view.cards.typed = match &prompt.mode {
        Mode::Points(entry) => entry.typed_points(game),
        Mode::Question(claim, _) => Some(claim.points),
        _ => None,
    };
    view.cards.is_picking = matches!(prompt.mode, Mode::Box(..));
    view.selected = (!matches!(prompt.mode, Mode::Die(_))).then_some(prompt.selected);
    view.status = parts.status();
    view.dice = parts.dice();
    let mut items = prompt.list_items(game);
    if let Mode::Hint(hint) = &prompt.mode {
        let own = prompt.own_move.and_then(|own| hint.advice.find(own));
        hint::fill_list(view, hint, own.map(|own| own.play), &t!("hint-own-move"));
    } else if items.iter().any(|item| item.is_mark()) {
        view.figures_heading = t!("column-points");
    }
    // The moves of a hint are in the list already.
    let items = items.split_off(view.items.len());
    view.items
        .extend(items.into_iter().map(|item| parts.item(item)));
    view.message = guidance::message(prompt, view);
    view.keys = parts.keys();
}

struct PromptView<'a> {
    prompt: &'a Prompt,
    game: &'a Game,
    /// The marks that the dice on the table allow.
    offers: &'a [Mark],
}

impl PromptView<'_> {
    fn status(&self) -> String {
        let state = &self.game.state;
        let player = self.game.name(state.seat());
        match self.prompt.mode {
            Mode::Typing if state.dice().is_some() => {
                let roll = state.rolls_made() + 1;
                t!("status-typing-on", player, roll)
            }
            Mode::Typing => t!("status-typing", player),
            Mode::Points(ref entry) => {
                let name = self.game.rulebook.box_name(entry.id);
                t!("status-points", player, name)
            }
            Mode::Question(..) => t!("status-question", player),
            Mode::Roll(_) => t!("status-which-roll", player),
            _ if state.dice().is_none() => player.to_owned(),
            _ => narration::roll(self.game),
        }
    }

    fn dice(&self) -> Vec<Die> {
        let count = usize::from(self.game.state.rules().dice());
        let typed = |index| Die {
            face: self.prompt.typed.get(index).copied(),
            pointed_at: index == self.prompt.typed.len()
                && matches!(self.prompt.mode, Mode::Typing),
            ..Die::default()
        };
        let layout = &self.prompt.layout;
        match (self.game.state.dice(), &self.prompt.mode) {
            (None, _) | (_, Mode::Typing | Mode::Roll(_)) => (0..count).map(typed).collect(),
            (_, Mode::Hint(_) | Mode::Tutor(_)) => match self.prompt.selected_action(self.game) {
                Some(Action::Keep(kept)) => {
                    layout.dice(&layout.indices_of(kept, &self.prompt.kept))
                }
                _ => layout.dice(&[]),
            },
            (_, mode) => {
                let mut dice = layout.dice(&self.prompt.kept);
                if let Mode::Die(index) = *mode {
                    dice[index].pointed_at = true;
                }
                dice
            }
        }
    }

    fn item(&self, item: ListItem) -> Item {
        Item {
            label: self.label(item),
            figure: self.figure(item).unwrap_or_default(),
        }
    }

    fn label(&self, item: ListItem) -> String {
        let rulebook = &self.game.rulebook;
        match item {
            ListItem::Request(request) => self.request_label(request),
            ListItem::Claim(Claim { id, points: 0, .. }) if rulebook.rules[id].minus() == 0 => {
                t!("item-strike", name = rulebook.box_name(id))
            }
            ListItem::Claim(Claim { points, .. }) => t!("item-points", points),
            ListItem::Answer(_, question, is_yes) => narration::claim_answer(question, is_yes),
            ListItem::PointsOf(id) => format!("{}...", rulebook.box_name(id)),
            ListItem::UseTyped => t!("item-use-dice"),
            ListItem::OtherBox if self.game.state.dice().is_none() => t!("item-box-and-points"),
            ListItem::OtherBox => t!("item-pick-box"),
            ListItem::Announce => t!("item-announce"),
            ListItem::ChooseDice => t!("item-pick-dice"),
            ListItem::TypeThrow => t!("item-type-throw"),
            ListItem::AddDie => t!("item-add-die", face = self.prompt.next_face.pips()),
            ListItem::EraseDie => t!("item-erase-die"),
            ListItem::More => t!("item-more"),
            ListItem::Back if matches!(self.prompt.mode, Mode::Tutor(_)) => t!("item-think-again"),
            ListItem::Back if matches!(self.prompt.mode, Mode::Roll(_)) => t!("item-mark-first"),
            ListItem::Back => t!("item-back"),
        }
    }

    fn request_label(&self, request: Request) -> String {
        let rulebook = &self.game.rulebook;
        if let Some((_, roll)) = roll_answer(request) {
            return narration::roll_number(roll);
        }
        match request {
            Request::Play(Action::Mark(id)) => {
                let name = rulebook.box_name(id);
                let label = t!("move-mark", name = name.as_str());
                // The column's name comes last, and must not be cut off.
                let is_long = !rulebook.columns.is_empty() && width(&label) > LABEL_WIDTH;
                if is_long { name } else { label }
            }
            Request::Play(Action::Announce(id)) => {
                t!("move-announce", name = rulebook.announced_name(id))
            }
            Request::Play(Action::Keep(kept)) if kept.is_empty() => t!("item-throw-all"),
            Request::Play(Action::Keep(kept)) => {
                let count = self.game.state.rules().dice() - kept.len();
                t!("item-throw-rest", count)
            }
            Request::Play(_) | Request::UseDice(..) => t!("item-use-dice"),
            Request::ForcePlay(_) => t!("item-insist"),
            Request::ThrowForMe => t!("item-throw-for-me"),
            Request::Hint => t!("item-hint"),
            Request::Undo => t!("item-undo"),
            Request::Redo => t!("item-redo"),
            Request::ChangePlayers => t!("item-company"),
            Request::Coaching => format!("{}...", t!("setup-coach")),
            Request::Retype => t!("item-retype"),
            Request::EditCards => t!("item-edit-cards"),
            Request::ShowRules => t!("item-rules"),
            Request::ShowCards | Request::ShowRivals | Request::TurnPage(_) => t!("item-cards"),
            Request::Leave => t!("item-leave"),
        }
    }

    /// The figure beside an item: a mark's points, or that a roll would win or save rolls.
    fn figure(&self, item: ListItem) -> Option<String> {
        let ListItem::Request(request) = item else {
            return None;
        };
        if let Request::Play(Action::Mark(id)) = request {
            let mark = self.offers.iter().find(|mark| mark.id == id)?;
            return Some(narration::gain(*mark));
        }
        let (dice, roll) = roll_answer(request)?;
        let state = &self.game.state;
        if roll.counts_as() == 1 && dice.is_some_and(|dice| state.can_win_with(dice)) {
            return Some(t!("roll-wins"));
        }
        let saves_rolls = state.rules().saves_rolls();
        saves_rolls.then(|| t!("roll-leaves", count = state.rolls_in_turn() - roll.number))
    }

    fn keys(&self) -> Vec<String> {
        let state = &self.game.state;
        let rules = state.rules();
        let back = t!("key-back");
        let last = last_letter(rules).to_string();
        let faces = face_keys::keys(rules.dice_set().sides);
        match &self.prompt.mode {
            Mode::Main => {
                let in_game = self.prompt.occasion != Occasion::Exercise;
                let digits = if self.game.flags.real_dice {
                    t!("key-next-throw", keys = faces)
                } else {
                    t!("key-keep", keys = faces)
                };
                let keys = [
                    (state.rolls_left() > 0).then_some(digits),
                    (self.offers.len() > 1).then(|| t!("key-box", last)),
                    (!state.announceable().is_empty()).then(|| t!("key-announce")),
                    in_game.then(|| t!("key-hint")),
                    self.game
                        .shows_one_card_at_a_time()
                        .then(|| t!("key-rivals")),
                    in_game.then(|| t!("key-undo")),
                    Some(match self.prompt.occasion {
                        Occasion::Game => t!("key-menu"),
                        Occasion::Tutorial => t!("key-leave-lesson"),
                        Occasion::Exercise => back,
                    }),
                ];
                keys.into_iter().flatten().collect()
            }
            Mode::Box(_, purpose) => {
                let enter = match purpose {
                    Purpose::Mark => t!("key-mark"),
                    Purpose::Announce => t!("key-announces"),
                    Purpose::Points => t!("key-points-next"),
                };
                match rules.columns().len() {
                    0 | 1 => vec![enter, t!("key-other-box"), back],
                    _ if *purpose == Purpose::Announce => vec![enter, t!("key-arrows"), back],
                    count => {
                        let column = t!("key-column", last = count);
                        vec![enter, column, t!("key-arrows"), back]
                    }
                }
            }
            Mode::Die(_) => vec![t!("key-toggle"), t!("key-other-die"), t!("key-done")],
            Mode::Points(_) => vec![t!("key-points"), t!("key-mark"), t!("key-erase"), back],
            Mode::Typing => {
                let digits = t!("key-type", keys = faces);
                if self.prompt.typed.is_empty() && state.dice().is_none() {
                    let letters = t!("key-box-and-points", last);
                    vec![
                        letters,
                        digits,
                        t!("key-edit-cards"),
                        t!("key-undo"),
                        t!("key-menu"),
                    ]
                } else {
                    vec![digits, t!("key-erase"), t!("key-undo"), back]
                }
            }
            Mode::Roll(RollQuestion { rolls, .. }) if *rolls.start() <= 9 && rolls.len() > 1 => {
                let (first, last) = (*rolls.start(), *rolls.end().min(&9));
                let digits = t!("key-roll", first, last);
                vec![digits, t!("key-choose"), back]
            }
            Mode::Hint(_) => vec![t!("key-make-move"), t!("key-other-moves"), back],
            Mode::Roll(_) | Mode::Question(..) | Mode::More | Mode::Tutor(_) => {
                vec![t!("key-choose"), back]
            }
        }
    }
}

/// If the request answers a [`RollQuestion`], the dice that were typed and the number of the roll.
fn roll_answer(request: Request) -> Option<(Option<Hand>, RollNumber)> {
    match request {
        Request::UseDice(Action::LaterThrow(dice, roll), _) => Some((Some(dice), roll)),
        Request::ForcePlay(Action::Points(claim)) => Some((None, claim.roll?.into())),
        _ => None,
    }
}
