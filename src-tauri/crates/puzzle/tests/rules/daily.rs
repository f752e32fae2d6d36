use std::{collections::HashSet, ops::Range};

use photoslide_puzzle::{Daily, Date, DateError, Level};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn dates(years: Range<i32>) -> impl Iterator<Item = Date> {
    let months = years.flat_map(|year| (1..=12).map(move |month| (year, month)));
    months.flat_map(|(year, month)| (1..=31).filter_map(move |day| Date::new(year, month, day)))
}

#[test]
fn days_are_counted_without_a_hole_through_leap_years_and_centuries() {
    assert_eq!(date("1970-01-01").days_since_1970(), 0);
    assert_eq!(date("2038-01-19").days_since_1970(), i64::from(i32::MAX) / 86_400);
    let first = date("1800-01-01").days_since_1970();
    assert!(dates(1800..2200).map(Date::days_since_1970).eq(first..first + 146_097));
}

#[test]
fn only_real_dates_are_read() {
    assert_eq!(date("2028-02-29").to_string(), "2028-02-29");
    for text in ["2027-02-29", "2100-02-29", "2027-13-01", "2027-04-31", "2027-01-00", "0000-01-01"] {
        assert_eq!(text.parse::<Date>(), Err(DateError::NoSuchDay), "{text}");
    }
    for text in ["", "today", "27-01-31", "2027-1-31", "2027-+1-31", "2027/01/31", "2027-01-31-1"] {
        assert_eq!(text.parse::<Date>(), Err(DateError::Unreadable), "{text}");
    }
}

#[test]
fn a_date_gives_the_same_board_on_every_platform_and_release() {
    let week: Vec<_> =
        dates(2027..2028).skip(3).take(7).map(|date| Daily::of(date).board().to_string()).collect();
    assert_eq!(
        week,
        [
            "5 4 2/0 7 3/8 1 6",
            "9 5 0 6/12 4 1 3/10 8 2 7/13 14 11 15",
            "4 12 11 2/6 5 1 8/3 13 0 7/10 15 14 9",
            "14 2 7 13/15 10 11 4/9 3 12 1/6 0 5 8",
            "7 1 12 8 3/18 14 15 5 10/2 0 21 19 4/11 6 22 13 20/17 9 16 23 24",
            "3 6 14 8 4/12 13 19 7 5/17 23 21 18 9/2 24 1 22 15/0 16 11 10 20",
            "7 19 5 23 15/17 3 24 11 20/0 14 8 1 10/16 9 6 22 12/21 13 2 4 18"
        ]
    );
}

#[test]
fn the_week_goes_from_easy_to_hard_in_any_year() {
    for (monday, sunday) in [("2027-01-04", "2027-01-10"), ("0001-01-01", "9999-12-26")] {
        let [monday, sunday] = [monday, sunday].map(|text| Daily::of(date(text)));
        assert_eq!((monday.board().size().cells(), monday.level()), (9, Level::Medium));
        assert_eq!((sunday.board().size().cells(), sunday.level()), (25, Level::Full));
    }
}

#[test]
fn the_size_and_level_told_ahead_are_the_boards() {
    for date in dates(1969..1971) {
        let daily = Daily::of(date);
        assert_eq!(Daily::size_and_level(date), (daily.board().size(), daily.level()), "{date}");
    }
}

#[test]
fn no_board_comes_twice_in_twelve_years() {
    let mut seen = HashSet::new();
    for date in dates(2027..2039) {
        assert!(seen.insert(Daily::of(date).board().clone()), "{date}");
    }
}
