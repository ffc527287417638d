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
    text::t,
    view::{card::Cards, paragraphs, play, review},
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

/// Plays at a table until the players leave it, and gives the table at which they did.
pub fn run(ui: &Ui, app: &App, mut table: Table) -> io::Result<Table> {
    let pace = Duration::from_millis(app.config.get(Number::PACE).into());
    let mut notice = None;
    loop {
        turn::play(ui, &mut table, pace, notice.take())?;
        if !table.record().is_finished() {
            return Ok(table);
        }
        let record = table.record();
        match ask_afterwards(ui, &table)? {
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
                    .map(|action| play::undone(table.record(), action))
            }
            Afterwards::Correct => notice = correction::run(ui, &mut table)?,
            Afterwards::Leave => return Ok(table),
        }
    }
}

fn ask_afterwards(ui: &Ui, table: &Table) -> io::Result<Afterwards> {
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
    if !record.typed_turns().is_empty() {
        items.push((t!("item-correct"), Afterwards::Correct));
    }
    items.push((t!("end-leave"), Afterwards::Leave));

    let mut verdict = play::verdict(record);
    let title = verdict.pop().map_or_else(
        || t!("game-over"),
        |winner| format!("{} {winner}", t!("game-over")),
    );
    let result = [verdict, play::standings(record)].concat();
    // The title, two empty lines, the keys and the cursor.
    let room = ui
        .size()
        .rows
        .saturating_sub(result.len() + items.len() + 5);
    let cards = Cards::of(record);
    let plan = cards.plan(ui.size().columns, room);
    let cards = if plan.pages() == 1 && plan.height() <= room {
        cards.render(&plan, 0)
    } else {
        Vec::new()
    };
    Ok(ui
        .choose(
            &titled(title).with(paragraphs([result, cards])),
            &items,
            None,
        )?
        .unwrap_or(Afterwards::Leave))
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
