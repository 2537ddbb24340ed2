//! Makes sections of the puzzles that were found on some lines. Mostly there is one.

use std::ops::Range;
use std::sync::Arc;

use crate::find::{CellSpans, Found, places};
use crate::section::Share;
use crate::values::CellReader;
use crate::values::headers::Headers;
use crate::variant::misplaced_rules;
use crate::{Line, Point, Problem, Section, Span};

/// The puzzles that share their lines.
pub(crate) struct SectionBuilder {
    lines: Arc<[Line]>,
    /// Line numbers.
    own_start: usize,
    grid_start: usize,
    headers: Headers,
    problems_above: Vec<Problem>,
    puzzles: Vec<Result<CellSpans, Problem>>,
    next: usize,
}

impl SectionBuilder {
    /// The lines up to the index `after_solutions` are the last puzzle's solutions, and no title of this one.
    pub fn new(
        lines: Vec<Line>,
        found: Found,
        after_solutions: usize,
        mut headers: Headers,
        mut problems_above: Vec<Problem>,
    ) -> Self {
        // A puzzle's own lines start at its first header, or else after the last empty line above it.
        let above = &lines[..found.lines.start];
        headers.read_rules(above, &mut problems_above);
        let paragraph = above.iter().rposition(Line::is_empty).map_or(0, |empty| empty + 1);
        let paragraph = paragraph.max(after_solutions.min(above.len()));
        let start = above[..paragraph].iter().position(Line::is_header).unwrap_or(paragraph);
        let (own_start, grid_start) = (lines[0].number + start, lines[0].number + found.lines.start);
        Self {
            lines: lines.into(),
            own_start,
            grid_start,
            headers,
            problems_above,
            puzzles: found.puzzles,
            next: 0,
        }
    }

    pub fn has_more(&self) -> bool {
        self.next < self.puzzles.len()
    }

    /// Whether there was a puzzle to pass over.
    pub fn pass_over(&mut self) -> bool {
        let had_more = self.has_more();
        self.next += usize::from(had_more);
        had_more
    }

    pub fn next(&mut self) -> Option<Section> {
        let (rank, found) = (self.next, self.puzzles.get(self.next)?);
        self.next += 1;
        let mut problems = self.problems_above.clone();
        let puzzle = match found {
            Ok(cells) => CellReader { lines: &self.lines, headers: &self.headers, problems: &mut problems }
                .puzzle(cells, rank == 0),
            Err(problem) => {
                problems.push(problem.clone());
                None
            }
        };
        problems.sort_by_key(|problem| problem.span);
        let share = (self.puzzles.len() > 1).then(|| Share {
            rank,
            is_last: !self.has_more(),
            cells: self.extent(rank),
            text: self.boundary_before(rank)..self.boundary_before(rank + 1),
        });
        let end = self.lines[0].number + self.lines.len();
        let (lines, grid_start) = (self.lines.clone(), self.grid_start);
        let grid_lines = &lines[grid_start - lines[0].number..];
        let doubts = Vec::from_iter((rank == 0).then(|| misplaced_rules(grid_lines)).flatten());
        let puzzle_lines = Some(self.own_start..end);
        let mut section = Section { lines, puzzle_lines, grid_start, share, puzzle, problems, doubts };
        section.doubts.extend(section.faults_in_notes());
        // No search is needed to tell that these have no single solution.
        if section
            .suspect_puzzle()
            .is_some_and(|puzzle| puzzle.givens().is_unset() || puzzle.givens().has_conflicts())
        {
            section.uphold_suspicion();
        }
        Some(section)
    }

    /// A later puzzle, if it is nearer to the point than the first.
    pub fn nearer_to(&mut self, point: Point) -> Option<Section> {
        let distance = |cell: Span| {
            (
                cell.line.abs_diff(point.line),
                cell.start.saturating_sub(point.offset).max(point.offset.saturating_sub(cell.end)),
            )
        };
        let nearest =
            (0..self.puzzles.len()).min_by_key(|&rank| places(&self.puzzles[rank]).map(distance).min());
        self.next = nearest.filter(|&rank| rank > 0)?;
        self.next()
    }

    fn extent(&self, rank: usize) -> Range<Point> {
        let cells = || places(&self.puzzles[rank]);
        cells().next().unwrap_or_default().start_point()..cells().next_back().unwrap_or_default().end_point()
    }

    /// Where the fields of one puzzle end and those of the next begin. Of grids side by side, the first has them all.
    fn boundary_before(&self, rank: usize) -> Point {
        let end_of_lines = Point { line: self.lines[0].number + self.lines.len(), offset: 0 };
        if rank == 0 {
            return Point { line: self.grid_start, offset: 0 };
        } else if rank == self.puzzles.len() {
            return end_of_lines;
        }
        let (end, start) = (self.extent(rank - 1).end, self.extent(rank).start);
        if start < end {
            return end_of_lines;
        }
        let line = &self.lines[end.line - self.lines[0].number].text;
        let gap = &line[end.offset..if start.line == end.line { start.offset } else { line.len() }];
        let after_object = gap.find("},").map(|at| at + 1);
        let after_element =
            || gap.rfind("</").or(gap.rfind("/>")).and_then(|tag| Some(tag + gap[tag..].find('>')? + 1));
        Point { offset: end.offset + after_object.or_else(after_element).unwrap_or(0), ..end }
    }
}
