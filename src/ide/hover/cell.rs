//! What the cell at the cursor has to show: its hover, its completions and the cells that go with it.

use generator::setter::clues::{UniqueValues, values_for_one_solution};
use model::rules::{Cells, Rule};
use model::{Budget, Digits};
use syntax::{Edit, Point, Puzzle, Section, Span};

use crate::diagnostics::verdict::{Outcome, short_search};
use crate::spoilers::is_plainly_being_set;

const MOST_RULES_NAMED: usize = 12;

pub struct CellAt<'a> {
    section: &'a Section,
    /// Under the rules that a player may be told of, if there are any.
    puzzle: &'a Puzzle,
    cell: usize,
    pub span: Span,
}

impl<'a> CellAt<'a> {
    pub fn new(section: &'a Section, point: Point) -> Option<Self> {
        let puzzle = section.puzzle.as_ref().map(|puzzle| puzzle.known().unwrap_or(puzzle))?;
        let cell = puzzle.cell_at(point)?;
        Some(Self {
            section,
            puzzle,
            cell,
            span: puzzle.spans_of(cell).find(|span| span.line == point.line && span.end >= point.offset)?,
        })
    }

    fn value(&self) -> u8 {
        self.puzzle.grid.cells()[self.cell]
    }

    /// Plain text. It tells no digit of a puzzle's one solution.
    pub fn hover(&self, budget: &Budget) -> String {
        let rules = self.puzzle.rules();
        let own = rules
            .in_order()
            .filter(|rule| self.may_name(rule))
            .filter(|rule| rule.kind.cells != Cells::Map && rules.cells_of(rule).contains(&self.cell));
        own.take(MOST_RULES_NAMED)
            .fold(self.contents(budget), |hover, rule| hover + "\n" + &rule.name(&rules.shape))
    }

    /// A rule's name has all its cells, and fog may cover some of them.
    fn may_name(&self, rule: &Rule) -> bool {
        self.section.puzzle.as_ref().is_some_and(|whole| whole.is_in_sight(rule))
    }

    fn contents(&self, budget: &Budget) -> String {
        let (puzzle, name) = (self.puzzle, self.puzzle.shape().cell_name(self.cell));
        let list = |values: Digits| match values
            .iter()
            .map(|value| puzzle.symbols.spell(value))
            .collect::<Vec<_>>()
            .join(" ")
        {
            listed if listed.is_empty() => "none".to_owned(),
            listed => listed,
        };
        let is_unlocked = puzzle.lock.is_none() && self.section.sound_puzzle().is_some();
        // A digit in the cell may be a player's guess, so it is the other clues that count.
        let is_being_set = || {
            let others = puzzle.grid.with(self.cell, 0);
            is_plainly_being_set(puzzle, Outcome::of(&others, &short_search(puzzle.shape(), budget)))
        };
        if self.value() != 0 {
            let kind =
                if puzzle.lock.is_none() || puzzle.is_locked_given(self.cell) { "given" } else { "entry" };
            let mut hover = format!("{name}: {kind} {}", puzzle.symbols.spell(self.value()));
            if is_unlocked && is_being_set() {
                let tried =
                    values_for_one_solution(&puzzle.grid, self.cell, &short_search(puzzle.shape(), budget));
                hover += &describe_unique_values(&tried, list);
            }
            return hover;
        } else if puzzle.has_unknown_rules() {
            return format!("{name}: its candidates depend on rules that are not known");
        }
        let mut hover = format!("{name}: candidates {}", list(puzzle.grid.candidates(self.cell)));
        if is_unlocked && is_being_set() {
            let found =
                solver::true_candidates(&puzzle.grid, self.cell, &short_search(puzzle.shape(), budget));
            hover += &format!("\nIn some solution: {}", found.map_or("not found in time".to_owned(), list));
        }
        hover
    }

    /// A label and an edit for each candidate of a blank.
    pub fn completions(&self) -> Vec<(String, Edit)> {
        let candidates = if self.value() == 0 && !self.puzzle.has_unknown_rules() {
            self.puzzle.grid.candidates(self.cell)
        } else {
            Digits::NONE
        };
        let line = self.section.line(self.span.line).body();
        // Marks are wider than a value, and the rest of the row stays where it is.
        let room =
            if line[self.span.end..].starts_with(' ') { line[self.span.bytes()].chars().count() } else { 0 };
        let written = |value| format!("{:room$}", self.puzzle.written(self.cell, value));
        candidates
            .iter()
            .map(|value| (self.puzzle.symbols.spell(value), Edit::new(self.span, written(value))))
            .collect()
    }

    pub fn text(&self) -> &str {
        &self.section.line(self.span.line).text[self.span.bytes()]
    }

    /// Every cell with the same value, or for a blank the cells that it sees; and the text of its rules.
    pub fn related(&self) -> Vec<Span> {
        let grid = &self.puzzle.grid;
        let peers = if self.puzzle.has_unknown_rules() { &[] } else { grid.rules().peers(self.cell) };
        let sees = |other: usize| other == self.cell || peers.contains(&other);
        let is_related = |&other: &usize| {
            if self.value() == 0 { sees(other) } else { grid.cells()[other] == self.value() }
        };
        let written = self.puzzle.statement.iter().flat_map(|statement| &statement.written);
        let own = written.filter(|written| {
            self.may_name(&written.rule) && grid.rules().cells_of(&written.rule).contains(&self.cell)
        });
        let cells = (0..grid.cells().len()).filter(is_related).flat_map(|other| self.puzzle.spans_of(other));
        own.flat_map(|written| written.spans.iter().copied()).chain(cells).collect()
    }
}

/// "None" is said only when every digit was settled.
fn describe_unique_values(tried: &UniqueValues, list: impl Fn(Digits) -> String) -> String {
    let mut lines = String::new();
    if tried.unsettled.is_empty() || !tried.found.is_empty() {
        lines += &format!("\nOne solution with: {}", list(tried.found));
    }
    if !tried.unsettled.is_empty() {
        lines += &format!("\nNot known in time to give one solution: {}", list(tried.unsettled));
    }
    lines
}

#[cfg(test)]
mod tests {
    use testing::{PUZZLE, unlimited};

    use super::*;
    use crate::testing::picture::editor;

    const ROWS: &str = "\n3412\n..43\n4321\n";

    #[test]
    fn hover_names_the_cell_and_spoils_no_locked_puzzle() {
        let hover = |picture: String| editor(&picture).at_cell(|cell| cell.hover(&unlimited()));
        assert_eq!(
            hover("‸....\n1...\n.2..\n...3\n".into()).unwrap(),
            "r1c1: candidates 2 3 4\nIn some solution: 2"
        );
        let locked = |row: &str| hover(format!("# givens: ..343412..434321\n{row}{ROWS}")).unwrap();
        assert_eq!(
            [locked("1‸.34"), locked("‸1.34"), locked("1.‸34")],
            ["r1c2: candidates 2", "r1c1: entry 1", "r1c3: given 3"]
        );
        assert_eq!(hover(format!("# ‸title\n..34{ROWS}")), None);
    }

    #[test]
    fn hover_on_a_clue_tells_the_digits_that_give_one_solution() {
        let hover = |picture: &str| editor(picture).at_cell(|cell| cell.hover(&unlimited())).unwrap();
        assert_eq!(hover(&format!("‸1.34{ROWS}")), "r1c1: given 1\nOne solution with: 1 2");
        assert_eq!(hover(&format!("‸3.34{ROWS}")), "r1c1: given 3\nOne solution with: 1 2");
        assert_eq!(hover(&format!("..‸34{ROWS}")), "r1c3: given 3\nOne solution with: none");
    }

    #[test]
    fn hover_spoils_no_unlocked_puzzle_with_one_solution() {
        let hover = |picture: &str| editor(picture).at_cell(|cell| cell.hover(&unlimited())).unwrap();
        assert_eq!(hover(&format!("‸{PUZZLE}")), "r1c1: candidates 7 8");
        assert_eq!(hover(&format!("‸8{}", &PUZZLE[1..])), "r1c1: given 8");
    }

    #[test]
    fn hover_on_a_clue_names_what_it_had_no_time_for() {
        let lines = |found| {
            let first = |values: Digits| values.iter().next().unwrap().to_string();
            describe_unique_values(&UniqueValues { found, unsettled: Digits::only(2) }, first)
        };
        let unsettled = "\nNot known in time to give one solution: 2";
        assert_eq!(lines(Digits::NONE), unsettled);
        assert_eq!(lines(Digits::only(1)), format!("\nOne solution with: 1{unsettled}"));
    }

    #[test]
    fn hover_without_time_claims_nothing() {
        let spent = model::Budget::new(std::time::Duration::ZERO);
        assert_eq!(
            editor(&format!("‸1.34{ROWS}")).at_cell(|cell| cell.hover(&spent)).unwrap(),
            "r1c1: given 1"
        );
    }

    #[test]
    fn completion_offers_the_candidates_of_a_blank() {
        let offered = |row: &str| {
            editor(&format!("{row}{ROWS}"))
                .at_cell(|cell| cell.completions().into_iter().map(|(_, edit)| edit.text).collect::<Vec<_>>())
                .unwrap()
        };
        assert_eq!(offered("‸..34"), ["1", "2"]);
        assert_eq!(offered("‸{12} . 3 4"), ["1   ", "2   "]);
        assert_eq!(offered("..‸34"), [""; 0]);
    }

    #[test]
    fn a_digit_lights_up_its_like_and_a_blank_what_it_sees() {
        let lit = |row: &str| {
            editor(&format!("{row}{ROWS}"))
                .at_cell(|cell| {
                    cell.related().iter().map(|span| 4 * span.line + span.start).collect::<Vec<_>>()
                })
                .unwrap()
        };
        assert_eq!(lit("..‸34"), [2, 4, 11, 13]);
        assert_eq!(lit("‸..34"), [0, 1, 2, 3, 4, 5, 8, 12]);
    }
}
