//! The box that a person means by what they type.

use std::collections::HashSet;

use noppa_engine::{BoxId, BoxSet};

use super::Rulebook;
use crate::support::{
    text,
    text::{Localized, excerpt, lookup, t},
};

/// More words than these cannot be the names of a box and a column.
const MOST_WORDS: usize = 40;

/// Why a typed name does not stand for one box.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoxNameError {
    #[error("{}", lookup::suggest(t!("box-unknown", name = excerpt(typed)), typed, known))]
    Unknown { typed: String, known: Vec<String> },
    /// The name is the beginning of all these names.
    #[error("{}", t!("box-ambiguous", name = excerpt(typed), boxes = names.as_str()))]
    Ambiguous { typed: String, names: String },
    /// The boxes that it stands for can be told apart only by these ids.
    #[error("{}", t!("box-same-name", name = excerpt(typed), ids = text::list(ids)))]
    SameName { typed: String, ids: Vec<String> },
}

impl Rulebook {
    /// The box that a person means by an id, a shown name, or the beginning of either. With
    /// columns, the column's comes before or after it.
    pub fn find_box(&self, typed: &str) -> Result<BoxId, BoxNameError> {
        self.find_box_among(typed, BoxSet::EMPTY)
    }

    /// Likewise, but the column or the row may be left out if only one of the `likely` boxes fits.
    pub fn find_box_among(&self, typed: &str, likely: BoxSet) -> Result<BoxId, BoxNameError> {
        let rules = &self.rules;
        if let Some(id) = rules.find(typed.trim()) {
            return Ok(id);
        }
        let mut found = Vec::from_iter(self.boxes_called(typed).iter());
        let is_one = |line: fn(&_) -> usize| {
            found
                .iter()
                .all(|&id| line(&rules[id]) == line(&rules[found[0]]))
        };
        let is_likely = |id: &BoxId| rules[*id].copies().intersects(likely);
        let is_one_line = !rules.columns().is_empty()
            && (is_one(|each| each.definition_index()) || is_one(|each| each.column()));
        if is_one_line && found.iter().any(is_likely) {
            found.retain(is_likely);
        }
        match &found[..] {
            [only] => Ok(*only),
            [] => {
                let boxes = rules.distinct_boxes().iter();
                let ids = boxes.clone().map(|id| rules[id].id().to_owned());
                let known = ids.chain(boxes.map(|id| self.box_name(id))).collect();
                Err(BoxNameError::Unknown {
                    typed: typed.to_owned(),
                    known,
                })
            }
            several => {
                let names: HashSet<String> = several.iter().map(|&id| self.box_name(id)).collect();
                let typed = typed.to_owned();
                Err(if names.len() < several.len() || is_one_line {
                    let ids = several
                        .iter()
                        .map(|&id| rules[id].id().to_owned())
                        .collect();
                    BoxNameError::SameName { typed, ids }
                } else {
                    let names = self.box_names(several.iter().copied().collect());
                    BoxNameError::Ambiguous { typed, names }
                })
            }
        }
    }

    fn boxes_called(&self, typed: &str) -> BoxSet {
        let rules = &self.rules;
        let in_rows = |typed: &str| -> BoxSet {
            let rows = self
                .rows()
                .iter()
                .map(|id| (self.row_id(id), &self.texts(id).name, id));
            let rows = called(typed, rows).into_iter();
            rows.map(|id| rules.row_of(id)).collect()
        };
        let in_columns = |typed: &str| -> BoxSet {
            let columns = rules.columns().iter().zip(&self.columns).enumerate();
            let columns = called(
                typed,
                columns.map(|(place, (column, name))| (column.id.as_str(), name, place)),
            );
            columns
                .into_iter()
                .map(|place| rules.column(place) & rules.distinct_boxes())
                .collect()
        };
        let bare = lookup::key(&typed.replace(['.', ':', ',', '/', '(', ')'], " "));
        let splits = bare
            .match_indices('-')
            .take(MOST_WORDS)
            .map(|(at, _)| (&bare[..at], &bare[at + 1..]));
        let both = splits.map(|(first, last)| {
            (in_columns(first) & in_rows(last)) | (in_rows(first) & in_columns(last))
        });
        [in_rows(typed), both.collect(), in_columns(typed)]
            .into_iter()
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }
}

/// The things that a text means, by their ids and names.
fn called<'a, T: Copy + PartialEq>(
    typed: &str,
    things: impl Iterator<Item = (&'a str, &'a Localized, T)> + Clone,
) -> Vec<T> {
    let shown = things
        .clone()
        .flat_map(|(id, name, thing)| [(id, thing), (name.get(), thing)]);
    let found = lookup::matches(typed, shown);
    if !found.is_empty() {
        return found;
    }
    // With `--json` no language is shown, so any will do.
    lookup::matches(
        typed,
        things.flat_map(|(_, name, thing)| name.all().map(move |name| (name, thing))),
    )
}
