//! Finds the libraries that cargo has built. The build script uses this file too.

use std::path::PathBuf;

use serde_json::Value;

/// The extensions of dynamic libraries on all platforms.
pub const LIBRARY_EXTENSIONS: [&str; 3] = ["so", "dll", "dylib"];

/// Makes `cargo build` list the files that it builds on standard output, as JSON. Everything else
/// goes to standard error.
pub const MESSAGE_FORMAT: &str = "--message-format=json-render-diagnostics";

/// The cdylibs among cargo's messages, in the order that they were built.
pub fn cdylibs(messages: &[u8]) -> Vec<PathBuf> {
    let is_cdylib = |message: &Value| {
        let types = message["target"]["crate_types"].as_array();
        types.is_some_and(|types| types.contains(&"cdylib".into()))
    };
    // Lines that are not JSON are skipped, because procedural macros can print here too.
    messages
        .split(|&byte| byte == b'\n')
        .filter_map(|line| serde_json::from_slice::<Value>(line).ok())
        .filter(is_cdylib)
        .filter_map(|message| message["filenames"].as_array().cloned())
        .flatten()
        .filter_map(|file| file.as_str().map(PathBuf::from))
        .filter(|path| {
            LIBRARY_EXTENSIONS
                .iter()
                .any(|extension| path.extension() == Some(extension.as_ref()))
        })
        .collect()
}
