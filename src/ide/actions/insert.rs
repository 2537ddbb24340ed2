//! Inserting a new puzzle or an empty grid, between the user's paragraphs and never over them.

use super::{Action, Change, Context, GENERATE, Intent, Refusal};
use crate::budget::{Budget, Interrupted};
use crate::generator::Order;
use crate::grid::Grid;
use crate::ide::Cursor;
use crate::logic::Difficulty;
use crate::rules::Rules;
use crate::shape::Shape;
use crate::syntax::{Edit, Layout, Line, Reader, Span, print_locked, split_lines};

/// Offered beside the default where there is no puzzle to act on. The other sizes come on request.
const COMMON_SIZES: [usize; 4] = [4, 6, 9, 16];
/// Larger puzzles take long enough to make that they get progress and can be cancelled.
const LARGEST_INSTANT_SIZE: usize = 12;
/// How far a paragraph of remarks is followed to its end.
const LONGEST_REMARKS: usize = 1000;

impl Context<'_> {
    pub(super) fn insertions(&self) -> Vec<Action> {
        let (default, usual) = (self.preferences.shape, self.preferences.difficulty);
        let shapes = || [default].into_iter().chain(Shape::usual().filter(move |&shape| shape != default));
        let size_at_cursor = self.puzzle_at_cursor().map(|puzzle| puzzle.shape().size());
        let puzzle = |shape: Shape, difficulty: Difficulty, part: String, is_shown: bool| {
            let title = format!("Insert a new {} puzzle ({difficulty})", shape.size_name());
            Action {
                is_instant: shape == Shape::CLASSIC
                    || (difficulty == Difficulty::Easy && shape.size() <= LARGEST_INSTANT_SIZE),
                shown_on_request_for: (!is_shown).then(|| GENERATE.to_owned()),
                ..Action::new(
                    title,
                    format!("{GENERATE}.{part}"),
                    Intent::Generate { size: shape.size(), difficulty },
                )
            }
        };
        let sized = shapes().map(|shape| {
            let size = shape.size();
            let is_common =
                if self.is_on_puzzle() { size_at_cursor == Some(size) } else { COMMON_SIZES.contains(&size) };
            // Every 4x4 is easy.
            puzzle(
                shape,
                if size == 4 { Difficulty::Easy } else { usual },
                shape.size_name(),
                shape == default || (is_common && !self.is_on_cell()),
            )
        });
        let graded = Difficulty::ALL.map(|difficulty| {
            let action = puzzle(
                default,
                difficulty,
                difficulty.name().to_owned(),
                !self.is_on_puzzle() && default.size() > 4,
            );
            action.on_request_if(difficulty == usual)
        });
        let mut puzzles: Vec<_> = sized.collect();
        puzzles.splice(1..1, graded);
        let is_about_the_text = self.is_on_cell() || self.selected_puzzle_count() > 1;
        let empty = |shape: Shape| {
            let (name, parent) = (shape.size_name(), format!("{GENERATE}.empty"));
            let intent = Intent::InsertEmpty { size: shape.size() };
            let action =
                Action::new(format!("Insert an empty {name} grid"), format!("{parent}.{name}"), intent);
            Action {
                shown_on_request_for: (shape != default || is_about_the_text).then_some(parent),
                ..action
            }
        };
        puzzles.into_iter().chain(shapes().map(empty)).collect()
    }

    pub(super) fn generate(
        &self,
        size: usize,
        difficulty: Difficulty,
        budget: &Budget,
    ) -> Result<Change, Refusal> {
        let shape = Shape::of_size(size).map_err(|_| Refusal::Inapplicable)?;
        let generator = Order {
            difficulty: Some(difficulty),
            ..Order::new(Rules::classic(shape), self.preferences.symmetry)
        };
        let puzzle = generator.generate(self.seed, budget).map_err(|cause| match cause {
            Interrupted::Cancelled => Refusal::from(cause),
            Interrupted::Exhausted => {
                Refusal::Because(format!("no {} was found in time", generator.describe()))
            }
        })?;
        Ok(Change { inserted: Some(puzzle.clone()), ..self.insert(&print_locked(&puzzle)) })
    }

    pub(super) fn insert_empty(&self, size: usize) -> Result<Change, Refusal> {
        let shape = Shape::of_size(size).map_err(|_| Refusal::Inapplicable)?;
        let grid = Grid::empty(shape);
        Ok(Change { inserted: Some(grid.clone()), ..self.insert(&Layout::Grid.print(&grid)) })
    }

    fn lines_from(&self, first: usize) -> impl Iterator<Item = Line> {
        self.text.lines_from(first).zip(first..).map(|(text, number)| Line::new(number, text))
    }

    /// The line that the new text goes above, which may be one past the last.
    fn insertion_line(&self) -> usize {
        let section_end = self.section.lines.last().map_or(0, |line| line.number + 1);
        let cursor = self.selection.start.line.min(section_end);
        if self.is_on_puzzle() || (self.section.puzzle_lines.is_some() && cursor == section_end) {
            // Remarks that close the puzzle's paragraph stay with it.
            let rest: Vec<_> = self
                .lines_from(section_end)
                .take_while(|line| !line.is_empty())
                .take(LONGEST_REMARKS)
                .collect();
            return section_end
                + if rest.iter().all(|line| line.is_remark() && !line.is_header()) { rest.len() } else { 0 };
        }
        // A header that waits for a grid of its own must not bind the new one.
        let stop = self
            .section
            .lines
            .iter()
            .find(|line| line.is_binding_header() || (line.number >= cursor && line.is_empty()));
        let puzzle_start = self.section.puzzle_lines.as_ref().map(|lines| lines.start);
        stop.map(|line| line.number).into_iter().chain(puzzle_start).min().unwrap_or(section_end)
    }

    fn insert(&self, grid: &str) -> Change {
        let line = self.insertion_line();
        let above = line.checked_sub(1).and_then(|above| self.lines_from(above).next());
        let below: Vec<_> = self.lines_from(line).take(2).collect();
        let gap = if above.as_ref().is_some_and(|above| !above.is_empty() && !above.is_header()) {
            "\n"
        } else {
            ""
        };
        let unended_grid = grid.trim_end();
        // Text goes before the last line end, not after it, where Neovim would add an empty line.
        let (line, offset, text) = match (above, below.as_slice()) {
            (Some(last), []) => {
                let grid = if last.body() == last.text { grid } else { unended_grid };
                (last.number, last.body().len(), format!("\n{gap}{grid}"))
            }
            (_, [last]) if last.body().is_empty() => (line, 0, format!("{gap}{unended_grid}")),
            (_, [next, ..]) => {
                (line, next.start(), format!("{gap}{grid}{}", if next.is_empty() { "" } else { "\n" }))
            }
            (None, []) => (0, 0, grid.to_owned()),
        };
        let text = text.replace('\n', self.line_end().as_deref().unwrap_or("\n"));
        Change {
            cursor: first_blank(&text, line),
            edits: vec![Edit::new(Span::new(line, offset..offset), text)],
            ..Change::default()
        }
    }

    /// The way the document ends its first line.
    fn line_end(&self) -> Option<String> {
        let first = self.lines_from(0).next()?;
        Some(first.text[first.body().len()..].to_owned()).filter(|end| !end.is_empty())
    }
}

fn first_blank(inserted: &str, first_line: usize) -> Option<Cursor> {
    let section = Reader::new(split_lines(inserted), first_line).next()?;
    let puzzle = section.puzzle.as_ref()?;
    let span = puzzle.spans[puzzle.grid.blanks().next()?]?;
    Some((span.line, section.line(span.line).text[..span.start].to_owned()))
}
