//! What a sound library has answered, kept so that a start needs no child process. Plugins are
//! pure functions, so the answers hold until the library or the game changes. Anything that goes
//! wrong here only means asking again.

use std::{
    fs, path,
    path::{Path, PathBuf},
};

use noppa_engine::Fingerprint;

use super::{child_output::Heard, plugin_name, protocol::Request};
use crate::support::files;

const HEADER: &str = "noppa answers, version 1, ";

pub struct Memo {
    file: PathBuf,
    /// All that the answers depend on.
    kind: String,
    request: Request,
}

impl Memo {
    /// Make this before the library is asked, in case it is replaced meanwhile.
    pub fn of(folder: &Path, program: &Path, library: &Path, request: &Request) -> Option<Self> {
        let (program, content) = (program_stamp(program)?, files::checksum(library).ok()?);
        let place = path::absolute(library).ok()?;
        // Libraries and invented boxes come and go, and must leave few files behind. So a name
        // has one for the whole library, and sixteen that all requests for members share.
        let members = format!("{:?} {:?}", request.dice, request.members);
        let slot = (!request.members.is_empty())
            .then(|| Fingerprint::of(members.as_bytes()).to_string().pop());
        let name = format!("{} {} {slot:?}", plugin_name(library), request.sides);
        Some(Self {
            file: folder.join(Fingerprint::of(name.as_bytes()).to_string()),
            kind: format!("{place:?} {content:?} {program} {request:?}"),
            request: request.clone(),
        })
    }

    /// The answers, checked as a child's would be.
    pub fn recall(&self) -> Option<Heard> {
        let bytes = fs::read(&self.file).ok()?;
        let (header, transcript) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')?);
        (header == self.header(transcript).as_bytes()).then_some(())?;
        Heard::of(self.request.clone()).replay(transcript)
    }

    pub fn keep(&self, transcript: &[u8]) {
        let _ = files::write(
            &self.file,
            [self.header(transcript).as_bytes(), transcript].concat(),
        );
    }

    /// It fits neither another occasion nor a damaged transcript.
    fn header(&self, transcript: &[u8]) -> String {
        let seal = Fingerprint::of(&[self.kind.as_bytes(), transcript].concat());
        format!("{HEADER}{seal}")
    }
}

/// A text that changes when the game does. The game is too large to read at every start.
fn program_stamp(program: &Path) -> Option<String> {
    let (file, release) = (program.metadata().ok()?, env!("CARGO_PKG_VERSION"));
    Some(format!(
        "{release} {} {:?}",
        file.len(),
        file.modified().ok()
    ))
}
