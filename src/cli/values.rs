//! Reads the values of arguments.

use std::str::FromStr;

use hanoi::{Disc, ParseError, Position, PositionError, Post};
use jiff::ZonedDateTime;
use jiff::civil::Date;

/// A position given as an argument. A lone digit means a tower on that post, whose number of discs
/// comes from the other arguments.
#[derive(Clone, Copy, Debug)]
pub enum PositionArgument {
    Tower(Post),
    Exact(Position),
}

impl PositionArgument {
    pub fn discs(self) -> Option<u8> {
        match self {
            Self::Tower(_) => None,
            Self::Exact(position) => Some(position.discs()),
        }
    }

    /// Returns the position. A tower gets `discs` discs, and an exact position keeps its own
    /// number.
    pub fn sized(self, discs: u8) -> Result<Position, PositionError> {
        match self {
            Self::Tower(post) => Position::tower(discs, post),
            Self::Exact(position) => Ok(position),
        }
    }
}

impl FromStr for PositionArgument {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().map(Self::Tower).or_else(|_| text.parse().map(Self::Exact))
    }
}

/// Returns the number of discs given by `discs` (the `-n` option) and by `positions`, or `None` if
/// none of them gives a number. Fails if they disagree.
pub fn agreed_size(
    discs: Option<u8>,
    positions: &[Option<PositionArgument>],
) -> Result<Option<u8>, String> {
    let mut sizes = positions.iter().flatten().filter_map(|typed| typed.discs());
    let Some(size) = sizes.next() else { return Ok(discs) };
    match (discs, sizes.find(|&other| other != size)) {
        (_, Some(other)) => Err(PositionError::UnequalSizes(size, other).to_string()),
        (Some(discs), _) if discs != size => {
            Err(format!("-n asks for {discs} discs, but the position has {size}; leave -n out"))
        }
        _ => Ok(Some(size)),
    }
}

/// Parses a whole number, written as `1000000`, `1,000,000`, `1_000_000`, `1e6` or `10^6`.
pub fn number(text: &str) -> Result<u128, String> {
    const TOO_LARGE: &str = "too large; the limit is 2^128 - 1";
    let digits = |text: &str| {
        let mut groups = text.trim().split([',', '_']);
        let is_digits =
            |group: &str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit());
        if !groups.next().is_some_and(is_digits)
            || !groups.all(|group| is_digits(group) && group.len() == 3)
        {
            return Err("expected a whole number, 0 or more");
        }
        text.trim().replace([',', '_'], "").parse::<u128>().map_err(|_| TOO_LARGE)
    };
    let power = |base: u128, exponent: u128| base.checked_pow(exponent.try_into().ok()?);
    let value = if let Some((base, exponent)) = text.split_once('^') {
        power(digits(base)?, digits(exponent)?)
    } else if let Some((factor, exponent)) = text.split_once(['e', 'E']) {
        let factor = digits(factor)?;
        power(10, digits(exponent)?).and_then(|power| power.checked_mul(factor))
    } else {
        Some(digits(text)?)
    };
    Ok(value.ok_or(TOO_LARGE)?)
}

pub fn discs(text: &str) -> Result<u8, String> {
    let disc = number(text).ok().and_then(|number| Disc::new(number.try_into().ok()?));
    Ok(disc
        .ok_or("the number of discs is from 1 to 128, and at most 20 on the full screen")?
        .number())
}

pub fn seed(text: &str) -> Result<u64, String> {
    let seed = number(text).ok().and_then(|number| number.try_into().ok());
    seed.ok_or_else(|| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

/// Today's date in the local time zone.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// Parses a date: `today`, `yesterday`, or a form such as `2026-12-25`, with the year first and
/// with `-`, `/`, `.`, a space or nothing between the parts.
pub fn date(text: &str) -> Result<Date, String> {
    let text = text.trim().to_lowercase();
    let parts: Vec<&str> = match (&*text, text.split_at_checked(4)) {
        ("today", _) => return Ok(today()),
        ("yesterday", _) => return today().yesterday().map_err(|error| error.to_string()),
        (digits, Some((year, rest)))
            if digits.len() == 8 && digits.bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            vec![year, &rest[..2], &rest[2..]]
        }
        _ => text.split(['-', '/', '.', ' ']).collect(),
    };
    // Require the year first: with the year last, the day and the month could be either way round.
    let numbers = match parts[..] {
        [year, month, day] if year.len() == 4 => {
            year.parse().ok().zip(month.parse().ok().zip(day.parse().ok()))
        }
        _ => None,
    };
    let (year, (month, day)) =
        numbers.ok_or("expected a date with the year first, such as 2026-12-25, or today")?;
    Date::new(year, month, day).map_err(|_| "the calendar has no such day".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_with_the_year_first() {
        for text in ["2026-01-05", "20260105", "2026/1/5", " 2026.01.05"] {
            assert_eq!(date(text), Ok(jiff::civil::date(2026, 1, 5)), "{text}");
        }
        for text in ["", "01/05/2026", "26-01-05", "2026-02-30", "2026-01", "202é0105"] {
            assert!(date(text).is_err(), "{text}");
        }
    }

    #[test]
    fn numbers_are_read_as_people_write_them() {
        for text in ["1000000", " 1,000,000", "1_000_000", "1e6", "10^6", "1000^2"] {
            assert_eq!(number(text), Ok(1_000_000), "{text}");
        }
        for text in ["", "-1", "1.5", "1,5", "1,,000", "e", "2^128", "1e39", "2^2^2"] {
            assert!(number(text).is_err(), "{text}");
        }
    }
}
