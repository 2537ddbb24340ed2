//! `explain`: the steps that a person would take.

use clap::{Args, ValueEnum};
use serde_json::json;

use super::files::Files;
use super::input::Input;
use super::options::{SearchOptions, techniques};
use super::output::{Report, Status};
use crate::ide::{Mistakes, Outcome, start_of, verdict_diagnostic, worded_steps};
use crate::logic::{self, Candidate, Step, Techniques, Words};
use crate::solver::{self, Verdict, Wanted};
use crate::syntax::Puzzle;

#[derive(Args)]
pub(super) struct Explain {
    #[command(flatten)]
    options: ExplainOptions,
    #[command(flatten)]
    files: Files,
}

#[derive(Args, Clone, Copy)]
struct ExplainOptions {
    /// In place of the path, the simplest step for each conclusion that can be drawn now
    #[arg(long)]
    all_steps: bool,
    /// Use only this technique or family
    #[arg(long, value_name = "T", value_parser = techniques(), hide_possible_values = true)]
    technique: Option<Techniques>,
    /// Leave out the techniques that rely on there being one solution
    #[arg(long)]
    no_uniqueness: bool,
    /// How to write the steps
    #[arg(long, default_value = "human")]
    format: StepFormat,
    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum StepFormat {
    /// Numbered sentences
    Human,
    /// A JSON object on a line for each step
    Json,
}

impl Explain {
    pub fn run(self) -> Status {
        let options = self.options;
        self.files.process(options.search, std::io::stdout(), move |input| {
            match input.section.sound_puzzle() {
                Some(puzzle) => options.report(input, puzzle),
                None => Report { result: String::new(), ..input.unsolved() },
            }
        })
    }
}

impl ExplainOptions {
    fn report(self, input: &Input, puzzle: &Puzzle) -> Report {
        if let Some(cause) = logic::why_unfit(puzzle.rules()) {
            return input.refusal(&cause);
        }
        let (budget, place) = (self.search.budget(), input.place(puzzle.first_row()));
        let verdict = solver::verdict(puzzle.givens(), Wanted::Count, &budget);
        let diagnostic = verdict_diagnostic(puzzle, Outcome::from(&verdict));
        let mut report = Report {
            messages: diagnostic.map(|found| input.brief(&found)).unwrap_or_default(),
            ..Report::default()
        };
        let mut allowed = self.technique.unwrap_or(Techniques::ALL);
        let mistakes = match &verdict {
            Ok(Verdict::Unique(solution)) => Mistakes::of(puzzle, solution),
            _ => Mistakes::in_givens(puzzle),
        };
        if let Some(mistake) = mistakes.places(puzzle) {
            return Report::failure(Status::ProblemInText, format!("{place}: {mistake}"));
        }
        match &verdict {
            Ok(Verdict::Unique(_)) => {}
            // What follows from the candidates is still true of every solution.
            Ok(Verdict::Several(_)) if self.all_steps => {}
            Ok(Verdict::Several(_)) => return report,
            _ => return Report { status: Status::ProblemInText, ..report },
        }
        if self.no_uniqueness || !matches!(verdict, Ok(Verdict::Unique(_))) {
            allowed = allowed.without_uniqueness();
        }
        let (steps, searched) = match self.all_steps {
            true => logic::all_steps(start_of(puzzle), allowed, &budget),
            false => logic::path(start_of(puzzle), allowed, &budget),
        };
        let placed = steps.iter().flat_map(Step::placed).count();
        if let Err(cause) = searched {
            report = Report::failure(
                Status::ProblemInText,
                format!("{place}: {cause}, so there may be more steps"),
            );
        } else if steps.is_empty() || (!self.all_steps && placed < puzzle.grid.blanks().count()) {
            report.messages += &format!(
                "note: {place}: there is no {}step to take\n",
                if steps.is_empty() { "" } else { "further " }
            );
        }
        let words = Words { rules: puzzle.rules(), symbols: &puzzle.symbols };
        report.is_paragraph = self.format == StepFormat::Human;
        report.result = match self.format {
            StepFormat::Human => {
                format!("{}\n{}", input.section.title().unwrap_or(place), worded_steps(&steps, words))
            }
            StepFormat::Json => {
                steps.iter().map(|step| as_json(step, words, input.section.grid_start + 1)).collect()
            }
        };
        report
    }
}

fn as_json(step: &Step, words: Words, line: usize) -> String {
    let size = words.rules.shape.size();
    let triple = |Candidate { cell, value }| [cell / size + 1, cell % size + 1, value.into()];
    let object = json!({
        "technique": step.technique.name(),
        "family": step.technique.family().name(),
        "place": step.placed().map(triple).collect::<Vec<_>>(),
        "eliminate": step.eliminated().map(triple).collect::<Vec<_>>(),
        "text": words.reason(step),
        "eureka": words.eureka(step),
        "line": line,
    });
    format!("{object}\n")
}
