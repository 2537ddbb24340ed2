//! A collection repeats its layout. A 9x9 whose text matches an earlier one everywhere but in its cells and ids is
//! read as that one was, at the cost of comparing the bytes.

mod pattern;
mod template;

use std::sync::Arc;

use model::ClassicCells;

use self::template::Template;
use crate::Section;
use crate::find::ValueChecks;
use crate::reader::window::Window;

/// Enough for records whose other fields come in several lengths.
const MOST_TEMPLATES: usize = 64;

/// The one that matched last comes first.
#[derive(Default)]
pub(crate) struct Templates(Vec<Arc<Template>>);

impl Templates {
    /// `reach` is the lines that the section's reading depended on, and `rest` the text at hand after it.
    pub fn learn(&mut self, section: &Section, value_checks: ValueChecks, reach: usize, rest: &str) {
        if let Some(template) = Template::of(section, value_checks, reach, rest) {
            self.0.truncate(MOST_TEMPLATES - 1);
            self.0.insert(0, Arc::new(template));
        }
    }

    /// Puts the template first that the text starts with a repeat of.
    #[inline]
    fn cells_in(&mut self, text: &str) -> Option<ClassicCells> {
        let mut matches = self.0.iter().enumerate();
        let (index, cells) =
            matches.find_map(|(index, template)| Some((index, template.cells_in(text.as_bytes())?)))?;
        if index > 0 {
            self.0[..=index].rotate_right(1);
        }
        Some(cells)
    }

    /// The cells of the repeat that the text starts with, and the lines of the one after it. Any other text after it
    /// could hold its rules.
    fn followed_repeat(&mut self, text: &str, is_live: bool) -> Option<(ClassicCells, usize)> {
        let cells = self.cells_in(text)?;
        let rest = &text.as_bytes()[self.0[0].length()..];
        let follower = self
            .0
            .iter()
            .find(|template| self.0[0].may_precede(template) && template.own_cells_in(rest).is_some())
            .map(|template| template.reach());
        Some((cells, follower.or((is_live && rest.is_empty()).then_some(0))?))
    }

    pub fn is_repeat(&mut self, text: &str, is_live: bool) -> bool {
        self.followed_repeat(text, is_live).is_some()
    }

    /// Pulls the text that it takes to tell a repeat and its follower, unless that could mean a wait.
    fn look_ahead(&self, window: &mut Window<impl Iterator<Item = String>>, is_live: bool) {
        let needed = 3 * self.0.iter().map(|template| template.length()).max().unwrap_or(0);
        while !is_live && window.buffered().len() < needed && window.pull() {}
    }

    /// The next section and its reach, if it is a repeat. This waits for no line that a fresh reading would not.
    pub fn reuse(
        &mut self,
        window: &mut Window<impl Iterator<Item = String>>,
        is_live: bool,
    ) -> Option<(Section, usize)> {
        self.look_ahead(window, is_live);
        while self.0.iter().any(|template| template.awaits_more_than(window.buffered().as_bytes()))
            && window.pull()
        {}
        let (cells, lines_below) = self.followed_repeat(window.buffered(), is_live)?;
        let template = &self.0[0];
        let text = &window.buffered()[..template.length()];
        let section = Repeat { template, text, first_line: window.first_number, cells: &cells }.section();
        window.skip(template.length(), template.line_count());
        Some((section, template.reach().max(template.line_count() + lines_below)))
    }

    pub fn repeats(
        &mut self,
        window: &mut Window<impl Iterator<Item = String>>,
        most: usize,
        is_live: bool,
    ) -> Option<Repeats> {
        self.look_ahead(window, is_live);
        let (text, first_line) = (window.buffered(), window.first_number);
        let (mut runs, mut grids, mut length) = (Vec::<(Arc<Template>, usize)>::new(), Vec::new(), 0);
        while grids.len() < most && self.cells_in(&text[length..]).is_some() {
            let (template, before) = (&self.0[0], grids.len());
            if runs.last().is_some_and(|(last, _)| !last.may_precede(template)) {
                break;
            }
            grids.reserve(most.min(text.len() / template.length()).saturating_sub(before));
            while grids.len() < most
                && let Some(cells) = template.cells_in(&text.as_bytes()[length..])
            {
                grids.push(cells);
                length += template.length();
            }
            runs.push((template.clone(), grids.len() - before));
        }
        // Each but the last is known to be followed by a repeat.
        let (last, count) = runs.last_mut()?;
        if !self.is_repeat(&text[length - last.length()..], is_live) {
            (length, *count) = (length - last.length(), *count - 1);
            grids.pop();
        }
        grids.first()?;
        let text = text[..length].to_owned();
        window.skip(length, runs.iter().map(|(template, count)| template.line_count() * count).sum());
        Some(Repeats { passage: Arc::new(Passage { text, first_line, runs }), grids })
    }
}

/// Puzzles in a row that are sound, unlocked and unmarked, each in the layout of an earlier one.
pub struct Repeats {
    passage: Arc<Passage>,
    pub grids: Vec<ClassicCells>,
}

struct Passage {
    text: String,
    first_line: usize,
    /// Each template, and how many puzzles in a row it has.
    runs: Vec<(Arc<Template>, usize)>,
}

impl Passage {
    /// The template, the first byte and the first line of each puzzle.
    fn puzzles(&self) -> impl Iterator<Item = (&Template, usize, usize)> {
        let templates =
            self.runs.iter().flat_map(|(template, count)| std::iter::repeat_n(&**template, *count));
        templates.scan((0, self.first_line), |(start, line), template| {
            let puzzle = (template, *start, *line);
            (*start, *line) = (*start + template.length(), *line + template.line_count());
            Some(puzzle)
        })
    }
}

impl Repeats {
    pub fn byte_count(&self) -> usize {
        self.passage.text.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Repeat<'_>> {
        self.passage.puzzles().zip(&self.grids).map(|((template, start, first_line), cells)| Repeat {
            template,
            text: &self.passage.text[start..][..template.length()],
            first_line,
            cells,
        })
    }

    pub fn bookmarks(&self) -> impl Iterator<Item = Bookmark> {
        (0..self.grids.len()).map(|index| Bookmark { passage: self.passage.clone(), index })
    }
}

/// One of some [`Repeats`], to be read again later. It keeps only their text in memory.
pub struct Bookmark {
    passage: Arc<Passage>,
    index: usize,
}

impl Bookmark {
    pub fn section(&self) -> Section {
        let (template, start, first_line) =
            self.passage.puzzles().nth(self.index).expect("it is one of them");
        let text = &self.passage.text[start..][..template.length()];
        template.section_for(
            text,
            first_line,
            &template.own_cells_in(text.as_bytes()).expect("the text has matched before"),
        )
    }
}

#[derive(Clone, Copy)]
pub struct Repeat<'a> {
    template: &'a Template,
    text: &'a str,
    first_line: usize,
    pub cells: &'a ClassicCells,
}

impl Repeat<'_> {
    /// Just what a fresh reading gives.
    pub fn section(self) -> Section {
        self.template.section_for(self.text, self.first_line, self.cells)
    }

    /// Whether its section has [lasting remarks](Section::lasting_remarks).
    pub fn has_remarks(self) -> bool {
        self.template.has_remarks
    }

    /// Adds its text with every cell filled in.
    pub fn write_solved(self, solution: &ClassicCells, output: &mut Vec<u8>) {
        let start = output.len();
        output.extend_from_slice(self.text.as_bytes());
        self.template.fill(solution, &mut output[start..]);
    }
}
