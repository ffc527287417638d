//! Plain mode's news as sentences. They are made to be heard as well as read, so there
//! are no columns and no drawings.

use std::cmp::Ordering;

use noppa_engine::{BoxId, Card, Event, Seat};

use super::News;
use crate::{
    game::{Contest, Seating},
    output::view::{advice, chances, narration, rules},
    rules::{Rulebook, wording},
    support::text::{
        t, {self},
    },
};

pub fn tell(contest: &Contest, news: &News) -> Vec<String> {
    let rulebook = &contest.rulebook;
    match news {
        News::Started => vec![
            format!("{}.", rulebook.title()),
            match (
                contest.order,
                narration::names(contest, contest.game.seats()),
            ) {
                (Seating::Lot, order) => t!("plain-order", order = order),
                (Seating::Listed, order) => t!("plain-order-listed", order = order),
            },
            how_to_begin(contest),
        ],
        News::Resumed => vec![
            format!("{}. {}.", rulebook.title(), narration::round(contest)),
            t!("plain-totals", totals = narration::totals(contest)),
            how_to_begin(contest),
        ],
        News::Happened(event) => happened(contest, *event),
        News::DiceWanted => {
            let ask = t!(
                "plain-dice-wanted",
                player = contest.name(contest.game.seat()),
                dice = rulebook.rules.dice()
            );
            new_round(contest, 0).chain([ask]).collect()
        }
        News::Undone(undone) => vec![narration::undone(contest, *undone)],
        News::Redone => vec![
            t!("redone"),
            t!("plain-totals", totals = narration::totals(contest)),
        ],
        News::Corrected(turn) => vec![
            format!("{}.", narration::corrected(contest, *turn)),
            t!("plain-totals", totals = narration::totals(contest)),
        ],
        News::Renamed(seat, was) => vec![narration::renamed(contest, *seat, was)],
        News::Rejected(reason) => vec![reason.clone()],
        News::Objected(objection) => {
            vec![advice::objection(rulebook, objection), t!("plain-insist")]
        }
        News::Hint(hint) => advice::sentences(rulebook, hint),
        News::Chances(race, all) => vec![chances::at_table(contest, race, all)],
        News::Card => contest
            .game
            .seats()
            .flat_map(|seat| card(contest, seat))
            .collect(),
        News::Rules => rules::sentences(rulebook),
        News::Help => {
            let dice = contest.aids.real_dice.then(|| t!("plain-help-dice"));
            which_roll(contest)
                .or(dice)
                .into_iter()
                .chain(contest.aids.real_dice.then(|| t!("plain-help-points")))
                .chain([t!("plain-help"), t!("plain-help-table")])
                .chain(rulebook.rules.columns().first().map(|column| {
                    t!(
                        "plain-help-column",
                        column = column.id.as_str(),
                        row = rulebook.row_id(BoxId::new(0))
                    )
                }))
                .chain(
                    (!rulebook.rules.announced_boxes().is_empty())
                        .then(|| t!("plain-help-announce")),
                )
                .collect()
        }
        News::Left { saved } => vec![narration::left(*saved)],
    }
}

fn how_to_begin(contest: &Contest) -> String {
    if contest.aids.real_dice {
        t!("plain-begin-real")
    } else {
        t!("plain-begin")
    }
}

/// How to say which roll real dice are from, where that can matter.
pub fn which_roll(contest: &Contest) -> Option<String> {
    (contest.aids.real_dice && contest.game.counts_rolls()).then(|| t!("plain-help-roll"))
}

/// Announces the round, if the turn is its first and has had so many throws.
fn new_round(contest: &Contest, rolls_made: u8) -> impl Iterator<Item = String> {
    let is_new = contest.game.present().next() == Some(contest.game.seat())
        && contest.game.rolls_made() == rolls_made;
    is_new
        .then(|| format!("{}.", narration::round(contest)))
        .into_iter()
}

fn happened(contest: &Contest, event: Event) -> Vec<String> {
    match event {
        Event::Kept { seat, dice } => vec![format!("{}.", narration::keeps(contest, seat, dice))],
        Event::Rolled { seat, dice, .. } => {
            let is_person = contest.player(seat).computer.is_none();
            let announced_already = contest.types_dice(seat);
            let round = new_round(contest, 1).filter(|_| !announced_already);
            round
                .chain([format!("{}: {dice}", narration::roll(contest))])
                .chain((is_person && !contest.is_finished()).then(|| offers(contest)))
                .chain(announcing(contest).filter(|_| is_person))
                .collect()
        }
        Event::Announced { seat, id } => {
            vec![format!("{}.", narration::announces(contest, seat, id))]
        }
        Event::Scored { seat, mark, .. } => {
            vec![format!(
                "{}. {}",
                narration::marked(contest, seat, mark),
                t!("plain-total", total = contest.total(seat))
            )]
        }
        Event::Joined(seat) => vec![narration::joined(contest, seat)],
        Event::Left(seat) => vec![narration::went(contest, seat)],
        Event::Finished(_) => [
            vec![t!("game-over")],
            narration::standings(contest),
            narration::verdict(contest),
        ]
        .concat(),
    }
}

fn announcing(contest: &Contest) -> Option<String> {
    if contest.game.must_announce() {
        return Some(t!("plain-must-announce"));
    }
    (!contest.game.announceable().is_empty()).then(|| t!("plain-may-announce"))
}

pub fn offers(contest: &Contest) -> String {
    let mut marks = contest.game.offers();
    marks.sort_by_key(|mark| std::cmp::Reverse(mark.gain()));
    let paying = marks.iter().filter(|mark| mark.scores());
    let offers = text::list(paying.map(|&mark| narration::entry(contest, mark)));
    if offers.is_empty() {
        t!(
            "plain-no-offers",
            boxes = contest
                .rulebook
                .box_names(marks.iter().map(|mark| mark.id).collect())
        )
    } else {
        t!("plain-offers", offers = offers)
    }
}

pub fn card(contest: &Contest, seat: Seat) -> Vec<String> {
    let (rulebook, card) = (&contest.rulebook, contest.game.card(seat));
    let heading = |name: &str, total: u32| format!("{name}. {}", t!("plain-total", total = total));
    let indented = |line: String| format!("  {line}");
    let mut details = Vec::new();
    for (place, name) in rulebook.columns.iter().enumerate() {
        details.push(heading(
            name.get(),
            card.total_of(rulebook.rules.column(place)),
        ));
        details.extend(column(rulebook, card, place).map(indented));
    }
    if details.is_empty() {
        details.extend(column(rulebook, card, 0));
    }
    details.extend(
        rulebook
            .rules
            .hands_on_rolls()
            .then(|| t!("plain-saved-rolls", count = card.progress().saved_rolls())),
    );
    [heading(&narration::noted_name(contest, seat), card.total())]
        .into_iter()
        .chain(details.into_iter().map(indented))
        .collect()
}

fn column(rulebook: &Rulebook, card: &Card, place: usize) -> impl Iterator<Item = String> {
    let (rules, open) = (&rulebook.rules, card.progress().open());
    let (boxes, name) = (rules.column(place), |id| rulebook.texts(id).name());
    let marked = boxes
        .iter()
        .filter_map(|id| Some(format!("{} {}", name(id), card.points(id)?)));
    let left = (boxes & rules.distinct_boxes())
        .iter()
        .filter(|&id| rules[id].copies().meets(open));
    let lists = [
        (!(boxes - open).is_empty()).then(|| t!("plain-marked", boxes = text::list(marked))),
        boxes
            .meets(open)
            .then(|| t!("plain-open", boxes = text::list(left.map(name)))),
    ];
    let prizes = rules
        .prizes()
        .into_iter()
        .filter(move |prize| prize.boxes.meets(boxes));
    let prizes = prizes.flat_map(|prize| {
        let pace = card.pace(rules, &prize).map(|pace| match pace.cmp(&0) {
            Ordering::Greater => t!("plain-pace-ahead", points = pace),
            Ordering::Less => t!("plain-pace-behind", points = (-pace)),
            Ordering::Equal => t!("plain-pace-even"),
        });
        wording::standing(&prize, card.standing(rules, &prize))
            .into_iter()
            .chain(pace)
    });
    lists.into_iter().flatten().chain(prizes)
}
