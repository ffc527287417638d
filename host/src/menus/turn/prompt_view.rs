//! What the turn prompt says in each of its modes.

use noppa_engine::{Action, Claim, Hand, Mark};

use super::{
    face_keys, hint,
    mode::{Mode, Purpose, RollQuestion, Told},
    prompt::Prompt,
    request::{Pick, Request},
};
use crate::{
    game::Game,
    output::view::{
        advice,
        dice::Die,
        last_letter, narration,
        turn::{Item, Message, TurnView, Weight},
    },
    rules::mechanisms::{difference, joker},
    support::text::{layout::width, t},
};

/// What an item with a figure has room for beside six dice in 80 columns.
const LABEL_WIDTH: usize = 23;

/// A prompt in its position.
pub struct Words<'a> {
    pub prompt: &'a Prompt,
    pub game: &'a Game,
    /// What the dice on the table would give.
    pub offers: &'a [Mark],
    /// Why the game is not saved, if it is not.
    pub unsaved: Option<String>,
}

impl Words<'_> {
    /// Puts a prompt on the screen of its position.
    pub fn fill(prompt: &Prompt, view: &mut TurnView) {
        let game = view.cards.game;
        let words = Words {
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
        (view.status, view.dice, view.items) = (words.status(), words.dice(), words.items());
        (view.message, view.keys) = (words.message(), words.keys());
    }

    fn status(&self) -> String {
        let state = &self.game.state;
        let player = self.game.name(state.seat());
        match self.prompt.mode {
            Mode::Typing if state.dice().is_some() => t!(
                "status-typing-on",
                player = player,
                roll = (state.rolls_made() + 1)
            ),
            Mode::Typing => t!("status-typing", player = player),
            Mode::Points(ref entry) => t!(
                "status-points",
                player = player,
                name = self.game.rulebook.box_name(entry.id)
            ),
            Mode::Roll(_) => t!("status-which-roll", player = player),
            _ if state.dice().is_none() => player.to_owned(),
            _ => narration::roll(self.game),
        }
    }

    fn dice(&self) -> Vec<Die> {
        let count = usize::from(self.game.state.rules().dice());
        let typed = |place| Die {
            face: self.prompt.typed.get(place).copied(),
            pointed_at: place == self.prompt.typed.len()
                && matches!(self.prompt.mode, Mode::Typing),
            ..Die::default()
        };
        let layout = &self.prompt.layout;
        match (self.game.state.dice(), &self.prompt.mode) {
            (None, _) | (_, Mode::Typing | Mode::Roll(_)) => (0..count).map(typed).collect(),
            (_, Mode::Hint(_) | Mode::Tutor(_)) => match self.prompt.selected_action(self.game) {
                Some(Action::Keep(kept)) => layout.dice(&layout.places(kept, &self.prompt.kept)),
                _ => layout.dice(&[]),
            },
            (_, mode) => {
                let mut dice = layout.dice(&self.prompt.kept);
                if let Mode::Die(place) = *mode {
                    dice[place].pointed_at = true;
                }
                dice
            }
        }
    }

    fn items(&self) -> Vec<Item> {
        let mut items = match &self.prompt.mode {
            Mode::Hint(hint) => {
                let own = self.prompt.own.and_then(|own| hint.advice.find(own));
                hint::items(&self.game.rulebook, hint, own.map(|own| own.play))
            }
            _ => Vec::new(),
        };
        let others = self.prompt.picks(self.game).split_off(items.len());
        items.extend(others.into_iter().map(|pick| self.item(pick)));
        items
    }

    fn item(&self, choice: Pick) -> Item {
        let label = match choice {
            Pick::Request(Request::Play(Action::Mark(id))) => {
                let mark = self.offers.iter().find(|mark| mark.id == id);
                let name = self.game.rulebook.box_name(id);
                let label = t!("move-mark", name = name.as_str());
                // The column's name comes last, and must not be what is cut.
                let is_long = !self.game.rulebook.columns.is_empty() && width(&label) > LABEL_WIDTH;
                let label = if is_long { name } else { label };
                return Item {
                    label,
                    figure: mark.copied().map(narration::gain).unwrap_or_default(),
                };
            }
            Pick::Request(Request::Play(Action::Announce(id))) => t!(
                "move-announce",
                name = self.game.rulebook.announced_name(id)
            ),
            Pick::Request(Request::Play(Action::Keep(kept))) if kept.is_empty() => {
                t!("item-throw-all")
            }
            Pick::Request(Request::Play(Action::Keep(kept))) => t!(
                "item-throw-rest",
                count = (self.game.state.rules().dice() - kept.len())
            ),
            Pick::Request(Request::UseDice(Action::LaterThrow(dice, roll), _)) => {
                return self.roll(Some(dice), roll);
            }
            Pick::Request(Request::Insist(Action::Points(Claim {
                roll: Some(roll), ..
            }))) => return self.roll(None, roll),
            Pick::Claim(Claim { id, points: 0, .. }) => {
                t!("item-strike", name = self.game.rulebook.box_name(id))
            }
            Pick::Claim(Claim { points, .. }) => t!("item-points", points = points),
            Pick::PointsOf(id) => format!("{}...", self.game.rulebook.box_name(id)),
            Pick::UseTyped | Pick::Request(Request::Play(_) | Request::UseDice(..)) => {
                t!("item-use-dice")
            }
            Pick::Request(Request::Insist(_)) => t!("item-insist"),
            Pick::Request(Request::ThrowForMe) => t!("item-throw-for-me"),
            Pick::Request(Request::Hint) => t!("item-hint"),
            Pick::Request(Request::Undo) => t!("item-undo"),
            Pick::Request(Request::Redo) => t!("item-redo"),
            Pick::Request(Request::ChangePlayers) => t!("item-company"),
            Pick::Request(Request::Coaching) => format!("{}...", t!("setup-coach")),
            Pick::Request(Request::Retype) => t!("item-retype"),
            Pick::Request(Request::Correct) => t!("item-correct"),
            Pick::Request(Request::ShowRules) => t!("item-rules"),
            Pick::Request(Request::ShowCards | Request::ShowRivals | Request::TurnPage(_)) => {
                t!("item-cards")
            }
            Pick::Request(Request::Leave) => t!("item-leave"),
            Pick::OtherBox if self.game.state.dice().is_none() => t!("item-box-and-points"),
            Pick::OtherBox => t!("item-pick-box"),
            Pick::Announce => t!("item-announce"),
            Pick::ChooseDice => t!("item-pick-dice"),
            Pick::TypeThrow => t!("item-type-throw"),
            Pick::AddDie => t!("item-add-die", face = self.prompt.next_face.pips()),
            Pick::EraseDie => t!("item-erase-die"),
            Pick::More => t!("item-more"),
            Pick::Back if matches!(self.prompt.mode, Mode::Tutor(_)) => t!("item-think-again"),
            Pick::Back if matches!(self.prompt.mode, Mode::Roll(_)) => t!("item-mark-first"),
            Pick::Back => t!("item-back"),
        };
        Item {
            label,
            figure: String::new(),
        }
    }

    /// A roll's number, and what would come of it where that is a win or rolls to save.
    fn roll(&self, dice: Option<Hand>, roll: u8) -> Item {
        let state = &self.game.state;
        let figure = if roll == 1 && dice.is_some_and(|dice| state.can_win_with(dice)) {
            t!("roll-wins")
        } else if state.rules().saves_rolls() {
            t!("roll-leaves", count = (state.rolls_in_turn() - roll))
        } else {
            String::new()
        };
        Item {
            label: t!("item-roll", roll = roll),
            figure,
        }
    }

    fn message(&self) -> Message {
        let rulebook = &self.game.rulebook;
        let sides = rulebook.rules.dice_set().sides;
        let rule = |id| {
            let column = rulebook.rules.columns().get(rulebook.rules[id].column());
            let limit = column
                .and_then(|column| column.rolls)
                .filter(|&count| count < self.game.state.rolls_made());
            let rule = limit.map(|count| t!("column-most-rolls", count = count));
            let rule = rule
                .or_else(|| difference::purpose_of(rulebook, id))
                .unwrap_or_else(|| rulebook.rule(id));
            format!("{}: {rule}.", rulebook.box_name(id))
        };
        let may_announce = !self.game.state.announceable().is_empty();
        let is_at_announce =
            self.prompt.picks(self.game).get(self.prompt.selected) == Some(&Pick::Announce);
        let text = match (&self.prompt.complaint, &self.prompt.mode) {
            (Some(complaint), _) => {
                return Message {
                    text: complaint.clone(),
                    weight: Weight::Alert,
                };
            }
            (_, Mode::Tutor(objection)) => {
                return Message {
                    text: advice::objection(rulebook, objection),
                    weight: Weight::Alert,
                };
            }
            (_, Mode::Hint(hint)) => {
                return Message {
                    text: hint::message(rulebook, hint, self.prompt.selected),
                    weight: Weight::Lesson,
                };
            }
            (
                _,
                Mode::Roll(RollQuestion {
                    is_doubted: true, ..
                }),
            ) => {
                let state = &self.game.state;
                let (player, dice) = (
                    self.game.name(state.seat()),
                    state.dice().unwrap_or_default(),
                );
                return Message {
                    text: t!(
                        "prompt-whose-dice",
                        player = player,
                        dice = dice.to_string()
                    ),
                    weight: Weight::Alert,
                };
            }
            (_, Mode::Typing) => face_keys::legend(sides).unwrap_or_else(|| t!("prompt-typing")),
            (_, Mode::Roll(question)) => match question.told {
                Told::Dice(dice, _) => t!("prompt-which-roll", dice = dice.to_string()),
                Told::Points(_) => t!("prompt-which-last-roll"),
            },
            (_, Mode::More) => self.unsaved.clone().unwrap_or_else(|| t!("prompt-more")),
            (_, Mode::Box(id, Purpose::Announce)) => {
                t!("prompt-announce", name = rulebook.box_name(*id))
            }
            (_, Mode::Main) if is_at_announce && self.game.state.must_announce() => {
                t!("illegal-must-announce")
            }
            (_, Mode::Main | Mode::Box(..) | Mode::Points(_) | Mode::Die(_)) => self
                .prompt
                .selected_box(self.game)
                .map(rule)
                .or_else(|| self.exception())
                .or_else(|| may_announce.then(|| t!("prompt-announcing")))
                .or_else(|| face_keys::legend(sides).filter(|_| self.game.state.rolls_left() > 0))
                .unwrap_or_default(),
        };
        let weight = if matches!(
            self.prompt.mode,
            Mode::Box(..) | Mode::Points(_) | Mode::Roll(_)
        ) {
            Weight::Answer
        } else {
            Weight::Remark
        };
        Message { text, weight }
    }

    /// That the dice have a rule of their own, if they do.
    fn exception(&self) -> Option<String> {
        let (state, allowed) = (
            &self.game.state,
            self.offers.iter().map(|mark| mark.id).collect(),
        );
        state
            .rules()
            .special_rule_for(state.progress(), state.dice()?)?;
        let only =
            (allowed != state.progress().open()).then(|| self.game.rulebook.box_names(allowed));
        Some(joker::notice(only))
    }

    fn keys(&self) -> Vec<String> {
        let (back, rules) = (t!("key-back"), self.game.state.rules());
        let last = last_letter(rules).to_string();
        let faces = face_keys::keys(rules.dice_set().sides);
        match &self.prompt.mode {
            Mode::Main => {
                let digits = match (self.game.state.rolls_left() > 0, self.game.flags.real_dice) {
                    (true, false) => Some(t!("key-keep", keys = faces)),
                    (true, true) => Some(t!("key-next-throw", keys = faces)),
                    (false, _) => None,
                };
                let letters = (self.offers.len() > 1).then(|| t!("key-box", last = last));
                let announce =
                    (!self.game.state.announceable().is_empty()).then(|| t!("key-announce"));
                let rivals = self
                    .game
                    .shows_one_card_at_a_time()
                    .then(|| t!("key-rivals"));
                let [hint, undo] = [t!("key-hint"), t!("key-undo")]
                    .map(|key| (!self.prompt.is_exercise).then_some(key));
                let way_out = if self.prompt.is_exercise {
                    back
                } else {
                    t!("key-menu")
                };
                let keys = [digits, letters, announce, hint, rivals, undo];
                keys.into_iter().flatten().chain([way_out]).collect()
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
                    count => vec![
                        enter,
                        t!("key-column", last = count),
                        t!("key-arrows"),
                        back,
                    ],
                }
            }
            Mode::Die(_) => vec![t!("key-toggle"), t!("key-other-die"), t!("key-done")],
            Mode::Points(_) => vec![t!("key-points"), t!("key-mark"), t!("key-erase"), back],
            Mode::Typing if self.prompt.typed.is_empty() && self.game.state.dice().is_none() => {
                vec![
                    t!("key-box-and-points", last = last),
                    t!("key-type", keys = faces),
                    t!("key-undo"),
                    t!("key-menu"),
                ]
            }
            Mode::Typing => vec![
                t!("key-type", keys = faces),
                t!("key-erase"),
                t!("key-undo"),
                back,
            ],
            Mode::Roll(RollQuestion { rolls, .. }) => {
                let digits = (*rolls.start() <= 9 && rolls.len() > 1).then(|| {
                    t!(
                        "key-roll",
                        first = (*rolls.start()),
                        last = (*rolls.end().min(&9))
                    )
                });
                digits.into_iter().chain([t!("key-choose"), back]).collect()
            }
            Mode::More | Mode::Hint(_) | Mode::Tutor(_) => vec![t!("key-choose"), back],
        }
    }
}
