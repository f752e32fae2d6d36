/// A day of the Gregorian calendar in the years 1 to 9999, in no time zone. Written like `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Date {
    year: i32,
    month: u32,
    day: u32,
}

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
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in_month(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    pub fn year(self) -> i32 {
        self.year
    }

    pub fn month(self) -> u32 {
        self.month
    }

    pub fn day(self) -> u32 {
        self.day
    }

    /// 1970-01-01 is day 0.
    pub fn days_since_1970(self) -> i64 {
        let days_this_year: u32 = (1..self.month).map(|month| days_in_month(self.year, month)).sum();
        days_before(self.year) - days_before(1970) + i64::from(days_this_year + self.day - 1)
    }
}

fn days_before(year: i32) -> i64 {
    let years = i64::from(year) - 1;
    years * 365 + years / 4 - years / 100 + years / 400
}

fn days_in_month(year: i32, month: u32) -> u32 {
    match month {
        2 if days_before(year + 1) - days_before(year) == 366 => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
