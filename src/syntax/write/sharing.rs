//! The text that sends a puzzle to another player: as it was set, locked, and with nothing else of its file.

use model::{Grid, Symbols};

use super::print::{Layout, Sheet, lock_header, spelt_grid};
use crate::{Problem, Puzzle, Reader, Section, SolutionCheck, split_lines};

impl Section {
    /// The puzzle, if its cells and headers are all that the text says of it. Otherwise its fault, if there is one.
    pub(crate) fn puzzle_to_share(&self) -> Result<&Puzzle, Option<&Problem>> {
        let is_whole = |puzzle: &&Puzzle| self.problems.is_empty() || puzzle.has_unknown_rules();
        self.readable_puzzle().filter(is_whole).ok_or(self.problems.first())
    }

    /// The `solution` serves a puzzle that has no solution check. `Err` says why no text would be the same puzzle.
    pub fn text_to_share(&self, solution: Option<&Grid>) -> Result<String, String> {
        let cause = |problem: Option<&Problem>| problem.map_or(crate::NO_PUZZLE, |it| &it.message).to_owned();
        let puzzle = self.puzzle_to_share().map_err(cause)?;
        self.link(puzzle, false).refuse_losses()?;
        let puzzle = puzzle.locked();
        let check = puzzle.solution_check().cloned().or(solution.map(SolutionCheck::of));
        let credits = [("title", self.whole_title()), ("author", self.author())];
        let credits = credits.into_iter().filter_map(|(key, value)| Some(format!("# {key}: {}\n", value?)));
        let credits = String::from_iter(credits);
        let headers = puzzle.headers_without_check()
            + &check.map(|check| format!("# {}\n", check.header())).unwrap_or_default();
        let givens = puzzle.givens();
        let in_letters = match &puzzle.symbols {
            symbols @ Symbols::Alphabet(alphabet) if *symbols != Symbols::native(puzzle.shape().digits()) => {
                Some(format!("# symbols: {alphabet}\n{}{}", lock_header(givens), spelt_grid(givens, symbols)))
            }
            _ => None,
        };
        let in_digits = Layout::Grid.print_without_rules(Sheet { lock: Some(givens), ..Sheet::bare(givens) });
        // Without a `variant` header, a title such as "Killer" is a sign of further rules.
        let texts = |grid| ["", "# variant: classic\n"].map(|word| format!("{credits}{word}{headers}{grid}"));
        let mut texts = in_letters.into_iter().chain([in_digits]).flat_map(texts);
        texts
            .find(|text| reads_as(text, &puzzle))
            .ok_or_else(|| "this puzzle would not read back the same from a link".to_owned())
    }
}

fn reads_as(text: &str, puzzle: &Puzzle) -> bool {
    let section = Reader::new(split_lines(text), 0).next().unwrap_or_default();
    section.puzzle_to_share().is_ok_and(|read| {
        read.lock.as_ref() == Some(puzzle.givens())
            && read.grid == *puzzle.givens()
            && read.has_unknown_rules() == puzzle.has_unknown_rules()
            && read.suspicion().is_none()
            && read.presentation().cosmetics == puzzle.presentation().cosmetics
    })
}
