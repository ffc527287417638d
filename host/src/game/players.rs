//! Who plays: people with names, and computers with levels.

use noppa_engine::{Limits, Seat};
use noppa_solver::Level;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::support::{
    paths, text,
    text::{excerpt, layout, lookup, t},
};

/// The most columns that a name may take.
pub const MAX_NAME_WIDTH: usize = 20;

/// A character takes at most this many bytes, accents and all, in a name worth showing.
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
    #[error("{}", unknown_level(typed))]
    UnknownLevel { typed: String },
    /// There are more players than the settings allow.
    #[error("{}", t!("too-many-players", count = (*count), most = (*most), file = paths::shown_config_file()))]
    OverLimit { count: usize, most: u8 },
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

/// One player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// A name that no other player of the game has.
    pub name: String,
    /// How well it plays, if it is a computer.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "level_id")]
    pub computer: Option<Level>,
}

impl Player {
    /// A person, whose name is checked against the other players'.
    pub fn person(typed: &str, others: &[Self]) -> Result<Self, PlayerError> {
        let name: String = typed
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .nfc()
            .collect();
        check_name(&name)?;
        if is_taken(&name, others) {
            return Err(PlayerError::NameTaken { name });
        }
        Ok(Self {
            name,
            computer: None,
        })
    }

    /// A person with a name like "Player 3": by the next seat, or the first after it that is free.
    pub fn unnamed(others: &[Self]) -> Self {
        let mut names = (others.len() + 1..).map(|number| t!("name-default", number = number));
        Self {
            name: names
                .find(|name| !is_taken(name, others))
                .unwrap_or_default(),
            computer: None,
        }
    }

    /// A computer that comes to a game whose players keep their names.
    pub fn late_computer(level: Level, others: &[Self]) -> Self {
        let plain = level_name(level);
        let numbered = (2..).map(|number| format!("{plain} {number}"));
        let mut names = [plain.clone()].into_iter().chain(numbered);
        Self {
            name: names
                .find(|name| !is_taken(name, others))
                .unwrap_or_default(),
            computer: Some(level),
        }
    }

    /// One more player, by a name or `computer:LEVEL`.
    pub fn parse(entry: &str, others: &[Self]) -> Result<Self, PlayerError> {
        let (kind, level) = entry.split_once(':').unwrap_or((entry, Level::Expert.id()));
        if lookup::key(kind) == "computer" {
            Ok(Self::computer(parse_level(level)?))
        } else if entry.contains(':') && lookup::nearest(kind, ["computer"]).is_some() {
            Err(PlayerError::MisspeltComputer {
                entry: entry.to_owned(),
            })
        } else {
            Self::person(entry, others)
        }
    }

    /// A computer, to be named by [`name_computers`].
    pub fn computer(level: Level) -> Self {
        Self {
            name: String::new(),
            computer: Some(level),
        }
    }
}

/// What makes two names the same person's.
pub fn identity(name: &str) -> String {
    name.to_lowercase()
}

/// The seat of the player who is called so.
pub fn seat_of(name: &str, players: &[Player]) -> Option<Seat> {
    let wanted = identity(&String::from_iter(name.nfc()));
    let mut names = players.iter().map(|player| identity(&player.name));
    names.position(|name| name == wanted).map(Seat)
}

fn is_taken(name: &str, others: &[Player]) -> bool {
    seat_of(name, others).is_some()
}

fn check_name(name: &str) -> Result<(), PlayerError> {
    if !text::is_clean(name) {
        Err(PlayerError::ControlCharacters {
            name: name.to_owned(),
        })
    } else if layout::width(name.trim()) == 0 {
        Err(PlayerError::EmptyName)
    } else if layout::width(name) > MAX_NAME_WIDTH || name.len() > MAX_NAME_BYTES {
        Err(PlayerError::NameTooLong {
            name: name.to_owned(),
        })
    } else {
        Ok(())
    }
}

/// Whether players read from a file could have been entered by hand.
pub fn are_sound(players: &[Player]) -> bool {
    let sound = |(index, player): (usize, &Player)| {
        check_name(&player.name).is_ok() && !is_taken(&player.name, &players[..index])
    };
    (1..=usize::from(Limits::CEILING.players)).contains(&players.len())
        && players.iter().enumerate().all(sound)
}

/// "Expert", say.
pub fn level_name(level: Level) -> String {
    level.id()[..1].to_uppercase() + &level.id()[1..]
}

/// Names each computer after its level, with a number where that is not enough. The names
/// are the same in every language, since records and scripts go by them.
pub fn name_computers(players: &mut [Player]) {
    for player in players
        .iter_mut()
        .filter(|player| player.computer.is_some())
    {
        player.name.clear();
    }
    for index in 0..players.len() {
        let Some(level) = players[index].computer else {
            continue;
        };
        let plain = level_name(level);
        let alone = players
            .iter()
            .filter(|other| other.computer == Some(level))
            .count()
            == 1;
        let numbered = (1..).map(|number| format!("{plain} {number}"));
        let mut names = alone.then(|| plain.clone()).into_iter().chain(numbered);
        players[index].name = names
            .find(|name| !is_taken(name, players))
            .unwrap_or_default();
    }
}

/// Whether the limits allow so many players.
pub fn check_count(count: usize, limits: Limits) -> Result<(), PlayerError> {
    if count > usize::from(Limits::CEILING.players) {
        Err(PlayerError::OverCeiling)
    } else if count > usize::from(limits.players) {
        Err(PlayerError::OverLimit {
            count,
            most: limits.players,
        })
    } else {
        Ok(())
    }
}

/// Reads the entries of `--players`: names, and `computer:LEVEL`.
pub fn parse(entries: &[String], limits: Limits) -> Result<Vec<Player>, PlayerError> {
    check_count(entries.len(), limits)?;
    let mut players = Vec::new();
    for entry in entries {
        players.push(Player::parse(entry, &players)?);
    }
    name_computers(&mut players);
    Ok(players)
}

/// The level with this id.
pub fn parse_level(typed: &str) -> Result<Level, PlayerError> {
    Level::ALL
        .into_iter()
        .find(|level| level.id() == lookup::key(typed))
        .ok_or_else(|| PlayerError::UnknownLevel {
            typed: typed.to_owned(),
        })
}

mod level_id {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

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
