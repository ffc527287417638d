//! Measures how long the game takes to load its plugins, how that grows with their number, and how
//! much a card of invented boxes adds. Run it with `cargo bench --bench startup`.

use noppa_tests::Sandbox;
use noppa_tests::timing::median_milliseconds;

fn sandbox_with_plugins(count: usize) -> Sandbox {
    let sandbox = Sandbox::default();
    for number in 0..count {
        sandbox.copy_library("faulty", &format!("only/sound{number}"));
    }
    sandbox
}

/// A rule file of 25 boxes with three or four terms each. Together they use all ten families.
fn invented_card() -> String {
    let score_box = |number: usize| {
        let face = 1 + number % 6;
        let sum = 6 + number;
        let when = match number % 3 {
            0 => format!(
                "sum({sum}) or pairs-to({}) and not only({face}, 6)",
                2 + number % 11
            ),
            1 => format!(
                "showing({face}, {}) and not divisible-by({face}) or groups({}, 2)",
                1 + number / 6,
                2 + number % 3
            ),
            _ => format!(
                "run({face}) or of-a-kind({face}) and (face({face}) or indivisible-by({sum}))"
            ),
        };
        format!("{{ id = 'box-{number}', when = '{when}' }},")
    };
    format!(
        "dice = 6\ncombinations = [{}]",
        (0..25).map(score_box).collect::<String>()
    )
}

fn time_cards() {
    let sandbox = Sandbox::default();
    sandbox.write("invented.toml", invented_card());
    sandbox.run("share invented.toml --out shared.toml").ok();
    // With no input, a game ends at its first choice.
    let commands = ["general", "invented.toml", "shared.toml"]
        .map(|rules| format!("play --json --dice 6 --rules {rules}"));
    let [stock, invented, shared] = median_milliseconds(
        commands
            .each_ref()
            .map(|command| (&sandbox, command.as_str())),
        31,
    );
    println!("25 stock boxes     {stock:6.1} ms");
    for (label, time) in [
        ("25 invented boxes", invented),
        ("the same, shared ", shared),
    ] {
        println!(
            "{label}  {time:6.1} ms, {:.2} times the time of the stock ones",
            time / stock
        );
    }
}

fn main() {
    time_cards();
    let list = "--list-combinations --plugins-dir only";
    for (start, config) in [
        ("A later start", ""),
        ("With no cache", "solver.cache_mb = 0"),
    ] {
        let homes = [
            Sandbox::default(),
            sandbox_with_plugins(10),
            sandbox_with_plugins(100),
        ];
        for home in &homes {
            home.write("home/config.toml", config);
        }
        let runs = [
            (&homes[0], "--list-combinations"),
            (&homes[1], list),
            (&homes[2], list),
        ];
        let [stock, ten, hundred] = median_milliseconds(runs, 31);
        println!("{start}:");
        println!("  stock plugins  {stock:6.1} ms");
        println!("  10 plugins     {ten:6.1} ms");
        let ratio = hundred / ten;
        println!("  100 plugins    {hundred:6.1} ms, {ratio:.1} times the time of 10");
    }
}
