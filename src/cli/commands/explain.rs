//! `explain`: the steps that a person would take.

use clap::{Args, ValueEnum};
use ide::{Mistakes, Outcome, short_walk_through, verdict_diagnostic, worded_steps};
use logic::{Candidate, Start, Step, Techniques, Wording};
use serde_json::json;
use solver::{Verdict, Wanted};
use syntax::Puzzle;

use crate::input::Input;
use crate::input::files::Files;
use crate::options::{SearchOptions, techniques};
use crate::output::{Report, Status};

#[derive(Args)]
pub(crate) struct Explain {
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
    /// Only the break-in and the other key steps, each under its position
    #[arg(long, conflicts_with_all = ["all_steps", "format"])]
    short: bool,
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
        self.files.stream(options.search, std::io::stdout(), move |input, send| {
            match input.section.sound_puzzle() {
                Some(puzzle) => options.report(input, puzzle, send),
                None => Report { result: String::new(), ..input.unsolved() },
            }
        })
    }
}

impl ExplainOptions {
    /// The steps are sent ahead, as they are found.
    fn report(self, input: &Input, puzzle: &Puzzle, send: &dyn Fn(Report)) -> Report {
        let (budget, place) = (self.search.budget(), input.place(puzzle.first_row()));
        let verdict = solver::verdict(puzzle.givens(), Wanted::Count, &budget);
        let diagnostic = verdict_diagnostic(puzzle, Outcome::from(&verdict));
        let mut report = Report {
            messages: diagnostic.map(|found| input.brief(&found)).unwrap_or_default(),
            ..Report::default()
        };
        let mut allowed = self.technique.unwrap_or(Techniques::ALL);
        let mistakes = match &verdict {
            Ok(Verdict::Unique(solution)) => Mistakes::with_marks(puzzle, &puzzle.marks, solution),
            _ => Mistakes::in_givens(puzzle),
        };
        if let Some(mistake) = mistakes.places(puzzle) {
            return Report::failure(Status::ProblemInText, format!("{place}: {mistake}"));
        }
        match &verdict {
            Ok(Verdict::Unique(_)) if !self.no_uniqueness => {}
            Ok(Verdict::Several(_)) if !self.all_steps && self.technique.is_none() => {
                allowed = allowed.for_several_solutions();
            }
            // What follows from the candidates is still true of every solution.
            Ok(Verdict::Unique(_) | Verdict::Several(_)) => allowed = allowed.without_uniqueness(),
            _ => return Report { status: Status::ProblemInText, ..report },
        }
        let words = Wording { rules: puzzle.rules(), symbols: &puzzle.symbols };
        if self.format == StepFormat::Human {
            let result = format!("{}\n", input.section.title().unwrap_or_else(|| place.clone()));
            send(Report { result, is_paragraph: true, ..Report::default() });
        }
        let start = Start { givens: puzzle.givens(), grid: &puzzle.grid, marks: &puzzle.marks };
        let (mut count, mut placed) = (0, 0);
        let mut print = |steps: Vec<Step>| {
            let result = match self.format {
                StepFormat::Human if self.short => short_walk_through(start, &steps, words),
                StepFormat::Human => worded_steps(&steps, count + 1, words),
                StepFormat::Json => {
                    steps.iter().map(|step| as_json(step, words, input.section.grid_start + 1)).collect()
                }
            };
            send(Report { result, ..Report::default() });
            count += steps.len();
            placed += steps.iter().flat_map(Step::placed).count();
        };
        let searched = if self.all_steps {
            logic::all_steps(start, allowed, &budget, &mut print)
        } else {
            let (steps, searched) = logic::path(start, allowed, &budget);
            print(steps);
            searched
        };
        if let Err(cause) = searched {
            return Report::failure(
                Status::ProblemInText,
                format!("{place}: {cause}, so there may be more steps"),
            );
        } else if count == 0 || (!self.all_steps && placed < puzzle.grid.blanks().count()) {
            let further = if count == 0 { "" } else { "further " };
            report.messages += &format!("note: {place}: there is no {further}step to take\n");
        }
        report
    }
}

fn as_json(step: &Step, words: Wording, line: usize) -> String {
    let shape = &words.rules.shape;
    let triple = |Candidate { cell, value }| {
        let [row, column] = shape.place_of(cell);
        [row + 1, column + 1, shape.digits().digit_of(value) as usize]
    };
    let object = json!({
        "technique": step.technique.name(),
        "family": step.technique.family().name(),
        "place": step.placed().map(triple).collect::<Vec<_>>(),
        "eliminate": step.eliminated().map(triple).collect::<Vec<_>>(),
        "text": words.reason(step).join("\n"),
        "eureka": words.eureka(step),
        "line": line,
    });
    format!("{object}\n")
}
