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
