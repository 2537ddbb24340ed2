//! Whether two puzzles are the same. A classic 9x9 may be in disguise: relabelled, transposed, or with its bands,
//! stacks, rows and columns in another order. Any other puzzle is compared as it stands.

mod fingerprint;
mod index;
mod minlex;

use std::hash::{DefaultHasher, Hash, Hasher};

pub use self::fingerprint::fingerprint;
pub use self::index::CopyIndex;
pub use self::minlex::minlex;
use crate::{ClassicCells, Grid};

/// What a puzzle shares with its copies alone. At 128 bits, a chance match is out of the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CanonicalHash([u64; 2]);

impl CanonicalHash {
    fn digest(value: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        Self([0, 1].map(|half| {
            hasher.write_u8(half);
            hasher.finish()
        }))
    }
}

/// All that it takes to compare a puzzle, without the tables of its rules. Equal ones are alike as they stand.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ComparisonKey {
    Classic(ClassicCells),
    Other(CanonicalHash),
}

impl ComparisonKey {
    pub fn of(givens: &Grid) -> Self {
        givens
            .as_classic()
            .map_or_else(|| Self::Other(CanonicalHash::digest(givens)), |cells| Self::Classic(*cells))
    }

    /// `unchecked` is whatever else belongs to the puzzle, such as rules in prose. No disguise keeps its meaning.
    pub fn with(givens: &Grid, unchecked: impl Hash) -> Self {
        Self::Other(CanonicalHash::digest((givens, unchecked)))
    }

    /// Far quicker than the canonical hash. Copies share it, and other puzzles rarely do.
    pub fn fingerprint(&self) -> u64 {
        match self {
            Self::Classic(cells) => fingerprint(cells),
            Self::Other(canonical_hash) => canonical_hash.0[0],
        }
    }

    pub fn canonical_hash(&self) -> CanonicalHash {
        match self {
            Self::Classic(cells) => CanonicalHash::digest(minlex(cells)),
            Self::Other(canonical_hash) => *canonical_hash,
        }
    }
}
