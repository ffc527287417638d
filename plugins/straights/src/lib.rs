//! Combinations that need certain faces among the dice, such as the straights of Yatzy.

#![forbid(unsafe_code)]

use noppa_plugin_api::{Combination, Dice, DiceSet, Family, Phrase, Texts, export_combinations};

/// The faces, the id, and the English, Finnish and Norwegian names.
#[rustfmt::skip]
const NAMED: [([u32; 5], &str, [&str; 3]); 2] = [
    ([1, 2, 3, 4, 5], "small-straight", ["Small straight", "Pieni suora", "Liten straight"]),
    ([2, 3, 4, 5, 6], "large-straight", ["Large straight", "Suuri suora", "Stor straight"]),
];

export_combinations![
    Showing::family(),
    NAMED.map(|(faces, id, names)| Straight(Showing(faces.to_vec()), id, names)),
];

/// The faces that must be among the dice, lowest first. A face may be listed several times.
struct Showing(Vec<u32>);

impl Showing {
    fn faces(&self) -> String {
        let faces: Vec<String> = self.0.iter().map(u32::to_string).collect();
        faces.join(" ")
    }

    fn sum(&self) -> u32 {
        self.0.iter().sum()
    }
}

impl Family for Showing {
    const ID: &str = "showing";
    const EXAMPLE: &[u32] = &[1, 1, 6];

    fn new(numbers: &[u32]) -> Result<Self, Phrase> {
        let mut faces = numbers.to_vec();
        faces.sort_unstable();
        match faces[..] {
            [lowest, ..] if lowest > 0 => Ok(Self(faces)),
            _ => Err([
                ("en", "the faces begin at 1"),
                ("fi", "silmäluvut alkavat ykkösestä"),
                ("nb", "terningtallene begynner på 1"),
            ]
            .into()),
        }
    }

    fn title() -> Option<Phrase> {
        Some(
            [
                ("en", "Certain dice"),
                ("fi", "Tietyt nopat"),
                ("nb", "Bestemte terninger"),
            ]
            .into(),
        )
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let (faces, sum) = (self.faces(), self.sum());
        // The name is cut so that it stays short, however many faces there are.
        let name = format!("{:.30}", faces.replace(' ', "-"));
        Some(match language {
            "en" => Texts::new(
                name,
                format!("{faces} among the dice"),
                format!("their sum, {sum}"),
            ),
            "fi" => Texts::new(
                name,
                format!("noppien joukossa {faces}"),
                format!("niiden summa, {sum}"),
            ),
            "nb" => Texts::new(
                name,
                format!("{faces} blant terningene"),
                format!("summen av dem, {sum}"),
            ),
            _ => return None,
        })
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        let mut by_face = self.0.chunk_by(|a, b| a == b);
        by_face
            .all(|wanted| dice.count(wanted[0]) as usize >= wanted.len())
            .then(|| self.sum())
    }

    fn fits(&self, set: DiceSet) -> bool {
        self.0.len() <= set.count as usize && self.0.iter().all(|&face| face <= set.sides)
    }
}

/// A named straight, with its id and its English, Finnish and Norwegian names. The name already
/// says what it is, so its condition only lists the faces.
struct Straight(Showing, &'static str, [&'static str; 3]);

impl Combination for Straight {
    fn id(&self) -> &str {
        self.1
    }

    fn texts(&self, language: &str) -> Option<Texts> {
        let Self(member, _, [en, fi, nb]) = self;
        let name = Phrase::from([("en", *en), ("fi", fi), ("nb", nb)]);
        let scoring = member.texts(language)?.scoring;
        Some(Texts::new(name.get(language)?, member.faces(), scoring))
    }

    fn score(&self, dice: Dice) -> Option<u32> {
        self.0.score(dice)
    }

    fn fits(&self, set: DiceSet) -> bool {
        self.0.fits(set)
    }

    fn place(&self) -> u32 {
        850 + self.0.0[0]
    }
}
