//! The standard library: kinds that are written in the language, and ready without a `define`.

use std::sync::{Arc, LazyLock};

use super::definition::Definition;
use super::functions::built_in_names;
use super::resolver::{Resolved, key_of, resolve};
use super::statement::{Statement, statements};
use crate::rules::kinds::NATIVE;

/// Those with words are kinds, and the others are only functions.
pub static LIBRARY: LazyLock<Vec<Arc<Definition>>> = LazyLock::new(|| read().into_iter().flatten().collect());

fn read() -> Vec<Resolved> {
    resolve(&statements(include_str!("library.txt").lines().enumerate()), NATIVE, None)
}

/// Whether a definition with that key would hide one of the language's own names or of the library's.
pub fn is_standard_name(key: &str) -> bool {
    LIBRARY.iter().any(|it| it.key == key) || NATIVE.iter().any(|it| it.key() == key) || built_in_names().any(|it| key_of(it.0) == key)
}

/// One for each of a puzzle's own statements.
pub fn definitions(statements: &[Statement]) -> Vec<Resolved> {
    resolve(statements, NATIVE, Some(&LIBRARY))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_definition_can_be_read() {
        assert_eq!(Vec::from_iter(super::read().into_iter().filter_map(Result::err)), []);
    }
}
