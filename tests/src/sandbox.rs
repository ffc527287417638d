//! Runs the real game in a temporary folder with a home of its own, and checks its output.

use std::env::consts::DLL_SUFFIX;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{fs, thread};

use noppa::storage::Store;
use noppa::support::files;
use noppa::support::paths::Home;
use serde_json::Value;
use tempfile::TempDir;

/// A temporary folder, which is the working directory and holds `home/`.
pub struct Sandbox {
    folder: TempDir,
    /// The program to run. By default it is the checkout's game with the stock plugins.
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
    let files = files::list(&sandbox.path(PLUGIN_CACHE));
    files.iter().map(read).collect()
}

/// Tests that are started in the background ignore some signals, and the game would inherit that.
/// Giving a signal a handler here resets it to its default action in the game.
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

    /// Writes a file, creating its parent folders, and returns its full path.
    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().expect("it is within the sandbox"))
            .expect("the folder can be made");
        fs::write(&path, content).expect("the file can be written");
        path
    }

    /// Copies a library of the workspace into the sandbox. The platform's extension, such as `.so`,
    /// is added to `relative`.
    pub fn copy_library(&self, name: &str, relative: &str) -> PathBuf {
        self.write(
            &format!("{relative}{DLL_SUFFIX}"),
            fs::read(crate::library(name)).expect("the library is built"),
        )
    }

    /// The store of the sandbox's saved and finished games.
    pub fn store(&self) -> Store {
        Store::new(&Home::at(self.path("home")), false)
    }

    /// The files of the solver's cache.
    pub fn cached_files(&self) -> Vec<PathBuf> {
        let mut files = files::list(&self.path("home/cache"));
        files.retain(|path| path.is_file());
        files
    }

    /// The names of the files and folders in `home/`. The cache is left out, because any start may
    /// fill it.
    pub fn stored_names(&self) -> Vec<String> {
        files::list(&self.path("home"))
            .iter()
            .map(|file| file.file_name().unwrap().to_string_lossy().into_owned())
            .filter(|name| name != "cache")
            .collect()
    }

    /// The environment variables that make a run independent of the user who runs the tests.
    pub fn environment(&self) -> Vec<(&'static str, OsString)> {
        let fixed = [
            ("LANGUAGE", ""),
            ("LC_ALL", "C.UTF-8"),
            ("LC_MESSAGES", "C.UTF-8"),
            ("LANG", "C.UTF-8"),
            ("TZ", "UTC"),
            ("COLUMNS", ""),
            ("CLICOLOR_FORCE", "0"),
            ("RUST_BACKTRACE", "0"),
        ];
        let mut variables = fixed.map(|(name, value)| (name, value.into())).to_vec();
        variables.push(("NOPPA_HOME", self.path("home").into()));
        variables
    }

    /// A command that runs the game with all its streams piped. `arguments` is split at spaces.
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
    pub fn run(&self, arguments: &str) -> RunOutput {
        self.feed(arguments, "")
    }

    /// Runs the game with `input` as its standard input.
    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> RunOutput {
        RunOutput::from_command(&mut self.command(arguments), input.as_ref())
    }

    /// The ids of the loaded combinations.
    pub fn combination_ids(&self) -> Vec<String> {
        let listed = self.run("--list-combinations --json").json();
        listed
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|entry| Some(entry["id"].as_str()?.to_owned()))
            .collect()
    }
}

/// The exit status and the output of a finished run of the game.
#[derive(Debug)]
pub struct RunOutput {
    /// The exit code, or `None` if a signal killed the game.
    pub status: Option<i32>,
    /// The standard output.
    pub stdout: String,
    /// The standard error.
    pub stderr: String,
}

impl RunOutput {
    /// Runs a command whose streams are piped. Every run also checks that the game did not panic
    /// and wrote no control character except newlines.
    pub fn from_command(command: &mut Command, input: &[u8]) -> Self {
        let mut child = command.spawn().expect("the game can be started");
        let mut stdin = child.stdin.take().expect("its input is piped");
        let finished = thread::scope(|scope| {
            // The game may end before it has read everything.
            scope.spawn(move || stdin.write_all(input));
            child
                .wait_with_output()
                .expect("the game can be waited for")
        });
        let [stdout, stderr] = [finished.stdout, finished.stderr]
            .map(|bytes| String::from_utf8(bytes).expect("the game writes UTF-8"));
        let output = Self {
            status: finished.status.code(),
            stdout,
            stderr,
        };
        assert_ne!(output.status, Some(101), "{output:#?}");
        assert!(
            output
                .stdout
                .chars()
                .chain(output.stderr.chars())
                .all(|c| c == '\n' || !c.is_control()),
            "{output:#?}"
        );
        output
    }

    /// Asserts that the run succeeded, and returns its standard output.
    #[track_caller]
    pub fn ok(&self) -> &str {
        assert_eq!(self.status, Some(0), "{self:#?}");
        &self.stdout
    }

    /// Asserts that the run succeeded, and parses its output as one JSON value.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(self.ok()).expect("the output is JSON")
    }

    /// Asserts that the run succeeded, and parses each line of its output as JSON.
    #[track_caller]
    pub fn json_lines(&self) -> Vec<Value> {
        self.ok()
            .lines()
            .map(|line| serde_json::from_str(line).expect("each line is JSON"))
            .collect()
    }

    /// The JSON events of one kind, such as `"scored"`, from a run that must have succeeded.
    #[track_caller]
    pub fn events(&self, kind: &str) -> Vec<Value> {
        self.json_lines()
            .into_iter()
            .filter(|event| event["event"] == kind)
            .collect()
    }

    /// A JSON array with the value of `field` in each event of one kind.
    #[track_caller]
    pub fn event_fields(&self, kind: &str, field: &str) -> Value {
        self.events(kind)
            .iter()
            .map(|event| event[field].clone())
            .collect()
    }

    /// Asserts that the run exited with `status`, and that its standard error contains `message`.
    #[track_caller]
    pub fn fails(&self, status: i32, message: &str) {
        assert!(
            self.status == Some(status) && self.stderr.contains(message),
            "expected {status} and {message:?}: {self:#?}"
        );
    }
}
