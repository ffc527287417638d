//! Stored games, high scores and the players' statistics.

use std::collections::HashMap;

use noppa_solver::Objective;

use super::card::Cards;
use super::chart::sparkline;
use super::grid::Grid;
use super::{heading, lesson, narration, paragraphs, rules};
use crate::analysis::ChoiceStats;
use crate::analysis::stats::{PlayerStats, RulesStats};
use crate::game::{Game, RecordFlags};
use crate::storage::Restored;
use crate::support::text::layout::wrap;
use crate::support::text::{self, decimal, t};

/// The aids that were used, such as "real dice, hints".
fn aids(aids: RecordFlags) -> String {
    let notes = [
        aids.real_dice.then(|| t!("aid-real-dice")),
        aids.undone_throw.then(|| t!("aid-undo")),
        aids.hints.then(|| t!("aid-hints")),
    ];
    text::list(notes.into_iter().flatten())
}

/// The facts about a game that its totals do not show.
fn notes(game: &Game) -> Vec<String> {
    let state = &game.state;
    let outcome = state.outcome().unwrap_or_default();
    let notes = [
        (!game.is_finished()).then(|| narration::round(game)),
        game.is_discarded.then(|| t!("note-discarded")),
        state.is_ended_early().then(|| t!("note-early")),
        outcome.winning_roll.map(|_| {
            let player = narration::names(game, state.winners());
            t!("note-winning-roll", player)
        }),
        outcome.is_shared.then(|| t!("note-shared")),
        Some(aids(game.flags)).filter(|aids| !aids.is_empty()),
    ];
    notes.into_iter().flatten().collect()
}

/// The totals from best to worst.
fn result(game: &Game) -> String {
    let standings = game.standings().into_iter();
    text::list(standings.map(|(_, seat)| narration::total(game, seat)))
}

/// A game in one line, for a menu.
pub fn summary(game: &Game) -> String {
    let rules = game.rulebook.name.get();
    if game.is_finished() {
        format!("{}  {rules}: {}", game.formatted_date(), result(game))
    } else if let Some(day) = game.paper_day {
        let title = t!("pad-paper-title", rules, date = day.to_string());
        format!("{title}: {}", narration::totals(game))
    } else {
        let round = narration::round(game).to_lowercase();
        format!("{rules}, {round}: {}", narration::totals(game))
    }
}

/// A table with a row for each game.
pub fn list(games: &[Game], width: usize) -> Vec<String> {
    Grid::new(games)
        .left(t!("column-game"), |game| &game.id)
        .left(t!("column-played"), Game::formatted_date)
        .left(t!("column-rules"), |game| game.rulebook.name.get())
        .left(t!("column-totals"), result)
        .left(t!("column-notes"), |game| text::list(notes(game)))
        .render(width)
}

/// Sentences on how a game ended, and on the aids that were used.
pub fn remarks(game: &Game) -> Vec<String> {
    let mut remarks = narration::verdict(game);
    remarks.extend(game.is_discarded.then(|| t!("remark-discarded")));
    let aids = aids(game.flags);
    remarks.extend((!aids.is_empty()).then(|| t!("played-with", aids)));
    remarks
}

/// One game with everyone's card.
pub fn game(game: &Game, width: usize) -> Vec<String> {
    let title = format!("{}, {}", game.rulebook.title(), game.formatted_date());
    paragraphs([
        heading(&title, width),
        Cards::new(game).whole(width),
        remarks(game)
            .iter()
            .flat_map(|line| wrap(line, width))
            .collect(),
    ])
}

/// Says what a rename has done.
pub fn renamed(old: &str, new: &str, games: usize) -> String {
    t!("renamed-everywhere", old = text::excerpt(old), new, games)
}

/// Says what a backup has added.
pub fn restored(restored: Restored) -> String {
    let Restored {
        games,
        unfinished_games,
        updated_games,
        rule_files,
        has_settings,
    } = restored;
    let sentences = [
        Some(t!("restored-games", games)),
        (unfinished_games > 0).then(|| t!("restored-unfinished", games = unfinished_games)),
        (updated_games > 0).then(|| t!("restored-updated", games = updated_games)),
        (rule_files > 0).then(|| t!("restored-rules", count = rule_files)),
        has_settings.then(|| t!("restored-settings")),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// The high scores and the players' figures under each rule set.
pub fn stats(by_rules: &[RulesStats], width: usize) -> Vec<String> {
    let common = common_rules(by_rules);
    let mut has_choices = false;
    let mut blocks = Vec::new();
    for stats in by_rules {
        let name = stats.rulebook.title();
        let title = t!("stats-title", rules = name.as_str(), games = stats.games);
        let mut lines = heading(&title, width);
        // Rule sets with the same title are told apart by the rules in which they differ.
        for rule in rules::sentences(stats.rulebook) {
            if !common[&name].contains(&rule) {
                lines.extend(wrap(&format!("- {rule}"), width));
            }
        }
        lines.extend(high_scores(stats, width));
        blocks.extend([lines, all_player_stats(&stats.players, width)]);
        blocks.push(if stats.is_reviewed {
            let table = points_lost(&stats.players, width);
            has_choices |= !table.is_empty();
            table
        } else {
            wrap(&t!("stats-not-reviewed"), width)
        });
        if stats.estimated {
            blocks.push(wrap(&t!("review-estimate"), width));
        }
    }
    // A column that is empty in every row is left out, and so is its explanation.
    let mut players = by_rules.iter().flat_map(|stats| &stats.players);
    let has_trend = players.any(|player| player.trend().len() > 1);
    let legend = [
        has_trend.then(|| t!("stats-legend-trend")),
        has_choices.then(|| t!("stats-legend")),
    ];
    blocks.push(
        legend
            .iter()
            .flatten()
            .flat_map(|text| wrap(text, width))
            .collect(),
    );
    paragraphs(blocks)
}

/// For each title, the rules that all the rule sets with that title share.
fn common_rules(by_rules: &[RulesStats]) -> HashMap<String, Vec<String>> {
    let mut common: HashMap<String, Vec<String>> = HashMap::new();
    for stats in by_rules {
        let own = rules::sentences(stats.rulebook);
        common
            .entry(stats.rulebook.title())
            .and_modify(|shared| shared.retain(|rule| own.contains(rule)))
            .or_insert(own);
    }
    common
}

fn high_scores(stats: &RulesStats, width: usize) -> Vec<String> {
    let entries = stats.high_scores.iter();
    // Equal totals share a place.
    let place = |total| {
        1 + entries
            .clone()
            .filter(|other| other.total() > total)
            .count()
    };
    Grid::new(entries.clone().map(|entry| (entry, place(entry.total()))))
        .left(t!("column-high-scores"), |(entry, place)| {
            format!("{place:>2}. {}", entry.name())
        })
        .right(t!("column-total"), |(entry, _)| entry.total())
        .left(t!("column-played"), |(entry, _)| {
            entry.game.formatted_date()
        })
        .left(t!("column-notes"), |(entry, _)| {
            aids(entry.game.flags_for(entry.seat))
        })
        .render(width)
}

fn all_player_stats(all_player_stats: &[PlayerStats], width: usize) -> Vec<String> {
    let or_dash = |player_stats: &PlayerStats, figure: String| {
        if player_stats.has_totals() {
            figure
        } else {
            "-".to_owned()
        }
    };
    let trend = |player_stats: &PlayerStats| {
        let totals: Vec<f64> = player_stats.trend().into_iter().map(f64::from).collect();
        sparkline(&totals)
    };
    Grid::new(all_player_stats)
        .left(t!("column-player"), PlayerStats::name)
        .right(t!("column-games"), PlayerStats::games)
        .right(t!("column-wins"), PlayerStats::wins)
        .right(t!("column-mean"), |player_stats| {
            or_dash(player_stats, decimal(player_stats.mean(), 1))
        })
        .right(t!("column-best"), |player_stats| {
            or_dash(player_stats, player_stats.best().to_string())
        })
        .left(t!("column-trend"), trend)
        .render(width)
}

/// The points that each player has lost by their choices. A champion gives up points on purpose,
/// so it is left out.
fn points_lost(all_player_stats: &[PlayerStats], width: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for player_stats in all_player_stats {
        let level = player_stats.computer();
        if level.is_none_or(|level| level.objective() == Objective::Points) {
            let with_hints = t!("stats-with-hints", player = player_stats.name());
            rows.push((player_stats.name().to_owned(), &player_stats.unaided));
            rows.push((with_hints, &player_stats.hinted));
        }
    }
    rows.retain(|(_, choice_stats)| choice_stats.games() > 0);
    let costliest = |choice_stats: &ChoiceStats| {
        let (kind, lost) = choice_stats
            .by_kind()
            .into_iter()
            .find(|&(_, lost)| lost >= 0.05)?;
        Some(t!(
            "stats-costliest",
            kind = lesson::kind(kind),
            points = decimal(lost, 1)
        ))
    };
    if rows.is_empty() {
        return Vec::new();
    }
    let table = Grid::new(&rows)
        .left(t!("column-player"), |(name, _)| name)
        .right(t!("column-mean"), |(_, choice_stats)| {
            decimal(choice_stats.mean_lost(), 1)
        })
        .right(t!("column-latest"), |(_, choice_stats)| {
            decimal(choice_stats.lost[choice_stats.games() - 1], 1)
        })
        .left(t!("column-trend"), |(_, choice_stats)| {
            sparkline(&choice_stats.lost)
        })
        .right(t!("column-best-moves"), |(_, choice_stats)| {
            text::percent(choice_stats.best_share(), 0)
        })
        .left(t!("column-costliest"), |(_, choice_stats)| {
            costliest(choice_stats).unwrap_or_default()
        })
        .render(width);
    [heading(&t!("stats-points-lost"), width), table].concat()
}
