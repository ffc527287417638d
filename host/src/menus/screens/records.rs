//! The records: finished games and their reviews, high scores, and export.

use std::{io, path::Path};

use noppa_solver::Control;

use super::{practice, review, session};
use crate::{
    analysis::{Solutions, stats},
    app::{App, FrontEnd},
    game::Game,
    menus::widgets::{file_prompt, heading::titled, list, pager, progress},
    output::{json, view::records},
    referee::Referee,
    support::{report, report::or_warn, text::t},
};

/// The list of games holds only so many, since dialoguer goes through all at each key.
const GAMES_LISTED: usize = 500;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Stats,
    Games,
    Practice,
    PointsLost,
    Csv,
    Json,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Cards,
    Review,
    Page,
    Reopen,
}

pub fn run(app: &mut App) -> io::Result<()> {
    let games = app.store.finished();
    if games.is_empty() {
        report::warn(t!("no-finished-games"));
        return Ok(());
    }
    let topics = [
        (t!("records-stats"), Topic::Stats),
        (t!("records-games"), Topic::Games),
        (t!("records-practice"), Topic::Practice),
        (t!("records-points-lost"), Topic::PointsLost),
        (t!("records-export", format = "CSV"), Topic::Csv),
        (t!("records-export", format = "JSON"), Topic::Json),
        (t!("menu-back"), Topic::Back),
    ];
    let mut topic = Topic::Stats;
    loop {
        topic = list::choose(&titled(t!("main-records")), &topics, Some(&topic))?
            .unwrap_or(Topic::Back);
        match topic {
            Topic::Stats | Topic::PointsLost => {
                let (mut by_rules, overall) = (stats::by_rules(&games), stats::by_player(&games));
                let all = topic == Topic::PointsLost;
                let review = |it: &Control| app.solver().review_records(&mut by_rules, all, it);
                let Some(Ok(())) = progress::wait_for(t!("records-stats"), review)? else {
                    continue;
                };
                pager::show(t!("records-stats"), |width| {
                    records::stats(&by_rules, &overall, width)
                })?;
            }
            Topic::Practice => practice::choose_rules(app, &games)?,
            Topic::Games => {
                if let Some(referee) = browse(app, &games)? {
                    session::run(app, referee, None)?;
                    return Ok(());
                }
            }
            // Without the byte order mark, Excel takes the file for an old code page.
            Topic::Csv => save("csv", |file| {
                // Where the decimal mark is a comma, it splits cells at semicolons.
                let separator = if t!("decimal-mark") == "," { ';' } else { ',' };
                file.write_all("\u{feff}".as_bytes())
                    .and_then(|()| json::write_csv(&games, separator, file))
            })?,
            Topic::Json => save("json", |file| json::games::write_json(&games, file))?,
            Topic::Back => return Ok(()),
        }
    }
}

/// Shows games, and gives the table of one that the user wants to go back to.
fn browse(app: &App, games: &[Game]) -> io::Result<Option<Referee>> {
    let items: Vec<(String, usize)> = games
        .iter()
        .enumerate()
        .rev()
        .take(GAMES_LISTED)
        .map(|(index, game)| (records::summary(game), index))
        .collect();
    let heading = titled(t!("records-games"))
        .with((games.len() > GAMES_LISTED).then(|| t!("records-latest", count = GAMES_LISTED)));
    let mut chosen = None;
    while let Some(index) = list::choose(&heading, &items, chosen.as_ref())? {
        chosen = Some(index);
        let game = &games[index];
        let views = [
            (t!("item-cards"), View::Cards),
            (t!("end-review"), View::Review),
            (t!("end-page"), View::Page),
            (t!("records-reopen"), View::Reopen),
        ];
        while let Some(view) = list::choose(&titled(records::summary(game)), &views, None)? {
            match view {
                View::Cards => pager::show(t!("item-cards"), |width| records::game(game, width))?,
                View::Review => {
                    let solutions = Solutions::new(app.solver(), game.state.rules());
                    review::run(app, game, solutions, t!("end-review"))?
                }
                View::Page => session::save_page(game)?,
                View::Reopen => return Ok(or_warn(app.reopen(&game.id, FrontEnd::Menus))),
            }
        }
    }
    Ok(None)
}

fn save(
    extension: &str,
    fill: impl FnOnce(&mut dyn io::Write) -> io::Result<()>,
) -> io::Result<()> {
    file_prompt::export(
        t!("records-export", format = extension.to_uppercase()),
        Path::new(&format!("noppa-history.{extension}")),
        fill,
        |file| t!("saved-in", file = file),
    )
}
