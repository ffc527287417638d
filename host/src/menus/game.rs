//! A game from its first turn to the standings, and the rematches after it.

use std::{io, sync::Arc, time::Duration};

use super::{
    correction, turn,
    ui::{Ui, titled},
};
use crate::{
    app::{App, Front},
    config::Number,
    contest::Contest,
    referee::Referee,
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
pub fn run(
    ui: &Ui,
    app: &App,
    mut referee: Referee,
    mut notice: Option<String>,
) -> io::Result<Referee> {
    let pace = Duration::from_millis(app.config.get(Number::PACE).into());
    loop {
        notice = turn::play(ui, &mut referee, pace, notice)?;
        if !referee.contest().is_finished() {
            return Ok(referee);
        }
        let contest = referee.contest();
        match ask_afterwards(ui, &referee, notice.take())? {
            Afterwards::Rematch => {
                let seed = contest.seed_chosen.then(|| contest.seed.wrapping_add(1));
                let rematch = Contest::new(
                    Arc::clone(&contest.rulebook),
                    contest.players.clone(),
                    seed,
                    contest.aids.real_dice,
                );
                referee = app.begin(rematch, Front::Menus);
            }
            Afterwards::Review => show_review(ui, &mut referee)?,
            Afterwards::Cards => {
                ui.page(t!("item-cards"), |width| Cards::of(contest).whole(width))?
            }
            Afterwards::Undo => {
                notice = referee
                    .undo()
                    .map(|undone| play::undone(referee.contest(), undone))
            }
            Afterwards::Correct => notice = correction::run(ui, &mut referee)?,
            Afterwards::Leave => return Ok(referee),
        }
    }
}

fn ask_afterwards(ui: &Ui, referee: &Referee, notice: Option<String>) -> io::Result<Afterwards> {
    let contest = referee.contest();
    // An Enter too many, meant for the last move, must not sweep the result away.
    let mut items = vec![
        (t!("end-review"), Afterwards::Review),
        (t!("end-rematch"), Afterwards::Rematch),
        (t!("item-cards"), Afterwards::Cards),
    ];
    items.extend(
        referee
            .can_undo()
            .then(|| (t!("item-undo"), Afterwards::Undo)),
    );
    if contest.has_typed_turns() {
        items.push((t!("item-correct"), Afterwards::Correct));
    }
    items.push((t!("end-leave"), Afterwards::Leave));

    let mut verdict = play::verdict(contest);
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
            .with(result(contest, &verdict, columns, room))
    };
    Ok(ui
        .choose_below(heading, &items, None)?
        .unwrap_or(Afterwards::Leave))
}

/// The standings, and the cards if there is room: the standings share a line to make some.
fn result(contest: &Contest, lot: &[String], columns: usize, rows: usize) -> Vec<String> {
    let (standings, cards) = (play::standings(contest), Cards::of(contest));
    let with_cards = |standings: &[String]| {
        let lines = lot.iter().chain(standings);
        let above: Vec<String> = lines.flat_map(|line| wrap(line, columns)).collect();
        let room = rows.saturating_sub(above.len());
        let arrangement = cards.arrange(columns, room);
        (arrangement.pages() == 1 && arrangement.height() <= room)
            .then(|| paragraphs([above, cards.render(&arrangement, 0)]))
    };
    with_cards(&standings)
        .or_else(|| with_cards(&[standings.join(&format!(" {} ", glyphs().dot))]))
        .unwrap_or_else(|| [lot, &standings].concat())
}

/// Shows the review at once, estimated if the solver is still at work.
fn show_review(ui: &Ui, referee: &mut Referee) -> io::Result<()> {
    let Some(review) = ui.work(t!("end-review"), |_| referee.review())? else {
        return Ok(());
    };
    let title = if referee.is_solving() {
        t!("review-while-solving")
    } else {
        t!("end-review")
    };
    ui.page(title, |width| {
        review::review(referee.contest(), &review, width)
    })
}
