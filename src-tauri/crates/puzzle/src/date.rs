use time::{Month, UtcDateTime};

/// A day of the Gregorian calendar in the years 1 to 9999, in no time zone. Written like `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Date(time::Date);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DateError {
    #[error("a date is the year, month and day, such as 2027-01-31")]
    Unreadable,
    #[error("the calendar has no such day")]
    NoSuchDay,
}

impl Date {
    /// Months and days count from 1. Returns `None` if there is no such day.
    pub fn new(year: i32, month: u32, day: u32) -> Option<Self> {
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        let date = time::Date::from_calendar_date(year, month, day.try_into().ok()?).ok()?;
        (1..=9999).contains(&year).then_some(Self(date))
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    pub fn month(self) -> u32 {
        u8::from(self.0.month()).into()
    }

    pub fn day(self) -> u32 {
        self.0.day().into()
    }

    /// 1970-01-01 is day 0.
    pub fn days_since_1970(self) -> i64 {
        (self.0 - UtcDateTime::UNIX_EPOCH.date()).whole_days()
    }
}
