//! Short texts with optional translations.

/// A short text, such as a name or a reason, in English and optionally in other languages.
///
/// ```
/// # use noppa_plugin_api::Phrase;
/// assert_eq!(Phrase::from("give one face").get("fi"), Some("give one face"));
///
/// let name = Phrase::from([("en", "Ones"), ("fi", "Ykköset")]);
/// assert_eq!((name.get("fi"), name.get("nb")), (Some("Ykköset"), Some("Ones")));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase(pub(crate) Vec<(String, String)>);

impl Phrase {
    /// Returns the text in a language, or in English if there is no translation.
    pub fn get(&self, language: &str) -> Option<&str> {
        let find = |wanted| self.0.iter().find(|(code, _)| code == wanted);
        let (_, words) = find(language).or_else(|| find("en"))?;
        Some(words)
    }
}

impl From<&str> for Phrase {
    fn from(english: &str) -> Self {
        [("en", english)].into()
    }
}

impl From<String> for Phrase {
    fn from(english: String) -> Self {
        [("en", english)].into()
    }
}

impl<T: Into<String>, const N: usize> From<[(&str, T); N]> for Phrase {
    fn from(by_language: [(&str, T); N]) -> Self {
        let owned = by_language.map(|(code, words)| (code.to_owned(), words.into()));
        Self(owned.into())
    }
}
