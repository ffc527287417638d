//! The user's settings in `config.toml`.

use std::{collections::BTreeMap, ops::RangeInclusive, path::Path, time::Duration};

use anyhow::{Result, bail};
use noppa_engine::Limits;
use noppa_solver::{Budget, Objective};
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::{
    files, text,
    text::lookup,
    toml_file::{Node, Reader, Source},
};

const VERSION: u32 = 1;
const AUTO: &str = "auto";

/// The section that has settings other than numbers too, and their keys.
const PLAY: &str = "play";
const AIM: &str = "aim";
const SHOW_CHANCES: &str = "show_chances";

/// The word for an objective, in the settings, in flags and in JSON.
pub fn aim_word(objective: Objective) -> &'static str {
    match objective {
        Objective::Points => "points",
        Objective::Chance => "win",
    }
}

/// The objective that a word stands for.
pub fn aim_of(word: &str) -> Option<Objective> {
    let mut all = [Objective::Points, Objective::Chance].into_iter();
    all.find(|&objective| aim_word(objective).eq_ignore_ascii_case(word))
}

/// A setting that is a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number {
    section: &'static str,
    key: &'static str,
    default: u32,
    least: u32,
    most: u32,
}

impl Number {
    /// The most players in a new game.
    pub const PLAYERS: Self =
        Self::limit("players", Limits::DEFAULT.players, Limits::CEILING.players);
    /// The most dice in a new game.
    pub const DICE: Self = Self::limit("dice", Limits::DEFAULT.dice, Limits::CEILING.dice);
    /// The most rolls a turn in a new game.
    pub const ROLLS: Self = Self::limit("rolls", Limits::DEFAULT.rolls, Limits::CEILING.rolls);
    /// How long each step of a computer's turn stays on the screen.
    pub const PACE: Self = Self {
        section: PLAY,
        key: "pace_ms",
        default: 900,
        least: 0,
        most: 10_000,
    };
    /// How long thrown dice tumble; 0 turns all motion off.
    pub const MOTION: Self = Self {
        section: PLAY,
        key: "motion_ms",
        default: 400,
        least: 0,
        most: 2000,
    };
    /// The tutor warns before a move that loses more points than this; 0 turns it off.
    pub const TUTOR: Self = Self {
        section: PLAY,
        key: "tutor",
        default: 0,
        least: 0,
        most: 1000,
    };
    /// The most memory that an exact solution may take.
    pub const MEMORY: Self = Self {
        section: "solver",
        key: "memory_mb",
        default: (Budget::DEFAULT.memory >> 20) as u32,
        least: 1,
        most: 1 << 20,
    };
    /// The most time that an exact solution may be expected to take.
    pub const SECONDS: Self = Self {
        section: "solver",
        key: "seconds",
        default: Budget::DEFAULT.time.as_secs() as u32,
        least: 1,
        most: 1_000_000,
    };
    /// The most disk space that cached solutions may take; 0 turns the cache off.
    pub const CACHE: Self = Self {
        section: "solver",
        key: "cache_mb",
        default: 1024,
        least: 0,
        most: 1 << 20,
    };
    /// How long a plugin may take over one answer.
    pub const DEADLINE: Self = Self {
        section: "plugins",
        key: "deadline_seconds",
        default: 3,
        least: 1,
        most: 600,
    };

    const ALL: [Self; 10] = [
        Self::PLAYERS,
        Self::DICE,
        Self::ROLLS,
        Self::PACE,
        Self::MOTION,
        Self::TUTOR,
        Self::MEMORY,
        Self::SECONDS,
        Self::CACHE,
        Self::DEADLINE,
    ];

    const fn limit(key: &'static str, default: u8, most: u8) -> Self {
        Self {
            section: "limits",
            key,
            default: default as u32,
            least: 1,
            most: most as u32,
        }
    }

    /// The values that it may have.
    pub fn range(self) -> RangeInclusive<u32> {
        self.least..=self.most
    }
}

/// A new value for one setting.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// A number.
    Number(Number, u32),
    /// The language, or the locale's.
    Language(Option<&'static str>),
    /// Whether to draw with Unicode, or as the locale says.
    Unicode(Option<bool>),
    Aim(Objective),
    ShowChances(bool),
}

/// The settings.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    numbers: BTreeMap<Number, u32>,
    /// The language, unless the locale decides.
    pub language: Option<&'static str>,
    /// Whether to draw with Unicode, unless the locale decides.
    pub unicode: Option<bool>,
    /// What people are coached for.
    pub aim: Objective,
    /// Whether everyone's chance of winning is shown at the table.
    pub show_chances: bool,
}

impl Settings {
    /// Reads the file. Without one, every setting has its default.
    pub fn load(path: &Path) -> Result<Self> {
        let source = source(path)?;
        match source.parse(Self::read) {
            (Some(settings), faults) if faults.is_empty() => Ok(settings),
            (_, faults) => bail!(source.describe(&faults)),
        }
    }

    fn read(reader: &mut Reader, root: Node) -> Self {
        let mut sections = Number::ALL.map(|number| number.section).to_vec();
        sections.dedup();
        let top = reader.fields(
            &root,
            &[&["version", "language", "symbols"], &sections[..]].concat(),
        );
        reader.version(top.get("version"), VERSION);
        let languages = [vec![AUTO], text::languages()].concat();
        let language = top
            .get("language")
            .and_then(|node| reader.word(node, &languages));
        let symbols = top
            .get("symbols")
            .and_then(|node| reader.word(node, &[AUTO, "unicode", "ascii"]));

        let (mut numbers, mut aim, mut show_chances) = (BTreeMap::new(), None, None);
        for (section, node) in sections.iter().filter_map(|name| top.get_key_value(name)) {
            let settings = Number::ALL
                .into_iter()
                .filter(|number| number.section == *section);
            let others = [AIM, SHOW_CHANCES].into_iter().filter(|_| *section == PLAY);
            let keys = Vec::from_iter(settings.clone().map(|number| number.key).chain(others));
            let fields = reader.fields(node, &keys);
            let aims = [Objective::Points, Objective::Chance].map(aim_word);
            aim = aim.or(fields.get(AIM).and_then(|node| reader.word(node, &aims)));
            show_chances =
                show_chances.or(fields.get(SHOW_CHANCES).and_then(|node| reader.flag(node)));
            numbers.extend(settings.filter_map(|number| {
                Some((
                    number,
                    reader.number(fields.get(number.key)?, number.range())?,
                ))
            }));
        }
        Self {
            numbers,
            aim: aim.and_then(aim_of).unwrap_or_default(),
            show_chances: show_chances.unwrap_or_default(),
            language: language.filter(|&code| code != AUTO),
            unicode: symbols
                .filter(|&word| word != AUTO)
                .map(|word| word == "unicode"),
        }
    }

    /// The value of a number.
    pub fn get(&self, number: Number) -> u32 {
        self.numbers.get(&number).copied().unwrap_or(number.default)
    }

    /// The most players, dice and rolls in a new game.
    pub fn limits(&self) -> Limits {
        let [players, dice, rolls] =
            [Number::PLAYERS, Number::DICE, Number::ROLLS].map(|n| self.get(n) as u8);
        Limits {
            players,
            dice,
            rolls,
        }
    }

    /// How long each step of a computer's turn stays on the screen.
    pub fn pace(&self) -> Duration {
        Duration::from_millis(self.get(Number::PACE).into())
    }

    /// How long thrown dice tumble: never longer than a computer's step.
    pub fn motion(&self) -> Duration {
        Duration::from_millis(self.get(Number::MOTION).into()).min(self.pace())
    }

    /// The loss above which the tutor warns, if it is on: in points, or in percent of a chance.
    pub fn tutor(&self) -> Option<f64> {
        Some(f64::from(self.get(Number::TUTOR))).filter(|&points| points > 0.0)
    }

    /// How long a plugin may take over one answer.
    pub fn deadline(&self) -> Duration {
        Duration::from_secs(self.get(Number::DEADLINE).into())
    }

    /// The most that an exact solution may take.
    pub fn budget(&self) -> Budget {
        Budget {
            memory: u64::from(self.get(Number::MEMORY)) << 20,
            time: Duration::from_secs(self.get(Number::SECONDS).into()),
        }
    }

    /// Changes one setting for this run.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Number(number, value) => drop(self.numbers.insert(number, value)),
            Change::Language(code) => self.language = code,
            Change::Unicode(unicode) => self.unicode = unicode,
            Change::Aim(aim) => self.aim = aim,
            Change::ShowChances(is_shown) => self.show_chances = is_shown,
        }
    }

    /// Changes one setting in the file, leaving the user's comments and layout as they are.
    pub fn store(path: &Path, change: Change) -> Result<()> {
        // A file that has been spoilt since the start must not be written over.
        Self::load(path)?;
        let source = source(path)?;
        let mut document: DocumentMut = source.text.parse()?;
        let header = take_header(&mut document);
        let root = document.as_table_mut();
        if root.is_empty() {
            set(root, "version", i64::from(VERSION).into());
        }
        match change {
            Change::Language(code) => set(root, "language", code.unwrap_or(AUTO).into()),
            Change::Unicode(unicode) => {
                let word =
                    unicode.map_or(AUTO, |unicode| if unicode { "unicode" } else { "ascii" });
                set(root, "symbols", word.into());
            }
            Change::Number(number, value) => {
                set_in(root, number.section, number.key, i64::from(value).into())
            }
            Change::Aim(aim) => set_in(root, PLAY, AIM, aim_word(aim).into()),
            Change::ShowChances(is_shown) => set_in(root, PLAY, SHOW_CHANCES, is_shown.into()),
        }
        let text = source.layout.apply(&format!("{header}{document}"));
        files::write(path, text).map_err(|error| files::cannot_write(path, error))
    }
}

/// Takes out the comment at the top of a file that has no key above its first heading. A new key
/// would otherwise be put above that comment. The comment ends at its first empty line.
fn take_header(document: &mut DocumentMut) -> String {
    if document.is_empty() {
        let comments = document.trailing().as_str().unwrap_or_default();
        let header = comments.lines().map(|line| format!("{line}\n")).collect();
        document.set_trailing("");
        return header;
    }
    if !document.get_values().is_empty() {
        return String::new();
    }
    let tables = document.iter_mut().filter_map(|(_, it)| it.as_table_mut());
    let Some(first) = tables.min_by_key(|table| table.position()) else {
        return String::new();
    };
    let above = first.decor().prefix().and_then(|text| text.as_str());
    let mut header = above.unwrap_or_default().to_owned();
    let end = header.find("\n\n").or(header.rfind('\n'));
    let rest = header.split_off(end.map_or(0, |line_break| line_break + 1));
    first.decor_mut().set_prefix(rest);
    header
}

fn source(path: &Path) -> Result<Source> {
    if path.exists() {
        Source::read(path)
    } else {
        Ok(Source::default())
    }
}

/// The key as the user has spelt it, if the table has it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    let mut keys = table.iter().map(|(written, _)| written);
    keys.find(|written| lookup::key(written) == lookup::key(key))
        .unwrap_or(key)
        .to_owned()
}

fn set_in(root: &mut Table, section: &str, key: &str, value: Value) {
    let section = root.entry(&spelling(root, section));
    if let Some(section) = section.or_insert(Table::new().into()).as_table_like_mut() {
        set(section, key, value);
    }
}

fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    let item = table.entry(&spelling(table, key)).or_insert(Item::None);
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}
