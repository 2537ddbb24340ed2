//! What each character of a grid or of a rule is, for colouring.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use model::Budget;
use syntax::{HeaderPart, Section, Span, header_parts};

use crate::code::colors_of_code;
use crate::diagnostics::verdict::awaits_verdict;
use crate::{Analysis, Text};

/// A whole collection is coloured as far as this; a request for a range gets the rest.
const MOST_PUZZLES: usize = 500;
/// So many puzzles without one solution are searched for the cells at fault.
const MOST_STUDIED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Given,
    Entry,
    Marks,
    Blank,
    Frame,
    /// In an unlocked puzzle: a blank where its solutions differ.
    Ambiguous,
    /// In an unlocked puzzle: one of a few clues that leave it no solution.
    Clashing,
    /// The parts of a header that states a rule. Their names are standard ones, which every theme colours.
    Key,
    Word,
    Number,
    Place,
    /// The further parts of code.
    Function,
    Variable,
    Text,
    Operator,
}

impl Color {
    pub const NAMES: [&str; 15] = [
        "given",
        "entry",
        "marks",
        "blank",
        "frame",
        "ambiguous",
        "clashing",
        "keyword",
        "type",
        "number",
        "parameter",
        "function",
        "variable",
        "string",
        "operator",
    ];
}

/// In reading order.
pub fn colors(
    text: &dyn Text,
    analysis: &Analysis,
    lines: RangeInclusive<usize>,
    budget: &Budget,
) -> Vec<(Span, Color)> {
    let sections =
        analysis.puzzles_within(text, lines).take(MOST_PUZZLES).take_while(|_| !budget.is_cancelled());
    let mut studied = 0;
    let mut study = |section: &Section| {
        awaits_verdict(section).filter(|puzzle| puzzle.lock.is_none() && studied < MOST_STUDIED)?;
        analysis.findings_at(section.place())?.notable_cells(budget).inspect(|_| studied += 1)
    };
    let mut all: Vec<_> = sections
        .flat_map(|section| [of_headers(&section), of_grid(&section, &study(&section).unwrap_or_default())])
        .flatten()
        .collect();
    all.sort_by_key(|&(span, _)| span);
    all
}

fn of_headers(section: &Section) -> Vec<(Span, Color)> {
    let color = |part| match part {
        HeaderPart::Key => Color::Key,
        HeaderPart::Word => Color::Word,
        HeaderPart::Number => Color::Number,
        HeaderPart::Place => Color::Place,
    };
    let expects_rules = section.expects_rules();
    let (in_code, own_keys) = colors_of_code(section);
    let lines_of_code = HashSet::<usize>::from_iter(in_code.iter().map(|(span, _)| span.line));
    let others = section.split_at_grid().0.iter().filter(|line| !lines_of_code.contains(&line.number));
    let parts = others.flat_map(|line| header_parts(line, expects_rules(line), &own_keys));
    parts.map(|(span, part)| (span, color(part))).chain(in_code).collect()
}

fn of_grid(section: &Section, notable: &[usize]) -> Vec<(Span, Color)> {
    let Some(puzzle) = &section.puzzle else { return Vec::new() };
    let color = |cell: usize| match puzzle.grid.cells()[cell] {
        0 if notable.contains(&cell) => Color::Ambiguous,
        0 if puzzle.marks[cell].is_empty() => Color::Blank,
        0 => Color::Marks,
        _ if notable.contains(&cell) => Color::Clashing,
        _ if puzzle.lock.is_none() || puzzle.is_locked_given(cell) => Color::Given,
        _ => Color::Entry,
    };
    let cells = puzzle.written_cells().map(|(cell, span)| (span, color(cell)));
    let mut all: Vec<_> = cells.chain(section.frame().into_iter().map(|span| (span, Color::Frame))).collect();
    all.retain(|(span, _)| span.start < span.end);
    all
}

#[cfg(test)]
mod tests {
    use testing::unlimited;

    use super::*;
    use crate::testing::picture::analysed;

    /// Each character replaced by the first letter of its colour.
    fn painted(text: &str) -> String {
        let (text, mut lines) = (text.to_owned(), text.lines().map(str::to_owned).collect::<Vec<_>>());
        for (span, color) in colors(&text, &analysed(&text), 0..=usize::MAX, &unlimited()) {
            lines[span.line]
                .replace_range(span.bytes(), &Color::NAMES[color as usize][..1].repeat(span.bytes().len()));
        }
        lines.join("\n")
    }

    #[test]
    fn givens_entries_marks_and_frame_differ() {
        assert_eq!(
            painted("# givens: 1.3..4.22.4..3.1\n12|3{4} # top\n.4|.2\n--+--\n2.|4.\n.3|.1"),
            "# givens: 1.3..4.22.4..3.1\ngefgmmm # top\nbgfbg\nfffff\ngbfgb\nbgfbg"
        );
    }

    #[test]
    fn a_rule_is_coloured_and_a_remark_is_not() {
        let painted = painted("# arrow: points the way\n# cage: 5 r1c1-2; r2c1\n................");
        assert!(painted.starts_with("# arrow: points the way\n# kkkk: n pppppp; pppp\n"), "{painted}");
        let map = self::painted("# regions: AAAB CADB CDDB CCDB\n................");
        assert!(map.starts_with("# kkkkkkk: pppp pppp pppp pppp\n"), "{map}");
    }

    #[test]
    fn code_is_coloured_on_all_its_lines() {
        let painted = painted(
            "# define: own(a) = sum(a) >\n#     2 * r1c1\n#   drawn: line\n# own: r1-2c1\n................",
        );
        assert!(
            painted
                .starts_with("# kkkkkk: fffovo o fffovo o\n#     n o pppp\n#   kkkkk: tttt\n# kkk: pppppp\n"),
            "{painted}"
        );
    }

    #[test]
    fn a_setter_sees_where_solutions_differ_and_which_clues_clash() {
        assert_eq!(painted("..34\n.412\n..43\n4321"), "aagg\nbggg\naagg\ngggg");
        assert_eq!(painted("....\n12..\n..3.\n..4.").replace('\n', "/"), "bbbb/ccbb/bbcb/bbcb");
        assert!(!painted("# givens: ..34.412..434321\n..34\n.412\n..43\n4321").contains("aa"));
    }
}
