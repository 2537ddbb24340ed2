//! Seeds for new puzzles.

use std::hash::{BuildHasher, RandomState};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A seed that differs on every call.
pub fn fresh_seed() -> u64 {
    // The standard library keys these hashers from the system's randomness, and cannot fail to.
    RandomState::new().hash_one(())
}

/// The seed of the puzzle at `index` in the series that `seed` names, whichever thread makes it.
pub fn seed_in_series(seed: u64, index: u64) -> u64 {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(index);
    rng.random()
}
