//! Seeds for new puzzles.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The seed of the puzzle at `index` in the series that `seed` names, whichever thread makes it.
pub fn seed_in_series(seed: u64, index: u64) -> u64 {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(index);
    rng.random()
}
