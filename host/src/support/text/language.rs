//! The game's languages, each of which has one Fluent file under `i18n/`, and the current language.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock, RwLock};

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use rust_embed::RustEmbed;
use serde::{Deserialize, Serialize};

/// English is the fallback for any text that has no translation.
pub const ENGLISH: &str = "en";

#[derive(RustEmbed)]
#[folder = "i18n"]
struct MessageFiles;

static CURRENT: RwLock<&str> = RwLock::new(ENGLISH);

/// The messages of one of the [`languages`]. They are parsed when they are first needed.
pub(crate) fn messages(code: &str) -> &'static FluentLanguageLoader {
    static ALL: LazyLock<BTreeMap<&str, OnceLock<FluentLanguageLoader>>> = LazyLock::new(|| {
        languages()
            .into_iter()
            .map(|code| (code, OnceLock::new()))
            .collect()
    });
    ALL[code].get_or_init(|| load(code))
}

fn load(code: &str) -> FluentLanguageLoader {
    let loader = fluent_language_loader!();
    let language = code
        .parse()
        .expect("the folders of i18n/ are named after languages");
    loader
        .load_languages(&MessageFiles, &[language])
        .expect("the message files are embedded");
    // Terminals show Fluent's direction marks as boxes, or count them as columns.
    loader.set_use_isolating(false);
    loader
}

/// The codes of all the languages, such as `en`.
pub fn languages() -> Vec<&'static str> {
    static CODES: LazyLock<Vec<String>> = LazyLock::new(|| {
        MessageFiles::iter()
            .filter_map(|path| Some(path.split_once('/')?.0.to_owned()))
            .collect()
    });
    CODES.iter().map(String::as_str).collect()
}

/// The code of the current language.
pub fn language() -> &'static str {
    *CURRENT.read().expect("no holder of the lock panics")
}

/// Makes one of the [`languages`] the current language.
pub fn set_language(code: &'static str) {
    *CURRENT.write().expect("no holder of the lock panics") = code;
}

/// The first of the system's preferred languages that the game has, or English.
pub fn locale_language() -> &'static str {
    let mut preferred = sys_locale::get_locales();
    preferred
        .find_map(|locale| from_locale(&locale))
        .unwrap_or(ENGLISH)
}

fn from_locale(locale: &str) -> Option<&'static str> {
    let code = locale.split(['-', '_', '.', '@']).next()?.to_lowercase();
    let code = match code.as_str() {
        // Bokmål serves every Norwegian better than English does.
        "no" | "nn" => "nb",
        "c" | "posix" => ENGLISH,
        code => code,
    };
    languages().into_iter().find(|&known| known == code)
}

/// One text in several languages.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Localized(pub BTreeMap<String, String>);

impl Localized {
    /// A text that is the same in every language.
    pub fn untranslated(text: impl Into<String>) -> Self {
        Self([(ENGLISH.to_owned(), text.into())].into())
    }

    /// Calls `text` with the code of each of the game's languages.
    pub fn by_language(text: impl Fn(&str) -> String) -> Self {
        let texts = languages()
            .into_iter()
            .map(|code| (code.to_owned(), text(code)));
        Self(texts.collect())
    }

    /// The text in the current language, or else [`Localized::english`].
    pub fn get(&self) -> &str {
        self.get_in(language())
    }

    pub fn get_in(&self, language: &str) -> &str {
        self.0
            .get(language)
            .map_or_else(|| self.english(), String::as_str)
    }

    /// The text in English, or else in any language that it has.
    pub fn english(&self) -> &str {
        self.0
            .get(ENGLISH)
            .or_else(|| self.0.values().next())
            .map_or("", String::as_str)
    }

    /// All the translations of the text.
    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.0.values().map(String::as_str)
    }
}
