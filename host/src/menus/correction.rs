//! Putting right an earlier turn with real dice, without undoing those after it.

use std::io;

use noppa_engine::{Mark, PastTurn};

use super::ui::{Ui, aligned, titled};
use crate::{report, table::Table, text::t, typed_dice, view::play};

/// Asks for the turn, its dice and its box, and tells what was done, if anything.
pub fn run(ui: &Ui, table: &mut Table) -> io::Result<Option<String>> {
    let record = table.record();
    let row = |turn: PastTurn| {
        let what = play::marked(record, turn.seat, turn.mark);
        (turn.dice.to_string(), what, turn)
    };
    let turns = aligned(record.typed_turns().into_iter().rev().map(row).collect());
    let heading = titled(t!("correct-title")).with([t!("correct-which")]);
    let mut default = None;
    while let Some(turn) = ui.choose(&heading, &turns, default.as_ref())? {
        default = Some(turn);
        let before = titled(play::marked(record, turn.seat, turn.mark));
        let ask_dice = t!("correct-dice", dice = turn.dice.to_string());
        let dice = ui.ask(&before.clone().with([ask_dice]), |typed| {
            typed_dice::check_roll(typed_dice::parse(typed)?, record.game.rules())
        })?;
        let dice = dice.unwrap_or(turn.dice);

        let marks = record.game.corrections(turn, dice);
        let row = |&mark: &Mark| {
            let name = record.rulebook.box_name(mark.id).to_owned();
            (name, play::gain(mark), mark)
        };
        if marks.is_empty() {
            report::warn(t!("correct-impossible", dice = dice.to_string()));
        }
        let ask_box = before.with([t!("correct-box", dice = dice.to_string())]);
        let same_box = marks.iter().find(|mark| mark.id == turn.mark.id);
        let boxes = aligned(marks.iter().map(row).collect());
        if let Some(mark) = ui.choose(&ask_box, &boxes, same_box)? {
            let news = t!("corrected", mark = play::marked(record, turn.seat, mark));
            return Ok(table.correct(turn, dice, mark.id).then_some(news));
        }
    }
    Ok(None)
}
