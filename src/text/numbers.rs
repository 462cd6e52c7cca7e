//! Numbers as both languages print them.

use std::fmt;

/// A whole number with its thousands grouped: `1,000`. The `+` flag shows the sign of a gain too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count(i128);

impl Count {
    pub fn of(number: impl TryInto<i128>) -> Self {
        Self(number.try_into().unwrap_or(i128::MAX))
    }

    pub fn rounded(number: f64) -> Self {
        Self(number.round() as i128)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.0.unsigned_abs().to_string();
        let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        let sign = match self.0 {
            ..=-1 => "−",
            1.. if f.sign_plus() => "+",
            _ => "",
        };
        f.pad(&format!("{sign}{}", groups.join(",")))
    }
}

/// A share as a percentage with so many decimals.
pub(crate) fn percent(share: f64, decimals: usize) -> String {
    format!("{:.decimals$}%", share * 100.0)
}

/// How many tries a chance comes once in: `4.7`, `40,391`, or a dash for never.
pub(crate) fn one_in(chance: f64) -> String {
    match 1.0 / chance {
        tries if !tries.is_finite() => "–".to_owned(),
        tries if tries < 100.0 => format!("{tries:.1}"),
        tries => Count::rounded(tries).to_string(),
    }
}
