//! Diagnostics. Those that need no search are made here, and the others in the files beside this one.

pub(crate) mod advisories;
pub(crate) mod duplicate;
pub(crate) mod faults;
pub(crate) mod mistakes;
pub(crate) mod verdict;

use std::collections::BTreeMap;

use model::Conflict;
use model::phrases::listed;
use syntax::{Doubt, Problem, ProblemKind, Puzzle, Section, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Conflict,
    Syntax,
    Limit,
    Unsupported,
    DoubtfulHeader,
    NoSolution,
    MultipleSolutions,
    Undecided,
    GivenChanged,
    WrongEntry,
    WrongMarks,
    RedundantClue,
    RedundantRule,
    Duplicate,
    Highlight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Information,
    Hint,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Information => "information",
            Self::Hint => "hint",
        }
    }
}

impl Code {
    pub fn name(self) -> &'static str {
        match self {
            Self::Conflict => "conflict",
            Self::Syntax => "syntax",
            Self::Limit => "limit",
            Self::Unsupported => "unsupported",
            Self::DoubtfulHeader => "doubtful-header",
            Self::NoSolution => "no-solution",
            Self::MultipleSolutions => "multiple-solutions",
            Self::Undecided => "undecided",
            Self::GivenChanged => "given-changed",
            Self::WrongEntry => "wrong-entry",
            Self::WrongMarks => "wrong-marks",
            Self::RedundantClue => "redundant-clue",
            Self::RedundantRule => "redundant-rule",
            Self::Duplicate => "duplicate",
            Self::Highlight => "highlight",
        }
    }

    pub fn severity(self) -> Severity {
        match self {
            Self::Conflict | Self::Syntax | Self::Limit | Self::GivenChanged => Severity::Error,
            Self::Unsupported
            | Self::DoubtfulHeader
            | Self::NoSolution
            | Self::WrongEntry
            | Self::WrongMarks => Severity::Warning,
            Self::MultipleSolutions | Self::Duplicate | Self::Highlight => Severity::Information,
            Self::Undecided | Self::RedundantClue | Self::RedundantRule => Severity::Hint,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub code: Code,
    pub span: Span,
    pub message: String,
    pub related: Vec<(Span, String)>,
}

impl Diagnostic {
    pub fn new(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self { code, span, message: message.into(), related: Vec::new() }
    }

    pub(crate) fn with_lines(&self, renumber: impl Fn(usize) -> usize) -> Self {
        let mut moved = self.clone();
        let spans = moved.related.iter_mut().map(|(span, _)| span).chain([&mut moved.span]);
        spans.for_each(|span| span.line = renumber(span.line));
        moved
    }
}

impl From<&Problem> for Diagnostic {
    fn from(problem: &Problem) -> Self {
        let code = match problem.kind {
            ProblemKind::Syntax => Code::Syntax,
            ProblemKind::Limit => Code::Limit,
            ProblemKind::Unsupported => Code::Unsupported,
        };
        Self::new(code, problem.span, &problem.message)
    }
}

impl From<&Doubt> for Diagnostic {
    fn from(doubt: &Doubt) -> Self {
        Self::new(Code::DoubtfulHeader, doubt.span, &doubt.message)
    }
}

/// In reading order.
pub fn immediate_diagnostics(section: &Section) -> Vec<Diagnostic> {
    let of_cells = section
        .puzzle
        .iter()
        .flat_map(|puzzle| changed_givens(puzzle, section).chain(conflicts(puzzle)).chain(breaches(puzzle)));
    let mut all: Vec<_> = section.problems.iter().map(Diagnostic::from).chain(of_cells).collect();
    // A cell that is written twice is marked in both places.
    for (puzzle, &(cell, span)) in
        section.puzzle.iter().flat_map(|puzzle| puzzle.twins.iter().map(move |twin| (puzzle, twin)))
    {
        let own = all.iter().filter(|diagnostic| {
            diagnostic.code != Code::Syntax && Some(diagnostic.span) == puzzle.spans[cell]
        });
        all.extend(Vec::from_iter(own.map(|diagnostic| Diagnostic { span, ..diagnostic.clone() })));
    }
    all.extend(section.doubts.iter().map(Diagnostic::from));
    all.sort_by_key(|diagnostic| diagnostic.span);
    // All the cells of a link have one place.
    all.dedup_by(|a, b| (a.span, &a.message) == (b.span, &b.message));
    if let Some(other) = section.puzzle.as_ref().and_then(|puzzle| puzzle.other_reading.as_ref()) {
        all.iter_mut().for_each(|diagnostic| diagnostic.message += &other.to_string());
    }
    all
}

fn changed_givens(puzzle: &Puzzle, section: &Section) -> impl Iterator<Item = Diagnostic> {
    let changed = (0..puzzle.spans.len()).filter(|&cell| puzzle.is_changed_given(cell));
    changed.filter_map(|cell| {
        let span =
            puzzle.spans[cell].filter(|&span| section.problems.iter().all(|problem| problem.span != span))?;
        Some(Diagnostic::new(Code::GivenChanged, span, faults::what_was_given(puzzle, cell)))
    })
}

/// One diagnostic for each clashing cell, however many groups it clashes in.
fn conflicts(puzzle: &Puzzle) -> Vec<Diagnostic> {
    let all: Vec<Conflict> = puzzle.conflicts().collect();
    let mut by_cell = BTreeMap::<usize, Vec<&Conflict>>::new();
    for conflict in &all {
        conflict.cells.iter().for_each(|&cell| by_cell.entry(cell).or_default().push(conflict));
    }
    let diagnostic = |(cell, conflicts): (usize, Vec<&Conflict>)| {
        let symbol = puzzle.symbols.spell(puzzle.grid.cells()[cell]);
        let mut partners: Vec<usize> =
            conflicts.iter().flat_map(|conflict| &conflict.cells).copied().collect();
        partners.retain(|&partner| partner != cell);
        partners.sort_unstable();
        partners.dedup();
        let link = |partner: usize| {
            Some((
                puzzle.spans[partner]?,
                format!("{symbol} is also in {}", puzzle.shape().cell_name(partner)),
            ))
        };
        let rules = conflicts.iter().filter_map(|conflict| link_to_rule(puzzle, conflict.group.rule?));
        let mut related: Vec<_> = partners.into_iter().filter_map(link).chain(rules).collect();
        related.dedup();
        Some(Diagnostic {
            related,
            ..Diagnostic::new(Code::Conflict, puzzle.place_of(cell)?, describe_conflicts(&symbol, &conflicts))
        })
    };
    by_cell.into_iter().filter_map(diagnostic).collect()
}

/// One diagnostic for each cell of each.
fn breaches(puzzle: &Puzzle) -> impl Iterator<Item = Diagnostic> {
    puzzle.breaches().into_iter().flat_map(move |breach| {
        let related = Vec::from_iter(link_to_rule(puzzle, breach.rule));
        breach.cells.into_iter().filter_map(|cell| puzzle.place_of(cell)).map(move |span| Diagnostic {
            related: related.clone(),
            ..Diagnostic::new(Code::Conflict, span, &breach.message)
        })
    })
}

fn link_to_rule(puzzle: &Puzzle, index: usize) -> Option<(Span, String)> {
    let rule = &puzzle.known()?.rules().variant_rules[index];
    Some((puzzle.statement.as_ref()?.place_of(rule)?, format!("the {}", rule.kind.noun())))
}

/// Such as `5 appears twice in row 3 and twice in box 1`.
pub(crate) fn describe_conflicts(symbol: &str, conflicts: &[&Conflict]) -> String {
    let place = |conflict: &&Conflict| match conflict.cells.len() {
        2 => format!("twice in {}", conflict.group),
        count => format!("{count} times in {}", conflict.group),
    };
    let mut places: Vec<_> = conflicts.iter().map(place).collect();
    places.dedup();
    format!("{symbol} appears {}", listed(places, "and"))
}

#[cfg(test)]
mod tests {
    use testing::{PUZZLE, SOLUTION, framed};

    use crate::testing::picture::diagnosed;

    #[test]
    fn good_puzzles_and_empty_grids_show_nothing() {
        for text in [&framed(PUZZLE), SOLUTION, &".".repeat(81), "", "# just a comment\n"] {
            assert_eq!(diagnosed(text), "");
        }
    }

    #[test]
    fn exactly_the_clashing_cells_are_marked() {
        assert_eq!(
            diagnosed("1 1 . 1\n. . . .\n. . 2 .\n1 . . .\n"),
            "\
1 1 . 1
^ conflict: 1 appears 3 times in row 1, twice in column 1 and twice in box 1 (1 is also in r1c2; 1 is also in r1c4; 1 is also in r4c1)
1 1 . 1
  ^ conflict: 1 appears 3 times in row 1 and twice in box 1 (1 is also in r1c1; 1 is also in r1c4)
1 1 . 1
      ^ conflict: 1 appears 3 times in row 1 (1 is also in r1c1; 1 is also in r1c2)
1 . . .
^ conflict: 1 appears twice in column 1 (1 is also in r1c1)
"
        );
    }

    #[test]
    fn other_rows_keep_their_conflicts_beside_syntax_errors() {
        assert_eq!(
            diagnosed("| 2 % | . . |\n| . . | . |\n| . . | . . |\n| 2 . | . . |\n"),
            "\
| 2 % | . . |
  ^ conflict: 2 appears twice in column 1 (2 is also in r4c1)
| 2 % | . . |
    ^ syntax: '%' is not a value in this 4x4 grid; use 1-4, or '.' for a blank
| . . | . |
^^^^^^^^^^^ syntax: row 2 has 3 cells; it needs 4
| 2 . | . . |
  ^ conflict: 2 appears twice in column 1 (2 is also in r1c1)
"
        );
    }

    #[test]
    fn a_missing_row_invents_no_box_conflicts() {
        assert_eq!(
            diagnosed("1...\n.1..\n....\n"),
            "....\n^^^^ syntax: this grid has 3 rows; a 4x4 grid has 4\n"
        );
    }

    #[test]
    fn messages_use_the_puzzles_own_symbols() {
        assert!(diagnosed("a..a\n....\n.b..\n....\n").contains("a appears twice in row 1"));
    }

    #[test]
    fn an_overwritten_given_is_marked() {
        let text = format!("# givens: {PUZZLE}\n{}", framed(PUZZLE).replacen('4', ".", 1));
        assert_eq!(
            diagnosed(&text),
            "| . . . | . 5 2 | . 6 . |\n      ^ given-changed: r1c3 was given as 4\n"
        );
    }
}
