//! Correcting an earlier turn that was played with real dice, without undoing the later turns.

use std::io;

use noppa_engine::{BoxId, Claim, Hand, Mark, PastTurn, Points, TurnEnding};

use crate::game::{Game, typed_dice};
use crate::menus::widgets::heading::{Heading, titled};
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::question::AskError::{self, Back};
use crate::menus::widgets::question::{self, ask_number, unless_back};
use crate::output::view::{errors, narration};
use crate::referee::Referee;
use crate::support::text::t;
use crate::support::{report, text};

/// Asks for a turn and how it should have ended. It returns a notice if a turn was corrected.
pub fn run(referee: &mut Referee) -> io::Result<Option<String>> {
    let mut selected = None;
    loop {
        let game = referee.game();
        let mut menu = Menu::new();
        for turn in game.typed_turns().into_iter().rev() {
            let round = t!("correct-round", round = turn.round);
            let entry = narration::entry(game, turn.mark);
            let details = format!("{}  {entry}  ({round})", turn.dice);
            menu.item(game.name(turn.seat), turn)
                .value(details.trim_start());
        }
        let heading = titled(t!("correct-title")).with([t!("correct-which")]);
        let Some(turn) = menu.choose_from(&heading, &mut selected)? else {
            return Ok(None);
        };
        let ending = if turn.dice.is_empty() {
            ask_points(game, turn)
        } else {
            ask_dice(game, turn)
        };
        let Some(ending) = unless_back(ending)? else {
            continue;
        };
        match referee.correct(turn, ending) {
            Ok(()) => return Ok(Some(narration::corrected(referee.game(), turn))),
            Err(error) => {
                let game = referee.game();
                report::warn(errors::correction_error(game, turn, ending, error))
            }
        }
    }
}

/// A question's heading, whose title says how the turn was marked.
fn heading(game: &Game, turn: PastTurn, question: String) -> Heading {
    titled(narration::marked(game, turn.seat, turn.mark)).with([question])
}

/// The first copy of each box, row by row.
fn boxes(game: &Game) -> Vec<BoxId> {
    let rows = game.rulebook.rows().iter();
    rows.flat_map(|row| game.state.rules().row_of(row).iter())
        .collect()
}

fn ask_points(game: &Game, turn: PastTurn) -> Result<TurnEnding, AskError> {
    let rules = game.state.rules();
    let mut menu = Menu::new();
    for id in boxes(game) {
        menu.item(game.rulebook.box_name(id), id);
    }
    let which_box = heading(game, turn, t!("correct-points"));
    let mut selected = rules[turn.mark.id].copies().first();
    let id = menu.choose_from(&which_box, &mut selected)?.ok_or(Back)?;
    let how_many = heading(game, turn, game.rulebook.box_name(id));
    let max = rules[id].max();
    let points = ask_number(how_many, 0..=max, turn.mark.points.min(max))?.ok_or(Back)?;
    let last_roll = || ask_roll(game, turn, t!("prompt-which-last-roll"), turn.roll);
    let roll = rules.saves_rolls().then(last_roll).transpose()?;
    Ok(TurnEnding::Points(Claim { id, points, roll }))
}

fn ask_dice(game: &Game, turn: PastTurn) -> Result<TurnEnding, AskError> {
    let state = &game.state;
    let which_dice = heading(game, turn, t!("correct-dice", dice = turn.dice.to_string()));
    let parse = |typed: &str| typed_dice::parse_roll(typed, state.rules());
    let dice = question::ask_or(&which_dice, turn.dice, parse)?.ok_or(Back)?;
    let roll = if state.roll_matters(dice) {
        let question = t!("prompt-which-roll", dice = dice.to_string());
        ask_roll(game, turn, question, state.likely_roll(turn, dice))?
    } else {
        turn.roll
    };
    let boxes = boxes(game);
    let mut menu = Menu::new();
    let mut allowed = Vec::new();
    for &id in &boxes {
        if let Some((mark, effect)) = preview(game, turn, dice, roll, id) {
            menu.item(game.rulebook.box_name(id), mark).value(effect);
            allowed.push(mark);
        }
    }
    let same_box = TurnEnding::Dice(dice, roll, turn.mark.id);
    if allowed.is_empty()
        && let Err(error) = state.with_ending(turn, same_box)
    {
        report::warn(errors::correction_error(game, turn, same_box, error));
    }
    let which_box = heading(game, turn, t!("correct-box", dice = dice.to_string()))
        .with((allowed.len() < boxes.len()).then(|| t!("correct-left-out")));
    let mut selected = allowed.into_iter().find(|mark| mark.id == turn.mark.id);
    let mark = menu.choose_from(&which_box, &mut selected)?.ok_or(Back)?;
    Ok(TurnEnding::Dice(dice, roll, mark.id))
}

fn ask_roll(game: &Game, turn: PastTurn, question: String, default: u8) -> Result<u8, AskError> {
    match game.state.rolls_allowed(turn) {
        1 => Ok(1),
        last => ask_number(heading(game, turn, question), 1..=last, default)?.ok_or(Back),
    }
}

/// The mark that the turn would end with in this box, and a text with its points and the other
/// marks that would change. It returns `None` if the rules do not allow the correction.
fn preview(game: &Game, turn: PastTurn, dice: Hand, roll: u8, id: BoxId) -> Option<(Mark, String)> {
    let state = game.state.corrected(turn, dice, roll, id)?;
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
    let mut effect = format!("{:>3}  ", narration::gain(mark));
    if !changed.is_empty() {
        effect += &t!("correct-also", marks = changed);
    }
    Some((mark, effect))
}
