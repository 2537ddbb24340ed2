//! A puzzle as it is written.

pub(crate) mod frame;
mod known;
pub(crate) mod notation;

use std::sync::Arc;

use model::equivalence::ComparisonKey;
use model::rules::{Breach, HouseKind, Rules};
use model::{Conflict, Digits, Grid, GridShape, Symbols};

use self::notation::Notation;
use crate::find::Form;
use crate::lex::token::Token;
use crate::variant::{Packing, Statement, Suspicion};
use crate::{Point, Presentation, SolutionCheck, Span};

/// Cells that could not be read count as blanks.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// Givens and entries.
    pub grid: Grid,
    /// The givens, if a header, a second grid or markers tell them from the entries. A link is for playing, so it
    /// always has them.
    pub lock: Option<Grid>,
    /// The pencil marks of each cell, if it has any.
    pub marks: Vec<Digits>,
    /// `None` for the cells of a missing, short or long row, and for all those of a link.
    pub spans: Vec<Option<Span>>,
    /// The further places of cells that grids share, if each grid is written by itself.
    pub twins: Vec<(usize, Span)>,
    pub symbols: Symbols,
    /// With a row missing or extra, the others may be in the wrong band.
    pub has_all_rows: bool,
    pub other_reading: Option<OtherReading>,
    /// `None` if the text says nothing of rules.
    pub statement: Option<Arc<Statement>>,
    /// Set if a player can be told only of some of its rules.
    pub(crate) known_part: Option<Arc<Puzzle>>,
    /// Whether its outline or its symbols gave its shape, and no header.
    pub(crate) has_unstated_shape: bool,
    pub(crate) form: Form,
    /// The other text that is part of it, and so no remark.
    pub(crate) decorations: Vec<Span>,
    pub(crate) notation: Notation,
}

/// A guess left the puzzle with faults that another guess would not.
#[derive(Clone, Debug, PartialEq)]
pub struct OtherReading {
    /// Names both readings.
    pub remark: String,
    /// The line that decides for the other one.
    pub header: String,
}

/// As an addition to a message.
impl std::fmt::Display for OtherReading {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, " ({}: add \"{}\")", self.remark, self.header)
    }
}

impl Puzzle {
    pub fn shape(&self) -> &GridShape {
        self.grid.grid_shape()
    }

    pub fn rules(&self) -> &Rules {
        self.grid.rules()
    }

    /// Those that its text defines, and that a header can use.
    pub fn own_kinds(&self) -> &[model::rules::KindRef] {
        self.statement.as_ref().map_or(&[], |statement| &statement.own_kinds)
    }

    /// Set if it is still in a link.
    pub fn packing(&self) -> Option<&Packing> {
        self.statement.as_ref()?.packing.as_ref()
    }

    /// What its link has and text cannot hold, such as `a rule in JavaScript`.
    pub fn losses(&self) -> Option<String> {
        Some(self.packing()?.losses.join(", ")).filter(|losses| !losses.is_empty())
    }

    pub fn prose(&self) -> &[String] {
        self.statement.as_ref().map_or(&[], |statement| &statement.prose)
    }

    pub fn presentation(&self) -> &Presentation {
        self.statement.as_ref().map_or(Presentation::NONE, |statement| &statement.presentation)
    }

    pub fn solution_check(&self) -> Option<&SolutionCheck> {
        self.statement.as_ref()?.solution_check.as_ref()
    }

    /// Whether its prose or a drawing may hold rules that its headers lack.
    pub fn may_have_unchecked_rules(&self) -> bool {
        !self.prose().is_empty() || !self.presentation().cosmetics.is_empty()
    }

    /// Then it gets no verdict, and only its [known part](Self::known) has conflicts.
    pub fn has_unknown_rules(&self) -> bool {
        self.statement.as_ref().is_some_and(|statement| statement.has_unknown_rules)
    }

    pub fn suspicion(&self) -> Option<&Suspicion> {
        self.statement.as_ref()?.suspicion.as_ref()
    }

    /// For comparing it with others. Its prose and its drawings count too.
    pub fn comparison_key(&self) -> ComparisonKey {
        let losses = self.packing().map_or(0, |packing| packing.hash_of_losses);
        let Presentation { cosmetics, fog, .. } = self.presentation();
        match (self.prose(), losses, &cosmetics[..], fog) {
            ([], 0, [], None) => ComparisonKey::of(self.givens()),
            unchecked => ComparisonKey::with(self.givens(), unchecked),
        }
    }

    /// Whether its cells and its shape are all there is to it.
    pub fn is_classic(&self) -> bool {
        self.rules().is_classic()
            && self.prose().is_empty()
            && !self.has_unknown_rules()
            && self.presentation().is_empty()
    }

    /// Where to point for a cell.
    pub fn place_of(&self, cell: usize) -> Option<Span> {
        self.spans[cell].or_else(|| Some(self.packing()?.span))
    }

    pub fn givens(&self) -> &Grid {
        self.lock.as_ref().unwrap_or(&self.grid)
    }

    /// As it is once it is locked for play, when the givens under its fog are rules.
    pub(crate) fn locked(&self) -> Self {
        let mut locked = self.clone();
        if self.lock.is_none() {
            let (mut values, fog) = (self.grid.cells().to_vec(), self.presentation().fog.as_ref());
            let hidden =
                fog.map(|fog| fog.hide_givens(&mut values, self.shape().digits())).unwrap_or_default();
            let rules = self.rules().variant_rules.iter().cloned().chain(hidden).collect();
            locked.grid = Grid::from_fn(&Rules::new(self.shape(), rules), |cell| values[cell]);
            locked.lock = Some(locked.grid.clone());
            locked.find_known_part();
        }
        locked
    }

    /// The lock as commands write it. That of a link without entries would add nothing to its cells, unless the link
    /// was published for play: fog needs a lock, and so does a check of entries.
    pub fn stated_lock(&self) -> Option<&Grid> {
        let is_for_play =
            self.solution_check().is_some() || self.has_unknown_rules() || self.presentation().fog.is_some();
        self.lock.as_ref().filter(|&givens| self.packing().is_none() || *givens != self.grid || is_for_play)
    }

    pub fn has_marks(&self) -> bool {
        self.marks.iter().any(|marks| !marks.is_empty())
    }

    /// Whether it has entries or pencil marks.
    pub fn has_work(&self) -> bool {
        *self.givens() != self.grid || self.has_marks()
    }

    /// Whether it is part of JSON, XML or the like, which a header or pencil marks would break.
    pub fn is_embedded(&self) -> bool {
        self.form == Form::Embedded
    }

    /// Whether all its cells are on one line, or in a link.
    pub fn is_on_one_line(&self) -> bool {
        let line_of = |cell: usize| self.place_of(cell).map(|span| span.line);
        line_of(0) == line_of(self.spans.len() - 1)
    }

    pub fn surely_holds_marks(&self) -> bool {
        matches!(self.form, Form::Rows | Form::Record)
    }

    /// Each place where a cell is written. They are in the order of the text only if no cell has a twin.
    pub fn written_cells(&self) -> impl Iterator<Item = (usize, Span)> + Clone {
        let first = self.spans.iter().enumerate().filter_map(|(cell, &span)| Some((cell, span?)));
        first.chain(self.twins.iter().copied())
    }

    pub fn written_cells_in_order(&self) -> Vec<(usize, Span)> {
        let mut all = Vec::from_iter(self.written_cells());
        all.sort_by_key(|&(_, span)| span);
        all
    }

    /// Each place where the cell is written.
    pub fn spans_of(&self, cell: usize) -> impl Iterator<Item = Span> {
        self.spans[cell]
            .into_iter()
            .chain(self.twins.iter().filter(move |twin| twin.0 == cell).map(|twin| twin.1))
    }

    /// The cell under a cursor, or else the one just before it.
    pub fn cell_at(&self, point: Point) -> Option<usize> {
        let find = |test: &dyn Fn(Span) -> bool| {
            self.written_cells().find(|&(_, span)| test(span)).map(|(cell, _)| cell)
        };
        find(&|span| (span.start_point()..span.end_point()).contains(&point))
            .or_else(|| find(&|span| span.end_point() == point))
    }

    /// The value that typing this means, with 0 for a blank.
    pub fn value_of(&self, typed: &str) -> Option<u8> {
        let is_blank = [".", "0", "_", &self.notation.blank].contains(&typed) && !typed.is_empty();
        self.symbols.filled_value(&Token::new(typed).core).or(is_blank.then_some(0))
    }

    /// A value as this puzzle would write it in the cell.
    pub fn written(&self, cell: usize, value: u8) -> String {
        self.notation.value(&self.symbols, value, !self.is_locked_given(cell))
    }

    pub fn written_marks(&self, marks: Digits) -> String {
        self.notation.marks(&self.symbols, marks)
    }

    pub fn written_in_braces(&self, marks: &str) -> String {
        self.notation.braced(marks)
    }

    pub fn is_locked_given(&self, cell: usize) -> bool {
        self.lock.as_ref().is_some_and(|givens| givens.cells()[cell] != 0)
    }

    pub fn is_changed_given(&self, cell: usize) -> bool {
        self.has_all_rows
            && self.is_locked_given(cell)
            && self.grid.cells()[cell] != self.givens().cells()[cell]
    }

    /// Unless the grid has all its rows, only its rows and columns are sure to be what the writer meant.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict<'_>> {
        self.known().into_iter().flat_map(|known| {
            let rules = known.rules();
            let sure = match () {
                () if known.has_all_rows => usize::MAX,
                () if rules.shape.is_rectangle() => rules.houses_of_kind(HouseKind::Column).end,
                () => 0,
            };
            known.rules().all_groups().take(sure).flat_map(|group| known.grid.conflicts_in(group))
        })
    }

    /// They name their rules by their places in the [known part](Self::known).
    pub fn breaches(&self) -> Vec<Breach> {
        self.known().filter(|known| known.has_all_rows).map_or_else(Vec::new, |known| known.grid.breaches())
    }

    /// The cells of each conflict and of each breach.
    pub fn clashes(&self) -> Vec<Vec<usize>> {
        self.conflicts().map(|it| it.cells).chain(self.breaches().into_iter().map(|it| it.cells)).collect()
    }

    /// As much of the first row as lies on one line.
    pub fn first_row(&self) -> Span {
        let first = self.place_of(0).unwrap_or_default();
        let last = self.spans[..self.shape().column_count().min(self.spans.len())]
            .iter()
            .flatten()
            .rfind(|span| span.line == first.line && span.start >= first.start);
        Span { end: last.map_or(first.end, |last| last.end), ..first }
    }
}
