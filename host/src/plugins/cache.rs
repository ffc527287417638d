//! A cache of the answers of working libraries, so that the game can start without a child process.
//! Plugins are pure functions, so the answers stay valid until the library or the game changes.
//! Errors are ignored here, because the library can always be asked again.

use std::path::{Path, PathBuf};
use std::{fs, path};

use noppa_engine::Fingerprint;

use super::child_output::ChildOutput;
use super::plugin_name;
use super::protocol::Request;
use crate::support::files::{self, Checksum};

const HEADER: &str = "noppa answers, version 1, ";

/// The cached answers of one library to one request.
pub struct CacheEntry {
    file: PathBuf,
    /// Describes everything that the answers depend on.
    key: String,
    request: Request,
}

impl CacheEntry {
    pub fn new(
        folder: &Path,
        program: &Path,
        library: &Path,
        checksum: Checksum,
        request: &Request,
    ) -> Option<Self> {
        let program = program_stamp(program)?;
        let library_path = path::absolute(library).ok()?;
        // Libraries and invented boxes come and go, and must not leave many files behind. So for
        // each plugin name and number of sides there is one file for the whole library, and sixteen
        // files that all the requests for family members share.
        let members = format!("{:?} {:?}", request.dice, request.members);
        let slot = (!request.members.is_empty())
            .then(|| Fingerprint::of(members.as_bytes()).to_string().pop());
        let name = format!("{} {} {slot:?}", plugin_name(library), request.sides);
        Some(Self {
            file: folder.join(Fingerprint::of(name.as_bytes()).to_string()),
            key: format!("{library_path:?} {checksum:?} {program} {request:?}"),
            request: request.clone(),
        })
    }

    /// The cached answers, which go through the same checks as the answers of a child.
    pub fn load(&self) -> Option<ChildOutput> {
        let bytes = fs::read(&self.file).ok()?;
        let (header, transcript) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')?);
        if header != self.header(transcript).as_bytes() {
            return None;
        }
        ChildOutput::new(self.request.clone()).replay(transcript)
    }

    pub fn store(&self, transcript: &[u8]) {
        let bytes = [self.header(transcript).as_bytes(), transcript].concat();
        let _ = files::write(&self.file, bytes);
    }

    /// The first line of the file. Its hash changes if the key does or the transcript is damaged.
    fn header(&self, transcript: &[u8]) -> String {
        let hash = Fingerprint::of(&[self.key.as_bytes(), transcript].concat());
        format!("{HEADER}{hash}")
    }
}

/// A text that changes when the game does. The game is too large to read at every start.
fn program_stamp(program: &Path) -> Option<String> {
    let file = program.metadata().ok()?;
    let release = env!("CARGO_PKG_VERSION");
    let modified = file.modified().ok();
    Some(format!("{release} {} {modified:?}", file.len()))
}
