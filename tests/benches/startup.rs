//! How long the game takes to load its plugins, and how that grows with their number.

use noppa_tests::{Sandbox, timing::medians};

fn with_plugins(count: usize) -> Sandbox {
    let sandbox = Sandbox::default();
    for number in 0..count {
        sandbox.put_library("faulty", &format!("only/sound{number}"));
    }
    sandbox
}

fn main() {
    let list = "--list-combinations --plugins-dir only";
    let (stock, ten, hundred) = (Sandbox::default(), with_plugins(10), with_plugins(100));
    let [stock, ten, hundred] = medians(
        [
            (&stock, "--list-combinations"),
            (&ten, list),
            (&hundred, list),
        ],
        31,
    );
    println!("stock plugins  {stock:6.1} ms");
    println!("10 plugins     {ten:6.1} ms");
    println!(
        "100 plugins    {hundred:6.1} ms, {:.1} times the time of 10",
        hundred / ten
    );
}
