//! Finds the box that a player means by a typed name, such as `six` or `down sixes`.

use std::collections::HashSet;

use noppa_engine::{BoxId, BoxSet};

use super::Rulebook;
use crate::support::text::{self, Localized, excerpt, lookup, t};

/// The most word breaks at which a typed name is tried as a row and a column.
const MAX_WORDS: usize = 40;

/// Why a typed name does not stand for one box.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoxNameError {
    #[error("{}", lookup::suggest(t!("box-unknown", name = excerpt(typed)), typed, known))]
    Unknown { typed: String, known: Vec<String> },
    /// The typed text is the beginning of several names.
    #[error("{}", t!("box-ambiguous", name = excerpt(typed), boxes = names.as_str()))]
    Ambiguous { typed: String, names: String },
    /// The boxes that match have the same name, so only their ids tell them apart.
    #[error("{}", t!("box-same-name", name = excerpt(typed), ids = text::list(ids)))]
    SameName { typed: String, ids: Vec<String> },
}

impl Rulebook {
    /// Finds a box by its id, its name, or the beginning of either. On a card with columns, the
    /// column is typed before or after the box.
    pub fn find_box(&self, typed: &str) -> Result<BoxId, BoxNameError> {
        self.find_box_among(typed, BoxSet::EMPTY)
    }

    /// Like [`Rulebook::find_box`], but the column or the row may be left out if only one of the
    /// `likely` boxes matches.
    pub fn find_box_among(&self, typed: &str, likely: BoxSet) -> Result<BoxId, BoxNameError> {
        let rules = &self.rules;
        if let Some(id) = rules.find(typed.trim()) {
            return Ok(id);
        }
        let mut found: Vec<BoxId> = self.matching_boxes(typed).iter().collect();
        let in_one_row = found
            .windows(2)
            .all(|pair| rules[pair[0]].definition_index() == rules[pair[1]].definition_index());
        let in_one_column = found
            .windows(2)
            .all(|pair| rules[pair[0]].column() == rules[pair[1]].column());
        let in_one_line = !rules.columns().is_empty() && (in_one_row || in_one_column);
        let is_likely = |id: &BoxId| rules[*id].copies().intersects(likely);
        if in_one_line && found.iter().any(is_likely) {
            found.retain(is_likely);
        }
        let typed = typed.to_owned();
        let id_text = |id: BoxId| rules[id].id().to_owned();
        match &found[..] {
            [only] => Ok(*only),
            [] => {
                let boxes = rules.distinct_boxes().iter();
                let ids = boxes.clone().map(id_text);
                let known = ids.chain(boxes.map(|id| self.box_name(id))).collect();
                Err(BoxNameError::Unknown { typed, known })
            }
            several => {
                let names: HashSet<String> = several.iter().map(|&id| self.box_name(id)).collect();
                Err(if names.len() < several.len() || in_one_line {
                    let ids = several.iter().copied().map(id_text).collect();
                    BoxNameError::SameName { typed, ids }
                } else {
                    let names = self.box_names(several.iter().copied().collect());
                    BoxNameError::Ambiguous { typed, names }
                })
            }
        }
    }

    /// Tries the text as a row, then as a row and a column in either order, and then as a column.
    fn matching_boxes(&self, typed: &str) -> BoxSet {
        let rules = &self.rules;
        let in_rows = |typed: &str| -> BoxSet {
            let rows = self
                .rows()
                .iter()
                .map(|id| (self.row_id(id), &self.texts(id).name, id));
            let rows = find_by_name(typed, rows).into_iter();
            rows.map(|id| rules.row_of(id)).collect()
        };
        let in_columns = |typed: &str| -> BoxSet {
            let columns = rules.columns().iter().zip(&self.columns).enumerate();
            let columns = columns.map(|(index, (column, name))| (column.id.as_str(), name, index));
            let indices = find_by_name(typed, columns).into_iter();
            indices
                .map(|index| rules.column(index) & rules.distinct_boxes())
                .collect()
        };
        let key = lookup::key(&typed.replace(['.', ':', ',', '/', '(', ')'], " "));
        let both = key.match_indices('-').take(MAX_WORDS).map(|(offset, _)| {
            let (first, last) = (&key[..offset], &key[offset + 1..]);
            (in_columns(first) & in_rows(last)) | (in_rows(first) & in_columns(last))
        });
        [in_rows(typed), both.collect(), in_columns(typed)]
            .into_iter()
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }
}

/// Returns the items whose id or name matches the typed text. A candidate is `(id, name, item)`.
fn find_by_name<'a, T: Copy + PartialEq>(
    typed: &str,
    candidates: impl Iterator<Item = (&'a str, &'a Localized, T)> + Clone,
) -> Vec<T> {
    let shown = candidates
        .clone()
        .flat_map(|(id, name, item)| [(id, item), (name.get(), item)]);
    let found = lookup::matches(typed, shown);
    if !found.is_empty() {
        return found;
    }
    // With `--json` no names are shown, so a name in any language is accepted.
    let translated =
        candidates.flat_map(|(_, name, item)| name.all().map(move |name| (name, item)));
    lookup::matches(typed, translated)
}
