//! Lists and tick lists. dialoguer runs them, on keys from the [`Relay`], and within what it can
//! measure. It knows nothing of a resized window, Home, End or a screen's own keys; for those the
//! list is ended, and begun again as it was.

use std::{
    io, panic,
    sync::mpsc::{
        Receiver, {self},
    },
    thread,
};

use dialoguer::{MultiSelect, Select};

use super::theme::NoppaTheme;
use crate::{
    menus::terminal::{
        self, Canvas, FEWEST_ROWS, GLANCE,
        keyboard::Key,
        relay::Relay,
        ui::{Heading, Ui, titled},
    },
    output::view::turn::Size,
    support::text::{layout::ellipsize, t},
};

/// A list gets this many rows before the text above it gets any.
const LIST_ROWS: usize = 6;

/// One showing of a list.
struct List<'a> {
    heading: &'a dyn Fn(Size) -> Heading,
    warnings: &'a [String],
    length: usize,
    selected: usize,
    shortcuts: &'a [Key],
}

/// Why a list was ended before a choice.
enum Break {
    /// To be shown again, with this item selected.
    Again(usize),
    /// For the shortcut in this place.
    Shortcut(usize),
}

/// What dialoguer is to work with.
struct Frame<'a> {
    theme: &'a NoppaTheme,
    /// How many items there is room for.
    room: usize,
}

/// The rows that a list needs below its heading: its keys and the cursor take one each.
fn rows_wanted(length: usize, size: Size) -> usize {
    length.min(LIST_ROWS).min(size.rows / 3).max(1) + 2
}

impl Ui {
    /// One of some items, or `None` for Esc.
    pub fn choose<T: Clone + PartialEq>(
        &self,
        heading: &Heading,
        items: &[(String, T)],
        default: Option<&T>,
    ) -> io::Result<Option<T>> {
        self.choose_below(|_| heading.clone(), items, default, &[])
    }

    /// Like [`Ui::choose`], below a heading that is laid out for the window, and with keys that
    /// choose at once.
    pub fn choose_below<T: Clone + PartialEq>(
        &self,
        heading: impl Fn(Size) -> Heading,
        items: &[(String, T)],
        default: Option<&T>,
        shortcuts: &[(Key, T)],
    ) -> io::Result<Option<T>> {
        if items.is_empty() {
            return Ok(None);
        }
        let mut places = items.iter().map(|(_, item)| Some(item));
        let mut selected = places.position(|item| item == default).unwrap_or(0);
        let warnings = self.warnings(rows_wanted(items.len(), self.size()))?;
        let labels = Vec::from_iter(items.iter().map(|(label, _)| label.as_str()));
        loop {
            let list = List {
                heading: &heading,
                warnings: &warnings,
                length: items.len(),
                selected,
                shortcuts: &Vec::from_iter(shortcuts.iter().map(|(key, _)| key.clone())),
            };
            let ended = self.show(&list, |Frame { theme, room }| {
                Select::with_theme(theme)
                    .with_prompt(self.keys(&t!("keys-select"), labels.len() > room))
                    .items(self.tagged(&labels, 1))
                    .default(selected)
                    .max_length(room)
                    .report(false)
                    .interact_on_opt(&self.term)
            })?;
            match ended {
                (_, Some(Break::Again(index))) => selected = index,
                (_, Some(Break::Shortcut(index))) => return Ok(Some(shortcuts[index].1.clone())),
                (chosen, None) => return Ok(chosen.map(|index| items[index].1.clone())),
            }
        }
    }

    /// One of some numbers, or `None` for Esc.
    pub fn choose_number(
        &self,
        title: String,
        numbers: impl Iterator<Item = u8>,
        default: u8,
    ) -> io::Result<Option<u8>> {
        let items: Vec<(String, u8)> = numbers.map(|number| (number.to_string(), number)).collect();
        self.choose(&titled(title), &items, Some(&default))
    }

    /// Whether the user goes through with something; Enter alone says no.
    pub fn confirm(&self, question: String, yes: String) -> io::Result<bool> {
        let answer = self.choose(
            &titled(t!("menu-sure")).with([question]),
            &[(t!("menu-cancel"), false), (yes, true)],
            None,
        )?;
        Ok(answer == Some(true))
    }

    /// Which of some items are ticked, or `None` for Esc.
    pub fn tick(
        &self,
        heading: &Heading,
        items: &[(String, bool)],
    ) -> io::Result<Option<Vec<usize>>> {
        if items.is_empty() {
            return Ok(None);
        }
        let labels = Vec::from_iter(items.iter().map(|(label, _)| label.as_str()));
        let mut ticked = Vec::from_iter((0..items.len()).filter(|&index| items[index].1));
        let mut list = List {
            heading: &|_| heading.clone(),
            warnings: &self.warnings(rows_wanted(items.len(), self.size()))?,
            length: items.len(),
            selected: 0,
            shortcuts: &[],
        };
        loop {
            let ended = self.show(&list, |Frame { theme, room }| {
                let ticks = (0..).map(|index| ticked.contains(&index));
                MultiSelect::with_theme(theme)
                    .with_prompt(self.keys(&t!("keys-tick"), labels.len() > room))
                    .items_checked(self.tagged(&labels, 5).zip(ticks))
                    .max_length(room)
                    .report(false)
                    .interact_on_opt(&self.term)
            })?;
            match ended {
                (so_far, Some(Break::Again(index))) => {
                    (ticked, list.selected) = (so_far.unwrap_or(ticked), index);
                }
                (chosen, _) => return Ok(chosen),
            }
        }
    }

    /// Runs one of dialoguer's lists on a thread of its own, and passes it keys from this one.
    fn show<T: Send>(
        &self,
        list: &List,
        run: impl FnOnce(Frame) -> dialoguer::Result<Option<T>> + Send,
    ) -> io::Result<(Option<T>, Option<Break>)> {
        while self.size().rows < FEWEST_ROWS {
            self.paint(&[ellipsize(&t!("terminal-too-small"), self.size().columns)])?;
            thread::sleep(GLANCE);
        }
        let canvas = terminal::canvas();
        let (heading, wanted) = (
            (list.heading)(canvas.size),
            rows_wanted(list.length, canvas.size),
        );
        let lines = heading.lines(list.warnings, canvas.size, wanted);
        self.paint(&lines)?;
        let room = (canvas.size.rows - lines.len()).saturating_sub(2).max(1);
        let (theme, drawn) = mpsc::channel();
        thread::scope(|scope| {
            let dialog = move || {
                self.relay.as_ref().map(Relay::shelter_reader);
                let theme = &NoppaTheme::telling(theme);
                run(Frame { theme, room })
            };
            let named = thread::Builder::new().name("list".to_owned());
            let dialog = named.spawn_scoped(scope, dialog)?;
            let broken = self.relay.as_ref().map_or(Ok(None), |relay| {
                self.pass_keys(relay, list, canvas, &drawn)
                    .inspect_err(|_| drop(relay.send(b'q')))
            });
            match dialog.join() {
                Ok(answer) => Ok((answer.map_err(io::Error::from)?, broken?)),
                Err(_) if self.size().rows < FEWEST_ROWS => {
                    Ok((None, Some(Break::Again(list.selected))))
                }
                Err(panic) => panic::resume_unwind(panic),
            }
        })
    }

    /// Gives the list a key each time that it has been drawn, until it ends.
    fn pass_keys(
        &self,
        relay: &Relay,
        list: &List,
        canvas: Canvas,
        drawn: &Receiver<usize>,
    ) -> io::Result<Option<Break>> {
        let mut has_arrived = false;
        for selected in drawn {
            // A tick list always opens at its top.
            has_arrived |= selected == list.selected;
            if !has_arrived {
                let is_near_top = list.selected <= list.length / 2;
                relay.send(if is_near_top { b'j' } else { b'k' })?;
                continue;
            }
            match self.next_for(list, canvas, selected)? {
                Ok(key) => relay.send(key)?,
                Err(reason) => return relay.send(b'\r').map(|()| Some(reason)),
            }
        }
        Ok(None)
    }

    /// The next key, as the one letter that dialoguer has for it, or why the list must end.
    fn next_for(
        &self,
        list: &List,
        canvas: Canvas,
        selected: usize,
    ) -> io::Result<Result<u8, Break>> {
        loop {
            let key = if terminal::canvas() == canvas {
                self.keyboard().command(GLANCE)?
            } else {
                Some(Key::Redraw)
            };
            let Some(key) = key else { continue };
            if let Some(index) = list.shortcuts.iter().position(|each| *each == key) {
                return Ok(Err(Break::Shortcut(index)));
            }
            return Ok(match key {
                Key::Redraw => Err(Break::Again(selected)),
                Key::Home => Err(Break::Again(0)),
                Key::End => Err(Break::Again(list.length - 1)),
                Key::Down | Key::Tab => Ok(b'j'),
                Key::Up | Key::BackTab => Ok(b'k'),
                Key::Left | Key::PageUp => Ok(b'h'),
                Key::Right | Key::PageDown => Ok(b'l'),
                Key::Escape => Ok(b'q'),
                Key::Enter => Ok(b'\r'),
                Key::Char(key @ ('h' | 'j' | 'k' | 'l' | 'q' | 'a' | ' ')) => Ok(key as u8),
                _ => continue,
            });
        }
    }

    fn tagged(&self, labels: &[&str], margin: usize) -> impl Iterator<Item = String> {
        labels.iter().enumerate().map(move |(index, label)| {
            let tag = NoppaTheme::tag(index);
            format!("{tag}{}", self.fit(label, margin + tag.len_utf8()))
        })
    }

    /// dialoguer measures in bytes, and erases a line too many for each that it takes to wrap.
    fn fit(&self, text: &str, margin: usize) -> String {
        let room = self.size().columns.saturating_sub(margin + 1);
        (0..=room)
            .rev()
            .map(|columns| ellipsize(text, columns))
            .find(|cut| cut.len() <= room)
            .unwrap_or_default()
    }

    /// The keys of a list, leaving room for dialoguer's page number.
    fn keys(&self, keys: &str, paged: bool) -> String {
        self.fit(keys, if paged { " [Page 10/10] ".len() } else { 0 })
    }
}
