//! `print`: puzzles on paper.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ide::escaping::visible;
use ide::print::{PUZZLES_PER_PAGE, Paper, PrintFormat, PrintOptions, SearchedPuzzle};
use parking_lot::Mutex;

use crate::input::Input;
use crate::input::file::name_of;
use crate::input::files::Files;
use crate::options::SearchOptions;
use crate::output::overlap::refuse_overlap;
use crate::output::{Report, Status, tell};
use crate::pipeline;

#[derive(Args)]
pub(crate) struct Print {
    /// The file to write, ending in .pdf, .svg or .png
    #[arg(short, long, value_name = "FILE", value_parser = with_format)]
    output: (PathBuf, PrintFormat),
    /// A title for the whole booklet
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The size of a page
    #[arg(long, default_value = Paper::ALL[0].name, value_parser = papers())]
    paper: Paper,
    /// How many puzzles go on a page
    #[arg(long, value_name = "N", default_value = "1", value_parser = puzzles_per_page())]
    per_page: usize,
    /// Add the solutions at the back
    #[arg(long)]
    solutions: bool,
    /// Print only the givens, which is the default
    #[arg(long, overrides_with = "entries")]
    givens: bool,
    /// Print the player's entries and pencil marks too
    #[arg(long)]
    entries: bool,
    /// Leave out the difficulties
    #[arg(long)]
    no_grades: bool,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    files: Files,
}

fn with_format(name: &str) -> Result<(PathBuf, PrintFormat), &'static str> {
    Ok((name.into(), PrintFormat::of_file(name)?))
}

fn papers() -> impl TypedValueParser<Value = Paper> {
    PossibleValuesParser::new(Paper::ALL.map(|paper| paper.name)).try_map(|name| Paper::named(&name))
}

fn puzzles_per_page() -> impl TypedValueParser<Value = usize> {
    PossibleValuesParser::new(PUZZLES_PER_PAGE.map(|count| count.to_string()))
        .try_map(|count| count.parse::<usize>())
}

impl Print {
    pub fn run(self) -> Status {
        let (path, format) = self.output;
        let options = PrintOptions {
            format,
            title: self.title,
            paper: self.paper,
            per_page: self.per_page,
            has_solutions: self.solutions,
            has_entries: self.entries,
            has_grades: !self.no_grades,
        };
        if let Err(status) = refuse_overlap(&self.files.paths, Some(&path)) {
            return status;
        }
        let inputs = match read(self.files, self.search, options.most_puzzles()) {
            Ok(inputs) => inputs,
            Err(status) => return not_written(&path, status),
        };
        if let Err(cause) = options.check_length(inputs.iter().map(|input| &input.section)) {
            return cannot_write(&path, &cause);
        }
        let puzzles = match search_all(inputs, options.clone(), self.search) {
            Ok(puzzles) => puzzles,
            Err(status) => return not_written(&path, status),
        };
        let printed = match options.render(puzzles, &self.search.budget()) {
            Ok(printed) => printed,
            Err(cause) => return cannot_write(&path, &cause),
        };
        if let Some(note) = printed.note {
            tell(&format!("note: {note}\n"));
        }
        match native::replace(&path, |file| file.write_all(&printed.bytes)) {
            Ok(()) => Status::Success,
            Err(error) => cannot_write(&path, &error.to_string()),
        }
    }
}

fn not_written(path: &Path, status: Status) -> Status {
    tell(&format!("error: {} was not written\n", name_of(path)));
    status
}

fn cannot_write(path: &Path, cause: &str) -> Status {
    tell(&format!("error: cannot write {}: {}\n", name_of(path), visible(cause)));
    Status::Unusable
}

/// What a run of reports has put into a list, unless it fails.
fn collected<T>(run: impl FnOnce(Arc<Mutex<Vec<T>>>) -> Status) -> Result<Vec<T>, Status> {
    let list = Arc::new(Mutex::new(Vec::new()));
    match run(list.clone()) {
        Status::Success => Ok(std::mem::take(&mut list.lock())),
        status => Err(status),
    }
}

/// The sections that have puzzles. Reading stops once there are more than `most`.
fn read(files: Files, search: SearchOptions, most: usize) -> Result<Vec<Input>, Status> {
    collected(|inputs| {
        files.process(search, std::io::sink(), move |input| {
            if input.section.playable_puzzle().is_none() {
                return input.unsolved();
            }
            let (input, inputs) = (input.clone(), inputs.clone());
            Report::default().in_turn(move |report| {
                let mut inputs = inputs.lock();
                inputs.push(input);
                report.is_last = inputs.len() > most;
            })
        })
    })
}

fn search_all(
    inputs: Vec<Input>,
    options: PrintOptions,
    search: SearchOptions,
) -> Result<Vec<SearchedPuzzle>, Status> {
    let mut inputs = inputs.into_iter();
    let next_job = move |most| Some(Vec::from_iter(inputs.by_ref().take(most))).filter(|job| !job.is_empty());
    collected(|puzzles| {
        let report = move |input: &Input| {
            let Some(puzzle) = options.search(&input.section, &search.budget()) else {
                return input.unsolved();
            };
            let messages = puzzle.diagnostic.as_ref().map(|found| input.brief(found)).unwrap_or_default();
            let status = if puzzle.lacks_solution { Status::ProblemInText } else { Status::Success };
            let puzzles = puzzles.clone();
            Report { messages, status, puzzles: 1, ..Report::default() }
                .in_turn(move |_| puzzles.lock().push(puzzle))
        };
        let work = move |job: Vec<Input>| job.iter().map(&report).collect();
        pipeline::run(next_job, search.threads(), work, std::io::sink())
    })
}
