//! Asks for the right dice of an earlier turn, and for the box that they go into.

use std::io;

use noppa_engine::{BoxId, Correction, Hand, Mark, PastTurn, Points, RollNumber, TurnEnding};

use crate::game::{Game, typed_dice};
use crate::menus::widgets::heading::{Heading, titled};
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::question;
use crate::output::view::{errors, narration};
use crate::referee::RefereeError;
use crate::support::text::t;
use crate::support::{report, text};

/// A question's heading, whose title says how the turn was marked.
fn heading(game: &Game, turn: PastTurn, question: String) -> Heading {
    titled(narration::marked(game, turn.seat, turn.mark)).with([question])
}

/// The first copy of each box, row by row.
pub fn boxes(game: &Game) -> Vec<BoxId> {
    let rows = game.rulebook.rows().iter();
    rows.flat_map(|row| game.state.rules().row_of(row).iter())
        .collect()
}

/// Warns if the rules do not allow a turn to end in this way, and returns whether it has warned.
pub fn warn_if_refused(game: &Game, turn: PastTurn, ending: TurnEnding) -> bool {
    let correction = Correction::Ending(turn, ending);
    let refusal = game.state.corrected(correction).err();
    let refusal = refusal.map(|error| RefereeError::Correction(correction.into(), error));
    refusal
        .inspect(|error| report::warn(errors::referee_error(game, error)))
        .is_some()
}

pub fn is_taken_by_another_turn(game: &Game, turn: PastTurn, id: BoxId) -> bool {
    let rules = game.state.rules();
    let is_own = rules[id].copies().contains(turn.mark.id);
    !is_own && !game.state.card(turn.seat).has_room_in(rules, id)
}

/// Says whether a box is the turn's own or has been filled in another turn.
pub fn filled_note(game: &Game, turn: PastTurn, id: BoxId) -> String {
    let marks = game.state.card(turn.seat).marks();
    if game.state.rules()[id].copies().contains(turn.mark.id) {
        return t!("correct-own-box");
    }
    match marks.iter().position(|mark| mark.id == id) {
        Some(index) if is_taken_by_another_turn(game, turn, id) => {
            t!(
                "correct-filled",
                round = index + 1,
                points = marks[index].points
            )
        }
        _ => String::new(),
    }
}

// Each function below asks one question and then calls the next function. It asks again if that
// returns `None`, so Esc always goes back exactly one question.

pub fn ask_dice_and_box(game: &Game, turn: PastTurn) -> io::Result<Option<TurnEnding>> {
    let parse = |typed: &str| typed_dice::parse_roll(typed, game.state.rules());
    let mut default = Some(turn.dice).filter(|dice| !dice.is_empty());
    loop {
        let question = match default {
            Some(dice) => t!("correct-dice", dice = dice.to_string()),
            None => t!("ask-dice"),
        };
        let Some(dice) = question::ask_or(&heading(game, turn, question), default, parse)? else {
            return Ok(None);
        };
        default = Some(dice);
        if let Some(ending) = ask_roll_and_box(game, turn, dice)? {
            return Ok(Some(ending));
        }
    }
}

fn ask_roll_and_box(game: &Game, turn: PastTurn, dice: Hand) -> io::Result<Option<TurnEnding>> {
    if !game.state.roll_matters(dice) || game.state.rolls_allowed(turn) == 1 {
        return ask_box(game, turn, dice, turn.roll);
    }
    let question = heading(game, turn, t!("prompt-which-roll", dice = dice.to_string()));
    let rolls = 1..=game.state.rolls_allowed(turn);
    let mut menu = Menu::new();
    for roll in game.state.rules().roll_numbers(rolls) {
        menu.item(narration::roll_number(roll), roll);
    }
    let mut selected = Some(game.state.likely_roll(turn, dice));
    while let Some(roll) = menu.choose_from(&question, &mut selected)? {
        if let Some(ending) = ask_box(game, turn, dice, roll)? {
            return Ok(Some(ending));
        }
    }
    Ok(None)
}

pub fn ask_box(
    game: &Game,
    turn: PastTurn,
    dice: Hand,
    roll: RollNumber,
) -> io::Result<Option<TurnEnding>> {
    let boxes = boxes(game);
    let mut menu = Menu::new();
    let mut allowed = Vec::new();
    for &id in &boxes {
        if let Some((mark, effect)) = preview(game, turn, dice, roll, id) {
            menu.item(game.rulebook.box_name(id), mark).value(effect);
            allowed.push(mark);
        }
    }
    if allowed.is_empty() {
        warn_if_refused(game, turn, TurnEnding::Dice(dice, roll, turn.mark.id));
    }
    let which_box = heading(game, turn, t!("correct-box", dice = dice.to_string()))
        .with((allowed.len() < boxes.len()).then(|| t!("correct-left-out")));
    let mut selected = allowed.into_iter().find(|mark| mark.id == turn.mark.id);
    let mark = menu.choose_from(&which_box, &mut selected)?;
    Ok(mark.map(|mark| TurnEnding::Dice(dice, roll, mark.id)))
}

/// The mark that the turn would end with in this box, and a text with its points and the other
/// marks that would change. It returns `None` if the rules do not allow the correction.
fn preview(
    game: &Game,
    turn: PastTurn,
    dice: Hand,
    roll: RollNumber,
    id: BoxId,
) -> Option<(Mark, String)> {
    let correction = Correction::Ending(turn, TurnEnding::Dice(dice, roll, id));
    let state = game.state.corrected(correction).ok()?;
    let before = game.state.card(turn.seat).marks();
    let after = state.card(turn.seat).marks();
    let mark = after[turn.round - 1];
    // Two differences are not worth showing: a sum's bonus moves to whichever mark now completes
    // the sum, and a mark may move to another copy of its box.
    let rules = state.rules();
    let mut award_rows = rules.award_rows();
    award_rows.retain(|award_row| award_row.tiers.is_empty());
    let essentials = |mark: &Mark| {
        let awards = award_rows
            .iter()
            .map(|award_row| mark.awarded(award_row.source));
        (rules[mark.id].copies(), mark.points, awards.sum::<Points>())
    };
    let changed = (after.iter().zip(before))
        .filter(|&(new, old)| *new != mark && essentials(new) != essentials(old))
        .map(|(&new, _)| narration::entry(game, new));
    let changed = text::list(changed);
    let mut effect = vec![t!(
        "correct-gives",
        points = format!("{:>3}", narration::gain(mark))
    )];
    effect.extend(is_taken_by_another_turn(game, turn, id).then(|| filled_note(game, turn, id)));
    effect.extend((!changed.is_empty()).then(|| t!("correct-also", marks = changed)));
    Some((mark, effect.join("; ")))
}
