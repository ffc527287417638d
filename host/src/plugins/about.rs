//! What a plugin says about itself.

use noppa_plugin_api::abi;
use serde::{Deserialize, Serialize};

use super::MAX_TEXT_LENGTH;
use crate::support::text::{clean, layout, single_spaced};

/// The facts from a plugin's `Cargo.toml`. A library built for API 1.0 or 1.1 has none of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    pub version: Option<String>,
    pub description: Option<String>,
    pub repository: Option<String>,
}

impl About {
    /// Makes each text one line that is safe to print. A text that is too long is cut, because it
    /// is no reason to refuse a plugin.
    pub(super) fn cleaned(self) -> Self {
        let one_line = |text: Option<String>| {
            let beginning: String = text?.chars().take(4 * MAX_TEXT_LENGTH).collect();
            let line = layout::ellipsize(&clean(&single_spaced(&beginning)), MAX_TEXT_LENGTH);
            (!line.is_empty()).then_some(line)
        };
        Self {
            version: one_line(self.version),
            description: one_line(self.description),
            repository: one_line(self.repository),
        }
    }
}

impl From<abi::About> for About {
    fn from(about: abi::About) -> Self {
        let about = Self {
            version: Some(about.version.into()),
            description: Some(about.description.into()),
            repository: Some(about.repository.into()),
        };
        about.cleaned()
    }
}
