//! The time, as whoever runs a search supplies it.

use std::time::Duration;

/// Gives the time since some fixed moment. It never goes back.
///
/// In WebAssembly, workers share one thread and take turns when they read it. So hold no lock, and no borrow of a
/// `thread_local`, while you read it or check a budget.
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

    /// Lets other workers run, where they share a thread.
    pub fn give_way(self) {
        if cfg!(target_family = "wasm") {
            self.now();
        }
    }
}
