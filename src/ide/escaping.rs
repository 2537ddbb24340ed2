//! The user's text as it is echoed, with whatever a terminal would obey spelt out.

/// Control characters, and those that break a line or reverse its direction.
fn is_obeyed(c: char) -> bool {
    (c.is_control() && c != '\t') || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn spelt_out(text: &str, is_spelt: impl Fn(char) -> bool, spell: impl Fn(char) -> String) -> String {
    let (mut shown, mut done) = (String::with_capacity(text.len()), 0);
    for (at, c) in text.char_indices().filter(|&(_, c)| is_spelt(c)) {
        shown.extend([&text[done..at], &spell(c)]);
        done = at + c.len_utf8();
    }
    shown + &text[done..]
}

fn escape(c: char) -> String {
    c.escape_default().to_string()
}

/// On one line, with escapes such as `\u{9b}`.
pub fn visible(text: &str) -> String {
    spelt_out(text, is_obeyed, escape)
}

/// One character for each, such as `␛`, so that columns stay true.
pub fn pictured(text: &str) -> String {
    let picture = |c| match c {
        '\0'..' ' => char::from_u32(u32::from('␀') + u32::from(c)),
        '\x7f' => Some('␡'),
        _ => None,
    };
    spelt_out(text, is_obeyed, |c| picture(c).unwrap_or(char::REPLACEMENT_CHARACTER).into())
}

/// Comments that go on into another puzzle file keep their lines and their direction.
pub fn visible_remarks(text: &str) -> String {
    spelt_out(text, |c| c.is_control() && !matches!(c, '\t' | '\n'), escape)
}

/// The same value to a parser. The serializer itself escapes only what is below a space.
pub fn visible_json(value: &serde_json::Value) -> String {
    spelt_out(&value.to_string(), is_obeyed, |c| format!("\\u{:04x}", u32::from(c)))
}
