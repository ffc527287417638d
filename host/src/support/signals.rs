//! Receives Unix signals on a thread of their own.

use std::{fs, io, thread};

use signal_hook::iterator::Signals;

/// Calls `handler` whenever one of these signals arrives. A signal that was already ignored when
/// the program started stays ignored, as SIGHUP must under `nohup`.
pub fn watch(signals: &[i32], handler: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    let ignored = ignored_signals().unwrap_or(0);
    let wanted = signals
        .iter()
        .filter(|&signal| ignored >> (signal - 1) & 1 == 0);
    let mut signals = Signals::new(wanted)?;
    thread::spawn(move || signals.forever().for_each(handler));
    Ok(())
}

/// A mask with one bit for each ignored signal. Only Linux offers this without `unsafe` code.
fn ignored_signals() -> Option<u128> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}
