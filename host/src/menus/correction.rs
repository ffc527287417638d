//! Putting right an earlier turn with real dice, without undoing those after it.

use std::io;

use noppa_engine::{BoxId, Game, Hand, Mark, PastTurn};

use super::ui::{Heading, Ui, aligned, titled};
use crate::{
    contest::Contest,
    referee::Referee,
    report,
    text::{self, t},
    typed_dice,
    view::play,
};

/// Asks for the turn, its dice, their roll if that matters, and its box, and tells what was done, if anything.
pub fn run(ui: &Ui, referee: &mut Referee) -> io::Result<Option<String>> {
    let contest = referee.contest();
    let row = |turn: PastTurn| {
        let what = format!("{}  {}", turn.dice, play::entry(contest, turn.mark));
        (contest.name(turn.seat).to_owned(), what, turn)
    };
    let turns = aligned(contest.typed_turns().into_iter().rev().map(row).collect());
    let heading = titled(t!("correct-title")).with([t!("correct-which")]);
    let mut default = None;
    while let Some(turn) = ui.choose(&heading, &turns, default.as_ref())? {
        default = Some(turn);
        let before = titled(play::marked(contest, turn.seat, turn.mark));
        let ask_dice = t!("correct-dice", dice = turn.dice.to_string());
        let dice = ui.ask(&before.clone().with([ask_dice]), |typed| {
            typed_dice::parse_roll(typed, contest.game.rules())
        })?;
        let dice = dice.unwrap_or(turn.dice);

        let game = &contest.game;
        let roll = ask_roll(ui, &before, game, turn, dice)?;
        let all = game.rules().distinct_boxes();
        let by_row = contest
            .rulebook
            .rows()
            .iter()
            .flat_map(|row| game.rules().row_of(row).iter());
        let boxes = by_row.filter_map(|id| offer(contest, turn, (dice, roll), id));
        let boxes = aligned(boxes.collect());
        if boxes.is_empty() {
            let shown = dice.to_string();
            report::warn(if roll == 1 && game.can_win_with(dice) {
                t!("correct-wins", dice = shown)
            } else if roll > turn.roll && game.rules().hands_on_rolls() {
                t!("correct-rolls-used", roll = roll)
            } else {
                t!("correct-impossible", dice = shown)
            });
        }
        let ask_box = before
            .with([t!("correct-box", dice = dice.to_string())])
            .with((boxes.len() < all.len()).then(|| t!("correct-left-out")));
        let mut marks = boxes.iter().map(|(_, mark)| mark);
        let same_box = marks.find(|mark| mark.id == turn.mark.id);
        if let Some(mark) = ui.choose(&ask_box, &boxes, same_box)? {
            let news = t!("corrected", mark = play::marked(contest, turn.seat, mark));
            return Ok(referee.correct(turn, dice, roll, mark.id).then_some(news));
        }
    }
    Ok(None)
}

/// Which roll of a turn its right dice are from.
fn ask_roll(ui: &Ui, heading: &Heading, game: &Game, turn: PastTurn, dice: Hand) -> io::Result<u8> {
    let allowed = game.rolls_allowed(turn);
    if !game.roll_matters(dice) || allowed == 1 {
        return Ok(turn.roll);
    }
    // Dice whose roll nobody was asked for stand as a first roll, which Enter must not pay.
    let usual = if game.roll_matters(turn.dice) {
        turn.roll
    } else {
        allowed
    };
    let question = heading
        .clone()
        .with([t!("prompt-which-roll", dice = dice.to_string())]);
    Ok(ui.ask_number(question, 1..=allowed.into(), usual.into())? as u8)
}

/// A box's name, what it would give and what else would change, if the rules allow it.
fn offer(
    contest: &Contest,
    turn: PastTurn,
    (dice, roll): (Hand, u8),
    id: BoxId,
) -> Option<(String, String, Mark)> {
    let game = contest.game.corrected(turn, dice, roll, id)?;
    let before = contest.game.card(turn.seat).marks();
    let after = game.card(turn.seat).marks();
    let mark = after[turn.round - 1];
    // A sum's prize only moves to whichever mark now completes it, and copies are all alike.
    let rules = game.rules();
    let single: Vec<_> = rules
        .prizes()
        .into_iter()
        .filter(|prize| prize.tiers.is_empty())
        .collect();
    let gist = |mark: &Mark| {
        let awards = single.iter().map(|prize| mark.awarded(prize.source));
        (rules[mark.id].copies(), mark.points, awards.sum::<u32>())
    };
    let changed = (after.iter().zip(before))
        .filter(|&(now, then)| *now != mark && gist(now) != gist(then))
        .map(|(&now, _)| play::entry(contest, now));
    let others = Some(text::list(changed)).filter(|others| !others.is_empty());
    let others = others.map(|others| t!("correct-also", marks = others));
    let outcome = format!("{:>3}  {}", play::gain(mark), others.unwrap_or_default());
    Some((contest.rulebook.box_name(id), outcome, mark))
}
