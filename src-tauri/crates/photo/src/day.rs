//! The day on which a photo was taken.

use std::{io::Cursor, ops::RangeInclusive};

use exif::{In, Tag, Value};
use photoslide_puzzle::Date;

/// From the first photograph on.
const YEARS: RangeInclusive<i32> = 1826..=2099;
/// Clocks that were never set start at the New Year of one of these. West of Greenwich the first four show the day
/// before, and all run on until the battery is next taken out.
const CLOCK_STARTS: [(i32, RangeInclusive<i64>); 6] =
    [(1900, -2..=6), (1904, -1..=6), (1970, -1..=6), (1980, -1..=6), (2000, 0..=6), (2001, 0..=0)];

/// By the camera's own clock, unless that was never set.
pub fn taken_on(file: &[u8]) -> Option<Date> {
    let exif = exif::Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(file));
    let exif = exif.or_else(|error| error.distill_partial_result(drop)).ok()?;
    [Tag::DateTimeOriginal, Tag::DateTimeDigitized].into_iter().find_map(|tag| {
        // By its number alone, since some writers put it in the wrong directory.
        let field =
            exif.fields().find(|field| field.tag.number() == tag.number() && field.ifd_num == In::PRIMARY)?;
        let Value::Ascii(texts) = &field.value else { return None };
        day_in(&String::from_utf8_lossy(texts.first()?))
    })
}

/// Whether a camera that says this is to be believed.
pub fn is_true_day(day: Date) -> bool {
    let is_near = |(year, days): &(i32, RangeInclusive<i64>)| {
        Date::new(*year, 1, 1)
            .is_some_and(|start| days.contains(&(day.days_since_1970() - start.days_since_1970())))
    };
    YEARS.contains(&day.year()) && !CLOCK_STARTS.iter().any(is_near)
}

/// The year, month and day, with anything between them, and perhaps a time.
fn day_in(text: &str) -> Option<Date> {
    let numbers =
        text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    match numbers.collect::<Vec<u16>>()[..] {
        // Other cameras start at the New Year in which they were made.
        [_, 1, 1, 0, 0, 0, ..] => None,
        [year, month, day, ..] => {
            Date::new(year.into(), month.into(), day.into()).filter(|&day| is_true_day(day))
        }
        _ => None,
    }
}
