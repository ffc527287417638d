//! Players' names where there is little room.

use crate::support::text::{layout, layout::width};

/// Names cut to a width, and still told apart: by their own numbers or last initials
/// where they have them, else by their last letters, and else by their seats.
pub fn abbreviate(names: &[&str], columns: usize) -> Vec<String> {
    let ending_in = |name: &str, ending: &str| {
        format!(
            "{}{ending}",
            layout::cut(name, columns.saturating_sub(width(ending))).trim_end()
        )
    };
    let shorten = |name: &&str| match name.rsplit_once(' ') {
        _ if width(name) <= columns => (*name).to_owned(),
        Some((first, last)) if last.parse::<u8>().is_ok() => ending_in(first, last),
        Some((first, last)) => ending_in(
            first,
            layout::cut(
                last,
                last.chars().next().map_or(0, |c| width(&c.to_string())),
            ),
        ),
        None => ending_in(name, ""),
    };
    let last_letter = |index: usize| names[index].chars().last().into_iter().collect();
    let seat = |index: usize| (index + 1).to_string();
    let mut short: Vec<String> = names.iter().map(shorten).collect();
    for ending in [&last_letter as &dyn Fn(usize) -> String, &seat] {
        let distinct = |(index, name): (usize, &String)| {
            let is_alone = short.iter().filter(|other| *other == name).count() == 1;
            if is_alone {
                name.clone()
            } else {
                ending_in(name, &ending(index))
            }
        };
        short = short.iter().enumerate().map(distinct).collect();
    }
    short
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortened_names_can_be_told_apart() {
        let names = [
            "Player 1",
            "Player 12",
            "Annika",
            "Anniina",
            "Mary Lou",
            "山田太郎",
        ];
        assert_eq!(
            abbreviate(&names, 4),
            ["Pla1", "Pl12", "Ann3", "Ann4", "MarL", "山田"]
        );
        assert_eq!(
            abbreviate(&["Marianne", "Marina", "Markku", "Marko"], 4),
            ["Mare", "Mara", "Maru", "Maro"]
        );
    }
}
