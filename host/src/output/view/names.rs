//! Shortens names to fit a narrow column.

use crate::game::Game;
use crate::support::text::layout::{self, width};

/// The names of all the players, in the order of their seats.
pub fn all(game: &Game) -> Vec<&str> {
    let players = game.players.iter();
    players.map(|player| player.name.as_str()).collect()
}

/// Cuts names to a width so that they can still be told apart. A cut name ends in its own number or
/// last initial if it has one. Names that are still equal get their last letters, and failing that
/// the numbers of their seats.
pub fn abbreviate(names: &[&str], columns: usize) -> Vec<String> {
    let ending_in = |name: &str, ending: &str| {
        let start = layout::cut(name, columns.saturating_sub(width(ending)));
        format!("{}{ending}", start.trim_end())
    };
    let shorten = |name: &&str| match name.rsplit_once(' ') {
        _ if width(name) <= columns => (*name).to_owned(),
        Some((first, last)) if last.parse::<u8>().is_ok() => ending_in(first, last),
        Some((first, last)) => {
            let initial_width = last.chars().next().map_or(0, |c| width(&c.to_string()));
            ending_in(first, layout::cut(last, initial_width))
        }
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
