//! Small pieces of English that messages share.

/// The user's text for a message: short, in quotes, and with invisible characters spelt out.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let visible = |c: char| if c.is_ascii_graphic() { c.to_string() } else { c.escape_debug().to_string() };
    let shown: String = text.chars().take(LONGEST).map(visible).collect();
    format!("'{shown}{}'", if text.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

/// Such as `1 row` or `8 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Such as `1, 2 and 3`.
pub fn listed(items: impl IntoIterator<Item = String>, last_joint: &str) -> String {
    match items.into_iter().collect::<Vec<_>>().as_slice() {
        [rest @ .., last] if !rest.is_empty() => format!("{} {last_joint} {last}", rest.join(", ")),
        items => items.concat(),
    }
}

/// The one of the words that a slip or two would explain.
pub fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    /// Among shorter words, too many are one slip apart.
    const SHORTEST_GUESS: usize = 4;
    const LONGEST_WORD: usize = 32;
    let letters = |word: &str| word.to_lowercase().replace(['-', '_'], "");
    let word = Some(letters(word)).filter(|word| word.len() <= LONGEST_WORD)?;
    let slips = |own: &'a str| (strsim::damerau_levenshtein(&word, &letters(own)), own);
    let is_near = |&(slips, own): &(usize, &str)| slips <= own.len().min(word.len() + 1) / SHORTEST_GUESS;
    known.map(slips).filter(is_near).min_by_key(|&(slips, _)| slips).map(|(_, own)| own)
}

/// At most so many characters of it, and then an ellipsis.
pub fn abridged(text: &str, longest: usize) -> String {
    text.char_indices().nth(longest).map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
