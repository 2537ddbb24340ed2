//! Finds the first of the puzzles that are the same, and asks for a canonical hash only where fingerprints match.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::CanonicalHash;

/// A `T` stands for a puzzle.
pub struct CopyIndex<T> {
    /// `None` once a second puzzle has had the fingerprint, and they go by their canonical hashes.
    by_fingerprint: HashMap<u64, Option<T>>,
    by_canonical_hash: HashMap<CanonicalHash, T>,
}

impl<T> Default for CopyIndex<T> {
    fn default() -> Self {
        Self { by_fingerprint: HashMap::new(), by_canonical_hash: HashMap::new() }
    }
}

impl<T> CopyIndex<T> {
    /// Enters a puzzle, unless it is a copy. Then it comes back, followed by the first.
    pub fn enter(
        &mut self,
        puzzle: T,
        fingerprint: u64,
        canonical_hash: impl Fn(&T) -> CanonicalHash,
    ) -> Option<(T, &T)> {
        match self.by_fingerprint.entry(fingerprint) {
            Entry::Vacant(entry) => {
                entry.insert(Some(puzzle));
                return None;
            }
            Entry::Occupied(mut entry) => {
                self.by_canonical_hash.extend(entry.insert(None).map(|it| (canonical_hash(&it), it)))
            }
        }
        match self.by_canonical_hash.entry(canonical_hash(&puzzle)) {
            Entry::Vacant(entry) => {
                entry.insert(puzzle);
                None
            }
            Entry::Occupied(entry) => Some((puzzle, entry.into_mut())),
        }
    }
}
