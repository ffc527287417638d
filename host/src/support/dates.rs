//! Reads dates as people type them. A text that could mean several days is never guessed at.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::text::{excerpt, t};

/// English names are understood in every language.
const ENGLISH_MONTHS: &str =
    "January February March April May June July August September October November December";

/// A month's name may be cut to this many letters.
const MIN_MONTH_LETTERS: usize = 3;

/// An earlier year is taken for a typing error.
const FIRST_YEAR: i16 = 1900;

/// Why a typed date cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DateError {
    #[error("{}", t!("date-unreadable", date = excerpt(typed)))]
    Unreadable { typed: String },
    #[error("{}", t!("date-no-such-day", date = excerpt(typed), year = FIRST_YEAR.to_string()))]
    NoSuchDay { typed: String },
    #[error("{}", ambiguous(typed, days))]
    Ambiguous { typed: String, days: Vec<Date> },
    #[error("{}", t!("date-future", date = in_words(*day)))]
    Future { day: Date },
}

fn ambiguous(typed: &str, days: &[Date]) -> String {
    let describe = |&day: &Date| format!("{} ({day})", in_words(day));
    let days: Vec<String> = days.iter().map(describe).collect();
    let days = days.join(&format!(" {} ", t!("date-or")));
    t!("date-ambiguous", date = excerpt(typed), days)
}

pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// "6 May 2024".
pub fn in_words(day: Date) -> String {
    let months = t!("date-months");
    let month = months.split(' ').nth(day.month() as usize - 1);
    t!(
        "date-in-words",
        day = day.day(),
        month = month.unwrap_or_default(),
        year = day.year().to_string()
    )
}

/// Reads any one day.
pub fn parse(typed: &str) -> Result<Date, DateError> {
    let days = readings(typed, today())?;
    match days[..] {
        [day] => Ok(day),
        _ => Err(DateError::Ambiguous {
            typed: typed.to_owned(),
            days,
        }),
    }
}

/// Reads the day on which something has happened, which cannot be after today.
pub fn parse_past(typed: &str) -> Result<Date, DateError> {
    let day = parse(typed)?;
    if day > today() {
        return Err(DateError::Future { day });
    }
    Ok(day)
}

/// Every day that a text can mean, the earliest first. There is at least one.
fn readings(typed: &str, today: Date) -> Result<Vec<Date>, DateError> {
    let text = typed.trim().to_lowercase();
    if text == "today" || text == t!("date-today") {
        return Ok(vec![today]);
    }
    if text == "yesterday" || text == t!("date-yesterday") {
        return Ok(today.yesterday().into_iter().collect());
    }
    let words_of = |is_part: fn(char) -> bool| -> Vec<&str> {
        let words = text.split(|c| !is_part(c));
        words.filter(|word| !word.is_empty()).collect()
    };
    let numbers = words_of(|c| c.is_ascii_digit());
    let mut names = words_of(char::is_alphabetic);
    names.retain(|word| !["st", "nd", "rd", "th", "of", "the"].contains(word));

    // Each way to read the text is a year, a month and a day.
    let month = |number: &str| number.parse::<i8>().ok().filter(|_| number.len() <= 2);
    let ways: Vec<(&str, Option<i8>, &str)> = match (&numbers[..], &names[..]) {
        (&[all], []) if all.len() == 8 => vec![(&all[..4], month(&all[4..6]), &all[6..])],
        (&[a, b, c], []) if a.len() == 4 => vec![(a, month(b), c)],
        // Wherever dates are written with dots, the day comes first.
        (&[a, b, c], []) if text.matches('.').count() >= 2 => vec![(c, month(b), a)],
        (&[a, b, c], []) => vec![(c, month(b), a), (c, month(a), b), (a, month(b), c)],
        (&[a, b], &[name]) => {
            let (year, day) = if a.len() == 4 { (a, b) } else { (b, a) };
            let months = months_called(name);
            months.map(|month| (year, Some(month), day)).collect()
        }
        _ => Vec::new(),
    };
    let typed = typed.to_owned();
    if ways.is_empty() {
        return Err(DateError::Unreadable { typed });
    }
    let to_date = |(year, month, day): (&str, Option<i8>, &str)| {
        let day = day.parse().ok().filter(|_| day.len() <= 2)?;
        Date::new(full_year(year, today)?, month?, day).ok()
    };
    let mut days: Vec<Date> = ways.into_iter().filter_map(to_date).collect();
    days.sort();
    days.dedup();
    if days.is_empty() {
        return Err(DateError::NoSuchDay { typed });
    }
    Ok(days)
}

/// The numbers of the months whose names begin with this word, in English or the user's language.
fn months_called(word: &str) -> impl Iterator<Item = i8> {
    let names = format!("{ENGLISH_MONTHS} {}", t!("date-months")).to_lowercase();
    let is_long_enough = word.chars().count() >= MIN_MONTH_LETTERS;
    let numbered = (1..=12).cycle().zip(names.split(' '));
    let called = numbered.filter(|(_, name)| is_long_enough && name.starts_with(word));
    Vec::from_iter(called.map(|(number, _)| number)).into_iter()
}

/// A year of two digits is the latest year that ends in them, up to this year.
fn full_year(digits: &str, today: Date) -> Option<i16> {
    let year: i16 = digits.parse().ok()?;
    match digits.len() {
        2 => Some(today.year() - (today.year() - year).rem_euclid(100)),
        4 => (year >= FIRST_YEAR).then_some(year),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use proptest::prelude::*;

    use super::*;
    use crate::support::text::is_clean;
    use crate::test_inputs;

    const TODAY: Date = date(2026, 12, 30);

    fn read(typed: &str) -> String {
        match readings(typed, TODAY) {
            Ok(days) => crate::support::text::list(days),
            Err(DateError::Unreadable { .. }) => "unreadable".to_owned(),
            Err(_) => "no such day".to_owned(),
        }
    }

    #[test]
    fn the_usual_ways_to_write_a_day_are_read_alike() {
        for typed in [
            "2024-05-06",
            " 2024/5/6 ",
            "2024.05.06.",
            "20240506",
            "6.5.2024",
            "06. 05. 24",
            "6 May 2024",
            "6th of may, 2024",
            "MAY 6, 2024",
            "2024 May 6",
            "6-May-24",
        ] {
            assert_eq!(read(typed), "2024-05-06", "{typed}");
        }
    }

    #[test]
    fn a_date_has_every_reading_that_is_a_real_day_and_no_other() {
        for (typed, days) in [
            ("03/04/2022", "2022-03-04, 2022-04-03"),
            ("3-4-2022", "2022-03-04, 2022-04-03"),
            ("03/04/05", "2003-04-05, 2005-03-04, 2005-04-03"),
            ("03/04/2022.", "2022-03-04, 2022-04-03"),
            ("31/12/26", "1931-12-26, 2026-12-31"),
            ("04/04/2022", "2022-04-04"),
            ("24/12/1998", "1998-12-24"),
            ("12/24/98", "1998-12-24"),
            ("Sept 1 1987", "1987-09-01"),
            ("yesterday", "2026-12-29"),
            ("29.2.2023", "no such day"),
            ("12.24.2023", "no such day"),
            ("1.1.1024", "no such day"),
            ("6 ma 2024", "unreadable"),
            ("May 2024", "unreadable"),
            ("6.5.", "unreadable"),
        ] {
            assert_eq!(read(typed), days, "{typed}");
        }
    }

    proptest! {
        #![proptest_config(test_inputs::seeded(2000))]

        #[test]
        fn any_text_is_a_day_or_gets_a_message_that_is_safe_to_print(
            typed in "[0-9./ -]{0,12}|[0-9]{1,5} (may|jun|x) [0-9]{1,30}|(?s:.{0,40})",
        ) {
            match parse_past(&typed) {
                Ok(day) => prop_assert!(day.year() >= FIRST_YEAR && day <= today()),
                Err(error) => prop_assert!(is_clean(&error.to_string())),
            }
        }
    }
}
