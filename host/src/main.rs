//! The `noppa` command.

fn main() -> std::process::ExitCode {
    noppa::cli::run(std::env::args_os().collect())
}
