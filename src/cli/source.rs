//! Cuts files, or standard input, into jobs.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::input::Input;
use super::lines::{LineError, LineReader};
use super::output::Status;
use crate::solver::Cells;
use crate::syntax::{Reader, plain_classic_line, split_lines};

const BUFFER_BYTES: usize = 1 << 17;
/// Sections take far more memory than their text.
const MOST_SECTIONS: usize = 256;

pub(super) enum Job {
    Sections(Vec<Input>),
    /// 9x9 puzzles that each had a line of nothing but cells, and were never made into sections.
    Plain(Vec<Cells>),
    Failure(Status, String),
}

pub(super) struct Source {
    paths: std::vec::IntoIter<PathBuf>,
    takes_plain_lines: bool,
    open: Option<OpenFile>,
}

struct OpenFile {
    name: Arc<str>,
    sections: Reader<Lines>,
    has_content: bool,
}

/// Lines up to the first that cannot be read.
struct Lines {
    reader: LineReader<Box<dyn Read + Send>>,
    chunk: String,
    /// How much of the chunk has been given.
    taken: usize,
    /// A line that was read to see whether it is plain.
    ahead: Option<String>,
    failure: Option<LineError>,
}

impl Iterator for Lines {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        if self.ahead.is_some() || self.failure.is_some() {
            return self.ahead.take();
        }
        if self.buffered().is_empty() {
            self.chunk = self.reader.next_chunk().map_err(|error| self.failure = Some(error)).ok()??;
            self.taken = 0;
        }
        split_lines(&self.chunk[self.taken..]).next().inspect(|line| self.taken += line.len())
    }
}

impl Lines {
    fn buffered(&self) -> &[u8] {
        &self.chunk.as_bytes()[self.taken..]
    }
}

impl Source {
    pub fn new(paths: Vec<PathBuf>, takes_plain_lines: bool) -> Self {
        let paths = if paths.is_empty() { vec![PathBuf::from("-")] } else { paths };
        Self { paths: paths.into_iter(), takes_plain_lines, open: None }
    }

    pub fn next_job(&mut self, most: usize) -> Option<Job> {
        loop {
            let mut file =
                match self.open.take().map(Ok).or_else(|| Some(OpenFile::new(&self.paths.next()?)))? {
                    Ok(file) => file,
                    Err(failure) => return Some(failure),
                };
            if let Some(job) = file.next_job(most, self.takes_plain_lines) {
                self.open = Some(file);
                return Some(job);
            } else if let Some(failure) = file.failure() {
                return Some(failure);
            }
        }
    }
}

fn unreadable(name: &str, error: &io::Error) -> Job {
    Job::Failure(Status::Unusable, format!("cannot read {name}: {error}"))
}

impl OpenFile {
    fn new(path: &Path) -> Result<Self, Job> {
        let is_stdin = path == Path::new("-");
        let name: Arc<str> = if is_stdin { "<stdin>".into() } else { path.display().to_string().into() };
        let bytes: Box<dyn Read + Send> = match is_stdin {
            true => Box::new(io::stdin()),
            false => Box::new(File::open(path).map_err(|error| unreadable(&name, &error))?),
        };
        let reader = LineReader::new(bytes);
        Ok(Self {
            name,
            sections: Reader::new(
                Lines { reader, chunk: String::new(), taken: 0, ahead: None, failure: None },
                0,
            ),
            has_content: false,
        })
    }

    /// A job never waits for more input than its first puzzle needs, so that a pipe gets each answer at once.
    fn next_job(&mut self, most: usize, takes_plain_lines: bool) -> Option<Job> {
        let plain = if takes_plain_lines { self.plain_lines(most) } else { Vec::new() };
        if !plain.is_empty() {
            self.has_content = true;
            return Some(Job::Plain(plain));
        }
        let (mut inputs, mut bytes) = (Vec::new(), 0);
        while let Some(section) = self.sections.next() {
            self.has_content |= section.puzzle_lines.is_some() || !section.problems.is_empty();
            bytes += section.lines.iter().map(|line| line.text.len()).sum::<usize>();
            // The search for a large puzzle may be long, and the next should have a thread of its own.
            let is_large = section.puzzle.as_ref().is_some_and(|puzzle| puzzle.shape().size() > 16);
            inputs.push(Input { file: self.name.clone(), section });
            let buffered = self.sections.source().buffered();
            let is_followed_by_plain = takes_plain_lines && plain_classic_line(buffered).is_some();
            let is_full = inputs.len() >= most.min(MOST_SECTIONS) || bytes > BUFFER_BYTES;
            if is_full || is_large || is_followed_by_plain || !buffered.contains(&b'\n') {
                break;
            }
        }
        (!inputs.is_empty()).then_some(Job::Sections(inputs))
    }

    fn plain_lines(&mut self, most: usize) -> Vec<Cells> {
        let mut grids = Vec::new();
        self.sections.bypass(|lines| {
            lines.ahead = lines.next();
            let Some((first, _)) = lines.ahead.as_ref().and_then(|line| plain_classic_line(line.as_bytes()))
            else {
                return 0;
            };
            lines.ahead = None;
            let (buffered, mut taken) = (lines.buffered(), 0);
            grids.reserve(most.min(1 + buffered.len() / 82));
            grids.push(first);
            while let Some((cells, length)) =
                plain_classic_line(&buffered[taken..]).filter(|_| grids.len() < most)
            {
                grids.push(cells);
                taken += length;
            }
            lines.taken += taken;
            grids.len()
        });
        grids
    }

    fn failure(mut self) -> Option<Job> {
        let (name, number) = (&self.name, self.sections.lines_read() + 1);
        match self.sections.source().failure.take() {
            Some(LineError::Unreadable(error)) => Some(unreadable(name, &error)),
            Some(error) => Some(Job::Failure(
                Status::ProblemInText,
                format!("{name}:{number}: {error}; reading stops here"),
            )),
            None => (!self.has_content)
                .then(|| Job::Failure(Status::ProblemInText, format!("{name}: no puzzle found"))),
        }
    }
}
