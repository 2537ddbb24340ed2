//! The step of a hint, for others to see: as a forum's post, or as a picture.

use drawing::{Annotations, Drawing, Printable, to_png};
use logic::{Candidate, CandidateHighlight, CandidateRole, Step, Wording};
use model::rules::Ink;
use model::{Budget, Digits, Symbols};
use syntax::{Link, Puzzle, Section, Sheet, Site, print_candidates_with};

use super::steps::meanings;
use super::{Hint, words};

/// In points.
const PICTURE_SIDE: f32 = 400.0;

/// The candidate grid, with the cells of a chain lettered in their order and those of another pattern starred. An
/// elimination follows a minus. Then the step, and a link to the position.
pub(crate) fn post(section: &Section, puzzle: &Puzzle, hint: &Hint) -> String {
    // The grid is printed in the native symbols, so the words are too.
    let words = Wording { rules: puzzle.rules(), symbols: &Symbols::native(puzzle.shape().digits()) };
    let (step, candidates) = (hint.step(), hint.candidates(puzzle));
    let explanation = words.explanation(step, &candidates);
    let signs = signs(&explanation.highlights, step, candidates.len());
    let sheet = Sheet { marks: &candidates, ..Sheet::bare(&puzzle.grid) };
    let grid = print_candidates_with(sheet, &|cell| {
        let gone = step.eliminated().filter(|gone| gone.cell == cell).map(|gone| gone.value);
        (signs[cell], gone.collect::<Digits>())
    });
    let title = step.technique.title();
    let told = match words.eureka(step) {
        Some(eureka) => format!("{title}: {eureka}"),
        None => format!("{title} => {}\n{}", words.noted(&step.conclusions), explanation.lines.join("\n")),
    };
    let link = Link { marks: &candidates, ..section.link(puzzle, true) };
    // SudokuPad would drop the entries.
    format!("{grid}\n{told}\n\n{}\n", link.address(Site::FPuzzles).unwrap_or_default())
}

/// For each cell: a letter for its place in a chain, a star if it has any other part, or nothing.
fn signs(lit: &[CandidateHighlight], step: &Step, cell_count: usize) -> Vec<Option<char>> {
    let (mut signs, mut letters) = (vec![None; cell_count], 'a'..='z');
    for node in
        lit.chunk_by(|a, b| (a.order, a.part) == (b.order, b.part)).filter(|node| node[0].order.is_some())
    {
        let cells: Vec<_> = node.iter().map(|lit| lit.cell).filter(|&cell| signs[cell].is_none()).collect();
        let letter = cells.first().and_then(|_| letters.next());
        cells.into_iter().for_each(|cell| signs[cell] = letter);
    }
    step.pattern_cells().into_iter().for_each(|cell| signs[cell] = signs[cell].or(Some('*')));
    signs
}

/// A PNG file, with the reason below the grid.
pub(crate) fn picture(section: &Section, puzzle: &Puzzle, hint: &Hint, budget: &Budget) -> Option<Vec<u8>> {
    let (words, step, candidates) = (words(puzzle), hint.step(), hint.candidates(puzzle));
    let ink = |part| match part {
        CandidateRole::On | CandidateRole::Pattern => Ink::Green,
        CandidateRole::Off => Ink::Blue,
        CandidateRole::Both => Ink::Purple,
        CandidateRole::Extra => Ink::Yellow,
    };
    let whole = section.puzzle.as_ref()?;
    let mut annotations =
        Annotations::on(Drawing::of(whole, Sheet { marks: &candidates, ..Sheet::of(whole) }));
    for (from, to, is_strong) in step.links(puzzle.rules()) {
        annotations.link((&from.cells, from.value), (&to.cells, to.value), is_strong);
    }
    let explanation = words.explanation(step, &candidates);
    for CandidateHighlight { cell, value, part, order } in explanation.highlights {
        annotations.ring(cell, value, ink(part), order);
    }
    for fact in &step.conclusions {
        let Candidate { cell, value } = fact.candidate;
        if fact.is_true {
            annotations.ring(cell, value, Ink::Green, None)
        } else {
            annotations.strike(cell, value)
        }
    }
    let mut drawing = annotations.finished();
    let mut lines = explanation.lines;
    lines.extend(meanings(words.terms(step)));
    // The spaces let a long chain wrap.
    drawing
        .legend
        .extend(lines.into_iter().chain(words.eureka(step).map(|eureka| eureka.replace('-', " - "))));
    let (title, remark) = (step.technique.title().to_owned(), section.title().unwrap_or_default());
    let printable = Printable { title, kinds: String::new(), remark, author: None, drawing, solution: None };
    to_png(&[printable.picture(PICTURE_SIDE)], budget)
}
