//! Correcting an earlier turn that was played with real dice, without undoing the later turns.

use std::io;

use noppa_engine::{BoxId, Claim, Hand, Mark, PastTurn, Points, TurnEnding};

use crate::game::{Game, typed_dice};
use crate::menus::widgets::heading::{Heading, titled};
use crate::menus::widgets::menu::Menu;
use crate::menus::widgets::question::{self, ask_number};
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
            let entry = narration::box_for_points(&game.rulebook, turn.mark);
            let details = format!("{}  {entry}  ({round})", turn.dice);
            menu.item(game.name(turn.seat), turn)
                .value(details.trim_start());
        }
        let heading = titled(t!("correct-title")).with([t!("correct-which")]);
        let Some(turn) = menu.choose_from(&heading, &mut selected)? else {
            return Ok(None);
        };
        let ending = if turn.dice.is_empty() {
            ask_box_and_points(game, turn)?
        } else {
            ask_dice_and_box(game, turn)?
        };
        let Some(ending) = ending else {
            continue;
        };
        let corrected = game.state.with_ending(turn, ending);
        if corrected.is_ok_and(|state| state.past_turns() == game.state.past_turns()) {
            return Ok(Some(t!("correct-unchanged")));
        }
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

// Each function below asks one question and then calls the next function. It asks again if that
// returns `None`, so Esc always goes back exactly one question.

fn ask_box_and_points(game: &Game, turn: PastTurn) -> io::Result<Option<TurnEnding>> {
    let mut menu = Menu::new();
    for id in boxes(game) {
        menu.item(game.rulebook.box_name(id), id)
            .value(filled_note(game, turn, id));
    }
    let which_box = heading(game, turn, t!("correct-points"));
    let mut selected = game.state.rules()[turn.mark.id].copies().first();
    while let Some(id) = menu.choose_from(&which_box, &mut selected)? {
        // Any box can hold 0, so a refusal here is about the box and not about its points.
        let roll = game.state.rules().saves_rolls().then_some(turn.roll);
        let zero = TurnEnding::Points(Claim {
            id,
            points: 0,
            roll,
        });
        let is_taken = is_taken_by_another_turn(game, turn, id);
        if let (true, Err(error)) = (is_taken, game.state.with_ending(turn, zero)) {
            report::warn(errors::correction_error(game, turn, zero, error));
        } else if let Some(ending) = ask_points(game, turn, id)? {
            return Ok(Some(ending));
        }
    }
    Ok(None)
}

fn is_taken_by_another_turn(game: &Game, turn: PastTurn, id: BoxId) -> bool {
    let copies = game.state.rules()[id].copies();
    let open = game.state.card(turn.seat).progress().open();
    !copies.contains(turn.mark.id) && !copies.intersects(open)
}

/// Says whether a box is the turn's own or has been filled in another turn.
fn filled_note(game: &Game, turn: PastTurn, id: BoxId) -> String {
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

fn ask_points(game: &Game, turn: PastTurn, id: BoxId) -> io::Result<Option<TurnEnding>> {
    let rules = game.state.rules();
    let how_many = heading(
        game,
        turn,
        t!("correct-how-many", name = game.rulebook.box_name(id)),
    );
    let max = rules[id].max();
    let mut default = turn.mark.points.min(max);
    while let Some(points) = ask_number(how_many.clone(), 0..=max, default)? {
        let ending = |roll| Ok(Some(TurnEnding::Points(Claim { id, points, roll })));
        if !rules.saves_rolls() {
            return ending(None);
        }
        if let Some(roll) = ask_roll(game, turn, t!("prompt-which-last-roll"), turn.roll)? {
            return ending(Some(roll));
        }
        default = points;
    }
    Ok(None)
}

fn ask_dice_and_box(game: &Game, turn: PastTurn) -> io::Result<Option<TurnEnding>> {
    let parse = |typed: &str| typed_dice::parse_roll(typed, game.state.rules());
    let mut dice = turn.dice;
    loop {
        let which_dice = heading(game, turn, t!("correct-dice", dice = dice.to_string()));
        let Some(typed) = question::ask_or(&which_dice, dice, parse)? else {
            return Ok(None);
        };
        dice = typed;
        if let Some(ending) = ask_roll_and_box(game, turn, dice)? {
            return Ok(Some(ending));
        }
    }
}

fn ask_roll_and_box(game: &Game, turn: PastTurn, dice: Hand) -> io::Result<Option<TurnEnding>> {
    if !game.state.roll_matters(dice) || game.state.rolls_allowed(turn) == 1 {
        return ask_box(game, turn, dice, turn.roll);
    }
    let question = t!("prompt-which-roll", dice = dice.to_string());
    let mut default = game.state.likely_roll(turn, dice);
    while let Some(roll) = ask_roll(game, turn, question.clone(), default)? {
        if let Some(ending) = ask_box(game, turn, dice, roll)? {
            return Ok(Some(ending));
        }
        default = roll;
    }
    Ok(None)
}

fn ask_box(game: &Game, turn: PastTurn, dice: Hand, roll: u8) -> io::Result<Option<TurnEnding>> {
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
        && let Err(error) = game.state.with_ending(turn, same_box)
    {
        report::warn(errors::correction_error(game, turn, same_box, error));
    }
    let which_box = heading(game, turn, t!("correct-box", dice = dice.to_string()))
        .with((allowed.len() < boxes.len()).then(|| t!("correct-left-out")));
    let mut selected = allowed.into_iter().find(|mark| mark.id == turn.mark.id);
    let mark = menu.choose_from(&which_box, &mut selected)?;
    Ok(mark.map(|mark| TurnEnding::Dice(dice, roll, mark.id)))
}

fn ask_roll(game: &Game, turn: PastTurn, question: String, default: u8) -> io::Result<Option<u8>> {
    match game.state.rolls_allowed(turn) {
        1 => Ok(Some(1)),
        last => ask_number(heading(game, turn, question), 1..=last, default),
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
    let mut effect = vec![t!(
        "correct-gives",
        points = format!("{:>3}", narration::gain(mark))
    )];
    effect.extend(is_taken_by_another_turn(game, turn, id).then(|| filled_note(game, turn, id)));
    effect.extend((!changed.is_empty()).then(|| t!("correct-also", marks = changed)));
    Some((mark, effect.join("; ")))
}
