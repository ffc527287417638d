//! The user's settings in `config.toml`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use noppa_engine::Limits;
use noppa_solver::{Budget, Objective};
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::toml_file::{Node, Reader, Source, spelling_of};
use super::{files, text};

const VERSION: u32 = 1;
const AUTO: &str = "auto";
const DEFAULT_MEMORY_MB: u32 = (Budget::DEFAULT.memory >> 20) as u32;
const DEFAULT_SECONDS: u32 = Budget::DEFAULT.time.as_secs() as u32;

/// Only this section has settings that are not numbers. Their keys follow.
const PLAY: &str = "play";
const AIM: &str = "aim";
const SHOW_CHANCES: &str = "show_chances";

const AIMS: [Objective; 2] = [Objective::Points, Objective::Chance];

/// The word for an objective in the settings, in flags and in JSON.
pub fn aim_word(objective: Objective) -> &'static str {
    match objective {
        Objective::Points => "points",
        Objective::Chance => "win",
    }
}

pub fn parse_aim(word: &str) -> Option<Objective> {
    AIMS.into_iter()
        .find(|&objective| aim_word(objective).eq_ignore_ascii_case(word))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NumberSetting {
    section: &'static str,
    key: &'static str,
    default: u32,
    min: u32,
    max: u32,
}

impl NumberSetting {
    pub const PLAYERS: Self =
        Self::limit("players", Limits::DEFAULT.players, Limits::CEILING.players);
    pub const DICE: Self = Self::limit("dice", Limits::DEFAULT.dice, Limits::CEILING.dice);
    pub const ROLLS: Self = Self::limit("rolls", Limits::DEFAULT.rolls, Limits::CEILING.rolls);
    /// How long each step of a computer's turn stays on the screen.
    pub const PACE: Self = Self::new(PLAY, "pace_ms", 900, 0..=10_000);
    /// How long thrown dice tumble. The value 0 turns all animation off.
    pub const MOTION: Self = Self::new(PLAY, "motion_ms", 400, 0..=2000);
    /// The tutor warns before a move that loses more points than this. The value 0 turns it off.
    pub const TUTOR: Self = Self::new(PLAY, "tutor", 0, 0..=1000);
    /// The memory limit for computing an exact solution.
    pub const MEMORY: Self = Self::new("solver", "memory_mb", DEFAULT_MEMORY_MB, 1..=1 << 20);
    /// An exact solution is computed only if it is expected to take no longer than this.
    pub const SECONDS: Self = Self::new("solver", "seconds", DEFAULT_SECONDS, 1..=1_000_000);
    /// The disk space for cached solutions. The value 0 turns all caching off.
    pub const CACHE: Self = Self::new("solver", "cache_mb", 1024, 0..=1 << 20);
    /// How long a plugin may take to give one answer.
    pub const DEADLINE: Self = Self::new("plugins", "deadline_seconds", 3, 1..=600);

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

    const fn new(
        section: &'static str,
        key: &'static str,
        default: u32,
        range: RangeInclusive<u32>,
    ) -> Self {
        Self {
            section,
            key,
            default,
            min: *range.start(),
            max: *range.end(),
        }
    }

    /// A setting for the maximum number of players, dice or rolls in a new game.
    const fn limit(key: &'static str, default: u8, max: u8) -> Self {
        Self::new("limits", key, default as u32, 1..=max as u32)
    }

    pub fn range(self) -> RangeInclusive<u32> {
        self.min..=self.max
    }
}

/// A new value for one setting.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    Number(NumberSetting, u32),
    /// `None` lets the locale decide the language.
    Language(Option<&'static str>),
    /// `None` lets the locale decide whether to draw with Unicode.
    Unicode(Option<bool>),
    Aim(Objective),
    ShowChances(bool),
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    numbers: BTreeMap<NumberSetting, u32>,
    /// The language, unless the locale decides.
    pub language: Option<&'static str>,
    /// Whether to draw with Unicode, unless the locale decides.
    pub unicode: Option<bool>,
    /// The objective that the coach advises for.
    pub aim: Objective,
    /// Whether everyone's chance of winning is shown during a game.
    pub show_chances: bool,
}

impl Settings {
    /// Reads the settings file. If there is none, every setting has its default.
    pub fn load(path: &Path) -> Result<Self> {
        let source = read_source(path)?;
        match source.parse(Self::parse) {
            (Some(settings), errors) if errors.is_empty() => Ok(settings),
            (_, errors) => bail!(source.format_errors(&errors)),
        }
    }

    fn parse(reader: &mut Reader, root: Node) -> Self {
        let mut sections = NumberSetting::ALL.map(|number| number.section).to_vec();
        sections.dedup();
        let keys = [&["version", "language", "symbols"], &sections[..]].concat();
        let top = reader.fields(&root, &keys);
        reader.version(top.get("version"), VERSION);

        let mut settings = Self::default();
        if let Some(node) = top.get("language") {
            let languages = [vec![AUTO], text::languages()].concat();
            settings.language = reader.word(node, &languages).filter(|&code| code != AUTO);
        }
        if let Some(node) = top.get("symbols")
            && let Some(word) = reader.word(node, &[AUTO, "unicode", "ascii"])
            && word != AUTO
        {
            settings.unicode = Some(word == "unicode");
        }
        for (section, node) in sections.iter().filter_map(|name| top.get_key_value(name)) {
            settings.parse_section(reader, section, node);
        }
        settings
    }

    fn parse_section(&mut self, reader: &mut Reader, section: &str, node: &Node) {
        let mut numbers = NumberSetting::ALL.to_vec();
        numbers.retain(|number| number.section == section);
        let mut keys: Vec<&str> = numbers.iter().map(|number| number.key).collect();
        if section == PLAY {
            keys.extend([AIM, SHOW_CHANCES]);
        }
        let fields = reader.fields(node, &keys);
        if let Some(node) = fields.get(AIM) {
            let word = reader.word(node, &AIMS.map(aim_word));
            self.aim = word.and_then(parse_aim).unwrap_or_default();
        }
        if let Some(node) = fields.get(SHOW_CHANCES) {
            self.show_chances = reader.flag(node).unwrap_or_default();
        }
        for number in numbers {
            if let Some(node) = fields.get(number.key)
                && let Some(value) = reader.number(node, number.range())
            {
                self.numbers.insert(number, value);
            }
        }
    }

    pub fn get(&self, number: NumberSetting) -> u32 {
        self.numbers.get(&number).copied().unwrap_or(number.default)
    }

    /// The maximum numbers of players, dice and rolls in a new game.
    pub fn limits(&self) -> Limits {
        Limits {
            players: self.get(NumberSetting::PLAYERS) as u8,
            dice: self.get(NumberSetting::DICE) as u8,
            rolls: self.get(NumberSetting::ROLLS) as u8,
        }
    }

    pub fn pace(&self) -> Duration {
        Duration::from_millis(self.get(NumberSetting::PACE).into())
    }

    /// How long thrown dice tumble. This is never longer than a step of a computer's turn.
    pub fn motion(&self) -> Duration {
        Duration::from_millis(self.get(NumberSetting::MOTION).into()).min(self.pace())
    }

    /// The loss above which the tutor warns, or `None` if the tutor is off. The unit is points, or
    /// percentage points when playing for the chance to win.
    pub fn tutor(&self) -> Option<f64> {
        Some(f64::from(self.get(NumberSetting::TUTOR))).filter(|&points| points > 0.0)
    }

    pub fn deadline(&self) -> Duration {
        Duration::from_secs(self.get(NumberSetting::DEADLINE).into())
    }

    /// The memory and time that an exact solution may take.
    pub fn budget(&self) -> Budget {
        Budget {
            memory: u64::from(self.get(NumberSetting::MEMORY)) << 20,
            time: Duration::from_secs(self.get(NumberSetting::SECONDS).into()),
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
        // If the user has made an error in the file since the start, it must not be overwritten.
        Self::load(path)?;
        let source = read_source(path)?;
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
                set_in_section(root, number.section, number.key, i64::from(value).into())
            }
            Change::Aim(aim) => set_in_section(root, PLAY, AIM, aim_word(aim).into()),
            Change::ShowChances(is_shown) => {
                set_in_section(root, PLAY, SHOW_CHANCES, is_shown.into())
            }
        }
        let text = source.format.apply(&format!("{header}{document}"));
        files::write(path, text).map_err(|error| files::cannot_write(path, error))
    }
}

/// Removes and returns the comment at the top of a file that has no key above its first heading. A
/// new key would otherwise be put above that comment. The comment ends at its first empty line.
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
    let tables = document
        .iter_mut()
        .filter_map(|(_, item)| item.as_table_mut());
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

fn read_source(path: &Path) -> Result<Source> {
    if path.exists() {
        Source::read(path)
    } else {
        Ok(Source::default())
    }
}

fn set_in_section(root: &mut Table, section: &str, key: &str, value: Value) {
    let section = root.entry(&spelling_of(root, section));
    if let Some(section) = section.or_insert(Table::new().into()).as_table_like_mut() {
        set(section, key, value);
    }
}

fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    let item = table.entry(&spelling_of(table, key)).or_insert(Item::None);
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}
