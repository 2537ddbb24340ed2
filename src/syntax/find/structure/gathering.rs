//! Puts grids together with the keys beside them, and with the other grids on their lines.

use std::ops::RangeInclusive;

use model::Shape;

use super::grids::{BracketedGrid, take_first};
use super::run::Run;
use super::scan::Value;
use crate::find::solutions::{Contender, Naming, is_mask};
use crate::find::{CellSpans, places, text_at};
use crate::lex::token::Token;
use crate::values::headers::Headers;
use crate::{Line, Problem, Span};

/// A grid, with the `box` and `givens` that `convert --to json` writes beside it.
#[derive(Default)]
struct Object {
    owner: usize,
    naming: Naming,
    shape: Option<(Shape, [Span; 2])>,
    cells: Option<Result<CellSpans, Problem>>,
    givens: Option<CellSpans>,
}

impl Object {
    fn has_room_for(&self, value: &Value) -> bool {
        self.owner == value.owner
            && self.naming == Naming::Other
            && match &*value.key {
                "box" => self.shape.is_none(),
                "givens" => self.givens.is_none(),
                _ => self.cells.is_none() && value.naming == Naming::Other,
            }
    }

    fn candidate(self) -> Option<Contender> {
        let mut puzzle = match (self.cells, self.givens) {
            (Some(Ok(cells)), Some(givens)) => Ok(cells.with_givens(givens)),
            (cells, givens) => cells.or(givens.map(Ok))?,
        };
        if let (Ok(cells), Some((shape, numbers))) = (&mut puzzle, self.shape)
            && shape.size() == cells.size
        {
            cells.shape = Some(shape);
            cells.decorations.extend(numbers);
        }
        Some(Contender { puzzle, naming: self.naming })
    }
}

pub(super) struct GridCollector {
    objects: Vec<Object>,
    /// Lists that are no grids, with their keys and their cell counts.
    unread: Vec<(String, usize, Span)>,
    /// The key and the cell count of the last grid.
    usual: Option<(String, usize)>,
    /// A line number.
    pub last_line: usize,
    pub is_complete: bool,
}

impl GridCollector {
    pub fn new(line: usize) -> Self {
        Self { objects: Vec::new(), unread: Vec::new(), usual: None, last_line: line, is_complete: false }
    }

    pub fn len(&self) -> usize {
        self.objects.len()
    }

    /// A list that is no grid is other data, unless it stands where the grids do and has half their cells.
    pub fn into_candidates(self) -> Vec<Contender> {
        let is_missed = |(key, count, span): &(String, usize, Span)| {
            span.line <= self.last_line
                && self.usual.as_ref().is_some_and(|(usual, cells)| key == usual && 2 * count >= *cells)
        };
        let refusal = |(_, _, span)| Contender {
            puzzle: Err(Problem::syntax(span, "this list is no grid, unlike those beside it")),
            naming: Naming::Other,
        };
        let refusals = self.unread.into_iter().filter(is_missed).map(refusal);
        self.objects.into_iter().filter_map(Object::candidate).chain(refusals).collect()
    }

    /// Leaves the runs that are too few to decide on while more are to come.
    pub fn add(&mut self, value: &mut Value, lines: &[Line], headers: &Headers) {
        let mut is_awaited = self.objects.last().is_some_and(|last| {
            let has_grid = last.cells.is_some() || last.givens.is_some();
            (last.has_room_for(value) && ["box", "cells", "givens"].contains(&&*value.key))
                || (last.owner == value.owner && !has_grid && value.key != "box")
        });
        self.is_complete = value.line > self.last_line && !is_awaited;
        if self.is_complete {
            return;
        }
        if let Some(shape) = stated_shape(value, lines) {
            if is_awaited && self.objects.last().is_some_and(|last| last.cells.is_some()) {
                self.last_line = self.last_line.max(value.runs[0].closed_on[0]);
            }
            self.object_for(value).shape = Some(shape);
            return;
        }
        while let Some(BracketedGrid { cells, lines: own }) =
            value.is_closed.then(|| take_first(&mut value.runs, lines, headers)).flatten()
        {
            if !is_awaited && !self.shares_a_line_with(&cells, &own) {
                self.is_complete = true;
                return;
            }
            self.last_line = self.last_line.max(*own.end());
            if let Some(cells) = cells.as_ref().ok().filter(|_| value.naming == Naming::Other) {
                self.usual = Some((value.key.clone(), cells.size * cells.size));
            }
            match cells {
                Ok(givens) if value.key == "givens" && is_mask(&givens, lines) => {}
                Ok(givens) if value.key == "givens" => self.object_for(value).givens = Some(givens),
                cells => self.object_for(value).cells = Some(cells),
            }
            if value.is_cut_short {
                return;
            }
            is_awaited = false;
        }
        self.is_complete =
            value.runs.last().is_some_and(|run| run.closed_on[0] > self.last_line) && !is_awaited;
        let count = value.runs.iter().map(|run| run.count).sum();
        self.unread.extend(value.runs.first().map(Run::span).map(|span| (value.key.clone(), count, span)));
        value.runs.clear();
    }

    /// A line with nothing but the brackets of two grids is left to the second.
    fn shares_a_line_with(
        &mut self,
        cells: &Result<CellSpans, Problem>,
        lines: &RangeInclusive<usize>,
    ) -> bool {
        let last_cell = self.objects.last().and_then(|last| places(last.cells.as_ref()?).next_back());
        let first_cell = places(cells).next();
        let is_between = first_cell.zip(last_cell).is_some_and(|(first, last)| {
            *lines.start() == self.last_line && last.line < self.last_line && first.line > self.last_line
        });
        self.last_line -= usize::from(is_between);
        *lines.start() <= self.last_line
    }

    fn object_for(&mut self, value: &Value) -> &mut Object {
        if !self.objects.last().is_some_and(|last| last.has_room_for(value)) {
            self.objects.push(Object { owner: value.owner, naming: value.naming, ..Object::default() });
        }
        let last = self.objects.len() - 1;
        &mut self.objects[last]
    }
}

fn stated_shape(value: &Value, lines: &[Line]) -> Option<(Shape, [Span; 2])> {
    let [height, width] = *value.runs.first().filter(|_| value.key == "box")?.cells else { return None };
    let number = |span| Token::new(text_at(lines, span)).number();
    Some((Shape::new(number(height)?, number(width)?).ok()?, [height, width]))
}
