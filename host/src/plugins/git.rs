//! Fetches a plugin's source code with the user's own git.

use std::path::Path;
use std::process::Command;
use std::{fmt, fs, io};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::tools::{self, Watcher};
use crate::support::files::cannot_write;
use crate::support::text::{excerpt, is_clean, t};

/// git has other kinds of URL too, and one of them, `ext::`, is a command to run.
const SCHEMES: [&str; 5] = ["https", "http", "ssh", "git", "file"];

const MAX_URL_BYTES: usize = 2000;

/// The address of a git repository. It is safe to print, and git cannot take it for an option.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GitUrl(String);

#[derive(Debug, thiserror::Error)]
#[error("{}", t!("plugin-bad-url", url = excerpt(.0)))]
pub struct NotAGitUrl(String);

impl TryFrom<String> for GitUrl {
    type Error = NotAGitUrl;

    /// Takes `SCHEME://…`, and the short form for ssh, `git@example.org:ann/lucky.git`.
    fn try_from(text: String) -> Result<Self, NotAGitUrl> {
        let is_word = |word: &str| {
            let is_plain = |c: char| c.is_ascii_alphanumeric() || "._-".contains(c);
            word.starts_with(|c: char| c.is_ascii_alphanumeric()) && word.chars().all(is_plain)
        };
        let (start, rest) = text.split_once(':').unwrap_or_default();
        let has_form = match start.split_once('@') {
            Some((user, host)) => is_word(user) && is_word(host) && !rest.is_empty(),
            None => SCHEMES.contains(&start) && rest.starts_with("//") && rest.len() > 2,
        };
        if has_form && is_clean(&text) && text.len() <= MAX_URL_BYTES {
            Ok(Self(text))
        } else {
            Err(NotAGitUrl(text))
        }
    }
}

impl fmt::Display for GitUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Clones a repository into a folder, in place of whatever is there. It returns the id of the commit.
pub(super) fn clone(url: &GitUrl, folder: &Path, watcher: &dyn Watcher) -> Result<String> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            return Err(cannot_write(folder, error));
        }
        _ => {}
    }
    let git = |command: &mut Command| tools::run(command, t!("plugin-no-git"), watcher);
    let clone = ["clone", "--quiet", "--recurse-submodules", "--", &url.0];
    git(Command::new("git").args(clone).arg(folder))?
        .with_context(|| t!("plugin-clone-failed", url = &url.0))?;
    let commit = if folder.join("Cargo.toml").is_file() {
        let head = ["--git-dir=.git", "rev-parse", "HEAD"];
        git(Command::new("git").args(head).current_dir(folder))?
    } else {
        None
    };
    let commit = commit.with_context(|| t!("plugin-repository-no-crate", url = &url.0))?;
    Ok(String::from_utf8_lossy(&commit).trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_a_url_but_an_option_a_command_or_a_path_is_not() {
        let is_url = |text: &str| GitUrl::try_from(text.to_owned()).is_ok();
        for url in [
            "https://example.org/ann/lucky",
            "ssh://git@example.org:22/lucky.git",
            "git@example.org:ann/lucky.git",
            "file:///home/ann/my plugins/lucky",
        ] {
            assert!(is_url(url), "{url}");
        }
        for other in [
            "--upload-pack=x://y",
            "-u@x:y",
            "git@-oProxyCommand=x:y",
            "ext::sh -c x://y",
            "https://",
            "https://example.org/\x1b[2J",
            "example.org/ann/lucky",
            r"C:\Games\lucky.dll",
        ] {
            assert!(!is_url(other), "{other}");
        }
    }
}
