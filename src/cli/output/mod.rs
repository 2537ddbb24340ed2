//! What a command has to say about each puzzle, and the writing of it.

pub(crate) mod answers;
pub(crate) mod diagnostics;
pub(crate) mod overlap;

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::{Duration, Instant};

use ide::escaping::visible;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

/// The exit status. The worst one met wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    #[default]
    Success = 0,
    ProblemInText = 1,
    Unusable = 2,
}

#[derive(Default)]
pub(crate) struct Report {
    /// For standard output.
    pub result: String,
    /// Whether an empty line parts the result from the one before.
    pub is_paragraph: bool,
    /// For standard error.
    pub messages: String,
    /// For standard error, once however many puzzles it is true of.
    pub notes: Vec<&'static str>,
    /// Whether the result has the warnings about headers, so that standard error need not.
    pub shows_doubts: bool,
    pub status: Status,
    /// How many it is about.
    pub puzzles: usize,
    pub finish: Option<Finish>,
    /// Whether the command has printed all that was asked for.
    pub is_last: bool,
}

type Finish = Box<dyn FnOnce(&mut Report) + Send>;

impl Report {
    /// For what depends on the puzzles before: `finish` runs just before the report is written, and so in order.
    pub fn in_turn(self, finish: impl FnOnce(&mut Self) + Send + 'static) -> Self {
        Self { finish: Some(Box::new(finish)), ..self }
    }

    pub fn failure(status: Status, message: impl Display) -> Self {
        Self { status, messages: format!("error: {}\n", visible(&message.to_string())), ..Self::default() }
    }
}

pub(crate) struct Output<W: Write> {
    results: BufWriter<W>,
    /// What to write before a result that is a paragraph.
    parting: &'static str,
    noted: Vec<&'static str>,
    status: Status,
    puzzles: usize,
    /// When to show the count next, if anyone is watching.
    progress_due: Option<Instant>,
    shows_progress: bool,
    has_ended: bool,
}

impl<W: Write> Output<W> {
    pub fn new(results: W) -> Self {
        // Results on a terminal are their own progress.
        let is_watched = io::stderr().is_terminal() && !io::stdout().is_terminal();
        Self {
            results: BufWriter::new(results),
            parting: "",
            noted: Vec::new(),
            status: Status::Success,
            puzzles: 0,
            progress_due: is_watched.then(|| Instant::now() + PROGRESS_INTERVAL),
            shows_progress: false,
            has_ended: false,
        }
    }

    pub fn show_progress(&mut self) {
        if self.progress_due.is_some_and(|due| due <= Instant::now()) {
            (self.progress_due, self.shows_progress) = (Some(Instant::now() + PROGRESS_INTERVAL), true);
            tell(&format!("\r{} puzzles", self.puzzles));
        }
    }

    fn clear_progress(&mut self) {
        if std::mem::take(&mut self.shows_progress) {
            tell(&format!("\r{:30}\r", ""));
        }
    }

    pub fn write(&mut self, mut report: Report) -> io::Result<()> {
        if self.has_ended {
            return Err(io::ErrorKind::BrokenPipe.into());
        } else if let Some(finish) = report.finish.take() {
            finish(&mut report);
        }
        self.status = self.status.max(report.status);
        self.puzzles += report.puzzles;
        if !report.result.is_empty() {
            self.results.write_all(if report.is_paragraph { self.parting } else { "" }.as_bytes())?;
            self.results.write_all(report.result.as_bytes())?;
            self.parting = if report.result.ends_with(['\n', '\r']) { "\n" } else { "\n\n" };
        }
        report.notes.retain(|note| !self.noted.contains(note));
        for note in report.notes {
            self.noted.push(note);
            report.messages += &format!("note: {note}\n");
        }
        if !report.messages.is_empty() {
            // On a terminal, a message then follows the result that it is about.
            self.flush()?;
            self.clear_progress();
            tell(&report.messages);
        }
        self.has_ended = report.is_last;
        // Nothing more is wanted, just as when the reader has gone.
        if self.has_ended { self.flush().and(Err(io::ErrorKind::BrokenPipe.into())) } else { Ok(()) }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.results.flush()
    }

    /// The exit status, once writing has ended in `outcome`. A closed pipe means the reader has seen enough.
    pub fn finish(&mut self, outcome: io::Result<()>) -> Status {
        self.clear_progress();
        match outcome.and_then(|()| self.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                tell(&format!("error: cannot write the results: {error}\n"));
                Status::Unusable
            }
            _ => self.status,
        }
    }
}

/// Unlike `eprint!`, this does not panic when standard error is closed.
pub(crate) fn tell(messages: &str) {
    let _ = io::stderr().write_all(messages.as_bytes());
}
