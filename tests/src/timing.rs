//! Timing helpers for the benchmarks.

use std::time::Instant;

use crate::Sandbox;

/// Runs each command `rounds` times, and returns its median time in milliseconds. The commands take
/// turns, so that a busy moment on the machine does not distort the ratios between them.
pub fn median_milliseconds<const N: usize>(runs: [(&Sandbox, &str); N], rounds: usize) -> [f64; N] {
    let mut times = [(); N].map(|()| Vec::new());
    for _ in 0..rounds {
        for ((sandbox, arguments), times) in runs.iter().zip(&mut times) {
            let start = Instant::now();
            let output = sandbox
                .command(arguments)
                .output()
                .expect("the game can be started");
            times.push(start.elapsed().as_secs_f64() * 1000.0);
            assert!(
                output.status.success() && output.stderr.is_empty(),
                "{arguments}: {}",
                String::from_utf8_lossy(&output.stderr)
            );
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    })
}

/// Does some work, and returns its result and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}
