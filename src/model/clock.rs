//! The time, as whoever runs a search supplies it.

use std::time::Duration;

/// Gives the time since some fixed moment. It never goes back.
#[derive(Clone, Copy, Debug)]
pub struct Clock(pub fn() -> Duration);

impl Clock {
    /// The operating system's. WebAssembly has none, so code that compiles for it takes its clock from a host.
    #[cfg(not(target_family = "wasm"))]
    pub const SYSTEM: Self = Self(|| {
        static START: std::sync::LazyLock<std::time::Instant> =
            std::sync::LazyLock::new(std::time::Instant::now);
        START.elapsed()
    });

    pub fn now(self) -> Duration {
        (self.0)()
    }
}
