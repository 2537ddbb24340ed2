//! Works on a stream of jobs on several threads, and writes their reports in the order of the jobs.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;

use parking_lot::Mutex;

use super::output::{Output, Report, Status};

/// How far the workers may run ahead of a slow job, which bounds memory.
const JOBS_AHEAD: usize = 1024;
/// Results are held back for no longer than this when the next is not ready.
const FLUSH_DELAY: Duration = Duration::from_millis(5);

pub(super) fn run<Job>(
    jobs: impl Iterator<Item = Job> + Send + 'static,
    threads: usize,
    work: impl Fn(Job) -> Report + Send + Sync + 'static,
    results: impl Write,
) -> Status {
    let (queue, in_order) = sync_channel(JOBS_AHEAD);
    let shared = Arc::new((Mutex::new((jobs.fuse(), queue)), work));
    // Never joined: after a closed pipe the program ends without waiting for a search or for input.
    for shared in std::iter::repeat_n(shared, threads) {
        std::thread::spawn(move || {
            let (source, work) = &*shared;
            let take_job = || {
                let (jobs, queue) = &mut *source.lock();
                let (job, (reply, awaited)) = (jobs.next()?, sync_channel(1));
                queue.send(awaited).ok().map(|()| (job, reply))
            };
            while take_job().is_some_and(|(job, reply)| reply.send(work(job)).is_ok()) {}
        });
    }
    let mut output = Output::new(results);
    let outcome = write_in_order(&in_order, &mut output);
    output.finish(outcome)
}

fn write_in_order(in_order: &Receiver<Receiver<Report>>, output: &mut Output<impl Write>) -> io::Result<()> {
    while let Some(awaited) = receive(in_order, output)? {
        let lost = || Report::failure(Status::Unusable, "internal error: a puzzle got no answer");
        let report = receive(&awaited, output)?.unwrap_or_else(lost);
        output.write(report)?;
    }
    Ok(())
}

fn receive<T>(from: &Receiver<T>, output: &mut Output<impl Write>) -> io::Result<Option<T>> {
    from.recv_timeout(FLUSH_DELAY).map(Some).or_else(|_| output.flush().map(|()| from.recv().ok()))
}
