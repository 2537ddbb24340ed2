//! `convert`: the same puzzles in another layout, as links, or in minlex form.

use std::sync::LazyLock;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use ide::escaping::visible_remarks;
use ide::{link_to, page_link_to};
use model::Grid;
use model::equivalence::minlex;
use syntax::{Layout, Line, PageAddress, Puzzle, Repeats, Sheet, Site, lock_header, split_lines};

use crate::input::files::Files;
use crate::input::{Input, JSON_LACKS_RULES};
use crate::options::{SearchOptions, layout_choice};
use crate::output::answers::Answers;
use crate::output::{Report, Status, tell};

#[derive(Args)]
pub(crate) struct Convert {
    /// How to write the puzzles
    #[arg(long, value_name = "LAYOUT")]
    to: OutputFormat,
    /// Leave out the player's entries and pencil marks
    #[arg(long)]
    givens: bool,
    /// The address of the web page, for `--to page`
    #[arg(long, value_name = "ADDRESS", required_if_eq("to", "page"))]
    page_address: Option<PageAddress>,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    files: Files,
}

#[derive(Clone, Copy, PartialEq)]
enum OutputFormat {
    Layout(Layout),
    Link(Site),
    Page,
    Minlex,
}

impl ValueEnum for OutputFormat {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<OutputFormat>> = LazyLock::new(|| {
            Layout::ALL
                .map(OutputFormat::Layout)
                .into_iter()
                .chain([Site::FPuzzles, Site::SudokuPad, Site::SudokuMaker].map(OutputFormat::Link))
                .chain([OutputFormat::Page, OutputFormat::Minlex])
                .collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Layout(layout) => Some(layout_choice(*layout)),
            Self::Link(Site::FPuzzles) => {
                Some(PossibleValue::new("fpuzzles").help("A link to f-puzzles for each puzzle"))
            }
            Self::Link(Site::SudokuPad) => {
                Some(PossibleValue::new("sudokupad").help("A link to SudokuPad for each puzzle"))
            }
            Self::Link(Site::SudokuMaker) => {
                Some(PossibleValue::new("sudokumaker").help("A link to Sudoku Maker for each puzzle"))
            }
            Self::Page => Some(
                PossibleValue::new("page").help("A link to the web page at --page-address for each puzzle"),
            ),
            Self::Minlex => {
                Some(PossibleValue::new("minlex").help("A line for each 9x9, the same for all its disguises"))
            }
        }
    }
}

impl Convert {
    pub fn link_to_grid(link: String, search: SearchOptions) -> Self {
        Self {
            to: OutputFormat::Layout(Layout::Grid),
            givens: false,
            page_address: None,
            search,
            files: Files { paths: vec![link.into()] },
        }
    }

    pub fn run(self) -> Status {
        let Self { to, givens, page_address, search, files } = self;
        if page_address.is_some() && to != OutputFormat::Page {
            tell("error: --page-address is only for --to page\n");
            return Status::Unusable;
        }
        let answer = move |answers: &mut Answers, repeats: &Repeats| match to {
            OutputFormat::Layout(Layout::Line) | OutputFormat::Minlex => {
                for repeat in repeats.iter() {
                    let least = (to == OutputFormat::Minlex).then(|| minlex(repeat.cells));
                    answers.write_cells(repeat, least.as_ref().unwrap_or(repeat.cells));
                    answers.text.push(b'\n');
                }
            }
            OutputFormat::Layout(Layout::Json) => {
                for repeat in repeats.iter() {
                    let printed = Layout::Json.print_without_rules(Sheet::bare(&Grid::classic(repeat.cells)));
                    answers.write_bare(repeat, printed.as_bytes());
                }
            }
            _ => answers.defer_all(repeats),
        };
        files.process_in_batches(search, std::io::stdout(), answer, move |inputs| {
            let report = |input: &Input| match to {
                OutputFormat::Layout(layout) if layout.holds_headers() => {
                    input.in_article(report(input, layout, givens))
                }
                OutputFormat::Layout(layout) => report(input, layout, givens),
                OutputFormat::Link(site) => link(input, site, givens, search),
                OutputFormat::Page => {
                    page_link(input, page_address.as_ref().expect("clap requires it"), givens, search)
                }
                OutputFormat::Minlex => least_form(input),
            };
            inputs.iter().map(report).collect()
        })
    }
}

fn least_form(input: &Input) -> Report {
    match input
        .section
        .sound_puzzle()
        .filter(|puzzle| puzzle.is_classic())
        .and_then(|puzzle| puzzle.givens().as_classic())
    {
        Some(cells) => input.printed(Layout::Line, Sheet::bare(&Grid::classic(&minlex(cells)))),
        None => {
            let (mut report, note) = (
                report(input, Layout::Line, true),
                "only a classic 9x9 has a minlex form, so other puzzles are printed as they stand",
            );
            report.notes.extend(input.section.readable_puzzle().map(|_| note));
            report
        }
    }
}

fn link(input: &Input, site: Site, has_only_givens: bool, search: SearchOptions) -> Report {
    let Some(puzzle) = input.section.readable_puzzle() else { return input.unsolved() };
    let (link, note) = link_to(&input.section, puzzle, !has_only_givens, &search.budget());
    link_report(input, puzzle, link.address(site).map(|address| (address, [note, link.note(site)])))
}

fn page_link(input: &Input, page: &PageAddress, has_only_givens: bool, search: SearchOptions) -> Report {
    let Some(puzzle) = input.section.readable_puzzle() else { return input.unsolved() };
    let loses_work = !has_only_givens && (puzzle.has_work() || !input.section.notes().is_empty());
    let loss = loses_work
        .then_some("a link to the page leaves out entries, pencil marks and a player's other notes");
    let link = page_link_to(&input.section, puzzle, page, &search.budget());
    link_report(input, puzzle, link.map(|(address, note)| (address, [note, loss])))
}

type Notes = [Option<&'static str>; 2];

fn link_report(input: &Input, puzzle: &Puzzle, link: Result<(String, Notes), String>) -> Report {
    match link {
        Ok((address, notes)) => Report {
            result: address + "\n",
            notes: notes.into_iter().flatten().collect(),
            ..Report::default()
        },
        Err(cause) => Report { result: "invalid\n".to_owned(), ..input.refusal(puzzle, &cause) },
    }
}

fn report(input: &Input, layout: Layout, has_only_givens: bool) -> Report {
    let section = &input.section;
    let Some(puzzle) = section.readable_puzzle() else {
        let mut report = input.unsolved();
        if layout != Layout::Line {
            let is_afterword =
                layout.holds_headers() && section.puzzle_lines.is_none() && section.problems.is_empty();
            report.result =
                if is_afterword { visible_remarks(&section.afterword_as_remarks()) } else { String::new() };
        }
        return report;
    };
    if layout == Layout::Json && !puzzle.is_classic() {
        return input.refusal(puzzle, JSON_LACKS_RULES);
    }
    let cells = if has_only_givens { Sheet::bare(puzzle.givens()) } else { Sheet::of(puzzle) };
    let lock = puzzle.stated_lock();
    // Without its givens, the entries of a played puzzle would pass for more of them, and its fog would lift.
    let has_fog = puzzle.presentation().fog.is_some();
    let kept_lock = lock.filter(|&givens| {
        layout.is_bare() && (has_fog || (givens != cells.grid && section.has_lock_header()))
    });
    let sheet = Sheet { lock: lock.filter(|_| kept_lock.is_none()), ..cells };
    let mut report = input.printed(layout, sheet);
    if has_only_givens && layout.holds_headers() {
        report.result =
            split_lines(&report.result).filter(|line| !Line::new(0, line.clone()).is_work()).collect();
    }
    if layout.is_bare() {
        let lock = kept_lock.map(lock_header).unwrap_or_default();
        report.result.insert_str(0, &(visible_remarks(&puzzle.rule_headers()) + &lock));
    }
    if !has_only_givens
        && (puzzle.has_marks() || !section.notes().corner_marks.is_empty())
        && !layout.holds_marks()
    {
        report.notes.push("this layout cannot hold pencil marks, so they are left out");
    }
    if layout.is_bare() && sheet.lock.is_some_and(|givens| givens != sheet.grid) {
        report.notes.push("this layout cannot tell entries from givens; --givens leaves the entries out");
    }
    report
}
