//! The time of day.

use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

static ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);

/// Milliseconds since 1970, in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Time(pub i64);

impl Time {
    pub fn now() -> Self {
        Self(Timestamp::now().as_millisecond())
    }

    /// Local midnight at the start of a day.
    pub fn start_of(day: Date) -> Option<Self> {
        day.to_zoned(ZONE.clone()).ok().map(|zoned| Self(zoned.timestamp().as_millisecond()))
    }

    fn stamp(self) -> Timestamp {
        Timestamp::from_millisecond(self.0).unwrap_or_default()
    }

    pub fn day(self) -> Date {
        ZONE.to_datetime(self.stamp()).date()
    }

    /// `2026-03-01 21:05:09`, in local time.
    pub fn local(self) -> String {
        ZONE.to_datetime(self.stamp()).strftime("%Y-%m-%d %H:%M:%S").to_string()
    }

    /// RFC 3339, in UTC.
    pub fn universal(self) -> String {
        self.stamp().to_string()
    }
}
