//! Plain mode's news as sentences. They are made to be heard as well as read, so there
//! are no columns and no drawings.

use std::cmp::Ordering;

use noppa_engine::{AwardStanding, BoxId, Card, Event, Points, Seat};

use super::News;
use crate::{
    game::{Game, SeatOrder},
    output::view::{advice, chances, narration, rules},
    rules::{
        Rulebook,
        mechanisms::{award_format, bonus},
    },
    support::{text, text::t},
};

pub fn tell(game: &Game, news: &News) -> Vec<String> {
    let rulebook = &game.rulebook;
    match news {
        News::Started => vec![
            format!("{}.", rulebook.title()),
            match (game.seat_order, narration::names(game, game.state.seats())) {
                (SeatOrder::Lot, order) => t!("plain-order", order = order),
                (SeatOrder::Listed, order) => t!("plain-order-listed", order = order),
            },
            how_to_begin(game),
        ],
        News::Resumed => vec![
            format!("{}. {}.", rulebook.title(), narration::round(game)),
            t!("plain-totals", totals = narration::totals(game)),
            how_to_begin(game),
        ],
        News::Happened(event) => happened(game, *event),
        News::DiceWanted => {
            let ask = t!(
                "plain-dice-wanted",
                player = game.name(game.state.seat()),
                dice = rulebook.rules.dice()
            );
            new_round(game, 0).chain([ask]).collect()
        }
        News::Undone(undone) => vec![narration::undone(game, *undone)],
        News::Redone => vec![
            t!("redone"),
            t!("plain-totals", totals = narration::totals(game)),
        ],
        News::Corrected(turn) => vec![
            format!("{}.", narration::corrected(game, *turn)),
            t!("plain-totals", totals = narration::totals(game)),
        ],
        News::Renamed(seat, was) => vec![narration::renamed(game, *seat, was)],
        News::Rejected(reason) => vec![reason.describe(game)],
        News::Objected(objection) => {
            vec![advice::objection(rulebook, objection), t!("plain-insist")]
        }
        News::Hint(hint) => advice::sentences(rulebook, hint),
        News::Chances(race, all) => vec![chances::at_table(game, race, all)],
        News::Card => game
            .state
            .seats()
            .flat_map(|seat| card(game, seat))
            .collect(),
        News::Rules => rules::sentences(rulebook),
        News::Help => {
            let dice = game.flags.real_dice.then(|| t!("plain-help-dice"));
            which_roll(game)
                .or(dice)
                .into_iter()
                .chain(game.flags.real_dice.then(|| t!("plain-help-points")))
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

fn how_to_begin(game: &Game) -> String {
    if game.flags.real_dice {
        t!("plain-begin-real")
    } else {
        t!("plain-begin")
    }
}

/// How to say which roll real dice are from, where that can matter.
pub fn which_roll(game: &Game) -> Option<String> {
    (game.flags.real_dice && game.state.counts_rolls()).then(|| t!("plain-help-roll"))
}

/// Announces the round, if the turn is its first and has had so many throws.
fn new_round(game: &Game, rolls_made: u8) -> impl Iterator<Item = String> {
    let is_new = game.state.present().next() == Some(game.state.seat())
        && game.state.rolls_made() == rolls_made;
    is_new
        .then(|| format!("{}.", narration::round(game)))
        .into_iter()
}

fn happened(game: &Game, event: Event) -> Vec<String> {
    match event {
        Event::Kept { seat, dice } => vec![format!("{}.", narration::keeps(game, seat, dice))],
        Event::Rolled { seat, dice, .. } => {
            let is_person = game.player(seat).computer.is_none();
            let announced_already = game.types_dice(seat);
            let round = new_round(game, 1).filter(|_| !announced_already);
            round
                .chain([format!("{}: {dice}", narration::roll(game))])
                .chain((is_person && !game.is_finished()).then(|| offers(game)))
                .chain(announcing(game).filter(|_| is_person))
                .collect()
        }
        Event::Announced { seat, id } => {
            vec![format!("{}.", narration::announces(game, seat, id))]
        }
        Event::Scored { seat, mark, .. } => {
            vec![format!(
                "{}. {}",
                narration::marked(game, seat, mark),
                t!("plain-total", total = game.total(seat))
            )]
        }
        Event::Joined(seat) => vec![narration::joined(game, seat)],
        Event::Left(seat) => vec![narration::went(game, seat)],
        Event::Finished(_) => [
            vec![t!("game-over")],
            narration::standings(game),
            narration::verdict(game),
        ]
        .concat(),
    }
}

fn announcing(game: &Game) -> Option<String> {
    if game.state.must_announce() {
        return Some(t!("plain-must-announce"));
    }
    (!game.state.announceable().is_empty()).then(|| t!("plain-may-announce"))
}

pub fn offers(game: &Game) -> String {
    let mut marks = game.state.legal_marks();
    marks.sort_by_key(|mark| std::cmp::Reverse(mark.gain()));
    let paying = marks.iter().filter(|mark| mark.scores());
    let offers = text::list(paying.map(|&mark| narration::entry(game, mark)));
    if offers.is_empty() {
        t!(
            "plain-no-offers",
            boxes = game
                .rulebook
                .box_names(marks.iter().map(|mark| mark.id).collect())
        )
    } else {
        t!("plain-offers", offers = offers)
    }
}

pub fn card(game: &Game, seat: Seat) -> Vec<String> {
    let (rulebook, card) = (&game.rulebook, game.state.card(seat));
    let heading =
        |name: &str, total: Points| format!("{name}. {}", t!("plain-total", total = total));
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
            .saves_rolls()
            .then(|| t!("plain-saved-rolls", count = card.progress().saved_rolls())),
    );
    [heading(&narration::noted_name(game, seat), card.total())]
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
        .filter(|&id| rules[id].copies().intersects(open));
    let lists = [
        (!(boxes - open).is_empty()).then(|| t!("plain-marked", boxes = text::list(marked))),
        boxes
            .intersects(open)
            .then(|| t!("plain-open", boxes = text::list(left.map(name)))),
    ];
    let prizes = rules
        .award_rows()
        .into_iter()
        .filter(move |prize| prize.boxes.intersects(boxes));
    let prizes = prizes.flat_map(|prize| {
        let pace = card.pace(rules, &prize).map(|pace| match pace.cmp(&0) {
            Ordering::Greater => t!("plain-pace-ahead", points = pace),
            Ordering::Less => t!("plain-pace-behind", points = (-pace)),
            Ordering::Equal => t!("plain-pace-even"),
        });
        let AwardStanding { sum, paid, .. } = card.standing(rules, &prize);
        let paid = (paid > 0).then(|| award_format(prize.source).earned_so_far(paid));
        [paid, bonus::progress(&prize, sum), pace]
            .into_iter()
            .flatten()
    });
    lists.into_iter().flatten().chain(prizes)
}
