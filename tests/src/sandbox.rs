//! A user with a home of their own, who runs the real program.

use std::{
    env::consts::DLL_SUFFIX,
    ffi::OsString,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
    thread,
};

use noppa::{storage::Store, support::paths::Home};
use serde_json::Value;
use tempfile::TempDir;

/// A temporary folder, which is the working directory and holds `home/`.
pub struct Sandbox {
    folder: TempDir,
    /// The game to run; by default the checkout's, with the stock plugins.
    pub program: PathBuf,
}

impl Default for Sandbox {
    /// A sandbox whose cache already has the stock plugins' answers, as after a first start.
    /// Asking ten plugins again would take longer than the rest of most tests.
    fn default() -> Self {
        static ANSWERS: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(stock_plugin_answers);
        let sandbox = Self::with_empty_cache();
        for (name, content) in &*ANSWERS {
            sandbox.write(&format!("{PLUGIN_CACHE}/{name}"), content);
        }
        sandbox
    }
}

const PLUGIN_CACHE: &str = "home/cache/plugins";

/// The names and contents of the files that a first start leaves in the plugin cache.
fn stock_plugin_answers() -> Vec<(String, Vec<u8>)> {
    let sandbox = Sandbox::with_empty_cache();
    sandbox.run("--list-combinations").ok();
    let read = |file: &PathBuf| {
        let name = file.file_name().expect("it is a file").to_string_lossy();
        let content = fs::read(file).expect("the file can be read");
        (name.into_owned(), content)
    };
    let files = noppa::support::files::list(&sandbox.path(PLUGIN_CACHE));
    files.iter().map(read).collect()
}

/// Tests that are started in the background ignore some signals, and the game would inherit that.
/// A signal that has a handler here is back at its default in the game.
#[cfg(unix)]
fn stop_ignoring_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT};
    static DONE: std::sync::Once = std::sync::Once::new();
    DONE.call_once(|| {
        for signal in [SIGHUP, SIGINT, SIGQUIT] {
            let always = std::sync::Arc::new(true.into());
            signal_hook::flag::register_conditional_default(signal, always)
                .expect("these signals can be handled");
        }
    });
}

impl Sandbox {
    /// A sandbox in which the game has never been started, so that `home/` does not exist yet.
    pub fn with_empty_cache() -> Self {
        Self::with_program(crate::program())
    }

    /// A sandbox for some other build of the game.
    pub fn with_program(program: PathBuf) -> Self {
        #[cfg(unix)]
        stop_ignoring_signals();
        Self {
            folder: tempfile::tempdir().expect("a temporary folder can be made"),
            program,
        }
    }

    /// A path within the sandbox.
    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(relative)
    }

    /// Writes a file, and the folders to it.
    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().expect("it is within the sandbox"))
            .expect("the folder can be made");
        fs::write(&path, content).expect("the file can be written");
        path
    }

    /// Copies a library of the workspace to a path, to which the ending is added.
    pub fn put_library(&self, name: &str, relative: &str) -> PathBuf {
        self.write(
            &format!("{relative}{DLL_SUFFIX}"),
            fs::read(crate::library(name)).expect("the library is built"),
        )
    }

    /// The user's games.
    pub fn store(&self) -> Store {
        Store::new(&Home::at(self.path("home")), false)
    }

    /// The files of the solver's cache.
    pub fn cached(&self) -> Vec<PathBuf> {
        let mut files = noppa::support::files::list(&self.path("home/cache"));
        files.retain(|path| path.is_file());
        files
    }

    /// The names in the game's folder, but for the cache, which any start may fill.
    pub fn stored(&self) -> Vec<String> {
        noppa::support::files::list(&self.path("home"))
            .iter()
            .map(|file| file.file_name().unwrap().to_string_lossy().into_owned())
            .filter(|name| name != "cache")
            .collect()
    }

    /// The variables that keep a run apart from whoever runs the tests.
    pub fn environment(&self) -> Vec<(&'static str, OsString)> {
        let fixed = [
            ("LANGUAGE", ""),
            ("LC_ALL", "C.UTF-8"),
            ("LC_MESSAGES", "C.UTF-8"),
            ("LANG", "C.UTF-8"),
            ("TZ", "UTC"),
            ("CLICOLOR_FORCE", "0"),
            ("RUST_BACKTRACE", "0"),
        ];
        fixed
            .map(|(name, value)| (name, value.into()))
            .into_iter()
            .chain([("NOPPA_HOME", self.path("home").into())])
            .collect()
    }

    /// The game with arguments, which are split at spaces, and with all its streams piped.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(arguments.split_whitespace())
            .envs(self.environment())
            .current_dir(self.folder.path());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Runs the game with no input.
    pub fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }

    /// Runs the game with some input.
    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        Ran::of(&mut self.command(arguments), input.as_ref())
    }

    /// The ids of the loaded combinations.
    pub fn ids(&self) -> Vec<String> {
        let listed = self.run("--list-combinations --json").json();
        listed
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|entry| Some(entry["id"].as_str()?.to_owned()))
            .collect()
    }
}

/// How a run of the game ended.
#[derive(Debug)]
pub struct Ran {
    /// Its exit status.
    pub status: Option<i32>,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
}

impl Ran {
    /// Runs a command whose streams are piped. Whatever it is given, the game must neither
    /// panic nor let a control character into a pipe, so that is checked for every run.
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let mut child = command.spawn().expect("the game can be started");
        let mut stdin = child.stdin.take().expect("its input is piped");
        let output = thread::scope(|scope| {
            // The game may end before it has read everything.
            scope.spawn(move || stdin.write_all(input));
            child
                .wait_with_output()
                .expect("the game can be waited for")
        });
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8(bytes).expect("the game writes UTF-8"));
        let ran = Self {
            status: output.status.code(),
            stdout,
            stderr,
        };
        assert_ne!(ran.status, Some(101), "{ran:#?}");
        assert!(
            ran.stdout
                .chars()
                .chain(ran.stderr.chars())
                .all(|c| c == '\n' || !c.is_control()),
            "{ran:#?}"
        );
        ran
    }

    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(&self) -> &str {
        assert_eq!(self.status, Some(0), "{self:#?}");
        &self.stdout
    }

    /// That output as one JSON value.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(self.ok()).expect("the output is JSON")
    }

    /// That output as a JSON value a line.
    #[track_caller]
    pub fn lines(&self) -> Vec<Value> {
        self.ok()
            .lines()
            .map(|line| serde_json::from_str(line).expect("each line is JSON"))
            .collect()
    }

    /// The events of one kind in that output.
    #[track_caller]
    pub fn events(&self, kind: &str) -> Vec<Value> {
        self.lines()
            .into_iter()
            .filter(|event| event["event"] == kind)
            .collect()
    }

    /// Asserts that the run failed with a status, and said something.
    #[track_caller]
    pub fn fails(&self, status: i32, saying: &str) {
        assert!(
            self.status == Some(status) && self.stderr.contains(saying),
            "expected {status} and {saying:?}: {self:#?}"
        );
    }
}
