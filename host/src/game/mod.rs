//! A game with its id, players, rules and moves.

pub mod described_card;
pub mod players;
pub mod tutorial;
pub mod typed_dice;

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use noppa_engine::{
    Action, ActionError, Fingerprint, GameState, PastTurn, Points, Seat, SeededThrower, Ties,
};
use noppa_solver::DiceSource;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use self::players::Player;
use crate::rules::Rulebook;
use crate::support::text;

/// Identifies a game and names its file. It consists of the day on which the game began and some
/// random characters, as in `20261225-4c3qgtck`.
///
/// If two computers have made different moves in one game, the second of the two games that result
/// has a *variant* of the id, such as `20261225-4c3qgtck-09fe`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(std::ffi::OsString);

/// The length of each of the two parts of an id, and of the suffix of a variant.
const PART_LENGTH: usize = 8;
const VARIANT_LENGTH: usize = 4;

impl GameId {
    fn new(started: Timestamp) -> Self {
        // There are no vowels, so that no words are spelt, and nothing that looks like 0 or 1.
        let letters = b"23456789bcdfghjkmnpqrstvwxz";
        let random: String = (0..PART_LENGTH)
            .filter_map(|_| letters.choose(&mut rand::rng()))
            .map(|&c| char::from(c))
            .collect();
        let local_time = started.to_zoned_datetime(TimeZone::system());
        Self(format!("{}-{random}", local_time.strftime("%Y%m%d")).into())
    }

    pub(crate) fn from_file(path: &Path) -> Self {
        Self(path.file_stem().unwrap_or_default().to_owned())
    }

    /// Finds an id anywhere in a text, such as the name that a sync program has given to a copy.
    pub(crate) fn find_in(text: &str) -> Option<Self> {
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
        Self::find_in(&self.0.to_string_lossy()).unwrap_or_else(|| self.clone())
    }

    /// A variant of the original id, whose suffix is a hash of these bytes.
    pub(crate) fn variant(&self, bytes: &[u8]) -> Self {
        let Self(mut id) = self.original();
        id.push("-");
        id.push(&Fingerprint::of(bytes).to_string()[..VARIANT_LENGTH]);
        Self(id)
    }

    pub(crate) fn is_variant_of(&self, original: &Self) -> bool {
        let suffix = (self.0.as_encoded_bytes()).strip_prefix(original.0.as_encoded_bytes());
        matches!(suffix, Some([b'-', digits @ ..])
            if digits.len() == VARIANT_LENGTH && digits.iter().all(u8::is_ascii_hexdigit))
    }

    pub(crate) fn file(&self, folder: &Path, suffix: &str) -> std::path::PathBuf {
        let mut name = self.0.clone();
        name.push(suffix);
        folder.join(name)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::display_path(Path::new(&self.0)))
    }
}

/// The facts that the records show beside a result, because they can affect it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordFlags {
    /// The players threw their own dice.
    pub real_dice: bool,
    /// A throw that the program had made was undone.
    pub undone_throw: bool,
    /// A player got advice from the coach.
    pub hints: bool,
}

/// How the order of play is decided: at random, or as the players were listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatOrder {
    #[default]
    Lot,
    Listed,
}

/// The choices for a game that are not part of its rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableOptions {
    pub order: SeatOrder,
    pub ties: Ties,
}

/// When a game ended, and how many marks its cards then had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    date: Timestamp,
    marks: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub started: Timestamp,
    /// When the game was last played.
    pub updated: Timestamp,
    /// The last time that the game ended. An undo keeps this, for [`Game::original_finish_date`].
    pub last_finish: Option<Finish>,
    /// The day that the players have given a game from paper. Playing on never changes its date.
    pub paper_day: Option<Date>,
    /// Whether the game has been taken out of the records. It is finished, unless another computer
    /// undid its last move meanwhile.
    pub is_discarded: bool,
    pub rulebook: Arc<Rulebook>,
    /// The players, in the order of play.
    pub players: Vec<Player>,
    pub seat_order: SeatOrder,
    /// The id of the previous game, if this one is a rematch.
    pub rematch_of: Option<String>,
    /// The seed from which the program's throws are generated.
    pub seed: u64,
    /// Whether the user chose the seed, and so expects the game to repeat exactly.
    pub seed_chosen: bool,
    pub flags: RecordFlags,
    /// The players who got advice from the coach.
    pub hinted: BTreeSet<Seat>,
    pub state: GameState,
}

impl Game {
    pub fn new(
        rulebook: Arc<Rulebook>,
        mut players: Vec<Player>,
        seed: Option<u64>,
        real_dice: bool,
        TableOptions { order, ties }: TableOptions,
    ) -> Self {
        let seed_chosen = seed.is_some();
        let seed = seed.unwrap_or_else(rand::random);
        if order == SeatOrder::Lot {
            SeededThrower::new(seed).shuffle(&mut players);
        }
        let started = Timestamp::now();
        Self {
            id: GameId::new(started),
            started,
            updated: started,
            last_finish: None,
            paper_day: None,
            is_discarded: false,
            state: GameState::new(Arc::clone(&rulebook.rules), players.len()).with_ties(ties),
            seat_order: order,
            rematch_of: None,
            rulebook,
            players,
            seed,
            seed_chosen,
            hinted: BTreeSet::new(),
            flags: RecordFlags {
                real_dice,
                ..RecordFlags::default()
            },
        }
    }

    /// Makes a new game one that was played on paper on this day. Its time is taken to be noon.
    #[must_use]
    pub fn played_on(self, day: Date) -> Self {
        let noon = day.at(12, 0, 0, 0).to_zoned_datetime(TimeZone::system());
        let started = noon.map_or(self.started, |noon| noon.timestamp());
        Self {
            id: GameId::new(started),
            started,
            updated: started,
            paper_day: Some(day),
            ..self
        }
    }

    /// Says that the people's cards in a new game are copied from paper, and how many joker extras
    /// each card shows. Under rules without such extras, this only checks that there are none.
    pub fn count_jokers(&mut self, count: impl Fn(Seat) -> u8) -> Result<(), ActionError> {
        let has_extras = self.state.rules().paying_joker_box().is_some();
        for seat in self.state.seats() {
            if self.types_dice(seat) && (has_extras || count(seat) > 0) {
                self.state
                    .apply(Action::Jokers(seat, count(seat)), &mut ())?;
            }
        }
        Ok(())
    }

    /// A new game for the players who have not left, in the same order.
    pub fn rematch(&self) -> Self {
        let players = self.state.present().map(|seat| self.player(seat).clone());
        let options = TableOptions {
            order: SeatOrder::Listed,
            ties: self.state.ties(),
        };
        Self {
            rematch_of: Some(self.id.to_string()),
            ..Self::new(
                Arc::clone(&self.rulebook),
                players.collect(),
                self.seed_chosen.then(|| self.seed.wrapping_add(1)),
                self.flags.real_dice,
                options,
            )
        }
    }

    /// Whether only one player's card is shown at a time, because each card has several columns.
    pub fn shows_one_card_at_a_time(&self) -> bool {
        self.players.len() > 1 && !self.rulebook.columns.is_empty()
    }

    pub fn is_finished(&self) -> bool {
        self.state.outcome().is_some()
    }

    pub fn is_in_records(&self) -> bool {
        self.is_finished() && !self.is_discarded
    }

    /// The date on which the game ended before, if it is over again with no more marks than it had
    /// then. Such a game was corrected rather than played further, so it keeps its date.
    pub fn original_finish_date(&self) -> Option<Timestamp> {
        let finish = self.last_finish.filter(|_| self.is_finished())?;
        (self.mark_count() <= finish.marks).then_some(finish.date)
    }

    /// Sets the time when the game was last played. A game from paper keeps its own.
    pub fn set_date(&mut self, date: Timestamp) {
        let date = self.paper_day.map_or(date, |_| self.started);
        self.updated = date;
        if self.is_finished() {
            let marks = self.mark_count();
            self.last_finish = Some(Finish { date, marks });
        }
    }

    fn mark_count(&self) -> usize {
        let cards = self.state.cards().iter();
        cards.map(|card| card.marks().len()).sum()
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.0]
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.player(seat).name
    }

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

    /// The seats from best to worst, each with its rank, counted from 1. Equal totals share a rank,
    /// unless a tie was decided by lot. A winning roll beats any total, and players who left come
    /// last.
    pub fn standings(&self) -> Vec<(usize, Seat)> {
        let winners = self.state.winners();
        let sort_key = |seat| {
            let has_stayed = !self.state.has_left(seat);
            (winners.contains(&seat), has_stayed, self.total(seat))
        };
        let mut standings = Vec::new();
        for seat in self.state.seats() {
            let ahead = self
                .state
                .seats()
                .filter(|&other| sort_key(other) > sort_key(seat));
            standings.push((1 + ahead.count(), seat));
        }
        standings.sort();
        standings
    }

    /// The turns that people have played with real dice, and so may have mistyped.
    pub fn typed_turns(&self) -> Vec<PastTurn> {
        let mut turns = self.state.past_turns();
        turns.retain(|turn| self.types_dice(turn.seat));
        turns
    }

    /// Whether any player throws real dice, so that their card can be filled and changed freely.
    pub fn is_score_pad(&self) -> bool {
        self.state.seats().any(|seat| self.types_dice(seat))
    }

    /// Whether a review would have a choice to judge. It has none for people who typed only points,
    /// and they do not review the computers that they played against.
    pub fn has_choices_to_review(&self) -> bool {
        !self.is_score_pad() || self.typed_turns().iter().any(|turn| !turn.dice.is_empty())
    }

    /// Whether the player in a seat throws real dice, and types them.
    pub fn types_dice(&self, seat: Seat) -> bool {
        self.flags.real_dice && self.player(seat).computer.is_none()
    }

    /// The flags that apply to one player's result.
    pub fn flags_for(&self, seat: Seat) -> RecordFlags {
        RecordFlags {
            real_dice: self.types_dice(seat),
            undone_throw: self.flags.undone_throw && self.player(seat).computer.is_none(),
            hints: self.hinted.contains(&seat),
        }
    }

    /// The game as it was after this many actions.
    #[must_use]
    pub fn rewound(&self, actions: usize) -> Self {
        let mut earlier = self.clone();
        earlier.state = self.state.rewound(actions);
        earlier.players.truncate(earlier.state.cards().len());
        earlier
    }

    pub fn dice_source(&self, seat: Seat) -> DiceSource {
        if self.types_dice(seat) {
            DiceSource::Real
        } else {
            DiceSource::Thrown
        }
    }

    /// The local day on which the game was last played.
    pub fn day(&self) -> Date {
        let local_day = || self.updated.to_zoned_datetime(TimeZone::system()).date();
        self.paper_day.unwrap_or_else(local_day)
    }

    /// The local date and time when the game was last played. A game from paper has no time.
    pub fn formatted_date(&self) -> String {
        if let Some(day) = self.paper_day {
            return day.to_string();
        }
        self.updated
            .to_zoned_datetime(TimeZone::system())
            .strftime("%Y-%m-%d %H:%M")
            .to_string()
    }
}
