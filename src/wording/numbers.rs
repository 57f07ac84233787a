//! How numbers and times are written for people.

use std::time::Duration;

/// Formats `number` with commas between its thousands.
pub fn grouped(number: u128) -> String {
    let mut text = number.to_string();
    for place in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(place, ',');
    }
    text
}

/// Formats `number` with `noun` in the singular or the plural: `1 move`, `2 moves`.
pub fn counted(number: impl Into<u128>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// Formats `time` as a clock shows it: `0:07`, `12:34`, `1:02:03`.
pub fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// Formats `time` as a clock with tenths of a second, as records are shown: `12:34.9`.
pub fn timed(time: Duration) -> String {
    format!("{}.{}", clock(time), time.subsec_millis() / 100)
}

/// Formats `time` as seconds with one decimal: `3.2 s`.
pub fn seconds(time: Duration) -> String {
    format!("{:.1} s", time.as_secs_f64())
}

/// Formats `time` in the largest unit that fits into it at least twice: `90 seconds`, `3 days`.
pub fn roughly(time: Duration) -> String {
    const UNITS: [(&str, u64); 4] =
        [("year", 31_557_600), ("day", 86_400), ("hour", 3600), ("minute", 60)];
    let unit = UNITS.into_iter().find(|(_, seconds)| time.as_secs() >= 2 * seconds);
    let (name, seconds) = unit.unwrap_or(("second", 1));
    counted(time.as_secs() / seconds, name)
}

/// Formats the `time` since something happened: `just now`, `5 min ago`, `3 h ago`, `2 days ago`.
pub fn ago(time: Duration) -> String {
    match time.as_secs() {
        ..60 => "just now".to_owned(),
        seconds @ ..3600 => format!("{} min ago", seconds / 60),
        seconds @ ..86_400 => format!("{} h ago", seconds / 3600),
        seconds => counted(seconds / 86_400, "day") + " ago",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes() {
        let written = [0, 999, 1000, 748_982, 1_048_575].map(grouped);
        assert_eq!(written, ["0", "999", "1,000", "748,982", "1,048,575"]);
    }

    #[test]
    fn a_rough_time_has_one_unit() {
        let written = [119, 120, 7200, 172_799, 64_000_000].map(Duration::from_secs).map(roughly);
        assert_eq!(written, ["119 seconds", "2 minutes", "2 hours", "47 hours", "2 years"]);
    }

    #[test]
    fn only_one_is_singular() {
        assert_eq!([0_u8, 1, 2].map(|n| counted(n, "move")), ["0 moves", "1 move", "2 moves"]);
    }

    #[test]
    fn times_grow_an_hours_place_when_they_need_one() {
        let written = [7_099, 754_950, 3_723_100].map(Duration::from_millis).map(timed);
        assert_eq!(written, ["0:07.0", "12:34.9", "1:02:03.1"]);
    }
}
