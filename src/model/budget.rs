//! The limits that every search runs under.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::Clock;

/// When a search must give up: at a deadline, or as soon as it is cancelled.
///
/// Clones share the cancel flag, so one thread can stop another's search.
#[derive(Clone, Debug)]
pub struct Budget {
    clock: Clock,
    deadline: Option<Duration>,
    cancelled: Arc<AtomicBool>,
    steps: u64,
}

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Interrupted {
    /// The budget was used up.
    #[error("the search ran out of time")]
    Exhausted,
    /// The budget was cancelled.
    #[error("the search was cancelled")]
    Cancelled,
}

impl Budget {
    /// A budget that ends `time` from now. [`Duration::MAX`] never ends.
    #[cfg(not(target_family = "wasm"))]
    pub fn new(time: Duration) -> Self {
        Self::endless(Clock::SYSTEM).renewed(time)
    }

    /// Stops every search that runs under this budget or a clone of it.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

// For the other crates. It is no part of the library, which exports this type.
#[doc(hidden)]
impl Budget {
    /// It has no deadline until it is [renewed](Self::renewed).
    pub fn endless(clock: Clock) -> Self {
        Self { clock, deadline: None, cancelled: Arc::default(), steps: u64::MAX }
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// The same cancel flag, with a deadline `time` from now.
    pub fn renewed(&self, time: Duration) -> Self {
        let deadline = self.clock.now().checked_add(time);
        Self { deadline, ..self.clone() }
    }

    /// Also limits each search to a number of steps, which unlike time is the same on every machine.
    pub fn with_steps(&self, steps: u64) -> Self {
        Self { steps, ..self.clone() }
    }

    /// The same, unless it has fewer already.
    pub fn within_steps(&self, steps: u64) -> Self {
        self.with_steps(steps.min(self.steps))
    }

    pub fn is_cancelled(&self) -> bool {
        self.clock.give_way();
        self.cancelled.load(Ordering::Relaxed)
    }

    pub fn check(&self) -> Result<(), Interrupted> {
        let Some(deadline) = self.deadline else {
            return if self.is_cancelled() { Err(Interrupted::Cancelled) } else { Ok(()) };
        };
        if self.cancelled.load(Ordering::Relaxed) {
            Err(Interrupted::Cancelled)
        } else if self.clock.now() >= deadline {
            Err(Interrupted::Exhausted)
        } else {
            Ok(())
        }
    }

    pub fn meter(&self) -> Meter<'_> {
        Meter { budget: self, taken: 0 }
    }
}

/// Counts the steps of one search against a budget.
#[derive(Clone)]
pub struct Meter<'a> {
    budget: &'a Budget,
    taken: u64,
}

impl Meter<'_> {
    /// Reading the clock costs about as much as a small step.
    const STEPS_BETWEEN_CHECKS: u64 = 16;

    pub fn step(&mut self) -> Result<(), Interrupted> {
        self.steps(1)
    }

    pub fn steps(&mut self, count: usize) -> Result<(), Interrupted> {
        let after = self.taken + count as u64;
        if after > self.budget.steps {
            return Err(Interrupted::Exhausted);
        }
        if self.taken.next_multiple_of(Self::STEPS_BETWEEN_CHECKS) < after {
            self.budget.check()?;
        }
        self.taken = after;
        Ok(())
    }

    pub fn left(&self) -> u64 {
        self.budget.steps - self.taken
    }

    pub fn taken(&self) -> u64 {
        self.taken
    }
}

/// Cancels a budget when its owner goes away, so that nothing searches for an answer nobody awaits.
pub struct CancelOnDrop(pub Budget);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
