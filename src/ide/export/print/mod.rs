//! Puzzles on paper, for the command `print` and the request `sudoku/print` alike.
//!
//! A caller checks the length, has each puzzle searched, on as many threads as it likes, and then renders them all.

mod numbering;
mod options;

use drawing::{Booklet, Drawing, MOST_PAGES_IN_A_PNG, Printable, can_print};
use logic::Difficulty;
use model::{Budget, Grid};
use solver::Verdict;
use syntax::{Notes, Puzzle, Section, Sheet, TableRow};

pub use self::options::{PUZZLES_PER_PAGE, Paper, PrintFormat, PrintOptions};
use crate::escaping::visible;
use crate::{Diagnostic, Outcome, verdict_diagnostic};

/// A puzzle that has been solved and rated, as far as the options and the budget go.
pub struct SearchedPuzzle {
    printable: Printable,
    row: TableRow,
    /// Why it has no single solution.
    pub diagnostic: Option<Diagnostic>,
    /// Any grid can be printed, but a booklet that lacks a solution that was asked for is not written.
    pub lacks_solution: bool,
}

pub struct PrintedFile {
    pub bytes: Vec<u8>,
    pub note: Option<&'static str>,
}

impl PrintOptions {
    /// More than so many puzzles never fit.
    pub fn most_puzzles(&self) -> usize {
        if self.format == PrintFormat::Png { MOST_PAGES_IN_A_PNG * self.per_page } else { usize::MAX }
    }

    /// Refuses puzzles that take too many pages. No page break depends on a search, so this comes before them all.
    pub fn check_length<'a>(
        &self,
        sections: impl ExactSizeIterator<Item = &'a Section>,
    ) -> Result<(), String> {
        if self.format != PrintFormat::Png {
            return Ok(());
        }
        if sections.len() <= self.most_puzzles() {
            let stand_in = |section: &Section| {
                let puzzle = section.playable_puzzle()?;
                Some((self.printable(section, puzzle, None, Some(puzzle.givens())), section.table_row()))
            };
            let stand_ins = titled(sections.filter_map(stand_in));
            let title = self.title();
            if self.booklet(title.as_deref(), stand_ins.len()).pages(&stand_ins).len() <= MOST_PAGES_IN_A_PNG
            {
                return Ok(());
            }
        }
        Err(format!(
            "a PNG holds at most {MOST_PAGES_IN_A_PNG} pages, and this needs more; write a PDF, or raise --per-page"
        ))
    }

    /// `None` if the section has no puzzle that can be played.
    pub fn search(&self, section: &Section, budget: &Budget) -> Option<SearchedPuzzle> {
        let puzzle = section.playable_puzzle()?;
        let givens = puzzle.givens();
        if let Some(problem) = section.problems.first() {
            let check = puzzle.solution_check().and_then(|check| check.values(givens.grid_shape().digits()));
            let solution = check.map(|values| Grid::from_fn(givens.rules(), |cell| values[cell]));
            let lacks_solution = self.has_solutions && solution.is_none();
            let printable = self.printable(section, puzzle, None, solution.as_ref());
            return Some(SearchedPuzzle {
                printable,
                row: section.table_row(),
                diagnostic: lacks_solution.then(|| problem.into()),
                lacks_solution,
            });
        }
        let verdict = solver::solve(givens, budget);
        let mut difficulty = None;
        if self.has_grades && matches!(verdict, Ok(Verdict::Unique(_))) && givens.blanks().next().is_some() {
            difficulty = logic::rate_unique(givens, budget).ok().map(|rating| rating.difficulty());
        }
        let solution = verdict.as_ref().ok().and_then(Verdict::solution);
        Some(SearchedPuzzle {
            printable: self.printable(section, puzzle, difficulty, solution),
            row: section.table_row(),
            diagnostic: verdict_diagnostic(puzzle, Outcome::from(&verdict)).filter(|_| !givens.is_unset()),
            lacks_solution: self.has_solutions && solution.is_none(),
        })
    }

    /// The budget can cancel it, but sets it no deadline.
    pub fn render(&self, puzzles: Vec<SearchedPuzzle>, budget: &Budget) -> Result<PrintedFile, String> {
        let puzzles = titled(puzzles.into_iter().map(|puzzle| (puzzle.printable, puzzle.row)));
        let title = self.title();
        let title = title.as_deref();
        let note = if self.format == PrintFormat::Svg { None } else { check_font(&puzzles, title)? };
        let pages = self.booklet(title, puzzles.len()).pages(&puzzles);
        let bytes = match self.format {
            PrintFormat::Pdf => drawing::to_pdf(&pages, title),
            PrintFormat::Svg => drawing::to_svg(&pages).into_bytes(),
            PrintFormat::Png => drawing::to_png(&pages, budget).ok_or("it could not be encoded")?,
        };
        Ok(PrintedFile { bytes, note })
    }

    /// On one line. `None` if that leaves nothing.
    fn title(&self) -> Option<String> {
        let words: Vec<_> = self.title.as_ref()?.split_whitespace().collect();
        Some(visible(&words.join(" "))).filter(|title| !title.is_empty())
    }

    /// A picture of one puzzle is cut to fit it.
    fn booklet<'a>(&self, title: Option<&'a str>, puzzle_count: usize) -> Booklet<'a> {
        let is_one_picture = self.format != PrintFormat::Pdf && puzzle_count == 1 && self.per_page == 1;
        Booklet {
            title,
            paper: if is_one_picture { None } else { Some(self.paper.size) },
            per_page: self.per_page,
        }
    }

    fn printable(
        &self,
        section: &Section,
        puzzle: &Puzzle,
        difficulty: Option<Difficulty>,
        solution: Option<&Grid>,
    ) -> Printable {
        let givens = puzzle.givens();
        let variant = Some(puzzle.rules().label()).filter(|words| !words.is_empty());
        // They would tell only a part, or what fog hides.
        let variant = variant.filter(|_| !puzzle.has_unknown_rules() && puzzle.uncovered().is_none());
        let (sheet, notes) = if self.has_entries {
            (Sheet::of(puzzle), section.notes())
        } else {
            (Sheet::bare(givens), Notes::default())
        };
        let solved = |grid: &Grid| Drawing::of(puzzle, Sheet { lock: Some(givens), ..Sheet::bare(grid) });
        Printable {
            title: section.title().unwrap_or_default(),
            author: section.author(),
            kinds: variant.unwrap_or_default(),
            remark: difficulty.map(|difficulty| difficulty.to_string()).unwrap_or_default(),
            drawing: Drawing::of(puzzle, sheet).with_notes(&notes, &puzzle.symbols).with_colors(&notes),
            solution: solution.filter(|_| self.has_solutions).map(solved),
        }
    }
}

/// With what the columns of their table say of them, and with their numbers.
fn titled(puzzles: impl Iterator<Item = (Printable, TableRow)>) -> Vec<Printable> {
    let mut heading = None;
    let credited = |(puzzle, row): (Printable, TableRow)| match row.credits(&mut heading) {
        Some(credits) => Printable {
            title: credits.title.unwrap_or_default(),
            author: puzzle.author.or(credits.author),
            ..puzzle
        },
        None => puzzle,
    };
    let mut all: Vec<_> = puzzles.map(credited).collect();
    numbering::number(&mut all);
    all
}

/// A rule with letters missing could mislead, and is refused. Any other missing character gets a note.
fn check_font(puzzles: &[Printable], title: Option<&str>) -> Result<Option<&'static str>, &'static str> {
    let rules = || puzzles.iter().flat_map(|puzzle| &puzzle.drawing.legend);
    if !rules().all(|text| can_print(&text.replace(|c: char| !c.is_alphanumeric(), ""))) {
        return Err("the font lacks some letters of the rules; write an SVG, which has them all");
    }
    let names = puzzles.iter().flat_map(|puzzle| puzzle.author.iter().chain([&puzzle.title]));
    if rules().chain(names).map(String::as_str).chain(title).all(can_print) {
        return Ok(None);
    }
    Ok(Some(
        "the font lacks some characters of the titles or rules, which are shown as '?'; an SVG has them all",
    ))
}
