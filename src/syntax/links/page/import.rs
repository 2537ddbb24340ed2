//! Reads the text in a link to the page as any text is read, and takes its one puzzle.

use std::ops::Range;

use model::rules::{Rule, Rules};

use super::fragment::Fragment;
use crate::lex::line::Kind;
use crate::links::import::{Guess, Import, Refused};
use crate::variant::Packing;
use crate::{Line, Problem, Puzzle, Reader, Section, split_lines};

pub(crate) const NO_PUZZLE_IN_LINK: &str = "the text in this link has no puzzle; copy all of it, on one line";
const SEVERAL_PUZZLES: &str =
    "the text in this link has several puzzles; open it in a browser, and copy the text from there";
const NESTED: &str =
    "the text in this link has another link to the page; open it in a browser, and copy that one";

/// Whether the line has a link of this form, whatever is in it.
pub(crate) fn has_page_link(line: &Line) -> bool {
    !matches!(line.kind, Kind::Comment | Kind::Header) && Fragment::find(line.code()).is_some()
}

/// The first link that starts at the byte `from` or later, and its bytes.
pub(crate) fn find(line: &Line, from: usize) -> Option<(Range<usize>, Result<Import, Refused>)> {
    let (bytes, fragment) = Fragment::find(line.code().get(from..)?)?;
    let import = match (&fragment, fragment.text()) {
        // Cells that stand plainly in an address are a puzzle on one line, which can be played in place.
        (Fragment::Plain(data), _) if !data.contains('%') && matches!(line.kind, Kind::Record(_)) => {
            return None;
        }
        // Other sites have a `#text=` too, but with a few words.
        (Fragment::Plain(data), Err(_)) if !data.to_ascii_uppercase().contains("%0A") => return None,
        (_, Err(refused)) => Err(refused),
        (_, Ok(text)) => match only_puzzle(&text) {
            Some(import) => import,
            None if matches!(fragment, Fragment::Plain(_)) && !text.contains('\n') => return None,
            None => Err(Refused::damaged(NO_PUZZLE_IN_LINK)),
        },
    };
    Some((from + bytes.start..from + bytes.end, import))
}

/// `None` if the text has no puzzle, not even a damaged one.
fn only_puzzle(text: &str) -> Option<Result<Import, Refused>> {
    if split_lines(text).any(|line| line.contains('/') && has_page_link(&Line::new(0, line))) {
        return Some(Err(Refused::damaged(NESTED)));
    }
    let mut sections = Reader::new(split_lines(text), 0).filter(|section| section.puzzle_lines.is_some());
    let first = sections.next()?;
    if sections.next().is_some() {
        return Some(Err(Refused::unsupported(SEVERAL_PUZZLES)));
    }
    Some(first.puzzle_to_share().map_err(refused).map(|puzzle| import(&first, &puzzle.locked())))
}

fn refused(problem: Option<&Problem>) -> Refused {
    problem.map_or(Refused::damaged(NO_PUZZLE_IN_LINK), |Problem { kind, span, message }| {
        Refused::of_kind(*kind, format!("in line {} of this link's text, {message}", span.line + 1))
    })
}

fn import(section: &Section, puzzle: &Puzzle) -> Import {
    let listed = |rules: &Rules| Vec::<Rule>::from_iter(rules.variant_rules.iter().cloned());
    let mut import = Import::of_shape(puzzle.shape().clone());
    (import.givens, import.values) = (puzzle.givens().cells().to_vec(), puzzle.grid.cells().to_vec());
    import.marks.clone_from(&puzzle.marks);
    (import.rules, import.presentation) = (listed(puzzle.rules()), puzzle.presentation().clone());
    import.solution_check = puzzle.solution_check().cloned();
    import.unread_headers = puzzle.unread_headers();
    import.packing = Packing {
        title: section.whole_title(),
        author: section.author(),
        prose: puzzle.prose().to_vec(),
        notes: section.notes(),
        ..puzzle.packing().cloned().unwrap_or_default()
    };
    import.is_our_own = puzzle.suspicion().is_none();
    // Rules that may be too few, or only guessed, still have to prove themselves.
    if let Some(suspicion) = puzzle.suspicion() {
        let mut guess = Guess { rules: Vec::new(), presentation: import.presentation.clone() };
        if let Some((sure, statement)) = &suspicion.without_guesses {
            guess.rules = std::mem::replace(&mut import.rules, listed(sure));
            guess.rules.retain(|rule| sure.variant_rules.binary_search(rule).is_err());
            import.presentation.clone_from(&statement.presentation);
        }
        import.guess = Some(guess);
    }
    import
}
