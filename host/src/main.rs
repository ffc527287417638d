//! The `noppa` command.

fn main() {
    let arguments: Vec<_> = std::env::args_os().skip(2).collect();
    noppa::plugins::child::run(&arguments);
}
