//! Runs tasks and slow work on the host.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use model::{Budget, CancelOnDrop};
use tokio::sync::oneshot;

use crate::Host;

impl dyn Host {
    /// It has no deadline until the work gives it one.
    pub(crate) fn budget(&self) -> Budget {
        Budget::endless(self.clock())
    }

    /// The task goes on by itself.
    pub(crate) fn spawn(&self, task: impl Future + Send + 'static) {
        self.spawn_task(Box::pin(async move { drop(task.await) }));
    }

    /// Runs `work` on a worker. Dropping the future cancels the work's budget, and a panic comes back here.
    pub(crate) async fn run<T: Send + 'static>(&self, work: impl FnOnce(&Budget) -> T + Send + 'static) -> T {
        self.run_under(self.budget(), work).await
    }

    /// The same, under a budget that the caller can cancel too.
    pub(crate) async fn run_under<T: Send + 'static>(
        &self,
        budget: Budget,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> T {
        let _stop = CancelOnDrop(budget.clone());
        let (sender, outcome) = oneshot::channel();
        self.spawn_worker(Box::new(move || {
            drop(sender.send(catch_unwind(AssertUnwindSafe(|| work(&budget)))))
        }));
        match outcome.await {
            Ok(Ok(result)) => result,
            Ok(Err(panic)) => resume_unwind(panic),
            // The host is shutting down, and is about to drop this future.
            Err(_) => std::future::pending().await,
        }
    }
}
