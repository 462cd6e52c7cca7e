//! Text as people type it: through a Chinese input method, a word processor or a paste.

/// Narrows full-width characters, unifies dashes and spaces, and drops invisible marks.
pub(crate) fn plain(text: &str) -> String {
    let narrow = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' => None,
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(narrow).collect::<String>().trim().to_owned()
}

/// A name reduced to its letters and digits, so that `Full House` and `full_house` compare equal.
pub(crate) fn squeezed(text: &str) -> String {
    plain(text).to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// The candidate that `text` is most likely a slip for, if any is near.
pub(crate) fn nearest<'a>(text: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let text = squeezed(text);
    let likeness = |name: &str| {
        let name = squeezed(name);
        strsim::jaro_winkler(&text, &name) + strsim::normalized_damerau_levenshtein(&text, &name)
    };
    let scored = candidates.into_iter().map(|name| (likeness(name), name));
    scored.filter(|&(score, _)| score > 1.1).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

/// Why some text is no whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NumberError {
    Empty,
    Negative,
    NotWhole,
}

/// Reads `4000`, `4,000`, `4 000` or `４０００`. A number too large for a `u64` reads as the largest.
pub(crate) fn whole_number(text: &str) -> Result<u64, NumberError> {
    let text = plain(text);
    if text.is_empty() {
        return Err(NumberError::Empty);
    }
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    // "4.000" is four thousand in much of Europe, so only one or two zeros count as an empty fraction.
    let whole = unsigned.strip_suffix(".0").or(unsigned.strip_suffix(".00")).unwrap_or(unsigned);
    let groups: Vec<&str> = whole.split([',', ' ', '_', '\'']).collect();
    let in_thousands = groups.len() == 1 || (groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3));
    if !in_thousands || groups.iter().any(|group| group.is_empty() || !group.bytes().all(|b| b.is_ascii_digit())) {
        return Err(NumberError::NotWhole);
    }
    let number = groups.concat().parse().unwrap_or(u64::MAX);
    if text.starts_with('-') && number > 0 { Err(NumberError::Negative) } else { Ok(number) }
}
