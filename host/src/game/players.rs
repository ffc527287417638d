//! The players of a game: people, who have names, and computers, which have levels too.

use noppa_engine::{Limits, Seat};
use noppa_solver::Level;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::support::text::{excerpt, layout, lookup, t};
use crate::support::{paths, text};

/// The limit for the width of a name, in terminal columns.
pub const MAX_NAME_WIDTH: usize = 20;

/// Accents take no columns, so the bytes need a limit too. No real name has over 16 per column.
const MAX_NAME_BYTES: usize = MAX_NAME_WIDTH * 16;

/// Why a player cannot take part.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayerError {
    #[error("{}", t!("name-empty"))]
    EmptyName,
    #[error("{}", t!("name-control", name = excerpt(name)))]
    ControlCharacters { name: String },
    #[error("{}", t!("name-too-long", name = excerpt(name), most = MAX_NAME_WIDTH))]
    NameTooLong { name: String },
    #[error("{}", t!("name-taken", name = name.as_str()))]
    NameTaken { name: String },
    #[error("{}", t!("computer-misspelt", entry = excerpt(entry)))]
    MisspeltComputer { entry: String },
    #[error("{}", t!("bot-only-simulated"))]
    BotOutsideSimulation,
    #[error("{}", unknown_level(typed))]
    UnknownLevel { typed: String },
    /// There are more players than the settings allow.
    #[error("{}", t!("too-many-players", count = *count, most = *max, file = paths::display_config_file()))]
    OverLimit { count: usize, max: u8 },
    /// There are more players than any setting allows.
    #[error("{}", t!("illegal-no-seat", most = Limits::CEILING.players))]
    OverCeiling,
}

fn unknown_level(typed: &str) -> String {
    let ids = Level::ALL.map(Level::id);
    let message = t!(
        "level-unknown",
        name = excerpt(typed),
        levels = text::list(ids)
    );
    lookup::suggest(message, typed, ids)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// A name that no other player of the game has.
    pub name: String,
    /// The level of a computer, or `None` for a person.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "level_id")]
    pub computer: Option<Level>,
}

impl Player {
    /// Creates a person, and checks that the name is valid and that no other player has it.
    pub fn person(typed: &str, others: &[Self]) -> Result<Self, PlayerError> {
        let name = tidy(typed);
        check_name(&name)?;
        if is_taken(&name, others) {
            return Err(PlayerError::NameTaken { name });
        }
        Ok(Self {
            name,
            computer: None,
        })
    }

    /// A person with a default name. The third player is "Player 3", or "Player 4" if that is
    /// taken.
    pub fn unnamed(others: &[Self]) -> Self {
        let names = (others.len() + 1..).map(|number| t!("name-default", number));
        Self {
            name: first_free_name(names, others),
            computer: None,
        }
    }

    /// A computer that joins a game in progress, in which the other players must keep their names.
    pub fn joining_computer(level: Level, others: &[Self]) -> Self {
        Self {
            name: lookup::numbered(&level_name(level), " ", |name| !is_taken(name, others)),
            computer: Some(level),
        }
    }

    /// Parses one player, given as a name or as `computer:LEVEL`.
    pub fn parse(entry: &str, others: &[Self]) -> Result<Self, PlayerError> {
        let (kind, level) = entry.split_once(':').unwrap_or((entry, Level::Expert.id()));
        if lookup::key(kind) == "computer" {
            Ok(Self::computer(parse_level(level)?))
        } else if entry.contains(':') && lookup::key(kind) == "bot" {
            Err(PlayerError::BotOutsideSimulation)
        } else if entry.contains(':') && lookup::nearest(kind, ["computer"]).is_some() {
            Err(PlayerError::MisspeltComputer {
                entry: entry.to_owned(),
            })
        } else {
            Self::person(entry, others)
        }
    }

    /// A computer that has no name until [`name_computers`] gives it one.
    pub fn computer(level: Level) -> Self {
        Self {
            name: String::new(),
            computer: Some(level),
        }
    }
}

/// The form in which names are compared: "Anna" and "ANNA" are the same person.
pub fn identity(name: &str) -> String {
    name.to_lowercase()
}

/// Whether a typed name is this player's name.
pub fn is_same(name: &str, typed: &str) -> bool {
    identity(name) == identity(&tidy(typed))
}

/// A typed name as it is stored, with single spaces and with each accent joined to its letter.
fn tidy(typed: &str) -> String {
    text::single_spaced(typed).nfc().collect()
}

/// The seat of the player who has this name.
pub fn find_seat(name: &str, players: &[Player]) -> Option<Seat> {
    let mut names = players.iter().map(|player| &player.name);
    names.position(|other| is_same(other, name)).map(Seat)
}

/// Like [`find_seat`], but a computer is not found.
pub fn find_person(name: &str, players: &[Player]) -> Option<Seat> {
    find_seat(name, players).filter(|seat| players[seat.0].computer.is_none())
}

fn is_taken(name: &str, others: &[Player]) -> bool {
    find_seat(name, others).is_some()
}

fn first_free_name(mut names: impl Iterator<Item = String>, players: &[Player]) -> String {
    names
        .find(|name| !is_taken(name, players))
        .unwrap_or_default()
}

fn check_name(name: &str) -> Result<(), PlayerError> {
    let name = name.to_owned();
    if !text::is_clean(&name) {
        Err(PlayerError::ControlCharacters { name })
    } else if layout::width(name.trim()) == 0 {
        Err(PlayerError::EmptyName)
    } else if layout::width(&name) > MAX_NAME_WIDTH || name.len() > MAX_NAME_BYTES {
        Err(PlayerError::NameTooLong { name })
    } else {
        Ok(())
    }
}

/// Whether players that come from a file pass the checks that typed players must pass.
pub fn are_valid(players: &[Player]) -> bool {
    let is_valid = |(index, player): (usize, &Player)| {
        check_name(&player.name).is_ok() && !is_taken(&player.name, &players[..index])
    };
    (1..=usize::from(Limits::CEILING.players)).contains(&players.len())
        && players.iter().enumerate().all(is_valid)
}

/// The name of a level, such as "Expert".
pub fn level_name(level: Level) -> String {
    lookup::title(level.id())
}

/// Names each computer after its level, with a number if needed to tell players apart. The names
/// are the same in every language, because records and scripts depend on them.
pub fn name_computers(players: &mut [Player]) {
    for player in players.iter_mut() {
        if player.computer.is_some() {
            player.name.clear();
        }
    }
    for index in 0..players.len() {
        let Some(level) = players[index].computer else {
            continue;
        };
        let name = level_name(level);
        let same_level = players.iter().filter(|other| other.computer == Some(level));
        players[index].name = if same_level.count() == 1 && !is_taken(&name, players) {
            name
        } else {
            first_free_name((1..).map(|number| format!("{name} {number}")), players)
        };
    }
}

/// Checks that the limits allow this many players.
pub fn check_count(count: usize, limits: Limits) -> Result<(), PlayerError> {
    if count > usize::from(Limits::CEILING.players) {
        Err(PlayerError::OverCeiling)
    } else if count > usize::from(limits.players) {
        Err(PlayerError::OverLimit {
            count,
            max: limits.players,
        })
    } else {
        Ok(())
    }
}

/// Parses the entries of `--players`, each of which is a name or `computer:LEVEL`.
pub fn parse(entries: &[String], limits: Limits) -> Result<Vec<Player>, PlayerError> {
    check_count(entries.len(), limits)?;
    let mut players = Vec::new();
    for entry in entries {
        players.push(Player::parse(entry, &players)?);
    }
    name_computers(&mut players);
    Ok(players)
}

pub fn parse_level(typed: &str) -> Result<Level, PlayerError> {
    Level::ALL
        .into_iter()
        .find(|level| level.id() == lookup::key(typed))
        .ok_or_else(|| PlayerError::UnknownLevel {
            typed: typed.to_owned(),
        })
}

mod level_id {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Level, parse_level};

    pub fn serialize<S: Serializer>(
        level: &Option<Level>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        level.map(Level::id).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<Level>, D::Error> {
        let id = Option::<String>::deserialize(deserializer)?;
        id.map(|id| parse_level(&id).map_err(D::Error::custom))
            .transpose()
    }
}
