//! A section whose reading holds for every text that matches its pattern, and whose values pass the checks that `find`
//! has stated.

use std::ops::{Range, RangeInclusive};

use model::{ClassicCells, Grid, Symbols};

use super::pattern::BytePattern;
use crate::find::{Form, ValueChecks};
use crate::lex::NEAR;
use crate::lex::line::Kind;
use crate::{Line, Puzzle, Section, Span};

const CELLS: usize = 81;
/// In bytes. A longer section is more text than puzzle.
const LONGEST: usize = 4096;
/// A longer field could be a 4x4, and two of them a damaged 6x6.
const LONGEST_ID: usize = 16 - NEAR;
/// More numbers beside the cells could be an array.
const MOST_NUMBERS: usize = 8;
const DIGITS: RangeInclusive<u8> = b'0'..=b'9';
const VALUES: RangeInclusive<u8> = b'1'..=b'9';

pub(super) struct Template {
    section: Section,
    pattern: BytePattern,
    /// The byte of each cell.
    offsets: [usize; CELLS],
    is_packed: bool,
    /// The first byte of a field with the solution.
    solution: Option<usize>,
    value_checks: ValueChecks,
    /// Whether its blanks are zeros. With hardly any, the notation that is learnt from its cells would differ.
    needs_blanks: bool,
    /// Whether the reading depended on the lines below. It then holds only above another repeat.
    needs_follower: bool,
    pub has_remarks: bool,
}

impl Template {
    pub fn of(section: &Section, value_checks: ValueChecks, reach: usize, rest: &str) -> Option<Self> {
        let puzzle = section.sound_puzzle().filter(|puzzle| is_plain(puzzle) && section.share.is_none())?;
        // Other digits could make a rule of a remark.
        if !section.doubts.is_empty()
            || section.lines.iter().any(|line| line.header().is_some_and(|it| it.has_key_of_a_rule()))
        {
            return None;
        }
        let starts =
            section.lines.iter().scan(0, |end, line| Some(std::mem::replace(end, *end + line.text.len())));
        let starts: Vec<usize> = starts.collect();
        let last = section.lines.last()?;
        // A last CR might be half of a line end in the next text.
        if starts.last()? + last.text.len() > LONGEST || !last.text.ends_with('\n') {
            return None;
        }
        let (text, first_line) = (section.text_after(&[]), section.lines[0].number);
        let blank =
            *[b".", b"0"].into_iter().find(|blank| puzzle.notation.blank.as_bytes() == *blank)?.first()?;
        let offset = |span: &Option<Span>| {
            span.filter(|span| span.end == span.start + 1)
                .map(|span| starts[span.line - first_line] + span.start)
        };
        let offsets: [usize; CELLS] =
            puzzle.spans.iter().map(offset).collect::<Option<Vec<_>>>()?.try_into().ok()?;
        let mut template = Self {
            section: section.clone(),
            pattern: BytePattern::of(text.as_bytes())?,
            offsets,
            is_packed: offsets[CELLS - 1] - offsets[0] == CELLS - 1,
            solution: None,
            value_checks: value_checks.within(&text),
            needs_blanks: blank == b'0',
            needs_follower: reach > section.lines.len(),
            has_remarks: !section.lasting_remarks().is_empty(),
        };
        offsets.iter().for_each(|&at| template.pattern.allow(at, [VALUES, blank..=blank]));
        for (line, &start) in section.lines.iter().zip(&starts) {
            if line.number < section.grid_start {
                template.allow_numbers_in_title(line, start);
            } else if puzzle.form != Form::Rows {
                template.allow_fields(line, start)?;
            }
        }
        let is_followed = !template.needs_follower || template.own_cells_in(rest.as_bytes()).is_some();
        (is_followed && template.own_cells_in(text.as_bytes()).is_some()).then_some(template)
    }

    fn allow_numbers_in_title(&mut self, line: &Line, start: usize) {
        let digits = || line.text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| start + at);
        let is_prose_with =
            |digit| Line::new(0, line.text.replace(|c: char| c.is_ascii_digit(), digit)).kind == Kind::Prose;
        let is_inert = match line.kind {
            Kind::Comment | Kind::Header => line.text.starts_with("# ") && !line.is_binding_header(),
            Kind::Prose => digits().count() <= MOST_NUMBERS && is_prose_with("0") && is_prose_with("1"),
            _ => false,
        };
        digits().filter(|_| is_inert).for_each(|at| self.pattern.allow(at, [DIGITS, DIGITS]));
    }

    /// `None` if the fields beside the cells are so long or so many that they could be a puzzle themselves.
    fn allow_fields(&mut self, line: &Line, start: usize) -> Option<()> {
        let has_cell = |bytes: Range<usize>| {
            self.offsets.iter().any(|at| (start + bytes.start..start + bytes.end).contains(at))
        };
        let mut at = 0;
        let words =
            line.code().split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != '.').map(|word| {
                at += word.len();
                at - word.len()
                    ..at - word.len()
                        + word.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '.').len()
            });
        let fields: Vec<_> = words.filter(|word| !word.is_empty() && !has_cell(word.clone())).collect();
        let has_digit =
            |field: &&Range<usize>| line.text[(*field).clone()].contains(|c: char| c.is_ascii_digit());
        let is_record = matches!(&line.kind, Kind::Record(record) if record.is_packed()) && self.is_packed;
        let has_no_keys =
            line.body().bytes().all(|byte| byte.is_ascii_alphanumeric() || b" \t,;.".contains(&byte));
        if fields.iter().filter(has_digit).count() > MOST_NUMBERS {
            return None;
        }
        for field in fields {
            let word = &line.text.as_bytes()[field.clone()];
            let is_solution = self.value_checks.solution == Some(Span::new(line.number, field.clone()));
            if is_record
                && is_solution
                && word.len() == CELLS
                && word.iter().all(|byte| VALUES.contains(byte))
            {
                self.solution = Some(start + field.start);
                field.for_each(|at| self.pattern.allow(start + at, [VALUES, VALUES]));
            } else if word.len() > LONGEST_ID {
                if !word.iter().all(u8::is_ascii_alphabetic) {
                    return None;
                }
            } else if is_record {
                for (at, byte) in field.zip(word) {
                    match byte {
                        b'0'..=b'9' | b'a'..=b'z' if has_no_keys => {
                            self.pattern.allow(start + at, [DIGITS, b'a'..=b'z'])
                        }
                        b'0'..=b'9' => self.pattern.allow(start + at, [DIGITS, DIGITS]),
                        _ => {}
                    }
                }
            }
        }
        Some(())
    }

    pub fn length(&self) -> usize {
        self.pattern.len()
    }

    /// The first grid of a fence could be part of a Samurai, unless it is the only one.
    pub fn may_precede(&self, next: &Self) -> bool {
        !self.section.lines[0].is_wall() || next.section.lines[0].is_wall()
    }

    pub fn line_count(&self) -> usize {
        self.section.lines.len()
    }

    fn sections_compared(&self) -> usize {
        1 + usize::from(self.needs_follower)
    }

    pub fn reach(&self) -> usize {
        self.line_count() * self.sections_compared()
    }

    /// Whether the text is too short to tell, and matches so far.
    pub fn awaits_more_than(&self, text: &[u8]) -> bool {
        text.len() < self.length() * self.sections_compared()
            && text.chunks(self.length()).all(|part| self.pattern.begins_like(part))
    }

    /// The values of the repeat that the text starts with.
    #[inline]
    pub fn cells_in(&self, text: &[u8]) -> Option<ClassicCells> {
        if self.needs_follower {
            self.own_cells_in(text.get(self.length()..)?)?;
        }
        self.own_cells_in(text)
    }

    /// The same, whatever follows it.
    #[inline(always)]
    pub fn own_cells_in(&self, text: &[u8]) -> Option<ClassicCells> {
        let text = text
            .get(..self.length())
            .filter(|text| text.ends_with(b"\n") && self.pattern.is_start_of(text))?;
        // Both blanks come before `1`.
        let value = |byte: u8| byte.saturating_sub(b'0');
        let mut cells = [0; CELLS];
        match text[self.offsets[0]..].first_chunk::<CELLS>().filter(|_| self.is_packed) {
            Some(packed) => cells.iter_mut().zip(packed).for_each(|(cell, &byte)| *cell = value(byte)),
            None => cells.iter_mut().zip(&self.offsets).for_each(|(cell, &at)| *cell = value(text[at])),
        }
        if self.needs_blanks && cells.iter().filter(|&&cell| cell == 0).nth(1).is_none() {
            return None;
        }
        self.value_checks.pass(&cells, self.solution.map(|start| &text[start..])).then_some(cells)
    }

    pub fn fill(&self, solution: &ClassicCells, text: &mut [u8]) {
        self.offsets.iter().zip(solution).for_each(|(&at, value)| text[at] = b'0' + value);
    }

    pub fn section_for(&self, text: &str, first_line: usize, cells: &ClassicCells) -> Section {
        let old = &self.section;
        let moved = |line: usize| line - old.lines[0].number + first_line;
        let mut rest = text;
        let repeated = |line: &Line| {
            let own;
            (own, rest) = rest.split_at(line.text.len());
            line.repeated(moved(line.number), own.to_owned())
        };
        let mut puzzle = old.puzzle.clone();
        if let Some(puzzle) = &mut puzzle {
            puzzle.grid = Grid::classic(cells);
            puzzle
                .spans
                .iter_mut()
                .flatten()
                .chain(&mut puzzle.decorations)
                .for_each(|span| span.line = moved(span.line));
        }
        Section {
            lines: old.lines.iter().map(repeated).collect(),
            puzzle_lines: old.puzzle_lines.as_ref().map(|lines| moved(lines.start)..moved(lines.end)),
            grid_start: moved(old.grid_start),
            puzzle,
            ..Section::default()
        }
    }
}

fn is_plain(puzzle: &Puzzle) -> bool {
    puzzle.grid.as_classic().is_some()
        && puzzle.statement.is_none()
        && puzzle.lock.is_none()
        && !puzzle.has_marks()
        && puzzle.symbols == Symbols::native(model::DigitRange::from_one(9))
}
