//! Works on a stream of jobs on several threads, and writes their reports in the order of the jobs.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::output::{Output, Report, Status};

/// How far the workers may run ahead of a slow job, for each thread, which bounds memory.
const JOBS_AHEAD: usize = 16;
/// Results are held back for no longer than this when the next is not ready.
const FLUSH_DELAY: Duration = Duration::from_millis(5);
/// Long enough to make the hand-over cheap and keep vectors full, and short enough to keep threads evenly busy.
const JOB_TIME: Duration = Duration::from_millis(4);
const LARGEST_JOB: usize = 2048;

/// `next_job` is told how many puzzles a job should have at most. That grows while jobs are quick.
pub(super) fn run<Job>(
    next_job: impl FnMut(usize) -> Option<Job> + Send + 'static,
    threads: usize,
    work: impl Fn(Job) -> Vec<Report> + Send + Sync + 'static,
    results: impl Write,
) -> Status {
    // Freeing one large block teaches glibc to keep freed memory, which it would else give back after every job.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    let (queue, in_order) = sync_channel(JOBS_AHEAD * threads);
    let shared = Arc::new((Mutex::new((next_job, queue)), work));
    // Never joined: after a closed pipe the program ends without waiting for a search or for input.
    for shared in std::iter::repeat_n(shared, threads) {
        std::thread::spawn(move || {
            let (source, work) = &*shared;
            let take_job = |size| {
                let (next_job, queue) = &mut *source.lock();
                let (job, (reply, awaited)) = (next_job(size)?, sync_channel(1));
                queue.send(awaited).ok().map(|()| (job, reply))
            };
            let mut size = 1;
            while let Some((job, reply)) = take_job(size) {
                let start = Instant::now();
                if reply.send(work(job)).is_err() {
                    break;
                }
                let fitting = JOB_TIME.div_duration_f64(start.elapsed()) * size as f64;
                size = (fitting as usize).clamp(1, LARGEST_JOB.min(4 * size));
            }
        });
    }
    let mut output = Output::new(results);
    let outcome = write_in_order(&in_order, &mut output);
    output.finish(outcome)
}

fn write_in_order(
    in_order: &Receiver<Receiver<Vec<Report>>>,
    output: &mut Output<impl Write>,
) -> io::Result<()> {
    while let Some(awaited) = receive(in_order, output)? {
        let lost = || vec![Report::failure(Status::Unusable, "internal error: a puzzle got no answer")];
        receive(&awaited, output)?
            .unwrap_or_else(lost)
            .into_iter()
            .try_for_each(|report| output.write(report))?;
        output.show_progress();
    }
    Ok(())
}

fn receive<T>(from: &Receiver<T>, output: &mut Output<impl Write>) -> io::Result<Option<T>> {
    from.recv_timeout(FLUSH_DELAY).map(Some).or_else(|_| output.flush().map(|()| from.recv().ok()))
}
