//! `check`: the editor's diagnostics, as a compiler would show them.

mod copies;

use clap::Args;
use ide::{Diagnostic, Outcome, Severity, awaits_verdict, immediate_diagnostics, verdict_diagnostic};
use model::equivalence::fingerprint;
use solver::Wanted;
use syntax::Repeats;

use self::copies::{Copies, Occurrence};
use crate::input::Input;
use crate::input::files::Files;
use crate::options::SearchOptions;
use crate::output::answers::Answers;
use crate::output::diagnostics::DiagnosticFormat;
use crate::output::{Report, Status};

#[derive(Args)]
pub(crate) struct Check {
    /// Fail unless every puzzle is proved to have one solution
    #[arg(long)]
    strict: bool,
    /// How to write the diagnostics
    #[arg(long, default_value = "human")]
    format: DiagnosticFormat,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    files: Files,
}

impl Check {
    pub fn run(self) -> Status {
        let Self { strict, format, search, files } = self;
        let copies = Copies::new(format);
        let answer = {
            let copies = copies.clone();
            move |answers: &mut Answers, repeats: &Repeats| answer(answers, repeats, search, &copies)
        };
        // This stream drops the colours unless a terminal wants them.
        files.process_in_batches(search, anstream::stdout(), answer, move |inputs| {
            let grids: Vec<_> =
                inputs.iter().filter_map(|input| Some(awaits_verdict(&input.section)?.givens())).collect();
            let mut verdicts = solver::solve_each(&grids, Wanted::Count, &|| search.budget()).into_iter();
            let mut outcome = |input: &Input| {
                Some(Outcome::from(&awaits_verdict(&input.section).and_then(|_| verdicts.next())?))
            };
            let report = |input| copies.after_section(report(input, outcome(input), strict, format), input);
            inputs.iter().map(report).collect()
        })
    }
}

/// A grid with one solution has no conflict either, so it can only be a copy.
fn answer(answers: &mut Answers, repeats: &Repeats, search: SearchOptions, copies: &Copies) {
    let (mut bookmarks, mut sound) = (repeats.bookmarks(), Vec::with_capacity(repeats.grids.len()));
    let bytes_each = repeats.byte_count().div_ceil(repeats.grids.len());
    let end_run = |answers: &mut Answers, sound: Vec<(u64, Occurrence)>| {
        let bytes = sound.len() * bytes_each;
        answers.report = copies.after(std::mem::take(&mut answers.report), &answers.file, sound, bytes);
    };
    answers.by_solving(repeats, Wanted::Count, search, |answers, repeat, solved| {
        let bookmark = bookmarks.next()?;
        if solved.count == 1 {
            sound.push((fingerprint(repeat.cells), Occurrence::Repeat(bookmark)));
        } else {
            end_run(answers, std::mem::take(&mut sound));
        }
        (solved.count == 1).then_some(())
    });
    end_run(answers, sound);
}

fn report(input: &Input, outcome: Option<Outcome>, is_strict: bool, format: DiagnosticFormat) -> Report {
    let (puzzle, mut diagnostics) = (input.section.sound_puzzle(), immediate_diagnostics(&input.section));
    diagnostics.extend(puzzle.zip(outcome).and_then(|(puzzle, outcome)| verdict_diagnostic(puzzle, outcome)));
    if let Some(puzzle) = puzzle.filter(|_| is_strict && diagnostics.is_empty() && outcome.is_none()) {
        return Report::failure(
            Status::ProblemInText,
            input.place(puzzle.first_row()) + ": this grid is empty",
        );
    }
    let is_failure = |diagnostic: &Diagnostic| is_strict || diagnostic.code.severity() <= Severity::Warning;
    Report {
        result: diagnostics.iter().map(|diagnostic| format.render(input, diagnostic)).collect(),
        shows_doubts: true,
        status: if diagnostics.iter().any(is_failure) { Status::ProblemInText } else { Status::Success },
        ..Report::default()
    }
}
