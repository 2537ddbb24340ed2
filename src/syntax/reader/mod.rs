//! Cuts a stream of lines into sections, each ending with one puzzle.
//!
//! What a section reads as never depends on the text above it, so reading can start again at any section's first line.

mod sections;
pub(crate) mod window;

use self::sections::SectionBuilder;
use self::window::{Lines, Window};
use crate::find::NextPuzzles;
use crate::lex::line::Kind;
use crate::reuse::{Repeats, Templates};
use crate::values::headers::Headers;
use crate::variant::misplaced_rules;
use crate::{Line, Point, Problem, Section, find};

/// Text without puzzles is passed on in pieces of about this many lines or bytes, so that it streams too.
const LONGEST_PREAMBLE: (usize, usize) = (4096, 1 << 20);
/// A header that binds a grid keeps the text below it in memory, up to this many lines or bytes.
const FARTHEST_GRID: (usize, usize) = (100_000, 64 << 20);

pub const NO_PUZZLE: &str = "no puzzle found in this text";

/// Reads sections from pieces of text that are whole lines, with their line ends.
pub struct Reader<I> {
    window: Window<I>,
    /// The puzzles that are still to come from the lines last taken.
    builder: Option<SectionBuilder>,
    templates: Templates,
    /// With the number of the line that theirs count from.
    next: Option<(usize, NextPuzzles)>,
    reach: usize,
    is_live: bool,
}

impl<I: Iterator<Item = String>> Reader<I> {
    pub fn new(source: I, first_line: usize) -> Self {
        Self {
            window: Window::new(source, first_line),
            builder: None,
            templates: Templates::default(),
            next: None,
            reach: 0,
            is_live: false,
        }
    }

    /// For a pipe or a terminal, where whoever writes a puzzle may wait for its answer before they write on. Only the
    /// text that has arrived with a puzzle is then searched for its rules.
    pub fn live(self, is_live: bool) -> Self {
        Self { is_live, ..self }
    }

    pub fn source(&mut self) -> &mut I {
        &mut self.window.source
    }

    /// The number of the line after the last section.
    pub fn next_line(&self) -> usize {
        self.window.first_number
    }

    /// How many lines the reading of the last section depended on. The end of the text counts as one.
    pub fn reach(&self) -> usize {
        self.reach
    }

    /// Whether lines have been pulled that no reading has looked at, so that the next may not have to wait.
    pub fn has_text_at_hand(&self) -> bool {
        self.window.has_unseen_lines()
    }

    /// The next puzzles, as far as they are at hand and repeat an earlier layout. They need not be made sections.
    pub fn repeats(&mut self, most: usize) -> Option<Repeats> {
        if self.builder.as_ref().is_some_and(SectionBuilder::has_more)
            || (self.window.buffered().is_empty() && !self.window.pull())
        {
            return None;
        }
        self.templates.repeats(&mut self.window, most, self.is_live)
    }

    /// Whether the next section will be taken by [`Self::repeats`].
    pub fn is_before_a_repeat(&mut self) -> bool {
        self.templates.is_repeat(self.window.buffered(), self.is_live)
    }

    /// The next section, or of those that share its lines, the one nearest to the point.
    pub fn nearest_to(&mut self, point: Point) -> Option<Section> {
        let first = self.next()?;
        self.builder.as_mut().and_then(|builder| builder.nearer_to(point)).or(Some(first))
    }

    fn afresh(&mut self) -> Option<Section> {
        let (mut problems, mut headers) = (Vec::new(), Headers::default());
        let walls = (0..).take_while(|&at| self.window.get(at).is_some_and(Line::is_wall)).count();
        let (mut at, mut bytes, mut binding, mut after_solutions) = (walls, 0, None, 0);
        let mut known =
            self.next.take().filter(|(start, _)| *start == self.window.first_number).map(|(_, next)| next);
        while let Some(line) = self.window.get(at) {
            if line.is_header() {
                headers.read(line, &mut problems);
                binding = binding.or(line.is_binding_header().then(|| line.span()));
            }
            let (most_lines, most_bytes) = if binding.is_some() { FARTHEST_GRID } else { LONGEST_PREAMBLE };
            if at - walls >= most_lines || bytes >= most_bytes {
                let message = format!(
                    "no grid follows this header within {most_lines} lines and {} MiB",
                    most_bytes >> 20
                );
                problems.extend(binding.map(|header| Problem::limit(header, message)));
                break;
            }
            bytes += line.text.len();
            let found = match known.take_if(|next| next.at == at) {
                Some(next) => {
                    self.window.asked = self.window.asked.max(next.asked);
                    Some(next.found)
                }
                None if known.is_some() => None,
                None => find::puzzles_at(&mut self.window, at, &headers),
            };
            match found {
                Some(found) if found.puzzles.is_empty() => {
                    (at, after_solutions) = (found.lines.end, found.lines.end)
                }
                Some(found) => {
                    let own_reach = self.window.asked;
                    self.window.is_hasty = self.is_live;
                    let (found, next) = find::with_surroundings(&mut self.window, found, &headers);
                    (self.reach, self.window.is_hasty) = (self.window.asked, false);
                    let lines = self.window.take(found.lines.end);
                    let value_checks =
                        found.puzzles.iter().flatten().next().and_then(|cells| cells.value_checks);
                    // What was found in haste may lack its last lines.
                    self.next = next
                        .filter(|_| !self.is_live || self.window.has_unseen_lines())
                        .map(|next| (self.window.first_number, next));
                    let builder = self.builder.insert(SectionBuilder::new(
                        lines,
                        found,
                        after_solutions,
                        headers,
                        problems,
                    ));
                    let section = builder.next()?;
                    if let Some(value_checks) = value_checks {
                        self.templates.learn(&section, value_checks, own_reach, self.window.buffered());
                    }
                    return Some(section);
                }
                None => at += 1,
            }
        }
        let is_at_end = self.window.get(at).is_none();
        self.reach = self.window.asked;
        let lines = self.window.take(at);
        headers.read_rules(&lines, &mut problems);
        if lines.first()?.number == 0 || walls > 0 {
            let mut words =
                lines.iter().filter(|line| !matches!(line.kind, Kind::Empty | Kind::Comment | Kind::Header));
            let nothing = || words.next().map(|line| Problem::syntax(line.span(), NO_PUZZLE));
            problems.extend(is_at_end.then(|| find::cause_of_no_puzzle(&lines).or_else(nothing)).flatten());
        }
        Some(Section {
            doubts: misplaced_rules(&lines).into_iter().collect(),
            lines: lines.into(),
            problems,
            ..Section::default()
        })
    }
}

impl<I: Iterator<Item = String>> Iterator for Reader<I> {
    type Item = Section;

    fn next(&mut self) -> Option<Section> {
        if let Some(sharing) = self.builder.as_mut().and_then(SectionBuilder::next) {
            return Some(sharing);
        }
        self.builder = None;
        let Some((section, reach)) = self.templates.reuse(&mut self.window, self.is_live) else {
            return self.afresh();
        };
        self.reach = reach;
        Some(section)
    }

    /// Passes over puzzles that share their lines without giving them values.
    fn nth(&mut self, mut skipped: usize) -> Option<Section> {
        while skipped > 0 {
            skipped -= if self.builder.as_mut().is_some_and(SectionBuilder::pass_over) {
                1
            } else {
                self.next().map(|_| 1)?
            };
        }
        self.next()
    }
}
