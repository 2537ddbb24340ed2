//! The standard library: kinds that are written in the language, and ready without a `define`.

use std::sync::{Arc, LazyLock, OnceLock};

use super::definition::Definition;
use super::functions::{built_in_names, name_in};
use super::resolver::{key_of, resolve};
use super::statement::{DEFINE, statements};
use crate::rules::{Kind, kinds};

/// Each is read when it is first wanted, since reading them all takes longer than solving most puzzles.
pub struct LibraryEntry {
    pub key: &'static str,
    text: &'static str,
    kind: OnceLock<Kind>,
}

pub static LIBRARY: LazyLock<Vec<LibraryEntry>> = LazyLock::new(|| {
    let text = include_str!("library.txt");
    let starts = Vec::from_iter(text.match_indices("\n# define: ").map(|(at, _)| at + 1).chain([text.len()]));
    let entry = |ends: &[usize]| {
        let text = &text[ends[0]..ends[1]];
        let head = &text["# : ".len() + DEFINE.len()..];
        LibraryEntry { key: &head[..head.find(['(', ' ']).unwrap_or(0)], text, kind: OnceLock::new() }
    };
    starts.windows(2).map(entry).collect()
});

impl LibraryEntry {
    pub fn named(key: &str) -> Option<&'static Self> {
        LIBRARY.iter().find(|entry| entry.key.eq_ignore_ascii_case(key))
    }

    fn read(&self) -> &Kind {
        self.kind.get_or_init(|| {
            let definition = resolve(&statements(self.text.lines().enumerate()), false).remove(0);
            Kind::defined(definition.expect("a test reads every entry of the library"))
        })
    }

    /// One without words is only a function.
    pub fn kind(&self) -> Option<&Kind> {
        self.text.contains("words:").then(|| self.read())
    }

    pub fn definition(&self) -> Option<&Arc<Definition>> {
        self.read().definition.as_ref()
    }
}

/// Whether a definition with that key would hide one of the language's own names or of the library's.
pub fn is_standard_name(key: &str) -> bool {
    LibraryEntry::named(key).is_some()
        || kinds::native(key).is_some()
        || built_in_names().any(|it| key_of(name_in(it.0)) == key)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_entry_can_be_read() {
        for entry in super::LIBRARY.iter() {
            assert_eq!(entry.definition().unwrap().key, entry.key);
        }
    }
}
