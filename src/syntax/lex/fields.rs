//! The runs of characters between a line's spaces and separators.

use std::ops::Range;

use super::chars::{Census, is_space, lone_char, units};

#[derive(Clone)]
pub(super) struct Field {
    pub bytes: Range<usize>,
    pub census: Census,
    /// In packed cells.
    pub length: usize,
}

pub(super) fn fields(text: &str) -> impl Iterator<Item = Field> {
    let is_link = text.contains("://");
    let ends_field = move |unit: &str| {
        lone_char(unit)
            .is_some_and(|c| is_space(c) || "|,;:\"'`=<>/\\&#()[]{}".contains(c) || (is_link && c == '?'))
    };
    let mut units = units(text).peekable();
    std::iter::from_fn(move || {
        while units.next_if(|(_, unit)| ends_field(unit)).is_some() {}
        let start = units.peek()?.0;
        let mut field = Field { bytes: start..start, census: Census::default(), length: 0 };
        while let Some((at, unit)) = units.next_if(|(_, unit)| !ends_field(unit)) {
            field.bytes.end = at + unit.len();
            field.census.add(unit);
            field.length += 1;
        }
        Some(field)
    })
}
