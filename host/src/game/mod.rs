//! One game with all that is known of it.

pub mod described_card;
pub mod players;
pub mod typed_dice;

use std::{collections::BTreeSet, fmt, path::Path, sync::Arc};

use jiff::{Timestamp, tz::TimeZone};
use noppa_engine::{Fingerprint, GameState, PastTurn, Points, Seat, SeededThrower, Ties};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use self::players::Player;
use crate::{rules::Rulebook, support::text};

/// Names a game, and its file: the day that it began, and random letters.
///
/// If two computers have made different moves in one game, the second of the two games that result
/// has a *variant* of the id, such as `20261225-4c3qgtck-09fe`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(std::ffi::OsString);

/// The characters in each of the two parts of an id, and in the ending of a variant.
const PART_LENGTH: usize = 8;
const VARIANT_LENGTH: usize = 4;

impl GameId {
    fn new(started: Timestamp) -> Self {
        // No vowels, so that no words are spelt; nothing that looks like 0 or 1.
        let letters = b"23456789bcdfghjkmnpqrstvwxz";
        let random: String = (0..PART_LENGTH)
            .filter_map(|_| letters.choose(&mut rand::rng()))
            .map(|&c| char::from(c))
            .collect();
        Self(
            format!(
                "{}-{random}",
                started
                    .to_zoned_datetime(TimeZone::system())
                    .strftime("%Y%m%d")
            )
            .into(),
        )
    }

    pub(crate) fn of_file(path: &Path) -> Self {
        Self(path.file_stem().unwrap_or_default().to_owned())
    }

    /// The id that stands somewhere in a text, such as the name of a sync program's copy.
    pub(crate) fn within(text: &str) -> Option<Self> {
        text.match_indices('-').find_map(|(hyphen, _)| {
            let start = hyphen.checked_sub(PART_LENGTH)?;
            let (day, rest) = (text.get(start..hyphen)?, &text[hyphen + 1..]);
            let letters = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
            (day.bytes().all(|digit| digit.is_ascii_digit()) && letters == PART_LENGTH)
                .then(|| Self(text[start..=hyphen + PART_LENGTH].into()))
        })
    }

    /// The id without whatever a variant or a sync program has added to it.
    pub(crate) fn original(&self) -> Self {
        Self::within(&self.0.to_string_lossy()).unwrap_or_else(|| self.clone())
    }

    /// A variant of the original id, with an ending that these bytes decide.
    pub(crate) fn variant(&self, bytes: &[u8]) -> Self {
        let Self(mut id) = self.original();
        id.push("-");
        id.push(&Fingerprint::of(bytes).to_string()[..VARIANT_LENGTH]);
        Self(id)
    }

    pub(crate) fn is_variant_of(&self, original: &Self) -> bool {
        let ending = (self.0.as_encoded_bytes()).strip_prefix(original.0.as_encoded_bytes());
        matches!(ending, Some([b'-', digits @ ..])
            if digits.len() == VARIANT_LENGTH && digits.iter().all(u8::is_ascii_hexdigit))
    }

    pub(crate) fn file(&self, folder: &Path, ending: &str) -> std::path::PathBuf {
        let mut name = self.0.clone();
        name.push(ending);
        folder.join(name)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::shown(Path::new(&self.0)))
    }
}

/// What sets a game apart in the records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids {
    /// The players threw their own dice.
    pub real_dice: bool,
    /// A throw that the program had made was taken back.
    pub undone_throw: bool,
    /// The coach was heard.
    pub hints: bool,
}

/// How the seats are given out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seating {
    #[default]
    Lot,
    Listed,
}

/// A table's own ways, which are no part of the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableOptions {
    pub order: Seating,
    pub ties: Ties,
}

/// When a game ended, and how many marks its cards then had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    date: Timestamp,
    marks: usize,
}

/// A game, its players and its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Its name in the store.
    pub id: GameId,
    /// When it began.
    pub started: Timestamp,
    /// When it was last played.
    pub updated: Timestamp,
    /// Its latest end. An undo leaves this, so that the game can get its date back.
    pub last_finish: Option<Finish>,
    /// The rules and their words.
    pub rulebook: Arc<Rulebook>,
    /// The players, in the order of play.
    pub players: Vec<Player>,
    /// How they came to sit so.
    pub order: Seating,
    /// The id of the game before it, in an evening of several.
    pub rematch_of: Option<String>,
    /// Decides the throws to come.
    pub seed: u64,
    /// Whether the user chose the seed, and so expects the game to repeat exactly.
    pub seed_chosen: bool,
    /// What sets it apart in the records.
    pub aids: Aids,
    /// Who have heard the coach.
    pub hinted: BTreeSet<Seat>,
    /// All that has happened.
    pub state: GameState,
}

impl Game {
    /// A new game.
    pub fn new(
        rulebook: Arc<Rulebook>,
        mut players: Vec<Player>,
        seed: Option<u64>,
        real_dice: bool,
        TableOptions { order, ties }: TableOptions,
    ) -> Self {
        let (seed_chosen, seed) = (seed.is_some(), seed.unwrap_or_else(rand::random));
        if order == Seating::Lot {
            SeededThrower::new(seed).shuffle(&mut players);
        }
        let started = Timestamp::now();
        Self {
            id: GameId::new(started),
            started,
            updated: started,
            last_finish: None,
            state: GameState::new(Arc::clone(&rulebook.rules), players.len()).with_ties(ties),
            order,
            rematch_of: None,
            rulebook,
            players,
            seed,
            seed_chosen,
            hinted: BTreeSet::new(),
            aids: Aids {
                real_dice,
                ..Aids::default()
            },
        }
    }

    /// The next game of the evening: those who are still there, in the same seats.
    pub fn rematch(&self) -> Self {
        let players = self.state.present().map(|seat| self.player(seat).clone());
        let customs = TableOptions {
            order: Seating::Listed,
            ties: self.state.ties(),
        };
        Self {
            rematch_of: Some(self.id.to_string()),
            ..Self::new(
                Arc::clone(&self.rulebook),
                players.collect(),
                self.seed_chosen.then(|| self.seed.wrapping_add(1)),
                self.aids.real_dice,
                customs,
            )
        }
    }

    /// Whether there are several cards, each with columns, so that one at a time is on the table.
    pub fn hides_rivals(&self) -> bool {
        self.players.len() > 1 && !self.rulebook.columns.is_empty()
    }

    /// Whether it is over.
    pub fn is_finished(&self) -> bool {
        self.state.outcome().is_some()
    }

    /// The date that it keeps, if it was over once and is over again with no more marks than
    /// then. It has been put right in that case, and not played on.
    pub fn kept_date(&self) -> Option<Timestamp> {
        let finish = self.last_finish.filter(|_| self.is_finished())?;
        (self.marks() <= finish.marks).then_some(finish.date)
    }

    /// Sets the time when it was last played.
    pub fn set_date(&mut self, date: Timestamp) {
        self.updated = date;
        if self.is_finished() {
            let marks = self.marks();
            self.last_finish = Some(Finish { date, marks });
        }
    }

    fn marks(&self) -> usize {
        let cards = self.state.cards().iter();
        cards.map(|card| card.marks().len()).sum()
    }

    /// The player in a seat.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.0]
    }

    /// The name of the player in a seat.
    pub fn name(&self, seat: Seat) -> &str {
        &self.player(seat).name
    }

    /// The total of a seat so far.
    pub fn total(&self, seat: Seat) -> Points {
        self.state.card(seat).total()
    }

    /// Whether a player has filled their card in a game that was played to its end. Only such a
    /// total counts in the records.
    pub fn has_full_card(&self, seat: Seat) -> bool {
        self.state.card(seat).progress().open().is_empty() && !self.state.is_ended_early()
    }

    /// Whether the player in a seat has won, alone or in a shared tie.
    pub fn has_won(&self, seat: Seat) -> bool {
        self.state.winners().contains(&seat)
    }

    /// The seats from best to worst, with their places. Equal totals share a place, unless
    /// the lot has made one of them the winner. A winning roll beats any total, and those who
    /// left come last.
    pub fn standings(&self) -> Vec<(usize, Seat)> {
        let winners = self.state.winners();
        let merit = |seat| {
            (
                winners.contains(&seat),
                !self.state.has_left(seat),
                self.total(seat),
            )
        };
        let place = |seat| {
            1 + self
                .state
                .seats()
                .filter(|&other| merit(other) > merit(seat))
                .count()
        };
        let mut standings: Vec<_> = self.state.seats().map(|seat| (place(seat), seat)).collect();
        standings.sort();
        standings
    }

    /// The turns that people have played with real dice, and so may have mistyped.
    pub fn typed_turns(&self) -> Vec<PastTurn> {
        let mut turns = self.state.past_turns();
        turns.retain(|turn| self.types_dice(turn.seat));
        turns
    }

    /// Whether there are such turns. It replays nothing, so a screen may ask at every draw.
    pub fn has_typed_turns(&self) -> bool {
        let has_marks = |seat| !self.state.card(seat).marks().is_empty();
        self.state
            .seats()
            .any(|seat| self.types_dice(seat) && has_marks(seat))
    }

    /// Whether the player in a seat throws real dice, and types them.
    pub fn types_dice(&self, seat: Seat) -> bool {
        self.aids.real_dice && self.player(seat).computer.is_none()
    }

    /// What sets one player's game apart.
    pub fn aids_of(&self, seat: Seat) -> Aids {
        Aids {
            real_dice: self.types_dice(seat),
            hints: self.hinted.contains(&seat),
            ..self.aids
        }
    }

    /// The game as it was after its first so many actions.
    #[must_use]
    pub fn rewound(&self, actions: usize) -> Self {
        let mut earlier = self.clone();
        earlier.state = self.state.rewound(actions);
        earlier.players.truncate(earlier.state.cards().len());
        earlier
    }

    /// Where a player's dice came from, as a review must know.
    pub fn dice(&self, seat: Seat) -> noppa_solver::DiceSource {
        if self.types_dice(seat) {
            noppa_solver::DiceSource::Real
        } else {
            noppa_solver::DiceSource::Thrown
        }
    }

    /// The local time when it was last played.
    pub fn when(&self) -> String {
        self.updated
            .to_zoned_datetime(TimeZone::system())
            .strftime("%Y-%m-%d %H:%M")
            .to_string()
    }
}
