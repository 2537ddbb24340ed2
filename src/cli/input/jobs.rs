//! Cuts files, or standard input, into jobs.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use syntax::{Reader, Repeats};

use super::Input;
use super::file::{InputFile, link_in};
use super::lines::{LineError, LineReader};
use crate::output::Status;

pub(crate) const NOTHING_FOUND: &str = "no puzzle found";
/// In one job. Sections take far more memory than their text.
const MOST_SECTIONS: usize = 256;
const MOST_BYTES: usize = 1 << 17;

pub(crate) enum Job {
    Sections(Vec<Input>),
    Repeats(Arc<InputFile>, Repeats),
    Failure(Status, String),
}

pub(crate) struct JobSource {
    paths: std::vec::IntoIter<PathBuf>,
    open: Option<OpenFile>,
}

struct OpenFile {
    input_file: Arc<InputFile>,
    sections: Reader<Chunks>,
    has_content: bool,
}

/// Whole lines, up to the first that cannot be read.
struct Chunks {
    /// These come first.
    ahead: std::vec::IntoIter<String>,
    reader: LineReader<Box<dyn Read + Send>>,
    failure: Option<LineError>,
}

impl Iterator for Chunks {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let ahead = self.ahead.next();
        if ahead.is_some() || self.failure.is_some() {
            return ahead;
        }
        self.reader.next_chunk().map_err(|error| self.failure = Some(error)).ok()?
    }
}

impl JobSource {
    pub fn new(paths: Vec<PathBuf>) -> Self {
        let paths = if paths.is_empty() { vec![PathBuf::from("-")] } else { paths };
        Self { paths: paths.into_iter(), open: None }
    }

    /// Whether no read can keep it waiting.
    pub fn has_all_at_hand(&self) -> bool {
        self.paths.as_slice().iter().all(|path| is_a_file(path) || link_in(path).is_some())
    }

    pub fn next_job(&mut self, most: usize) -> Option<Job> {
        loop {
            let mut file =
                match self.open.take().map(Ok).or_else(|| Some(OpenFile::new(&self.paths.next()?)))? {
                    Ok(file) => file,
                    Err(failure) => return Some(failure),
                };
            if let Some(job) = file.next_job(most) {
                self.open = Some(file);
                return Some(job);
            } else if let Some(failure) = file.failure() {
                return Some(failure);
            }
        }
    }
}

/// The file, or standard input for `-`.
pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    if let Some(link) = link_in(path) {
        return Ok(Box::new(io::Cursor::new(format!("{link}\n"))));
    }
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// Unlike a pipe or a terminal, a file never keeps its reader waiting.
fn is_a_file(path: &Path) -> bool {
    let path = if path == Path::new("-") { Path::new("/dev/stdin") } else { path };
    path.is_file()
}

fn unreadable(name: &str, error: &io::Error) -> Job {
    Job::Failure(Status::Unusable, format!("cannot read {name}: {error}"))
}

impl OpenFile {
    fn new(path: &Path) -> Result<Self, Job> {
        let bytes = open(path).map_err(|error| unreadable(&path.to_string_lossy(), &error))?;
        let mut chunks = Chunks { ahead: Default::default(), reader: LineReader::new(bytes), failure: None };
        let (input_file, ahead) = InputFile::of(path, &mut chunks);
        Ok(Self {
            input_file,
            sections: Reader::new(Chunks { ahead: ahead.into_iter(), ..chunks }, 0).live(!is_a_file(path)),
            has_content: false,
        })
    }

    /// A job never waits for more input than its first puzzle needs, so that a pipe gets each answer at once.
    fn next_job(&mut self, most: usize) -> Option<Job> {
        // Answers from the cells alone would lack the Markdown around them.
        if self.input_file.markdown.is_none()
            && let Some(repeats) = self.sections.repeats(most)
        {
            return Some(Job::Repeats(self.input_file.clone(), repeats));
        }
        let (mut inputs, mut bytes) = (Vec::new(), 0);
        while let Some(section) = self.sections.next() {
            self.has_content |= section.puzzle_lines.is_some() || !section.problems.is_empty();
            // The search for a large puzzle may be long, and the next should have a thread of its own.
            let is_large = section.puzzle.as_ref().is_some_and(|puzzle| puzzle.spans.len() > 16 * 16);
            // Puzzles that share their lines are written together.
            let may_end = section.is_last_on_its_lines();
            bytes += section.lines.iter().take_while(|_| may_end).map(|line| line.text.len()).sum::<usize>();
            inputs.push(Input { file: self.input_file.clone(), section });
            let is_full = inputs.len() >= most.min(MOST_SECTIONS) || bytes > MOST_BYTES || is_large;
            if may_end && (is_full || !self.sections.has_text_at_hand() || self.sections.is_before_a_repeat())
            {
                break;
            }
        }
        (!inputs.is_empty()).then_some(Job::Sections(inputs))
    }

    fn failure(mut self) -> Option<Job> {
        let (name, number) = (&self.input_file.name, self.sections.next_line() + 1);
        match self.sections.source().failure.take() {
            Some(LineError::Unreadable(error)) => Some(unreadable(name, &error)),
            Some(error) => Some(Job::Failure(
                Status::ProblemInText,
                format!("{name}:{number}: {error}; reading stops here"),
            )),
            None => (!self.has_content)
                .then(|| Job::Failure(Status::ProblemInText, format!("{name}: {NOTHING_FOUND}"))),
        }
    }
}
