//! What a plugin is called, by its library's file.

use std::path::Path;

use crate::support::{files, text::lookup};

/// `libnoppa_plugin_pair_sums.so` and `pair-sums.dll` are both `pair-sums`.
pub fn plugin_name(path: &Path) -> String {
    let stem = lookup::key(&files::stem(path));
    let prefix = if files::has_extension(path, "dll") {
        ""
    } else {
        "lib"
    };
    let name = stem
        .strip_prefix(prefix)
        .filter(|name| !name.is_empty())
        .unwrap_or(&stem);
    name.strip_prefix("noppa-plugin-")
        .unwrap_or(name)
        .to_owned()
}
