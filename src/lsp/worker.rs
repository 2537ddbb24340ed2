//! Runs slow work off the thread that reads messages.

use std::time::Duration;

use model::{Budget, CancelOnDrop};

/// Runs `work` on a blocking thread. Dropping the future cancels the budget, and a panic comes back here.
pub(crate) async fn under<T: Send + 'static>(
    budget: Budget,
    work: impl FnOnce(&Budget) -> T + Send + 'static,
) -> T {
    let _stop = CancelOnDrop(budget.clone());
    match tokio::task::spawn_blocking(move || work(&budget)).await.map_err(|error| error.try_into_panic()) {
        Ok(result) => result,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down, and is about to drop this future.
        Err(Err(_)) => std::future::pending().await,
    }
}

/// The same for work that sets its own deadlines, or needs none.
pub(crate) async fn run<T: Send + 'static>(work: impl FnOnce(&Budget) -> T + Send + 'static) -> T {
    under(Budget::new(Duration::MAX), work).await
}
