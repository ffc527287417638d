//! Putting right an earlier turn with real dice, without undoing those after it.

use std::io;

use noppa_engine::{BoxId, Claim, Hand, Mark, PastTurn, Points, TurnEnding};

use crate::{
    game::{Game, typed_dice},
    menus::widgets::{
        heading::{Heading, titled},
        list,
        list::aligned,
        question,
    },
    output::view::{errors, narration},
    referee::Referee,
    support::{report, report::or_warn, text, text::t},
};

/// Asks for the turn and how it should have ended, and tells what was done, if anything.
pub fn run(referee: &mut Referee) -> io::Result<Option<String>> {
    let mut default = None;
    loop {
        let game = referee.game();
        let row = |turn: PastTurn| {
            let round = t!("correct-round", round = turn.round);
            let what = format!(
                "{}  {}  ({round})",
                turn.dice,
                narration::entry(game, turn.mark)
            );
            (
                game.name(turn.seat).to_owned(),
                what.trim_start().to_owned(),
                turn,
            )
        };
        let turns = aligned(game.typed_turns().into_iter().rev().map(row).collect());
        let heading = titled(t!("correct-title")).with([t!("correct-which")]);
        let Some(turn) = list::choose(&heading, &turns, default.as_ref())? else {
            return Ok(None);
        };
        default = Some(turn);
        let before = titled(narration::marked(game, turn.seat, turn.mark));
        let ending = if turn.dice.is_empty() {
            ask_points(&before, game, turn)?
        } else {
            ask_dice(&before, game, turn)?
        };
        let Some(ending) = ending else { continue };
        let corrected = referee.correct(turn, ending);
        let game = referee.game();
        if or_warn(corrected.map_err(|why| errors::not_corrected(game, turn, ending, why)))
            .is_some()
        {
            return Ok(Some(narration::corrected(game, turn)));
        }
    }
}

/// One of each box, row by row.
fn boxes(game: &Game) -> Vec<BoxId> {
    let rows = game.rulebook.rows().iter();
    rows.flat_map(|row| game.state.rules().row_of(row).iter())
        .collect()
}

fn ask_points(before: &Heading, game: &Game, turn: PastTurn) -> io::Result<Option<TurnEnding>> {
    let rules = game.state.rules();
    let items = Vec::from_iter(
        boxes(game)
            .into_iter()
            .map(|id| (game.rulebook.box_name(id), id)),
    );
    let heading = before.clone().with([t!("correct-points")]);
    let Some(id) = list::choose(
        &heading,
        &items,
        rules[turn.mark.id].copies().first().as_ref(),
    )?
    else {
        return Ok(None);
    };
    let heading = before.clone().with([game.rulebook.box_name(id)]);
    let most = rules[id].max();
    let Some(points) = question::ask_number(heading, 0..=most, turn.mark.points.min(most))? else {
        return Ok(None);
    };
    let claim = |roll| TurnEnding::Points(Claim { id, points, roll });
    if !rules.saves_rolls() {
        return Ok(Some(claim(None)));
    }
    let question = before.clone().with([t!("prompt-which-last-roll")]);
    Ok(ask_roll(question, game, turn, turn.roll)?.map(|roll| claim(Some(roll))))
}

fn ask_dice(before: &Heading, game: &Game, turn: PastTurn) -> io::Result<Option<TurnEnding>> {
    let state = &game.state;
    let heading = before
        .clone()
        .with([t!("correct-dice", dice = turn.dice.to_string())]);
    let read = |typed: &str| typed_dice::parse_roll(typed, state.rules());
    let Some(dice) = question::ask_or(&heading, turn.dice, read)? else {
        return Ok(None);
    };
    let roll = if state.roll_matters(dice) {
        let question = before
            .clone()
            .with([t!("prompt-which-roll", dice = dice.to_string())]);
        ask_roll(question, game, turn, state.likely_roll(turn, dice))?
    } else {
        Some(turn.roll)
    };
    let Some(roll) = roll else { return Ok(None) };
    let all = boxes(game);
    let offers = all
        .iter()
        .filter_map(|&id| offer(game, turn, (dice, roll), id));
    let offers = aligned(offers.collect());
    let unchanged = TurnEnding::Dice(dice, roll, turn.mark.id);
    if let Some(why) = state
        .with_ending(turn, unchanged)
        .err()
        .filter(|_| offers.is_empty())
    {
        report::warn(errors::not_corrected(game, turn, unchanged, why));
    }
    let heading = (before.clone())
        .with([t!("correct-box", dice = dice.to_string())])
        .with((offers.len() < all.len()).then(|| t!("correct-left-out")));
    let same_box = offers
        .iter()
        .map(|(_, mark)| mark)
        .find(|mark| mark.id == turn.mark.id);
    let mark = list::choose(&heading, &offers, same_box)?;
    Ok(mark.map(|mark| TurnEnding::Dice(dice, roll, mark.id)))
}

fn ask_roll(question: Heading, game: &Game, turn: PastTurn, usual: u8) -> io::Result<Option<u8>> {
    match game.state.rolls_allowed(turn) {
        1 => Ok(Some(1)),
        last => question::ask_number(question, 1..=last, usual),
    }
}

/// A box's name, what it would give and what else would change, if the rules allow it.
fn offer(
    game: &Game,
    turn: PastTurn,
    (dice, roll): (Hand, u8),
    id: BoxId,
) -> Option<(String, String, Mark)> {
    let state = game.state.corrected(turn, dice, roll, id)?;
    let before = game.state.card(turn.seat).marks();
    let after = state.card(turn.seat).marks();
    let mark = after[turn.round - 1];
    // A sum's prize only moves to whichever mark now completes it, and copies are all alike.
    let rules = state.rules();
    let single: Vec<_> = rules
        .award_rows()
        .into_iter()
        .filter(|prize| prize.tiers.is_empty())
        .collect();
    let gist = |mark: &Mark| {
        let awards = single.iter().map(|prize| mark.awarded(prize.source));
        (rules[mark.id].copies(), mark.points, awards.sum::<Points>())
    };
    let changed = (after.iter().zip(before))
        .filter(|&(now, then)| *now != mark && gist(now) != gist(then))
        .map(|(&now, _)| narration::entry(game, now));
    let others = Some(text::list(changed)).filter(|others| !others.is_empty());
    let others = others.map(|others| t!("correct-also", marks = others));
    let outcome = format!(
        "{:>3}  {}",
        narration::gain(mark),
        others.unwrap_or_default()
    );
    Some((game.rulebook.box_name(id), outcome, mark))
}
