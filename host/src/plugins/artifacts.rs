//! Finds the libraries that cargo has built. The build script uses this file too.

use std::path::PathBuf;

use serde_json::Value;

/// The endings of dynamic libraries, on any platform.
pub const LIBRARY_ENDINGS: [&str; 3] = ["so", "dll", "dylib"];

/// Makes `cargo build` tell what it builds on standard output, and all else on standard error.
pub const MESSAGE_FORMAT: &str = "--message-format=json-render-diagnostics";

/// The cdylibs among cargo's messages, in the order that they were built.
pub fn cdylibs(messages: &[u8]) -> Vec<PathBuf> {
    let is_cdylib = |message: &Value| {
        let types = message["target"]["crate_types"].as_array();
        types.is_some_and(|types| types.contains(&"cdylib".into()))
    };
    // What a procedural macro prints comes between the messages.
    messages
        .split(|&byte| byte == b'\n')
        .filter_map(|line| serde_json::from_slice::<Value>(line).ok())
        .filter(is_cdylib)
        .filter_map(|message| message["filenames"].as_array().cloned())
        .flatten()
        .filter_map(|file| file.as_str().map(PathBuf::from))
        .filter(|path| {
            LIBRARY_ENDINGS
                .iter()
                .any(|ending| path.extension() == Some(ending.as_ref()))
        })
        .collect()
}
