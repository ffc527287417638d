//! Lists to choose from, and tick lists. dialoguer reads the keys for them and draws them.

use std::panic::AssertUnwindSafe;
use std::time::Duration;
use std::{io, panic, thread};

use console::Term;
use dialoguer::{FuzzySelect, MultiSelect, Select};

use super::heading::{Heading, titled};
use super::pager;
use super::theme::ListTheme;
use crate::menus::terminal::{self, FEWEST_ROWS};
use crate::support::text::layout::ellipsize;
use crate::support::text::{layout, lookup, t};

/// A list gets this many rows before the text above it gets any.
const RESERVED_ROWS: usize = 6;

/// The line of keys above a list and the cursor below it take a row each.
const FRAME_ROWS: usize = 2;

/// In a list with more items than this, typing filters the items.
const LONGEST_UNFILTERED: usize = 14;

/// Lets the user choose one of the items. Esc gives `None`.
pub fn choose<T: Clone + PartialEq>(
    heading: &Heading,
    items: &[(String, T)],
    default: Option<&T>,
) -> io::Result<Option<T>> {
    let labels: Vec<&str> = items.iter().map(|(label, _)| label.as_str()).collect();
    let default = items.iter().position(|(_, item)| Some(item) == default);
    let default = default.unwrap_or(0);
    let chosen = show(heading, labels.len(), |room| {
        if labels.len() > room.min(LONGEST_UNFILTERED) {
            let keys = t!("keys-filter", count = labels.len());
            return choose_with_filter(&labels, default, room, &keys);
        }
        Select::with_theme(&ListTheme)
            .with_prompt(fit(&t!("keys-select"), 0))
            .items(labels.iter().map(|label| fit(label, "> ".len())))
            .default(default)
            .report(false)
            .interact_on_opt(&Term::buffered_stderr())
    })?;
    Ok(chosen.map(|index| items[index].1.clone()))
}

/// Lets the user choose one of some numbers. Esc gives `None`.
pub fn choose_number(
    title: String,
    numbers: impl Iterator<Item = u8>,
    default: u8,
) -> io::Result<Option<u8>> {
    let items: Vec<(String, u8)> = numbers.map(|number| (number.to_string(), number)).collect();
    choose(&titled(title), &items, Some(&default))
}

/// Asks before something that cannot be undone. Enter alone says no.
pub fn confirm(question: String, yes: String) -> io::Result<bool> {
    let heading = titled(t!("menu-sure")).with([question]);
    let answers = [&t!("menu-cancel"), yes.as_str()];
    // In an ordinary list, `j` moves and a space chooses, so pasted text could say yes.
    let answer = show(&heading, answers.len(), |room| {
        choose_with_filter(&answers, 0, room, &t!("keys-select"))
    })?;
    Ok(answer == Some(1))
}

/// Lets the user tick any of the items, and gives the indices of the ticked ones. Esc gives `None`.
pub fn tick(heading: &Heading, items: &[(String, bool)]) -> io::Result<Option<Vec<usize>>> {
    show(heading, items.len(), |room| {
        let page_number = if items.len() > room {
            " [Page 10/10] "
        } else {
            ""
        };
        let fitted = |(label, is_ticked): &(String, bool)| (fit(label, "> [x]".len()), *is_ticked);
        MultiSelect::with_theme(&ListTheme)
            .with_prompt(fit(&t!("keys-tick"), page_number.len()))
            .items_checked(items.iter().map(fitted))
            .max_length(room)
            .report(false)
            .interact_on_opt(&Term::buffered_stderr())
    })
}

/// Makes the items of a list from labels and their values, with the values lined up in a column.
pub fn aligned<T>(rows: Vec<(String, String, T)>) -> Vec<(String, T)> {
    let with_values = rows.iter().filter(|(_, value, _)| !value.is_empty());
    let width = layout::widest(with_values.map(|(label, ..)| label));
    let item = |(label, value, choice): (String, String, T)| {
        let line = format!("{}  {value}", layout::left(&label, width));
        (line.trim_end().to_owned(), choice)
    };
    rows.into_iter().map(item).collect()
}

fn choose_with_filter(
    labels: &[&str],
    default: usize,
    room: usize,
    keys: &str,
) -> dialoguer::Result<Option<usize>> {
    // `FuzzySelect` always opens at its top, even if the default is further down than it can show.
    // It also goes round from its end to its top, so rotating the items is the same as scrolling.
    let first = (default + 1).saturating_sub(room);
    let mut labels = distinct(labels);
    labels.rotate_left(first);
    let chosen = FuzzySelect::with_theme(&ListTheme)
        .with_prompt(fit(keys, 0))
        .items(&labels)
        .default(default - first)
        .max_length(room)
        .report(false)
        .interact_on_opt(&Term::buffered_stderr())?;
    Ok(chosen.map(|index| (index + first) % labels.len()))
}

/// Fits the labels to the window, and numbers those that then read alike. `FuzzySelect` would
/// otherwise return the first of them, whichever was chosen.
fn distinct(labels: &[&str]) -> Vec<String> {
    let mut distinct: Vec<String> = Vec::new();
    for label in labels {
        let mut fitted = fit(label, "> ".len());
        if distinct.contains(&fitted) {
            let shorter = fit(label, ">  #100".len());
            fitted = lookup::numbered(&shorter, " #", |it| {
                *it != shorter && !distinct.contains(it)
            });
        }
        distinct.push(fitted);
    }
    distinct
}

/// Cuts a line to the window, less a margin. It counts bytes, because dialoguer does so when it
/// works out how many rows to erase.
fn fit(text: &str, margin: usize) -> String {
    let room = terminal::size().columns.saturating_sub(margin + 1);
    (0..=room)
        .rev()
        .map(|columns| ellipsize(text, columns))
        .find(|cut| cut.len() <= room)
        .unwrap_or_default()
}

/// Draws the heading, and runs a list below it. `list` is told how many items there is room for.
fn show<T>(
    heading: &Heading,
    item_count: usize,
    list: impl Fn(usize) -> dialoguer::Result<Option<T>>,
) -> io::Result<Option<T>> {
    if item_count == 0 {
        return Ok(None);
    }
    let rows_wanted = || {
        let most = RESERVED_ROWS.min(terminal::size().rows / 3);
        item_count.min(most).max(1) + FRAME_ROWS
    };
    let warnings = pager::warnings_that_fit(rows_wanted())?;
    loop {
        let size = terminal::size();
        if size.rows < FEWEST_ROWS {
            terminal::paint(vec![ellipsize(&t!("terminal-too-small"), size.columns)].into())?;
            thread::sleep(Duration::from_millis(100));
            continue;
        }
        // Input is discarded before and after each list, so a paste can choose at most one item.
        terminal::discard_input()?;
        let lines = heading.lines(&warnings, size, rows_wanted());
        let room = size.rows.saturating_sub(lines.len() + FRAME_ROWS).max(1);
        terminal::paint(lines.into())?;
        let answer = without_signals(|| panic::catch_unwind(AssertUnwindSafe(|| list(room))));
        terminal::forget_frame();
        terminal::discard_input()?;
        match answer {
            Ok(answer) => return answer.map_err(io::Error::from),
            // dialoguer panics if the window has become too low. The list then waits for room.
            Err(_) if terminal::size().rows < FEWEST_ROWS => {}
            Err(panic) => panic::resume_unwind(panic),
        }
    }
}

/// Leaves all signals to other threads while `read` runs. console takes any signal that interrupts
/// its reading for Ctrl-C, so resizing the window would end the program.
fn without_signals<T>(read: impl FnOnce() -> T) -> T {
    #[cfg(unix)]
    let before =
        nix::sys::signal::SigSet::all().thread_swap_mask(nix::sys::signal::SigmaskHow::SIG_BLOCK);
    let result = read();
    #[cfg(unix)]
    let _ = before.and_then(|mask| mask.thread_set_mask());
    result
}
