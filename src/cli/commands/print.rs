//! `print`: puzzles on paper.

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use drawing::{Booklet, Drawing, MOST_PAGES_IN_A_PNG, Printable};
use ide::{Outcome, verdict_diagnostic};
use logic::Difficulty;
use model::Grid;
use parking_lot::Mutex;
use solver::Verdict;
use syntax::{Puzzle, Sheet};

use crate::input::Input;
use crate::input::files::Files;
use crate::options::SearchOptions;
use crate::output::escaping::{name_of, visible};
use crate::output::overlap::refuse_overlap;
use crate::output::replace::replace;
use crate::output::{Report, Status, tell};
use crate::pipeline;

#[derive(Args)]
pub(crate) struct Print {
    /// The file to write, ending in .pdf, .svg or .png
    #[arg(short, long, value_name = "FILE", value_parser = with_medium)]
    output: (PathBuf, Medium),
    /// A title for the whole booklet
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The size of a page
    #[arg(long, default_value = "a4")]
    paper: Paper,
    /// How many puzzles go on a page
    #[arg(long, value_name = "N", default_value = "1", value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|count| count.parse::<usize>()))]
    per_page: usize,
    #[command(flatten)]
    options: PrintOptions,
    #[command(flatten)]
    files: Files,
}

#[derive(Args, Clone, Copy)]
struct PrintOptions {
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
}

#[derive(Clone, Copy, ValueEnum)]
enum Paper {
    A4,
    Letter,
    Legal,
}

#[derive(Clone, Copy, PartialEq)]
enum Medium {
    Pdf,
    Svg,
    Png,
}

fn with_medium(name: &str) -> Result<(PathBuf, Medium), &'static str> {
    let endings = [(".pdf", Medium::Pdf), (".svg", Medium::Svg), (".png", Medium::Png)];
    let known = endings.into_iter().find(|(ending, _)| name.to_ascii_lowercase().ends_with(ending));
    known.map(|(_, medium)| (name.into(), medium)).ok_or("the name must end in .pdf, .svg or .png")
}

impl Print {
    pub fn run(self) -> Status {
        let ((path, medium), options, per_page) = (self.output, self.options, self.per_page);
        if let Err(status) = refuse_overlap(&self.files.paths, Some(&path)) {
            return status;
        }
        let most = if medium == Medium::Png { MOST_PAGES_IN_A_PNG * per_page } else { usize::MAX };
        let inputs = match options.read(self.files, most) {
            Ok(inputs) => inputs,
            Err(status) => return not_written(&path, status),
        };
        let title = self.title.map(|title| visible(&title.split_whitespace().collect::<Vec<_>>().join(" ")));
        let title = title.as_deref().filter(|title| !title.is_empty());
        let paper = match self.paper {
            _ if medium != Medium::Pdf && inputs.len() == 1 && per_page == 1 => None,
            Paper::A4 => Some([595.28, 841.89]),
            Paper::Letter => Some([612.0, 792.0]),
            Paper::Legal => Some([612.0, 1008.0]),
        };
        let booklet = Booklet { title, paper, per_page };
        if medium == Medium::Png
            && (inputs.len() > most || booklet.pages(&options.dummies(&inputs)).len() > MOST_PAGES_IN_A_PNG)
        {
            let cause = format!(
                "a PNG holds at most {MOST_PAGES_IN_A_PNG} pages, and this needs more; write a PDF, or raise --per-page"
            );
            return cannot_write(&path, &cause);
        }
        let puzzles = match options.printables(inputs) {
            Ok(puzzles) => puzzles,
            Err(status) => return not_written(&path, status),
        };
        let mut rules = puzzles.iter().flat_map(|it| &it.drawing.legend);
        if medium != Medium::Svg
            && rules.any(|text| !drawing::can_print(&text.replace(|c: char| !c.is_alphanumeric(), "")))
        {
            return cannot_write(
                &path,
                "the font lacks some letters of the rules; write an SVG, which has them all",
            );
        }
        let mut words =
            puzzles.iter().flat_map(|it| it.drawing.legend.iter().chain([&it.title]).chain(&it.author));
        if medium != Medium::Svg
            && !(words.all(|text| drawing::can_print(text)) && title.is_none_or(drawing::can_print))
        {
            tell(
                "note: the font lacks some characters of the titles or rules, which are shown as '?'; an SVG has them all\n",
            );
        }
        let pages = booklet.pages(&puzzles);
        let bytes = match medium {
            Medium::Pdf => Ok(drawing::to_pdf(&pages, title)),
            Medium::Svg => Ok(drawing::to_svg(&pages).into_bytes()),
            Medium::Png => {
                drawing::to_png(&pages).ok_or_else(|| std::io::Error::other("it could not be encoded"))
            }
        };
        match bytes.and_then(|bytes| replace(&path, |file| file.write_all(&bytes))) {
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

/// Numbers lead from puzzles to their solutions. A title with a number of its own does that, unless it is shared.
fn numbered(mut puzzles: Vec<Printable>) -> Vec<Printable> {
    let mut uses = HashMap::<String, usize>::new();
    puzzles.iter().for_each(|puzzle| *uses.entry(puzzle.title.clone()).or_default() += 1);
    for (number, Printable { title, .. }) in (1..).zip(&mut puzzles) {
        if title.is_empty() {
            *title = format!("Puzzle {number}");
        } else if uses[title] > 1 || !has_number(title) {
            *title = format!("{number}. {title}");
        }
    }
    puzzles
}

/// A year, a date, a rating or a size is none.
fn has_number(title: &str) -> bool {
    title.split([' ', ',', ';', '#', '№']).any(|word| {
        let word = word.trim_matches(['.', ':', '(', ')', '[', ']']).to_lowercase();
        let digits = word.strip_prefix("no.").or(word.strip_prefix("nr.")).unwrap_or(&word);
        digits.bytes().all(|byte| byte.is_ascii_digit())
            && digits.parse::<u64>().is_ok_and(|number| !(1900..2100).contains(&number))
    })
}

impl PrintOptions {
    /// The sections that have puzzles. Reading stops once there are more than `most`.
    fn read(self, files: Files, most: usize) -> Result<Vec<Input>, Status> {
        collected(|inputs| {
            files.process(self.search, std::io::sink(), move |input| {
                if input.section.sound_puzzle().is_none() {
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

    /// These take the room of the real ones, and need no search.
    fn dummies(self, inputs: &[Input]) -> Vec<Printable> {
        let dummy = |input: &Input| {
            let puzzle = input.section.sound_puzzle()?;
            Some(self.printable(input, puzzle, None, self.solutions.then(|| puzzle.givens())))
        };
        numbered(inputs.iter().filter_map(dummy).collect())
    }

    fn printables(self, inputs: Vec<Input>) -> Result<Vec<Printable>, Status> {
        let mut inputs = inputs.into_iter();
        let next_job =
            move |most| Some(Vec::from_iter(inputs.by_ref().take(most))).filter(|job| !job.is_empty());
        let puzzles = collected(|puzzles| {
            let report = move |input: &Input| {
                let ((report, puzzle), puzzles) = (self.searched(input), puzzles.clone());
                Report { puzzles: 1, ..report }.in_turn(move |_| puzzles.lock().extend(puzzle))
            };
            let work = move |job: Vec<Input>| job.iter().map(&report).collect();
            pipeline::run(next_job, self.search.threads(), work, std::io::sink())
        });
        puzzles.map(numbered)
    }

    /// Any grid can be printed, but a booklet that lacks a solution it was asked for is not complete.
    fn searched(self, input: &Input) -> (Report, Option<Printable>) {
        let Some(puzzle) = input.section.sound_puzzle() else { return (input.unsolved(), None) };
        let (givens, budget) = (puzzle.givens(), self.search.budget());
        let verdict = solver::solve(givens, &budget);
        let is_rated =
            !self.no_grades && matches!(verdict, Ok(Verdict::Unique(_))) && givens.blanks().next().is_some();
        let rating = is_rated.then(|| logic::rate_unique(givens, &budget).ok()).flatten();
        let solution = verdict.as_ref().ok().and_then(Verdict::solution).filter(|_| self.solutions);
        let status =
            if self.solutions && solution.is_none() { Status::ProblemInText } else { Status::Success };
        let printable = self.printable(input, puzzle, rating.map(|rating| rating.difficulty()), solution);
        let diagnostic = verdict_diagnostic(puzzle, Outcome::from(&verdict)).filter(|_| !givens.is_unset());
        let messages = diagnostic.map(|found| input.brief(&found)).unwrap_or_default();
        (Report { messages, status, ..Report::default() }, Some(printable))
    }

    fn printable(
        self,
        input: &Input,
        puzzle: &Puzzle,
        difficulty: Option<Difficulty>,
        solution: Option<&Grid>,
    ) -> Printable {
        let givens = puzzle.givens();
        let variant = Some(puzzle.rules().constraints.words()).filter(|words| !words.is_empty());
        let difficulty = difficulty.map(|difficulty| difficulty.to_string());
        let solved =
            |grid: &Grid| Drawing::new(Sheet { lock: Some(givens), ..Sheet::bare(grid) }, &puzzle.symbols);
        Printable {
            title: input.section.title().unwrap_or_default(),
            author: input.section.author(),
            remark: variant.into_iter().chain(difficulty).collect::<Vec<_>>().join(" · "),
            drawing: Drawing::new(
                if self.entries { Sheet::of(puzzle) } else { Sheet::bare(givens) },
                &puzzle.symbols,
            )
            .with_prose(puzzle.prose()),
            solution: solution.map(solved),
        }
    }
}
