//! Fills the turn screen from a prompt: its status, dice, list, message and keys in each mode.

use noppa_engine::{Action, BoxId, Claim, Hand, Mark};

use super::mode::{Mode, Purpose, RollQuestion, TypedThrow};
use super::prompt::Prompt;
use super::request::{ListItem, Request};
use super::{face_keys, hint};
use crate::game::Game;
use crate::output::view::dice::Die;
use crate::output::view::turn::{Item, Message, MessageKind, TurnView};
use crate::output::view::{advice, last_letter, narration};
use crate::rules::mechanisms::{difference, joker};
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
        unsaved: view.unsaved.as_ref().map(|unsaved| unsaved.cause.clone()),
    };
    view.cards.pointed_at = prompt.selected_box(game);
    view.cards.pickable = prompt.purpose(game).boxes(&game.state);
    if let Mode::Points(entry) = &prompt.mode {
        view.cards.typed = entry.typed;
    }
    view.cards.is_picking = matches!(prompt.mode, Mode::Box(..));
    view.selected = (!matches!(prompt.mode, Mode::Die(_))).then_some(prompt.selected);
    view.status = parts.status();
    view.dice = parts.dice();
    view.items = parts.items();
    view.message = parts.message();
    view.keys = parts.keys();
}

struct PromptView<'a> {
    prompt: &'a Prompt,
    game: &'a Game,
    /// The marks that the dice on the table allow.
    offers: &'a [Mark],
    /// The reason why the game is not saved, if it is not.
    unsaved: Option<String>,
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

    fn items(&self) -> Vec<Item> {
        let mut items = match &self.prompt.mode {
            Mode::Hint(hint) => {
                let own = self.prompt.own_move.and_then(|own| hint.advice.find(own));
                hint::items(&self.game.rulebook, hint, own.map(|own| own.play))
            }
            _ => Vec::new(),
        };
        let others = self.prompt.list_items(self.game).split_off(items.len());
        items.extend(others.into_iter().map(|item| Item {
            label: self.label(item),
            figure: self.figure(item).unwrap_or_default(),
        }));
        items
    }

    fn label(&self, item: ListItem) -> String {
        let rulebook = &self.game.rulebook;
        match item {
            ListItem::Request(request) => self.request_label(request),
            ListItem::Claim(Claim { id, points: 0, .. }) => {
                t!("item-strike", name = rulebook.box_name(id))
            }
            ListItem::Claim(Claim { points, .. }) => t!("item-points", points),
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
            return t!("item-roll", roll);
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
            Request::Correct => t!("item-correct"),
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
        if roll == 1 && dice.is_some_and(|dice| state.can_win_with(dice)) {
            return Some(t!("roll-wins"));
        }
        let saves_rolls = state.rules().saves_rolls();
        saves_rolls.then(|| t!("roll-leaves", count = state.rolls_in_turn() - roll))
    }

    fn message(&self) -> Message {
        let (prompt, state) = (self.prompt, &self.game.state);
        let rulebook = &self.game.rulebook;
        if let Some(error) = &prompt.error {
            return Message::new(MessageKind::Alert, error.clone());
        }
        let face_legend = || face_keys::legend(rulebook.rules.dice_set().sides);
        let is_at_announce =
            prompt.list_items(self.game).get(prompt.selected) == Some(&ListItem::Announce);
        let text = match &prompt.mode {
            Mode::Tutor(objection) => advice::objection(rulebook, objection),
            Mode::Hint(hint) => hint::message(rulebook, hint, prompt.selected),
            Mode::Typing => face_legend().unwrap_or_else(|| t!("prompt-typing")),
            Mode::Roll(question) if question.may_be_next_players => {
                let player = self.game.name(state.seat());
                let dice = state.dice().unwrap_or_default().to_string();
                t!("prompt-whose-dice", player, dice)
            }
            Mode::Roll(question) => match question.throw {
                TypedThrow::Dice(dice, _) => t!("prompt-which-roll", dice = dice.to_string()),
                TypedThrow::Points(_) => t!("prompt-which-last-roll"),
            },
            Mode::More => self.unsaved.clone().unwrap_or_else(|| t!("prompt-more")),
            Mode::Box(id, Purpose::Announce) => {
                t!("prompt-announce", name = rulebook.box_name(*id))
            }
            Mode::Main if is_at_announce && state.must_announce() => t!("illegal-must-announce"),
            Mode::Main | Mode::Box(..) | Mode::Points(_) | Mode::Die(_) => prompt
                .selected_box(self.game)
                .map(|id| self.box_rule(id))
                .or_else(|| self.joker_notice())
                .or_else(|| (!state.announceable().is_empty()).then(|| t!("prompt-announcing")))
                .or_else(|| face_legend().filter(|_| state.rolls_left() > 0))
                .unwrap_or_default(),
        };
        let kind = match &prompt.mode {
            Mode::Tutor(_) => MessageKind::Alert,
            Mode::Roll(question) if question.may_be_next_players => MessageKind::Alert,
            Mode::Hint(_) => MessageKind::Lesson,
            Mode::Box(..) | Mode::Points(_) | Mode::Roll(_) => MessageKind::Answer,
            Mode::Main | Mode::Die(_) | Mode::Typing | Mode::More => MessageKind::Remark,
        };
        Message::new(kind, text)
    }

    /// The name and the rule of a box, or its column's limit of rolls if the turn is past that.
    fn box_rule(&self, id: BoxId) -> String {
        let rulebook = &self.game.rulebook;
        let column = rulebook.rules.columns().get(rulebook.rules[id].column());
        let limit = column
            .and_then(|column| column.rolls)
            .filter(|&count| count < self.game.state.rolls_made());
        let rule = limit.map(|count| t!("column-most-rolls", count));
        let rule = rule
            .or_else(|| difference::purpose_of(rulebook, id))
            .unwrap_or_else(|| rulebook.rule(id));
        format!("{}: {rule}.", rulebook.box_name(id))
    }

    /// Says that the dice are a joker, if they are, and which boxes they are limited to.
    fn joker_notice(&self) -> Option<String> {
        let state = &self.game.state;
        let card = state.progress();
        state.rules().special_rule_for(card, state.dice()?)?;
        let allowed = self.offers.iter().map(|mark| mark.id).collect();
        let only = (allowed != card.open()).then(|| self.game.rulebook.box_names(allowed));
        Some(joker::notice(only))
    }

    fn keys(&self) -> Vec<String> {
        let state = &self.game.state;
        let rules = state.rules();
        let back = t!("key-back");
        let last = last_letter(rules).to_string();
        let faces = face_keys::keys(rules.dice_set().sides);
        match &self.prompt.mode {
            Mode::Main => {
                let in_game = !self.prompt.is_exercise;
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
                    Some(if in_game { t!("key-menu") } else { back }),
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
                    vec![letters, digits, t!("key-undo"), t!("key-menu")]
                } else {
                    vec![digits, t!("key-erase"), t!("key-undo"), back]
                }
            }
            Mode::Roll(RollQuestion { rolls, .. }) if *rolls.start() <= 9 && rolls.len() > 1 => {
                let (first, last) = (*rolls.start(), *rolls.end().min(&9));
                let digits = t!("key-roll", first, last);
                vec![digits, t!("key-choose"), back]
            }
            Mode::Roll(_) | Mode::More | Mode::Hint(_) | Mode::Tutor(_) => {
                vec![t!("key-choose"), back]
            }
        }
    }
}

/// If the request answers a [`RollQuestion`], the dice that were typed and the number of the roll.
fn roll_answer(request: Request) -> Option<(Option<Hand>, u8)> {
    match request {
        Request::UseDice(Action::LaterThrow(dice, roll), _) => Some((Some(dice), roll)),
        Request::ForcePlay(Action::Points(claim)) => Some((None, claim.roll?)),
        _ => None,
    }
}
