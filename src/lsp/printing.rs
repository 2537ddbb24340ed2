//! `sudoku/print`: a document's puzzles as a file of pages.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, stream};
use ide::escaping::visible;
use ide::print::{PUZZLES_PER_PAGE, Paper, PrintFormat, PrintOptions, SearchedPuzzle};
use ide::{Diagnostic, Text, settle_suspicion};
use model::Budget;
use syntax::{NO_PUZZLE, Reader, Section};

use crate::document::Document;
use crate::extensions::{PrintAnswer, PrintParams};
use crate::handlers::sentence;

/// For each puzzle, as in the command.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
/// More would not be read in a notification.
const MOST_MESSAGES: usize = 3;

/// It prints the text as it was when the request arrived, whatever is typed meanwhile.
pub(crate) async fn print(document: &Document, params: PrintParams) -> PrintAnswer {
    let mut messages = Vec::new();
    let written = write(document, params, &mut messages).await;
    let is_written = written.is_ok();
    if let Err(Some(cause)) = written {
        messages.insert(0, cause);
    }
    let mut shown: Vec<_> =
        messages.iter().take(MOST_MESSAGES).map(|message| sentence(&visible(message))).collect();
    if messages.len() > MOST_MESSAGES {
        shown.push(format!("There are {} more.", messages.len() - MOST_MESSAGES));
    }
    PrintAnswer { is_written, messages: shown }
}

/// The error is the cause, unless that is among the `messages` about the text.
async fn write(
    document: &Document,
    params: PrintParams,
    messages: &mut Vec<String>,
) -> Result<(), Option<String>> {
    let host = document.host;
    let options = Arc::new(options_of(&params)?);
    let timeout = params.timeout.map_or(Ok(DEFAULT_TIMEOUT), Duration::try_from_secs_f64);
    let timeout = timeout.map_err(|_| "the timeout is a number of seconds, such as 60 or 0.5".to_owned())?;

    let (buffer, most) = (document.buffer.clone(), options.most_puzzles());
    let puzzles_read = host.run(move |budget| read(&buffer, most, timeout, budget)).await;
    messages.extend(puzzles_read.diagnostics.iter().map(with_line));
    if puzzles_read.has_problems {
        return Err(None);
    } else if puzzles_read.sections.is_empty() {
        return Err(Some(NO_PUZZLE.to_owned()));
    }
    let check = {
        let options = options.clone();
        move |_: &Budget| options.check_length(puzzles_read.sections.iter()).map(|()| puzzles_read.sections)
    };
    let sections = host.run(check).await?;

    let search = |(index, section): (usize, Section)| {
        let options = options.clone();
        host.run(move |budget| (index, options.search(&section, &budget.renewed(timeout))))
    };
    let threads = params.threads.map_or(usize::MAX, NonZeroUsize::get).min(host.parallelism());
    // In any order, so that a hard puzzle keeps no other worker idle.
    let searches = stream::iter(sections).enumerate().map(search).buffer_unordered(threads);
    let searched: BTreeMap<_, _> = searches.collect().await;
    let puzzles: Vec<SearchedPuzzle> = searched.into_values().flatten().collect();
    messages.extend(puzzles.iter().filter_map(|puzzle| puzzle.diagnostic.as_ref()).map(with_line));
    if puzzles.iter().any(|puzzle| puzzle.lacks_solution) {
        return Err(None);
    }

    let printed = host.run(move |budget| options.render(puzzles, budget)).await?;
    messages.extend(printed.note.map(str::to_owned));
    // A step of its own, so that a request which is cancelled while it renders writes nothing.
    let saved = host.run(move |_| host.save(&params.file, &printed.bytes)).await;
    saved.map_err(|error| Some(without_code(&error)))
}

fn options_of(params: &PrintParams) -> Result<PrintOptions, String> {
    let per_page = params.per_page.unwrap_or(PUZZLES_PER_PAGE[0]);
    if !PUZZLES_PER_PAGE.contains(&per_page) {
        let counts = model::phrases::listed(PUZZLES_PER_PAGE.map(|count| count.to_string()), "or");
        return Err(format!("a page holds {counts} puzzles"));
    }
    Ok(PrintOptions {
        format: PrintFormat::of_file(params.file.path())?,
        title: params.title.clone(),
        paper: params.paper.as_deref().map_or(Ok(Paper::ALL[0]), Paper::named)?,
        per_page,
        has_solutions: params.solutions.unwrap_or(false),
        has_entries: params.entries.unwrap_or(false),
        has_grades: params.grades.unwrap_or(true),
    })
}

#[derive(Default)]
struct PuzzlesToPrint {
    /// Those with a puzzle that can be played.
    sections: Vec<Section>,
    diagnostics: Vec<Diagnostic>,
    has_problems: bool,
}

/// It stops once there are more than `most` puzzles.
fn read(text: &dyn Text, most: usize, timeout: Duration, budget: &Budget) -> PuzzlesToPrint {
    let mut puzzles_read = PuzzlesToPrint::default();
    for mut section in Reader::new(text.lines_from(0), 0) {
        settle_suspicion(&mut section, &budget.renewed(timeout));
        puzzles_read.diagnostics.extend(section.doubts.iter().map(Diagnostic::from));
        if section.playable_puzzle().is_some() {
            puzzles_read.sections.push(section);
        } else {
            puzzles_read.has_problems |= !section.problems.is_empty();
            puzzles_read.diagnostics.extend(section.problems.iter().map(Diagnostic::from));
        }
        if puzzles_read.sections.len() > most || budget.is_cancelled() {
            break;
        }
    }
    puzzles_read
}

fn with_line(diagnostic: &Diagnostic) -> String {
    format!("line {}: {}", diagnostic.span.line + 1, diagnostic.message)
}

/// The system's number for an error means nothing in an editor.
fn without_code(error: &std::io::Error) -> String {
    let message = error.to_string();
    message.split_once(" (os error").map_or(&*message, |(words, _)| words).to_owned()
}
