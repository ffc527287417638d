//! A game from its first turn to the standings, and the rematches after it.

use std::{io, sync::Arc, time::Duration};

use super::{
    correction, turn,
    ui::{Ui, titled},
};
use crate::{
    app::{App, Front},
    config::Number,
    store::Record,
    table::Table,
    text::{layout::wrap, t},
    view::{card::Cards, glyphs, paragraphs, play, review, turn::Size},
};

#[derive(Clone, Copy, PartialEq)]
enum Afterwards {
    Rematch,
    Review,
    Cards,
    Undo,
    Correct,
    Leave,
}

/// Plays at a table until the players leave it, and gives the table at which they did. The
/// notice is the first thing told.
pub fn run(ui: &Ui, app: &App, mut table: Table, mut notice: Option<String>) -> io::Result<Table> {
    let pace = Duration::from_millis(app.config.get(Number::PACE).into());
    loop {
        notice = turn::play(ui, &mut table, pace, notice)?;
        if !table.record().is_finished() {
            return Ok(table);
        }
        let record = table.record();
        match ask_afterwards(ui, &table, notice.take())? {
            Afterwards::Rematch => {
                let seed = record.seed_chosen.then(|| record.seed.wrapping_add(1));
                let rematch = Record::new(
                    Arc::clone(&record.rulebook),
                    record.players.clone(),
                    seed,
                    record.aids.real_dice,
                );
                table = app.begin(rematch, Front::Menus);
            }
            Afterwards::Review => show_review(ui, &mut table)?,
            Afterwards::Cards => {
                ui.page(t!("item-cards"), |width| Cards::of(record).whole(width))?
            }
            Afterwards::Undo => {
                notice = table
                    .undo()
                    .map(|undone| play::undone(table.record(), undone))
            }
            Afterwards::Correct => notice = correction::run(ui, &mut table)?,
            Afterwards::Leave => return Ok(table),
        }
    }
}

fn ask_afterwards(ui: &Ui, table: &Table, notice: Option<String>) -> io::Result<Afterwards> {
    let record = table.record();
    // An Enter too many, meant for the last move, must not sweep the result away.
    let mut items = vec![
        (t!("end-review"), Afterwards::Review),
        (t!("end-rematch"), Afterwards::Rematch),
        (t!("item-cards"), Afterwards::Cards),
    ];
    items.extend(
        table
            .can_undo()
            .then(|| (t!("item-undo"), Afterwards::Undo)),
    );
    if record.has_typed_turns() {
        items.push((t!("item-correct"), Afterwards::Correct));
    }
    items.push((t!("end-leave"), Afterwards::Leave));

    let mut verdict = play::verdict(record);
    let title = verdict.pop().map_or_else(
        || t!("game-over"),
        |winner| format!("{} {winner}", t!("game-over")),
    );
    let heading = titled(title).with(notice);
    let heading = |Size { columns, rows }| {
        // Two empty lines, the keys and the cursor.
        let room = rows.saturating_sub(heading.height(columns) + items.len() + 4);
        heading
            .clone()
            .with(result(record, &verdict, columns, room))
    };
    Ok(ui
        .choose_below(heading, &items, None)?
        .unwrap_or(Afterwards::Leave))
}

/// The standings, and the cards if there is room: the standings share a line to make some.
fn result(record: &Record, lot: &[String], columns: usize, rows: usize) -> Vec<String> {
    let (standings, cards) = (play::standings(record), Cards::of(record));
    let with_cards = |standings: &[String]| {
        let lines = lot.iter().chain(standings);
        let above: Vec<String> = lines.flat_map(|line| wrap(line, columns)).collect();
        let room = rows.saturating_sub(above.len());
        let plan = cards.plan(columns, room);
        (plan.pages() == 1 && plan.height() <= room)
            .then(|| paragraphs([above, cards.render(&plan, 0)]))
    };
    with_cards(&standings)
        .or_else(|| with_cards(&[standings.join(&format!(" {} ", glyphs().dot))]))
        .unwrap_or_else(|| [lot, &standings].concat())
}

/// Shows the review at once, estimated if the solver is still at work.
fn show_review(ui: &Ui, table: &mut Table) -> io::Result<()> {
    let Some(review) = ui.work(t!("end-review"), |_| table.review())? else {
        return Ok(());
    };
    let title = if table.is_solving() {
        t!("review-while-solving")
    } else {
        t!("end-review")
    };
    ui.page(title, |width| {
        review::review(table.record(), &review, width)
    })
}
