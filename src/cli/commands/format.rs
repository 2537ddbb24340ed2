//! `fmt`: lines grids up, in place.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use ide::escaping::visible;
use native::replace;
use syntax::{ProblemKind, formatted_sections, split_lines};

use crate::input::Input;
use crate::input::encoding::encode_lines;
use crate::input::file::{InputFile, link_in, name_of};
use crate::input::jobs::open;
use crate::input::lines::{LineError, LineReader};
use crate::output::overlap::refuse_overlap;
use crate::output::{Status, tell};

#[derive(Args)]
pub(crate) struct Format {
    /// Change nothing; name the files that would change, and fail if there are any
    #[arg(long)]
    check: bool,
    /// Files to tidy; standard input goes to standard output if there is none, or for `-`
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,
}

struct Tidied {
    has_changed: bool,
    status: Status,
}

impl Format {
    pub fn run(self) -> Status {
        if let Err(status) = refuse_overlap(&self.paths, None) {
            return status;
        }
        let paths = if self.paths.is_empty() { vec![PathBuf::from("-")] } else { self.paths };
        let status_of = |path: &PathBuf| {
            let name = name_of(path);
            match format(path, self.check) {
                Ok(Tidied { has_changed: true, .. }) if self.check => {
                    let _ = writeln!(io::stdout(), "{name}");
                    Status::ProblemInText
                }
                Ok(tidied) => tidied.status,
                Err(LineError::Unreadable(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
                    Status::Success
                }
                Err(error) => {
                    tell(&format!("error: cannot format {name}: {}\n", visible(&error.to_string())));
                    if matches!(error, LineError::Unreadable(_)) {
                        Status::Unusable
                    } else {
                        Status::ProblemInText
                    }
                }
            }
        };
        paths.iter().map(status_of).max().unwrap_or_default()
    }
}

fn format(path: &Path, only_checks: bool) -> Result<Tidied, LineError> {
    if path == Path::new("-") || link_in(path).is_some() {
        let output: Box<dyn Write> = if only_checks { Box::new(io::sink()) } else { Box::new(io::stdout()) };
        return tidy(open(path)?, output, path, true);
    }
    // A file that is tidy already is never written, so it may be read-only.
    let tidied = tidy(File::open(path)?, io::sink(), path, true)?;
    if tidied.has_changed && !only_checks {
        replace(path, |new| tidy(File::open(path)?, new, path, false).map(drop))?;
    }
    Ok(tidied)
}

fn tidy(
    source: impl Read,
    output: impl Write,
    path: &Path,
    tells_problems: bool,
) -> Result<Tidied, LineError> {
    let (mut source, mut output) = (LineReader::new(source), BufWriter::new(output));
    let (encodings, mut failure) = (RefCell::new(VecDeque::new()), None);
    let mut lines = std::iter::from_fn(|| {
        let (text, encoding) = source.next_line().map_err(|error| failure = Some(error)).ok()??;
        encodings.borrow_mut().push_back(encoding);
        Some(text)
    })
    .fuse();
    let (file, ahead) = InputFile::of(path, &mut lines);
    let mut tidied = Tidied { has_changed: false, status: Status::Success };
    for (section, edits) in formatted_sections(ahead.into_iter().chain(lines), 0, 0) {
        let input = Input { file: file.clone(), section };
        if input.section.is_last_on_its_lines() {
            // Formatting keeps the number of lines, so each is written as it was encoded.
            let encodings: Vec<_> = encodings.borrow_mut().drain(..input.section.lines.len()).collect();
            let encoded = |edits| encode_lines(split_lines(&input.text_after(edits)), &encodings);
            let formatted = encoded(&edits);
            tidied.has_changed |= !edits.is_empty() && formatted.is_some();
            output.write_all(
                &formatted.or_else(|| encoded(&[])).ok_or(io::Error::from(io::ErrorKind::InvalidData))?,
            )?;
        }
        for problem in
            input.section.problems.iter().filter(|problem| problem.kind != ProblemKind::Unsupported)
        {
            tidied.status = Status::ProblemInText;
            tell(&if tells_problems { input.brief(&problem.into()) } else { String::new() });
        }
    }
    output.flush()?;
    failure.map_or(Ok(tidied), Err)
}
