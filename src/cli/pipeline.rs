//! Works on a stream of jobs on several threads, and writes their reports in the order of the jobs.

use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel, sync_channel};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::output::{Output, Report, Status};

/// How far the workers may run ahead of a slow job, for each thread, which bounds memory.
const JOBS_AHEAD: usize = 16;
/// Long enough to make the hand-over cheap and keep vectors full, and short enough to keep threads evenly busy.
const JOB_TIME: Duration = Duration::from_millis(4);
const LARGEST_JOB: usize = 2048;

type Awaited = Receiver<Vec<Report>>;

/// The workers take turns with it. Waking a thread of its own would cost a twentieth of an easy job.
struct Writer<W: Write> {
    output: Output<W>,
    oldest: Option<Awaited>,
    later: Receiver<Awaited>,
}

/// `next_job` is told how many puzzles a job should have at most. That grows while jobs are quick.
pub(crate) fn run<Job>(
    next_job: impl FnMut(usize) -> Option<Job> + Send + 'static,
    threads: usize,
    work: impl Fn(Job) -> Vec<Report> + Send + Sync + 'static,
    results: impl Write + Send + 'static,
) -> Status {
    run_streaming(next_job, threads, move |job, _| work(job), results)
}

/// The same for work that may send some reports ahead of those that it ends with.
pub(crate) fn run_streaming<Job>(
    next_job: impl FnMut(usize) -> Option<Job> + Send + 'static,
    threads: usize,
    work: impl Fn(Job, &dyn Fn(Report)) -> Vec<Report> + Send + Sync + 'static,
    results: impl Write + Send + 'static,
) -> Status {
    // Freeing one large block teaches glibc to keep freed memory, which it would else give back after every job.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    let (queue, later) = sync_channel(JOBS_AHEAD * threads);
    let writer = Writer { output: Output::new(results), oldest: None, later };
    let shared = Arc::new((Mutex::new((next_job, queue)), work, Mutex::new(writer)));
    let own = shared.clone();
    let worker = move || {
        let (source, work, writer) = &*own;
        let take_job = |size| {
            let (next_job, queue) = &mut *source.lock();
            let (job, (reply, awaited)) = (next_job(size)?, channel());
            queue.send(awaited).ok().map(|()| (job, reply))
        };
        let mut size = 1;
        while let Some((job, reply)) = take_job(size) {
            let start = Instant::now();
            let send_ahead = |report| {
                let _ = reply.send(vec![report]);
                let written = writer.lock().write_what_is_ready();
                // Nobody would read the rest of this job.
                written.unwrap_or_else(|error| resume_unwind(Box::new(error)));
            };
            let _ = reply.send(match catch_unwind(AssertUnwindSafe(|| work(job, &send_ahead))) {
                Ok(reports) => reports,
                Err(cause) => match cause.downcast::<io::Error>() {
                    Ok(error) => return Err(*error),
                    Err(_) => {
                        vec![Report::failure(Status::Unusable, "internal error: a puzzle got no answer")]
                    }
                },
            });
            drop(reply);
            let fitting = JOB_TIME.div_duration_f64(start.elapsed()) * size as f64;
            size = (fitting as usize).clamp(1, LARGEST_JOB.min(4 * size));
            writer.lock().write_what_is_ready()?;
        }
        Ok(())
    };
    let outcome = on_threads(threads, worker);
    shared.2.lock().output.finish(outcome)
}

/// Ends with the first error. Threads are never joined: after a closed pipe the program ends without waiting for a
/// search or for input.
fn on_threads(count: usize, worker: impl Fn() -> io::Result<()> + Clone + Send + 'static) -> io::Result<()> {
    let guarded = move || {
        let panicked = |_| Err(io::Error::other("internal error: the input was not read to its end"));
        catch_unwind(AssertUnwindSafe(&worker)).unwrap_or_else(panicked)
    };
    // Starting a thread takes as long as solving most puzzles.
    if count == 1 {
        return guarded();
    }
    let (end, ends) = channel();
    for (end, guarded) in std::iter::repeat_n((end, guarded), count) {
        std::thread::spawn(move || end.send(guarded()));
    }
    ends.into_iter().collect()
}

impl<W: Write> Writer<W> {
    fn write_what_is_ready(&mut self) -> io::Result<()> {
        while let Some(awaited) = self.oldest.take().or_else(|| self.later.try_recv().ok()) {
            let reports = match awaited.try_recv() {
                Ok(reports) => Some(reports),
                Err(TryRecvError::Empty) => None,
                Err(TryRecvError::Disconnected) => continue,
            };
            self.oldest = Some(awaited);
            let Some(reports) = reports else { break };
            reports.into_iter().try_for_each(|report| self.output.write(report))?;
        }
        self.output.show_progress();
        self.output.flush()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::Sender;

    use super::*;

    struct Tap(Sender<Vec<u8>>);

    impl Write for Tap {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.send(bytes.to_vec()).map(|()| bytes.len()).map_err(io::Error::other)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn a_report_that_is_sent_ahead_is_written_before_its_job_goes_on() {
        let (tap, written) = channel();
        let (written, mut jobs) = (Arc::new(Mutex::new(written)), 0..1);
        let (seen, report) =
            (written.clone(), |text: &str| Report { result: text.into(), ..Report::default() });
        let work = move |_, send: &dyn Fn(Report)| {
            send(report("first"));
            vec![report(&format!("after {}", String::from_utf8(seen.lock().try_recv().unwrap()).unwrap()))]
        };
        assert_eq!(run_streaming(move |_| jobs.next(), 2, work, Tap(tap)), Status::Success);
        assert_eq!(written.lock().try_recv().unwrap(), b"after first");
    }

    #[test]
    fn a_job_ends_at_the_first_report_that_cannot_be_written() {
        for threads in [1, 2] {
            let (mut jobs, sent) = (0..1, Arc::new(Mutex::new(0)));
            let count = sent.clone();
            let work = move |_, send: &dyn Fn(Report)| {
                for _ in 0..10 {
                    *count.lock() += 1;
                    send(Report { result: "more".into(), ..Report::default() });
                }
                Vec::new()
            };
            let closed = Tap(channel().0);
            run_streaming(move |_| jobs.next(), threads, work, closed);
            assert_eq!(*sent.lock(), 1);
        }
    }
}
